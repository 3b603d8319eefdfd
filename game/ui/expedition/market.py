"""A place's wares, and what it will give for the baggage."""

from functools import partial

from pygame import Rect

from game.art.palette import GOLD
from game.content.acquisitions import Equipment
from game.expedition import gear
from game.expedition.journey import Journey
from game.language import _, ngettext, translated
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.expedition import things
from game.ui.expedition.handing import Handing
from game.ui.expedition.kit import Kit
from game.ui.expedition.orders import Advance, OrderScreen
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import centred, columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, RIGHT, Page

STRIPE = 64
_AWNING = ("#a83a34", "#efe2c0")
_PLANK = theme.Style("#9a6a40", "#5c3b26", theme.NIGHT, 2.5, 4, sheen=0.3)


class Market(OrderScreen):
    def __init__(self, app: App, journey: Journey, keep: Advance) -> None:
        super().__init__(app, journey, keep)
        self.scroll = Scroll()

    def build(self, page: Page) -> None:
        journey = self.journey
        room = widgets.sheet(page, translated(journey.place.name), self.close, 1560, 872)
        self._purse(page, take_right(room, 300, 22))
        _awning(page, take_top(room, 48, 10))
        stock, left = journey.place.wares, gear.wares(journey)
        across = max(2, (len(stock) + 1) // 2)
        height = (room.height + 10) // 2 - 10
        for start in (0, across):
            shelf = take_top(room, height, 10)
            page.box(take_bottom(shelf, 16, -2), _PLANK)
            for item, cell in zip(stock[start:], columns(shelf.inflate(-24, 0), across, 12), strict=False):
                if item in left:
                    left.remove(item)
                    self._ware(page, cell, item)
                else:
                    page.text(_("Sold"), cell.center, 30, theme.FAINT, "serif", CENTRE)

    def _ware(self, page: Page, cell: Rect, item: Equipment) -> None:
        journey = self.journey
        page.box(cell, things.CARD)
        page.control(cell, partial(self._inspect, item), first=True)
        room = cell.inflate(-24, -22)
        top = take_top(room, 104, 8)
        things.emblem(page, item, take_left(top, 104, 10))
        page.text(
            _(things.SLOT_NAMES[item.slot]),
            take_bottom(top, 24).midright,
            18,
            theme.FADED,
            "bold",
            RIGHT,
            top.width,
        )
        tag = take_right(take_top(top, 46), 104)
        page.box(tag, theme.flat(theme.NIGHT, 8))
        things.purse(
            page, (tag.x + 8, tag.centery), item.price, GOLD if item.price <= journey.coins else theme.BAD, 26
        )
        page.text(item.shown_name, take_top(room, 32, 2).midleft, 25, theme.SEPIA, "serif", most=room.width)
        things.takers(page, take_bottom(room, 42, 2), journey, item)
        page.paragraph(things.gist(item, journey.rules), room, 20, theme.SEPIA)

    def _purse(self, page: Page, panel: Rect) -> None:
        page.box(panel, theme.WELL)
        room, journey = panel.inflate(-20, -20), self.journey
        things.purse(page, centred(take_top(room, 76, 6), 130, 76).midleft, journey.coins, size=46)
        kit = Kit(self.app, journey, self.order)
        widgets.button(page, take_bottom(room, 52, 8), _("Kit…"), partial(self.app.open, kit), icon="baggage")
        widgets.heading(page, take_top(room, 30, 6), _("Sell from the baggage"))
        for item, row in widgets.rows(page, room, self.scroll, journey.baggage, 68):
            page.box(row, theme.BUTTON)
            page.control(row.copy(), partial(self._offer, item), tip=things.tip(item, journey.rules))
            row.inflate_ip(-12, -12)
            things.emblem(page, item, take_left(row, row.height, 10))
            page.text(item.shown_name, take_top(row, 28).midleft, 20, face="serif", most=row.width)
            things.purse(page, row.midleft, gear.resale(item), size=20)
        if not journey.baggage:
            page.paragraph(_("There is nothing in it that anyone would pay for."), room, 20, theme.FAINT)

    def _inspect(self, item: Equipment) -> None:
        title = ngettext(
            "Buy it for {n} coin: who will carry it?", "Buy it for {n} coins: who will carry it?", item.price
        )
        barred = gear.why_not_buy(self.journey, item)
        buy = partial(self._buy, item)
        self.app.open(
            Handing(self.app, self.journey, item, buy, barred or title.format(n=item.price), barred)
        )

    def _buy(self, item: Equipment, name: str | None) -> None:
        self.order(gear.hand(gear.buy(self.journey, item), item, name))
        self.app.sound.play("score")

    def _offer(self, item: Equipment) -> None:
        coins = gear.resale(item)
        text = ngettext(
            "It will fetch {n} coin, and cannot be bought back.",
            "It will fetch {n} coins, and cannot be bought back.",
            coins,
        )
        answers = {_("Sell"): lambda: self.order(gear.sell(self.journey, item)), _("Keep"): None}
        self.app.open(Question(self.app, item.shown_name, text.format(n=coins), answers))


def _awning(page: Page, strip: Rect) -> None:
    for place, stripe in enumerate(columns(strip, strip.width // STRIPE, 0)):
        page.box(stripe, theme.flat(_AWNING[place % 2], 22))
        page.fill(take_top(stripe, 24), _AWNING[place % 2])
    page.box(take_top(strip, 10), _PLANK)
