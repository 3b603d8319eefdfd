"""How a sensible person might lead an expedition between its battles, and some less sensible ones."""

from collections.abc import Callable
from typing import NamedTuple

from game.content.expeditions import Place, Road
from game.content.road_events import Choice, Outcome
from game.expedition import battles, camp, events
from game.expedition.company import Member, fresh
from game.expedition.journey import Journey, minutes_on
from game.expedition.recovery import DAY
from game.skirmish.points import price

#: What things are worth, in coins.
HOUR_WORTH, HEALTH_WORTH, RESOLVE_WORTH, GEAR_WORTH, RANK_WORTH, SCAR_WORTH = 0.8, 3, 1.5, 55, 50, 35
#: One more or fewer in a battle, or a trait for a whole side.
EDGE_WORTH = 30
#: Whether each trait that the shipped events hand out is a help to whoever has it.
_HELPS = {"heartened": 1, "forewarned": 1, "hallowed": 1, "vicious": 1, "queasy": -1, "footsore": -1}
#: How many places ahead a fork is judged by.
SIGHT = 3


def wear(journey: Journey, member: Member) -> float:
    """From 0 for a whole warrior, to about 1 for one who is down."""
    now, most = member.carried, fresh(member.warrior, journey.rules)
    lost = [1 - now.health / most.health, 1 - now.stamina / most.stamina, now.fatigue.level / 3]
    return max(*lost, 1 - now.resolve / most.resolve if most.resolve else 0)


# Rest


def days_until(journey: Journey, enough: float) -> int:
    """Until nobody is more worn than that."""
    days, rested = 0, journey
    while any(wear(journey, member) > enough for member in rested.company):
        days += 1
        rested, _ = camp.foresee_rest(journey, days * DAY)
    return days


