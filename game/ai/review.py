"""A battle looked back on: each side's chance over time, and what was choice and what was luck."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from statistics import fmean

from msgspec import structs

from game.ai.lookahead import Course, crowding, outcomes, play_on
from game.ai.outlook import chance_at, win_chance
from game.ai.veteran import VETERAN
from game.battle.battle import Battle
from game.battle.commands import (
    Act,
    Answer,
    ChooseGrade,
    Command,
    Move,
    RollOn,
    Ruling,
    StandingOrder,
    Use,
    Yield,
)
from game.battle.events import Rolled
from game.battle.setup import Setup
from game.content.model import Side
from game.dice.sources import Faces
from game.frozen import Frozen

LINES = 5
#: The decisions that it may look at in all, to weigh choices. Each choice takes about 250.
WORK = 8000
#: The decisions at which it asks what the veteran would have done, among eight warriors.
ASKED = 400
SKETCHED = 40
#: In an even battle: the usual error in a choice's worth, and how far the chance drifts at any decision.
CHOICE_ERROR, DRIFT = 0.1, 0.05
MOST_TURNING_POINTS, LEAST_SWING = 5, 0.06
#: Another move is called better only if it gains this much, as less is within the error.
LEAST_GAIN = 0.03
#: The decisions on either side over which the estimate's own wavering is spread.
HINDSIGHT = 16


class Moment(Frozen):
    """One decision. Chances are blue's, so a change that helps amber is below zero."""

    command: Command
    round: int
    #: Whose decision it was. None is the referee's, or the dice's.
    side: Side | None
    who: int | None
    before: float
    after: float
    #: Whether it was given in a turn, and so is no answer or dice for an earlier command.
    opens: bool = True
    #: What the dice gave, next to what they give on average.
    luck: float = 0.0
    #: What the command gained or lost next to the veteran's, looking a round ahead and whatever the dice did.
    choice: float = 0.0
    #: The veteran's command, where that was another. After a Move comes what it was made for.
    instead: tuple[Command, ...] = ()
    #: What a ruling, or a grade that was chosen, did.
    ruled: float = 0.0

    @property
    def swing(self) -> float:
        return self.after - self.before

    @property
    def accounted(self) -> float:
        return self.luck + self.choice + self.ruled

    @property
    def forgone(self) -> float:
        """How much more the veteran's command would have done for the side that chose."""
        return -_sign(self.side) * self.choice if self.side and self.instead else 0.0


class Play(Frozen):
    """An act, with the answer and the dice that belong to it."""

    #: The place of its first moment in the review.
    start: int
    moments: tuple[Moment, ...]

    @property
    def end(self) -> int:
        return self.start + len(self.moments)

    @property
    def before(self) -> float:
        return self.moments[0].before

    @property
    def after(self) -> float:
        return self.moments[-1].after

    @property
    def luck(self) -> float:
        return sum(each.luck for each in self.moments)

    @property
    def ruled(self) -> float:
        return sum(each.ruled for each in self.moments)

    @property
    def mistake(self) -> Moment | None:
        """Its costliest decision, if there was a clearly better one."""
        worst = max(self.moments, key=lambda each: each.forgone)
        return worst if worst.forgone >= LEAST_GAIN else None

    @property
    def weight(self) -> float:
        return max(
            abs(self.after - self.before), abs(self.luck), self.mistake.forgone if self.mistake else 0.0
        )


class Review(Frozen):
    #: One for each command, in order.
    moments: tuple[Moment, ...]
    plays: tuple[Play, ...]
    #: The greatest swings and mistakes, in order.
    turning_points: tuple[Play, ...]

    def chances(self) -> dict[int, float]:
        """Blue's, after each number of decisions."""
        return dict(
            enumerate([each.before for each in self.moments[:1]] + [each.after for each in self.moments])
        )

    def luck(self, side: Side) -> float:
        return luck_of(self.moments, side)

    def choices(self, side: Side) -> float:
        """All that the side's own choices did for its chance, next to the veteran's."""
        return _sign(side) * sum(moment.choice for moment in self.moments if moment.side == side)

    def play_at(self, decision: int) -> Play:
        return next(each for each in self.plays if decision < each.end)


def luck_of(moments: Iterable[Moment], side: Side) -> float:
    """All that the dice did for the side's chance. One side's is the other's, negated."""
    return _sign(side) * sum(moment.luck for moment in moments)


def swings(setup: Setup, commands: Iterable[Command]) -> Iterator[Moment]:
    """The moments with their luck, but with no choice weighed, which takes far longer."""
    return _lived(Battle(setup), commands)


def sketch(setup: Setup, commands: Sequence[Command]) -> dict[int, float]:
    """Blue's chance after so many decisions, at a few points. It is something to show while the review is made."""
    battle, stride = Battle(setup), 1 + len(commands) // SKETCHED
    chances = {0: win_chance(battle)}
    for place, command in enumerate(commands, 1):
        battle.apply(command)
        if not (len(commands) - place) % stride:
            chances[place] = win_chance(battle)
    return chances


