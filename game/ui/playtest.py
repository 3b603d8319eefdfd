"""A playtest in the window: keeping what people play, and the one question that they are asked."""

from collections.abc import Callable
from functools import partial

import pygame

from game.art.palette import GOLD
from game.language import N_, _
from game.saves import playtest
from game.saves.disk import SaveError
from game.saves.match import Match
from game.ui.app import App
from game.ui.keys import chord
from game.ui.kit import theme, widgets
from game.ui.kit.layout import centred, columns, take_bottom, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.scene import Scene

_RATINGS = {1: N_("Poor"), 2: N_("Not for me"), 3: N_("All right"), 4: N_("Good"), 5: N_("Great")}
#: A press this soon was meant for the battle.
DEAF_SECONDS = 0.7


def keep(app: App, write: Callable[[], None]) -> None:
    """If there is a playtest."""
    try:
        if app.settings.playtest:
            write()
    except SaveError as error:
        app.tell_fault(_("The playtest could not keep this. {fault}").format(fault=error))


def ask(app: App, match: Match) -> None:
    """At a battle's end. It is kept first, as they may walk away from the question."""
    if app.settings.playtest and match.human_sides:
        keep(app, partial(playtest.keep_battle, match))
        app.open(HowWasIt(app, match))


class HowWasIt(Scene):
    floats = True

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match, self._hears_from = match, app.clock + DEAF_SECONDS

    def build(self, page: Page) -> None:
        page.box(panel := centred(page.area, 1060, 420), theme.PANEL)
        room = panel.inflate(-64, -52)
        page.text(_("How was it?"), take_top(room, 92, 10).center, 64, GOLD, "title", CENTRE, room.width)
        foot = take_bottom(room, 48, 22)
        for (rating, words), cell in zip(_RATINGS.items(), columns(room, len(_RATINGS), 14), strict=True):
            page.box(cell, theme.BUTTON)
            page.control(cell, partial(self._rate, rating))
            page.text(str(rating), cell.move(0, -24).center, 84, GOLD, "title", CENTRE)
            page.text(
                _(words),
                (cell.centerx, cell.bottom - 36),
                25,
                face="bold",
                align=CENTRE,
                most=cell.width - 16,
            )
        # It has the focus, so that no answer is suggested.
        skip = centred(foot, 260, foot.height)
        widgets.button(page, skip, _("No answer"), self.close, key="back", first=True)
        note = _("No name is kept.")
        page.text(note, foot.midleft, 21, theme.DIM, most=skip.x - foot.x - 12)

    def intercept(self, event: pygame.Event) -> bool:
        if self.app.clock < self._hears_from:
            return event.type != pygame.KEYUP
        typed = {str(rating): rating for rating in _RATINGS}
        if event.type == pygame.KEYDOWN and (rating := typed.get(chord(event))):
            self._rate(rating)
            return True
        return False

    def _rate(self, rating: int) -> None:
        self.close()
        self.app.notify(_("Thank you."))
        keep(self.app, partial(playtest.keep_battle, self.match, rating))
