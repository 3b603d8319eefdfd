"""An action's own numbers for one warrior: its ratings, its hit, and how far it carries."""

from game.battle.binding import Bound, bind
from game.battle.loadout import Held
from game.battle.rule import Rule, sort_of, values_for
from game.battle.world import World
from game.content.limits import MOST_RANGE
from game.content.model import PoolId
from game.hexes.grid import Hex, Mask


class Technique(Rule):
    __slots__ = (
        "advantage", "all_effects", "armoured", "at_stake", "backfire", "backfire_radius", "bonus",
        "catches", "close", "defence", "edge_is_placed", "extra", "hit", "hit_is_placed", "opening_effects",
        "physical", "pierce", "pool", "rating", "root", "sort", "spends_from", "verbs",
    )  # fmt: skip

    def __init__(self, held: Held) -> None:
        self.sort = sort_of(held.ability)
        super().__init__(held, self.sort)
        ability, school = held.ability, held.sheet.warrior.tradition
        self.root, self.physical = ability.root, ability.physical
        self.radius = min(MOST_RANGE, self.radius)
        #: A blow of the arm, which no cliff lets through.
        self.close = bool(ability.attack or ability.hit) and ability.physical and not ability.missile
        self.pool: PoolId = (
            ability.pool if ability.pool != "tradition" else school.pool if school else "health"
        )
        self.armoured = ability.physical and self.pool == "health"
        self.rating = self.bind(ability.attack)
        self.hit = self.bind(ability.hit) if ability.hit else None
        self.extra, self.pierce = self._unless_nothing(ability.extra), self._unless_nothing(ability.pierce)
        self.bonus, self.advantage = (
            self._unless_nothing(ability.bonus),
            self._unless_nothing(ability.advantage),
        )

        # These three are the defender's, whoever that turns out to be.
        theirs = values_for(held, self.sort, own=False)
        self.defence = bind(ability.defence, theirs, "other") if ability.defence else None
        self.backfire = (
            bind(ability.backfire or ability.hit, theirs, "other") if ability.backfire or self.hit else None
        )
        # A counterblow is the plain exchange that this is a form of, and reaches no further.
        usual = next(
            (each for each in held.sheet.abilities if each.id == self.root and each.exchange), ability
        )
        self.backfire_radius = bind(usual.range or "1", theirs, "other").value

        #: Whether each changes with where it is made from.
        self.edge_is_placed = any(each.placed for each in (self.rating, self.bonus, self.defence) if each)
        self.hit_is_placed = any(each.placed for each in (self.hit, self.pierce) if each)

        self.all_effects = [
            *self.certain_effects,
            *(each for graded in self.effects.values() for each in graded),
        ]
        #: With a check, the effects that are certain come before the hit. With none, they are all that follows it.
        self.opening_effects = self.certain_effects if ability.attack else ()
        #: Whether it has to be worked out who is on the hexes that it covers.
        on_others = self.hit or self.defence or not all(each.once for each in self.all_effects)
        self.catches = bool(on_others and (ability.area or ability.target == "hex"))
        self.spends_from: PoolId = "stamina" if ability.physical else "resolve"
        self.verbs = frozenset(each.verb for each in self.all_effects)
        #: The pool that its roll is about, if any.
        pools = [each.word for each in self.all_effects if each.verb in ("lose", "gain") and not each.once]
        self.at_stake: PoolId | None = self.pool if self.hit else pools[0] if pools else None

    def reach(self, world: World, spot: Hex, radius: int | None = None) -> Mask:
        """What it can be aimed at from that hex, and so too the hexes from which it can be aimed there."""
        board = world.board
        return (board.in_reach if self.close else board.in_sight)(
            spot, self.radius if radius is None else radius
        )

    def _unless_nothing(self, formula: str) -> Bound | None:
        return None if (bound := self.bind(formula)).nothing else bound
