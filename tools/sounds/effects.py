"""The effects. Pitched ones sit on D, as the music does, so that they never clash with it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from dsp import Wave, clock, curve, drift, fade, hz, layer, mix, noise, rng, vary
from instruments import (
    bell,
    blade,
    bone,
    bubble,
    burst,
    choir,
    drum,
    flame,
    gong,
    horn,
    lute,
    mail,
    paper,
    recorder,
    run,
    scatter,
    scrape,
    string,
    thud,
    whoosh,
    wood,
)

# Loudness in LUFS. What is heard most often is quietest.
FAINT, SOFT, PLAIN, BLOW, GREAT = -25, -23, -20, -17, -14

# Rooms, as (ring, wet): objects are on the table in front of you, music and magic fill the hall.
TABLE, FIELD, HALL = (0.3, 0.14), (0.7, 0.22), (1.4, 0.38)

Recipe = Callable[[], Wave]


@dataclass(frozen=True)
class Effect:
    recipe: Recipe
    level: float
    space: tuple[float, float]


EFFECTS: dict[str, Effect] = {}


def effect(level: float, space: tuple[float, float], variants: int = 1) -> Callable[[Recipe], Recipe]:
    """Register a recipe under its own name. Variants differ only in their seed."""

    def register(recipe: Recipe) -> Recipe:
        for i in range(1, variants + 1):
            name = recipe.__name__ if variants == 1 else f"{recipe.__name__}_{i}"
            EFFECTS[name] = Effect(recipe, level, space)
        return recipe

    return register


# The interface and the table


@effect(FAINT - 1, TABLE)
def click() -> Wave:
    return layer(wood(880, 0.06), 0.25 * bone(2600))


@effect(FAINT + 1, TABLE)
def refuse() -> Wave:
    return mix((0, wood(250)), (0.1, wood(185, 0.17)), (0.1, 0.4 * string(hz("Eb3"), 0.2, 900)))


@effect(SOFT, HALL)
def turn() -> Wave:
    return mix((0, run(lambda f: lute(f, 1.3), "D4 A4 D5", 0.075)), (0.15, 0.2 * bell(hz("D6"), 1)))


@effect(SOFT, FIELD)
def ask() -> Wave:
    """It rises and stays unresolved, like a question."""
    return layer(0.5 * drum(110, 0.25, rim=True), run(lambda f: bell(f, 0.9), "A4 E5", 0.12))


@effect(PLAIN, HALL)
def round() -> Wave:
    return mix((0, 0.55 * drum(98, 0.35)), (0.16, drum()), (0.16, 0.55 * gong(hz("D4"), 1.8)))


@effect(SOFT, TABLE, 4)
def dice() -> Wave:
    """Each bounce is lower and sooner than the last, until the die rocks to rest."""
    hits = []
    for start in (0, rng.uniform(0.02, 0.05)):
        pitch, gap, force, at = 2500 * vary(0.2), 0.1 * vary(0.12), 1.0, start
        while gap > 0.011 and at < 0.41:
            hit = layer(bone(pitch * vary(0.08)), 0.7 * wood(390 * vary(0.12), 0.07))
            hits.append((at, hit * force * vary(0.3)))
            at, gap, force = at + gap * vary(0.25), gap * 0.77, force * 0.83
    return mix(*hits)


@effect(SOFT + 1, HALL)
def doubles() -> Wave:
    return mix((0, bell(hz("A5"), 0.5)), (0.09, bell(hz("A5"), 0.9)), (0.09, 0.6 * bell(hz("D6"), 1.1)))


@effect(FAINT - 1, TABLE, 4)
def step() -> Wave:
    """One edge of the base touches first, then the rest."""
    return mix(
        (0, 0.4 * wood(520 * vary(0.15), 0.04)),
        (0, 0.1 * paper(0.05)),
        (0.02 * vary(0.3), wood(240 * vary(0.15), 0.1)),
    )


@effect(SOFT, TABLE, 2)
def splash() -> Wave:
    drops = scatter(0.4, 30, lambda: bubble(rng.uniform(550, 2600)))
    return mix((0, whoosh(0.4, (900, 3000, 2200), 0.08, 1)), (0, 0.5 * bubble(300)), (0.04, 0.6 * drops))


@effect(PLAIN, HALL)
def score() -> Wave:
    coins = scatter(0.14, 4, lambda: blade(2350 * vary(0.1), 0.25))
    return layer(0.5 * coins, run(lambda f: bell(f, 1), "D5 A5 D6", 0.08))


# Fighting


@effect(SOFT, TABLE, 3)
def swing() -> Wave:
    top = 1500 * vary(0.25)
    return layer(whoosh(0.24, (350, 700, top, 500), 0.6), 0.3 * whoosh(0.24, (900, top * 2, 1400), 0.6, 0.1))


@effect(BLOW, FIELD, 4)
def steel() -> Wave:
    return layer(
        blade(760 * vary(0.22), 0.6), 0.4 * thud(105 * vary(0.12), 0.2), 0.4 * wood(310), 0.2 * mail(0.15)
    )


@effect(GREAT, FIELD)
def critical() -> Wave:
    splinters = scatter(0.14, 10, lambda: wood(rng.uniform(500, 1400), 0.05))
    return mix(
        (0, blade(520, 1.1)),
        (0, 0.45 * thud(62, 0.55)),
        (0.015, 0.6 * burst(0.25, 400, 5000)),
        (0.02, 0.5 * splinters),
        (0.06, 0.2 * mail(0.3)),
    )


@effect(SOFT, TABLE, 2)
def miss() -> Wave:
    return mix((0, whoosh(0.34, (1300, 2200 * vary(0.2), 800, 380), 0.25, 0.4)), (0.14, 0.12 * paper(0.1)))


@effect(GREAT, FIELD)
def backfire() -> Wave:
    """Catch, slide, strike. The blades ring A then D, a cadence that no other blow has."""
    return mix(
        (0, 0.7 * blade(hz("A5"), 0.55)),
        (0, 0.25 * wood(420)),
        (0.04, 0.55 * scrape(0.2, hz("A5"))),
        (0.14, 0.35 * whoosh(0.16, (500, 1200, 2600), 0.8)),
        (0.29, blade(hz("D5"), 1.3)),
        (0.29, 0.4 * thud(hz("D2"), 0.45)),
        (0.29, 0.25 * bell(hz("D6"), 1.4)),
    )


@effect(BLOW - 1, FIELD, 2)
def shield() -> Wave:
    boards = wood(190 * vary(0.12), 0.3)
    return mix(
        (0, boards), (0, 0.25 * thud(115, 0.16)), (0, 0.3 * blade(430, 0.25)), (0.035, 0.25 * wood(470))
    )


@effect(PLAIN, TABLE)
def shove() -> Wave:
    drag = whoosh(0.3, (900, 650, 400), 0.25, 0.9) * (1 + 0.7 * drift(0.3, 110))
    return mix(
        (0, 0.55 * thud(120, 0.16)), (0, 0.15 * mail(0.12)), (0.04, 0.5 * drag), (0.3, 0.3 * wood(260))
    )


@effect(BLOW + 1, FIELD)
def slam() -> Wave:
    rattle = scatter(0.3, 10, lambda: wood(rng.uniform(450, 1300), 0.05))
    return mix(
        (0, 0.55 * thud(60, 0.45)),
        (0, wood(140, 0.35)),
        (0, 0.5 * burst(0.14, 300, 3500)),
        (0.06, 0.3 * rattle),
    )


@effect(PLAIN, TABLE, 2)
def bow() -> Wave:
    twang = string(125 * vary(0.12), 0.4, 2500)
    return mix(
        (0, twang), (0, 0.6 * wood(430, 0.05)), (0.02, 0.4 * whoosh(0.3, (3800, 2800, 1500), 0.2, 0.3))
    )


@effect(BLOW - 2, TABLE, 2)
def arrow() -> Wave:
    quiver = 0.028 * vary(0.15)
    shaft = mix(*((i * quiver, 0.78**i * wood(520, 0.05)) for i in range(11)))
    return mix(
        (0, wood(340 * vary(0.15))),
        (0, 0.35 * thud(140, 0.12)),
        (0, 0.4 * burst(0.03, 1800, 7000)),
        (0.03, 0.4 * shaft),
    )


@effect(PLAIN, FIELD)
def taunt() -> Wave:
    """A pommel beaten on a shield, then the falling third of a playground jeer."""
    knocks = [(at, layer(wood(220, 0.18), 0.3 * blade(610, 0.2))) for at in (0, 0.13)]
    return mix(*knocks, (0.26, 0.5 * horn(hz("C4"), 0.16, 1.6)), (0.42, 0.5 * horn(hz("A3"), 0.3, 1.6)))


@effect(BLOW - 1, HALL)
def rally() -> Wave:
    call = mix((0, horn(hz("A3"), 0.15)), (0.15, horn(hz("D4"), 0.15)), (0.3, horn(hz("A4"), 0.6)))
    return mix((0, call), (0, 0.5 * drum()), (0.3, 0.7 * drum()), (0.3, 0.5 * horn(hz("D4"), 0.6)))


@effect(SOFT + 1, FIELD)
def aid() -> Wave:
    return mix((0, 0.3 * paper(0.16)), (0.05, run(lambda f: lute(f, 1.1), "F3 C4 F4 A4", 0.06)))


@effect(BLOW - 1, HALL)
def hero() -> Wave:
    brass = run(lambda f: horn(f, 0.65), "D3 A3 D4 A4", 0.03)
    return mix(
        (0, 0.7 * drum()),
        (0, 0.4 * scrape(0.18, hz("D5"))),
        (0.08, brass),
        (0.16, 0.5 * run(bell, "D5 A5 D6", 0.06)),
    )


@effect(PLAIN, TABLE, 2)
def burn() -> Wave:
    return flame(0.8 * vary(0.15))


@effect(PLAIN + 1, TABLE, 2)
def fall() -> Wave:
    """The miniature tips, lands flat and clatters."""
    bounces = ((0.13, 1), (0.25, 0.5), (0.33, 0.3), (0.38, 0.17), (0.41, 0.1))
    clatter = [(at * vary(0.03), force * wood(290 * vary(0.25))) for at, force in bounces]
    return mix((0, 0.3 * wood(560, 0.05)), (0, 0.2 * paper(0.2)), (0.13, 0.35 * thud(90)), *clatter)


@effect(BLOW, HALL)
def death() -> Wave:
    """Paper tears, and a bell tolls."""
    return mix((0, paper(0.28)), (0, 0.5 * thud(58, 0.5)), (0.14, gong(hz("D3"), 2.8)))


@effect(SOFT + 1, FIELD)
def rise() -> Wave:
    return mix(
        (0, 0.3 * paper(0.2)),
        (0, 0.7 * run(lambda f: lute(f, 0.9), "A3 D4 E4 A4", 0.07)),
        (0.21, 0.5 * wood(300)),
    )


@effect(BLOW + 1, HALL)
def victory() -> Wave:
    """The only cadence on to D major."""
    chords = (
        (0, 0.16, "A3 D4"), (0.17, 0.16, "A3 D4"), (0.34, 0.16, "D4 F4"), (0.51, 0.48, "F3 C4 A4"),
        (1.02, 0.32, "C3 E4 G4"), (1.36, 0.32, "A3 E4 A4"), (1.7, 1.5, "D3 A3 F#4 D5"),
    )  # fmt: skip
    brass = [
        (at + 0.008 * i, 0.4 * horn(hz(note), length))
        for at, length, notes in chords
        for i, note in enumerate(notes.split())
    ]
    drums = [(at, 0.6 * drum()) for at in (0, 0.51, 1.02, 1.36, 1.53, 1.7)]
    return mix(
        *brass,
        *drums,
        (1.7, 0.6 * run(lute, "D3 A3 D4 F#4 A4", 0.03)),
        (1.8, 0.3 * run(bell, "D5 F#5 A5 D6", 0.1)),
    )


@effect(BLOW - 2, HALL)
def defeat() -> Wave:
    """The falling fourth of a lament."""
    steps = (("D3 A3 F4", "A4"), ("C3 G3 E4", "G4"), ("Bb2 F3 D4", "F4"), ("A2 E3 A3", "E4"))
    chords = [
        (0.52 * i, layer(run(lute, chord, 0.04), 0.4 * recorder(hz(top), 0.52)))
        for i, (chord, top) in enumerate(steps)
    ]
    return mix(*chords, (0, 0.6 * drum()), (2.15, gong(hz("D3"), 2.6)), (2.15, 0.4 * recorder(hz("D4"), 1.2)))


# What signatures and conditions name


@effect(PLAIN, TABLE)
def chain() -> Wave:
    """Links run out, and a shackle shuts."""
    links = scatter(0.25, 12, lambda: blade(rng.uniform(1500, 2600), 0.07))
    return mix((0, 0.6 * links), (0, 0.4 * mail(0.25)), (0.26, blade(390, 0.2)), (0.26, 0.6 * wood(210)))


@effect(PLAIN + 1, TABLE)
def snap() -> Wave:
    jaws = layer(bone(1300), 0.8 * wood(310, 0.07), 0.5 * burst(0.03, 1500, 8000))
    return mix((0, 0.35 * whoosh(0.1, (500, 1800), 0.8)), (0.09, jaws), (0.115, 0.5 * bone(950)))


@effect(PLAIN - 1, TABLE)
def rustle() -> Wave:
    twigs = scatter(0.45, 9, lambda: wood(rng.uniform(600, 1500), 0.03))
    return layer(paper(0.5), 0.5 * whoosh(0.5, (900, 2600, 4200), 0.4), 0.6 * twigs)


@effect(PLAIN - 1, FIELD)
def frost() -> Wave:
    glass = run(lambda f: bell(f, 0.3), "A7 E7 D7 A6", 0.05)
    crackle = scatter(0.4, 26, lambda: burst(0.008, 4000, 11_000))
    return layer(0.6 * glass, 0.6 * crackle, 0.4 * whoosh(0.45, (7000, 4500), 0.2, 0.3))


@effect(PLAIN, FIELD)
def wail() -> Wave:
    """Voices a tritone apart, which slide up and then sink."""
    voices = choir("D5 Ab5", 0.7)
    bent = np.interp(
        np.cumsum(curve(0.8, (0.8, 1.1, 1.05, 0.85, 0.62))), np.arange(len(voices)), voices, right=0
    )
    return layer(fade(bent, 0.02, 0.25), 0.2 * whoosh(0.7, (900, 2200, 700), 0.3, 0.3))


@effect(PLAIN, TABLE)
def rattle() -> Wave:
    return mix(*((0.042 * i * vary(0.08), 0.9**i * bone(rng.uniform(600, 1500))) for i in range(10)))


@effect(SOFT, FIELD)
def whistle() -> Wave:
    """A hunter's two notes."""
    return mix((0, recorder(hz("A5"), 0.09)), (0.12, recorder(hz("D6"), 0.2)))


