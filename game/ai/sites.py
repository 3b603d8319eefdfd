"""What it is worth to end a turn on a hex, and what it costs to get there."""

from collections.abc import Iterator
from functools import reduce
from math import fsum
from operator import or_

from game.ai import aims, conditions, scenario_events
from game.ai.advance import Advance
from game.ai.appraisal import appraise
from game.ai.openings import Opening, in_action
from game.ai.view import Layer, View
from game.battle import effects, triggers
from game.battle.consequences import Consequence, Displace, Lose
from game.battle.extras import Announcements
from game.battle.moment import Moment
from game.battle.reach import Reach
from game.battle.threat import watched_by
from game.content.model import OTHER
from game.hexes.grid import Hex, Mask, hexes_in, mask_of

#: A leader keeps an ally this near; and a warrior with none within hail is on its own.
ESCORT, HAIL = 2, 3


def _near_allies(view: View, radius: int) -> Mask:
    """The hexes so near an ally. One who has none left has nobody to wait for, and any hex will do."""
    allies = view.world.standing[view.me.side] & ~(1 << view.me.position.hex)
    return (
        reduce(or_, [view.board.within(spot, radius) for spot in hexes_in(allies)], 0)
        or view.board.everywhere
    )


def _company(view: View, area: Mask) -> list[Layer]:
    """Standing by allies, ganging up on foes, pinning their shooters and screening our own."""
    me, world, board, weights, ranged = view.me, view.world, view.board, view.weights, view.estimates.ranged
    allies = [each for each in world.present[me.side] if each.status.able and each is not me]
    standing, near = world.standing[me.side] & ~(1 << me.position.hex), 0
    for ally in allies:
        near |= board.touching[ally.position.hex]
    layers = [(near, weights.company), *view.flanks()]
    if aims.leads(view) and not world.goals.exits[me.side]:
        # A leader belongs among its own, and with room to give ground.
        layers.append((_near_allies(view, ESCORT) & ~view.land.rim, weights.escort * view.value(me)))
    if ranged(me.sheet):
        return [*layers, (world.engaging[OTHER[me.side]], -weights.pin)]
    shooters = mask_of(each.position.hex for each in allies if ranged(each.sheet))
    for foe in view.foes:
        spot = foe.position.hex
        if not board.touching[spot] & area:
            continue
        if board.touching[spot] & standing:
            worth = weights.gang
        elif ranged(foe.sheet):
            worth = weights.pin
        else:
            worth = weights.screen * bool(shooters & view.land.charge(spot, view.pace(foe), 1, 1))
        if worth:
            layers.append((board.touching[spot], worth * view.value(foe)))
    return layers


def _marked(view: View, area: Mask) -> Iterator[Layer]:
    """The hexes on which something announced will land, and those that auras cover."""
    me, world = view.me, view.world
    for owner, announced in world.having(Announcements):
        for each in announced.waiting:
            catches = world.book.actions[each.act.action].catches
            if catches == "everyone" or (catches == "allies") == (owner.side == me.side):
                yield mask_of(each.hexes), -view.harm(owner, each.act.action, me)
    for giver in world.fighters if world.book.auras else ():
        for held in giver.loadout.auras if giver.loadout.auras and not giver.helpless else ():
            for whom in world.fighters if giver is me else (me,):
                if (
                    whom is not giver
                    and not whom.helpless
                    and (layer := conditions.of_aura(view, held, giver, whom, area))
                ):
                    yield layer


class Site:
    """What it is worth to end the turn on a hex, attacks aside."""

    def __init__(self, view: View, area: Mask, found: list[Opening]) -> None:
        me, self.view = view.me, view
        layers, self.pulls = aims.aims(view)
        if view.world.script:
            portents, self.pulls = scenario_events.allowing_for(view, self.pulls)
            layers += portents
        self.advance = Advance(view, self.pulls)
        layers += _company(view, area)
        if view.world.book.has_announcements or view.world.book.auras:
            layers += _marked(view, area)
        for tile, hexes in view.land.lively(view.world.book).items():
            if hexes & area:
                layers.append((hexes, conditions.of_ground(view, me, tile)))
        self.layers = [each for each in layers if each[0] & area]
        self.blows, self.shots = ([each for each in kind if each[0] & area] for kind in view.dangers(me))
        if self.blows and (lonely := area & ~_near_allies(view, HAIL)):
            self.blows += [
                (mask & lonely, loss * view.weights.alone) for mask, loss in self.blows if mask & lonely
            ]
        self.in_action = in_action(view, found)
        self.foes, self.mine = view.world.standing[OTHER[me.side]], view.value(me)

    def weigh(self, spots: list[Hex]) -> list[tuple[float, float]]:
        """Each hex's worth, and the danger that has been counted in it."""
        view, weights = self.view, self.view.weights
        tiles, touching, eagerness = view.board.tiles, view.board.touching, self.advance.eagerness
        shots, blows, layers, pulls, foes = self.shots, self.blows, self.layers, self.pulls, self.foes
        shelter = weights.cover * view.rules.cover_scale
        found, lags = [], iter(self.advance.costs(spots, self.in_action))
        for spot in spots:
            bit, tile, danger = 1 << spot, tiles[spot], 0.0
            for mask, loss in shots:
                if mask & bit:
                    danger += loss
            if tile.cover:
                danger /= 1 + shelter * tile.cover
            for mask, loss in blows:
                if mask & bit:
                    danger += loss
            value = weights.height * tile.level if tile.level else 0.0
            if danger:
                danger /= eagerness * (1 + danger / (2 * self.mine))  # it can fall only once
                value -= weights.caution * danger
            for mask, worth in layers:
                if mask & bit:
                    value += worth
            for costs, weight in pulls:
                value -= costs[spot] * weight
            if not self.in_action & bit:
                value -= next(lags)
            if beside := touching[spot] & foes:
                value -= weights.flanked * self.mine * (beside.bit_count() - 1)
            found.append((value, danger))
        return found


class Perils:
    """What the hexes entered, and the foes that watch where its Moves end, do to a warrior."""

    def __init__(self, view: View) -> None:
        self._view, world = view, view.world
        watchers = world.present[OTHER[view.me.side]] if world.book.has_watchers else ()
        self._watched = reduce(or_, [watched_by(world, foe) for foe in watchers], 0)
        self.are_about = bool(self._watched or world.book.has_entering or view.land.flames)
        self._met: dict[tuple[Hex, bool], float] = {}

    def of(self, way: Reach) -> float:
        view, me = self._view, self._view.me
        steps = [(spot, False) for spot in way.path] if view.world.book.has_entering else []
        steps += [(spot, True) for spot in way.stops if self._watched >> spot & 1] if self._watched else []
        for step in steps:
            if step not in self._met:
                self._met[step] = self._meet(*step)
        burnt = view.change(me, "health", me.health.points, me.health.points - way.burn) if way.burn else 0.0
        return burnt + fsum([self._met[step] for step in steps]) if steps else burnt

    def _meet(self, spot: Hex, stops: bool) -> float:
        view, me = self._view, self._view.me
        now = Moment(view.world, me, me, spot, spot, [Displace(me.number, (spot,), "walk")])
        if stops:
            triggers.on_arrival(now)
        else:
            effects.enter(now, me, spot)
        # A route has its flames already.
        return appraise(view, tuple([each for each in now.found[1:] if not _is_burn(each)]))


def _is_burn(consequence: Consequence) -> bool:
    return type(consequence) is Lose and (consequence.cause, consequence.pool) == ("ground", "health")
