"""The last battles that a person finished, each an ordinary save."""

import zlib
from pathlib import Path

import msgspec

from game.battle.events import Ended
from game.content.library import Library, home
from game.frozen import Frozen
from game.records import honours, medals
from game.saves import disk, files
from game.saves.disk import SaveError, decode, read_bytes, slug
from game.saves.document import Seats
from game.saves.listed import Listed, faulty, listed
from game.saves.match import Match

MOST_KEPT = 50


class _State(Frozen):
    ending: Ended


class Outcome(Frozen):
    seats: Seats
    state: _State


class _Scenario(Frozen):
    #: A lesson's has none.
    id: str = ""


class _Setup(Frozen):
    scenario: _Scenario


class _Origin(Frozen):
    setup: _Setup


class PastBattle(Frozen):
    save: Listed
    #: None if the file has a fault.
    outcome: Outcome | None = None


def keep(match: Match, library: Library) -> None:
    """With its medals. A battle that is ended twice in the same way is kept once."""
    if (won := medals.earned(match, library)) != honours.Honours():
        honours.grant(won)
    setup = match.record.battle.setup
    checksum = zlib.crc32(msgspec.json.encode((setup, match.record.history)))
    files.write(_folder() / f"{slug(setup.scenario.name) or 'battle'}-{checksum:08x}.json", match)
    if len(_paths()) > MOST_KEPT:
        # One with a fault may be a newer version's, so only the player deletes it.
        for each in [each for each in listing() if each.outcome][MOST_KEPT:]:
            disk.delete(each.save.path)


def listing() -> list[PastBattle]:
    """Newest first, and last those that have a fault."""
    return sorted(map(_glance, _paths()), key=lambda each: -each.save.when)


def is_newcomer() -> bool:
    """Whether the player has finished no battle yet, apart from a lesson's."""
    try:
        return not any(decode(read_bytes(path), _Origin, path).setup.scenario.id for path in _paths())
    except SaveError:  # something has been played, and the record's own screen tells of the fault
        return False


def _glance(path: Path) -> PastBattle:
    try:
        content = read_bytes(path)
        return PastBattle(listed(content, path), decode(content, Outcome, path))
    except SaveError as error:
        return PastBattle(faulty(path, error))


def _paths() -> list[Path]:
    return sorted(_folder().glob("[!.]*.[jJ][sS][oO][nN]"))


def _folder() -> Path:
    return home() / "record" / "battles"
