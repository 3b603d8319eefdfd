"""A caster has thousands of possible spells. This picks the few that are worth a forecast."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from game.ai.appraisal import appraise
from game.ai.deeds import Option, by_value, valued
from game.ai.view import View
from game.battle.actions import action_of
from game.battle.actions.base import Offer
from game.battle.actions.spells import SPELLS, Casting
from game.battle.commands import Cast
from game.hexes.grid import Hex

MOST_TARGETS, MOST_SPELLS = 6, 3


def spells(view: View, barred: frozenset[str]) -> list[Option]:
    """The best uses of the best spells, each at the level that repays its cost best."""
    if not view.me.sheet.warrior.tradition:
        return []
    battle, found = view.battle, []
    known = battle.actions(view.me)
    for spell in SPELLS:
        if spell.id in barred or spell not in known or not (offer := battle.offer(spell)):
            continue
        # Aim it as if it were sure to work, and only then ask the odds.
        aimed = [
            (appraise(view, spell.works(view.world, view.me, cast, 1.0)), cast)
            for cast in _casts(view, spell, offer)
        ]
        aimed.sort(key=by_value, reverse=True)
        if options := [valued(view, cast) for promise, cast in aimed[:2] if promise > 0]:
            found.append(max(options, key=by_value))
    found.sort(key=by_value, reverse=True)
    return [_best_level(view, option) for option in found[:MOST_SPELLS]]


def _best_level(view: View, option: Option) -> Option:
    """Works down from the highest. Effects go in steps, so one worse level does not end the search."""
    cast, misses = option[1], 0
    levels = action_of(cast).offer(view.world, view.me, ()).levels
    for level in reversed(levels[:-1]):
        cheaper = valued(view, structs.replace(cast, level=level))
        if cheaper[0] > option[0]:
            option, misses = cheaper, 0
        elif (misses := misses + 1) == 2 and option[0] > 0:
            break
    return option


def _casts(view: View, spell: Casting, offer: Offer) -> Iterator[Cast]:
    targets = _hexes(view, spell, offer.targets) if spell.aims_at == "hex" else _warriors(view, offer.targets)
    for target in targets[: MOST_TARGETS // 2 if len(offer.directions) > 1 else MOST_TARGETS]:
        for direction in offer.directions:
            yield Cast(target, 0, spell.spell, offer.levels[-1], direction)


def _warriors(view: View, targets: Sequence[int]) -> list[int]:
    """Those nearest the other side first. Foes who are down are left alone."""
    world, fighters = view.world, view.world.fighters
    worthy = [each for each in targets if fighters[each].status.able or fighters[each].side == view.me.side]
    return sorted(
        worthy, key=lambda each: (not world.engaged(fighters[each]), fighters[each].side == view.me.side)
    )


def _hexes(view: View, spell: Casting, targets: Sequence[Hex]) -> list[Hex]:
    board, me = view.board, view.me
    foes, allies = view.world.standing[view.foes[0].side], view.world.standing[me.side]

    def crowd(spot: Hex) -> tuple[int, int]:
        around = board.within(spot, 1)
        caught = (around & foes).bit_count() - (spell.spell == "burst") * (around & allies).bit_count()
        return -caught, board.distance(spot, nearest)

    def narrowness(spot: Hex) -> int:
        detour = board.distance(spot, nearest) + board.distance(spot, me.position.hex)
        return len(board.steps[spot]) + detour

    nearest = min(
        (foe.position.hex for foe in view.foes), key=lambda spot: board.distance(spot, me.position.hex)
    )
    if spell.spell != "burst":
        targets = [spot for spot in targets if not board.tiles[spot].burn]
    return sorted(targets, key=narrowness if spell.spell == "conjure" else crowd)
