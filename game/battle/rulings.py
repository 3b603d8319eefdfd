"""What the referee can do, and when."""

from msgspec import structs

from game.battle import commands as rule
from game.battle import modifiers
from game.battle.amendments import amendment_in, turned
from game.battle.checks import Check, GivenModifier, Modifier
from game.battle.commands import AnyRuling, CallCheck
from game.battle.components import Identity, Initiative
from game.battle.consequences import (
    MOST_ACTIONS,
    Consequences,
    Depart,
    Displace,
    Give,
    Lapse,
    NextSave,
    lose,
    set_pool,
)
from game.battle.decisions import Decision, Refusal
from game.battle.events import Appeared, Ruled
from game.battle.fighter import Fighter
from game.battle.modifiers import MOST_ADVANTAGES
from game.battle.refitting import refit
from game.battle.rolls import Roll, partial_cost
from game.battle.sheet import stats_of
from game.battle.world import MOST_FIGHTERS, World
from game.content.model import SIDES
from game.content.sums import terms, total
from game.dice.results import Result
from game.hexes.grid import Hex

#: These can be made in the middle of an attack. Any other waits for a turn, as it could leave one with no target.
AT_ANY_TIME = (rule.LowerComplexity, rule.SetRoller, rule.SetModifier, rule.TakeBack, rule.WriteNote)
MOST = 99  # of any amount that a ruling sets
LONGEST_NOTE = 200


class CalledCheck(Roll):
    call: CallCheck

    def check(self, world: World) -> Check:
        call, fighter = self.call, world.fighters[self.who]
        other = fighter if call.against is None else world.fighters[call.against]
        stats = _stats(world, fighter)
        found = [("rating", total(call.rating, stats)), ("difficulty", -call.difficulty)]
        found += self._modifiers(world, fighter, other)
        if other is not fighter and other.helpless:
            found.append(("defence", 0))
        elif other is not fighter:
            found.append(("defence", -total(call.resisting, _stats(world, other))))
            found += modifiers.against(self._modifiers(world, other, fighter))
        advantages = [*modifiers.exhaustion(fighter, call.kind != "physical"), ("bought", call.spend)]
        return modifiers.check_of(
            world.rules, "check", self.who, call.against, found, advantages, stats=stats
        )

    def _modifiers(self, world: World, fighter: Fighter, other: Fighter) -> list[Modifier]:
        kinds = {"physical": (True,), "mental": (False,), "mixed": (True, False)}[self.call.kind]
        states = [each for physical in kinds for each in modifiers.states(world, fighter, physical)]
        return states + modifiers.on_every_check(world, fighter, other)

    def consequences(self, world: World, result: Result) -> Consequences:
        return lose(world.fighters[self.who], self.call.pool, self.call.spend, "spend") + partial_cost(
            world, self.who, result
        )


def _stats(world: World, fighter: Fighter) -> dict[str, int]:
    return stats_of(fighter.sheet.warrior, world.rules, world.complexity)


def refusal(world: World, pending: Decision, ruling: AnyRuling) -> Refusal | None:
    if pending.kind != "turn" and not isinstance(ruling, AT_ANY_TIME):
        return "not_now"
    for who in (getattr(ruling, "who", None), getattr(ruling, "against", None)):
        if who is not None and not (0 <= who < len(world.fighters) and world.fighters[who].status.present):
            return "wrong_target"
    if getattr(ruling, "hex", 0) not in world.board.hexes:
        return "wrong_target"
    match ruling:
        case rule.LowerComplexity(level):
            return None if 0 <= level < world.complexity else "bad_level"
        case rule.PlaceWarrior(_, spot):
            return None if _has_room(world, spot) else "no_room"
        case rule.AddWarrior(_, _, spot):
            return None if _has_room(world, spot) and len(world.fighters) < MOST_FIGHTERS else "no_room"
        case rule.Reshape(spot, tile):
            trodden = any(each.status.present and each.position.hex == spot for each in world.fighters)
            return "no_room" if trodden and not tile.cost else None if 0 <= tile.level <= 2 else "bad_ruling"
    return None if _in_bounds(world, ruling) else "bad_ruling"


def _has_room(world: World, spot: Hex) -> bool:
    return bool((world.board.passable & ~world.occupied) >> spot & 1)


