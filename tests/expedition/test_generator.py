"""Expeditions made from seeds. `tools/generated.py` holds hundreds more to the same promises."""

from datetime import date
from itertools import combinations, pairwise

import pytest
from msgspec import structs

from game.content.campaigns import Campaign, Region
from game.content.library import Library, standard_library
from game.content.model import ContentError
from game.content.warriors import Warband, Warrior
from game.expedition import battles, words
from game.expedition.generator.making import generate, of_the_day
from game.expedition.journey import set_out
from tools.generated import boards_of, events_of, faults_of

LIBRARY = standard_library()
CAMPAIGN = LIBRARY.get(Campaign, "long_road")


@pytest.fixture(scope="module")
def stories():
    return [generate(LIBRARY, CAMPAIGN, seed) for seed in range(3)]


def test_each_can_be_finished_and_has_three_regions_that_end_in_bosses(stories):
    for story in stories:
        assert faults_of(story) == []
        assert len({leg.name for leg in story.legs}) == 3
        assert len({place.scenario.amber[0].called for place in story.places if place.threat == "boss"}) == 3


def test_the_promises_can_be_broken(stories):
    story = stories[0]
    hasty = structs.replace(story, difficulties=(structs.replace(story.difficulties[0], days=9),))
    peaceful = [
        structs.replace(each, scenario=None, coins=0, spoils=()) if each.threat == "boss" else each
        for each in story.places
    ]
    assert "days" in faults_of(hasty)[0]
    assert "6 to 9 battles" in faults_of(structs.replace(story, places=tuple(peaceful)))[0]


def test_a_seed_gives_the_same_again_and_another_gives_other_boards(stories):
    assert generate(LIBRARY, CAMPAIGN, 1) == stories[1]
    for one, other in combinations(stories, 2):
        assert not boards_of(one) & boards_of(other)
        assert events_of(one) != events_of(other)


def test_an_event_is_met_only_in_its_own_regions(stories):
    ids = {region.name: region.id for region in LIBRARY.every(Region)}
    local = [
        (ids[next(leg for leg in story.legs if story.shows(leg, place)).name], place.event.regions)
        for story in stories
        for place in story.places
        if place.event and place.event.regions
    ]
    assert local and all(region in regions for region, regions in local)


def test_no_boss_can_be_bought_or_listed():
    bosses = {boss.scenario.amber[0].warrior for region in LIBRARY.every(Region) for boss in region.bosses}
    assert len({each.look for each in bosses}) == 6
    assert not {each.name for each in bosses} & {each.name for each in LIBRARY.every(Warrior)}


def test_each_difficulty_adds_one_rule_and_the_last_has_them_all(stories):
    story, rules = stories[0], LIBRARY.rules()
    told = [set(words.difficulty_rules(each, rules)) for each in story.difficulties]
    assert [len(harder - easier) for easier, harder in pairwise(told)] == [1] * 9
    band = LIBRARY.get(Warband, "iron_company")
    first, last = (set_out(story, band, rules, story.difficulties[rung], 0) for rung in (0, -1))
    place, boss = (
        next(each for each in story.places if each.threat == threat and battles.listed_foes(each)[1:])
        for threat in ("usual", "boss")
    )

    def added(place, number):
        easy, hard = (battles.foes_at(each, place)[number].warrior.traits for each in (first, last))
        return {each.id for each in set(hard) - set(easy)}

    assert (added(place, 0), added(place, 1), added(boss, 0)) == (
        {"obeyed", "vengeful"},
        {"vengeful"},
        {"unyielding", "vengeful"},
    )
    assert first.company[0].carried.health - last.company[0].carried.health == 8
    assert (last.danger_at(place) - first.danger_at(place), last.danger_at(boss)) == (25, 0)
    assert last.coins_at(structs.replace(place, coins=50)) == 35


def test_the_road_of_the_day_is_seeded_by_the_date():
    assert of_the_day(date(2031, 4, 9)).seed == 20310409


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('"goblin", ', '"imp", ', "foes: Imp has no cost"),
        ('cover = [{ terrain = "woods"', 'cover = [{ terrain = "wods"', "cover: there is no terrain 'wods'"),
    ],
)
def test_a_mistake_in_a_region_is_named(home, right, wrong, message):
    (home / "regions").mkdir(parents=True)
    text = LIBRARY.file(LIBRARY.get(Region, "levels")).read_text(encoding="utf-8")
    (home / "regions" / "mine.toml").write_text(text.replace(right, wrong, 1), encoding="utf-8")
    with pytest.raises(ContentError, match=f"mine.toml: {message}"):
        Library().get(Region, "mine")
