"""Signal basics: time, noise, filters, mixing, the room and loudness. Times are seconds, pitches hertz."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal

Wave = NDArray[np.float64]

RATE = 44_100
TAU = 2 * np.pi
LN_1000 = np.log(1000)  # A "ring" is the time taken to fall by 60 dB.

rng = np.random.default_rng(0)


def reseed(name: str) -> None:
    """Seed by name, so that editing one sound leaves every other as it was."""
    rng.bit_generator.state = np.random.PCG64(zlib.crc32(name.encode())).state


def vary(amount: float) -> float:
    """A random factor near one."""
    return rng.uniform(1 - amount, 1 + amount)


def hz(note: str) -> float:
    """The pitch of a note such as D4, F#5 or Bb3."""
    semitone = "C D EF G A B".index(note[0]) + note.count("#") - note.count("b")
    return 440 * 2 ** ((semitone - 9) / 12 + int(note[-1]) - 4)


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(length: float) -> Wave:
    return np.arange(samples(length)) / RATE


def curve(length: float, points: Sequence[float]) -> Wave:
    """A line through evenly spaced points."""
    return np.interp(clock(length), np.linspace(0, length, len(points)), points)


def phase(pitch: Wave) -> Wave:
    return TAU * np.cumsum(pitch) / RATE


def drift(length: float, speed: float) -> Wave:
    """A random wander between -1 and 1: nothing played by hand holds still."""
    return curve(length, rng.uniform(-1, 1, int(length * speed) + 2).tolist())


def decay(length: float, ring: float) -> Wave:
    return np.exp(-LN_1000 * clock(length) / ring)


def fade(wave: Wave, attack: float, release: float) -> Wave:
    t = np.arange(len(wave)) / RATE
    gain = np.sin(np.pi / 2 * np.minimum(1, np.minimum(t / attack, t[::-1] / release))) ** 2
    return (wave.T * gain).T


def unit(wave: Wave) -> Wave:
    return wave / np.abs(wave).max()


def band(wave: Wave, low: float, high: float) -> Wave:
    return signal.sosfilt(signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos"), wave, axis=0)


def resonate(wave: Wave, pitch: float, q: float) -> Wave:
    return signal.lfilter(*signal.iirpeak(pitch, q, fs=RATE), wave)


def noise(length: float, low: float, high: float) -> Wave:
    return unit(band(rng.standard_normal(samples(length)), low, high))


def swept_noise(length: float, path: Sequence[float], octaves: float) -> Wave:
    """Noise in a band whose centre follows a path."""
    pitches, times, spectra = signal.stft(rng.standard_normal(samples(length)), RATE, nperseg=512)
    centre = np.interp(times, np.linspace(0, length, len(path)), np.log2(path))
    distance = (np.log2(pitches + 1)[:, None] - centre) / octaves
    shape = np.exp(-(distance**2) / 2) / np.sqrt(2**centre)  # Higher bands are wider, so louder.
    return unit(signal.istft(spectra * shape, RATE)[1][: samples(length)])


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Sum (start, wave) pairs, all mono or all stereo."""
    out = np.zeros((max(samples(start) + len(wave) for start, wave in parts), *parts[0][1].shape[1:]))
    for start, wave in parts:
        out[samples(start) : samples(start) + len(wave)] += wave
    return out


def layer(*waves: Wave) -> Wave:
    return mix(*((0, wave) for wave in waves))


def pan(wave: Wave, side: float = 0) -> Wave:
    """Place a mono wave between left (-1) and right (1)."""
    angle = (side + 1) * np.pi / 4
    return np.outer(wave, (np.cos(angle), np.sin(angle)))


def room(stereo: Wave, ring: float, wet: float) -> Wave:
    """Add a timber room, in which the treble dies first and each ear hears a different tail."""
    bands = ((120, 900, 1.0), (900, 3000, 0.75), (3000, 8000, 0.4))
    tails = []
    for _ in range(2):
        tail = sum(noise(ring, low, high) * decay(ring, ring * share) for low, high, share in bands)
        tail = mix((0.011, fade(tail, 0.008, 0.05)))
        tails.append(signal.oaconvolve(stereo.mean(axis=1), tail))
    echo = np.column_stack(tails)
    return layer(stereo, echo * wet * np.linalg.norm(stereo) / np.linalg.norm(echo))


def wrap(wave: Wave, length: float) -> Wave:
    """Fold whatever rings past the end on to the start, so that a loop has no seam."""
    size = samples(length)
    return np.pad(wave, ((0, -len(wave) % size), (0, 0))).reshape(-1, size, 2).sum(axis=0)


def loudness(stereo: Wave) -> float:
    """The loudest 200 ms, K-weighted, in LUFS. The usual 400 ms would underrate short knocks."""
    shelf = ((1.53084, -2.65098, 1.16908), (1, -1.66366, 0.71260))
    rumble = ((1, -2, 1), (1, -1.98917, 0.98920))
    weighted = signal.lfilter(*rumble, signal.lfilter(*shelf, stereo, axis=0), axis=0)
    window = samples(0.2)
    energy = np.cumsum(np.pad((weighted**2).sum(axis=1), window))
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window) - 0.691)
