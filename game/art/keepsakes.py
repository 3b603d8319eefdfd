"""The picture of a talent, a scar or a piece of equipment."""

import pygame

from game.art.doll.assembly import turned
from game.art.doll.parts import Part
from game.art.doll.posing import Piece
from game.art.drawings import drawing, names
from game.art.emblems import ability_icon
from game.art.icons import icon
from game.art.picture_memory import SLOW
from game.content.acquisitions import Acquisition, Equipment, Scar

#: Of anything that reaches further than this above the hand, in units, only the head is shown.
_LONG, _HEAD = 100, 74


@SLOW.keeps
def picture(thing: Acquisition, pixels: int) -> pygame.Surface:
    """No more than `pixels` on a side."""
    if thing.icon or not (isinstance(thing, Equipment) and thing.part and thing.slot != "charm"):
        return icon(_icon_of(thing), pixels)
    _, (_, top, width, height) = drawing(f"figures/{thing.slot}", thing.part)
    is_long = thing.slot == "main" and -top > _LONG
    scale = 2 * pixels / (_HEAD if is_long else max(width, height))
    piece = Piece(thing.slot, Part(thing.slot, thing.part), pygame.Vector2(), 45 * (thing.slot == "main"))
    image = turned(piece, "blue", scale, 1).image
    shown = image.get_bounding_rect()
    if is_long:
        shown = shown.clip(pygame.Rect(0, 0, 2 * pixels, 2 * pixels).move_to(topright=shown.topright))
    return pygame.transform.smoothscale_by(image.subsurface(shown), pixels / max(shown.size))


def _icon_of(thing: Acquisition) -> str:
    if thing.icon or thing.id in names("icons"):
        return thing.icon or thing.id
    for trait in thing.traits():
        for ability in trait.all_abilities():
            return ability_icon(ability)
    return "baggage" if isinstance(thing, Equipment) else "scar" if isinstance(thing, Scar) else "rank"
