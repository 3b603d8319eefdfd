"""What the screens that give an order have in common."""

from collections.abc import Callable

from game.expedition import camp, words
from game.expedition.journey import Journey
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.kit import theme
from game.ui.kit.controls import Press

#: Takes the journey as an order has left it.
Advance = Callable[[Journey], object]


def in_time(app: App, before: Journey, after: Journey, order: Press) -> None:
    """Asks first, if the order would leave too little time to reach the end."""
    if camp.minutes_to_spare(after) >= 0 or camp.minutes_to_spare(before) < 0 <= after.minutes_left:
        order()
    else:
        text = "After that there will not be time to reach the end."
        app.open(Question(app, "Time is running out", text, {"Do it anyway": order, "Think again": None}))


def spare_text(journey: Journey) -> tuple[str, str]:
    """With its colour."""
    spare = camp.minutes_to_spare(journey)
    if spare < 0:
        return f"{words.duration(-spare)} too late", theme.BAD
    return f"{words.duration(spare)} to spare", theme.GOOD
