import pygame
import pytest
from pygame import Rect

from game.ai.hints import hint
from game.battle.commands import RemoveWarrior, SetPool
from game.battle.events import Rolled
from game.narration.rolls import arithmetic
from game.saves import settings
from game.ui import players_screen
from tests.arena import Strike
from tests.soak import paced
from tests.ui.test_battle import at, fight

APART = [Rect(0, 0, 1024, 768), Rect(1024, 0, 1024, 768)]


def seen(window):
    """The words on the players' screen."""
    shown = window.app.players_screen.screen._painter._shown
    return {window._words[each] for each in shown if each in window._words}


def picture(window):
    return pygame.image.tobytes(window.app.players_screen.screen.surface, "RGB")


@pytest.fixture
def displays(monkeypatch):
    """Those that are plugged in. The players' window goes to the one that it asks for."""
    plugged, screen = APART[:1], players_screen.Screen

    def placed(title, size, full=False, display=0):
        opened = screen(title, size)
        opened.window.position = plugged[display].topleft
        return opened

    monkeypatch.setattr(players_screen, "Screen", placed)
    monkeypatch.setattr(players_screen, "display_places", lambda: plugged)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [each.size for each in plugged])
    return plugged


def test_the_players_see_the_battle_and_its_dice_but_no_menu_desk_or_hint(window, monkeypatch):
    window.app.change_settings(players_screen=True, reduced_motion=True, always_ask=True)
    window.frame()
    assert seen(window) == {"Counterblow"}
    record = fight(window, "A Z . . Y")
    monkeypatch.setattr("game.ui.board.mirror.SMOOTHING", 9)
    window.frame()
    before = picture(window)
    assert {"ROUND", "A’s turn"} <= seen(window) and "End turn" not in seen(window)

    window.press("escape")
    assert "Paused" in window.text() and picture(window) == before
    window.press("escape")
    depth = len(window.app.scenes)
    window.press("g")
    window.settle()
    at_the_desk = picture(window)
    assert len(window.app.scenes) > depth and seen(window).isdisjoint({"Referee", "Actions", "Back"})
    window.scene.flow.order(SetPool(2, "health", 0))
    window.frame()
    assert picture(window) != at_the_desk
    window.scene.flow.undo()
    window.press("escape")
    window.settle()

    before, hints = picture(window), [hint(record.battle)]
    monkeypatch.setattr(window.scene.conductor, "hint", lambda: hints and hints.pop())
    window.frame()
    assert window.scene.aim.plan.commands and picture(window) == before

    window.scene.flow.gesture([Strike(2)])
    window.settle()
    window.press("o")
    window.settle()
    rolled = next(each for each in record.history[-1].events if isinstance(each, Rolled))
    assert {"A’s Strike on Z", arithmetic(rolled)} <= seen(window)


def test_closing_it_leaves_the_battle_and_switches_it_off(window):
    fight(window)
    window.app.change_settings(players_screen=True)
    battle, second = window.scene, window.app.players_screen.screen.window
    window.frame(*window.app.heard([pygame.Event(pygame.WINDOWCLOSE, window=second)]))
    assert window.scene is battle and not window.app.players_screen.screen
    assert not settings.load()[0].players_screen


@pytest.mark.parametrize("reported", [True, False])
def test_it_goes_to_a_display_that_comes_and_never_covers_the_laptop_when_that_goes(
    window, displays, reported
):
    players = window.app.players_screen
    window.app.change_settings(players_screen=True)
    displays.append(APART[1])
    window.frame(seconds=1)
    assert players.screen.window.position == (1024, 0)
    if reported:
        displays.pop()
    else:
        players.screen.window.position = 0, 0
    for _ in range(2):
        window.frame(seconds=1)
        assert not players.screen and "lost its display" in window.app.notice
    if reported:
        displays.append(APART[1])
    else:
        window.app.change_settings(players_screen=True)
    window.frame(seconds=1)
    assert players.screen.window.position == (1024, 0)


def test_in_the_loop_its_panels_follow_a_ruling_and_a_resize_under_the_desk(window, monkeypatch):
    window.app.change_settings(players_screen=True, reduced_motion=True)
    fight(window, "A Z . . Y")
    paced.run_paced(window, monkeypatch, paced.TICKS[1])
    window.press("g")
    window.scene.flow.order(RemoveWarrior(1))
    assert paced.has_caught_up(window)
    window.app.players_screen.screen.window.size = 800, 600
    assert paced.has_caught_up(window)


def test_one_that_is_opened_after_a_hint_has_the_board_without_the_hint(window, monkeypatch):
    window.app.change_settings(players_screen=True, reduced_motion=True)
    monkeypatch.setattr("game.ui.board.mirror.SMOOTHING", 9)
    fight(window, "A . Z")
    before = picture(window)
    window.app.change_settings(players_screen=False)
    hints = [hint(fight(window, "A . Z").battle)]
    monkeypatch.setattr(window.scene.conductor, "hint", lambda: hints and hints.pop())
    window.frame()
    window.app.change_settings(players_screen=True)
    window.frame()
    assert window.scene.aim.plan.commands and picture(window) == before


def test_a_label_beside_the_board_stays_on_a_narrow_screen(window):
    window.app.change_settings(players_screen=True)
    window.app.screen.window.size = 1600, 600
    window.app.players_screen.screen.window.size = 800, 800
    fight(window, "Z . . A . . . . . .\n . . . . . . . . . .\n. . . . . . . . . .")
    window.move(at(window, "A1"))
    window.scene.audience.label[:] = [(pygame.Surface((300, 40)), (0, 300))]
    window.app.players_screen.show(window.app.scenes, window.app.keys, 0)
    shown = window.app.players_screen.screen._painter._shown
    assert [x for image, (x, _y) in shown if image.width == round(7.5 * image.height)] == [0]
