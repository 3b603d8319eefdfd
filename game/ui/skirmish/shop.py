"""Buying warriors to a points limit."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.art.palette import CREAM
from game.content.model import Side
from game.content.rules import Rules
from game.content.warriors import Warrior
from game.language import _, alphabetical, in_a_sentence, ngettext
from game.narration.words import side_name
from game.ui.app import App
from game.ui.kit import theme, widgets
from game.ui.kit.layout import take_bottom, take_right, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene
from game.ui.skirmish.stall import Stall

MOST_HIRED = 20


def for_hire(app: App) -> list[Warrior]:
    """One that costs nothing can only be summoned."""
    return sorted(
        (each for each in app.library.every(Warrior) if each.cost),
        key=lambda each: (each.cost, alphabetical(each.shown_name)),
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
        self.stall = Stall(app, for_hire(app), side, self.band.append, self._why_not)
        self.stall.shown = self.band[0]

    @property
    def spare(self) -> int:
        return self.limit - sum(each.cost for each in self.band)

    def build(self, page: Page) -> None:
        room = widgets.sheet(
            page, _("Buy warriors for {side}").format(side=in_a_sentence(side_name(self.side))), self.close
        )
        self.stall.counter(page, take_right(room, 440, 24), self.rules)
        self._hired(page, take_bottom(room, 112, 10))
        self.stall.shelves(page, room, self.spare)

    def _hired(self, page: Page, room: Rect) -> None:
        over = _("The band is over the limit.") if self.spare < 0 else None
        widgets.button(
            page,
            take_right(room, 170, 12).inflate(0, -44).move(0, 16),
            _("Done"),
            self._finish,
            style=theme.PRIMARY,
            barred=over if self.band else _("Hire someone first."),
            size=26,
            face="serif",
        )
        standing = (
            _("{spare} of {limit} points left").format(spare=self.spare, limit=self.limit)
            if self.spare >= 0
            else ngettext("{n} point over the limit", "{n} points over the limit", -self.spare).format(
                n=-self.spare
            )
        )
        page.text(
            " · ".join([standing, _("press a warrior below to dismiss it")]),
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
                tip=(warrior.shown_name, _("Dismiss, for {cost} points back.").format(cost=warrior.cost)),
            )

    def _why_not(self, warrior: Warrior) -> str | None:
        if len(self.band) >= MOST_HIRED:
            return _("No more than {most_hired} can be hired here.").format(most_hired=MOST_HIRED)
        return _("There are not enough points left.") if warrior.cost > self.spare else None

    def _finish(self) -> None:
        self.close()
        self.done(self.band)
