"""What a talent, a scar or a piece of equipment makes of a warrior."""

from functools import lru_cache
from typing import Any

from msgspec import structs

from game.content.acquisitions import Acquisition, Equipment, Stat
from game.content.sums import ATTRIBUTES, SKILLS
from game.content.warriors import Warrior

#: The least and the most that a sheet can have.
_RANGES = (
    dict.fromkeys(ATTRIBUTES, (-5, 5))
    | dict.fromkeys(SKILLS, (0, 10))
    | {"armour": (0, 4), "hero_points": (0, 3)}
)


@lru_cache(1024)
def outfitted(warrior: Warrior, *things: Acquisition) -> Warrior:
    for thing in things:
        warrior = structs.replace(warrior, traits=(*warrior.traits, *thing.traits()))
        if thing.raises:
            warrior = _changed(warrior, thing.raises, thing.by)
        if thing.lowers:
            warrior = _changed(warrior, thing.lowers, -thing.by)
        if isinstance(thing, Equipment):
            warrior = _carrying(warrior, thing)
    return warrior


def score(warrior: Warrior, stat: Stat) -> int:
    holder = warrior.attributes if stat in ATTRIBUTES else warrior.skills if stat in SKILLS else warrior
    return int(getattr(holder, stat))


def _changed(warrior: Warrior, stat: Stat, by: int) -> Warrior:
    least, most = _RANGES[stat]
    change = {stat: max(least, min(most, score(warrior, stat) + by))}
    if stat in ATTRIBUTES:
        return structs.replace(warrior, attributes=structs.replace(warrior.attributes, **change))
    if stat in SKILLS:
        return structs.replace(warrior, skills=structs.replace(warrior.skills, **change))
    return structs.replace(warrior, **change)


def _carrying(warrior: Warrior, item: Equipment) -> Warrior:
    changes: dict[str, Any] = {}
    if item.weapon:
        changes["missile" if item.weapon.range else "weapon"] = structs.replace(item.weapon, name=item.name)
    if item.shield:
        changes["shield"] = True
    if item.part:
        pose = item.pose or warrior.look.pose
        changes["look"] = structs.replace(warrior.look, pose=pose, **{item.slot: item.part})
    return structs.replace(warrior, **changes)
