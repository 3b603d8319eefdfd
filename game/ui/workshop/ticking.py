"""Choosing several things from a grid."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.content.model import Item
from game.content.rules import Rules
from game.content.warriors import Warband
from game.language import _, translated
from game.narration.words import dice_name
from game.ui.app import App
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_bottom, take_left, take_right, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene


def ticklist(
    page: Page, room: Rect, scroll: Scroll, items: Sequence[Item], left_out: set[str], height: int
) -> None:
    """Pressing an item puts its id into `left_out`, or takes it out."""
    for item, cell in widgets.grid(page, room, scroll, items, 3, height, 8):
        ticked = item.id not in left_out
        style = theme.CHOSEN if ticked else theme.ROW
        page.box(cell, style)
        toggle = partial(left_out.symmetric_difference_update, {item.id})
        page.control(cell, toggle, tip=(item.shown_name, translated(item.text)))
        cell.inflate_ip(-24, -14)
        name = "✓ " * ticked + item.shown_name
        page.text(name, take_top(cell, 36).midleft, 23, style.ink, "bold", most=cell.width)
        if isinstance(item, Warband):
            step = min(50, (cell.width - 44) // max(1, len(item.warriors) - 1))
            for place, warrior in enumerate(item.warriors):
                page.portrait(warrior.look, "blue", (cell.x + 22 + place * step, cell.centery), 20)
        elif isinstance(item, Rules):
            page.icon("dice", take_left(cell, 26, 6).center, 26)
            page.text(dice_name(item), cell.midleft, 20, style.ink if ticked else theme.DIM)


class Ticking(Scene):
    """From `least` to `most` of those items. `choose` gets their ids."""

    floats = True

    def __init__(
        self,
        app: App,
        title: str,
        items: Sequence[Item],
        ticked: Sequence[Item],
        most: int,
        choose: Callable[[set[str]], object],
        least: int = 1,
    ) -> None:
        super().__init__(app)
        self.least = least
        self.title, self.items, self.most, self.choose, self.scroll = title, items, most, choose, Scroll()
        self.ids = {each.id for each in items}
        self.left_out = self.ids - {each.id for each in ticked}

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, self.title, self.close, 1100, 560)
        foot, count = take_bottom(room, 54, 14), len(self.items) - len(self.left_out)
        ticklist(page, room, self.scroll, self.items, self.left_out, 50)
        widgets.button(page, take_left(foot, 180, 8), _("All"), self.left_out.clear)
        widgets.button(page, take_left(foot, 180), _("None"), partial(self.left_out.update, self.ids))
        barred = (
            None
            if self.least <= count <= self.most
            else _("Choose 1 to {n}.").format(n=min(self.most, len(self.items)))
        )
        widgets.button(
            page, take_right(foot, 240), _("Use these"), self._use, style=theme.PRIMARY, barred=barred
        )

    def _use(self) -> None:
        self.close()
        self.choose(self.ids - self.left_out)
