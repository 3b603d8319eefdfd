"""Hands the pointer, the keys and the gamepads to the top scene and its controls."""

from contextlib import suppress
from typing import Protocol

import pygame
from pygame import Rect
from pygame._sdl2 import controller

from game.ui import keys, text_entry, touch
from game.ui.kit import controls
from game.ui.kit.controls import HEADINGS, Control, Drag, Field, Point
from game.ui.kit.page import Page
from game.ui.layer import Layer
from game.ui.screen import Screen
from game.ui.sound import Sound
from game.ui.wheel import Wheel

PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
TAPPING = 0.6  # seconds
MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
NOWHERE = (-1, -1)


class Host(Protocol):
    """What input needs of the window."""

    clock: float
    keys: keys.Keys
    screen: Screen
    sound: Sound

    def refuse(self, reason: str) -> None: ...

    def open_reference(self) -> None: ...

    def open_keyboard(self, field: Field) -> None: ...

    def toggle_fullscreen(self) -> None: ...


class Input:
    def __init__(self, app: Host) -> None:
        self.app = app
        self.pointer: Point = NOWHERE
        #: Whether keys or a gamepad were used last. The focus is shown only then.
        self.by_keys = False
        #: Whether the pointer or the focus has moved since the last press. A tip that nobody sought is in the way.
        self.curious = False
        #: The control whose tip has been asked for whole, for as long as it is attended to.
        self.expanded: Rect | None = None
        self._held: set[int] = set()
        #: A press that skipped something, and until when another like it is taken for more of the same.
        self._skip: tuple[pygame.Event, float] | None = None
        self._gamepads: list[controller.Controller] = []
        self._drag: tuple[Layer, Drag] | None = None
        self._fingers, self._wheel, self._text = touch.Fingers(), Wheel(), text_entry.TextEntry()

    @property
    def by_touch(self) -> bool:
        return self.app.keys.device == "touch"

    def heard(self, events: list[pygame.Event]) -> list[pygame.Event]:
        """With the fingers on the window made into the pointer's events. It is asked every frame."""
        screen, now, fingers, found = self.app.screen, self.app.clock, self._fingers, []
        for event in events:
            # SDL makes mouse events of a finger, and some systems move the pointer to it as well.
            doubled = getattr(event, "touch", False) or (
                event.type == pygame.MOUSEMOTION and now < fingers.active + touch.HOLD
            )
            if event.type in touch.EVENTS and screen.owns(
                event
            ):  # a Mac's trackpad has fingers too, but no window
                found += fingers.hear(event, screen.surface.size, screen.fingertip, now)
            elif event.type not in touch.EVENTS and not doubled:
                found.append(event)
        return found + fingers.wait(now)

    def follow_focus(self, scene: Layer, page: Page) -> None:
        focused = self.focused(scene, page)
        field, place = (focused.field, focused.rect) if focused else (None, Rect())
        self._text.attend(field, Rect([round(each / self.app.screen.density) for each in place]))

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
            self._gamepads = [each for each in self._gamepads if each.attached()]
            with suppress(pygame.error):  # it has gone again, as one with a loose plug does
                self._gamepads.append(controller.Controller(event.device_index))
        if (device := _device_of(event)) and device != self.app.keys.device:
            self.app.keys.device = device
            scene.refresh()
        if touch.is_finger(event) and event.type == pygame.MOUSEBUTTONDOWN and not touch.is_drag(event):
            meant = controls.touched(page.controls, event.pos, self.app.screen.fingertip)
            event = pygame.Event(event.type, event.dict | {"pos": meant})
        field = focused.field if (focused := self.focused(scene, page)) else None
        if field and text_entry.edit(field, event):
            scene.refresh()
        elif scene.intercept(event) or self._is_another_skip(event):
            return
        elif event.type in MOUSE:
            self._point(event, scene, page)
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in keys.GAMEPAD:
            self._intend(keys.GAMEPAD[event.button], scene, page)
        elif event.type == pygame.KEYDOWN:
            intent = self.app.keys.intent(event)
            if intent and (intent in keys.REPEATING or not repeat):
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
        slack = self.app.screen.fingertip if self.by_touch else 12 * self.app.screen.density
        moved = (
            same
            and event.type == pygame.MOUSEBUTTONDOWN
            and pygame.Vector2(event.pos).distance_to(skip.pos) > slack
        )
        if same and not moved and self.app.clock < until:
            self.note_skip(event)
        return self._skip is not None

    def _point(self, event: pygame.Event, scene: Layer, page: Page) -> None:
        finger, shown = touch.is_finger(event), self.attended(scene, page) if self.curious else None
        if not (finger and event.type == pygame.MOUSEBUTTONUP):  # a tip stays when the finger lifts
            self.by_keys, self.curious = False, event.type == pygame.MOUSEMOTION and not finger
            self.pointer = getattr(event, "pos", self.pointer)
        control = controls.under(page.controls, self.pointer)
        if not control or control.rect != self.expanded:
            self.expanded = None
        pressed = event.type == pygame.MOUSEBUTTONDOWN
        if not (
            self._scrolls(event, scene, page, control)
            or (pressed and control and self._takes(event, control, scene, shown))
            or (event.type == pygame.MOUSEWHEEL and not self._wheel.steps(event, self.app.clock))
        ):
            scene.pointer(event, bool(control) or any(rect.collidepoint(self.pointer) for rect in page.solid))
        if finger and event.type == pygame.MOUSEBUTTONUP and not self.curious:
            self.pointer = NOWHERE

    def _scrolls(self, event: pygame.Event, scene: Layer, page: Page, control: Control | None) -> bool:
        """Gives whether the event was a list's, or part of a drag in a field."""
        at, drags = self.pointer, touch.is_drag(event)
        rect, scroll = next((each for each in page.lists[::-1] if each[0].collidepoint(at)), (Rect(), None))
        if event.type == pygame.MOUSEWHEEL:
            if scroll and not touch.is_finger(event) and scroll.by(-event.y * max(1, scroll.shown // 5)):
                scene.refresh()
            return bool(scroll)
        if event.type != pygame.MOUSEMOTION or not any(event.buttons):
            self._drag = None
        if event.type == pygame.MOUSEBUTTONDOWN and (drags or event.button == pygame.BUTTON_LEFT):
            takes_press = control and (control.press or control.field) and not drags
            if scroll and scroll.bar and not takes_press:
                track = scroll.bar[0]
                on_bar = track.inflate(track.width * drags, 0).collidepoint(at)
                if on_bar or drags or not touch.is_finger(event):
                    self._drag = scene, scroll.grip_bar(at) if on_bar else scroll.grip_rows(at, rect.height)
        if not self._drag or self._drag[0] is not scene:
            return False
        self.curious = False
        if self._drag[1](at) is not False:
            scene.refresh()
        return True

    def _takes(self, press: pygame.Event, control: Control, scene: Layer, shown: Control | None) -> bool:
        """A hold shows a tip, and so does a tap where there is nothing else. `shown` is whose tip is up."""
        finger, held = touch.is_finger(press), press.button == pygame.BUTTON_RIGHT
        if touch.is_drag(press) and not (control.grabs or control.field):
            return False
        has_tip = control.tip or control.glimpse or control.previews
        if held and control.glimpse and (not finger or (shown and shown.rect == control.rect)):
            self._expand(control)
        elif finger and has_tip and (held or not (control.press or control.field)):
            self.curious = True
        elif press.button == pygame.BUTTON_LEFT or (finger and held):  # some people tap slowly
            self.expanded = None
            if control.field:
                self._enter_field(press, control, scene)
            else:
                scene.focus = control.rect.center
                self._press(control, scene)
            scene.refresh()
        else:
            return False
        return True

    def _enter_field(self, press: pygame.Event, control: Control, scene: Layer) -> None:
        point = control.point
        assert control.field and point
        arriving, scene.focus = scene.focus != control.rect.center, control.rect.center
        if not (control.field.suggested and (arriving or self.by_touch)):  # which is there to be typed over
            point(press.pos, True)
            self._drag = scene, lambda to: point(to, False)
        if self.by_touch and not touch.is_drag(press):
            self.app.open_keyboard(control.field)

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
        elif focused and focused.field and intent == "confirm" and self.app.keys.device == "gamepad":
            self.app.open_keyboard(focused.field)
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


def _device_of(event: pygame.Event) -> keys.Device | None:
    if event.type in MOUSE:
        return "touch" if touch.is_finger(event) else "mouse"
    if event.type == pygame.KEYDOWN and not keys.is_modifier(event):
        return "keys"
    return "gamepad" if event.type == pygame.CONTROLLERBUTTONDOWN else None
