"""One battle that people played, boiled down twice: as they played it, and as the computer would have."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from game.ai.players import LEVELS
from game.battle.battle import Battle
from game.battle.commands import Act, Answer, Command, Ruling, SetRoller, TakeBack, TakeHit, Use
from game.battle.decisions import IllegalCommand
from game.battle.record import Record
from game.content.dials import dials, spelled
from game.content.model import SIDES
from game.lab.actions import choices, reported_as
from game.lab.experiments import play
from game.lab.tally import Tally, tally
from game.language import _
from game.saves.disk import SaveError
from game.saves.match import HUMAN, Match
from game.saves.playtest import RATINGS, Observed, read_battle

STAND_IN = "veteran"
#: Whoever takes longer over one decision has been talking, or has walked off. It counts as this many seconds.
LONGEST_THOUGHT = 120


class Witnessed(NamedTuple):
    people: Tally
    computer: Tally
    #: The ruleset's name, and each dial as it stood at the end, but for `signatures`: lessons switch that one.
    rules: tuple[str, tuple[tuple[str, str], ...]]
    signatures: bool
    scenario: str
    #: Of the actions that are counted, by id.
    names: dict[str, str]


def witness(path: Path) -> Witnessed | str:
    """Or what is wrong with the file."""
    try:
        match, observed = read_battle(path)
        people, computer = _at_each_decision(match.record, observed)
    except SaveError as error:
        return str(error)
    except IllegalCommand:
        return _("{path} does not replay.").format(path=path)
    battle = match.record.battle
    people.update(kept=1, unfinished=int(bool(battle.pending)))
    if observed.rating:
        people.update(answers=1, liking=observed.rating - RATINGS[0], most_liking=RATINGS[-1] - RATINGS[0])
    if not battle.pending:
        if observed.seconds:
            people.update(seconds=round(observed.seconds), seconds_a_minute=60)
        if _is_ruled_on(match.record):
            people.update(ruled_on=1)
        else:
            people.update(_whole(match.record, match))
            computer.update(_whole(_twin(match), match))
    rules = battle.rules
    return Witnessed(
        people,
        computer,
        (
            rules.shown_name,
            tuple((name, spelled(getattr(rules, name))) for name in dials() if name != "signatures"),
        ),
        rules.signatures,
        battle.setup.scenario.shown_name,
        choices(battle.world.book.actions.values()),
    )


def _at_each_decision(record: Record, observed: Observed) -> tuple[Tally, Tally]:
    """The computer is asked in the very position that the person had."""
    people, computer, battle = Counter[str](), Counter[str](), Battle(record.battle.setup)
    for place, entry in enumerate(record.history):
        if not (command := entry.command):
            continue
        if place in observed.decisions and isinstance(command, Act | Answer) and not battle.refusal(command):
            people.update(_choice(battle, command))
            computer.update(_choice(battle, LEVELS[STAND_IN].decide(battle)))
            if seconds := min(LONGEST_THOUGHT, observed.decisions[place]):
                for kind in ("any", "turn" if isinstance(command, Act) else "answer"):
                    people.update({f"tenths:{kind}": round(10 * seconds), f"tenths_a_second:{kind}": 10})
        battle.apply(command)
    return people, computer


def _choice(battle: Battle, command: Command) -> dict[str, int]:
    if isinstance(command, Answer):
        return {"chose_an_answer": 1, "chose_to_oppose": int(not isinstance(command, TakeHit))}
    key = (
        reported_as(battle.world.book.actions[command.action]) if isinstance(command, Use) else command.action
    )
    return {"chose_an_action": 1, f"chose:{key}": 1}


def _is_ruled_on(record: Record) -> bool:
    """In a way that the computer's battle would lack."""
    rulings = (entry.command for entry in record.history if isinstance(entry.command, Ruling))
    return any(not isinstance(each, SetRoller | TakeBack) for each in rulings)


def _twin(match: Match) -> Record:
    """The same battle from the same seed, with the computer in the people's place."""
    seats = {side: seat if seat in LEVELS else STAND_IN for side, seat in match.seats.items()}
    return play(structs.replace(match.record.battle.setup, real_dice=()), seats).record


def _whole(record: Record, match: Match) -> Tally:
    counts = tally(record)
    if len(sides := [side for side in SIDES if match.seats[side] == HUMAN]) == 1:
        counts.update(against_the_computer=1, people_won=counts[f"wins:{sides[0]}"])
    return counts
