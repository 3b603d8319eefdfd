"""The window itself: its size, its pixels, and a second one beside it."""

import pygame
import pytest

from game.ui.screen import Screen, first_size

#: Windows 11's, in points. The window is centred, and the title bar goes above it.
TITLE_BAR, TASK_BAR = 32, 48


@pytest.mark.parametrize(
    "desktop", [(1280, 720), (1366, 768), (1024, 768), (1097, 617), (1440, 900), (1920, 1080), (3840, 2160)]
)
def test_the_first_window_fits_the_desktop_with_its_title_bar(desktop):
    width, height = first_size(desktop)
    assert 0.8 * desktop[0] < width <= desktop[0]
    assert max(TITLE_BAR, TASK_BAR) <= (desktop[1] - height) / 2 < 0.12 * desktop[1]


class Retina(pygame.Window):
    """It has two pixels to a point, but only if it is asked for them."""

    def __init__(self, title, size, position, allow_high_dpi=False, **flags):
        self.points = size
        super().__init__(title, [side * (1 + allow_high_dpi) for side in size], position, **flags)

    @property
    def size(self):
        return self.points


@pytest.fixture
def retina(monkeypatch):
    monkeypatch.setattr(pygame, "Window", Retina)


def click(app, pos, source):
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    app.frame(app.heard([pygame.Event(kind, pos=pos, button=1, window=source) for kind in kinds]), 0.1)


def test_a_dense_screen_is_drawn_in_its_pixels_and_clicked_in_its_points(retina, window):
    assert window.app.page_of(window.scene).pixels == window.surface.size == (2048, 1536)
    x, y = dict(window.words())["Settings"].center
    click(window.app, (x // 2, y // 2), window.app.screen.window)
    assert "Reduced motion" in window.text()


def test_a_second_window_takes_no_clicks_and_only_closing_the_first_ends_the_game(window):
    app, second = window.app, Screen("Players", (800, 600))
    click(app, dict(window.words())["Settings"].center, second.window)
    window.frame(pygame.Event(pygame.WINDOWCLOSE, window=second.window))
    assert len(app.scenes) == 1
    window.frame(pygame.Event(pygame.WINDOWCLOSE, window=app.screen.window))
    assert not app.scenes
    second.close()


def test_a_window_that_opened_full_has_its_usual_size_afterwards(window):
    screen = Screen("Stand", (900, 620), full=True)
    assert screen.size == pygame.display.get_desktop_sizes()[0]
    screen.fill_display(False)
    assert screen.size == (900, 620)
    screen.close()
