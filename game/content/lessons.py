"""A lesson: a battle with a script and fixed dice, told in steps."""

from typing import Annotated, Literal

from msgspec import Meta, structs

from game.content.abilities import Terrain
from game.content.model import SIDES, Id, Item, Mode, Model, Name, Objection, Side, Small, unknown
from game.content.reading import fold
from game.content.rules import Rules
from game.content.scenarios import Count, Drawing, Objective, Placement, Scenario
from game.content.warriors import Maximum, Warrior
from game.language import _

Troupe = Annotated[tuple[Warrior, ...], Meta(max_length=50)]
#: As much as the coach's panel holds.
Speech = Annotated[str, Meta(max_length=300)]


class Place(Model):
    """Where a warrior stands, and what is left in any pool that is not full."""

    who: Id
    at: Id
    health: Maximum | None = None
    stamina: Maximum | None = None
    resolve: Maximum | None = None
    #: It joins a free fight only if a person plays amber, to make that one even.
    two_players: bool = False


class Cue(Model):
    """One command of the script. The player gives blue's, and the lesson amber's."""

    #: An action's id, or an answer's.
    do: Id
    #: A warrior's name, or a hex for whatever is aimed at one. For an answer, whose it is.
    at: Id | None = None
    task: Annotated[str, Meta(max_length=70)] = ""
    spend: Small = 0
    spell: Literal[Mode, "burst"] = "attack"
    level: Annotated[int, Meta(ge=1, le=20)] = 1
    direction: Annotated[int, Meta(ge=0, le=5)] = 0


class Step(Model, kw_only=True):
    title: Name
    say: Speech
    #: What is said once the script is done.
    then: Speech = ""
    #: A new position, in the order of play. With none, the battle goes on from the step before.
    places: Annotated[tuple[Place, ...], Meta(max_length=20)] = ()
    script: Annotated[tuple[Cue, ...], Meta(max_length=20)] = ()
    dice: Annotated[tuple[Annotated[int, Meta(ge=1, le=100)], ...], Meta(max_length=60)] = ()
    #: A whole battle, with no script and honest dice.
    free: bool = False
    rounds: Count = 12
    objectives: Annotated[tuple[Objective, ...], Meta(max_length=12)] = ()


class Lesson(Item, kw_only=True):
    minutes: Count = 2
    #: Lessons are listed by this.
    order: int = 100
    #: It lends its warriors, and its board if this one draws none.
    base: "Lesson | None" = None
    rules: Rules
    #: Only if it asks, as any new signature could upset a script and what is said about it.
    signatures: bool = False
    #: It opens with the forecast's whole table, as it speaks of edges or grades.
    whole_table: bool = False
    terrain: tuple[Terrain, ...]
    map: Drawing = ""
    heights: Drawing = ""
    blue: Troupe = ()
    amber: Troupe = ()
    steps: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=60)]

    def __post_init__(self) -> None:
        named: dict[str, tuple[Side, Warrior]] = {}
        for side in SIDES:
            for warrior in getattr(self, side):
                if named.setdefault(fold(warrior.name), (side, warrior)) != (side, warrior):
                    raise Objection(
                        side, _("another warrior is called '{warrior}' too").format(warrior=warrior.name)
                    )
        for number, step in enumerate(self.steps, 1):
            try:
                if step.places:
                    self.scenario(step)
                    self.scenario(step, two_players=True)
                elif number == 1 or step.free:
                    raise ValueError(_("it needs places, to say who stands where"))
                if step.free and (step.script or step.dice or number < len(self.steps)):
                    raise ValueError(_("a free fight is the last step, and has no script or dice"))
            except ValueError as mistake:  # of the same type, by which the library knows a missing terrain
                raise type(mistake)(f"steps {number}: {mistake}") from None

    def rules_in_play(self) -> Rules:
        return structs.replace(self.rules, signatures=self.signatures)

    def troupe(self) -> dict[str, tuple[Side, Warrior]]:
        """By name."""
        own = {fold(each.name): (side, each) for side in SIDES for each in getattr(self, side)}
        return self.base.troupe() | own if self.base else own

    def drawings(self) -> tuple[str, str]:
        return self.base.drawings() if self.base and not self.map else (self.map, self.heights)

    def scenario(self, step: Step, two_players: bool = False) -> Scenario:
        """Of a step that has places."""
        troupe, (drawing, heights) = self.troupe(), self.drawings()
        bands: dict[Side, list[Placement]] = {side: [] for side in SIDES}
        for place in step.places:
            if place.who not in troupe:
                raise Objection("places", unknown("warrior", place.who, troupe))
            if sum(each.who == place.who for each in step.places) > 1:
                raise Objection("places", _("'{who}' is placed twice").format(who=place.who))
            side, warrior = troupe[place.who]
            if two_players or not place.two_players:
                bands[side].append(Placement(warrior, place.at))
        if not all(bands.values()):
            raise Objection("places", _("each side needs a warrior"))
        return Scenario(
            name=step.title if step.free else self.name,
            text=step.say if step.free else self.text,
            rounds=step.rounds,
            map=drawing,
            heights=heights,
            terrain=self.terrain,
            blue=tuple(bands["blue"]),
            amber=tuple(bands["amber"]),
            objectives=step.objectives,
        )
