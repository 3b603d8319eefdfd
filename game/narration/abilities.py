"""Any ability, trait, gear or condition in words, made from its definition.

Nothing is said of what cannot happen under the rules given. With a sheet, formulas read as that warrior's numbers.
In a battle, give its book for the rules: what a condition names is defined only there.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from game.battle.rulebook import Rulebook
from game.battle.sheet import Sheet
from game.content import formulas
from game.content.abilities import Ability, Bundle, Condition, Terrain
from game.content.effects import Effect
from game.content.formulas import Operation, names_in, parsed, whole
from game.content.model import PoolId
from game.content.resolvers import resolver_of
from game.content.rules import Rules
from game.content.vocabulary import FIXED, OTHER_, concerns_other
from game.content.warriors import Trait
from game.dice.results import Grade
from game.language import N_, _, listed, ngettext, remembered
from game.narration import standing
from game.narration.effects import actions, can_happen, effect_text, hexes, subject
from game.narration.effects import condition_name as condition_name
from game.narration.formulas import ATTACKER, IT, OWNER, TARGET, Party, Reading, needs, number
from game.narration.passages import Passage, as_text, provided, under
from game.narration.words import Term, mode_name, pool_name, prose, sentence

_CAUGHT = Party(N_("each one caught"), N_("each one’s"))
_THERE = Party(N_("whoever is there"), N_("that warrior’s"))
_FOE = Party(N_("that foe"), N_("that foe’s"))
_STANDING = Party(N_("the warrior"), N_("the warrior’s"))
_IN_AURA = Party(N_("that warrior"), N_("that warrior’s"))

#: Each moment of a trigger: its heading, and the other warrior.
_MOMENTS = {
    "turn_start": (N_("as its turn starts"), IT),
    "turn_end": (N_("as its turn ends"), IT),
    "attacked": (N_("before {actions} is rolled against it"), ATTACKER),
    "hits": (N_("when it hits with {actions}"), TARGET),
    "is_hit": (N_("when it is hit by {actions}"), ATTACKER),
    "foe_arrives": (N_("when a foe ends a Move {range}"), _FOE),
    "enters": (N_("on entering a hex"), IT),
    "falls": (N_("when it goes down"), IT),
}
_ON_GROUND = {
    "enters": N_("on entering"),
    "turn_start": N_("on starting a turn here"),
    "turn_end": N_("on ending a turn here"),
}
_AIMS = {
    "foe": N_("At a foe {range}."),
    "ally": N_("For an ally {range}."),
    "friend": N_("For this warrior, or an ally {range}."),
    "anyone": N_("At anyone {range}."),
    "hex": N_("At a hex {range}."),
}
_AURAS = {
    "foe": N_("for any foe {range}"),
    "ally": N_("for any ally {range}"),
    "friend": N_("for itself and any ally {range}"),
    "anyone": N_("for anyone {range}"),
}
_AREAS = {
    "burst": N_("Covers all within {size} of {centre}."),
    "line": N_("Covers a line from {centre}, with a length of {size}."),
    "arc": N_("Covers an arc, to {size} on either side of {centre}."),
}
_CATCHES = {
    "everyone": N_("Catches friend and foe alike."),
    "foes": N_("Catches only foes."),
    "allies": N_("Catches only allies."),
}
#: By whether it is an exchange, and whether it is mental.
_CHECKS = {
    (True, False): N_("An exchange: {ratings}."),
    (True, True): N_("A mental exchange: {ratings}."),
    (False, False): N_("A check: {ratings}."),
    (False, True): N_("A mental check: {ratings}."),
}
#: In the order that they are told.
_GRADES: dict[Grade, str] = {
    "partial": N_("a Partial"),
    "full": N_("a Full"),
    "critical": N_("a Critical"),
    "failure": N_("a Failure"),
    "mishap": N_("a Mishap"),
}
_SUCCESSES = ("partial", "full", "critical")


@remembered
def ability_term(ability: Ability, rules: Rules | Rulebook, sheet: Sheet | None = None) -> Term:
    """An action, an answer, a modifier or a trigger, with what the conditions that it gives will do."""
    return Term(
        ability.name, prose(_said(_with_conditions([ability], Reading.under(rules, sheet))), ability.text)
    )


def spell_terms(
    spells: Sequence[Ability], rules: Rules | Rulebook, sheet: Sheet | None = None
) -> tuple[str, list[Term]]:
    """What they all have in common, and then each without that."""
    told = [_with_conditions([spell], Reading.under(rules, sheet)) for spell in spells]
    common = [each for each in told[0] if all(each in own for own in told)] if len(told) > 1 else []
    return as_text(common), [
        Term(spell.name, prose(as_text(each for each in own if each not in common), spell.text))
        for spell, own in zip(spells, told, strict=True)
    ]


@remembered
def bundle_term(bundle: Bundle, rules: Rules | Rulebook, sheet: Sheet | None = None) -> Term:
    """What the abilities of a trait, a weapon, a Tradition or a terrain do. The text is empty if there are none.

    Only a trait has its flavour too, as the others show theirs apart.
    """
    reading = replace(Reading.under(rules, sheet), on_ground=isinstance(bundle, Terrain))
    abilities = bundle.all_abilities() if isinstance(bundle, Trait | Terrain) else bundle.abilities
    if not isinstance(bundle, Trait | Terrain) and not reading.rules.signatures:
        abilities = ()
    text = _of_bundle(bundle, abilities, reading)
    if isinstance(bundle, Trait):
        text = prose(text or (abilities and _said([])), bundle.text)
    return Term(bundle.name, text)


@remembered
def condition_term(condition: Condition, rules: Rules | Rulebook, amount: int | None = None) -> Term:
    reading = Reading.under(rules).knowing({"amount": amount} if amount else {})
    reading = replace(
        reading, named=structs.replace(reading.named, conditions=(condition, *reading.named.conditions))
    )
    text = prose(as_text(_absorbing(condition, reading)), _of_bundle(condition, condition.abilities, reading))
    return Term(condition_name(condition, reading.rules, amount), prose(text or _said([]), condition.text))


def has_effect(ability: Ability, rules: Rules | Rulebook) -> bool:
    return bool(_passages(ability, Reading.under(rules)))


def unmet_text(clause: formulas.Term, reading: Reading) -> str:
    """Why a clause of an `if` does not hold."""
    if _is_passing_bar(clause):
        return _not_while(clause, reading)
    return sentence(_("{fact}."), fact=reading.fact(clause, holds=False))


def rating_text(formula: str, ability: Ability, rules: Rules | Rulebook) -> str:
    """One of its ratings, as a sum of stats."""
    reading = _reading_of(ability, Reading.under(rules))
    return reading.written(reading.term(formula))


def _said(passages: list[Passage]) -> str:
    return as_text(passages) or _("It has no effect in this battle.")


def _of_bundle(bundle: Bundle, abilities: Sequence[Ability], reading: Reading) -> str:
    """Those with a name of their own come after it."""
    reading = reading.meeting(abilities)
    unnamed = [each for each in abilities if each.name == bundle.name]
    named = (
        (each, as_text(_with_conditions([each], reading, bundle)))
        for each in abilities
        if each not in unnamed
    )
    return prose(
        as_text(_with_conditions(unnamed, reading, bundle)),
        *(_("{name} — {text}").format(name=each.name, text=text) for each, text in named if text),
    )


def _with_conditions(
    abilities: Sequence[Ability], reading: Reading, within: Bundle | None = None
) -> list[Passage]:
    found = _together([_passages(each, reading) for each in abilities])
    explained = {within.id} if isinstance(within, Condition) else set()
    waiting = [(each, reading) for each in abilities]
    for ability, outer in waiting:
        its = _reading_of(ability, outer)
        gives = [each for each in _possible_effects(ability, its) if each.give]
        for effect in gives:
            if effect.give not in explained:
                explained.add(effect.give)
                condition = its.condition(effect.give)
                sizes = {
                    None if each.die else number(its.term(each.size))
                    for each in gives
                    if each.give == effect.give
                }
                size = sizes.pop() if len(sizes) == 1 else None
                inner = Reading(reading.rules, known={"amount": whole(size)} if size else {}, named=its.named)
                own = _absorbing(condition, inner) + _together(
                    [
                        _passages(each, inner, named=each.when in ("turn", "answer"))
                        for each in condition.abilities
                    ]
                )
                found += under([_("while {condition}").format(condition=condition.name)], own)
                waiting += [(each, inner) for each in condition.abilities]
    return found


def _together(told: list[list[Passage]]) -> list[Passage]:
    """One thing that happens at several moments is said once."""
    moments: dict[str, list[tuple[str, ...]]] = {}
    found = [passage for passages in told for passage in passages]
    single = [passages[0] for passages in told if len(passages) == 1 and len(passages[0].headings) == 1]
    for text, headings in single:
        moments.setdefault(text, []).append(headings)
    return [
        Passage(each.text, (listed(first for first, *_rest in moments[each.text]),))
        if each in single
        else each
        for each in found
    ]


def _absorbing(condition: Condition, reading: Reading) -> list[Passage]:
    if not condition.absorbs or (condition.absorbs != "health" and not reading.has_pools):
        return []
    pool, amount = pool_name(condition.absorbs, reading.rules), reading.known.get("amount")
    if amount:
        return [Passage(_("The next {n} {pool} that it would lose is absorbed.").format(n=amount, pool=pool))]
    return [Passage(_("Each point absorbs 1 {pool} that it would lose.").format(pool=pool))]


def _reading_of(ability: Ability, outer: Reading) -> Reading:
    """With the two warriors as this ability speaks of them."""
    outer = outer.meeting([ability])
    match ability.when:
        case "turn":
            outer = outer.knowing(standing.facts_of([ability]))
            owner, other = OWNER, {"self": OWNER, "hex": _THERE}.get(ability.target, TARGET)
        case "answer":
            owner, other = OWNER, ATTACKER
        case "always":
            attacks = ability.bonus or ability.advantage or ability.hit or ability.pierce
            owner, other = (
                (IT, TARGET if attacks else ATTACKER) if ability.target == "self" else (OWNER, _IN_AURA)
            )
        case moment:
            owner, other = _STANDING if outer.on_ground else IT, _MOMENTS[moment][1]
            other = owner if other == IT else other
    return replace(outer, owner=owner, other=_CAUGHT if ability.area else other)


def _passages(ability: Ability, outer: Reading, named: bool = False) -> list[Passage]:
    """None, if it can do nothing."""
    reading = _reading_of(ability, outer)
    concerned = standing.in_play(ability.applies_to, reading)
    if ability.when == "always":
        aura = (
            []
            if ability.target == "self"
            else [_(_AURAS[ability.target]).format(range=_range(ability, reading))]
        )
        return under(aura, standing.modifier_passages(ability, reading))
    if not standing.is_possible(ability, reading) or (ability.applies_to and not concerned):
        return []
    attacks, effects = standing.actions_text(concerned, reading), _effects(ability, reading)
    if ability.when in ("turn", "answer"):
        own = _action(ability, reading) if ability.when == "turn" else _answer(ability, reading, attacks)
        opening = [_("It can use {name}.").format(name=ability.name)] if named else []
        limits = (*_costs(ability, reading), *_requirements(ability, reading))
        return [*map(Passage, opening + own), *effects, *map(Passage, limits)]
    if not effects:
        return []
    template = (reading.on_ground and _ON_GROUND.get(ability.when)) or _MOMENTS[ability.when][0]
    moment = _(template).format(actions=attacks, range=_range(ability, reading))
    area, costs = map(Passage, _area(ability, reading)), map(Passage, _costs(ability, reading))
    return under([moment, *provided(reading.test(ability.holds), reading)], [*area, *effects, *costs])


def _range(ability: Ability, reading: Reading) -> str:
    reach = reading.term(ability.range or "1")
    if reach == 1:
        return _("alongside")
    return _("within {range}").format(
        range=reading.owned(reach) if isinstance(reach, str) else reading.amount(reach, hexes)
    )


def _action(ability: Ability, reading: Reading) -> list[str]:
    found = []
    if base := next(
        (each for each in standing.actions_called(ability.root, reading) if each.id in ability.family), None
    ):
        found += [] if base.mode else [_("A form of {action}.").format(action=base.name)]
    if ability.mode and mode_name(ability.mode) != ability.name:
        found.append(_("Its Mode is {mode}.").format(mode=mode_name(ability.mode)))
    if ability.target != "self":
        found.append(_(_AIMS[ability.target]).format(range=_range(ability, replace(reading, owner=IT))))
    if ability.missile and reading.term(ability.range or "1") == 1:  # at a greater range, nobody doubts it
        found.append(_("Carries over cliffs."))
    found += _area(ability, reading)
    if ability.directed:
        found.append(_("You choose its direction."))
    if ability.announced:
        found.append(_("Its hexes are marked now, and it lands as this warrior’s next turn starts."))
    return [*found, *_check(ability, reading), *_hit(ability, reading)]


def _area(ability: Ability, reading: Reading) -> Iterator[str]:
    if ability.area:
        aimed = {"self": OWNER.who, "hex": N_("that point")}.get(ability.target, TARGET.who)
        centre = _(aimed if ability.when == "turn" else _MOMENTS[ability.when][1].who)
        size = reading.amount(reading.term(ability.size or "1"), hexes)
        yield _(_AREAS[ability.area]).format(size=size, centre=centre)
        own = ("step", "teleport", "terrain", "summon")
        if ability.hit or any(each.to != "self" and each.verb not in own for _at, each in ability.effects()):
            yield _(_CATCHES[ability.catches])


def _check(ability: Ability, reading: Reading) -> Iterator[str]:
    if not ability.attack:
        yield from [_("It hits with no roll.")] * bool(ability.hit)
        return
    attack, defence = reading.term(ability.attack), reading.term(ability.defence, own=False)
    template = (
        _("{attack} against the same") if attack == defence else _("{attack} against a foe’s {defence}")
    )
    theirs = replace(reading, other=ATTACKER).written(defence)
    ratings = (
        template.format(attack=reading.written(attack), defence=theirs)
        if ability.defence
        else reading.written(attack)
    )
    yield _(_CHECKS[ability.exchange, ability.mental]).format(ratings=ratings)
    if (bonus := reading.term(ability.bonus)) != 0:
        yield standing.added(bonus, N_("{n} to the edge"), reading)
    if reading.rules.dice == "d20_advantage" and (advantage := reading.term(ability.advantage)) != 0:
        yield _("It has {dice}.").format(dice=standing.dice(advantage, reading))


def _hit(ability: Ability, reading: Reading) -> Iterator[str]:
    school = reading.sheet and reading.sheet.warrior.tradition
    pool: PoolId | None = ability.pool if ability.pool != "tradition" else school.pool if school else None
    if not ability.hit or (pool not in (None, "health") and not reading.has_pools):
        return
    if pool is None and not reading.has_pools:
        pool = "health"
    # Where the pool is each Tradition's own, it is said for Health, and then for the others.
    healthy = (
        reading if reading.sheet or ability.pool != "tradition" else reading.knowing({"strikes_health": 1})
    )
    armoured = ability.physical and pool in (None, "health")
    template = (
        _("A hit takes {amount}, less armour.")
        if armoured
        else _("A hit takes {amount}, ignoring armour.")
        if pool in (None, "health")
        else _("A hit takes {amount}.")
    )
    yield template.format(amount=reading.points(_at_least_one(healthy.term(ability.hit)), pool or "health"))
    if pool is None:
        lesser = reading.amount(reading.knowing({"strikes_health": 0}).term(ability.hit), lambda n, count: n)
        yield _("If the Tradition strikes at another pool, it takes {amount} from that instead.").format(
            amount=lesser
        )
    if armoured and (pierce := reading.term(ability.pierce)) != 0:
        yield _("Ignores {amount}.").format(amount=standing.armour(pierce, reading))
    if (extra := reading.term(ability.extra)) != 0:
        yield standing.added(extra, N_("{n} to the hit"), reading)
    usual = (
        ability.hit,
        *(each.hit for each in standing.actions_called(ability.root, reading) if each.id in ability.family),
    )
    if ability.backfire not in ("", *usual):
        yield from _backfire(reading.term(ability.backfire, own=False), reading)


def _at_least_one(hit: formulas.Term) -> formulas.Term:
    return max(1, hit) if isinstance(hit, int | float) else hit


def _backfire(hit: formulas.Term, reading: Reading) -> Iterator[str]:
    if reading.rules.backfire:
        yield _("If it backfires, the defender’s hit is {formula}.").format(
            formula=replace(reading, other=ATTACKER).written(hit)
        )


def _answer(ability: Ability, reading: Reading, attacks: str) -> list[str]:
    attacks = attacks if ability.applies_to else _("any exchange")
    if ability.target == "ally":
        template = _(
            "An answer to {actions} at an ally {range}: this warrior opposes it in the ally’s place."
        )
    else:
        template = _("An answer to {actions}, and a way to oppose it.")
    found = [template.format(actions=attacks, range=_range(ability, reading))]
    if ability.defence:
        found.append(
            _("It defends with {formula}.").format(formula=reading.written(reading.term(ability.defence)))
        )
    if (bonus := reading.term(ability.defence_bonus)) != 0:
        found.append(standing.added(bonus, N_("{n} to defence"), reading))
    return found + (list(_backfire(reading.term(ability.backfire), reading)) if ability.backfire else [])


def _costs(ability: Ability, reading: Reading) -> Iterator[str]:
    price = reading.term(ability.actions)
    if ability.when == "answer" and price != 0:
        yield _("Takes {actions} more than opposing does.").format(actions=reading.amount(price, actions))
    elif ability.when == "turn" and ability.actions == "0":
        yield _("Takes no action.")
    elif _at_least_one(price) != 1 and ability.when == "turn":
        yield _("Takes {actions}.").format(actions=reading.amount(price, actions))
    pools: tuple[PoolId, ...] = ("stamina", "resolve") if reading.has_pools else ()
    costs = {pool: reading.term(getattr(ability, pool)) for pool in pools}
    if paid := [reading.points(cost, pool) for pool, cost in costs.items() if cost != 0]:
        yield _("Costs {points}.").format(points=listed(paid))
    if ability.levels:
        own = replace(reading, owner=OWNER)
        yield _("At any level up to {level}.").format(level=own.owned(own.term(ability.levels)))
        if (lowest := _at_least_one(own.term(ability.lowest_level))) != 1:
            yield (_("Not below level {level}.") if number(lowest) else _("Not below {level}.")).format(
                level=own.owned(lowest)
            )
    if ability.once_a_turn:
        yield _("Once a turn.")
    if ability.uses:
        yield ngettext("One use in a battle.", "{n} uses in a battle.", ability.uses).format(n=ability.uses)


def _requirements(ability: Ability, reading: Reading) -> Iterator[str]:
    left = needs(reading.test(ability.holds))
    bars = [each for each in left if isinstance(each, Operation) and each.operator == "not"]
    if wanted := tuple(each for each in left if each not in bars):
        yield _("Only if {fact}.").format(fact=reading.fact(Operation("and", wanted)))
    if lasting := tuple(each for each in bars if not _is_passing_bar(each)):
        yield _("Not if {fact}.").format(fact=reading.fact(Operation("and", lasting), holds=False))
    yield from (_not_while(each, reading) for each in bars if _is_passing_bar(each))


def _is_passing_bar(clause: formulas.Term) -> bool:
    """Whether it says that the owner must not be in some state."""
    negative = isinstance(clause, Operation) and clause.operator == "not"
    return negative and not any(concerns_other(name) or name in FIXED for name in names_in(clause))


def _not_while(clause: formulas.Term, reading: Reading) -> str:
    return _("Not while {fact}.").format(fact=reading.fact(clause, holds=False))


def _grades(ability: Ability, reading: Reading) -> dict[Grade, set[float]]:
    """Those that the dice can give it, each with its powers."""
    if ability.when == "turn":
        roots = {ability.root} if ability.attack else set()
    else:
        called = (
            each
            for key in ability.applies_to or ("physical", "mental")
            for each in standing.actions_called(key, reading)
        )
        roots = {each.root for each in called} or {ability.id}
    results = [result for root in roots for result, _chance in resolver_of(reading.rules).odds(0, root, 0)]
    found = {grade: {result.power for result in results if result.grade == grade} for grade in _GRADES}
    return {grade: powers for grade, powers in found.items() if powers}


def _possible_effects(ability: Ability, reading: Reading) -> list[Effect]:
    if not standing.is_possible(ability, reading):
        return []
    graded = (effect for grade in _grades(ability, reading) for effect in ability.effects_of(grade))
    return [effect for effect in (*ability.do, *graded) if can_happen(effect, reading)]


def _effects(ability: Ability, reading: Reading) -> list[Passage]:
    """Grades that come to the same share a heading."""

    def told(effects: Sequence[Effect]) -> list[Passage]:
        found, last = [], None
        for effect in effects:
            test, whom = reading.test(effect.holds), subject(effect, reading)
            about_other = needs(test) and all(name.startswith(OTHER_) for name in names_in(test))
            named = whom == reading.other if about_other else (whom, test) == last
            again = bool(whom and named and reading.owner != IT and whom != _CAUGHT)
            found.append(
                Passage(effect_text(effect, ability, reading, again), tuple(provided(test, reading)))
            )
            last = whom, test
        return found

    certain = told([each for each in ability.do if can_happen(each, reading)])
    found = under([_("whatever the roll")] if ability.attack else [], certain)
    grades = _grades(ability, reading)
    alike: dict[tuple[Effect, ...], list[Grade]] = {}
    for grade in grades:
        if effects := tuple(each for each in ability.effects_of(grade) if can_happen(each, reading)):
            alike.setdefault(effects, []).append(grade)
    for effects, group in alike.items():
        if group == [grade for grade in grades if grade in _SUCCESSES]:
            which = _("a success")
        else:
            which = listed((_(_GRADES[grade]) for grade in group), "or")
        template = _("if the attack is {grade}") if ability.when == "answer" else _("on {grade}")
        powered = any(
            "power" in names_in(parsed(text)) for each in effects for text in each.formulas().values()
        )
        scaled = powered and any(grades[grade] != {1} for grade in group)
        found += under([template.format(grade=which), *[_("scaled by its grade")] * scaled], told(effects))
    return found
