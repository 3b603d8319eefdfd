import pygame
import pytest

from game.art.effects import outlined, tinted
from game.art.sprite import Sprite

SHADOW = (0, 0, 0, 60)


@pytest.fixture
def block():
    """A red block, with a faint shadow to its right."""
    image = pygame.Surface((30, 10), pygame.SRCALPHA)
    image.fill(SHADOW)
    image.fill((200, 0, 0), (0, 0, 10, 10))
    return Sprite(image, (5, 5))


def test_an_outline_surrounds_the_sprite_and_keeps_its_anchor(block):
    image, (x, y) = outlined(block, "#00ff00", 3)
    assert image.get_at((x, y)) == (200, 0, 0)
    assert image.get_at((x - 8, y)) == image.get_at((x, y + 7)) == (0, 255, 0)
    assert image.get_bounding_rect(200) == (0, 0, 16, 16)


def test_a_tint_mixes_in_its_share_and_spares_the_shadow(block):
    image, _ = tinted(block, "#0000c8", 0.5)
    assert tuple(image.get_at((5, 5))) == pytest.approx((100, 0, 100, 255), abs=2)
    assert image.get_at((20, 5)) == SHADOW
    assert block.image.get_at((5, 5)) == (200, 0, 0)
