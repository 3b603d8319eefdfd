"""What a battle has cost and taught, and how the expedition ended."""

from functools import partial

from msgspec import structs
from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.expedition import battles, history, talents, words
from game.expedition.company import Member
from game.expedition.journey import Journey, Loss
from game.language import _, ngettext, translated
from game.narration.words import lead_in, prose
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.expedition import cards, things
from game.ui.expedition.chronicle import chronicle
from game.ui.expedition.fireside import fireside
from game.ui.expedition.orders import Advance, OrderScreen, way_on
from game.ui.expedition.rewards import Promotion, Spoils
from game.ui.kit import sheets, theme, widgets
from game.ui.kit.controls import Press, Scroll
from game.ui.kit.layout import centred, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.scene import Scene

ROW, TALL_ROW = 106, 124


def _proclaim(page: Page, title: str, colour: str, story: str) -> Rect:
    """A whole-page panel, headed by a word and a few lines. Gives the room below them."""
    panel = centred(page.area.inflate(-32, -28), 1560, 864)
    page.box(panel, theme.PANEL)
    room = panel.inflate(-56, -44)
    page.text(title, take_top(room, 84).center, 68, colour, "title", CENTRE, room.width)
    lines = Rect(room.x + 60, room.y, room.width - 120, 130)
    take_top(room, page.paragraph(story, lines, 25, CREAM, "serif", CENTRE), 18)
    return room


def _told(page: Page, room: Rect, text: str, size: int, colour: str) -> None:
    """Halfway down its room."""
    height = min(room.height, page.height_of(text, room.width, size, "serif"))
    page.paragraph(text, centred(room, room.width, height), size, colour, "serif")


