"""One use of an action, measured: whom it meets, its check, and what its hit is worth. Nothing here changes the battle."""

from collections.abc import Sequence

from msgspec import structs

from game.battle import areas, modifiers
from game.battle.ability_index import abilities_of
from game.battle.binding import Bound
from game.battle.checks import Check, Modifier
from game.battle.commands import Use
from game.battle.events import Free
from game.battle.fighter import Fighter
from game.battle.moment import Moment
from game.battle.rule import Rule
from game.battle.technique import Technique
from game.battle.world import World
from game.content.limits import MOST_RANGE
from game.content.rules import Rules
from game.frozen import Frozen
from game.hexes.grid import Hex


class Terms(Frozen):
    """What has been settled about an action between its declaration and its roll."""

    #: None where the defender had no answer to give.
    opposed: bool | None = None
    #: The defender's own way of opposing.
    answer: Rule | None = None
    #: By a Partial Parry.
    halved: bool = False
    free: Free | None = None
    #: Where it is made from, if not from where the warrior stands.
    origin: Hex | None = None


PLAIN = Terms()
_NO_KEYS: frozenset[str] = frozenset()
_ATTACKERS_KEYS = frozenset(["bonus", "hit", "pierce"])
_EDGE_KEYS, _HIT_KEYS = ("bonus", "defence_bonus"), ("hit", "pierce", "armour")


def unopposed_rating(rules: Rules, rating: int) -> int:
    counted = (
        rating // 2 if rules.unopposed == "half" else 0 if rules.unopposed == "zero" else rules.unopposed
    )
    return min(counted, rating)


