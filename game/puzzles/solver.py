"""The exact chance of reaching a puzzle's goal: blue chooses the best for it, amber the worst, and every grade counts.

Most lines only need showing to be no better than another, so each is searched within a window (alpha-beta, with
Ballard's Star1 at the rolls). A value at or beyond the window's edge is only a bound.
"""

from itertools import product

from msgspec import structs

from game.battle.actions import MOVE
from game.battle.battle import Battle
from game.battle.commands import ChooseGrade, Command, Use
from game.battle.rolls import Roll
from game.battle.snapshots import Snapshot
from game.content.model import ContentError
from game.dice.results import Result
from game.language import _
from game.language.figures import numeral
from game.puzzles.position import Position

#: The commands that may be tried for one puzzle.
MOST_STEPS = 60_000
#: Chances that differ by less are one, but for rounding.
HAIR = 1e-9


class Solver:
    def __init__(self, position: Position, most_steps: int = MOST_STEPS) -> None:
        self.position, self.most_steps, self.steps = position, most_steps, 0
        self.start = self.graded(position.start)
        self.battle = Battle(position.setup, self.start)
        #: The least and the most that each state can be worth.
        self._known: dict[Snapshot, tuple[float, float]] = {}
        #: What last proved best at a like decision. It is tried first, as it often does again.
        self._promising: dict[tuple[object, ...], Command] = {}

    @staticmethod
    def graded(state: Snapshot) -> Snapshot:
        """The same, but each check waits to be given its grade."""
        return structs.replace(state, rollers=("referee", "referee"), decisions=0, dice_rolled=0)

    def after(self, state: Snapshot, command: Command) -> Snapshot:
        """The battle is left there."""
        self._give(state, command)
        return self._state()

    def chance(self, state: Snapshot, floor: float = 0.0) -> float:
        """Exact, if it is above the `floor`."""
        self.battle.restore(state)
        return max(0.0, self._value(floor, 1.0))

    def chance_after(self, state: Snapshot, command: Command) -> float:
        self._give(state, command)
        return self._value(0.0, 1.0)

    def best(self, state: Snapshot) -> Command:
        """For whichever side is to decide. Of equals, the first that is offered."""
        value = self.chance(state)
        self.battle.restore(state)
        for command in self.choices():
            self._give(state, command)
            if abs(self._value(value - 2 * HAIR, value + 2 * HAIR) - value) <= HAIR:
                return command
        raise AssertionError("some choice must have the value of the best")

    def choices(self) -> list[Command]:
        """At the battle's present decision. Those aimed at whom the goal names come first."""
        battle, position = self.battle, self.position
        assert battle.pending
        if battle.pending.kind == "answer":
            return list(battle.legal())
        if battle.pending.side == "amber":
            return position.assaults(battle)
        actor = battle.actor
        assert actor
        ends = actor.number == position.turns[-1] and not (position.save or actor.actions.hero_points)
        found: list[Command] = []
        for action in battle.actions(actor):
            # After the very last action, it does not matter where it stands or what Stamina it has.
            last = ends and action.price >= actor.actions.left and not actor.sheet.summons
            if not (last and action is MOVE) and (offer := battle.offer(action)):
                spends = offer.spends[-1:] if last else reversed(offer.spends)
                found += (
                    action.command(*each)
                    for each in product(offer.targets, spends, offer.levels, offer.directions)
                )
        return sorted(
            found,
            key=lambda each: (not isinstance(each, Use), getattr(each, "target", None) not in position.fell),
        )

    def results(self) -> list[tuple[Result, float]]:
        """Of the check that waits, the likeliest first."""
        world = self.battle.world
        roll = world.steps[-1]
        assert isinstance(roll, Roll)
        check = roll.check(world)
        odds = check.odds(world.resolver)
        return sorted((each for each in odds if each[1]), key=lambda each: -each[1])

    def _give(self, state: Snapshot, command: Command) -> None:
        self.steps += 1
        if self.steps > self.most_steps:
            raise ContentError(
                _(
                    "it has too many lines to work out, in {most} steps. "
                    'Give its warriors fewer actions or less room, or bar spells with bars = ["cast"]'
                ).format(most=numeral(self.most_steps))
            )
        self.battle.restore(state)
        self.battle.apply(command)
        if self.battle.world.dice.count:
            raise ContentError(
                _("an ability in it rolls a die for an amount, and a puzzle's only dice can be checks")
            )

    def _state(self) -> Snapshot:
        return structs.replace(self.battle.snapshot(), decisions=0)

    def _value(self, floor: float, ceiling: float) -> float:
        if self.position.is_over(self.battle):
            return float(self.position.is_reached(self.battle))
        state = self._state()
        least, most = self._known.get(state, (0.0, 1.0))
        if most <= floor or least == most:
            return most
        if least >= ceiling:
            return least
        assert state.pending
        value = (self._chosen if state.pending.side else self._rolled)(state, floor, ceiling)
        self._known[state] = least if value <= floor else value, most if value >= ceiling else value
        return value

    def _chosen(self, state: Snapshot, floor: float, ceiling: float) -> float:
        pending, actor = state.pending, self.battle.actor
        assert pending
        kind, is_blue = (pending, actor and actor.actions.left), pending.side == "blue"
        best, choices = 0.0 if is_blue else 1.0, self.choices()
        for command in sorted(choices, key=lambda each: each != self._promising.get(kind)):
            self._give(state, command)
            value = (
                self._value(max(floor, best), ceiling) if is_blue else self._value(floor, min(ceiling, best))
            )
            if value > best if is_blue else value < best:
                best, self._promising[kind] = value, command
            if best >= min(ceiling, 1.0) if is_blue else best <= max(floor, 0.0):
                break
        return best

    def _rolled(self, state: Snapshot, floor: float, ceiling: float) -> float:
        total, rest = 0.0, 1.0
        for result, chance in self.results():
            rest -= chance
            low, high = (floor - total - rest) / chance, (ceiling - total) / chance
            self._give(state, ChooseGrade(result.grade, result.raises))
            value = self._value(max(low, 0.0), min(high, 1.0))
            total += chance * value
            if value <= low:
                return min(floor, total + rest)
            if value >= high:
                return max(ceiling, total)
        return total