def review(setup: Setup, commands: Iterable[Command]) -> Review:
    moments = _steadied(_reconciled(_weighed(Battle(setup), commands)))
    starts = [place for place, each in enumerate(moments) if each.opens or not place]
    plays = tuple(Play(start, moments[start:end]) for start, end in pairwise([*starts, len(moments)]))
    greatest = sorted(plays, key=lambda each: -each.weight)[:MOST_TURNING_POINTS]
    return Review(
        moments, plays, tuple(each for each in plays if each in greatest and each.weight >= LEAST_SWING)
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
    over = sum(each.swing - each.accounted for each in moments)
    over /= sum(errors) + DRIFT**2 * sum(stakes) or 1
    return tuple(
        structs.replace(each, choice=max(-each.before, min(1 - each.before, each.choice + over * error)))
        for each, error in zip(moments, errors, strict=True)
    )


def _steadied(moments: tuple[Moment, ...]) -> tuple[Moment, ...]:
    """The estimate wavers by ten points as turns come and go, which would pass for turning points.

    So luck, choices and rulings move the chance at once, and whatever else the estimate does is spread thin.
    """
    if not moments:
        return moments
    accounted = [0.0, *accumulate(each.accounted for each in moments)]
    estimates = [moments[0].before, *(each.after for each in moments)]
    gaps = [estimate - known for estimate, known in zip(estimates, accounted, strict=True)]
    last = len(moments)

    def gap(place: int) -> float:
        """Turned about either end, which so stays where it is."""
        end = max(0, min(last, place))
        return 2 * gaps[end] - gaps[2 * end - place]

    reach = min(HINDSIGHT, last)
    offsets = range(-reach, reach + 1)
    weights = [reach + 1 - abs(offset) for offset in offsets]
    chances = [
        known + fmean([gap(place + offset) for offset in offsets], weights)
        for place, known in enumerate(accounted)
    ]
    # Only a battle that is over is certain.
    chances = [
        estimate if estimate in (0, 1) else max(0.01, min(0.99, chance))
        for estimate, chance in zip(estimates, chances, strict=True)
    ]
    return tuple(
        structs.replace(each, before=before, after=after)
        for each, (before, after) in zip(moments, pairwise(chances), strict=True)
    )


def _weighed(battle: Battle, commands: Iterable[Command]) -> list[Moment]:
    """Choices are looked into while the work lasts, those that seem to matter most first."""
    work, asked = WORK / crowding(battle) ** 2, int(ASKED / crowding(battle))
    moments, states = [], [battle.snapshot()]
    for moment in _lived(battle, commands):
        moments.append(moment)
        states.append(battle.snapshot())
    choices = [
        (_sign(each.side) * (each.swing - each.luck), place)
        for place, each in enumerate(moments)
        if each.side and isinstance(each.command, Act | Answer)
    ]
    departures: list[tuple[float, int]] = []
    for _, place in sorted(choices)[:asked]:  # those after which their side stood worst
        battle.restore(states[place])
        if (habit := VETERAN(battle)) != (moment := moments[place]).command:
            moments[place] = structs.replace(moment, instead=(habit,))
            departures.append((-abs(moment.after - moment.luck - _chance_at_once(battle, habit)), place))
    for _, place in sorted(departures):
        if work <= 0:
            break
        battle.restore(states[place])
        moment = moments[place]
        made, usuals = (
            [play_on(battle, Course(each), line) for line in range(LINES)]
            for each in (moment.command, *moment.instead)
        )
        work -= sum(each.work for each in made + usuals)
        choice = fmean(chance_at(each.odds) for each in made) - fmean(chance_at(each.odds) for each in usuals)
        moments[place] = structs.replace(
            moment, choice=choice, instead=_followed_through(battle, *moment.instead)
        )
    return moments


def _followed_through(battle: Battle, first: Command) -> tuple[Command, ...]:
    line, actor = [first], battle.actor
    while isinstance(line[-1], Move):
        with battle.supposing(*line):
            goes_on = battle.actor is actor and battle.pending and battle.pending.kind == "turn"
            following = VETERAN(battle) if goes_on else None
        if not isinstance(following, Move | Use):
            break
        line.append(following)
    return tuple(line)


def _lived(battle: Battle, commands: Iterable[Command]) -> Iterator[Moment]:
    """Applies each command."""
    chance = win_chance(battle)
    for command in commands:
        yield (moment := _moment(battle, command, chance))
        chance = moment.after


def _moment(battle: Battle, command: Command, before: float) -> Moment:
    pending, when = battle.pending, battle.round
    assert pending
    if isinstance(command, Yield):  # whatever chance was left is given up by choice
        battle.apply(command)
        after = win_chance(battle)
        return Moment(command, when, command.side, None, before, after, choice=after - before)
    side = pending.side if isinstance(command, Act | Answer) else None
    is_order = isinstance(command, StandingOrder) and pending.kind == "answer"  # which may settle the answer
    average = _average_after(battle, command) if side or is_order or isinstance(command, RollOn) else None
    rolled = any(isinstance(each, Rolled) and each.throw.faces for each in battle.apply(command))
    after = win_chance(battle)
    # With real dice still to come for the same roll, or a grade, there is no luck yet.
    luck = after - average if rolled and average is not None else 0.0
    ruled = after - before if isinstance(command, Ruling | ChooseGrade) else 0.0
    return Moment(command, when, side, pending.who, before, after, pending.kind == "turn", luck, ruled=ruled)


def _chance_at_once(battle: Battle, command: Command) -> float:
    """Blue's, with any roll still to come."""
    with battle.supposing(command):
        return win_chance(battle)


def _average_after(battle: Battle, command: Command) -> float | None:
    """Blue's chance after the check that the command leads to, over all its results. None with no check."""
    with battle.supposing(*[] if isinstance(command, RollOn) else [command]):
        stakes = battle.stakes()
        if not (stakes and stakes[0].check and battle.pending and battle.pending.kind == "dice"):
            return None
        waiting, found = battle.snapshot(), outcomes(battle, stakes[0])
        chances = {}
        for _, faces in found:
            if faces not in chances:  # with damage dice, a result has many outcomes
                battle.apply(RollOn(), Faces(faces).roll)
                chances[faces] = win_chance(battle)
                battle.restore(waiting)
        return fmean([chances[faces] for _, faces in found], [each.chance for each, _ in found])
