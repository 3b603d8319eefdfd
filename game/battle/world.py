"""The state of one battle: its warriors, its board, and the tallies that belong to no warrior."""

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import esper
from msgspec import structs

from game.battle.amendments import Amendment, armed, book_of
from game.battle.checks import GivenModifier
from game.battle.commands import Use
from game.battle.components import (
    YET_TO_COME,
    Actions,
    Components,
    Fatigue,
    Guard,
    Health,
    Identity,
    Initiative,
    Position,
    Resolve,
    Stamina,
    Status,
)
from game.battle.decisions import Decision, Purpose
from game.battle.entities import Entities
from game.battle.events import Ended, Event, PoolChanged
from game.battle.extras import ActiveCondition, Conditions, Extra
from game.battle.fighter import Fighter
from game.battle.goals import goals_of
from game.battle.ground import Ground
from game.battle.loadout import Loadout, loadout_of
from game.battle.rolling import Rolling
from game.battle.rulebook import rulebook_of
from game.battle.script import script_of
from game.battle.setup import Setup
from game.battle.sheet import Sheet, sheet_of
from game.content.model import OTHER, SIDES, Side
from game.content.resolvers import resolver_of
from game.dice.sources import Die
from game.frozen import Frozen
from game.hexes.board import Board
from game.hexes.grid import Hex, Mask, hexes_in

MOST_FIGHTERS = 400


class Step(Frozen, tag=True, tag_field="step"):
    """Unfinished business is a stack of these, so a battle can be saved at any decision."""

    @abstractmethod
    def run(self, world: "World") -> Decision | None:
        """Does the step, or gives the decision that it waits for.

        A step rolls all its dice before it changes anything: if they run out, it is run again.
        """


def run_systems(world: "World", phase: tuple[type[esper.Processor], ...]) -> None:
    """Those of one phase, in order. `esper.process` would wake every system for each."""
    for kind in phase:
        esper.get_processor(kind).process(world)  # type: ignore[union-attr]


