"""Battles, roads, talents and recruits, from setting out to each ending."""

import pytest
from msgspec import structs

from game.ai.players import LEVELS
from game.battle.battle import Battle
from game.battle.components import Fatigue
from game.content.acquisitions import Talent
from game.content.expeditions import Character, Difficulty, Expedition
from game.content.library import Library
from game.content.model import ContentError
from game.content.scenarios import Exit
from game.content.warnings import warnings_about
from game.content.warriors import Warband
from game.expedition import battles, camp, figures, talents
from game.expedition.journey import Barred, set_out
from game.expedition.recovery import DAY, HOUR
from tests.arena import MINDLESS, RULESETS, scenario, warrior
from tests.expedition.trips import GIANT, HERO, after_battle, expedition, in_battle, journey, played, worn
from tools.expedition import HABITS, play


def test_a_battle_starts_as_the_last_one_left_them():
    trip = in_battle(worn(journey(), health=6, stamina=2, resolve=9))
    hurt, whole, *_ = Battle(battles.setup_of(trip)).fighters
    assert (hurt.health.points, hurt.health.maximum, hurt.stamina.points, hurt.resolve.points) == (
        6,
        24,
        2,
        9,
    )
    assert (hurt.status.states, whole.status.states) == (("wounded", "exhausted"), ())


def test_exhaustion_is_carried_into_battle():
    trip = in_battle(worn(journey(ruleset="advantage"), level=2, drained=True))
    fighter = Battle(battles.setup_of(trip)).fighters[0]
    assert (fighter.fatigue, fighter.status.states) == (Fatigue(2, True), ("weary", "drained"))


@pytest.mark.parametrize("down", [{"health": 0}, {"stamina": 0}, {"resolve": -1}])
def test_one_who_is_down_stays_behind_and_learns_nothing(down):
    trip = worn(journey(), **down)
    assert [each.name for each in battles.setup_of(in_battle(trip)).scenario.blue] == ["Hero 2"]
    after = after_battle(trip)
    assert (after.company[0], after.pupils) == (trip.company[0], ("Hero 2",))


def test_what_a_battle_costs_is_carried_out_of_it_and_the_dead_stay_dead():
    deaths = 0
    for seed in range(6):
        trip = in_battle(journey(warrior(), warrior(), story=expedition(GIANT), seed=seed))
        battle, events = played(trip)
        after = battles.conclude(trip, battle, events)
        left = {
            battle.name(each.number): (each.health.points, each.resolve.points)
            for each in battle.fighters[:2]
            if each.status.present
        }
        assert {each.name: (each.carried.health, each.carried.resolve) for each in after.company} == left
        assert len(after.losses) == 2 - len(left)
        assert (after.ending == "perished") == (not left)
        deaths += len(after.losses)
    assert deaths


def test_a_defeat_goes_back_along_the_road_and_the_next_try_has_other_dice():
    sturdy = warrior(health=900, stamina=900, resolve=900)
    story = expedition(GIANT)
    short = structs.replace(story.places[1], scenario=scenario("A . Z Y", rounds=1))
    first = journey(sturdy, story=structs.replace(story, places=(story.places[0], short, *story.places[2:])))
    back = battles.go_on(after_battle(first))
    assert (back.at, back.trail, back.minutes, back.talents) == ("home", ("home",), 4 * HOUR, 0)
    assert battles.setup_of(in_battle(back)).seed != battles.setup_of(in_battle(first)).seed


def test_a_battle_cannot_be_walked_past_or_rested_out_of():
    before = camp.march(journey(), journey().roads[0])
    with pytest.raises(Barred, match="No open road"):
        camp.march(before, before.place.roads[0])
    with pytest.raises(Barred):
        camp.rest(battles.join(before), DAY)


def test_the_last_victory_wins_and_the_last_day_loses():
    trip = battles.go_on(after_battle(journey()))
    assert (trip.ending, after_battle(trip).ending) == (None, "won")
    assert camp.minutes_to_spare(trip) == 10 * DAY - 12 * HOUR
    assert [camp.rest(journey(), minutes).ending for minutes in (10 * DAY, 10 * DAY + 10)] == [
        None,
        "too_late",
    ]


def test_an_unwatched_camp_is_found_as_often_as_is_shown():
    assert camp.risk(journey(), 2 * DAY, None) == 0.75
    start = journey()
    trips = [structs.replace(start, seed=seed) for seed in range(300)]
    assert 200 <= sum(camp.rest(trip, 2 * DAY).found for trip in trips) <= 250
    assert not any(camp.rest(trip, 2 * DAY, "Hero").found for trip in trips[:20])


def test_the_scout_joins_one_battle_and_an_easier_difficulty_leaves_foes_out():
    def foes(trip):
        return [each.name for each in battles.setup_of(in_battle(trip)).scenario.amber]

    found = structs.replace(journey(), found=True)
    assert foes(found) == ["First", "Second", "Sniffer"]
    assert foes(battles.go_on(after_battle(found))) == ["First", "Second"]
    assert foes(structs.replace(journey(), difficulty=Difficulty("Easy", "veteran", 9, fewer_foes=5))) == [
        "First"
    ]


