"""How survivors improve."""

from itertools import islice
from zlib import crc32

import msgspec
from msgspec import structs

from game.battle.ratings import usual_pace
from game.content.expeditions import Talent
from game.content.sums import ATTRIBUTES, SKILLS
from game.content.warriors import Warrior
from game.dice.sources import scramble
from game.expedition.company import Member
from game.expedition.journey import Barred, Journey
from game.expedition.recovery import Wear, worst
from game.language import _
from game.narration.ratings import Rated, ratings_of
from game.narration.words import pool_name

CHOICES = 3


def offered(journey: Journey, member: Member) -> list[Talent]:
    """A few of those that would do the warrior some good under these rules. Reloading shows the same."""
    if not (journey.talents and member.name in journey.pupils):
        return []
    talents, luck = (
        journey.expedition.talents,
        journey.seed + crc32(f"{journey.battles} {member.name}".encode()),
    )
    shuffled = sorted(talents, key=lambda talent: scramble(luck, talents.index(talent)))
    useful = (
        each for each in shuffled if taught(member, each) and (each.trait or gains(journey, member, each))
    )
    return list(islice(useful, CHOICES))


def teach(journey: Journey, name: str, talent: Talent) -> Journey:
    member = journey.member(name)
    if talent not in offered(journey, member):
        raise Barred(f"{name} cannot learn that now.")
    pupil = taught(member, talent)
    assert pupil
    # A trait can take a pool away.
    kept: dict[str, int] = {
        pool: min(most, getattr(pupil.carried, pool))
        for pool, most in pupil.sheet(journey.rules).maximum.items()
    }
    pupil = structs.replace(pupil, carried=structs.replace(pupil.carried, **kept))
    return structs.replace(
        journey,
        company=tuple(pupil if each is member else each for each in journey.company),
        talents=journey.talents - 1,
        pupils=tuple(each for each in journey.pupils if each != name),
    )


def taught(member: Member, talent: Talent) -> Member | None:
    """None if it has the trait already, or would pass a limit of its sheet."""
    if talent.trait in member.warrior.traits:
        return None
    sheet = msgspec.json.decode(msgspec.json.encode(member.warrior))
    if talent.raises:
        tables = dict.fromkeys(ATTRIBUTES, sheet["attributes"]) | dict.fromkeys(SKILLS, sheet["skills"])
        tables.get(talent.raises, sheet)[talent.raises] += talent.by
    if talent.trait:
        sheet["traits"].append(talent.trait)
    try:
        warrior = msgspec.convert(sheet, Warrior)
    except msgspec.ValidationError:
        return None
    return structs.replace(member, warrior=warrior, learnt=(*member.learnt, talent.name))


def gains(journey: Journey, member: Member, talent: Talent) -> list[tuple[str, int, int]]:
    """Each figure that the talent changes: its name, what it is, and what it would be."""
    before, after = _figures(journey, member), _figures(journey, taught(member, talent) or member)
    changes = ((name, before.get(name, 0), after.get(name, 0)) for name in before | after)
    return [(name, old, new) for name, old, new in changes if old != new]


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
