"""Where the form puts each key. Whether it is shown there is for the models to say, by what they allow."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.authoring.building import can, turned
from game.authoring.keys import key_of, keys_of
from game.authoring.shaping import Spot
from game.content.abilities import SORTS, Ability, Condition, Terrain
from game.content.effects import VERBS, Effect
from game.content.linking import NAMED
from game.content.model import Model
from game.content.warriors import Weapon
from game.language import N_


class Leaf(NamedTuple):
    """One tab. Beside the model's own keys it can have `roll`, `effects`, `home` and `verb`."""

    title: str
    keys: tuple[str, ...]
    #: These wait behind a button, unless they have a value.
    rarer: tuple[str, ...] = ()


def _gives_no_amount(spot: Spot[Any]) -> bool:
    """Whether it gives a condition that is the same however much of it there is."""
    given = [each for each in spot.outer.part.definitions.conditions if each.id == spot.part.give]
    return any(not (each.absorbs or any("amount" in its.names() for its in each.abilities)) for each in given)


_LOOKS = ("icon", "pose", "flourish", "sound")
_WHEN = Leaf(
    N_("When and whom"),
    ("when", "base", "name", "target", "range", "applies_to", "holds", "area", "size", "catches"),
    ("missile", "directed", "announced", "mode", "levels", "lowest_level", "ready"),
)
_ROLL = Leaf(
    N_("Roll"), ("roll", "attack", "defence", "bonus", "defence_bonus"), ("mental", "advantage", "backfire")
)
_EFFECTS = Leaf(N_("Effects"), ("hit", "pool", "effects"), ("extra", "pierce"))
_COST = Leaf(N_("Cost"), ("actions", "stamina", "resolve", "uses", "once_a_turn"))
_LOOK = Leaf(N_("Look"), (*_LOOKS, "told"))
#: A modifier has no roll of its own, and all that it changes is its effect.
MODIFIES = Leaf(
    N_("Effects"),
    ("bonus", "defence_bonus", "hit", "armour", "pace", "bars"),
    ("pierce", "ignores", "advantage", "defence_advantage", "backfire", "parries", "used_up"),
)
LEAVES: dict[type[Model], tuple[Leaf, ...]] = {
    Ability: (_WHEN, _ROLL, _EFFECTS, _COST, _LOOK),
    Effect: (Leaf("", ("home", "verb", *VERBS, "amount", "rounds", "to", "holds"), ("die",)),),
    Condition: (Leaf(N_("Rules"), ("rounds", "abilities"), ("absorbs",)), Leaf(N_("Look"), _LOOKS)),
    Weapon: (Leaf(N_("Rules"), ("damage", "range", "reach", "shot", "bonus", "abilities")),),
    Terrain: (
        Leaf(N_("Rules"), ("cost", "deep", "cover", "blocks_sight", "abilities"), ("burn",)),
        Leaf(N_("Look"), ("colour", "picture")),
    ),
}
#: A file could have these there, and they would change nothing.
_IDLE: dict[tuple[type[Model], str], Callable[[Spot[Any]], object]] = {
    (Ability, "missile"): lambda spot: spot.part.target == "self",
    (Ability, "mental"): lambda spot: not (spot.part.attack or spot.part.hit),
    (Ability, "range"): lambda spot: (spot.part.when, spot.part.target) == ("turn", "self"),
    (Effect, "to"): lambda spot: spot.outer.part.is_alone,
    **dict.fromkeys(((Effect, "amount"), (Effect, "die")), _gives_no_amount),
    (Weapon, "reach"): lambda spot: spot.part.range,
    (Weapon, "shot"): lambda spot: not spot.part.range,
    (Terrain, "deep"): lambda spot: spot.part.cost,
}


def leaves(spot: Spot[Any]) -> list[Leaf]:
    """With only the keys that the part has, or could have as it stands."""
    part = spot.part
    every = (_WHEN, MODIFIES, _LOOK) if getattr(part, "when", "") == "always" else LEAVES[type(part)]
    found = (
        Leaf(title, *(tuple(key for key in keys if _fits(spot, key)) for keys in groups))
        for title, *groups in every
    )
    return [each for each in found if each.keys or each.rarer]


def is_set(part: Model, key: str) -> bool:
    return bool(getattr(part, key) != key_of(part, key).default)


def _fits(spot: Spot[Any], key: str) -> bool:
    part, kind = spot.part, type(spot.part)
    match key:
        case "when" | "effects" | "abilities" | "icon" | "verb" | "damage" | "colour" | "picture":
            return True
        case "home":
            ability = spot.outer.part
            return bool(ability.attack or ability.when in ("answer", "hits", "is_hit"))
        case "name":
            return bool(spot.path)
        case "base":
            return bool(part.family or part.when == "turn")
        case "roll":
            return bool(part.when == "turn")
        case "attack" | "defence" if part.when == "turn":  # these come and go with the kind of roll
            return is_set(part, key)
        case _ if kind is Effect and key in VERBS:
            return is_set(part, key) and (key in NAMED or keys_of(Effect)[key].shape != "switch")
    if is_set(part, key):
        return True
    if (idle := _IDLE.get((kind, key))) and idle(spot):
        return False
    shape = key_of(part, key)
    samples: dict[str, Any] = {
        "formula": ["1"],
        "text": ["x"],
        "switch": [True],
        "ids": [SORTS[:1]],
        "choices": [(each,) for each in shape.values if isinstance(each, str)],
    }
    values = samples.get(shape.shape, shape.values[-1:] if shape.shape == "number" else shape.values)
    return any(can(turned, spot, key, value) for value in values if value != shape.default)
