"""The essence of an action or an answer: whom it is for, and what it does in the warrior's own numbers.

Its one line and its moving picture are both made from this, so they agree. Finer points are left to the whole rule.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from game.battle.rulebook import Rulebook
from game.battle.sheet import Sheet
from game.caches import holds_rules
from game.content.abilities import Ability
from game.content.effects import Effect, Verb
from game.content.formulas import Term, names_in, rounded_up
from game.content.vocabulary import OTHER_, condition_in
from game.narration.effects import can_happen
from game.narration.formulas import Reading, number
from game.narration.standing import facts_of

#: These move the owner or change the ground, whoever they are aimed at.
_OWN: tuple[Verb, ...] = ("step", "teleport", "use")
_GROUND: tuple[Verb, ...] = ("terrain", "summon")

Whom = Literal["other", "self", "ground"]


class Impact(NamedTuple):
    """The hit, or one effect."""

    verb: Verb | Literal["hit"]
    #: A pool, or an id.
    word: Any
    #: None where it depends on the moment.
    amount: int | None
    on: Whom
    #: It has an `if` of its own.
    perhaps: bool = False
    #: Its amount is for warriors with no condition, and another for some.
    usually: bool = False
    #: The formula for how long it lasts, if it has one of its own.
    rounds: str = ""


class Essence(NamedTuple):
    ability: Ability
    reading: Reading
    level: int
    range: int
    #: Of its area.
    size: int
    #: To its own roll, or for an answer to the defence.
    bonus: int
    #: Those of a Full. Where it does one thing to a foe and another to a friend, these are the foe's.
    impacts: tuple[Impact, ...]
    to_a_friend: tuple[Impact, ...] = ()
    #: An answer's, by the attack's grade.
    on_a_miss: tuple[Impact, ...] = ()
    on_a_partial: tuple[Impact, ...] = ()
    on_a_full: tuple[Impact, ...] = ()

    @property
    def for_the_fallen(self) -> bool:
        standing = self.reading.knowing({"other.able": 1, "other.health": 1})
        return self.reading.test(self.ability.holds) != 0 and standing.test(self.ability.holds) == 0


@holds_rules
@lru_cache(256)
def essence_of(ability: Ability, book: Rulebook, sheet: Sheet, level: int = 0) -> Essence:
    known = {"level": level, **(facts_of([ability]) if ability.when == "turn" else {})}
    reading = Reading.under(book, sheet).meeting([ability]).knowing(known)
    reach, size = (whole_number(reading.term(each or "1")) or 0 for each in (ability.range, ability.size))
    if ability.when == "answer":
        graded = (_impacts(ability.effects_of(grade), reading) for grade in ("failure", "partial", "full"))
        bonus = whole_number(reading.term(ability.defence_bonus)) or 0
        return Essence(
            ability, reading, level, reach, size, bonus, _impacts(ability.do, reading), (), *graded
        )
    sided = (
        [reading.knowing({"other.foe": foe}) for foe in (1, 0)] if ability.target == "anyone" else [reading]
    )
    impacts, *others = (_of_action(ability, each) for each in sided)
    bonus = whole_number(reading.term(ability.bonus)) or 0
    return Essence(
        ability, reading, level, reach, size, bonus, impacts, *(each for each in others if each != impacts)
    )


def whole_number(term: Term) -> int | None:
    return None if (value := number(term)) is None else rounded_up(value)


def _of_action(ability: Ability, reading: Reading) -> tuple[Impact, ...]:
    """In the order that they happen."""
    assert reading.sheet
    school, hit = reading.sheet.warrior.tradition, list[Impact]()
    if ability.hit:
        pool = ability.pool if ability.pool != "tradition" else school.pool if school else "health"
        worth, usually = _amount(ability.hit, reading)
        hit.append(Impact("hit", pool, None if worth is None else max(1, worth), "other", usually=usually))
    certain, full = (
        _impacts(each, reading, ability.is_alone) for each in (ability.do, ability.effects_of("full"))
    )
    return (*certain, *hit, *full) if ability.attack else (*hit, *certain, *full)


def _impacts(effects: Sequence[Effect], reading: Reading, alone: bool = False) -> tuple[Impact, ...]:
    return tuple(_impact(each, reading, alone) for each in effects if can_happen(each, reading))


def _impact(effect: Effect, reading: Reading, alone: bool) -> Impact:
    amount, usually = (None, False) if effect.die else _amount(effect.size, reading)
    own = alone or effect.to == "self" or effect.verb in _OWN
    on: Whom = "ground" if effect.verb in _GROUND else "self" if own else "other"
    perhaps = number(reading.test(effect.holds)) is None
    return Impact(effect.verb, effect.word, amount, on, perhaps, usually, effect.rounds)


def _amount(formula: str, reading: Reading) -> tuple[int | None, bool]:
    """With whether a condition can change it."""
    conditions = {
        name: 0 for name in names_in(reading.term(formula)) if condition_in(name.removeprefix(OTHER_))
    }
    amount = whole_number(reading.knowing(conditions).term(formula)) or None
    return amount, bool(amount and conditions)
