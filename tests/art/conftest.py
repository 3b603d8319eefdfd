import os

import pygame
import pytest


@pytest.fixture(autouse=True)
def display():
    """Surfaces cannot be converted, nor text drawn, until a display exists."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.font.init()
    if pygame.display.get_surface() is None:
        pygame.display.set_mode((1, 1))
