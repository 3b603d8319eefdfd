"""The menu behind each of a form's buttons. Whatever would not leave the draft sound is left out of it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, get_args

from game.authoring import building
from game.authoring.building import LISTS, can
from game.authoring.keys import key_of, keys_of
from game.authoring.shaping import Spot
from game.content.abilities import Ability, Condition, Terrain
from game.content.effects import VERBS, Verb
from game.content.linking import NAMED
from game.content.model import Item
from game.dice.totals import USUAL_DICE, added
from game.language import N_, _
from game.ui.editors.labels import CHOICES, choice_of, in_order, label_of
from game.ui.editors.rules import catalogue
from game.ui.editors.rules.host import Host
from game.ui.editors.rules.lists import attempt
from game.ui.editors.rules.menu import Entry, Menu, TickingMenu
from game.ui.kit.controls import Press

Edit = Callable[..., Spot[Any]]

_NEW: dict[str, tuple[type[Item], str]] = {
    "give": (Condition, N_("A new condition…")),
    "terrain": (Terrain, N_("A new terrain…")),
}
_WHICH = {Condition: N_("Which condition?"), Ability: N_("Which action?"), Terrain: N_("Which terrain?")}


def edit_of(key: str) -> Edit:
    """What gives that key a value."""
    edits: dict[str, Edit] = {"roll": building.with_roll, "home": building.moved}
    return edits.get(key) or (lambda spot, value: building.turned(spot, key, value))


def options(host: Host, key: str) -> list[Entry]:
    """Of a key whose value is one of a few words."""
    spot, listed = host.spot, {"roll": get_args(building.Roll), "home": LISTS}
    shape = None if key in listed else key_of(spot.part, key)
    found = _fitting(host, key, shape.values if shape else listed[key], partial(edit_of(key), spot))
    if shape and shape.default is None and key not in VERBS:
        found.insert(0, Entry(None, label_of(spot.part, key).blank))
    return found


def choose(host: Host, key: str, chosen: Any) -> None:
    def use(value: Any) -> None:
        if attempt(host, edit_of(key), value) and key == "sound" and value:
            host.app.sound.play(value)

    _open(host, key, options(host, key), [chosen], use)


def choose_base(host: Host) -> None:
    library, spot = host.app.library, host.spot
    entries = catalogue.entries(library, Ability, host.rules, lambda each: _can_be_base(spot, each))
    everyones = [each.id for each in host.rules.abilities if not each.mode]
    entries.sort(key=lambda each: everyones.index(each.value) if each.value in everyones else len(everyones))

    def use(key: str | None) -> None:
        attempt(host, building.based_on, key and library.get(Ability, key))

    alone = Entry(None, label_of(spot.part, "base").blank, _("It keeps its keys, and stands alone."))
    _open(host, "base", [alone, *entries], spot.part.family[:1] or [None], use)


def tick(host: Host, key: str) -> None:
    """Of a key that is a list of words, or of actions."""
    spot, edit = host.spot, edit_of(key)
    shape, ticked = keys_of(Ability)[key], getattr(spot.part, key)

    def alone(value: str) -> Spot[Any]:
        return spot.changed(**{key: ticked if value in ticked else (value,)})

    entries = _fitting(host, key if shape.values else "sort", shape.values or CHOICES["sort"], alone)
    if not shape.values:
        actions = catalogue.entries(host.app.library, Ability, host.rules, lambda each: can(alone, each.id))
        everyones = {each.id for each in host.rules.abilities}
        entries += sorted(actions, key=lambda each: (not each.is_own, each.value not in everyones))

    def use(values: tuple[str, ...]) -> bool:
        if shape.most and len(values) > shape.most:
            host.app.refuse(_("It can name {most} at most.").format(most=shape.most))
            return False
        return attempt(host, edit, values)

    host.app.open(
        TickingMenu(host.app, label_of(spot.part, key).name, entries, ticked, use, {_("Done"): lambda: None})
    )


def choose_verb(host: Host, edit: Edit, chosen: Verb | None = None) -> None:
    """`edit` takes the verb and its word: it adds an effect, or changes one."""
    spot, library = host.spot, host.app.library

    def with_first(spot: Spot[Any], verb: Verb) -> Spot[Any]:
        words = in_order(verb, building.words_for(verb, library))
        return building.first_sound(partial(edit, spot, verb, word) for word in words)

    def use(verb: Verb) -> None:
        if verb in NAMED:
            choose_named(host, edit, verb)
        elif verb != chosen:
            attempt(host, with_first, verb)

    entries = _fitting(host, "verb", VERBS, partial(with_first, spot))
    host.app.open(Menu(host.app, _("What happens?"), entries, [chosen] if chosen else (), use))


def choose_named(host: Host, edit: Edit, verb: Verb, chosen: str = "") -> None:
    """The condition, the action or the terrain of an effect."""
    spot, kind = host.spot, NAMED[verb]
    entries = catalogue.entries(
        host.app.library, kind, host.rules, lambda each: can(edit, spot, verb, each.id)
    )
    item: Any = spot.item
    if type(spot.item) is kind and can(
        edit, spot, verb, item.id
    ):  # as it stands, though it may not be saved yet
        itself = Entry(item.id, item.name, _("The one that you are editing."), catalogue.icon_of(item), True)
        entries = [itself, *(each for each in entries if each.value != item.id)]

    def use(key: str) -> None:
        attempt(host, edit, verb, key)

    instead: dict[str, Press] = {}
    if verb in _NEW:
        instead[_(_NEW[verb][1])] = partial(host.make, _NEW[verb][0], lambda made: use(made.id))
    host.app.open(Menu(host.app, _(_WHICH[kind]), entries, [chosen] if chosen else (), use, instead))


def choose_damage(host: Host, use: Callable[[str], object]) -> None:
    spread = _("From {least} to {most}.")
    dice = {text: added(text) for text in USUAL_DICE}
    entries = [
        Entry(text, text, spread.format(least=each.least, most=each.most)) for text, each in dice.items()
    ]
    weapon = host.spot.part
    fixed = Entry(str(weapon.usual_damage), _("No dice"), _("Every hit is worth the same."))
    _open(host, "damage", [fixed, *entries], [str(weapon.damage)], use)


def _can_be_base(spot: Spot[Any], base: Ability) -> bool:
    return base.when == spot.part.when and can(building.based_on, spot, base)


def _fitting(host: Host, key: str, values: Iterable[Any], edit: Callable[[Any], object]) -> list[Entry]:
    return [
        Entry(each, *choice_of(key, each, host.rules)) for each in in_order(key, values) if can(edit, each)
    ]


def _open(host: Host, key: str, entries: list[Entry], chosen: Any, use: Callable[[Any], object]) -> None:
    host.app.open(Menu(host.app, label_of(host.spot.part, key).name, entries, chosen, use))
