"""Files that travel together, laid out as in the user's folder: read from a zip, a folder or one file, and zipped.

No name in a zip is ever used as a path. Each file's place is made afresh, from a known folder and a vetted name.
"""

import io
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, NamedTuple

import tomlkit
from msgspec import Meta

from game.authoring.kinds import has_keys_of, kind_of
from game.content import pictures, reading
from game.content.filing import id_of, is_content
from game.content.library import FOLDERS, Library, drawer_in, noun
from game.content.model import ContentError, Model, Name, Text, fold
from game.content.reading import build
from game.language import _, catalogues, locale_of, po
from game.language.checking import why_unread
from game.language.figures import numeral
from game.saves.disk import MOST_LETTERS, SaveError, check_format, explained, is_portable

FORMAT = 1
LABEL, LOCALES = "pack.toml", catalogues.FOLDER
#: Of a pack as it is sent and as it is unpacked, and of the files in it.
MOST_BYTES, MOST_UNPACKED, MOST_FILES = 50_000_000, 100_000_000, 2000
#: The zip's comment, by which an earlier pack is told from any other zip.
MARK = b"A pack for Counterblow"

_MOST_DEPTH = 8
_LITTER = ("__macosx", "thumbs.db", "desktop.ini")
#: Each folder, by whatever it may be called.
_FOLDERS = {
    **{name: folder for kind, folder in FOLDERS.items() for name in (noun(kind), f"{noun(kind)}s", folder)},
    **dict.fromkeys((pictures.FOLDER, "picture"), pictures.FOLDER),
}

#: A file's folders and its name.
Parts = tuple[str, ...]
#: Gives so many of a file's bytes at most.
Reader = Callable[[int], bytes]


class Label(Model):
    """What `pack.toml` says."""

    title: Name = ""
    text: Text = ""
    format: Annotated[int, Meta(ge=1)] = FORMAT


class File(NamedTuple):
    content: bytes
    #: Where it came from, for messages.
    origin: str


class Parcel(NamedTuple):
    title: str
    #: By their places in the user's folder, such as `gear/mine.toml`.
    files: Mapping[str, File]
    text: str = ""
    #: Otherwise it is one loose file.
    is_pack: bool = True
    #: The names of the files in it that the game has no use for.
    ignored: tuple[str, ...] = ()


def files_in(root: Path) -> dict[str, Path]:
    """All the content, pictures and catalogues in a user's folder, by their places in a pack."""
    found = {f"{pictures.FOLDER}/{name}": path for name, path in pictures.pictures_in(root).items()}
    for kind, folder in FOLDERS.items():
        drawer = drawer_in(root, kind)
        paths = [*(entry.path for each in drawer.entries.values() for entry in each), *drawer.unread]
        found |= {
            f"{folder}/{path.name}": path
            for path in paths
            if is_content(path) and fold(path.parent.name) == folder
        }
    translations = (path for each in catalogues.files_in(root / LOCALES).values() for path in each)
    return found | {path.relative_to(root).as_posix(): path for path in translations}


def zipped(parcel: Parcel) -> bytes:
    """The same files always give the same bytes."""
    label = {"title": parcel.title, **({"text": parcel.text} if parcel.text else {}), "format": FORMAT}
    heading = "# A pack for Counterblow. Drop the zip file on the game's window to import it.\n"
    contents = {LABEL: (heading + tomlkit.dumps(label)).encode()}
    contents |= {place: parcel.files[place].content for place in sorted(parcel.files)}
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.comment = MARK
        for place, content in contents.items():
            entry = zipfile.ZipInfo(place)
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    _refuse_too_much(parcel.title, len(contents), sum(map(len, contents.values())), buffer.tell())
    return buffer.getvalue()


def parcel_at(path: Path) -> Parcel:
    """Raises `ContentError` or `SaveError` for what is no parcel. Whether its files are sound is not yet known."""
    with explained(path, "read"):
        if stat.S_ISDIR((status := path.stat()).st_mode):
            return _sorted_out(path, _walked(path), needs_folders=True)
        if not stat.S_ISREG(status.st_mode):
            raise SaveError(_("{path} is not a file.").format(path=path))
        if is_content(path) or pictures.is_picture(path.name) or po.is_catalogue(path.name):
            return _loose(path)
        if fold(path.suffix) != ".zip" and not zipfile.is_zipfile(path):
            text = _("{path} is not a pack (.zip), a .toml file, a PNG or SVG picture, or a .po catalogue.")
            if fold(path.suffix) in (".json", ".jsonl"):
                text = _(
                    "{path} is not content. If it is a saved battle, open it with: counterblow replay FILE"
                )
            raise ContentError(text.format(path=path))
        _refuse_too_much(path, 0, 0, status.st_size)
        try:
            with zipfile.ZipFile(path) as archive:
                return _sorted_out(path, _listed(path, archive))
        except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
            raise SaveError(
                _("{path} is damaged or cut short, or is no zip file. Get it again.").format(path=path)
            ) from None


