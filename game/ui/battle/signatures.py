"""How a warrior's own move is heralded: a burst of light round the figure, and a banner with its face and the name."""

import pygame
from pygame import Vector2

from game.art import motes, svg
from game.art.icons import icon
from game.art.palette import GOLD, INK, LIVERY, mix
from game.art.picture_memory import SLOW
from game.art.portraits import portrait
from game.art.sprite import Sprite
from game.battle.actions.ability import AbilityAction
from game.content.looks import Look
from game.content.model import Side
from game.hexes.grid import Hex
from game.ui.battle.flourishes import CHEST, Painted
from game.ui.battle.named_flourishes import RECIPES
from game.ui.battle.stage import Painter, Stage
from game.ui.board.pieces import Piece
from game.ui.kit import lettering, shapes

#: In points.
HEIGHT, SLANT, LONGEST_NAME, FACE = 76, 22, 460, 40
#: The share of its time that a banner takes to come, and to go.
SWEEP = 0.1


def colour_of(action: AbilityAction) -> str:
    ability, school = action.ability, action.held.sheet.warrior.tradition
    if ability.flourish:
        return RECIPES[ability.flourish].colour
    return school.colour if school and ability.mode else GOLD


def radiance(stage: Stage, spot: Hex, colour: str, calm: bool) -> Painter:
    def paint(done: float) -> Painted:
        step = 2 if calm else int(done * 5)
        yield motes.rays(colour, round(220 * stage.view.scale), step), stage.above(spot, CHEST)

    return paint


def banner(stage: Stage, piece: Piece, name: str, emblem: str, colour: str, calm: bool) -> Painter:
    """It sweeps in from the left, as the forecast is on the right: at the foot of the board, unless the warrior is."""
    view, (x, y) = stage.view, stage.view.spot(piece.hex)
    low = x >= view.viewport.centerx or y <= view.viewport.centery

    def paint(done: float) -> Painted:
        image = _banner(piece.look, piece.side, name, emblem, colour, view.page_scale)
        out = max(0, 1 - min(done, 1 - done) / SWEEP)
        place = image.get_rect().clamp(view.viewport.inflate(Vector2(-140, -100) * view.page_scale))
        place.bottom = round(view.viewport.bottom - 56 * view.page_scale) if low else place.bottom
        place.x -= 0 if calm else round(out**2 * place.right)
        yield Sprite(shapes.faded(image, 5) if out > 0.5 else image, (0, 0)), Vector2(place.topleft)

    return paint


@SLOW.keeps
def _banner(look: Look, side: Side, name: str, emblem: str, colour: str, scale: float) -> pygame.Surface:
    words = lettering.line(
        name, "title", round(44 * scale), mix(colour, "#ffffff", 0.55), round(LONGEST_NAME * scale)
    )
    width, margin = words.image.width / scale + 250, 18

    def slanted(left: float, right: float, fill: str, edge: str = "none", thickness: float = 0) -> str:
        corners = [(left + SLANT, 0), (right + SLANT, 0), (right, HEIGHT), (left, HEIGHT)]
        return svg.polygon(corners, fill, edge, thickness)

    body = slanted(0, width, INK, INK, 9) + slanted(0, width, mix(colour, INK, 0.82), colour, 3)
    body += (
        slanted(0, 104, LIVERY[side].main)
        + slanted(110, 116, LIVERY[side].main)
        + slanted(width - 84, width, colour)
    )
    image = svg.rasterise(body, (-6, -margin, width + SLANT + 12, HEIGHT + 2 * margin), scale)
    middle, picture = image.height / 2, icon(emblem, round(64 * scale))
    image.blit(*portrait(look, side, round(FACE * scale)).at((68 * scale, middle)))
    image.blit(*words.at((154 * scale, middle)))
    image.blit(picture, picture.get_rect(center=((width - 25) * scale, middle)))
    return image
