"""Places whose boards are too small for everyone."""

import pytest
from msgspec import structs

from game.cli.app import run
from game.content.expeditions import Expedition
from game.content.library import standard_library
from game.content.model import ContentError
from game.expedition import battles, saving
from game.expedition.room import crowded_places
from tests.arena import scenario
from tests.expedition.test_files import EXAMPLE
from tests.expedition.trips import HERO, expedition, journey


def cramped():
    """The keep has one hex for each side, and two to spare."""
    *others, keep = expedition().places
    return expedition(places=(*others, structs.replace(keep, scenario=scenario("A . . Z"))))


def test_a_warband_sets_out_only_if_every_place_has_room_for_it():
    assert len(journey(*[HERO] * 3, story=cramped()).company) == 3
    with pytest.raises(ContentError, match="The Few has 4 warriors, and Keep has room for only 3"):
        journey(*[HERO] * 4, story=cramped())


def test_each_side_that_may_not_fit_is_warned_of():
    assert crowded_places(cramped())[-2:] == [
        "places 4: Keep has room for a company of only 3, so a larger one cannot set out.",
        "places 4: Beside a company of 3, Keep has room for only 1 of its 3 foes.",
    ]
    assert [crowded_places(each) for each in standard_library().every(Expedition)] == [[]]


def test_check_warns(home, capsys):
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios" / "plank.toml").write_text(
        'rounds = 9\nmap = "..."\nblue = [{ warrior = "wolf", at = "A1" }]\namber = [{ warrior = "wolf", at = "C1" }]'
    )
    (path := home / "salt.toml").write_text(EXAMPLE.replace('"toll"', '"plank"'), encoding="utf-8")
    assert run(["check", str(path)]) == 0
    assert "has room for a company of only 2" in capsys.readouterr().err


def test_a_stored_journey_that_is_short_of_room_goes_on():
    saving.store(structs.replace(journey(*[HERO] * 4), expedition=cramped()))
    trip = saving.load()
    assert len(battles.scenario_at(trip, trip.expedition.place("keep")).blue) == 3
