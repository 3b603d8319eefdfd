"""Changing a figure's parts so that they still fit together."""

from collections.abc import Sequence
from random import Random

from msgspec import structs

from game.content.looks import Look
from game.content.warriors import Warrior

#: A body is drawn for one build, and a held item for one way of holding it.
_GOES_WITH = {"body": "rig", "main": "pose"}
_SHIELD = "round_shield"


def dressed(look: Look, slot: str, part: str | None, models: Sequence[Look]) -> Look:
    """The build or the pose follows the first of the `models` that has the same part."""
    look = structs.replace(look, **{slot: part})
    model = next((each for each in models if getattr(each, slot) == part), None)
    if model and (partner := _GOES_WITH.get(slot)):
        return structs.replace(look, **{partner: getattr(model, partner)})
    return look


def equipped(warrior: Warrior, models: Sequence[Warrior]) -> Look:
    """The plain figure, with the part that is named after its weapon, or that a model has for the same one."""
    arm, looks = warrior.missile or warrior.weapon, [each.look for each in models]
    named = [look.main for look in looks if look.main == arm.id]
    alike = [each.look.main for each in models if (each.missile or each.weapon) == arm]
    plain = Look(off=_SHIELD if warrior.shield else None)
    held = next(iter(named + alike), plain.main)
    return plain if held == plain.main else dressed(plain, "main", held, looks)


def shuffled(models: Sequence[Look], chance: Random) -> Look:
    """One model's clothes, another's head, and a third's arms, all of one build."""
    clothes = chance.choice([each for each in models if each.rig == Look().rig] or [Look()])
    head, armed = chance.choices([each for each in models if each.rig == clothes.rig] or [clothes], k=2)
    return structs.replace(clothes, head=head.head, main=armed.main, off=armed.off, pose=armed.pose)
