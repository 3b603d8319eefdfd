"""The orders that are given between battles: rest, march, hire and send home."""

from collections.abc import Collection
from functools import lru_cache

from msgspec import structs

from game.content.expeditions import Character, Road
from game.dice.sources import Dice, Die
from game.expedition import events, gear, talents
from game.expedition.company import Deed, Member, enlisted, fresh
from game.expedition.journey import Barred, Journey, Loss, minutes_on
from game.expedition.recovery import DAY, HOUR, Wear, best, worst
from game.language import _

LONGEST_REST = 14  # days


def rest_lengths(journey: Journey) -> list[int]:
    """In minutes. The third lasts until a dawn with a whole night before it, so no day has two nights."""
    rates = journey.expedition.recovery
    until_dawn = rates.night_minutes + -(journey.minutes + rates.night_minutes) % DAY
    days = range(DAY, (LONGEST_REST + 1) * DAY, DAY)
    return [rates.breather_minutes, HOUR, until_dawn, *days]


def why_not_watch(journey: Journey, member: Member) -> str | None:
    if not member.able(journey.rules):
        return _("{member} is down.").format(member=member.shown_name)
    return (
        _("{member} has no Mana to spend on it.").format(member=member.shown_name)
        if member.carried.fatigue.drained
        else None
    )


def risk(journey: Journey, minutes: int, watch: str | None) -> float:
    """The chance that the scout finds the camp."""
    if watch or journey.found or not journey.expedition.scout:
        return 0
    return float(1 - (1 - journey.danger_at(journey.place) / 100) ** (minutes / DAY))


def rest(journey: Journey, minutes: int, watch: str | None = None) -> Journey:
    """`watch` is the name of the one who keeps it."""
    journey.require("camp")
    if watch and (reason := why_not_watch(journey, journey.member(watch))):
        raise Barred(reason)
    dice = Dice(journey.seed, journey.dice_rolled)
    found = dice.roll(1000) <= round(1000 * risk(journey, minutes, watch))
    rested = _rested(journey, minutes, watch, dice.roll)
    return structs.replace(rested, found=journey.found or found, dice_rolled=dice.count)


def foresee_rest(journey: Journey, minutes: int, watch: str | None = None) -> tuple[Journey, Journey]:
    """At worst, and at best."""
    return _rested(journey, minutes, watch, worst), _rested(journey, minutes, watch, best)


def rest_to_mend(journey: Journey, member: Member) -> int | None:
    """The shortest rest that is sure to leave it whole, in minutes. None if the longest would not."""
    whole, wear = fresh(member.warrior, journey.rules), _wear(journey, worst)
    lengths = (0, *sorted(rest_lengths(journey)))
    return next((minutes for minutes in lengths if wear.rested(member, minutes).carried == whole), None)


def winded(journey: Journey) -> bool:
    """Whether an hour's rest would give anyone Stamina."""
    rested = _rested(journey, HOUR, None, worst).company
    return any(
        then.carried.stamina > now.carried.stamina for now, then in zip(journey.company, rested, strict=True)
    )


def march(journey: Journey, road: Road) -> Journey:
    journey.require("camp")
    if reason := why_not_march(journey, road):
        raise Barred(reason)
    company, taken = _along(journey, road)
    peaceful = not journey.expedition.place(road.to).scenario
    arrived = structs.replace(
        journey,
        company=company,
        minutes=journey.minutes + taken,
        at=road.to,
        trail=(*journey.trail, road.to) if peaceful else journey.trail,
        hired=journey.hired and not peaceful,
        volunteers=(),
    )
    return events.met(arrived)


def why_not_march(journey: Journey, road: Road) -> str | None:
    if road not in journey.roads:
        return _("No open road leads there.")
    return None if journey.fit else _("Everyone is down. The company must rest.")


def march_minutes(journey: Journey, road: Road) -> int:
    return _along(journey, road)[1]


def minutes_to_spare(journey: Journey) -> int:
    """What would be left if the company, as it is, took the shortest way to the end."""
    return journey.minutes_left - _along(journey, *journey.way_on())[1]


def retreat(journey: Journey) -> Journey:
    """Back to the last place, along the road that the company came by."""
    last = journey.expedition.place(journey.trail[-1])
    company, taken = _along(journey, next(road for road in last.roads if road.to == journey.at))
    return structs.replace(
        journey, company=company, minutes=journey.minutes + taken, at=last.id, stage="camp", volunteers=()
    )


def recruits(journey: Journey) -> tuple[Character, ...]:
    """Whoever an event has brought; and one of the place's own, once its battle is won."""
    return journey.volunteers + (() if journey.faces_battle or journey.hired else journey.place.recruits)


def as_member(journey: Journey, recruit: Character, taken: Collection[str] = ()) -> Member:
    return talents.seasoned(journey, enlisted(recruit.warrior, recruit.called, taken, journey.rules))


def hire(journey: Journey, recruit: Character, in_place_of: str | None = None) -> Journey:
    """A company at full strength must send someone home."""
    journey.require("camp")
    if recruit not in recruits(journey):
        raise Barred(_("Nobody here will join."))
    company, losses = [each for each in journey.company if each.name != in_place_of], journey.losses
    if len(company) >= journey.strength:
        raise Barred(_("The company is at full strength."))
    if in_place_of:
        journey = gear.stripped(journey, in_place_of)
        losses += (Loss(journey.member(in_place_of), "sent_home", journey.place.name, journey.battles),)
    taken = [member.name for member in company] + [loss.member.name for loss in losses]
    joined = Deed("joined", journey.place.name, journey.battles)
    company.append(structs.replace(as_member(journey, recruit, taken), deeds=(joined,)))
    others = tuple(each for each in journey.volunteers if each != recruit)
    hired = journey.hired or others == journey.volunteers
    return structs.replace(journey, company=tuple(company), losses=losses, hired=hired, volunteers=others)


def _wear(journey: Journey, die: Die) -> Wear:
    return Wear(journey.expedition.recovery, journey.rules, die)


def _rested(journey: Journey, minutes: int, watch: str | None, die: Die) -> Journey:
    wear = _wear(journey, die)
    company = [
        (wear.watched if each.name == watch else wear.rested)(each, minutes) for each in journey.company
    ]
    return structs.replace(journey, company=tuple(company), minutes=journey.minutes + minutes)


@lru_cache(32)  # the screens ask again after every input
def _along(journey: Journey, *roads: Road) -> tuple[tuple[Member, ...], int]:
    """The company after those roads, and the minutes that they take. No dice come into it."""
    company, taken = _wear(journey, worst).marched(journey.company, minutes_on(roads))
    return tuple(company), taken
