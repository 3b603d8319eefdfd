"""A wheel clicks once for each notch. A trackpad sends dozens of small turns, and goes on after the hand has left."""

import pygame

#: Seconds: of quiet that ends a stroke, and between the steps of one that goes on.
QUIET, PAUSE = 0.2, 0.4
#: Of a stroke's greatest speed. Below this it is coasting.
COASTING = 0.7


class Wheel:
    def __init__(self) -> None:
        self._heard = self._stepped = -float("inf")
        self._smooth, self._peak = False, 0.0

    def steps(self, event: pygame.Event, now: float) -> bool:
        """Whether a turn counts, for something that goes by steps. A flick counts once."""
        turn = getattr(event, "precise_y", event.y)
        if now > self._heard + QUIET:
            self._smooth, self._peak, self._stepped = False, 0, -float("inf")
        self._heard, self._peak = now, max(self._peak, abs(turn))
        self._smooth |= turn != event.y
        lagging = now < self._stepped + PAUSE or abs(turn) < COASTING * self._peak
        if not event.y or (self._smooth and lagging):
            return False
        self._stepped = now
        return True
