"""What one warrior can do to another, and what a condition changes, learnt from trial bouts on open ground.

A forecast is too slow to ask of every hex and foe, so players plan with these and forecast what they then do.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from functools import cached_property, lru_cache
from math import fsum

from msgspec import structs

from game.battle import effects, forecasts, modifiers, snapshots, triggers
from game.battle.actions import MOVE, abilities
from game.battle.actions.ability import AbilityAction
from game.battle.attempts import Attempt, outcomes_of
from game.battle.consequences import ChangeActions, Consequences, Displace, Gain, Give, Lose, React
from game.battle.extras import ActiveCondition, Conditions
from game.battle.loadout import Held
from game.battle.moment import moment_of
from game.battle.rolls import Outcome
from game.battle.rule import NO_ACTION, rule_of
from game.battle.rulebook import Rulebook
from game.battle.setup import Setup
from game.battle.sheet import Sheet
from game.battle.world import World
from game.caches import holds_rules
from game.content.abilities import Condition, Definitions, Terrain
from game.content.model import POOLS, PoolId
from game.content.scenarios import Placement, Scenario
from game.dice.results import FULL
from game.frozen import Frozen
from game.patience import break_off

#: In the yard: the attacker at arm's length, the same attacker a step further off, and the target.
NEAR, FAR, TARGET = range(3)
#: The most that a condition counts as changing what a warrior deals or takes, as a share of that.
MOST_CHANGE = 1.5
#: How many of a warrior's best attacks are tried again under a condition.
RIVALS = 2
#: The chance that an attack works, and the chance of each loss.
Odds = tuple[float, list[tuple[float, int]]]
_GRASS = (Terrain(symbol="."),)


def yard(attacker: Sheet, target: Sheet) -> World:
    scenario = Scenario(
        rounds=1,
        map="....",
        terrain=_GRASS,
        blue=(Placement(attacker.warrior, "A1"), Placement(attacker.warrior, "D1")),
        amber=(Placement(target.warrior, "B1"),),
    )
    world = World(Setup(scenario, attacker.rules))
    world.set_complexity(attacker.complexity)
    world.round = 1
    return world


class Attack:
    """One way of harming one foe. A large battle has thousands, so it keeps its answers in plain dicts."""

    def __init__(self, world: World, action: AbilityAction) -> None:
        ability, foe = action.ability, world.fighters[TARGET]
        self.action, self.price, self.target = action, action.price, foe.sheet
        #: How far off a foe can be. That of an area round its owner is the area's own size.
        self.radius = action.radius
        if action.aims_at == "nothing":
            self.radius = action.size(moment_of(world, world.fighters[NEAR], world.fighters[NEAR]))
        #: It is made from afar, and nobody answers it.
        self.afar = self.radius > 1 and not (action.close or ability.exchange)
        #: A blow that wounds, which is what a warrior closes in for.
        self.is_blow = action.close and action.pool == "health"
        #: Whether a turn has room for only one.
        self.once = bool(ability.once_a_turn or ability.uses or not action.price)
        self.level = max(action.levels[0], action.levels[-1] * 3 // 4)
        self.who = NEAR if action.close or self.radius < 2 else FAR
        aim = {"nothing": -1, "warrior": TARGET, "hex": foe.position.hex}[action.aims_at]
        opposed = True if ability.exchange else None
        self._attempt = Attempt(self.who, action.command(aim, 0, self.level), opposed)
        self._clash = clash = self._attempt.clash(world)
        self._check = clash.check() if ability.attack else None
        #: What the edge and the hit are in the yard. A real battle's are measured from these.
        self.edge = clash.edge_against(clash.defender) if self._check else 0
        self.hit = clash.hit_on(foe) if action.hit else 1
        #: What a Full does.
        self.sure = clash.consequences(FULL)
        self.pool = action.pool if action.hit else _worst_hit(self.sure)
        #: Whether it does more than take from that pool and push, which is all that its losses tell.
        self.has_riders = bool(action.limited and not ability.levels) or any(map(self.is_rider, self.sure))
        #: Whether it is to be expected. One that needs a special moment, or that can be walked away from, is not.
        self.usual = not ability.announced and self.is_open()
        self._odds: dict[int, Odds] = {}
        self._against: dict[int, Attack] = {}
        #: The share of the foe's pool that one such attack takes, on average.
        self.bite = (
            fsum([chance * amount for chance, amount in self.odds(0)[1]]) / foe.sheet.maximum[self.pool]
        )

    def is_rider(self, consequence: object, target: int = TARGET) -> bool:
        match consequence:
            case Lose(who, pool, _, "hit") if who == target and pool == self.pool:
                return False
            case Displace(_, _, "push") | Lose(_, _, _, "slam" | "fall" | "water"):
                return False
        return True

    def against(self, defence: int) -> "Attack":
        """The same at the same edge, where it meets that defence: some dice tell 9 against 7 from 3 against 1."""
        if defence not in self._against:
            met = self._against[defence] = copy(self)
            met._check, met._odds = self._check and structs.replace(self._check, defence=defence), {}
        return self._against[defence]

    def odds(self, shift: int) -> Odds:
        """With so much more edge than in the yard."""
        if shift not in self._odds:
            self._odds[shift] = self._odds_at(shift)
        return self._odds[shift]

    def _odds_at(self, shift: int) -> Odds:
        outcomes = [Outcome(FULL, 1.0, self.sure)]
        if self._check:
            check = structs.replace(self._check, modifiers=(*self._check.modifiers, ("shift", shift)))
            outcomes = outcomes_of(self._clash, check)
        works = fsum([each.chance * min(1.0, each.result.power) for each in outcomes if each.result])
        losses = [
            (
                each.chance,
                sum([loss.amount for loss in each.consequences if type(loss) is Lose and self._counts(loss)]),
            )
            for each in outcomes
        ]
        return works, [loss for loss in losses if loss[1]]

    def _counts(self, loss: Lose) -> bool:
        return loss.cause == "hit" and loss.who == TARGET and loss.pool == self.pool

    def is_open(self) -> bool:
        """Whether its filter holds in the yard as that now is."""
        world, action = self._clash.world, self.action
        now = moment_of(world, world.fighters[self.who], world.fighters[TARGET])
        return all(not test or test.value(now) for test in (action.ready, action.fits))

    def net(self) -> float:
        """The share of a pool by which one use puts its owner ahead, with Parries, backfire and reactions."""
        world = self._clash.world
        if not self._check:
            return lead(world, self._attempt.clash(world).consequences(FULL))
        outcomes = forecasts.of_attempt(world, self._attempt, None).outcomes
        return fsum([each.chance * lead(world, each.consequences + each.reactions) for each in outcomes])


def _worst_hit(consequences: Consequences) -> PoolId:
    losses = [(each.amount, each.pool) for each in consequences if type(each) is Lose and each.who == TARGET]
    return max(losses)[1] if losses else "health"


def lead(world: World, consequences: Consequences, deep: bool = True) -> float:
    """The attacker's, in shares of a pool. One that only risks exhaustion as it empties counts for little."""
    total = 0.0
    for each in consequences:
        if isinstance(each, Lose | Gain):
            weight = 1.0 if each.pool in world.rules.felling else 0.1
            share = weight * each.amount / world.fighters[each.who].pool(each.pool).maximum
            total += share if (type(each) is Lose) == (each.who == TARGET) else -share
        elif type(each) is Give and deep:
            total += lead(world, _turn_with(world, each), deep=False) * min(each.rounds or 1, 3)
    return total


