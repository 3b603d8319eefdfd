"""The whole log. A roll's line opens its arithmetic."""

from functools import partial

from game.art.palette import GOLD
from game.language import _
from game.narration.log import Log
from game.saves.disk import SaveError
from game.saves.exports import export
from game.ui.app import App
from game.ui.battle.explain import Explanation
from game.ui.battle.panels.rolls import line_icon, spans
from game.ui.files import tell_written
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_bottom, take_left, take_right
from game.ui.kit.page import RIGHT, Page
from game.ui.scene import Scene


class LogBook(Scene):
    floats = True

    def __init__(self, app: App, log: Log) -> None:
        super().__init__(app)
        self.log, self.scroll = log, Scroll(len(log.lines))

    def build(self, page: Page) -> None:
        log = self.log
        room = widgets.sheet(page, _("The log"), self.close, 1100)
        foot = take_bottom(room, 46, 10)
        if not self.app.for_visitors:
            widgets.button(page, take_right(foot, 240, 12), _("Export as text"), self._export, icon="save")
        page.text(
            _("{scenario} · {rules} rules · seed {seed}").format(
                scenario=log.setup.scenario.shown_name, rules=log.rules.shown_name, seed=log.setup.seed
            ),
            foot.midleft,
            20,
            theme.DIM,
            most=foot.width,
        )
        for index, row in widgets.rows(page, room, self.scroll, range(len(log.lines)), 34, 2):
            line = log.lines[index]
            if line.about == "round":
                widgets.heading(page, row, line.text, GOLD)
                continue
            if line.rolled:
                page.box(row, theme.ROW)
                page.control(row.copy(), partial(self.app.open, Explanation(self.app, log, index)))
                page.text(
                    _("Explain ›"), take_right(row, 110).move(-10, 0).midright, 19, theme.LABEL, "bold", RIGHT
                )
            page.icon(line_icon(line, log), take_left(row, 40, 2).center, 26)
            page.paragraph(spans(line), row.inflate(0, -6), 22)

    def intend(self, intent: str) -> None:
        super().intend("back" if intent == "log" else intent)

    def _export(self) -> None:
        try:
            path = export(
                f"{self.log.setup.scenario.shown_name} {self.log.setup.seed}",
                ".txt",
                self.log.as_text().encode(),
            )
        except SaveError as error:
            self.app.refuse(str(error))
        else:
            tell_written(self.app, _("Exported"), _("Written to {path}").format(path=path), path)
