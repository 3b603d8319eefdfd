"""The market, the kit and the spoils, as a player uses them."""

import pygame

from game.expedition import battles, saving
from game.ui.expedition.camp import Camp
from tests.expedition.test_company import CLUB, PIKE, at_the_bridge
from tests.expedition.trips import after_battle, journey


def test_buying_handing_on_selling_and_renaming_are_each_saved_at_once(window):
    story = at_the_bridge(coins=35, wares=(PIKE, CLUB))
    window.open(Camp(window.app, battles.go_on(after_battle(journey(story=story)))))
    for label in ("Market…", "Pike", "Hero 2"):
        window.click(label)
    assert (saving.load().coins, saving.load().company[1].gear) == (5, (PIKE,))
    for label in ("Club", "Into the baggage"):
        window.click(label)
    assert "5 coins short" in window.app.notice
    for label in ("Back", "Kit…", "Hero 2", "Pike", "Into the baggage", "Rename…"):
        window.click(label)
    window.type("Old Nan")
    window.press("return", "escape")
    for label in ("Pike", "Sell"):
        window.click(label)
    trip = saving.load()
    assert (trip.coins, trip.baggage, trip.company[1].name, trip.company[1].gear) == (15, (), "Old Nan", ())


def test_a_gamepad_gets_through_a_victory_and_each_choice_is_saved(window):
    camp = window.open(Camp(window.app, after_battle(journey(story=at_the_bridge(spoils=(CLUB, PIKE))))))
    camp.take_up()
    confirm, right = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_DPAD_RIGHT
    for button in (confirm, confirm, confirm):
        window.pad(button)
    assert (saving.load().stage, sum(len(each.learnt) for each in saving.load().company)) == ("victory", 1)
    for button in (right, confirm, right, confirm, confirm):
        window.pad(button)
    assert (saving.load().stage, [each.gear for each in saving.load().company]) == ("camp", [(), (PIKE,)])