class Contest:
    __slots__ = (
        "act",
        "action",
        "auras",
        "caught",
        "defender",
        "hits",
        "mine",
        "now",
        "rolled",
        "terms",
        "world",
    )

    def __init__(
        self, world: World, actor: Fighter, action: Technique, act: Use, terms: Terms = PLAIN
    ) -> None:
        self.world, self.action, self.act, self.terms = world, action, act, terms
        self.mine = abilities_of(actor.loadout)[action.sort]
        #: Which of its numbers an aura might change.
        self.auras = modifiers.aura_keys(world.book.auras, action.sort) if world.book.auras else _NO_KEYS
        target, here = action.ability.target, actor.position.hex if terms.origin is None else terms.origin
        if target == "hex":
            other, there = actor, act.target
        else:
            other = actor if target == "self" else world.fighters[act.target]
            there = here if other is actor else other.position.hex
        self.now = now = Moment(world, actor, other, here, there, [], act.level, act.direction)
        #: What a hit on each is worth, as far as that has been worked out.
        self.hits: dict[Fighter, int] = {}
        #: The hit or the counterblow as its weapon's dice have fallen, while that is being worked out.
        self.rolled: Bound | None = None
        self.caught: Sequence[Fighter] = (other,)
        #: With one, the action is an attack.
        self.defender = other if action.defence and other.side != actor.side else None
        if action.catches:
            self.caught = areas.caught(action, now, areas.hexes(action, now))
            if (
                action.defence
                and other is actor
                and (foes := [each for each in self.caught if each.side != actor.side])
            ):
                self.defender = foes[0] if len(foes) == 1 else min(foes, key=self.edge_against)

    def facing(self, other: Fighter) -> Moment:
        now = self.now
        if other is now.other and now.there == other.position.hex:
            return now
        return structs.replace(now, other=other, there=other.position.hex)

    def check(self) -> Check:
        action, defender, rules = self.action, self.defender, self.world.rules
        now = self.facing(defender) if defender else self.now
        advantages = self._advantages(now, defender) if rules.dice == "d20_advantage" else []
        target = (
            defender.number
            if defender
            else None
            if action.ability.target in ("self", "hex")
            else self.act.target
        )
        found = self._modifiers(now, defender)
        met = self.defence_of(defender) if rules.roll else 0
        return modifiers.check_of(
            rules, action.root, now.me.number, target, found, advantages, action.id, met, now.me.sheet.stats
        )

    def defence_of(self, defender: Fighter | None) -> int:
        """What it takes from the edge. With no defender, that is the difficulty."""
        if not defender:
            return self.world.rules.unopposed_difficulty
        return (
            0
            if defender.helpless
            else -sum([each[1] for each in self._defence(self.facing(defender), defender)])
        )

    def edge_against(self, defender: Fighter | None) -> int:
        """Before whatever the dice themselves add."""
        edge = 0
        for _, value in self._modifiers(self.facing(defender) if defender else self.now, defender):
            edge += value
        return edge

    def theirs(self, key: str, usual: Bound | None) -> Bound | None:
        """One of the defender's formulas, which its own answer may replace."""
        answer = self.terms.answer
        formula = answer and getattr(answer.ability, key)
        return answer.bind(formula, "other") if answer and formula else usual

    def rating_of(self, now: Moment) -> int:
        """The defender's, who is the moment's `other`."""
        defence = self.theirs("defence", self.action.defence) if self.terms.answer else self.action.defence
        assert defence
        return defence.value(now)

    def can_backfire(self) -> bool:
        action, world, now = self.action, self.world, self.now
        if not (
            world.rules.backfire
            and action.ability.exchange
            and (action.backfire or self.theirs("backfire", None))
        ):
            return False
        radius = action.backfire_radius(now)
        reach = action.reach(
            world, now.there, radius if 0 <= radius <= MOST_RANGE else MOST_RANGE * (radius > 0)
        )
        here = now.place(now.me) if now.found and now.has_displaced() else now.here  # after any lunge
        return (action.pool == "health" or now.me.sheet.has_pools) and bool(reach >> here & 1)

    def parries(self) -> bool:
        """Whether the defender meets it with a check of its own."""
        if not (defender := self.defender) or defender.helpless:
            return False
        return any(
            part.value(self.facing(defender))
            for part in abilities_of(defender.loadout)[self.action.sort].parries
        )

    def hit_on(self, target: Fighter) -> int:
        """Before the power of the roll, and so the same for every result."""
        action, now = self.action, self.facing(target)
        assert action.hit
        now.hit = (self.rolled or action.hit).value(now)
        for part in self.mine.hit:
            now.hit = part.value(now)
        if "hit" in self.auras:
            now.hit = modifiers.hit_under_auras(now, action.sort)
        hit, armour = now.hit, self.armour_of(now) if action.armoured else 0
        if armour and (self.mine.pierce or action.pierce or "pierce" in self.auras):
            pierced = [part.value(now) for part in self.mine.pierce]
            pierced += [value for _, value in modifiers.auras(now, now.me, now.here, "pierce", action.sort)]
            armour = max(0, armour - max([action.pierce.value(now) if action.pierce else 0, *pierced]))
        hit = self.hits[target] = hit - armour if hit > armour else 1
        return hit

    def armour_of(self, now: Moment) -> int:
        """That of the moment's `other`."""
        wearer, sort = now.other, self.action.sort
        armour = wearer.sheet.warrior.armour
        for part in abilities_of(wearer.loadout)[sort].armour:
            armour += part.value(now)
        if "armour" in self.auras:
            armour += sum([value for _, value in modifiers.auras(now, wearer, now.there, "armour", sort)])
        return armour if armour > 0 else 0

    def _modifiers(self, now: Moment, defender: Fighter | None) -> list[Modifier]:
        world, action, me = self.world, self.action, now.me
        found: list[Modifier] = [("rating", action.rating.value(now))]
        if not defender:
            found.append(("difficulty", -world.rules.unopposed_difficulty))
        else:
            found += [("defence", 0)] if defender.helpless else self._defence(now, defender)
            if me.actions.attacks and not self.terms.free:
                found.append(("repeat", -modifiers.repeat_penalty(world, me)))
        if self.act.spend and world.rules.spending == "effort":
            found.append(("effort", self.act.spend))
        if me.status.states:
            found += modifiers.states(world, me, action.physical)
        if world.ruled:
            found += modifiers.ruled(world, me, action.sort, defends=False)
        for part in self.mine.bonus:
            found.append((part.name, part.value(now)))
        if action.bonus:
            found.append((action.id, action.bonus.value(now)))
        if "bonus" in self.auras:
            found += modifiers.auras(now, me, now.here, "bonus", action.sort)
        return found

    def _defence(self, now: Moment, defender: Fighter) -> list[Modifier]:
        """The defender's rating and its modifiers, as they bear on the attacker's edge."""
        world, action, terms, rating = self.world, self.action, self.terms, self.rating_of(now)
        found = [("defence", -(unopposed_rating(world.rules, rating) if terms.opposed is False else rating))]
        if defender.status.states:
            found += modifiers.against(modifiers.states(world, defender, action.physical))
        if world.ruled:
            found += modifiers.against(modifiers.ruled(world, defender, action.sort, defends=True))
        for part in abilities_of(defender.loadout)[action.sort].defence_bonus:
            found.append((part.name, -part.value(now)))
        if terms.answer and (bonus := self.theirs("defence_bonus", None)):
            found.append((terms.answer.id, -bonus.value(now)))
        if "defence_bonus" in self.auras:
            given = modifiers.auras(now, defender, now.there, "defence_bonus", action.sort)
            found += [(name, -amount) for name, amount in given]
        return found

    def _advantages(self, now: Moment, defender: Fighter | None) -> list[Modifier]:
        action, auras = self.action, self.auras
        found = modifiers.exhaustion(now.me, not action.physical)
        if defender and not defender.helpless:
            for part in abilities_of(defender.loadout)[action.sort].defence_advantage:
                found.append((part.name, -_countable(part.value(now))))
            if auras:
                given = modifiers.auras(now, defender, now.there, "defence_advantage", action.sort)
                found += [(name, -_countable(amount)) for name, amount in given]
        for part in self.mine.advantage:
            found.append((part.name, _countable(part.value(now))))
        if action.advantage:
            found.append((action.id, _countable(action.advantage.value(now))))
        if auras:
            given = modifiers.auras(now, now.me, now.here, "advantage", action.sort)
            found += [(name, _countable(amount)) for name, amount in given]
        if self.world.rules.spending == "advantages":
            found.append(("bought", self.act.spend))
        return found


