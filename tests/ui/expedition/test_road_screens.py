"""Choosing a road, meeting an event, and the way into a battle and out of it."""

from datetime import date

from msgspec import structs

from game.content.road_events import RoadEvent
from game.expedition import runs, saving
from game.ui.review.scene import Review
from tests.expedition.test_events import CLIMB, CLIMBER, WAIT, with_event
from tests.expedition.trips import HERO, in_battle, journey
from tests.ui.expedition.test_expedition_screens import fight, take_up


def test_an_event_shows_each_warriors_odds_and_keeps_its_roll_over_a_reload(window):
    story = with_event(RoadEvent(name="A Wall", choices=(CLIMB, WAIT)))
    take_up(window, journey(CLIMBER, HERO, ruleset="table", story=story))
    for label in ("Bridge", "March", "The map", "Rest…"):
        window.click(label)
    assert "settle first" in window.app.notice
    window.click("A Wall")
    assert all(words in window.text() for words in ("75%", "+30 coins", "−99 Health"))
    window.click("Climb")
    assert "50" in window.text() and "75" in window.text()
    window.click("Hero")
    told = window.text()
    assert saving.load().meeting.who == "Hero"
    window.app.close(window.app.scenes[2])
    window.click("Continue")
    assert window.text() == told
    window.click("Go on")
    assert saving.load().stage == "camp"


def test_a_battle_is_followed_by_its_summary_and_review_but_no_rematch(window):
    take_up(window, in_battle(journey()))
    fight(window)
    assert saving.load().stage == "victory" and "Rematch" not in window.text()
    window.click("Review")
    assert isinstance(window.scene, Review)


def test_a_seed_is_typed_and_a_difficulty_is_shut_until_the_one_before_is_won(window):
    for label in ("Expedition", "Seed"):
        window.click(label)
    window.type("41")
    for label in ("Make the road", "›", "Set out"):
        window.click(label)
    assert "A win at “Fair weather”" in window.app.notice and saving.load() is None
    for label in ("‹", "Set out"):
        window.click(label)
    trip = saving.load()
    assert trip.expedition.seed == 41
    end = trip.expedition.places[-1].id
    saving.store(structs.replace(trip, at=end, trail=(*trip.trail, end)))
    window.click("Leave")
    assert "2. Followed" in window.text() and "Seed 41…" not in window.text()
    for label in ("Past runs", "Seed 41"):
        window.click(label)
    assert "Seed 41…" in window.text()
    for label in ("Today’s road", "Set out"):
        window.click(label)
    today = saving.load()
    assert today.seed == today.expedition.seed == int(f"{date.fromisoformat(today.begun[:10]):%Y%m%d}")
    assert (today.difficulty.name, len(runs.load())) == ("Followed", 1)
