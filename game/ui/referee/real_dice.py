"""Entering the faces of real dice, by keys or large buttons."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.art import dice
from game.art.palette import CREAM
from game.battle.commands import Command, RollOn
from game.battle.decisions import Handful
from game.content.model import Side
from game.narration.rulings import dice_call
from game.ui import keys
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, Page


class DicePad:
    """Nothing counts until it is confirmed, and until then any die can be put right."""

    def __init__(
        self, handful: Handful, side: Side, name: str, check: str, give: Callable[[Command], object]
    ) -> None:
        self.handful, self.side, self.name, self.check, self.give = handful, side, name, check, give
        #: A d100 is entered as it is rolled: the tens die, and then the units.
        self.sides = 10 if handful.sides == 100 else handful.sides
        self.shown: list[int | None] = [None] * (handful.count * (2 if handful.sides == 100 else 1))
        #: The die that the next face is for.
        self.at = 0
        #: A first digit, typed for a d20, that a second may follow.
        self._tens: tuple[int, int] | None = None

    @property
    def height(self) -> int:
        return 268 if self.sides == 20 else 212

    def draw(self, page: Page, rect: Rect, undo: Callable[[], object] | None) -> None:
        page.box(
            rect, theme.PANEL._replace(top="#24402f", bottom="#16261d", edge=theme.SIDE_LIGHT[self.side])
        )
        room = rect.inflate(-30, -24)
        top = take_top(room, 112, 8)
        buttons = take_right(top, 196, 10)
        ready = None if None not in self.shown else "Enter every die first."
        widgets.button(
            page,
            take_top(buttons, 60, 6),
            "Confirm",
            self.confirm,
            style=theme.liveried(self.side),
            key="confirm",
            barred=ready,
            size=24,
        )
        lesser = columns(buttons, 2, 6)
        widgets.button(
            page,
            lesser[0],
            "Undo",
            undo or self.confirm,
            key="undo",
            barred=None if undo else "There is nothing to undo.",
            size=19,
        )
        widgets.button(
            page,
            lesser[1],
            "Auto",
            partial(self.give, RollOn()),
            tip=("Roll for me", "The game rolls these dice, this once."),
            size=19,
        )
        call, reason = dice_call(self.handful, self.check)
        words = take_left(top, min(330, top.width // 2), 6)
        page.text(call, (words.x + 4, words.y + 26), 34, CREAM, "serif", most=words.width)
        page.text(
            f"for {self.name}: {reason}",
            (words.x + 4, words.y + 62),
            22,
            theme.SIDE_LIGHT[self.side],
            "bold",
            most=words.width,
        )
        page.text(
            "Press a die to put it right.", (words.x + 4, words.y + 92), 18, theme.DIM, most=words.width
        )
        self._dice(page, top)
        faces = list(range(10)) if self.sides == 10 else list(range(1, self.sides + 1))
        rows = [faces[start : start + 10] for start in range(0, len(faces), 10)]
        height = (room.height - 6 * (len(rows) - 1)) // len(rows)
        for row in rows:
            for face, cell in zip(row, columns(take_top(room, height, 6), len(row), 6), strict=True):
                widgets.button(
                    page,
                    cell,
                    self._label(face, self.at),
                    partial(self.enter, face),
                    style=theme.KEY,
                    size=32,
                    face="black",
                )

    def _dice(self, page: Page, room: Rect) -> None:
        lines = 1 if len(self.shown) <= 7 else 2
        across = -(-len(self.shown) // lines)
        size = min(room.height // lines, room.width // across)
        for index, face in enumerate(self.shown):
            cell = Rect(
                room.x + index % across * size,
                room.centery - size * lines // 2 + index // across * size,
                size,
                size,
            )
            page.box(cell.inflate(-2, -2), theme.CHOSEN if index == self.at else theme.WELL)
            page.control(cell, partial(setattr, self, "at", index))
            if face is None:
                page.text("?", cell.center, size // 2, theme.FADED, "black", CENTRE)
            else:
                page.sprite(
                    dice.die(self.sides, self._label(face, index), page.px(size - 6), 0, self.side),
                    cell.center,
                )

    def _label(self, face: int, index: int) -> str:
        return f"{face}0" if self.handful.sides == 100 and index % 2 == 0 else str(face)

    def enter(self, face: int) -> None:
        self.shown[self.at], self._tens = face, None
        self.at = next((index for index, each in enumerate(self.shown) if each is None), self.at)

    def confirm(self) -> None:
        faces = [face for face in self.shown if face is not None]
        if self.handful.sides == 100:
            faces = [10 * tens + units for tens, units in zip(faces[::2], faces[1::2], strict=False)]
        self.give(RollOn(tuple(face or self.handful.sides for face in faces)))

    def type(self, event: pygame.Event) -> bool:
        """Whether the key was one of the pad's. On a d20, 1 then 4 is 14; a space between makes them two dice."""
        name = keys.key_name(event)
        if name == "backspace":
            filled = [index for index, face in enumerate(self.shown) if face is not None]
            self.at = self.at if self.at in filled or not filled else filled[-1]
            self.shown[self.at], self._tens = None, None
        elif name == "space":
            self._tens = None
        elif len(name) == 1 and name.isdecimal():
            self._digit(int(name))
        else:
            return False
        return True

    def _digit(self, digit: int) -> None:
        if self._tens and (face := 10 * self._tens[1] + digit) <= self.sides:
            self.at = self._tens[0]
            self.enter(face)
        elif self.sides == 10 or 1 <= digit <= self.sides:
            at = self.at
            self.enter(digit)
            self._tens = (at, digit) if self.sides == 20 and digit <= 2 else None
