"""Hands the mouse, the keys and the gamepad to the top scene and its controls."""

from typing import Protocol

import pygame
from pygame._sdl2 import controller

from game.ui import keys
from game.ui.kit import controls
from game.ui.kit.controls import HEADINGS, Control, Point
from game.ui.kit.page import Page
from game.ui.layer import Layer
from game.ui.sound import Sound

PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
TAPPING = 0.6  # seconds
MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


class Host(Protocol):
    """What input needs of the window."""

    clock: float
    keys: keys.Keys
    sound: Sound

    def refuse(self, reason: str) -> None: ...

    def open_reference(self) -> None: ...

    def toggle_fullscreen(self) -> None: ...


class Input:
    def __init__(self, app: Host) -> None:
        self.app = app
        self.pointer: Point = (-1, -1)
        #: Whether keys or a gamepad were used last. The focus is shown only then.
        self.by_keys = False
        #: Whether the pointer or the focus has moved since the last press. A tip that nobody sought is in the way.
        self.curious = False
        #: The control whose tip has been asked for whole, for as long as it is attended to.
        self.expanded: pygame.Rect | None = None
        self._held: set[int] = set()
        #: A press that skipped something, and until when another like it is taken for more of the same.
        self._skip: tuple[pygame.Event, float] | None = None
        self._gamepads: list[controller.Controller] = []

    def focused(self, scene: Layer, page: Page) -> Control | None:
        if not scene.steers_focus:
            return None
        if scene.focus is None:
            return next((each for each in page.controls if each.first), next(iter(page.controls), None))
        return controls.nearest(page.controls, scene.focus)

    def attended(self, scene: Layer, page: Page) -> Control | None:
        """The control that is lit, and whose tip shows."""
        return self.focused(scene, page) if self.by_keys else controls.under(page.controls, self.pointer)

    def handle(self, event: pygame.Event, scene: Layer, page: Page) -> None:
        repeat = event.type == pygame.KEYDOWN and event.key in self._held
        if event.type == pygame.KEYDOWN:
            self._held.add(event.key)
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            self._gamepads.append(controller.Controller(event.device_index))
        if event.type in PRESSES and self.app.keys.on_pad != (event.type == pygame.CONTROLLERBUTTONDOWN):
            self.app.keys.on_pad = not self.app.keys.on_pad
            scene.refresh()
        if scene.intercept(event) or self._is_another_skip(event):
            return
        field = focused.field if (focused := self.focused(scene, page)) else None
        if event.type in MOUSE:
            self._mouse(event, scene, page)
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in keys.GAMEPAD:
            self._intend(keys.GAMEPAD[event.button], scene, page)
        elif event.type == pygame.TEXTINPUT and field:
            field.type(event.text)
            scene.refresh()
        elif event.type == pygame.KEYDOWN:
            intent = self.app.keys.intent(event)
            if field and (field.edit(event.key) or (event.unicode and event.unicode.isprintable())):
                scene.refresh()
            elif intent and (intent in keys.REPEATING or not repeat):
                self._intend(intent, scene, page)

    def note_skip(self, press: pygame.Event) -> None:
        """People tap until it is their turn. Those taps must not then end it, or press what comes under them."""
        self._skip = press, self.app.clock + TAPPING

    def _is_another_skip(self, event: pygame.Event) -> bool:
        if not self._skip or event.type not in PRESSES:
            return False
        (skip, until), self._skip = self._skip, None
        same = event.type == skip.type and all(
            getattr(event, part, None) == getattr(skip, part, None) for part in ("key", "button")
        )
        moved = (
            same
            and event.type == pygame.MOUSEBUTTONDOWN
            and pygame.Vector2(event.pos).distance_to(skip.pos) > 12
        )
        if same and not moved and self.app.clock < until:
            self.note_skip(event)
        return self._skip is not None

    def _mouse(self, event: pygame.Event, scene: Layer, page: Page) -> None:
        self.by_keys, self.curious = False, event.type == pygame.MOUSEMOTION
        self.pointer = getattr(event, "pos", self.pointer)
        control = controls.under(page.controls, self.pointer)
        scroll = next((scroll for rect, scroll in page.lists if rect.collidepoint(self.pointer)), None)
        if not control or control.rect != self.expanded:
            self.expanded = None
        if (
            event.type == pygame.MOUSEBUTTONDOWN
            and event.button == pygame.BUTTON_RIGHT
            and control
            and control.glimpse
        ):
            self._expand(control)
        elif event.type == pygame.MOUSEWHEEL and scroll:
            scroll.by(-event.y * max(1, scroll.shown // 5))
            scene.refresh()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT and control:
            scene.focus, self.expanded = control.rect.center, None
            scene.refresh()
            if not control.field:
                self._press(control, scene)
        else:
            scene.pointer(event, bool(control) or any(rect.collidepoint(self.pointer) for rect in page.solid))

    def _intend(self, intent: str, scene: Layer, page: Page) -> None:
        if intent == "reference" and (attended := self.attended(scene, page)) and attended.glimpse:
            self._expand(attended)
            return
        self.expanded = None
        was_hidden, self.by_keys = not self.by_keys, True
        self.curious = intent in (*HEADINGS, "next", "previous", "panels")
        focused = self.focused(scene, page)
        keyed = next((control for control in reversed(page.controls) if control.key == intent), None)
        scene.refresh()
        if intent == "fullscreen":
            self.app.toggle_fullscreen()
        elif focused and intent == "confirm" and (focused.press or not keyed):
            self._press(focused, scene)
        elif keyed:
            self._press(keyed, scene)
        elif focused and (intent in HEADINGS or intent in ("next", "previous")):
            target = focused if was_hidden and not focused.field else self._neighbour(focused, intent, page)
            scene.focus = target.rect.center
        elif intent == "reference":
            self.app.open_reference()
        else:
            scene.intend(intent)

    def _expand(self, control: Control) -> None:
        self.expanded, self.curious = None if self.expanded == control.rect else control.rect, True

    def _neighbour(self, focused: Control, intent: str, page: Page) -> Control:
        if intent not in HEADINGS:
            index = page.controls.index(focused) + (1 if intent == "next" else -1)
            return page.controls[index % len(page.controls)]
        target, down = controls.beyond(page.controls, focused, intent), HEADINGS[intent][1]
        for rect, scroll in page.lists:
            leaving = not target or not rect.contains(target.rect) or target.key in ("page_up", "page_down")
            if rect.contains(focused.rect) and leaving and scroll.by(down):
                return focused
        return target or focused

    def _press(self, control: Control, scene: Layer) -> None:
        if control.barred:
            self.app.refuse(control.barred)
        elif control.press:
            self.app.sound.play("click")
            control.press()
            scene.refresh()
