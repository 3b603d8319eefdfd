"""Refuses an ability whose keys make no sense together, that could do nothing, or that could go on for ever."""

from collections.abc import Mapping, Sequence
from string import Formatter
from typing import Any

from game.content.effects import Effect
from game.content.formulas import MOST, constant, names_in, parsed, refuse_beyond
from game.content.limits import MOST_LEVEL, MOST_RANGE, MOST_REACTIONS, MOST_SIZE
from game.content.model import Objection, at_key
from game.content.vocabulary import OTHER_, concerns_other, is_fixed
from game.language import N_, _

BY_GRADE = ("mishap", "failure", "partial", "full", "critical", "success")

_ANY = ("id", "name", "text", "when", "if", "icon", "family", "definitions")
_COSTS = ("stamina", "resolve", "uses", "once_a_turn")
_AREA = ("area", "size", "catches")
_SHOWN = ("pose", "flourish", "sound")
_TRIGGER = (*_COSTS, *_AREA, "do", *_SHOWN)
_ON_HIT = (*_TRIGGER, "applies_to", "partial", "full", "critical", "success")
#: The keys that each moment has a use for.
KEYS: dict[str, tuple[str, ...]] = {
    "turn": (
        *("actions", *_COSTS, "target", "range", "missile", *_AREA, "directed", "announced"),
        *("levels", "lowest_level", "mode", "ready", "attack", "defence", "exchange", "mental"),
        *("pool", "hit", "extra", "backfire", "bonus", "advantage", "pierce", "do", *BY_GRADE, "told"),
        *_SHOWN,
    ),
    "answer": (
        *("applies_to", "actions", *_COSTS, "target", "range"),
        *("defence", "defence_bonus", "backfire", "do", *BY_GRADE, "told", *_SHOWN),
    ),
    "always": (
        *("applies_to", "target", "range", "hit", "bonus", "defence_bonus", "advantage", "defence_advantage"),
        *("backfire", "pace", "armour", "pierce", "parries", "used_up", "ignores", "bars"),
    ),
    "turn_start": _TRIGGER,
    "turn_end": _TRIGGER,
    "attacked": (*_TRIGGER, "applies_to"),
    "hits": _ON_HIT,
    "is_hit": _ON_HIT,
    "foe_arrives": (*_TRIGGER, "range"),
    "enters": (*_COSTS, "do", *_SHOWN),
    "falls": _TRIGGER,
}
#: What a key of an action cannot do without.
_NEEDS = {
    **dict.fromkeys(("defence", "bonus", "advantage", *BY_GRADE), "attack"),
    **dict.fromkeys(("pool", "extra", "pierce"), "hit"),
    "exchange": "defence",
    "backfire": "exchange",
    "lowest_level": "levels",
    "ready": "mode",
}
#: These say what an ability is for a whole battle, so they cannot read what changes.
_FIXED = ("actions", "range", "levels", "lowest_level")
_ROLLED = {"power", "raises", "dealt"}
_WITH_ROLL = ("turn", "answer", "hits", "is_hit")
#: A step onto a hex must not lead to another step.
_ON_ENTERING = ("lose", "gain", "give", "end", "actions")
#: What a plain number can be.
_BOUNDS = {
    **dict.fromkeys(("stamina", "resolve"), (0, MOST)),
    **dict.fromkeys(("levels", "lowest_level"), (1, MOST_LEVEL)),
    "actions": (0, 9),
    "range": (1, MOST_RANGE),
    "size": (0, MOST_SIZE),
}
#: The game's own acts, answers and checks.
TAKEN = ("move", "delay", "end_turn", "hero_point", "oppose", "take_hit", "yield", "save", "endure", "check")
#: At these moments there is no other warrior, unless an area catches one.
ALONE = ("turn_start", "turn_end", "enters", "falls")
_CHANGES_A_CHECK = (
    "hit",
    "backfire",
    "bonus",
    "defence_bonus",
    "advantage",
    "defence_advantage",
    "armour",
    "pierce",
    "parries",
)

Keys = Mapping[str, Any]


def moment_for(key: str) -> str | None:
    """The likeliest for an ability with that key, if any can have it."""
    return next((when for when in ("always", "turn_end", "turn") if key in ("when", "if", *KEYS[when])), None)


