"""Edits to a scenario leave its events whole."""

import pytest
from msgspec import structs

from game.authoring import scenario_events, scenarios
from game.authoring.writing import Writer
from game.content.model import ContentError
from game.content.scenarios import Scenario
from tests.arena import written
from tests.battle.test_scenario_events import FLOOD, GATE, HELP, PAWN, RISE, YARD, yard


def read(text):
    return written(warriors={"pawn": PAWN}, scenarios={"yard": text}).get(Scenario, "yard")


def test_written_out_it_needs_no_other_file():
    scenario = yard(HELP, FLOOD, GATE, RISE)
    assert written(scenarios={"yard": Writer(None).text(scenario)}).get(Scenario, "yard") == scenario


def test_a_change_to_an_event_touches_only_that_key():
    library = written(warriors={"pawn": PAWN})
    text = f"{YARD}[[events]] # mine\n{RISE}\n[[events]]\n{FLOOD}\n"
    old = read(text)
    new = scenario_events.with_event(old, 0, holds="health < 5")
    new = scenario_events.with_word(new, 1, 0, "fire", library)
    amended = Writer(library).amended(text, old, new)
    assert amended == text.replace("not able", "health < 5").replace("deep_water", "fire")
    assert read(amended) == new


def test_a_smaller_board_keeps_every_event_on_it():
    small = scenarios.resized(yard(HELP, FLOOD, GATE), 4, 2)
    helped, flood, gate = small.events
    assert (helped.amber[0].at, flood.hexes, gate.on, gate.hexes) == ("d2", ("c1", "c2"), ("a1",), ("d2",))


def test_an_event_follows_a_new_name_and_keeps_its_warrior_from_being_dismissed():
    scenario = yard(RISE)
    renamed = scenarios.with_member(scenario, ("amber", 0), name="Orm")
    assert renamed.events == (structs.replace(scenario.events[0], who="orm"),)
    two = scenarios.placed(renamed, "amber", scenario.amber[0].warrior, 8)
    with pytest.raises(ContentError, match="“Again” names Orm"):
        scenarios.dismissed(two, ("amber", 0))
