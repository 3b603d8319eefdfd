"""Where to stand this turn. A rough reckoning of what can be done, and suffered, on each hex in reach."""

from collections.abc import Iterator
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
from game.battle.reach import Reach, Ways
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
    spot: Hex
    #: The actions that it takes to get there, and whether those that are left are better used first.
    price: int = 0
    act_first: bool = False
    leap: Leap | None = None
    ways: Ways | None = None

    @property
    def acts(self) -> tuple[Act, ...]:
        """What gets it there. None at all is to stay."""
        if self.leap:
            return (self.leap.act,)
        return tuple(map(Move, self.ways[self.spot].stops)) if self.ways else ()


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


def _purposeful(view: View, ways: Ways, forward: Mask, rescues: list[Layer]) -> Mask:
    """A turn with no attack gives ground by one Move at most, and a leader's not to the edge of the board.

    It does not bind one who stands where harm is about to land.
    """
    useful = reduce(or_, [hexes for hexes, _ in (*view.world.goals.grounds, *rescues)], forward)
    if MOVE.id in view.me.actions.done or len(ways.rings) == 1:
        return useful | ways.rings[0]
    return useful | ways.rings[0] | ways.rings[1] & ~(view.land.rim if aims.leads(view) else 0)


def _worth_a_second_move(view: View, site: "Site", rescues: list[Layer]) -> Mask:
    """For one who could join the fight with a Move at most: to score, to help, or to come to blows with another foe."""
    goals = view.world.goals
    if goals.exits[view.me.side]:
        return ~0
    blows = 0 if view.estimates.ranged(view.me.sheet) else site.in_action
    return reduce(or_, [hexes for hexes, _ in (*goals.grounds, *rescues)], blows)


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
        found, lags = [], iter(self.advance.costs(spots, in_action))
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
            if not in_action & bit:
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


class Hope(Frozen):
    """A plan that is yet to be looked at closely."""

    #: The most that it could be worth.
    most: float
    #: What it is worth to be there, and what it can do with its spare actions apart from attacking there.
    standing: float
    idle: float
    act_first: bool
    spot: Hex
    spare: int
    leap: Leap | None


def plans(
    view: View, barred: frozenset[str], aimed: list[Option], margin: float = 0.0
) -> tuple[list[Plan], list[Opening]]:
    """Staying put, and then at least those that are within `margin` of the best; and the openings that they count on.

    `aimed` is what else can be done from here.
    """
    me, world, weights = view.me, view.world, view.weights
    here, left = me.position.hex, me.actions.left
    if MOVE.id in barred:
        return [Plan(0.0, here)], openings(view, 1 << here, barred)
    most = 0 if MOVE.refusal(world, me) else left if world.goals.exits[me.side] else min(left, MOST_MOVES)
    ways, leaps = view.battle.reach(me, most), _leaps(view, barred) if view.choices.travels else {}
    found = openings(view, area := ways.area | mask_of(leaps), barred)
    if area == 1 << here:
        return [Plan(0.0, here)], found

    stay, *hopes = _hopes(view, barred, aimed, ways, leaps, found)
    made, perils = [Plan(stay.standing + stay.idle, here, 0, stay.act_first)], Perils(view)
    best = made[0].value
    # The way there and the attacks from there are the dearest things to weigh, so they come last, from the best down.
    for hope in sorted(hopes, key=attrgetter("most"), reverse=True):
        if hope.most < best - margin:
            break
        fighting = weights.enterprise * yield_of(found, hope.spot, hope.spare) if hope.spare else 0.0
        value = hope.standing + max(hope.idle, fighting)
        if perils.are_about and not hope.leap:
            value += perils.of(ways[hope.spot])
        act_first = hope.act_first and hope.idle >= fighting
        made.append(Plan(value, hope.spot, left - hope.spare, act_first, hope.leap, ways))
        best = max(best, value)
    return made, found


def _hopes(
    view: View,
    barred: frozenset[str],
    aimed: list[Option],
    ways: Ways,
    leaps: dict[Hex, Leap],
    found: list[Opening],
) -> list[Hope]:
    """One for each way to each hex that is worth a thought, staying put first."""
    me, world, weights = view.me, view.world, view.weights
    here, left = me.position.hex, me.actions.left
    site, rescues = Site(view, ways.area | mask_of(leaps), found), _rescues(view, barred)
    bracing = _bracing(view, barred) if site.blows or site.shots else 0.0
    from_here = [yield_of(found, here, actions) if actions else 0.0 for actions in range(left + 1)]
    for value, act in aimed:
        price = view.battle.action(me, act.action).price
        from_here[price:] = [max(value, each) for each in from_here[price:]]
    armed, wanted = reduce(or_, [opening.hexes for opening in found], 0), ways.area
    if not me.actions.attacks and not any(worth < 0 for mask, worth in site.layers if mask >> here & 1):
        wanted = _purposeful(view, ways, armed | site.advance.nearer(), rescues)
    if len(ways.rings) > 2 and site.in_action & (near := ways.rings[0] | ways.rings[1]):
        wanted &= near | _worth_a_second_move(view, site, rescues)
    beset = 0 if world.engaged(me) else world.engaging[OTHER[me.side]]

    groups: list[tuple[list[Hex], int, Leap | None]] = [
        (hexes_in(ring & wanted), price, None) for price, ring in enumerate(ways.rings)
    ]
    groups += [([spot], leap.price, leap) for spot, leap in leaps.items()]
    weighed, hopes = iter(site.weigh([spot for spots, _, _ in groups for spot in spots])), []
    for spots, price, leap in groups:
        spare, toll = left - price, weights.step * price - (leap.worth if leap else 0.0)
        first, fights = from_here[spare], armed if spare and price else 0
        for spot, (value, danger) in zip(spots, weighed, strict=False):
            idle = 0.0
            if spare:
                idle = bracing * danger
                for mask, worth in rescues:
                    if worth > idle and mask >> spot & 1:
                        idle = worth
            elif (
                danger and beset >> spot & 1
            ):  # it would arrive with no action left, and give the first blows away
                value -= weights.rashness * danger
            most = best = first if first > idle else idle
            if fights and fights >> spot & 1:
                most = max(best, rough_most(found, spot, spare))
            hopes.append(Hope(value - toll + most, value - toll, best, first > idle, spot, spare, leap))
    return hopes
