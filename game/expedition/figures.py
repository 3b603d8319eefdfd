"""The numbers on a warrior's sheet, and what would change them."""

from msgspec import structs

from game.battle.ratings import usual_pace
from game.content.acquisitions import Acquisition, Equipment
from game.expedition.company import Member
from game.expedition.journey import Journey
from game.expedition.outfitting import outfitted
from game.expedition.recovery import Wear, worst
from game.expedition.suiting import suits
from game.language import _
from game.narration.ratings import Rated, ratings_of
from game.narration.words import pool_name


def matters(journey: Journey, member: Member, thing: Acquisition) -> bool:
    """Whether it suits the member; and, if it only changes a score, whether these rules have a use for that."""
    if not suits(thing, member.warrior, journey.rules):
        return False
    if thing.traits() or (isinstance(thing, Equipment) and (thing.weapon or thing.shield)):
        return True
    return bool(changes(journey, member, structs.replace(member, base=outfitted(member.base, thing))))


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
    # A form of another action rises and falls with that one.
    rated = [each for each in rated if each.ability.mode or each.ability.root == each.ability.id]
    afar = [each for each in rated if each.ability.missile or each.ability.mode]
    blows, mental, tiring = (
        [each for each in rated if each not in afar and each.ability.pool == pool]
        for pool in ("health", "resolve", "stamina")
    )

    def attacks(some: list[Rated]) -> list[tuple[str, int, object]]:
        return [(each.name, sum(each.attack), True) for each in some if each.attack]

    figures: tuple[tuple[str, int, object], ...] = (
        *attacks(afar),
        (_("Spell level"), warrior.skills.magic, warrior.tradition),
        *attacks(blows),
        *(
            (_("{action} damage").format(action=each.name), each.hit, True)
            for each in (*blows, *afar)
            if each.hit
        ),
        (_("Reach"), warrior.weapon.reach, True),
        (_("Range"), warrior.missile.range if warrior.missile else 0, True),
        (_("Health"), sheet.maximum["health"], True),
        (_("Health a day"), wear.rate(member, "health_a_day"), True),
        (third, sheet.maximum["resolve"], minded),
        (
            _("{pool} a day").format(pool=third),
            wear.rate(member, "resolve_a_day"),
            minded and rules.fatigue == "states",
        ),
        *attacks(mental),
        *(
            (_("{action} defence").format(action=each.name), sum(each.defence), minded or each not in mental)
            for each in (*blows, *afar, *mental)
            if each.defence
        ),
        (_("Stamina"), sheet.maximum["stamina"], sheet.has_pools),
        *attacks(tiring),
        (_("Pace"), usual_pace(sheet), True),
        (_("Armour"), warrior.armour, True),
        (_("Hero Points"), warrior.hero_points, True),
    )
    return {name: value for name, value, used in figures if used}
