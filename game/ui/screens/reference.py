"""The rules reference."""

from game.battle.rulebook import Rulebook
from game.content.abilities import Terrain
from game.content.rules import Rules
from game.language import _
from game.narration.reference import chapters
from game.narration.words import Term
from game.ui.app import App
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_left, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene

NAME_WIDTH = 250


class Reference(Scene):
    floats = True

    def __init__(self, app: App, rules: Rules, book: Rulebook | None = None) -> None:
        super().__init__(app)
        self.rules = rules
        self.chapters = dict(chapters(rules, app.library.every(Terrain), book))
        self.open_at = next(iter(self.chapters))
        self.scroll = Scroll()

    def build(self, page: Page) -> None:
        room = widgets.sheet(
            page, _("The rules: {rules}").format(rules=self.rules.shown_name), self.close, 1460
        )
        names = {name: name for name in self.chapters}
        widgets.choices(page, take_top(room, 48, 16), names, self.open_at, self._turn_to, size=22)
        page.box(room, theme.PARCHMENT)
        room.inflate_ip(-56, -40)
        width = room.width - NAME_WIDTH - widgets.SCROLLBAR - 28

        def height(term: Term) -> int:
            return max(
                page.height_of(term.text, width, 22), page.height_of(term.name, NAME_WIDTH, 24, "serif")
            )

        for term, row in widgets.rows(page, room, self.scroll, self.chapters[self.open_at], height, 18):
            page.paragraph(term.name, take_left(row, NAME_WIDTH, 20), 24, theme.BAD_INK, "serif")
            page.paragraph(term.text, row.move_to(width=width), 22, theme.SEPIA)

    def _turn_to(self, chapter: str) -> None:
        self.open_at, self.scroll = chapter, Scroll()
