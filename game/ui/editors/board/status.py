"""The line that says what is amiss with a scenario."""

from functools import lru_cache, partial

from pygame import Rect

from game.content.scenarios import Scenario
from game.content.warnings import warnings_about
from game.language import ngettext
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.kit import theme
from game.ui.kit.layout import take_left
from game.ui.kit.page import Page

MOST_TOLD = 8


@lru_cache(1)
def _doubts(scenario: Scenario) -> list[str]:
    return [f"{doubt[0].upper()}{doubt[1:]}." for doubt in warnings_about(scenario)]


def warnings(page: Page, row: Rect, app: App, scenario: Scenario) -> None:
    if not (doubts := _doubts(scenario)):
        page.text("Both sides can reach each other and their objectives.", row.midleft, 20, theme.GOOD)
        return
    lines = [*doubts[:MOST_TOLD], *["And more."] * (len(doubts) > MOST_TOLD)]
    in_full = Question(app, "It can be played, but…", "\n".join(lines))
    page.control(
        row,
        partial(app.open, in_full),
        tip=(
            ngettext("{n} warning", "{n} warnings", len(doubts)).format(n=len(doubts)),
            "Press to read in full.",
        ),
    )
    page.icon("threat", take_left(row, 28, 8).center, 28)
    more = f", and {len(doubts) - 1} more" * (len(doubts) > 1)
    page.paragraph(doubts[0] + more, row.move(0, 4), 20, theme.BAD, "bold")
