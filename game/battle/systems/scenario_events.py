"""A scenario's events: when each is due, and what it does. They are looked at between actions."""

from game.battle.binding import bind, known_to
from game.battle.components import Initiative, Position, Status
from game.battle.consequences import ChangeGround, Consequences, apply
from game.battle.effects import unfold
from game.battle.events import Appeared, Happened
from game.battle.fighter import Fighter
from game.battle.loadout import Held
from game.battle.moment import moment_of
from game.battle.rule import NO_ACTION, rule_of
from game.battle.script import Cue
from game.battle.systems.durations import step_aside
from game.battle.world import World
from game.hexes.grid import hexes_in

#: Before any roll for initiative.
_FIRST = (-999, 0)


def awaited(world: World) -> list[Cue]:
    return [cue for cue in world.script if cue.number not in world.happened]


def concerns(cue: Cue, fighter: Fighter) -> bool:
    """Whether its `who` takes that warrior in."""
    if cue.named is not None:
        return fighter.number == cue.named
    return fighter.identity.form == "warrior" and cue.event.who in ("", fighter.side)


def happen_if_due(world: World) -> bool:
    """The first that is due happens. Gives whether there was one."""
    for cue in awaited(world):
        if world.round >= cue.event.round and (not cue.on or cue.on & world.occupied):
            chosen = [each for each in world.fighters if _fits(world, cue, each)]
            if chosen or cue.event.is_timed:
                _happen(world, cue, chosen)
                return True
    return False


def befalling(world: World, cue: Cue, fighter: Fighter) -> Consequences:
    """What it would do to that warrior."""
    if not (ability := cue.event.ability):
        return ()
    rule, now = rule_of(Held(ability, fighter.sheet), NO_ACTION), moment_of(world, fighter, fighter)
    unfold(rule, [each for each in rule.certain_effects if each.verb != "terrain"], now, (fighter,))
    return tuple(now.found)


def _fits(world: World, cue: Cue, fighter: Fighter) -> bool:
    if not (fighter.status.present and concerns(cue, fighter)):
        return False
    if cue.on and not (fighter.status.able and cue.on >> fighter.position.hex & 1):
        return False
    holds = cue.event.holds
    return not holds or bool(bind(holds, known_to(fighter.sheet)).value(moment_of(world, fighter, fighter)))


def _happen(world: World, cue: Cue, chosen: list[Fighter]) -> None:
    world.happened += (cue.number,)
    world.events.append(Happened(cue.number))
    caught = [each for each in world.fighters if cue.hexes >> each.position.hex & 1] if cue.hexes else chosen
    for tile, rounds in cue.layers:
        ChangeGround(0, tuple(hexes_in(cue.hexes)), tile, rounds).apply(world)
    for fighter in caught:
        apply(world, befalling(world, cue, fighter))
    step_aside(world)
    # One who comes in the middle of a round waits for the next.
    opening = (world.round - cue.event.is_timed) * world.rules.round_ticks + 1
    for who, wanted in cue.arrivals.items():
        for spot in world.free_hexes(wanted, 1):
            fighter = world.fighters[who]
            world.put(fighter, Status())
            world.put(fighter, Initiative(opening, _FIRST, who))
            world.put(fighter, Position(spot))
            world.tread(fighter)
            world.survey(fighter.side)
            world.events.append(Appeared(fighter.identity, spot))
