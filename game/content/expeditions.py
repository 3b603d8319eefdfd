"""An expedition: a map of places and roads, the battles there, and what time does to a company."""

from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any, Literal

from msgspec import Meta

from game.content.abilities import Terrain
from game.content.acquisitions import Coins, Equipment, Scar, Talent
from game.content.model import Id, Item, Model, Name, Objection, Small, Text, at_key, unknown
from game.content.placements import Character as Character
from game.content.road_events import RoadEvent
from game.content.scenarios import MOST_COLUMNS, Count, Drawing, Scenario, board_of
from game.content.sums import Sum, terms
from game.content.warriors import Trait, Warband
from game.hexes.board import Board, Climate
from game.language import C_, _

MOST_SEED = 999_999_999

Minutes = Annotated[int, Meta(ge=1, le=1440)]
Hours = Annotated[int, Meta(ge=1, le=240)]
Traits = Annotated[tuple[Trait, ...], Meta(max_length=4)]
Column = Annotated[int, Meta(ge=1, le=MOST_COLUMNS)]


class Recovery(Model):
    """Rest and exertion between battles. The defaults are the tabletop's rates."""

    health_a_day: Sum = "1 + con"
    # Where `fatigue` is "states".
    resolve_a_day: Sum = "1 + wil"
    stamina_a_breather: Sum = "1 + con"
    breather_minutes: Minutes = 10
    collapse_minutes: Minutes = 480
    collapse_share: Annotated[float, Meta(ge=0.01, le=1)] = 0.5
    # Where it is "checks".
    breather_stamina: Count = 1
    all_stamina_minutes: Minutes = 60
    mana_die: Count = 4
    night_minutes: Minutes = 480
    march_minutes: Minutes = 20
    concentration_minutes: Minutes = 10
    slowed_at: Annotated[int, Meta(ge=1, le=5)] = 3
    slowed_times: Annotated[int, Meta(ge=1, le=9)] = 2
    #: Out of battle, at each level of Physical Exhaustion from 1 to 4.
    disadvantages: tuple[Small, Small, Small, Small] = (1, 2, 3, 5)
    #: The hours before dawn, when a camp is most easily found.
    watch_minutes: Minutes = 180

    def __post_init__(self) -> None:
        for key in ("health_a_day", "resolve_a_day", "stamina_a_breather"):
            with at_key(key):
                terms(getattr(self, key))

    def disadvantages_at(self, level: int) -> int:
        return (0, *self.disadvantages)[level]


class Road(Model):
    to: Id
    hours: Hours


class Place(Model):
    id: Id
    name: Name
    #: Its hex on the expedition's map.
    at: Id
    text: Text = ""
    #: Told once its battle is won.
    won: Text = ""
    #: The company takes blue's places, and `foes`, if there are any, take amber's.
    scenario: Scenario | None = None
    foes: Annotated[tuple[Character, ...], Meta(max_length=20)] = ()
    #: How many warriors a victory raises in rank.
    talents: Annotated[int, Meta(ge=0, le=8)] = 2
    #: The chance in 100 that a camp with no watch is found in a day.
    danger: Annotated[int, Meta(ge=0, le=100)] = 25
    recruits: Annotated[tuple[Character, ...], Meta(max_length=8)] = ()
    roads: Annotated[tuple[Road, ...], Meta(max_length=6)] = ()
    #: A victory gives these coins, and one of the spoils.
    coins: Coins = 0
    spoils: Annotated[tuple[Equipment, ...], Meta(max_length=3)] = ()
    #: With any, it has a market.
    wares: Annotated[tuple[Equipment, ...], Meta(max_length=8)] = ()
    #: How the map marks its battle. A difficulty can make bosses worse.
    threat: Literal["slight", "usual", "elite", "boss"] = "usual"
    #: For each of its foes, and for the first of them.
    traits: Traits = ()
    leader_traits: Traits = ()
    #: It is met on the way there, once.
    event: RoadEvent | None = None

    def __post_init__(self) -> None:
        if self.foes and not self.scenario:
            raise ValueError(_("it has foes, and no scenario to fight them in"))
        if (self.coins or self.spoils) and not self.scenario:
            raise ValueError(_("it has coins or spoils, and no scenario to win them in"))


class Difficulty(Model):
    name: Name
    #: The computer player that leads the foes.
    level: Id
    days: Annotated[int, Meta(ge=1, le=365)]
    #: How many are left out from the end of each place's foes. One always stays.
    fewer_foes: Small = 0
    #: Added to each place's danger, unless it has none.
    danger: Small = 0
    #: For every foe, for the first in each battle but a boss's, and for each boss.
    traits: Traits = ()
    leader_traits: Traits = ()
    boss_traits: Traits = ()
    #: In hundredths of what a victory would give.
    coins: Annotated[int, Meta(ge=0, le=300)] = 100
    #: Added to the difficulty of each event's check.
    checks: Annotated[int, Meta(ge=-9, le=9)] = 0
    #: The Health that each warrior has lost when it sets out.
    wounds: Small = 0
    #: Without it, a defeat ends the expedition.
    retreat: bool = True

    def days_with(self, more: int) -> int:
        """For a warband with that allowance."""
        return max(1, self.days + more)


Difficulties = Annotated[tuple[Difficulty, ...], Meta(min_length=1, max_length=20)]


