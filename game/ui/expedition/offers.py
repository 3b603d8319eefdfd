"""What a place offers, as the map's signs and in words."""

from typing import NamedTuple

from msgspec import structs

from game.content.expeditions import Expedition, Place
from game.expedition.journey import Journey
from game.language import _, ngettext

_THREATS = {"slight": "clash", "usual": "clash", "elite": "elite", "boss": "leader"}


class Offer(NamedTuple):
    icon: str
    #: Shown beside the icon, where a number says more.
    figure: str
    text: str


def reachable(expedition: Expedition, start: str) -> set[str]:
    """With the start."""
    found, edge = set(), {start}
    while edge:
        found |= edge
        edge = {road.to for key in edge for road in expedition.place(key).roads} - found
    return found


def as_it_will_be(journey: Journey, place: Place) -> Journey:
    """The scout, and whatever events have stored up, wait only at the next battle."""
    if not (journey.found or journey.ahead):
        return journey
    story = journey.expedition
    open_ways = [journey.at] if journey.faces_battle else [road.to for road in journey.roads]
    for passed in map(story.place, open_ways):
        open_ways += [road.to for road in passed.roads if not passed.scenario and road.to not in open_ways]
    return journey if place.id in open_ways else structs.replace(journey, found=False, ahead=())


def emblem(place: Place) -> str:
    if place.scenario:
        return _THREATS[place.threat] if place.roads else "leader"
    return next((each.icon for each in offers(place, 0)), "objective")


def offers(place: Place, foes: int) -> list[Offer]:
    """The chief first. Nearly every victory gives coins, so the map is silent about those."""
    talents = place.talents if place.scenario and place.roads else 0
    ranks = ngettext(
        "A victory raises {n} warrior in rank.", "A victory raises {n} warriors in rank.", talents
    )
    found = (
        place.scenario
        and Offer(emblem(place), str(foes), ngettext("{n} foe.", "{n} foes.", foes).format(n=foes)),
        talents and Offer("rank", str(talents), ranks.format(n=talents)),
        place.spoils and Offer("baggage", "", _("There is gear to be won.")),
        place.wares and Offer("market", "", _("There is a market.")),
        place.event and not place.scenario and Offer("happening", "", _("Something is waiting on the road.")),
        place.recruits
        and place.threat != "boss"
        and Offer("human" if place.scenario else "inn", "", _("Somebody here will join.")),
    )
    return [each for each in found if each]
