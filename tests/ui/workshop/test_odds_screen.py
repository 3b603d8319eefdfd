import pytest

from game.lab.charts import ticks
from game.ui.workshop.plotting import PENS
from tests.ui.workshop.looking import line


@pytest.fixture(autouse=True)
def screen(window):
    window.click("Odds")
    return window.scene


def step(window, heading, sign, times=1):
    """The stepper under a heading."""
    top = next(rect.bottom for text, rect in window.words() if text.startswith(heading))
    under = [rect for text, rect in window.words() if text == sign and rect.y > top]
    for _ in range(times):
        window.click(min(under, key=lambda rect: rect.y).center)


def test_the_six_stand_side_by_side_with_the_figures_of_the_rules(window):
    assert line(window, "Exchange") == ["0", "1.1%", "8.0%", "32.4%", "53.1%", "5.4%"]
    step(window, "RATING", "−", 5)
    assert line(window, "Exchange") == ["−5", "9.1%", "32.4%", "39.4%", "15.9%", "3.2%"]
    assert line(window, "Table") == ["−5", "25.0%", "25.0%", "25.0%", "25.0%", "–"]
    assert line(window, "Curve") == ["−5", "–", "72.2%", "–", "27.8%", "–"]
    assert line(window, "Ratio")[:2] == ["15% a roll", "−5"]


def test_a_named_difficulty(window):
    window.click("Named")
    assert "Easy 15" in window.text()
    # 6 + d20 reaches 15 on a 9 or more.
    assert line(window, "Raises")[4] == "60.0%"


def test_size_is_the_target_of_a_shot(window, screen):
    window.click("Size")
    assert screen.asked.action == "shoot"
    assert line(window, "Ratio")[0] == "20% a roll"  # 6 against 10


def test_advantages_count_only_where_there_are_any(window):
    table = line(window, "Table")
    step(window, "ADVANTAGES", "+")
    assert line(window, "Advantage")[-1] == "9.8%"  # either of two d20 shows 20
    assert line(window, "Table") == table


def test_every_action_has_odds_against_everything(window):
    for against in ("Rating", "Named", "Size", "Nobody"):
        for action in ("Strike", "Cast", "Rally", "Save"):
            for order in ((against, action), (action, against)):
                for label in order:
                    window.click(label)
                assert len(line(window, "Table")) == 6


def test_two_warriors_and_what_one_cannot_do(window):
    window.click("Save")
    window.click("Two warriors")
    opposed = line(window, "Exchange"), line(window, "Table")
    window.click("Takes the hit")
    assert line(window, "Exchange") != opposed[0]
    assert line(window, "Table") == opposed[1]
    window.click("Cast")
    assert "cannot use Cast" in line(window, "Table")[0]


def test_a_house_rule_is_added_and_removed(window):
    window.click("Add or remove")
    window.click("Add Exchanges on a d20")
    assert line(window, "Exchanges on a d20") == line(window, "Table")
    window.click("Add or remove")
    window.click("Remove Exchanges on a d20")
    assert "Exchanges on a d20" not in window.text()


def test_the_present_edge_is_on_the_chart_even_when_far_out(window):
    window.click("Named")
    window.click("‹")
    assert "Impossible 40" in window.text()
    axis = [text for text, rect in window.words() if rect.y > window.app.size[1] * 0.75]
    assert {"−24", "+25"} <= set(axis)


def test_curves_differ_by_more_than_colour():
    assert len({(pen.shape, pen.hollow) for pen in PENS}) == len(PENS)


@pytest.mark.parametrize(
    ("low", "high", "expected"),
    [
        (0, 47, [0, 10, 20, 30, 40, 50]),
        (0.31, 0.52, [0.3, 0.35, 0.4, 0.45, 0.5, 0.55]),
        (0, 0, [0, 0.2]),
        (5, 5, [5, 6]),
    ],
)
def test_an_axis_has_round_numbers_that_cover_its_figures(low, high, expected):
    assert ticks(low, high) == pytest.approx(expected)