@effect(PLAIN, TABLE)
def daze() -> Wave:
    """A knock on the helm, and a ringing in the ears."""
    ringing = run(lambda f: bell(f, 0.25), "A6 F6 A6 F6 D6", 0.075)
    return mix((0, wood(390, 0.16)), (0, 0.6 * bubble(260)), (0.1, 0.3 * ringing))


@effect(BLOW - 1, TABLE)
def crack() -> Wave:
    pieces = scatter(0.3, 7, lambda: blade(rng.uniform(900, 1900), 0.09))
    return mix(
        (0, burst(0.09, 700, 7000)),
        (0, 0.7 * wood(170, 0.2)),
        (0.04, burst(0.05, 1200, 9000)),
        (0.1, 0.4 * pieces),
    )


@effect(PLAIN - 1, TABLE)
def cut() -> Wave:
    return mix(
        (0, whoosh(0.13, (2500, 7000, 4000), 0.4, 0.3)), (0.06, 0.5 * paper(0.1)), (0.24, 0.3 * bubble(620))
    )


@effect(PLAIN - 1, TABLE)
def grind() -> Wave:
    return mix((0, 0.5 * blade(hz("D6"), 0.15)), (0.02, scrape(0.28, hz("D6"))))


@effect(PLAIN, TABLE)
def stake() -> Wave:
    """Two blows of a mallet, and a rope pulled taut."""
    blows = [(at, layer(wood(pitch), 0.4 * thud(100, 0.1))) for at, pitch in ((0, 330), (0.14, 260))]
    return mix(*blows, (0.24, 0.6 * string(hz("D3"), 0.25, 1400)))


