"""The medals won and the puzzles solved. They only ever grow."""

import os
from pathlib import Path

import msgspec

from game.content.library import home
from game.frozen import Frozen
from game.language import _
from game.saves.disk import SaveError, check_version, decode, read_bytes, set_aside, write_bytes

FORMAT = 1


class Honours(Frozen):
    #: A scenario's id, and a level of opponent that was beaten there.
    beaten: frozenset[tuple[str, str]] = frozenset()
    #: A scenario's id, and the name of its feat.
    feats: frozenset[tuple[str, str]] = frozenset()
    puzzles: frozenset[str] = frozenset()

    def __or__(self, other: "Honours") -> "Honours":
        return Honours(self.beaten | other.beaten, self.feats | other.feats, self.puzzles | other.puzzles)


#: What the disk has refused so far. It is shown meanwhile, and written with the next honour.
_owed: dict[Path, Honours] = {}


def load() -> tuple[Honours, str | None]:
    """With what is wrong with the file, if it cannot be read."""
    owed = _owed.get(_path(), Honours())
    try:
        return _read() | owed, None
    except SaveError as error:
        return owed, _("{error} Your medals and solved puzzles cannot be shown until it is mended.").format(
            error=error
        )


def grant(won: Honours) -> None:
    """A file that cannot be read is kept beside the new one."""
    path = _path()
    _owed[path] = won = won | _owed.get(path, Honours())
    try:
        filed = _read()
    except SaveError:
        set_aside(path)
        filed = Honours()
    if filed | won != filed:
        table = {key: sorted(values) for key, values in msgspec.structs.asdict(filed | won).items()}
        write_bytes(path, msgspec.json.encode({"format": FORMAT, **table}) + b"\n")
    del _owed[path]


def _path() -> Path:
    return home() / "record" / "honours.json"


def _read() -> Honours:
    if not os.path.exists(path := _path()):  # noqa: PTH110 - unlike Path.exists, it never raises
        return Honours()
    check_version(content := read_bytes(path), FORMAT, path)
    return decode(content, Honours, path)
