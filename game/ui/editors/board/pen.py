"""A stroke on the board, made with the mouse or with the keys."""

from collections.abc import Iterable

from game.hexes.grid import Hex
from game.ui.kit.controls import Point


class Pen:
    """Each stroke has a new one."""

    def __init__(self) -> None:
        #: The first hex that it touched.
        self.start: Hex | None = None
        #: Where the mouse last was, while its button is down.
        self.pixel: Point | None = None
        self._passed: dict[Hex, None] = {}

    @property
    def stroke(self) -> list[Hex]:
        """Each hex once, in the order in which they were last passed."""
        return list(self._passed)

    @property
    def down(self) -> bool:
        return self.start is not None or self.pixel is not None

    def touch(self, spot: Hex, covered: Iterable[Hex]) -> None:
        if self.start is None:
            self.start = spot
        for each in covered:
            self._passed.pop(each, None)
            self._passed[each] = None
