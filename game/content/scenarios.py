"""A battle as it is set up: the board drawn as text, who stands where, and what wins."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, ClassVar

from msgspec import Meta

from game.content.abilities import Bundle, Terrain
from game.content.feats import Feat
from game.content.model import SIDES, Id, Model, Objection, Side, unknown
from game.content.placements import MOST_WARRIORS as MOST_WARRIORS
from game.content.placements import Placement as Placement
from game.content.placements import hex_named, standing_room
from game.content.rules import Rules
from game.content.scenario_events import MOST_EVENTS, ScenarioEvent
from game.hexes.board import Board, Climate
from game.hexes.grid import Grid, Hex
from game.language import _

MOST_COLUMNS, MOST_ROWS = 80, 60
MOST_DEPLOYED = 9  # steps

Count = Annotated[int, Meta(ge=1, le=99)]
Hexes = Annotated[tuple[Id, ...], Meta(min_length=1, max_length=200)]
Drawing = Annotated[str, Meta(max_length=50_000, extra={"fold": True})]


class UnknownSymbolError(Objection):
    """A map has a symbol that none of its terrain is drawn as."""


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

    typed_into: ClassVar[str] = "scenarios"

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
    events: Annotated[tuple[ScenarioEvent, ...], Meta(max_length=MOST_EVENTS)] = ()
    #: A person may set its warriors out anew, within so many steps of where any of them is placed.
    deploy: Annotated[int, Meta(ge=0, le=MOST_DEPLOYED)] = 0
    feat: Feat | None = None
    climate: Climate = "green"

    def __post_init__(self) -> None:
        board = self.board()
        taken: set[Hex] = set()
        for side in SIDES:
            for number, placement in enumerate(self.band(side), 1):
                spot = standing_room(board, placement.at, warrior_at(side, number))
                if spot in taken:
                    raise Objection(
                        warrior_at(side, number),
                        _("someone already stands on {hex}").format(hex=board.name(spot)),
                    )
                taken.add(spot)
        for number, objective in enumerate(self.objectives, 1):
            where = _("objective {number}").format(number=number)
            for name in objective.hexes if isinstance(objective, Hold | Exit) else ():
                standing_room(board, name, where)
            if isinstance(objective, Exit) and objective.count > self.strength(objective.side):
                raise Objection(
                    where,
                    _("{side} has fewer than {count} warriors").format(
                        side=objective.side, count=objective.count
                    ),
                )
        if len({objective.side for objective in self.objectives if isinstance(objective, Survive)}) > 1:
            raise Objection("objectives", _("only one side can win by surviving"))
        for side in SIDES:
            if self.strength(side) > MOST_WARRIORS:
                raise Objection(
                    "events",
                    _("with those who arrive, {side} has over {most} warriors").format(
                        side=side, most=MOST_WARRIORS
                    ),
                )
        for number, event in enumerate(self.events, 1):
            self._refuse_unfit(event, f"events {number}")

    def _refuse_unfit(self, event: ScenarioEvent, where: str) -> None:
        board = self.board()
        if event.round > self.rounds:
            raise Objection(
                f"{where}: round",
                _("{event} would come after the last round, {rounds}").format(
                    event=event.name, rounds=self.rounds
                ),
            )
        for name in event.hexes:
            hex_named(board, name, f"{where}: hexes")
        for name in event.on:
            standing_room(board, name, f"{where}: on")
        for side, placement in event.arrivals():
            standing_room(board, placement.at, f"{where}: {side}")
        if event.who not in ("", *SIDES) and len(named := self.answering_to(event.who)) != 1:
            known = {*SIDES, *(each.called.lower() for _side, each in self.roster())}
            if not named:
                raise Objection(f"{where}: who", unknown("warrior or side", event.who, known))
            cause = _("{event} cannot tell which of {count} is '{who}'. Give one a name of its own")
            raise Objection(f"{where}: who", cause.format(event=event.name, count=len(named), who=event.who))

    def roster(self) -> list[tuple[Side, Placement]]:
        """The warriors by number: blue's, amber's, and then those whom the events bring."""
        starting = [(side, placement) for side in SIDES for placement in self.band(side)]
        return starting + [each for event in self.events for each in event.arrivals()]

    def strength(self, side: Side) -> int:
        """How many warriors it has, with those who arrive later."""
        return sum(its == side for its, _placement in self.roster())

    def answering_to(self, who: str) -> list[int]:
        """The numbers of the warriors whom an event's `who` names. A side names none."""
        names = [] if who in ("", *SIDES) else [each.called.lower() for _side, each in self.roster()]
        return [number for number, name in enumerate(names) if name == who]

    def band(self, side: Side) -> tuple[Placement, ...]:
        return self.blue if side == "blue" else self.amber

    def board(self, climb_cost: int = 1) -> Board:
        return board_of(self.map, self.heights, self.terrain, climb_cost, self.climate)


def warrior_at(side: Side, number: int) -> str:
    words = _("blue, warrior {number}") if side == "blue" else _("amber, warrior {number}")
    return words.format(number=number)


def drawn(marks: Sequence[str], columns: int) -> str:
    """A mark for each hex, as a map is typed."""
    rows = (marks[start : start + columns] for start in range(0, len(marks), columns))
    return "\n".join(" " * (number % 2) + " ".join(row) for number, row in enumerate(rows))


def _rows(drawing: str) -> list[str]:
    """Spaces are only for the eye, so that odd rows can be drawn half a hex to the right."""
    return [row for line in drawing.splitlines() if (row := "".join(line.split()))]


@lru_cache(32)
def board_of(
    drawing: str, heights: str, terrain: tuple[Terrain, ...], climb_cost: int, climate: Climate = "green"
) -> Board:
    rows = _rows(drawing)
    columns = len(rows[0]) if rows else 0
    if not (1 <= len(rows) <= MOST_ROWS and columns <= MOST_COLUMNS):
        raise Objection(
            "map",
            _("it is {columns} by {rows}, and must be 1 by 1 to {most_columns} by {most_rows}").format(
                columns=columns, rows=len(rows), most_columns=MOST_COLUMNS, most_rows=MOST_ROWS
            ),
        )
    levels = _rows(heights) or ["0" * columns] * len(rows)
    if len(levels) != len(rows):
        raise Objection(
            "heights",
            _("it has {count} rows, and the map has {rows}").format(count=len(levels), rows=len(rows)),
        )
    for key, drawn in (("map", rows), ("heights", levels)):
        for number, row in enumerate(drawn, 1):
            if len(row) != columns:
                where = _("{key}, row {number}").format(key=key, number=number)
                raise Objection(
                    where,
                    _("it has {count} hexes, and the map's first has {columns}").format(
                        count=len(row), columns=columns
                    ),
                )
    legend = {kind.symbol: kind for kind in terrain}
    tiles = []
    for spot, (symbol, level) in enumerate(zip("".join(rows), "".join(levels), strict=True)):
        if symbol not in legend or level not in "012":
            key = "heights" if symbol in legend else "map"
            where = _("{key}, at {hex}").format(key=key, hex=Grid(columns, len(rows)).name(spot))
            if symbol in legend:
                raise Objection(where, _("'{level}' is not 0, 1 or 2").format(level=level))
            known = ", ".join(f"{kind.symbol} {kind.id}" for kind in terrain)
            raise UnknownSymbolError(
                where,
                _("no terrain is drawn as '{symbol}'. There are: {known}").format(symbol=symbol, known=known),
            )
        tiles.append(legend[symbol].tile(int(level)))
    return Board(columns, tiles, climb_cost, climate)
