"""Moving, and being moved."""

from collections.abc import Sequence

from game.battle import modifiers
from game.battle.actions.base import Action
from game.battle.commands import AnyDeed, Move
from game.battle.consequences import Depart, Displace, lose
from game.battle.decisions import Refusal
from game.battle.fighter import Fighter
from game.battle.steps import Consequences
from game.battle.world import World
from game.content.model import OTHER
from game.hexes.board import CLIFF, Route
from game.hexes.grid import Hex


def routes(world: World, mover: Fighter, start: Hex) -> dict[Hex, Route]:
    """Allies can be passed through, so some of these end where nobody may stop."""
    return world.board.routes(start, mover.sheet.pace, world.engaging[OTHER[mover.side]])


class Moving(Action):
    deed = Move
    aims_at = "hex"

    def refusal(self, world: World, actor: Fighter) -> Refusal | None:
        if actor.fatigue.level and modifiers.weariness(actor) >= modifiers.TOO_WEARY_TO_MOVE:
            return "too_weary"
        return super().refusal(world, actor)

    def targets(self, world: World, actor: Fighter) -> Sequence[int]:
        occupied = world.occupied
        return [spot for spot in routes(world, actor, actor.position.hex) if not occupied >> spot & 1]

    def objection(self, world: World, actor: Fighter, target: int) -> Refusal | None:
        if target not in world.board.hexes:
            return "wrong_target"
        if world.occupied >> target & 1 or not world.board.tiles[target].cost:
            return "no_room"
        if target in routes(world, actor, actor.position.hex):
            return None
        return "engaged" if world.engaged(actor) else "too_far"

    def certain(self, world: World, actor: Fighter, deed: AnyDeed) -> Consequences:
        route = routes(world, actor, actor.position.hex)[deed.target]
        path, burn, arrives = route.path, 0, True
        if route.burn:
            for entered, spot in enumerate(route.path, 1):
                burn += world.board.tiles[spot].burn
                if burn >= actor.health.points + actor.effects.amount("ward"):  # it falls in the flames
                    path, arrives = route.path[:entered], False
                    break
        found: Consequences = (Displace(actor.number, path, "walk"),)
        if burn:
            found += lose(actor, "health", burn, "fire")
        if arrives and world.goals.exits[actor.side] >> deed.target & 1 and actor.identity.form == "warrior":
            return (*found, Depart(actor.number, "escaped"))
        if actor.actions.done.count(self.id) >= world.rules.free_moves:
            found += lose(actor, "stamina", world.rules.sprint_cost, "sprint")
        return found


def push(world: World, pushed: Fighter, direction: int, distance: int) -> Consequences:
    """In a straight line, as far as nothing stops it."""
    if pushed.sheet.immovable:
        return ()
    board, rules, spot = world.board, world.rules, pushed.position.hex
    path: list[Hex] = []
    harm: Consequences = ()
    for _ in range(distance):
        ahead = board.neighbour(spot, direction)
        drop = -1 if ahead is None else board.tiles[spot].level - board.tiles[ahead].level
        if ahead is not None and board.tiles[ahead].deep and drop >= 0:
            harm += lose(pushed, "stamina", rules.flounder, "water")
            break
        if ahead is None or drop < 0 or not board.tiles[ahead].cost or world.occupied >> ahead & 1:
            harm += lose(pushed, "health", rules.slam, "slam")
            break
        if drop >= CLIFF:
            harm += lose(pushed, "health", rules.slam, "fall")
        harm += lose(pushed, "health", board.tiles[ahead].burn, "fire")
        path.append(spot := ahead)
    return (Displace(pushed.number, tuple(path), "push"), *harm) if path else harm
