"""What a brush with death or madness leaves behind. Each order gives the journey that follows."""

from msgspec import structs

from game.content.acquisitions import Scar
from game.dice.sources import Dice
from game.expedition.company import Deed, Member
from game.expedition.figures import matters
from game.expedition.journey import Journey

MOST_SCARS = 3


def can_bear(journey: Journey, member: Member, scar: Scar) -> bool:
    """Not one that it has, or that would mean nothing to it."""
    room = len(member.scars) < MOST_SCARS and scar not in member.scars
    return room and matters(journey, member, scar)


def given(journey: Journey, name: str, scar: Scar, by: str = "") -> Journey:
    """Nothing happens to one who cannot bear it. `by` is the name of whoever did it."""
    member = journey.member(name)
    if not can_bear(journey, member, scar):
        return journey
    deed = Deed("scarred", journey.place.name, journey.battles, by, scar.name)
    return journey.with_member(
        structs.replace(member, scars=(*member.scars, scar), deeds=(*member.deeds, deed))
    )


def drawn(journey: Journey, name: str, save: str, by: str = "", chance: int = 100) -> Journey:
    """With that chance in 100, one of the expedition's scars of that `save`: "death" or "madness"."""
    member, dice = journey.member(name), Dice(journey.seed, journey.dice_rolled)
    scars = [
        each for each in journey.expedition.scars if each.save == save and can_bear(journey, member, each)
    ]
    if not scars:
        return journey
    if dice.roll(100) <= chance:
        journey = given(journey, name, scars[dice.roll(len(scars)) - 1], by)
    return structs.replace(journey, dice_rolled=dice.count)


def healed(journey: Journey, name: str, scar: Scar) -> Journey:
    member = journey.member(name)
    return journey.with_member(
        structs.replace(member, scars=tuple(each for each in member.scars if each != scar))
    )
