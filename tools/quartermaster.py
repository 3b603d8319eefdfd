"""Sensible choices of talents and gear, for whoever plays expeditions by the hundred.

Each goes by the game's own price for a warrior.
"""

from functools import lru_cache

from game.content.acquisitions import Equipment
from game.expedition import gear, talents
from game.expedition.company import Member
from game.expedition.journey import Journey
from game.skirmish.points import exact_price

_price = lru_cache(4096)(exact_price)


def rewarded(journey: Journey) -> Journey:
    """After a victory: the talents, and the spoils."""
    while offers := [
        (member, each) for member in journey.company for each in talents.offered(journey, member)
    ]:
        member, talent = max(offers, key=lambda offer: _gain(offer[0], talents.taught(*offer)))
        journey = talents.teach(journey, member.name, talent)
    if journey.spoils:
        journey = gear.plunder(journey, max(journey.spoils, key=lambda item: _best_use(journey, item)[0]))
    return journey


def provisioned(journey: Journey) -> Journey:
    """In camp: hands the baggage round; and at a market sells what is left over, and buys the best for the money."""
    journey = _handed_round(journey)
    while gear.has_market(journey):
        for item in journey.baggage:
            journey = gear.sell(journey, item)
        affordable = (item for item in gear.wares(journey) if not gear.why_not_buy(journey, item))
        bargains = {item: _best_use(journey, item)[0] / item.price for item in affordable}
        if not any(bargains.values()):
            break
        journey = _handed_round(gear.buy(journey, max(bargains, key=bargains.__getitem__)))
    return journey


def _handed_round(journey: Journey) -> Journey:
    while uses := {item: use for item in journey.baggage if (use := _best_use(journey, item))[0]}:
        item = max(uses, key=uses.__getitem__)
        journey = gear.equip(journey, uses[item][1], item)
    return journey


def _best_use(journey: Journey, item: Equipment) -> tuple[float, str]:
    """The most points that it would add, and to whom. They are 0 if it would help nobody."""
    users = (member for member in journey.company if gear.can_use(journey, member, item))
    return max([(0.0, ""), *((_gain(each, gear.carrying(each, item)), each.name) for each in users)])


def _gain(now: Member, then: Member) -> float:
    return _price(then.warrior) - _price(now.warrior)
