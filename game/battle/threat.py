"""Where a warrior could attack on its next turn."""

from game.battle.actions import repertoire
from game.battle.actions.base import CheckedAction
from game.battle.fighter import Fighter
from game.battle.reach import reach_of
from game.battle.world import World
from game.content.model import OTHER
from game.hexes.grid import Mask


def threat_of(world: World, fighter: Fighter) -> tuple[Mask, Mask]:
    """The hexes that it could Strike, and those that it could shoot or blast, after moving as far as it can."""
    close = far = 0
    for action in repertoire(fighter.sheet):
        if not isinstance(action, CheckedAction) or action.id not in ("strike", "shoot", "cast_attack"):
            continue
        spare, radius = (
            fighter.actions.left + bool(fighter.actions.hero_points) - action.price(world),
            action.radius(world, fighter),
        )
        for spot in reach_of(world, fighter, spare) if spare >= 0 else ():
            if action.id == "strike":
                close |= world.board.in_reach(spot, radius)
            elif action.id != "shoot" or not world.engaging[OTHER[fighter.side]] >> spot & 1:
                far |= world.board.in_sight(spot, radius)
    return close, far
