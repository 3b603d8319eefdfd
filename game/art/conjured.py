"""Walls that a spell has raised. Each motif of a Tradition has its own, in that Tradition's colour."""

from collections.abc import Callable

from game.art import svg
from game.art.palette import INK, mix
from game.art.picture_memory import SLOW
from game.art.sprite import Sprite, cropped

#: From back to front: where each upright stands, half its width, and its height.
_UPRIGHTS = ((-14, -10, 17, 74), (20, -4, 16, 64), (-34, 10, 14, 50), (37, 14, 12, 44), (2, 24, 18, 54))
_BONE, _BARK, _BASALT, _NIGHT = "#eee4c8", "#6b4a2c", "#3a3038", "#1c2350"


@SLOW.keeps
def wall(scale: float, motif: str = "", colour: str = "#a9a4b4") -> Sprite:
    """With no motif it is plain stone."""
    body = svg.ellipse((4, 14), (52, 24), INK, opacity=0.3)
    for index, (x, y, half, height) in enumerate(_UPRIGHTS):
        upright = _KINDS[motif](half, height, colour)
        body += svg.placed(f'<g transform="scale({1 - 2 * (index == 2)} 1)">{upright}</g>', (x, y))
    image = svg.rasterise(body, (-64, -104, 128, 150), scale)
    return cropped(Sprite(image, (round(64 * scale), round(104 * scale))))


def _inked(data: str, fill: str) -> str:
    return svg.path(data, INK, INK, 5) + svg.path(data, fill)


def _stone(half: float, height: float, colour: str) -> str:
    top = -height * 0.8
    slab = f"M{-half} 0L{2 - half} {top + 8}L{-half / 3} {top}L{half - 3} {top + 3}L{half} 0L0 {half / 3}Z"
    lit = f"M{-half} 0L{2 - half} {top + 8}L{-half / 3} {top}L2 {top + 10}L0 {half / 3}Z"
    return _inked(slab, mix(colour, INK, 0.35)) + svg.path(lit, colour)


def _ice(half: float, height: float, colour: str) -> str:
    top, peak = half - height, (2, -height)
    outline = [(-half, 0), (-half, top), peak, (half, top), (half, 0), (0, half / 2)]
    return (
        _inked(svg.through(outline) + "Z", mix(colour, "#2a6fb0", 0.5))
        + svg.polygon([*outline[:3], (0, top + half / 2), outline[5]], colour)
        + svg.polygon([outline[1], peak, (0, top + half / 2)], "#ffffff")
        + svg.line(f"M{4 - half} {top / 3}l{half - 7} -9", "#ffffff", 2)
    )


def _thorns(half: float, height: float, colour: str) -> str:
    stems = f"M{-half / 2} 2C{-2 * half} {-height / 2} {half} {-height / 2} {half / 3} {-height}"
    stems += f"M{half / 2} 2C{2 * half} {-height / 3} {-half} {-height / 2} {-half} {-height * 0.8}"
    body = svg.line(stems, INK, 10) + svg.line(stems, _BARK, 6)
    for x, y, angle in (
        (-0.8, 0.22, -70),
        (0.8, 0.2, 65),
        (0.45, 0.78, 60),
        (0.33, 0.98, 0),
        (-1, 0.78, -25),
    ):
        body += svg.placed(
            svg.path("M-3.5 0L0 -13L3.5 0Z", _BONE, INK, 1.6), (x * half, -y * height), angle=angle
        )
    for x, y, angle in ((-0.3, 0.05, -60), (0.4, 0.06, 50), (-0.2, 0.45, -50), (0.1, 0.52, 40)):
        leaf = svg.path("M0 0Q-10 -11 0 -22Q10 -11 0 0Z", mix(colour, INK, 0.3 * (angle > 0)), INK, 1.8)
        body += svg.placed(leaf, (x * half, -y * height), angle=angle)
    return body


def _bones(half: float, height: float, colour: str) -> str:
    rib = f"M{-half} 0Q{-half - 8} {-height * 0.7} {-3} {-height}Q{-half + 5} {-height * 0.6} {9 - half} 2Z"
    ribs = _inked(rib, _BONE) + f'<g transform="scale(-1 1)">{_inked(rib, mix(_BONE, INK, 0.22))}</g>'
    skull = _inked("M-9 2A10 10.5 0 1 1 9 2L5 6V11H-5V6Z", _BONE)
    skull += "".join(svg.ellipse((x, -2), (2.8, 3.2), colour, INK, 1.6) for x in (-4, 4))
    glow = svg.ellipse((0, -height * 0.45), (half * 0.8, height * 0.45), mix(colour, INK, 0.3), opacity=0.75)
    return glow + ribs + svg.placed(skull, (0, -8), half / 16)


def _embers(half: float, height: float, colour: str) -> str:
    top = -height * 0.62
    flame = f"M{3 - half} {top + 6}Q{-half} {top - 12} -3 {-height - 6}"
    flame += f"Q2 {top - 10} 7 {top - 16}Q{half} {top} {half - 3} {top + 6}Z"
    cracks = f"M-3 {top + 4}l5 12l-7 9l4 12M2 {top + 16}l9 5"
    block = f"M{-half} 0V{top + 4}L0 {top - 3}L{half} {top + 4}V0L0 {half / 2}Z"
    return (
        _inked(flame, colour)
        + _inked(block, _BASALT)
        + svg.line(cracks, colour, 4)
        + svg.line(cracks, "#ffe58a", 1.5)
    )


def _night_glass(half: float, height: float, colour: str) -> str:
    pane = f"M{-half} 0V{half - height}A{half} {half} 0 0 1 {half} {half - height}V0Q0 {half / 2} {-half} 0Z"
    star = svg.path("M0 -8L2 -2L8 0L2 2L0 8L-2 2L-8 0L-2 -2Z", "#ffffff")
    places = ((-0.2, 0.7, 1), (0.4, 0.42, 0.6), (-0.35, 0.2, 0.5))
    body = svg.path(pane, INK, INK, 7) + svg.path(pane, mix(_NIGHT, colour, 0.18), colour, 3)
    body += svg.line(svg.through((x * half, -y * height) for x, y, _ in places), colour, 1.2)
    return body + "".join(svg.placed(star, (x * half, -y * height), size) for x, y, size in places)


def _light(half: float, height: float, colour: str) -> str:
    width = half * 0.6
    glow = "".join(
        svg.ellipse((0, -height / 2), (half + by, height / 2 + by), colour, opacity=0.18) for by in (8, 3)
    )
    shaft = svg.rectangle((-width, -height, 2 * width, height), width, colour, mix(colour, INK, 0.6), 2.5)
    core = svg.rectangle((-width / 2.5, 5 - height, width / 1.25, height - 9), width / 2.5, "#ffffff")
    rings = "".join(svg.ellipse((0, y), (half, 4.5), "none", "#ffffff", 2.5) for y in (-2, 12 - height))
    return glow + shaft + core + rings


_KINDS: dict[str, Callable[[float, float, str], str]] = {
    "": _stone,
    "frost": _ice,
    "leaf": _thorns,
    "bone": _bones,
    "flame": _embers,
    "star": _night_glass,
    "ray": _light,
}
