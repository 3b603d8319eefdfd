"""What a score is good for. It is found by trying, so it is true under any house rule."""

from msgspec import structs

from game.authoring.attributes import SPAN, SUMS
from game.battle.ratings import usual_pace
from game.battle.sheet import sheet_of
from game.content.rules import Rules
from game.content.sums import SKILLS
from game.content.warriors import Warrior
from game.language import _
from game.narration.ratings import ratings_of
from game.narration.words import pool_name


def raised_by(score: str, warrior: Warrior, rules: Rules) -> list[str]:
    """The numbers that an attribute, a skill or a sum of the short sheet adds to."""
    table, names = "skills" if score in SKILLS else "attributes", SUMS.get(score, (score,))

    def at(value: int) -> dict[str, int]:
        scores = structs.replace(getattr(warrior, table), **dict.fromkeys(names, value))
        return _numbers(structs.replace(warrior, **{table: scores}), rules)

    low, high = at(0), at(SPAN[-1])
    return [name for name in high if name not in low or high[name] > low[name]]


def _numbers(warrior: Warrior, rules: Rules) -> dict[str, int]:
    sheet = sheet_of(warrior, rules, rules.complexity)
    rated = ratings_of(sheet).values()
    return {
        **{pool_name(pool, rules): most for pool, most in sheet.maximum.items()},
        **{each.name: each.attack.rating for each in rated if each.attack},
        **{
            _("{action} defence").format(action=each.name): each.defence.rating
            for each in rated
            if each.defence
        },
        **{_("{action} damage").format(action=each.name): each.hit for each in rated if each.hit},
        _("the highest level of spell"): warrior.skills.magic,
        _("Pace"): usual_pace(sheet),
        _("initiative"): sheet.speed,
    }
