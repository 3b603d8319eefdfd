"""A scenario as it is set up, and the marking of its objectives."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from pygame import Rect

from game.art import markings
from game.art.diorama.likeness import PAINTED
from game.art.diorama.plan import SOUTH_EAST, SOUTH_WEST
from game.art.emblems import ability_icon
from game.art.palette import GOLD, LIVERY
from game.battle.goals import goals_of
from game.battle.script import script_of
from game.caches import holds_pictures
from game.content.abilities import Ability
from game.content.model import SIDES, PoolId, Side
from game.content.scenarios import Leader, Scenario
from game.hexes.board import Board, Tile
from game.hexes.grid import Grid, Hex, Mask, hexes_in
from game.narration.goals import quarry
from game.ui.board.pieces import Piece
from game.ui.board.portents import mark_events
from game.ui.board.view import BoardView, Marks
from game.ui.kit.page import Page

Pools = dict[PoolId, tuple[int, int]]


def starting_pieces(scenario: Scenario) -> dict[int, Piece]:
    board = scenario.board()
    pieces = [
        Piece(placement.warrior.look, side, board.named(placement.at))
        for side in SIDES
        for placement in scenario.band(side)
    ]
    for piece in pieces:
        piece.facing = 1 if board.place(piece.hex)[0] < board.columns / 2 else -1
    return dict(enumerate(pieces))


@lru_cache(16)
def outline(grid: Grid, area: Mask) -> list[tuple[Hex, int]]:
    """The edges round an area: each a hex inside it, and the direction that leads out."""
    inside = set(hexes_in(area))
    return [(spot, way) for spot in inside for way in range(6) if grid.neighbour(spot, way) not in inside]


def border(view: BoardView, marks: Marks, ground: Mask, colour: str, opacity: float = 0.16) -> None:
    marks.lay(hexes_in(ground), markings.wash(view.shape, colour, opacity))
    cords = [markings.ground_edge(view.shape, colour, way) for way in range(6)]
    for spot, way in outline(view.board, ground):
        (marks.raised if way in (SOUTH_EAST, SOUTH_WEST) else marks.standing).append((spot, cords[way]))


def mark_objectives(
    view: BoardView, marks: Marks, scenario: Scenario, holders: list[Side | None] | None = None
) -> None:
    """`holders` is who has the upper hand on each piece of ground."""
    goals = goals_of(scenario)
    grounds = [
        (ground, holders[index] if holders else None) for index, (ground, _) in enumerate(goals.grounds)
    ]
    for ground, side in [*grounds, *((ground, side) for side, ground in goals.exits.items() if ground)]:
        border(view, marks, ground, LIVERY[side].main if side else GOLD, 0.24)
        marks.banners.append((hexes_in(ground)[0], side))


def mark_odd_ground(view: BoardView, marks: Marks, abilities_of: Callable[[Tile], Sequence[Ability]]) -> None:
    """The look of home-made terrain does not show what abilities it has."""
    for tile, spots in _home_made(view.board).items():
        if abilities := [] if tile.burn else abilities_of(tile):
            marks.lay(spots, markings.token(view.shape, ability_icon(abilities[0]), 24, (-28, 12)))


@holds_pictures
@lru_cache(4)
def _home_made(board: Board) -> dict[Tile, list[Hex]]:
    found: dict[Tile, list[Hex]] = {}
    for spot, tile in enumerate(board.tiles):
        if tile.terrain not in PAINTED:
            found.setdefault(tile, []).append(spot)
    return found


class Tableau:
    """A still picture of the whole board, with both sides drawn up."""

    def __init__(self, scenario: Scenario, pools: Sequence[Pools] = ()) -> None:
        """`pools` are those of the first warriors, if they come to it worn."""
        self.scenario, self.pools = scenario, pools
        self.view = BoardView(scenario.board())

    def draw(self, page: Page, room: Rect, mark: Callable[[Marks], object] | None = None) -> None:
        """`mark` can add to what is shown on the board."""
        self.view.stand_on(page, page.rect(room))
        marks = Marks()
        mark_objectives(self.view, marks, self.scenario)
        kinds = {kind.id: kind.abilities for kind in self.scenario.terrain}
        mark_odd_ground(self.view, marks, lambda tile: kinds[tile.terrain])
        mark_events(self.view, marks, self.scenario, script_of(self.scenario), None)
        if mark:
            mark(marks)
        pieces = starting_pieces(self.scenario)
        for piece, pools in zip(pieces.values(), self.pools, strict=False):
            piece.pools = pools
        for aim in self.scenario.objectives:
            if isinstance(aim, Leader) and (leader := pieces.get(quarry(self.scenario, aim.side))):
                leader.badges = ("leader",)
        page.pictures += self.view.pictures(pieces, marks, 0)
