"""Who is to carry a piece of equipment: each warrior, as it would look with it."""

from collections.abc import Callable
from functools import partial

from msgspec import structs
from pygame import Rect

from game.content.acquisitions import Equipment
from game.content.looks import has_hands
from game.expedition import figures, gear
from game.expedition.company import Member
from game.expedition.journey import Journey
from game.language import _
from game.ui.app import App
from game.ui.expedition import things
from game.ui.kit import sheets, theme, widgets
from game.ui.kit.layout import centred, columns, take_bottom, take_left, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.scene import Scene

ABREAST = 5


class Handing(Scene):
    floats = True

    def __init__(
        self,
        app: App,
        journey: Journey,
        item: Equipment,
        choose: Callable[[str | None], object],
        title: str = "",
        barred: str | None = None,
    ) -> None:
        """`choose` is given a name, or None for the baggage. With `barred` it is only to be looked at."""
        super().__init__(app)
        self.journey, self.item, self.choose, self.barred = journey, item, choose, barred
        self.title = title or _("Who will carry it?")

    def build(self, page: Page) -> None:
        journey = self.journey
        room = widgets.sheet(page, self.title, self.close, 1470, 740)
        things.card(page, take_left(room, 380, 20), self.item, journey.rules)
        foot = take_bottom(room, 56, 14)
        count = len(journey.company)
        across = count if count <= ABREAST else (count + 1) // 2
        height = (room.height + 10) // (1 if count <= ABREAST else 2) - 10
        for start in range(0, count, across):
            shelf = centred(take_top(room, height, 10), 280 * across, height)
            for member, cell in zip(journey.company[start:], columns(shelf, across, 10), strict=False):
                self._candidate(page, cell, member)
        stow = partial(self._choose, None)
        widgets.button(
            page, centred(foot, 380, 56), _("Into the baggage"), stow, icon="baggage", barred=self.barred
        )

    def _candidate(self, page: Page, cell: Rect, member: Member) -> None:
        journey, item = self.journey, self.item
        has_it, can_use = item in member.gear, gear.can_use(journey, member, item)
        refusal = None
        if has_it:
            refusal = _("{name} has one.").format(name=member.shown_name)
        elif not can_use:
            refusal = _("{name} has no use for it.").format(name=member.shown_name)
        then = member if refusal else gear.carrying(member, item)
        style = theme.BARRED if refusal else theme.BUTTON
        page.box(cell, style)
        page.control(
            cell, partial(self._choose, member.name), barred=refusal or self.barred, first=not refusal
        )
        room = cell.inflate(-20, -16)
        stage = take_top(room, room.height * 11 // 20)
        size = min(1.7, stage.height / 135, stage.width / 115) * (0.8 if refusal else 1)
        sheets.miniature(page, then.warrior.look, "blue", (stage.centerx, stage.bottom - 22 * size), size)
        page.text(member.shown_name, take_top(room, 34).center, 24, style.ink, "serif", CENTRE, room.width)
        if refusal:
            why = _("Has one") if has_it else _hindrance(journey, member, item)
            page.paragraph(why, room, 19, theme.FAINT, "bold", CENTRE)
            return
        if held := member.in_slot(item.slot):
            lost = _("In place of: {thing}.").format(thing=held.shown_name)
        elif item.weapon and (own := member.base.missile if item.weapon.range else member.base.weapon):
            lost = _("In place of: {thing}.").format(thing=own.shown_name)
        else:
            lost = ""
        if lost:
            take_top(room, page.paragraph(lost, room, 19, theme.LABEL, align=CENTRE), 4)
        changes = figures.changes(journey, member, then)
        for colour, gains in ((theme.GOOD, True), (theme.BAD, False)):
            if told := things.changes_text([each for each in changes if (each[2] > each[1]) == gains]):
                take_top(room, page.paragraph(told, room, 19, colour, "bold", CENTRE))

    def _choose(self, name: str | None) -> None:
        self.close()
        self.choose(name)


def _hindrance(journey: Journey, member: Member, item: Equipment) -> str:
    """Why it has no use for the item, as far as a player could not tell by looking."""
    base = member.base
    if not has_hands(base.look) and (item.hands or item.slot != "charm"):
        return _("Has no hands")
    unburdened = {
        _("Has a shield in that hand"): structs.replace(base, shield=False),
        _("Needs both hands to shoot"): structs.replace(base, shield=False, missile=None),
    }
    for reason, warrior in unburdened.items():
        if item.slot == "off" and gear.can_use(journey, structs.replace(member, base=warrior), item):
            return reason
    return _("No use for it")