def _refuse_too_much(name: object, files: int, unpacked: int, size: int = 0) -> None:
    for amount, most, text in (
        (size, MOST_BYTES, _("{name} is too big: a pack can have {most} bytes.")),
        (files, MOST_FILES, _("{name} has too many files: a pack can have {most}.")),
        (unpacked, MOST_UNPACKED, _("{name} is too big: unpacked, a pack can have {most} bytes.")),
    ):
        if amount > most:
            raise ContentError(text.format(name=name, most=numeral(most)))


def _is_litter(name: str) -> bool:
    return name.startswith(".") or fold(name) in _LITTER


def _start_of(path: Path, most: int) -> bytes:
    with explained(path, "read"), path.open("rb") as file:
        return file.read(most)


def _loose(path: Path) -> Parcel:
    file = _fetched(path.name, partial(_start_of, path), str(path))
    if not (folder := _folder_for(path, file)):
        raise ContentError(_("{path} is none of the things that can be imported.").format(path=path))
    name = re.sub(r"^[. ]+", "_", _file_name(path.name))  # the game would take it for a hidden file
    return Parcel(_title(path.name), {f"{folder}/{name}": file}, is_pack=False)


def _title(name: str) -> str:
    """From a file's name, which on Linux need not be text."""
    return name.encode(errors="replace").decode()[:MOST_LETTERS]


def _walked(top: Path) -> dict[Parts, Reader]:
    """Links are not followed."""
    found: dict[Parts, Reader] = {}
    for seen, (folder, folders, names) in enumerate(os.walk(top)):
        parts = Path(folder).relative_to(top).parts
        folders[:] = [each for each in sorted(folders) if not _is_litter(each) and len(parts) < _MOST_DEPTH]
        for path in (Path(folder, name) for name in sorted(names) if not _is_litter(name)):
            if path.is_file() and not path.is_symlink():
                found[*parts, path.name] = partial(_start_of, path)
        _refuse_too_much(top, max(seen, len(found)), 0)
    return found


def _listed(path: Path, archive: zipfile.ZipFile) -> dict[Parts, Reader]:
    def start_of(entry: zipfile.ZipInfo, most: int) -> bytes:
        if entry.flag_bits & 1:
            raise SaveError(
                _("{path} has a password. Unzip it yourself, and import the folder.").format(path=path)
            )
        # The others swell without limit.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            text = _("{path} is compressed in an unusual way. Unzip it yourself, and import the folder.")
            raise SaveError(text.format(path=path))
        with archive.open(entry) as file:
            return file.read(most)

    found: dict[Parts, Reader] = {}
    for entry in archive.infolist():
        name = _name_of(entry).replace("\\", "/")
        parts = tuple(each for each in name.split("/") if each not in ("", "."))
        if ".." in parts or re.match(r"/|[a-zA-Z]:/", name) or stat.S_ISLNK(entry.external_attr >> 16):
            raise SaveError(
                _("{path} is refused: {name} leads outside it.").format(path=path, name=name[:200])
            )
        if parts and not name.endswith("/") and not any(map(_is_litter, parts)):
            if parts in found:
                raise SaveError(_("{path} has {name} twice.").format(path=path, name=name[:200]))
            found[parts] = partial(start_of, entry)
    _refuse_too_much(path, len(found), sum(entry.file_size for entry in archive.infolist()))
    return found


