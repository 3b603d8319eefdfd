"""A sample of the long run."""

import pytest

from tests.soak.battles import fight
from tests.soak.stand import weekend
from tests.soak.visits import WAYS, visit


def test_battles_over_every_scenario_end():
    assert all(fight(seed).ending for seed in range(32))


@pytest.mark.parametrize("seed", range(len(WAYS)), ids=WAYS)
def test_random_input_is_taken_after_each_way_in(seed):
    assert len(visit(seed, 15)) == 15


def test_a_little_of_a_weekend_at_the_stand(monkeypatch):
    memory, failures = weekend(monkeypatch, battles=1, inputs=20)
    assert len(memory) == 1 and not failures
