"""Files as an earlier build wrote them. They are never made again."""

import shutil
from pathlib import Path

import pytest

from game.content.library import Library
from game.content.scenarios import Scenario
from game.content.warriors import Warband
from game.saves import autosave, files, settings
from tests.authoring.importing import imported
from tests.saves.matches import play, whole

STORED = Path(__file__).parent / "stored"


@pytest.fixture(autouse=True)
def stored_home(home):
    shutil.copytree(STORED, home)


def test_the_save_opens_in_the_middle_of_an_attack_and_plays_on():
    match = files.read(STORED / "save.json")
    assert match.record.battle.pending.kind == "answer"
    assert play(match).record.battle.ending


def test_the_autosave_opens():
    assert whole(autosave.resume()) == whole(files.read(STORED / "save.json"))


def test_the_settings_open():
    assert settings.load() == (settings.Settings(speed="fast", keys={"undo": "backspace"}), None)


def test_the_house_rules_open():
    rules = Library().rules(str(STORED / "brisk.toml"))
    assert (rules.name, rules.dice, rules.actions) == ("Brisk", "d20", 2)


def test_what_the_editors_saved_opens():
    nan, archer = Library().get(Warband, "folk").warriors
    assert (nan.name, bool(nan.tradition), archer.id) == ("Nan", True, "archer")
    assert Library().get(Scenario, "yard").name == "Yard"


def test_an_export_is_imported(tmp_path, monkeypatch):
    monkeypatch.setenv("COUNTERBLOW_HOME", str(tmp_path / "elsewhere"))
    assert imported(STORED / "exported.toml").warriors[0].tradition.summons
