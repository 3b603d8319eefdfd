"""Things to strike, pluck and blow. Each returns a mono wave that peaks near one."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from dsp import (
    LN_1000,
    RATE,
    TAU,
    Wave,
    band,
    clock,
    curve,
    decay,
    drift,
    fade,
    hz,
    layer,
    mix,
    noise,
    phase,
    resonate,
    rng,
    samples,
    swept_noise,
    unit,
    vary,
)
from scipy import fft


def modes(partials: Iterable[tuple[float, float, float]]) -> Wave:
    """A struck body, as decaying sines of (pitch, gain, ring)."""
    waves = [
        gain * np.sin(TAU * pitch * clock(ring) + rng.uniform(0, TAU)) * decay(ring, ring)
        for pitch, gain, ring in partials
        if pitch < 15_000
    ]
    return unit(fade(layer(*waves), 0.0004, 0.005))


def burst(ring: float, low: float, high: float) -> Wave:
    """The noise of contact, without which a struck body sounds like a beep."""
    return unit(fade(noise(ring, low, high) * decay(ring, ring), 0.0003, ring / 4))


def wood(pitch: float, ring: float = 0.12) -> Wave:
    ratios = (1, 1.47, 2.09, 2.56, 3.38, 4.31, 5.6, 7.1, 9.2)
    body = modes((pitch * r * vary(0.04), vary(0.4) / r**0.7, ring / r**0.55) for r in ratios)
    return unit(layer(body, 0.5 * burst(ring / 2, pitch, pitch * 6), 0.25 * burst(0.012, 1500, 7000)))


def bone(pitch: float) -> Wave:
    body = modes((pitch * r * vary(0.03), vary(0.4) / r, 0.035 / r**0.5) for r in (1, 1.38, 1.83, 2.6))
    return unit(layer(body, 0.5 * burst(0.008, 2000, 10_000)))


def blade(pitch: float, ring: float) -> Wave:
    """Steel: a bar's modes, in pairs that beat, under a dense and brief clash."""
    ratios = (1, 1.51, 2.76, 3.43, 4.2, 5.4, 6.9, 8.93)
    bar = modes(
        (pitch * r + beat, vary(0.4) * gain / r**0.45, ring / r**0.35)
        for r in ratios
        for beat, gain in ((0, 1), (rng.uniform(3, 13), 0.5))
    )
    clash = modes((rng.uniform(1200, 10_000), vary(0.8), ring * rng.uniform(0.1, 0.4)) for _ in range(45))
    # Saturation flattens the first spike, which would otherwise leave no headroom for the ring.
    return np.tanh(1.8 * unit(layer(bar, 0.9 * clash, 0.7 * burst(0.06, 1200, 9000))))


def bell(pitch: float, ring: float = 1.6) -> Wave:
    partials = ((1, 1), (1.002, 0.4), (2, 0.35), (3.01, 0.22), (4.17, 0.14), (5.43, 0.07), (6.8, 0.04))
    body = modes((pitch * r, gain, ring / r**0.8) for r, gain in partials)
    return layer(body, 0.06 * burst(0.015, 2000, 7000))


def gong(pitch: float, ring: float) -> Wave:
    """A funeral bell, with the minor third that cast bells have."""
    ratios = (0.5, 1, 1.004, 1.19, 1.5, 2, 2.006, 2.51, 2.67, 3.01, 4.17, 5.43, 6.8)
    return modes((pitch * r, vary(0.2) / (1 + abs(r - 1.5)), ring / (0.5 + r) ** 0.6) for r in ratios)


def thud(pitch: float, ring: float = 0.25) -> Wave:
    """Weight. It is saturated so that small speakers, which miss the bass, get its overtones."""
    tone = np.sin(phase(pitch * (1 + 0.8 * decay(ring, 0.09)))) * decay(ring, ring)
    return unit(layer(fade(np.tanh(2 * tone), 0.001, 0.02), 0.7 * burst(ring / 2, 130, 900)))


def drum(pitch: float = 73.4, ring: float = 0.6, rim: bool = False) -> Wave:
    """A frame drum. Near the rim the hand wakes the upper modes of the skin."""
    ratios = (1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5, 4.06, 4.6, 5.4, 6.2)
    tilt = 0.6 if rim else -1.1
    skin = modes((pitch * r * vary(0.01), vary(0.3) * r**tilt, ring / r**0.7) for r in ratios)
    return unit(layer(fade(skin, 0.002, 0.01), (0.6 if rim else 0.2) * burst(0.06, 350, 3500)))


def whoosh(length: float, path: Sequence[float], crest: float = 0.5, octaves: float = 0.5) -> Wave:
    swell = np.interp(clock(length), (0, crest * length, length), (0.3, 1, 0)) ** 2.5
    return unit(fade(swept_noise(length, path, octaves) * swell, 0.003, 0.01))


def scatter(length: float, count: int, grain: Callable[[], Wave]) -> Wave:
    """Small sounds that thin out and die away: embers, drops, links of mail."""
    moments = rng.random(count) ** 1.6
    return unit(mix(*((at * length, grain() * vary(0.7) * (1 - 0.85 * at)) for at in moments)))


def paper(length: float) -> Wave:
    return scatter(length, int(length * 300), lambda: burst(0.014, rng.uniform(900, 3000), 7000))


