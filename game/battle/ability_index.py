"""A loadout's modifiers, triggers and answers, sorted by what they concern, so that each is found at once."""

from functools import lru_cache

from game.battle.binding import Bound, Function, Owner, bind
from game.battle.loadout import Held, Loadout
from game.battle.rule import NO_ACTION, Rule, Sort, rule_of, values_for
from game.caches import holds_rules
from game.content.abilities import When
from game.content.formulas import Operation, parsed
from game.frozen import Frozen

#: Starts the name of a defender's modifier, where the attacker could have one of the same name.
FOE = "foe_"


class Part(Frozen):
    """One number of one standing modifier."""

    name: str
    value: Function
    bound: Bound
    held: Held


@holds_rules
@lru_cache(16384)
def part_of(held: Held, key: str, sort: Sort, owner: Owner) -> Part | None:
    """None where it comes to nothing."""
    ability = held.ability
    unchanged = "hit" if key in ("hit", "backfire") else 0
    term = Operation("if", (parsed(ability.holds or "1"), parsed(getattr(ability, key)), unchanged))
    bound = bind(term, values_for(held, sort), owner)
    twofold = key.startswith("defence") and (ability.bonus or ability.advantage)
    return (
        None if bound.term == unchanged else Part(FOE * bool(twofold) + ability.id, bound.value, bound, held)
    )


class Concerns:
    """What bears on one sort of action. In a defender's formulas the owner is the moment's `other`."""

    def __init__(self, loadout: Loadout, sort: Sort) -> None:
        held = [each for each in loadout.held if each.ability.when != "turn" and sort.concerns(each.ability)]
        standing = [each for each in held if each.ability.when == "always" and each.ability.target == "self"]

        def parts(key: str, owner: Owner) -> list[Part]:
            found = (part_of(each, key, sort, owner) for each in standing if getattr(each.ability, key))
            return [each for each in found if each]

        def rules(when: When) -> list[Rule]:
            found = (rule_of(each, sort) for each in held if each.ability.when == when)
            return [each for each in found if each.possible]

        def used_up(owner: Owner, *keys: str) -> list[Part]:
            concerned = (each for each in parts("used_up", owner) if each.held.condition)
            return [each for each in concerned if any(getattr(each.held.ability, key) for key in keys)]

        self.bonus, self.advantage = parts("bonus", "me"), parts("advantage", "me")
        self.hit, self.pierce = parts("hit", "me"), parts("pierce", "me")
        self.used_attacking = used_up("me", "bonus", "advantage", "hit", "pierce")
        self.hits = rules("hits")

        self.defence_bonus = parts("defence_bonus", "other")
        self.defence_advantage = parts("defence_advantage", "other")
        self.armour, self.parries = parts("armour", "other"), parts("parries", "other")
        self.backfire = parts("backfire", "other")
        self.used_defending = used_up(
            "other", "defence_bonus", "defence_advantage", "armour", "parries", "backfire"
        )
        self.attacked, self.is_hit, self.answers = rules("attacked"), rules("is_hit"), rules("answer")
        #: Those of its modifiers that change as an attacker moves.
        self.placed_bonus = [part.value for part in self.bonus if part.bound.placed]
        self.placed_defence = [part.value for part in self.defence_bonus if part.bound.placed]
        self.hit_is_placed = any(part.bound.placed for part in (*self.hit, *self.pierce))
        self.armour_is_placed = any(part.bound.placed for part in self.armour)


class AbilityIndex(dict[Sort, Concerns]):
    """Look a sort of action up in it for what bears on that."""

    def __init__(self, loadout: Loadout) -> None:
        self.loadout = loadout
        modifiers = [each for each in loadout.held if each.ability.when == "always"]
        paces = (each for each in modifiers if each.ability.pace and each.ability.target == "self")
        parts = [part for each in paces if (part := part_of(each, "pace", NO_ACTION, "me"))]
        #: What of its Pace is settled, and what must be worked out each time.
        self.pace = loadout.sheet.stats["pace"] + sum(part.bound.constant or 0 for part in parts)
        self.pace_parts = [part for part in parts if part.bound.constant is None]
        self.turn_start, self.turn_end = self._rules("turn_start"), self._rules("turn_end")
        self.foe_arrives, self.falls = self._rules("foe_arrives"), self._rules("falls")
        self.enters = [rule for rule in self._rules("enters") if rule.held.source != "ground"]

    def __missing__(self, sort: Sort) -> Concerns:
        concerns = self[sort] = Concerns(self.loadout, sort)
        return concerns

    def _rules(self, when: When) -> list[Rule]:
        found = (rule_of(each, NO_ACTION) for each in self.loadout.held if each.ability.when == when)
        return [each for each in found if each.possible]


abilities_of = holds_rules(lru_cache(2048)(AbilityIndex))
