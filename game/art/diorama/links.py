"""Which way roads, walls and bridges run."""

from game.art.diorama.layout import WATER
from game.art.diorama.plan import Directions, opposite
from game.hexes.board import Board
from game.hexes.grid import Hex

OFF_BOARD = "off the board"
#: How gladly a bridge ends on each terrain. Other dry land counts 3.
LANDINGS = {"road": 5, "shallows": 1, OFF_BOARD: 1, "wall": 0, "deep_water": 0}
#: A road that stops at one of these runs right up to it.
ROAD_ENDS = {OFF_BOARD, "barricade", "fire", "rubble", *WATER}


def surroundings(board: Board, spot: Hex) -> list[str]:
    """The terrain in each direction. Nothing joins across a cliff, so that counts as deep water."""
    return [
        OFF_BOARD if near is None else "deep_water" if board.cliff(spot, near) else board.tiles[near].terrain
        for near in (board.neighbour(spot, direction) for direction in range(6))
    ]


def facing(board: Board, spot: Hex, *terrains: str) -> Directions:
    return tuple(way for way, terrain in enumerate(surroundings(board, spot)) if terrain in terrains)


def road_links(board: Board, spot: Hex) -> Directions:
    links = facing(board, spot, "road", "bridge")
    if len(links) == 1:
        around = surroundings(board, spot)
        onward = [way for way in _onward(links[0]) if around[way] == OFF_BOARD]
        if around[opposite(links[0])] in ROAD_ENDS:
            onward = [opposite(links[0])]
        links += tuple(onward[:1])
    return tuple(sorted(links))


def bridge_links(board: Board, spot: Hex) -> Directions:
    """At least two: to every road and bridge beside it, and on to the best bank."""
    appeal = [LANDINGS.get(terrain, 3) for terrain in surroundings(board, spot)]
    links = set(facing(board, spot, "road", "bridge"))
    if not links:
        links.add(max(range(6), key=lambda way: (min(appeal[way], appeal[opposite(way)]), appeal[way])))
    if not any(way in links for link in links for way in _onward(link)):
        links.add(max((way for link in sorted(links) for way in _onward(link)), key=appeal.__getitem__))
    return tuple(sorted(links))


def _onward(link: int) -> Directions:
    """The ways out for what comes in by `link`, straight on first."""
    return opposite(link), (link + 2) % 6, (link + 4) % 6
