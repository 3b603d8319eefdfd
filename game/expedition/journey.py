"""An expedition in progress, as plain data. `camp`, `battles` and `talents` each give the one that follows."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, structs

from game.battle.events import Rolled
from game.battle.modifiers import UNCONSCIOUS
from game.content.acquisitions import Equipment, Scar
from game.content.expeditions import Character, Difficulty, Expedition, Leg, Place, Road
from game.content.model import POOLS, ContentError
from game.content.road_events import NextBattle, RoadEvent
from game.content.rules import Rules
from game.content.warriors import Warband
from game.dice.results import share_of
from game.expedition.company import Member, enlisted
from game.expedition.recovery import DAY, HOUR
from game.expedition.room import MOST_MEMBERS, room_for_company
from game.frozen import Frozen
from game.language import _, translated

Tally = Annotated[int, Meta(ge=0, le=10**9)]
Ending = Literal["won", "too_late", "perished", "routed", "given_up"]
#: After a battle, the journey waits at its news until the talents are given and the player goes on.
Stage = Literal["camp", "event", "battle", "victory", "defeat"]


class Barred(Exception):
    """An order that cannot be carried out now. The message says why."""


class Loss(Frozen):
    member: Member
    fate: Literal["dead", "mad", "sent_home"]
    place: str
    #: The battles fought by then.
    battle: Tally


class Meeting(Frozen):
    """An event that is waiting for a choice, or for its outcome to be read."""

    event: RoadEvent
    #: Its number among the event's choices, and the name of whoever it fell to.
    choice: Tally | None = None
    who: str = ""
    rolled: Rolled | None = None
    #: What the dice drew, or what it cost.
    coins: int = 0
    found: tuple[Equipment, ...] = ()
    lost: tuple[Equipment, ...] = ()
    scars: tuple[Scar, ...] = ()
    healed: tuple[Scar, ...] = ()

    def __post_init__(self) -> None:
        if (self.choice or 0) >= len(self.event.choices):
            raise ValueError(_("{event} has no such choice").format(event=self.event.name))


class Sequel(Frozen):
    event: RoadEvent
    #: The battles that will have been fought when it is due.
    due: Tally


class Journey(Frozen):
    expedition: Expedition
    rules: Rules
    difficulty: Difficulty
    band: str
    seed: Tally
    company: tuple[Member, ...]
    #: How many set out. Recruits fill places, and add none.
    strength: Annotated[int, Meta(ge=1, le=MOST_MEMBERS)]
    #: The places behind the company, from the first: their battles are won.
    trail: Annotated[tuple[str, ...], Meta(min_length=1)]
    at: str
    stage: Stage = "camp"
    #: Since dawn on the first day.
    minutes: Tally = 0
    #: With the seed, the whole state of the dice between battles.
    dice_rolled: Tally = 0
    battles: Tally = 0
    #: Whether the scout has found a camp since the last battle.
    found: bool = False
    #: Whether one of the recruits of the last place on the trail has been taken on.
    hired: bool = False
    #: The talents that are still to be given, and who may have one.
    talents: Tally = 0
    pupils: tuple[str, ...] = ()
    losses: tuple[Loss, ...] = ()
    #: Whether it gave up the defeat that it has yet to fall back from.
    yielded: bool = False
    coins: Tally = 0
    #: The equipment that nobody carries.
    baggage: tuple[Equipment, ...] = ()
    #: After a victory, until one of them is taken.
    spoils: tuple[Equipment, ...] = ()
    #: Each place's id, with something that was bought there.
    bought: tuple[tuple[str, Equipment], ...] = ()
    meeting: Meeting | None = None
    #: The ids of the places whose events have been met.
    met: tuple[str, ...] = ()
    sequels: tuple[Sequel, ...] = ()
    #: What events have done to the next battle.
    ahead: tuple[NextBattle, ...] = ()
    #: Whom an event has offered here.
    volunteers: tuple[Character, ...] = ()
    #: In a battle, the hex on which each of its side starts. With none, they take the scenario's in order.
    formation: tuple[str, ...] = ()
    #: When it set out, as ISO 8601. The record of runs knows it by this.
    begun: str = ""
    #: Its warband's allowance.
    more_days: Annotated[int, Meta(ge=-99, le=99)] = 0
    given_up: bool = False

    def __post_init__(self) -> None:
        if not {self.at, *self.trail} <= {place.id for place in self.expedition.places}:
            raise ValueError(_("the company is at a place that is not on its map"))
        if self.faces_battle and self.at not in [
            road.to for road in self.expedition.place(self.trail[-1]).roads
        ]:
            raise ValueError(_("no road has led to {place}").format(place=self.place.name))
        if (self.faces_battle or self.stage not in ("camp", "event")) and not self.place.scenario:
            raise ValueError(_("there is no battle at {place}").format(place=self.place.name))
        if self.stage in ("battle", "defeat") and not self.faces_battle:
            raise ValueError(_("the battle at {place} is already won").format(place=self.place.name))
        if (self.stage == "event") != bool(self.meeting):
            raise ValueError(_("its stage and its event do not agree"))
        if self.stage == "battle" and not self.fit:
            raise ValueError(_("nobody is able to fight its battle"))
        for member in self.company:
            most, now = member.sheet(self.rules).maximum, member.carried
            sound = all(-9999 <= getattr(now, pool) <= most[pool] for pool in POOLS)
            if not (sound and 0 <= now.fatigue.level <= UNCONSCIOUS):
                raise ValueError(
                    _("{member} has pools or exhaustion that no warrior can have").format(member=member.name)
                )

    @property
    def place(self) -> Place:
        return self.expedition.place(self.at)

    @property
    def faces_battle(self) -> bool:
        return self.at != self.trail[-1]

    @property
    def roads(self) -> tuple[Road, ...]:
        """Those that can be taken now."""
        return () if self.faces_battle else self.place.roads

    @property
    def everyone(self) -> tuple[Member, ...]:
        """Who is or was of the company."""
        return (*self.company, *(loss.member for loss in self.losses))

    @property
    def fit(self) -> list[Member]:
        """Those who can fight. The others stay with the baggage."""
        return [member for member in self.company if member.able(self.rules)]

    @property
    def victories(self) -> int:
        return sum(bool(self.expedition.place(key).scenario) for key in self.trail)

    @property
    def days(self) -> int:
        """In all."""
        return self.difficulty.days_with(self.more_days)

    @property
    def minutes_left(self) -> int:
        return self.days * DAY - self.minutes

    @property
    def ending(self) -> Ending | None:
        if self.given_up:
            return "given_up"
        if not self.company:
            return "perished"
        if self.minutes_left < 0:
            return "too_late"
        if self.stage == "defeat" and not self.difficulty.retreat:
            return "routed"
        return None if self.faces_battle or self.meeting or self.place.roads else "won"

    @property
    def leg(self) -> Leg:
        return self.expedition.leg_from(self.expedition.place(self.trail[-1]))

    def danger_at(self, place: Place) -> int:
        return place.danger and min(100, place.danger + self.difficulty.danger)

    def coins_at(self, place: Place) -> int:
        """For a victory there."""
        return share_of(place.coins, self.difficulty.coins / 100)

    def member(self, name: str) -> Member:
        return next(member for member in self.company if member.name == name)

    def shown_name(self, name: str) -> str:
        """Of whoever is or was of the company under that name."""
        return next((each.shown_name for each in self.everyone if each.name == name), translated(name))

    def with_member(self, changed: Member) -> "Journey":
        """In place of the one of that name."""
        company = (
            changed.within_pools(self.rules) if each.name == changed.name else each for each in self.company
        )
        return structs.replace(self, company=tuple(company))

    def way_on(self, start: str | None = None) -> list[Road]:
        """The shortest, from here or from another place, to an end."""
        ways: dict[str, list[Road]] = {}

        def way(key: str) -> list[Road]:
            if key not in ways:
                choices = ([road, *way(road.to)] for road in self.expedition.place(key).roads)
                ways[key] = min(choices, key=minutes_on, default=[])
            return ways[key]

        return way(start or self.at)

    def require(self, stage: Stage) -> None:
        if self.stage != stage or (stage == "camp" and self.ending):
            raise Barred(_("That cannot be done now."))


def minutes_on(roads: Iterable[Road]) -> int:
    """With no halts, and nobody slowed."""
    return HOUR * sum(road.hours for road in roads)


def why_not_set_out(expedition: Expedition, band: Warband) -> str | None:
    if len(band.warriors) > MOST_MEMBERS:
        return _("{band} has {count} warriors, and {most_members} at most can go.").format(
            band=band.shown_name, count=len(band.warriors), most_members=MOST_MEMBERS
        )
    for place in expedition.places:
        if place.scenario and (room := room_for_company(place.scenario)) < len(band.warriors):
            return _("{band} has {n} warriors, and {place} has room for only {room}.").format(
                band=band.shown_name, n=len(band.warriors), place=translated(place.name), room=room
            )
    return None


def set_out(
    expedition: Expedition, band: Warband, rules: Rules, difficulty: Difficulty, seed: int
) -> Journey:
    if reason := why_not_set_out(expedition, band):
        raise ContentError(reason)
    company: list[Member] = []
    for warrior in band.warriors:
        taken = [member.name for member in company]
        names = (each.called for each in expedition.names if each.warrior.id == warrior.id)
        name = next((name for name in names if name not in taken), warrior.name)
        company.append(enlisted(warrior, name, taken, rules).changed("health", -difficulty.wounds, rules))
    first, allowance = expedition.places[0].id, expedition.allowance(band)
    return Journey(
        expedition,
        rules,
        difficulty,
        band.name,
        seed,
        tuple(company),
        len(company),
        (first,),
        first,
        coins=expedition.coins + allowance.coins,
        more_days=allowance.days,
    )
