"""One battle's esper world, with the board and the tallies that belong to no warrior."""

import itertools
import weakref
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

import esper
from msgspec import structs

from game.battle.components import (
    Actions,
    Component,
    Condition,
    Effects,
    Fatigue,
    Guard,
    Health,
    Identity,
    Initiative,
    Position,
    Resolve,
    Stamina,
)
from game.battle.decisions import Purpose
from game.battle.events import Ended, Event, PoolChanged
from game.battle.fighter import Components, Fighter
from game.battle.goals import goals_of
from game.battle.rolling import Rolling
from game.battle.setup import Setup
from game.battle.sheet import sheet_of
from game.content.model import OTHER, SIDES, Side
from game.content.rules import resolver_of
from game.dice.sources import Die
from game.frozen import Frozen
from game.hexes.board import Board, Tile
from game.hexes.grid import Hex, Mask, hexes_in, mask_of

if TYPE_CHECKING:
    from game.battle.steps import Step

C = TypeVar("C", bound=Component)

_serials = itertools.count()


class Wall(Frozen):
    """A conjured one."""

    hexes: tuple[Hex, ...]
    until: int


class World:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.resolver = resolver_of(setup.rules)
        self.complexity = setup.rules.complexity
        self.ground = self.board = setup.scenario.board(setup.rules.climb_cost)
        self.goals = goals_of(setup.scenario)
        self.walls: tuple[Wall, ...] = ()
        self.round = 0
        self.actor: Fighter | None = None
        self.score: dict[Side, int] = dict.fromkeys(SIDES, 0)
        self.ending: Ended | None = None
        self.decisions = 0
        self.rolling = Rolling(setup.seed, setup.real_dice)
        self.dice = self.rolling.dice
        #: What the referee has done to the ground, and the modifiers that it has given: whose, name and amount.
        self.reshaped: tuple[tuple[Hex, Tile], ...] = ()
        self.ruled: tuple[tuple[int, str, int], ...] = ()
        #: What is still to be done, the next step last.
        self.steps: list[Step] = []
        self.events: list[Event] = []
        #: Whose states are yet to be worked out, each with the loss or gain behind that, if there was one.
        self.changed: list[tuple[Fighter, PoolChanged | None]] = []
        self.fighters: list[Fighter] = []

        # From `survey`: a side's warriors on the board, where its able ones stand, and what they engage.
        self.present: dict[Side, list[Fighter]] = {}
        self.standing: dict[Side, Mask] = dict.fromkeys(SIDES, 0)
        self.occupied: Mask = 0
        self.engaging: dict[Side, Mask] = {}

        self._name = f"battle {next(_serials)}"
        weakref.finalize(self, _close, self._name)
        self.enter()
        for number, (side, placement) in enumerate(setup.roster()):
            self.muster(Identity(number, side, number), self.board.named(placement.at))
        self.survey(*SIDES)

    def enter(self) -> None:
        """esper's functions act on the world last switched to."""
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def muster(self, identity: Identity, spot: Hex) -> None:
        """Adds a fresh warrior."""
        warrior = self.setup.warrior(identity)
        most = sheet_of(warrior, self.rules, self.complexity).maximum
        self.add(
            Components(
                identity,
                Position(spot),
                Health(most["health"], most["health"]),
                Stamina(most["stamina"], most["stamina"]),
                Resolve(most["resolve"], most["resolve"]),
                Fatigue(),
                Condition(),
                Actions(0 if identity.form == "phantom" else self.rules.actions, warrior.hero_points),
                Guard(),
                Effects(),
                Initiative(),
            )
        )

    def carry_over(self) -> None:
        """Starts warriors as an earlier battle left them. Their states follow before the first round."""
        for fighter, carried in zip(self.fighters, self.setup.carried, strict=False):
            for pool in (fighter.health, fighter.stamina, fighter.resolve):
                self.put(fighter, structs.replace(pool, points=getattr(carried, pool.slot)))
            self.put(fighter, carried.fatigue)
            self.changed.append((fighter, None))

    def add(self, components: Components) -> None:
        parts = structs.astuple(components)
        sheet = sheet_of(self.setup.warrior(components.identity), self.rules, self.complexity)
        self.fighters.append(Fighter(esper.create_entity(*parts), sheet, parts))

    def drop_last(self) -> None:
        """For undo alone: in play a warrior that leaves the board keeps its number."""
        esper.delete_entity(self.fighters.pop().entity, immediate=True)

    def put(self, fighter: Fighter, component: Component) -> None:
        esper.add_component(fighter.entity, component)
        setattr(fighter, component.slot, component)

    def each(self, kind: type[C]) -> list[tuple[Fighter, C]]:
        """The warriors on the board, by number, with that component. esper's own order depends on history."""
        parts = dict(esper.get_component(kind))
        return [(fighter, parts[fighter.entity]) for fighter in self.fighters if fighter.condition.present]

    def survey(self, *sides: Side) -> None:
        """To be called when one of a side moves, falls, rises, comes or goes."""
        touching = self.board.touching
        for side in sides:
            present = self.present[side] = []
            standing = engaging = 0
            for fighter in self.fighters:
                if fighter.side == side and fighter.condition.present:
                    present.append(fighter)
                    if fighter.condition.able:
                        standing |= 1 << fighter.position.hex
                        engaging |= touching[fighter.position.hex]
            self.standing[side], self.engaging[side] = standing, engaging
        self.occupied = self.standing["blue"] | self.standing["amber"]

    def set_walls(self, walls: tuple[Wall, ...]) -> None:
        self.walls = walls
        self.board = _walled(self.ground, mask_of(spot for wall in walls for spot in wall.hexes))

    def reshape(self, reshaped: tuple[tuple[Hex, Tile], ...]) -> None:
        self.reshaped = reshaped
        self.ground = _reshaped(self.setup.scenario.board(self.rules.climb_cost), reshaped)
        self.set_walls(self.walls)

    def die(self, fighter: Fighter, purpose: Purpose) -> Die:
        return self.rolling.die(fighter.number, fighter.side, purpose)

    def set_complexity(self, level: int) -> None:
        self.complexity = level
        for fighter in self.fighters:
            fighter.sheet = sheet_of(fighter.sheet.warrior, self.rules, level)

    def engaged(self, fighter: Fighter) -> bool:
        return bool(self.engaging[OTHER[fighter.side]] >> fighter.position.hex & 1)

    def free_hexes(self, near: Hex, count: int) -> list[Hex]:
        """The nearest that can be stood on and that no able warrior holds; fire last of equals."""
        board, taken = self.board, self.occupied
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


@lru_cache(32)
def _walled(ground: Board, walls: Mask) -> Board:
    raised = {spot: Tile("wall", ground.tiles[spot].level, 0, blocks_sight=True) for spot in hexes_in(walls)}
    return ground.with_tiles(raised) if raised else ground


@lru_cache(4)
def _reshaped(ground: Board, changes: tuple[tuple[Hex, Tile], ...]) -> Board:
    return ground.with_tiles(dict(changes)) if changes else ground


def _close(name: str) -> None:
    if esper.current_world == name:
        esper.switch_world("default")
    esper.delete_world(name)
