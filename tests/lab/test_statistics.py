from math import atan, pi, sqrt

import numpy as np
import pytest

from game.lab.statistics import Interval, Sums, holm
from game.lab.t_distribution import beyond, critical

TRIALS = 3000


def summed(counts, pers, base_counts=None, base_pers=None):
    """Each row is a battle, and each column a separate trial."""
    own = np.stack(np.broadcast_arrays(counts, pers), axis=-1)
    base = own if base_counts is None else np.stack(np.broadcast_arrays(base_counts, base_pers), axis=-1)
    sums = Sums(own.shape[1])
    for pair in zip(own, base, strict=True):
        sums.add(*pair)
    return sums


def coverage(intervals, truth):
    return np.mean([each.low <= truth <= each.high for each in intervals])


def clustered(random, shape, mean):
    """Battles of unequal length, each with a chance of its own: its rolls are far from independent."""
    rolls = 1 + random.poisson(30, shape)
    return random.binomial(rolls, random.beta(4 * mean, 4 * (1 - mean), shape)), rolls


@pytest.mark.parametrize("battles", [30, 200])
@pytest.mark.parametrize(
    ("make", "share", "truth"),
    [
        (lambda random, shape: (random.binomial(1, 0.5, shape), 1), True, 0.5),
        (lambda random, shape: (random.binomial(1, 0.03, shape), 1), True, 0.03),
        (lambda random, shape: (3 + random.geometric(0.4, shape), 1), False, 5.5),
        (lambda random, shape: (random.poisson(0.1, shape), 1), False, 0.1),
        (lambda random, shape: clustered(random, shape, 0.3), True, 0.3),
    ],
    ids=["wins", "rare draws", "skewed rounds", "rare deaths", "grades"],
)
def test_intervals_cover_a_known_answer_about_95_times_in_100(make, share, truth, battles):
    sums = summed(*make(np.random.default_rng(1), (battles, TRIALS)))
    assert 0.925 < coverage([sums.interval(n, share) for n in range(TRIALS)], truth) < 0.985


def test_so_do_paired_differences():
    random, shape = np.random.default_rng(2), (60, TRIALS)
    counts, rolls = clustered(random, shape, 0.3)
    sums = summed(counts + random.binomial(rolls - counts, 0.1), rolls, counts, rolls)
    assert 0.935 < coverage([sums.difference(n)[0] for n in range(TRIALS)], 0.07) < 0.965
    sums = summed(*clustered(random, shape, 0.4), counts, rolls)
    assert 0.935 < coverage([sums.difference(n)[0] for n in range(TRIALS)], 0.1) < 0.965


def test_a_difference_of_means_is_the_paired_t_test():
    """Darwin's fifteen pairs of maize plants, in eighths of an inch: Fisher found t = 2.148, and p = 0.0497."""
    taller = np.array([[49, -67, 8, 16, 6, 23, 28, 41, 14, 29, 56, 24, 75, 60, -48]]).T
    change, p = summed(100 + taller, 1, np.full((15, 1), 100), 1).difference(0)
    assert change == pytest.approx((20.933, 0.031, 41.835), abs=0.001)
    assert p == pytest.approx(0.0497, abs=0.00005)


@pytest.mark.parametrize(
    ("freedom", "row"),
    {
        1: (1.000, 6.314, 12.706, 63.657, 636.619),
        2: (0.816, 2.920, 4.303, 9.925, 31.599),
        5: (0.727, 2.015, 2.571, 4.032, 6.869),
        10: (0.700, 1.812, 2.228, 3.169, 4.587),
        30: (0.683, 1.697, 2.042, 2.750, 3.646),
        120: (0.677, 1.658, 1.980, 2.617, 3.373),
        10**7: (0.674, 1.645, 1.960, 2.576, 3.291),
    }.items(),
)
def test_critical_values_are_those_of_the_printed_t_table(freedom, row):
    for risk, printed in zip((0.5, 0.1, 0.05, 0.01, 0.001), row, strict=True):
        assert critical(risk, freedom) == pytest.approx(printed, abs=0.0005)
        assert beyond(-printed, freedom) == pytest.approx(risk, rel=0.003)


@pytest.mark.parametrize("t", [0, 1e-9, 0.3, 1, 1.7, 40, 1000])
def test_the_tails_match_the_closed_forms_for_one_and_two_degrees(t):
    assert beyond(t, 1) == pytest.approx(1 - 2 * atan(t) / pi, rel=1e-8)
    assert beyond(t, 2) == pytest.approx(1 - t / sqrt(2 + t * t), rel=1e-8)


def test_sixty_measures_with_no_real_change_raise_a_false_alarm_once_in_twenty():
    experiments, measures = 200, 60
    before, after = np.random.default_rng(4).poisson(3, (2, 30, experiments * measures))
    sums = summed(after, 1, before, 1)
    p_values = np.reshape([sums.difference(n)[1] for n in range(experiments * measures)], (experiments, -1))
    assert np.mean([any(holm(row)) for row in p_values]) < 0.08
    assert np.mean((p_values < 0.05).any(axis=1)) > 0.8


def test_holm_steps_down_and_stops_at_the_first_that_fails():
    assert holm([0.03, 0.012, 0.016, 0.04]) == [False, True, True, False]


def test_what_was_never_seen_is_not_called_impossible():
    sums = summed(np.zeros((100, 1), int), 1)
    for share in (True, False):
        assert sums.interval(0, share) == pytest.approx((0, 0, 0.038), abs=0.002)


def test_three_battles_that_agree_prove_nothing():
    assert summed(np.ones((3, 1), int), 1, np.zeros((3, 1), int), 1).difference(0)[1] >= 0.25


@pytest.mark.parametrize("battles", [3, 30, 200])
def test_battles_that_all_agree_leave_room_for_one_that_would_not(battles):
    """If so large a share of battles were a round longer or shorter, one run in twenty would show none of them."""
    unseen, four = 1 - 0.05 ** (1 / battles), np.full((battles, 1), 4)
    for interval, truth in (
        (summed(four, 1).interval(0, False), 4),
        (summed(four, 1, four, 1).difference(0)[0], 0),
        (summed(four, 1, four - 1, 1).difference(0)[0], 1),
    ):
        assert interval.low < truth - unseen and truth + unseen < interval.high


def test_a_rare_difference_is_covered_though_often_no_pair_shows_it():
    before = np.full((60, TRIALS), 4)
    sums = summed(before + np.random.default_rng(5).binomial(1, 0.02, before.shape), 1, before, 1)
    assert coverage([sums.difference(n)[0] for n in range(TRIALS)], 0.02) > 0.95


def test_two_shares_cannot_differ_by_more_than_all():
    assert (
        summed(np.array([[1], [1], [0]]), 1, np.zeros((3, 1), int), 1).difference(0, share=True)[0].high == 1
    )


def test_too_little_data_gives_no_interval():
    assert summed(np.array([[4]]), 1).interval(0, False) == Interval(4.0)
    assert summed(np.zeros((5, 1), int), 0).interval(0, True) == Interval()
