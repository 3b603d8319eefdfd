"""A battle's figures and its review, on the way back to the road."""

from functools import partial

from pygame import Rect

from game.language import _
from game.saves.match import Match
from game.ui.app import App
from game.ui.battle.log_book import LogBook
from game.ui.battle.pause import save_as
from game.ui.expedition.orders import way_on
from game.ui.kit import widgets
from game.ui.kit.controls import Press
from game.ui.kit.layout import columns
from game.ui.kit.page import Page
from game.ui.screens.result import Result
from game.ui.screens.starting import battle_of


class Summary(Result):
    """The journey already has the result, so whatever is replayed from here is a battle apart."""

    def __init__(self, app: App, match: Match, onward: Press) -> None:
        super().__init__(app, match, partial(battle_of, app), partial(battle_of, app))
        self.onward, self.no_medal = onward, None

    def _buttons(self, page: Page, room: Rect) -> None:
        app, row = self.app, way_on(page, room, _("Go on"), self._go_on)
        review, log, save = columns(row, 3, 10)
        widgets.button(page, review, _("Review"), self._review)
        widgets.button(page, log, _("The log"), lambda: app.open(LogBook(app, self.story.log)), key="log")
        widgets.button(page, save, _("Save…"), partial(save_as, app, self.match), key="save")

    def _go_on(self) -> None:
        self.close()
        self.onward()
