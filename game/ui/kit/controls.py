"""The parts of a page that answer to the player, and moving the focus among them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import pygame
from pygame import Rect

Press = Callable[[], object]
#: A heading, and a sentence or two.
Tip = tuple[str, str]
Point = tuple[int, int]

HEADINGS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@dataclass
class Field:
    """Text being typed."""

    text: str = ""
    limit: int = 40
    #: Characters after the caret.
    tail: int = 0
    changed: Press | None = None
    #: The text is only offered, and typing replaces it.
    suggested: bool = False

    def split(self) -> tuple[str, str]:
        caret = max(0, len(self.text) - self.tail)
        return self.text[:caret], self.text[caret:]

    def type(self, typed: str) -> None:
        self.text = "" if self.suggested else self.text
        before, after = self.split()
        self._set(before + typed[: max(0, self.limit - len(self.text))], after)

    def edit(self, key: int) -> bool:
        """Whether the key is one that edits."""
        before, after = self.split()
        edits = {
            pygame.K_BACKSPACE: (before[:-1], after),
            pygame.K_DELETE: (before, after[1:]),
            pygame.K_LEFT: (before[:-1], before[-1:] + after),
            pygame.K_RIGHT: (before + after[:1], after[1:]),
            pygame.K_HOME: ("", self.text),
            pygame.K_END: (self.text, ""),
        }
        if key in edits:
            self._set(*edits[key])
        return key in edits

    def _set(self, before: str, after: str) -> None:
        self.suggested = False
        old, self.text, self.tail = self.text, before + after, len(after)
        if self.changed and self.text != old:
            self.changed()


@dataclass
class Scroll:
    """A list scrolls by whole rows, so nothing has to be clipped."""

    first: int = 0
    #: The greatest that `first` can be, and the rows that fit. The list sets them as it is drawn.
    last: int = 0
    shown: int = 1

    def by(self, rows: int) -> bool:
        before, self.first = self.first, max(0, min(self.last, self.first + rows))
        return self.first != before


class Glimpse(NamedTuple):
    """What a tip shows first, in place of its whole text."""

    line: str
    #: A moving picture: its size in points, and what draws it on a page, in a place, after so many seconds.
    size: tuple[int, int] = (0, 0)
    play: Callable[[Any, Rect, float], None] | None = None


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


def under(controls: Sequence[Control], point: Point) -> Control | None:
    return next((control for control in reversed(controls) if control.rect.collidepoint(point)), None)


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
