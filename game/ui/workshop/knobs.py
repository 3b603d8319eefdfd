"""The control that fits each kind of dial."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, get_args, get_origin

from msgspec import inspect
from pygame import Rect

from game.content.dials import Dial, Dials, spelled
from game.content.own_dice import OWN, OwnDice
from game.content.own_stats import OwnStats
from game.content.steps import Among, number_in, stepped
from game.language import _, translated, worded
from game.language.figures import numeral
from game.narration.words import formula
from game.ui.app import App
from game.ui.dialogs import Picker
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_right
from game.ui.kit.page import Page
from game.ui.workshop.roll_pad import RollPad
from game.ui.workshop.sum_pad import SumPad

Turn = Callable[[Any], object]


def titled(name: str) -> str:
    """A dial's name, as a label."""
    return worded(name, "dial")


def shown(dial: Dial, value: object) -> str:
    if value is None:
        return _("None")
    if isinstance(dial.type, Among):
        return dial.type.names.get(str(value), str(value))
    if isinstance(value, OwnDice):
        return ", ".join(pool.dice for pool in value.dice)
    if isinstance(value, bool):
        return _("On") if value else _("Off")
    if isinstance(value, str) and not dial.is_sum:
        return worded(value, "choice")
    return (numeral(value, "g") if isinstance(value, float) else spelled(value)).replace("-", "−")


def options(dial: Dial) -> list[Any]:
    """The values that have names, in the order in which the dial's sentence takes them.

    Own dice are chosen by typing them.
    """
    if isinstance(dial.type, inspect.BoolType):
        return [False, True]
    if dial.name not in Dials.__annotations__:  # it is a stat
        return []
    # msgspec's own account of the type sorts them.
    declared = get_args(Dials.__annotations__[dial.name])[0]
    members = (declared, *get_args(declared))
    return [
        value for each in members if get_origin(each) is Literal for value in get_args(each) if value != OWN
    ]


def is_wide(dial: Dial) -> bool:
    return len(options(dial)) + bool(number_in(dial)) > 2


def knob(page: Page, rect: Rect, app: App, dial: Dial, value: Any, turn: Turn, stats: OwnStats = ()) -> None:
    named, number = options(dial), number_in(dial)
    if dial.name == "roll":
        label = _("Change your own…") if value else _("Type your own…")
        tip = titled(dial.name), str(value or translated(dial.text))
        style = theme.CHOSEN if value else theme.BUTTON
        widgets.button(
            page, rect, label, lambda: app.open(RollPad(app, value, turn, stats)), style=style, tip=tip
        )
    elif isinstance(dial.type, Among):
        names = {key: (name, "") for key, name in dial.type.names.items()}
        widgets.button(
            page,
            rect,
            shown(dial, value),
            lambda: app.open(Picker(app, _("Choose another"), names, value, turn)),
        )
    elif dial.is_sum:
        pad = SumPad(app, titled(dial.name), translated(dial.text), value, turn, stats)
        words = formula(value, stats)
        widgets.button(page, rect, words, partial(app.open, pad), tip=(words, _("Press to change the sum.")))
    elif not number:
        widgets.choices(page, rect, {each: shown(dial, each) for each in named}, value, turn)
    else:
        if named:
            rest = rect.copy()
            rect = take_right(rest, columns(rect, len(named) + 1, 6)[0].width, 6)
            widgets.choices(page, rest, {each: shown(dial, each) for each in named}, value, turn)
        if value in named:
            widgets.button(page, rect, _("A number"), partial(turn, number.ge), size=20)
        else:
            widgets.stepper(
                page,
                rect,
                shown(dial, value),
                lambda by: turn(stepped(dial, value, by)),
                can=(stepped(dial, value, -1) != value, stepped(dial, value, 1) != value),
                tip=(
                    titled(dial.name),
                    _("From {low} to {high}.").format(
                        low=shown(dial, number.ge), high=shown(dial, number.le)
                    ),
                ),
            )
