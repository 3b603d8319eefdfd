"""Aims whatever is not a simple attack. A caster has thousands of ways, so this picks the few worth a forecast."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import structs

from game.ai import walls
from game.ai.appraisal import appraise
from game.ai.options import Option, by_value, valued
from game.ai.view import View
from game.battle.actions.ability import AbilityAction
from game.battle.actions.base import Offer
from game.battle.clash import Clash
from game.battle.commands import Use
from game.battle.moment import Moment
from game.content.model import OTHER
from game.dice.results import FULL
from game.hexes.grid import Hex, Mask

#: How many it tries, best first: of warriors, of hexes, and of either where there is a direction to choose as well.
MOST_TARGETS, MOST_HEXES, MOST_DIRECTED = 6, 3, 2
MOST_SPELLS, MOST_REFINED = 3, 2
#: A second way to aim an action gets a forecast too, if it promises this share of the first's.
RIVAL = 0.6


def aimed(
    view: View, actions: Sequence[AbilityAction], barred: frozenset[str], to_beat: float = 0.0
) -> list[Option]:
    """The best uses of the best of those, each at the level that repays its cost best."""
    me, world, promised = view.me, view.world, []
    for action in actions:
        if action.id not in barred and (offer := action.offered(world, me)):
            # Aim it as if it were sure to work, and only then ask the odds.
            ways = [(promise(view, action, act), act) for act in _acts(view, action, offer)]
            ways.sort(key=by_value, reverse=True)
            if ways and (best := ways[0][0]) > RIVAL * to_beat:
                promised.append((best, action, [act for worth, act in ways[:2] if worth >= RIVAL * best]))
    if not promised:
        return []
    promised.sort(key=by_value, reverse=True)
    found: list[Option] = []
    spells = 0
    for best, action, acts in promised:
        spells += bool(action.ability.levels)
        if spells <= MOST_SPELLS or not action.ability.levels:
            found.append(
                max([valued(view, act) for act in acts], key=by_value) if action.rolls else (best, acts[0])
            )
    found.sort(key=by_value, reverse=True)
    return [_best_level(view, each) if place < MOST_REFINED else each for place, each in enumerate(found)]


def promise(view: View, action: AbilityAction, act: Use) -> float:
    if not action.rolls:
        return appraise(view, action.certain(view.world, view.me, act))
    return appraise(view, Clash(view.world, view.me, action, act).consequences(FULL))


def _best_level(view: View, option: Option) -> Option:
    """Works down from the highest. Effects go in steps, so one worse level does not end the search."""
    act, misses = option[1], 0
    if type(act) is not Use or not act.level:
        return option
    for level in reversed(view.battle.action(view.me, act.action).offer(view.world, view.me, ()).levels[:-1]):
        cheaper = valued(view, structs.replace(act, level=level))
        if cheaper[0] > option[0]:
            option, misses = cheaper, 0
        elif (misses := misses + 1) == 2 and option[0] > 0:
            break
    return option


def _acts(view: View, action: AbilityAction, offer: Offer) -> Iterator[Use]:
    targets = offer.targets
    if action.aims_at != "nothing":
        targets = _hexes(view, action, targets) if action.aims_at == "hex" else _warriors(view, targets)
    most = (
        MOST_DIRECTED
        if len(offer.directions) > 1
        else MOST_HEXES
        if action.aims_at == "hex"
        else MOST_TARGETS
    )
    for target in targets[:most]:
        for direction in offer.directions:
            yield action.command(target, 0, offer.levels[-1], direction)


def _warriors(view: View, targets: Sequence[int]) -> list[int]:
    """Those nearest the other side first. Foes who are down are left alone."""
    world, fighters, side = view.world, view.world.fighters, view.me.side
    worthy = [each for each in targets if fighters[each].status.able or fighters[each].side == side]
    return sorted(worthy, key=lambda each: (not world.engaged(fighters[each]), fighters[each].side == side))


def _hexes(view: View, action: AbilityAction, targets: Sequence[Hex]) -> list[Hex]:
    """A wall goes in a foe's way, an area where it catches most, and anything else beside the foe."""
    board, me, world = view.board, view.me, view.world
    foes, allies = world.standing[OTHER[me.side]], world.standing[me.side]
    nearest = min(
        (foe.position.hex for foe in view.foes), key=lambda spot: board.distance(spot, me.position.hex)
    )
    laid = [world.book.terrain[each.word] for each in action.all_effects if each.verb == "terrain"]
    blocks = any(not each.cost for each in laid)
    if blocks or "summon" in action.verbs:
        targets = [spot for spot in targets if not board.tiles[spot].burn]
    if blocks:
        return sorted(targets, key=partial(walls.remoteness, view))
    now = Moment(world, me, me, me.position.hex, me.position.hex, [], action.levels[-1])
    size = max(0, action.size(now)) if action.ability.area == "burst" else int("summon" in action.verbs)

    def ranked(wanted: Mask, unwanted: Mask) -> list[Hex]:
        def crowd(spot: Hex) -> tuple[int, int]:
            around = board.within(spot, size)
            return (around & unwanted).bit_count() - (around & wanted).bit_count(), board.distance(
                spot, nearest
            )

        return sorted(targets, key=crowd)

    if action.hit or "summon" in action.verbs:
        return ranked(foes, allies if action.hit else 0)
    # Whether its effects are good or bad is for their worth to say.
    return [
        *dict.fromkeys(
            spot for pair in zip(ranked(foes, allies), ranked(allies, foes), strict=True) for spot in pair
        )
    ]
