"""The sentences of a standing modifier, and the words for the actions that an ability concerns."""

from collections.abc import Iterator, Sequence

from game.battle.rule import sort_of
from game.content.abilities import Ability, Ignored
from game.content.formulas import Operation, Term
from game.language import N_, _, listed
from game.narration.formulas import Reading, is_negative, name_in, negated
from game.narration.passages import Passage, provided, under
from game.narration.words import advantages, pool_name, sentence

_SORTS = {
    "exchange": N_("any exchange"),
    "missile": N_("any missile"),
    "move": N_("Move"),
}
#: What they all are, and those that are physical or mental, as the sentence has it.
_ATTACKS = {"": N_("any attack"), "physical": N_("any physical attack"), "mental": N_("any mental attack")}
_CHECKS = {"": N_("every check"), "physical": N_("any physical check"), "mental": N_("any mental check")}
_IGNORED: dict[Ignored, str] = {
    "wounded": N_("It suffers no penalty for being Wounded."),
    "exhausted": N_("It suffers no penalty for being Exhausted."),
    "faltering": N_("It suffers no penalty for Faltering."),
    "weary": N_("Its levels of Physical Exhaustion are set aside."),
    "pushes": N_("Nothing can push or pull it."),
    "engagement": N_("It moves freely beside foes."),
    "resolve": N_("It has no {pool}, so nothing shakes it."),
}
_ADDED = {
    "bonus": N_("{n} to {checks}"),
    "defence_bonus": N_("{n} to defence against {attacks}"),
    "armour": N_("{n} to armour against {attacks}"),
    "pace": N_("{n} to Pace"),
}
#: By key: where it adds to the hit, and where it takes its place.
_HITS = {
    "hit": (N_("{n} to a hit with {actions}"), N_("A hit with {actions} is worth {formula} instead.")),
    "backfire": (
        N_("{n} to its hit when {actions} backfires"),
        N_("When {actions} backfires, its hit is worth {formula} instead."),
    ),
}


def is_possible(ability: Ability, reading: Reading) -> bool:
    return reading.test(ability.holds) != 0


def actions_called(key: str, reading: Reading) -> list[Ability]:
    """Those that an entry of `applies_to` or `bars` stands for, as far as they are known."""
    return [each for each in reading.named.actions if each.when == "turn" and key in sort_of(each).tags]


def in_play(keys: Sequence[str], reading: Reading) -> list[str]:
    """Without the actions that nobody can take under these rules."""
    anyone = Reading(reading.rules, known={"has_pools": reading.has_pools})
    found = {key: actions_called(key, reading) for key in keys}
    return [
        key
        for key, called in found.items()
        if not called or any(is_possible(each, anyone) for each in called)
    ]


def actions_text(keys: Sequence[str], reading: Reading, kinds: dict[str, str] = _ATTACKS) -> str:
    names: list[str] = []
    for key in keys:
        called = actions_called(key, reading)
        if sort := _SORTS.get(key) or kinds.get(key):
            names.append(_(sort))
        elif own := next((each for each in called if each.id == key), None):
            names.append(_("the {name} spell").format(name=own.shown_name) if own.mode else own.shown_name)
        elif called and all(each.mode for each in called):
            names.append(_("any spell"))
        else:  # a base that is no action itself, or an action that nobody here has
            names += [each.shown_name for each in called] or [name_in((), key)]
    return listed(dict.fromkeys(names), "or") if names else _(kinds[""])


def facts_of(actions: Sequence[Ability]) -> dict[str, int]:
    """The names that have one value for all those actions."""
    sorts = [sort_of(each) for each in actions]
    values: dict[str, set[bool | None]] = {
        "physical": {"physical" in sort.tags for sort in sorts},
        "ranged": {"missile" in sort.tags for sort in sorts},
        "other.foe": {sort.at_foe for sort in sorts},
    }
    return {
        name: int(one)
        for name, found in values.items()
        if len(found) == 1 and (one := found.pop()) is not None
    }


