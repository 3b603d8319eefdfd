"""Where to stand this turn. A rough reckoning of what can be done, and suffered, on each hex in reach."""

from collections.abc import Iterator, Mapping
from functools import reduce
from math import fsum
from operator import attrgetter, or_
from typing import NamedTuple

from game.ai import aiming, aims, conditions, scenario_events
from game.ai.advance import Advance
from game.ai.appraisal import appraise
from game.ai.openings import Opening, openings, rough_most, yield_of
from game.ai.options import Option
from game.ai.view import Layer, View
from game.battle import effects, triggers
from game.battle.actions import MOVE
from game.battle.clash import Clash
from game.battle.commands import Act, Move
from game.battle.consequences import Consequence, Displace, Give, GiveRolled, Lose
from game.battle.extras import Announcements
from game.battle.moment import Moment
from game.battle.reach import Reach
from game.battle.threat import watched_by
from game.content.model import OTHER
from game.dice.results import FULL
from game.frozen import Frozen
from game.hexes.grid import Hex, Mask, hexes_in, mask_of

MOST_MOVES = 2  # unless there is an exit to run for, a third is planned when the first has been made
#: Help that carries further than this is not walked over to give, unless the ally is down.
ARMS_LENGTH = 2
#: A warrior with no ally this near is on its own.
HAIL = 3


class Leap(NamedTuple):
    """A way to a hex by an ability."""

    act: Act
    price: int
    #: Of all but where it ends.
    worth: float


class Plan(Frozen):
    value: float
    #: Where each Move ends.
    stops: tuple[Hex, ...]
    spot: Hex
    #: Whether the actions that getting there leaves are better used first.
    act_first: bool
    leap: Leap | None = None

    @property
    def acts(self) -> tuple[Act, ...]:
        """What gets it there. None at all is to stay."""
        return (self.leap.act,) if self.leap else tuple(map(Move, self.stops))

    @property
    def price(self) -> int:
        return self.leap.price if self.leap else len(self.stops)


by_worth = attrgetter("value")


def _rescues(view: View, barred: frozenset[str]) -> list[Layer]:
    """Where an ally could be helped from, and roughly what that is worth."""
    me, world, found = view.me, view.world, []
    for action in view.choices.helps:
        for ally in world.present[me.side]:
            if ally is me or (
                ally.status.able and (action.radius > ARMS_LENGTH or "stabilise" in action.verbs)
            ):
                continue
            spent = action.id in barred or (action.ability.once_a_turn and action.id in me.actions.done)
            hexes = (
                0 if spent else action.fitting_from(world, me, ally, action.reach(world, ally.position.hex))
            )
            if not hexes or action.hindrance(world, me):
                continue
            if (worth := aiming.promise(view, action, action.command(ally.number))) > 0:
                found.append((hexes, worth * (0.6 if action.rolls else 1.0)))
    return found


def _bracing(view: View, barred: frozenset[str]) -> float:
    """The most of its danger that one action on itself would keep off until its next turn."""
    me, world, best = view.me, view.world, 0.0
    for action in view.choices.stances:
        if action.price == 1 and action.id not in barred and not action.refusal(world, me):
            for each in action.certain(world, me, action.command()):
                if isinstance(each, Give | GiveRolled):
                    amount = each.amount if isinstance(each, Give) else (each.sides + 1) // 2
                    best = max(best, conditions.kept_off(view, me, world.book.conditions[each.name], amount))
    return best


def _leaps(view: View, barred: frozenset[str]) -> dict[Hex, Leap]:
    me, world, found = view.me, view.world, {}
    for action in view.choices.travels:
        if action.id not in barred and (offer := action.offered(world, me)):
            for act in (action.command(spot, 0, offer.levels[-1]) for spot in offer.targets):
                certain = (clash := Clash(world, me, action, act)).consequences(FULL) + clash.certain()
                if ends := [each.path[-1] for each in certain if type(each) is Displace]:
                    worth = appraise(view, tuple(each for each in certain if type(each) is not Displace))
                    found[ends[-1]] = Leap(act, action.price, worth)
    return found


