"""Edits to a scenario. Each gives another that is sound, or raises `ContentError` with the reason."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec import structs

from game.content.abilities import Terrain
from game.content.model import SIDES, ContentError, Side, as_sentence, cause_of
from game.content.scenario_events import ScenarioEvent
from game.content.scenarios import (
    MOST_WARRIORS,
    Exit,
    Hold,
    Leader,
    Objective,
    Placement,
    Scenario,
    Survive,
    drawn,
)
from game.content.warriors import Warrior
from game.hexes.board import Board
from game.hexes.grid import Grid, Hex
from game.language import _

MOST_OBJECTIVES, MOST_MARKED = 12, 200
LEVELS = range(3)
NEW_SIZE = (13, 9)

#: A side, and a place in its band.
Member = tuple[Side, int]


def blank(name: str, terrain: Sequence[Terrain], warrior: Warrior) -> Scenario:
    """An open field, with one warrior a side."""
    columns, rows = NEW_SIZE
    return Scenario(
        name=name,
        rounds=12,
        map=drawn([_open_ground(terrain).symbol] * columns * rows, columns),
        terrain=tuple(terrain),
        blue=(Placement(warrior, "b5"),),
        amber=(Placement(warrior, "l5"),),
    )


def changed(scenario: Scenario, **changes: Any) -> Scenario:
    with refusing():
        return Scenario(**{**structs.asdict(scenario), **changes})


@contextmanager
def refusing() -> Iterator[None]:
    """A model's objection becomes a sentence, without its place in a file."""
    try:
        yield
    except ValueError as mistake:
        raise ContentError(as_sentence(cause_of(mistake))) from None


# The ground


def in_use(scenario: Scenario) -> set[Hex]:
    """The hexes that must stay fit to stand on."""
    marked = (name for each in scenario.objectives if isinstance(each, Hold | Exit) for name in each.hexes)
    levers = (name for event in scenario.events for name in event.on)
    places = (placement.at for _, placement in scenario.roster())
    return set(map(scenario.board().named, (*marked, *levers, *places)))


def painted(scenario: Scenario, hexes: Collection[Hex], paint: Terrain | int) -> Scenario:
    """With a terrain, or a height. What cannot be stood on goes round the hexes that are in use."""
    board = scenario.board()
    if isinstance(paint, int):
        if all(board.tiles[spot].level == paint for spot in hexes):
            return scenario
        levels = [str(paint if spot in hexes else tile.level) for spot, tile in enumerate(board.tiles)]
        return changed(scenario, heights=drawn(levels, board.columns))
    hexes = set(hexes) if paint.cost else set(hexes) - in_use(scenario)
    before = _symbols(scenario)
    symbols = [paint.symbol if spot in hexes else symbol for spot, symbol in enumerate(before)]
    if symbols == before:
        return scenario
    terrain = scenario.terrain + (paint,) * (paint not in scenario.terrain)
    return changed(scenario, map=drawn(symbols, board.columns), terrain=terrain)


def patch(board: Board, start: Hex) -> set[Hex]:
    """The stretch of the same terrain and height that a hex is part of."""
    found, frontier = {start}, [start]
    for spot in frontier:
        alike = [near for near in board.neighbours(spot) if board.tiles[near] == board.tiles[start]]
        frontier += [near for near in alike if near not in found]
        found.update(alike)
    return found


