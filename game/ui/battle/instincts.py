"""What pointing at a warrior most likely means, when no action has been chosen."""

from game.battle.actions import abilities
from game.battle.actions.ability import AbilityAction
from game.battle.battle import Battle
from game.battle.fighter import Fighter
from game.battle.threat import wounds
from game.content.model import PoolId


def natural(actor: Fighter, target: Fighter) -> list[AbilityAction]:
    """The likeliest first. What runs out is never suggested ahead of what does not."""
    actions = [each for each in abilities(actor.loadout) if each.aims_at == "warrior"]
    if target.side != actor.side:
        attacks = [each for each in actions if each.ability.target == "foe" and target.status.able]
        return sorted((each for each in attacks if not _is_had(each, target)), key=_reluctance)
    emptied: PoolId | None = (
        "health" if target.health.points <= 0 else "resolve" if "broken" in target.status.states else None
    )
    helps = [each for each in actions if emptied and not each.ability.mode and _mends(each, emptied)]
    return sorted(helps, key=lambda each: bool(each.ability.uses))


def can_help(actor: Fighter | None, other: Fighter) -> bool:
    """Whether that is a fallen ally whom it has the means to help, however far away."""
    return bool(actor and other.side == actor.side and not other.status.able and natural(actor, other))


def first_aid(actor: Fighter) -> list[AbilityAction]:
    """What a player expects to help any fallen ally with, though it is only for lost Health."""
    actions = (each for each in abilities(actor.loadout) if each.aims_at == "warrior")
    return [each for each in actions if "stabilise" in each.verbs and not each.ability.mode]


def level_for(battle: Battle, actor: Fighter, action: AbilityAction, wanted: int | None = None) -> int:
    """The nearest that can be paid for. With none wanted, a ready spell's is its own, and any other's halfway up."""
    levels = action.offer(battle.world, actor, ()).levels
    wanted = wanted or action.ability.ready or (action.levels[-1] + 1) // 2
    return max(levels[0], min(levels[-1], wanted))


def is_rival(action: AbilityAction) -> bool:
    """Whether it can be weighed against the likeliest by its hit alone: it is one blow, and nothing runs out."""
    ability = action.ability
    return bool(action.hit) and not (ability.uses or ability.area or ability.announced or action.costs)


def _reluctance(action: AbilityAction) -> tuple[bool | int, ...]:
    """To wound before anything else, and from afar before hand to hand."""
    ability = action.ability
    dear = bool(action.costs and not ability.mode)
    # A quick spell is a small one, and so is for an action that is left over.
    price = -action.price if ability.mode else action.price
    return (
        bool(ability.uses),
        not wounds(action),
        dear,
        bool(ability.area),
        action.close,
        bool(ability.mode),
        price,
    )


def _is_had(action: AbilityAction, target: Fighter) -> bool:
    """Whether it only gives conditions, and the target has one of them already."""
    had = {condition.id for condition, _amount in target.loadout.conditions}
    gives = not action.hit and action.verbs == {"give"}
    return gives and any(each.word in had for each in action.all_effects)


def _mends(action: AbilityAction, pool: PoolId) -> bool:
    return action.ability.target != "foe" and any(
        each.verb in ("gain", "stabilise") and each.word == pool and not each.once
        for each in action.all_effects
    )