def _near_allies(view: View, radius: int) -> Mask:
    """The hexes so near an ally. One who has none left has nobody to wait for, and any hex will do."""
    allies = view.world.standing[view.me.side] & ~(1 << view.me.position.hex)
    return (
        reduce(or_, [view.board.within(spot, radius) for spot in hexes_in(allies)], 0)
        or view.board.everywhere
    )


def _purposeful(
    view: View, ways: Mapping[Hex, Reach], forward: Mask, rescues: list[Layer]
) -> dict[Hex, Reach]:
    """A turn with no attack gives ground by one Move at most, and a leader's not to the edge of the board.

    It does not bind one who stands where harm is about to land.
    """
    useful = reduce(or_, [hexes for hexes, _ in (*view.world.goals.grounds, *rescues)], forward)
    walked, cornered = view.me.actions.done.count(MOVE.id), view.land.rim if aims.leads(view) else 0
    return {
        spot: way
        for spot, way in ways.items()
        if useful >> spot & 1 or not way.stops or (walked + len(way.stops) == 1 and not cornered >> spot & 1)
    }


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
        layers.append((_near_allies(view, ARMS_LENGTH) & ~view.land.rim, weights.escort * view.value(me)))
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


def _marked(view: View) -> Iterator[Layer]:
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
                    and (layer := conditions.of_aura(view, held, giver, whom))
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
            layers += _marked(view)
        for tile, hexes in view.land.lively(view.world.book).items():
            if hexes & area:
                layers.append((hexes, conditions.of_ground(view, me, tile)))
        self.layers = [each for each in layers if each[0] & area]
        self.blows, self.shots = ([each for each in kind if each[0] & area] for kind in view.dangers(me))
        if self.blows and (lonely := area & ~_near_allies(view, HAIL)):
            self.blows += [
                (mask & lonely, loss * view.weights.alone) for mask, loss in self.blows if mask & lonely
            ]
        ranged = view.estimates.ranged(me.sheet)
        self.in_action = 0
        for opening in found:
            if opening.attack.afar if ranged else opening.attack.is_blow:
                self.in_action |= opening.hexes
        self.foes, self.mine = view.world.standing[OTHER[me.side]], view.value(me)

    def weigh(self, spots: list[Hex]) -> list[tuple[float, float]]:
        """Each hex's worth, and the danger that has been counted in it."""
        view, weights = self.view, self.view.weights
        tiles, touching, eagerness = view.board.tiles, view.board.touching, self.advance.eagerness
        shots, blows, layers, pulls, foes, in_action = (
            self.shots,
            self.blows,
            self.layers,
            self.pulls,
            self.foes,
            self.in_action,
        )
        shelter = weights.cover * view.rules.cover_scale
        found = []
        for spot, lag in zip(spots, self.advance.costs(spots), strict=True):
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
            if not in_action & bit:
                value -= lag
            if beside := touching[spot] & foes:
                value -= weights.flanked * self.mine * (beside.bit_count() - 1)
            found.append((value, danger))
        return found


def _on_the_way(view: View, way: Reach, watched: Mask, met: dict[tuple[Hex, bool], float]) -> float:
    """What the hexes entered, and the foes that watch where its Moves end, do to it. A route has its flames already."""
    me, world = view.me, view.world
    steps = [(spot, False) for spot in way.path if world.book.has_entering] + [
        (spot, True) for spot in way.stops if watched >> spot & 1
    ]
    for spot, stops in steps:
        if (spot, stops) not in met:
            now = Moment(world, me, me, spot, spot, [Displace(me.number, (spot,), "walk")])
            if stops:
                triggers.on_arrival(now)
            else:
                effects.enter(now, me, spot)
            met[spot, stops] = appraise(view, tuple(each for each in now.found[1:] if not _is_burn(each)))
    return fsum([met[step] for step in steps])


