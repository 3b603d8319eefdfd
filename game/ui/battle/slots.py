"""The buttons that a warrior's actions get, and the key of each."""

from typing import NamedTuple

from game.battle.actions import DELAY, END_TURN, HERO_POINT
from game.battle.actions.ability import AbilityAction
from game.battle.actions.base import Action
from game.battle.battle import Battle
from game.battle.commands import Answer, AnswerWith
from game.battle.fighter import Fighter
from game.ui.keys import ACTIONS, SPARES

#: The intent of the one button that opens the builder, which has every spell.
SPELLS = "cast"


class Slot(NamedTuple):
    #: None once the spare keys have run out.
    intent: str | None
    actions: tuple[Action, ...]


def slots_of(battle: Battle, actor: Fighter) -> list[Slot]:
    """Those with a key of their own, then the others, and last those that are about the turn itself."""
    keyed: dict[str, tuple[Action, ...]] = dict.fromkeys(ACTIONS, ())
    others, last, spares = [], [], iter(SPARES)
    for action in battle.actions(actor):
        if action in (HERO_POINT, DELAY, END_TURN):
            last.append(Slot(action.id, (action,)))
        elif isinstance(action, AbilityAction) and action.ability.mode:
            keyed[SPELLS] += (action,)
            if action.ability.ready:
                others.append(Slot(next(spares, None), (action,)))
        elif action.id in keyed and action.id != SPELLS:
            keyed[action.id] = (action,)
        else:
            others.append(Slot(next(spares, None), (action,)))
    return [Slot(intent, actions) for intent, actions in keyed.items() if actions] + others + last


def answer_intents(battle: Battle) -> dict[Answer, str | None]:
    """Each answer that can be given now."""
    spares = iter(SPARES)
    return {
        each: next(spares, None) if isinstance(each, AnswerWith) else each.action
        for each in battle.legal()
        if isinstance(each, Answer)
    }


def is_verb(slot: Slot) -> bool:
    """Only the actions that have a key of their own are sure to be named by verbs."""
    return slot.intent in ACTIONS and slot.intent != SPELLS


def has_choices(action: Action | None) -> bool:
    """Whether it needs the builder in place of the action bar."""
    return isinstance(action, AbilityAction) and bool(
        action.ability.mode or action.ability.levels or action.ability.directed
    )


def is_plain(action: Action) -> bool:
    """Whether its button says all that there is to see of it, so that one press can take it."""
    if not isinstance(action, AbilityAction):
        return action.aims_at == "nothing"
    on_the_board = action.ability.area or action.verbs - {
        "lose",
        "gain",
        "give",
        "end",
        "actions",
        "stabilise",
    }
    return action.aims_at == "nothing" and not (action.rolls or on_the_board or has_choices(action))
