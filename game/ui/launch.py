"""Opening the window, and what happens if the game itself goes wrong."""

import gc
import os
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.content.library import Library
from game.content.model import ContentError
from game.language import _
from game.saves.disk import SaveError
from game.ui.app import App
from game.ui.counterblow import Counterblow
from game.ui.dialogs import Question
from game.ui.home.title import Title
from game.ui.layer import Layer

if TYPE_CHECKING:
    from game.content.campaigns import Campaign
    from game.content.rules import Rules
    from game.saves.match import Match
    from game.saves.stand import Plan


def title() -> None:
    _run(lambda: _over_title(None))


def play(match: "Match") -> None:
    from game.ui.own_files import warn_then
    from game.ui.screens.starting import open_seated

    def start(app: App) -> None:
        warn_then(app, lambda: open_seated(app, match), match.record.battle.setup)

    _run(lambda: _over_title(start))


def replay(match: "Match") -> None:
    from game.ui.screens.starting import review_of

    _run(lambda: _over_title(lambda app: app.open(review_of(app, match))))


def expedition(campaign: "Campaign", seed: int) -> None:
    from game.ui.expedition.start import Start

    _run(lambda: _over_title(lambda app: app.open(Start(app, campaign, seed))))


def demo(plan: "Plan", rules: "Rules | None") -> None:
    from game.ui.stand.programme import programme_of
    from game.ui.stand.stand import Stand

    programme = programme_of(plan, Library(), rules)  # a mistake is for the owner to see, and now

    def start() -> App:
        Stand(app := Counterblow(full=True), programme).open()
        return app

    _run(start)


def alert(message: str) -> None:
    """In a box of the system's, for when there is neither a window nor a terminal."""
    with suppress(pygame.error):
        pygame.display.message_box("Counterblow", message, message_type="error")


def _over_title(first: Callable[[App], object] | None) -> App:
    app = Counterblow()
    app.open(home_screen := Title(app))
    if first:
        first(app)
    elif home_screen.has_drafts:
        home_screen.offer_drafts()
    elif not app.settings.demo_offered:
        home_screen.offer_demo()
    return app


def _run(start: Callable[[], App]) -> None:
    gc.freeze()  # the modules are here to stay, and no collection need look at them
    try:
        app = start()
    except pygame.error as error:
        raise ContentError(_("The window could not be opened: {error}").format(error=error)) from None
    try:
        while app.scenes:
            try:
                app.run()
            except Exception as error:
                recover(app, error)
    finally:
        for scene in app.scenes:  # there are some only after Ctrl-C, or an error past recovering from
            _rescued(scene)
        app.quit()
        app.screen.close()
        pygame.quit()


def recover(app: App, error: Exception) -> None:
    """Goes back to the first screen, and says what happened and where any battle or draft is."""
    if isinstance(error, ContentError):
        title, lines = _("A file has a mistake"), [str(error)]
    else:
        title, lines = _("Something went wrong"), [_("This is a fault in the game."), _reported(error)]
    lines += filter(None, map(_rescued, app.scenes))
    app.page_of(app.scenes[0])  # if that is what is broken there is nowhere to go, and it raises again
    if app.scenes[1:]:
        app.close(app.scenes[1])
    app.open(Question(app, title, "\n".join(lines)))


def _reported(error: Exception) -> str:
    from game.saves.crash_reports import write_report

    try:
        return _("A report is in {path}").format(path=write_report(error))
    except SaveError as refusal:
        return _("There is no report: {refusal}").format(refusal=refusal)


def _rescued(scene: Layer) -> str | None:
    try:
        return scene.rescue()
    except Exception as failure:  # perhaps the same fault again
        return _("What you had in hand could not be kept: {failure}").format(failure=failure)
