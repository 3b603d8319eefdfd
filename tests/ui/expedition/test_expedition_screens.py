"""The expedition, played through its screens."""

import random

import pygame
import pytest
from msgspec import structs

from game.ai.players import LEVELS
from game.expedition import battles, saving
from game.expedition.recovery import DAY
from game.saves.disk import InUse, claim
from game.ui.battle.scene import BattleScene
from game.ui.kit.controls import HEADINGS, beyond
from tests.arena import warrior
from tests.expedition.trips import HERO, after_battle, expedition, in_battle, journey, worn


def take_up(window, trip, label="Continue"):
    saving.store(trip)
    window.app.change_settings(speed="instant", reduced_motion=True)
    window.click("Expedition")
    window.click(label)


def fight(window, decisions=10_000):
    """A veteran gives the player's commands."""
    scene = window.scene
    while window.scene is scene and decisions:
        if scene.flow.awaits("turn") or scene.flow.awaits("answer"):
            scene.flow.command(LEVELS["veteran"].decide(scene.conductor.battle))
            decisions -= 1
        window.frame(seconds=0.1)


def test_setting_out_saves_the_chosen_terms_and_starting_anew_asks_first(window):
    for label in ("Expedition", "The Iron Company", "The Greenwood", "Exchange", "Advantage", "Set out"):
        window.click(label)
    first = saving.load()
    assert (first.band, first.rules.id, first.difficulty.level) == ("The Greenwood", "advantage", "veteran")
    for label in ("Leave", "Set out anew", "Keep it"):
        window.click(label)
    assert saving.load() == first
    for label in ("Advantage", "Table", "Set out anew", "Give it up"):
        window.click(label)
    assert saving.load().rules.id == "table"


def test_a_second_copy_of_the_game_keeps_off_the_expedition_until_the_first_leaves_it(window):
    saving.store(trip := journey())
    with claim(saving.path(), ""):
        for label in ("Expedition", "The save will not open"):
            window.click(label)
        assert "Another copy" in window.text()
        window.press("escape")
        assert not any(
            each.press and not each.barred and each.rect.collidepoint(rect.center)
            for each in window.app.page_of(window.scene).controls
            for words, rect in window.words()
            if words in ("Continue", "Set out")
        )
        window.press("escape")
    for label in ("Expedition", "Continue"):
        window.click(label)
    assert window.scene.journey == trip
    with pytest.raises(InUse):
        claim(saving.path(), "")


def test_from_the_first_march_to_the_end_of_the_story(window):
    take_up(window, journey())
    for label in ("Show the way on", "March: 2 hours", "To battle", "To battle"):
        window.click(label)
    fight(window)
    window.click("Go on")
    assert "Bridge is won Crossed." in window.text()
    for label in (
        "Promote",
        "Hardy",
        "Learn: Hardy",
        "To camp",
        "Inn",
        "March: 3 hours",
        "March: 9 hours",
        "To battle",
        "To battle",
    ):
        window.click(label)
    assert [name for each in saving.load().company for name in each.learnt] == ["Hardy"]
    fight(window)
    window.click("Go on")
    assert "It is done." in window.text()
    window.click("Close the book")
    assert "How it ended" in window.text()


def test_a_rest_gives_what_it_showed(window):
    take_up(window, worn(worn(journey(), health=5), 1, health=20))
    window.click("Rest…")
    window.click("+")
    assert all(words in window.text() for words in ("5 → 11", "20 → 24", "75% chance"))
    window.click("Keep watch")
    assert "20 → 24" not in window.text()
    window.click("Rest 2 days")
    after = saving.load()
    assert ([each.carried.health for each in after.company], after.minutes, after.found) == (
        [11, 20],
        2 * DAY,
        False,
    )


def test_a_rest_past_the_last_day_asks_first_and_then_ends_it(window):
    take_up(window, structs.replace(journey(), minutes=9 * DAY + 60))
    for label in ("Rest…", "Rest 1 day", "Think again"):
        window.click(label)
    assert not saving.load().ending
    window.click("Rest 1 day")
    window.click("Do it anyway")
    assert "Too late" in window.text()


