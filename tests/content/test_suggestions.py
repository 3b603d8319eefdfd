import pytest

from game.content.formulas import parsed
from game.content.model import unknown

KNOWN = ["told", "press_on", "con", "great_axe", "uses", "once_a_turn", "other.presence", "other.health"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("tlod", "'told'"),
        ("cno", "'con'"),
        ("axe", "'great_axe'"),
        ("other.helth", "'other.health'"),
        ("cooldown", "'uses' or 'once_a_turn'"),
    ],
)
def test_what_is_near_is_suggested(typed, meant):
    assert unknown("key", typed, KNOWN).endswith(f"Did you mean {meant}?")


@pytest.mark.parametrize("typed", ["cooldown", "poisoned", "other.frozen", "other.stealthy_step"])
def test_what_only_shares_some_letters_is_not(typed):
    assert "Did you mean" not in unknown("key", typed, ["told", "press_on", "other.foe_near", "other.health"])


def test_the_advice_for_dice_says_what_a_grade_scales():
    with pytest.raises(ValueError, match="put it in hit, or multiply it by power"):
        parsed("2d6")
