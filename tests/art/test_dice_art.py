import numpy as np
import pytest

from game.art.dice import TURNS, die
from game.art.solids import solid


@pytest.mark.parametrize(("sides", "corners"), [(6, 4), (10, 4), (20, 3)])
def test_a_solid_has_its_faces_and_the_first_looks_at_the_viewer(sides, corners):
    assert [len(face.corners) for face in solid(sides)] == [corners] * sides
    assert np.allclose(solid(sides)[0].axes, np.eye(3))


@pytest.mark.parametrize("sides", [6, 10, 20])
def test_every_frame_of_a_tumble_differs_and_shows_its_label(sides):
    frames = {
        die(sides, label, 64, turn).image.get_buffer().raw
        for turn in range(TURNS)
        for label in ("", "7", "00")
    }
    assert len(frames) == 3 * TURNS