def resized(scenario: Scenario, columns: int, rows: int) -> Scenario:
    """It grows and shrinks at the right and the bottom. Whatever is cut off moves to the nearest free hex."""
    old, new = scenario.board(), Grid(columns, rows)
    source = [
        row * old.columns + column if column < old.columns and row < old.rows else None
        for column, row in map(new.place, new.hexes)
    ]
    before, fill = _symbols(scenario), _open_ground(scenario.terrain).symbol
    moved = {was: spot for spot, was in enumerate(source) if was is not None}
    standable = {spot for spot, was in enumerate(source) if was is None or old.tiles[was].cost}
    free = standable - {moved.get(spot) for spot in occupants(scenario)}

    def new_name(name: str, among: set[Hex]) -> str:
        if (was := old.named(name)) in moved:
            return name
        column, row = old.place(was)
        return hex_name(
            new, take_nearest(new, min(row, rows - 1) * columns + min(column, columns - 1), among)
        )

    def kept(names: tuple[str, ...]) -> tuple[str, ...]:
        left = tuple(name for name in names if old.named(name) in moved)
        return left or tuple(new_name(name, set(standable)) for name in names[:1])

    def carried(objective: Objective) -> Objective:
        return (
            structs.replace(objective, hexes=kept(objective.hexes))
            if isinstance(objective, Hold | Exit)
            else objective
        )

    def band(placements: tuple[Placement, ...], among: set[Hex]) -> tuple[Placement, ...]:
        return tuple(structs.replace(each, at=new_name(each.at, among)) for each in placements)

    def event(each: ScenarioEvent) -> ScenarioEvent:
        blue, amber = band(each.blue, set(standable)), band(each.amber, set(standable))
        return structs.replace(each, on=kept(each.on), hexes=kept(each.hexes), blue=blue, amber=amber)

    levels = ["0" if was is None else str(old.tiles[was].level) for was in source]
    return changed(
        scenario,
        map=drawn([fill if was is None else before[was] for was in source], columns),
        heights=scenario.heights and drawn(levels, columns),
        objectives=tuple(map(carried, scenario.objectives)),
        events=tuple(map(event, scenario.events)),
        **{side: band(scenario.band(side), free) for side in SIDES},
    )


def _open_ground(terrain: Sequence[Terrain]) -> Terrain:
    return min(terrain, key=lambda kind: (not kind.cost, kind.cost + kind.burn + kind.cover))


def _symbols(scenario: Scenario) -> list[str]:
    return list("".join(scenario.map.split()))


def hex_name(grid: Grid, spot: Hex) -> str:
    """In the form that reading a file gives."""
    return grid.name(spot).lower()


def take_nearest(grid: Grid, to: Hex, free: set[Hex]) -> Hex:
    if not free:
        raise ContentError(_("There would be no room on the board for everyone."))
    free.remove(spot := min(free, key=lambda spot: (grid.distance(spot, to), spot)))
    return spot


# The sides


def occupants(scenario: Scenario) -> dict[Hex, Member]:
    named = scenario.board().named
    return {named(each.at): (side, index) for side in SIDES for index, each in enumerate(scenario.band(side))}


def with_band(scenario: Scenario, side: Side, band: Iterable[Placement]) -> Scenario:
    """An exit asks for no more warriors than are left."""
    band = tuple(band)
    if not 1 <= len(band) <= MOST_WARRIORS:
        raise ContentError(_("A side has from 1 to {most} warriors.").format(most=MOST_WARRIORS))
    names = [each.called.lower() for each in band]
    for event in scenario.events:
        for old in (
            each for each in scenario.band(side) if each.called.lower() == event.who not in (*names, *SIDES)
        ):
            raise ContentError(
                _("The event “{event}” names {warrior}. Change that event first.").format(
                    event=event.name, warrior=old.called
                )
            )
    strength = scenario.strength(side) - len(scenario.band(side)) + len(band)
    objectives = tuple(
        structs.replace(each, count=min(each.count, strength))
        if isinstance(each, Exit) and each.side == side
        else each
        for each in scenario.objectives
    )
    return changed(scenario, objectives=objectives, **{side: band})


def placed(scenario: Scenario, side: Side, warrior: Warrior, spot: Hex) -> Scenario:
    return with_band(
        scenario, side, [*scenario.band(side), Placement(warrior, hex_name(scenario.board(), spot))]
    )


def with_member(scenario: Scenario, member: Member, **changes: Any) -> Scenario:
    """An event that names it goes on doing so."""
    side, index = member
    band = list(scenario.band(side))
    old, band[index] = band[index], structs.replace(band[index], **changes)
    events = tuple(
        structs.replace(each, who=band[index].called.lower())
        if each.who == old.called.lower() not in SIDES
        else each
        for each in scenario.events
    )
    return changed(scenario, events=events, **{side: tuple(band)})


