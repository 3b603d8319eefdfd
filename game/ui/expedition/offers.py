"""What a place offers, as the map's signs and in words."""

from typing import NamedTuple

from game.content.expeditions import Place
from game.language import _, ngettext

_THREATS = {"slight": "clash", "usual": "clash", "elite": "elite", "boss": "leader"}


class Offer(NamedTuple):
    icon: str
    #: Shown beside the icon, where a number says more.
    figure: str
    text: str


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
