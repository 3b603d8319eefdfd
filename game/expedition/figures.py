"""The numbers on a warrior's sheet, and what would change them."""

from game.battle.ratings import usual_pace
from game.expedition.company import Member
from game.expedition.journey import Journey
from game.expedition.recovery import Wear, worst
from game.language import _
from game.narration.ratings import Rated, ratings_of
from game.narration.words import pool_name


def changes(journey: Journey, now: Member, then: Member) -> list[tuple[str, int, int]]:
    """Each figure that differs: its name, what it is, and what it would be."""
    before, after = _figures(journey, now), _figures(journey, then)
    return [(name, old, after[name]) for name, old in before.items() if after.get(name, old) != old]


def _figures(journey: Journey, member: Member) -> dict[str, int]:
    """Those that the warrior has a use for, the most telling first."""
    rules, warrior, sheet = journey.rules, member.warrior, member.sheet(journey.rules)
    wear, third = Wear(journey.expedition.recovery, rules, worst), pool_name("resolve", rules)
    minded = sheet.has_pools and not sheet.mindless
    rated = [each for each in ratings_of(sheet).values() if each.ability.defence]
    afar = [each for each in rated if each.ability.missile or each.ability.mode]
    blows, mental, tiring = (
        [each for each in rated if each not in afar and each.ability.pool == pool]
        for pool in ("health", "resolve", "stamina")
    )

    def attacks(some: list[Rated]) -> list[tuple[str, int, object]]:
        return [(each.name, sum(each.attack), True) for each in some if each.attack]

    figures: tuple[tuple[str, int, object], ...] = (
        *attacks(afar),
        ("Spell level", warrior.skills.magic, warrior.tradition),
        *attacks(blows),
        *((_("{action} damage").format(action=each.name), each.hit, True) for each in blows if each.hit),
        ("Health", sheet.maximum["health"], True),
        ("Health a day", wear.rate(member, "health_a_day"), True),
        (third, sheet.maximum["resolve"], minded),
        (f"{third} a day", wear.rate(member, "resolve_a_day"), minded and rules.fatigue == "states"),
        *attacks(mental),
        *(
            (_("{action} defence").format(action=each.name), sum(each.defence), minded or each not in mental)
            for each in (*blows, *afar, *mental)
            if each.defence
        ),
        ("Stamina", sheet.maximum["stamina"], sheet.has_pools),
        *attacks(tiring),
        ("Pace", usual_pace(sheet), True),
        ("Armour", warrior.armour, True),
        ("Hero Points", warrior.hero_points, True),
    )
    return {name: value for name, value, used in figures if used}
