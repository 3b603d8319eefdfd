"""Meeting an event on the road: the odds of each choice, and what comes of it."""

from math import fsum

from msgspec import structs

from game.battle.checks import Check, Modifier
from game.battle.events import Rolled
from game.battle.modifiers import check_of
from game.battle.sheet import stats_of
from game.content.acquisitions import Equipment
from game.content.model import POOLS
from game.content.resolvers import resolver_of
from game.content.road_events import Choice, Outcome
from game.content.sums import total
from game.dice.results import Result
from game.dice.sources import Dice
from game.expedition import gear, scars, talents
from game.expedition.company import Member
from game.expedition.journey import Barred, Journey, Meeting, Sequel
from game.expedition.recovery import HOUR
from game.expedition.suiting import suits
from game.language import _

#: The battles between an event and its sequel.
DELAY = 2


def met(journey: Journey) -> Journey:
    """On arriving: at the place's own event, or else at a sequel that is due."""
    if journey.minutes_left < 0:
        return journey
    if journey.place.event and journey.at not in journey.met:
        meeting = Meeting(journey.place.event)
        return structs.replace(journey, stage="event", meeting=meeting, met=(*journey.met, journey.at))
    if journey.sequels and journey.sequels[0].due <= journey.battles:
        meeting = Meeting(journey.sequels[0].event)
        return structs.replace(journey, stage="event", meeting=meeting, sequels=journey.sequels[1:])
    return journey


def candidates(journey: Journey, choice: Choice) -> list[Member]:
    """Those to whom it could fall. A check needs someone who is on its feet."""

    def fits(member: Member, outcome: Outcome) -> bool:
        talent = outcome.talent
        return (not outcome.heals_scar or bool(member.scars)) and (
            not talent or (talent.name not in member.learnt and suits(talent, member.base, journey.rules))
        )

    company = journey.fit if choice.check else journey.company
    return [member for member in company if all(fits(member, each) for each in choice.outcomes)]


def why_not(journey: Journey, choice: Choice) -> str | None:
    if reason := gear.why_not_pay(journey, -choice.coins):
        return reason
    if choice.loses_gear and not gear.owned(journey):
        return _("You have no gear to part with.")
    if choice.needs_someone and not candidates(journey, choice):
        return _("Nobody has a scar.") if choice.heals_scar else _("Nobody in the company can.")
    return None


def check_for(journey: Journey, choice: Choice, member: Member) -> Check:
    """Low pools count as in a battle, and exhaustion at its rate out of one."""
    rules, fatigue = journey.rules, member.carried.fatigue
    ignored = {state for ability in member.sheet(rules).abilities for state in ability.ignores}
    low = {"faltering"} if choice.mental else {"wounded", "exhausted"}
    modifiers: list[Modifier] = [
        ("rating", total(choice.check, stats_of(member.warrior, rules, rules.complexity))),
        ("difficulty", -choice.difficulty - journey.difficulty.checks),
        *((state, -rules.low_penalty) for state in member.states(rules) if state in low - ignored),
    ]
    weary = journey.expedition.recovery.disadvantages_at(fatigue.level)
    return check_of(
        rules,
        "check",
        0,
        None,
        modifiers,
        [("weary", -weary), ("drained", -(choice.mental and fatigue.drained))],
        stats=member.sheet(rules).stats,
    )


def succeeds(result: Result) -> bool:
    return result.grade in ("full", "critical")


def chance(journey: Journey, choice: Choice, member: Member) -> float:
    check = check_for(journey, choice, member)
    odds = check.odds(resolver_of(journey.rules))
    return fsum(share for result, share in odds if succeeds(result))


def outcomes(meeting: Meeting) -> tuple[Outcome, ...]:
    """Those that have come about."""
    if meeting.choice is None:
        return ()
    choice = meeting.event.choices[meeting.choice]
    rolled = meeting.rolled and (choice.success if succeeds(meeting.rolled.throw.result) else choice.failure)
    return (choice, rolled) if rolled else (choice,)


