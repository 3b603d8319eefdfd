"""The bar under the board, when the referee must give a grade and when there is only something to wait for."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.art.palette import CREAM
from game.battle.commands import ChooseGrade
from game.language import _
from game.narration.prospects import Prospect
from game.narration.words import result_name
from game.ui.battle.flow import Flow
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_right, take_top
from game.ui.kit.page import Page

WAITING = 88


def grades(page: Page, rect: Rect, flow: Flow, prospect: Prospect) -> None:
    page.box(rect, theme.PANEL)
    room = rect.inflate(-30, -22)
    question = _("Referee: how does {name}’s {action} go?").format(
        name=flow.battle.name(prospect.actor), action=prospect.title
    )
    page.text(question, take_top(room, 36, 6).midleft, 25, CREAM, "serif", most=room.width)
    results = [result for row in prospect.rows for result in row.results[:1] if result]
    for result, cell in zip(results, columns(room, len(results)), strict=True):
        colour = theme.GRADE[result.grade]
        style = theme.BUTTON._replace(
            top=colour, bottom=colour, ink=theme.SEPIA if result.grade in ("partial", "critical") else CREAM
        )
        press = partial(flow.command, ChooseGrade(result.grade, result.raises))
        widgets.button(
            page,
            cell,
            result_name(result),
            press,
            style=style,
            size=25,
            face="serif",
            first=result.grade == "full" and not result.raises,
        )


def waiting(
    page: Page, rect: Rect, words: str, colour: str, button: tuple[str, str, Callable[[], object]] | None
) -> None:
    """`button` is its label, its key and what it does. It takes only the room that it needs."""
    if not (words or button):
        return
    needed = round(page.width_of(words, 28, "serif")) + 42 + (200 if button else 0)
    rect = rect.move_to(size=(min(rect.width, needed), WAITING), bottomright=rect.bottomright)
    page.box(rect, theme.PANEL)
    room = rect.inflate(-40, -28)
    if button:
        widgets.button(page, take_right(room, 190, 10), button[0], button[2], key=button[1])
    page.text(words, room.midleft, 28, colour, "serif", most=room.width)
