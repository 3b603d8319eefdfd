"""Any ability, trait, gear or condition in words, made from its definition.

Nothing is said of what cannot happen under the rules given. With a sheet, formulas read as that warrior's numbers.
In a battle, give its book for the rules: what a condition names is defined only there.
"""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from game.battle.rulebook import Rulebook
from game.battle.sheet import Sheet
from game.content import formulas
from game.content.abilities import Ability, Bundle, Condition, Terrain
from game.content.effects import Effect
from game.content.formulas import names_in, parsed, whole
from game.content.resolvers import resolver_of
from game.content.rules import Rules
from game.content.vocabulary import OTHER_
from game.content.warriors import Trait
from game.dice.results import Grade
from game.language import N_, _, listed, pgettext, remembered, translated
from game.narration import keys, standing
from game.narration.effects import can_happen, condition_name, effect_text, subject
from game.narration.formulas import ATTACKER, IT, OWNER, TARGET, THAT, THERE, Party, Reading, needs, number
from game.narration.passages import Passage, as_text, provided, under
from game.narration.words import Term, pool_name, prose

_CAUGHT = Party(N_("each one caught"), N_("each one’s"))
_STANDING = Party(N_("the warrior"), N_("the warrior’s"))

_ON_GROUND = {
    "enters": N_("on entering"),
    "turn_start": N_("on starting a turn here"),
    "turn_end": N_("on ending a turn here"),
}
_AURAS = {
    "foe": N_("for any foe {range}"),
    "ally": N_("for any ally {range}"),
    "friend": N_("for itself and any ally {range}"),
    "anyone": N_("for anyone {range}"),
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
        ability.shown_name,
        prose(_said(_with_conditions([ability], Reading.under(rules, sheet))), translated(ability.text)),
    )


def spell_terms(
    spells: Sequence[Ability], rules: Rules | Rulebook, sheet: Sheet | None = None
) -> tuple[str, list[Term]]:
    """What they all have in common, and then each without that."""
    told = [_with_conditions([spell], Reading.under(rules, sheet)) for spell in spells]
    common = [each for each in told[0] if all(each in own for own in told)] if len(told) > 1 else []
    return as_text(common), [
        Term(
            spell.shown_name,
            prose(as_text(each for each in own if each not in common), translated(spell.text)),
        )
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
        text = prose(text or (abilities and _said([])), translated(bundle.text))
    return Term(bundle.shown_name, text)


@remembered
def condition_term(condition: Condition, rules: Rules | Rulebook, amount: int | None = None) -> Term:
    reading = Reading.under(rules).knowing({"amount": amount} if amount else {})
    reading = replace(
        reading, named=structs.replace(reading.named, conditions=(condition, *reading.named.conditions))
    )
    text = prose(as_text(_absorbing(condition, reading)), _of_bundle(condition, condition.abilities, reading))
    is_mark = condition.text and not condition.abilities  # other abilities ask for it, and its text says how
    return Term(
        condition_name(condition, reading.rules, amount),
        prose(text or (not is_mark and _said([])), translated(condition.text)),
    )


def effect_line(effect: Effect, ability: Ability, rules: Rules) -> str:
    """One of its effects alone, with its `if`."""
    reading = _reading_of(ability, Reading.under(rules))
    if not can_happen(effect, reading):
        return _("Under these rules it never happens.")
    headings = provided(reading.test(effect.holds), reading)
    return as_text([Passage(effect_text(effect, ability, reading), tuple(headings))])


def formula_text(formula: str, ability: Ability, rules: Rules, is_test: bool) -> str:
    """As the ability's own words would put it."""
    reading = _reading_of(ability, Reading.under(rules))
    term = reading.test(formula) if is_test else reading.term(formula)
    if is_test and number(term) is not None:
        return _("Always") if term else _("Never")
    if is_test:
        # Translators: a fact that stands alone, and does not follow "if".
        return pgettext("alone", "{fact}").format(fact=reading.fact(term))
    return reading.written(term)


def fact_text(test: formulas.Term, ability: Ability, rules: Rules) -> str | None:
    """Some of its `if`, to follow that word. None if the rules alone decide it."""
    reading = replace(_reading_of(ability, Reading.under(rules)), owner=OWNER)
    return reading.fact(term) if number(term := reading.test(test)) is None else None


def has_effect(ability: Ability, rules: Rules | Rulebook, sheet: Sheet | None = None) -> bool:
    return bool(_passages(ability, Reading.under(rules, sheet)))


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
        *(_("{name} — {text}").format(name=each.shown_name, text=text) for each, text in named if text),
    )


