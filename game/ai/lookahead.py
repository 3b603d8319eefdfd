"""Plays a battle on in the mind, with dice of the mind's own.

A line or a few of play have to stand for all. So each roll takes a middling result, and the difference between that
and the average of all its results, each by its chance, is credited to the line. Little luck is left in it.
"""

from dataclasses import replace
from functools import lru_cache
from math import fsum, tanh
from statistics import fmean
from typing import NamedTuple

from msgspec import structs

from game.ai.appraisal import appraise
from game.ai.outlook import blue_view, log_odds, odds_of
from game.ai.veteran import CAPTAIN, VETERAN
from game.ai.view import View
from game.battle.actions import MOVE
from game.battle.battle import NO_DICE, Battle
from game.battle.commands import ChooseGrade, Command, RollOn
from game.battle.events import Event, TurnBegan
from game.battle.forecasts import Forecast
from game.battle.rolls import Outcome
from game.battle.snapshots import Snapshot
from game.caches import holds_rules
from game.dice.results import Resolver, Result
from game.dice.sources import Dice, Faces, scramble

#: The most turns that a line looks at after this one.
HORIZON = 9
#: How far from the median result a roll may stray, as a share of all rolls.
SPREAD = 0.3
THROWS = 300
#: A decision takes longer to work out among more warriors than this, so fewer are looked at.
CROWD = 8
#: A line's dice were only likely, so its log odds are pressed within these.
DECIDED = 4.0
ROOTED = replace(CAPTAIN, shuns=lambda action: action is MOVE)


class Course(NamedTuple):
    """A way to play the rest of a turn."""

    first: Command
    #: The veteran chooses where one of these is None or is refused by then, and after the last.
    then: tuple[Command | None, ...] = ()
    #: Whether the veteran must then do without Moves.
    rooted: bool = False

    def rest(self, battle: Battle) -> "Course":
        """What is left of it, once the battle has had its first command and waits for the same warrior's next."""
        planned = self.then[0] if self.then else None
        if not planned or battle.refusal(planned):
            planned = (ROOTED if self.rooted else CAPTAIN)(battle)
        return Course(planned, self.then[1:], self.rooted)


class Line(NamedTuple):
    """How a course turned out."""

    #: Blue's log odds as the turn left them, and at the end.
    at_once: float
    odds: float
    #: The decisions that it took to see.
    work: int
    #: The battle as the turn left it. Courses that leave the same are one.
    left: Snapshot


def crowding(battle: Battle) -> float:
    """How many times too many warriors there are. It is at least 1."""
    return max(CROWD, battle.world.occupied.bit_count()) / CROWD


@lru_cache(2048)
def _faces(resolver: Resolver, edge: int, action: str, advantage: int) -> dict[Result, tuple[int, ...]]:
    """Faces that give each result, but for the very rare ones."""
    dice = Dice(0)
    throws = (resolver.roll(edge, action, advantage, dice.roll) for _ in range(THROWS))
    return {throw.result: throw.faces for throw in throws}


def outcomes(battle: Battle, forecast: Forecast) -> list[tuple[Outcome, tuple[int, ...]]]:
    """Those of the check that waits, worst first, each with faces that give it."""
    check = forecast.check
    assert check
    faces = _faces(
        battle.world.resolver.against(check.defence, check.stats), check.edge, check.action, check.advantage
    )
    return [(each, faces[each.result]) for each in forecast.outcomes if each.result and each.result in faces]


class Daydream:
    """One line's dice, the same whatever is played. Line 0 rolls the median, and each odd one the opposite of the next."""

    def __init__(self, battle: Battle, line: int) -> None:
        self.battle, self.line, self.dice = battle, line, Dice(line)
        self.credit, self.work = 0.0, 0

    def apply(self, command: Command) -> list[int]:
        """With the rolls that follow. It gives those whose turns have begun."""
        battle = self.battle
        events = battle.apply(command, NO_DICE)
        while battle.pending and not battle.pending.side and not battle.ending:
            stakes = battle.stakes()
            events = events + (
                self._roll(stakes[0])
                if stakes and stakes[0].check
                else battle.apply(RollOn(), self.dice.roll)
            )
        self.work += 1
        return [event.who for event in events if type(event) is TurnBegan]

    def _roll(self, forecast: Forecast) -> list[Event]:
        battle, line, who = self.battle, self.line, self.battle.fighters[forecast.who]
        luck = scramble((line + 1) // 2, 8 * who.number + who.actions.attacks) / 2**63 - 1
        mark, view = 0.5 + SPREAD * luck * (1 if line % 2 else -1) * bool(line), blue_view(battle)
        for outcome, faces in outcomes(battle, forecast):  # noqa: B007
            if (mark := mark - outcome.chance) < 0:
                break
        mean = fsum([each.chance * appraise(view, each.consequences) for each in forecast.outcomes])
        self.credit += odds_of(view, mean - _worth_of(view, forecast, outcome))
        assert battle.pending and outcome.result
        graded = battle.pending.kind == "grade"
        command = ChooseGrade(outcome.result.grade, outcome.result.raises) if graded else RollOn()
        return battle.apply(command, NO_DICE if graded else Faces(faces).roll)


def _worth_of(view: View, forecast: Forecast, outcome: Outcome) -> float:
    """Of its result, over any damage dice that are still to fall."""
    alike = [each for each in forecast.outcomes if each.result == outcome.result]
    if len(alike) == 1:
        return appraise(view, outcome.consequences)
    return fmean([appraise(view, each.consequences) for each in alike], [each.chance for each in alike])


def play_on(battle: Battle, course: Course, line: int) -> Line:
    """The course, and then a little over a round of sound play; in a crowd, less. The battle is left as it was."""
    before, dream = battle.snapshot(), Daydream(battle, line)
    turns = min(HORIZON, battle.world.occupied.bit_count() + 2, round(2 * HORIZON / crowding(battle)))
    try:
        begun = dream.apply(course.first)
        while battle.pending and not battle.ending and not begun:
            if battle.pending.kind == "turn":
                course = course.rest(battle)
            begun = dream.apply(course.first if battle.pending.kind == "turn" else VETERAN(battle))
        left = structs.replace(battle.snapshot(), decisions=0, dice_rolled=0)
        at_once, at_last, work = _replies(battle, left, turns, line)
        at_once, at_last = (DECIDED * tanh((each + dream.credit) / DECIDED) for each in (at_once, at_last))
        return Line(at_once, at_last, dream.work + work, left)
    finally:
        battle.restore(before)


@holds_rules
@lru_cache(512)
def _replies(battle: Battle, state: Snapshot, turns: int, line: int) -> tuple[float, float, int]:
    """The battle is in that `state`. Many courses end alike, and a turn's later decisions meet the same ends."""
    dream, at_once = Daydream(battle, line), log_odds(battle)
    while battle.pending and not battle.ending and turns > 0:
        turns -= len(dream.apply(VETERAN(battle)))
    return at_once, log_odds(battle) + dream.credit, dream.work
