"""Checks a command, carries it out, and runs the battle on to its next decision."""

from msgspec import structs

from game.battle import rulings
from game.battle.actions import repertoire, surges
from game.battle.actions.base import Action
from game.battle.aftermath import Aftermath
from game.battle.answers import Declared
from game.battle.attempts import FreeAct
from game.battle.commands import (
    Act,
    AnswerWith,
    ChooseGrade,
    Command,
    Delay,
    EndTurn,
    Move,
    Oppose,
    RollOn,
    SpendHeroPoint,
    StandingOrder,
    TakeHit,
    Use,
    Yield,
)
from game.battle.components import Actions
from game.battle.consequences import apply
from game.battle.decisions import Decision, Refusal
from game.battle.delaying import delay
from game.battle.events import Acted, Ended, Ordered
from game.battle.fighter import Fighter
from game.battle.rolls import Roll
from game.battle.rounds import NextTurn
from game.battle.systems.objectives import decided
from game.battle.systems.scenario_events import happen_if_due
from game.battle.systems.states import settle
from game.battle.systems.turns import CloseTurn
from game.battle.world import World
from game.content.limits import MOST_REACTIONS
from game.content.model import OTHER
from game.dice.results import Result, Throw
from game.dice.sources import OutOfFaces, throw

_ACTS = (Use, EndTurn, Move, SpendHeroPoint, Delay)  # asking `isinstance` of the union costs twice as much
_NEXT_TURN, _CLOSE_TURN = NextTurn(), CloseTurn()


def refusal(world: World, pending: Decision | None, command: Command) -> Refusal | None:
    if pending is None:
        return "battle_over"
    if isinstance(command, _ACTS):
        if pending.kind != "turn" or not (actor := world.actor):
            return "not_now"
        if not (action := repertoire(actor.loadout).get(command.action)):
            return "cannot"
        return action.refusal(world, actor) or action.objection(world, actor, command)
    match command:
        case Oppose() | TakeHit() | AnswerWith():
            if pending.kind != "answer" or not isinstance(declared := world.steps[-1], Declared):
                return "not_now"
            return None if command in declared.choices(world) else "cannot"
        case ChooseGrade():
            return None if pending.kind == "grade" and _chosen(world, command) else "not_now"
        case RollOn(faces):
            if not (handful := pending.handful):
                return "not_now"
            fits = faces and world.resolver.accepts(handful.sides, handful.count, faces)
            fits = fits and (len(faces) == handful.count or not handful.is_plain)
            return None if not faces or (fits and not awaits_lent_dice(world, pending)) else "bad_faces"
        case StandingOrder(who):
            return None if 0 <= who < len(world.fighters) else "wrong_target"
        case Yield():
            return None if pending.kind == "turn" else "not_now"
        case _:
            return rulings.refusal(world, pending, command)


def awaits_lent_dice(world: World, pending: Decision | None) -> bool:
    """Whether a roll has stopped because a caller's own die ran out, and not for real dice."""
    if not pending or not pending.handful or pending.who is None:
        return False
    return world.rolling.rollers[world.fighters[pending.who].side] != "real"


def carry_out(world: World, pending: Decision | None, command: Command) -> None:
    world.decisions += 1
    if isinstance(command, _ACTS):
        _act(world, command)
        return
    match command:
        case Oppose() | TakeHit() | AnswerWith():
            declared = world.steps.pop()
            assert isinstance(declared, Declared)
            declared.answer(world, command, "chosen")
        case ChooseGrade():
            result, roll = _chosen(world, command), world.steps.pop()
            assert result and isinstance(roll, Roll)
            roll.conclude(world, roll.check(world), Throw(result))
        case StandingOrder(who, orders):
            world.put(world.fighters[who], structs.replace(world.fighters[who].guard, orders=orders))
            world.events.append(Ordered(who, orders))
        case RollOn(faces):
            if pending and pending.handful and not awaits_lent_dice(world, pending):
                world.rolling.entered += faces or throw(
                    world.dice.roll, pending.handful.sides, pending.handful.count
                )
        case Yield(side):
            world.steps.append(Aftermath(Ended(OTHER[side], "yield")))
        case _:
            rulings.carry_out(world, command)


def _act(world: World, act: Act) -> None:
    actor = world.actor
    assert actor
    action, consequences = repertoire(actor.loadout)[act.action], None
    world.events.append(Acted(actor.number, act))
    if type(act) is Delay:  # nothing is done, so the turn is whole when it comes again
        delay(world, actor)
        return
    if type(act) is EndTurn:
        world.steps.append(_CLOSE_TURN)
    elif type(act) is Use and action.rolls:
        world.steps.append(Declared(actor.number, act))
    else:  # worked out before it is paid for, so that it sees what the forecast saw
        consequences = action.certain(world, actor, act)
    spend_actions(world, actor, action)
    if consequences:
        apply(world, consequences)


def spend_actions(world: World, actor: Fighter, action: Action) -> None:
    now = actor.actions
    left, done = now.left - action.price, (*now.done, action.id)
    world.put(actor, Actions(left, now.hero_points, done, now.attacks, now.heroic, now.reacted))


def run_on(world: World) -> Decision | None:
    """Until someone must decide something. None is the end of the battle."""
    steps, standing = world.steps, world.standing
    while True:
        if world.changed or world.reactions:
            catch_up(world)
        if steps:
            step = steps.pop()
            try:
                decision = step.run(world)
            except OutOfFaces as lack:
                decision = world.rolling.step_stopped(lack)
            if decision:
                steps.append(step)
                return decision
            if world.rolling.asker:
                world.rolling.step_done()
        elif world.ending:
            return None
        elif world.script and happen_if_due(world):  # before the end is called, as it may raise a leader
            continue
        elif (world.goals.are_sudden or not (standing["blue"] and standing["amber"])) and (
            ending := decided(world)
        ):
            steps.append(Aftermath(ending))
        elif not (actor := world.actor):
            steps.append(_NEXT_TURN)
        elif actor.status.able and (actor.actions.left or _can_get_an_action(world, actor)):
            return Decision("turn", actor.number, actor.side)
        else:
            steps.append(_CLOSE_TURN)


def catch_up(world: World) -> None:
    """With what the last consequences have left to do: states first, and then free actions."""
    if world.reactions:
        world.steps += [
            FreeAct(who, act, "reaction") for who, act in reversed(world.reactions[:MOST_REACTIONS])
        ]
        world.reactions.clear()
    settle(world)


def _can_get_an_action(world: World, actor: Fighter) -> bool:
    """By a Hero Point, or by an ability that takes none. Otherwise there is nothing to ask."""
    if actor.actions.hero_points > 0 and SpendHeroPoint.action not in actor.actions.done:
        return True
    free = surges(actor.loadout)
    return bool(free) and any(action.offered(world, actor) for action in free)


def _chosen(world: World, choice: ChooseGrade) -> Result | None:
    roll = world.steps[-1]
    assert isinstance(roll, Roll)
    check = roll.check(world)
    results = [result for result, _ in check.odds(world.resolver)]
    return next(
        (each for each in results if (each.grade, each.raises) == (choice.grade, choice.raises)), None
    )
