"""Writing a sum of stats, by typing or with buttons."""

import re
from collections.abc import Callable
from functools import partial

from game.content.own_stats import OwnStats
from game.content.reading import fold
from game.content.sums import ATTRIBUTES, DERIVED, SKILLS, terms
from game.language import _, in_a_sentence, worded
from game.narration.words import formula
from game.ui.app import App
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Field
from game.ui.kit.layout import columns, take_bottom, take_right, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene

KEYS = (ATTRIBUTES, SKILLS, DERIVED, tuple("+-*1234567890"))
LONGEST = 80


def _label(key: str, stats: OwnStats) -> str:
    return in_a_sentence(worded(key, "sum")) if key in DERIVED else formula(key, stats).strip()


class SumPad(Scene):
    floats = True

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        value: str,
        accept: Callable[[str], object],
        stats: OwnStats = (),
    ) -> None:
        super().__init__(app)
        self.title, self.text, self.accept = title, text, accept
        self.field, self.stats = Field(value, LONGEST), stats

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, self.title, None, 1060, 580 + 54 * bool(self.stats))
        page.text(self.text, take_top(room, 30, 8).midleft, 22)
        row = take_top(room, 54, 6)
        widgets.button(page, take_right(row, 170, 8), _("Rub out"), self._rub_out, icon="undo")
        widgets.text_field(page, row, self.field, _("A sum, such as melee + dex"), self._accept, first=True)
        mistake = self._mistake()
        page.paragraph(
            mistake or _("It reads: {formula}").format(formula=formula(fold(self.field.text), self.stats)),
            take_top(room, 54, 4),
            20,
            theme.BAD if mistake else theme.DIM,
        )
        for keys in filter(None, (tuple(each.in_formulas for each in self.stats), *KEYS)):
            for key, cell in zip(keys, columns(take_top(room, 46, 8), len(keys), 6), strict=True):
                widgets.button(page, cell, _label(key, self.stats), partial(self._add, key), size=20)
        accept, cancel = columns(take_bottom(room, 54), 2, 12)
        widgets.button(page, accept, _("Use this sum"), self._accept, style=theme.PRIMARY, barred=mistake)
        widgets.button(page, cancel, _("Cancel"), self.close, key="back")

    def _mistake(self) -> str | None:
        try:
            terms(fold(self.field.text))
        except ValueError as mistake:
            return _("Not yet: {mistake}").format(mistake=mistake)
        return None

    def _add(self, key: str) -> None:
        last = self.field.split()[0].rstrip()[-1:]
        # Two terms in a row are meant to be added, but digits run together.
        follows_term = last.isalpha() or (last.isdigit() and not key.isdigit())
        self.field.type(f" {key} " if key in "+-" else f" + {key}" if follows_term and key != "*" else key)

    def _rub_out(self) -> None:
        self.field = Field(re.sub(r"\s*([\w.]+|\S)\s*$", "", self.field.text), LONGEST)

    def _accept(self) -> None:
        if mistake := self._mistake():
            self.app.refuse(mistake)
        else:
            self.close()
            self.accept(self.field.text)
