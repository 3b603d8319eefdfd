"""The line that says what is amiss with a scenario."""

from functools import partial

from pygame import Rect

from game.content.scenarios import Scenario
from game.content.warnings import warnings_about
from game.language import _, ngettext, remembered
from game.narration.words import prose, sentence
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.kit import theme
from game.ui.kit.layout import take_left
from game.ui.kit.page import Page

MOST_TOLD = 8


@remembered
def _sentences(scenario: Scenario) -> list[str]:
    return [sentence("{warning}.", warning=each) for each in warnings_about(scenario)]


def warnings(page: Page, row: Rect, app: App, scenario: Scenario) -> None:
    if not (found := _sentences(scenario)):
        page.text(_("Both sides can reach each other and their objectives."), row.midleft, 20, theme.GOOD)
        return
    in_full = Question(app, _("It can be played, but…"), "\n".join(_first(found, MOST_TOLD)))
    count = ngettext("{n} warning", "{n} warnings", len(found)).format(n=len(found))
    page.control(row, partial(app.open, in_full), tip=(count, _("Press to read in full.")))
    page.icon("threat", take_left(row, 28, 8).center, 28)
    page.paragraph(prose(*_first(found, 1)), row.move(0, 4), 20, theme.BAD, "bold")


def _first(sentences: list[str], most: int) -> list[str]:
    """So many of them, and then how many are left."""
    if (left := len(sentences) - most) <= 0:
        return sentences
    return [*sentences[:most], ngettext("There is {n} more.", "There are {n} more.", left).format(n=left)]
