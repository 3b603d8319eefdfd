"""What a condition, or the ground, is worth to the warrior who has it."""

from functools import lru_cache

from msgspec import structs

from game.ai import aims
from game.ai.view import Layer, View
from game.battle.fighter import Fighter
from game.battle.loadout import Held
from game.battle.modifiers import WEARINESS, is_for
from game.battle.rule import NO_ACTION, rule_of
from game.content.abilities import Ability, Condition
from game.content.model import OTHER
from game.hexes.board import Tile
from game.hexes.grid import Mask

#: Ticks further off than this are not counted: the battle will have changed.
MOST_TURNS = 4
#: About the share by which a low pool, and each Disadvantage of exhaustion, make a warrior fight worse.
LOW, WEARY = 0.4, 0.1


def worth(view: View, fighter: Fighter, condition: Condition, amount: int, rounds: int | None) -> float:
    """`rounds` is None for one that ends as the warrior's next turn starts."""
    if not amount or fighter.helpless:
        return 0.0
    weights, value = view.weights, view.value(fighter)
    does = view.influence(fighter, condition, amount)
    total = _absorbing(view, fighter, condition, amount) if condition.absorbs else 0.0
    if rounds is None:
        turns = 1.0
        if does.exposure:
            total += kept_off(view, fighter, condition, amount) * view.danger(fighter)
        if does.offence and fighter is view.world.actor:  # it counts for what is left of this turn
            total += (
                does.offence
                * view.menace(fighter)
                * max(0, fighter.actions.left - 1)
                / view.rules.actions
                / 2
            )
    else:
        turns = min(rounds, aims.rounds_left(view), MOST_TURNS) + 0.5
        # It tells in every exchange, so most on one who is in the thick of it.
        busy = 1.0 if view.world.engaged(fighter) else 0.75 if view.danger(fighter) else 0.1
        edge = does.offence - does.exposure + _relief(fighter, condition)
        total += weights.fighting * value * edge * (1.0 if does.used_up else turns) * busy
        if does.mobility:
            idle = not (view.world.engaged(fighter) or view.estimates.ranged(fighter.sheet))
            total += weights.mobility * value * does.mobility * turns * (1.0 if idle else 0.2)
    for pool, change in does.ticks.items():
        now = fighter.pool(pool)
        total += view.change(fighter, pool, now.points, min(now.maximum, now.points + round(change * turns)))
    total += action_worth(view, fighter) * does.actions * turns
    if does.drain and view.world.engaged(fighter):
        total += does.drain * turns
    return total + (does.watch * _chance_of_visit(view, fighter) if does.watch else 0.0)


def kept_off(view: View, fighter: Fighter, condition: Condition, amount: int) -> float:
    """What a share of its danger before its next turn counts for."""
    does, weights = view.influence(fighter, condition, amount), view.weights
    return -does.exposure * weights.caution * (weights.brace_once if does.used_up else weights.brace)


def action_worth(view: View, fighter: Fighter) -> float:
    return 2 * view.weights.tempo * view.value(fighter)


def of_ground(view: View, fighter: Fighter, tile: Tile) -> float:
    """Of ending a turn on such a hex."""
    if not (abilities := view.world.book.ground(tile)):
        return 0.0
    return worth(view, fighter, _as_condition(f"on {tile.terrain}", abilities), 1, 1)


def of_aura(view: View, aura: Held, giver: Fighter, whom: Fighter, area: Mask) -> Layer | None:
    """The hexes of `area` on which this warrior would give it, or get it, and what that is worth to its side."""
    if not is_for(aura.ability.target, giver, whom):
        return None
    spot = (whom if giver is view.me else giver).position.hex
    radius = rule_of(aura, NO_ACTION).radius
    if not view.board.within(spot, radius) & area:
        return None
    gain = worth(view, whom, _as_condition(f"near {aura.ability.id}", (_worn(aura.ability),)), 1, 0)
    return view.board.in_sight(spot, radius) & area, gain if whom.side == view.me.side else -gain


@lru_cache(256)
def _as_condition(name: str, abilities: tuple[Ability, ...]) -> Condition:
    return Condition(id=name, abilities=abilities)


@lru_cache(256)
def _worn(aura: Ability) -> Ability:
    """Its formulas then read the wrong warrior's stats, which is near enough for choosing a hex."""
    return structs.replace(aura, target="self", range="")


def _absorbing(view: View, fighter: Fighter, condition: Condition, amount: int) -> float:
    assert condition.absorbs
    points = fighter.pool(condition.absorbs).points
    saved = -view.change(fighter, condition.absorbs, points, max(1, points - amount))
    return view.weights.absorbing * min(saved, 2 * view.danger(fighter))


def _relief(fighter: Fighter, condition: Condition) -> float:
    """From states that it sets aside. In a trial bout nobody has any."""
    if not (fighter.status.states or fighter.fatigue.level):
        return 0.0
    ignored = {each for ability in condition.abilities for each in ability.ignores}
    weariness = WEARY * WEARINESS[fighter.fatigue.level] * ("weary" in ignored)
    return weariness + LOW * len(ignored.intersection(fighter.status.states) - {"weary"})


def _chance_of_visit(view: View, fighter: Fighter) -> float:
    """That a foe will come up to it before long."""
    here, world = fighter.position.hex, view.world
    coming = (
        foe
        for foe in world.present[OTHER[fighter.side]]
        if not (foe.helpless or world.engaged(foe) or view.estimates.ranged(foe.sheet))
    )
    return 0.5 * any(view.land.charge(foe.position.hex, view.pace(foe), 1, 2) >> here & 1 for foe in coming)
