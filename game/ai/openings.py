"""The attacks that a warrior could make this turn, from where, and roughly what each would be worth."""

from math import inf

from game.ai.appraisal import LANDS, appraise
from game.ai.bouts import Attack
from game.ai.view import View
from game.battle.clash import Clash
from game.battle.contest import Terms, Vantage
from game.battle.fighter import Fighter
from game.battle.modifiers import repeat_penalty
from game.dice.results import FULL
from game.hexes.grid import Hex, Mask

#: An attack whose rough promise is under this share of the best one's is not worth a closer look.
SHORTLIST = 0.6
MOST_TRIED = 3
#: About the most that the moment adds to an edge, besides the warrior's own modifiers.
BEST_CASE = 5
_OPPOSED, _UNOPPOSED = Terms(True), Terms(False)


class Opening:
    """An attack on one foe, and the hexes from which it can be made."""

    __slots__ = (
        "_most",
        "_rider",
        "_vantage",
        "_view",
        "attack",
        "foe",
        "hexes",
        "points",
        "promise",
        "value",
    )

    def __init__(self, view: View, attack: Attack, foe: Fighter, hexes: Mask, repeat: int) -> None:
        self.attack, self.foe, self.hexes, self._view = attack, foe, hexes, view
        self.points, self.value = foe.pool(attack.pool).points, view.value(foe)
        if attack.action.ability.announced:
            self.value *= LANDS
        self._vantage: Vantage | None = None
        self._rider = 0.0, 0.0
        self._most: dict[int, float] = {}
        #: What one use is worth. For a plain attack it is as in a trial bout, since most openings are never used.
        self.promise = self.value * view.estimates.toll(
            attack, -repeat, self.points, attack.price, attack.hit
        )
        if attack.has_riders and attack.bite and attack.usual:
            self.promise += self.value * view.estimates.rider(attack)
        elif attack.has_riders or not attack.usual:
            here = view.me.position.hex
            self.promise = self.worth(here if hexes >> here & 1 else hexes.bit_length() - 1, attack.price)

    def worth(self, spot: Hex, actions: int, later: int = 0) -> float:
        """Of so many actions spent on it from that hex. `later` is what a repeat penalty takes from its edge."""
        attack, vantage = self.attack, self._vantage or self._measure(spot)
        edge, hit = vantage.at(spot)
        if self._view.world.resolver.splits_edge:
            attack = attack.against(vantage.defence())
        shift = edge - attack.edge - later
        worth = self.value * self._view.estimates.toll(attack, shift, self.points, actions, hit)
        if attack.has_riders and actions >= attack.price:
            worth += self._rider[0] * attack.odds(shift)[0] + self._rider[1]
        return worth

    def most(self, actions: int) -> float:
        attack, view = self.attack, self._view
        if view.choices.upside == inf or not attack.bite:
            return inf
        if actions not in self._most:
            upside = int(view.choices.upside)
            shift = BEST_CASE + upside - repeat_penalty(view.world, view.me)
            usual = view.estimates.toll(attack, shift, self.points, actions, attack.hit + upside)
            self._most[actions] = self.value * usual + self.promise * attack.has_riders
        return self._most[actions]

    def _measure(self, spot: Hex) -> Vantage:
        view, foe, action = self._view, self.foe, self.attack.action
        unopposed = (
            action.ability.exchange
            and foe.actions.left < view.rules.oppose_cost
            and not foe.guard.is_up(view.me.number)
        )
        aim = (
            foe.number if action.aims_at == "warrior" else foe.position.hex if action.aims_at == "hex" else -1
        )
        act = action.command(aim, 0, self.attack.level)
        clash = Clash(view.world, view.me, action, act, _UNOPPOSED if unopposed else _OPPOSED)
        if self.attack.has_riders:
            # What else a Full does, and what it costs. An area round the warrior is judged by this foe alone.
            clash.now.here, clash.caught = spot, (foe,) if action.aims_at == "nothing" else clash.caught
            riders = tuple(
                [each for each in clash.consequences(FULL) if self.attack.is_rider(each, foe.number)]
            )
            lands = LANDS if action.ability.announced else 1.0
            self._rider = lands * appraise(view, riders), appraise(view, clash.certain())
        self._vantage = Vantage(clash, foe)
        return self._vantage


def openings(view: View, area: Mask, barred: frozenset[str]) -> list[Opening]:
    """The attacks that can be made from somewhere in `area`, best first."""
    me, world, within = view.me, view.world, view.board.within
    repeat = repeat_penalty(world, me)
    allowed: dict[str, Mask] = {}
    found = []
    for foe in view.foes:
        spot = foe.position.hex
        for attack in view.estimates.attacks(me.sheet, foe.sheet):
            action = attack.action
            if not within(spot, attack.radius) & area or action.id in barred:
                continue
            if action.id not in allowed:
                spent = action.ability.once_a_turn and action.id in me.actions.done
                allowed[action.id] = 0 if spent else action.allowed_from(world, me, area)
            hexes = allowed[action.id] and allowed[action.id] & action.reach(world, spot, attack.radius)
            if hexes and action.fits and action.aims_at == "warrior":
                hexes = action.fitting_from(world, me, foe, hexes)
            if hexes:
                found.append(Opening(view, attack, foe, hexes, repeat))
    found.sort(key=lambda opening: -opening.promise)
    return found


def in_action(view: View, found: list[Opening]) -> Mask:
    """The hexes from which it can fight as it does best: from afar, or with blows."""
    ranged, hexes = view.estimates.ranged(view.me.sheet), 0
    for opening in found:
        if opening.attack.afar if ranged else opening.attack.is_blow:
            hexes |= opening.hexes
    return hexes


def rough_most(found: list[Opening], spot: Hex, actions: int) -> float:
    """About the most that `yield_of` could give, at a fraction of its cost."""
    for opening in found:
        if opening.hexes >> spot & 1 and opening.attack.price <= actions:
            return opening.most(actions)
    return 0.0


def yield_of(found: list[Opening], spot: Hex, actions: int) -> float:
    """What so many actions' attacks from that hex are worth."""
    best, bit, tried, enough = 0.0, 1 << spot, 0, 0.0
    for opening in found:
        if opening.hexes & bit and opening.attack.price <= actions:
            if opening.promise < enough or tried == MOST_TRIED:
                break
            tried, enough = tried + 1, enough or SHORTLIST * opening.promise / max(1, opening.attack.price)
            if (worth := opening.worth(spot, actions)) > best:
                best = worth
    return best
