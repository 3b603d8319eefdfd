"""Keeping the cost of the user's warriors true, as what they are made of is edited, in the game or out of it."""

import zlib
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import structs

from game.authoring.abilities import filed
from game.authoring.own_files import store
from game.content.library import Library, home
from game.content.warriors import Warrior
from game.frozen import Frozen
from game.saves.disk import SaveError, decode, read_bytes, write_bytes
from game.skirmish.points import price


class Seen(Frozen):
    """A warrior as it last was. It is kept on disk, as its weapon may be edited while the game is shut."""

    #: Checksums of its own file, and of the warrior with all that it names.
    file: int
    whole: int
    #: Whether its cost was the formula's. Any other was written by hand, and stands.
    by_formula: bool


def reprice() -> list[Warrior]:
    """Gives those whose cost it has changed. A file that has itself been edited is left as its author wrote it."""
    library, before, repriced = Library(), _last_seen(), []
    # One that cannot be read just now is remembered until it can.
    seen = {key: before[key] for key in library.own_ids(Warrior) if key in before}
    for key in library.own_ids(Warrior):
        if not (warrior := filed(library, Warrior, key, bare=False)):
            continue
        was, path = seen.get(key), library.file(warrior)
        is_untouched = was and was.file == zlib.crc32(read_bytes(path))
        if was and is_untouched and was.whole == _checksum(warrior):
            continue
        if was and is_untouched and was.by_formula and warrior.cost != price(warrior):
            repriced.append(warrior := store(structs.replace(warrior, cost=price(warrior)), warrior))
        by_formula = bool(warrior.cost) and warrior.cost == price(warrior)
        seen[key] = Seen(zlib.crc32(read_bytes(path)), _checksum(warrior), by_formula)
    if seen != before:
        with suppress(SaveError):  # then a cost may stay as it is, which loses nothing
            write_bytes(_path(), msgspec.json.encode(seen))
    return repriced


def _path() -> Path:
    return home() / "costs.json"


def _last_seen() -> dict[str, Seen]:
    with suppress(SaveError):
        return decode(read_bytes(_path()), dict[str, Seen], _path())
    return {}


def _checksum(warrior: Warrior) -> int:
    return zlib.crc32(msgspec.json.encode(warrior))
