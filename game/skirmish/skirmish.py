"""Two bands, a board from a seed, and where everyone starts."""

from collections.abc import Sequence
from random import Random

from game.content.abilities import Terrain
from game.content.model import SIDES, SKIRMISH, ContentError, Side
from game.content.scenarios import MOST_WARRIORS, Hold, Placement, Scenario
from game.content.warriors import Warrior
from game.hexes.grid import Grid, Hex
from game.language import C_, _
from game.skirmish.boards import landscape, twin, west_camp

#: For bands of up to so many warriors: the columns, the rows, the round limit and the points to win.
#: Armies take longer to decide a fight, so they need more points, or the first on the ground would win unfought.
SIZES = {
    6: (13, 9, 12, 3),
    9: (17, 12, 12, 3),
    12: (24, 16, 14, 4),
    16: (32, 22, 16, 5),
    MOST_WARRIORS: (40, 30, 18, 6),
}
#: A draft keeps the dearest of this many bands, so that few points go unspent.
_TRIES = 12


def skirmish(
    blue: Sequence[Warrior], amber: Sequence[Warrior], seed: int, terrain: Sequence[Terrain]
) -> Scenario:
    if not all(1 <= len(band) <= MOST_WARRIORS for band in (blue, amber)):
        raise ContentError(_("Each side needs from 1 to {most} warriors.").format(most=MOST_WARRIORS))
    larger = max(len(blue), len(amber))
    columns, rows, rounds, points = next(size for most, size in SIZES.items() if larger <= most)
    name, land = landscape(columns, rows, Random(seed))
    drawing, heights = land.drawn({kind.id: kind.symbol for kind in terrain})
    return Scenario(
        id=SKIRMISH,
        name=name,
        text=C_("Hold the middle of the field until you have {number} points, or drive them from it.").format(
            number=points
        ),
        rounds=rounds,
        map=drawing,
        heights=heights,
        terrain=tuple(terrain),
        blue=drawn_up(blue, land, "blue"),
        amber=drawn_up(amber, land, "amber"),
        objectives=(Hold(tuple(map(land.name, land.ground)), points),),
    )


def deployment_zone(scenario: Scenario, side: Side) -> list[Hex]:
    """Where the side's warriors may start."""
    board = scenario.board()
    return sorted(spot for spot in _camp(board, side) if board.tiles[spot].cost)


def draft(warriors: Sequence[Warrior], points: int, seed: int) -> list[Warrior]:
    """A varied band, dearest first, of which at least half can stand in the front rank."""
    for_hire = [warrior for warrior in warriors if 0 < warrior.cost <= points]
    if not for_hire:
        raise ContentError(_("No warrior can be had for {points} points.").format(points=points))
    chance = Random(seed)
    bands = [_hired(for_hire, points, chance) for _ in range(_TRIES)]
    best = max(bands, key=lambda band: sum(warrior.cost for warrior in band))
    return sorted(best, key=lambda warrior: -warrior.cost)


def _hired(for_hire: Sequence[Warrior], points: int, chance: Random) -> list[Warrior]:
    band: list[Warrior] = []
    while len(band) < MOST_WARRIORS and (choice := [each for each in for_hire if each.cost <= points]):
        if 2 * sum(map(hangs_back, band)) >= len(band):
            choice = [each for each in choice if not hangs_back(each)] or choice
        band += chance.choices(choice, [0.2 ** band.count(each) for each in choice])
        points -= band[-1].cost
    return band


def hangs_back(warrior: Warrior) -> bool:
    skills = warrior.skills
    return max(skills.missile, skills.magic, skills.presence) > skills.melee


def _camp(grid: Grid, side: Side) -> list[Hex]:
    """In the same order for both sides, each as seen from its own edge."""
    west = west_camp(grid)
    return west if side == SIDES[0] else [east for spot in west if (east := twin(grid, spot)) is not None]


def drawn_up(band: Sequence[Warrior], grid: Grid, side: Side) -> tuple[Placement, ...]:
    """A line across the middle of the camp, with shooters and casters a rank behind it."""
    free = dict(zip(_camp(grid, side), (grid.points[spot] for spot in west_camp(grid)), strict=True))
    front, middle = max(x for x, _ in free.values()), (grid.rows - 1) / 2
    placements = []
    for warrior in band:
        rank = front - 0.5 - 2 * hangs_back(warrior)
        astray = {spot: 3 * abs(x - rank) + abs(row - middle) for spot, (x, row) in free.items()}
        spot = min(astray, key=astray.__getitem__)
        del free[spot]
        placements.append(Placement(warrior, grid.name(spot)))
    return tuple(placements)