def _is_burn(consequence: Consequence) -> bool:
    return type(consequence) is Lose and (consequence.cause, consequence.pool) == ("ground", "health")


def plans(
    view: View, barred: frozenset[str], aimed: list[Option], best_only: bool = False
) -> tuple[list[Plan], list[Opening]]:
    """One for each way to each hex in reach, staying put first; and the openings that they count on.

    `aimed` is what else can be done from here. With `best_only`, a plan that cannot be the best may be undervalued.
    """
    me, world, weights = view.me, view.world, view.weights
    here, left = me.position.hex, me.actions.left
    mobile = MOVE.id not in barred and not MOVE.refusal(world, me)
    most = left if world.goals.exits[me.side] else min(left, MOST_MOVES)
    ways = view.battle.reach(me, most) if mobile else {here: Reach()}
    leaps = _leaps(view, barred) if view.choices.travels and MOVE.id not in barred else {}
    if len(ways) == 1 and not leaps:
        return [Plan(0.0, (), here, False)], openings(view, 1 << here, barred)
    area = mask_of(spots := [*ways, *leaps])
    found, rescues, bracing = openings(view, area, barred), _rescues(view, barred), _bracing(view, barred)
    site = Site(view, area, found)
    from_here = [yield_of(found, here, actions) if actions else 0.0 for actions in range(left + 1)]
    for value, act in aimed:
        price = view.battle.action(me, act.action).price
        from_here[price:] = [max(value, each) for each in from_here[price:]]
    armed = reduce(or_, [opening.hexes for opening in found], 0)
    if not me.actions.attacks and not any(worth < 0 for mask, worth in site.layers if mask >> here & 1):
        ways = _purposeful(view, ways, armed | site.advance.nears(spots), rescues)
        spots = [*ways, *leaps]
    beset = 0 if world.engaged(me) else world.engaging[OTHER[me.side]]

    watchers = world.present[OTHER[me.side]] if world.book.has_watchers else ()
    watched = reduce(or_, [watched_by(world, foe) for foe in watchers], 0)
    eventful = world.book.has_entering or watched
    met: dict[tuple[Hex, bool], float] = {}
    made: list[Plan] = []
    to_arm: list[tuple[float, int]] = []
    for spot, way, (value, danger) in zip(
        spots, (*ways.values(), *leaps.values()), site.weigh(spots), strict=True
    ):
        if type(way) is Reach:
            price, stops, leap = len(way.stops), way.stops, None
            if eventful:
                value += _on_the_way(view, way, watched, met)
            if way.burn:
                value += view.change(me, "health", me.health.points, me.health.points - way.burn)
        else:
            assert isinstance(way, Leap)
            price, stops, leap, value = way.price, (), way, value + way.worth
        act_first, value = False, value - weights.step * price
        if spare := left - price:
            there = bracing * danger
            for mask, worth in rescues:
                if mask >> spot & 1 and worth > there:
                    there = worth
            if price and armed >> spot & 1:
                to_arm.append((value, len(made)))
            act_first = from_here[spare] > there
            value += from_here[spare] if act_first else there
        elif beset >> spot & 1:  # it would arrive with no action left, and give the first blows away
            value -= weights.rashness * danger
        made.append(Plan(value, stops, spot, act_first, leap))

    # Attacks from another hex are the dearest thing to weigh, so they come last, from the best hex down.
    best = max(map(by_worth, made))
    for value, place in sorted(to_arm, reverse=True):
        plan = made[place]
        if best_only and value + rough_most(found, plan.spot, left - plan.price) < best:
            continue
        if (value := value + weights.enterprise * yield_of(found, plan.spot, left - plan.price)) > plan.value:
            made[place] = Plan(value, plan.stops, plan.spot, False, plan.leap)
            best = max(best, value)
    return made, found
