"""Every way by which a warrior could get about on its next turn. Where that is unsure, it errs towards too far."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

from msgspec import structs

from game.battle import modifiers
from game.battle.ability_index import abilities_of
from game.battle.actions import MOVE, abilities, surges
from game.battle.actions.ability import AbilityAction
from game.battle.fighter import Fighter
from game.battle.ground import Overlay
from game.battle.loadout import Loadout, loadout_of
from game.battle.moment import moment_of
from game.battle.systems.initiative import by_initiative, round_of
from game.battle.world import World
from game.hexes.board import Board
from game.hexes.grid import Mask, hexes_in, mask_of

_LEAPS = {"teleport", "step", "swap"}
#: Each order of them is tried, so a warrior with more is followed through only so many.
MOST_LEAPS = 4


def most_actions(world: World, fighter: Fighter) -> int:
    """With a Hero Point, and all that it or an ally could give it."""
    own = [each for each in surges(fighter.loadout) if not each.hindrance(world, fighter)]
    gifts = [
        (fighter, effect)
        for rule in (*own, *abilities_of(fighter.loadout).turn_start)
        for effect in rule.certain_effects
    ]
    gifts += [
        (ally, effect)
        for ally in _sooner(world, fighter)
        for action in abilities(ally.loadout)
        if action.ability.target in ("ally", "friend")
        for effect in action.all_effects
    ]
    given = (each.amount(moment_of(world, giver, fighter)) for giver, each in gifts if each.verb == "actions")
    return fighter.actions.left + bool(fighter.actions.hero_points) + sum(max(0, each) for each in given)


def recoveries(world: World, fighter: Fighter) -> dict[Loadout, int]:
    """As it is, and as it could be once conditions have lapsed or been shaken off, with the actions that takes."""

    def without(loadout: Loadout, names: set[str]) -> Loadout:
        kept = tuple(each for each in loadout.conditions if each[0].id not in names)
        return loadout_of(loadout.sheet, kept, loadout.ground)

    lapsing = {
        each.name
        for each in world.conditions(fighter)
        if each.until is None or each.until < _next_round(world, fighter)
    }
    found = dict.fromkeys((fighter.loadout, without(fighter.loadout, lapsing)), 0)
    for action in abilities(fighter.loadout):
        if action.ability.target in ("self", "friend", "anyone"):
            ended = {each.word for each in action.all_effects if each.verb == "end"}
            for loadout, price in list(found.items()) if ended else ():
                rid = without(loadout, ended)
                found[rid] = min(price + action.price, found.get(rid, price + action.price))
    return found


def boards(world: World, fighter: Fighter) -> list[Board]:
    """As it is; and as it will be by its turn, with a conjured wall gone or a foretold tide come."""
    laid, when = world.ground.overlays, _next_round(world, fighter)
    lasting = tuple(each for each in laid if each.until is None or each.until >= when)
    cues = (cue for cue in world.script if cue.number not in world.happened and when > world.round)
    lasting += tuple(
        Overlay(tuple(hexes_in(cue.hexes)), world.book.terrain[effect.terrain].tile(0), None)
        for cue in cues
        for effect in cue.event.do
        if effect.terrain and cue.is_imminent(world.round)
    )
    later = [structs.replace(world.ground, overlays=lasting).board(world.drawn)] if lasting != laid else []
    return [world.board, *later]


def standpoints(world: World, fighter: Fighter, actions: int) -> list[Mask]:
    """Where it could stand having spent no action, at most one, and so on up to that many.

    No warrior counts as in its way, as any may have moved, been pushed or fallen by then.
    """
    board, pace, walks = world.board, modifiers.pace(world, fighter), not MOVE.hindrance(fighter)

    def spread(starts: list[Mask], leaps: Sequence[AbilityAction]) -> list[Mask]:
        areas, left = starts[:1], 0
        for start in starts[1:]:
            fresh, left = hexes_in(areas[-1] & ~left) if walks else (), areas[-1]
            ends = reduce(or_, (board.routes(spot, pace, 0, 0).ends for spot in fresh), 0)
            areas.append(left | start | ends)
        found = areas
        for leap in leaps:
            landings = [0] * leap.price + [_landings(world, fighter, leap, each) for each in areas]
            further = spread(landings[: len(areas)], [each for each in leaps if each is not leap])
            found = list(map(or_, found, further))
        return found

    leaps = [each for each in abilities(fighter.loadout) if each.verbs & _LEAPS]
    return spread([1 << fighter.position.hex] * (actions + 1), leaps[:MOST_LEAPS])


def groundwork(world: World, fighter: Fighter) -> Iterator[None]:
    """In steps that each fit in a frame, what `most_actions` and `standpoints` work out only the first time."""
    for ally in world.present[fighter.side]:
        abilities(ally.loadout)
        yield
    pace, done = modifiers.pace(world, fighter), 0
    for actions in range(most_actions(world, fighter) - 1):
        area = standpoints(world, fighter, actions)[-1]
        for spot in hexes_in(area & ~done):
            world.board.routes(spot, pace, 0, 0)
            yield
        done = area


def _landings(world: World, fighter: Fighter, leap: AbilityAction, starts: Mask) -> Mask:
    board, room, found, now = world.board, world.board.passable, 0, moment_of(world, fighter, fighter)
    others = mask_of(each.position.hex for each in leap.candidates(world, fighter))
    for start in hexes_in(leap.allowed_from(world, fighter, starts)):
        aims = 1 << start if leap.aims_at == "nothing" else leap.reach(world, start)
        aims &= others if leap.aims_at == "warrior" else board.everywhere
        for effect in leap.all_effects if aims else ():
            if effect.verb == "step":
                found |= board.within(start, abs(effect.amount(now))) & room
            elif effect.verb == "swap" or (effect.verb == "teleport" and leap.aims_at == "hex"):
                found |= aims & room
            elif effect.verb == "teleport":
                found |= reduce(or_, (board.touching[aim] for aim in hexes_in(aims))) & room
    return found


def _next_round(world: World, fighter: Fighter) -> int:
    """That of its next turn. A creature's may be the next."""
    return world.round + 1 if fighter.identity.form == "creature" else round_of(world, fighter.initiative.due)


def _sooner(world: World, fighter: Fighter) -> Iterator[Fighter]:
    """Its allies who may act before it does. A creature goes by its caster's turn, and is always counted."""
    for ally in world.present[fighter.side]:
        summoned = "creature" in (ally.identity.form, fighter.identity.form)
        sooner = summoned or by_initiative(ally) < by_initiative(fighter)
        if sooner and ally is not fighter and not ally.helpless:
            yield ally
