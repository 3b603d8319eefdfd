"""The controls for a designer's aims: each a measure, and the range in which it should lie."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.lab.aims import MOST_AIMS, Aim
from game.lab.measures import WHO_WINS, Measure, general_measures
from game.language import _
from game.language.figures import numeral, per_cent
from game.ui.kit import widgets
from game.ui.kit.layout import take_left, take_right, take_top
from game.ui.kit.page import Page
from game.ui.workshop.bench import Bench, span_steppers

#: The ends that an aim can have: for a share, in per cent.
SHARES = tuple(range(0, 101, 5))
NUMBERS = (*(n / 2 for n in range(20)), *range(10, 30), *range(30, 100, 5), *range(100, 1001, 25))


class Wish(NamedTuple):
    measure: Measure
    low: float
    high: float

    @classmethod
    def of(cls, measure: Measure) -> "Wish":
        return cls(measure, *((45, 55) if measure.share else (4, 6)))

    def aim(self) -> Aim:
        scale = 100 if self.measure.share else 1
        return Aim(self.measure.id, self.low / scale, self.high / scale)


class AimRows:
    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.wishes = [Wish.of(each) for each in general_measures() if each.id in (WHO_WINS, "mean_rounds")]

    def draw(self, page: Page, room: Rect) -> None:
        for place in range(len(self.wishes)):
            self._row(page, take_top(room, 48, 9), place)
        if len(self.wishes) < MOST_AIMS:
            add = partial(self._pick, None, self.wishes.append)
            widgets.button(page, take_left(take_top(room, 48), 240), _("Add an aim…"), add)

    def _row(self, page: Page, row: Rect, place: int) -> None:
        wish, put = self.wishes[place], partial(self.wishes.__setitem__, place)
        last = _("It takes at least one aim.") if len(self.wishes) == 1 else None
        tip = (_("Remove"), _("Leave this aim out."))
        remove = partial(self.wishes.pop, place)
        widgets.button(page, take_right(row, 48, 6), "×", remove, tip=tip, barred=last, size=28)
        ends = SHARES if wish.measure.share else NUMBERS
        span_steppers(
            page,
            take_right(row, 470, 6),
            (wish.low, wish.high),
            lambda end, by: ends[max(0, min(len(ends) - 1, ends.index(end) + by))],
            lambda end: per_cent(numeral(end, "g")) if wish.measure.share else numeral(end, "g"),
            lambda low, high: put(Wish(wish.measure, low, high)),
        )
        widgets.button(page, row, wish.measure.label, partial(self._pick, wish, put))

    def _pick(self, present: Wish | None, put: Callable[[Wish], object]) -> None:
        def choose(measure: Measure) -> None:
            put(present if present and present.measure == measure else Wish.of(measure))

        others = [each.measure.id for each in self.wishes if each is not present]
        self.bench.pick_measure(present.measure if present else None, choose, others)
