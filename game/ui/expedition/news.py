"""What a battle has cost and taught, and how the expedition ended."""

from functools import partial

from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.content.expeditions import Talent
from game.expedition import battles, talents, words
from game.expedition.company import Member
from game.expedition.journey import Journey, Loss
from game.narration.words import counted, plain
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.expedition import cards
from game.ui.expedition.orders import Advance
from game.ui.kit import sheets, theme, widgets
from game.ui.kit.controls import Press, Scroll
from game.ui.kit.layout import centred, columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.scene import Scene


def _proclaim(page: Page, title: str, colour: str, story: str) -> Rect:
    """A whole-page panel, headed by a word and a few lines. Gives the room below them."""
    panel = centred(page.area.inflate(-32, -28), 1560, 864)
    page.box(panel, theme.PANEL)
    room = panel.inflate(-56, -44)
    page.text(title, take_top(room, 84).center, 68, colour, "title", CENTRE)
    take_top(
        room,
        page.paragraph(story, Rect(room.x + 200, room.y, room.width - 400, 130), 25, CREAM, "serif", CENTRE),
        18,
    )
    return room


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
                f"{journey.place.name} is not won. What is left of the company falls back to {back}, "
                f"which takes {words.duration(battles.go_on(journey).minutes - journey.minutes)}."
            )
            room = _proclaim(page, "Defeat", theme.SIDE_LIGHT["amber"], story)
        foot = take_bottom(room, 62, 12)
        widgets.button(
            page,
            take_right(foot, 300, 20),
            "To camp",
            self._go_on,
            style=theme.PRIMARY,
            size=30,
            face="serif",
            first=not self.most,
        )
        if self.most:
            told = f"Choose {counted(self.most, 'talent')}, one at most for each warrior: {len(self.chosen)} chosen."
            page.text(told, foot.midleft, 25, GOLD, "serif")
        fallen = [loss for loss in journey.losses if loss.battle == journey.battles]
        everyone: list[Member | Loss] = [*journey.company, *fallen]
        for each, row in widgets.rows(page, room, self.scroll, everyone, 106):
            page.box(row, theme.WELL if isinstance(each, Loss) else theme.ROW)
            row.inflate_ip(-20, -4)
            if isinstance(each, Loss):
                page.icon(each.fate, take_left(row, 60, 8).center, 48)
                page.text(
                    f"{each.member.name}. {words.fate(each)}.",
                    row.midleft,
                    26,
                    theme.BAD,
                    "serif",
                    most=row.width,
                )
            else:
                self._survivor(page, row, each)

    def intend(self, intent: str) -> None:
        if intent == "back":
            self._go_on()

    def _survivor(self, page: Page, row: Rect, member: Member) -> None:
        rules = self.journey.rules
        cards.heading(page, take_left(row, 250, 10), member, rules)
        sheets.pool_rows(page, take_left(row, 270, 24), rules, cards.pools(member, rules))
        if not self.offers[member.name]:
            sheets.terms(
                page, row.inflate(0, -12), [term for _, term in words.conditions(member, rules)], theme.BAD
            )
        for (talent, effect), cell in zip(
            self.offers[member.name].items(), columns(row.inflate(0, -8), talents.CHOICES), strict=False
        ):
            chosen = self.chosen.get(member.name) == talent
            full = len(self.chosen) >= self.most and member.name not in self.chosen
            style = theme.CHOSEN if chosen else theme.BARRED if full else theme.BUTTON
            page.box(cell, style)
            tip = (talent.name, effect) if page.height_of(effect, cell.width - 24, 19) > 50 else None
            barred = "The talents are all given. Take one back first." if full else None
            page.control(
                cell.copy(),
                partial(self._pencil, member.name, talent),
                barred=barred,
                tip=tip,
            )
            cell.inflate_ip(-24, -8)
            title = take_top(cell, 34)
            if chosen:
                page.icon("hero_point", take_right(title, 26, 4).center, 26)
            page.text(talent.name, title.midleft, 23, style.ink, "serif", most=title.width)
            page.paragraph(effect, cell, 19, style.ink if chosen or full else theme.GOOD)

    def _effect(self, member: Member, talent: Talent) -> str:
        gains = ", ".join(
            f"{name} {plain(old)}\N{NO-BREAK SPACE}→\N{NO-BREAK SPACE}{plain(new)}"
            for name, old, new in talents.gains(self.journey, member, talent)
        )
        return f"{talent.trait.text} {gains}".strip() if talent.trait else gains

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
        foot = take_bottom(room, 62, 12)
        widgets.button(
            page,
            take_right(foot, 300, 20),
            "Close the book",
            self.leave,
            style=theme.PRIMARY,
            size=28,
            face="serif",
            key="back",
            first=True,
        )
        won = sum(bool(journey.expedition.place(key).scenario) for key in journey.trail)
        facts = (
            f"{journey.band} · {journey.difficulty.name} · {journey.rules.name} rules · "
            f"won {won} of {counted(journey.battles, 'battle')} · {words.duration(journey.minutes)}"
        )
        page.text(facts, foot.midleft, 22, theme.LABEL, most=foot.width)
        if journey.losses:
            roll = take_right(room, 420, 24) if journey.company else centred(room, 520, room.height)
            widgets.heading(page, take_top(roll, 36, 4), "Left on the road")
            for loss, row in widgets.rows(page, roll, self.scroll, journey.losses, 68):
                page.portrait(loss.member.warrior.look, "blue", take_left(row, 60, 10).center, 24)
                page.text(loss.member.name, (row.x, row.centery - 13), 24, CREAM, "serif", most=row.width)
                page.text(words.fate(loss), (row.x, row.centery + 14), 19, theme.DIM, most=row.width)
        stage = centred(room, 280 * len(journey.company), 460)
        for member, cell in zip(journey.company, columns(stage, len(journey.company)), strict=True):
            sheets.miniature(
                page,
                member.warrior.look,
                "blue",
                take_top(cell, 270, 46).midbottom,
                min(1.9, cell.width / 125),
            )
            page.text(member.name, take_top(cell, 36).center, 27, CREAM, "serif", CENTRE, cell.width)
            page.paragraph("\n".join(member.learnt), cell, 19, theme.LABEL, align=CENTRE)
