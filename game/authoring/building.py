"""The steps by which an ability is built. Each gives a sound one, or raises `ContentError` with the reason."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, Literal, TypeVar

from msgspec import structs

from game.authoring.keys import given, keys_of
from game.authoring.shaping import Spot
from game.content.abilities import Ability
from game.content.effects import Effect, Verb
from game.content.library import Library
from game.content.linking import NAMED
from game.content.model import ContentError
from game.content.validation import BY_GRADE
from game.language import _

V = TypeVar("V")
Here = Spot[Any]

#: How an action is decided: with no dice, by the owner's rating alone, against a defence, or in an exchange.
Roll = Literal["sure", "check", "contest", "exchange"]
#: The keys that hold effects.
LISTS = ("do", *BY_GRADE)

USUAL_ATTACK, USUAL_DEFENCE = "melee + dex", "evade + dex"
_OWN = ("id", "name", "text")
_HARM, _HELP = Effect(lose="health", amount="2"), Effect(gain="health", amount="2")


def first_action(key: str, name: str) -> Ability:
    return Ability(
        id=key,
        name=name,
        target="foe",
        attack=USUAL_ATTACK,
        defence=USUAL_DEFENCE,
        exchange=True,
        success=(_HARM,),
    )


def first_rule(blow: str | None = None) -> Ability:
    """For one that is written out in a condition or a terrain; or in a weapon, for the action that uses that."""
    return (
        Ability(when="hits", applies_to=(blow,), do=(_HARM,))
        if blow
        else Ability(when="turn_end", do=(_HARM,))
    )


def first_sound(tries: Iterable[Callable[[], V]]) -> V:
    """If none can stand, it is the first one's reason that is given."""
    refusals = []
    for attempt in tries:
        try:
            return attempt()
        except ContentError as refusal:
            refusals.append(refusal)
    raise refusals[0] if refusals else ContentError(_("There is nothing to choose from."))


def can(edit: Callable[..., object], *arguments: Any, **changes: Any) -> bool:
    with suppress(ContentError):
        edit(*arguments, **changes)
        return True
    return False


# The ability as a whole


def turned(spot: Here, key: str, value: Any) -> Here:
    """A new moment or target, or a key that is cleared, takes with it whatever then makes no sense."""
    if not isinstance(ability := spot.part, Ability):
        return spot.changed(**{key: value})
    if key == "when":
        aim = "foe" if value == "turn" else "self"
        anew = {"when": value, "target": aim, "range": "", "family": ()}
        return spot if value == ability.when else _rebuilt(spot, anew, may_fill=True)
    tries = [partial(spot.changed, **{key: value})]
    if key == "target" or value == keys_of(Ability)[key].default:
        tries.append(partial(_rebuilt, spot, {key: value}, may_fill=key == "target"))
    return first_sound(tries)


def roll_of(ability: Ability) -> Roll:
    return (
        "exchange"
        if ability.exchange
        else "contest"
        if ability.defence
        else "check"
        if ability.attack
        else "sure"
    )


def with_roll(spot: Here, roll: Roll) -> Here:
    ability: Ability = spot.part
    changes: dict[str, Any] = {
        "attack": "" if roll == "sure" else ability.attack or USUAL_ATTACK,
        "defence": "" if roll in ("sure", "check") else ability.defence or USUAL_DEFENCE,
        "exchange": roll == "exchange",
    }
    if roll != "sure" and not ability.attack:  # what was certain is now what the roll is for
        changes |= {"do": (), "success": ability.do}
    return first_sound([partial(spot.changed, **changes), partial(_rebuilt, spot, changes)])


def based_on(spot: Here, base: Ability | None) -> Here:
    """It starts again from that one. With none, it keeps its keys and stands alone."""
    if not base:
        return spot.changed(family=())
    if spot.part.id in (base.id, *base.family):
        raise ContentError(_("It cannot be a form of itself."))
    names = {each.encode_name: each.name for each in structs.fields(Ability)}
    inherited = {names[key]: value for key, value in Ability.completed({"base": base}).items()}
    return spot.with_keys(inherited | {key: getattr(spot.part, key) for key in _OWN})


