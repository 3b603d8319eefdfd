"""New abilities, conditions, weapons and terrain; and the abilities that are written out inside a thing."""

import re
from string import ascii_lowercase, digits
from typing import Any, TypeVar, cast

from msgspec import structs

from game.authoring.abilities import filed
from game.authoring.building import first_action, first_rule
from game.authoring.keys import keys_of
from game.authoring.shaping import Spot
from game.content.abilities import SORTS, Ability, Bundle, Condition, Terrain, id_from_name, inline_id
from game.content.library import Library, noun
from game.content.model import ContentError, Item, in_players_language, numbered
from game.content.validation import TAKEN
from game.content.warriors import Weapon
from game.language import _
from game.saves.disk import slug

T = TypeVar("T", bound=Item)

_SYMBOLS = ascii_lowercase + digits + "+*%&@^<>!?$/|_-,;(){}[]"


def blank(kind: type[T], name: str, library: Library) -> T:
    """One that already does something, to be changed into what is wanted."""
    starts: dict[type[Item], Item] = {
        Ability: first_action("", ""),
        Condition: Condition(rounds=2, abilities=(first_rule(),)),
        Weapon: Weapon(damage=6),
        Terrain: Terrain(symbol=".", colour="#b9a06a"),
    }
    return copy_of(cast(T, starts[kind]), name, library)


def copy_of(item: T, name: str, library: Library) -> T:
    """Under an id that nothing has. A terrain gets a symbol of its own too."""
    item = in_players_language(item)
    stem, taken = slug(name)[:80] or noun(type(item)), {*library.ids(type(item)), *TAKEN, *SORTS}
    changes = {"name": name, "id": next(key for key in numbered(stem, f"{stem}_") if key not in taken)}
    if isinstance(item, Terrain):
        used = {each.symbol for each in library.every(Terrain)}
        if not (free := [each for each in (*stem, *_SYMBOLS) if each in _SYMBOLS and each not in used]):
            raise ContentError(_("Every symbol that a map can have is in use. Delete a terrain first."))
        changes["symbol"] = free[0]
    return with_names_following(structs.replace(item, **changes), item, library)


def is_written_out(ability: Ability, library: Library) -> bool:
    known = filed(library, Ability, ability.id)
    return not known or structs.replace(ability, definitions=known.definitions) != known


def with_names_following(item: T, before: Item, library: Library) -> T:
    """An ability that is written out goes by its own name, or else by its owner's: as reading the file would have it."""
    if not isinstance(item, Bundle):
        return item
    abilities, place = [], 0
    for ability in item.abilities:
        if is_written_out(ability, library):
            place += 1
            implied = not ability.id or re.fullmatch(rf"{re.escape(before.id)}(_\d+)?", ability.id)
            if implied and ability.name in ("", before.name):
                ability = structs.replace(ability, id=inline_id(item.id, place), name=item.name)
        abilities.append(ability)
    return structs.replace(item, abilities=tuple(abilities))


def named(spot: Spot[Any], name: str) -> Spot[Any]:
    """Of an ability that is written out. With no name of its own it has its owner's."""
    owner, own = spot.item, name not in ("", spot.item.name)
    key = id_from_name(name) if own else owner.id
    if own and any(each.id == key and each is not spot.part for each in owner.abilities):
        raise ContentError(_("It has another ability of that name."))
    changed = spot.changed(id=key, name=name or owner.name)
    return Spot(_settled(changed.outer, changed.item.abilities).item, spot.vetting, spot.path)


def with_ability(spot: Spot[Any], ability: Ability) -> Spot[Any]:
    """From its new owner, to the ability. It takes the place of one with the same id."""
    others = tuple(each for each in spot.item.abilities if each.id != ability.id)
    if len(others) >= (most := keys_of(Bundle)["abilities"].most):
        raise ContentError(_("It can have {most} abilities at most.").format(most=most))
    return _settled(spot, (*others, ability)).inner("abilities", len(others))


def without_ability(spot: Spot[Any], ability: Ability) -> Spot[Any]:
    return _settled(spot, tuple(each for each in spot.item.abilities if each != ability))


def _settled(spot: Spot[Any], abilities: tuple[Ability, ...]) -> Spot[Any]:
    owner = structs.replace(spot.item, abilities=abilities)
    return spot.holding(with_names_following(owner, owner, spot.vetting.library) if owner.id else owner)
