"""The command that makes pages to print."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from game.battle.setup import Setup
from game.cli.options import STANDARD_RULES, RulesOptions, ScenarioName
from game.cli.output import say
from game.content.model import ContentError, unknown
from game.content.reading import fold
from game.content.replacements import vouch_for
from game.content.scenarios import Scenario
from game.handouts.paper import PAPERS
from game.language import N_, _
from game.saves.outputs import Kind, output, prepare

PDF = Kind(N_("a set of handouts"), ".pdf", rb"\A%PDF.*Counterblow handouts")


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
    file = output(out, [PDF])
    library = ruling.library()
    ground = library.find(Scenario, scenario)
    setup = Setup(ground, ruling.load(library, ground))
    replacements = vouch_for(library, setup)
    prepare([file])

    from game.handouts.printing import pdf

    file.write([pdf(setup, size, ruling.settings, replacements)])
    say(
        *replacements,
        _("Wrote {file}. Print it at 100%, on one side of {paper} paper.").format(
            file=out, paper=PAPERS[size].name
        ),
    )
