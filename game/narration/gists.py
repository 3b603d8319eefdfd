"""An action, an answer or a condition in one line, made from its definition."""

import re
from collections.abc import Iterator, Sequence
from typing import assert_never

from game.content.abilities import Ability, Condition
from game.content.model import PoolId
from game.language import N_, _, ngettext
from game.narration.effects import actions, can_happen, condition_name
from game.narration.essences import Essence, Impact, whole_number
from game.narration.formulas import Reading, name_in, number
from game.narration.standing import actions_text
from game.narration.words import advantages, pool_name, prose, sentence, signed

#: In letters. Conditions are explained in it, as long as it stays within this.
LINE = 110

#: For those that are no ability.
BUILT_IN = {
    "move": N_("Walks as far as its Pace, and stops beside a foe."),
    "hero_point": N_("One more action, and no penalty on the next attack."),
    "delay": N_("Lets the foes who have yet to act go first."),
    "end_turn": N_("Unused actions are lost."),
}
#: Alongside, and further off.
_TARGETS = {
    "foe": (N_("a foe alongside"), N_("a foe within {n}")),
    "ally": (N_("an ally alongside"), N_("an ally within {n}")),
    "friend": (N_("self or an ally alongside"), N_("self or an ally within {n}")),
    "anyone": (N_("anyone alongside"), N_("anyone within {n}")),
    "hex": (N_("a hex alongside"), N_("a hex within {n}")),
}
_FALLEN = {
    "foe": (N_("a fallen foe alongside"), N_("a fallen foe within {n}")),
    "ally": (N_("a fallen ally alongside"), N_("a fallen ally within {n}")),
    "anyone": (N_("one of the fallen alongside"), N_("one of the fallen within {n}")),
}
_BY_THE_OTHER = re.compile(r"\s*(?P<not>not\s+)?other\.has\.(?P<condition>\w+)\s*")
#: Points are told first, and what it ends last.
_PLACES = {"hit": 0, "lose": 0, "gain": 0, "give": 2, "end": 3}
_CAUGHT = {"everyone": N_("everyone"), "foes": N_("foes"), "allies": N_("allies")}
_AREAS = {"burst": N_("{who} in a burst"), "line": N_("{who} in a line"), "arc": N_("{who} in an arc")}
#: For every check, and for physical ones.
_MODIFIERS = {
    "both": (N_("{n} to rolls and defence"), N_("{n} to physical rolls and defence")),
    "bonus": (N_("{n} to rolls"), N_("{n} to physical rolls")),
    "defence_bonus": (N_("{n} defence"), N_("{n} physical defence")),
    "armour": (N_("{n} armour"), N_("{n} armour")),
    "pace": (N_("{n} Pace"), N_("{n} Pace")),
}


def gist(essence: Essence) -> str:
    tell = _of_answer if essence.ability.when == "answer" else _of_action
    roll = _("Needs a roll.") if essence.ability.when != "answer" and essence.ability.attack else ""
    explained = prose(roll, tell(essence, True))
    return explained if len(explained) <= LINE else prose(roll, tell(essence, False))


def _of_action(essence: Essence, explain: bool) -> str:
    ability = essence.ability
    theirs, own, ground = (
        [each for each in essence.impacts if each.on == on] for on in ("other", "self", "ground")
    )
    whom, bonus = _whom(essence, bool(theirs)), [_("{n} to hit").format(n=signed(essence.bonus))]
    told = _phrases(theirs + ground, essence, explain) + bonus * bool(essence.bonus and theirs)
    mine = _phrases(own, essence, explain)
    if ability.target == "self" and not ability.area:
        return _line(whom, mine + told) or _("It has no effect in this battle.")
    if not told:
        return _line(whom, mine) or _("It has no effect in this battle.")
    friends = _phrases([each for each in essence.to_a_friend if each.on == "other"], essence, False)
    return prose(
        ability.announced and _("It lands next turn."),
        _line(whom, told),
        _line(_("a friend"), friends),
        _line(_("self"), mine),
    )


