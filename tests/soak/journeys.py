"""Generated expeditions under random orders, each to its end, told in some language and now and then saved."""

from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random
from tempfile import TemporaryDirectory

import pytest

from game import language
from game.ai.players import LEVELS
from game.battle.commands import Yield
from game.battle.record import Record
from game.content.campaigns import DEFAULT_CAMPAIGN, Campaign
from game.content.library import standard_library
from game.content.rules import Rules
from game.content.warriors import Warband
from game.expedition import battles, camp, event_words, events, gear, history, saving, talents, words
from game.expedition.generator.making import generate
from game.expedition.journey import Barred, set_out
from tests.soak import reach

MOST_ORDERS = 3000
#: A company that plays at random would not get far, so in this share of battles the foes soon yield.
SPARED = 0.8
#: The chance that the journey is saved and opened after an order.
SAVED = 0.01


def _fought(journey, random):
    record = Record.begin(battles.setup_of(journey))
    battle, yields_at = record.battle, random.randrange(120) if random.random() < SPARED else None
    while battle.pending:
        gives_up = yields_at is not None and battle.decisions >= yields_at and battle.pending.kind == "turn"
        record.apply(Yield("amber") if gives_up else LEVELS["random"].decide(battle))
    return battles.conclude(journey, battle, record.events())


def _at_an_event(journey, random):
    meeting = journey.meeting
    event_words.story(journey, meeting)
    if meeting.choice is not None:
        event_words.befallen(journey, meeting)
    choice = random.choice(meeting.event.choices)
    event_words.foreseen(journey, choice)
    who = random.choice(journey.company).name if choice.needs_someone else ""
    return [partial(events.choose, journey, choice, who), partial(events.go_on, journey)]


def _after_a_battle(journey, random):
    offers = [
        (name, each) for name in journey.pupils for each in talents.offered(journey, journey.member(name))
    ]
    return [
        *(partial(talents.teach, journey, *each) for each in offers),
        *(partial(gear.plunder, journey, each) for each in journey.spoils),
        partial(battles.go_on, journey),
    ]


def _in_camp(journey, random):
    member, other = (
        random.choice(journey.company),
        random.choice([None, *(each.name for each in journey.company)]),
    )
    assert history.story(journey, member) and words.mending(journey, member)
    return [
        partial(camp.rest, journey, random.choice(camp.rest_lengths(journey)[:3]), other),
        partial(battles.join, journey),
        *(partial(camp.march, journey, each) for each in journey.roads),
        *(partial(camp.hire, journey, each, other) for each in camp.recruits(journey)),
        *(partial(gear.buy, journey, each) for each in gear.wares(journey)),
        *(partial(gear.sell, journey, each) for each in journey.baggage[:1]),
        *(partial(gear.hand, journey, each, member.name) for each in journey.baggage[:2]),
        *(partial(gear.hand, journey, each, other, member.name) for each in member.gear[:1]),
    ]


ORDERS = {
    "camp": _in_camp,
    "event": _at_an_event,
    "battle": lambda journey, random: [partial(_fought, journey, random)],
    "victory": _after_a_battle,
    "defeat": _after_a_battle,
}


def travel(seed):
    """Gives what it reached."""
    random, library, reached = Random(seed), standard_library(), Counter()
    language.speak(reach.language_for(seed))
    story = generate(library, library.get(Campaign, DEFAULT_CAMPAIGN), seed)
    band, rules = (random.choice(library.every(kind)) for kind in (Warband, Rules))
    journey = set_out(story, band, rules, random.choice(story.difficulties), seed)
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("COUNTERBLOW_HOME", folder)
        for _order in range(MOST_ORDERS):
            before = journey
            with suppress(Barred):
                journey = random.choice(ORDERS[journey.stage](journey, random))()
            reached.update(("Orders", each) for each in reach.deeds(before, journey))
            if journey.ending or random.random() < SAVED:
                saving.store(journey)
                assert saving.load() == journey
            if journey.ending:
                break
    assert journey.ending and words.epilogue(journey), "the expedition does not end"
    everyone = (*journey.company, *(each.member for each in journey.losses))
    assert all(history.story(journey, each) for each in (*journey.company, *journey.losses))
    reached.update(
        [
            ("Expeditions", journey.ending),
            *(("Events on the road", story.place(each).event.id) for each in journey.met),
            *(("Talents", each) for member in everyone for each in member.learnt),
            *(("Scars", each.id) for member in everyone for each in member.scars),
            *(("Equipment", each.id) for each in gear.owned(journey)),
        ]
    )
    return reached
