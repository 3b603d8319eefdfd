"""Opening the window, and what happens if the game itself goes wrong."""

import os
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.content.library import home
from game.content.model import ContentError
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.scene import Scene
from game.ui.screens.title import Title

if TYPE_CHECKING:
    from game.saves.match import Match


def title() -> None:
    _run(lambda: _over_title(None))


def play(match: "Match") -> None:
    from game.ui.screens.starting import battle_of

    _run(lambda: _over_title(lambda app: battle_of(app, match)))


def replay(match: "Match") -> None:
    from game.ui.review.scene import Review

    _run(lambda: _over_title(lambda app: Review(app, match)))


def demo(idle_seconds: float) -> None:
    from game.ui.lessons.stand import Stand

    _run(lambda: Stand(idle_seconds))


def _over_title(first: Callable[[App], Scene] | None) -> App:
    app = App()
    app.open(home_screen := Title(app))
    if first:
        app.open(first(app))
    elif not app.settings.demo_offered:
        home_screen.offer_demo()
    return app


def _run(start: Callable[[], App]) -> None:
    try:
        app = start()
    except pygame.error as error:
        raise ContentError(f"The window could not be opened: {error}") from None
    try:
        while app.scenes:
            try:
                app.run()
            except Exception as error:
                recover(app, error)
    finally:
        app.quit()
        pygame.quit()


def recover(app: App, error: Exception) -> None:
    """Goes back to the first screen and says what happened. Any battle is in the autosave."""
    app.page_of(
        app.scenes[0]
    )  # if that is what is broken there is nowhere to go back to, and it raises again
    if app.scenes[1:]:
        app.close(app.scenes[1])
    if isinstance(error, ContentError):
        app.open(Question(app, "A file has a mistake", str(error)))
        return
    report = home() / "reports" / time.strftime("error-%Y%m%d-%H%M%S.txt")
    where = "The report could not be written."
    with suppress(OSError):
        report.parent.mkdir(parents=True, exist_ok=True)
        report.write_text("".join(traceback.format_exception(error)), encoding="utf-8")
        where = f"A report is in {report}"
    text = f"This is a fault in the game. Any battle that you were playing is kept: choose Continue.\n{where}"
    app.open(Question(app, "Something went wrong", text))
