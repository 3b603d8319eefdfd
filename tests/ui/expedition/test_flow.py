"""What the road tells a player unasked, and the presses that it spares."""

from functools import cache
from itertools import combinations

import pytest
from msgspec import structs

from game.battle.record import Record
from game.content.acquisitions import Equipment
from game.content.campaigns import DEFAULT_CAMPAIGN, Campaign
from game.content.expeditions import Character
from game.content.library import standard_library
from game.content.scenarios import Leader, Survive
from game.content.warriors import Warband
from game.expedition import battles, camp, history, runs, saving
from game.expedition.generator.making import generate
from game.expedition.journey import Loss, set_out
from game.expedition.recovery import DAY
from game.saves.match import HUMAN, Match
from game.ui.expedition.camp import Camp
from game.ui.expedition.profiles import MemberSheet
from game.ui.expedition.summary import Summary
from tests.arena import warrior
from tests.expedition.test_company import CLUB, PIKE, at_the_bridge
from tests.expedition.trips import FIELD, HERO, after_battle, decisions, expedition, in_battle, journey, worn
from tests.ui.expedition.test_expedition_screens import take_up

CHARM = Equipment(name="Charm", slot="charm", price=1, raises="spd")


def with_place(key, **changes):
    story = expedition()
    places = (structs.replace(each, **changes) if each.id == key else each for each in story.places)
    return structs.replace(story, places=tuple(places))


@cache
def generated():
    library = standard_library()
    story = generate(library, library.get(Campaign, DEFAULT_CAMPAIGN), 432551)
    return set_out(story, library.get(Warband, "iron_company"), library.rules(), story.difficulties[0], 1)


def test_no_sign_on_the_map_hides_another_or_a_foes_tag(window):
    trip = generated()
    story, scene = trip.expedition, window.open(Camp(window.app, trip))
    forks = sorted(map(story.place, scene.chart.places), key=lambda each: -len(each.roads))[:3]
    for place in forks:
        scene.journey = structs.replace(trip, at=place.id, trail=(place.id,))
        for road in (each for each in place.roads if each.to in scene.chart.places):
            scene.chosen = road.to
            scene.refresh()
            found = [each for each in window.words() if scene.chart.view.viewport.contains(each[1])]
            assert story.place(road.to).name in [words for words, _rect in found]
            inked = [(words, rect.inflate(-4, -8)) for words, rect in found if words]
            assert [(one, other) for (one, a), (other, b) in combinations(inked, 2) if a.colliderect(b)] == []


def test_a_new_region_is_introduced_where_it_begins(window):
    trip = generated()
    boss = next(each for each in trip.expedition.places if each.threat == "boss")
    window.open(Camp(window.app, structs.replace(trip, at=boss.id, trail=(boss.id,), minutes=DAY)))
    assert trip.expedition.legs[1].text in window.text()


def test_a_battles_aims_are_put_to_the_player_with_who_cannot_fight(window):
    field = structs.replace(FIELD, rounds=7, objectives=(Leader("blue"), Survive("amber")))
    trip = worn(journey(story=with_place("bridge", scenario=field)), 1, health=-1)
    take_up(window, camp.march(trip, trip.roads[0]))
    for words in ("Bring down First", "You have 7 rounds", "Hero 2 is down, and will not fight"):
        assert words in window.text()
    window.click("To battle")
    assert {"First", "Second", "Hero"} <= {each.tip[0] for each in window.scene.page.controls if each.tip}


def test_the_scout_is_counted_at_the_next_battle_and_no_later_one(window):
    take_up(window, structs.replace(journey(), found=True))
    tips = dict(each.tip for each in window.scene.page.controls if each.tip)
    assert (tips["Bridge"][:6], tips["Keep"]) == ("3 foes", "2 foes.")


def test_a_place_that_has_been_passed_by_says_so(window):
    trip = battles.go_on(after_battle(journey()))
    take_up(window, camp.march(trip, trip.roads[0]))
    window.click("Inn")
    assert "No road leads there" in window.text() and "will join" not in window.text()


def test_the_gear_of_the_fallen_is_pointed_out(window):
    trip = after_battle(journey())
    lost = Loss(structs.replace(trip.company[1], gear=(CHARM,)), "dead", "Bridge", 1)
    take_up(
        window, structs.replace(trip, company=trip.company[:1], losses=(lost,), baggage=(CHARM,), talents=0)
    )
    assert "The gear of the fallen" in window.text()
    window.click("To camp")
    assert any("gear in the baggage" in each.tip[1] for each in window.scene.page.controls if each.tip)


