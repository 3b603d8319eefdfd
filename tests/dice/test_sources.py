from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.dice.results import share_of
from game.dice.sources import Dice, Faces, OutOfFaces, scramble


def test_the_stream_is_splitmix64():
    assert [scramble(0, count) for count in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_seed_and_a_count_are_the_whole_state():
    dice = Dice(7)
    faces = [dice.roll(20) for _ in range(10)]
    resumed = Dice(7, 4)
    assert [resumed.roll(20) for _ in range(6)] == faces[4:]


def test_pairs_of_dice_are_even():
    dice = Dice(1)
    pairs = Counter((dice.roll(10), dice.roll(10)) for _ in range(20_000))
    assert len(pairs) == 100
    assert sum((count - 200) ** 2 / 200 for count in pairs.values()) < 148  # chi-squared, at 1 in 1,000


@given(st.lists(st.integers(-5, 105) | st.integers(), max_size=4), st.sampled_from([6, 10, 20, 100]))
def test_typed_faces_are_read_in_order_or_refused(typed, sides):
    faces = Faces(typed)
    for face in typed:
        if 1 <= face <= sides or (face == 0 and sides in (10, 100)):
            assert faces.roll(sides) == (face or sides)
        else:
            with pytest.raises(ValueError, match=f"a d{sides} has no face {face}"):
                faces.roll(sides)
    with pytest.raises(OutOfFaces, match=f"another d{sides}"):
        faces.roll(sides)


def test_fractions_round_up_and_float_error_does_not():
    for amount in range(101):
        for percent in range(0, 301, 7):
            assert share_of(amount, percent / 100) == -(-amount * percent // 100)
