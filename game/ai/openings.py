"""The attacks that a warrior could make this turn, from where, and roughly what each would be worth."""

from game.ai.appraisal import LANDS, appraise
from game.ai.bouts import Attack
from game.ai.view import View
from game.battle.clash import Clash, Terms
from game.battle.fighter import Fighter
from game.dice.results import FULL
from game.hexes.grid import Hex, Mask, hexes_in, mask_of

MOST_TRIED = 3
_OPPOSED, _UNOPPOSED = Terms(True), Terms(False)


class Opening:
    """An attack on one foe, and the hexes from which it can be made."""

    __slots__ = ("attack", "clash", "foe", "hexes", "points", "promise", "rider", "toll", "value")

    def __init__(self, view: View, attack: Attack, foe: Fighter, hexes: Mask) -> None:
        me, action = view.me, attack.action
        self.attack, self.foe, self.hexes = attack, foe, hexes
        self.toll, self.points, self.value = (
            view.estimates.toll,
            foe.pool(attack.pool).points,
            view.value(foe),
        )
        open_guard = (
            action.ability.exchange
            and foe.actions.left < view.rules.oppose_cost
            and not foe.guard.is_up(me.number)
        )
        aim = (
            foe.number if action.aims_at == "warrior" else foe.position.hex if action.aims_at == "hex" else -1
        )
        self.clash = Clash(
            view.world,
            me,
            action,
            action.command(aim, 0, attack.level),
            _UNOPPOSED if open_guard else _OPPOSED,
        )
        spot = me.position.hex if hexes >> me.position.hex & 1 else (hexes & -hexes).bit_length() - 1
        #: What else a Full does, and what it costs whatever the dice say.
        self.rider = self._riders(view, spot) if attack.has_riders else None
        if action.ability.announced:
            self.value *= LANDS
        self.promise = self.worth(spot, attack.price)

    def worth(self, spot: Hex, actions: int, later: int = 0) -> float:
        """Of so many actions spent on it from that hex. `later` is what a repeat penalty takes from its edge."""
        attack = self.attack
        edge, hit = self.clash.prospect_from(spot, self.foe)
        shift = edge - attack.edge - later
        worth = self.value * self.toll(attack, shift, self.points, actions, hit or attack.hit)
        if self.rider and actions >= attack.price:
            worth += self.rider[0] * attack.odds(shift)[0] + self.rider[1]
        return worth

    def _riders(self, view: View, spot: Hex) -> tuple[float, float]:
        """An area is judged from here by this foe alone, as it costs too much to lay it out from every hex."""
        clash = self.clash
        if self.attack.action.aims_at == "nothing":
            clash.caught = (self.foe,)
        clash.now.here = spot
        riders = tuple(
            each for each in clash.consequences(FULL) if self.attack.is_rider(each, self.foe.number)
        )
        return appraise(view, riders) * (LANDS if clash.action.ability.announced else 1), appraise(
            view, clash.certain()
        )


def openings(view: View, area: Mask, barred: frozenset[str]) -> list[Opening]:
    """The attacks that can be made from somewhere in `area`, best first."""
    me, world, within = view.me, view.world, view.board.within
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
                hexes = mask_of(each for each in hexes_in(hexes) if not action.unfit(world, me, foe, each))
            if hexes:
                found.append(Opening(view, attack, foe, hexes))
    found.sort(key=lambda opening: -opening.promise)
    return found


def yield_of(found: list[Opening], spot: Hex, actions: int) -> float:
    """What so many actions' attacks from that hex are worth."""
    best, bit, tried = 0.0, 1 << spot, 0
    for opening in found:
        if opening.hexes & bit:
            if (worth := opening.worth(spot, actions)) > best:
                best = worth
            if (tried := tried + 1) == MOST_TRIED:
                break
    return best