def test_one_who_is_down_or_drained_cannot_keep_watch():
    for trip in (worn(journey(), health=0), worn(journey(ruleset="advantage"), drained=True)):
        with pytest.raises(Barred, match="Hero"):
            camp.rest(trip, DAY, "Hero")


@pytest.mark.parametrize(
    ("ruleset", "useful"), [("exchange", {"Swordplay", "Hardy"}), ("advantage", {"Hardy"})]
)
def test_only_talents_that_would_help_are_offered(ruleset, useful):
    """It has no bow, its armour is at the limit, and `advantage` has no skills."""
    trip = after_battle(journey(ruleset=ruleset))
    assert {talent.name for talent in talents.offered(trip, trip.company[0])} == useful


def test_a_talent_lasts_and_is_used_up():
    trip, hardy = after_battle(journey()), Talent(name="Hardy", raises="con")
    assert figures.changes(trip, trip.company[0], talents.taught(trip.company[0], hardy, trip.rules)) == [
        ("Health", 24, 26),
        ("Health a day", 3, 4),
        ("Stamina", 15, 16),
    ]
    trip = talents.teach(trip, "Hero", hardy)
    with pytest.raises(Barred):
        talents.teach(trip, "Hero 2", hardy)
    fighters = Battle(battles.setup_of(in_battle(battles.go_on(trip)))).fighters
    assert [each.health.maximum for each in fighters[:2]] == [26, 24]


def test_a_talent_can_take_a_pool_away():
    undeath = Talent(name="Undeath", trait=MINDLESS)
    trip = talents.teach(after_battle(journey(story=expedition(talents=(undeath,)))), "Hero", undeath)
    assert trip.company[0].carried.resolve == 0


def test_those_who_find_no_room_on_the_board_stay_out():
    trip = worn(journey(*[HERO] * 8), 7, health=1)
    places = list(trip.expedition.places)
    places[1] = structs.replace(places[1], scenario=scenario("A . Z Y"))
    trip = in_battle(structs.replace(trip, expedition=structs.replace(trip.expedition, places=tuple(places))))
    assert [each.health.points for each in Battle(battles.setup_of(trip)).fighters] == [24, 24, 2, 2]
    assert battles.conclude(trip, *played(trip)).company[2:] == trip.company[2:]


def test_a_talent_that_enlarges_a_pool_fills_the_new_part():
    trip = worn(after_battle(journey()), health=10)
    hardy = next(each for each in talents.offered(trip, trip.company[0]) if each.name == "Hardy")
    assert talents.teach(trip, "Hero", hardy).company[0].carried.health == 12


def test_one_who_joins_after_four_victories_has_a_talent():
    trip = battles.go_on(after_battle(journey()))
    late = structs.replace(trip, trail=("home", *["bridge"] * 4))
    hired = (camp.hire(each, camp.recruits(each)[0], "Hero").company[-1] for each in (trip, late))
    assert [len(each.learnt) for each in hired] == [0, 1]


def test_a_recruit_needs_a_place_and_each_town_has_one():
    trip, edda = battles.go_on(after_battle(journey())), Character(HERO, "Edda")
    with pytest.raises(Barred, match="full strength"):
        camp.hire(trip, edda)
    trip = camp.hire(trip, edda, in_place_of="Hero")
    assert ([each.name for each in trip.company], trip.losses[0].fate) == (["Hero 2", "Edda"], "sent_home")
    assert not camp.recruits(trip)
    short_handed = structs.replace(camp.march(trip, trip.roads[1]), company=trip.company[1:])
    assert [each.name for each in camp.hire(short_handed, edda).company] == ["Edda", "Edda 2"]


def test_a_large_company_finds_room_and_a_small_one_can_still_escape():
    story = expedition()
    wide = scenario("A . . . Z\nB . . . Y\n. . . . .", [Exit("blue", ("E3",), 2)])
    place = structs.replace(story.places[1], scenario=wide)
    assert len(battles.scenario_at(journey(*[HERO] * 8), place).blue) == 8
    assert battles.scenario_at(journey(HERO), place).objectives[0].count == 1
    with pytest.raises(ContentError, match="9 warriors"):
        journey(*[HERO] * 9)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_computer_finishes_an_expedition_under_each_ruleset(ruleset):
    assert play(journey(ruleset=ruleset), HABITS["sense"], LEVELS["veteran"].decide).ending == "won"


def test_the_shipped_expedition_has_six_sound_battles_on_every_route():
    library = Library()
    story = library.get(Expedition, "last_fire")

    def routes(place):
        return [[place, *rest] for road in place.roads for rest in routes(story.place(road.to))] or [[place]]

    assert [sum(bool(place.scenario) for place in route) for route in routes(story.places[0])] == [6] * 4
    assert len(story.difficulties) == 3
    largest = Warband(warriors=(HERO,) * 8)
    every_foe = structs.replace(story.difficulties[-1], fewer_foes=0)
    trip = structs.replace(set_out(story, largest, library.rules(), every_foe, 0), found=True)
    for place in story.places[1:]:
        laid_out = battles.scenario_at(trip, place)
        assert (len(laid_out.blue), len(laid_out.amber), warnings_about(laid_out)) == (
            8,
            len(place.foes) + 1,
            [],
        )