def _name_of(entry: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and the name has then been read as code page 437."""
    with suppress(UnicodeError):
        if not entry.flag_bits & 0x800:
            return entry.filename.encode("cp437").decode()
    return entry.filename


def _sorted_out(path: Path, found: dict[Parts, Reader], needs_folders: bool = False) -> Parcel:
    """`needs_folders` is for a folder on disk, which may be any folder at all, dropped by mistake."""
    tops = sorted(_tops(found), key=len)
    loose = sorted(
        (parts[:-1] for parts in found if is_content(Path(parts[-1])) and not needs_folders), key=len
    )
    top = next(iter(tops or loose), None)
    label, files, ignored, size = Label(), dict[str, File](), [], 0
    for parts, read in found.items():
        origin = f"{path}: {'/'.join(parts)}"
        within = parts[len(top) :] if top is not None and parts[: len(top)] == top else ()
        if len(within) == 1 and _is_label(within[0]):
            label = _label(_fetched(LABEL, read, origin), path)
        elif placed := _placed(within, read, origin):
            place, file = placed
            if not all(map(is_portable, place.split("/"))):
                raise ContentError(
                    _("{file}: not every system allows that name. Rename it.").format(file=origin)
                )
            if (rival := files.setdefault(place, file)).content != file.content:
                text = _("{file} and {other} would be one file. Rename or remove one.")
                raise ContentError(text.format(file=rival.origin, other="/".join(parts)))
            _refuse_too_much(path, 0, size := size + len(file.content))
        else:
            ignored.append("/".join(parts))
    if not files:
        text = _(
            "{path} holds nothing for Counterblow. A pack has folders such as rulesets, warriors and scenarios."
        )
        raise ContentError(text.format(path=path))
    title = label.title or _title(path.resolve().name if needs_folders else path.stem)
    return Parcel(title, files, label.text, ignored=tuple(ignored))


def _tops(found: Mapping[Parts, Reader]) -> Iterator[Parts]:
    """Each folder that is laid out like the user's. People zip that folder as often as what is in it."""
    for parts in found:
        if _is_label(parts[-1]):
            yield parts[:-1]
        elif len(parts) > 1 and _belongs(parts[-1], _FOLDERS.get(fold(parts[-2]))):
            yield parts[:-2]
        elif po.is_catalogue(parts[-1]) and LOCALES in (folded := list(map(fold, parts))):
            yield parts[: folded.index(LOCALES)]


def _is_label(name: str) -> bool:
    return is_content(Path(name)) and id_of(Path(name)) == Path(LABEL).stem


def _belongs(name: str, folder: str | None) -> bool:
    return bool(folder) and (
        pictures.is_picture(name) if folder == pictures.FOLDER else is_content(Path(name))
    )


def _placed(parts: Parts, read: Reader, origin: str) -> tuple[str, File] | None:
    """`parts` are from the pack's top. None is for a file that the game has no use for."""
    if not parts:
        return None
    first, name = fold(parts[0]), parts[-1]
    if first == LOCALES and po.is_catalogue(name) and len(parts) <= _MOST_DEPTH:
        file, within = _fetched(name, read, origin), parts[1:]
        if not catalogues.code_of(within[0]):
            return f"{_folder_for_catalogue(Path(*within), file)}/{name}", file
        _catalogue(file)
        return "/".join([LOCALES, *within]), file
    if len(parts) == 2 and _belongs(name, _FOLDERS.get(first)):
        return f"{_FOLDERS[first]}/{_file_name(name)}", _fetched(name, read, origin)
    if len(parts) == 1 and (is_content(Path(name)) or pictures.is_picture(name) or po.is_catalogue(name)):
        file = _fetched(name, read, origin)
        if folder := _folder_for(Path(name), file):
            return f"{folder}/{_file_name(name)}", file
    return None


def _file_name(name: str) -> str:
    return (
        f"{id_of(Path(name))}.toml"
        if is_content(Path(name))
        else name
        if po.is_catalogue(name)
        else fold(name)
    )


def _fetched(name: str, read: Reader, origin: str) -> File:
    usual = po.MOST_BYTES if po.is_catalogue(name) else reading.MOST_BYTES
    most = pictures.MOST_BYTES.get(fold(Path(name).suffix), usual)
    if len(content := read(most + 1)) > most:
        raise ContentError(
            _("{file}: it is over the limit of {most} bytes").format(file=origin, most=numeral(most))
        )
    return File(content, origin)


def table_of(file: File) -> reading.Table:
    return reading.table_in(file.content, file.origin, may_be_empty=True)


def _folder_for(path: Path, file: File) -> str | None:
    """For a file that is in none of the game's folders."""
    if not is_content(path):
        return _folder_for_catalogue(path, file) if po.is_catalogue(path.name) else pictures.FOLDER
    table = reading.table_in(file.content, file.origin)
    kind = kind_of(path, table)
    return FOLDERS[kind] if has_keys_of(kind, table) else None


def _folder_for_catalogue(path: Path, file: File) -> str:
    """The header counts last, as a new language is begun on a copy of another's file."""
    stated = _catalogue(file).language
    named, filed, stated = (catalogues.code_of(each) or "" for each in (path.name, path.parent.name, stated))
    if not (code := next(filter(locale_of, filter(None, (named, filed, stated))), named or stated)):
        text = _("{file} does not say which language it is in. Name it by that language’s code, as in es.po.")
        raise ContentError(text.format(file=file.origin))
    return LOCALES if code == named else f"{LOCALES}/{code}"


def _catalogue(file: File) -> po.Po:
    try:
        return po.parse(file.content)
    except po.CatalogueError as error:
        raise ContentError(why_unread(file.origin, error)) from None


def _label(file: File, path: Path) -> Label:
    table = table_of(file)
    if isinstance(version := table.get("format"), int):  # before its keys, which a later format may add to
        check_format(version, FORMAT, path)
    return build(Label, table, file.origin, Library().get)
