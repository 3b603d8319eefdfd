"""A battle's whole state as plain, frozen data: for undo, for saves, and for looking ahead."""

import esper
from msgspec import structs

from game.battle.actions.stances import RollParry
from game.battle.aftermath import Aftermath, LastSaves
from game.battle.attempts import Attempt, Declared, ParryCheck
from game.battle.components import Component
from game.battle.decisions import Decision
from game.battle.events import Ended
from game.battle.fighter import Components
from game.battle.rolling import Roller
from game.battle.rounds import CloseRound, NextTurn, OpenRound
from game.battle.rulings import CalledCheck
from game.battle.systems.saves import Endure, Save
from game.battle.systems.turns import CloseTurn, CreatureTurn
from game.battle.world import Wall, World
from game.content.model import SIDES
from game.frozen import Frozen
from game.hexes.board import Tile
from game.hexes.grid import Hex

AnyStep = (
    Declared | ParryCheck | Attempt | RollParry | Save | Endure | CalledCheck
    | OpenRound | NextTurn | CloseTurn | CreatureTurn | CloseRound | Aftermath | LastSaves
)  # fmt: skip


class Snapshot(Frozen):
    warriors: tuple[Components, ...]
    round: int
    actor: int | None
    score: tuple[int, int]
    walls: tuple[Wall, ...]
    complexity: int
    steps: tuple[AnyStep, ...]
    pending: Decision | None
    ending: Ended | None
    decisions: int
    #: With the setup's seed, this is the generator's whole state.
    dice_rolled: int
    rollers: tuple[Roller, Roller] = ("game", "game")
    entered: tuple[int, ...] = ()
    reshaped: tuple[tuple[Hex, Tile], ...] = ()
    ruled: tuple[tuple[int, str, int], ...] = ()


def take(world: World, pending: Decision | None) -> Snapshot:
    return Snapshot(
        tuple([Components(*esper.components_for_entity(fighter.entity)) for fighter in world.fighters]),
        world.round,
        world.actor.number if world.actor else None,
        (world.score["blue"], world.score["amber"]),
        world.walls,
        world.complexity,
        tuple(world.steps),  # type: ignore[arg-type]
        pending,
        world.ending,
        world.decisions,
        world.dice.count,
        (world.rolling.rollers["blue"], world.rolling.rollers["amber"]),
        world.rolling.entered,
        world.reshaped,
        world.ruled,
    )


def restore(world: World, snapshot: Snapshot) -> None:
    if world.complexity != snapshot.complexity:
        world.set_complexity(snapshot.complexity)
    kept = 0
    for fighter, components in zip(world.fighters, snapshot.warriors, strict=False):
        if fighter.identity != components.identity:  # conjured in another line of play
            break
        kept += 1
        now: tuple[Component, ...] = esper.components_for_entity(fighter.entity)
        then = structs.astuple(components)
        if now != then:
            for old, new in zip(now, then, strict=True):
                if old is not new:
                    world.put(fighter, new)
    while len(world.fighters) > kept:
        world.drop_last()
    for components in snapshot.warriors[kept:]:
        world.add(components)
    if world.reshaped != snapshot.reshaped:
        world.reshape(snapshot.reshaped)
    if world.walls != snapshot.walls:
        world.set_walls(snapshot.walls)
    world.round = snapshot.round
    world.actor = None if snapshot.actor is None else world.fighters[snapshot.actor]
    world.score["blue"], world.score["amber"] = snapshot.score
    world.steps = list(snapshot.steps)
    world.ending = snapshot.ending
    world.decisions = snapshot.decisions
    world.dice.count = snapshot.dice_rolled
    world.rolling.rollers["blue"], world.rolling.rollers["amber"] = snapshot.rollers
    world.rolling.entered = snapshot.entered
    world.ruled = snapshot.ruled
    world.survey(*SIDES)
