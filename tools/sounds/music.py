"""Two loops on D for lute, recorder, viol drone and frame drum.

A tune is bars split by "|". A note is NAME or NAME:LENGTH, in quavers; "-" is a rest. A bar is six quavers.
"""

from collections.abc import Callable, Iterator

from dsp import Wave, fade, hz, mix, pan, rng, room, vary, wrap
from instruments import drum, lute, mail, recorder, viol

Part = Iterator[tuple[float, Wave]]

BAR = 6
LEVEL = -29  # LUFS at the loudest moment; the average is some 6 dB lower.

CHORDS = {
    "Dm": "D3 A3 D4 F4",
    "D5": "D3 A3 D4 E4",
    "C": "C3 G3 C4 E4",
    "F": "F2 F3 A3 C4",
    "G": "G2 G3 B3 D4",
    "Gm": "G2 G3 Bb3 D4",
    "Am": "A2 E3 A3 C4",
    "A": "A2 E3 A3 C#4",
    "Bb": "Bb2 F3 Bb3 D4",
}


def human(at: float) -> float:
    """A player is always a little late, and never by the same amount."""
    return at + rng.uniform(0.004, 0.02)


def tune(play: Callable[[float, float], Wave], text: str, first_bar: int, quaver: float) -> Part:
    for number, bar in enumerate(text.split("|"), first_bar):
        beat = 0.0
        for token in bar.split():
            note, _, count = token.partition(":")
            length = float(count or 1)
            if note != "-":
                stress = (1 if beat == 0 else 0.85) * vary(0.1)
                yield human((number * BAR + beat) * quaver), stress * play(hz(note), length * quaver)
            beat += length
        if beat != BAR:
            raise ValueError(f"Bar {number} has {beat} quavers: {bar}")


def accompany(chords: str, figures: tuple[str, ...], quaver: float) -> Part:
    """One chord a bar. A figure names the course to pluck on each quaver, or S to strum."""
    for number, chord in enumerate(chords.split()):
        notes = CHORDS[chord].split()
        for beat, mark in enumerate(figures[number % len(figures)]):
            courses = notes if mark == "S" else [] if mark == "." else [notes[int(mark)]]
            for i, note in enumerate(courses):
                force = (1 if beat == 0 else 0.6) * vary(0.15) / len(courses) ** 0.5
                at = human((number * BAR + beat) * quaver) + 0.022 * i
                yield at, force * lute(hz(note), 2.6 if beat == 0 else 1.9)


def drumming(bars: range, figures: tuple[str, ...], quaver: float) -> Part:
    """D is the open skin, d the same but softly, t the rim, and j the rim with its jingles."""
    for number in bars:
        for beat, mark in enumerate(figures[number % len(figures)]):
            at = human((number * BAR + beat) * quaver)
            if mark in "Dd":
                yield at, drum() * (1 if mark == "D" else 0.5) * vary(0.12)
            if mark in "tj":
                yield at, drum(110, 0.22, rim=True) * 0.3 * vary(0.3)
            if mark == "j":
                yield at, mail(0.06) * 0.12


def drone(chords: str, quaver: float) -> Part:
    """The viol holds each chord's root, and its bows overlap so that the sound never drops."""
    for number, chord in enumerate(chords.split()):
        root = hz(CHORDS[chord].split()[0])
        yield number * BAR * quaver, fade(viol(root, BAR * quaver + 0.45), 0.3, 0.6)


def piped(pitch: float, length: float) -> Wave:
    return recorder(pitch, length * 0.97)


def plucked(pitch: float, length: float) -> Wave:
    return lute(pitch, 1.4 + length)


def perform(length: float, *players: tuple[Part, float, float]) -> Wave:
    """Seat each (part, gain, side) in a hall and close the loop."""
    dry = mix(*((0, pan(gain * mix(*part), side)) for part, gain, side in players))
    return wrap(room(dry, 1.9, 0.42), length)


