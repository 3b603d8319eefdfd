"""One file to send to someone: a single thing with all that it needs, or a pack of all the user's own."""

from collections.abc import Mapping
from pathlib import Path

import msgspec

from game.authoring.abilities import self_contained
from game.authoring.imports import Held
from game.authoring.parcels import File, Parcel, files_in, zipped
from game.authoring.staging import MOST_TOLD, Stage
from game.authoring.writing import Writer
from game.content import pictures
from game.content.library import FOLDERS, Library, drawer_in, home, noun
from game.content.model import MOST_PROSE, ContentError, Item
from game.content.reading import MOST_BYTES
from game.language import _, po
from game.language.checking import why_unread
from game.language.figures import numeral
from game.saves import exports
from game.saves.disk import explained, is_portable, slug, tidy_name


def export(item: Item) -> Path:
    """With its warriors, gear, abilities and all else written out. With pictures, it goes as a pack."""
    whole = self_contained(item, Library())
    heading = (
        f"# This {noun(type(item))} is for Counterblow. Drop this file on the game's window to import it.\n\n"
    )
    content = (heading + Writer(None).text(whole)).encode()
    if len(content) > MOST_BYTES:
        raise ContentError(
            _(
                "Written out, {item} takes {count} bytes, and a file can have {most}. "
                "Use fewer warriors, or shorter texts."
            ).format(item=item.name, count=numeral(len(content)), most=numeral(MOST_BYTES))
        )
    if not (names := {name for _place, name in pictures.pictures_named(msgspec.to_builtins(whole))}):
        return exports.export(item.name, ".toml", content)
    files = {
        f"{pictures.FOLDER}/{name}": File(_content(pictures.path_of(name, home())), name) for name in names
    }
    files[f"{FOLDERS[type(item)]}/{item.id or slug(item.name) or noun(type(item))}.toml"] = File(
        content, item.name
    )
    return exports.export(item.name, ".zip", zipped(Parcel(item.name, files)))


def own_things(library: Library) -> list[Held]:
    """What a pack would hold. One that does not load is named by its id."""
    found = []
    for kind, folder in FOLDERS.items():
        for key in drawer_in(home(), kind).entries:
            try:
                found.append(Held(folder, key, library.get(kind, key).name))
            except ContentError:
                found.append(Held(folder, key, key))
    others = (place.partition("/") for place in files_in(home()))
    return found + [
        Held(folder, name, name) for folder, _slash, name in others if folder not in FOLDERS.values()
    ]


def pack(title: str, text: str = "") -> bytes:
    """Of all the user's own content, pictures and catalogues. A pack that could not be imported is refused."""
    paths = files_in(home())
    if faults := _faults(paths):
        raise ContentError(
            "\n".join(
                [
                    _("A pack cannot hold a file with a mistake. Mend it, or move it elsewhere."),
                    *faults[:MOST_TOLD],
                ]
            )
        )
    if not paths:
        raise ContentError(_("There is nothing of your own to pack, in {folder}.").format(folder=home()))
    files = {place: File(_content(path), str(path)) for place, path in paths.items()}
    return zipped(Parcel(tidy_name(title), files, " ".join(text.split())[:MOST_PROSE]))


def _faults(paths: Mapping[str, Path]) -> list[str]:
    faults = [fault for kind in FOLDERS for fault in drawer_in(home(), kind).unread.values()]
    faults += [each.message for each in Stage(home(), {}).faults()]
    for place, path in paths.items():
        if not all(map(is_portable, place.split("/"))):
            faults.append(_("{file}: not every system allows that name. Rename it.").format(file=path))
        try:
            if pictures.is_picture(place):
                pictures.read_picture(path)
            elif po.is_catalogue(place):
                po.read(path)
        except ContentError as error:
            faults.append(str(error))
        except (po.CatalogueError, OSError) as error:
            faults.append(why_unread(path, error))
    return list(dict.fromkeys(faults))


def _content(path: Path) -> bytes:
    with explained(path, "read"):
        return path.read_bytes()
