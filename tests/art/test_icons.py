import pygame
import pytest

from game.art.drawings import names
from game.art.icons import icon
from game.content.model import ContentError


def test_every_icon_fills_its_square_with_a_shape_of_its_own():
    shapes = set()
    for name in names("icons"):
        image = icon(name, 24)
        assert image.size == (24, 24)
        assert max(image.get_bounding_rect().size) >= 19, name
        shapes.add((pygame.surfarray.array_alpha(image) > 127).tobytes())
    assert len(shapes) == len(names("icons"))


def test_an_unknown_icon_is_refused_with_the_nearest_one():
    with pytest.raises(ContentError, match=r"strik.*strike"):
        icon("strik", 24)
