"""Events on the road, deployment, and the record of runs."""

import pytest
from msgspec import structs

from game.content.acquisitions import Equipment
from game.content.expeditions import Allowance, Character, Difficulty
from game.content.library import Library, standard_library
from game.content.model import ContentError
from game.content.road_events import Choice, NextBattle, Outcome, RoadEvent
from game.content.warriors import Trait, Warband
from game.expedition import battles, camp, event_words, events, runs, saving
from game.expedition.journey import Barred, Meeting, set_out
from game.saves.disk import SaveError
from game.skirmish.deploying import deployed
from tests.arena import rules, warrior
from tests.expedition.trips import (
    GIANT,
    HERO,
    WEAKLING,
    after_battle,
    expedition,
    in_battle,
    journey,
    played,
    worn,
)

WAIT = Choice(label="Wait")
CLIMB = Choice(
    label="Climb", check="str + dex", difficulty=3, success=Outcome(coins=30), failure=Outcome(health=-99)
)
CLIMBER = warrior(name="Climber", str=2, dex=1)


def meeting(*choices, trip=None):
    event = RoadEvent(name="A Wall", choices=(*choices, WAIT))
    return structs.replace(trip or journey(CLIMBER, HERO), stage="event", meeting=Meeting(event))


def chosen(choice, who="", trip=None):
    return events.go_on(events.choose(meeting(choice, trip=trip), choice, who))


def with_event(event, **fields):
    story = expedition(**fields)
    home, bridge, *others = story.places
    return structs.replace(story, places=(home, structs.replace(bridge, event=event), *others))


# The rating equals the difficulty. The tabletop's own tables give these at edge 0, and at −3 for one who is Wounded.
@pytest.mark.parametrize(
    ("ruleset", "health", "chance"),
    [
        ("exchange", 20, 0.5306 + 0.0544),
        ("table", 20, 0.5),
        ("table", 5, 0.35),
        ("ratio", 20, 0.5),
        ("ratio", 5, 3 * 0.26**2 * 0.74 + 0.26**3),
        ("raises", 20, 0.55),
    ],
)
def test_the_odds_are_those_of_the_ruleset(ruleset, health, chance):
    trip = worn(journey(CLIMBER, ruleset=ruleset), health=health)
    assert events.chance(trip, CLIMB, trip.company[0]) == pytest.approx(chance, abs=0.0002)


def test_exhaustion_counts_at_its_rate_out_of_battle():
    trip = worn(journey(CLIMBER, ruleset="advantage"), level=2)
    assert events.chance(trip, CLIMB, trip.company[0]) == pytest.approx(0.55**3)


def test_the_dice_keep_to_the_odds_and_a_loss_puts_nobody_down():
    trip = journey(CLIMBER, HERO)
    ends = [chosen(CLIMB, "Climber", structs.replace(trip, seed=seed)) for seed in range(400)]
    assert {(end.coins, *(each.carried.health for each in end.company)) for end in ends} == {
        (30, 20, 24),
        (0, 1, 24),
    }
    assert sum(bool(end.coins) for end in ends) == pytest.approx(0.585 * 400, abs=30)


def test_a_choice_is_made_once_by_someone_on_its_feet_and_only_if_it_can_be_paid_for():
    trip, pay = meeting(CLIMB, trip=worn(journey(CLIMBER, HERO), health=-2)), Choice(label="Pay", coins=-5)
    for order in (
        lambda: events.choose(trip, CLIMB, "Climber"),
        lambda: events.choose(events.choose(trip, CLIMB, "Hero"), CLIMB, "Hero"),
        lambda: events.choose(meeting(pay), pay),
        lambda: events.go_on(trip),
        lambda: camp.march(trip, trip.roads[0]),
    ):
        with pytest.raises(Barred):
            order()


def test_a_company_that_can_make_no_choice_can_go_on():
    climbs = Meeting(RoadEvent(choices=(CLIMB, CLIMB)))
    trip = structs.replace(worn(journey(CLIMBER), health=0), stage="event", meeting=climbs)
    assert events.go_on(trip).stage == "camp"


def test_gear_is_swapped_for_something_new():
    old, new = (
        Equipment(name=name, slot="charm", price=price, raises="str")
        for name, price in (("Old", 5), ("New", 9))
    )
    trip = structs.replace(journey(story=expedition(finds=(old, new))), baggage=(old,))
    assert chosen(Choice(label="Swap", loses_gear=True, finds=1), trip=trip).baggage == (new,)


def test_what_is_done_to_the_next_battle_lasts_for_that_one():
    bold = Trait(name="Bold", pace=1)
    change = NextBattle((Character(WEAKLING, "Third"),), 1, (Character(HERO, "Hero"),), bold)
    trip = in_battle(chosen(Choice(label="Meddle", next_battle=change), trip=journey(HERO)))
    scenario = battles.setup_of(trip).scenario
    assert [each.name for each in scenario.blue + scenario.amber] == ["Hero", "Hero 2", "First", "Third"]
    assert bold in scenario.blue[0].warrior.traits
    after = battles.conclude(trip, *played(trip))
    assert [each.name for each in battles.foes_at(after, after.expedition.place("keep"))] == [
        "First",
        "Second",
    ]
    assert [each.name for each in after.company] == ["Hero"] and bold not in after.company[0].warrior.traits


