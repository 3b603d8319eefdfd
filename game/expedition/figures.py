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
    return [(key[0], old, after[key]) for key, old in before.items() if after.get(key, old) != old]


def _figures(journey: Journey, member: Member) -> dict[tuple[str, str], int]:
    """Those that the warrior has a use for, the most telling first: by name, and by the id of any action."""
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

    def attacks(some: list[Rated]) -> dict[tuple[str, str], int]:
        return {(each.name, each.ability.id): sum(each.attack) for each in some if each.attack}

    def own(name: str, value: int, used: object = True) -> dict[tuple[str, str], int]:
        return {(name, ""): value} if used else {}

    return {
        **attacks(afar),
        **own(_("Spell level"), warrior.skills.magic, warrior.tradition),
        **attacks(blows),
        **{
            (_("{action} damage").format(action=each.name), each.ability.id): each.hit
            for each in (*blows, *afar)
            if each.hit
        },
        **own(_("Reach"), warrior.weapon.reach),
        **own(_("Range"), warrior.missile.range if warrior.missile else 0),
        **own(_("Health"), sheet.maximum["health"]),
        **own(_("Health a day"), wear.rate(member, "health_a_day")),
        **own(third, sheet.maximum["resolve"], minded),
        **own(
            _("{pool} a day").format(pool=third),
            wear.rate(member, "resolve_a_day"),
            minded and rules.fatigue == "states",
        ),
        **attacks(mental),
        **{
            (_("{action} defence").format(action=each.name), each.ability.id): sum(each.defence)
            for each in (*blows, *afar, *mental)
            if each.defence and (minded or each not in mental)
        },
        **own(_("Stamina"), sheet.maximum["stamina"], sheet.has_pools),
        **attacks(tiring),
        **own(_("Pace"), usual_pace(sheet)),
        **own(_("Armour"), warrior.armour),
        **own(_("Hero Points"), warrior.hero_points),
    }
