"""Dice on the screen: each ruleset's own, tumbling or at rest."""

from dataclasses import dataclass
from math import pi, sin
from typing import NamedTuple

from pygame import Rect

from game.art import dice
from game.art.sprite import Sprite
from game.battle.events import DiceRolled, Rolled
from game.content.model import Side
from game.dice.results import OwnThrow, Result, Throw
from game.ui.kit import shapes, theme
from game.ui.kit.page import Page


class Shown(NamedTuple):
    sides: int
    label: str
    counts: bool
    #: Which throw it lands in.
    throw: int
    #: Every second pool is plain ivory, to be told from the one before.
    is_plain: bool = False


@dataclass
class Tray:
    event: Rolled | DiceRolled
    side: Side
    #: How many throws have landed, and how far the next has got.
    tumbled: float = 0
    settled: bool = False

    @property
    def throw(self) -> Throw | DiceRolled:
        return self.event.throw if isinstance(self.event, Rolled) else self.event

    @property
    def own(self) -> OwnThrow | None:
        return self.event.throw.own if isinstance(self.event, Rolled) else None

    @property
    def throws(self) -> int:
        """Doubles roll on, so pairs of d10 land one after another. So do dice that explode. Others land together."""
        if self.own:
            return max((each.depth + 1 for each in self.own.dice), default=0)
        if isinstance(self.event, DiceRolled):
            return 1
        faces = self.throw.faces
        return len(faces) // 2 if self.throw.sides == 10 and len(faces) % 2 == 0 else min(1, len(faces))

    def dice(self) -> list[Shown]:
        if self.own:
            return [
                Shown(each.sides, each.label, each.counts, each.depth, each.pool % 2 == 1)
                for each in self.own.dice
            ]
        if isinstance(self.event, DiceRolled):
            return [Shown(self.event.sides, str(face), True, 0) for face in self.event.faces]
        throw, found = self.event.throw, []
        for index, face in enumerate(throw.faces):
            if throw.sides == 100:
                counts = face <= (throw.needed or 0)
                found += [(10, f"{face % 100 // 10}0", counts, 0), (10, str(face % 10), counts, 0)]
            elif throw.sides == 20:
                kept = throw.faces.index(throw.shown) if throw.shown else 0
                found.append((20, str(face), index == kept, 0))
            else:
                # A ten is shown as what it counts for, which in the double that wipes the roll out is 0.
                wipes = throw.total is not None and not throw.shown and index >= len(throw.faces) - 2
                found.append(
                    (throw.sides, "0" if wipes else str(face), True, index // 2 if self.throws > 1 else 0)
                )
        return [Shown(*each) for each in found]

    def draw(self, page: Page, room: Rect) -> int:
        """From the left of `room`. Gives the width that they take."""
        shown = self.dice()
        if not shown:
            return 0
        across = max(
            (
                len(shown),
                *(2 * -(-len(shown) // (2 * lines)) for lines in range(2, 9)),
            ),  # a pair stays on one line
            key=lambda across: _size(room, len(shown), across),
        )
        lines, size = -(-len(shown) // across), _size(room, len(shown), across)
        for index, (sides, label, counts, throw, is_plain) in enumerate(shown):
            done = 1.0 if self.settled else min(1.0, self.tumbled - throw)
            if done <= 0:
                continue
            turn = round(dice.TURNS * (1 - (1 - done) ** 1.6)) % dice.TURNS
            rolling = turn and done < 0.75
            if rolling:  # own dice may have odd faces, so they borrow one another's
                label = shown[(index + turn) % len(shown)].label if self.own else str((index * 3 + turn) % 10)
            sprite = dice.die(sides, label, page.px(size), turn, None if is_plain else self.side)
            if self.settled and not counts:
                sprite = Sprite(shapes.faded(sprite.image, 6), sprite.anchor)
            line, place = divmod(index, across)
            closer = size * 0.07 * (1 - 2 * (index % 2)) * (self.throw.sides == 100)  # each pair is one d100
            x, y = room.x + size * (place + 0.5) + closer, room.centery + size * (line - (lines - 1) / 2)
            page.sprite(
                sprite, (x - (1 - done) ** 2 * 60, y - abs(sin(done * 2 * pi + index)) * (1 - done) * 46)
            )
        return size * across


def ink_of(result: Result, side: Side) -> str:
    """A success has the colour of whoever rolled it, as green would be good news even from a foe."""
    return theme.SIDE_LIGHT[side] if result.power else theme.DIM


def _size(room: Rect, count: int, across: int) -> int:
    return min(room.height // -(-count // across), room.width // across)
