"""All that a stand will show, found and tried before any visitor comes."""

from typing import NamedTuple, TypeVar

from game.authoring.own_files import is_own
from game.battle.setup import Setup
from game.content.lessons import Lesson
from game.content.library import Library
from game.content.model import ContentError, Item
from game.content.puzzles import Puzzle
from game.content.replacements import unread_behind
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.language import _, translated
from game.lessons.drill import rehearse
from game.lessons.fitting import fitted
from game.puzzles.position import Position
from game.saves.stand import DEMO, Plan
from game.ui.lessons.school import drills_of
from game.ui.screens.setting_up import in_order

T = TypeVar("T", bound=Item)


class Programme(NamedTuple):
    plan: Plan
    #: Those that were asked for. With none, each scenario has its own.
    rules: Rules | None
    #: A battle for each scenario, yet to be given a seed.
    battles: list[Setup]
    #: None if there is to be none, or it is not true under these rules.
    lesson: Lesson | None
    #: The others, which a stand offers only with the demo and the game's own rules.
    more_lessons: list[Lesson]
    puzzles: list[Puzzle]
    #: What it does without, for the game master's eyes.
    faults: list[str]

    @property
    def is_chosen(self) -> bool:
        """Whether it is the game master's own game, and not the whole of ours."""
        return bool(self.rules or self.plan.scenarios)

    @property
    def title(self) -> str:
        return self.plan.title or "Counterblow"

    @property
    def line(self) -> str:
        usual = _("Every attack is an exchange, and the attacker can lose it.")
        return self.plan.line or (translated(self.rules.text) if self.rules else usual)


def programme_of(plan: Plan, library: Library, rules: Rules | None = None) -> Programme:
    """`rules` take the place of the plan's. A `ContentError` if it cannot be shown as it was meant."""
    rules, faults = rules or (library.get(Rules, plan.rules) if plan.rules else None), list[str]()
    scenarios = _found(library, Scenario, plan.scenarios, faults) if plan.scenarios else in_order(library)
    battles = [Setup(each, rules or library.rules_for(each)) for each in scenarios]
    if not (battles := [each for each in battles if each.rules.complexity]):
        unplayable = _("At complexity 0 a referee gives each grade, so the stand cannot play by itself.")
        raise ContentError(unplayable if scenarios else "\n".join([_("The stand has no scenario."), *faults]))
    lesson = _lesson(plan, library, rules, battles)
    as_shipped = lesson and (plan.lesson, rules, plan.scenarios) == (DEMO, None, ())
    more = [each for each in library.every(Lesson) if _plays(library, each, faults)] if as_shipped else []
    puzzles = [
        each for each in _found(library, Puzzle, plan.puzzles, faults) if _plays(library, each, faults)
    ]
    faults += [] if plan.scenarios else library.left_out(Scenario)
    faults += unread_behind(library, lesson, battles, puzzles)
    return Programme(plan, rules, battles, lesson, more, puzzles, list(dict.fromkeys(faults)))


def _lesson(plan: Plan, library: Library, rules: Rules | None, battles: list[Setup]) -> Lesson | None:
    if not plan.lesson:
        return None
    drills_of(library, lesson := library.get(Lesson, plan.lesson))
    if lesson.id == DEMO and not library.replaces(Lesson, DEMO):
        rules = battles[0].rules  # which the scenario may have named itself
    return fitted(lesson, rules) if rules else lesson


def _found(library: Library, kind: type[T], keys: tuple[str, ...], faults: list[str]) -> list[T]:
    found = []
    for key in keys:
        try:
            found.append(library.get(kind, key))
        except ContentError as mistake:
            faults.append(str(mistake))
    return found


def _plays(library: Library, item: Lesson | Puzzle, faults: list[str]) -> bool:
    try:
        if isinstance(item, Puzzle):
            Position(item, 0)
        elif is_own(item, library):  # ours are known to, and trying one takes a moment
            rehearse(item)
    except ContentError as mistake:
        faults.append(f"{library.file(item)}: {mistake}")
        return False
    return True