def spare_days(journey: Journey) -> int:
    return max(0, camp.minutes_to_spare(journey) // DAY - 1)


def with_sense(journey: Journey) -> int:
    """Before a battle or somewhere safe, until nobody is badly worn; but it keeps days for the battles after."""
    story, place = journey.expedition, journey.place
    if place.danger and not journey.faces_battle:
        return 0
    whole_way = journey.way_on(story.places[0].id)
    in_all, to_come = (
        sum(bool(story.place(each.to).scenario) for each in way) for way in (whole_way, journey.way_on())
    )
    to_come += journey.faces_battle
    for_each = (journey.days - minutes_on(whole_way) / DAY) / max(1, in_all)
    grave = journey.faces_battle and (place.threat == "boss" or not place.roads)
    spare, later = spare_days(journey), for_each * max(0, to_come - 1)
    wanted = min(
        days_until(journey, 0.15 if grave else 0.35), spare - round(later * (0.6 if grave else 0.85))
    )
    needed = min(days_until(journey, 0.6), spare - round(later * 0.3))
    return max(0, wanted, needed)


def rested(journey: Journey, days: int) -> Journey:
    """A day at a time. Whoever needs rest least keeps the watch, unless nobody else needs any."""
    for _ in range(days):
        wears = {member.name: wear(journey, member) for member in journey.company}
        awake = [member.name for member in journey.company if not camp.why_not_watch(journey, member)]
        watch = min(awake, key=wears.__getitem__, default=None)
        wanted = camp.risk(journey, DAY, None) and any(wears[name] for name in wears if name != watch)
        if not journey.ending:
            journey = camp.rest(journey, DAY, watch if wanted else None)
    return journey


# Roads


def threat(journey: Journey, place: Place) -> int:
    return sum(each.warrior.cost for each in battles.foes_at(journey, place)) + 15 * len(place.leader_traits)


def best_road(journey: Journey) -> Road:
    """Weighs what the next few places give against what they would take from a company in this state."""
    missing = journey.strength - len(journey.company)
    worn = (sum(wear(journey, member) for member in journey.company) + missing) / journey.strength

    def worth(place: Place) -> float:
        won = RANK_WORTH * place.talents + journey.coins_at(place) + GEAR_WORTH * bool(place.spoils)
        fight = won - threat(journey, place) * (1.1 + 4 * worn) if place.scenario else 0
        market = min(journey.coins, 150) / 2 if place.wares and journey.coins >= place.wares[0].price else 0
        shelter = 0 if place.danger else 60 * worn
        return fight + market + shelter + 150 * missing * bool(place.recruits) + 20 * bool(place.event)

    return _looking_ahead(journey, lambda road, place: worth(place) - HOUR_WORTH * road.hours)


def safest_road(journey: Journey) -> Road:
    """The fewest and weakest foes, and then an inn if the company has a place to fill."""
    short = len(journey.company) < journey.strength
    return _looking_ahead(
        journey, lambda road, place: (short and bool(place.recruits)) - threat(journey, place)
    )


def _looking_ahead(journey: Journey, worth: Callable[[Road, Place], float]) -> Road:
    """Of the roads that leave time to finish."""

    def outlook(road: Road, sight: int) -> float:
        place = journey.expedition.place(road.to)
        return worth(road, place) + max(
            (outlook(each, sight - 1) for each in place.roads if sight > 1), default=0
        )

    in_time = [
        road for road in journey.roads if minutes_on([road, *journey.way_on(road.to)]) <= journey.minutes_left
    ]
    return max(in_time or journey.way_on()[:1], key=lambda road: outlook(road, SIGHT))


class Habit(NamedTuple):
    #: The days to rest here.
    rest: Callable[[Journey], int]
    road: Callable[[Journey], Road] = best_road


HABITS = {
    "sense": Habit(with_sense),
    "never": Habit(lambda journey: 0),
    "always": Habit(lambda journey: days_until(journey, 0)),
    "while_time_lasts": Habit(lambda journey: min(days_until(journey, 0), spare_days(journey))),
    "safest": Habit(with_sense, safest_road),
}


# Events


def settled(journey: Journey) -> Journey:
    """The event that is waiting, by what each choice is worth on average."""
    assert journey.meeting
    options = [
        (choice, member)
        for choice in journey.meeting.event.choices
        if not events.why_not(journey, choice)
        for member in (events.candidates(journey, choice) if choice.needs_someone else journey.company[:1])
    ]
    if options and journey.meeting.choice is None:
        choice, member = max(options, key=lambda option: _expected(journey, *option))
        journey = events.choose(journey, choice, member.name)
    return events.go_on(journey)


def _expected(journey: Journey, choice: Choice, member: Member) -> float:
    certain = _worth(journey, choice, member)
    if not (choice.success and choice.failure):
        return certain
    chance = events.chance(journey, choice, member)
    return (
        certain
        + chance * _worth(journey, choice.success, member)
        + (1 - chance) * _worth(journey, choice.failure, member)
    )


def _worth(journey: Journey, outcome: Outcome, member: Member) -> float:
    """It does not look into sequels, which a person meeting the event for the first time could not."""
    worth = outcome.coins - HOUR_WORTH * outcome.hours * (1 if spare_days(journey) > 2 else 20)
    for each in journey.company if outcome.to == "all" else [member]:
        for pool, each_point in (("health", HEALTH_WORTH), ("resolve", RESOLVE_WORTH)):
            after = each.changed(pool, getattr(outcome, pool), journey.rules)
            worth += each_point * (getattr(after.carried, pool) - getattr(each.carried, pool))
    worth += GEAR_WORTH * (outcome.finds + bool(outcome.gear) - outcome.loses_gear)
    worth += RANK_WORTH * bool(outcome.talent) + SCAR_WORTH * (outcome.heals_scar - bool(outcome.scar))
    if outcome.recruit and len(journey.company) < journey.strength:
        worth += 6 * price(outcome.recruit.warrior)
    if change := outcome.next_battle:
        ours, theirs = (_HELPS.get(each.id, 0) if each else 0 for each in (change.trait, change.foe_trait))
        worth += EDGE_WORTH * (len(change.allies) + change.fewer_foes - len(change.foes) + ours - theirs)
    return worth
