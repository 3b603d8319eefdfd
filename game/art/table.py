"""The lamp-lit wooden table behind everything."""

from random import Random
from weakref import WeakValueDictionary

import numpy as np
import pygame
from numpy.typing import NDArray

from game.art.effects import white_noise

WOOD = (74, 50, 41)
PLANKS = 6.3  # from top to bottom
STRETCH = 12  # the grain runs across, so the wood is painted this much narrower and then stretched


_in_use = WeakValueDictionary[tuple[int, int], pygame.Surface]()


def table(size: tuple[int, int]) -> pygame.Surface:
    """Two windows of one size share it."""
    return _in_use.get(size) or _in_use.setdefault(size, _painted(size))


def _painted(size: tuple[int, int]) -> pygame.Surface:
    width, height = size[0] // STRETCH + 2, size[1]
    tone = _planks(width, height) * _lamplight(width, height)
    narrow = pygame.Surface((width, height), depth=32)
    pixels = pygame.surfarray.pixels3d(narrow)
    for channel, strength in enumerate(WOOD):
        pixels[..., channel] = (tone * strength).T
    return pygame.transform.smoothscale(narrow, size)


def _planks(width: int, height: int) -> NDArray[np.float32]:
    chance = Random(3)
    across = np.linspace(0, 1, width, dtype=np.float32)
    wood = np.empty((height, width), np.float32)
    depth = int(height / PLANKS) + 1
    for top in range(0, height, depth):
        plank = wood[top : top + depth]
        down = np.arange(len(plank), dtype=np.float32)[:, None]
        # Growth rings: one run of light and dark lines, which wanders along the plank.
        rings = np.convolve(0.016 * white_noise(chance, 2048), np.hanning(12), "same").astype(np.float32)
        rings += np.repeat(0.03 * white_noise(chance, 64), 32)
        drift = np.sin(across * chance.uniform(4, 9) + down * (2 / depth) + chance.uniform(0, 6))
        plank[:] = rings.take((down * 4 + drift * 22).astype(int), mode="wrap") + chance.uniform(0.94, 1.06)
        plank[:2] *= 0.45
        plank[2:4] *= 1.16
    return wood


def _lamplight(width: int, height: int) -> NDArray[np.float32]:
    across = np.linspace(-0.72, 0.92, width, dtype=np.float32)
    down = np.linspace(-0.6, 0.72, height, dtype=np.float32)
    return np.outer(1.32 * np.exp(-1.05 * down**2), np.exp(-1.05 * across**2))