def _in_bounds(world: World, ruling: AnyRuling) -> bool:
    match ruling:
        case rule.SetPool(who, name, points):
            most = world.fighters[who].pool(name).maximum
            least = 0 if name == "stamina" and world.rules.fatigue == "states" else -MOST
            return bool(most) and least <= points <= most
        case rule.SetModifier(_, name, amount):
            return 0 < len(name) <= 40 and abs(amount) <= MOST
        case rule.SetCondition(_, name, amount, rounds, definition):
            known = name in world.book.conditions
            defined = not known and definition.id == name if definition else known
            return defined and 0 <= amount <= MOST and 0 <= (rounds or 0) <= MOST
        case rule.TurnDials():
            return _can_turn(world, ruling)
        case rule.WriteNote(text):
            return 0 < len(text) <= LONGEST_NOTE
        case rule.SetActions(_, left):
            return 0 <= left <= MOST_ACTIONS
        case rule.SetFatigue(_, fatigue):
            return world.rules.fatigue == "checks" and 0 <= fatigue.level <= modifiers.UNCONSCIOUS
        case CallCheck():
            return _can_call(world, ruling)
        case rule.TakeBack(dice_rolled):
            return dice_rolled >= world.dice.count
    return True


def _can_turn(world: World, ruling: rule.TurnDials) -> bool:
    try:
        turned(world.rules, ruling)
    except ValueError:
        return False
    return bool(ruling.dials)


def _can_call(world: World, call: CallCheck) -> bool:
    try:
        terms(call.rating)
        if call.against is not None:
            terms(call.resisting)
    except ValueError:
        return False
    pays = call.kind == "mixed" or (call.pool == "stamina") == (call.kind == "physical")
    buys = (
        world.rules.spending == "advantages" and pays and world.fighters[call.who].pool(call.pool).maximum > 0
    )
    return (
        abs(call.difficulty) <= MOST
        and call.against != call.who
        and 0 <= call.spend <= (world.rules.max_advantages or MOST_ADVANTAGES) * buys
    )


def carry_out(world: World, ruling: AnyRuling) -> None:
    world.events.append(Ruled(ruling))
    before = world.rules
    if amendment := amendment_in(ruling):
        world.set_amendments((*world.amendments, amendment))
    match ruling:
        case rule.TurnDials(dials):
            if "complexity" in dict(dials):
                world.set_complexity(world.rules.complexity)
            refit(world, before)
        case rule.SwapWeapon():
            refit(world, before)  # a pool can be reckoned from the weapon
        case rule.WriteNote():
            pass
        case rule.LowerComplexity(level):
            world.set_complexity(level)
            world.rolling.entered = ()
        case rule.SetRoller(side, roller):
            world.rolling.rollers[side], world.rolling.entered = roller, ()
        case rule.TakeBack(dice_rolled):
            world.dice.count = dice_rolled
        case rule.Reshape(spot, tile):
            world.set_ground(world.ground.with_tile(spot, tile))
            world.survey(*SIDES)
        case rule.AddWarrior(side, warrior, spot):
            number = len(world.fighters)
            world.muster(identity := Identity(number, side, number, guest=warrior), spot)
            last_this_round = Initiative(world.round * world.rules.round_ticks, (MOST, 0), number)
            world.put(world.fighters[number], last_this_round)
            world.survey(side)
            world.events.append(Appeared(identity, spot))
        case _:
            _rule_on(world, world.fighters[ruling.who], ruling)


def _rule_on(world: World, fighter: Fighter, ruling: AnyRuling) -> None:
    match ruling:
        case rule.SetModifier(who, name, amount, attacks, defences):
            others = tuple(each for each in world.ruled if (each.who, each.name) != (who, name))
            world.ruled = others + (GivenModifier(who, name, amount, attacks, defences),) * bool(amount)
        case rule.SetPool(_, name, points):
            interval = fighter.sheet.save_interval.get(name)
            due = (fighter.pool(name).save_due or world.round + interval) if interval and points <= 0 else 0
            set_pool(world, fighter, name, points, due, "ruling")
        case rule.Stabilise(who):
            for pool in ("health", "resolve"):
                NextSave(who, pool, 0).apply(world)
        case rule.SetCondition(who, name, amount, rounds):
            Lapse(who, name).apply(world)
            if rounds is None and world.book.conditions[name].rounds is not None:
                rounds = 1
            if amount:
                Give(who, name, amount, rounds).apply(world)
        case rule.SetFatigue(_, fatigue):
            world.put(fighter, fatigue)
            world.changed.append((fighter, None))
        case rule.SetActions(_, left):
            world.put(fighter, structs.replace(fighter.actions, left=left))
        case rule.PlaceWarrior(who, spot):
            Displace(who, (spot,), "step_aside").apply(world)
        case rule.RemoveWarrior(who):
            Depart(who, "removed").apply(world)
        case CallCheck(who):
            world.steps.append(CalledCheck(who, ruling))
