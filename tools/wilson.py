"""How far a share that was counted can be trusted."""

from math import sqrt
from statistics import NormalDist


def wilson(count: int, of: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    z = NormalDist().inv_cdf(0.975)
    middle, half = count + z * z / 2, z * sqrt(count * (of - count) / of + z * z / 4)
    return (middle - half) / (of + z * z), (middle + half) / (of + z * z)
