"""The icon of an ability or a condition: the one that it names or shares its id with, or else one that suits it."""

from collections.abc import Iterable, Iterator, Mapping

from game.art.drawings import names
from game.content.abilities import Ability, Condition
from game.content.effects import Effect, Verb
from game.content.formulas import constant, parsed, settled

Known = Mapping[str, Condition]

_AREAS = {"burst": "burst", "line": "lance", "arc": "sweep"}
#: These say more of an ability than any harm that goes with them.
_TELLING: dict[Verb, str] = {
    "teleport": "leap",
    "swap": "swap",
    "pull": "pull",
    "summon": "summon",
    "escape": "exit",
    "stabilise": "aid",
}
_GAINS = {"health": "stable", "stamina": "breathe", "resolve": "rally"}
_LOSSES = {"health": "wounded", "stamina": "exhausted", "resolve": "faltering"}


def ability_icon(ability: Ability, known: Known | None = None) -> str:
    """`known` has the conditions that it gives, where it does not carry them itself."""
    conditions = {each.id: each for each in ability.definitions.conditions} | dict(known or {})
    return _drawn_for(ability) or next(_suiting(ability, conditions))


def rating_icon(ability: Ability) -> str:
    """All of a warrior's spells share one rating, so it has the icon of none."""
    return "cast" if ability.mode else ability_icon(ability)


def condition_icon(condition: Condition) -> str:
    if (drawn := _drawn_for(condition)) or condition.absorbs:
        return drawn or "guard"
    return next((ability_icon(each) for each in condition.abilities), "hint")


def braces(abilities: Iterable[Ability]) -> bool:
    """Whether they make their owner ready for a blow."""
    return any(each.when in ("answer", "attacked", "foe_arrives") or _defends(each) for each in abilities)


def _drawn_for(item: Ability | Condition) -> str:
    return item.icon or (item.id if item.id in names("icons") else "")


def _suiting(ability: Ability, conditions: Known) -> Iterator[str]:
    """The best first."""
    if ability.mode and not ability.ready:  # those are side by side on the bar, and must differ
        yield "cast"
    if ability.when == "always":
        yield _of_modifier(ability)
    if ability.when == "foe_arrives":
        yield "watch"
    if ability.when == "answer":
        yield "guard" if ability.target == "ally" else "clash"
    if ability.announced:
        yield "looming"
    effects = [*ability.do, *ability.effects_of("full"), *(effect for _, effect in ability.effects())]
    verbs = [effect.verb for effect in effects]
    yield from (_TELLING[verb] for verb in verbs if verb in _TELLING)
    if ability.area and (ability.hit or "lose" in verbs):
        yield _AREAS[ability.area]
    if ability.hit:
        yield _of_blow(ability, verbs)
    # What it does to another says more than what it does to its owner.
    for effect in sorted(effects, key=lambda each: each.to == "self"):
        yield _of_effect(effect, ability, conditions)
    yield "dice"  # it is only a check


def _of_blow(ability: Ability, verbs: list[Verb]) -> str:
    if ability.missile:
        return "shoot"
    if ability.mental:
        return "taunt" if ability.pool == "resolve" else "cast"
    if "step" in verbs:
        return "lance"
    if ability.pool != "health":
        return "shove"
    return "smash" if (constant(ability.actions or "1") or 1) > 1 else "strike"


def _of_effect(effect: Effect, ability: Ability, conditions: Known) -> str:
    match effect.verb:
        case "lose":
            return _LOSSES[effect.word]
        case "gain":
            return _GAINS[effect.word]
        case "give" if effect.word in conditions:
            return condition_icon(conditions[effect.word])
        case "give":
            return "disadvantage" if ability.target == "foe" and effect.to == "other" else "advantage"
        case "end":
            return "aid"
        case "use":
            return "clash"
        case "push" | "step":
            return effect.verb
        case "actions":
            return "speed" if _sign(effect.actions) > 0 else "end_turn"
        case "terrain":
            laid = (each for each in ability.definitions.terrain if each.id == effect.word)
            return "fire" if any(each.tile(0).burn for each in laid) else "cover"
        case "teleport" | "swap" | "pull" | "summon" | "escape" | "stabilise":
            return _TELLING[effect.verb]


def _of_modifier(ability: Ability) -> str:
    if ability.target != "self":
        return "aura"
    if ability.bars or _sign(ability.pace) < 0:
        return "snare"
    if ability.ignores:
        return "press_on"
    attack = _sign(ability.bonus) + _sign(ability.advantage) + _sign(ability.pierce) + _sign(ability.hit, 10)
    if attack:
        return "advantage" if attack > 0 else "disadvantage"
    if ability.pace:
        return "move"
    return "parry" if _defends(ability) else "reeling"


def _defends(ability: Ability) -> bool:
    sums = ability.defence_bonus, ability.defence_advantage, ability.armour
    return ability.when == "always" and (bool(ability.parries) or sum(map(_sign, sums)) > 0)


def _sign(formula: str, hit: int = 0) -> int:
    """Whether it tends to add or to take away, with 1 for each name. A `hit` is compared with what it was."""
    if not formula:
        return 0
    value = settled(parsed(formula), lambda name: hit if name == "hit" else 1)
    assert isinstance(value, int | float)
    return (value > hit) - (value < hit)
