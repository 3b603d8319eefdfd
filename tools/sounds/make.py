# /// script
# requires-python = ">=3.11"
# dependencies = ["numpy>=2", "scipy>=1.13", "soundfile>=0.13"]
# ///
"""Synthesise assets/sounds/ and check each file as it decodes.

`uv run tools/sounds/make.py` makes everything; `uv run tools/sounds/make.py dice music` makes the sounds
whose names start that way.
"""

import io
import sys
from pathlib import Path

import numpy as np
import soundfile
from dsp import RATE, Wave, band, fade, loudness, pan, reseed, room, samples, unit
from effects import EFFECTS
from music import LEVEL, MUSIC
from scipy import ndimage

OUT = Path(__file__).resolve().parents[2] / "assets" / "sounds"
CEILING = 0.7  # Room for Vorbis to overshoot, and for sounds to overlap.


def limit(wave: Wave) -> Wave:
    """Duck smoothly around any peak above the ceiling."""
    width = samples(0.003) | 1
    peaks = ndimage.maximum_filter1d(np.abs(wave).max(axis=1), width)
    return wave * ndimage.uniform_filter1d(CEILING / np.maximum(peaks, CEILING), width)[:, None]


def at_level(wave: Wave, level: float) -> Wave:
    for _ in range(3):  # Limiting costs a little loudness, which the next pass restores.
        wave = limit(wave * 10 ** ((level - loudness(wave)) / 20))
    return wave


def render(name: str) -> Wave:
    reseed(name)
    if name in MUSIC:
        wave = MUSIC[name]()
        return at_level(wave - wave.mean(axis=0), LEVEL)
    effect = EFFECTS[name]
    wave = unit(band(room(pan(effect.recipe()), *effect.space), 35, 15_000))
    size = np.abs(wave).max(axis=1)
    wave = wave[np.argmax(size > 0.01) : np.flatnonzero(size > 0.002)[-1]]
    wave = at_level(fade(wave, 0.0004, len(wave) / RATE / 6), effect.level)
    return np.pad(wave, ((samples(0.003), samples(0.01)), (0, 0)))  # Vorbis smears an attack backwards.


def encode(wave: Wave) -> bytes:
    data = io.BytesIO()
    with soundfile.SoundFile(data, "w", RATE, 2, format="OGG", compression_level=0.65) as file:
        for start in range(0, len(wave), RATE):  # One long write can overflow libsndfile's stack.
            file.write(wave[start : start + RATE])
    return data.getvalue()


def faults(wave: Wave, loop: bool) -> list[str]:
    size = np.abs(wave).max(axis=1)
    nearby = np.abs(np.diff(np.roll(wave, 256, axis=0)[:512], axis=0))
    checks = {
        "clips": size.max() > 0.95,
        "has DC": np.abs(wave.mean(axis=0)).max() > 0.001,
        "starts late": np.argmax(size > 0.001) > samples(0.005),
        "clicks at an end": not loop and max(size[0], size[-1]) > 0.01,
        "clicks at the seam": loop and nearby[255].max() > np.delete(nearby, 255, axis=0).max(),
    }
    return [fault for fault, found in checks.items() if found]


def main(prefixes: list[str]) -> int:
    names = [name for name in (*EFFECTS, *MUSIC) if name.startswith(tuple(prefixes) or "")]
    if not names:
        sys.exit(f"No sound's name starts with {' or '.join(prefixes)}.")
    OUT.mkdir(parents=True, exist_ok=True)
    failed = False
    for name in names:
        data, path = encode(render(name)), OUT / f"{name}.ogg"
        wave, _ = soundfile.read(io.BytesIO(data))
        # Each Ogg gets a random serial number, so rewriting an unchanged sound would dirty the repository.
        if not (path.exists() and np.array_equal(soundfile.read(path)[0], wave)):
            path.write_bytes(data)
        found = faults(wave, loop=name in MUSIC)
        failed |= bool(found)
        peak = 20 * np.log10(np.abs(wave).max())
        figures = f"{len(wave) / RATE:6.2f} s {loudness(wave):6.1f} LUFS {peak:6.1f} dB peak"
        print(f"{name:16}{figures} {len(data) // 1000:4} kB  {', '.join(found)}".rstrip())
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
