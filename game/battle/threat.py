"""Where a warrior could attack on its next turn."""

from game.battle import areas
from game.battle.actions import MOVE, abilities
from game.battle.actions.ability import AbilityAction
from game.battle.extras import Announcements
from game.battle.fighter import Fighter
from game.battle.moment import Moment
from game.battle.reach import reach_of
from game.battle.world import World
from game.hexes.grid import Hex, Mask, hexes_in, mask_of


def wounds(action: AbilityAction) -> bool:
    """Whether it is a threat worth drawing: a Taunt or a Shove is too common and too slight for that."""
    if action.ability.target in ("ally", "friend") or (
        action.ability.target == "self" and not action.ability.area
    ):
        return False
    takes_health = any(
        each.verb == "lose" and each.word == "health" and not each.once for each in action.all_effects
    )
    return takes_health or bool(action.hit and (action.pool == "health" or not action.ability.exchange))


def threat_of(world: World, fighter: Fighter) -> tuple[Mask, Mask]:
    """The hexes that it could hit hand to hand, and those that it could from afar, after moving as far as it can."""
    close, far = 0, announced_by(world, fighter)
    actions = fighter.actions.left + bool(fighter.actions.hero_points)
    for action in filter(wounds, abilities(fighter.loadout)):
        spare = 0 if MOVE.hindrance(fighter) else actions - action.price
        for spot in reach_of(world, fighter, spare) if actions >= action.price else ():
            if not action.hindrance(world, fighter, spot):
                hexes = _covered(world, fighter, action, spot)
                close, far = (close | hexes, far) if action.close else (close, far | hexes)
    return close, far


def announced_by(world: World, fighter: Fighter) -> Mask:
    announced = world.extra(fighter, Announcements)
    return mask_of(spot for each in announced.waiting for spot in each.hexes) if announced else 0


def _covered(world: World, fighter: Fighter, action: AbilityAction, spot: Hex) -> Mask:
    """The fringe of a spell's area is left out, as it would double the cost of drawing a caster's threat."""
    aims = 1 << spot if action.aims_at == "nothing" else action.reach(world, spot)
    if not action.ability.area or action.ability.levels:
        return aims
    moments = (Moment(world, fighter, fighter, spot, aim, []) for aim in hexes_in(aims))
    return mask_of(each for now in moments for each in areas.hexes(action, now))
