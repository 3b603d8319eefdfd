"""People join a match, take warriors, hand over and leave. None of it is a command: the battle does not know."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count, zip_longest

from msgspec import structs

from game.battle.record import Record
from game.content.model import SIDES, Side
from game.language import _
from game.saves.match import HUMAN, Match
from game.saves.people import LONGEST_NAME, MARKS, Mark, Person, Stint

#: Plays the warriors that are left when a side is shared out.
ALLY = "veteran"


def warriors(record: Record, side: Side) -> list[int]:
    """Those that a person can have, with any who are yet to come. What they conjure goes with them."""
    return [
        each.number
        for each in record.battle.fighters
        if each.side == side and each.identity.form == "warrior"
    ]


def seated(match: Match, mark: Mark) -> Person:
    return next(each for each in match.present if each.mark == mark)


def free_marks(match: Match) -> list[Mark]:
    """First those that nobody has had, so that the result tells everyone apart."""
    held, used = {each.mark for each in match.present}, {each.mark for each in match.people}
    return sorted((each for each in MARKS if each not in held), key=used.__contains__)


def join(match: Match) -> Mark:
    """With no warrior yet. A mark must be free."""
    names = map(_stand_in_name, count(len(match.people) + 1))
    taken = {each.name for each in match.people}
    person = Person(next(each for each in names if each not in taken), free_marks(match)[0])
    match.people += (person,)
    return person.mark


def rename(match: Match, mark: Mark, typed: str) -> None:
    """A blank leaves the name as it was."""
    if name := " ".join("".join(each if each.isprintable() else " " for each in typed).split()):
        _change(match, mark, name=name[:LONGEST_NAME])


def change_mark(match: Match, mark: Mark, free: Mark) -> None:
    _change(match, mark, mark=free)


def give_gamepad(match: Match, mark: Mark, gamepad: int | None) -> None:
    for each in match.present:
        if each.gamepad == gamepad:
            _change(match, each.mark, gamepad=None)
    _change(match, mark, gamepad=gamepad)


def take(match: Match, mark: Mark, who: int) -> None:
    """From whoever has it. Nobody plays both sides, so the person gives up any on the other."""
    side = match.record.battle.fighters[who].side
    with _changing_hands(match):
        person = seated(match, mark)
        _end_stints(match, [who, *(person.warriors if person.side != side else ())])
        stints = *seated(match, mark).stints, Stint(who, len(match.record.history))
        _change(match, mark, side=side, stints=stints)


def give_up(match: Match, who: int) -> None:
    with _changing_hands(match):
        _end_stints(match, [who])


def leave(match: Match, mark: Mark) -> None:
    """The person's warriors go back to their side's seat."""
    with _changing_hands(match):
        _end_stints(match, seated(match, mark).warriors)
        _change(match, mark, gone=True, gamepad=None)
    _tidy(match)


def hand_over(match: Match, mark: Mark) -> Mark:
    """To a newcomer, who gets the warriors and the gamepad."""
    old, handed_over = seated(match, mark), match.handed_over
    leave(match, mark)
    new = join(match)
    for who in old.warriors:
        take(match, new, who)
    give_gamepad(match, new, old.gamepad)
    match.handed_over = handed_over  # the computer never had them
    return new


def seat(match: Match, side: Side, player: str) -> None:
    with _changing_hands(match):
        match.seats[side] = player


def share_out(match: Match, people: int) -> None:
    """A warrior each, on the sides that are `HUMAN` if those have enough. The computer takes their others."""
    bands = {side: warriors(match.record, side) for side in SIDES}
    late = {each.number for each in match.record.battle.fighters if not each.status.present}
    if people <= sum(who not in late for side in match.human_sides for who in bands[side]):
        bands = {side: bands[side] for side in match.human_sides}
    by_turns = [who for who in chain(*zip_longest(*bands.values())) if who is not None]
    for who in sorted(by_turns, key=late.__contains__)[:people]:
        take(match, join(match), who)
    for side in {each.side for each in match.people}:
        if match.seats[side] == HUMAN:
            seat(match, side, ALLY)


def rewind(match: Match) -> None:
    """After the history has been cut short. Everyone keeps their warriors, but for any that are no more."""
    now = len(match.record.history)
    known = {who for side in SIDES for who in warriors(match.record, side)}
    match.people = tuple(
        structs.replace(
            person,
            stints=tuple(
                Stint(each.who, min(each.since, now), None if each.until is None else min(each.until, now))
                for each in person.stints
                if each.who in known
            ),
        )
        for person in match.people
    )
    _tidy(match)


def again(match: Match, record: Record) -> Match:
    """The same table at a new battle. Each person keeps their side, and their places in its band while those exist."""
    new = Match(record, dict(match.seats))
    new.people = tuple(structs.replace(each, stints=()) for each in match.present)
    for person in match.present:
        places = dict(zip(warriors(match.record, person.side), warriors(record, person.side), strict=False))
        for who in filter(places.__contains__, person.warriors):
            take(new, person.mark, places[who])
    return new


def fault(match: Match) -> str | None:
    """What is impossible about the people in a save."""
    marks, held = [each.mark for each in match.present], [who for it in match.people for who in it.warriors]
    if len(set(marks)) < len(marks):
        return _("two people have the same mark")
    if len(set(held)) < len(held):
        return _("two people have the same warrior")
    bands, now = {side: warriors(match.record, side) for side in SIDES}, len(match.record.history)
    for person in match.people:
        if not person.name.isprintable():
            return _("the name {person} cannot be shown").format(person=repr(person.name))
        for stint in person.stints:
            allowed = chain(*bands.values()) if stint.until is not None else bands[person.side]
            if stint.who not in allowed or (person.gone and stint.until is None):
                return _("{person} cannot have warrior {who}").format(person=person.name, who=stint.who)
            if max(stint.since, stint.until or 0) > now:
                return _("{person} has played further than the battle has come").format(person=person.name)
    return None


def _stand_in_name(number: int) -> str:
    """A save would not open with a longer one, whatever the translation."""
    name = _("Player {n}").format(n=number)
    return name if len(name) <= LONGEST_NAME else str(number)


def _change(match: Match, mark: Mark, /, **changes: object) -> None:
    old = seated(match, mark)
    match.people = tuple(structs.replace(each, **changes) if each is old else each for each in match.people)


def _end_stints(match: Match, ended: list[int]) -> None:
    now = len(match.record.history)
    for person in match.present:
        stints = (
            structs.replace(each, until=now) if each.until is None and each.who in ended else each
            for each in person.stints
        )
        _change(match, person.mark, stints=tuple(stints))
    _tidy(match)


def _tidy(match: Match) -> None:
    """Forgets a stint in which nothing happened, and whoever has left with none."""
    people = (
        structs.replace(each, stints=tuple(it for it in each.stints if it.since != it.until))
        for each in match.people
    )
    match.people = tuple(each for each in people if each.stints or not each.gone)


@contextmanager
def _changing_hands(match: Match) -> Iterator[None]:
    """Before the first decision, anyone can sit anywhere."""
    everyone = range(len(match.record.battle.fighters))
    before = [*map(match.player_of, everyone)]
    yield
    match.handed_over |= len(match.record.history) > 1 and before != [*map(match.player_of, everyone)]
