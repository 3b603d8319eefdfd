"""Buying warriors to a points limit."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.battle.sheet import sheet_of
from game.content.model import Side
from game.content.rules import Rules
from game.content.warriors import Warrior
from game.narration.words import Term
from game.ui.app import App
from game.ui.kit import sheets, theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import columns, take_bottom, take_right, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.scene import Scene

ACROSS = 7
MOST_HIRED = 20


def for_hire(app: App) -> list[Warrior]:
    """One that costs nothing can only be summoned."""
    return sorted(
        (each for each in app.library.every(Warrior) if each.cost), key=lambda each: (each.cost, each.name)
    )


class Shop(Scene):
    floats = True

    def __init__(
        self,
        app: App,
        side: Side,
        band: Sequence[Warrior],
        limit: int,
        rules: Rules,
        done: Callable[[list[Warrior]], object],
    ) -> None:
        super().__init__(app)
        self.side, self.band, self.limit, self.rules, self.done = side, list(band), limit, rules, done
        self.stock, self.scroll = for_hire(app), Scroll()
        self.shown = self.band[0]

    @property
    def spare(self) -> int:
        return self.limit - sum(each.cost for each in self.band)

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, f"Buy warriors for {self.side}", self.close)
        self._sheet(page, take_right(room, 420, 26))
        self._hired(page, take_bottom(room, 112, 10))
        shelves = [self.stock[start : start + ACROSS] for start in range(0, len(self.stock), ACROSS)]
        for shelf, row in widgets.rows(page, room, self.scroll, shelves, 150):
            for warrior, cell in zip(shelf, columns(row, ACROSS, 6), strict=False):
                style = (
                    theme.CHOSEN
                    if warrior is self.shown
                    else theme.ROW
                    if warrior.cost <= self.spare
                    else theme.BARRED
                )
                page.box(cell, style)
                page.control(cell, partial(self._pick, warrior))
                sheets.miniature(page, warrior.look, self.side, (cell.centerx, cell.y + 104), 0.82)
                page.box(price := Rect(cell.right - 38, cell.y + 4, 34, 26), theme.BADGE)
                page.text(str(warrior.cost), price.center, 20, theme.BADGE.ink, "black", CENTRE)
                page.text(
                    warrior.name,
                    (cell.centerx, cell.bottom - 14),
                    20,
                    style.ink,
                    "bold",
                    CENTRE,
                    cell.width - 8,
                )

    def _sheet(self, page: Page, room: Rect) -> None:
        warrior = self.shown
        sheet = sheet_of(warrior, self.rules, self.rules.complexity)
        widgets.button(
            page,
            take_bottom(room, 54, 8),
            f"Hire for {warrior.cost}",
            self._hire,
            style=theme.liveried(self.side),
            barred=self._barred(),
            size=25,
            face="serif",
        )
        page.text(warrior.name, take_top(room, 40).midleft, 32, GOLD, "serif", most=room.width)
        take_top(room, page.paragraph(warrior.text, room, 20, theme.DIM), 6)
        sheets.pool_rows(page, room, self.rules, sheets.full_pools(sheet))
        take_top(room, 6)
        sheets.ratings(page, room, sheet, self.rules.complexity)
        take_top(room, 6)
        sheets.terms(page, room, [*sheets.belongings(sheet), Term("Hint", warrior.hint)], size=19)

    def _hired(self, page: Page, room: Rect) -> None:
        barred = (
            "Hire someone first."
            if not self.band
            else "The band is over the limit."
            if self.spare < 0
            else None
        )
        widgets.button(
            page,
            take_right(room, 170, 12).inflate(0, -44).move(0, 16),
            "Done",
            self._finish,
            style=theme.PRIMARY,
            barred=barred,
            size=26,
            face="serif",
        )
        standing = (
            f"{self.spare} of {self.limit} points left"
            if self.spare >= 0
            else f"{-self.spare} points over the limit"
        )
        page.text(
            f"{standing} · press a warrior below to dismiss it",
            take_top(room, 32, 4).midleft,
            21,
            CREAM if self.spare >= 0 else theme.BAD,
            "bold",
        )
        page.box(room, theme.WELL)
        step = min(74, (room.width - 20) // max(1, len(self.band)))
        for index, warrior in enumerate(self.band):
            cell = Rect(room.x + 10 + index * step, room.y, step, room.height)
            page.portrait(warrior.look, self.side, cell.center, min(26, step * 2 // 5))
            page.control(
                cell,
                partial(self.band.pop, index),
                tip=(warrior.name, f"Dismiss, for {warrior.cost} points back."),
            )

    def _barred(self) -> str | None:
        if len(self.band) >= MOST_HIRED:
            return f"A warband has {MOST_HIRED} warriors at most."
        return "There are not enough points left." if self.shown.cost > self.spare else None

    def _pick(self, warrior: Warrior) -> None:
        """Once to look, and again to hire."""
        if warrior is not self.shown:
            self.shown = warrior
        elif barred := self._barred():
            self.app.refuse(barred)
        else:
            self._hire()

    def _hire(self) -> None:
        self.band.append(self.shown)

    def _finish(self) -> None:
        self.close()
        self.done(self.band)
