"""A forecast, in the pieces that fit the panel: one for opposing and taking the hit, and one for each other answer."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from game.battle.actions.ability import AbilityAction
from game.battle.battle import Battle
from game.battle.commands import Answer, AnswerWith, Use
from game.battle.forecasts import Forecast
from game.battle.moment import moment_of
from game.hexes.grid import Hex
from game.language import _
from game.narration.headlines import LEAST_CHANCE, Headline, with_fall
from game.narration.keys import limits_of
from game.narration.prospects import Column, Prospect, prospect
from game.narration.upshots import STOPPED, Fate, Shift, worth
from game.narration.words import prose
from game.patience import break_off

PROSPECT = 0.0018  # seconds that one takes, or more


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
    #: The answer that is best for the defender, if it has any to give.
    expected: Answer | None = None
    #: What the turn's end would do, where this takes the last action.
    ending: str = ""
    #: Says so, if it would shift a warrior who cannot be shifted.
    in_vain: str = ""
    #: The target's hex, and the next in the direction that it would be pushed.
    thrust: tuple[Hex, Hex] | None = None
    #: How often it can be done, if there is any limit.
    limits: str = ""
    #: Where the walk there may be shot at, the chance that the one who acts falls on the way.
    falls_first: float | None = None

    @property
    def prospect(self) -> Prospect:
        return self.prospects[0]

    def given(self, answer: Answer | None) -> Prospect:
        column = self.column(answer)
        return next(each for each in self.prospects if any(one is column for one in each.columns))

    @property
    def columns(self) -> list[Column]:
        """One for each answer."""
        return [column for each in self.prospects for column in each.columns]

    def column(self, answer: Answer | None) -> Column:
        """By default, that of the answer to expect."""
        by_answer = {each.answer: each for each in self.columns}
        return by_answer.get(answer) or by_answer[self.expected]

    def for_actor(self, answer: Answer | None) -> Headline:
        """Its own fall comes before any other risk. Until an answer is picked, that is by whichever is deadliest."""
        shown, actor = self.column(answer), self.prospect.actor
        among = [shown] if answer else [shown, *self.columns]
        worst = max(among, key=lambda each: round(each.upshot.fall_of(actor), 9))
        falls = worst.upshot.fall_of(actor)
        if self.falls_first is not None:
            # A wound on the way makes a fall afterwards likelier still.
            return with_fall(shown.headline, 1 - (1 - self.falls_first) * (1 - falls), _("at least"))
        named = worst.name and len(self.columns) > 1
        against = _("against {answer}").format(answer=worst.name) if named else ""
        return with_fall(shown.headline, falls, against)

    def ghosts(self, answer: Answer | None) -> list[Ghost]:
        found = []
        for who, fate in self.column(answer).upshot.fates.items():
            chance = sum(fate.shifts.values())
            if who is not None and chance >= LEAST_CHANCE:
                legs = max(fate.shifts, key=fate.shifts.__getitem__)
                found.append(Ghost(who, legs, fate.shifts[legs] >= 1 - chance))
        return found

    def stopped_push(self, answer: Answer | None) -> tuple[Hex, Hex] | None:
        """The way of a push that is stopped before it has moved its target."""
        column = self.column(answer)
        fate = column.upshot.fates.get(column.target, Fate())
        stopped = sum(mark.chance for (_type, cause), mark in fate.marks.items() if cause in STOPPED)
        return self.thrust if stopped >= LEAST_CHANCE and not fate.shifts else None


def foresight(battle: Battle, forecasts: Sequence[Forecast]) -> Foresight:
    """The battle must be as it was when the forecasts were made."""
    return _joined(battle, forecasts, [prospect(battle, group) for group in _groups(forecasts)])


def foreseeing(battle: Battle, forecasts: Sequence[Forecast]) -> Callable[[], Foresight]:
    """The same, when it is first asked for. A page may be broken off between one prospect and the next."""
    prospects: list[Prospect] = []

    @cache
    def finished() -> Foresight:
        for group in _groups(forecasts)[len(prospects) :]:
            break_off(PROSPECT)
            prospects.append(prospect(battle, group))
        return _joined(battle, forecasts, prospects)

    return finished


def _groups(forecasts: Sequence[Forecast]) -> list[list[Forecast]]:
    usual = [each for each in forecasts if not isinstance(each.answer, AnswerWith)]
    return [usual] * bool(usual) + [[each] for each in forecasts if isinstance(each.answer, AnswerWith)]


def _joined(battle: Battle, forecasts: Sequence[Forecast], prospects: list[Prospect]) -> Foresight:
    actor, act = battle.fighters[forecasts[0].who], forecasts[0].act
    columns = (column for each in prospects for column in each.columns)
    expected = min(columns, key=lambda each: round(worth(battle, each.upshot, actor.side), 9)).answer
    if not isinstance(act, Use):
        return Foresight(tuple(prospects), attacks=False, helps=False, expected=expected)
    action = battle.action(actor, act.action)
    assert isinstance(action, AbilityAction)
    target = prospects[0].target
    attacks = bool(action.defence) and target is not None and battle.fighters[target].side != actor.side
    limits = prose(*limits_of(action.ability, action.uses_left(moment_of(battle.world, actor, actor))))
    found = Foresight(tuple(prospects), attacks, action.ability.catches == "allies", expected, limits=limits)
    if (
        target is not None
        and action.verbs & {"push", "pull"}
        and "pushes" in battle.fighters[target].loadout.ignores
    ):
        return found._replace(
            in_vain=_("{name} cannot be pushed or pulled.").format(name=battle.name(target))
        )
    if target is not None and "push" in action.verbs and not action.ability.area:
        here, there = actor.position.hex, battle.fighters[target].position.hex
        if here != there:
            way = act.direction if action.ability.directed else battle.board.direction(here, there)
            if (beyond := battle.board.neighbour(there, way)) is not None:
                return found._replace(thrust=(there, beyond))
    return found
