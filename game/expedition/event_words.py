"""What an event's choices do, in words made from their definitions."""

from collections.abc import Iterator
from typing import NamedTuple

from game.battle.checks import Check
from game.content.model import POOLS
from game.content.road_events import Choice, NextBattle, Outcome
from game.expedition import events
from game.expedition.journey import Journey, Meeting
from game.expedition.recovery import HOUR
from game.expedition.words import duration, trait_effect
from game.language import _, ngettext, translated
from game.narration import glossary
from game.narration.acquisitions import acquisition_text
from game.narration.words import advantages, formula, pool_name, prose, signed


class Remark(NamedTuple):
    """One thing that a choice does, in a sentence."""

    text: str
    #: None where it could be either.
    good: bool | None
    #: What the thing that it names does, where that is not plain.
    more: str = ""


def foreseen(journey: Journey, outcome: Outcome) -> list[Remark]:
    """Before the choice is made."""
    return [*_draws(journey, outcome), *_coins(outcome.coins), *_certainties(journey, outcome, "")]


def befallen(journey: Journey, meeting: Meeting) -> list[Remark]:
    """After it, with what the dice drew."""
    rules, who = journey.rules, journey.shown_name(meeting.who)
    return [
        *(Remark(_("You part with {item}.").format(item=each.shown_name), False) for each in meeting.lost),
        *(
            Remark(_("You have {item}.").format(item=each.shown_name), True, acquisition_text(each, rules))
            for each in meeting.found
        ),
        *(
            Remark(_("{name} is rid of {scar}.").format(name=who, scar=each.shown_name), True)
            for each in meeting.healed
        ),
        *(
            Remark(
                _("{name} has a scar: {scar}.").format(name=who, scar=each.shown_name),
                False,
                acquisition_text(each, rules),
            )
            for each in meeting.scars
        ),
        *_coins(meeting.coins),
        *(effect for outcome in events.outcomes(meeting) for effect in _certainties(journey, outcome, who)),
    ]


def story(journey: Journey, meeting: Meeting) -> str:
    return prose(*(translated(each.text) for each in events.outcomes(meeting))).replace(
        "{who}", journey.shown_name(meeting.who)
    )


def check_text(journey: Journey, choice: Choice) -> str:
    difficulty = choice.difficulty + journey.difficulty.checks
    return _("{rating} against {difficulty}").format(
        rating=formula(choice.check, journey.rules.stats), difficulty=difficulty
    )


def modifiers_text(journey: Journey, choice: Choice, check: Check) -> str:
    names = {
        key: term.name
        for key, term in (*glossary.modifiers(journey.rules).items(), *glossary.states(journey.rules).items())
    }
    names |= {"rating": formula(choice.check, journey.rules.stats), "difficulty": _("Difficulty")}
    parts = [f"{names[name]} {signed(value)}" for name, value in check.modifiers]
    return " · ".join([*parts, *[advantages(check.advantage)] * bool(check.advantage)])


def _draws(journey: Journey, outcome: Outcome) -> Iterator[Remark]:
    if outcome.loses_gear:
        item = events.cheapest(journey)
        yield Remark(
            _("You part with {item}.").format(item=item.shown_name)
            if item
            else _("You part with some gear."),
            False,
        )
    if item := outcome.gear:
        yield Remark(
            _("You get {item}.").format(item=item.shown_name), True, acquisition_text(item, journey.rules)
        )
    if outcome.finds:
        yield Remark(
            ngettext("A piece of gear.", "{n} pieces of gear.", outcome.finds).format(n=outcome.finds), True
        )
    if outcome.heals_scar:
        yield Remark(_("One of you loses a scar."), True)
    if outcome.scar:
        yield Remark(_("A scar."), False)


def _coins(change: int) -> Iterator[Remark]:
    if change:
        yield Remark(
            ngettext("{change} coin.", "{change} coins.", abs(change)).format(change=signed(change)),
            change > 0,
        )


def _certainties(journey: Journey, outcome: Outcome, who: str) -> Iterator[Remark]:
    """With no name for `who`, it is yet to be chosen."""
    rules = journey.rules
    if hours := outcome.hours:
        template = _("It takes {time}.") if hours > 0 else _("It saves {time}.")
        yield Remark(template.format(time=duration(abs(hours) * HOUR)), hours < 0)
    one = _("{change} {pool} for {name}.") if who else _("{change} {pool} for one of you.")
    for pool in POOLS:
        if change := getattr(outcome, pool):
            template = _("{change} {pool} for everyone.") if outcome.to == "all" else one
            yield Remark(
                template.format(change=signed(change), pool=pool_name(pool, rules), name=who), change > 0
            )
    if outcome.talent:
        template = _("For {name}, for good: {effect}") if who else _("For one of you, for good: {effect}")
        yield Remark(template.format(name=who, effect=acquisition_text(outcome.talent, rules)), True)
    if recruit := outcome.recruit:
        yield Remark(
            _("{name} ({kind}) offers to join.").format(
                name=recruit.shown_name, kind=recruit.warrior.shown_name
            ),
            True,
        )
    if outcome.next_battle:
        yield from next_battle(journey, outcome.next_battle)
    if outcome.later:
        yield Remark(_("You will hear more of this."), None)


def next_battle(journey: Journey, change: NextBattle) -> Iterator[Remark]:
    for each in change.foes:
        template = _("{name} ({kind}) joins the foes in the next battle.")
        yield Remark(template.format(name=each.shown_name, kind=each.warrior.shown_name), False)
    for each in change.allies:
        template = _("{name} ({kind}) fights for you in the next battle.")
        yield Remark(template.format(name=each.shown_name, kind=each.warrior.shown_name), True)
    if count := change.fewer_foes:
        template = ngettext("{n} foe fewer in the next battle.", "{n} foes fewer in the next battle.", count)
        yield Remark(template.format(n=count), True)
    for trait, template in (
        (change.trait, _("In the next battle you are all {trait}: {effect}")),
        (change.foe_trait, _("In the next battle the foes are {trait}: {effect}")),
    ):
        if trait:
            yield Remark(
                template.format(trait=trait.shown_name, effect=trait_effect(trait, journey.rules)), None
            )
