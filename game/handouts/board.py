"""The board from above at table size, and how it is cut into pages. Lengths are in millimetres."""

from itertools import count, product
from math import ceil, prod, sqrt

from game.art.diorama.likeness import PAINTED, painted_as
from game.content.abilities import Terrain
from game.content.model import Side
from game.content.rules import Rules
from game.content.scenarios import Exit, Hold, Scenario
from game.frozen import Frozen
from game.handouts.paper import FOOT, HEX_WIDTH, MARGIN, Size
from game.handouts.pictures import Album, Picture
from game.hexes.board import Board
from game.hexes.grid import DIRECTIONS, Hex
from game.language import _
from game.narration.reference import terrain_text
from game.narration.words import side_name

RADIUS = HEX_WIDTH / sqrt(3)
#: Room round the board for its outline.
BORDER = 1
#: The strip of each sheet that goes under the next.
FLAP = 6


class Ground(Frozen):
    name: str
    text: str
    #: The shipped terrain that it is painted as.
    like: str
    #: Its own, if it has one.
    colour: str
    #: For home-made terrain with no picture, which hatching it has, so that two differ in black and white too.
    hatching: int | None
    scenery: Picture | None
    floor: Picture | None


class Goal(Frozen):
    label: str
    side: Side | None


class Cell(Frozen):
    name: str
    x: float
    y: float
    terrain: str
    level: int
    #: The levels down to each neighbour, from the east clockwise.
    drops: list[int]
    goal: Goal | None


class Tile(Frozen):
    """One page of the board."""

    column: int
    row: int
    hexes: list[Hex]


class Plan(Frozen):
    width: float
    height: float
    grounds: dict[str, Ground]
    cells: list[Cell]
    landscape: bool
    across: int
    down: int
    flap: float
    tiles: list[Tile]


def plan(scenario: Scenario, rules: Rules, paper: Size, album: Album) -> Plan:
    board, goals = scenario.board(), _goals(scenario)
    cells = [_cell(board, spot, goals.get(spot)) for spot in board.hexes]
    width = max(cell.x for cell in cells) + HEX_WIDTH / 2 + BORDER
    height = cells[-1].y + RADIUS + BORDER

    def sheets(landscape: bool) -> tuple[int, int]:
        wide, high = (paper.height, paper.width) if landscape else (paper.width, paper.height)
        return ceil(width / (wide - 2 * MARGIN - FLAP)), ceil(height / (high - MARGIN - FOOT - FLAP))

    landscape = prod(sheets(True)) < prod(sheets(False))
    across, down = sheets(landscape)
    tiles = [
        Tile(
            column,
            row,
            [
                spot
                for spot, cell in enumerate(cells)
                if _shows(cell.x, column, width / across) and _shows(cell.y, row, height / down)
            ],
        )
        for row, column in product(range(down), range(across))
    ]
    used = {cell.terrain for cell in cells}
    grounds = _grounds([kind for kind in scenario.terrain if kind.id in used], rules, album)
    return Plan(width, height, grounds, cells, landscape, across, down, FLAP, tiles)


def _grounds(kinds: list[Terrain], rules: Rules, album: Album) -> dict[str, Ground]:
    found, hatchings = {}, count()
    for kind in kinds:
        tile = painted_as(kind.tile(0))
        hatching = None if tile.picture or kind.id in PAINTED else next(hatchings)
        pictures = album.scenery(tile), album.floor(tile)
        found[kind.id] = Ground(
            kind.shown_name, terrain_text(kind, rules), tile.terrain, tile.colour, hatching, *pictures
        )
    return found


def _shows(centre: float, sheet: int, length: float) -> bool:
    reach = RADIUS + BORDER
    return sheet * length - reach < centre < (sheet + 1) * length + FLAP + reach


def _cell(board: Board, spot: Hex, goal: Goal | None) -> Cell:
    (half_hexes, row), tile = board.points[spot], board.tiles[spot]
    nears = (board.neighbour(spot, direction) for direction in range(len(DIRECTIONS)))
    drops = [0 if near is None else max(0, tile.level - board.tiles[near].level) for near in nears]
    x, y = BORDER + (half_hexes + 1) * HEX_WIDTH / 2, BORDER + (1 + 1.5 * row) * RADIUS
    return Cell(board.name(spot), x, y, tile.terrain, tile.level, drops, goal)


def _goals(scenario: Scenario) -> dict[Hex, Goal]:
    """Pieces of marked ground are numbered, as each scores by itself."""
    holds = [each for each in scenario.objectives if isinstance(each, Hold)]
    marked = [
        (hold.hexes, Goal(_("Hold {number}").format(number=number) if len(holds) > 1 else _("Hold"), None))
        for number, hold in enumerate(holds, 1)
    ]
    marked += [
        (each.hexes, Goal(_("{side} exit").format(side=side_name(each.side)), each.side))
        for each in scenario.objectives
        if isinstance(each, Exit)
    ]
    board, goals = scenario.board(), dict[Hex, Goal]()
    for names, goal in marked:
        for spot in set(map(board.named, names)):
            goals[spot] = Goal(f"{goals[spot].label}, {goal.label}", None) if spot in goals else goal
    return goals
