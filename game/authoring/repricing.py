"""Keeping the cost of the user's warriors true, as what they are made of is edited, in the game or out of it."""

import zlib
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import structs

from game.authoring.abilities import filed
from game.authoring.own_files import store
from game.content.library import Library, home
from game.content.model import ContentError
from game.content.replacements import unread_behind
from game.content.warriors import Warrior
from game.frozen import Frozen
from game.saves.disk import SaveError, decode, read_bytes, write_bytes
from game.skirmish.points import price


class Seen(Frozen):
    """A warrior as it last was. It is kept on disk, as its weapon may be edited while the game is shut."""

    #: By the formula. A cost that is any other was written by hand, and stands.
    price: int
    #: Of the warrior with all that it names. It spares pricing one that has not changed.
    checksum: int


def reprice() -> tuple[list[Warrior], list[str]]:
    """Gives those whose cost it has changed, and why it could not write any others."""
    library, before, repriced, faults = Library(), _last_seen(), [], []
    # One that cannot be read or written just now is remembered until it can.
    seen = {key: before[key] for key in library.own_ids(Warrior) if key in before}
    for key in library.own_ids(Warrior):
        warrior, was = filed(library, Warrior, key, bare=False), seen.get(key)
        if not warrior or (was and was.checksum == _checksum(warrior)) or unread_behind(library, warrior):
            continue
        due = price(warrior)
        try:
            if was and warrior.cost and warrior.cost == was.price != due:
                repriced.append(warrior := store(structs.replace(warrior, cost=due), warrior))
            seen[key] = Seen(due, _checksum(warrior))
        except (ContentError, SaveError) as error:
            faults.append(str(error))
    if seen != before:
        with suppress(SaveError):  # then a cost may stay as it is, which loses nothing
            write_bytes(_path(), msgspec.json.encode(seen))
    return repriced, faults


def _path() -> Path:
    return home() / "costs.json"


def _last_seen() -> dict[str, Seen]:
    with suppress(SaveError):
        return decode(read_bytes(_path()), dict[str, Seen], _path())
    return {}


def _checksum(warrior: Warrior) -> int:
    return zlib.crc32(msgspec.json.encode(warrior))
