"""Where to stand this turn. A rough reckoning of what can be done, and suffered, on each hex in reach."""

from functools import reduce
from math import inf
from operator import attrgetter, or_
from typing import NamedTuple

from game.ai import aiming, aims, conditions
from game.ai.appraisal import appraise
from game.ai.openings import Opening, openings, rough_most, yield_of
from game.ai.options import Option
from game.ai.sites import Perils, Site
from game.ai.view import Layer, View
from game.battle.actions import MOVE
from game.battle.clash import Clash
from game.battle.commands import Act, Move
from game.battle.consequences import Displace, Give, GiveRolled
from game.battle.reach import Ways
from game.content.model import OTHER
from game.dice.results import FULL
from game.frozen import Frozen
from game.hexes.grid import Hex, Mask, hexes_in, mask_of

MOST_MOVES = 2  # unless there is an exit to run for, a third is planned when the first has been made
#: Help that carries further than this is not walked over to give, unless the ally is down.
ARMS_LENGTH = 2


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


def _rescues(view: View, barred: frozenset[str], area: Mask) -> list[Layer]:
    """Where an ally could be helped from, and roughly what that is worth."""
    me, world, found = view.me, view.world, []
    for action in view.choices.helps:
        for ally in world.present[me.side]:
            if ally is me or (
                ally.status.able and (action.radius > ARMS_LENGTH or "stabilise" in action.verbs)
            ):
                continue
            spent = action.id in barred or (action.ability.once_a_turn and action.id in me.actions.done)
            hexes = 0 if spent else action.reach(world, ally.position.hex) & area
            hexes = hexes and action.fitting_from(world, me, ally, hexes)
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
    me, world = view.me, view.world
    here, left = me.position.hex, me.actions.left
    if MOVE.id in barred:
        return [Plan(0.0, here)], openings(view, 1 << here, barred)
    most = 0 if MOVE.refusal(world, me) else left if world.goals.exits[me.side] else min(left, MOST_MOVES)
    ways, leaps = view.battle.reach(me, most), _leaps(view, barred) if view.choices.travels else {}
    found = openings(view, area := ways.area | mask_of(leaps), barred)
    if area == 1 << here:
        return [Plan(0.0, here)], found

    return Planner(view, barred, ways, leaps, found).plans(aimed, margin), found


class Planner:
    def __init__(
        self, view: View, barred: frozenset[str], ways: Ways, leaps: dict[Hex, Leap], found: list[Opening]
    ) -> None:
        me, here = view.me, view.me.position.hex
        self.view, self.ways, self.leaps, self.found = view, ways, leaps, found
        area = ways.area | mask_of(leaps)
        self.site, self.rescues = Site(view, area, found), _rescues(view, barred, area)
        self.bracing = _bracing(view, barred) if self.site.blows or self.site.shots else 0.0
        self.armed = reduce(or_, [opening.hexes for opening in found], 0)
        #: Where it would score, or could help.
        self.of_use = reduce(or_, [hexes for hexes, _ in (*view.world.goals.grounds, *self.rescues)], 0)
        #: A turn with no attack must go somewhere to a purpose, unless harm is about to land where it stands.
        self.is_bound = not (
            me.actions.attacks or any(worth < 0 for mask, worth in self.site.layers if mask >> here & 1)
        )

    def plans(self, aimed: list[Option], margin: float) -> list[Plan]:
        me, weights, perils = self.view.me, self.view.weights, Perils(self.view)
        stay, *hopes = self._hopes(aimed, margin)
        made = [Plan(best := stay.standing + stay.idle, stay.spot, 0, stay.act_first)]
        # The way there and the attacks from there are the dearest things to weigh, so they come last, from the best down.
        for hope in sorted(hopes, key=attrgetter("most"), reverse=True):
            if hope.most < best - margin:
                break
            spot, price = hope.spot, me.actions.left - hope.spare
            if price > 1 and not hope.leap and self._doubles_back(spot):
                continue
            fighting = weights.enterprise * yield_of(self.found, spot, hope.spare) if hope.spare else 0.0
            value = hope.standing + max(hope.idle, fighting)
            if perils.are_about and not hope.leap:
                value += perils.of(self.ways[spot])
            made.append(
                Plan(value, spot, price, hope.act_first and hope.idle >= fighting, hope.leap, self.ways)
            )
            best = max(best, value)
        return made

    def _purposeful(self, start: Hex) -> Mask:
        return self.armed | self.of_use | self.site.advance.nearer_than(start) if self.is_bound else ~0

    def _doubles_back(self, spot: Hex) -> bool:
        """Its last Move would seem pointless when the time came, and it would dither."""
        return self.is_bound and not self._purposeful(self.ways[spot].stops[-2]) >> spot & 1

    def _wanted(self) -> Mask:
        """The hexes that are worth a thought."""
        view, me, rings = self.view, self.view.me, self.ways.rings
        wanted = rings[0] | self._purposeful(me.position.hex)
        if (
            len(rings) > 1 and MOVE.id not in me.actions.done
        ):  # it may give ground by one Move, a leader not to the edge
            wanted |= rings[1] & ~(view.land.rim if aims.leads(view) else 0)
        if (
            len(rings) > 2
            and self.site.in_action & (near := rings[0] | rings[1])
            and not view.world.goals.exits[me.side]
        ):
            # One Move would bring it into the fight, so a second must be of use, or bring it to blows with another foe.
            wanted &= near | self.of_use | (0 if view.estimates.ranged(me.sheet) else self.site.in_action)
        return wanted

    def _from_here(self, aimed: list[Option]) -> list[float]:
        """What each number of actions would be worth before it moved."""
        me = self.view.me
        worths = [0.0, *(yield_of(self.found, me.position.hex, n + 1) for n in range(me.actions.left))]
        for value, act in aimed:
            price = self.view.battle.action(me, act.action).price
            worths[price:] = [max(value, each) for each in worths[price:]]
        return worths

    def _hopes(self, aimed: list[Option], margin: float) -> list[Hope]:
        """Staying put, and then each way to a hex that is wanted and could come within `margin` of that."""
        me, world, weights = self.view.me, self.view.world, self.view.weights
        wanted, from_here, bracing, rescues = (
            self._wanted(),
            self._from_here(aimed),
            self.bracing,
            self.rescues,
        )
        beset = 0 if world.engaged(me) else world.engaging[OTHER[me.side]]
        groups: list[tuple[list[Hex], int, Leap | None]] = [
            (hexes_in(ring & wanted), price, None) for price, ring in enumerate(self.ways.rings)
        ]
        groups += [([spot], leap.price, leap) for spot, leap in self.leaps.items()]
        weighed, hopes = iter(self.site.weigh([spot for spots, _, _ in groups for spot in spots])), []
        enough = -inf
        for spots, price, leap in groups:
            spare, toll = me.actions.left - price, weights.step * price - (leap.worth if leap else 0.0)
            first, fights = from_here[spare], self.armed if spare and price else 0
            for spot, (value, danger) in zip(spots, weighed, strict=False):
                idle = 0.0
                if spare:
                    idle = bracing * danger
                    for mask, worth in rescues:
                        if worth > idle and mask >> spot & 1:
                            idle = worth
                elif beset >> spot & 1:  # it would arrive with no action left, and give the first blows away
                    value -= weights.rashness * danger
                most = best = first if first > idle else idle
                if fights and fights >> spot & 1:
                    most = max(best, rough_most(self.found, spot, spare))
                if (value := value - toll) + most >= enough:
                    hopes.append(Hope(value + most, value, best, first > idle, spot, spare, leap))
            enough = hopes[0].most - margin
        return hopes
