"""Sensible choices of talents and gear, for whoever plays expeditions by the hundred.

Gear goes by its price. Of the talents, which all suit the warrior, the first is taken: pricing each would take longer
than the battles do.
"""

from game.content.acquisitions import Equipment
from game.expedition import gear, talents
from game.expedition.company import Member
from game.expedition.journey import Journey


def rewarded(journey: Journey) -> Journey:
    """After a victory: the talents, and the spoils."""
    for name in journey.pupils:
        if offers := talents.offered(journey, journey.member(name)):
            journey = talents.teach(journey, name, offers[0])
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
        if max(bargains.values(), default=0) < 0.5:
            break
        journey = _handed_round(gear.buy(journey, max(bargains, key=bargains.__getitem__)))
    return journey


def _handed_round(journey: Journey) -> Journey:
    while uses := {item: use for item in journey.baggage if (use := _best_use(journey, item))[0] > 0}:
        item = max(uses, key=uses.__getitem__)
        journey = gear.hand(journey, item, uses[item][-1])
    return journey


def _best_use(journey: Journey, item: Equipment) -> tuple[int, int, int, str]:
    """The most that it would add, in coins; and to whom: of equals the least laden, and then the best warrior."""
    users = (member for member in journey.company if gear.can_use(journey, member, item))
    return max(
        [(0, 0, 0, ""), *((_gain(each, item), -len(each.gear), each.base.cost, each.name) for each in users)]
    )


def _gain(member: Member, item: Equipment) -> int:
    own = member.base.missile if item.weapon and item.weapon.range else member.base.weapon
    if item.weapon and own and item.weapon.usual_damage < own.usual_damage - 1:
        return 0
    held = member.in_slot(item.slot)
    return item.price - (held.price if held else 0)
