"""A formula in words: as an amount, such as "3 Health for each level", or as a fact that holds or does not."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Literal, NamedTuple

from game.battle.binding import known_to
from game.battle.damage_dice import hand_in
from game.battle.rulebook import Rulebook
from game.battle.sheet import Sheet, sheet_of
from game.content.abilities import Ability, Condition, Definitions
from game.content.formulas import Operation, Term, clauses, names_in, parsed, settled, whole
from game.content.model import POOLS, Item, PoolId
from game.content.own_stats import is_own_stat, stat_name
from game.content.rules import Rules
from game.content.sums import terms
from game.content.vocabulary import OF_WARRIOR, OTHER_, RULES, condition_in
from game.content.warriors import Warrior, Weapon
from game.language import N_, _, listed, ngettext, speech
from game.language.catalogues import ENGLISH
from game.language.figures import numeral
from game.narration.names import FACTS, NOUNS, RATES
from game.narration.words import pool_name


class Party(NamedTuple):
    """How a warrior is spoken of."""

    who: str
    whose: str


IT = Party(N_("it"), N_("its"))
OWNER = Party(N_("this warrior"), N_("this warrior’s"))
TARGET = Party(N_("the target"), N_("the target’s"))
THAT = Party(N_("that warrior"), N_("that warrior’s"))
THERE = Party(N_("whoever is there"), N_("that warrior’s"))
ATTACKER = Party(N_("the attacker"), N_("the attacker’s"))

#: Puts a number, or a formula that is written out, with what it counts. The second is the number for the plural.
Unit = Callable[[str, int], str]

_ANYONE = Warrior(weapon=Weapon(damage=0))
_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_OPPOSITES = {"<": ">=", ">=": "<", ">": "<=", "<=": ">", "==": "!=", "!=": "=="}
_COMPARISONS = {
    "<": N_("{this} is less than {that}"),
    "<=": N_("{this} is at most {that}"),
    ">": N_("{this} is more than {that}"),
    ">=": N_("{this} is at least {that}"),
    "==": N_("{this} is {that}"),
    "!=": N_("{this} is not {that}"),
}
_FUNCTIONS = {
    "min": N_("the least of {values}"),
    "max": N_("the greatest of {values}"),
    "abs": N_("{values} without its sign"),
}


def named_again(party: Party) -> Party:
    """English says "it". Elsewhere the pronoun would follow the noun's gender, so the noun is repeated."""
    return IT if speech().code == ENGLISH else party


def name_in(items: Iterable[Item], key: str) -> str:
    """Where its definition is not at hand, its id has to do."""
    return next((each.shown_name for each in items if each.id == key), f"“{key}”")


def number(term: Term) -> float | None:
    return term if isinstance(term, int | float) else None


def negated(term: Term) -> Term:
    if isinstance(term, Operation) and term.operator == "minus":
        return term.operands[0]
    return -term if isinstance(term, int | float) else Operation("minus", (term,))


def is_negative(term: Term) -> bool:
    """By the look of it."""
    return _factors(term)[0] < 0


