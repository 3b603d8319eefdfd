"""The Move."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import structs

from game.battle import effects, modifiers, triggers
from game.battle.ability_index import abilities_of
from game.battle.actions.base import Action
from game.battle.commands import Act, Move
from game.battle.consequences import Consequence, Consequences, Depart, Displace, Lose, lose
from game.battle.decisions import Barred, Refusal
from game.battle.fighter import Fighter
from game.battle.moment import Moment
from game.battle.world import World
from game.content.model import OTHER
from game.hexes.board import Board, Routes
from game.hexes.grid import Hex, Mask, hexes_in


def gait(world: World, mover: Fighter) -> tuple[int, Mask, Mask]:
    """Its Pace, the hexes that end a Move of its, and those that it cannot enter. Allies can be passed through."""
    foes, pace = OTHER[mover.side], modifiers.pace(world, mover)
    return (
        (pace, 0, world.standing[foes])
        if "engagement" in mover.loadout.ignores
        else (pace, world.engaging[foes], 0)
    )


def routes(world: World, mover: Fighter) -> Routes:
    """Some of these end where nobody may stop."""
    pace, stops, barred = gait(world, mover)
    return _routes(world.board, mover.position.hex, pace, stops, barred)


_routes = lru_cache(1)(Board.routes)  # a Move is offered, checked and made with the same


class MoveAction(Action):
    id = Move.action
    aims_at = "hex"

    def command(self, target: int = -1, spend: int = 0, level: int = 0, direction: int = 0) -> Act:
        return Move(target)

    def refusal(self, world: World, actor: Fighter) -> Refusal | None:
        hindered = self.hindrance(actor) if actor.fatigue.level or actor.loadout.bars else None
        return hindered or (None if actor.actions.left else "no_actions")

    def hindrance(self, actor: Fighter) -> Refusal | None:
        """Why it could not Move even with actions to spare."""
        if actor.fatigue.level and modifiers.weariness(actor) >= modifiers.TOO_WEARY_TO_MOVE:
            return "too_weary"
        return Barred(actor.loadout.bars[self.id]) if self.id in actor.loadout.bars else None

    def targets(self, world: World, actor: Fighter) -> Sequence[int]:
        ends = [*(found := routes(world, actor))]
        for taken in hexes_in(found.ends & world.occupied):
            ends.remove(taken)
        return ends

    def objection(self, world: World, actor: Fighter, act: Move) -> Refusal | None:
        if act.target not in world.board.hexes:
            return "wrong_target"
        if world.occupied >> act.target & 1 or not world.board.tiles[act.target].cost:
            return "no_room"
        if act.target in routes(world, actor):
            return None
        return "engaged" if world.engaged(actor) and "engagement" not in actor.loadout.ignores else "too_far"

    def certain(self, world: World, actor: Fighter, act: Move) -> Consequences:
        route = routes(world, actor)[act.target]
        now, path, arrives = Moment(world, actor, actor, act.target, act.target, []), route.path, True
        if route.burn or world.book.has_entering:
            path, arrives = _walked(now, path)
        now.found.insert(0, Displace(actor.number, path, "walk"))
        if arrives and world.goals.exits[actor.side] >> act.target & 1 and actor.identity.form == "warrior":
            return (*now.found, Depart(actor.number, "escaped"))
        if actor.actions.done.count(self.id) >= world.rules.free_moves:
            now.found += lose(actor, "stamina", world.rules.sprint_cost, "sprint")
        if arrives and world.book.has_watchers:
            triggers.on_arrival(now)
        return tuple(now.found)


def _walked(now: Moment, path: tuple[Hex, ...]) -> tuple[tuple[Hex, ...], bool]:
    """As far as the warrior gets before what it walks into fells it, and whether it stays on its feet."""
    world, me = now.world, now.me
    arrives, own = True, abilities_of(me.loadout).enters
    for entered, spot in enumerate(path, 1):
        if own or world.book.ground(world.board.tiles[spot]):
            effects.enter(now, me, spot)
            if not now.is_able(me):
                path, arrives = path[:entered], False
                break
    if len(now.found) > 1:
        now.found[:] = _summed(now.found)
    return path, arrives


def _summed(found: list[Consequence]) -> list[Consequence]:
    """The like losses of one Move are one loss. If two kinds of ground have dealt it, it is neither's."""
    summed: list[Consequence] = []
    for each in found:
        last = summed[-1] if summed else None
        if type(each) is Lose and type(last) is Lose and _are_alike(last, each):
            source = last.source if last.source == each.source else ""
            summed[-1] = structs.replace(last, amount=last.amount + each.amount, source=source)
        else:
            summed.append(each)
    return summed


def _are_alike(one: Lose, other: Lose) -> bool:
    is_of_a_kind = (one.pool, one.cause) == (other.pool, other.cause)
    return is_of_a_kind and (one.source == other.source or one.cause == "ground")