def _rebuilt(spot: Here, changes: dict[str, Any], may_fill: bool = False) -> Here:
    """From the least that can stand with those changes, it puts back each old key and effect that still fits."""
    old: Ability = spot.part
    keys = {key: getattr(old, key) for key in (*_OWN, "when", "target", "definitions")} | changes
    filler = _filler(keys)
    spot = spot.with_keys(keys | filler)
    waiting = {key: value for key, value in given(old).items() if key not in (*keys, *LISTS)}
    while fitting := next((key for key, value in waiting.items() if spot.allows(**{key: value})), None):
        spot = spot.changed(**{fitting: waiting.pop(fitting)})
        filler.pop(fitting, None)
    for key, _place, effect in effects_in(old):
        # What a success did, it does for certain if there is no longer a roll.
        homes = (key, "do") if key in ("success", "full") else (key,)
        with suppress(ContentError):
            spot = first_sound(partial(_appended, spot, home, effect) for home in homes).outer
    for key in filler:
        without = {key: spot.part.do[1:] if key == "do" else ""}
        if spot.allows(**without):
            return spot.changed(**without)
        if not may_fill:
            raise ContentError(_("It would do nothing. Give it something else to do first."))
    return spot


def _filler(keys: dict[str, Any]) -> dict[str, Any]:
    """Something to do, as one that does nothing cannot stand."""
    if keys["when"] == "always":
        return {"bonus": "1"}
    helps = keys["when"] == "turn" and keys["target"] in ("self", "ally", "friend")
    return {"do": (_HELP if helps else _HARM,)}


# Its effects


def effects_in(ability: Ability) -> list[tuple[str, int, Effect]]:
    """Each after its list's key and its place there."""
    return [(key, *each) for key in LISTS for each in enumerate(getattr(ability, key) or ())]


def words_for(verb: Verb, library: Library) -> list[Any]:
    """All that can follow it, or for a number the one to start from."""
    if kind := NAMED.get(verb):
        return [each.id for each in library.every(kind)]
    key = keys_of(Effect)[verb]
    return list(key.values) or [True if key.shape == "switch" else "-1" if verb == "actions" else "1"]


def with_effect(spot: Here, verb: Verb, word: Any) -> Here:
    """From an ability, to a new effect in it: one for any success, where that can be."""
    homes = ("success", "do") if spot.part.when == "turn" else ("do",)
    return first_sound(partial(_appended, spot, home, each) for home in homes for each in _forms(verb, word))


def with_verb(spot: Here, verb: Verb, word: Any) -> Here:
    """Of an effect. It keeps what it can of the rest."""
    old: Effect = spot.part
    spot = first_sound(partial(spot.holding, each) for each in _forms(verb, word))
    for key, value in given(old).items():
        if key != old.verb and (verb == old.verb or key in ("to", "holds")) and spot.allows(**{key: value}):
            spot = spot.changed(**{key: value})
    return spot


def moved(spot: Here, home: str) -> Here:
    """An effect, to another of its ability's lists."""
    if home == spot.path[-1][0]:
        return spot
    there = _appended(spot.outer, home, spot.part)
    return Spot(without(Spot(there.item, spot.vetting, spot.path)).item, spot.vetting, there.path)


def without(spot: Here) -> Here:
    """From an effect, to its ability."""
    (key, place), ability = spot.path[-1], spot.outer
    rest = tuple(each for number, each in enumerate(getattr(ability.part, key)) if number != place)
    changes = {key: rest or keys_of(Ability)[key].default}
    if len(effects_in(ability.part)) == 1 and not ability.allows(**changes):
        raise ContentError(_("It would do nothing. Change this effect, or add another first."))
    return ability.changed(**changes)


def _forms(verb: Verb, word: Any) -> Iterator[Effect]:
    yield Effect(**{verb: word})
    if verb == "give":  # a condition with no time of its own may end before it is felt
        yield Effect(give=word, rounds="1")


def _appended(spot: Here, home: str, effect: Effect) -> Here:
    before = getattr(spot.part, home) or ()
    if len(before) >= (most := keys_of(Ability)[home].most):
        raise ContentError(_("One result can have {most} effects at most.").format(most=most))
    return spot.changed(**{home: (*before, effect)}).inner(home, len(before))