class Allowance(Model):
    """What one warband sets out with, over what the others do, as it mends slowly or dies easily."""

    warband: Id
    days: Annotated[int, Meta(ge=-99, le=99)] = 0
    coins: Coins = 0


Allowances = Annotated[tuple[Allowance, ...], Meta(max_length=100)]


class Leg(Model):
    """A stretch of the map that is shown by itself."""

    name: Name
    #: Its first and last. It shares a few with the next, so that both show the place where they meet.
    columns: tuple[Column, Column]
    text: Text = ""
    climate: Climate = "green"


def lend_terrain(table: dict[str, Any], key: str) -> dict[str, Any]:
    """A scenario that is written out in one of the tables under `key` has the file's terrain, unless it lists any."""
    entries = table.get(key)
    for entry in entries if isinstance(entries, list) and "terrain" in table else ():
        if isinstance(entry, dict) and isinstance(entry.get("scenario"), dict):
            entry["scenario"].setdefault("terrain", table["terrain"])
    return table


class Expedition(Item, kw_only=True):
    #: Told when the days have run out, and when nobody is left.
    too_late: Text = C_("The time has run out.")
    perished: Text = C_("Nobody is left to go on.")
    #: The cost of the warband that it is made for.
    points: Annotated[int, Meta(ge=1, le=9999)] = 100
    map: Drawing
    heights: Drawing = ""
    terrain: tuple[Terrain, ...]
    legs: Annotated[tuple[Leg, ...], Meta(max_length=4)] = ()
    difficulties: Difficulties
    #: With one, each difficulty is opened by a win at the one before, on any expedition that names the same.
    ladder: Name = ""
    #: What it was generated from, if it was.
    seed: Annotated[int, Meta(ge=0, le=MOST_SEED)] | None = None
    #: The company sets out from the first. One that has no roads is an end.
    places: Annotated[tuple[Place, ...], Meta(min_length=2, max_length=60)]
    #: Joins the foes in the next battle, once a camp has been found.
    scout: Character | None = None
    talents: Annotated[tuple[Talent, ...], Meta(max_length=500)] = ()
    scars: Annotated[tuple[Scar, ...], Meta(max_length=500)] = ()
    #: The chance in 100 that a save which was survived leaves one.
    scar_chance: Annotated[int, Meta(ge=0, le=100)] = 60
    #: What the company sets out with.
    coins: Coins = 0
    #: What the warband's warriors are called on the road. Any other keeps its own name.
    names: Annotated[tuple[Character, ...], Meta(max_length=100)] = ()
    recovery: Recovery = Recovery()
    allowances: Allowances = ()
    #: What its events can turn up.
    finds: Annotated[tuple[Equipment, ...], Meta(max_length=500)] = ()

    @classmethod
    def completed(cls, table: dict[str, Any]) -> dict[str, Any]:
        return lend_terrain(table, "places")

    def __post_init__(self) -> None:
        board, ids = self.board(), [place.id for place in self.places]
        for number, place in enumerate(self.places, 1):
            with at_key(f"places {number}"):
                board.named(place.at)
                if ids.count(place.id) > 1:
                    raise ValueError(_("another place has the id '{place}'").format(place=place.id))
                for road in place.roads:
                    if road.to not in ids:
                        raise Objection("roads", unknown("place", road.to, ids))
        try:
            TopologicalSorter({each.id: [road.to for road in each.roads] for each in self.places}).prepare()
        except CycleError as error:
            raise Objection(
                "places",
                _("the roads go in a circle: {places}").format(places=", ".join(error.args[1][::-1])),
            ) from None
        if self.places[0].scenario or not self.places[0].roads:
            raise Objection(
                "places 1", _("the company sets out from here, so it needs roads and no scenario")
            )
        self._refuse_unfit_legs(board)

    def _refuse_unfit_legs(self, board: Board) -> None:
        firsts = [leg.columns[0] for leg in self.legs]
        if self.legs and (firsts[0] != 1 or firsts != sorted(set(firsts))):
            raise Objection("legs", _("the first must start at column 1, and each of the others further on"))
        for number, leg in enumerate(self.legs, 1):
            if not leg.columns[0] <= leg.columns[1] <= board.columns:
                raise Objection(
                    f"legs {number}: columns", _("the map has 1 to {columns}").format(columns=board.columns)
                )
        for number, place in enumerate(self.places, 1):
            leg = self.leg_from(place)
            for each in (place, *(self.place(road.to) for road in place.roads)):
                if not self.shows(leg, each):
                    raise Objection(
                        f"places {number}",
                        _("{name} is outside the columns of {leg}").format(name=each.name, leg=leg.name),
                    )

    def allowance(self, band: Warband) -> Allowance:
        return next((each for each in self.allowances if each.warband == band.id), Allowance(band.id))

    def all_legs(self) -> tuple[Leg, ...]:
        return self.legs or (Leg(self.name, (1, self.board().columns)),)

    def leg_from(self, place: Place) -> Leg:
        """The one that shows the roads on from there."""
        return next(leg for leg in self.all_legs()[::-1] if leg.columns[0] <= self._column(place))

    def shows(self, leg: Leg, place: Place) -> bool:
        return leg.columns[0] <= self._column(place) <= leg.columns[1]

    def _column(self, place: Place) -> int:
        board = self.board()
        return board.place(board.named(place.at))[0] + 1

    def board(self) -> Board:
        return board_of(self.map, self.heights, self.terrain, 0)

    def place(self, key: str) -> Place:
        return next(place for place in self.places if place.id == key)
