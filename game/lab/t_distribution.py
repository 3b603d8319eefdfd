"""Student's t distribution. The libraries that have it are either huge, or too slow for a table that fills in live."""

from functools import lru_cache
from itertools import count
from math import exp, inf, lgamma, log, log1p, pi, sqrt
from statistics import NormalDist

#: As a share of the answer.
ACCURACY = 1e-12


def beyond(t: float, freedom: int) -> float:
    """The chance of a value further than `t` from 0, on either side."""
    t, half = abs(t), freedom / 2
    if t == inf:
        return 0.0
    # It is an incomplete beta function. Its fraction converges quickly on one side; the other is its mirror.
    x, front = freedom / (freedom + t * t), t * _density(t, freedom)
    if x < (half + 1) / (half + 2.5):
        return front * _beta_fraction(half, 0.5, x) / half
    return 1 - 2 * front * _beta_fraction(0.5, half, t * t / (freedom + t * t))


@lru_cache(4096)
def critical(risk: float, freedom: int) -> float:
    """The `t` that has so much chance `beyond` it."""
    # Newton's method. The normal's value is too small and the tail is convex, so no step overshoots.
    t, step = -NormalDist().inv_cdf(risk / 2), inf
    while step > t * sqrt(ACCURACY):
        step = (beyond(t, freedom) - risk) / (2 * _density(t, freedom))
        t += step
    return t


def _density(t: float, freedom: int) -> float:
    peak = lgamma((freedom + 1) / 2) - lgamma(freedom / 2) - log(freedom * pi) / 2
    return exp(peak - (freedom + 1) / 2 * log1p(t * t / freedom))


def _beta_fraction(a: float, b: float, x: float) -> float:
    """The continued fraction 1 / (1 + d1 / (1 + d2 / ...)) of the incomplete beta function, by Lentz's method."""
    value, upper, lower = 1.0, inf, 1.0
    for n in count(1):
        m = n // 2
        term = x * (-(a + m) * (a + b + m) if n % 2 else m * (b - m)) / ((a + n - 1) * (a + n))
        upper, lower = 1 + term / upper, 1 / (1 + term * lower)
        value *= upper * lower
        if n % 2 and not abs(upper * lower - 1) > ACCURACY:
            break
    return value
