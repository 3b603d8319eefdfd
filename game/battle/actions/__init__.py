"""Everything that a warrior can do in its turn. An action listed here is known to the whole game."""

from functools import lru_cache

from game.battle.actions.attacks import Shooting, Shoving, Striking, Taunting
from game.battle.actions.base import Action
from game.battle.actions.movement import Moving
from game.battle.actions.spells import SPELLS, spell_id
from game.battle.actions.stances import Breathing, Ending, Heroics, Parrying, PressingOn
from game.battle.actions.support import Aiding, Rallying
from game.battle.commands import AnyDeed, Cast
from game.battle.sheet import Sheet

ACTIONS: dict[str, Action] = {
    action.id: action
    for action in (
        *(Moving(), Striking(), Shoving(), Taunting(), Shooting(), Parrying(), Rallying(), Aiding()),
        *SPELLS,
        *(Breathing(), PressingOn(), Heroics(), Ending()),
    )
}


def action_of(deed: AnyDeed) -> Action:
    return ACTIONS[spell_id(deed.spell) if type(deed) is Cast else deed.action]


@lru_cache(1024)
def repertoire(sheet: Sheet) -> tuple[Action, ...]:
    return tuple(action for action in ACTIONS.values() if action.known_to(sheet))