def mail(length: float) -> Wave:
    return scatter(length, 16, lambda: modes((rng.uniform(3500, 9500), 1, 0.07) for _ in range(3)))


def scrape(length: float, pitch: float) -> Wave:
    """One edge sliding along another."""
    rub = whoosh(length, (2200, 3500, 6500), 0.7) * (1 + 0.5 * drift(length, 150))
    rub = np.pad(rub, (0, samples(0.2)))
    return unit(0.12 * rub + sum(resonate(rub, pitch * r, 140) for r in (2.76, 3.43, 4.2, 5.4, 6.9)))


def bubble(pitch: float) -> Wave:
    ring = 70 / pitch
    return fade(np.sin(phase(curve(ring, (pitch, pitch * 1.9)))) * decay(ring, ring), 0.001, 0.005)


def flame(length: float) -> Wave:
    roar = whoosh(length, (200, 750, 450, 260), 0.2, 1.1) * (1 + 0.5 * drift(length, 35))
    return unit(layer(roar, 0.6 * scatter(length, 34, lambda: burst(0.01, 1300, 8000))))


def string(pitch: float, ring: float, brightness: float) -> Wave:
    """Karplus-Strong, solved in the frequency domain, where the delay can be a fraction and so in tune."""
    size = fft.next_fast_len(samples(ring * 1.3), real=True)
    f = fft.rfftfreq(size, 1 / RATE)
    finger = np.sin(np.pi * f / pitch * 0.17 * vary(0.15)) / (1 + (f / brightness) ** 2) / (1 + f / pitch)
    loss = np.exp(-LN_1000 * (1 + f / 1100 + (f / 2600) ** 2) / (ring * pitch))
    wave = fft.irfft(finger / (1 - loss * np.exp(-1j * TAU * f / pitch)), size)
    return unit(fade(wave[: samples(ring)], 0.001, 0.1))


def lute(pitch: float, ring: float = 2.2) -> Wave:
    """A course of two strings, never quite in tune, over a wooden bowl."""
    brightness = 2800 * vary(0.2)
    course = mix(
        (0, string(pitch * 0.9993, ring, brightness)),
        (rng.uniform(0.001, 0.004), 0.55 * string(pitch * 1.0012, ring, brightness)),
    )
    bowl = sum(resonate(course, f, 7) for f in (130, 270, 440, 690, 1250, 2300))
    return unit(layer(course + 0.8 * bowl, 0.07 * burst(0.03, 200, 3000)))


def recorder(pitch: float, length: float) -> Wave:
    t = clock(length)
    vibrato = 0.003 * np.sin(TAU * 5 * vary(0.08) * t) * np.clip(2 * t - 0.5, 0, 1)
    angle = phase(pitch * (1 + vibrato + 0.0012 * drift(length, 14) - 0.01 * decay(length, 0.12)))
    tone = sum(gain * np.sin(n * angle) for n, gain in enumerate((1, 0.1, 0.24, 0.04, 0.05, 0.012), 1))
    air = noise(length, 600, 5000) * (0.06 + 0.4 * decay(length, 0.12))
    breath = curve(length, (0.85, 1, 0.95, 0.7)) * (1 + 0.07 * drift(length, 9) + 20 * vibrato)
    return unit(fade((tone + air) * breath, 0.025, min(0.09, length / 3)))


def horn(pitch: float, length: float, force: float = 1) -> Wave:
    """Brass: the lips slide up to the note, and the tone brightens as it grows."""
    breath = fade(curve(length, (1, 0.85, 0.9, 0.7)), 0.035, min(0.2, length / 2))
    angle = phase(pitch * (1 + 0.003 * drift(length, 25) - 0.04 * decay(length, 0.16)))
    edge = 150 + 850 * force * breath
    tone = breath * sum(np.sin(n * angle) * np.exp(-n * pitch / edge) / n**0.4 for n in range(1, 22))
    return unit(tone * (1 + 0.15 * noise(length, 30, 900)) + 0.8 * resonate(tone, 900, 2))


def viol(pitch: float, length: float) -> Wave:
    angle = phase(pitch * (1 + 0.001 * drift(length, 5)))
    tone = sum(np.sin(n * angle) / n for n in range(1, 20)) * (1 + 0.12 * drift(length, 3))
    tone *= 1 + 0.12 * noise(length, 40, 1500)
    return unit(band(tone, 90, 1300) + 0.6 * resonate(tone, 310, 4) + 0.3 * resonate(tone, 1050, 5))


def choir(notes: str, length: float) -> Wave:
    """Distant voices on "ah", three to a note."""
    angles = [phase(hz(note) * (1 + 0.008 * drift(length, 9))) for note in notes.split() * 3]
    throat = sum(np.sin(n * angle) / n for angle in angles for n in range(1, 18))
    vowel = sum(gain * resonate(throat, f, 6) for f, gain in ((330, 0.4), (720, 1), (1120, 0.6), (2700, 0.3)))
    return unit(fade(vowel, length * 0.3, length * 0.65))


def run(instrument: Callable[[float], Wave], notes: str, gap: float) -> Wave:
    """Notes in turn: a strum if the gap is small, an arpeggio if not."""
    return unit(mix(*((i * gap, instrument(hz(n)) * vary(0.12)) for i, n in enumerate(notes.split()))))
