"""Small things that must not be cut off, or lie over one another."""

import pygame

from game.battle.record import Record
from game.battle.setup import Setup
from game.content.scenarios import Scenario
from game.saves.match import HUMAN, Match
from game.ui.kit import tips
from game.ui.kit.page import Page
from game.ui.screens.starting import review_of
from tests.arena import shipped_only


def test_a_tip_on_the_title_covers_no_button(window):
    app = window.app
    buttons = [each for each in app.page_of(window.scene).controls if each.press]
    places, told = [each.rect for each in buttons], [each for each in buttons if each.tip]
    assert len(told) > 8
    for button in told:
        page = Page(app.size, window.scene.least_height, app.keys)
        tips.tip(page, page.in_points(button.rect), button.tip, None, places)
        assert all(pygame.Rect(at, image.size).collidelist(places) < 0 for image, at in page.pictures)


def test_how_to_win_is_told_to_its_end(window, monkeypatch):
    monkeypatch.setattr(window.app.thinker, "work_out", lambda job: None)
    library = shipped_only()
    scenario = library.get(Scenario, "ford")
    record = Record.begin(Setup(scenario, library.rules_for(scenario), 1))
    scene = window.open(review_of(window.app, Match(record, {"blue": HUMAN, "amber": HUMAN})))
    assert " ".join(scene.flow.to_win().split()) in window.text()
