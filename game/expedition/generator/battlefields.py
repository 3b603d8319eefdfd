"""A region's battles: a board, a band of foes, and something to fight for."""

from collections.abc import Sequence
from random import Random
from typing import Any, assert_never

from msgspec import structs

from game.content.campaigns import Aim, Boss, Region
from game.content.grounds import Ground
from game.content.looks import has_hands
from game.content.model import Side
from game.content.scenario_events import ScenarioEvent
from game.content.scenarios import Exit, Hold, Leader, Placement, Scenario, Survive
from game.content.warriors import Warrior
from game.expedition.room import starting_hexes
from game.hexes.grid import Hex, hexes_in, mask_of
from game.language import C_
from game.skirmish.boards import Canvas, Land, land_of, twin
from game.skirmish.skirmish import draft, drawn_up

COLUMNS, ROWS = 13, 9
#: The hexes that are marked for the company. A larger one stands round them.
MARKS = 5
#: A board on which the ways are blocked is drawn again, so many times at most.
_TRIES = 20
#: Of a lair's open hexes, the share that is overgrown.
_OVERGROWN = 0.1
_MOST_FOES = 12


def battlefield(
    region: Region, ground: Ground, aim: Aim, points: int, captain: str, chance: Random
) -> Scenario:
    land = _open_land(region, ground, chance)
    foes = band(region, max(points, min(each.cost for each in region.foes)), chance)
    foes.sort(key=lambda each: not has_hands(each.look))  # a beast makes a poor captain
    marks = [region.recruits[0].warrior] * MARKS
    parts: dict[str, Any] = {
        "rounds": 10,
        "blue": _placed(marks, land, "blue"),
        "amber": _placed(foes, land, "amber"),
    }
    parts |= _objectives(aim, land, marks, foes)
    leader, *others = parts["amber"]
    parts["amber"] = (structs.replace(leader, name=captain), *others)
    drawing, heights = land.drawn(symbols(region))
    return Scenario(
        name=aim.kind,
        map=drawing,
        heights=heights,
        terrain=region.terrain,
        climate=region.climate,
        deploy=1,
        **parts,
    )


def lair(region: Region, boss: Boss, points: int, chance: Random) -> Scenario:
    """The boss's own scenario, with an escort, and with woods and rubble where nothing is said of the ground."""
    base, escort = boss.scenario, band(region, points, chance)
    board = base.board()
    hexes = starting_hexes(base, 0, len(base.amber) + len(escort))[1][len(base.amber) :]
    amber = (
        *base.amber,
        *(Placement(each, board.name(spot).lower()) for each, spot in zip(escort, hexes, strict=False)),
    )
    named = [
        *(each.at for _side, each in base.roster()),
        *(name for each in (*base.objectives, *base.events) for name in getattr(each, "hexes", ())),
        *(name for each in base.events for name in each.on),
    ]
    spoken_for = {*hexes, *map(board.named, named)}
    canvas, legend = Canvas(board.columns, board.rows, chance), symbols(base)
    canvas.terrain = {spot: tile.terrain for spot, tile in enumerate(board.tiles)}
    canvas.levels = {spot: tile.level for spot, tile in enumerate(board.tiles)}
    free = [spot for spot in board.hexes if canvas.terrain[spot] == "grass" and spot not in spoken_for]
    if growth := [each for each in ("woods", "rubble") if each in legend]:
        for spot in chance.sample(free, round(_OVERGROWN * len(free))):
            canvas.terrain[spot] = chance.choice(growth)
    drawing, heights = canvas.drawn(legend)
    return structs.replace(
        base, name=boss.name, map=drawing, heights=heights, amber=amber, climate=region.climate
    )


def band(region: Region, points: int, chance: Random) -> list[Warrior]:
    """Of a few of the region's kinds, so that one band is not like the next.

    A lone foe makes a poor fight, so none takes over half of the points if that can be helped.
    """
    kinds = [each for each in region.foes if 2 * each.cost <= points] or [
        each for each in region.foes if each.cost <= points
    ]
    samples = (chance.sample(kinds, min(4, len(kinds))) for _each in range(2))
    bands = [draft(some, points, chance.getrandbits(32)) for some in samples if some]
    return max(bands, key=len, default=[])[:_MOST_FOES]


def symbols(owner: Region | Scenario) -> dict[str, str]:
    return {kind.id: kind.symbol for kind in owner.terrain}


def _open_land(region: Region, ground: Ground, chance: Random) -> Land:
    """One on which every hex that can be stood on can be walked to. At worst, that is a bare one."""
    passable = {kind.id for kind in region.terrain if kind.cost}
    for _try in range(_TRIES):
        land = land_of(ground, COLUMNS, ROWS, chance)
        free = mask_of(spot for spot in land.hexes if land.terrain[spot] in passable)
        reached, edge = 0, 1 << land.heart
        while edge:
            reached |= edge
            steps = (
                near
                for spot in hexes_in(edge)
                for near in land.neighbours(spot)
                if abs(land.levels[near] - land.levels[spot]) < 2
            )
            edge = mask_of(steps) & free & ~reached
        if reached == free:
            return land
    return land_of(Ground(ground.names), COLUMNS, ROWS, chance)


def _objectives(aim: Aim, land: Land, marks: Sequence[Warrior], foes: Sequence[Warrior]) -> dict[str, Any]:
    """The keys of the scenario that differ from a plain fight's. It may clear the ground that they need."""
    match aim.kind:
        case "rout":
            return {}
        case "hold":
            return {"objectives": (Hold(_names(land, land.ground), 3),)}
        case "flanks":
            north = land.around(land.heart - 3 * land.columns, 1)
            south = [other for spot in north if (other := twin(land, spot)) is not None]
            land.terrain |= dict.fromkeys(north + south, "grass")
            return {"objectives": (Hold(_names(land, north), 4), Hold(_names(land, south), 4))}
        case "leader":
            return {"objectives": (Leader("blue"), Survive("amber")), "rounds": 7}
        case "exit":
            way_out = [(land.rows // 2 + row) * land.columns - 1 for row in range(3)]
            return {"objectives": (Exit("blue", _names(land, way_out), 3), Survive("amber")), "rounds": 7}
        case "survive":
            return _ambush(land, marks, foes)
        case _:
            assert_never(aim.kind)


def _ambush(land: Land, marks: Sequence[Warrior], foes: Sequence[Warrior]) -> dict[str, Any]:
    """The company is in the middle. Half of the foes come from the east, and the rest a round later from behind."""
    first, rest = foes[::2], foes[1::2]
    middle = sorted(land.ground, key=lambda spot: land.distance(spot, land.heart))
    behind = (
        ScenarioEvent(name=C_("From behind"), round=2, amber=_placed(rest, land, "blue")) if rest else None
    )
    return {
        "rounds": 4,
        "blue": tuple(
            Placement(each, land.name(spot).lower()) for each, spot in zip(marks, middle, strict=False)
        ),
        "amber": _placed(first, land, "amber"),
        "objectives": (Survive("blue"),),
        "events": tuple(filter(None, [behind])),
    }


def _names(land: Land, hexes: Sequence[Hex]) -> tuple[str, ...]:
    return tuple(land.name(spot).lower() for spot in sorted(hexes))


def _placed(warriors: Sequence[Warrior], land: Land, side: Side) -> tuple[Placement, ...]:
    """Hexes are named in lower case here, as they are once a file has been read."""
    return tuple(structs.replace(each, at=each.at.lower()) for each in drawn_up(warriors, land, side))