def title() -> Wave:
    """A slow air in three: the lute gives it out, the recorder answers, and they end together."""
    quaver = 0.32
    air = "D5:3 E5 F5:2 | E5:2 C5:2 G4:2 | A4:2 C5:2 F5 E5 | E5:4 C5:2 | D5:2 A5:3 G5 | F5:2 E5 D5 C5:2"
    half_close, close = "| D5:3 C5 Bb4:2 | A4:5 -", "| D5 E5 C#5:3 E5 | D5:5 -"
    middle = (
        "A5:3 G5 F5:2 | G5:2 E5:2 C5:2 | D5:2 G5:2 B5:2 | A5:5 - |"
        "F5:3 G5 A5 F5 | G5:2 F5 E5 D5:2 | F5:2 E5:2 D5:2 | E5:5 -"
    )
    descant = (
        "F5:4 A5:2 | G5:4 E5:2 | F5:3 G5 A5:2 | G5:5 - | F5:3 E5 D5:2 | A5:2 G5:2 F5:2 | E5:4 C#5:2 | D5:5 -"
    )
    variation = (
        "D4 F4 A4 G4 F4 D4 | E4 G4 C5:2 G4:2 | A4 G4 F4 A4 C5:2 | C5 B4 C5 G4 E4:2 |"
        "D4 F4 A4:2 D5:2 | C5 A4 C5:2 A4:2 | A4 G4 E4:2 A4:2 | F4 E4 D4:4"
    )
    opening, ending = "Dm C F C Dm F Bb A ", "Dm C F C Dm F A Dm "
    chords = opening + ending + "F C G Dm F Gm Bb A " + ending
    return perform(
        32 * BAR * quaver,
        (accompany(chords, ("0.213.", "0.2.31", "01232.", "S...21"), quaver), 0.75, -0.35),
        (tune(plucked, air + half_close, 0, quaver), 0.85, 0.15),
        (tune(piped, f"{air}{close} | {middle} | {descant}", 8, quaver), 0.2, 0.35),
        (tune(plucked, variation, 24, quaver), 0.6, 0.15),
        (drone(chords, quaver), 0.13, -0.05),
        (drumming(range(8, 31), ("D...t.", "d...tt"), quaver), 0.4, 0.05),
    )


def battle() -> Wave:
    """A wary dance in six-eight. The tune is often absent, since a player thinks over it for an hour."""
    quaver = 0.26
    call = (
        "A4:2 D5 D5:2 E5 | F5:2 E5 D5:3 | E5:2 C5 G4:2 C5 | A4:5 - |"
        "A4:2 D5 F5:2 G5 | A5:3 G5 F5 E5 | C5:2 D5 E5:2 C5 | D5:5 -"
    )
    answer = (
        "-:3 F4 G4 A4 | G4:2 E4 C5:3 | B4:2 G4 D5:2 B4 | A4:6 |"
        "-:3 D5 C5 Bb4 | C5:2 G4 E4:3 | E4 G4 A4 C5:2 B4 | A4:6"
    )
    height = (
        "F5:6 | G5:3 E5:2 G5 | A5:3 F5:2 D5 | E5:5 - |"
        "D5:2 F5 Bb5:3 | A5 G5 F5 G5:2 E5 | E5:2 D5 C5:2 E5 | D5:5 -"
    )
    echo = "-:6 | A4:2 D5 D5:2 E5 | E5:2 C5 G4:3 | A4:6"
    ground = "D5 Dm C D5 Dm Dm C D5 "
    chords = ground * 2 + "F C G Dm Bb C Am Am " + "Bb C Dm Am Bb C Am Dm " + ground
    return perform(
        40 * BAR * quaver,
        (accompany(chords, ("0.12.1", "0.13.2", "0.12.1", "S..121"), quaver), 0.8, -0.35),
        (tune(piped, call, 8, quaver), 0.17, 0.35),
        (tune(plucked, answer, 16, quaver), 0.75, 0.25),
        (tune(piped, height, 24, quaver), 0.17, 0.35),
        (tune(plucked, echo, 32, quaver), 0.55, 0.25),
        (drone(chords, quaver), 0.17, -0.05),
        (drumming(range(40), ("D..d.t", "D.td..", "D..d.t", "D.tdtt"), quaver), 0.65, 0.05),
        (drumming(range(20, 32), (".t..j.", "....j."), quaver), 0.55, 0.5),
    )


MUSIC = {"music_title": title, "music_battle": battle}
