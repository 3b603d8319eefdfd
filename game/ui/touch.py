"""Fingers become the mouse's events, marked as a finger's, so that a screen needs to know only one pointer.

| Fingers | The mouse |
|---|---|
| A tap | A click, given as the finger lifts: until then it might be a drag |
| A hold | A right click |
| A drag | A drag with the left button, whose press is marked `drags` |
| Two moved together | A drag with the middle button |
| A pinch | The wheel |
"""

from dataclasses import dataclass
from typing import Literal

import pygame
from pygame import Vector2

from game.ui.kit.controls import Point

EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
HOLD = 0.5  # seconds
#: A finger that has been still for so many seconds is a resting hand, or has lifted unseen.
STALE = 8
#: Of a fingertip's width: a tap may slide this far.
SLIDE = 0.35
#: A pinch is a notch of the wheel whenever its span has changed by this much.
NOTCH = 1.3


def is_finger(event: pygame.Event) -> bool:
    return getattr(event, "finger", False)


def is_drag(event: pygame.Event) -> bool:
    """Of a press: whether it is already known not to be a click."""
    return getattr(event, "drags", False)


@dataclass
class _Finger:
    at: Vector2
    moved: float


class Fingers:
    def __init__(self) -> None:
        #: When one last did anything.
        self.active = -float("inf")
        self._down: dict[tuple[int, int], _Finger] = {}
        self._doing: Literal["tap", "drag", "pinch", "nothing"] = "nothing"
        self._began, self._origin, self._span = 0.0, Vector2(), 1.0
        #: The button that is being held, and where.
        self._button, self._at = 0, Vector2()

    def hear(self, event: pygame.Event, pixels: Point, fingertip: int, now: float) -> list[pygame.Event]:
        """One of `EVENTS`, on a window of so many pixels."""
        which, at = (event.touch_id, event.finger_id), Vector2(event.x * pixels[0], event.y * pixels[1])
        self.active = now
        if event.type == pygame.FINGERDOWN:
            return self._land(which, at, now)
        if which not in self._down:
            return []
        if event.type == pygame.FINGERMOTION:
            self._down[which] = _Finger(at, now)
            return self._slide(SLIDE * fingertip)
        del self._down[which]
        tapped, self._doing = self._doing == "tap", "nothing"
        return _click(pygame.BUTTON_LEFT, self._origin) if tapped else self._release()

    def wait(self, now: float) -> list[pygame.Event]:
        """Every frame."""
        if self._doing != "tap" or now < self._began + HOLD:
            return []
        self._doing = "nothing"
        return _click(pygame.BUTTON_RIGHT, self._origin)

    def _land(self, which: tuple[int, int], at: Vector2, now: float) -> list[pygame.Event]:
        self._down = {key: each for key, each in self._down.items() if now < each.moved + STALE}
        if len(self._down) == 2 and which not in self._down:
            return []
        self._down[which] = _Finger(at, now)
        self._doing, self._began = "tap" if len(self._down) == 1 else "pinch", now
        self._origin, self._span = self._middle_and_span()
        return self._release()

    def _slide(self, slack: float) -> list[pygame.Event]:
        middle, span = self._middle_and_span()
        events, gone = [], middle.distance_to(self._origin)
        if self._doing == "tap" and gone > slack:
            self._doing, events = "drag", self._hold_down(pygame.BUTTON_LEFT, self._origin)
        elif self._doing == "pinch" and not 1 / NOTCH < span / self._span < NOTCH:
            notch, self._span, self._origin = 1 if span > self._span else -1, span, middle
            return [*self._release(), _event(pygame.MOUSEWHEEL, middle, x=0, y=notch)]
        elif self._doing == "pinch" and not self._button and gone > 3 * slack:  # a pinch's middle wanders too
            events = self._hold_down(pygame.BUTTON_MIDDLE, self._origin)
        if self._button:
            self._at, buttons = middle, tuple(int(each == self._button) for each in (1, 2, 3))
            events.append(_event(pygame.MOUSEMOTION, middle, buttons=buttons))
        return events

    def _middle_and_span(self) -> tuple[Vector2, float]:
        places = [each.at for each in self._down.values()]
        return (places[0] + places[-1]) / 2, max(1, places[0].distance_to(places[-1]))

    def _hold_down(self, button: int, at: Vector2) -> list[pygame.Event]:
        self._button = button
        return [_event(pygame.MOUSEBUTTONDOWN, at, button=button, drags=True)]

    def _release(self) -> list[pygame.Event]:
        button, self._button = self._button, 0
        return [_event(pygame.MOUSEBUTTONUP, self._at, button=button)] if button else []


def _click(button: int, at: Vector2) -> list[pygame.Event]:
    return [_event(kind, at, button=button) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]


def _event(kind: int, at: Vector2, **more: object) -> pygame.Event:
    return pygame.Event(kind, {"pos": (round(at.x), round(at.y)), "finger": True, **more})
