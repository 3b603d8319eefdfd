"""Home-made files that cannot make a road, writes that fail, and ways to cheat the road."""

import pytest
from msgspec import structs

from game.battle.battle import Battle
from game.battle.commands import Yield
from game.content.acquisitions import Talent
from game.content.campaigns import Campaign
from game.content.expeditions import Character, Expedition
from game.content.library import Library, standard_library
from game.content.model import ContentError
from game.content.road_events import Choice, NextBattle, Outcome, RoadEvent
from game.content.warriors import Warband, Warrior
from game.expedition import battles, camp, event_words, events, history, runs, saving, talents
from game.expedition.generator.making import faults_behind, generate
from game.expedition.journey import Barred, Meeting, set_out
from game.saves.disk import SaveError
from tests.arena import rules
from tests.expedition.trips import GIANT, after_battle, in_battle, journey, played


def write(home, name, text):
    (home / name).parent.mkdir(parents=True)
    (home / name).write_text(text, encoding="utf-8")


def road(seed, library=None, **changes):
    library = library or standard_library()
    return generate(library, structs.replace(library.get(Campaign, "long_road"), **changes), seed)


def chosen(choice, who="", trip=None):
    event = RoadEvent(name="A Wall", choices=(choice, Choice(label="Wait")))
    return events.choose(
        structs.replace(trip or journey(), stage="event", meeting=Meeting(event)), choice, who
    )


def test_terrain_that_spoils_a_road_is_named(home):
    write(home, "terrain/mine.toml", '[rubble]\nsymbol = ":"\ncost = 0')
    with pytest.raises(ContentError, match=r"(?s)seed 1 makes no road .*terrain/mine.toml replaces"):
        road(1, Library())


def test_a_road_that_could_not_be_loaded_again_is_refused():
    with pytest.raises(ContentError, match=r"seed 1 makes no road .* <= 9999"):
        road(1, coins=10_000)


def test_equipment_that_is_left_out_of_a_road_is_told(home):
    write(home, "equipment/mine.toml", '[hat]\nslot = "nowhere"')
    assert any("nowhere" in fault for fault in faults_behind(Library()))


def test_the_richest_road_can_be_saved_and_its_last_events_promise_nothing_more():
    rich = structs.replace(standard_library().get(Campaign, "long_road").battle, coins=9999)
    story = road(2, battle=rich)
    band = standard_library().get(Warband, "iron_company")
    saving.store(trip := set_out(story, band, rules(), story.difficulties[0], 1))
    assert saving.load() == trip
    assert max(place.coins for place in story.places) == 9999
    last = [outcome for choice in story.places[-1].event.choices for outcome in choice.outcomes]
    assert not any(each.later for each in last)

    boss = next(e.who for p in story.places if p.threat == "boss" for e in p.scenario.events if e.who)
    with pytest.raises(Barred, match="already goes by"):
        history.renamed(trip, trip.company[0].name, boss.upper())
    names = tuple(structs.replace(story.names[0], name=each) for each in (boss, "Zed"))
    trip = structs.replace(trip, expedition=structs.replace(story, names=names))
    assert history.next_name(trip, trip.company[0].name) == "Zed"


def test_a_new_run_that_cannot_be_saved_leaves_the_old_one_whole(monkeypatch):
    saving.store(old := in_battle(journey()))
    saving.battle_path().write_text("its battle")

    def full(*_):
        raise SaveError("The disk is full.")

    monkeypatch.setattr(saving, "write_bytes", full)
    with pytest.raises(SaveError):
        saving.begin(journey(seed=2))
    assert (saving.load(), saving.battle_path().read_text(), runs.load()) == (old, "its battle", ())


def test_yielding_is_no_way_to_be_rid_of_foes_or_to_earn_a_rank():
    trip = in_battle(structs.replace(journey(), found=True, ahead=(NextBattle(foes=(Character(GIANT),)),)))
    battle = Battle(battles.setup_of(trip))
    after = battles.conclude(trip, battle, battle.apply(Yield("blue")))
    assert len(battles.foes_at(after, after.place)) == 4
    assert [member.merit for member in after.company] == [0, 0]


def test_a_place_gives_one_recruit_even_to_a_company_that_falls_back_to_it():
    trip = battles.go_on(after_battle(journey()))
    trip = camp.hire(trip, camp.recruits(trip)[0], trip.company[0].name)
    trip = camp.march(trip, trip.roads[0])
    assert camp.recruits(camp.retreat(trip)) == ()


def test_one_who_is_met_on_the_road_to_a_battle_can_fight_in_it():
    stray = Character(GIANT, "Stray")
    trip = chosen(Choice(label="Take him", recruit=stray), trip=camp.march(trip := journey(), trip.roads[0]))
    trip = camp.hire(events.go_on(trip), stray, "Hero 2")
    assert camp.recruits(trip) == ()
    trip = battles.join(trip)
    assert [each.name for each in battles.setup_of(trip).scenario.blue] == [
        "Hero",
        "Stray",
    ]
    won = battles.go_on(battles.conclude(trip, *played(trip)))
    assert [each.name for each in camp.recruits(won)] == ["Edda"]


def test_a_talent_from_an_event_is_among_those_that_a_warrior_knows():
    gift = Talent(name="Old tricks", raises="evade")
    trip = chosen(Choice(label="Listen", talent=gift), "Hero")
    assert talents.known(trip, trip.member("Hero")) == [gift]


def test_an_event_tells_the_coins_that_were_really_lost():
    loss = Outcome(coins=-50)
    trip = chosen(
        Choice(label="Bet", check="cha", success=loss, failure=loss),
        "Hero",
        structs.replace(journey(), coins=20),
    )
    assert [each.text for each in event_words.befallen(trip, trip.meeting)] == ["−20 coins."]


def test_a_choice_that_speaks_of_someone_asks_who():
    wave = Choice(label="Wave", text="{who} waves.")
    waved = chosen(wave, "Hero")
    assert event_words.story(waved, waved.meeting) == "Hero waves."
    with pytest.raises(Barred, match="Choose who"):
        chosen(wave)


RELIEF = """rounds = 6
map = ". . . . .\\n . . . . .\\n. . . . ."
blue = [{ warrior = "soldier", at = "A1" }]
amber = [{ warrior = "goblin", at = "E1" }]
objectives = [{ kind = "exit", side = "amber", hexes = ["A3"], count = 2 }]
events = [
    { name = "He rides in", round = 2, amber = [{ warrior = "knight", at = "E3" }] },
    { name = "He rallies", who = "knight", if = "health < 10", do = [{ gain = "health" }] },
]"""
TO_THE_RELIEF = """map = "r r r"
difficulties = [{ name = "Fair", level = "veteran", days = 6 }]
places = [
    { id = "a", name = "A", at = "A1", roads = [{ to = "b", hours = 8 }] },
    { id = "b", name = "B", at = "C1", scenario = "relief" },
]"""


@pytest.mark.parametrize(("ours", "kept"), [("soldier", 2), ("knight", 1)])
def test_a_battles_reinforcements_count_for_its_events_and_its_exit(home, ours, kept):
    write(home, "scenarios/relief.toml", RELIEF)
    write(home, "expeditions/relief.toml", TO_THE_RELIEF)
    library = Library()
    story, band = library.get(Expedition, "relief"), Warband(warriors=(library.get(Warrior, ours),))
    trip = set_out(story, band, library.rules(), story.difficulties[0], 1)
    scenario = battles.drawn_up(camp.march(trip, trip.roads[0]))
    assert (len(scenario.events), scenario.objectives[0].count) == (kept, 2)
