"""The command that makes pages to print."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from game.battle.setup import Setup
from game.cli.options import STANDARD_RULES, RulesOptions, ScenarioName
from game.cli.output import say
from game.content.library import Library
from game.content.model import ContentError, unknown
from game.content.reading import fold
from game.content.scenarios import Scenario
from game.handouts.paper import PAPERS
from game.saves.disk import write_bytes


def handouts(
    scenario: ScenarioName = "ford",
    /,
    *,
    out: Annotated[Path, Parameter(help="The PDF to write.")],
    paper: Annotated[str, Parameter(help=f"The size of the pages: {' or '.join(PAPERS)}.")] = "a4",
    ruling: RulesOptions = STANDARD_RULES,
) -> None:
    """Make pages to print, to play the same battle at a table."""
    size = next((key for key in PAPERS if key == fold(paper)), None)
    if not size:
        raise ContentError(f"--paper: {unknown('paper', paper, PAPERS)}")
    if out.suffix.lower() != ".pdf":  # so that a slip never takes the place of a scenario or a save
        raise ContentError(f"--out {out}: the file's name must end in .pdf.")
    library = Library()
    setup = Setup(library.find(Scenario, scenario), ruling.load(library))
    replacements = library.vouch_for(setup)

    from game.handouts.printing import pdf

    write_bytes(out, pdf(setup, size, ruling.settings, replacements))
    say(*replacements, f"Wrote {out}. Print it at 100%, on one side of {PAPERS[size].name} paper.")
