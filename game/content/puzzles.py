"""A puzzle: a position, whose turns are played, and who must be down or standing at the end. It holds no answer."""

from typing import Annotated

from msgspec import Meta

from game.content.abilities import Ability, Ids, Terrain
from game.content.model import SIDES, Id, Item, Model, Name, Objection, Side, unknown
from game.content.reading import fold
from game.content.scenarios import Drawing, Placement, Scenario
from game.content.warriors import Warrior
from game.hexes.board import Climate
from game.language import _, translated

MOST_A_SIDE, MOST_TURNS, MOST_HEXES = 6, 3, 150

Points = Annotated[int, Meta(ge=-99, le=999)]
Names = Annotated[tuple[Id, ...], Meta(max_length=MOST_A_SIDE)]


class Posting(Model):
    """A warrior as the puzzle finds it. What is not given is fresh, but for Hero Points."""

    warrior: Warrior
    at: Id
    name: Name = ""
    health: Points | None = None
    stamina: Points | None = None
    resolve: Points | None = None
    actions: Annotated[int, Meta(ge=0, le=3)] = 3
    hero_points: Annotated[int, Meta(ge=0, le=3)] = 0
    conditions: Annotated[tuple[Id, ...], Meta(max_length=6)] = ()
    #: Whom one of amber's attacks, if it has a turn.
    goes_for: Id | None = None

    @property
    def called(self) -> str:
        return self.name or self.warrior.name

    @property
    def shown_name(self) -> str:
        return translated(self.name) or self.warrior.shown_name


Postings = Annotated[tuple[Posting, ...], Meta(min_length=1, max_length=MOST_A_SIDE)]


class Puzzle(Item, kw_only=True):
    """The player has blue, under the Exchange rules."""

    grade: Annotated[int, Meta(ge=1, le=3)] = 2
    hint: Annotated[str, Meta(max_length=200)] = ""
    #: The abilities that it turns on, by id.
    teaches: Annotated[tuple[Id, ...], Meta(max_length=6)] = ()
    turns: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=MOST_TURNS)]
    fell: Names = ()
    save: Names = ()
    #: What nobody may do, named as in an ability's `bars`.
    bars: Ids = ()
    climate: Climate = "green"
    map: Drawing
    heights: Drawing = ""
    terrain: tuple[Terrain, ...]
    blue: Postings
    amber: Postings

    def __post_init__(self) -> None:
        names = [fold(each.called) for _, each in self.roster()]
        if repeated := next((name for name in names if names.count(name) > 1), None):
            raise ValueError(
                _("two warriors are called '{repeated}'. Give each a name of its own").format(
                    repeated=repeated
                )
            )
        if (hexes := len(self.scenario().board().tiles)) > MOST_HEXES:
            raise Objection(
                "map",
                _("it has {hexes} hexes, and a puzzle's can have {most}").format(
                    hexes=hexes, most=MOST_HEXES
                ),
            )
        if not (self.fell or self.save):
            raise ValueError(_("it has no goal. Name someone to fell, or to save"))
        for key, side in (("fell", "amber"), ("save", "blue"), ("turns", None)):
            for name in getattr(self, key):
                self._refuse_stranger(key, name, side)
        if len(set(self.turns)) < len(self.turns):
            raise Objection("turns", _("a warrior can have only one"))
        for side, each in self.roster():
            where, acts = f"{side}: {each.called}", side == "amber" and fold(each.called) in self.turns
            if acts and not each.goes_for:
                raise Objection(where, _("it has a turn, so goes_for must say whom it attacks"))
            if each.goes_for and not acts:
                raise Objection(where, _("goes_for is for one of amber's who is in turns"))
            if each.goes_for:
                self._refuse_stranger(f"{where}: goes_for", each.goes_for, "blue")
            if each.hero_points > each.warrior.hero_points:
                raise Objection(
                    f"{where}: hero_points",
                    _("it can have {most} at most").format(most=each.warrior.hero_points),
                )

    def _refuse_stranger(self, key: str, name: str, side: str | None) -> None:
        known = [fold(each.called) for its, each in self.roster() if side in (its, None)]
        if name not in known:
            raise Objection(key, unknown(f"{side} warrior" if side else "warrior", name, known))

    def roster(self) -> list[tuple[Side, Posting]]:
        """The warriors by number."""
        return [(side, each) for side in SIDES for each in getattr(self, side)]

    def numbers(self, *names: str) -> list[int]:
        known = [fold(each.called) for _, each in self.roster()]
        return [known.index(name) for name in names]

    def scenario(self) -> Scenario:
        blue, amber = (
            tuple(Placement(each.warrior, each.at, each.name) for each in band)
            for band in (self.blue, self.amber)
        )
        bar = [Ability(id="puzzle", name=self.name, when="always", bars=self.bars)] if self.bars else []
        return Scenario(
            name=self.name,
            text=self.text,
            abilities=tuple(bar),
            rounds=2,
            climate=self.climate,
            map=self.map,
            heights=self.heights,
            terrain=self.terrain,
            blue=blue,
            amber=amber,
        )
