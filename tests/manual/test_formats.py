"""The manual's examples load and play, and its tables leave nothing out."""

import pytest

from game.battle.battle import Battle
from game.battle.setup import Setup
from game.content.campaigns import Aim, Fight, Stage
from game.content.feats import TALLIES, Feat
from game.content.grounds import Ground
from game.content.lessons import Cue, Place, Step
from game.content.library import FOLDERS, Library
from game.content.looks import Look
from game.content.puzzles import Posting
from game.content.road_events import Choice, NextBattle
from game.content.rules import Rules
from game.content.scenario_events import ScenarioEvent
from game.content.scenarios import Scenario
from game.content.warnings import warnings_about
from tests.battle.mixtures import play_out
from tests.manual.pages import DESIGNERS, save_examples


def test_the_examples_load_and_play_together(home):
    save_examples(home, DESIGNERS)
    library = Library()
    for kind in FOLDERS:
        assert any(home in library.file(item).parents for item in library.every(kind)), library.faults
    assert not library.faults
    battle = Battle(Setup(library.get(Scenario, "landing"), library.rules("grim")))
    play_out(battle)
    assert (battle.name(1), battle.fighters[1].health.maximum) == ("Old Nan", 16)
    assert not warnings_about(battle.setup.scenario)


@pytest.mark.parametrize(
    "kind",
    [
        Look,
        Posting,
        Feat,
        ScenarioEvent,
        Step,
        Place,
        Cue,
        Choice,
        NextBattle,
        Ground,
        Fight,
        Stage,
        Aim,
        *(kind for kind in FOLDERS if kind is not Rules),
    ],
)
def test_every_key_is_described(kind):
    unwritten = {"id", "family", "definitions"}  # which are filled in as a file is read
    assert [
        key for key in kind.__struct_encode_fields__ if f"`{key}`" not in DESIGNERS and key not in unwritten
    ] == []


def test_every_name_for_a_feat_is_described():
    assert [name for name in TALLIES if f"`{name}`" not in DESIGNERS] == []
