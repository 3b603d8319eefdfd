"""A pack or a file from elsewhere, set beside what the user has: what is new in it, what clashes, and taking it in."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

import tomlkit
from msgspec import structs

from game.authoring import imports
from game.authoring.imports import Held, Import
from game.authoring.own_files import free_name, free_path, is_own
from game.authoring.parcels import File, Parcel, files_in, parcel_at, table_of
from game.authoring.staging import MOST_TOLD, Stage, staged
from game.content import pictures
from game.content.abilities import Terrain
from game.content.filing import Entry, id_of, symbol_in, tables_of
from game.content.library import KINDS, SEVERAL_TO_A_FILE, Library, drawer_in, home, standard_library
from game.content.model import ContentError, Item, fold
from game.content.reading import Table, plain_text, read_table
from game.language import _
from game.saves.disk import explained, is_portable, unused_path

#: The user has nothing of its id; has the very same; has another; or has none, and the game comes with one.
Standing = Literal["new", "known", "clashes", "hides"]
#: What stands where both have a thing. With `mine`, a loose file comes in too, under a new name.
Choice = Literal["mine", "theirs"]


class Rival(NamedTuple):
    id: str
    path: Path


class Thing(NamedTuple):
    held: Held
    #: Of its file in the parcel.
    place: str
    standing: Standing
    #: What of the user's own it clashes with. A terrain does with one that has its symbol, too.
    rivals: tuple[Rival, ...] = ()


class Arrival(NamedTuple):
    """It is sound, and has not been taken in yet."""

    parcel: Parcel
    things: tuple[Thing, ...]

    @property
    def clashes(self) -> list[Thing]:
        return [each for each in self.things if each.standing == "clashes"]

    @property
    def is_known(self) -> bool:
        return all(each.standing == "known" for each in self.things)

    @property
    def is_one_item(self) -> bool:
        """A loose picture, or thing that has a file to itself. Nothing names it yet, so it can take another name."""
        folder = self.things[0].held.folder
        is_alone = KINDS[folder] not in SEVERAL_TO_A_FILE if folder in KINDS else folder == pictures.FOLDER
        return is_alone and not self.parcel.is_pack

    def take(self, choice: Choice) -> Import:
        """Raises `ContentError`, and changes nothing, if the outcome would not load or would spoil what does."""
        arrival = _renamed(self, choice) if self.is_one_item else self
        changes, entries = arrival.changes(choice)
        if not changes:
            raise ContentError(
                _("With your own kept, there is nothing left in {title} to import.").format(
                    title=self.parcel.title
                )
            )
        with staged(changes) as stage:
            _refuse_faults(stage, arrival.things)
            if spoilt := [each.message for each in stage.spoilt()]:
                raise ContentError("\n".join([_("It would spoil what you have:"), *spoilt[:MOST_TOLD]]))
        return imports.carry_out(
            arrival.parcel, tuple(each.held for each in arrival.things), changes, entries
        )

    def changes(self, choice: Choice) -> tuple[dict[Path, File | None], dict[Path, str]]:
        """To the user's folder; and the entries that they take out of the user's files that hold several."""
        wanted = [
            each
            for each in self.things
            if each.standing != "known" and (choice == "theirs" or not each.rivals)
        ]
        ousted: dict[Path, set[str]] = {}
        for rival in (rival for each in wanted for rival in each.rivals):
            ousted.setdefault(rival.path, set()).add(rival.id)
        changes, entries = dict[Path, File | None].fromkeys(ousted), {}
        for path, keys in ousted.items():
            if KINDS.get(fold(path.parent.name)) in SEVERAL_TO_A_FILE:
                with explained(path, "read"):
                    mine = File(path.read_bytes(), str(path))
                entries[path] = _only(mine, keys).content.decode()
                if staying := table_of(mine).keys() - keys:
                    changes[path] = _only(mine, staying)
        for place in dict.fromkeys(each.place for each in wanted):
            path, file = home() / place, self.parcel.files[place]
            own = [each for each in wanted if each.place == place]
            if KINDS.get(own[0].held.folder) in SEVERAL_TO_A_FILE:
                # Its name does not matter, so it never takes the place of a file that is only called the same.
                taken = {each.stem for each in changes if each.parent == path.parent}
                path, file = (
                    unused_path(path.parent, path.stem, ".toml", taken),
                    _only(file, {each.held.id for each in own}),
                )
            elif own[0].rivals:
                path = own[0].rivals[0].path
            changes[path] = file
        return changes, entries


def examine(path: Path) -> Arrival:
    """Changes nothing. Raises `ContentError` or `SaveError` for what cannot be imported."""
    parcel = parcel_at(path)
    return arrival_of(parcel if parcel.is_pack else _under_a_portable_name(parcel))


def arrival_of(parcel: Parcel) -> Arrival:
    """Beside what the user has just now."""
    arrival = Arrival(parcel, tuple(_things_in(parcel)))
    if not arrival.things:
        raise ContentError(_("{path} holds nothing for Counterblow.").format(path=parcel.title))
    mine, kinds = Library(), {KINDS.get(each.held.folder) for each in arrival.things}
    if faults := [fault for kind in SEVERAL_TO_A_FILE if kind in kinds for fault in mine.unread(kind)]:
        advice = _(
            "A file of yours that cannot be read may hold the same things. Mend it, or move it elsewhere."
        )
        raise ContentError("\n".join([advice, *faults]))
    with staged(arrival.changes("theirs")[0]) as stage:
        stage.refuse_bad_pictures()
        _refuse_faults(stage, arrival.things)
        if arrival.is_one_item and arrival.things[0].held.folder in KINDS:
            return arrival._replace(things=(_by_name_too(arrival.things[0], stage.library),))
        return arrival._replace(things=tuple(_named(each, stage.library) for each in arrival.things))


def _under_a_portable_name(parcel: Parcel) -> Parcel:
    ((place, file),) = parcel.files.items()
    path = home() / place
    name = path.name if is_portable(path.name) else unused_path(path.parent, path.stem[:50], path.suffix).name
    return parcel._replace(files={f"{place.rpartition('/')[0]}/{name}": file})


def _things_in(parcel: Parcel) -> Iterator[Thing]:
    """As yet each is named by its id."""
    mine = {fold(place): path for place, path in files_in(home()).items()}
    drawers = {folder: drawer_in(home(), kind).entries for folder, kind in KINDS.items()}
    for place, file in sorted(parcel.files.items()):
        folder, _slash, name = place.partition("/")
        if not (kind := KINDS.get(folder)):
            path = mine.get(fold(place))
            with explained(path or home(), "read"):
                standing: Standing = (
                    "new" if not path else "known" if path.read_bytes() == file.content else "clashes"
                )
            yield Thing(Held(folder, name, name), place, standing, (Rival(name, path),) if path else ())
            continue
        for key, table in _tables(kind, name, file).items():
            own = [each for each in drawers[folder].get(key, ()) if not each.misnamed]
            rivals = [Rival(key, each.path) for each in own]
            rivals += _drawn_alike(key, table, drawers[folder]) if kind is Terrain else ()
            if own and all(_table_at(each) == table for each in own):
                standing = "known"
            else:
                standing = "clashes" if rivals else "hides" if key in standard_library().ids(kind) else "new"
            yield Thing(Held(folder, key, key), place, standing, tuple(rivals))


def _tables(kind: type[Item], name: str, file: File) -> Table:
    """By id."""
    whole, path = table_of(file), Path(name)
    return dict(tables_of(whole, path, file.origin)) if kind in SEVERAL_TO_A_FILE else {id_of(path): whole}


def _table_at(entry: Entry) -> Table | None:
    with suppress(ContentError):
        return read_table(entry.path) if entry.table is None else entry.table
    return None


def _drawn_alike(key: str, table: Table, mine: dict[str, list[Entry]]) -> list[Rival]:
    entries = (
        (other, each) for other, found in mine.items() for each in found if other != key and not each.misnamed
    )
    return [Rival(other, each.path) for other, each in entries if symbol_in(each.table) == symbol_in(table)]


def _named(thing: Thing, library: Library) -> Thing:
    if not (kind := KINDS.get(thing.held.folder)):
        return thing
    return thing._replace(held=structs.replace(thing.held, name=library.get(kind, thing.held.id).name))


def _by_name_too(thing: Thing, with_it: Library) -> Thing:
    """A loose item clashes with whatever has its id or its name, and never takes the place of a shipped one."""
    thing, library, kind = _named(thing, with_it), Library(), KINDS[thing.held.folder]
    item = with_it.get(kind, thing.held.id)
    namesakes = [
        each for each in library.every(kind) if each.id == item.id or fold(each.name) == fold(item.name)
    ]
    if any(structs.replace(item, id=each.id) == each for each in namesakes):
        return thing._replace(standing="known")
    if thing.rivals or not namesakes:
        return thing
    rival = min(namesakes, key=lambda each: each.id != item.id)
    own = (Rival(rival.id, library.file(rival)),) if is_own(rival, library) else ()
    return thing._replace(standing="clashes", rivals=own)


def _renamed(arrival: Arrival, choice: Choice) -> Arrival:
    """A loose item under the id of the one that it replaces, or else under an id and a name that are free."""
    (thing,) = arrival.things
    if thing.standing != "clashes":
        return arrival
    file = arrival.parcel.files[thing.place]
    if choice == "theirs" and thing.rivals:
        return arrival._replace(
            things=(thing._replace(held=structs.replace(thing.held, id=thing.rivals[0].id)),)
        )
    if kind := KINDS.get(folder := thing.held.folder):
        path, name = free_path(kind, thing.held.id), free_name(kind, thing.held.name, Library())
        document = _document(file)
        document[next((key for key in document if fold(key) == "name"), "name")] = name
        held, file = Held(folder, path.stem, name), File(tomlkit.dumps(document).encode(), file.origin)
    else:
        path, taken = Path(thing.held.id), {Path(each).stem for each in pictures.pictures_in(home())}
        path = unused_path(home() / folder, path.stem, path.suffix, taken)
        held = Held(folder, path.name, path.name)
    place = f"{folder}/{path.name}"
    return Arrival(arrival.parcel._replace(files={place: file}), (Thing(held, place, "new"),))


def _refuse_faults(stage: Stage, things: Collection[Thing]) -> None:
    """Of the parcel's own."""
    faults = []
    for held in (each.held for each in things if each.held.folder in KINDS):
        kind = KINDS[held.folder]
        # A terrain that lost to one with its symbol is not there.
        if held.id in stage.library.ids(kind) and (fault := stage.fault_in(kind, held.id)):
            faults.append(fault.message)
    # Whatever names a bad thing repeats its fault, after some words of its own.
    if causes := [
        each for each in dict.fromkeys(faults) if not any(each != other and other in each for other in faults)
    ]:
        raise ContentError("\n".join(causes[:MOST_TOLD]))


def _only(file: File, keys: Collection[str]) -> File:
    """With just those of its entries. If that is all of them, it is untouched."""
    if table_of(file).keys() <= set(keys):
        return file
    document = _document(file)
    for key in [key for key in document if fold(key) not in keys]:
        del document[key]
    return File(tomlkit.dumps(document).encode(), file.origin)


def _document(file: File) -> tomlkit.TOMLDocument:
    return tomlkit.parse(plain_text(file.content))
