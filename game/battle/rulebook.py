"""Every definition that one battle can come to need, by id. All of it comes from the battle's own setup."""

from collections.abc import Iterable, Mapping
from copy import copy
from functools import lru_cache

from game.caches import holds_rules
from game.content.abilities import Ability, Condition, Definitions, Terrain
from game.content.formulas import parsed, settled
from game.content.rules import Rules
from game.content.scenarios import Exit, Scenario
from game.content.vocabulary import RULES, dial_value
from game.content.warriors import Warrior, Weapon
from game.hexes.board import Tile


class Rulebook:
    def __init__(self, rules: Rules, has_exits: bool) -> None:
        """What everyone has. `rulebook_of` adds a scenario's own."""
        self.rules, self._has_exits = rules, has_exits
        #: Whether they are in play, or have been. Until then they wait, in case the referee turns them on.
        self._has_signatures = rules.signatures
        self._waiting: tuple[Ability, ...] = ()
        #: Actions and answers; standing modifiers; and triggers. An id is unique only within one of these.
        self.actions: dict[str, Ability] = {}
        self.modifiers: dict[str, Ability] = {}
        self.triggers: dict[str, Ability] = {}
        self.conditions: dict[str, Condition] = {}
        #: Every action, where `actions` has one for each id: a crossbow has a Shoot of its own.
        self.forms: tuple[Ability, ...] = ()
        #: What effects can lay on the board.
        self.terrain: dict[str, Terrain] = {}
        #: Which of the dearer mechanisms this battle has any use for.
        self.has_answers = self.has_reactions = self.has_watchers = False
        self.has_parries = self.has_entering = self.has_hit_triggers = False
        self.has_ticks = self.has_announcements = False
        #: The modifiers that warriors give to others.
        self.auras: tuple[Ability, ...] = ()
        self.drawn: dict[str, Terrain] = {}
        self._grounds: dict[Tile, tuple[Ability, ...]] = {}
        self._learnt: frozenset[tuple[Ability, bool]] = frozenset()
        self._learn(reversed(rules.abilities))  # a house rule's own definitions come before its base's

    def set_in(self, scenario: Scenario) -> "Rulebook":
        book = self._copy()
        book.drawn = {each.id: each for each in scenario.terrain}
        book._learn(
            (ability for each in scenario.terrain for ability in each.all_abilities()), of_ground=True
        )
        for _, placement in scenario.roster():
            book._meet(placement.warrior)
        book._learn(event.ability for event in scenario.events if event.ability)
        return book

    def including(self, warrior: Warrior) -> "Rulebook":
        """For one who joins the battle later."""
        book = self._copy()
        book._meet(warrior)
        return book

    def including_weapon(self, weapon: Weapon) -> "Rulebook":
        book = self._copy()
        book._learn_signatures(weapon.abilities)
        return book

    def including_condition(self, condition: Condition) -> "Rulebook":
        book = self._copy()
        book._learn_named(Definitions(conditions=(condition,)))
        return book

    def under(self, rules: Rules) -> "Rulebook":
        """The same rules with their dials turned."""
        book = self._copy()
        book.rules, book._waiting = rules, ()
        book._has_signatures |= rules.signatures
        book.has_parries = book.has_ticks = True  # these two went by the old dials
        book._learn_signatures(self._waiting)
        return book

    def needed_for(self, condition: Condition) -> Definitions:
        """That condition, first, with all that it names at any depth."""
        found: dict[Ability | Condition | Terrain, None] = {condition: None}
        books, waiting = self._by_verb(), list(condition.abilities)
        for ability in waiting:
            for _, effect in ability.effects():
                named = books[effect.verb].get(effect.word) if effect.verb in books else None
                if named and named not in found:
                    found[named] = None
                    waiting += [named] if isinstance(named, Ability) else named.abilities
        return Definitions(
            tuple(each for each in found if isinstance(each, Ability)),
            tuple(each for each in found if isinstance(each, Condition)),
            tuple(each for each in found if isinstance(each, Terrain)),
        )

    def knowing(self, named: Definitions) -> "Rulebook":
        """For trying a condition out."""
        book = self._copy()
        book.conditions.pop(named.conditions[0].id, None)
        book._learn_named(named)
        return book

    def can_hold(self, formula: str) -> bool:
        """As far as the dials and the objectives can tell."""
        return settled(parsed(formula), self._known) != 0

    def _by_verb(self) -> dict[str, Mapping[str, Ability | Condition | Terrain]]:
        return {"give": self.conditions, "use": self.actions, "terrain": self.terrain}

    def _copy(self) -> "Rulebook":
        book = copy(self)
        for name in ("actions", "modifiers", "triggers", "conditions", "terrain", "_grounds"):
            setattr(book, name, dict(getattr(self, name)))
        return book

    def is_whole(self) -> bool:
        """Whether all that its effects name is in it. That is so unless a save has been damaged."""
        books = self._by_verb()
        abilities = (*self.actions.values(), *self.triggers.values())
        effects = (effect for ability in abilities for _, effect in ability.effects())
        return all(each.word in books[each.verb] for each in effects if each.verb in books)

    def ground(self, tile: Tile) -> tuple[Ability, ...]:
        """The abilities of whoever stands on such a hex."""
        if (found := self._grounds.get(tile)) is None:
            terrain = self.drawn.get(tile.terrain) or self.terrain.get(tile.terrain)
            if not terrain or not terrain.abilities:
                name = terrain.name if terrain else tile.terrain
                terrain = Terrain(id=tile.terrain, name=name, symbol="?", burn=tile.burn)
            found = self._grounds[tile] = terrain.all_abilities()
        return found

    def _known(self, name: str) -> float | None:
        if name == "on_exit" and not self._has_exits:
            return 0
        return dial_value(self.rules, name) if name.startswith(RULES) else None

    def _meet(self, warrior: Warrior) -> None:
        self._learn(ability for trait in warrior.traits for ability in trait.all_abilities())
        self._learn_signatures(warrior.signatures())
        for entry in warrior.all_summons():
            self._meet(entry.creature)

    def _learn_signatures(self, abilities: tuple[Ability, ...]) -> None:
        if self._has_signatures:
            self._learn(abilities)
        else:
            self._waiting += abilities

    def _learn(self, abilities: Iterable[Ability], of_ground: bool = False) -> None:
        """Of two definitions with one id, the first stays."""
        for ability in abilities:
            if (ability, of_ground) in self._learnt:
                continue
            self._learnt |= {(ability, of_ground)}
            when = ability.when
            group = {"turn": self.actions, "answer": self.actions, "always": self.modifiers}.get(
                when, self.triggers
            )
            group.setdefault(ability.id, ability)
            if when == "turn" and ability not in self.forms:
                self.forms += (ability,)
            if when == "always" and ability.target != "self" and ability not in self.auras:
                self.auras += (ability,)
            self.has_answers |= when == "answer"
            self.has_parries |= bool(ability.parries) and self.can_hold(ability.parries)
            # Routes know of the ground that only takes Health.
            self.has_entering |= when == "enters" and not (
                of_ground and all(each.lose == "health" for each in ability.do)
            )
            self.has_hit_triggers |= when == "is_hit"
            self.has_ticks |= when == "turn_start" and self.can_hold(ability.holds or "1")
            self.has_announcements |= ability.announced
            self.has_watchers |= when == "foe_arrives"
            self.has_reactions |= when == "attacked" or any(effect.use for _, effect in ability.effects())
            self._learn_named(ability.definitions)

    def _learn_named(self, named: Definitions) -> None:
        self._learn(named.actions)
        for condition in named.conditions:
            if self.conditions.setdefault(condition.id, condition) is condition:
                self._learn(condition.abilities)
        for terrain in named.terrain:
            if self.terrain.setdefault(terrain.id, terrain) is terrain:
                self._learn(terrain.all_abilities(), of_ground=True)


_everyones = holds_rules(lru_cache(32)(Rulebook))


@holds_rules
@lru_cache(256)
def rulebook_of(scenario: Scenario, rules: Rules) -> Rulebook:
    return _everyones(rules, any(isinstance(each, Exit) for each in scenario.objectives)).set_in(scenario)
