"""Makes flat drawings look like painted miniatures, lit from the upper left."""

import numpy as np
import pygame
from numpy.typing import NDArray

Plane = NDArray[np.float32]

#: The share of red, green and blue that the wash takes away: shadows turn violet.
_WASH = (0.30, 0.33, 0.21)
_HIGHLIGHT = (255, 248, 225)


def paint(image: pygame.Surface, scale: float) -> None:
    """Washes the far side of every area fenced by ink, and drybrushes its lit rim, in place."""
    pixels = pygame.surfarray.pixels3d(image)
    channels = [pixels[..., index].astype(np.float32) for index in range(3)]
    brightness = np.maximum(np.maximum(channels[0], channels[1]), channels[2])
    inside = ((brightness - 38) / 14).clip(0, 1) * (pygame.surfarray.pixels_alpha(image) > 127)
    depth = _blurred(inside, max(1, round(2.2 * scale)))
    wash = ((0.92 - _shifted(depth, -3 * scale, -3 * scale)) * 1.25).clip(0, 1) * inside
    rim = inside * (1 - _shifted(inside, 1.1 * scale, 1.5 * scale)) * 0.36
    for index, channel in enumerate(channels):
        channel *= 1 - wash * _WASH[index]
        pixels[..., index] = channel + (_HIGHLIGHT[index] - channel) * rim


def _shifted(plane: Plane, right: float, down: float) -> Plane:
    return np.roll(plane, (round(right), round(down)), (0, 1))


def _blurred(plane: Plane, radius: int) -> Plane:
    """Two box blurs each way, which is close to a Gaussian one."""
    span = 2 * radius + 1
    for _ in range(4):
        padded = np.zeros((len(plane) + span - 1, plane.shape[1]), np.float32)
        padded[radius:-radius] = plane
        total = padded[: len(plane)].copy()
        for start in range(1, span):
            total += padded[start : start + len(plane)]
        plane = total.T
    return plane / np.float32(span**4)
