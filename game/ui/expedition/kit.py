"""The company, one warrior at a time: what it carries, what it has become, and what is in the baggage."""

from functools import partial

from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.content.acquisitions import SLOTS, Acquisition, Equipment, Slot
from game.expedition import gear, history, talents
from game.expedition.company import Member
from game.expedition.journey import Barred, Journey
from game.language import _, listed, ngettext, translated
from game.ui.app import App
from game.ui.dialogs import Naming
from game.ui.expedition import things
from game.ui.expedition.handing import Handing
from game.ui.expedition.orders import Advance, OrderScreen
from game.ui.expedition.profiles import MemberSheet
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.skirmish import gallery


class Kit(OrderScreen):
    def __init__(self, app: App, journey: Journey, keep: Advance, place: int = 0) -> None:
        super().__init__(app, journey, keep)
        #: Of the warrior on show, in the company.
        self.place = place
        self.marks, self.baggage = Scroll(), Scroll()

    @property
    def member(self) -> Member:
        return self.journey.company[self.place]

    @property
    def _busy(self) -> str | None:
        if self.journey.meeting:
            return _("There is something on the road to settle first.")
        return None if self.journey.stage == "camp" else _("That must wait until the company is in camp.")

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, _("The company"), self.close, 1560, 872)
        self._baggage(page, take_right(room, 380, 22))
        self._roll(page, take_top(room, 70, 14))
        self._figure(page, take_left(room, 300, 18))
        self._story(page, take_bottom(room, 170, 12))
        carried, marks = columns(room, 2, 18)
        self._carried(page, carried)
        self._marks(page, marks)

    def _roll(self, page: Page, strip: Rect) -> None:
        company = self.journey.company
        for place, (member, cell) in enumerate(
            zip(company, columns(strip, max(4, len(company))), strict=False)
        ):
            style = theme.CHOSEN if place == self.place else theme.BUTTON
            page.box(cell, style)
            page.control(cell, partial(setattr, self, "place", place), first=place == self.place)
            room = cell.inflate(-12, 0)
            page.portrait(member.warrior.look, "blue", take_left(room, 54, 4).center, 22)
            page.text(member.shown_name, room.midleft, 22, style.ink, "serif", most=room.width)

    def _figure(self, page: Page, room: Rect) -> None:
        journey, member, app = self.journey, self.member, self.app
        sheet = partial(app.open, MemberSheet(app, member, journey.rules))
        widgets.button(page, take_bottom(room, 50, 8), _("Full sheet"), sheet, icon="sheet")
        names = take_bottom(room, 50, 12)
        if other := history.next_name(journey, member.name):
            tip = _("Another name"), _("Takes the next from a list.")
            lot = partial(self._rename, other, typed=False)
            widgets.button(page, take_right(names, 58, 8), "", lot, icon="dice", tip=tip, barred=self._busy)
        naming = Naming(app, _("What is this warrior called?"), member.shown_name, self._rename, _("Rename"))
        naming.field.limit = history.LONGEST_NAME
        widgets.button(page, names, _("Rename…"), partial(app.open, naming), icon="quill", barred=self._busy)
        under = _("{kind} · {rank}").format(
            kind=member.base.shown_name, rank=history.rank_name(len(member.learnt))
        )
        page.text(under, take_bottom(room, 26).center, 20, theme.LABEL, "bold", CENTRE, room.width)
        page.text(member.shown_name, take_bottom(room, 44, 6).center, 34, GOLD, "serif", CENTRE, room.width)
        gallery.plinth(page, room, member.warrior.look, "blue", 2.4)

    def _carried(self, page: Page, room: Rect) -> None:
        widgets.heading(page, take_top(room, 30, 6), _("Carries"))
        member, height = self.member, (room.height + 8) // len(SLOTS) - 8
        for slot in SLOTS:
            row = take_top(room, height, 8)
            if item := member.in_slot(slot):
                hand = partial(self._hand, item, member.name)
                things.row(page, row, item, self.journey.rules, member, hand, self._busy)
            else:
                page.box(row, theme.WELL)
                own = _own(member, slot)
                at = row.centerx, row.centery - 14 * bool(own)
                page.text(_(things.SLOT_NAMES[slot]), at, 20, theme.FAINT, "serif", CENTRE, row.width)
                page.text(own, (row.centerx, row.centery + 16), 20, theme.DIM, "bold", CENTRE, row.width - 16)

    def _marks(self, page: Page, room: Rect) -> None:
        widgets.heading(page, take_top(room, 30, 6), _("Talents and scars"))
        marks: list[Acquisition] = [*talents.known(self.journey, self.member), *self.member.scars]
        for thing, row in widgets.rows(page, room, self.marks, marks, (room.height + 8) // len(SLOTS) - 8, 8):
            things.row(page, row, thing, self.journey.rules, self.member)
        if not marks:
            text = _("None yet. A victory raises the most deserving in rank, and each rank brings a talent.")
            page.paragraph(text, room, 20, theme.FAINT)

    def _story(self, page: Page, panel: Rect) -> None:
        page.box(panel, things.CARD)
        room, member = panel.inflate(-40, -24), self.member
        foes = [translated(each.other) for each in history.deeds_of(member, "felled")]
        tally = take_right(room, 130, 16)
        page.icon("felled", (tally.centerx, tally.y + 36), 52)
        page.text(str(len(foes)), (tally.centerx, tally.y + 88), 36, theme.SEPIA, "black", CENTRE)
        label = ngettext("foe felled", "foes felled", len(foes))
        page.text(label, (tally.centerx, tally.y + 122), 19, theme.FADED, "bold", CENTRE, tally.width)
        if foes:
            page.control(tally, tip=(_("Felled by {name}").format(name=member.shown_name), ", ".join(foes)))
        page.paragraph(history.story(self.journey, member), room, 22, theme.SEPIA, "serif")

    def _baggage(self, page: Page, panel: Rect) -> None:
        page.box(panel, theme.WELL)
        room, journey = panel.inflate(-20, -20), self.journey
        top = take_top(room, 44, 8)
        page.icon("baggage", take_left(top, 40, 8).center, 38)
        things.purse(page, take_right(top, 110).midleft, journey.coins)
        page.text(_("Baggage"), top.midleft, 28, CREAM, "serif", most=top.width)
        for item, row in widgets.rows(page, room, self.baggage, journey.baggage, things.ROW + 24):
            things.row(page, row, item, journey.rules, None, partial(self._hand, item, None), self._busy)
        if not journey.baggage:
            text = _("Turnips, mostly. Whatever is found or bought, and not carried, is kept here.")
            page.paragraph(text, room.inflate(-16, -8), 20, theme.FAINT)

    def _hand(self, item: Equipment, bearer: str | None) -> None:
        def give(name: str | None) -> None:
            self.order(gear.hand(self.journey, item, name, bearer))
            if name:
                self.place = self.journey.company.index(self.journey.member(name))

        self.app.open(Handing(self.app, self.journey, item, give))

    def _rename(self, name: str, typed: bool = True) -> None:
        if name == self.member.shown_name:  # it was left as it was offered
            return
        try:
            self.order(history.renamed(self.journey, self.member.name, name, typed))
        except Barred as reason:
            self.app.refuse(str(reason))


def _own(member: Member, slot: Slot) -> str:
    """What it has there of its own."""
    warrior = member.base
    if slot == "main":
        return listed(each.shown_name for each in (warrior.missile, warrior.weapon) if each)
    return _("Shield") if slot == "off" and warrior.shield else ""