def test_where_marching_tires_the_road_counts_its_halts_and_a_rest_is_suggested(window):
    take_up(window, journey(warrior(), ruleset="advantage"))
    for label in ("Bridge", "March: 3 hours"):
        window.click(label)
    assert (saving.load().minutes, saving.load().company[0].carried.stamina) == (180, 4)
    assert "would restore Stamina" in window.text()
    window.click("1 hour")
    assert "would restore Stamina" not in window.text()


def test_a_recruit_takes_the_place_of_one_sent_home(window):
    take_up(window, battles.go_on(after_battle(journey())))
    for label in ("Recruit…", "Take Edda", "Hero 2", "Send home"):
        window.click(label)
    assert [each.name for each in saving.load().company] == ["Hero", "Edda"]


def test_leaving_a_battle_neither_dodges_it_nor_rolls_it_again(window):
    take_up(window, in_battle(journey(story=expedition(HERO))))
    fight(window, 4)
    history = list(window.scene.conductor.record.history)
    window.scene.close()
    window.click("Rest…")
    assert "must be fought" in window.app.notice
    window.click("Leave")
    window.click("Continue")
    assert len(history) > 4
    assert window.scene.conductor.record.history[: len(history)] == history


def test_a_damaged_battle_is_explained_and_can_start_again(window):
    saving.store(trip := in_battle(journey()))
    saving.battle_path().write_text("{")
    take_up(window, trip)
    assert "battle.jsonl" in window.text()
    window.click("Start it again")
    assert isinstance(window.scene, BattleScene)


def test_a_damaged_save_is_explained_and_left_alone(window):
    saving.store(journey())
    saving.path().write_text('{"format": 1, "jour')
    window.click("Expedition")
    window.click("The save will not open")
    assert "cut short" in window.text()
    assert saving.path().read_text() == '{"format": 1, "jour'


def test_an_order_that_cannot_be_saved_is_not_lost_without_a_question(window):
    take_up(window, journey())
    saving.path().unlink()
    saving.path().mkdir()
    window.click("Bridge")
    window.click("March")
    assert "cannot be written" in window.app.notice
    window.frame(pygame.Event(pygame.QUIT))
    assert "Leave without saving?" in window.text()


@pytest.mark.parametrize("ruleset", ["exchange", "advantage"])
def test_random_presses_never_crash_or_strand_the_player(window, ruleset):
    chance = random.Random(ruleset)
    take_up(window, after_battle(journey(HERO, HERO, warrior(), ruleset=ruleset)))
    floor = window.app.scenes[2]
    for _ in range(80):
        if floor not in window.app.scenes or isinstance(window.scene, BattleScene):
            window.app.close(window.app.scenes[1])
            take_up(window, battles.go_on(after_battle(journey(ruleset=ruleset))))
            floor = window.app.scenes[2]
        open_to_us = [
            each for each in window.app.page_of(window.scene).controls if each.press and not each.barred
        ]
        assert open_to_us
        window.click(chance.choice(open_to_us).rect.center)
        assert saving.load() == floor.journey


def test_the_arrow_keys_reach_every_place_and_order(window):
    take_up(window, battles.go_on(after_battle(journey())))
    page = window.app.page_of(window.scene)
    reached = [next(each for each in page.controls if each.first)]
    for control in reached:
        reached += {
            id(near): near
            for way in HEADINGS
            if (near := beyond(page.controls, control, way)) and near not in reached
        }.values()
    assert [each for each in page.controls if each.press and each not in reached] == []


def test_after_a_victory_the_keys_start_on_a_talent(window):
    take_up(window, after_battle(journey()))
    window.press("return", "return")
    assert "Learn: " in window.text()


def test_a_defeat_says_how_long_each_will_take_to_mend(window):
    trip = worn(in_battle(journey(warrior(), warrior())), health=17)
    take_up(window, structs.replace(trip, stage="defeat"))
    assert "3 days of rest" in window.text() and "Needs no rest" in window.text()


def test_a_warband_that_is_too_large_is_told_why_it_cannot_set_out(window, home):
    (home / "warbands").mkdir(parents=True)
    (home / "warbands" / "horde.toml").write_text(f"warriors = {['goblin'] * 9}")
    for label in ("Expedition", "The Iron Company", "Horde", "Set out"):
        window.click(label)
    assert "8 at most" in window.app.notice and saving.load() is None
