"""A forecast, in the pieces that fit the panel: one for opposing and taking the hit, and one for each other answer."""

from collections.abc import Sequence
from typing import NamedTuple

from game.battle.actions.ability import AbilityAction
from game.battle.battle import Battle
from game.battle.commands import Answer, AnswerWith, Use
from game.battle.forecasts import Forecast
from game.hexes.grid import Hex
from game.narration.headlines import LEAST_CHANCE
from game.narration.prospects import Column, Prospect, prospect
from game.narration.upshots import Shift


class Ghost(NamedTuple):
    """The likeliest way that a warrior would be shifted."""

    who: int
    legs: Shift
    #: Whether that is at least as likely as that it stays, or falls.
    likely: bool

    @property
    def end(self) -> Hex:
        return self.legs[-1][-1]


class Foresight(NamedTuple):
    prospects: tuple[Prospect, ...]
    #: Whether it is made against a foe's defence, and whether its area is only for allies.
    attacks: bool
    helps: bool
    #: What the turn's end would do, where this takes the last action.
    ending: str = ""

    @property
    def prospect(self) -> Prospect:
        return self.prospects[0]

    def given(self, answer: Answer | None) -> Prospect:
        fitting = (each for each in self.prospects if answer in (column.answer for column in each.columns))
        return next(fitting, self.prospect)

    @property
    def columns(self) -> list[Column]:
        """One for each answer."""
        return [column for each in self.prospects for column in each.columns]

    def column(self, answer: Answer | None) -> Column:
        """By default the first, which is opposing if the defender can."""
        return next((each for each in self.columns if each.answer == answer), self.columns[0])

    def ghosts(self, answer: Answer | None) -> list[Ghost]:
        found = []
        for who, fate in self.column(answer).upshot.fates.items():
            chance = sum(fate.shifts.values())
            if who is not None and chance >= LEAST_CHANCE:
                legs = max(fate.shifts, key=fate.shifts.__getitem__)
                found.append(Ghost(who, legs, fate.shifts[legs] >= 1 - chance))
        return found


def foresight(battle: Battle, forecasts: Sequence[Forecast]) -> Foresight:
    """The battle must be as it was when the forecasts were made."""
    usual = [each for each in forecasts if not isinstance(each.answer, AnswerWith)]
    groups = [usual, *([each] for each in forecasts if isinstance(each.answer, AnswerWith))]
    prospects = [prospect(battle, group) for group in groups if group]
    actor, act = battle.fighters[forecasts[0].who], forecasts[0].act
    if not isinstance(act, Use):
        return Foresight(tuple(prospects), attacks=False, helps=False)
    action = battle.action(actor, act.action)
    assert isinstance(action, AbilityAction)
    target = prospects[0].target
    attacks = bool(action.defence) and target is not None and battle.fighters[target].side != actor.side
    return Foresight(tuple(prospects), attacks, action.ability.catches == "allies")
