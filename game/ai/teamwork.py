"""A plan for the side: one foe for all to go for, and what each warrior can do for those who act after it.

It is worked out afresh from the state, so allies agree on it with nothing to remember.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile
from math import fsum

from game.ai.estimates import pools_of
from game.ai.view import Layer, View
from game.ai.weights import Weights
from game.battle.battle import Battle
from game.battle.consequences import Consequence, Displace, Give
from game.battle.fighter import Fighter
from game.hexes.grid import Hex


class Teamwork(View):
    def __init__(self, battle: Battle, weights: Weights, me: Fighter) -> None:
        super().__init__(battle, weights, me)
        team = [each for each in self.world.present[me.side] if not each.helpless]
        self._reaches = {each: self._zones(each, self.world.engaged(each)) for each in team}
        prize, target = max(
            ((self._prize(foe), foe) for foe in self.foes), key=lambda each: each[0], default=(0.0, me)
        )
        #: The foe whom the side has the most to gain by attacking together, if two can get at any.
        self.target = target if prize else None
        if prize:
            self._worths[target] *= 1 + weights.common_target
            self._values[target] *= 1 + weights.common_target

    def sets_up(self, fighter: Fighter, consequence: Consequence) -> float:
        if not fighter.status.able or fighter is self.me:
            return 0.0
        here, is_foe = fighter.position.hex, fighter.side != self.me.side
        match consequence:
            case Give(_, name, amount, rounds) if fighter.loadout.amounts.get(name, 0) < amount:
                does = self.influence(fighter, self.world.book.conditions[name], amount)
                if is_foe:
                    allies = self._before(fighter) if rounds is None else self._next
                    gain = does.exposure * self._harm(allies, fighter, here)
                else:
                    gain = 0.0 if rounds is None else does.offence * self.menace(fighter)
            case Displace(_, path) if is_foe:
                allies = self._before(fighter)
                gain = self._harm(allies, fighter, path[-1]) - self._harm(allies, fighter, here)
            case _:
                return 0.0
        return self.weights.setting_up * gain

    def flanks(self) -> Iterator[Layer]:
        for foe in self.foes:
            blows = [each for each in self._before(foe) if not self.estimates.ranged(each.sheet)]
            if harm := self._harm(blows, foe, foe.position.hex):
                yield (
                    self.board.touching[foe.position.hex],
                    self.weights.flanking * self.rules.outnumbered * harm,
                )

    @cached_property
    def _order(self) -> list[Fighter]:
        return [each for _, each in self.battle.order() if each is not self.me]

    @cached_property
    def _next(self) -> list[Fighter]:
        return [each for each in self._order if each in self._reaches]

    def _before(self, foe: Fighter) -> list[Fighter]:
        """The allies whose turns come before that foe's."""
        return [
            each for each in takewhile(lambda each: each is not foe, self._order) if each in self._reaches
        ]

    def _prize(self, foe: Fighter) -> float:
        """It grows faster than the harm, as only a foe who falls stops fighting."""
        shares = [share for each in self._reaches if (share := self._share(each, foe, foe.position.hex))]
        return self.value(foe) * min(1.0, fsum(shares)) ** 2 if len(shares) > 1 else 0.0

    def _harm(self, allies: list[Fighter], foe: Fighter, spot: Hex) -> float:
        return self.value(foe) * min(1.0, fsum([self._share(each, foe, spot) for each in allies]))

    def _share(self, ally: Fighter, foe: Fighter, spot: Hex) -> float:
        """Of its value, what a foe on that hex stands to lose to the ally's next turn."""
        zones = self._reaches[ally]
        return self.estimates.share(zones, spot, foe.sheet, pools_of(foe)) if zones.hexes >> spot & 1 else 0.0
