"""What a battle has cost and taught, and how the expedition ended."""

from functools import partial

from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.content.acquisitions import Talent
from game.expedition import battles, figures, talents, words
from game.expedition.company import Member
from game.expedition.journey import Journey, Loss
from game.language import ngettext
from game.narration.abilities import bundle_term
from game.narration.words import plain, prose
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.expedition import cards
from game.ui.expedition.fireside import fireside
from game.ui.expedition.orders import Advance
from game.ui.kit import sheets, theme, widgets
from game.ui.kit.controls import Press, Scroll
from game.ui.kit.layout import centred, columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.scene import Scene

ROW, TALL_ROW = 106, 124


def _proclaim(page: Page, title: str, colour: str, story: str) -> Rect:
    """A whole-page panel, headed by a word and a few lines. Gives the room below them."""
    panel = centred(page.area.inflate(-32, -28), 1560, 864)
    page.box(panel, theme.PANEL)
    room = panel.inflate(-56, -44)
    page.text(title, take_top(room, 84).center, 68, colour, "title", CENTRE)
    lines = Rect(room.x + 200, room.y, room.width - 400, 130)
    take_top(room, page.paragraph(story, lines, 25, CREAM, "serif", CENTRE), 18)
    return room


def _foot(page: Page, room: Rect, label: str, press: Press) -> Rect:
    """The way on, cut from the bottom of `room`. Gives the room beside it."""
    foot = take_bottom(room, 62, 12)
    widgets.button(
        page, take_right(foot, 320, 20), label, press, style=theme.PRIMARY, size=28, face="serif", key="back"
    )
    return foot


class News(Scene):
    """Talents are only pencilled in until the player goes on, so a choice can be changed."""

    def __init__(self, app: App, journey: Journey, advance: Advance) -> None:
        super().__init__(app)
        self.journey, self.advance, self.scroll = journey, advance, Scroll()
        self.offers = {
            member.name: {each: self._effect(member, each) for each in talents.offered(journey, member)}
            for member in journey.company
        }
        self.most = min(journey.talents, sum(map(bool, self.offers.values())))
        self.chosen: dict[str, Talent] = {}

    def build(self, page: Page) -> None:
        journey = self.journey
        if journey.stage == "victory":
            room = _proclaim(page, "Victory", theme.SIDE_LIGHT["blue"], journey.place.won)
        else:
            back = journey.expedition.place(journey.trail[-1]).name
            story = (
                f"{journey.place.name} is not won.\nWhat is left of the company falls back to {back}, "
                f"which takes {words.duration(battles.go_on(journey).minutes - journey.minutes)}."
            )
            room = _proclaim(
                page, "Yielded" if journey.yielded else "Defeat", theme.SIDE_LIGHT["amber"], story
            )
        foot = _foot(page, room, "To camp", self._go_on)
        if self.most:
            told = ngettext(
                "Choose {n} talent, one at most for each warrior: {chosen} chosen.",
                "Choose {n} talents, one at most for each warrior: {chosen} chosen.",
                self.most,
            ).format(n=self.most, chosen=len(self.chosen))
            page.text(told, foot.midleft, 25, GOLD, "serif")
        fallen = [loss for loss in journey.losses if loss.battle == journey.battles]
        everyone: list[Member | Loss] = [*journey.company, *fallen]
        height = TALL_ROW if len(everyone) * (TALL_ROW + 6) <= room.height else ROW
        for each, row in widgets.rows(page, room, self.scroll, everyone, height):
            page.box(row, theme.WELL if isinstance(each, Loss) else theme.ROW)
            row.inflate_ip(-20, -4)
            if isinstance(each, Loss):
                cards.epitaph(page, row, each)
            else:
                self._survivor(page, row, each)

    def _survivor(self, page: Page, row: Rect, member: Member) -> None:
        rules, offers = self.journey.rules, self.offers[member.name]
        cards.heading(page, take_left(row, 250, 10), member, rules)
        bars = centred(take_left(row, 270, 24), 270, 3 * sheets.POOL_ROW)
        sheets.pool_rows(page, bars, rules, cards.pools(member, rules))
        for talent, cell in zip(offers, columns(row.inflate(0, -8), talents.CHOICES), strict=False):
            self._offer(page, cell, member.name, talent)
        if not offers:
            states = [term for _, term in words.conditions(member, rules)]
            sheets.terms(page, row.inflate(0, -12), [words.mending(self.journey, member), *states])

    def _offer(self, page: Page, cell: Rect, name: str, talent: Talent) -> None:
        effect, chosen = self.offers[name][talent], self.chosen.get(name) == talent
        full = len(self.chosen) >= self.most and name not in self.chosen
        style = theme.CHOSEN if chosen else theme.BARRED if full else theme.BUTTON
        page.box(cell, style)
        room = cell.inflate(-24, -6)
        title = take_top(room, 32)
        page.control(
            cell,
            partial(self._pencil, name, talent),
            barred="The talents are all given. Take one back first." if full else None,
            tip=(talent.name, effect) if page.height_of(effect, room.width, 19) > room.height else None,
            first=True,
        )
        if chosen:
            page.icon("hero_point", take_right(title, 26, 4).center, 26)
        page.text(talent.name, title.midleft, 23, style.ink, "serif", most=title.width)
        page.paragraph(effect, room, 19, style.ink if chosen or full else theme.GOOD)

    def _effect(self, member: Member, talent: Talent) -> str:
        """No line breaks inside a gain."""
        gains = ", ".join(
            f"{name} {plain(old)} → {plain(new)}".replace(" ", "\N{NO-BREAK SPACE}")
            for name, old, new in figures.changes(self.journey, member, talents.taught(member, talent))
        )
        return prose(*(bundle_term(each, self.journey.rules).text for each in talent.traits()), gains)

    def _pencil(self, name: str, talent: Talent) -> None:
        if self.chosen.pop(name, None) != talent:
            self.chosen[name] = talent

    def _go_on(self) -> None:
        if len(self.chosen) < self.most:
            answers = {"Go without": self._leave, "Choose": None}
            self.app.open(
                Question(
                    self.app, "There is more to learn", "A talent that is not chosen now is lost.", answers
                )
            )
        else:
            self._leave()

    def _leave(self) -> None:
        journey = self.journey
        for name, talent in self.chosen.items():
            journey = talents.teach(journey, name, talent)
        self.close()
        self.advance(battles.go_on(journey))


