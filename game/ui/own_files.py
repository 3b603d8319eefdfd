"""Telling the player what their own files have done to what is on the screen."""

from functools import partial

from pygame import Rect

from game.art import own_pictures
from game.content.model import ContentError
from game.content.replacements import replaced_in, unread_behind, vouch_for
from game.language import N_, _, ngettext, shortened
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press
from game.ui.kit.layout import take_bottom, take_left
from game.ui.kit.page import Page

UNREADABLE = N_("One of your files cannot be read")
READ_AGAIN = N_("The game reads a file again as soon as you save it.")
#: As much as a question or a tip has room for.
MOST_FAULTS, MOST_LETTERS, MOST_REPLACEMENTS = 4, 450, 8


def mistakes_button(page: Page, room: Rect, app: App) -> None:
    """At the foot of a list, if any of the user's files had to be left out. Cut from the bottom of `room`."""
    if faults := [*app.library.faults.values(), *own_pictures.faults.values()]:
        question = Question(app, _("Files that were left out"), "\n\n".join(_first(faults)))
        label = _("Files with mistakes: {count}").format(count=len(faults))
        widgets.button(page, take_bottom(room, 44, 8), label, partial(app.open, question), style=theme.DANGER)


def _first(faults: list[str]) -> list[str]:
    told, left = [shortened(fault, MOST_LETTERS) for fault in faults[:MOST_FAULTS]], len(faults) - MOST_FAULTS
    return told + [ngettext("There is {n} more.", "There are {n} more.", left).format(n=left)] * (left > 0)


def replacements_line(page: Page, room: Rect, app: App, *things: object) -> None:
    """If the user has replaced anything shipped in these. Cut from the bottom of `room`."""
    if not (replacements := replaced_in(app.library, *things)):
        return
    row = take_bottom(room, 30, 6)
    page.control(row.copy(), tip=(_("Replaced by your files"), "\n".join(replacements[:MOST_REPLACEMENTS])))
    page.icon("threat", take_left(row, 26, 8).center, 24)
    words = (
        _("Your files replace {count} shipped things.").format(count=len(replacements))
        if replacements[1:]
        else replacements[0]
    )
    page.text(words, row.midleft, 20, theme.LABEL, "bold", most=row.width)


def warn_then(app: App, start: Press, *things: object) -> None:
    """Starts at once, unless a file that cannot be read might have changed these. A stand has told its owner."""
    if not app.for_visitors and (faults := unread_behind(app.library, *things)):
        told = _first(faults)
        text = "\n".join(
            [_("Whatever it would change is missing from what you are about to play."), *told, _(READ_AGAIN)]
        )
        app.open(Question(app, _(UNREADABLE), text, {_("Play anyway"): start, _("Back"): None}))
    else:
        start()


def refuses_result(app: App, *things: object) -> bool:
    """Whether a file that cannot be read might have changed these. If so, it says which."""
    try:
        vouch_for(app.library, *things)
    except ContentError as mistake:
        app.open(
            Question(
                app, _(UNREADABLE), f"{shortened(str(mistake), MOST_FAULTS * MOST_LETTERS)}\n{_(READ_AGAIN)}"
            )
        )
        return True
    return False
