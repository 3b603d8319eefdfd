"""What the command has to do for itself on Windows."""

import io
import sys
from pathlib import Path

from game.cli.app import expanded
from game.cli.output import say


def test_a_minus_survives_being_written_to_a_file_in_the_systems_encoding(monkeypatch):
    monkeypatch.setattr(sys, "stdout", stream := io.TextIOWrapper(io.BytesIO(), "cp1252", newline=""))
    say("Ærø 刀: −2 if ≥ 3")
    assert stream.buffer.getvalue().decode("cp1252") == "Ærø ?: -2 if >= 3\n"


def test_wildcards_and_the_home_folder_are_worked_out_and_formulas_are_left_alone(tmp_path):
    (folder := tmp_path / "[mine]").mkdir()
    for name in ("b.toml", "a.toml", "c.txt"):
        (folder / name).touch()
    found = expanded([str(folder / "*.toml"), "hit=2*level", "~/x.html"])
    assert found[2] == "hit=2*level"
    assert list(map(Path, found[:2] + found[3:])) == [
        folder / "a.toml",
        folder / "b.toml",
        Path.home() / "x.html",
    ]
