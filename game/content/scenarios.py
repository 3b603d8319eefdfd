"""A battle as it is set up: the board drawn as text, who stands where, and what wins."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from game.content.abilities import Bundle, Terrain
from game.content.model import SIDES, Id, Model, Name, Side
from game.content.rules import Rules
from game.content.warriors import Warrior
from game.hexes.board import Board
from game.hexes.grid import Grid, Hex

MOST_COLUMNS, MOST_ROWS, MOST_WARRIORS = 80, 60, 50

Count = Annotated[int, Meta(ge=1, le=99)]
Hexes = Annotated[tuple[Id, ...], Meta(min_length=1, max_length=200)]
Drawing = Annotated[str, Meta(max_length=50_000, extra={"fold": True})]


class UnknownSymbolError(ValueError):
    """A map has a symbol that none of its terrain is drawn as."""


class Placement(Model):
    warrior: Warrior
    at: Id
    name: Name = ""


class Hold(Model, tag="hold", tag_field="kind"):
    """The side with more able warriors on these hexes scores at the end of a round."""

    hexes: Hexes
    points: Count
    from_round: Count = 2


class Leader(Model, tag="leader", tag_field="kind"):
    """`side` wins by downing the first warrior listed for the other side."""

    side: Side


class Exit(Model, tag="exit", tag_field="kind"):
    """`side` wins by taking `count` warriors off the board at these hexes."""

    side: Side
    hexes: Hexes
    count: Count = 1


class Survive(Model, tag="survive", tag_field="kind"):
    """`side` wins if the battle reaches its round limit."""

    side: Side


Objective = Hold | Leader | Exit | Survive
Band = Annotated[tuple[Placement, ...], Meta(min_length=1, max_length=MOST_WARRIORS)]


class Scenario(Bundle, kw_only=True):
    """Everyone in it has its abilities."""

    #: What it is played under, unless others are asked for.
    rules: Rules | None = None
    rounds: Count
    #: Who is meant to have the easier task. None is an even fight.
    favours: Side | None = None
    map: Drawing
    heights: Drawing = ""
    terrain: tuple[Terrain, ...]
    blue: Band
    amber: Band
    objectives: Annotated[tuple[Objective, ...], Meta(max_length=12)] = ()

    def __post_init__(self) -> None:
        board = self.board()
        taken: set[Hex] = set()
        for side in SIDES:
            for number, placement in enumerate(self.band(side), 1):
                spot = _standing_room(board, placement.at, f"{side}, warrior {number}")
                if spot in taken:
                    raise ValueError(
                        f"{side}, warrior {number}: someone already stands on {board.name(spot)}"
                    )
                taken.add(spot)
        for number, objective in enumerate(self.objectives, 1):
            for name in objective.hexes if isinstance(objective, Hold | Exit) else ():
                _standing_room(board, name, f"objective {number}")
            if isinstance(objective, Exit) and objective.count > len(self.band(objective.side)):
                raise ValueError(
                    f"objective {number}: {objective.side} has fewer than {objective.count} warriors"
                )
        if len({objective.side for objective in self.objectives if isinstance(objective, Survive)}) > 1:
            raise ValueError("objectives: only one side can win by surviving")

    def band(self, side: Side) -> tuple[Placement, ...]:
        return self.blue if side == "blue" else self.amber

    def board(self, climb_cost: int = 1) -> Board:
        return board_of(self.map, self.heights, self.terrain, climb_cost)


def _standing_room(board: Board, name: str, where: str) -> Hex:
    try:
        spot = board.named(name)
    except ValueError as mistake:
        raise ValueError(f"{where}: {mistake}") from None
    if not board.tiles[spot].cost:
        raise ValueError(
            f"{where}: {board.name(spot)} is {board.tiles[spot].terrain}, where nobody can stand"
        )
    return spot


def _rows(drawing: str) -> list[str]:
    """Spaces are only for the eye, so that odd rows can be drawn half a hex to the right."""
    return [row for line in drawing.splitlines() if (row := "".join(line.split()))]


@lru_cache(32)
def board_of(drawing: str, heights: str, terrain: tuple[Terrain, ...], climb_cost: int) -> Board:
    rows = _rows(drawing)
    columns = len(rows[0]) if rows else 0
    if not (1 <= len(rows) <= MOST_ROWS and columns <= MOST_COLUMNS):
        raise ValueError(
            f"map: it is {columns} by {len(rows)}, and must be 1 by 1 to {MOST_COLUMNS} by {MOST_ROWS}"
        )
    levels = _rows(heights) or ["0" * columns] * len(rows)
    if len(levels) != len(rows):
        raise ValueError(f"heights: it has {len(levels)} rows, and the map has {len(rows)}")
    for key, drawn in (("map", rows), ("heights", levels)):
        for number, row in enumerate(drawn, 1):
            if len(row) != columns:
                raise ValueError(
                    f"{key}, row {number}: it has {len(row)} hexes, and the map's first has {columns}"
                )
    legend = {kind.symbol: kind for kind in terrain}
    tiles = []
    for spot, (symbol, level) in enumerate(zip("".join(rows), "".join(levels), strict=True)):
        if symbol not in legend or level not in "012":
            where = Grid(columns, len(rows)).name(spot)
            if symbol in legend:
                raise ValueError(f"heights, at {where}: '{level}' is not 0, 1 or 2")
            known = ", ".join(f"{kind.symbol} {kind.id}" for kind in terrain)
            raise UnknownSymbolError(
                f"map, at {where}: no terrain is drawn as '{symbol}'. There are: {known}"
            )
        tiles.append(legend[symbol].tile(int(level)))
    return Board(columns, tiles, climb_cost)
