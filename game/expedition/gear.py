"""Coins and equipment: finding, buying and handing round. Each order gives the journey that follows."""

from collections import Counter

from msgspec import structs

from game.content.acquisitions import SLOTS, Equipment
from game.content.library import Library
from game.expedition.company import Member
from game.expedition.figures import matters
from game.expedition.journey import Barred, Journey
from game.language import _, ngettext

#: A market pays the price divided by this.
MARKUP = 3


def findable(library: Library) -> list[Equipment]:
    """All that may turn up in a market or among the spoils, the cheapest first. Each has its `price`."""
    return sorted((each for each in library.every(Equipment) if each.findable), key=lambda each: each.price)


# What befalls the company, at any stage


def with_coins(journey: Journey, change: int) -> Journey:
    """Gives coins, or takes as many of them as there are."""
    return structs.replace(journey, coins=max(0, journey.coins + change))


def given(journey: Journey, *items: Equipment) -> Journey:
    """Into the baggage."""
    return structs.replace(journey, baggage=(*journey.baggage, *items))


def owned(journey: Journey) -> list[Equipment]:
    """In the baggage, and then on the warriors."""
    return [*journey.baggage, *(item for member in journey.company for item in member.gear)]


def taken(journey: Journey, item: Equipment) -> Journey:
    """From the baggage, or else from whoever carries it. It must be `owned`."""
    if item not in journey.baggage:
        bearer = next(member for member in journey.company if item in member.gear)
        journey = _stowed(journey, bearer, item)
    at = journey.baggage.index(item)
    return structs.replace(journey, baggage=journey.baggage[:at] + journey.baggage[at + 1 :])


def stripped(journey: Journey, name: str) -> Journey:
    """Puts all that a warrior carries in the baggage, as before it leaves the company."""
    for item in journey.member(name).gear:
        journey = _stowed(journey, journey.member(name), item)
    return journey


# Handing round


def can_use(journey: Journey, member: Member, item: Equipment) -> bool:
    """In place of whatever it has in that slot."""
    without = structs.replace(member, gear=tuple(each for each in member.gear if each.slot != item.slot))
    return matters(journey, without, item)


def hand(journey: Journey, item: Equipment, to: str | None, bearer: str | None = None) -> Journey:
    """From its bearer to another warrior, by their names. None is the baggage, and what is displaced goes there."""
    if journey.stage != "victory":
        journey.require("camp")
    if item not in (journey.member(bearer).gear if bearer else journey.baggage):
        raise Barred(_("It is not there."))
    if to and not can_use(journey, journey.member(to), item):
        raise Barred(_("{name} has no use for it.").format(name=journey.shown_name(to)))
    if bearer:
        journey = _stowed(journey, journey.member(bearer), item)
    if not to:
        return journey
    journey, member = taken(journey, item), journey.member(to)
    return given(journey.with_member(carrying(member, item)), *filter(None, [member.in_slot(item.slot)]))


def carrying(member: Member, item: Equipment) -> Member:
    """In place of whatever it has in that slot."""
    gear = [item, *(each for each in member.gear if each.slot != item.slot)]
    return structs.replace(member, gear=tuple(sorted(gear, key=lambda each: SLOTS.index(each.slot))))


def _stowed(journey: Journey, member: Member, item: Equipment) -> Journey:
    kept = tuple(each for each in member.gear if each != item)
    return given(journey.with_member(structs.replace(member, gear=kept)), item)


# Markets and spoils


def has_market(journey: Journey) -> bool:
    """It opens once the place's battle is won."""
    return bool(journey.place.wares) and not journey.faces_battle


def wares(journey: Journey) -> list[Equipment]:
    """What is still for sale here."""
    sold = Counter(item for place, item in journey.bought if place == journey.at)
    return list((Counter(journey.place.wares) - sold).elements()) if has_market(journey) else []


def why_not_buy(journey: Journey, item: Equipment) -> str | None:
    if item not in wares(journey):
        return _("That is not for sale here.")
    if not any(can_use(journey, member, item) for member in journey.company):
        return _("Nobody in the company has a use for it.")
    return why_not_pay(journey, item.price)


def why_not_pay(journey: Journey, coins: int) -> str | None:
    if (short := coins - journey.coins) > 0:
        return ngettext("You are {n} coin short.", "You are {n} coins short.", short).format(n=short)
    return None


def buy(journey: Journey, item: Equipment) -> Journey:
    """Into the baggage."""
    journey.require("camp")
    if reason := why_not_buy(journey, item):
        raise Barred(reason)
    bought = (*journey.bought, (journey.at, item))
    return structs.replace(given(with_coins(journey, -item.price), item), bought=bought)


def resale(item: Equipment) -> int:
    return item.price // MARKUP


def sell(journey: Journey, item: Equipment) -> Journey:
    """For good."""
    journey.require("camp")
    if not (has_market(journey) and item in journey.baggage):
        raise Barred(_("That cannot be sold here."))
    return with_coins(taken(journey, item), resale(item))


def plunder(journey: Journey, item: Equipment) -> Journey:
    """After a victory, the company takes one of the `spoils`."""
    if item not in journey.spoils:
        raise Barred(_("That is not among the spoils."))
    return structs.replace(given(journey, item), spoils=())
