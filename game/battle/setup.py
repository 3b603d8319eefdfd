"""All the content that one battle uses. A save carries it, so later edits to `data/` change nothing."""

from collections import Counter
from functools import lru_cache

from msgspec import structs

from game.battle.components import Fatigue, Identity
from game.battle.sheet import Sheet, sheet_of
from game.caches import holds_rules
from game.content.abilities import Ability
from game.content.model import SIDES, Side
from game.content.rules import Rules
from game.content.scenarios import Placement, Scenario
from game.content.warriors import Warrior
from game.frozen import Frozen
from game.language import C_, in_a_sentence, remembered, translated
from game.language.catalogues import FILLED

# An expedition's stories keep the names that these make, so they are content.
# Translators: {name} is a kind of warrior that both sides have, of any gender.
_OF_SIDE = {"blue": C_("Blue {name}"), "amber": C_("Amber {name}")}
# Translators: one of several alike, as in “Wolf 2”.
_NUMBERED = C_("{name} {number}")
# Translators: {master} is the name of the warrior who called it up.
_PHANTOM, _CREATURE = C_("{master}’s phantom"), C_("{master}’s {creature}")


class Carried(Frozen):
    """How an earlier battle has left a warrior: the points in its pools, and its exhaustion."""

    health: int
    stamina: int
    resolve: int
    fatigue: Fatigue = Fatigue()


class Setup(Frozen):
    scenario: Scenario
    rules: Rules
    seed: int = 0
    #: For the first warriors by number. The others start fresh.
    carried: tuple[Carried, ...] = ()
    #: The sides that roll real dice from the start.
    real_dice: tuple[Side, ...] = ()

    def roster(self) -> list[tuple[Side, Placement]]:
        return self.scenario.roster()

    def warrior(self, identity: Identity) -> Warrior:
        warrior = identity.guest or self.roster()[identity.origin][1].warrior
        if identity.form == "phantom":
            return structs.replace(warrior, health=1, hero_points=0, tradition=None, traits=(), abilities=())
        if identity.form == "creature":
            return warrior.creature(identity.level) or warrior
        return warrior

    def rules_in_play(self) -> Rules:
        """With the abilities that the scenario gives to everyone."""
        return _together(self.rules, self.scenario.abilities) if self.scenario.abilities else self.rules

    def sheet(self, identity: Identity) -> Sheet:
        return sheet_of(self.warrior(identity), self.rules_in_play(), self.rules.complexity)

    def name(self, identity: Identity) -> str:
        """In the player's language. To store it or to match it, ask `in_english`."""
        own = (
            f"{identity.guest.shown_name} {identity.origin + 1}"
            if identity.guest
            else names_of(self.scenario)[identity.origin]
        )
        if identity.form == "warrior":
            return own
        if identity.form == "phantom":
            return translated(_PHANTOM, FILLED).format(master=own)
        return translated(_CREATURE, FILLED).format(
            master=own, creature=in_a_sentence(self.warrior(identity).shown_name)
        )


@holds_rules
@lru_cache(32)
def _together(rules: Rules, more: tuple[Ability, ...]) -> Rules:
    return structs.replace(rules, abilities=more).on_top_of(rules.abilities)


@remembered
def names_of(scenario: Scenario) -> list[str]:
    """No two alike: a side's name goes before one that both sides use, and a number after a repeat."""
    given = [(side, place.shown_name) for side, place in scenario.roster()]
    counts = Counter(given)
    seen: Counter[tuple[Side, str]] = Counter()
    names = []
    for side, name in given:
        seen[side, name] += 1
        full = (
            translated(_OF_SIDE[side], FILLED).format(name=name)
            if all((each, name) in counts for each in SIDES)
            else name
        )
        if counts[side, name] > 1:
            full = translated(_NUMBERED, FILLED).format(name=full, number=seen[side, name])
        names.append(full)
    return names
