"""Drawing a field that is being typed in: the part that the caret is in, with the selection and any composition."""

from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.ui.kit.controls import Field, Point
from game.ui.kit.page import LEADING, Page

SELECTED = "#2f4f9a"


class Typed:
    def __init__(self, page: Page, room: Rect, field: Field, size: int, wraps: bool) -> None:
        size = page.grown(size)
        self.page, self.room, self.field, self.size = page.in_usual_type(), room, field, size
        before, after = field.split()
        self.text, self.caret = before + field.composing + after, len(before) + len(field.composing)
        self.step = size * LEADING if wraps else room.height
        #: The part of the text that each line in view has.
        self.lines = self._wrapped() if wraps else [self._scrolled()]

    def draw(self) -> None:
        page, size, composed = self.page, self.size, (self.caret - len(self.field.composing), self.caret)
        with_caret = [line for line in self.lines if line.start <= self.caret][-1]
        for index, line in enumerate(self.lines):
            y = self.room.y + (index + 0.5) * self.step
            row = Rect(0, y - size * 0.65, 0, size * 1.3)
            if chosen := self._across(row, line, *self.field.selection):
                page.fill(chosen, SELECTED)
            page.text(self.text[line.start : line.stop], (self.room.x, y), size, CREAM)
            if unfinished := self._across(row, line, *composed):
                page.fill(unfinished.move_to(top=row.bottom - 2, height=2), GOLD)
            if line is with_caret:
                page.fill(row.move_to(x=self._x(line, self.caret) - 1, width=2), GOLD)

    def point(self, pixel: Point, pressed: bool) -> None:
        """A press puts the caret there, and a drag selects."""
        (left, top), scale = self.page.point(self.room.topleft), self.page.scale
        line = self.lines[max(0, min(len(self.lines) - 1, int((pixel[1] - top) / scale / self.step)))]
        x = self.room.x + (pixel[0] - left) / scale
        place = min(range(line.start, line.stop + 1), key=lambda each: abs(self._x(line, each) - x))
        self.field.move(place, selecting=not pressed)

    def _x(self, line: range, place: int) -> float:
        return self.room.x + self._width(line.start, max(line.start, min(line.stop, place)))

    def _width(self, start: int, end: int) -> float:
        return self.page.width_of(self.text[start:end], self.size)

    def _across(self, row: Rect, line: range, start: int, end: int) -> Rect:
        return row.move_to(x=self._x(line, start), width=self._x(line, end) - self._x(line, start))

    def _scrolled(self) -> range:
        """It moves only as far as it must to have the caret in view."""
        width, whole = self.room.width, len(self.text)
        start = 0 if self._width(0, whole) <= width else min(self.field.first_shown, self.caret)
        while self._width(start, self.caret) > width:
            start += 1
        end, self.field.first_shown = self.caret, start
        while end < whole and self._width(start, end + 1) <= width:
            end += 1
        return range(start, end)

    def _wrapped(self) -> list[range]:
        lines, start = [], 0
        for words in self.page.lines_of(self.text, self.room.width, self.size):
            lines.append(range(start, start + len(words)))
            start += len(words) + self.text.startswith("\n", start + len(words))
        fitting = max(1, int(self.room.height / self.step + 0.25))
        first = max(0, sum(line.start <= self.caret for line in lines) - fitting)
        return lines[first : first + fitting]