def _turn_with(world: World, give: Give) -> Consequences:
    """What each turn will bring to one who is given that condition."""
    owner = world.fighters[give.who]
    now, condition = moment_of(world, owner, owner), world.book.conditions[give.name]
    for ability in condition.abilities:
        if ability.when in ("turn_start", "turn_end"):
            rule = rule_of(Held(ability, owner.sheet, "condition", give.name, give.amount), NO_ACTION)
            if rule.possible:
                effects.fire(rule, now)
    return tuple(now.found)


def _attacks_in(world: World, actions: Iterable[AbilityAction]) -> list[Attack]:
    """A spell counts only if it takes points from one foe. The others have too many ways to be cast."""
    found = []
    for action in actions:
        ability = action.ability
        aimed = ability.target in ("foe", "anyone") or (
            not ability.levels and (ability.area or ability.target == "hex")
        )
        if aimed and (not action.hit or world.fighters[TARGET].pool(action.pool).maximum):
            attack = Attack(world, action)
            if attack.bite or (not ability.levels and any(each.who == TARGET for each in attack.sure)):
                found.append(attack)
    return found


class Trial(Frozen):
    """A condition to be tried out."""

    #: The condition, and then all that it names.
    named: Definitions
    amount: int
    #: Whether its owner has only a third of each pool.
    worn: bool

    @property
    def condition(self) -> Condition:
        return self.named.conditions[0]


