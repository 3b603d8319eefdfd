"""What a warrior can do in its turn: Move, use its abilities, spend a Hero Point, and delay or end the turn."""

from collections.abc import Mapping
from functools import lru_cache

from game.battle.actions.ability import AbilityAction, action_for
from game.battle.actions.base import Action
from game.battle.actions.movement import MoveAction
from game.battle.actions.turn import DelayAction, EndTurnAction, HeroPointAction
from game.battle.fighter import Fighter
from game.battle.loadout import Held, Loadout
from game.battle.world import World
from game.caches import holds_rules

MOVE, HERO_POINT, DELAY, END_TURN = MoveAction(), HeroPointAction(), DelayAction(), EndTurnAction()


@holds_rules
@lru_cache(2048)
def repertoire(loadout: Loadout) -> Mapping[str, Action]:
    """By id, in the order of the ruleset's list and then the warrior's."""
    heroic = [HERO_POINT] if loadout.sheet.warrior.hero_points else []
    patient = [DELAY] if loadout.sheet.rules.signatures else []
    return {action.id: action for action in (MOVE, *abilities(loadout), *heroic, *patient, END_TURN)}


@holds_rules
@lru_cache(2048)
def abilities(loadout: Loadout) -> tuple[AbilityAction, ...]:
    """The actions among them."""
    found = {each.ability.id: action_for(each) for each in loadout.held if each.ability.when == "turn"}
    return tuple(action for action in found.values() if action.possible)


def form_of(loadout: Loadout, name: str, level: int | None = None) -> str:
    """The id of the Tradition's spell that takes that action's place, if any does, and otherwise its own.

    Of several, one that can be cast at that level; and of those, the one that goes highest.
    """
    plain = {spell.id: its.id for spell, its in loadout.sheet.plain_forms.items()}
    forms = [each for each in abilities(loadout) if plain.get(each.id) == name]
    return max(forms, key=lambda each: (level in each.levels, each.levels[-1])).id if forms else name


@holds_rules
@lru_cache(2048)
def surges(loadout: Loadout) -> tuple[AbilityAction, ...]:
    """Those that take no action, and can give their owner one."""
    free = (action for action in abilities(loadout) if not action.price)
    return tuple(
        action
        for action in free
        if any(
            each.verb == "actions" and (each.once or action.aims_at == "nothing")
            for each in action.all_effects
        )
    )


def action_of(world: World, fighter: Fighter, name: str) -> Action:
    """It may be one that the warrior has lost since it declared it, or that it takes only free."""
    if action := repertoire(fighter.loadout).get(name):
        return action
    return HERO_POINT if name == HERO_POINT.id else action_for(Held(world.book.actions[name], fighter.sheet))


def ability_of(world: World, fighter: Fighter, name: str) -> AbilityAction:
    action = action_of(world, fighter, name)
    assert isinstance(action, AbilityAction)
    return action