# Magic


def sparkle(length: float, notes: str = "D6 E6 A6 D7 E7 A7") -> Wave:
    return scatter(length, 14, lambda: bell(hz(rng.choice(notes.split())), 0.45))


@effect(BLOW, FIELD)
def spell_attack() -> Wave:
    return mix(
        (0, 0.6 * whoosh(0.22, (400, 1200, 4200), 0.85)),
        (0.18, burst(0.35, 500, 8000)),
        (0.18, 0.45 * thud(73.4, 0.4)),
        (0.18, 0.7 * flame(0.6)),
        (0.18, 0.3 * run(lambda f: bell(f, 0.8), "D5 Ab5", 0.01)),
    )


@effect(PLAIN, HALL)
def spell_heal() -> Wave:
    harp = run(lambda f: string(f, 1.6, 1800), "F4 A4 C5 F5 A5 C6", 0.065)
    return mix((0, harp), (0, 0.5 * choir("F4 A4 C5", 1.2)), (0.35, 0.2 * sparkle(0.5, "F6 A6 C7")))


@effect(PLAIN, HALL)
def spell_ward() -> Wave:
    """A rush of air that locks into bare fifths."""
    lock = layer(run(bell, "D4 A4 D5 A5", 0.006), 0.4 * blade(hz("D6"), 0.5), 0.4 * thud(110))
    return mix((0, 0.5 * whoosh(0.22, (500, 1200, 3000), 0.85, 0.3)), (0.19, lock))