class News(OrderScreen):
    """It leads through whatever there is to choose, and then into camp."""

    def __init__(self, app: App, journey: Journey, keep: Advance, advance: Advance) -> None:
        super().__init__(app, journey, keep)
        self.advance, self.scroll = advance, Scroll()
        #: Those whom this victory raises, who stay on show once they have chosen.
        self.pupils = journey.pupils

    def order(self, journey: Journey) -> None:
        """One choice leads straight to the next."""
        super().order(journey)
        if choice := self._next_choice():
            choice[1]()

    def build(self, page: Page) -> None:
        journey = self.journey
        if journey.stage == "victory":
            title = _("{place} is won").format(place=translated(journey.place.name))
            room = _proclaim(page, title, theme.SIDE_LIGHT["blue"], translated(journey.place.won))
        else:
            back = translated(journey.expedition.place(journey.trail[-1]).name)
            story = _("What is left of the company falls back to {back}, which takes {duration}.").format(
                back=back, duration=words.duration(battles.go_on(journey).minutes - journey.minutes)
            )
            title = _("{place} is not won").format(place=translated(journey.place.name))
            room = _proclaim(page, title, theme.SIDE_LIGHT["amber"], story)
        fallen = [loss for loss in journey.losses if loss.battle == journey.battles]
        is_over = battles.go_on(journey).ending  # the way back may take the last of the days
        foot = way_on(
            page, room, *self._next_choice() or (_("Go on") if is_over else _("To camp"), self._leave)
        )
        if journey.stage == "victory":
            self._takings(page, foot, fallen)
        elif not is_over:
            widgets.button(page, take_left(foot, 240), _("Give up…"), self._ask_to_give_up, icon="exit")
        everyone: list[Member | Loss] = [*journey.company, *fallen]
        height = TALL_ROW if len(everyone) * (TALL_ROW + 6) <= room.height else ROW
        for each, row in widgets.rows(page, room, self.scroll, everyone, height):
            page.box(row, theme.WELL if isinstance(each, Loss) else theme.ROW)
            row.inflate_ip(-20, -4)
            if isinstance(each, Loss):
                cards.epitaph(page, take_left(row, 230, 10), each)
                _told(page, row, history.story(journey, each), 21, theme.DIM)
            else:
                self._survivor(page, row, each)

    def _takings(self, page: Page, foot: Rect, fallen: list[Loss]) -> None:
        coins = self.journey.coins_at(self.journey.place)
        found = ngettext("{n} coin is found on the field.", "{n} coins are found on the field.", coins)
        left = any(loss.member.gear for loss in fallen)
        if told := prose(
            coins and found.format(n=coins), left and _("The gear of the fallen is in the baggage.")
        ):
            page.icon("coins" if coins else "baggage", take_left(foot, 44, 8).center, 40)
            page.text(told, foot.midleft, 25, GOLD, "serif", most=foot.width)

    def _survivor(self, page: Page, row: Rect, member: Member) -> None:
        journey, rules = self.journey, self.journey.rules
        cards.heading(page, take_left(row, 230, 10), member, rules)
        bars = centred(take_left(row, 250, 24), 250, 3 * sheets.POOL_ROW)
        sheets.pool_rows(page, bars, rules, cards.pools(member, rules))
        if talents.offered(journey, member):
            cell, press = centred(take_right(row, 200, 14), 200, 62), partial(self._promote, member.name)
            widgets.button(page, cell, _("A new rank"), press, style=theme.CHOSEN, icon="rank", size=22)
        elif member.name in self.pupils and (known := talents.known(journey, member)):
            cell = centred(take_right(row, 200, 14), 200, 62)
            page.control(cell.copy(), tip=things.tip(known[-1], rules, member))
            things.emblem(page, known[-1], take_left(cell, 62, 10))
            _told(page, cell, known[-1].shown_name, 21, GOLD)
        if scar := history.fresh_scar(journey, member):
            things.row(page, centred(take_right(row, 360, 14), 360, things.ROW + 8), scar, rules, member)
        mending, deeds = words.mending(journey, member), history.latest(journey, member)
        height = 28 + page.height_of(deeds, row.width, 20, "serif") * bool(deeds)
        room = centred(row, row.width, min(row.height, height))
        runs = ((lead_in(mending.name), theme.LABEL), (mending.text, None))
        page.paragraph(runs, take_bottom(room, 26), 19, theme.DIM)
        page.paragraph(deeds, room, 20, CREAM, "serif")

    def _next_choice(self) -> tuple[str, Press] | None:
        journey = self.journey
        for member in journey.company:
            if talents.offered(journey, member):
                return _("Promote {name}").format(name=member.shown_name), partial(self._promote, member.name)
        if journey.spoils:
            return _("To the spoils"), partial(self.app.open, Spoils(self.app, journey, self.order))
        return None

    def _promote(self, name: str) -> None:
        self.app.open(Promotion(self.app, self.journey, self.order, name))

    def _ask_to_give_up(self) -> None:
        text = _("It ends here for good, and each warrior’s story is told.")
        answers = {_("Give it up"): self._give_up, _("Keep going"): None}
        self.app.open(Question(self.app, _("Give up the expedition?"), text, answers))

    def _give_up(self) -> None:
        self.close()
        self.advance(structs.replace(self.journey, given_up=True))

    def _leave(self) -> None:
        self.close()
        self.advance(battles.go_on(self.journey))


class Epilogue(Scene):
    def __init__(self, app: App, journey: Journey, leave: Press) -> None:
        super().__init__(app)
        self.journey, self.leave, self.scroll = journey, leave, Scroll()

    def build(self, page: Page) -> None:
        journey, (title, story) = self.journey, words.epilogue(self.journey)
        room = _proclaim(page, title, GOLD if journey.ending == "won" else theme.BAD, story)
        foot = way_on(page, room, _("Close the book"), self.leave)
        facts = (
            _("{band} · {difficulty} · {rules} rules").format(
                band=translated(journey.band),
                difficulty=translated(journey.difficulty.name),
                rules=journey.rules.shown_name,
            )
            + " · "
            + ngettext(
                "won {won} of {n} battle · {time}", "won {won} of {n} battles · {time}", journey.battles
            ).format(n=journey.battles, won=journey.victories, time=words.duration(journey.minutes))
        )
        page.text(facts, foot.midleft, 22, theme.LABEL, most=foot.width)
        chronicle(page, take_right(room, 1040, 24), self.scroll, journey)
        fireside(page, room, journey.company, journey.rules, journey.ending == "won", journey.leg.climate)
