"""Works out where each part of a doll goes. The doll faces right, with its feet at (0, 0)."""

from typing import NamedTuple

from pygame import Vector2

from game.art.doll.parts import SKIN, Part
from game.art.doll.rigs import Pose, Rig, Slot, Stance, rig_named, skins, stance_of, style_of
from game.art.drawings import names
from game.content.looks import Look

_DOWN = Vector2(0, 1)


class Piece(NamedTuple):
    slot: Slot
    part: Part
    at: Vector2
    #: Degrees clockwise.
    angle: float


def arrange(look: Look, pose: Pose) -> list[Piece]:
    """The pieces of a doll, from back to front."""
    rig, stance = rig_named(look.rig), stance_of(look, pose)
    lean = rig.topple if pose == "fallen" else stance.lean
    return [
        Piece(
            slot, _part(look, slot, stance), at.rotate(lean) + Vector2(stance.step, stance.drop), angle + lean
        )
        for slot, at, angle in _joints(look, rig, stance)
        if slot in rig.slots and getattr(look, slot) and not (slot == "main" and stance.item == "thrown")
    ]


def _part(look: Look, slot: Slot, stance: Stance) -> Part:
    name = getattr(look, slot)
    if slot == "main" and stance.item == "drawn" and name in names("figures/drawn"):
        return Part("drawn", name)
    return Part(slot, name, skins().get(look.head, SKIN))


def _joints(look: Look, rig: Rig, stance: Stance) -> list[tuple[Slot, Vector2, float]]:
    main_angle, item_angle, off_angle = stance.arms or look.pose
    main_shoulder, off_shoulder = Vector2(rig.main_shoulder), Vector2(rig.off_shoulder)
    main_hand = main_shoulder + _DOWN.rotate(main_angle) * rig.reach
    off_hand = off_shoulder + _DOWN.rotate(off_angle) * rig.reach
    grip = style_of(look).second_grip
    if grip and not look.off:
        haft = (main_hand + _DOWN.rotate(item_angle) * along for along in range(*grip, 2))
        off_hand = min(haft, key=lambda point: abs(point.distance_to(rig.off_shoulder) - rig.reach))
        off_angle = _DOWN.angle_to(off_hand - off_shoulder)
        # The arm cannot stretch, so the shoulder gives, as if the chest had turned.
        off_shoulder = off_hand - _DOWN.rotate(off_angle) * rig.reach

    joints: list[tuple[Slot, Vector2, float]] = [
        ("cloak", Vector2(rig.back), 0),
        ("arm", main_shoulder, main_angle),
        ("body", Vector2(), 0),
        ("head", Vector2(rig.neck), stance.nod),
        ("arm", off_shoulder, off_angle),
        ("hand", main_hand, item_angle),
        ("hand", off_hand, 0),
        ("off", off_hand, 0),
    ]
    joints.insert(2 if stance.item == "behind" else 5, ("main", main_hand, item_angle))
    return joints
