"""One roll, large and step by step: ratings, modifiers, dice, grade, consequence, and the rule behind each."""

from itertools import takewhile

from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.battle.events import Rolled
from game.battle.rulebook import Rulebook
from game.content.resolvers import resolver_of
from game.dice.results import by_grade
from game.language import _
from game.narration import glossary
from game.narration.actions import check_term
from game.narration.log import Log
from game.narration.rolls import arithmetic, dice_step, grading
from game.narration.words import advantages, grade_name, percent, result_name, signed
from game.ui.app import App
from game.ui.battle.panels.rolls import roll_title, spans
from game.ui.battle.tray import Tray
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import columns, take_bottom, take_left, take_top
from game.ui.kit.page import CENTRE, RIGHT, Page
from game.ui.scene import Scene


class Explanation(Scene):
    floats = True

    def __init__(self, app: App, log: Log, line: int) -> None:
        super().__init__(app)
        self.log, self.line, self.scroll = log, line, Scroll()

    @property
    def book(self) -> Rulebook:
        return self.log.lines[self.line].book or self.log.book

    def build(self, page: Page) -> None:
        self._sheet(page, has_buttons=True)

    def for_players(self, page: Page) -> bool:
        page.keep(self.kept, "for the players", self._sheet)
        return True

    def _turning(self, page: Page, left: Rect) -> None:
        rolls = [index for index, line in enumerate(self.log.lines) if line.rolled]
        names = {
            index: _("Roll {number} of {count}").format(number=number, count=len(rolls))
            for number, index in enumerate(rolls, 1)
        }
        widgets.carousel(
            page,
            take_bottom(left, 46, 12).move_to(width=340),
            names,
            self.line,
            lambda line: setattr(self, "line", line),
        )

    def _sheet(self, page: Page, has_buttons: bool = False) -> None:
        rolled = self.log.lines[self.line].rolled
        assert rolled
        left, right = columns(
            widgets.sheet(page, roll_title(rolled, self.log), self.close if has_buttons else None), 2, 44
        )
        if has_buttons:
            self._turning(page, left)
        self._edge(page, left, rolled)
        self._dice(page, right, rolled)
        self._grade(page, right, rolled)
        widgets.heading(page, take_top(right, 30, 4), _("4 · What came of it"))
        after = list(takewhile(lambda line: not line.begins, self.log.lines[self.line + 1 :]))
        for line in after:
            if right.height > 26:
                take_top(right, page.paragraph(spans(line), right, 23))
        if not after:
            take_top(right, page.paragraph(_("Nothing."), right, 23))
        if right.height > 60:
            page.paragraph(
                check_term(rolled.check, rolled.pool, self.book).text, right.move(0, 6), 20, theme.DIM
            )

    def _edge(self, page: Page, room: Rect, rolled: Rolled) -> None:
        check, book = rolled.check, self.book
        widgets.heading(page, take_top(room, 30, 4), _("1 · Ratings and modifiers"))
        names = self.log.name(check.actor), self.log.name(check.target)
        armed = self.log.lines[self.line].roller
        entries = [
            (signed(value), value, glossary.modifier(name, check, book, *names, armed))
            for name, value in check.modifiers
        ]
        entries += [
            (f"{signed(value)}d", value, glossary.modifier(name, check, book, *names, armed))
            for name, value in check.advantages
        ]
        width = room.width - 140
        room.height = min(
            room.height,
            70 + sum(42 + page.height_of(term.text, width, 20) for _text, _value, term in entries),
        )
        total = take_bottom(room, 60, 8)
        page.box(total, theme.WELL)
        page.text(signed(check.edge), (total.x + 76, total.centery), 40, GOLD, "black", RIGHT)
        words = (
            _("The edge is their sum, with {advantages}") if check.advantage else _("The edge is their sum")
        )
        page.text(
            words.format(advantages=advantages(check.advantage)),
            (total.x + 96, total.centery),
            26,
            CREAM,
            "serif",
            most=total.width - 110,
        )
        for (text, value, term), row in widgets.rows(
            page, room, self.scroll, entries, lambda entry: 32 + page.height_of(entry[2].text, width, 20), 10
        ):
            colour = theme.GOOD if value > 0 else theme.BAD if value < 0 else CREAM
            page.text(text, (take_left(row, 76, 20).right, row.y + 18), 34, colour, "black", RIGHT)
            page.text(term.name, take_top(row, 32).midleft, 25, CREAM, "bold", most=row.width)
            page.paragraph(term.text, row.move_to(width=width), 20, theme.DIM)

    def _dice(self, page: Page, room: Rect, rolled: Rolled) -> None:
        widgets.heading(page, take_top(room, 30, 4), _("2 · The dice"))
        row = take_top(room, 124, 10)
        width = Tray(rolled, self.log.identities[rolled.check.actor].side, settled=True).draw(
            page, row.move_to(width=360)
        )
        take_left(row, width + 20 * bool(width))
        term = dice_step(rolled, self.book.rules)
        page.text(term.name, take_top(row, 44).midleft, 28, CREAM, "bold", most=row.width)
        take_top(room, max(0, page.paragraph(term.text, row, 20, theme.DIM) - row.height))

    def _grade(self, page: Page, room: Rect, rolled: Rolled) -> None:
        check, result = rolled.check, rolled.throw.result
        widgets.heading(page, take_top(room, 30, 4), _("3 · The grade"))
        row = take_top(room, 50, 4)
        width = page.text(
            result_name(result), row.midright, 42, theme.GRADE_LIGHT[result.grade], "serif", RIGHT
        )
        page.text(arithmetic(rolled), row.midleft, 38, CREAM, "black", most=row.width - width - 20)
        odds = by_grade(check.odds(resolver_of(self.book.rules)))
        for (grade, chance), cell in zip(odds.items(), columns(take_top(room, 62, 8), 5, 6), strict=True):
            style = theme.CHOSEN if grade == result.grade else theme.WELL
            page.box(cell, style)
            page.text(grade_name(grade), (cell.centerx, cell.y + 19), 21, style.ink, "serif", CENTRE)
            page.text(percent(chance), (cell.centerx, cell.y + 44), 21, style.ink, "bold", CENTRE)
        take_top(room, page.paragraph(grading(self.book.rules), room, 20, theme.DIM), 12)

    def intend(self, intent: str) -> None:
        super().intend("back" if intent == "explain" else intent)
