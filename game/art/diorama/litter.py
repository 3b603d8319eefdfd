"""The small things that lie flat on a hex: tufts, flowers, pebbles, ripples and embers."""

import math
from random import Random

from game.art import svg
from game.art.diorama.plan import HALF_WIDTH, seen, towards
from game.art.diorama.plants import tuft
from game.art.diorama.rocks import stone
from game.art.palette import INK, mix
from game.art.svg import Point

VARIANTS = 7
BLADES = (("#38602f", "#8fb058"), ("#62893c", "#c2d47a"), ("#9aa455", "#f3eeb6"))  # dark and light, by level
PETALS = ("#fff7e0", "#f2c9de", "#f5df78")


def on(terrain: str, level: int, variant: int) -> str:
    chance = Random(f"litter {level} {variant}")
    match terrain:
        case "road":
            return _pebbles(chance, variant % 4 + 1, "#c2b394", 0.5) + _flecks(
                chance, 16, ("#8d6f48", "#f3e2b8"), 0.55
            )
        case "shallows":
            bed = _flecks(chance, 9, ("#3c7378", "#d8e4c0"), 0.8)
            return bed + _ripples(chance, 3, 0.65) + (_lilies(chance) if variant < 3 else "")
        case "deep_water" | "bridge":
            return _ripples(chance, 4, 0.4)
        case "fire":
            return _embers(chance)
        case "rubble" | "wall" | "barricade":
            return _flecks(chance, 14, ("#544c44", "#d8cfb4"), 0.7) + _pebbles(chance, 7, "#aaa69e", 0.8)
        case _:
            return _meadow(chance, level, variant)


def streaks(colour: str, variant: int) -> str:
    """For ground of which only the colour is known, so they must pass for cracks, ripples or drifts."""
    chance, tones = Random(f"streaks {variant}"), (mix(colour, INK, 0.35), mix(colour, "#ffffff", 0.6))
    drawing = _flecks(chance, 14, tones, 0.8)
    for tone in tones * 2:
        x, y = _somewhere(chance, 0.55)
        bends = "".join(f"l{chance.uniform(5, 11):.1f} {chance.uniform(-5, 3):.1f}" for _ in range(3))
        drawing += svg.line(f"M{x - 12:.1f} {y:.1f}{bends}", tone, 1.3, 0.6)
    return drawing


def _somewhere(chance: Random, spread: float) -> Point:
    return seen(towards(chance.uniform(0, 6), math.sqrt(chance.random()) * spread * HALF_WIDTH))


def _meadow(chance: Random, level: int, variant: int) -> str:
    dark, light = BLADES[level]
    drawing = _flecks(chance, 26, BLADES[level], 0.92)
    for _ in range(chance.randint(4, 7)):
        x, y = _somewhere(chance, 0.82)
        drawing += tuft(chance, (x + 1, y + 3), dark, 8) + tuft(chance, (x, y + 2), light, 6)
    if variant < 2:
        return drawing + _flowers(chance)
    return drawing + _pebbles(chance, variant // 5 + level // 2, "#aaa69e", 0.75)


def _flecks(chance: Random, count: int, colours: tuple[str, str], spread: float) -> str:
    return "".join(
        svg.ellipse(
            _somewhere(chance, spread),
            (chance.uniform(1.5, 5), chance.uniform(0.8, 1.8)),
            chance.choice(colours),
            opacity=0.35,
        )
        for _ in range(count)
    )


def _pebbles(chance: Random, count: int, colour: str, spread: float) -> str:
    return "".join(
        stone(chance, _somewhere(chance, spread), chance.uniform(1.6, 3.8), colour) for _ in range(count)
    )


def _flowers(chance: Random) -> str:
    petals, drawing = chance.choice(PETALS), ""
    for _ in range(chance.randint(4, 7)):
        x, y = chance.uniform(-11, 11), chance.uniform(-6, 6)
        drawing += svg.ellipse((x + 0.6, y + 1.4), (2, 1.5), "#2c482c", opacity=0.5)
        drawing += svg.ellipse((x, y), (1.9, 1.6), petals)
    return svg.placed(drawing, _somewhere(chance, 0.65))


def _ripples(chance: Random, count: int, opacity: float) -> str:
    starts = (
        (chance.uniform(-32, 14), -28 + 56 * (row + chance.random() / 2) / count) for row in range(count)
    )
    return svg.line("".join(f"M{x:.1f} {y:.1f}q4 3 9 0q4 3 9 0" for x, y in starts), "#dff5f2", 1.5, opacity)


def _lilies(chance: Random) -> str:
    pad = svg.path("M0 0L7 -3A8 5 0 1 0 8 1Z", "#7fae4e", "#2f5a3a", 1.2)
    bloom = svg.ellipse((-2, -2), (2.6, 2.2), "#ffe3ea")
    return svg.placed(pad + svg.placed(pad, (13, 5), 0.7) + bloom, _somewhere(chance, 0.55))


def _embers(chance: Random) -> str:
    drawing = _flecks(chance, 16, ("#8b8380", "#120c10"), 0.75)
    for _ in range(5):
        log = svg.line("M-11 0H11", "#140e12", 6.5) + svg.line("M-9 -1h5m3 1h3m3 -1h4", "#f0702a", 1.4)
        drawing += svg.placed(log, _somewhere(chance, 0.6), angle=chance.uniform(-35, 35))
    for _ in range(18):
        at = _somewhere(chance, 0.75)
        drawing += svg.ellipse(at, (4, 2.8), "#ff5a1e", opacity=0.28)
        drawing += svg.ellipse(at, (1.5, 1.1), chance.choice(("#ffb347", "#ff7a2e", "#ffe08a")))
    return drawing