def moved(scenario: Scenario, member: Member, spot: Hex) -> Scenario:
    return with_member(scenario, member, at=hex_name(scenario.board(), spot))


def dismissed(scenario: Scenario, member: Member) -> Scenario:
    side, index = member
    return with_band(scenario, side, (each for n, each in enumerate(scenario.band(side)) if n != index))


def promoted(scenario: Scenario, member: Member) -> Scenario:
    """The first of a band is its leader."""
    side, index = member
    band = list(scenario.band(side))
    return with_band(scenario, side, [band.pop(index), *band])


def mustered(scenario: Scenario, side: Side, warriors: Sequence[Warrior]) -> Scenario:
    """These take the side's place, round where its leader stood."""
    board = scenario.board()
    foes = {spot for spot, (whose, _) in occupants(scenario).items() if whose != side}
    free = {spot for spot in board.hexes if board.tiles[spot].cost and not board.tiles[spot].burn} - foes
    middle = board.named(scenario.band(side)[0].at)
    band = [Placement(each, hex_name(board, take_nearest(board, middle, free))) for each in warriors]
    return with_band(scenario, side, band)


# The objectives


def with_new_objective(scenario: Scenario, kind: type[Objective]) -> Scenario:
    """Its ground starts as one hex, for the author to mark more."""
    if len(scenario.objectives) >= MOST_OBJECTIVES:
        raise ContentError(_("A scenario has {most} objectives at most.").format(most=MOST_OBJECTIVES))
    board = scenario.board()
    standable = {spot for spot in board.hexes if board.tiles[spot].cost}
    column = board.columns - 1 if kind is Exit else board.columns // 2
    spot = take_nearest(
        board, board.rows // 2 * board.columns + column, standable - in_use(scenario) or standable
    )
    hexes = (hex_name(board, spot),)
    fresh: dict[type[Objective], Objective] = {
        Hold: Hold(hexes, 3),
        Leader: Leader("blue"),
        Exit: Exit("blue", hexes),
        Survive: Survive("blue"),
    }
    return changed(scenario, objectives=(*scenario.objectives, fresh[kind]))


def with_objective(scenario: Scenario, index: int, **changes: Any) -> Scenario:
    objectives = list(scenario.objectives)
    objectives[index] = structs.replace(objectives[index], **changes)
    return changed(scenario, objectives=tuple(objectives))


def without_objective(scenario: Scenario, index: int) -> Scenario:
    return changed(scenario, objectives=scenario.objectives[:index] + scenario.objectives[index + 1 :])


def ground_of(scenario: Scenario, index: int) -> list[Hex]:
    objective = scenario.objectives[index]
    return list(map(scenario.board().named, objective.hexes)) if isinstance(objective, Hold | Exit) else []


def marked(scenario: Scenario, index: int, hexes: Collection[Hex], on: bool) -> Scenario:
    """With those hexes added to an objective's ground, or taken from it."""
    limits = _("An objective has from 1 to {most} hexes. Mark the new ones before clearing the old.")
    ground = remarked(scenario.board(), ground_of(scenario, index), hexes, on, limits)
    return with_objective(scenario, index, hexes=ground)


def remarked(
    board: Board, spots: list[Hex], hexes: Collection[Hex], on: bool, limits: str, anywhere: bool = False
) -> tuple[str, ...]:
    """The names of `spots`, with or without `hexes`. Unless `anywhere`, none is added where nobody can stand."""
    added = [spot for spot in sorted(hexes) if spot not in spots and (anywhere or board.tiles[spot].cost)]
    spots = spots + added if on else [spot for spot in spots if spot not in hexes]
    if not 1 <= len(spots) <= MOST_MARKED:
        raise ContentError(limits.format(most=MOST_MARKED))
    return tuple(hex_name(board, spot) for spot in spots)
