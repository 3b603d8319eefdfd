"""Chooses what stands on each hex."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.art import svg
from game.art.diorama import bridges, plants, rocks, timber, walls
from game.art.diorama.likeness import stands
from game.art.diorama.links import bridge_links, facing
from game.art.diorama.plan import SOUTH_EAST, SOUTH_WEST
from game.art.diorama.stamps import Stamps, chance_at, render
from game.art.own_pictures import own_picture
from game.art.palette import INK
from game.art.sprite import Sprite, stacked
from game.caches import holds_pictures
from game.hexes.board import Board
from game.hexes.grid import Hex


class Prop(NamedTuple):
    """Anchored at the centre of its hex, and drawn before or after the figures of its row."""

    hex: Hex
    sprite: Sprite
    in_front: bool
    is_ground: bool = False  # a copy of the ground, to hide what lies behind high ground


def props_on(board: Board, spot: Hex, stamp: Stamps) -> list[Prop]:
    pick = chance_at(board, spot, "scenery").randrange
    behind: list[Sprite] = []
    before: list[Sprite] = []
    match board.tiles[spot].terrain:
        case _ if stands(board.tiles[spot]):
            behind = [_standing(board.tiles[spot].picture, stamp.stretch[0])]
        case "woods":
            behind, before = [stamp(plants.grove, pick(6))], [stamp(plants.undergrowth, pick(4))]
        case "rubble":
            behind, before = [stamp(rocks.rubble, pick(4), False)], [stamp(rocks.rubble, pick(4), True)]
        case "barricade":
            behind, before = [stamp(timber.stores, pick(2))], [stamp(timber.stockade, pick(2))]
        case "bridge":
            links = bridge_links(board, spot)
            behind, before = [stamp(bridges.railings, links, False)], [stamp(bridges.railings, links, True)]
        case "shallows" if pick(4) == 0:
            behind = [stamp(plants.reeds, pick(4))]
        case "wall":
            behind = list(_wall(board, spot, stamp))
    props = [Prop(spot, sprite, False) for sprite in behind] + [Prop(spot, sprite, True) for sprite in before]
    return [prop for prop in props if prop.sprite.image.get_width()]  # mid-way across a wide deck, no railing


@holds_pictures
@lru_cache(16)
def _standing(name: str, scale: float) -> Sprite:
    """A picture of the user's, on its shadow, with its foot a little in front of the centre."""
    picture = own_picture(name)
    assert picture
    thing = picture.within(88 * scale, 104 * scale)
    shadow = render(svg.ellipse((5, 12), (thing.width / scale / 2, 13), INK, opacity=0.28), scale, scale)
    return stacked(shadow, Sprite(thing, (thing.width // 2, thing.height - round(16 * scale))))


def _wall(board: Board, spot: Hex, stamp: Stamps) -> Iterator[Sprite]:
    """From back to front. A wall ends in a tower."""
    variant = chance_at(board, spot, "wall").randrange(walls.VARIANTS)
    links = facing(board, spot, "wall")
    hub, start = (
        (walls.pier, walls.PIER_RADIUS - 7) if len(links) > 1 else (walls.tower, walls.TOWER_RADIUS - 4)
    )
    nearer = [way for way in links if way in (SOUTH_EAST, SOUTH_WEST)]
    yield from (stamp(walls.curtain, way, start) for way in reversed(links) if way not in nearer)
    yield stamp(hub, variant)
    yield from (stamp(walls.curtain, way, start) for way in nearer)