def _countable(advantages: int) -> int:
    return max(-modifiers.MOST_ADVANTAGES, min(modifiers.MOST_ADVANTAGES, advantages))


class Vantage:
    """A contest's edge and hit against one foe, from any hex. Only what moving changes is worked out again."""

    __slots__ = ("_bonuses", "_contest", "_defences", "_edge", "_foe", "_hit", "_new_edge", "_new_hit")

    def __init__(self, contest: Contest, foe: Fighter) -> None:
        action, mine, theirs = contest.action, contest.mine, abilities_of(foe.loadout)[contest.action.sort]
        self._contest, self._foe = contest, foe
        now = contest.now = contest.facing(foe)
        # An aura on the foe stays as it is, unless it is this warrior's own.
        auras = (
            contest.auras if now.me.loadout.auras or not contest.auras else contest.auras & _ATTACKERS_KEYS
        )
        self._new_edge = action.edge_is_placed or not auras.isdisjoint(_EDGE_KEYS)
        self._new_hit = (
            action.hit_is_placed
            or mine.hit_is_placed
            or theirs.armour_is_placed
            or not auras.isdisjoint(_HIT_KEYS)
        )
        self._bonuses, self._defences = mine.placed_bonus, [] if foe.helpless else theirs.placed_defence
        self._edge, self._hit = self._whole_edge(), contest.hit_on(foe) if action.hit else 1
        for each in self._bonuses:
            self._edge -= each(now)
        for each in self._defences:
            self._edge += each(now)

    def at(self, spot: Hex) -> tuple[int, int]:
        contest, edge = self._contest, self._edge
        now = contest.now
        now.here = spot
        hit = contest.hit_on(self._foe) if self._new_hit and contest.action.hit else self._hit
        if self._new_edge:
            return self._whole_edge(), hit
        for each in self._bonuses:
            edge += each(now)
        for each in self._defences:
            edge -= each(now)
        return edge, hit

    def defence(self) -> int:
        """The foe's part of the edge, from the hex that was last asked about."""
        return self._contest.defence_of(self._foe if self._contest.action.defence else None)

    def _whole_edge(self) -> int:
        contest, action = self._contest, self._contest.action
        return contest.edge_against(self._foe if action.defence else None) if action.ability.attack else 0
