"""Where to stand this turn. A rough reckoning of what can be done, and suffered, on each hex in reach."""

from functools import reduce
from operator import or_
from typing import NamedTuple

from game.ai import aims
from game.ai.appraisal import parried
from game.ai.matchups import Attack
from game.ai.view import Layer, View
from game.battle import modifiers
from game.battle.actions import ACTIONS
from game.battle.actions.base import repeat_penalty
from game.battle.fighter import Fighter
from game.battle.reach import Reach
from game.content.model import OTHER
from game.hexes.grid import Hex, Mask, hexes_in, mask_of

MOST_MOVES = 2  # unless there is an exit to run for, a third is planned when the first has been made


class Opening(NamedTuple):
    """An attack on one foe, and the hexes from which it can be made."""

    promise: float
    attack: Attack
    foe: Fighter
    hexes: Mask
    shift: int
    points: int
    value: float


class Plan(NamedTuple):
    value: float
    #: Where each Move ends. None at all is to stay.
    stops: tuple[Hex, ...]
    #: Whether the actions that the Moves leave are better used before them.
    act_first: bool


def openings(view: View, area: Mask, barred: frozenset[str]) -> list[Opening]:
    """The attacks that can be made from somewhere in `area`, best first."""
    me, world, board, lore, rules = view.me, view.world, view.board, view.lore, view.rules
    engaging, here = world.engaging[OTHER[me.side]], 1 << me.position.hex
    allies, repeat = world.standing[me.side] & ~here, repeat_penalty(world, me)
    found = []
    for foe in view.foes:
        spot, value = foe.position.hex, view.value(foe)
        beside = min((board.touching[spot] & allies).bit_count(), rules.outnumbered_most)
        open_guard = foe.actions.left < rules.oppose_cost and not foe.guard.is_up(me.number)
        for attack in lore.attacks(me.sheet, foe.sheet):
            action = attack.action
            if not board.within(spot, attack.radius) & area or action.id in barred:
                continue
            hexes = area & (board.in_reach if attack.melee else board.in_sight)(spot, attack.radius)
            shift = -repeat
            if attack.missile or attack.spell:
                shift += modifiers.cover(world, foe)[1]
            else:
                shift += rules.outnumbered * beside + attack.unopposed * open_guard
            if attack.missile:
                hexes &= ~engaging
                shift -= rules.crowded_shot * bool(beside)
            if not hexes or (action.once_a_turn and action.id in me.actions.done):
                continue
            if attack.spell and action.refusal(world, me):
                continue
            if foe.status.states or foe.effects.active:
                shift += sum([worth for _, worth in modifiers.defence(world, foe, 0, action.physical)])
            points = foe.pool(attack.pool).points
            promise = value * lore.toll(attack, shift, points, attack.price)
            found.append(Opening(promise, attack, foe, hexes, shift, points, value))
    found.sort(key=lambda opening: -opening.promise)
    return found


