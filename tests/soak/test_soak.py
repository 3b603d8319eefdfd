"""A sample of the long run."""

import random
from collections import Counter

import pytest

from tests.soak import paced, reach
from tests.soak.battles import fight
from tests.soak.journeys import travel
from tests.soak.stand import weekend
from tests.soak.visits import EVERY_WAY, WAYS, in_one_process, visit
from tests.ui.window import Window


def under(heading, reached):
    return {thing: count for (its, thing), count in reached.items() if its == heading}


def test_battles_over_every_scenario_end_and_between_them_have_each_language():
    reached = sum(map(fight, range(32)), Counter())
    assert under("Events", reached)["Ended"] == 32
    assert under("Battles", reached).keys() == {"en", "de", "fr"}
    assert {"own abilities", "own dice"} <= under("Battles with", reached).keys()


def test_an_expedition_under_random_orders_ends():
    assert {"marched", "ended a battle"} <= under("Orders", travel(1)).keys()


@pytest.mark.parametrize("way", [*WAYS, "a pack's battle"])
def test_random_input_is_taken_after_each_way_in(way):
    assert sum(under("Screens", visit([*EVERY_WAY].index(way), 15)).values()) == 15


@pytest.mark.parametrize("way", ["Scenarios", "deployment", "road", "board editor", "battle"])
def test_a_board_that_is_resized_on_a_slow_machine_ends_up_as_if_drawn_at_once(way, monkeypatch):
    in_one_process(monkeypatch)
    window, chance = Window(monkeypatch, paced.SIZES[-1]), random.Random(2)
    WAYS[way](window, chance)
    paced.run_paced(window, monkeypatch, paced.TICKS[1])
    paced.resize(window, paced.SIZES[0])
    assert paced.has_caught_up(window)
    window.app.quit()
    window.app.screen.close()


def test_the_report_names_what_was_not_reached():
    reached = Counter({("Inputs", "en"): 1200, ("Inputs", "fr"): 3})
    assert [*reach.report(reached)] == ["Inputs: en 1,200, fr 3", "  Not reached: de"]


def test_a_little_of_a_weekend_at_the_stand(monkeypatch):
    memory, failures = weekend(monkeypatch, battles=1, inputs=20)
    assert len(memory) == 1 and not failures
