"""Dice on the screen: each ruleset's own, tumbling or at rest."""

from dataclasses import dataclass
from math import pi, sin

from pygame import Rect

from game.art import dice
from game.art.sprite import Sprite
from game.battle.events import DiceRolled, Rolled
from game.content.model import Side
from game.dice.results import Throw
from game.ui.kit import shapes
from game.ui.kit.page import Page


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
    def throws(self) -> int:
        """Doubles roll on, so pairs of d10 land one after another. Other dice land together."""
        faces = self.throw.faces
        return len(faces) // 2 if self.throw.sides == 10 and len(faces) % 2 == 0 else min(1, len(faces))

    def dice(self) -> list[tuple[int, str, bool, int]]:
        """Each die to draw: its sides, its label, whether it counts, and its throw."""
        throw, found = self.throw, []
        for index, face in enumerate(throw.faces):
            if throw.sides == 100:
                counts = isinstance(throw, Throw) and face <= (throw.needed or 0)
                found += [(10, f"{face % 100 // 10}0", counts, 0), (10, str(face % 10), counts, 0)]
            elif throw.sides == 20:
                kept = throw.faces.index(throw.shown) if isinstance(throw, Throw) and throw.shown else 0
                found.append((20, str(face), index == kept, 0))
            else:
                found.append((throw.sides, str(face % 10), True, index // 2 if self.throws > 1 else 0))
        return found

    def draw(self, page: Page, room: Rect) -> int:
        """From the left of `room`. Gives the width that they take."""
        shown = self.dice()
        if not shown:
            return 0
        # On two lines, if that makes them larger. Two that belong together stay on one.
        lines = 2 if room.width / len(shown) < room.height / 2 else 1
        across = len(shown) if lines == 1 else 2 * -(-len(shown) // 4)
        size = min(room.height // lines, room.width // across)
        for index, (sides, label, counts, throw) in enumerate(shown):
            done = 1.0 if self.settled else min(1.0, self.tumbled - throw)
            if done <= 0:
                break
            turn = round(dice.TURNS * (1 - (1 - done) ** 1.6)) % dice.TURNS
            rolling = turn and done < 0.75
            sprite = dice.die(
                sides, str((index * 3 + turn) % 10) if rolling else label, page.px(size), turn, self.side
            )
            if self.settled and not counts:
                sprite = Sprite(shapes.faded(sprite.image, 6), sprite.anchor)
            line, place = divmod(index, across)
            closer = size * 0.07 * (1 - 2 * (index % 2)) * (self.throw.sides == 100)  # each pair is one d100
            x, y = room.x + size * (place + 0.5) + closer, room.centery + size * (line - (lines - 1) / 2)
            page.sprite(
                sprite, (x + (1 - done) ** 2 * 150, y - abs(sin(done * 2 * pi + index)) * (1 - done) * 46)
            )
        return size * across