def _of_answer(essence: Essence, explain: bool) -> str:
    opposes = _("Opposes for an ally at {n}.") if essence.bonus else _("Opposes for an ally.")
    if essence.ability.target != "ally":
        opposes = _("Opposes at {n}.") if essence.bonus else _("Opposes.")
    miss, partial, full = essence.on_a_miss, essence.on_a_partial, essence.on_a_full
    if partial == full:
        cases = [(_("If it is hit"), full), (_("On a miss"), miss)]
    elif partial == miss:
        cases = [(_("On a Partial or a miss"), partial), (_("On a Full"), full)]
    else:
        cases = [(_("On a miss"), miss), (_("On a Partial"), partial), (_("On a Full"), full)]
    lines = []
    for case, impacts in [("", essence.impacts), *cases]:
        for on, whom in (("other", _("the foe")), ("self", _("self")), ("ground", _("the ground"))):
            heading = _("{case}, {whom}").format(case=case, whom=whom) if case else whom
            lines.append(
                _line(heading, _phrases([each for each in impacts if each.on == on], essence, explain))
            )
    return prose(opposes.format(n=signed(essence.bonus)), *lines)


def _line(whom: str, phrases: Sequence[str]) -> str:
    return sentence(_("{whom}: {what}."), whom=whom, what=", ".join(phrases)) if phrases else ""


def _whom(essence: Essence, catches: bool) -> str:
    ability = essence.ability
    caught = _(_CAUGHT[ability.catches])
    if ability.target == "self":
        return _("{who} within {n}").format(who=caught, n=essence.size) if ability.area else _("self")
    if ability.area and catches:
        area = _(_AREAS[ability.area]).format(who=caught)
        return _("{area} within {n}").format(area=area, n=essence.range) if essence.range > 1 else area
    target = "foe" if essence.to_a_friend else ability.target
    targets = _TARGETS | _FALLEN if essence.for_the_fallen else _TARGETS
    return _(targets[target][essence.range > 1]).format(n=essence.range)


def _phrases(impacts: Sequence[Impact], essence: Essence, explain: bool) -> list[str]:
    found = []
    for impact in sorted(impacts, key=lambda each: _PLACES.get(each.verb, 1)):
        hedge = _("perhaps {what}") if impact.perhaps else _("usually {what}") if impact.usually else "{what}"
        found.append(hedge.format(what=_phrase(impact, essence, explain)))
    return found


def _phrase(impact: Impact, essence: Essence, explain: bool) -> str:
    reading, n = essence.reading, impact.amount
    match impact.verb:
        case "hit":
            template = _("hit for {n} {pool}") if n else _("a hit to {pool}")
            return template.format(n=n, pool=pool_name(impact.word, reading.rules))
        case "lose" | "gain":
            return _points(impact.verb == "gain", impact.word, n, reading)
        case "give":
            condition = reading.condition(impact.word)
            meaning = explain and condition_gist(condition, n, reading, impact.on == "self")
            named = _("{condition} ({meaning})").format(condition=condition.shown_name, meaning=meaning)
            return named if meaning else condition_name(condition, reading.rules, n)
        case "end":
            return _("no longer {condition}").format(condition=reading.condition(impact.word).shown_name)
        case "use":
            return _("a free {action}").format(action=name_in(reading.named.actions, impact.word))
        case "push":
            return _("pushed {n}").format(n=n) if n else _("pushed")
        case "pull":
            return _("pulled {n}").format(n=n) if n else _("pulled")
        case "step":
            return (
                (_("steps {n} back") if n < 0 else _("steps {n} nearer")).format(n=abs(n))
                if n
                else _("steps")
            )
        case "swap":
            return _("they change places")
        case "teleport":
            return _("leaps there")
        case "terrain":
            return _("lays {terrain}").format(terrain=name_in(reading.named.terrain, impact.word))
        case "summon":
            assert reading.sheet
            if impact.word == "phantom":
                return ngettext("{n} phantom", "{n} phantoms", n).format(n=n) if n else _("phantoms")
            creature = reading.sheet.warrior.creature(essence.level or min(reading.sheet.summons, default=1))
            return (
                _("summons {creature}").format(creature=creature.shown_name)
                if creature
                else _("summons nothing")
            )
        case "actions":
            return _actions(n)
        case "stabilise":
            return _("Stable")
        case "escape":
            return _("escapes")
        case unknown:
            assert_never(unknown)


