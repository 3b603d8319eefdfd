"""Keys and gamepad buttons become intents, such as `confirm` or `undo`. Screens know only those."""

import sys
from collections.abc import Mapping
from typing import Literal

import pygame

from game.content.library import shipped
from game.content.reading import read_table
from game.language import N_, _, pgettext, translated

Device = Literal["mouse", "keys", "gamepad", "touch"]

#: The actions that have a key of their own. Each one's intent is its id.
ACTIONS = {name: (each["key"], each["does"]) for name, each in read_table(shipped() / "keys.toml").items()}
#: For a warrior's other actions, or its own answers, in their order.
SPARES = {
    f"ability_{number}": (key, N_("Other action or answer {number}"))
    for number, key in enumerate(("b", "n", "m", "j", "f2", "f3", "f4", "f6", "f7", "f8", "f9", "f10"), 1)
}
#: Each intent that can be rebound: its usual key, by pygame's name, and what it does.
BINDINGS = {
    "end_turn": ("space", N_("End the turn")),
    "undo": ("z", N_("Undo")),
    **ACTIONS,
    "hero_point": ("x", N_("Spend a Hero Point")),
    "delay": (",", N_("Delay the turn")),
    "oppose": ("o", N_("Oppose")),
    "take_hit": ("k", N_("Take the hit")),
    "less": ("q", N_("Spend less")),
    "more": ("w", N_("Spend more")),
    "lower": ("a", N_("Lower the level")),
    "higher": ("s", N_("Raise the level")),
    "turn": ("d", N_("Turn a line or a push")),
    "approach": ("r", N_("Attack from another hex")),
    "table": ("y", N_("Show the forecast’s whole table")),
    "threat": ("t", N_("Show the enemy’s threat")),
    "sheet": ("c", N_("A warrior’s sheet")),
    "log": ("l", N_("The log")),
    "explain": ("e", N_("Explain the last roll")),
    "hint": ("h", N_("Ask for a hint")),
    "finish": ("end", N_("Finish a battle that is as good as won")),
    "referee": ("g", N_("The referee’s desk")),
    "speed": ("v", N_("Animation speed")),
    "panels": ("f", N_("Move the focus between board and panels")),
    "zoom_in": ("i", N_("Zoom in")),
    "zoom_out": ("u", N_("Zoom out")),
    "follow": ("home", N_("Let the camera follow the fight")),
    "reference": ("f1", N_("The rules")),
    "save": ("f5", N_("Save")),
    "fullscreen": ("f11", N_("Full screen")),
    **SPARES,
}
#: A Mac's top row is for its brightness and its sound. In a key's name, `ctrl` stands for Cmd too.
ON_A_MAC = {
    "reference": "ctrl+r",
    "save": "ctrl+s",
    "fullscreen": "ctrl+f",
    **{intent: f"ctrl+{number}" for number, intent in enumerate(list(SPARES)[4:], 1)},
}
#: As in other programs. They work wherever they have not been given to something else.
CUSTOMARY = {"ctrl+s": "save", "ctrl+z": "undo", "alt+return": "fullscreen"}
FIXED = {
    "return": "confirm",
    "enter": "confirm",
    "escape": "back",
    "tab": "next",
    "page up": "page_up",
    "page down": "page_down",
    **{heading: heading for heading in ("up", "down", "left", "right")},
}
#: Only these repeat while a key is held, so that a long press commits nothing twice.
REPEATING = {"up", "down", "left", "right", "next", "previous", "page_up", "page_down", "less", "more"}

GAMEPAD = {
    pygame.CONTROLLER_BUTTON_A: "confirm",
    pygame.CONTROLLER_BUTTON_B: "back",
    pygame.CONTROLLER_BUTTON_X: "end_turn",
    pygame.CONTROLLER_BUTTON_Y: "panels",
    pygame.CONTROLLER_BUTTON_BACK: "undo",
    pygame.CONTROLLER_BUTTON_START: "back",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "previous",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "next",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "table",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "reference",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
#: As printed on the commonest gamepad.
_ON_PAD = {
    "confirm": "A", "back": "B", "end_turn": "X", "panels": "Y",  "previous": "LB", "next": "RB",
    "table": "LS", "reference": "RS",
}  # fmt: skip


def purpose(intent: str) -> str:
    """What it does, for the list of keys."""
    words = BINDINGS[intent][1]
    return translated(words) if intent in ACTIONS else _(words).format(number=intent.rpartition("_")[2])


def key_name(event: pygame.Event) -> str:
    """The digit row goes by position, as on an AZERTY keyboard it types other things."""
    if pygame.KSCAN_1 <= event.scancode <= pygame.KSCAN_0:
        return str((event.scancode - pygame.KSCAN_1 + 1) % 10)
    name = pygame.key.name(event.key)
    # A letter of another alphabet, or one of the signs that Greek and Hebrew have in the place of Q and W.
    foreign = not name or (name in ";/'" and event.scancode in (pygame.KSCAN_Q, pygame.KSCAN_W))
    if foreign and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return chr(ord("a") + event.scancode - pygame.KSCAN_A)
    name = name or pygame.key.name(event.key, use_compat=False).lower()
    return name[1] if len(name) == 3 and name[0] == "[" else name  # the keypad's "[7]" is 7


def chord(event: pygame.Event) -> str:
    """The key with what is held: `s`, `ctrl+s`, `ctrl+shift+z`. Shift alone is left out, as some digits need it."""
    held = {
        "ctrl": event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI),
        "alt": event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE),  # Windows reports AltGr as Ctrl and Alt
    }
    held["shift"] = any(held.values()) and event.mod & pygame.KMOD_SHIFT
    return "+".join([*(name for name, down in held.items() if down), key_name(event)])


