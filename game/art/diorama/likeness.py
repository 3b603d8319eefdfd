"""Home-made terrain has no art, so it is painted as the shipped terrain that plays most like it."""

from functools import lru_cache

from msgspec import structs

from game.hexes.board import Board, Tile

PAINTED = frozenset(
    {"grass", "road", "bridge", "rubble", "shallows", "woods", "barricade", "fire", "wall", "deep_water"}
)
STOUT = 4  # cover, as a barricade gives


@lru_cache(4)
def as_painted(board: Board) -> Board:
    borrowed = {
        spot: structs.replace(tile, terrain=_likeness(tile))
        for spot, tile in enumerate(board.tiles)
        if tile.terrain not in PAINTED
    }
    return board.with_tiles(borrowed) if borrowed else board


def _likeness(tile: Tile) -> str:
    """By what a player most needs to know of it."""
    traits = (
        (tile.deep, "deep_water"),
        (not tile.cost, "wall"),
        (tile.burn, "fire"),
        (tile.cover >= STOUT, "barricade"),
        (tile.cover or tile.blocks_sight, "woods"),
        (tile.cost > 1, "rubble"),
    )
    return next((terrain for has, terrain in traits if has), "grass")