@effect(PLAIN - 1, HALL)
def spell_influence() -> Wave:
    whisper = whoosh(1, (3500, 1800, 4500, 2200, 3800), 0.3, 0.3) * (1 + 0.8 * drift(1, 16))
    return layer(choir("A3 Eb4 A4", 1.2), 0.25 * whisper, 0.5 * run(bell, "A5 Ab5 A5 Eb5", 0.16))


@effect(PLAIN, HALL)
def spell_move() -> Wave:
    gust = layer(whoosh(0.45, (300, 900, 4500), 0.6), 0.5 * whoosh(0.45, (600, 1500, 5000), 0.6, 0.06))
    return mix((0, gust), (0.3, 0.4 * bubble(500)), (0.3, 0.35 * sparkle(0.2)))


@effect(PLAIN, HALL)
def spell_alter() -> Wave:
    """A chord that bends into another while it rings."""
    chord = layer(run(bell, "G4 D5 G5", 0.04), 0.6 * run(lute, "G3 D4", 0.04))
    t = clock(1.4)
    speed = np.interp(t, (0.15, 0.5), (1, 1.5)) + 0.04 * np.sin(55 * t) * curve(1.4, (0, 1, 0, 0, 0))
    bent = np.interp(np.cumsum(speed), np.arange(len(chord)), chord, right=0)
    return layer(fade(bent, 0.001, 0.2), 0.25 * scatter(0.5, 16, lambda: bubble(rng.uniform(400, 1300))))


