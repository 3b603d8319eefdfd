"""The small buttons that are always there: the row at the top right, and the zoom."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.language import N_, _
from game.narration.words import percent, prose
from game.ui.battle.aiming import Aim
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns
from game.ui.kit.page import Page

_SPEEDS = {
    "slow": N_("Speed: slow"),
    "normal": N_("Speed: normal"),
    "fast": N_("Speed: fast"),
    "instant": N_("Speed: instant"),
}
BUTTON = 48


def row(page: Page, rect: Rect, aim: Aim, binding: bool, intend: Callable[[str], None]) -> None:
    """Each has its key beneath it. For a finger, it has that room too."""
    speed, rules = aim.app.settings.speed, aim.battle.rules
    its_own = page.keys.say(
        _("Point at a foe to see its own."), _("Tap a foe to see its own."), _("Pick a foe to see its own.")
    )
    skipping = page.keys.say(
        _("A click skips an animation."),
        _("A tap skips an animation."),
        _("{key} skips an animation.").format(key=page.keys.prompt("confirm")),
    )
    tools = {
        "table": (
            "table",
            _("The whole table"),
            _("Opens a panel with every modifier and every result of a forecast."),
        ),
        "threat": (
            "threat",
            _("The enemy’s threat"),
            prose(_("Shows what each hex could cost next turn."), its_own),
        ),
        "hint": ("hint", _("Hint"), _("What the champion would do now, and why.")),
        "referee": (
            "leader",
            _("Referee"),
            _("Set anything, call for a check, use real dice, or take back a roll."),
        ),
        "speed": (
            "speed",
            _(_SPEEDS[speed]),
            prose(_("Press for the next."), skipping),
        ),
        "log": ("log", _("The log"), _("Everything so far, with the arithmetic of each roll.")),
        "reference": (
            "book",
            _("The rules"),
            _("As they stand under {rules}.").format(rules=rules.shown_name),
        ),
        "back": ("menu", _("Menu"), _("Save, change players or settings, yield, or leave.")),
    }
    switched_on = {"table": aim.shows_table, "threat": aim.shows_threat, "speed": speed != "normal"}
    height = rect.height - 24 if page.keys.device == "touch" else BUTTON
    cells = columns(rect.inflate(-24, 0).move_to(y=rect.y + 12, height=height), len(tools), 5)
    if binding:
        del tools["hint"], tools["referee"]
    page.box(rect.move_to(width=rect.right + 12 - cells[-len(tools)].x, right=rect.right), theme.PANEL)
    for (key, (icon, name, text)), cell in zip(tools.items(), cells[-len(tools) :], strict=True):
        page.box(cell, theme.CHOSEN if switched_on.get(key) else theme.BUTTON)
        page.icon(icon, cell.center, 32)
        widgets.key_cap(page, key, (cell.centerx, cell.bottom + 14), most=cell.width, style=theme.QUIET_KEY)
        page.control(cell, partial(intend, "menu" if key == "back" else key), tip=(name, text))


def finish(page: Page, rect: Rect, chance: float, press: Callable[[], None]) -> None:
    text = _(
        "Your chance of winning is {chance}. The veteran plays your side to the end. "
        "The dice are honest, so wounds are real, and it can still go wrong."
    )
    tip = _("As good as won"), text.format(chance=percent(min(chance, 0.99), 0))
    widgets.button(page, rect, _("Finish at once"), press, icon="skip", key="finish", tip=tip, size=20)


def cancel(page: Page, rect: Rect, intend: Callable[[str], None]) -> None:
    """A finger has no Esc."""
    widgets.button(page, rect, _("Cancel"), partial(intend, "back"), key="back", size=24)
    page.solid.append(page.rect(rect))


def camera(page: Page, rect: Rect, held: bool, intend: Callable[[str], None]) -> None:
    """Downwards from `rect`. The last is there only while the player has the camera."""
    for key, sign, words in (("zoom_in", "+", _("Zoom in")), ("zoom_out", "−", _("Zoom out"))):
        tip = (
            words,
            page.keys.say(
                _("The wheel zooms too. Drag the board to move it."),
                _("Two fingers zoom too. Drag the board to move it."),
                _("The view follows the cursor."),
            ),
        )
        widgets.button(page, rect, sign, partial(intend, key), size=30, face="black", tip=tip)
        page.solid.append(page.rect(rect))
        rect = rect.move(0, rect.height + 6)
    if held:
        page.box(rect, theme.CHOSEN)
        page.icon("aim", rect.center, 32)
        if key := page.keys.prompt("follow"):
            text = _("The camera stays where you put it until you press this, or {key}.").format(key=key)
        else:
            text = _("The camera stays where you put it until you press this.")
        tip = _("Follow the fight"), text
        page.control(rect, partial(intend, "follow"), tip=tip)
        page.solid.append(page.rect(rect))
