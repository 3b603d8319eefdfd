"""Plays a battle on in the mind, with dice of the mind's own.

A few lines of play have to stand for all. So each roll takes a middling result, and the difference between that
and the average of all its results, each by its chance, is credited to the line. Little luck is left in it.
"""

from functools import lru_cache

from game.ai.appraisal import appraise
from game.ai.outlook import blue_view, log_odds
from game.ai.veteran import Veteran
from game.battle.attempts import Forecast
from game.battle.battle import NO_DICE, Battle
from game.battle.commands import ChooseGrade, Command, RollOn
from game.battle.events import TurnBegan
from game.battle.steps import Outcome
from game.dice.results import Resolver, Result
from game.dice.sources import Dice, Faces, scramble

#: The most turns that a line looks at after this one. It also stops when this warrior's turn comes again.
HORIZON = 7
#: How far from the median result a roll may stray, as a share of all rolls.
SPREAD = 0.3
THROWS = 300
VETERAN = Veteran()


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
    faces = _faces(battle.world.resolver, check.edge, check.action, check.advantage)
    return [(each, faces[each.result]) for each in forecast.outcomes if each.result and each.result in faces]


def _roll(battle: Battle, forecast: Forecast, mark: float) -> tuple[Command, Faces, float]:
    """The result that lies so far up the odds, and by how much it falls short of the average for blue."""
    view, ways = blue_view(battle), outcomes(battle, forecast)
    for outcome, faces in ways:  # noqa: B007
        if (mark := mark - outcome.chance) < 0:
            break
    mean = sum([each.chance * appraise(view, each.consequences) for each in forecast.outcomes])
    assert battle.pending and outcome.result
    graded = battle.pending.kind == "grade"
    command = ChooseGrade(outcome.result.grade, outcome.result.raises) if graded else RollOn()
    return command, Faces(faces), mean - appraise(view, outcome.consequences)


def play_on(battle: Battle, command: Command, line: int) -> tuple[float, int]:
    """Blue's log odds after the command and a round of sound play, and the decisions that it took to see.

    Each `line` has its own dice, the same whatever the command. Line 0 rolls the median, and each odd line
    rolls the opposite of the next.
    """
    before, dice, credit, turns, work = battle.snapshot(), Dice(line), 0.0, 0, 0
    die = NO_DICE
    try:
        while True:
            events = battle.apply(command, die)
            began = [event.who for event in events if type(event) is TurnBegan]
            turns += len(began)
            if not battle.pending or battle.ending or turns > HORIZON or before.actor in began:
                return log_odds(battle, credit), work + 1
            if battle.pending.side:
                command, die, work = VETERAN(battle), NO_DICE, work + 1
            elif stakes := battle.stakes():
                who = battle.fighters[stakes[0].who]
                luck = scramble((line + 1) // 2, 8 * who.number + who.actions.attacks) / 2**63 - 1
                mark = 0.5 + SPREAD * luck * (1 if line % 2 else -1) * bool(line)
                command, faces, shortfall = _roll(battle, stakes[0], mark)
                die, credit = faces.roll, credit + shortfall
            else:
                command, die = RollOn(), dice.roll
    finally:
        battle.restore(before)
