"""A battle looked back on: each side's chance over time, and what was choice and what was luck."""

from collections.abc import Iterable
from statistics import fmean

from msgspec import structs

from game.ai.lookahead import Course, outcomes, play_on
from game.ai.outlook import chance_at, win_chance
from game.ai.veteran import VETERAN
from game.battle.battle import Battle
from game.battle.commands import Act, Answer, Command, RollOn, Yield
from game.battle.setup import Setup
from game.content.model import Side
from game.dice.sources import Faces
from game.frozen import Frozen

LINES = 5
#: In an even battle: the usual error in a choice's worth, and how far the chance drifts at any decision.
CHOICE_ERROR, DRIFT = 0.1, 0.05
MOST_TURNING_POINTS, LEAST_SWING = 5, 0.08


class Moment(Frozen):
    """One decision. Chances are blue's, so a change that helps amber is below zero."""

    command: Command
    round: int
    #: Whose decision it was. None is the referee's, or the dice's.
    side: Side | None
    who: int | None
    before: float
    after: float
    #: What the command gained or lost next to the veteran's, looking a round ahead and whatever the dice did.
    choice: float
    #: What the dice gave, next to what they give on average.
    luck: float
    #: The veteran's command, where that was another.
    instead: Command | None

    @property
    def swing(self) -> float:
        return self.after - self.before

    @property
    def better(self) -> Command | None:
        return self.instead if self.side and _sign(self.side) * self.choice < 0 else None


class Review(Frozen):
    #: One for each command, in order.
    moments: tuple[Moment, ...]
    #: The places in `moments` of the greatest swings, in order.
    turning_points: tuple[int, ...]

    def luck(self, side: Side) -> float:
        """All that the dice did for the side's chance. One side's is the other's, negated."""
        return _sign(side) * sum(moment.luck for moment in self.moments)

    def choices(self, side: Side) -> float:
        """All that the side's own choices did for its chance, next to the veteran's."""
        return _sign(side) * sum(moment.choice for moment in self.moments if moment.side == side)


def review(setup: Setup, commands: Iterable[Command]) -> Review:
    battle = Battle(setup)
    moments = _reconciled([_lived(battle, command) for command in commands])
    greatest = sorted(range(len(moments)), key=lambda place: -abs(moments[place].swing))[:MOST_TURNING_POINTS]
    return Review(
        moments, tuple(sorted(each for each in greatest if abs(moments[each].swing) >= LEAST_SWING))
    )


def _sign(side: Side) -> int:
    return 1 if side == "blue" else -1


def _reconciled(moments: list[Moment]) -> tuple[Moment, ...]:
    """Luck and choices should add up to the whole swing. What is over is shared by how far each can err.

    Else the errors of some dozens of choices would pile up, and could praise a side that played badly.
    """
    stakes = [(4 * each.before * (1 - each.before)) ** 2 for each in moments]
    errors = [
        CHOICE_ERROR**2 * stake * bool(each.instead) for each, stake in zip(moments, stakes, strict=True)
    ]
    over = sum(each.swing - each.luck - each.choice for each in moments)
    over /= sum(errors) + DRIFT**2 * sum(stakes) or 1
    return tuple(
        structs.replace(each, choice=each.choice + over * error)
        for each, error in zip(moments, errors, strict=True)
    )


def _lived(battle: Battle, command: Command) -> Moment:
    """Applies the command."""
    pending, when, before = battle.pending, battle.round, win_chance(battle)
    if isinstance(command, Yield):  # whatever chance was left is given up by choice
        battle.apply(command)
        after = win_chance(battle)
        return Moment(command, when, command.side, None, before, after, after - before, 0.0, None)
    choice, instead, average = 0.0, None, None
    side = pending.side if pending and isinstance(command, Act | Answer) else None
    if side and (habit := VETERAN(battle)) != command:
        choice = _chance_after(battle, command) - _chance_after(battle, habit)
        instead = habit
    if side or isinstance(command, RollOn):
        average = _average_after(battle, command)
    battle.apply(command)
    after = win_chance(battle)
    waits = battle.pending and not battle.pending.side  # for real dice, or a grade: there is no luck yet
    luck = 0.0 if average is None or waits else after - average
    return Moment(command, when, side, pending.who if pending else None, before, after, choice, luck, instead)


def _chance_after(battle: Battle, command: Command) -> float:
    """Blue's, a round later."""
    return fmean(chance_at(play_on(battle, Course(command), line).odds) for line in range(LINES))


def _average_after(battle: Battle, command: Command) -> float | None:
    """Blue's chance after the check that the command leads to, over all its results. None with no check."""
    with battle.supposing(*[] if isinstance(command, RollOn) else [command]):
        stakes = battle.stakes()
        if not (stakes and battle.pending and battle.pending.kind == "dice"):
            return None
        waiting, chances, weights = battle.snapshot(), [], []
        for outcome, faces in outcomes(battle, stakes[0]):
            battle.apply(RollOn(), Faces(faces).roll)
            chances.append(win_chance(battle))
            weights.append(outcome.chance)
            battle.restore(waiting)
        return fmean(chances, weights)
