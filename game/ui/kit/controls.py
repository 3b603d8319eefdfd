"""The parts of a page that answer to the player, and moving the focus among them."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import pygame
from pygame import Rect

Press = Callable[[], object]
#: A heading, and a sentence or two.
Tip = tuple[str, str]
Point = tuple[int, int]
#: Follows the pointer, for as long as it is held down.
Drag = Callable[[Point], object]

HEADINGS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@dataclass
class Field:
    """Text being typed."""

    text: str = ""
    limit: int = 40
    #: Characters after the caret.
    tail: int = 0
    changed: Press | None = None
    #: The text is only offered: it is all selected, so typing replaces it.
    suggested: bool = False
    #: The selection runs from here to the caret.
    anchor: int | None = None
    #: What an IME has put together so far. It is not yet in the text.
    composing: str = ""
    #: Where a text that is too long for its line is shown from. The field sets it as it is drawn.
    first_shown: int = 0

    @property
    def caret(self) -> int:
        return max(0, len(self.text) - self.tail)

    @property
    def selection(self) -> tuple[int, int]:
        if self.suggested:
            return 0, len(self.text)
        anchor = self.caret if self.anchor is None else min(self.anchor, len(self.text))
        return min(anchor, self.caret), max(anchor, self.caret)

    def split(self) -> tuple[str, str]:
        return self.text[: self.caret], self.text[self.caret :]

    def select(self, anchor: int | None, caret: int) -> None:
        self.anchor, self.tail, self.suggested = anchor, max(0, len(self.text) - caret), False

    def move(self, caret: int, selecting: bool = False) -> None:
        start, end = self.selection
        self.select((start if self.caret == end else end) if selecting else None, caret)

    def type(self, typed: str) -> None:
        """In place of the selection, and as a file would have it: no control characters, and accents composed."""
        (start, end), old = self.selection, self.text
        before = unicodedata.normalize("NFC", old[:start] + re.sub(r"[\x00-\x1f\x7f]+", " ", typed))
        before = before[: max(start, self.limit - len(old) + end)]
        self.text, self.composing = before + old[end:], ""
        self.move(len(before))
        if self.changed and self.text != old:
            self.changed()


@dataclass
class Scroll:
    """A list scrolls by whole rows, so nothing has to be clipped."""

    first: int = 0
    #: The greatest that `first` can be, and the rows that fit. The list sets them as it is drawn.
    last: int = 0
    shown: int = 1
    #: In pixels, its bar's track and thumb, if it has a bar.
    bar: tuple[Rect, Rect] | None = None
    #: Whether Page Up and Page Down are its own. Of two lists on a page, only one can have them.
    paged: bool = True

    def by(self, rows: int) -> bool:
        before, self.first = self.first, max(0, min(self.last, self.first + rows))
        return self.first != before

    def grip_bar(self, at: Point) -> Drag:
        """Beside the thumb, it takes the thumb by its middle."""
        assert self.bar
        track, thumb = self.bar
        held = at[1] - thumb.top if thumb.top <= at[1] < thumb.bottom else thumb.height / 2
        travel = max(1, track.height - thumb.height)
        return lambda to: self.by(round((to[1] - held - track.top) * self.last / travel) - self.first)

    def grip_rows(self, at: Point, height: int) -> Drag:
        """The rows follow the pointer. `height` is of all that are shown."""
        first, row = self.first, height / max(1, self.shown)
        return lambda to: self.by(first + round((at[1] - to[1]) / row) - self.first)


class Glimpse(NamedTuple):
    """What a tip shows first, in place of its whole text."""

    line: str
    #: A moving picture: its size in points, and what draws it on a page, in a place, after so many seconds.
    size: tuple[int, int] = (0, 0)
    play: Callable[[Any, Rect, float], None] | None = None
    #: In pixels, what it slides aside to leave in view.
    clear_of: Sequence[Rect] = ()


@dataclass
class Control:
    #: In pixels.
    rect: Rect
    press: Press | None = None
    #: An intent that presses it from anywhere.
    key: str | None = None
    tip: Tip | None = None
    #: Why it cannot be pressed now.
    barred: str | None = None
    field: Field | None = None
    #: Has the focus when its screen opens.
    first: bool = False
    #: The option that it stands for, if it is one of several.
    option: object = None
    #: Made only when it is wanted.
    glimpse: Callable[[], Glimpse] | None = None
    #: Of a field: it is given each pixel that is pressed or dragged over, and whether that is the press.
    point: Callable[[Point, bool], None] | None = None
    #: It picks something up, so a finger presses it by dragging from it too.
    grabs: bool = False
    #: Its scene shows something for it while it is attended to, so a finger that holds it is only looking.
    previews: bool = False


def under(controls: Sequence[Control], point: Point) -> Control | None:
    return next((control for control in reversed(controls) if control.rect.collidepoint(point)), None)


def target_of(control: Control, fingertip: int) -> Rect:
    """For a finger, which cannot see what it covers."""
    rect = control.rect
    return rect.inflate(max(0, fingertip - rect.width), max(0, fingertip - rect.height))


def touched(controls: Sequence[Control], point: Point, fingertip: int) -> Point:
    """Where a finger meant: there, or on the nearest small control that it just missed."""
    if under(controls, point):
        return point
    near = [each.rect for each in controls if target_of(each, fingertip).collidepoint(point)]
    places = [Rect(point, (1, 1)).clamp(rect).topleft for rect in near]
    return min(places, key=pygame.Vector2(point).distance_squared_to, default=point)


def nearest(controls: Sequence[Control], point: Point) -> Control | None:
    """The focus is a place, not a control, so it survives a page being built again."""
    exact = next((control for control in controls if control.rect.center == point), None)
    spot = pygame.Vector2(point)
    return exact or min(
        controls, key=lambda control: spot.distance_squared_to(control.rect.center), default=None
    )


def beyond(controls: Sequence[Control], start: Control, heading: str) -> Control | None:
    """The next control that way, favouring those in line."""
    (dx, dy), here = HEADINGS[heading], start.rect

    def ahead(rect: Rect) -> int:
        gaps = rect.left - here.right, here.left - rect.right, rect.top - here.bottom, here.top - rect.bottom
        return gaps[0 if dx > 0 else 1 if dx < 0 else 2 if dy > 0 else 3]

    def effort(control: Control) -> float:
        rect = control.rect
        if dx:
            aside, off_centre = (
                max(rect.top - here.bottom, here.top - rect.bottom),
                rect.centery - here.centery,
            )
        else:
            aside, off_centre = (
                max(rect.left - here.right, here.left - rect.right),
                rect.centerx - here.centerx,
            )
        return ahead(rect) + (4 * aside + 200 if aside >= 0 else 0) + abs(off_centre) / 20

    return min(
        (each for each in controls if each is not start and ahead(each.rect) > -8), key=effort, default=None
    )
