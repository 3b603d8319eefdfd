"""The stats that a ruleset adds, such as Luck: adding one, its usual score, and taking it out."""

import keyword
import re
import unicodedata
from collections.abc import Callable
from functools import partial

from msgspec import structs
from pygame import Rect

from game.art.palette import CREAM
from game.content.model import numbered
from game.content.own_stats import MOST_STATS, SCORES, OwnStat
from game.content.rules import Rules
from game.language import _
from game.ui.app import App
from game.ui.dialogs import Describing
from game.ui.editors.rules import lists
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import centred, take_right
from game.ui.kit.page import Page


class StatList:
    def __init__(self, app: App, rules: Callable[[], Rules], change: Callable[[Rules], object]) -> None:
        self.app, self.rules, self.change, self.scroll = app, rules, change, Scroll()

    def draw(self, page: Page, room: Rect) -> None:
        rows = [lists.heading(_("Stats of your own"), _("Add a stat…"), self._ask)]
        rows += [lists.Row(66, partial(self._row, each)) for each in self.rules().stats]
        about = _(
            "Such as Luck. A warrior has the score here unless it is given its own. Dice, sums and abilities can use it."
        )
        lists.draw_rows(page, room, self.scroll, [*rows, lists.note(about)])

    def _row(self, stat: OwnStat, page: Page, row: Rect) -> None:
        page.box(row, theme.ROW)
        row, stats = row.inflate(-24, 0), self.rules().stats

        def change(**keys: object) -> None:
            self._set(tuple(structs.replace(each, **keys) if each == stat else each for each in stats))

        def edit() -> None:
            self.app.open(
                Describing(
                    self.app,
                    stat.name,
                    stat.name,
                    stat.text,
                    lambda name, text: change(name=name, text=text),
                    _("Done"),
                )
            )

        remove = partial(self._set, tuple(each for each in stats if each != stat))
        widgets.button(page, centred(take_right(row, 104, 10), 104, 44), _("Remove"), remove, size=20)
        widgets.button(page, centred(take_right(row, 104, 10), 104, 44), _("Edit"), edit, size=20)
        widgets.number(
            page,
            centred(take_right(row, 190, 10), 190, 44),
            stat.default,
            SCORES,
            lambda score: change(default=score),
        )
        page.text(stat.name, (row.x, row.y + 22), 23, CREAM, "serif", most=row.width)
        words = _("In a formula it is {name}").format(name=stat.in_formulas)
        page.text(words, (row.x, row.y + 47), 19, theme.DIM, most=row.width)

    def _ask(self) -> None:
        if len(self.rules().stats) >= MOST_STATS:
            self.app.refuse(_("A ruleset can add {most} stats at most.").format(most=MOST_STATS))
        else:
            self.app.open(Describing(self.app, _("Name the new stat"), "", "", self._add, _("Add")))

    def _add(self, name: str, text: str) -> None:
        stats = self.rules().stats
        letters = unicodedata.normalize("NFKD", name.lower()).encode("ascii", "ignore").decode()
        stem = "_".join(re.findall("[a-z]+", letters))[:17] or "stat"
        taken = {*(each.id for each in stats), *keyword.kwlist}
        self._set(
            (
                *stats,
                OwnStat(
                    id=next(key for key in numbered(stem, f"{stem}_") if key not in taken),
                    name=name,
                    text=text,
                ),
            )
        )

    def _set(self, stats: tuple[OwnStat, ...]) -> None:
        try:
            self.change(structs.replace(self.rules(), stats=stats))
        except ValueError:
            self.app.refuse(_("The dice or a sum still use it. Take it out of there first."))
