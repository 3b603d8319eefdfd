"""Entering the faces of real dice, by keys or large buttons."""

from collections.abc import Callable
from functools import partial

import pygame
from msgspec import structs
from pygame import Rect

from game.art import dice
from game.art.palette import CREAM
from game.battle.battle import Battle
from game.battle.commands import RollOn
from game.dice.pools import Kind
from game.language import _
from game.narration.rulings import dice_call
from game.narration.words import plain
from game.ui import keys
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, Page

#: The keys for the faces of Fudge dice. Most keyboards have + over =.
_SIGNS = {"-": -1, "+": 1, "=": 1}


class DicePad:
    """Nothing counts until it is confirmed, and until then any die can be put right."""

    def __init__(
        self, battle: Battle, check: str, give: Callable[..., object], refuse: Callable[[str], object]
    ) -> None:
        """For the dice that the battle waits for. `give` takes the commands that tell them."""
        pending, stakes = battle.pending, battle.stakes()
        assert pending and pending.handful and pending.who is not None
        self.handful, self.check, self.give, self.refuse = pending.handful, check, give, refuse
        self.side, self.name = battle.fighters[pending.who].side, battle.name(pending.who)
        self._resolver = battle.world.resolver
        self._keeps_one = not self.handful.is_plain and self._resolver.keeps_one(
            self.handful.sides, self.handful.count
        )
        self._keeps_lowest = bool(stakes and stakes[0].check and stakes[0].check.advantage < 0)
        self._pools = battle.rules.reading.pools if battle.rules.roll else ()
        kind = next((pool.kind for pool in self._pools if pool.name == self.handful.pool), None)
        #: The die, if its faces are not numbered from 1 up.
        self._odd = kind if kind and not kind.is_numbered else None
        #: A d100 is entered as it is rolled: the tens die, and then the units.
        self._is_pair = self.handful.sides == 100 and not self._odd
        self.sides = 10 if self._is_pair else self.handful.sides
        self._in_a_handful = self.handful.count * (2 if self._is_pair else 1)
        #: What each button enters. Of sides that are alike, the first stands for all.
        self._keys = list(range(10) if self.sides == 10 else range(1, self.sides + 1))
        if self._odd:
            self._keys = [self._odd.values.index(value) + 1 for value in sorted(set(self._odd.values))]
        #: By place. Those after a double are kept, unseen, while the double is being put right.
        self._entered: dict[int, int] = {}
        #: A die that has been pressed, to be put right.
        self._picked: int | None = None
        #: The place and the first digit of a large die, which a second may follow.
        self._tens: tuple[int, int] | None = None

    @property
    def shown(self) -> list[int | None]:
        """A handful, and another for as long as the last calls for one."""
        shown: list[int | None] = []
        while True:
            last = [self._entered.get(len(shown) + place) for place in range(self._in_a_handful)]
            shown += last
            if (
                None in last
                or self.handful.is_plain
                or not self._resolver.rolls_on(self.handful.sides, self._faces(last))
            ):
                return shown

    @property
    def at(self) -> int | None:
        """The die that the next face is for."""
        empty = (place for place, face in enumerate(self.shown) if face is None)
        return next(empty, None) if self._picked is None else self._picked

    @property
    def _lone_face(self) -> int | None:
        """Where one die is kept, and only one has been entered."""
        return next(iter(self._entered.values())) if self._keeps_one and len(self._entered) == 1 else None

    def _faces(self, shown: list[int | None]) -> tuple[int, ...]:
        faces = [face for face in shown if face is not None]
        if self._is_pair:
            faces = [10 * tens + units for tens, units in zip(faces[::2], faces[1::2], strict=False)]
        return tuple(face or self.handful.sides for face in faces)

    @property
    def height(self) -> int:
        return 268 if len(self._keys) > 10 else 212

    def draw(self, page: Page, rect: Rect, undo: Callable[[], object] | None) -> None:
        page.box(
            rect, theme.PANEL._replace(top="#24402f", bottom="#16261d", edge=theme.SIDE_LIGHT[self.side])
        )
        room = rect.inflate(-30, -24)
        top = take_top(room, 112, 8)
        buttons = take_right(top, 196, 10)
        shown, lone = self.shown, self._lone_face
        wanted = (
            _("Enter every die, or only the one that counts.")
            if self._keeps_one
            else _("Enter every die first.")
        )
        widgets.button(
            page,
            take_top(buttons, 60, 6),
            _("Keep {lone}").format(lone=lone) if lone else _("Confirm"),
            self.confirm,
            style=theme.liveried(self.side),
            key="confirm",
            barred=wanted if None in shown and not lone else None,
            size=24,
        )
        lesser = columns(buttons, 2, 6)
        widgets.button(
            page,
            lesser[0],
            _("Undo"),
            undo or self.confirm,
            key="undo",
            barred=None if undo else _("There is nothing to undo."),
            size=19,
        )
        widgets.button(
            page,
            lesser[1],
            _("Auto"),
            self._roll_the_rest,
            tip=(_("Roll for me"), _("The game rolls these dice, this once.")),
            size=19,
        )
        again = self.handful.again or len(shown) > self._in_a_handful
        call, reason = dice_call(structs.replace(self.handful, again=again), self.check, self._pools)
        words = take_left(top, min(330, top.width // 2), 6)
        page.text(call, (words.x + 4, words.y + 26), 34, CREAM, "serif", most=words.width)
        page.text(
            _("for {name}: {reason}").format(name=self.name, reason=reason),
            (words.x + 4, words.y + 62),
            22,
            theme.SIDE_LIGHT[self.side],
            "bold",
            most=words.width,
        )
        page.text(self._advice(), (words.x + 4, words.y + 92), 18, theme.DIM, most=words.width)
        self._dice(page, top)
        across = -(-len(self._keys) // (1 if len(self._keys) <= 10 else max(2, -(-len(self._keys) // 25))))
        rows = [self._keys[start : start + across] for start in range(0, len(self._keys), across)]
        height = (room.height - 6 * (len(rows) - 1)) // len(rows)
        for row in rows:
            for face, cell in zip(row, columns(take_top(room, height, 6), across, 6), strict=False):
                widgets.button(
                    page,
                    cell,
                    self._label(face, self.at or 0),
                    partial(self.enter, face),
                    style=theme.KEY,
                    size=32 if across <= 15 else 18,
                    face="black",
                )

    def _advice(self) -> str:
        if self._keeps_one and len(self._entered) <= 1:
            return (
                _("The lowest alone is enough.") if self._keeps_lowest else _("The highest alone is enough.")
            )
        return _("Press a die to put it right.")

    def _dice(self, page: Page, room: Rect) -> None:
        lines = 1 if len(self.shown) <= 7 else 2 if len(self.shown) <= 24 else 3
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
            page.control(cell, partial(self._pick, index))
            if face is None:
                page.text("?", cell.center, size // 2, theme.FADED, "black", CENTRE)
            else:
                page.sprite(
                    dice.die(self.sides, self._label(face, index), page.px(size - 6), 0, self.side),
                    cell.center,
                )

    def _label(self, face: int, index: int) -> str:
        if self._odd:
            return self._odd.label(self._odd.values[face - 1])
        return f"{face}0" if self._is_pair and index % 2 == 0 else str(face)

    def _pick(self, place: int) -> None:
        self._picked, self._tens = place, None

    def enter(self, face: int) -> None:
        if (place := self.at) is None:
            self.refuse(_("Every die is entered. Press one to put it right."))
        else:
            self._entered[place] = face
        self._picked = self._tens = None

    def confirm(self) -> None:
        self.give(RollOn(self._faces(self.shown)))

    def _roll_the_rest(self) -> None:
        """The game rolls the last handful. Doubles that led to it still count."""
        doubles = self._faces(self.shown[: -self._in_a_handful])
        self.give(*([RollOn(doubles)] if doubles else []), RollOn())

    def type(self, event: pygame.Event) -> bool:
        """Whether the key was one of the pad's. On a d20, 1 then 4 is 14; a space between makes them two dice."""
        name = keys.chord(event)
        if name == "backspace":
            self._rub_out()
        elif name == "space":
            self._tens = None
        elif self._odd and (name in _SIGNS or (len(name) == 1 and name.isdecimal())):
            self._odd_face(self._odd, _SIGNS[name] if name in _SIGNS else int(name))
        elif len(name) == 1 and name.isdecimal():
            self._digit(int(name))
        else:
            return False
        return True

    def _rub_out(self) -> None:
        """The die that was pressed, or else the last."""
        if self._picked in self._entered:
            del self._entered[self._picked]
        else:
            last = max((place for place, face in enumerate(self.shown) if face is not None), default=0)
            self._entered = {place: face for place, face in self._entered.items() if place < last}
            self._picked = None
        self._tens = None

    def _odd_face(self, kind: Kind, value: int) -> None:
        if value in kind.values:
            self.enter(kind.values.index(value) + 1)
        else:
            self.refuse(_("A {die} has no face {value}.").format(die=kind, value=plain(value)))

    def _digit(self, digit: int) -> None:
        place = self.at
        if self._tens and 1 <= (face := 10 * self._tens[1] + digit) <= self.sides:
            self._picked = self._tens[0]
            self.enter(face)
        elif self.sides > 10 and digit == 0 and place is not None:  # as in 07
            self._tens = place, 0
        elif self.sides == 10 or 1 <= digit <= self.sides or place is None:
            self.enter(digit)
            self._tens = (
                (place, digit) if self.sides > 10 and 10 * digit <= self.sides and place is not None else None
            )
        else:
            self.refuse(_("A d{sides} has no face {digit}.").format(sides=self.sides, digit=digit))