def yield_of(view: View, found: list[Opening], spot: Hex, actions: int) -> float:
    """What so many actions' attacks from that hex are worth."""
    best, board, rules, bit, tried = 0.0, view.board, view.rules, 1 << spot, 0
    level = board.tiles[spot].level
    for _, attack, foe, hexes, shift, points, value in found:
        if not hexes & bit:
            continue
        there = foe.position.hex
        if attack.action.physical:
            rise = level - board.tiles[there].level
            if rise:
                shift += rules.height_bonus if rise > 0 else -rules.height_bonus
            if attack.missile:
                shift -= 0 if board.within(there, attack.radius // 2) & bit else rules.long_range
            elif not board.touching[there] & bit:
                shift -= rules.reach_penalty
        elif attack.spell and view.world.engaging[foe.side] & bit:
            shift -= rules.engaged_casting
        worth = value * view.lore.toll(attack, shift, points, actions)
        if worth > best:
            best = worth
        if (tried := tried + 1) == 3:
            break
    return best


def errands(view: View, barred: frozenset[str]) -> list[Layer]:
    """Where an ally who is down could be helped from, and roughly what that is worth."""
    me, board, weights, found = view.me, view.board, view.weights, []
    for ally in view.world.present[me.side]:
        if ally.status.able or ally.stamina.points <= 0:
            continue
        spot, worth = ally.position.hex, view.worth(ally)
        if ally.health.points <= 0 and ally.health.save_due and "aid" not in barred:
            found.append((board.within(spot, 1), worth * weights.mercy))
        elif ally.health.points > 0 and "rally" not in barred and "rally" not in me.actions.done:
            rises = view.change(
                ally, "resolve", ally.resolve.points, ally.resolve.points + view.rules.rally_amount
            )
            if me.sheet.has_pools:
                found.append((board.in_sight(spot, view.rules.rally_range), rises / 2))
    return found


def _company(view: View, area: Mask) -> list[Layer]:
    """Standing by allies, ganging up on foes, pinning their shooters and screening our own."""
    me, world, board, weights, lore = view.me, view.world, view.board, view.weights, view.lore
    allies = [each for each in world.present[me.side] if each.status.able and each is not me]
    standing, near = world.standing[me.side] & ~(1 << me.position.hex), 0
    for ally in allies:
        near |= board.touching[ally.position.hex]
    layers = [(near, weights.company)]
    if lore.ranged(me.sheet):
        return [*layers, (world.engaging[OTHER[me.side]], -weights.pin)]
    wards = mask_of(each.position.hex for each in allies if lore.ranged(each.sheet))
    for foe in view.foes:
        spot = foe.position.hex
        if not board.touching[spot] & area:
            continue
        if board.touching[spot] & standing:
            worth = weights.gang
        elif lore.ranged(foe.sheet):
            worth = weights.pin
        else:
            worth = weights.screen * bool(wards & view.land.charge(spot, foe.sheet.pace, 1, 1))
        if worth:
            layers.append((board.touching[spot], worth * view.value(foe)))
    return layers


class Site:
    """What it is worth to end the turn on a hex, attacks aside."""

    def __init__(self, view: View, area: Mask, found: list[Opening]) -> None:
        me, weights = view.me, view.weights
        self.view = view
        waiting = aims.can_wait(view, me.side) and not aims.joined(view)
        self.eagerness = 1.0 if waiting else aims.eagerness(view)
        layers, self.pulls = aims.aims(view)
        self.layers = [each for each in layers + _company(view, area) if each[0] & area]
        self.blows, self.shots = ([each for each in kind if each[0] & area] for kind in view.dangers(me))
        ranged = view.lore.ranged(me.sheet)
        self.in_action = 0
        for opening in found:
            attack = opening.attack
            if (attack.missile or attack.spell) if ranged else attack.action.id == "strike":
                self.in_action |= opening.hexes
        self.hunt = view.land.walk_to(1 << aims.quarry(view).position.hex)
        self.nearest = min([self.hunt[spot] for spot in hexes_in(area)])
        self.chase = 0.0 if waiting else weights.chase * self.eagerness / me.sheet.pace
        self.foes, self.mine = view.world.standing[OTHER[me.side]], view.value(me)

    def weigh(self, spot: Hex) -> tuple[float, float]:
        """The hex's worth, and the danger that has been counted in it."""
        view, bit = self.view, 1 << spot
        weights, tile = view.weights, view.board.tiles[spot]
        danger = 0.0
        for mask, loss in self.shots:
            if mask & bit:
                danger += loss
        if tile.cover:
            danger /= 1 + weights.cover * tile.cover * view.rules.cover_scale
        for mask, loss in self.blows:
            if mask & bit:
                danger += loss
        danger /= self.eagerness * (1 + danger / (2 * self.mine))  # it can fall only once
        value = weights.height * tile.level - weights.caution * danger
        for mask, worth in self.layers:
            if mask & bit:
                value += worth
        for costs, weight in self.pulls:
            value -= costs[spot] * weight
        if not self.in_action & bit:
            value -= self.chase * (self.hunt[spot] - self.nearest + 1)
        if beside := view.board.touching[spot] & self.foes:
            value -= weights.flanked * self.mine * (beside.bit_count() - 1)
        return value, danger


def plans(view: View, barred: frozenset[str], spell: float) -> tuple[list[Plan], list[Opening]]:
    """One for each hex in reach, staying put first; and the openings that they count on.

    `spell` is the worth of the best that can be cast from here.
    """
    me, weights = view.me, view.weights
    here, left = me.position.hex, me.actions.left
    mobile = "move" not in barred and not ACTIONS["move"].refusal(view.world, me)
    most = left if view.world.goals.exits[me.side] else min(left, MOST_MOVES)
    ways = view.battle.reach(me, most) if mobile else {here: Reach()}
    area = mask_of(ways)
    found, helps = openings(view, area, barred), errands(view, barred)
    site = Site(view, area, found)
    parry = 0.0 if "parry" in barred or "parry" in me.actions.done else parried(view)
    casting = ACTIONS["cast_attack"].price(view.world)
    from_here = [
        max(yield_of(view, found, here, actions), spell * (actions >= casting)) for actions in range(left + 1)
    ]
    armed = reduce(or_, [opening.hexes for opening in found], 0)
    beset = 0 if view.world.engaged(me) else view.world.engaging[OTHER[me.side]]

    made = []
    for spot, way in ways.items():
        value, danger = site.weigh(spot)
        moves, bit, act_first = len(way.stops), 1 << spot, False
        if burn := way.burn + 2 * view.board.tiles[spot].burn:
            value += view.change(me, "health", me.health.points, me.health.points - burn)
        if spare := left - moves:
            there = parry * danger
            if moves and armed & bit:
                there = max(there, weights.enterprise * yield_of(view, found, spot, spare))
            for mask, worth in helps:
                if mask & bit and worth > there:
                    there = worth
            act_first = from_here[spare] > there
            value += from_here[spare] if act_first else there
        elif bit & beset:  # it would arrive with no action left, and give the first blows away
            value -= weights.rashness * danger
        made.append(Plan(value - weights.step * moves, way.stops, act_first))
    return made, found