def _points(gains: bool, pool: PoolId, n: int | None, reading: Reading) -> str:
    name = pool_name(pool, reading.rules)
    if n:
        return _("{n} {pool}").format(n=signed(n if gains else -n), pool=name)
    return (_("regains {pool}") if gains else _("loses {pool}")).format(pool=name)


def _actions(n: int | None) -> str:
    return actions(signed(n), abs(n)) if n else _("its actions change")


def condition_gist(condition: Condition, amount: int | None, reading: Reading, is_own: bool = False) -> str:
    """The first two things that it does to its owner. Empty if those are not simple enough for a few words."""
    facts = {"amount": amount, "reach": whole_number(reading.term("reach")) if is_own else None}
    known = {name: value for name, value in facts.items() if value}
    reading = Reading(reading.rules, known=known, named=reading.named)
    found = []
    if condition.absorbs and amount:
        found.append(
            _("absorbs {n} {pool}").format(n=amount, pool=pool_name(condition.absorbs, reading.rules))
        )
    for ability in condition.abilities:
        is_for_others = ability.area or ability.target != "self"
        if is_for_others or (test := number(reading.test(ability.holds or "1"))) == 0:
            continue
        sure = (test is not None or ability.holds == "able") and ability.applies_to in ((), ("physical",))
        for words in (
            _standing(ability, reading) if ability.when == "always" else _triggered(ability, reading)
        ):
            found.append(words if sure else _hedged(words, ability, reading))
    return ", ".join(found[:2])


def _hedged(words: str, ability: Ability, reading: Reading) -> str:
    """It says against whom, where that is all that it depends on."""
    test = _BY_THE_OTHER.fullmatch(ability.holds or "")
    if not test or ability.applies_to not in ((), ("physical",)):
        return _("at times {what}").format(what=words)
    template = _("{what} except against the {whom}") if test["not"] else _("{what} against the {whom}")
    return template.format(what=words, whom=reading.condition(test["condition"]).shown_name)


def _standing(ability: Ability, reading: Reading) -> Iterator[str]:
    if ability.bars:
        yield _("no {actions}").format(actions=actions_text(ability.bars, reading))
    keys = ("bonus", "defence_bonus", "armour", "pace")
    amounts = {key: whole_number(reading.term(getattr(ability, key))) for key in keys}
    if amounts["bonus"] == amounts["defence_bonus"]:
        amounts = {"both": amounts["bonus"], "armour": amounts["armour"], "pace": amounts["pace"]}
    physical = ability.applies_to == ("physical",)
    yield from (_(_MODIFIERS[key][physical]).format(n=signed(n)) for key, n in amounts.items() if n)
    if reading.rules.dice == "d20_advantage" and (n := whole_number(reading.term(ability.defence_advantage))):
        yield _("attackers have {dice}").format(dice=advantages(-n))
    if whole_number(reading.term(ability.parries)):
        yield _("rolls to stop a blow")


def _triggered(ability: Ability, reading: Reading) -> Iterator[str]:
    for effect in (each for each in ability.do if can_happen(each, reading) and not each.holds):
        n = whole_number(reading.term(effect.size))
        if ability.when == "foe_arrives" and effect.use:
            action = name_in(reading.named.actions, effect.use)
            if (hexes := whole_number(reading.term(ability.range or "1"))) is None:
                words = _("a free {action} at a foe who ends a Move within reach")
            else:
                words = ngettext(
                    "a free {action} at a foe who ends a Move within {n} hex",
                    "a free {action} at a foe who ends a Move within {n} hexes",
                    hexes,
                )
            yield words.format(action=action, n=hexes)
        elif ability.when in ("turn_start", "turn_end") and (effect.lose or effect.gain):
            yield _("{points} each turn").format(points=_points(bool(effect.gain), effect.word, n, reading))
        elif ability.when == "turn_start" and effect.actions:
            yield _actions(n)
    if ability.when == "hits" and any(each.lose and each.to == "self" for _at, each in ability.effects()):
        yield _("its own hits can hurt it")
