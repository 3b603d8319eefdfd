"""What a warrior deals and takes in a round, from the exact forecasts of a few staged moments.

No dice are rolled, so it is quick and always the same. Only the difference between two warriors means anything.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import ceil, copysign, fsum
from statistics import fmean
from typing import NamedTuple, assert_never

from msgspec import structs

from game.battle import consequences as does
from game.battle import forecasts, modifiers, triggers
from game.battle.actions import MOVE, abilities, ability_of
from game.battle.actions.ability import AbilityAction
from game.battle.attempts import Attempt
from game.battle.commands import TakeHit, Use
from game.battle.extras import ActiveCondition, Announcement, Conditions, Uses
from game.battle.fighter import Fighter
from game.battle.forecasts import Forecast
from game.battle.moment import moment_of
from game.battle.setup import Setup
from game.battle.world import World
from game.content.abilities import Condition, Terrain
from game.content.library import standard_library
from game.content.model import POOLS, PoolId
from game.content.scenarios import Placement, Scenario
from game.content.warriors import Attributes, Skills, Warrior, Weapon
from game.dice.results import FULL

#: The rounds in which a warrior fights, in a usual battle.
ROUNDS = 4
#: The actions that it has in each for its attacks. The rest go on moving and opposing.
ACTIONS = 2
#: What all of a pool counts for, where a whole warrior is 1.
POOL_WORTH: dict[PoolId, float] = {"health": 1.0, "stamina": 0.5, "resolve": 0.6}
#: What a point restored counts for, beside one lost: foes can pick on someone else.
MENDING = 0.5
#: And one spare action; one hex of movement; and a wall or a phantom.
ACTION, HEX, OBSTACLE = 0.05, 0.012, 0.04
#: The most that a condition costs a bearer who can end it with an action.
WAY_OUT = 1.5 * ACTION
#: The share of turns in which a foe that is given one can be set upon before it has the chance.
OPENINGS = 0.25
#: The share of what is laid on the ground, or announced, that its victims do not walk away from.
UNAVOIDED = 0.4
#: The share of a foe's turns in which it does something other than its best.
VARIETY = 0.25
#: The one ally stands for so many; and the one foe for so many, as foes gang up.
ALLIES, FOCUS = 2, 2
#: The number of the warrior on trial. Then come its ally, its own foe, and the ally's.
ME = 0

_PARTNER = Warrior(
    attributes=Attributes(str=1, dex=1, con=1),
    skills=Skills(melee=4, missile=4, evade=3, presence=2, nerve=3),
    weapon=Weapon(damage=6),
    missile=Weapon(damage=5, range=8),
    armour=1,
)


class Stage(NamedTuple):
    #: Where each of the four stands.
    hexes: tuple[str, ...]
    round: int
    #: The share of each pool that everyone has left.
    left: float
    #: The Moves that each has made.
    moves: int
    #: The chance that a foe comes up to the warrior in that round.
    arrival: float


#: Two ranks have just met; the ally has got behind the foe; and the sides are still apart.
CLASH = Stage(("C1", "B2", "D1", "C2"), round=2, left=0.8, moves=1, arrival=0.3)
PRESS = Stage(("C1", "E1", "D1", "D2"), round=4, left=0.45, moves=0, arrival=0.1)
APART = Stage(("B1", "A1", "F1", "G1"), round=1, left=0.9, moves=0, arrival=0.4)
#: The share of its rounds that a warrior spends at each, if it closes in and if it keeps away.
STYLES = ({CLASH: 0.4, PRESS: 0.4, APART: 0.2}, {CLASH: 0.2, PRESS: 0.15, APART: 0.65})


class Showing(NamedTuple):
    """Of one round. All three are in whole warriors."""

    #: How far its side comes out ahead.
    lead: float
    #: What its own turn gains, and what its foe's turn costs.
    deals: float
    takes: float


def advantage(warrior: Warrior, plain: Warrior) -> float:
    """What its side gains over having `plain` in its place, as a share of all that that one deals and takes."""
    before, after = _showings(plain), _showings(warrior)
    # Each fights in the style that lets it do most.
    was = max(each.deals for each in before)
    now = max(old.deals + new.lead - old.lead for old, new in zip(before, after, strict=True))
    return (now - was) / (was + before[0].takes)


@lru_cache(256)
def _showings(warrior: Warrior) -> list[Showing]:
    """In each style."""
    at = {stage: _Bout(warrior, stage).usual_round() for stage in STYLES[0]}
    return [
        Showing(
            *map(
                fsum,
                zip(*([each * share for each in at[stage]] for stage, share in style.items()), strict=True),
            )
        )
        for style in STYLES
    ]


class _Bout:
    def __init__(self, warrior: Warrior, stage: Stage) -> None:
        placed = tuple(map(Placement, (warrior, *[_PARTNER] * 3), stage.hexes))
        scenario = Scenario(
            rounds=ROUNDS,
            map="........\n........",
            terrain=(Terrain(symbol="."),),
            blue=placed[:2],
            amber=placed[2:],
        )
        self.stage, self.world = stage, World(Setup(scenario, standard_library().rules()))
        self.world.round = stage.round
        for fighter in self.world.fighters:
            self.world.put(fighter, structs.replace(fighter.actions, done=(MOVE.id,) * stage.moves))
            for pool in map(fighter.pool, POOLS):
                self.world.put(fighter, structs.replace(pool, points=ceil(pool.maximum * stage.left)))
        #: What each condition changes in a round. It is None while one is being tried, so that none leads to another.
        self._conditions: dict[tuple[int, str, int], float] | None = {}
        #: The conditions that, for the moment, their bearer has no time to end.
        self._well_timed: set[str] = set()

    def usual_round(self) -> Showing:
        """What has few uses counts for the share of the battle that they last."""
        me = self.world.fighters[ME]
        scarce = {each.id: each.uses for each in me.sheet.abilities if each.uses and each.when != "falls"}

        def with_only(kept: str) -> Showing:
            self.world.enter()
            self.world.attach(
                me, Uses(tuple(key for key in scarce if key != kept for _ in range(scarce[key])))
            )
            return self._round()

        spent = with_only("")
        gains = ((with_only(key).lead - spent.lead) * min(1, uses / ROUNDS) for key, uses in scarce.items())
        return spent._replace(lead=spent.lead + fsum(gains))

    def _round(self) -> Showing:
        world, (me, ally, my_foe, its_foe) = self.world, self.world.fighters
        deals, takes = self._own_turn(), FOCUS * self._turn(my_foe, me)
        others = self._turn(ally, my_foe if self.stage is PRESS else its_foe) - self._turn(its_foe, ally)
        lead = deals - takes + ALLIES * others
        for fighter in world.fighters:
            lead += self._of(triggers.on_turn_start(world, fighter) + triggers.on_turn_end(world, fighter))
            lead += self._of(triggers.on_falling(world, fighter, fighter.loadout)) * UNAVOIDED / ROUNDS
            lead += _sign(fighter) * HEX * (0 if MOVE.hindrance(fighter) else modifiers.pace(world, fighter))
        arrival = moment_of(world, my_foe, my_foe)
        arrival.here = arrival.there = me.position.hex + 1
        triggers.on_arrival(arrival)
        return Showing(lead + self._of(arrival.found) * self.stage.arrival, deals, takes)

    def _own_turn(self) -> float:
        """An action that does nothing but give a condition is saved for an opening, where it counts in full."""
        me, ally, foe, _other = self.world.fighters
        usual = self._turn(me, foe, ally, me)
        giving = (
            action for action, _act in self._acts(me, [foe]) if action.verbs == {"give"} and not action.hit
        )
        given = {effect.give for action in giving for _at, effect in action.ability.effects() if effect.give}
        if not given or self._conditions is None:
            return usual
        self._well_timed = given
        timed = self._turn(me, foe, ally, me)
        self._well_timed = set()
        return usual + OPENINGS * max(0.0, timed - usual)

    def _turn(self, actor: Fighter, *targets: Fighter) -> float:
        """What its side gains by its best run of acts on those warriors."""
        before, acts = actor.actions, list(self._acts(actor, targets))
        first: dict[AbilityAction, float] = {}
        later: dict[AbilityAction, float] = {}
        for gains, attacks in ((first, 0), (later, 1)):
            self.world.put(actor, structs.replace(before, attacks=attacks))
            for action, act in acts:
                repeated = attacks and not action.ability.defence
                gains[action] = (
                    first[action] if repeated else max(gains.get(action, 0.0), self._gain(actor, act))
                )
        self.world.put(actor, before)

        # Help can wait for an action that there is no better use for, and so takes none from an attack.
        helps = [first.pop(each) for each in list(first) if each.price == 1 and _is_help(each)]
        later = {each: later[each] for each in first}

        def best_run(left: int, done: tuple[AbilityAction, ...]) -> float:
            gains = later if any(each.ability.defence for each in done) else first
            open_to_it = (
                each for each in gains if 0 < each.price <= left and (each not in done or _repeats(each))
            )
            runs = (gains[each] + best_run(left - each.price, (*done, each)) for each in open_to_it)
            return max([ACTION * left, *runs])  # what it keeps, it can oppose with

        slow = (gain * ACTIONS / each.price for each, gain in first.items() if each.price > ACTIONS)
        free = (gain for each, gain in first.items() if not each.price)
        best = max([best_run(ACTIONS, ()), *slow]) + fsum([*free, *helps])
        if actor.number == ME or not first:
            return best
        return best * (1 - VARIETY) + VARIETY * fmean(first.values())

    def _acts(self, actor: Fighter, targets: Iterable[Fighter]) -> Iterator[tuple[AbilityAction, Use]]:
        """Of what everyone has, only what takes or restores points: the formula prices the rest."""
        world = self.world
        for action in abilities(actor.loadout):
            everyones = action.held.source == "sheet" and action.ability in world.rules.abilities
            plain = action.hit or (actor.number == ME and action.verbs <= {"lose", "gain"})
            if (everyones and not plain) or action.refusal(world, actor):
                continue
            level = max(action.levels[0], action.levels[-1] * 3 // 4)
            spots = [each.position.hex + beside for each in targets for beside in (0, world.board.columns)]
            aims = {"nothing": [-1], "warrior": [each.number for each in targets], "hex": spots[:4]}
            for aim in aims[action.aims_at]:
                if not action.misaimed(world, actor, aim):
                    yield action, action.command(aim, 0, level)

    def _gain(self, actor: Fighter, act: Use) -> float:
        """For the actor's side, where it is opposed in whichever way is best for the defender."""
        found = forecasts.of_act(self.world, actor, act)
        opposed = [each for each in found if not isinstance(each.answer, TakeHit)] or found
        return min(_sign(actor) * self._expected(each) for each in opposed)

    def _expected(self, forecast: Forecast) -> float:
        played = any(each.reactions for each in forecast.outcomes)
        return self._of(forecast.certain, played) + fsum(
            each.chance * self._of(each.consequences + each.reactions, played)
            for each in forecast.outcomes
            if each.chance
        )

    def _of(self, consequences: Iterable[does.Consequence], played: bool = False) -> float:
        """For the side of the warrior on trial. `played` is whether what comes of any free actions is among them."""
        fighters = self.world.fighters
        return fsum(
            self._of_one(fighters[each.who], each)
            for each in consequences
            if each.who < len(fighters) and not (played and isinstance(each, does.React))
        )

    def _of_one(self, fighter: Fighter, consequence: does.Consequence) -> float:
        sign = _sign(fighter)
        match consequence:
            case does.Lose(_, pool, amount):
                return -_points(fighter, pool, min(amount, fighter.pool(pool).maximum))
            case does.Gain(_, pool, amount):
                return MENDING * _points(
                    fighter, pool, min(amount, fighter.pool(pool).maximum - fighter.pool(pool).points)
                )
            case does.Give(_, name, amount, rounds):
                return self._of_condition(fighter, name, amount, rounds)
            case does.GiveRolled(_, name, sides, rounds):
                return self._of_condition(fighter, name, (sides + 1) // 2, rounds)
            case does.Displace(_, path, gait):
                hexes = min(4, self.world.board.distance(fighter.position.hex, path[-1]))
                return sign * HEX * hexes * (1 if gait in ("step", "leap") else -1)
            case does.ChangeActions(_, change):
                return sign * ACTION * max(-fighter.actions.left, min(change, fighter.actions.left))
            case does.React(_, act):
                return self._of_reaction(fighter, act)
            case does.Announce(who, act, hexes):
                landing = forecasts.of_landing(
                    self.world, who, Announcement(act, fighter.position.hex, hexes)
                )
                return UNAVOIDED * self._expected(landing)
            case does.ChangeGround(_, hexes, tile):
                caught = (each for each in self.world.fighters if each.position.hex in hexes)
                return sign * OBSTACLE - UNAVOIDED * fsum(
                    _points(each, "health", tile.burn) for each in caught
                )
            case does.Summon(_, form, level, _, rounds):
                creature = form == "creature" and fighter.sheet.warrior.creature(level)
                deals = _showings(creature)[0].deals if creature else 0.0
                self.world.enter()
                return sign * (OBSTACLE + deals * _lasting(ROUNDS if rounds is None else rounds))
            case does.Depart():
                return -sign * self.stage.left
            case (
                does.Lapse()
                | does.NextSave()
                | does.Tire()
                | does.HeroicAction()
                | does.MarkDone()
                | does.UseUp()
            ):
                return 0.0
            case _:
                assert_never(consequence)

    def _of_reaction(self, actor: Fighter, act: Use) -> float:
        action = ability_of(self.world, actor, act.action)
        if not action.possible or action.hindrance(self.world, actor):
            return 0.0
        attempt = Attempt(actor.number, structs.replace(act, level=action.levels[-1]), free="reaction")
        if action.ability.attack:
            return self._expected(forecasts.of_attempt(self.world, attempt, None))
        return self._of(attempt.clash(self.world).consequences(FULL))

    def _of_condition(self, fighter: Fighter, name: str, amount: int, rounds: int | None) -> float:
        """The same round with it and without it."""
        world, known, key = self.world, self._conditions, (fighter.number, name, amount)
        if known is None:
            return 0.0
        if key not in known:
            self._conditions, before = None, [(each, each.actions) for each in world.fighters]
            for each, actions in before:  # it may be asked about in mid-turn
                world.put(each, structs.replace(actions, attacks=0))
            without = self._round().lead
            world.attach(fighter, Conditions((ActiveCondition(name, amount, None),)))
            known[key] = self._round().lead - without
            world.detach(fighter, Conditions)
            for each, actions in before:
                world.put(each, actions)
            self._conditions = known
        condition = world.book.conditions[name]
        brief = rounds is None or any(each.used_up for each in condition.abilities)
        worth = known[key] * _lasting(0 if brief else rounds or 0)
        if _has_way_out(condition) and name not in self._well_timed and worth * _sign(fighter) < 0:
            worth = copysign(min(abs(worth), WAY_OUT), worth)
        if pool := condition.absorbs:
            worth += MENDING * _points(fighter, pool, min(amount, fighter.pool(pool).maximum // 2))
        return worth


def _has_way_out(condition: Condition) -> bool:
    actions = (each for each in condition.abilities if each.when == "turn")
    return any(effect.end == condition.id for each in actions for _, effect in each.effects())


def _is_help(action: AbilityAction) -> bool:
    return action.ability.target in ("ally", "friend") or action.verbs == {"gain"}


def _repeats(action: AbilityAction) -> bool:
    """Whether it can be taken twice in a turn, to any purpose."""
    return not (action.ability.once_a_turn or action.ability.uses) and bool(
        action.hit or action.verbs & {"lose"}
    )


def _lasting(rounds: int) -> float:
    """The rounds that count. Its bearer may fall first, and it may well be given again before it has run out."""
    return min(1.0, 0.6 + 0.2 * rounds)


def _points(fighter: Fighter, pool: PoolId, amount: int) -> float:
    """What it is worth to the side on trial that this warrior has so many more."""
    return _sign(fighter) * POOL_WORTH[pool] * amount / max(1, fighter.pool(pool).maximum)


def _sign(fighter: Fighter) -> int:
    return 1 if fighter.side == "blue" else -1
