"""Going forward: which foe to make for, how boldly, and how far back it will not do to stand."""

from functools import reduce
from math import fsum, inf
from operator import or_

from game.ai import aims
from game.ai.aims import Pull
from game.ai.ground import CUT_OFF, Distances
from game.ai.view import View
from game.battle.fighter import Fighter
from game.content.model import OTHER
from game.hexes.grid import Hex, Mask


def quarry(view: View) -> tuple[Fighter, Distances]:
    """The foe to make for when none is within reach, and the cost of the way to it from each hex."""
    me, here, distance = view.me, view.me.position.hex, view.board.distance
    wanted = aims.runners(view, OTHER[me.side])
    leader = view.world.goals.quarry.get(me.side)

    def remoteness(foe: Fighter, steps: int) -> float:
        if steps < CUT_OFF and (foe in wanted or foe.number == leader):
            return (steps + 3) / 2
        return (steps + 3) * (1 + (foe.identity.form == "phantom"))

    least = inf
    crow_flies = [(remoteness(foe, distance(here, foe.position.hex)), foe.number) for foe in view.foes]
    for at_best, number in sorted(crow_flies):
        if at_best >= least:  # ways are dear to work out, and none is shorter than the straight line
            break
        way = _way_to(view, foe := view.world.fighters[number])
        if (far := remoteness(foe, way[here])) < least:
            least, found = far, (foe, way)
    return found


def _way_to(view: View, foe: Fighter) -> Distances:
    """To the foe itself or, if that is cut off, to where it can be hit from."""
    spot, board = foe.position.hex, view.board
    way = view.land.walk_to(1 << spot)
    if way[view.me.position.hex] < CUT_OFF:
        return way
    reach, radius = view.estimates.range(view.me.sheet)
    return view.land.walk_to(
        (board.in_reach(spot, reach) | board.in_sight(spot, radius)) & board.passable | 1 << spot
    )


class Advance:
    """What it costs a warrior to end its turn out of the fight."""

    def __init__(self, view: View, pulls: list[Pull]) -> None:
        me, weights, here, pace = view.me, view.weights, view.me.position.hex, view.pace(view.me)
        self._hunt = hunt = quarry(view)[1]
        upper_hand = aims.upper_hand(view)
        waits = hunt[here] >= CUT_OFF or (
            not upper_hand and aims.can_wait(view, me.side) and not aims.joined(view)
        )
        ways = [way for way, _ in pulls]
        #: What its danger is divided by.
        self.eagerness, self._chase = 1.0, 0.0
        if not waits:
            self.eagerness = aims.eagerness(view) + weights.confidence * upper_hand
            shots = [] if aims.leads(view) else view.dangers(me)[1]  # a leader leaves the charge to others
            volley = fsum([loss for mask, loss in shots if mask >> here & 1])
            self._chase = (weights.chase * self.eagerness + weights.under_fire * volley) / pace
            ways.append(hunt)
        self._lines = [(way, _line(view, way)) for way in ways]
        self._hanging_back = weights.hanging_back * view.value(me) / pace

    def nearer_than(self, spot: Hex) -> Mask:
        """The hexes that are nearer than that to one of its aims. With no aim, all are as good."""
        return reduce(or_, [way.nearer_than(spot) for way, _ in self._lines], 0) if self._lines else ~0

    def _behind(self, spots: list[Hex]) -> list[int]:
        """How far each is behind its side's line. A hex that is up with it on the way to any aim is not."""
        gaps = [[way[spot] - line for spot in spots] for way, line in self._lines] or [[0] * len(spots)]
        return [gap if gap > 0 else 0 for gap in (map(min, *gaps) if len(gaps) > 1 else gaps[0])]

    def costs(self, spots: list[Hex], in_action: Mask) -> list[float]:
        """For each that is out of the fight."""
        hunt, chase, hanging_back = self._hunt, self._chase, self._hanging_back
        nearest = min([hunt[spot] for spot in spots]) - 1
        spots = [spot for spot in spots if not in_action >> spot & 1] if in_action else spots
        return [
            chase * (hunt[spot] - nearest) + hanging_back * gap
            for spot, gap in zip(spots, self._behind(spots), strict=True)
        ]


def _line(view: View, way: Distances) -> int:
    """The furthest back on that way that it should stand: a step behind the foremost, and no further than now."""
    me, pace = view.me, view.pace(view.me)
    foremost = min(
        [
            way[each.position.hex]
            for each in view.world.present[me.side]
            if each.status.able and each is not me
        ],
        default=CUT_OFF,
    )
    if aims.leads(view) and foremost < CUT_OFF:  # it may fall back behind the others
        return foremost + pace + 1
    line = min(way[me.position.hex], foremost + 1)
    return max(line, view.estimates.range(me.sheet)[1]) if view.estimates.ranged(me.sheet) else line