@dataclass(frozen=True)
class Reading:
    """All that is known as an ability's formulas are read. Without a sheet, a stat stays a name."""

    rules: Rules
    sheet: Sheet | None = None
    known: Mapping[str, int] = field(default_factory=dict)
    #: The definitions at hand.
    named: Definitions = field(default_factory=Definitions)
    #: Whether it is a terrain's ability that is read.
    on_ground: bool = False
    owner: Party = OWNER
    other: Party = TARGET

    @classmethod
    def under(cls, rules: Rules | Rulebook, sheet: Sheet | None = None) -> "Reading":
        if isinstance(rules, Rules):
            return cls(rules, sheet).meeting((*(sheet.abilities if sheet else ()), *rules.abilities))
        books = rules.actions.values(), rules.conditions.values(), rules.terrain.values()
        return cls(rules.rules, sheet, named=Definitions(*map(tuple, books)))  # type: ignore[arg-type]

    def meeting(self, abilities: Sequence[Ability]) -> "Reading":
        """With those at hand too, and all that they name."""
        named = [*(each.definitions for each in abilities), self.named]
        return replace(
            self,
            named=Definitions(
                (*abilities, *(action for each in named for action in each.actions)),
                tuple(condition for each in named for condition in each.conditions),
                tuple(terrain for each in named for terrain in each.terrain),
            ),
        )

    @property
    def has_pools(self) -> bool:
        return self._sheet.has_pools

    @property
    def _sheet(self) -> Sheet:
        return self.sheet or sheet_of(_ANYONE, self.rules, self.rules.complexity)

    def knowing(self, known: Mapping[str, int]) -> "Reading":
        return replace(self, known={**self.known, **known})

    def term(self, formula: str, own: bool = True) -> Term:
        """As it is for a Full. Without `own` it is another warrior's. An empty formula is 0."""
        return settled(parsed(formula or "0"), self._values(own))

    def hit(self, formula: str) -> Term:
        """Where the warrior's weapon has dice for it, no number is true, so its stats stay names."""
        hand = self.sheet and hand_in(names_in(parsed(formula or "0")), self.sheet)
        weapon = self.sheet and hand and getattr(self.sheet.warrior, hand)
        return (replace(self, sheet=None) if weapon and weapon.dice else self).term(formula)

    def test(self, formula: Term) -> Term:
        """The same for an `if`, in which a full pool reads better than its number. An empty one holds."""
        value_of = self._values(True)
        kept = settled(
            parsed(formula or "1") if isinstance(formula, str) else formula,
            lambda name: None if name.startswith("max_") else value_of(name),
        )
        return outcome if number(outcome := settled(kept, value_of)) is not None else kept

    def _values(self, own: bool) -> Callable[[str], Term | None]:
        also = {"power": 1, "has_pools": int(self.has_pools), **self.known}
        fixed = known_to(self._sheet, also, own and self.sheet is not None)

        def value_of(name: str) -> Term | None:
            value = fixed(name)
            if value is None and name.startswith(RULES):
                return sum_of(getattr(self.rules, name.removeprefix(RULES)))
            return value

        return value_of

    def condition(self, key: str) -> Condition:
        found = (each for each in self.named.conditions if each.id == key)
        return next(found, None) or Condition(id=key, name=name_in((), key))

    def written(self, term: Term, enclosed: bool = False) -> str:
        """As a player would write it. With `enclosed`, it can stand as one word among others."""
        match term:
            case int() | float():
                return numeral(term, "g").replace("-", "−")
            case str():
                return self._noun(term, bare=True)
            case Operation("minus", (operand,)):
                return f"−{self.written(operand, True)}"
            case Operation("+" | "-" | "*" | "/" as sign, (left, right)):
                chained = sign in "+-" and _is(left, "+", "-", "*", "/")
                first = self.written(left, not (chained or _is(left, "*")))
                second = self.written(right, not (sign in "+-" and _is(right, "*", "/")))
                text = f"{first} {_SIGNS[sign]} {second}"
            case Operation("min" | "max" | "abs" as function, operands):
                text = _(_FUNCTIONS[function]).format(values=listed(self.written(each) for each in operands))
            case Operation("if", (test, then, otherwise)):
                text = self._either(test, self.written(then), otherwise and self.written(otherwise))
            case _:
                text = self._either(term, "1", None)
        return f"({text})" if enclosed else text

    def owned(self, term: Term) -> str:
        """The same, but a name alone says whose it is."""
        match term:
            case str():
                return self._noun(term, bare=False)
            case Operation("/", (str() as name, 2)):
                return _("half of {value}").format(value=self.owned(name))
        return self.written(term)

    def points(self, term: Term, pool: PoolId) -> str:
        """Such as "3 Health", "3 Health for each level", or "Health equal to 3 + INT"."""
        name = pool_name(pool, self.rules)
        if self.is_counted(term):
            return self.amount(term, lambda amount, count: _("{n} {pool}").format(n=amount, pool=name))
        return _("{pool} equal to {formula}").format(
            pool=name, formula=self.written(term) if isinstance(term, str) else self.owned(term)
        )

    def is_counted(self, term: Term) -> bool:
        """Whether its amount starts with a plain number."""
        return self.amount(term, lambda amount, count: amount).lstrip("−")[:1].isdigit()

    def amount(self, term: Term, unit: Unit) -> str:
        """Such as "3 hexes", "3 hexes for each level", or "(3 + INT) hexes"."""
        if isinstance(term, int | float):
            return unit(self.written(whole(term)), abs(whole(term)))
        if isinstance(term, Operation) and term.operator == "if":
            test, then, otherwise = term.operands
            return self._either(test, self.amount(then, unit), otherwise and self.amount(otherwise, unit))
        factor, rest = _factors(term)
        for place, counted in enumerate(rest):
            others = rest[:place] + rest[place + 1 :]
            each = reduce(_times, [factor, *others])
            if rated := self._rate(
                counted,
                unit(self.written(each, True), abs(int(factor)) if factor % 1 == 0 and not others else 2),
            ):
                return rated
        return unit(self.written(term, True), 2)

    def _rate(self, counted: Term, amount: str) -> str | None:
        """The amount for each of something, if that is a thing to be counted."""
        match counted:
            case str() if template := RATES.get(counted.removeprefix(OTHER_)):
                return self._filled(template, counted, amount=amount)
            case Operation("/", ("level", levels)) if isinstance(levels, int):
                template = ngettext("{amount} for each level", "{amount} for each {n} levels", levels)
                return template.format(amount=amount, n=levels)
            case Operation("min", ("raises", 1)):
                return _("{amount} for the first Raise").format(amount=amount)
            case Operation("-", ("raises", 1)):
                return _("{amount} for each Raise after the first").format(amount=amount)
            case Operation("min", (name, most)) if rate := self._rate(name, amount):
                return _("{rate}, counting {n} at most").format(rate=rate, n=self.written(most))
            case Operation("max", (0, Operation("-", (name, least)))) if rate := self._rate(name, amount):
                return _("{rate} above {n}").format(rate=rate, n=self.written(least))
        return None

    def _either(self, test: Term, then: str, otherwise: object) -> str:
        template = _("{then} if {fact}, and otherwise {otherwise}") if otherwise else _("{then} if {fact}")
        return template.format(then=then, fact=self.fact(test), otherwise=otherwise)

    def fact(self, term: Term, holds: bool = True) -> str:
        """A statement that it holds, or that it does not."""
        match term:
            case Operation("not", (operand,)):
                return self.fact(operand, not holds)
            case Operation("and" | "or" as joint, operands):
                return self._joined(operands, holds, "standard" if (joint == "and") == holds else "or")
            case Operation(sign, (left, right)) if sign in _OPPOSITES:
                return self._compared(left, sign if holds else _OPPOSITES[sign], right)
            case str() if key := condition_in(term):
                template = N_("{who} is {condition}") if holds else N_("{who} is not {condition}")
                return self._filled(template, term, condition=self.condition(key).shown_name)
            case str() if pair := FACTS.get(term) or FACTS.get(term.removeprefix(OTHER_)):
                return self._filled(pair[not holds], term)
        return _(_COMPARISONS["!=" if holds else "=="]).format(this=self.owned(term), that=0)

    def _joined(self, operands: Sequence[Term], holds: bool, style: Literal["standard", "or"]) -> str:
        """The other warrior is named once, and is then "it"."""
        facts, reading = [], self
        for each in operands:
            fact = reading.fact(each, holds)
            nested = style == "standard" and len(operands) > 1 and _is(each, "or" if holds else "and")
            facts.append(_("either {facts}").format(facts=fact) if nested else fact)
            about_other = all(name.startswith(OTHER_) for name in names_in(each))
            again = about_other and self.owner != IT
            reading = replace(self, other=named_again(self.other)) if again else self
        return listed(facts, style)

    def _compared(self, left: Term, sign: str, right: Term) -> str:
        name = left.removeprefix(OTHER_) if isinstance(left, str) else ""
        match left, sign, right:
            case str(), "<" | ">=" | "==", str() if (
                name in POOLS and right == left.removesuffix(name) + f"max_{name}"
            ):
                template = N_("{who} has lost some {pool}") if sign == "<" else N_("{who} has lost no {pool}")
                return self._filled(template, left, pool=self._noun(name, bare=True))
            case str(), "<=" | ">", 0 if name == "health":
                return self._filled(N_("{who} is Dying") if sign == "<=" else N_("{who} is not Dying"), left)
            case (str(), ">" | "!=" | "==" | "<=", 0) | (str(), ">=" | "<", 1) if (
                name in FACTS or condition_in(name)
            ):
                return self.fact(left, sign in (">", "!=", ">="))
            case str(), ">=" | ">" | "<" | "<=", int() if name in ("foes_adjacent", "allies_adjacent"):
                least = right + (sign in (">", "<="))
                template = _CROWDS[name == "foes_adjacent", sign in (">", ">=")]
                return self._filled(template, left, n=least)
            case Operation("*", (2, str() as halved)), ">" | "<=", int():
                return self._compared(halved, sign, right // 2)
            case Operation("*", (2, str() as halved)), _, str():
                return self._compared(halved, sign, Operation("/", (right, 2)))
        return _(_COMPARISONS[sign]).format(this=self.owned(left), that=self.owned(right))

    def _filled(self, template: str, name: str, **holes: object) -> str:
        party = self.other if name.startswith(OTHER_) else self.owner
        holes = {"pool": pool_name("resolve", self.rules), **holes}
        return _(template).format(who=_(party.who), whose=_(party.whose), other=_(self.other.who), **holes)

    def _noun(self, name: str, bare: bool) -> str:
        own = name.removeprefix(OTHER_)
        if key := condition_in(name):
            noun = self.condition(key).shown_name
        elif is_own_stat(own):
            noun = stat_name(own, self.rules.stats)
        elif own in NOUNS or own not in FACTS:
            noun = self._filled(NOUNS[own], name)
        else:
            return f"({self._either(name, '1', None)})"
        if (bare and own == name) or not (key or own in OF_WARRIOR or is_own_stat(own)):
            return noun
        return self._filled(N_("{whose} {noun}"), name, noun=noun)


#: By whether they are foes, and whether there are that many.
_CROWDS = {
    (True, True): N_("{who} has {n} or more able foes alongside"),
    (True, False): N_("{who} has fewer than {n} able foes alongside"),
    (False, True): N_("{who} has {n} or more able allies alongside"),
    (False, False): N_("{who} has fewer than {n} able allies alongside"),
}


def sum_of(text: str) -> Term:
    """A dial's sum of stats, as a formula."""
    total: Term = 0
    for factor, stat in terms(text):
        size = _times(abs(factor), stat) if stat else abs(factor)
        first = negated(size) if factor < 0 else size
        total = Operation("-" if factor < 0 else "+", (total, size)) if total else first
    return total


def _is(term: Term, *operators: str) -> bool:
    return isinstance(term, Operation) and term.operator in operators


def _times(left: Term, right: Term) -> Term:
    return right if left == 1 else negated(right) if left == -1 else Operation("*", (left, right))


def _factors(term: Term) -> tuple[float, list[Term]]:
    """A product's number, and whatever else it multiplies."""
    match term:
        case int() | float():
            return term, []
        case Operation("minus", (operand,)):
            factor, rest = _factors(operand)
            return -factor, rest
        case Operation("*", (left, right)):
            (first, before), (second, after) = _factors(left), _factors(right)
            return first * second, before + after
        case Operation("/", (dividend, divisor)) if (
            isinstance(divisor, int) and divisor and not _factors(dividend)[0] % divisor
        ):
            factor, rest = _factors(dividend)
            return factor // divisor, rest
    return 1, [term]


def needs(test: Term) -> list[Term]:
    """What must still hold. That the target is on another hex goes without saying."""
    return [each for each in clauses(test) if number(each) is None and each != parsed("distance > 0")]
