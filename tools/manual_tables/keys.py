"""The usual keys and the gamepad's buttons, whatever system this runs on."""

from collections.abc import Iterable

import pygame

from game.ui.keys import BINDINGS, CUSTOMARY, FIXED, GAMEPAD, ON_A_MAC, SPARES
from tools.manual_tables.markdown import table

_CANNOT_BE_REBOUND = {
    **dict.fromkeys(("up", "down", "left", "right"), "Move the cursor or the focus"),
    "confirm": "Confirm",
    "back": "Go back, or open the menu",
    "next": "The next target",
    "previous": "The previous target",
    **dict.fromkeys(("page_up", "page_down"), "Turn a page"),
}
_SHARING_A_ROW = (
    ("oppose", "take_hit"),
    ("less", "more"),
    ("lower", "higher"),
    ("zoom_in", "zoom_out"),
)
_KEYS = {"return": "Enter", "escape": "Esc", ",": "Comma"}
_BUTTONS = {
    getattr(pygame, f"CONTROLLER_BUTTON_{button}"): name
    for button, name in {
        **{name.upper(): name for name in ("A", "B", "X", "Y", "Back", "Start")},
        **{f"DPAD_{heading}": "The pad" for heading in ("UP", "DOWN", "LEFT", "RIGHT")},
        "LEFTSHOULDER": "LB",
        "RIGHTSHOULDER": "RB",
        "LEFTSTICK": "LS",
        "RIGHTSTICK": "RS",
    }.items()
}


def _printed(key: str) -> str:
    return "+".join(_KEYS.get(part, part.title()) for part in key.split("+"))


def _once_each(names: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(names))


def _row(does: str, intents: list[str]) -> list[str]:
    usual = {key: intent for intent, (key, _does) in BINDINGS.items()}
    keys = (
        key for key, its in (usual | CUSTOMARY | FIXED | {"shift+tab": "previous"}).items() if its in intents
    )
    return [
        does,
        _once_each(map(_printed, keys)),
        _once_each(_printed(key.replace("ctrl", "cmd")) for its, key in ON_A_MAC.items() if its in intents),
        _once_each(_BUTTONS[button] for button, its in GAMEPAD.items() if its in intents),
    ]


def tables() -> dict[str, str]:
    purposes = _CANNOT_BE_REBOUND | {intent: does for intent, (_key, does) in BINDINGS.items()}
    purposes |= dict.fromkeys(SPARES, "A warrior’s other actions and answers, in order")
    for intents in _SHARING_A_ROW:
        purposes |= dict.fromkeys(intents, " / ".join(purposes[intent] for intent in intents))
    if unexplained := {*FIXED.values(), *GAMEPAD.values()} - purposes.keys():
        raise ValueError(f"there are no words for {unexplained}")
    alike: dict[str, list[str]] = {}
    for intent, does in purposes.items():
        alike.setdefault(does, []).append(intent)
    return {"keys": table(("Does", "Key", "On a Mac", "Gamepad"), (_row(*each) for each in alike.items()))}