def refuse_senseless(given: Keys, formulas: Mapping[str, str], effects: Sequence[tuple[str, Effect]]) -> None:
    when = given.get("when", "turn")
    for key in given:
        if key not in _ANY and key not in KEYS[when]:
            moments = ", ".join(f'"{each}"' for each, keys in KEYS.items() if key in keys)
            raise Objection(
                key,
                _('it has no use with when = "{when}". It goes with {moments}').format(
                    when=when, moments=moments
                ),
            )
    for key, text in formulas.items():
        _check_formula(key, text, when)
        if key in _BOUNDS and (key, given.get("target")) != ("range", "hex"):
            refuse_beyond(key, text, *_BOUNDS[key])
    refuse_beyond("range", given.get("range", ""), 0, MOST_RANGE)
    if when in ("turn", "answer"):
        _require(
            given.get("id") not in TAKEN,
            "",
            N_("'{name}' is one of the game's own words. Pick another name"),
            name=given.get("id"),
        )
    for place, effect in effects:
        _check_effect(place, effect, when, given)
    for key in ("do", *BY_GRADE):
        uses = sum(bool(effect.use) for effect in given.get(key) or ())
        _require(
            uses <= MOST_REACTIONS,
            key,
            N_("one action can set off {most} free ones at most"),
            most=MOST_REACTIONS,
        )
    for key in ("size", "catches"):
        _require(key not in given or "area" in given, key, N_("it needs an area"))
    _check_told(given.get("told", ""))
    if when == "turn":
        _check_action(given)
        _check_aim(given, formulas, effects)
    elif when == "always":
        _check_modifier(given)
    elif when == "answer":
        _require(
            given.get("target", "ally") == "ally", "target", N_("an answer is for its owner, or for an ally")
        )
        _require("range" not in given or "target" in given, "range", N_('it needs target = "ally"'))
        differs = effects or given.keys() & {"target", "defence", "defence_bonus", "backfire"}
        _require(
            differs, "do", N_("it is no different from opposing. Give it effects, or a defence of its own")
        )
    else:
        _require(bool(effects), "do", N_("it has no effect"))
        if when in ALONE:
            _check_alone(
                given, effects, N_('there is nobody to {verb}: with when = "{when}" it needs an area')
            )


def _check_alone(given: Keys, effects: Sequence[tuple[str, Effect]], lonely_cause: str) -> None:
    """Of one that is aimed at nothing."""
    _require(given.get("area", "burst") == "burst", "area", N_("a line or an arc needs a target to aim at"))
    for name in sorted(filter(concerns_other, names_in(parsed(given.get("if", "1"))))):
        raise Objection(
            "if",
            _("there is no other warrior for '{name}'. In an area, give the if to each effect").format(
                name=name
            ),
        )
    for place, effect in effects:
        aimless = effect.verb in ("step", "teleport")
        _require(
            not aimless,
            place,
            N_("{verb} needs a warrior or a hex to go by, and here there is none"),
            verb=effect.verb,
        )
        lonely = effect.verb in ("pull", "swap") or (effect.verb == "push" and "directed" not in given)
        _require(not lonely or "area" in given, place, lonely_cause, verb=effect.verb, when=given.get("when"))


def _require(holds: object, place: str, cause: str, /, **holes: object) -> None:
    """The cause is put into words only if it is needed, as every ability that is read passes here."""
    if not holds:
        told = _(cause).format(**holes)
        raise Objection(place, told) if place else Objection(told)


def _check_formula(key: str, text: str, when: str) -> None:
    with at_key(key):
        names = names_in(parsed(text))
    for name in sorted(names):
        _require(
            key not in _FIXED or is_fixed(name),
            key,
            N_("it cannot use '{name}', which changes in a battle"),
            name=name,
        )
        after_roll = key == "extra" or (key == "if" and when in ("hits", "is_hit"))
        _require(
            name not in _ROLLED or after_roll,
            key,
            N_("'{name}' is not known until the dice are rolled"),
            name=name,
        )
        _require(
            name != "hit" or (key in ("hit", "backfire") and when == "always"),
            key,
            N_("only a modifier's hit or backfire can use 'hit'"),
        )
        _require(
            (name, key, when) != ("level", "if", "turn"),
            "if",
            N_("the level is not chosen yet. Use lowest_level"),
        )
        if key in ("defence", "backfire") and when == "turn" and name.startswith(OTHER_):
            raise Objection(
                key,
                _("it is read from the defender's own stats already. Write '{meant}'").format(
                    meant=name.removeprefix(OTHER_)
                ),
            )
        paid = key in ("stamina", "resolve") and when == "turn"
        _require(not (paid and concerns_other(name)), key, N_("a cost cannot depend on the target"))


