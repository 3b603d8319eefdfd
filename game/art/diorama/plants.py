"""Trees, bushes, ivy and grass."""

import math
from random import Random

from game.art import svg
from game.art.palette import mix
from game.art.svg import Point

OUTLINE = "#182620"
FOLIAGE = (("#27503a", "#437a3f", "#82ad4e"), ("#35532f", "#5f8638", "#a6bd55"))  # dark, middle, light

Lobe = tuple[float, float, float]  # x, y, radius
OAK_CROWN = ((0, -70, 22), (-19, -53, 20), (19, -54, 20), (-9, -38, 18), (14, -38, 16))
BUSH = ((1, -11, 10), (-9, -5, 9), (9, -4, 9))


def grove(variant: int) -> str:
    """The tallest tree is in the middle, where it rises between the two figures of the row behind."""
    chance = Random(f"grove {variant}")
    drawing = ""
    for place, (x, y, size) in enumerate(((0, -20, 0.92), (-29, 1, 0.7), (29, 4, 0.68))):
        tree = _pine if (variant + 1) >> place & 1 else _oak
        at = (x + chance.uniform(-3, 3), y + chance.uniform(-4, 4))
        drawing += svg.placed(_shadow(30) + tree(chance), at, size * chance.uniform(0.92, 1.06))
    return drawing


def undergrowth(variant: int) -> str:
    chance = Random(f"undergrowth {variant}")
    side = 1 if variant % 2 else -1
    return tuft(chance, (-3 * side, 38), "#82ad4e", 10) + "".join(
        svg.placed(_shadow(18) + _leaves(chance, BUSH), (x * side + chance.uniform(-3, 3), y), size)
        for x, y, size in ((-27, 27, 0.68), (18, 33, 0.85))
    )


def reeds(variant: int) -> str:
    chance = Random(f"reeds {variant}")
    drawing = svg.ellipse((0, 1), (13, 4), "none", "#dff5f2", 1.2, 0.6)
    for stalk in range(6):
        x, lean, height = stalk * 3.2 - 8, stalk * 2 - 5, chance.uniform(14, 25)
        drawing += svg.line(f"M{x} 0q0 -10 {lean} {-height:.1f}", ("#4f7d3c", "#7fa84a")[stalk % 2], 1.8)
        if stalk % 2:
            drawing += svg.line(f"M{x + lean} {-height:.1f}v-5", "#6e4228", 3.4)
    return svg.placed(drawing, (30 if variant % 2 else -30, chance.uniform(-10, -2)))


def tuft(chance: Random, at: Point, colour: str, height: float) -> str:
    x, y = at
    blades = ""
    for lean in (-1, 0, 1):
        root, tip = x + lean * 2.2, x + lean * 4.6 + 1
        top = y - height * chance.uniform(0.7, 1.15)
        blades += svg.through([(root - 1.2, y), (tip, top), (root + 1.2, y)]) + "Z"
    return svg.path(blades, colour)


def ivy(chance: Random, foot: Point, height: int) -> str:
    return "".join(
        svg.ellipse(
            (foot[0] + chance.uniform(-1, 1) * (10 - 7 * up / height), foot[1] - up),
            (3.2, 2.5),
            chance.choice(("#3f7440", "#5f9142", "#82ad4e")),
            "#22392a",
            0.8,
        )
        for up in range(0, height, 2)
    )


def _shadow(radius: float) -> str:
    return svg.ellipse((radius * 0.3, 3), (radius, radius * 0.4), "#101c24", opacity=0.3)


def _oak(chance: Random) -> str:
    trunk = svg.path("M-11 3Q-4 -6 -5 -34H6Q4 -8 12 3Q0 7 -11 3Z", "#6e4a31", "#221f22", 2)
    return trunk + svg.path("M1 -30H5Q4 -8 10 3L2 4Z", "#47302a") + _leaves(chance, OAK_CROWN)


def _pine(chance: Random) -> str:
    drawing = svg.path("M-5 3L-4 -20H4L6 3Q0 6 -5 3Z", "#5a3d2c", OUTLINE, 2)
    for tier in range(4):
        reach, y = 28 - tier * 5.6 + chance.uniform(-1, 1), -13 - tier * 17
        hem = [(reach * (1 - n / 4), y - n % 2 * 5 + 4 * math.sin(n * math.pi / 8)) for n in range(9)]
        tip, waist = f"0 {y - 34}", reach * 0.35
        bough = f"M{tip}Q{waist:.1f} {y - 13} {svg.through(hem)[1:]}Q{-waist:.1f} {y - 13} {tip}Z"
        lit = [(0, y - 31), (-1, y - 8), *hem[5:8], (3 - reach, y - 2), (-reach * 0.4, y - 14)]
        drawing += svg.path(bough, "#24503f", OUTLINE, 2.2) + svg.polygon(
            lit, mix("#3f7d52", "#6aa35c", tier / 4)
        )
    return drawing


def _leaves(chance: Random, lobes: tuple[Lobe, ...]) -> str:
    dark, middle, light = chance.choice(FOLIAGE)
    masses = [_cloud(chance, (x, y), radius, 0.82) for x, y, radius in lobes]
    drawing = svg.line("".join(masses), OUTLINE, 4.4)
    for mass, (x, y, radius) in zip(masses, lobes, strict=True):
        drawing += svg.path(mass, dark)
        drawing += svg.path(_cloud(chance, (x - radius * 0.1, y - radius * 0.2), radius * 0.8, 0.75), middle)
        drawing += svg.path(_cloud(chance, (x - radius * 0.3, y - radius * 0.4), radius * 0.44, 0.64), light)
        for _ in range(int(radius / 6)):
            leaf = (x + chance.uniform(-0.6, 0.6) * radius, y + chance.uniform(-0.2, 0.4) * radius)
            drawing += svg.ellipse(leaf, (2.4, 1.4), light, opacity=0.7)
    return drawing


def _cloud(chance: Random, centre: Point, radius: float, squash: float) -> str:
    """Path data for a scalloped oval."""

    def around(step: float, reach: float) -> str:
        angle = step * math.tau / 10
        return f"{centre[0] + math.cos(angle) * reach:.1f} {centre[1] + math.sin(angle) * reach * squash:.1f}"

    scallops = (
        f"Q{around(n + 0.5, radius * chance.uniform(1.2, 1.5))} {around(n + 1, radius * 0.95)}"
        for n in range(10)
    )
    return f"M{around(0, radius * 0.95)}{''.join(scallops)}Z"
