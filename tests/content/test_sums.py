import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.sums import terms, total

STATS = {"con": 3, "dex": -2}


@pytest.mark.parametrize(
    ("text", "value"),
    [("20 + 2*con", 26), ("-con", -3), ("+ dex", -2), ("2 × con − dex", 8), ("2con+dex", 4), ("100", 100)],
)
def test_sums(text, value):
    assert total(text, STATS) == value


@pytest.mark.parametrize("text", ["", "con +", "2*", "con*2", "con dex", "1.5*con", "(con)", "1000", "luck"])
def test_what_is_not_a_sum(text):
    with pytest.raises(ValueError, match=r"is not a sum|no stat"):
        terms(text)


@settings(max_examples=200)
@given(st.lists(st.sampled_from(["con", "dex", "2*con", "17", " + ", "-", "*"]), max_size=6).map("".join))
def test_whatever_is_accepted_means_what_it_does_in_arithmetic(text):
    try:
        value = total(text, STATS)
    except ValueError as mistake:
        assert "is not a sum" in str(mistake) or "no stat" in str(mistake)
    else:
        assert value == eval(text.replace("17con", "17*con").replace("17dex", "17*dex"), {}, STATS)