def modifier_passages(ability: Ability, reading: Reading) -> list[Passage]:
    """Actions for which it comes to the same are named together."""
    alike: dict[tuple[Passage, ...], tuple[Reading, list[str]]] = {}
    for key in in_play(ability.applies_to, reading):
        called = [each for each in actions_called(key, reading) if not each.area]
        its = reading.knowing(facts_of(called)) if ability.target == "self" else reading
        alike.setdefault(tuple(_passages(ability, its, ())), (its, []))[1].append(key)
    groups = alike.values() if ability.applies_to else [(reading, [])]
    found = [passage for its, keys in groups for passage in _passages(ability, its, keys)]
    third, states = pool_name("resolve", reading.rules), reading.rules.fatigue == "states"
    for what in ability.ignores:
        needs_pools = what in ("exhausted", "faltering", "weary", "resolve")
        fits = {"exhausted": states, "faltering": states, "weary": not states}.get(what, True)
        if fits and (reading.has_pools or not needs_pools):
            found.append(Passage(_(_IGNORED[what]).format(pool=third)))
    if barred := in_play(ability.bars, reading):
        found.append(
            Passage(_("It cannot use {actions}.").format(actions=actions_text(barred, reading, _CHECKS)))
        )
    return found


def added(term: Term, template: str, reading: Reading, **holes: str) -> str:
    """Such as "+2 to Shove." The template has `{n}`."""

    plain = reading.is_counted(term) or is_negative(term)

    def unit(amount: str, count: int) -> str:
        return _(template).format(n=f"+{amount}" if plain and not amount.startswith("−") else amount, **holes)

    return (_("{change}.") if plain else _("Adds {change}.")).format(change=reading.amount(term, unit))


def dice(term: Term, reading: Reading) -> str:
    """Advantages, or below 0, Disadvantages."""
    sign, size = (-1, negated(term)) if is_negative(term) else (1, term)
    return reading.amount(size, lambda written, count: advantages(sign * count, written))


def _passages(ability: Ability, reading: Reading, keys: Sequence[str]) -> list[Passage]:
    if (test := reading.test(ability.holds)) == 0:
        return []
    return under(provided(test, reading), _changes(ability, reading, keys))


def _changes(ability: Ability, reading: Reading, keys: Sequence[str]) -> Iterator[Passage]:
    attacks, checks = actions_text(keys, reading), actions_text(keys, reading, _CHECKS)
    changes = {template: reading.term(getattr(ability, key)) for key, template in _ADDED.items()}
    if not ability.applies_to and ability.bonus == ability.defence_bonus:
        both = changes.pop(_ADDED["bonus"]), changes.pop(_ADDED["defence_bonus"])
        changes = {N_("{n} to every check and defence"): both[0], **changes}
    for template, term in changes.items():
        if term != 0:
            yield Passage(added(term, template, reading, checks=checks, attacks=attacks))
    if reading.rules.dice == "d20_advantage":
        if (term := reading.term(ability.advantage)) != 0:
            yield Passage(
                sentence(_("It has {dice} on {actions}."), dice=dice(term, reading), actions=checks)
            )
        if (term := reading.term(ability.defence_advantage)) != 0:
            template = _("{actions} against it has {dice}.")
            yield Passage(sentence(template, dice=dice(negated(term), reading), actions=attacks))
    for key, (more, instead) in _HITS.items():
        match (
            reading.term(getattr(ability, key) or "hit") if key == "hit" or reading.rules.backfire else "hit"
        ):
            case "hit":
                pass
            case Operation("+", ("hit", term) | (term, "hit")):
                yield Passage(added(term, more, reading, actions=attacks))
            case term:
                yield Passage(sentence(_(instead), actions=attacks, formula=reading.written(term)))
    if (term := reading.term(ability.pierce)) != 0:
        yield Passage(
            sentence(
                _("A hit with {actions} ignores {amount}."), actions=attacks, amount=armour(term, reading)
            )
        )
    parries = _("It meets {actions} with a check: a Full stops that, and a Partial halves it.").format(
        actions=attacks
    )
    for formula, text in ((ability.parries, parries), (ability.used_up, _("That is for one attack only."))):
        if formula and (test := reading.test(formula)) != 0:
            yield Passage(text, tuple(provided(test, reading)))


def armour(term: Term, reading: Reading) -> str:
    return reading.amount(term, lambda amount, count: _("{n} armour").format(n=amount))
