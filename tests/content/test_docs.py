"""The manual's examples load and play, and its tables leave nothing out."""

import re
from pathlib import Path

import pytest

from game.battle.battle import Battle
from game.battle.setup import Setup
from game.content.campaigns import Aim, Fight, Stage
from game.content.dials import dials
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

DOCS = Path(__file__).parents[2] / "docs"
FILES, RULESETS = (
    (DOCS / name).read_text(encoding="utf-8") for name in ("designer/files.md", "designer/rulesets.md")
)
FILES += "".join(
    (DOCS / name).read_text(encoding="utf-8")
    for name in (
        "player/expedition.md",
        "designer/campaigns.md",
        "game-master/conventions.md",
        "designer/abilities.md",
    )
)


def test_the_examples_load_and_play_together(home):
    for text, name in re.findall(r"```toml\n(# (\S+)\n.*?)```", FILES + RULESETS, re.DOTALL):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text, encoding="utf-8")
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
        key for key in kind.__struct_encode_fields__ if f"`{key}`" not in FILES and key not in unwritten
    ] == []


def test_every_name_for_a_feat_is_described():
    assert [name for name in TALLIES if f"`{name}`" not in FILES] == []


def test_every_dial_is_listed_with_its_meaning():
    listed = dict(
        re.findall(
            r"^\| `(\w+)` \| [^|]+ \| ([^|]+) \|[^|]*\|$", RULESETS.partition("## The dials")[2], re.MULTILINE
        )
    )
    assert listed == {dial.name: dial.text for dial in dials().values()}
