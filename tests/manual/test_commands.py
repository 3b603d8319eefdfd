"""Every `counterblow …` line of the manual runs: with tiny batches, and short of a window or a typesetter."""

import re
import shlex

import pytest

from game.battle.record import Record
from game.battle.setup import Setup
from game.cli.app import app_for, run
from game.cli.lab import LabOptions
from game.content.library import Library
from game.content.scenarios import Scenario
from game.saves import files
from game.saves.match import Match
from tests.manual.pages import DESIGNERS, DOCS, PAGES, save_examples

LINES = {
    (fenced or inline): page
    for page, text in PAGES.items()
    for fenced, inline in re.findall(
        r"(?m)^(?:uv run )?(counterblow .*)|`(?:uv run )?(counterblow [^`]*)`", text
    )
}
LAB = ("simulate", "compare", "sweep", "tune", "rulesets", "matrix")
#: Their studies are of the same few commands, and their charts are slow to draw.
ONLY_VALIDATED = (DOCS / "designer" / "playtest.md", DOCS / "contributor" / "speed.md")


@pytest.fixture(autouse=True)
def opened(monkeypatch, tmp_path):
    """What was handed to the window or the typesetter."""
    handed = []
    monkeypatch.chdir(tmp_path)
    for screen in ("title", "play", "demo", "replay", "expedition"):
        monkeypatch.setattr(f"game.ui.launch.{screen}", lambda *given: handed.append(given))
    monkeypatch.setattr("game.handouts.printing.pdf", lambda *given: handed.append(given) or b"%PDF")
    return handed


def provide(line, home, folder):
    """What a reader who typed that line would have."""
    if re.search(r"\b(heavy|landing|pack|import)\b", line):
        save_examples(home, DESIGNERS, first=1 if "landing" not in line else None)
    for name in ("rulesets/heavy.toml", "scenarios/landing.toml"):
        if (home / name).name in line:
            (home / name).rename(folder / (home / name).name)
    if "FILE" in line:
        library = Library()
        record = Record.begin(Setup(library.get(Scenario, "holmgang"), library.rules()))
        files.write(folder / "save.json", Match(record, {"blue": "human", "amber": "veteran"}))
    if "es.po" in line:
        (folder / "es.po").write_text(
            re.search(r"```po\n(.*?)```", DESIGNERS, re.DOTALL)[1], encoding="utf-8"
        )


@pytest.mark.parametrize("line", LINES)
def test_it_runs(line, home, tmp_path, monkeypatch, opened, capsys):
    provide(line, home, tmp_path)
    words = shlex.split(line.replace("FILE", "save.json").replace("SEED", "7"), comments=True)[1:]
    if words[:1] == ["import"]:
        assert run(["pack", "--out", "grit.zip", "--title", "Grit and Luck"]) == 0
        monkeypatch.setenv("COUNTERBLOW_HOME", str(tmp_path / "another"))
        assert "--undo" not in words or run(["import", "grit.zip"]) == 0
    if words[:1] == ["playtest"]:
        monkeypatch.setattr("game.cli.batches.read_playtest", lambda *given: opened.append(given))
    if words and words[0] in LAB:
        app_for(words).parse_args(words, exit_on_error=False)  # before its numbers are replaced
        words = shlex.split(re.sub(r"--(battles|jobs) \d+", "", shlex.join(words)))
        words += ["--battles", "1", "--jobs", "1", "--blue", "random", "--amber", "random"]
        if LINES[line] in ONLY_VALIDATED or words[0] in ("matrix", "tune"):  # no batch of these is tiny
            monkeypatch.setattr(LabOptions, "conduct", lambda *given: opened.append(given))
    capsys.readouterr()
    status = run(words)
    said = capsys.readouterr()
    assert status == 0, said.err
    assert said.out or opened


def test_the_labs_example_in_python_starts_its_comparison():
    example = re.search(r"```python\n(.*?)```", PAGES[DOCS / "contributor" / "lab.md"], re.DOTALL)[1]
    names = {}
    exec(example, names)
    assert names["status"].total == 1000
