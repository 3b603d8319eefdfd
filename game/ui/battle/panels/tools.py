"""The small buttons that are always there: the row over the side panel, and the zoom."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.language import _
from game.narration.words import percent
from game.ui.battle.director import next_speed
from game.ui.battle.flow import Flow
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns
from game.ui.kit.page import Page

_THREAT = (
    "Stripes: they can attack there next turn, hand to hand. Dots: from afar. Point at a foe to see its own."
)
_SKIPPING = "A click, Enter or Space skips an animation."


def row(
    page: Page, rect: Rect, flow: Flow, shows_threat: bool, binding: bool, intend: Callable[[str], None]
) -> None:
    speed = flow.app.settings.speed
    tools = {
        "threat": ("threat", "The enemy’s threat", _THREAT),
        "hint": ("hint", "Hint", "What the champion would do now, and why."),
        "referee": (
            "leader",
            "Referee",
            "Set anything, call for a check, use real dice, or take back a roll.",
        ),
        "speed": ("speed", f"Speed: {speed}", f"Press for {next_speed(speed)}. {_SKIPPING}"),
        "log": ("log", "The log", "Everything so far, with the arithmetic of each roll."),
        "reference": ("book", "The rules", f"As they stand under {flow.battle.rules.name}."),
        "back": ("menu", "Menu", "Save, change players or settings, yield, or leave."),
    }
    switched_on = {"threat": shows_threat, "speed": speed != "normal"}
    if binding:
        del tools["hint"], tools["referee"]
    for (key, (icon, name, text)), cell in zip(tools.items(), columns(rect, len(tools), 6), strict=True):
        page.box(cell, theme.CHOSEN if switched_on.get(key) else theme.BUTTON)
        page.icon(icon, (cell.centerx, cell.y + 20), 30)
        widgets.key_cap(page, key, (cell.centerx, cell.bottom - 2), most=cell.width)
        page.control(cell, partial(intend, "menu" if key == "back" else key), tip=(name, text))


def finish(page: Page, rect: Rect, chance: float, press: Callable[[], None]) -> None:
    text = _(
        "Your chance of winning is {chance}. The veteran plays your side to the end. "
        "The dice are honest, so wounds are real, and it can still go wrong."
    )
    tip = _("As good as won"), text.format(chance=percent(min(chance, 0.99), 0))
    widgets.button(page, rect, _("Finish at once"), press, icon="skip", key="finish", tip=tip, size=20)


def zoom(page: Page, upper: Rect, intend: Callable[[str], None]) -> None:
    lower = upper.move(0, upper.height + 6)
    for rect, key, sign, words in ((upper, "zoom_in", "+", "Zoom in"), (lower, "zoom_out", "−", "Zoom out")):
        tip = words, "The wheel zooms too. Drag the board to move it."
        widgets.button(page, rect, sign, partial(intend, key), size=30, face="black", tip=tip)
