"""An expedition's times, states and rules of rest, in words."""

from msgspec import structs

from game.ai.players import LEVELS
from game.battle.components import State
from game.battle.systems.states import DOWN
from game.content.expeditions import Allowance, Difficulty
from game.content.rules import Rules
from game.content.warriors import Trait
from game.expedition.camp import LONGEST_REST, rest_to_mend
from game.expedition.company import Member
from game.expedition.journey import Journey, Loss
from game.expedition.recovery import DAY, HOUR
from game.language import _, ngettext, translated
from game.narration import glossary
from game.narration.abilities import bundle_term
from game.narration.words import Term, formula, pool_name, prose, share, signed

DAWN, DAYLIGHT = 6 * HOUR, 14 * HOUR


def duration(minutes: int) -> str:
    """In its two greatest units."""
    days, hours, rest = minutes // DAY, minutes % DAY // HOUR, minutes % HOUR
    parts = (
        (days, ngettext("{n} day", "{n} days", days)),
        (hours, ngettext("{n} hour", "{n} hours", hours)),
        (rest, ngettext("{n} minute", "{n} minutes", rest)),
    )
    shown = parts[:2] if minutes >= DAY else parts[1:]
    return " ".join(unit.format(n=count) for count, unit in shown if count) or _("no time")


def clock(minutes: int) -> str:
    """A day runs from dawn to dawn."""
    hour, minute = divmod((minutes + DAWN) % DAY, HOUR)
    words = _("Day {n}, {time}") if minutes % DAY < DAYLIGHT else _("Night {n}, {time}")
    return words.format(n=minutes // DAY + 1, time=f"{hour:02}:{minute:02}")


def difficulty_rules(difficulty: Difficulty, rules: Rules, more_days: int = 0) -> list[str]:
    """A sentence for each. The first two are always there."""
    level = _(LEVELS[difficulty.level].name) if difficulty.level in LEVELS else difficulty.level
    fewer, wounds, days = difficulty.fewer_foes, difficulty.wounds, difficulty.days_with(more_days)
    ranks = (
        (difficulty.traits, _("Every foe is {trait}: {effect}")),
        (difficulty.leader_traits, _("The leader of each band is {trait}: {effect}")),
        (difficulty.boss_traits, _("Each boss is {trait}: {effect}")),
    )
    found = (
        ngettext("You have {n} day.", "You have {n} days.", days).format(n=days),
        _("The foes play at {level} level.").format(level=level),
        fewer and ngettext("{n} foe fewer a battle.", "{n} foes fewer a battle.", fewer).format(n=fewer),
        difficulty.danger
        and _("An unwatched camp is found more often: {n} points more a day.").format(n=difficulty.danger),
        difficulty.coins != 100
        and _("Victories give {share}% of their coins.").format(share=difficulty.coins),
        difficulty.checks
        and _("Checks on the road are at {change}.").format(change=signed(-difficulty.checks)),
        wounds and _("Everyone sets out {n} Health down.").format(n=wounds),
        *(
            words.format(trait=each.shown_name, effect=trait_effect(each, rules))
            for traits, words in ranks
            for each in traits
        ),
        not difficulty.retreat and _("A defeat ends the expedition."),
    )
    return [each for each in found if each]


def allowance_text(allowance: Allowance) -> str:
    days, coins = allowance.days, allowance.coins
    return prose(
        days > 0
        and ngettext("It gets {n} day more than usual.", "It gets {n} days more than usual.", days).format(
            n=days
        ),
        days < 0
        and ngettext("It gets {n} day fewer than usual.", "It gets {n} days fewer than usual.", -days).format(
            n=-days
        ),
        coins and ngettext("It has {n} coin more.", "It has {n} coins more.", coins).format(n=coins),
    )


def trait_effect(trait: Trait, rules: Rules) -> str:
    return bundle_term(structs.replace(trait, text=""), rules).text


def why_not_difficulty(difficulty: Difficulty) -> str | None:
    return (
        None
        if difficulty.level in LEVELS
        else _("There is no computer player called “{level}”.").format(level=difficulty.level)
    )


def conditions(member: Member, rules: Rules) -> list[tuple[State, Term]]:
    """Out of battle there are no more saves to make, so one who is down is only waiting to get up."""
    terms, third = dict(glossary.states(rules)), pool_name("resolve", rules)
    terms |= {
        "dying": Term(_("Laid low"), _("Stable, but cannot fight or keep watch until Health is above 0.")),
        "broken": Term(
            _("Broken"), _("Cannot fight or keep watch until {pool} is above 0.").format(pool=third)
        ),
        "weary": Term(
            _("Exhaustion {level}").format(level=member.carried.fatigue.level), terms["weary"].text
        ),
    }
    gravest_first = sorted(member.states(rules), key=lambda state: state not in DOWN)
    return [(state, terms[state]) for state in gravest_first if not state.startswith("stable")]


def mending(journey: Journey, member: Member) -> Term:
    minutes = rest_to_mend(journey, member)
    if minutes is None:
        return Term(
            _("To mend"), _("More than {longest_rest} days of rest.").format(longest_rest=LONGEST_REST)
        )
    return (
        Term(_("To mend"), _("{duration} of rest.").format(duration=duration(minutes)))
        if minutes
        else Term(_("Unhurt"), _("Needs no rest."))
    )


def fate(loss: Loss) -> str:
    """Its story says where."""
    return {"dead": _("Dead"), "mad": _("Mad"), "sent_home": _("Sent home")}[loss.fate]


def rest_rules(journey: Journey) -> str:
    rates, rules = journey.expedition.recovery, journey.rules
    third, health = pool_name("resolve", rules), formula(rates.health_a_day, rules.stats)
    breather = duration(rates.breather_minutes)
    if rules.fatigue == "states":
        return _(
            "A full day’s rest gives {health} Health and {amount} {pool}. Stamina returns at {stamina} "
            "in {breather}, but one who has Collapsed needs {duration} to get {share} of it back."
        ).format(
            health=health,
            amount=formula(rates.resolve_a_day, rules.stats),
            pool=third,
            stamina=formula(rates.stamina_a_breather, rules.stats),
            breather=breather,
            duration=duration(rates.collapse_minutes),
            share=share(rates.collapse_share),
        )
    return _(
        "A full day’s rest gives {health} Health. Stamina returns at {stamina} in {breather}, and "
        "all in {duration}; {pool} at 1d{die} an hour, and all overnight. A night also ends "
        "Mental Exhaustion, and one level of Physical."
    ).format(
        health=health,
        stamina=rates.breather_stamina,
        breather=breather,
        duration=duration(rates.all_stamina_minutes),
        pool=third,
        die=rates.mana_die,
    )


def watch_rules(journey: Journey) -> str:
    rates, rules = journey.expedition.recovery, journey.rules
    if rules.fatigue == "states":
        words = _("The watch is up to {duration} a day, and whoever keeps it has no full rest.")
    else:
        words = _(
            "The watch is up to {duration} a day, and whoever keeps it has no full rest and no night. "
            "It costs 1 {pool} in {interval}."
        )
    return words.format(
        duration=duration(rates.watch_minutes),
        pool=pool_name("resolve", rules),
        interval=duration(rates.concentration_minutes),
    )


def march_rules(journey: Journey) -> str:
    rates = journey.expedition.recovery
    if journey.rules.fatigue == "states":
        return _("Marching costs only time, but it is not rest. You can rest on arriving, before any battle.")
    return _(
        "Marching costs 1 Stamina in {duration}, and the company halts for {halt} whenever "
        "someone has none left. From level {slowed_at} of Physical Exhaustion, a road takes "
        "{slowed_times} times as long."
    ).format(
        duration=duration(rates.march_minutes),
        halt=duration(rates.all_stamina_minutes),
        slowed_at=rates.slowed_at,
        slowed_times=rates.slowed_times,
    )


def epilogue(journey: Journey) -> Term:
    story = journey.expedition
    return {
        "won": Term(_("The road’s end"), translated(journey.place.won) or translated(journey.place.text)),
        "too_late": Term(_("Too late"), translated(story.too_late)),
        "routed": Term(_("Routed"), _("There was no way back, and now there is no way on.")),
        "given_up": Term(_("Turned back"), _("Nobody says it first, and then everybody has said it.")),
        "perished": Term(_("None came back"), translated(story.perished)),
    }[journey.ending or "won"]
