import json
from typing import NamedTuple

import pytest

from game.cli.app import run

YARD = """
name = "[bold]Yard[/x]"
rounds = 3
map = "..\\n.."
blue = [{ warrior = { weapon = { damage = 6 } }, name = "=SUM(A1)", at = "A1" }]
amber = [{ warrior = { weapon = { damage = 6 } }, name = "[red]Zoë", at = "B1" }]
"""


class Output(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def counterblow(capsys):
    def call(line, *more):
        return Output(run([*line.split(), *map(str, more)]), *capsys.readouterr())

    return call


@pytest.fixture(autouse=True)
def yard(home):
    """The user's own scenario, `yard`."""
    path = home / "scenarios" / "yard.toml"
    path.parent.mkdir(parents=True)
    path.write_text(YARD, encoding="utf-8")
    return path
