"""A battle's whole state as plain, frozen data: for undo, for saves, and for looking ahead."""

from typing import get_args

from game.battle.aftermath import Aftermath, LastSaves
from game.battle.amendments import Amendment
from game.battle.answers import Declared
from game.battle.attempts import Attempt, FreeAct, Interrupted, ParryCheck, RollDamage
from game.battle.checks import GivenModifier
from game.battle.components import Components
from game.battle.consequences import RollAmount
from game.battle.decisions import Decision
from game.battle.events import Ended
from game.battle.extras import AnyExtra
from game.battle.fighter import components_of
from game.battle.ground import Ground
from game.battle.rolling import Roller
from game.battle.rounds import CloseRound, Foretell, NextTurn, OpenRound
from game.battle.rulings import CalledCheck
from game.battle.systems.saving_throws import Endure, Save
from game.battle.systems.turns import CloseTurn, CreatureTurn
from game.battle.world import World
from game.content.model import SIDES
from game.frozen import Frozen

AnyStep = (
    Declared | Interrupted | ParryCheck | Attempt | RollDamage | FreeAct | RollAmount | Save | Endure | CalledCheck
    | OpenRound | Foretell | NextTurn | CloseTurn | CreatureTurn | CloseRound | Aftermath | LastSaves
)  # fmt: skip
_EXTRAS: tuple[type[AnyExtra], ...] = get_args(AnyExtra)


class Snapshot(Frozen):
    warriors: tuple[Components, ...]
    #: The components that only some have, each with its warrior's number.
    extras: tuple[tuple[int, AnyExtra], ...]
    round: int
    actor: int | None
    score: tuple[int, int]
    ground: Ground
    complexity: int
    steps: tuple[AnyStep, ...]
    pending: Decision | None
    ending: Ended | None
    decisions: int
    #: With the setup's seed, this is the generator's whole state.
    dice_rolled: int
    rollers: tuple[Roller, Roller] = ("game", "game")
    entered: tuple[int, ...] = ()
    ruled: tuple[GivenModifier, ...] = ()
    happened: tuple[int, ...] = ()
    amendments: tuple[Amendment, ...] = ()


def take(world: World, pending: Decision | None) -> Snapshot:
    return Snapshot(
        tuple([Components(*components_of(fighter)) for fighter in world.fighters]),
        _extras(world),
        world.round,
        world.actor.number if world.actor else None,
        (world.score["blue"], world.score["amber"]),
        world.ground,
        world.complexity,
        tuple(world.steps),  # type: ignore[arg-type]
        pending,
        world.ending,
        world.decisions,
        world.dice.count,
        (world.rolling.rollers["blue"], world.rolling.rollers["amber"]),
        world.rolling.entered,
        world.ruled,
        world.happened,
        world.amendments,
    )


def restore(world: World, snapshot: Snapshot) -> None:
    world.enter()
    if world.amendments != snapshot.amendments:
        world.set_amendments(snapshot.amendments)
    if world.complexity != snapshot.complexity:
        world.set_complexity(snapshot.complexity)
    if world.ground != snapshot.ground:
        world.set_ground(snapshot.ground)
    _restore_warriors(world, snapshot.warriors)
    if (extras := _extras(world)) != snapshot.extras:
        for number, extra in extras:
            if (number, extra) not in snapshot.extras:
                world.detach(world.fighters[number], type(extra))
        for number, extra in snapshot.extras:
            if (number, extra) not in extras:
                world.attach(world.fighters[number], extra)
    world.round = snapshot.round
    world.actor = None if snapshot.actor is None else world.fighters[snapshot.actor]
    world.score["blue"], world.score["amber"] = snapshot.score
    world.steps = list(snapshot.steps)
    world.changed, world.reactions = [], []
    world.ending = snapshot.ending
    world.decisions = snapshot.decisions
    world.dice.count = snapshot.dice_rolled
    world.rolling.rollers["blue"], world.rolling.rollers["amber"] = snapshot.rollers
    world.rolling.entered = snapshot.entered
    world.ruled = snapshot.ruled
    world.happened = snapshot.happened
    world.survey(*SIDES)


def _extras(world: World) -> tuple[tuple[int, AnyExtra], ...]:
    return tuple(
        [
            (fighter.number, extra)
            for kind in _EXTRAS
            for fighter, extra in world.having(kind, absent_too=True)
        ]
    )


def _restore_warriors(world: World, warriors: tuple[Components, ...]) -> None:
    kept = 0
    for fighter, components in zip(world.fighters, warriors, strict=False):
        if fighter.identity != components.identity:  # summoned in another line of play
            break
        kept += 1
        if (now := components_of(fighter)) != (then := components_of(components)):
            moved = fighter.position != components.position
            for old, new in zip(now, then, strict=True):
                if old is not new:
                    world.put(fighter, new)
            if moved:
                world.tread(fighter)
    while len(world.fighters) > kept:
        world.drop_last()
    for components in warriors[kept:]:
        world.add(components)