class World(Entities):
    # Python reads the attributes of an object that has more than thirty slowly, unless they are slots.
    __slots__ = (
        "actor", "amendments", "board", "bodies", "book", "changed", "complexity", "conjured", "decisions",
        "dice", "drawn", "ending", "engaging", "events", "goals", "ground", "happened", "occupied",
        "present", "queue", "reactions", "resolver", "rolling", "round", "ruled", "rules", "score",
        "script", "setup", "standing", "steps", "witness",
    )  # fmt: skip

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self.setup = setup
        self.rules = setup.rules_in_play()
        self.book = rulebook_of(setup.scenario, self.rules)
        self.resolver = resolver_of(self.rules)
        self.complexity = setup.rules.complexity
        self.drawn = self.board = setup.scenario.board(setup.rules.climb_cost)
        self.ground = Ground()
        self.goals = goals_of(setup.scenario)
        self.script = script_of(setup.scenario)
        #: The numbers of the scenario's events that are over.
        self.happened: tuple[int, ...] = ()
        self.round = 0
        self.actor: Fighter | None = None
        self.score: dict[Side, int] = dict.fromkeys(SIDES, 0)
        self.ending: Ended | None = None
        self.decisions = 0
        self.rolling = Rolling(setup.seed, setup.real_dice)
        self.dice = self.rolling.dice
        self.ruled: tuple[GivenModifier, ...] = ()
        self.amendments: tuple[Amendment, ...] = ()
        #: What is still to be done, the next step last.
        self.steps: list[Step] = []
        self.events: list[Event] = []
        #: Whose states are yet to be worked out, each with the loss or gain behind that, if there was one.
        self.changed: list[tuple[Fighter, PoolChanged | None]] = []
        #: The free actions that are yet to become steps, and whose they are.
        self.reactions: list[tuple[int, Use]] = []
        #: While a forecast plays an action out, each consequence that is applied is noted here.
        self.witness: list[Any] | None = None

        # From `survey`: a side's warriors on the board, where its able ones stand, and what they engage.
        self.present: dict[Side, list[Fighter]] = {}
        self.standing: dict[Side, Mask] = dict.fromkeys(SIDES, 0)
        #: Those with a place in the order, down or not. A creature acts after its caster, and a phantom never.
        self.queue: list[Fighter] = []
        #: The others on the board.
        self.conjured: list[Fighter] = []
        #: Where any of them are, able or not.
        self.bodies: dict[Side, Mask] = {}
        self.occupied: Mask = 0
        self.engaging: dict[Side, Mask] = {}

        for number, (side, placement) in enumerate(setup.roster()):
            self.muster(Identity(number, side, number), self.board.named(placement.at))
        for who in (who for cue in self.script for who in cue.arrivals):
            self.put(self.fighters[who], YET_TO_COME)
        self.survey(*SIDES)

    def muster(self, identity: Identity, spot: Hex) -> Fighter:
        """Adds a fresh warrior."""
        sheet = self._sheet(identity)
        most, warrior = sheet.maximum, sheet.warrior
        return self.add(
            Components(
                identity,
                Position(spot),
                Health(most["health"], most["health"]),
                Stamina(most["stamina"], most["stamina"]),
                Resolve(most["resolve"], most["resolve"]),
                Fatigue(),
                Status(),
                Actions(0 if identity.form == "phantom" else self.rules.actions, warrior.hero_points),
                Guard(),
                Initiative(),
            ),
            sheet,
        )

    def add(self, components: Components, sheet: Sheet | None = None) -> Fighter:
        identity = components.identity
        if identity.guest and identity.form == "warrior":
            self.book = self.book.including(identity.guest)
        fighter = self.create(sheet or self._sheet(identity), components)
        self.tread(fighter)
        return fighter

    def _sheet(self, identity: Identity) -> Sheet:
        warrior = armed(self.setup.warrior(identity), identity.number, self.amendments)
        return sheet_of(warrior, self.rules, self.complexity)

    def carry_over(self) -> None:
        """Starts warriors as an earlier battle left them. Their states follow before the first round."""
        for fighter, carried in zip(self.fighters, self.setup.carried, strict=False):
            for pool in (fighter.health, fighter.stamina, fighter.resolve):
                self.put(fighter, structs.replace(pool, points=getattr(carried, pool.slot)))
            self.put(fighter, carried.fatigue)
            self.changed.append((fighter, None))

    def conditions(self, fighter: Fighter) -> tuple[ActiveCondition, ...]:
        conditions = self.extra(fighter, Conditions) if fighter.loadout.amounts else None
        return conditions.active if conditions else ()

    def attach(self, fighter: Fighter, extra: Extra) -> None:
        esper.add_component(fighter.entity, extra)
        if type(extra) is Conditions:
            conditions = tuple([(self.book.conditions[each.name], each.amount) for each in extra.active])
            fighter.loadout = loadout_of(fighter.sheet, conditions, fighter.loadout.ground)

    def detach(self, fighter: Fighter, kind: type[Extra]) -> None:
        esper.try_remove_component(fighter.entity, kind)
        if kind is Conditions:
            fighter.loadout = loadout_of(fighter.sheet, (), fighter.loadout.ground)

    def place(self, fighter: Fighter, position: Position) -> None:
        old, new = self.board.tiles[fighter.position.hex], self.board.tiles[position.hex]
        self.put(fighter, position)
        if old.terrain != new.terrain or old.burn != new.burn:
            self.tread(fighter)
        self._chart(fighter.side)

    def tread(self, fighter: Fighter) -> None:
        """Gives it the abilities of the hex that it is on."""
        ground, now = self.book.ground(self.board.tiles[fighter.position.hex]), fighter.loadout
        if ground != now.ground:
            fighter.loadout = loadout_of(fighter.sheet, now.conditions, ground)

    def survey(self, *sides: Side) -> None:
        """To be called when one of a side falls, rises, comes or goes, or the ground changes."""
        present = [fighter for fighter in self.fighters if fighter.status.present]
        self.queue = [fighter for fighter in present if fighter.identity.form == "warrior"]
        self.conjured = [fighter for fighter in present if fighter.identity.form != "warrior"]
        for side in sides:
            self.present[side] = [fighter for fighter in present if fighter.side == side]
            self._chart(side)

    def _chart(self, side: Side) -> None:
        touching = self.board.touching
        bodies = standing = engaging = 0
        for fighter in self.present[side]:
            bodies |= (bit := 1 << (spot := fighter.position.hex))
            if fighter.status.able:
                standing |= bit
                engaging |= touching[spot]
        self.bodies[side], self.standing[side], self.engaging[side] = bodies, standing, engaging
        self.occupied = standing | self.standing[OTHER[side]]

    @contextmanager
    def imagining(
        self, fighter: Fighter, loadout: Loadout, board: Board, absent: Fighter | None
    ) -> Iterator[None]:
        """For looking only: as if the one had that loadout on that board, none engaged it, and the other were gone."""
        side = OTHER[fighter.side]
        real = fighter.loadout, self.present[side], self.board
        self.board = board
        fighter.loadout, self.present[side] = loadout, [each for each in real[1] if each is not absent]
        self._chart(side)
        try:
            with self.imagining_engaged(fighter, False):
                yield
        finally:
            fighter.loadout, self.present[side], self.board = real
            self._chart(side)

    @contextmanager
    def imagining_engaged(self, fighter: Fighter, engaged: bool) -> Iterator[None]:
        """For looking only: as if it were engaged where it stands, or not, and no other hex were."""
        side = OTHER[fighter.side]
        real, self.engaging[side] = self.engaging[side], engaged << fighter.position.hex
        try:
            yield
        finally:
            self.engaging[side] = real

    def set_ground(self, ground: Ground) -> None:
        self.ground, self.board = ground, ground.board(self.drawn)
        for fighter in self.fighters:
            self.tread(fighter)

    def set_complexity(self, level: int) -> None:
        self.complexity = level
        for fighter in self.fighters:
            fighter.sheet = self._sheet(fighter.identity)
            fighter.loadout = loadout_of(fighter.sheet, fighter.loadout.conditions, fighter.loadout.ground)

    def set_amendments(self, amendments: tuple[Amendment, ...]) -> None:
        """With all that follows from them. The warriors' components stay as they are."""
        self.amendments = amendments
        self.book = book_of(self.setup.scenario, self.setup.rules_in_play(), amendments)
        for guest in dict.fromkeys(filter(None, (each.identity.guest for each in self.fighters))):
            self.book = self.book.including(guest)
        self.rules = self.book.rules
        self.resolver = resolver_of(self.rules)
        self.drawn = self.setup.scenario.board(self.rules.climb_cost)
        self.set_complexity(self.complexity)
        self.set_ground(self.ground)

    def die(self, fighter: Fighter, purpose: Purpose) -> Die:
        return self.rolling.die(fighter.number, fighter.side, purpose)

    def engaged(self, fighter: Fighter) -> bool:
        return bool(self.engaging[OTHER[fighter.side]] >> fighter.position.hex & 1)

    def free_hexes(self, near: Hex, count: int, taken: Mask | None = None) -> list[Hex]:
        """The nearest that can be stood on and that no able warrior holds; fire last of equals."""
        board, taken = self.board, self.occupied if taken is None else taken
        found: list[Hex] = []
        for radius in range(board.columns + board.rows):
            ring = hexes_in(board.within(near, radius) & ~taken)
            taken |= board.within(near, radius)
            found += sorted(
                (spot for spot in ring if board.tiles[spot].cost), key=lambda spot: board.tiles[spot].burn
            )
            if len(found) >= count:
                break
        return found[:count]
