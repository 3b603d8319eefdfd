"""What a scenario's events make of a hex: what is announced to land there, and what standing there sets off."""

from functools import lru_cache, reduce
from math import fsum
from operator import or_

from game.ai import conditions
from game.ai.aims import Pull
from game.ai.appraisal import appraise
from game.ai.ground import land_of
from game.ai.view import Layer, View
from game.battle.ground import Ground, Overlay
from game.battle.script import Cue
from game.battle.systems.scenario_events import awaited, befalling, concerns
from game.content.model import OTHER, Side
from game.hexes.board import Board
from game.hexes.grid import hexes_in

#: The most Moves that opening a way is reckoned to save a warrior, even one who had no way at all.
MOST_SAVED = 4
#: The share of its value that a warrior gives up by waiting where it will be washed off, or set upon by newcomers.
UPSET = 0.08


def allowing_for(view: View, pulls: list[Pull]) -> tuple[list[Layer], list[Pull]]:
    """The one who is nearest to setting off something good goes there, in place of its other `pulls`."""
    me, world, layers = view.me, view.world, []
    for cue in awaited(world):
        if cue.is_imminent(world.round):
            layers += _looming(view, cue)
        elif cue.on and world.round >= cue.event.round - 1:
            worth, way = _worth(view, cue), view.land.walk_to(cue.on)
            if not concerns(cue, me):
                layers.append((cue.on, max(0.0, -worth) / 2))  # a foe cannot stand where it does
                continue
            layers.append((cue.on, worth))
            able = (each for each in world.present[me.side] if each.status.able and concerns(cue, each))
            moves = way[me.position.hex] / view.pace(me)
            nearest = min(able, key=lambda each: way[each.position.hex] / view.pace(each), default=None)
            if nearest is me and worth > view.weights.approach * max(0.5, moves - 1):
                pulls = [(way, 3 * view.weights.approach / view.pace(me))]
    return layers, pulls


def _looming(view: View, cue: Cue) -> list[Layer]:
    me, roster, upset = view.me, view.world.setup.roster(), -UPSET * view.value(view.me)
    found = [
        (view.board.within(spot, 2), upset) for who, spot in cue.arrivals.items() if roster[who][0] != me.side
    ]
    if cue.hexes:
        ground = fsum(
            [conditions.of_ground(view, me, tile) if tile.cost else upset for tile, _ in cue.layers]
        )
        found.append((cue.hexes, ground + appraise(view, befalling(view.world, cue, me))))
    return found


def _worth(view: View, cue: Cue) -> float:
    """Of its being set off now, to this warrior's side."""
    me, world = view.me, view.world
    caught = [each for each in world.fighters if each is not me and cue.hexes >> each.position.hex & 1]
    if concerns(cue, me) and (not cue.hexes or cue.hexes & cue.on):
        caught.append(me)
    worth = fsum([appraise(view, befalling(world, cue, each)) for each in caught])
    for fighter in (world.fighters[who] for who in cue.arrivals):
        worth += view.worth(fighter) * (1 if fighter.side == me.side else -1)
    if cue.layers:
        after = _board_after(view.board, cue)
        worth += view.weights.approach * (_saved(view, me.side, after) - _saved(view, OTHER[me.side], after))
    return worth


@lru_cache(32)
def _board_after(board: Board, cue: Cue) -> Board:
    hexes = tuple(hexes_in(cue.hexes))
    return Ground(overlays=tuple(Overlay(hexes, tile, None) for tile, _ in cue.layers)).board(board)


def _saved(view: View, side: Side, after: Board) -> float:
    """The Moves that the side would be spared on the way to its goal."""
    world = view.world
    grounds = reduce(or_, [ground for ground, _ in world.goals.grounds], 0)
    if not (
        goal := world.goals.exits[side]
        or grounds
        or (world.goals.survivor != side and world.standing[OTHER[side]])
    ):
        return 0.0
    now, then = view.land.walk_to(goal), land_of(after).walk_to(goal)
    return fsum(
        [
            max(
                -MOST_SAVED,
                min(MOST_SAVED, (now[each.position.hex] - then[each.position.hex]) / view.pace(each)),
            )
            for each in world.present[side]
            if each.status.able
        ]
    )