class Epilogue(Scene):
    def __init__(self, app: App, journey: Journey, leave: Press) -> None:
        super().__init__(app)
        self.journey, self.leave, self.scroll = journey, leave, Scroll()

    def build(self, page: Page) -> None:
        journey, (title, story) = self.journey, words.epilogue(self.journey)
        room = _proclaim(page, title, GOLD if journey.ending == "won" else theme.BAD, story)
        foot = _foot(page, room, "Close the book", self.leave)
        won = sum(bool(journey.expedition.place(key).scenario) for key in journey.trail)
        facts = f"{journey.band} · {journey.difficulty.name} · {journey.rules.name} rules · " + ngettext(
            "won {won} of {n} battle · {time}", "won {won} of {n} battles · {time}", journey.battles
        ).format(n=journey.battles, won=won, time=words.duration(journey.minutes))
        page.text(facts, foot.midleft, 22, theme.LABEL, most=foot.width)
        roll = take_right(room, 600, 24)
        fireside(page, room, journey.company, journey.rules, lit=journey.ending == "won")
        widgets.heading(page, take_top(roll, 36, 4), "Those who set out, or joined")
        everyone: list[Member | Loss] = [*journey.company, *journey.losses]
        for each, row in widgets.rows(page, roll, self.scroll, everyone, 76):
            page.box(row, theme.WELL if isinstance(each, Loss) else theme.ROW)
            row.inflate_ip(-20, 0)
            if isinstance(each, Loss):
                cards.epitaph(page, row, each)
            else:
                cards.heading(page, take_left(row, 240, 10), each, journey.rules)
                page.paragraph(", ".join(each.learnt), row.inflate(0, -24), 19, theme.LABEL)
