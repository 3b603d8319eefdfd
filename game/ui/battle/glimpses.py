"""What a button shows of its ability at first: one line, and a small moving picture."""

from collections.abc import Callable
from functools import cache, partial

from game.battle.actions import MOVE
from game.battle.actions.ability import AbilityAction
from game.battle.actions.base import Action
from game.battle.battle import Battle
from game.battle.commands import AnswerWith
from game.battle.fighter import Fighter
from game.content.looks import Look
from game.content.model import OTHER, Side
from game.language import _
from game.narration.durations import what_lasts
from game.narration.essences import essence_of
from game.narration.gists import BUILT_IN, gist
from game.narration.keys import limits_of
from game.narration.words import prose
from game.ui.battle import puppets
from game.ui.battle.manners import manner_of
from game.ui.battle.skits import Company, Skit, skit_of, walk
from game.ui.kit.controls import Glimpse


def line_of(battle: Battle, actor: Fighter, action: Action, level: int) -> str:
    if isinstance(action, AbilityAction):
        essence = essence_of(action.ability, battle.world.book, actor.sheet, level)
        return prose(gist(essence), what_lasts(battle, essence))
    return _(BUILT_IN[action.id])


def of_action(
    battle: Battle, actor: Fighter, action: Action, level: int, still: bool
) -> Callable[[], Glimpse]:
    def make() -> Glimpse:
        line, company, book = (
            line_of(battle, actor, action, level),
            _company(battle, actor),
            battle.world.book,
        )
        if isinstance(action, AbilityAction):
            essence = essence_of(action.ability, book, actor.sheet, level)
            line = prose(line, *limits_of(action.ability))
            return _glimpse(line, skit_of(essence, manner_of(action, book), company), still)
        return _glimpse(line, walk(company), still) if action is MOVE else Glimpse(line)

    return cache(make)


def of_answer(battle: Battle, answer: AnswerWith, still: bool) -> Callable[[], Glimpse]:
    def make() -> Glimpse:
        owner, book = battle.fighters[answer.who], battle.world.book
        essence = essence_of(book.actions[answer.action], book, owner.sheet)
        line = prose(gist(essence), what_lasts(battle, essence), *limits_of(essence.ability))
        return _glimpse(line, skit_of(essence, None, _company(battle, owner)), still)

    return cache(make)


def _glimpse(line: str, skit: Skit, still: bool) -> Glimpse:
    return Glimpse(line, puppets.size_of(skit), partial(puppets.play, skit, still))


def _company(battle: Battle, owner: Fighter) -> Company:
    """The smallest of each side, who hide the least of so small a board."""

    def smallest(side: Side) -> Look:
        others = [each for each in battle.fighters if each.side == side and each is not owner] or [owner]
        return min((each.sheet.warrior for each in others), key=lambda each: each.size).look

    return Company(owner.side, owner.sheet.warrior.look, smallest(OTHER[owner.side]), smallest(owner.side))
