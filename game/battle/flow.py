"""Checks a command, carries it out, and runs the battle on to its next decision."""

from msgspec import structs

from game.battle import rulings
from game.battle.actions import action_of, repertoire
from game.battle.actions.base import CheckedAction
from game.battle.aftermath import Aftermath
from game.battle.attempts import Declared
from game.battle.commands import (
    Cast,
    ChooseGrade,
    Command,
    Deed,
    Oppose,
    RollOn,
    StandingOrder,
    TakeHit,
)
from game.battle.components import Actions
from game.battle.decisions import Decision, Refusal
from game.battle.events import Acted, Answered, Ordered
from game.battle.fighter import Fighter
from game.battle.rounds import NextTurn
from game.battle.steps import Trial
from game.battle.systems.objectives import decided
from game.battle.systems.states import States
from game.battle.systems.turns import CloseTurn
from game.battle.world import World
from game.dice.results import Result, Throw
from game.dice.sources import OutOfFaces, throw

STATES = States()


def refusal(world: World, pending: Decision | None, command: Command) -> Refusal | None:
    if pending is None:
        return "battle_over"
    if isinstance(command, Deed):
        if pending.kind != "turn" or not world.actor:
            return "not_now"
        action, actor = action_of(command), world.actor
        if action not in repertoire(actor.sheet):
            return "cannot"
        if refused := action.refusal(world, actor) or action.objection(world, actor, command.target):
            return refused
        if command.spend or type(command) is Cast:
            offer = action.offer(world, actor, ())
            if command.spend not in offer.spends:
                return "bad_spend"
            if type(command) is Cast and command.level not in offer.levels:
                return "bad_level"
            if type(command) is Cast and command.direction not in offer.directions:
                return "bad_direction"
        return None
    match command:
        case Oppose() | TakeHit():
            return None if pending.kind == "answer" else "not_now"
        case ChooseGrade():
            return None if pending.kind == "grade" and _chosen(world, command) else "not_now"
        case RollOn(faces):
            if not (handful := pending.handful):
                return "not_now"
            fits = faces and world.resolver.accepts(handful.sides, handful.count, faces)
            return None if not faces or (fits and not awaits_lent_dice(world, pending)) else "bad_faces"
        case StandingOrder(who):
            return None if 0 <= who < len(world.fighters) else "wrong_target"
        case _:
            return rulings.refusal(world, pending, command)


def awaits_lent_dice(world: World, pending: Decision | None) -> bool:
    """Whether a roll has stopped because a caller's own die ran out, and not for real dice."""
    if not pending or not pending.handful or pending.who is None:
        return False
    return world.rolling.rollers[world.fighters[pending.who].side] != "real"


def carry_out(world: World, pending: Decision | None, command: Command) -> None:
    world.decisions += 1
    if isinstance(command, Deed):
        actor, action = world.actor, action_of(command)
        assert actor
        world.events.append(Acted(actor.number, command))
        if isinstance(action, CheckedAction):
            world.steps.append(Declared(actor.number, command))
        else:
            action.begin(world, actor, command)
        now = actor.actions
        left = now.left - action.price(world)
        world.put(actor, Actions(left, now.hero_points, (*now.done, action.id), now.attacks, now.heroic))
        return
    match command:
        case Oppose() | TakeHit():
            declared = world.steps.pop()
            assert isinstance(declared, Declared)
            declared.answer(world, Answered(declared.deed.target, isinstance(command, Oppose), "chosen"))
        case ChooseGrade():
            result, trial = _chosen(world, command), world.steps.pop()
            assert result and isinstance(trial, Trial)
            trial.conclude(world, trial.check(world), Throw(result))
        case StandingOrder(who, orders):
            world.put(world.fighters[who], structs.replace(world.fighters[who].guard, orders=orders))
            world.events.append(Ordered(who, orders))
        case RollOn(faces):
            if pending and pending.handful and not awaits_lent_dice(world, pending):
                world.rolling.entered += faces or throw(
                    world.dice.roll, pending.handful.sides, pending.handful.count
                )
        case _:
            rulings.carry_out(world, command)


def run_on(world: World) -> Decision | None:
    """Until someone must decide something. None is the end of the battle."""
    steps = world.steps
    while True:
        if world.changed:
            STATES.process(world)
        if steps:
            step = steps.pop()
            try:
                decision = step.run(world)
            except OutOfFaces as lack:
                decision = world.rolling.step_stopped(lack)
            if decision:
                steps.append(step)
                return decision
            world.rolling.step_done()
        elif world.ending:
            return None
        elif ending := decided(world):
            steps.append(Aftermath(ending))
        elif not (actor := world.actor):
            steps.append(NextTurn())
        elif actor.condition.able and (actor.actions.left or _can_be_heroic(actor)):
            return Decision("turn", actor.number, actor.side)
        else:
            steps.append(CloseTurn())


def _can_be_heroic(actor: Fighter) -> bool:
    """A Hero Point can be spent with no action left. Otherwise there is nothing to ask."""
    return actor.actions.hero_points > 0 and "hero_point" not in actor.actions.done


def _chosen(world: World, choice: ChooseGrade) -> Result | None:
    trial = world.steps[-1]
    assert isinstance(trial, Trial)
    check = trial.check(world)
    results = [result for result, _ in world.resolver.odds(check.edge, check.action, check.advantage)]
    return next(
        (each for each in results if (each.grade, each.raises) == (choice.grade, choice.raises)), None
    )