def test_a_warrior_is_picked_up_by_its_body_and_stays_until_it_is_put_down(window):
    trip = journey()
    take_up(window, camp.march(trip, trip.roads[0]))
    window.click("To battle")
    tableau = window.scene.tableau
    view, before = tableau.view, tableau.scenario
    x, y = view.spot(view.board.named(before.blue[1].at))
    window.click((round(x), round(y - 60 * view.scale)))
    assert (window.scene.held, tableau.scenario) == (1, before)
    window.click(tuple(map(round, view.spot(view.board.named("B2")))))
    assert tableau.scenario.blue[1].at == "B2"


def test_a_market_opens_on_arrival_and_only_then(window):
    take_up(window, battles.go_on(after_battle(journey(story=with_place("inn", wares=(PIKE,))))))
    for label in ("Inn", "March"):
        window.click(label)
    assert "Pike" in window.text()
    for label in ("Back", "Rest…", "Rest 1 day"):
        window.click(label)
    assert isinstance(window.scene, Camp)


def test_each_reward_leads_to_the_next_and_what_was_learnt_stays_on_show(window):
    take_up(window, after_battle(journey(story=at_the_bridge(spoils=(CLUB, PIKE)))))
    for label in ("Promote", "Hardy", "Learn", "Pike", "Into the baggage"):
        window.click(label)
    assert "Hardy" in window.text() and "To camp" in window.text()


def test_marching_away_from_a_recruit_with_a_place_empty_asks_first(window):
    trip = battles.go_on(after_battle(journey()))
    take_up(window, structs.replace(trip, company=trip.company[:1]))
    for label in ("March", "Stay"):
        window.click(label)
    assert saving.load().at == "bridge"
    for label in ("Somebody here", "Take Edda", "March"):
        window.click(label)
    assert (saving.load().at, len(saving.load().company)) == ("keep", 2)


@pytest.mark.parametrize(("ruleset", "on_watch"), [("exchange", True), ("advantage", False)])
def test_one_press_rests_until_mended_and_a_watch_that_costs_nothing_is_set(window, ruleset, on_watch):
    trip = journey(ruleset=ruleset)
    whole = trip.company[0].carried.health
    take_up(window, worn(trip, health=whole - 10))  # at 3 a day
    window.click("Rest…")
    assert (
        "Hero 2 keeps watch" in window.text()
    ) == on_watch  # where it costs Mana, it is left to the player
    assert "3 days more to mend" in window.text()
    for label in ("Until mended", "Rest 4 days"):
        window.click(label)
    assert saving.load().company[0].carried.health == whole


def test_a_company_that_is_all_down_is_led_to_rest(window):
    take_up(window, worn(journey(HERO), health=-1))
    window.press("return")
    assert "Rest at Home" in window.text()


def test_a_defeat_tells_of_the_fallen_and_can_be_the_end(window):
    trip = in_battle(journey(HERO, warrior()))
    lost = Loss(trip.company[1], "mad", "Bridge", 0)
    take_up(window, structs.replace(trip, stage="defeat", company=trip.company[:1], losses=(lost,)))
    assert history.story(saving.load(), lost) in window.text()
    for label in ("Give up…", "Keep going"):
        window.click(label)
    assert not saving.load().ending
    for label in ("Give up…", "Give it up"):
        window.click(label)
    assert "Turned back" in window.text()
    assert [each.ending for each in runs.load()] == ["given_up"]


def test_a_defeat_on_the_last_day_promises_no_camp(window):
    take_up(window, structs.replace(in_battle(journey()), stage="defeat", minutes=10 * DAY - 1))
    assert "Give up" not in window.text()
    window.click("Go on")
    assert "Too late" in window.text()


def test_a_full_sheet_cuts_no_rule_short(window):
    trip = generated()
    laden = structs.replace(trip.company[2], scars=trip.expedition.scars[:3])
    window.open(MemberSheet(window.app, laden, trip.rules))
    seen = window.text()
    window.press("page down", "page down")
    assert "…" not in seen + window.text() and "Hint" in window.text()


def test_a_leader_who_comes_round_after_the_end_is_still_told_as_down(window):
    field = structs.replace(FIELD, objectives=(Leader("blue"),))
    story = with_place(
        "bridge", scenario=field, foes=(Character(warrior(con=5), "First"), Character(HERO, "Second"))
    )
    for seed in range(50):
        record = Record.begin(battles.setup_of(in_battle(journey(story=story, seed=seed))))
        for command in decisions(record.battle):
            record.apply(command)
        if record.battle.ending.how == "leader" and record.battle.fighters[2].status.able:
            break
    window.open(Summary(window.app, Match(record, {"blue": HUMAN, "amber": "veteran"}), print))
    assert "First Down, but came round later" in window.text()