def _with_conditions(
    abilities: Sequence[Ability], reading: Reading, within: Bundle | None = None
) -> list[Passage]:
    found = _together(abilities, reading)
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
                own = _absorbing(condition, inner) + _together(condition.abilities, inner, granted=True)
                found += under([_("while {condition}").format(condition=condition.shown_name)], own)
                waiting += [(each, inner) for each in condition.abilities]
    return found


def _together(abilities: Sequence[Ability], reading: Reading, granted: bool = False) -> list[Passage]:
    """One thing that happens at several moments is said once."""
    found: list[Passage] = []
    moments: dict[str, list[str]] = {}
    for ability in abilities:
        match _passages(ability, reading):
            case [Passage(text, (moment,))] if ability.when in keys.MOMENTS:
                moments.setdefault(text, []).append(moment)
            case [*passages] if passages and granted and ability.when in ("turn", "answer"):
                found += under([_("if it uses {name}").format(name=ability.shown_name)], passages)
            case passages:
                found += passages
    return found + [Passage(text, (listed(headings),)) for text, headings in moments.items()]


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
            owner, other = OWNER, {"self": OWNER, "hex": THERE}.get(ability.target, TARGET)
        case "answer":
            owner, other = OWNER, ATTACKER
        case "always":
            attacks = ability.bonus or ability.advantage or ability.hit or ability.pierce
            owner, other = (
                (IT, TARGET if attacks else ATTACKER) if ability.target == "self" else (OWNER, THAT)
            )
        case moment:
            owner, other = _STANDING if outer.on_ground else IT, keys.MOMENTS[moment][1]
            other = owner if other == IT else other
    return replace(outer, owner=owner, other=_CAUGHT if ability.area else other)


def _passages(ability: Ability, outer: Reading) -> list[Passage]:
    """None, if it can do nothing."""
    reading = _reading_of(ability, outer)
    concerned = standing.in_play(ability.applies_to, reading)
    if ability.when == "always":
        aura = (
            []
            if ability.target == "self"
            else [_(_AURAS[ability.target]).format(range=keys.range_text(ability, reading))]
        )
        return under(aura, standing.modifier_passages(ability, reading))
    if not standing.is_possible(ability, reading) or (ability.applies_to and not concerned):
        return []
    attacks, effects = standing.actions_text(concerned, reading), _effects(ability, reading)
    if ability.when in ("turn", "answer"):
        own = (
            keys.action(ability, reading)
            if ability.when == "turn"
            else keys.answer(ability, reading, attacks)
        )
        limits = (*keys.costs(ability, reading), *keys.requirements(ability, reading))
        return [*map(Passage, own), *effects, *map(Passage, limits)]
    if not effects:
        return []
    template = (reading.on_ground and _ON_GROUND.get(ability.when)) or keys.MOMENTS[ability.when][0]
    moment = _(template).format(actions=attacks, range=keys.range_text(ability, reading))
    area, costs = map(Passage, keys.area(ability, reading)), map(Passage, keys.costs(ability, reading))
    told = sorted([*area, *effects, *costs], key=lambda each: bool(each.headings))
    return under([moment, *provided(reading.test(ability.holds), reading)], told)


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
        found = []
        last: tuple[Party | None, formulas.Term] = None, 0
        for effect in effects:
            test, whom = reading.test(effect.holds), subject(effect, reading)
            about_other = needs(test) and all(name.startswith(OTHER_) for name in names_in(test))
            named = whom == reading.other if about_other else (whom, test) == last
            again = bool(whom and named and reading.owner != IT and whom != _CAUGHT)
            # After a sentence about the other warrior, "it" would be taken for that one.
            its = (
                replace(reading, owner=OWNER) if reading.owner == IT != reading.other == last[0] else reading
            )
            found.append(Passage(effect_text(effect, ability, its, again), tuple(provided(test, reading))))
            last = whom, test
        return found

    certain = told([each for each in ability.do if can_happen(each, reading)])
    found = under([_("whatever the roll")] if ability.attack else [], certain)
    grades = _grades(ability, reading)
    # What every success has is told once, and then what a grade adds to it.
    successes = [grade for grade in grades if grade in _SUCCESSES]
    alike: dict[tuple[Effect, ...], list[Grade]] = {}
    for grade in grades:
        alike.setdefault(ability.effects_of_only(grade), []).append(grade)
    for written, group in [(ability.success, successes), *alike.items()]:
        if not (group and (effects := [each for each in written if can_happen(each, reading)])):
            continue
        which = _("a success") if group == successes else listed((_(_GRADES[each]) for each in group), "or")
        template = _("if the attack is {grade}") if ability.when == "answer" else _("on {grade}")
        powered = any(
            "power" in names_in(parsed(text)) for each in effects for text in each.formulas().values()
        )
        scaled = powered and any(grades[grade] != {1} for grade in group)
        found += under([template.format(grade=which), *[_("scaled by its grade")] * scaled], told(effects))
    return found
