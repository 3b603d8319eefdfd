"""All that can come of a command, with exact chances. It is read off the very steps that the roll will run."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from msgspec import structs

from game.battle import flow, snapshots
from game.battle.actions import action_of
from game.battle.actions.base import Action
from game.battle.answers import TAKE_HIT, Declared
from game.battle.attempts import Attempt, FreeAct, Interrupted, ParryCheck, RollDamage, outcomes_of
from game.battle.checks import Check
from game.battle.commands import Act, Answer, Use
from game.battle.consequences import Consequences, React, RollAmount, apply
from game.battle.events import Acted, Event
from game.battle.extras import Announcement
from game.battle.fighter import Fighter
from game.battle.rolls import Outcome, Roll
from game.battle.systems.states import settle
from game.battle.world import Step, World
from game.dice.results import FULL, Odds, Result, Throw
from game.frozen import Frozen

_SURE = Outcome(None, 1.0, ())


class Forecast(Frozen):
    """Of one act, given one answer by the defender."""

    who: int
    #: None for a check that is no act, such as a save.
    act: Act | None
    #: None where the defender has no answer to give.
    opposed: bool | None
    check: Check | None
    #: What follows whatever the dice say.
    certain: Consequences
    #: Where there are reactions or damage dice, a result has one for each way that they can go.
    outcomes: list[Outcome]
    #: The defender's Parry, where that is a check of its own. Its chances are already in the outcomes.
    parry: Check | None = None
    answer: Answer | None = None


def of_act(world: World, actor: Fighter, act: Act) -> list[Forecast]:
    action = action_of(world, actor, act.action)
    if type(act) is Use and action.rolls:
        return _of_declared(world, Declared(actor.number, act), unpaid=action)
    certain = action.certain(world, actor, act)
    outcomes = [_SURE]
    if _reacts(world, certain):
        certain, outcomes = _played_out(world, lambda: apply(world, certain), certain, action)
    return [Forecast(actor.number, act, None, None, certain, outcomes)]


def of_waiting(world: World) -> list[Forecast]:
    """Of the step that waits for an answer, a grade or dice."""
    step = world.steps[-1] if world.steps else None
    if isinstance(step, Declared):
        return _of_declared(world, step)
    if isinstance(step, Attempt):
        clash = step.clash(world)
        check = clash.check()
        return [Forecast(step.who, step.act, step.opposed, check, clash.certain(), outcomes_of(clash, check))]
    if isinstance(step, RollDamage):
        attempt = step.attempt
        clash = attempt.clash(world)
        return [
            Forecast(attempt.who, attempt.act, attempt.opposed, None, clash.certain(), step.outcomes(clash))
        ]
    if isinstance(step, Roll):
        check = step.check(world)
        return [Forecast(step.who, None, None, check, (), step.outcomes(world, check))]
    return []


def of_landing(world: World, who: int, announced: Announcement) -> Forecast:
    """What an announced action would do, if nobody moved before it landed."""
    attempt = Attempt(who, announced.act, free="landing", origin=announced.origin)
    clash = attempt.clash(world)
    if not clash.action.ability.attack:
        return Forecast(who, announced.act, None, None, clash.consequences(FULL), [_SURE])
    return of_attempt(world, attempt, None)


def foresee(world: World, consequences: Consequences) -> list[Event]:
    """A free action is told, and not played."""
    with _undone(world):
        events = world.events
        apply(world, consequences)
        events += [Acted(who, act, "reaction") for who, act in world.reactions]
        settle(world)
        return events


def _of_declared(world: World, declared: Declared, unpaid: Action | None = None) -> list[Forecast]:
    answers: list[Answer | None] = [*declared.choices(world)] or [None]
    found: list[Forecast] = []
    for answer in answers:
        opposed = found[0] if found and answer == TAKE_HIT else None
        found.append(of_attempt(world, declared.attempt(answer), answer, unpaid, opposed))
    return found


def of_attempt(
    world: World,
    attempt: Attempt,
    answer: Answer | None,
    unpaid: Action | None = None,
    opposed: Forecast | None = None,
) -> Forecast:
    """`opposed` is of the same attack, opposed. A hit that is taken does what that one would have done."""
    clash = attempt.clash(world)
    check, certain = clash.check(), clash.certain()
    parry = attempt.parry(clash) if world.book.has_parries else None
    parry_check = parry.check(world) if parry else None
    if parry and parry_check:
        outcomes = parry.combined(world, parry_check, check)
    else:
        landed = opposed.outcomes if opposed and not world.book.has_reactions else ()
        outcomes = outcomes_of(
            clash,
            check,
            {each.result: each.consequences for each in landed if each.result and each.result.power},
        )
    if world.book.has_reactions and (
        clash.interruptions() or any(_reacts(world, each.consequences) for each in outcomes)
    ):
        certain, outcomes = _played_out(world, lambda: attempt.begin(world), certain, unpaid)
    return Forecast(attempt.who, attempt.act, attempt.opposed, check, certain, outcomes, parry_check, answer)


def _reacts(world: World, consequences: Consequences) -> bool:
    return world.book.has_reactions and any(type(each) is React for each in consequences)


@contextmanager
def _undone(world: World) -> Iterator[None]:
    before, events = snapshots.take(world, None), world.events
    world.events = []
    try:
        yield
    finally:
        snapshots.restore(world, before)
        world.events = events


def _played_out(
    world: World, begin: Callable[[], None], certain: Consequences, unpaid: Action | None
) -> tuple[Consequences, list[Outcome]]:
    """A reaction's check depends on the state that it meets, so each fall of the dice is applied, and then undone.

    Gives what is still certain, as an interruption can change even a cost.
    """
    with _undone(world):
        world.steps.clear()
        if unpaid and world.actor:
            flow.spend_actions(world, world.actor, unpaid)
        ways = list(_ways(world, _noting(world, _SURE, begin, own=True)))
    certain = tuple([each for each in certain if all(each in way.consequences for way in ways)])
    chances: dict[Outcome, float] = {}
    for way in ways:
        own = list(way.consequences)
        for each in certain:
            if each in own:
                own.remove(each)
        key = Outcome(way.result, 0.0, tuple(own), way.halved, way.reactions)
        chances[key] = chances.get(key, 0.0) + way.chance
    return certain, [structs.replace(key, chance=chance) for key, chance in chances.items()]


def _ways(world: World, way: Outcome) -> Iterator[Outcome]:
    """Each way in which the steps that wait can go on from `way`."""
    while True:
        flow.catch_up(world)
        if not world.steps:
            yield way
            return
        step = world.steps.pop()
        if isinstance(step, Roll) and not step.moot(world):
            break
        if isinstance(step, FreeAct | Interrupted):
            way = _noting(world, way, lambda step=step: step.run(world), _is_own(step))  # type: ignore[misc]
        elif isinstance(step, RollDamage):
            for fall in step.outcomes(step.attempt.clash(world)):
                with _undone(world):
                    close = partial(step.attempt.close, step.attempt.clash(world), fall.consequences)
                    after = _noting(world, way, close, _is_own(step))
                    yield from _ways(world, structs.replace(after, chance=way.chance * fall.chance))
            return
        elif isinstance(step, RollAmount) and world.steps:  # a check that is still to come may rest on it
            for face in range(1, step.sides + 1):
                with _undone(world):
                    step.give(world, face)
                    yield from _ways(world, structs.replace(way, chance=way.chance / step.sides))
            return
        else:
            assert isinstance(step, Roll | RollAmount)  # the one is moot, and the other has been noted
    check, own = step.check(world), _is_own(step)
    odds = check.odds(world.resolver)
    for result, chance in odds if own and isinstance(step, Attempt) else _distinct(world, step, odds):
        with _undone(world):
            after = _noting(world, way, lambda result=result: step.conclude(world, check, Throw(result)), own)  # type: ignore[misc]
            after = structs.replace(after, chance=way.chance * chance)
            if own and isinstance(step, Attempt):
                after = structs.replace(after, result=result, halved=step.halved and bool(result.power))
            yield from _ways(world, after)


def _distinct(world: World, roll: Roll, odds: Odds) -> list[tuple[Result, float]]:
    """One for all the results that come to the same, as some dice have a hundred, and each reaction multiplies them."""
    found: dict[object, tuple[Result, float]] = {}
    for result, chance in odds:
        if chance:
            key: object = (
                roll.consequences(world, result),
                isinstance(roll, ParryCheck) and roll.attack_after(result),
            )
            if isinstance(roll, Attempt) and roll.clash(world).has_damage_dice():
                key = key, result.power  # what is alike for the average damage may not be for the rest
            first, so_far = found.get(key, (result, 0.0))
            found[key] = first, so_far + chance
    return list(found.values())


def _is_own(step: Step) -> bool:
    """Whether it is part of the action that is forecast, and not of a reaction to it."""
    attempt = step.attempt if isinstance(step, ParryCheck | Interrupted | RollDamage) else step
    return isinstance(attempt, Attempt) and attempt.free != "reaction"


def _noting(world: World, way: Outcome, change: Callable[[], object], own: bool) -> Outcome:
    noted = world.witness = []
    try:
        change()
    finally:
        world.witness = None
    if own:
        return structs.replace(way, consequences=(*way.consequences, *noted))
    return structs.replace(way, reactions=(*way.reactions, *noted))
