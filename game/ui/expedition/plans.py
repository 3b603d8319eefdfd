"""A rest or a march, with what it will do to each warrior shown before it is ordered."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.art.palette import CREAM
from game.content.expeditions import Road
from game.expedition import camp, words
from game.expedition.company import Member
from game.expedition.journey import Journey
from game.expedition.recovery import DAY
from game.narration.words import percent
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.expedition import cards
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press, Scroll
from game.ui.kit.layout import take_bottom, take_left, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene

#: Takes the journey as an order has left it.
Advance = Callable[[Journey], object]

ROW = 76


def in_time(app: App, before: Journey, after: Journey, order: Press) -> None:
    """Asks first, if the order would leave too little time to reach the end."""
    if camp.minutes_to_spare(after) >= 0 or (camp.minutes_to_spare(before) < 0 <= after.minutes_left):
        order()
    else:
        text = "After that there will not be time to reach the end at an ordinary pace."
        app.open(Question(app, "Time is running out", text, {"Do it anyway": order, "Think again": None}))


def spare_text(journey: Journey) -> tuple[str, str]:
    """With its colour."""
    spare = camp.minutes_to_spare(journey)
    if spare < 0:
        return f"{words.duration(-spare)} too late", theme.BAD
    return f"{words.duration(spare)} to spare", theme.GOOD


class Plan(Scene):
    floats = True

    def __init__(self, app: App, journey: Journey, advance: Advance) -> None:
        super().__init__(app)
        self.journey, self.advance, self.scroll = journey, advance, Scroll()

    def panel(self, page: Page, title: str) -> Rect:
        return widgets.sheet(page, title, self.close, 1520, 336 + (ROW + 6) * len(self.journey.company))

    def company(self, page: Page, room: Rect, worst: Journey, best: Journey) -> None:
        rules, fates = self.journey.rules, zip(self.journey.company, worst.company, best.company, strict=True)
        for (now, *after), row in widgets.rows(page, room, self.scroll, list(fates), ROW):
            page.box(row, theme.ROW)
            row.inflate_ip(-20, 0)
            cards.heading(page, take_left(row, 270, 10), now, rules)
            self.duty(page, row, now)
            cards.outlook(page, row, rules, now, *after)

    def duty(self, page: Page, row: Rect, member: Member) -> None:
        """Can cut a control from the member's row."""

    def foot(self, page: Page, room: Rect, label: str, after: Journey, order: Callable[[], Journey]) -> Rect:
        """The order's button, and the time that it leaves. Gives the room for one more line."""

        def give() -> None:
            self.close()
            self.advance(order())

        # At the left, so that a double click on the camp's button does not give the order.
        foot = take_bottom(room, 68, 12)
        press = partial(in_time, self.app, self.journey, after, give)
        widgets.button(
            page,
            take_left(foot, 400, 24),
            label,
            press,
            style=theme.PRIMARY,
            size=28,
            face="serif",
            first=True,
        )
        spare, colour = spare_text(after)
        page.paragraph(
            ((f"{words.clock(after.minutes)} by then: ", None), (spare, colour)),
            take_top(foot, 34),
            23,
            CREAM,
            "bold",
        )
        return foot


class Resting(Plan):
    def __init__(self, app: App, journey: Journey, advance: Advance) -> None:
        super().__init__(app, journey, advance)
        self.lengths = camp.rest_lengths(journey)
        self.length = self.lengths.index(DAY, 3)
        self.watch: str | None = None

    def build(self, page: Page) -> None:
        journey, minutes = self.journey, self.lengths[self.length]
        room = self.panel(page, f"Rest at {journey.place.name}")
        self._lengths(page, take_top(room, 54, 10))
        page.paragraph(
            f"{words.rest_rules(journey)} {words.watch_rules(journey)}", take_top(room, 80, 6), 20, theme.DIM
        )
        worst, best = camp.foresee_rest(journey, minutes, self.watch)
        order = partial(camp.rest, journey, minutes, self.watch)
        line = self.foot(page, room, f"Rest {words.duration(minutes)}", worst, order)
        risk = camp.risk(journey, minutes, self.watch)
        page.text(self._safety(risk), line.midleft, 21, theme.BAD if risk else theme.DIM, most=line.width)
        self.company(page, room, worst, best)

    def duty(self, page: Page, row: Rect, member: Member) -> None:
        if not camp.risk(self.journey, DAY, None):
            return
        keeps = member.name == self.watch
        widgets.button(
            page,
            take_left(row, 140, 20).inflate(0, -28),
            "On watch" if keeps else "Keep watch",
            partial(setattr, self, "watch", None if keeps else member.name),
            style=theme.CHOSEN if keeps else theme.BUTTON,
            barred=camp.why_not_watch(self.journey, member),
            size=20,
        )

    def _lengths(self, page: Page, row: Rect) -> None:
        short, days = take_left(row, row.width * 3 // 5, 16), row
        choose = partial(setattr, self, "length")
        names = [*map(words.duration, self.lengths[:2]), "Until dawn"]
        widgets.choices(
            page,
            short,
            {**dict(enumerate(names)), max(3, self.length): "Whole days"},
            self.length,
            choose,
            size=22,
        )
        widgets.stepper(
            page,
            days,
            words.duration(self.lengths[self.length]),
            lambda by: choose(self.length + by),
            can=(self.length > 0, self.length < len(self.lengths) - 1),
        )

    def _safety(self, risk: float) -> str:
        scout = self.journey.expedition.scout
        if scout and risk:
            return f"No watch: a {percent(risk, 0)} chance that {scout.called} finds the camp, and joins the next battle."
        if scout and self.journey.found:
            return f"{scout.called} has your trail already, so a watch would do no good."
        return (
            f"{self.watch} keeps watch, and the camp will not be found."
            if self.watch
            else "It is safe here, and needs no watch."
        )


class Marching(Plan):
    """For rules under which marching tires."""

    def __init__(self, app: App, journey: Journey, advance: Advance, road: Road) -> None:
        super().__init__(app, journey, advance)
        self.road, self.halts = road, True

    def build(self, page: Page) -> None:
        journey = self.journey
        room = self.panel(page, f"The road to {journey.expedition.place(self.road.to).name}")
        gaits = {True: "Halt whenever someone is spent", False: "Forced march"}
        widgets.choices(
            page, take_top(room, 54, 10), gaits, self.halts, partial(setattr, self, "halts"), size=22
        )
        page.paragraph(words.march_rules(journey), take_top(room, 80, 6), 20, theme.DIM)
        worst, best = camp.foresee_march(journey, self.road, self.halts)
        line = self.foot(page, room, "Set off", worst, partial(camp.march, journey, self.road, self.halts))
        times = dict.fromkeys(
            words.duration(each - journey.minutes) for each in sorted((best.minutes, worst.minutes))
        )
        page.text(
            f"It takes {' to '.join(times)}. You can rest there before any battle.",
            line.midleft,
            21,
            theme.DIM,
        )
        self.company(page, room, worst, best)
