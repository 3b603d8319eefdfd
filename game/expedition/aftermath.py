"""What a battle leaves on those who fought it: deeds, scars, ranks and spoils."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import structs

from game.battle.battle import Battle
from game.battle.credit import Credit
from game.battle.events import Event, Fell, Rolled
from game.battle.systems.states import DOWN
from game.content.model import PoolId
from game.expedition import gear, scars, talents
from game.expedition.company import Deed, Member
from game.expedition.journey import Journey
from game.language import in_english

#: Towards the next rank: for a battle, and for each foe felled in it.
MERIT_OF_A_BATTLE, MERIT_OF_A_FOE = 2, 1
_SAVES: dict[PoolId, str] = {"health": "death", "resolve": "madness"}


class Brush(NamedTuple):
    """With death or madness."""

    save: str
    #: Who brought the warrior to it, if a foe did.
    foe: str
    #: False if it was helped, or the battle ended, before the save fell due. A scar is then half as likely.
    rolled: bool


def settled(journey: Journey, battle: Battle, events: Iterable[Event]) -> Journey:
    """`journey` has the battle's pools and losses, and is at its victory or defeat."""
    names = [each.name for each in battle.setup.scenario.blue]
    deeds, brushes = _witnessed(journey, battle, events)

    def with_deeds(member: Member) -> Member:
        if member.name not in names:
            return member
        own = deeds.get(names.index(member.name), [])
        merit = MERIT_OF_A_BATTLE * (not journey.yielded) + MERIT_OF_A_FOE * sum(
            each.kind == "felled" for each in own
        )
        return structs.replace(
            member, deeds=(*member.deeds, *own), battles=member.battles + 1, merit=member.merit + merit
        )

    losses = tuple(structs.replace(each, member=with_deeds(each.member)) for each in journey.losses)
    journey = structs.replace(journey, company=tuple(map(with_deeds, journey.company)), losses=losses)
    survivors = [member.name for member in journey.company if member.name in names]
    for name in survivors:
        if brush := brushes.get(names.index(name)):
            chance = journey.expedition.scar_chance // (1 if brush.rolled else 2)
            journey = scars.drawn(journey, name, brush.save, brush.foe, chance)
    if journey.stage != "victory" or not journey.place.roads:
        return journey
    # Only those who hold the field can go through the pockets of their own dead.
    left = (item for each in losses if each.member.name in names for item in each.member.gear)
    journey = gear.with_coins(gear.given(journey, *left), journey.coins_at(journey.place))
    return talents.promoted(structs.replace(journey, spoils=journey.place.spoils), survivors)


@in_english()  # deeds are stored, and are translated as they are told
def _witnessed(
    journey: Journey, battle: Battle, events: Iterable[Event]
) -> tuple[dict[int, list[Deed]], dict[int, Brush]]:
    """By each warrior's number: its deeds, and its last brush with death or madness."""
    credit, fighters = Credit(battle.world), battle.fighters
    deeds: dict[int, list[Deed]] = {}
    brushes: dict[int, Brush] = {}
    blamed: dict[int, str] = {}

    def master(who: int) -> int:
        """What a creature does is to the credit of its summoner."""
        identity = fighters[who].identity
        return who if identity.form == "warrior" else identity.origin

    for event in events:
        credit.see(event)
        match event:
            case Rolled(check, pool=at_stake) if check.action == "save" and at_stake:
                brushes[check.actor] = Brush(_SAVES[at_stake], blamed.get(check.actor, ""), rolled=True)
            case Fell(who, state) if fighters[who].identity.form == "warrior":
                foe, where = credit.feller, (journey.place.name, journey.battles)
                blamed[who] = "" if foe is None else battle.name(foe)
                deeds.setdefault(who, []).append(Deed("fell", *where, blamed[who]))
                if DOWN[state] in _SAVES:
                    brushes.setdefault(who, Brush(_SAVES[DOWN[state]], blamed[who], rolled=False))
                felled = Deed("felled", *where, battle.name(who), worth=fighters[who].sheet.warrior.cost)
                if foe is not None and felled not in deeds.setdefault(master(foe), []):
                    deeds[master(foe)].append(felled)
    return deeds, brushes
