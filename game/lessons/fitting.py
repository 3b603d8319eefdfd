"""Whether a lesson is still true under other rules than its own."""

from functools import lru_cache

from msgspec import structs

from game.authoring.house_rules import differences
from game.content.dials import DICE, dials
from game.content.lessons import Lesson
from game.content.model import ContentError
from game.content.rules import Rules
from game.lessons.drill import FixedDice, rehearse


@lru_cache(8)
def fitted(lesson: Lesson, rules: Rules) -> Lesson | None:
    """Under those rules, if they have the same dice and its script then goes just the same, number for number."""
    if rules == lesson.rules:
        return lesson
    same_dice = not any(dials()[name].group == DICE for name in differences(rules, lesson.rules))
    if not same_dice or (lesson.signatures and not rules.signatures):
        return None
    try:
        moved = structs.replace(lesson, rules=rules)
        return moved if _course(moved) == _course(lesson) else None
    except ContentError:
        return None


def _course(lesson: Lesson) -> list[object]:
    """Each step's position, and what comes of each of its commands."""
    found: list[object] = []
    for drill in rehearse(lesson):
        record, dice = drill.record(), FixedDice(drill.step)
        found += [drill.start, *(record.apply(command, dice.roll) for command in drill.commands)]
    return found
