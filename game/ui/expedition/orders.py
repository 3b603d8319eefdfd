"""What the screens that give an order have in common."""

from collections.abc import Callable

from pygame import Rect

from game.content.rules import Rules
from game.expedition import camp, words
from game.expedition.journey import Journey
from game.language import _
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press
from game.ui.kit.layout import take_bottom, take_right
from game.ui.kit.page import Page
from game.ui.scene import Scene

#: Takes the journey as an order has left it.
Advance = Callable[[Journey], object]


class OrderScreen(Scene):
    """One that stays open from one order to the next. `keep` saves each."""

    def __init__(self, app: App, journey: Journey, keep: Advance) -> None:
        super().__init__(app)
        self.journey, self.keep = journey, keep

    def rules_in_play(self) -> Rules:
        return self.journey.rules

    def order(self, journey: Journey) -> None:
        self.journey = journey
        self.refresh()
        self.keep(journey)


def in_time(app: App, before: Journey, after: Journey, order: Press) -> None:
    """Asks first, if the order would leave too little time to reach the end."""
    if camp.minutes_to_spare(after) >= 0 or camp.minutes_to_spare(before) < 0 <= after.minutes_left:
        order()
    else:
        text = _("After that there will not be time to reach the end.")
        app.open(
            Question(app, _("Time is running out"), text, {_("Do it anyway"): order, _("Think again"): None})
        )


def spare_text(journey: Journey) -> tuple[str, str]:
    """With its colour."""
    spare = camp.minutes_to_spare(journey)
    if spare < 0:
        return _("{duration} too late").format(duration=words.duration(-spare)), theme.BAD
    return _("{duration} to spare").format(duration=words.duration(spare)), theme.GOOD


def way_on(page: Page, room: Rect, label: str, press: Press) -> Rect:
    """The way on, cut from the bottom of `room`. Gives the room beside it."""
    foot = take_bottom(room, 62, 12)
    widgets.button(
        page,
        take_right(foot, 320, 20),
        label,
        press,
        style=theme.PRIMARY,
        size=28,
        face="serif",
        key="back",
        first=True,
    )
    return foot