def _check_effect(place: str, effect: Effect, when: str, given: Keys) -> None:
    names = {name for text in effect.formulas().values() for name in names_in(parsed(text))}
    for name in sorted(names & (_ROLLED if when not in _WITH_ROLL else set()) | names & {"hit"}):
        raise Objection(
            place, _("'{name}' means nothing with when = \"{when}\"").format(name=name, when=when)
        )
    if when == "turn" and place.startswith("do") and "attack" in given:
        for name in sorted(names & _ROLLED):
            raise Objection(
                place,
                _("do comes before the roll, so '{name}' is not known. Put it in success").format(name=name),
            )
    if when == "enters":
        _require(
            effect.verb in _ON_ENTERING,
            place,
            N_("entering a hex can only {choices}"),
            choices=", ".join(_ON_ENTERING),
        )
    _require((when, effect.verb) != ("falls", "use"), place, N_("one who has fallen can take no action"))
    _require(
        when != "falls" or effect.verb not in ("step", "summon"),
        place,
        N_("one who has fallen cannot {verb}"),
        verb=effect.verb,
    )
    if effect.actions and (constant(effect.actions) or 1) > 0 and when not in ("turn_start", "turn_end"):
        _require(
            "uses" in given or "once_a_turn" in given,
            place,
            N_("giving actions could go on for ever. Limit it with uses or once_a_turn"),
        )


def _check_told(told: str) -> None:
    try:
        holes = [
            (hole, form or change)
            for _text, hole, form, change in Formatter().parse(told)
            if hole is not None
        ]
    except ValueError:
        holes = [("", None)]
    _require(
        all(hole in ("who", "whom") and not more for hole, more in holes),
        "told",
        N_("it can have {one} and {other}"),
        one="{who}",
        other="{whom}",
    )


def _check_action(given: Keys) -> None:
    for key, needed in _NEEDS.items():
        _require(key not in given or needed in given, key, N_("it needs '{needed}' too"), needed=needed)
    target = given.get("target", "self")
    is_only_a_base = "attack" in given and not given.keys() & {"family", "target"}
    if not is_only_a_base:
        acts = any(given.get(key) for key in ("hit", "do", *BY_GRADE))
        _require(acts, "do", N_("it has no effect. Give it a hit, or effects"))
    _require(
        target == "foe" or "exchange" not in given,
        "exchange",
        N_('it needs target = "foe". If its base is one, write exchange = false'),
    )
    _require(target == "hex" or "announced" not in given, "announced", N_('it needs target = "hex"'))
    if "actions" in given and (price := constant(given["actions"])) is not None:
        _require(
            price or "uses" in given or "once_a_turn" in given,
            "actions",
            N_("what takes no action could go on for ever. Limit it with uses or once_a_turn"),
        )


def _check_aim(given: Keys, formulas: Mapping[str, str], effects: Sequence[tuple[str, Effect]]) -> None:
    """Of an action: its target, its level and its direction."""
    if "target" not in given:
        for key in () if "area" in given else ("hit", "defence"):
            _require(
                key not in given,
                key,
                N_('it would befall its owner: it needs a target, such as target = "foe"'),
            )
        # A base may lend its range.
        _require(
            "range" not in given or "attack" in given,
            "range",
            N_('it needs a target, such as target = "foe"'),
        )
        _check_alone(
            given, effects, N_('there is nobody to {verb}: it needs a target, such as target = "foe"')
        )
    texts = [
        *formulas.items(),
        *((place, text) for place, each in effects for text in each.formulas().values()),
    ]
    for place, text in () if "levels" in given else texts:
        _require("level" not in names_in(parsed(text)), place, N_("'level' needs the key levels too"))
    if (lowest := constant(given.get("lowest_level", "1"))) and (most := constant(given.get("levels", "1"))):
        _require(lowest <= most, "lowest_level", N_("it is above levels"))
    steers = given.get("area") == "line" or any(each.push for _place, each in effects)
    _require(steers or "directed" not in given, "directed", N_("it needs a line or a push"))
    for name in sorted(names_in(parsed(given.get("size", "1"))) if "announced" in given else ()):
        _require(
            is_fixed(name) or name == "level",
            "size",
            N_("it cannot use '{name}', which may change before it lands"),
            name=name,
        )


def _check_modifier(given: Keys) -> None:
    _require(
        given.keys() - {*_ANY, "applies_to", "target", "range"},
        "when",
        N_("it always applies, but changes nothing"),
    )
    _require(given.get("target") != "hex", "target", N_("an aura is for warriors, and not for a hex"))
    _require("range" not in given or "target" in given, "range", N_("an aura needs a target too"))
    for key in ("ignores", "bars"):
        for other in ("if", "target"):
            _require(
                key not in given or other not in given,
                key,
                N_("it cannot have '{other}'. Use a condition"),
                other=other,
            )
    for key in ("pace", "ignores", "bars"):
        _require(
            key not in given or "applies_to" not in given,
            key,
            N_("it holds whatever the action. Put it in an ability with no applies_to"),
        )
    _require(
        "used_up" not in given or given.keys() & _CHANGES_A_CHECK,
        "used_up",
        N_("it changes no check, so none would use it up"),
    )
    for key in ("parries", "used_up", "backfire"):
        _require(key not in given or "target" not in given, key, N_("an aura cannot have it"))
