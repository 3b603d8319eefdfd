"""What the pools amount to: states, going down, getting up, and the shock of seeing it."""

from game.battle import triggers
from game.battle.commands import SpendHeroPoint
from game.battle.components import Actions, DownState, Guard, State, Status
from game.battle.consequences import Depart, Displace, dismiss_summoned, lose
from game.battle.events import Became, Fell, Recovered, Rose
from game.battle.extras import Announcements
from game.battle.fighter import Fighter
from game.battle.loadout import Loadout
from game.battle.modifiers import UNCONSCIOUS
from game.battle.systems.saving_throws import Endure
from game.battle.systems.turns import end_brief_conditions
from game.battle.world import World
from game.content.model import PoolId
from game.content.rules import Rules

#: For each pool: its state when low, at nothing, and at nothing with no more saves to make.
STATES: dict[PoolId, tuple[State, DownState, State | None]] = {
    "health": ("wounded", "dying", "stable"),
    "stamina": ("exhausted", "collapsed", None),
    "resolve": ("faltering", "broken", "stable_mind"),
}
#: The pool behind each way of being down.
DOWN: dict[DownState, PoolId] = {down: pool for pool, (_, down, _) in STATES.items()} | {
    "unconscious": "stamina"
}


def states_of(fighter: Fighter, rules: Rules) -> tuple[State, ...]:
    found: list[State] = []
    for name, (low, down, stable) in STATES.items():
        pool = fighter.pool(name)
        if pool.points > pool.maximum * rules.low_share or not pool.maximum:
            continue
        if name not in rules.felling:
            continue
        found.append(low if pool.points > 0 else down)
        if stable and pool.points <= 0 and not pool.save_due:
            found.append(stable)
    if fighter.fatigue.level:
        found.append("unconscious" if fighter.fatigue.level >= UNCONSCIOUS else "weary")
    if fighter.fatigue.drained:
        found.append("drained")
    return tuple(found)


def settle(world: World) -> None:
    """After any step that changed a pool. What a fall sets off is a reaction, and so sets off nothing further."""
    forced: list[Endure] = []
    for fallen, had in _work_out(world, forced):
        for consequence in triggers.on_falling(world, fallen, had):
            consequence.apply(world)
        _work_out(world, forced)
    world.steps += reversed(forced)


def _work_out(world: World, forced: list[Endure]) -> list[tuple[Fighter, Loadout]]:
    """Gives those who have fallen, each with what it had until then."""
    fallen = []
    while world.changed:
        fighter, event = world.changed.pop(0)
        if not fighter.status.present:
            continue
        if event and event.change < 0:
            if fighter.identity.form == "phantom":
                Depart(fighter.number, "vanished").apply(world)
                continue
            strains = event.points < 0 and event.pool != "health" and event.cause != "ruling"
            if strains and world.rules.fatigue == "checks":
                forced.append(Endure(fighter.number, event.pool))
        states, was_able = states_of(fighter, world.rules), fighter.status.able
        if states != fighter.status.states:
            had = fighter.loadout
            _change(world, fighter, states)
            if was_able and not fighter.status.able and world.round:  # not one who came to the battle down
                fallen.append((fighter, had))
    return fallen


def _change(world: World, fighter: Fighter, states: tuple[State, ...]) -> None:
    before = fighter.status
    down = next((state for state in DOWN if state in states), None)
    if down and fighter.identity.form == "creature":
        Depart(fighter.number, "vanished").apply(world)
        return
    held = world.occupied >> fighter.position.hex & 1
    room = world.free_hexes(fighter.position.hex, 1) if held and not (down or before.able) else None
    if room == []:  # nowhere to get up
        return
    world.put(fighter, Status(states, able=not down))
    world.events += [Recovered(fighter.number, state) for state in before.states if state not in states]
    world.events += [Became(fighter.number, state) for state in states if state not in before.states]
    if down and before.able:
        _fall(world, fighter, down)
    elif not down and not before.able:
        _rise(world, fighter)
        if room:
            Displace(fighter.number, (room[0],), "step_aside").apply(world)
    if "dying" in states and "dying" not in before.states:
        _shock(world, fighter)


def _fall(world: World, fighter: Fighter, state: DownState) -> None:
    world.events.append(Fell(fighter.number, state))
    world.survey(fighter.side)
    end_brief_conditions(world, fighter)
    world.detach(fighter, Announcements)
    dismiss_summoned(world, fighter)


def _rise(world: World, fighter: Fighter) -> None:
    now = fighter.actions
    if fighter is world.actor:  # going down has ended its turn, however soon it is up again
        world.put(
            fighter, Actions(0, now.hero_points, (*now.done, SpendHeroPoint.action), reacted=now.reacted)
        )
    else:
        world.put(fighter, Actions(world.rules.actions, now.hero_points, reacted=now.reacted))
    world.put(fighter, Guard(fighter.guard.orders))
    world.events.append(Rose(fighter.number))
    world.survey(fighter.side)


def _shock(world: World, dying: Fighter) -> None:
    for ally in world.present[dying.side]:
        # By its pools, as one felled by the same blow may not have been found to be down yet.
        able = DOWN.keys().isdisjoint(states_of(ally, world.rules))
        if (
            able
            and ally.identity.form == "warrior"
            and world.board.sees(ally.position.hex, dying.position.hex)
        ):
            for loss in lose(ally, "resolve", world.rules.shock, "shock"):
                loss.apply(world)
