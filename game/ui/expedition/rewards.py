"""What a victory gives the player to choose: a talent for each who has gained a rank, and one of the spoils."""

from functools import partial

from pygame import Rect

from game.art.palette import GOLD
from game.content.acquisitions import Equipment, Talent
from game.expedition import figures, gear, history, talents
from game.expedition.journey import Journey
from game.language import _
from game.ui.app import App
from game.ui.expedition import things
from game.ui.expedition.handing import Handing
from game.ui.expedition.orders import Advance, OrderScreen
from game.ui.expedition.profiles import MemberSheet
from game.ui.kit import theme, widgets
from game.ui.kit.layout import centred, columns, take_bottom, take_left, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.skirmish import gallery

CARD_WIDTH = 400


class Promotion(OrderScreen):
    """A talent is only pencilled in until it is confirmed, as it is for good."""

    def __init__(self, app: App, journey: Journey, keep: Advance, name: str) -> None:
        super().__init__(app, journey, keep)
        self.member = journey.member(name)
        self.offers = talents.offered(journey, self.member)
        self.chosen: Talent | None = None

    def build(self, page: Page) -> None:
        journey, member = self.journey, self.member
        room = widgets.sheet(
            page, _("{name} gains a rank").format(name=member.shown_name), self.close, 1560, 800
        )
        self._pupil(page, take_left(room, 290, 22))
        foot = centred(take_bottom(room, 62, 16), 520, 62)
        for talent, cell in zip(self.offers, _cells(room, len(self.offers)), strict=True):
            pupil = talents.taught(member, talent, self.journey.rules)
            if talent == self.chosen:
                page.box(cell.inflate(14, 14), theme.flat(GOLD, 14))
            changes = things.changes_text(figures.changes(journey, member, pupil)) if talent.raises else ""
            things.card(page, cell, talent, journey.rules, pupil, changes)
            page.control(cell, partial(self._pencil, talent), first=True)
        label = (
            _("Learn: {talent}").format(talent=self.chosen.shown_name)
            if self.chosen
            else _("Choose a talent")
        )
        barred = None if self.chosen else _("Choose one of the cards first.")
        widgets.button(
            page, foot, label, self._learn, style=theme.PRIMARY, size=28, face="serif", barred=barred
        )

    def _pupil(self, page: Page, room: Rect) -> None:
        journey, member = self.journey, self.member
        sheet = partial(self.app.open, MemberSheet(self.app, member, journey.rules))
        widgets.button(page, take_bottom(room, 50, 12), _("Full sheet"), sheet, icon="sheet")
        gallery.plinth(page, take_top(room, 380, 10), member.warrior.look, "blue", 2.3)
        rank = history.rank_name(len(member.learnt) + 1)
        page.text(rank, take_top(room, 44).center, 34, GOLD, "serif", CENTRE, room.width)
        page.text(
            member.base.shown_name, take_top(room, 26, 12).center, 20, theme.LABEL, "bold", CENTRE, room.width
        )
        if had := [*talents.known(journey, member), *member.gear, *member.scars]:
            across = max(5, (len(had) + 1) // 2)
            for start in range(0, len(had), across):
                for thing, cell in zip(had[start:], columns(take_top(room, 52, 6), across, 6), strict=False):
                    things.emblem(page, thing, cell)
                    page.control(cell, tip=things.tip(thing, journey.rules, member))

    def _pencil(self, talent: Talent) -> None:
        """A second press confirms."""
        if talent == self.chosen:
            self._learn()
        self.chosen = talent

    def _learn(self) -> None:
        assert self.chosen
        self.close()
        self.app.sound.play("hero")
        self.order(talents.teach(self.journey, self.member.name, self.chosen))


class Spoils(OrderScreen):
    def build(self, page: Page) -> None:
        journey = self.journey
        room = widgets.sheet(page, _("The spoils: take one"), self.close, 1340, 780)
        for item, cell in zip(journey.spoils, _cells(room, len(journey.spoils)), strict=True):
            page.control(cell.copy(), partial(self._inspect, item), first=True)
            things.takers(page, take_bottom(cell, 48, 6), journey, item)
            things.card(page, cell, item, journey.rules)

    def _inspect(self, item: Equipment) -> None:
        self.app.open(Handing(self.app, self.journey, item, partial(self._take, item)))

    def _take(self, item: Equipment, name: str | None) -> None:
        self.close()
        self.app.sound.play("score")
        self.order(gear.hand(gear.plunder(self.journey, item), item, name))


def _cells(room: Rect, count: int) -> list[Rect]:
    return columns(centred(room.inflate(-14, -14), (CARD_WIDTH + 22) * count, room.height), count, 22)
