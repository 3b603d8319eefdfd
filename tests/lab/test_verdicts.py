import numpy as np
import pytest

from game.lab.aims import Aim
from game.lab.statistics import Sums
from game.lab.verdicts import PRECISION, SKEW, Design, against_aim, judged
from tests.lab.made_up import NO_DIFFERENCE, first_clear, wins


def paired(gained, lost, both, neither):
    sums = Sums(1)
    for own, base in [(1, 0)] * gained + [(0, 1)] * lost + [(1, 1)] * both + [(0, 0)] * neither:
        sums.add([(own, 1)], [(base, 1)])
    return sums


@pytest.mark.parametrize("design", [Design(60), Design(120, open_ended=True)])
def test_with_no_difference_a_verdict_that_is_watched_after_every_battle_is_seldom_wrong(design):
    found = first_clear(*NO_DIFFERENCE["an even fight"], design, runs=300)
    assert np.mean(found > 0) <= 0.05


def test_a_real_difference_is_found_long_before_the_most_battles():
    found = first_clear(wins(0.54, 0.38), True, Design(600, open_ended=True), runs=30)
    assert np.all(found > 0) and np.median(found) < 200


def test_the_sequence_reaches_to_where_the_bayes_factor_is_twenty():
    battles = 50
    t, spread = Design(5000, open_ended=True).reach(battles, battles), (battles / PRECISION) ** 0.5
    t /= 1 + SKEW / battles
    deviations = np.linspace(0.01, 3, 3000)  # of the sample, as a share of the true one

    def likelihood(width):
        """Of that t, if its numerator is normal and so wide."""
        chi = deviations ** (battles - 2) * np.exp(-(battles - 1) * deviations**2 / 2)
        return np.sum(chi * deviations * np.exp(-((t * deviations / width) ** 2) / 2)) / width

    assert likelihood((1 + spread**2) ** 0.5) / likelihood(1) == pytest.approx(20, rel=1e-3)


def test_a_fall_from_54_to_38_is_clear_at_the_planned_end_but_not_at_a_glance_before_it():
    sums = paired(gained=14, lost=30, both=24, neither=32)
    assert judged(sums, 0, True, Design(100), 0.05).answer == "lower"
    assert judged(sums, 0, True, Design(101), 0.05).answer == "open"
    assert judged(sums, 0, True, Design(100, among=5), 0.05).answer == "open"


def test_five_pairs_that_agree_are_not_enough():
    """Chance alone sends them all one way once in 16 times."""
    answer, change, _ = judged(paired(5, 0, 20, 20), 0, True, Design(45), 0.05)
    assert answer == "open" and change.low <= 0


@pytest.mark.parametrize(("counts", "answer"), [((14, 9, 12, 15), "higher"), ((5, 5, 20, 20), "negligible")])
def test_the_battles_that_it_asks_for_are_about_those_that_settle_it(counts, answer):
    design = Design(10**6, open_ended=True)
    times = (50 + judged(paired(*counts), 0, True, design, 0.05).more) / 50
    found = [
        judged(paired(*(round(each * times * share) for each in counts)), 0, True, design, 0.05).answer
        for share in (0.8, 1.05)
    ]
    assert found == ["open", answer]


@pytest.mark.parametrize(
    ("won", "of", "answer"),
    [(250, 500, "met"), (50, 100, "likely"), (57, 100, "unlikely"), (70, 100, "missed")],
)
def test_an_aim_is_met_only_if_the_whole_interval_is_within_it(won, of, answer):
    found, _, more = against_aim(paired(0, 0, won, of - won), 0, True, Design(of), Aim("", 0.45, 0.55))
    assert found == answer
    # (2.05 * 0.5 / 0.05)^2 is 420 battles in all.
    assert more == (pytest.approx(320, abs=20) if answer == "likely" else None)
