"""A lesson: steps that each set up their own position, so that any of them can be gone back to or skipped."""

from typing import Annotated, Literal

from msgspec import Meta

from game.content.model import Id, Item, Model, Name, Side, Text
from game.content.rules import Rules
from game.content.scenarios import Band, Drawing, Objective, Scenario, Terrain

Task = Literal[
    "move", "strike", "shove", "taunt", "shoot", "parry", "rally", "aid", "cast", "breathe", "press_on",
    "hero_point", "end_turn", "oppose", "take_hit",
]  # fmt: skip
Points = Annotated[int, Meta(ge=1, le=999)]


class Worn(Model):
    """A warrior, by its hex, who starts with less than full pools."""

    at: Id
    health: Points | None = None
    stamina: Points | None = None
    resolve: Points | None = None


class Scripted(Model):
    """A command that the lesson gives, for whoever must decide."""

    do: Task
    at: Id | None = None


class Step(Model, kw_only=True):
    title: Name
    say: Text
    #: What to do, in a line. With none, the step is only read.
    task: Text = ""
    #: What is said once it is done.
    then: Text = ""
    blue: Band | None = None
    amber: Band | None = None
    worn: Annotated[tuple[Worn, ...], Meta(max_length=20)] = ()
    #: Whose first warrior acts first.
    first: Side = "blue"
    script: Annotated[tuple[Scripted, ...], Meta(max_length=20)] = ()
    #: The step is done after so many of any of these; on this hex, if one is named.
    until: tuple[Task, ...] = ()
    times: Annotated[int, Meta(ge=1, le=9)] = 1
    at: Id | None = None
    #: What else may be done meanwhile.
    allow: tuple[Task, ...] = ()
    amber_opposes: bool = True
    #: The faces that the dice are made to show, in order. After them the dice are honest.
    dice: Annotated[tuple[Annotated[int, Meta(ge=1, le=100)], ...], Meta(max_length=40)] = ()
    #: A whole battle, with no guidance.
    free: bool = False
    map: Drawing = ""
    heights: Drawing = ""
    objectives: tuple[Objective, ...] = ()


class Lesson(Item, kw_only=True):
    minutes: Annotated[int, Meta(ge=1, le=99)] = 2
    #: Lessons are listed by this.
    order: int = 100
    rules: Rules
    terrain: tuple[Terrain, ...]
    map: Drawing
    heights: Drawing = ""
    blue: Band
    amber: Band
    steps: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=60)]

    def __post_init__(self) -> None:
        for number, step in enumerate(self.steps, 1):
            try:
                scenario = self.scenario(step)
                standing = {scenario.board().named(each.at) for each in scenario.blue + scenario.amber}
                for name in filter(None, (step.at, *(each.at for each in step.script))):
                    scenario.board().named(name)
                for worn in step.worn:
                    if scenario.board().named(worn.at) not in standing:
                        raise ValueError(f"worn: nobody stands on {worn.at.upper()}")
            except ValueError as mistake:
                raise ValueError(f"steps {number}: {mistake}") from None

    def scenario(self, step: Step) -> Scenario:
        """A step that names no board or warriors has the lesson's."""
        return Scenario(
            name=step.title,
            text=step.say,
            rounds=12,
            map=step.map or self.map,
            heights=step.heights if step.map else self.heights,
            terrain=self.terrain,
            blue=step.blue or self.blue,
            amber=step.amber or self.amber,
            objectives=step.objectives,
        )
