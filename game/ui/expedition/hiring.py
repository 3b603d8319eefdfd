"""Taking on one of a place's recruits."""

from collections.abc import Callable
from functools import partial

from game.content.acquisitions import Acquisition
from game.expedition import camp, talents, words
from game.expedition.journey import Journey
from game.language import _, listed
from game.narration.words import lead_in
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.expedition import cards, things
from game.ui.expedition.orders import Advance
from game.ui.expedition.profiles import profile
from game.ui.kit import sheets, theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import centred, columns, take_bottom, take_left
from game.ui.kit.page import Page
from game.ui.scene import Scene
from game.ui.skirmish import gallery

ROW = 110


class Hiring(Scene):
    floats = True

    def __init__(self, app: App, journey: Journey, advance: Advance) -> None:
        super().__init__(app)
        self.journey, self.advance, self.scroll = journey, advance, Scroll()
        self.recruits = {each: camp.as_member(journey, each) for each in camp.recruits(journey)}
        self.chosen, self.rules_scroll = next(iter(self.recruits)), Scroll()

    def build(self, page: Page) -> None:
        journey, member = self.journey, self.recruits[self.chosen]
        title = (
            _("One of these will come with you")
            if len(self.recruits) > 1
            else _("Somebody will come with you")
        )
        room = widgets.sheet(page, title, self.close, 1520, 800)
        column = take_left(room, 300, 24)
        gallery.plinth(page, take_bottom(column, 420, 12), member.warrior.look, "blue", 2.2)
        full = len(journey.company) >= journey.strength
        label = (_("Take {name} in someone’s place…") if full else _("Take {name}")).format(
            name=member.shown_name
        )
        press = self._ask if full else self._hire
        widgets.button(
            page,
            take_bottom(room, 62, 12),
            label,
            press,
            style=theme.PRIMARY,
            size=26,
            face="serif",
            first=True,
        )
        for recruit, row in widgets.rows(page, column, self.scroll, list(self.recruits), 76):
            chosen = recruit == self.chosen
            page.box(row, theme.CHOSEN if chosen else theme.ROW)
            page.control(row, partial(setattr, self, "chosen", recruit))
            cards.heading(
                page,
                row.inflate(-16, 0),
                self.recruits[recruit],
                journey.rules,
                theme.CHOSEN.ink if chosen else None,
            )
        profile(page, room, self.rules_scroll, member, journey.rules)

    def _ask(self) -> None:
        self.app.open(SendingHome(self.app, self.journey, self._confirm))

    def _confirm(self, name: str) -> None:
        shown = self.journey.shown_name(name)
        answers = {_("Send home"): partial(self._hire, name), _("Keep"): None}
        text = _("{name} leaves the expedition for good, and {recruit} joins it.").format(
            name=shown, recruit=self.chosen.shown_name
        )
        self.app.open(Question(self.app, _("Send {name} home?").format(name=shown), text, answers))

    def _hire(self, in_place_of: str | None = None) -> None:
        self.close()
        self.advance(camp.hire(self.journey, self.chosen, in_place_of))


class SendingHome(Scene):
    """Each of the company as it stands, with the talents and scars that would go home with it."""

    floats = True

    def __init__(self, app: App, journey: Journey, choose: Callable[[str], object]) -> None:
        super().__init__(app)
        self.journey, self.choose, self.scroll = journey, choose, Scroll()

    def build(self, page: Page) -> None:
        journey, rules = self.journey, self.journey.rules
        room = widgets.sheet(
            page, _("Who goes home?"), self.close, 1240, 110 + (ROW + 6) * len(journey.company)
        )
        for member, row in widgets.rows(page, room, self.scroll, journey.company, ROW):
            page.box(row, theme.BUTTON)
            marks: list[Acquisition] = [*talents.known(journey, member), *member.scars]
            tip = (member.shown_name, listed(each.shown_name for each in marks)) if marks else None
            page.control(row, partial(self.choose, member.name), tip=tip)
            row = row.inflate(-24, 0)
            cards.heading(page, take_left(row, 260, 10), member, rules)
            bars = centred(take_left(row, 250, 24), 250, 3 * sheets.POOL_ROW)
            sheets.pool_rows(page, bars, rules, cards.pools(member, rules))
            mending = words.mending(journey, member)
            page.paragraph(
                ((lead_in(mending.name), theme.LABEL), (mending.text, None)),
                centred(take_left(row, 230, 16), 230, 50),
                19,
                theme.DIM,
            )
            for thing, cell in zip(marks, columns(row, max(6, len(marks)), 6), strict=False):
                things.emblem(page, thing, cell)
