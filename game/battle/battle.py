"""The one way in, for the window, the AI, the simulator and the tests alike."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import product

from game.battle import flow, forecasts, snapshots
from game.battle.actions import action_of, repertoire
from game.battle.actions.base import Action, Offer
from game.battle.amendments import at_complexity
from game.battle.answers import Declared
from game.battle.attempts import is_reaction
from game.battle.commands import Act, Answer, ChooseGrade, Command, Move, RollOn
from game.battle.consequences import Consequences
from game.battle.decisions import Decision, IllegalCommand, Refusal
from game.battle.events import Ended, Event
from game.battle.fighter import Fighter
from game.battle.forecasts import Forecast
from game.battle.reach import Ways, reach_of
from game.battle.rounds import OpenRound, register_systems
from game.battle.setup import Setup
from game.battle.snapshots import Snapshot
from game.battle.systems import initiative
from game.battle.systems.turns import creatures_of
from game.battle.world import World
from game.content.model import Side
from game.content.rules import Rules
from game.dice.sources import Die, Faces
from game.hexes.board import Board
from game.hexes.grid import Hex

#: Stops the battle at its next roll, so that looking ahead shows no future dice.
NO_DICE: Die = Faces().roll


class Battle:
    def __init__(self, setup: Setup, snapshot: Snapshot | None = None, die: Die | None = None) -> None:
        """A new battle, run to its first decision, or one taken up at `snapshot`."""
        self.setup = setup
        #: For reading: where everyone stands, the score, the goals. Only commands change it.
        self.world = World(setup)
        register_systems(self.world)
        self.fighters: Sequence[Fighter] = self.world.fighters
        #: What the battle waits for. None once it is over.
        self.pending: Decision | None = None
        #: What happened before the first decision.
        self.opening: list[Event] = []
        if snapshot:
            self.restore(snapshot)
        else:
            self.world.carry_over()
            self.world.steps.append(OpenRound())
            self.world.rolling.lent = die
            self.pending, self.opening = flow.run_on(self.world), self.world.events

    @property
    def rules(self) -> Rules:
        """With any dials that the referee has turned, and the complexity that it has been lowered to."""
        return at_complexity(self.world.rules, self.world.complexity)

    @property
    def board(self) -> Board:
        return self.world.board

    @property
    def round(self) -> int:
        return self.world.round

    @property
    def actor(self) -> Fighter | None:
        """Whose turn it is."""
        return self.world.actor

    @property
    def score(self) -> dict[Side, int]:
        return self.world.score

    @property
    def ending(self) -> Ended | None:
        return self.world.ending

    @property
    def decisions(self) -> int:
        """How many commands have been applied."""
        return self.world.decisions

    def name(self, who: int) -> str:
        return self.setup.name(self.fighters[who].identity)

    def order(self) -> list[tuple[int, Fighter]]:
        """Each warrior's next turn, with its round. The present turn comes first."""
        world, turns = self.world, []
        for fighter in sorted(world.queue, key=initiative.by_initiative):
            when = initiative.round_of(world, fighter.initiative.due)
            turns += [(when, each) for each in (fighter, *creatures_of(world, fighter))]
        now = [(world.round, world.actor)] if world.actor else []
        return now + [turn for turn in turns if turn[1] is not world.actor]

    def actions(self, fighter: Fighter) -> Collection[Action]:
        """All that the warrior has as things stand, allowed now or not."""
        return repertoire(fighter.loadout).values()

    def action(self, fighter: Fighter, name: str) -> Action:
        """By its id. It may be one that the warrior has only had, or takes only free."""
        return action_of(self.world, fighter, name)

    def offer(self, action: Action) -> Offer | None:
        """The ways in which the warrior whose turn it is can take one of its actions."""
        actor = self._taking_turn()
        return action.offered(self.world, actor) if actor else None

    def why_not(self, action: Action) -> Refusal | None:
        """Why an action has no offer."""
        if not (actor := self._taking_turn()):
            return "not_now"
        return action.refusal(self.world, actor) or (None if self.offer(action) else "no_target")

    def legal(self) -> Iterator[Command]:
        """Every answer to the pending decision. A caster can have thousands."""
        if actor := self._taking_turn():
            for offer in filter(None, map(self.offer, self.actions(actor))):
                for choice in product(offer.targets, offer.spends, offer.levels, offer.directions):
                    yield offer.action.command(*choice)
        elif self.pending and self.pending.kind == "answer":
            declared = self.world.steps[-1]
            assert isinstance(declared, Declared)
            yield from declared.choices(self.world)
        elif self.pending and self.pending.kind == "grade":
            results = dict.fromkeys(outcome.result for outcome in self.stakes()[0].outcomes)
            yield from (ChooseGrade(result.grade, result.raises) for result in results if result)
        elif self.pending:
            yield RollOn()

    def refusal(self, command: Command) -> Refusal | None:
        return flow.refusal(self.world, self.pending, command)

    def reach(self, fighter: Fighter, moves: int) -> Ways:
        """Where the warrior could stop with up to so many Moves, and by what way."""
        return reach_of(self.world, fighter, moves)

    def forecast(self, command: Command) -> list[Forecast]:
        """What an act or an answer can do: one forecast for each answer that the defender may give."""
        if refused := self.refusal(command):
            raise IllegalCommand(refused)
        if isinstance(command, Act):
            assert self.world.actor
            return forecasts.of_act(self.world, self.world.actor, command)
        return (
            [each for each in self.stakes() if each.answer == command] if isinstance(command, Answer) else []
        )

    def stakes(self) -> list[Forecast]:
        """The forecasts of the check that waits for an answer, a grade or dice."""
        return forecasts.of_waiting(self.world)

    def foresee(self, consequences: Consequences) -> list[Event]:
        """What those would lead to, with every state and shock that follows. Nothing changes."""
        return forecasts.foresee(self.world, consequences)

    def apply(self, command: Command, die: Die | None = None) -> list[Event]:
        """`die` rolls in place of the battle's own dice. If it runs out, the battle waits for more.

        If it has a face that no such die has, the `ValueError` leaves the battle as it was.
        """
        world, pending = self.world, self.pending
        if refused := flow.refusal(world, pending, command):
            raise IllegalCommand(refused)
        if not die:
            # An order given while a caller's dice are awaited must not roll the battle's own.
            waits = (
                pending
                and pending.handful
                and type(command) is not RollOn
                and flow.awaits_lent_dice(world, pending)
            )
            return self._carry_out(command, NO_DICE if waits else None)
        before = self.snapshot()
        try:
            return self._carry_out(command, die)
        except ValueError:
            self.restore(before)
            raise

    @contextmanager
    def supposing(self, *commands: Command) -> Iterator[list[Event]]:
        """Applies the commands, with no dice, for the length of a `with`. It stops at one that is refused."""
        before = self.snapshot()
        try:
            events: list[Event] = []
            for command in commands:
                if self.refusal(command) or (self.actor and self.actor.number != before.actor):
                    break
                events += self._carry_out(command, NO_DICE)
            yield events
        finally:
            self.restore(before)

    @contextmanager
    def having_walked(self, stops: Sequence[Hex]) -> Iterator[list[Event]]:
        """As `supposing` those Moves, but as if each reaction that waits for its dice had come to nothing."""
        world, before = self.world, self.snapshot()
        try:
            events: list[Event] = []
            for move in map(Move, stops):
                if self.refusal(move) or (self.actor and self.actor.number != before.actor):
                    break
                moved = self._carry_out(move, NO_DICE)
                while world.steps and is_reaction(world.steps[-1]):
                    world.steps.pop()
                    self.pending = flow.run_on(world)
                events += moved
            yield events
        finally:
            self.restore(before)

    def snapshot(self) -> Snapshot:
        return snapshots.take(self.world, self.pending)

    def restore(self, snapshot: Snapshot) -> None:
        snapshots.restore(self.world, snapshot)
        self.pending = snapshot.pending

    def _taking_turn(self) -> Fighter | None:
        return self.world.actor if self.pending and self.pending.kind == "turn" else None

    def _carry_out(self, command: Command, die: Die | None) -> list[Event]:
        world = self.world
        world.enter()
        world.events = []
        flow.carry_out(world, self.pending, command)
        world.rolling.lent = die
        self.pending = flow.run_on(world)
        return world.events