def is_modifier(event: pygame.Event) -> bool:
    return event.key in (*range(pygame.K_LCTRL, pygame.K_RGUI + 1), pygame.K_MODE)


def _printed_names() -> dict[str, str]:
    """By a fixed intent, or by pygame's name. Letters, digits and signs are the same in every language."""
    return {
        "confirm": pgettext("key", "Enter"),
        "back": pgettext("key", "Esc"),
        "next": pgettext("key", "Tab"),
        "page_up": pgettext("key", "PgUp"),
        "page_down": pgettext("key", "PgDn"),
        "space": pgettext("key", "Space"),
        "home": pgettext("key", "Home"),
        "end": pgettext("key", "End"),
        "insert": pgettext("key", "Insert"),
        "delete": pgettext("key", "Delete"),
        "backspace": pgettext("key", "Backspace"),
        "up": pgettext("key", "Up"),
        "down": pgettext("key", "Down"),
        "left": pgettext("key", "Left"),
        "right": pgettext("key", "Right"),
        "ctrl": pgettext("key", "Cmd") if sys.platform == "darwin" else pgettext("key", "Ctrl"),
        "alt": pgettext("key", "Option") if sys.platform == "darwin" else pgettext("key", "Alt"),
        "shift": pgettext("key", "Shift"),
    }


class Keys:
    def __init__(self, rebound: Mapping[str, str], device: Device = "mouse") -> None:
        elsewhere = {intent: key for intent, (key, _does) in BINDINGS.items()}
        self._usual = usual = elsewhere | (ON_A_MAC if sys.platform == "darwin" else {})
        self.bound = {intent: rebound.get(intent, key) for intent, key in usual.items()}
        # One that has not been rebound gives way to whatever has been put on its key, and takes one that is left over.
        unused = [key for key in usual.values() if key not in self.bound.values()]
        for intent, key in usual.items():
            if intent not in rebound and key in (rebound.get(other) for other in BINDINGS):
                self.bound[intent] = unused.pop(0)
        #: The one that was used last.
        self.device = device
        with_fn = {key: intent for intent, key in elsewhere.items() if key != usual[intent]}
        self._intents = CUSTOMARY | with_fn | {key: intent for intent, key in self.bound.items()} | FIXED

    def intent(self, event: pygame.Event) -> str | None:
        intent = self._intents.get(chord(event))
        return "previous" if intent == "next" and event.mod & pygame.KMOD_SHIFT else intent

    def name(self, intent: str) -> str:
        """As printed on the key."""
        printed, key = _printed_names(), self.bound.get(intent, intent)
        return "+".join(printed.get(part) or part.title() for part in key.split("+"))

    def prompt(self, intent: str) -> str:
        """What to press on the keys, or on a gamepad if that is in use. Empty if the device has nothing for it."""
        if self.device == "touch":
            return ""
        if self.device != "gamepad":
            return self.name(intent)
        return pgettext("a gamepad’s button", "Back") if intent == "undo" else _ON_PAD.get(intent, "")

    def say(self, mouse: str, touch: str, keys: str = "", gamepad: str = "") -> str:
        """The words for the device in use. A gamepad may share those for keys, and keys those for the mouse."""
        ways = {"mouse": mouse, "touch": touch, "keys": keys or mouse, "gamepad": gamepad or keys or mouse}
        return ways[self.device]

    def rebind(self, intent: str, key: str) -> dict[str, str]:
        """The bindings that then differ from the usual. Whatever had the key gets this one's old key."""
        swapped = {other: self.bound[intent] for other, held in self.bound.items() if held == key}
        bound = self.bound | swapped | {intent: key}
        return {each: held for each, held in bound.items() if held != self._usual[each]}