@effect(PLAIN, HALL)
def spell_conjure() -> Wave:
    """Motes gather, and something solid lands."""
    motes = run(lambda f: bell(f, 0.35), "A6 E6 D6 A5 E5", 0.06)
    return mix(
        (0, 0.5 * motes),
        (0, 0.3 * whoosh(0.38, (5000, 2000, 600), 0.8)),
        (0.35, wood(230, 0.2)),
        (0.35, 0.7 * run(lute, "D3 A3 D4", 0.008)),
    )


@effect(PLAIN - 1, HALL)
def spell_illusion() -> Wave:
    """A whole-tone scale has no home note, and its echoes drift out of tune."""
    echoes = [
        (0.21 * i, 0.55**i * run(lambda f, i=i: bell(f * 0.991**i, 0.9), "D6 C6 Ab5 F#5 E5", 0.055))
        for i in range(4)
    ]
    return mix(*echoes, (0, 0.12 * whoosh(1, (6000, 3000, 5500), 0.3)))


@effect(BLOW - 1, HALL)
def spell_summon() -> Wave:
    rumble = fade(noise(1.1, 50, 260), 0.4, 0.6)
    return mix(
        (0, 0.6 * drum()),
        (0, choir("D3 A3 D4 F4", 1.5)),
        (0, 0.6 * rumble),
        (0.5, 0.8 * thud(58, 0.6)),
        (0.5, 0.7 * gong(hz("A3"), 1.8)),
    )


@effect(SOFT, FIELD)
def fizzle() -> Wave:
    sour = mix(*((0.08 * i, 0.7**i * bell(f, 0.3)) for i, f in enumerate((1175, 1075, 905, 700))))
    sputter = scatter(0.5, 22, lambda: burst(0.014, 1200, 7000))
    return layer(0.6 * sour, 0.5 * whoosh(0.55, (5500, 3000, 700), 0.15), 0.6 * sputter)