class Bout:
    """One warrior against another."""

    def __init__(self, attacker: Sheet, target: Sheet) -> None:
        self.world = world = yard(attacker, target)
        self.attacks = tuple(
            _attacks_in(world, filter(self._is_allowed, abilities(world.fighters[NEAR].loadout)))
        )

    @cached_property
    def _ranked(self) -> list[Attack]:
        return sorted((each for each in self.attacks if each.usual), key=_per_action, reverse=True)

    @cached_property
    def usual(self) -> float:
        return self.best()

    def best(self) -> float:
        """What the attacker's best attack puts it ahead by, for an action, with whatever conditions are on trial."""
        given = [each for each in abilities(self.world.fighters[NEAR].loadout) if each.held.source != "sheet"]
        likely = [each for each in self._ranked if self._is_allowed(each.action) and each.is_open()][:RIVALS]
        unlocked = (each for each in self.attacks if not (each.usual or each.action.ability.announced))
        likely += [each for each in unlocked if self._is_allowed(each.action) and each.is_open()]
        return max([0.0, *map(_per_action, likely + _attacks_in(self.world, given))])

    @contextmanager
    def trying(self, trial: Trial, *owners: int) -> Iterator[World]:
        world, own, worn = self.world, self.world.book, trial.worn
        before = snapshots.take(world, None) if worn else None
        world.enter()
        world.book = own.knowing(trial.named)
        for who in owners:
            world.attach(
                world.fighters[who], Conditions((ActiveCondition(trial.condition.id, trial.amount, 1),))
            )
            for pool in map(world.fighters[who].pool, POOLS if worn else ()):
                world.put(world.fighters[who], structs.replace(pool, points=-(-pool.maximum // 3)))
        try:
            yield world
        finally:
            world.enter()
            world.book = own
            for who in owners:
                world.detach(world.fighters[who], Conditions)
            if before:
                snapshots.restore(world, before)

    def _is_allowed(self, action: AbilityAction) -> bool:
        return action.sort.tags.isdisjoint(self.world.fighters[NEAR].loadout.bars)


def _per_action(attack: Attack) -> float:
    return attack.net() / max(1, attack.price)


bout_of = holds_rules(lru_cache(2048)(Bout))


def attacks(attacker: Sheet, target: Sheet) -> tuple[Attack, ...]:
    return bout_of(attacker, target).attacks


class Influence(Frozen):
    """What a condition changes for the warrior who has it."""

    #: By what share it deals more, and takes more.
    offence: float
    exposure: float
    #: By what share it gets further. -1 is not at all.
    mobility: float
    #: What each of its turns adds to each pool, and to its actions.
    ticks: dict[PoolId, int]
    actions: int
    #: The share of a pool that a foe beside it loses each turn, and that one loses on arriving.
    drain: float
    watch: float
    #: Whether one check ends it.
    used_up: bool


def influence(
    sheet: Sheet, foes: Sequence[Sheet], book: Rulebook, condition: Condition, amount: int, worn: bool = False
) -> Influence:
    """The same bouts with it and without it. `book` has whatever it names."""
    trial, dealt, taken = Trial(book.needed_for(condition), amount, worn), [0.0, 0.0], [0.0, 0.0]
    # One with no abilities may be a mark that others' formulas look for.
    for foe in foes if condition.abilities or not condition.absorbs else ():
        for totals, bout, owners in (
            (dealt, bout_of(sheet, foe), (NEAR, FAR)),
            (taken, bout_of(foe, sheet), (TARGET,)),
        ):
            totals[0] += bout.usual
            totals[1] += _best_with(bout, trial, owners)
    alone = _outside_attacks(bout_of(sheet, foes[0]), trial)
    return structs.replace(alone, offence=_change(*dealt), exposure=_change(*taken))


@holds_rules
@lru_cache(32768)  # the same two warriors meet in many scenarios
def _best_with(bout: Bout, trial: Trial, owners: tuple[int, ...]) -> float:
    break_off()  # a battle's first decisions need hundreds of these, and the window must go on meanwhile
    with bout.trying(trial, *owners):
        return bout.best()


@holds_rules
@lru_cache(4096)
def _outside_attacks(bout: Bout, trial: Trial) -> Influence:
    before, pace, watch = _ticks(bout.world), _pace(bout.world), _watch(bout)
    with bout.trying(trial, NEAR) as world:
        after, mobility, watch = _ticks(world), _change(pace, _pace(world)), _watch(bout) - watch
    added = tuple(each for each in after if each not in before)
    ticks: dict[PoolId, int] = {}
    for each in added:
        if isinstance(each, Lose | Gain) and each.who == NEAR:
            ticks[each.pool] = ticks.get(each.pool, 0) + (each.amount if type(each) is Gain else -each.amount)
    return Influence(
        0.0,
        0.0,
        mobility,
        ticks,
        sum([each.change for each in added if type(each) is ChangeActions and each.who == NEAR]),
        lead(world, tuple(each for each in added if each.who == TARGET)),
        watch,
        any(each.used_up and world.book.can_hold(each.used_up) for each in trial.condition.abilities),
    )


def _change(before: float, after: float) -> float:
    return min(MOST_CHANGE, (after - before) / max(before, 0.02))


def _ticks(world: World) -> Consequences:
    return triggers.on_turn_start(world, world.fighters[NEAR]) + triggers.on_turn_end(
        world, world.fighters[NEAR]
    )


def _pace(world: World) -> int:
    return 0 if MOVE.hindrance(world.fighters[NEAR]) else modifiers.pace(world, world.fighters[NEAR])


def _watch(bout: Bout) -> float:
    world = bout.world
    now = moment_of(world, world.fighters[TARGET], world.fighters[TARGET])
    triggers.on_arrival(now)
    free = [each.act.action for each in now.found if type(each) is React and each.who == NEAR]
    return lead(world, tuple(now.found)) + fsum(
        [each.bite for each in bout.attacks if each.action.id in free]
    )