def choose(journey: Journey, choice: Choice, who: str = "") -> Journey:
    """`who` is the name of one of the `candidates`, where the choice needs someone."""
    meeting = journey.meeting
    if not meeting or meeting.choice is not None or choice not in meeting.event.choices:
        raise Barred(_("That cannot be done now."))
    if reason := why_not(journey, choice):
        raise Barred(reason)
    if choice.needs_someone and who not in [each.name for each in candidates(journey, choice)]:
        raise Barred(_("Choose who does it."))
    meeting = structs.replace(meeting, choice=meeting.event.choices.index(choice), who=who)
    if choice.check:
        check, dice = check_for(journey, choice, journey.member(who)), Dice(journey.seed, journey.dice_rolled)
        throw = check.roll(resolver_of(journey.rules), dice.roll)
        journey, meeting = (
            structs.replace(journey, dice_rolled=dice.count),
            structs.replace(meeting, rolled=Rolled(check, throw)),
        )
    purse = journey.coins
    for outcome in outcomes(meeting):
        journey, meeting = _exchanged(journey, meeting, outcome)
        journey, meeting = _marked(journey, meeting, outcome)
        journey = _befallen(journey, outcome, who)
    return structs.replace(journey, meeting=structs.replace(meeting, coins=journey.coins - purse))


def is_stuck(journey: Journey) -> bool:
    """No choice is open, as when all need someone and everyone is down. The company can then only go on."""
    return bool(journey.meeting and all(why_not(journey, each) for each in journey.meeting.event.choices))


def go_on(journey: Journey) -> Journey:
    if not journey.meeting or (journey.meeting.choice is None and not is_stuck(journey)):
        raise Barred(_("That cannot be done now."))
    return structs.replace(journey, stage="camp", meeting=None)


def cheapest(journey: Journey) -> Equipment | None:
    return min(gear.owned(journey), key=lambda item: item.price, default=None)


def _exchanged(journey: Journey, meeting: Meeting, outcome: Outcome) -> tuple[Journey, Meeting]:
    """The gear that it takes and gives. What is found is new to the company, and of use to someone."""
    if outcome.loses_gear and (item := cheapest(journey)):
        journey, meeting = gear.taken(journey, item), structs.replace(meeting, lost=(*meeting.lost, item))
    found, dice = [outcome.gear] if outcome.gear else [], Dice(journey.seed, journey.dice_rolled)
    for _draw in range(outcome.finds):
        had = {*gear.owned(journey), *found, *meeting.lost}
        if pool := [
            item
            for item in journey.expedition.finds
            if item.findable
            and item not in had
            and any(gear.can_use(journey, each, item) for each in journey.company)
        ]:
            found.append(pool[dice.roll(len(pool)) - 1])
    journey = structs.replace(gear.given(journey, *found), dice_rolled=dice.count)
    return journey, structs.replace(meeting, found=(*meeting.found, *found))


def _marked(journey: Journey, meeting: Meeting, outcome: Outcome) -> tuple[Journey, Meeting]:
    """What it leaves on the one warrior for good."""
    who = meeting.who
    if outcome.talent:
        member = talents.taught(journey.member(who), outcome.talent, journey.rules)
        journey = journey.with_member(structs.replace(member, gifts=(*member.gifts, outcome.talent)))
    if outcome.heals_scar and (oldest := journey.member(who).scars[:1]):
        journey, meeting = scars.healed(journey, who, *oldest), structs.replace(meeting, healed=oldest)
    if outcome.scar:
        had = len(journey.member(who).scars)
        journey = scars.drawn(journey, who, outcome.scar)
        meeting = structs.replace(meeting, scars=(*meeting.scars, *journey.member(who).scars[had:]))
    return journey, meeting


def _befallen(journey: Journey, outcome: Outcome, who: str) -> Journey:
    def worn(member: Member) -> Member:
        pools = POOLS if member.sheet(journey.rules).has_pools else POOLS[:1]
        for pool in pools if outcome.to == "all" or member.name == who else ():
            member = member.changed(pool, getattr(outcome, pool), journey.rules)
        return member

    later = [Sequel(outcome.later, journey.battles + DELAY)] if outcome.later else []
    return structs.replace(
        gear.with_coins(journey, outcome.coins),
        company=tuple(map(worn, journey.company)),
        minutes=max(0, journey.minutes + outcome.hours * HOUR),
        ahead=(*journey.ahead, *filter(None, [outcome.next_battle])),
        sequels=(*journey.sequels, *later),
        volunteers=(*journey.volunteers, *filter(None, [outcome.recruit])),
    )