def test_a_places_event_is_met_once_and_its_sequel_after_two_battles():
    sequel = RoadEvent(name="Again", choices=(WAIT, WAIT))
    promise = Choice(label="Promise", later=sequel)
    trip = journey(story=with_event(RoadEvent(choices=(promise, WAIT))))
    trip = events.go_on(events.choose(camp.march(trip, trip.roads[0]), promise))
    back = camp.retreat(trip)
    meetings = [camp.march(structs.replace(back, battles=fought), back.roads[0]).meeting for fought in (1, 2)]
    assert meetings == [None, Meeting(sequel)]


def test_a_save_holds_the_roll_before_its_outcome_is_read(home):
    saving.store(trip := events.choose(meeting(CLIMB), CLIMB, "Climber"))
    assert saving.load() == trip and trip.meeting.rolled


def test_every_choice_of_every_shipped_event_has_words_and_can_be_made():
    library = standard_library()
    trip = structs.replace(journey(*library.get(Warband, "iron_company").warriors), coins=200, minutes=3000)
    every = library.every(RoadEvent)
    assert sum(not each.sequel for each in every) >= 40
    led_to = {outcome.later for each in every for choice in each.choices for outcome in choice.outcomes}
    assert {each for each in every if each.sequel} == led_to - {None}
    for event in every:
        here = structs.replace(trip, stage="event", meeting=Meeting(event))
        open_choices = [each for each in event.choices if not events.why_not(here, each)]
        assert len(open_choices) >= 2, event.id
        for choice in open_choices:
            after = events.choose(here, choice, events.candidates(here, choice)[0].name)
            told = [
                event_words.story(after, after.meeting),
                *(each.text for each in event_words.befallen(after, after.meeting)),
            ]
            assert all(told) and "{" not in "".join(told), event.id


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ('{ label = "B", coins = -2 }', "one must be open"),
        ('{ label = "B", check = "str" }', "choices 2: check, success and failure go together"),
        ('{ label = "B", later = "wall" }', "leads back to itself"),
    ],
)
def test_a_mistake_in_an_event_is_named(home, choice, message):
    (home / "events").mkdir(parents=True)
    (home / "events" / "mine.toml").write_text(f'[wall]\nchoices = [{{ label = "A", coins = -1 }}, {choice}]')
    with pytest.raises(ContentError, match=rf"mine.toml: \[wall\].*{message}"):
        Library().get(RoadEvent, "wall")


def test_the_battle_starts_where_the_company_deployed_even_after_a_reload(home):
    trip = camp.march(trip := journey(), trip.roads[0])
    scenario = battles.drawn_up(trip)
    moved = deployed(
        scenario, "blue", battles.deployment_zone(scenario, "blue"), 0, scenario.board().named("B1")
    )
    saving.store(battles.join(trip, moved))
    assert battles.setup_of(saving.load()).scenario.blue[0].at == "B1"
    saving.path().write_bytes(saving.path().read_bytes().replace(b'"formation":["B1"', b'"formation":["Z9"'))
    with pytest.raises(SaveError, match="damaged"):
        saving.load()


def ladder(foe=WEAKLING, retreat=True):
    rungs = tuple(Difficulty(name, "veteran", 10, retreat=retreat) for name in ("One", "Two", "Three"))
    return expedition(foe, ladder="steps", difficulties=rungs)


def test_a_win_is_recorded_once_and_opens_the_next_difficulty_of_its_own_ladder(home):
    story = ladder()
    assert runs.open_rungs(story, runs.load()) == 1
    end = after_battle(battles.go_on(after_battle(journey(story=story))))
    saving.store(end)
    saving.store(end)
    saving.begin(journey(seed=2))
    assert [(each.ending, each.victories, each.survivors) for each in runs.load()] == [
        ("won", 2, ("Hero", "Hero 2"))
    ]
    assert [
        runs.open_rungs(each, runs.load()) for each in (story, structs.replace(story, ladder="other"))
    ] == [2, 1]


def test_a_run_that_is_routed_or_given_up_is_recorded_and_opens_nothing(home):
    story = ladder(GIANT, retreat=False)
    saving.store(structs.replace(in_battle(journey(story=story)), stage="defeat"))
    saving.begin(in_battle(journey(story=story, seed=2)))
    saving.begin(journey(seed=3))
    assert [each.ending for each in runs.load()] == ["routed", "given_up"]
    assert runs.open_rungs(story, runs.load()) == 1


def test_a_damaged_record_is_kept_beside_the_new_one(home):
    runs.path().parent.mkdir(parents=True)
    runs.path().write_text("{")
    saving.store(structs.replace(journey(), company=()))
    assert (len(runs.load()), runs.path().with_name("runs.unread.json").read_text()) == (1, "{")


def test_a_warband_sets_out_with_its_own_allowance():
    story = expedition(coins=5, allowances=(Allowance("few", days=-3, coins=20),))
    trips = (
        set_out(story, Warband(id=key, warriors=(HERO,)), rules("exchange"), story.difficulties[0], 0)
        for key in ("few", "many")
    )
    assert [(each.minutes_left, each.coins) for each in trips] == [(7 * 1440, 25), (10 * 1440, 5)]
