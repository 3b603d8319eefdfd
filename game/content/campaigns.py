"""What expeditions are generated from: a campaign's plan, and the regions that it draws on."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from game.content.abilities import Terrain
from game.content.acquisitions import Coins
from game.content.expeditions import Allowances, Difficulties, Recovery, Traits, lend_terrain
from game.content.grounds import Ground, Names
from game.content.model import Id, Item, Model, Name, Objection, Small, Text, unknown
from game.content.placements import Character
from game.content.scenarios import Scenario
from game.content.warriors import Warrior
from game.hexes.board import Climate
from game.language import _

DEFAULT_CAMPAIGN = "long_road"

Percent = Annotated[int, Meta(ge=0, le=100)]
#: In hundredths of the usual.
Strength = Annotated[int, Meta(ge=10, le=300)]
Points = Annotated[int, Meta(ge=0, le=200)]
Texts = Annotated[tuple[Text, ...], Meta(min_length=1, max_length=100)]
Warriors = Annotated[tuple[Warrior, ...], Meta(min_length=1, max_length=50)]
Stop = Literal["skirmish", "battle", "elite", "event", "market", "inn"]
Row = Annotated[tuple[Stop, ...], Meta(min_length=1, max_length=3)]
#: The generator paints with these, whatever a region asks for.
BASIC_TERRAIN = ("grass", "road", "bridge", "rubble", "shallows", "woods", "barricade", "wall", "deep_water")


class Spot(Model):
    name: Name
    text: Text = ""


Spots = Annotated[tuple[Spot, ...], Meta(min_length=1, max_length=50)]


class Cover(Model):
    terrain: Id
    share: Percent


class Boss(Spot, kw_only=True):
    won: Text = ""
    #: The first of amber is the boss. Its escort is added, and some of its open ground is overgrown.
    scenario: Scenario


class Region(Item, kw_only=True):
    climate: Climate = "green"
    terrain: tuple[Terrain, ...]
    #: Of its map: the shares that are under water, raised, and covered by other terrain.
    water: Percent = 10
    hills: Percent = 25
    cover: Annotated[tuple[Cover, ...], Meta(max_length=8)] = ()
    grounds: Annotated[tuple[Ground, ...], Meta(min_length=1, max_length=20)]
    #: A place is named by one of these, and then by its ground.
    owners: Names
    foes: Warriors
    #: What the leaders of those foes are called.
    captains: Names
    recruits: Annotated[tuple[Character, ...], Meta(min_length=1, max_length=50)]
    inns: Spots
    markets: Spots
    #: Where its events are met.
    waysides: Spots
    bosses: Annotated[tuple[Boss, ...], Meta(min_length=1, max_length=10)]

    @classmethod
    def completed(cls, table: dict[str, Any]) -> dict[str, Any]:
        return lend_terrain(table, "bosses")

    def __post_init__(self) -> None:
        known = [kind.id for kind in self.terrain]
        patches = (each for ground in self.grounds for each in ground.patches)
        for key, ids in (
            ("terrain", BASIC_TERRAIN),
            ("cover", [each.terrain for each in self.cover]),
            ("grounds: patches", [each.terrain for each in patches]),
        ):
            for missing in (each for each in ids if each not in known):
                raise Objection(key, unknown("terrain", missing, known))
        for free in (each for each in self.foes if not each.cost):
            raise Objection(
                "foes",
                _("{warrior} has no cost, so nothing says how many of it to field").format(warrior=free.name),
            )


class Errand(Spot, kw_only=True):
    """Why the company goes."""

    home: Spot
    won: Text
    too_late: Text
    perished: Text


class Stage(Model):
    """One region's worth of the road."""

    #: What the foes of an ordinary battle cost, and a boss's escort.
    points: Points
    escort: Points
    #: For every foe, and for the boss.
    traits: Traits = ()
    boss_traits: Traits = ()


class Aim(Model):
    kind: Literal["rout", "hold", "flanks", "leader", "exit", "survive"]
    texts: Texts
    won: Texts
    strength: Strength = 100


class Fight(Model):
    strength: Strength = 100
    #: For the foes' leader.
    traits: Traits = ()
    talents: Annotated[int, Meta(ge=0, le=8)] = 2
    coins: Coins = 0
    #: How many things there are to choose one from.
    spoils: Annotated[int, Meta(ge=0, le=3)] = 0
    #: Added to the roads that lead there.
    hours: Small = 0


class Campaign(Item, kw_only=True):
    points: Annotated[int, Meta(ge=1, le=9999)] = 100
    coins: Coins = 0
    errands: Annotated[tuple[Errand, ...], Meta(min_length=1, max_length=50)]
    stages: Annotated[tuple[Stage, ...], Meta(min_length=1, max_length=3)]
    #: What lies between a region's edge and its boss. The company passes one stop of each.
    rows: Annotated[tuple[Row, ...], Meta(min_length=1, max_length=5)]
    aims: Annotated[tuple[Aim, ...], Meta(min_length=1, max_length=20)]
    skirmish: Fight
    battle: Fight
    elite: Fight
    boss: Fight
    #: Each has the keys of the one before, unless it gives its own.
    difficulties: Difficulties
    allowances: Allowances = ()
    scout: Character | None = None
    names: Annotated[tuple[Character, ...], Meta(max_length=100)] = ()
    recovery: Recovery = Recovery()

    @classmethod
    def completed(cls, table: dict[str, Any]) -> dict[str, Any]:
        rungs = table.get("difficulties")
        if not (isinstance(rungs, list) and all(isinstance(each, dict) for each in rungs)):
            return table
        ladder: list[dict[str, Any]] = []
        for rung in rungs:
            ladder.append((ladder[-1] if ladder else {}) | rung)
        return table | {"difficulties": ladder}
