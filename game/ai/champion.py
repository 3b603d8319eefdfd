"""The champion: tries the veteran's likeliest choices, plays each through the replies, and takes the best."""

from dataclasses import dataclass

from game.ai import deeds, magic
from game.ai.deeds import by_value
from game.ai.lookahead import VETERAN, play_on
from game.ai.plans import Plan, plans
from game.ai.veteran import TRIFLE, gain_by_opposing
from game.ai.view import View
from game.battle.battle import Battle
from game.battle.commands import Command, EndTurn, Move, Oppose, PressOn, SpendHeroPoint, TakeHit

#: A decision takes longer to work out among more warriors than this, so fewer are looked at.
CROWD = 7
MOST_MOVES, MOST_DEEDS, MOST_LINES = 5, 3, 9
#: What is this much worse than the best by the veteran's reckoning, in warriors, is not tried.
HOPELESS, CLEAR_ANSWER = 0.25, 0.03


@dataclass(frozen=True)
class Champion:
    #: How many decisions it may look at for a whole turn's first, and fewer for each after it.
    work: int = 450
    #: The log odds by which one line must beat the veteran's own choice. More lines need less.
    doubt: float = 0.25

    def __call__(self, battle: Battle) -> Command:
        habit, pending = VETERAN(battle), battle.pending
        assert pending and pending.who is not None
        if isinstance(habit, PressOn):
            return habit
        view = View(battle, VETERAN.weights, battle.fighters[pending.who])
        choices = _answers(view) if pending.kind == "answer" else _deeds(view)
        spare = 0 if pending.kind == "answer" else min(view.me.actions.left, battle.rules.actions)
        crowd = max(CROWD, battle.world.occupied.bit_count()) / CROWD
        work = self.work * (spare + 1) / (battle.rules.actions + 1) / crowd**1.5
        return self._best(view, list(dict.fromkeys([habit, *choices])), work)

    def _best(self, view: View, choices: list[Command], work: float) -> Command:
        """Each pass plays one more line for every choice that is left, and drops the worse half."""
        sign, habit = 1 if view.me.side == "blue" else -1, choices[0]
        totals = dict.fromkeys(choices, 0.0)
        totals[habit] = self.doubt
        for line in range(MOST_LINES if len(choices) > 1 else 0):
            tried = []
            for choice in choices:
                if work <= 0 and not line:
                    break
                odds, spent = play_on(view.battle, choice, line)
                totals[choice] += sign * odds
                work -= spent
                tried.append(choice)
            choices = sorted(tried, key=lambda choice: -totals[choice])[: max(2, (len(tried) + 1) // 2)]
            if work < spent * len(choices) or totals[choices[0]] - totals[choices[-1]] > 6 * self.doubt:
                break
        return choices[0]


def _answers(view: View) -> list[Command]:
    return [Oppose(), TakeHit()] if abs(gain_by_opposing(view)) < CLEAR_ANSWER else []


def _deeds(view: View) -> list[Command]:
    """Deeds from here and Moves by turns, the likeliest first, so that a short search sees some of each."""
    battle, barred = view.battle, VETERAN.barred
    heroics: list[Command] = [] if battle.refusal(SpendHeroPoint()) else [SpendHeroPoint()]
    if not view.me.actions.left:
        return [EndTurn(), *heroics]
    spells = magic.spells(view, barred)
    made, found = plans(view, barred, max(map(by_value, spells), default=0.0))
    options = sorted([*deeds.attacks(view, found), *deeds.support(view, barred), *spells], key=by_value)
    worthy = [each for each in reversed(options) if each[0] > max(TRIFLE, options[-1][0] - HOPELESS / 2)]
    here = [deeds.with_spend(view, each)[1] for each in worthy[:MOST_DEEDS]] or [EndTurn()]
    ranked = [*enumerate(here), *enumerate(_moves(view, made))]
    return [choice for _, choice in sorted(ranked, key=by_value)]


def _moves(view: View, made: list[Plan]) -> list[Move]:
    """The first Moves of the best plans. One that ends beside a better plan's end is much the same."""
    ranked, covered = sorted(made, key=by_value, reverse=True), 0
    moves: dict[Move, None] = {}
    for plan in ranked:
        if len(moves) == MOST_MOVES or plan.value < ranked[0].value - HOPELESS:
            break
        if plan.stops and not covered >> plan.stops[-1] & 1:
            moves[Move(plan.stops[0])] = None
            # Beside a foe every hex is different.
            covered |= view.board.within(plan.stops[-1], 1) & ~view.world.engaging[view.foes[0].side]
    return list(moves)
