"""Home-made terrain has a colour, and either a picture or the scenery of the shipped terrain that plays most like it."""

import colorsys
import zlib
from functools import lru_cache

from msgspec import structs

from game.art.own_pictures import own_picture
from game.caches import holds_pictures
from game.hexes.board import Board, Tile

PAINTED = frozenset(
    {"grass", "road", "bridge", "rubble", "shallows", "woods", "barricade", "fire", "wall", "deep_water"}
)
STOUT = 4  # cover, as a barricade gives
#: In degrees, from blue round to ochre: no green, so that nothing is taken for grass.
_HUES = range(185, 405)


@holds_pictures
@lru_cache(4)
def as_painted(board: Board) -> Board:
    painted = {tile: painted_as(tile) for tile in set(board.tiles)}
    borrowed = {spot: painted[tile] for spot, tile in enumerate(board.tiles) if painted[tile] != tile}
    return board.with_tiles(borrowed) if borrowed else board


def painted_as(tile: Tile) -> Tile:
    """With a terrain that the game has art for, and a picture only if that can be had."""
    if own_picture(tile.picture):
        return structs.replace(tile, terrain="deep_water" if tile.deep else "grass")
    if tile.terrain in PAINTED:
        return structs.replace(tile, picture="")
    like = _likeness(tile)
    colour = tile.colour or ("" if like in ("deep_water", "fire") else _usual_colour(tile.terrain))
    return structs.replace(tile, terrain=like, colour=colour, picture="")


def stands(tile: Tile) -> bool:
    """Whether its picture is of a thing on the ground, and not of the ground itself."""
    picture = own_picture(tile.picture)
    is_obstacle = tile.cover or tile.blocks_sight or not (tile.cost or tile.deep)
    return bool(picture and picture.is_cut_out and is_obstacle)


def _likeness(tile: Tile) -> str:
    """By what a player most needs to know of it. A colour of its own says more than stones would."""
    traits = (
        (tile.deep, "deep_water"),
        (not tile.cost, "wall"),
        (tile.burn, "fire"),
        (tile.cover >= STOUT, "barricade"),
        (tile.cover or tile.blocks_sight, "woods"),
        (tile.cost > 1 and not tile.colour, "rubble"),
    )
    return next((terrain for has, terrain in traits if has), "grass")


def _usual_colour(key: str) -> str:
    """The same for that id on every board."""
    shade, hue = divmod(zlib.crc32(key.encode()), len(_HUES))
    channels = colorsys.hls_to_rgb(_HUES[hue] % 360 / 360, (0.45, 0.57, 0.69)[shade % 3], 0.3)
    return "#" + "".join(f"{round(255 * each):02x}" for each in channels)
