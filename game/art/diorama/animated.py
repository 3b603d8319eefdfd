"""The scenery that moves: flames and objective banners. Both loop."""

import math

from game.art import svg
from game.art.diorama.stamps import render
from game.art.palette import CREAM, GOLD, INK, LIVERY, Livery
from game.art.picture_memory import SLOW
from game.art.sprite import Sprite
from game.art.svg import Point
from game.content.model import Side

FLAME_FRAMES = 12
BANNER_FRAMES = 12

# x, y and height, from back to front: tall behind whoever stands in the fire and low before them.
TONGUES = (
    (-3, -16, 58),
    (22, -9, 44),
    (-25, -6, 42),
    (35, 9, 27),
    (-35, 12, 25),
    (4, 8, 32),
    (-16, 26, 20),
    (17, 27, 18),
)
HEAT = (("#e2451f", "#7c1a20", 1.0), ("#ff9226", "none", 0.74), ("#ffe58a", "none", 0.42))  # fill, edge, size

NEUTRAL = Livery(CREAM, "#b8a47c", "#ffffff")
EMBLEMS: dict[Side | None, str] = {
    "blue": svg.ellipse((0, 0), (5.5, 5.5), "none", CREAM, 2.8),
    "amber": svg.path("M0 -9L2.6 -2.6L9 0L2.6 2.6L0 9L-2.6 2.6L-9 0L-2.6 -2.6Z", INK),
    None: "",
}


@SLOW.keeps
def flames(scale: float, frame: int) -> Sprite:
    """Anchored at the centre of the hex."""
    time = frame / FLAME_FRAMES
    drawing = "".join(svg.ellipse((0, 2), (r, r * 0.75), "#ff8a2a", opacity=0.06) for r in (50, 43, 36, 28))
    for index, (x, y, height) in enumerate(TONGUES):
        phase = math.tau * (time + index * 0.38)
        tongue = "".join(
            svg.placed(svg.path(_tongue(height, phase - size), fill, edge, 1.4), scale=size)
            for fill, edge, size in HEAT
        )
        age = (time + index * 0.29) % 1
        spark = svg.ellipse(
            (5 * math.sin(phase), -height * (0.8 + age * 0.7)), (1.4, 2), "#ffd268", opacity=1 - age
        )
        drawing += svg.placed(tongue + spark, (x, y))
    return render(drawing, scale, scale)


def _tongue(height: float, phase: float) -> str:
    """Path data for a flame with a lick on either side of its tip."""
    wide, tall = 4 + height * 0.2, height * (1 + 0.12 * math.sin(2 * phase))
    sway, flick = math.sin(phase) * 0.45, math.cos(phase) * 0.1
    curves = (
        ((-1.35, 0.02), (-0.95, 0.32)),
        ((-0.75, 0.42), (-0.8 + sway / 2, 0.6 + flick)),
        ((-0.5, 0.55), (-0.42, 0.48)),
        ((-0.3 - sway, 0.75), (sway, 1)),
        ((0.6 - sway, 0.7), (0.48, 0.42)),
        ((0.65, 0.45), (0.85 + sway / 2, 0.55 - flick)),
        ((0.85, 0.4), (1, 0.28)),
        ((1.25, 0), (0, -0.05)),
    )
    steps = (" ".join(f"{x * wide:.1f} {-y * tall:.1f}" for x, y in curve) for curve in curves)
    return f"M0 {0.05 * tall:.1f}Q{'Q'.join(steps)}Z"


@SLOW.keeps
def banner(side: Side | None, scale: float, frame: int) -> Sprite:
    """A swallow-tailed flag, anchored at the foot of its pole."""
    livery = LIVERY[side] if side else NEUTRAL
    time = math.tau * frame / BANNER_FRAMES

    def cloth(out: float, down: float) -> Point:
        return 2 + out, down - 86 + math.sin(out / 7 - time) * min(3.2, out / 6) + out * 0.06

    def hem(down: float) -> list[Point]:
        return [cloth(out, down) for out in range(0, 43, 3)]

    outline = [*hem(0), cloth(33, 13), *reversed(hem(26))]
    folds = "".join(
        svg.polygon(
            [cloth(out, 0), cloth(out + 3, 0), cloth(out + 3, 26), cloth(out, 26)],
            livery.dark,
            opacity=0.5 * max(0, -math.cos(out / 7 - time)),
        )
        for out in range(0, 33, 3)
    )
    drawing = (
        svg.ellipse((3, 1), (10, 4), "#141c28", opacity=0.35)
        + svg.line("M0 0V-90", INK, 6)
        + svg.line("M0 0V-90", "#b98a52", 3)
        + svg.polygon(outline, livery.main)
        + folds
        + svg.placed(EMBLEMS[side], cloth(16, 13))
        + svg.polygon(outline, "none", INK, 2)
        + svg.ellipse((0, -93), (4, 4), GOLD, INK, 1.8)
    )
    return render(drawing, scale, scale)
