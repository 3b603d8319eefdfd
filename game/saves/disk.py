"""Reading and writing whole files, with a plain message for whatever goes wrong."""

import codecs
import os
import re
import time
import unicodedata
from collections.abc import Callable, Container, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Annotated, Any, BinaryIO, Literal, TypeVar

import msgspec

from game.content.model import numbered
from game.frozen import Frozen
from game.language import N_, _
from game.language.causes import json_cause, system_cause
from game.language.figures import numeral

T = TypeVar("T")

#: No file can have one of these names on Windows, whatever ending follows it.
_WINDOWS_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
#: The last range is how Python gives the bytes of a name that is not UTF-8.
_NOT_ON_WINDOWS = re.compile(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]')
MOST_BYTES = 100_000_000
MOST_LETTERS = 60
#: In seconds, between tries at renaming or deleting. They come to about a second.
_WAITS = (0.01, 0.03, 0.06, 0.15, 0.25, 0.5)

Verb = Literal["read", "written", "written to", "opened", "moved", "deleted"]
_CANNOT: dict[Verb, str] = {
    "read": N_("{path} cannot be read: {cause}."),
    "written": N_("{path} cannot be written: {cause}."),
    "written to": N_("{path} cannot be written to: {cause}."),
    "opened": N_("{path} cannot be opened: {cause}."),
    "moved": N_("{path} cannot be moved: {cause}."),
    "deleted": N_("{path} cannot be deleted: {cause}."),
}


class SaveError(Exception):
    """The message names the file and the cause."""


class InUse(SaveError):
    pass


class _Version(Frozen):
    format: Annotated[int, msgspec.Meta(ge=1)] = 1


@contextmanager
def explained(path: Path, verb: Verb) -> Iterator[None]:
    """Turns the system's errors into `PATH cannot be VERB: cause`."""
    try:
        yield
    except OSError as error:
        cause = system_cause(error, reading=verb in ("read", "opened"))
        raise SaveError(_(_CANNOT[verb]).format(path=path, cause=cause)) from None


def damaged(path: Path, cause: object) -> SaveError:
    return SaveError(_("{path} is damaged: {cause}.").format(path=path, cause=str(cause).removesuffix(".")))


def read_bytes(path: Path) -> bytes:
    with explained(path, "read"):
        if path.stat().st_size > MOST_BYTES:
            raise SaveError(
                _("{path} is too big: the limit is {most} bytes.").format(path=path, most=numeral(MOST_BYTES))
            )
        return path.read_bytes().removeprefix(codecs.BOM_UTF8)


def write_bytes(path: Path, content: bytes) -> None:
    """All or nothing: whenever this stops, the file is the old one or the new."""
    if len(content) > MOST_BYTES:
        raise SaveError(
            _("{path} cannot be written: it would be over the limit of {most} bytes.").format(
                path=path, most=numeral(MOST_BYTES)
            )
        )
    with replacing(path) as file:
        file.write(content)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole."""
    draft = path.parent / f".{os.getpid()}.draft"
    with explained(path, "written"):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            rename(draft, path)
        finally:
            with suppress(OSError):  # it has gone, or is held: then the first error is the one to tell
                draft.unlink()


def rename(old: Path, new: Path) -> None:
    """Over whatever is there."""
    _patiently(lambda: old.replace(new))


def delete(path: Path) -> None:
    """If it is there."""
    with explained(path, "deleted"):
        _patiently(lambda: path.unlink(missing_ok=True))


def _patiently(change: Callable[[], object]) -> None:
    """Windows refuses while a virus scanner has a file open, as it does any fresh one."""
    for seconds in _WAITS:
        with suppress(PermissionError):
            change()
            return
        time.sleep(seconds)
    change()


def decode(content: bytes, kind: type[T], path: Path) -> T:
    try:
        return msgspec.json.decode(content, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        if "truncated" in str(error):
            raise SaveError(_("{path} is cut short: its end is missing.").format(path=path)) from None
        if (place := re.search(r"\(byte (\d+)\)", str(error))) and b"\n" in content.strip():
            line = content.count(b"\n", 0, int(place[1])) + 1
            raise damaged(path, _("it stops being JSON in line {line}").format(line=line)) from None
        raise damaged(path, json_cause(error)) from None


def check_format(found: int, known: int, path: Path) -> None:
    if found > known:
        raise SaveError(
            _("{path} is from a newer version of Counterblow. Update the game to open it.").format(path=path)
        )


def check_version(content: bytes, known: int, path: Path) -> int:
    """Gives the format that it is in."""
    check_format(found := decode(content, _Version, path).format, known, path)
    return found


def converted(convert: Callable[..., object], path: Path, *documents: bytes) -> bytes:
    """From an older format. `convert` takes each document as plain tables, and trusts their shape."""
    tables = [decode(each, dict[str, Any], path) for each in documents]
    try:
        return msgspec.json.encode(convert(*tables))
    except (
        LookupError,
        TypeError,
        AttributeError,
        ValueError,
        RecursionError,
        msgspec.ValidationError,
    ) as error:
        if isinstance(error, KeyError):
            raise damaged(path, _("it lacks '{key}'").format(key=error.args[0])) from None
        raise damaged(path, _("part of it has the wrong shape")) from None


def set_aside(path: Path) -> None:
    """For a file that will not open, and is in the way of a new one. A newer version may yet read it."""
    places = (path.with_suffix(f".{each}{path.suffix}") for each in numbered("unread", "unread_"))
    with explained(path, "written"), suppress(FileNotFoundError):
        rename(path, next(each for each in places if not each.exists()))


def claim(path: Path, in_use: str) -> ExitStack:
    """Keeps other copies of the game off the file until it is closed. `in_use` words `InUse`, and has a hole for the path."""
    import filelock  # slow to import, and the title screen has no need of it

    held = ExitStack()
    with explained(path, "written"):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            held.enter_context(filelock.FileLock(path.with_suffix(".lock"), blocking=False))
        except filelock.Timeout:
            raise InUse(in_use.format(path=path)) from None
    return held


def tidy_name(name: str) -> str:
    """A name that someone typed, as it is kept and shown."""
    tidied = " ".join(unicodedata.normalize("NFC", name.encode(errors="replace").decode()).split())
    if not 0 < len(tidied) <= MOST_LETTERS:
        raise SaveError(_("A name needs 1 to {most} letters.").format(most=MOST_LETTERS))
    return tidied


def slug(name: str) -> str:
    """The name's words, for the start of a file's name. Different names can have the same."""
    words = "_".join(re.findall(r"[^\W_]+", name.lower()))
    return words.encode()[:100].decode(errors="ignore")


def is_portable(name: str) -> bool:
    """Whether a file or a folder can be called that on every system."""
    is_odd = _WINDOWS_DEVICE.match(name) or _NOT_ON_WINDOWS.search(name) or name.endswith((".", " "))
    return not is_odd and 0 < len(name.encode(errors="replace")) <= 200


def unused_path(folder: Path, stem: str, suffix: str, taken: Container[str] = ()) -> Path:
    """For a new file: with a number if its stem is in use, is `taken`, or is one that Windows reserves.

    That holds on every system, as files get sent and folders get copied.
    """
    stem = _NOT_ON_WINDOWS.sub("_", stem.replace(".", "_") if _WINDOWS_DEVICE.match(stem) else stem)
    allowed = (
        each for each in numbered(stem, f"{stem}_") if each not in taken and not _WINDOWS_DEVICE.match(each)
    )
    paths = (folder / f"{each}{suffix}" for each in allowed)
    return next(path for path in paths if not os.path.lexists(path))
