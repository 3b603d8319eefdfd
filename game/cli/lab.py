"""The commands that play many battles and report on them."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter, validators

from game.ai.players import LEVELS
from game.cli.options import STANDARD_RULES, Json, RulesOptions, ScenarioName, Seed, Settings, seed_or_any
from game.content.library import Library, tabletop_rulesets
from game.content.model import ContentError
from game.content.reading import fold
from game.content.scenarios import Scenario
from game.content.warriors import Warband
from game.lab import experiments
from game.lab.experiments import Batch, Experiment

MOST_JOBS = 256
Level = Annotated[str, Parameter(help=f"Who plays that side: {', '.join(LEVELS)}.")]


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class LabOptions:
    battles: Annotated[int, Parameter(help="How many to play, each way that is compared.")] = Batch().battles
    blue: Level = "veteran"
    amber: Level = "veteran"
    seed: Seed = None
    jobs: Annotated[
        int | None,
        Parameter(
            help="Processes. The default is all cores.", validator=validators.Number(gte=1, lte=MOST_JOBS)
        ),
    ] = None
    report: Annotated[
        list[Path],
        Parameter(
            help="A file to write: .html with charts, .csv, .json, or .png or .svg. It repeats.",
            show_default=False,
        ),
    ] = field(default_factory=list)
    json: Json = False

    def batch(self) -> Batch:
        return Batch(self.battles, seed_or_any(self.seed), fold(self.blue), fold(self.amber))

    def conduct(
        self, experiment: Experiment, library: Library, checks: Path | None = None, saves: Path | None = None
    ) -> int:
        from game.cli.batches import conduct  # the statistics are slow to import

        return conduct(
            experiments.vouched(experiment, library), self.jobs, self.report, self.json, checks, saves
        )


USUAL = LabOptions()


def simulate(
    scenario: ScenarioName,
    /,
    *,
    lab: LabOptions = USUAL,
    ruling: RulesOptions = STANDARD_RULES,
    checks: Annotated[Path | None, Parameter(help="A CSV file to write, with a row for every check.")] = None,
    save: Annotated[Path | None, Parameter(help="A folder to write every battle to, as a save.")] = None,
) -> int:
    """Play computer against computer, and report."""
    library = Library()
    ground = library.find(Scenario, scenario)
    experiment = experiments.simulation(ground, ruling.load(library, ground), lab.batch())
    return lab.conduct(experiment, library, checks, save)


def compare(
    scenario: ScenarioName,
    /,
    *,
    against: Annotated[list[str], Parameter(help="The change: KEY=VALUE, or a ruleset. It repeats.")],
    lab: LabOptions = USUAL,
    ruling: RulesOptions = STANDARD_RULES,
) -> int:
    """Play the same battles with and without a change of rules."""
    turns = [each.partition("=") for each in against if "=" in each and not each.lower().endswith(".toml")]
    named = [each for each in against if each.partition("=") not in turns]
    if len(named) > 1:
        raise ContentError(f"--against takes one ruleset, not {' and '.join(named)}.")
    library = Library()
    ground = library.find(Scenario, scenario)
    before = ruling.load(library, ground)
    after = library.rules(named[0], ruling.settings) if named else before
    after = library.turned(after, {fold(key): value.strip(" \"'") for key, _, value in turns}, "--against")
    experiment = experiments.comparison(ground, before, after, lab.batch())
    return lab.conduct(experiment, library)


def sweep(
    scenario: ScenarioName,
    dial: Annotated[str, Parameter(help="A dial and its values: repeat_penalty=3,4,5.")],
    /,
    *,
    lab: LabOptions = USUAL,
    ruling: RulesOptions = STANDARD_RULES,
) -> int:
    """Play the same battles at several values of one dial."""
    name, equals, values = dial.partition("=")
    if not equals:
        raise ContentError(f"{dial}: write the dial with its values, such as repeat_penalty=3,4,5")
    library = Library()
    ground = library.find(Scenario, scenario)
    rules = ruling.load(library, ground)
    return lab.conduct(experiments.sweep(ground, rules, name, values.split(","), lab.batch()), library)


def rulesets(
    scenario: ScenarioName,
    /,
    *names: Annotated[str, Parameter(name="RULESET", help="Ids or files. The default is the six.")],
    lab: LabOptions = USUAL,
    settings: Settings | None = None,
) -> int:
    """Play the same battles under each ruleset."""
    library = Library()
    chosen = [library.rules(name, settings or ()) for name in names or tabletop_rulesets()]
    return lab.conduct(
        experiments.side_by_side(library.find(Scenario, scenario), chosen, lab.batch()), library
    )


def matrix(
    *names: Annotated[str, Parameter(name="WARBAND", help="Ids or files. The default is all of them.")],
    lab: LabOptions = USUAL,
    ruling: RulesOptions = STANDARD_RULES,
) -> int:
    """Play every warband against every other, from both sides, on generated boards."""
    library = Library()
    if not names and (faults := library.left_out(Warband)):
        raise ContentError(
            "\n".join(["Not every warband loads. Mend these, or name those to play.", *faults])
        )
    warbands = [library.find(Warband, name) for name in names] or library.every(Warband)
    return lab.conduct(experiments.matrix(warbands, ruling.load(library), lab.batch()), library)
