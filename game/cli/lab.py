"""The commands that play many battles and report on them."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter, validators

from game.ai.players import LEVELS
from game.battle.setup import Setup
from game.cli.options import STANDARD_RULES, Json, RulesOptions, Seed, Settings, seed_or_any
from game.content.library import Library, tabletop_rulesets
from game.content.model import ContentError
from game.content.reading import changes_in, fold
from game.content.scenarios import Scenario
from game.content.warriors import Warband
from game.lab import experiments
from game.lab.actions import measures_in
from game.lab.aims import aim_in
from game.lab.experiments import BATTLES_TO_CONFIRM, BATTLES_TO_SETTLE, Batch, Experiment
from game.lab.values import nearby, values_in
from game.lab.ways import Fixture, Way
from game.language import _, listed

MOST_JOBS = 256
Level = Annotated[str, Parameter(help=f"Who plays that side: {', '.join(LEVELS)}.")]
Scenarios = Annotated[str, Parameter(help="A scenario's id or file; several, with commas between; or all.")]
Jobs = Annotated[
    int | None,
    Parameter(help="Processes. The default is all cores.", validator=validators.Number(gte=1, lte=MOST_JOBS)),
]
Reports = Annotated[
    list[Path],
    Parameter(
        help="A file to write: .html with charts, .csv, .json, or .png or .svg. It repeats.",
        show_default=False,
    ),
]
MeasureId = Annotated[str, Parameter(help="The measure that matters, such as mean_rounds.")]


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class QuestionOptions:
    measure: MeasureId = Batch().measure
    settle: Annotated[
        bool, Parameter(help="Play until it is settled whether that measure differs.", show_default=False)
    ] = False
    margin: Annotated[
        float,
        Parameter(
            help="A smaller difference does not matter: in points for a share, and otherwise per cent."
        ),
    ] = Batch().margin


WHO_WINS = QuestionOptions()


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class LabOptions:
    battles: Annotated[
        int | None,
        Parameter(
            help=f"How many to play, each way and in each scenario: {Batch().battles} by default. With --settle "
            f"it is the most ({BATTLES_TO_SETTLE}), and for tune the most to confirm with ({BATTLES_TO_CONFIRM})."
        ),
    ] = None
    blue: Level = "veteran"
    amber: Level = "veteran"
    seed: Seed = None
    jobs: Jobs = None
    report: Reports = field(default_factory=list)
    json: Json = False

    def batch(self, question: QuestionOptions = WHO_WINS, usual: int = Batch().battles) -> Batch:
        usual = BATTLES_TO_SETTLE if question.settle else usual
        return Batch(
            usual if self.battles is None else self.battles,
            seed_or_any(self.seed),
            fold(self.blue),
            fold(self.amber),
            fold(question.measure),
            question.settle,
            question.margin,
        )

    def conduct(self, experiment: Experiment, checks: Path | None = None, saves: Path | None = None) -> int:
        from game.cli.batches import conduct  # the statistics are slow to import

        return conduct(experiment, self.jobs, self.report, self.json, checks, saves)


USUAL = LabOptions()


class Bench:
    """The scenarios of one command."""

    def __init__(self, names: str) -> None:
        self._library = Library()
        self._scenarios = {name: self._library.find(Scenario, name) for name in self._split(names)}
        self._read: list[Way] = []

    def way(self, rules: str | None, settings: Sequence[str]) -> Way:
        """Under those rules, or else each scenario's own."""
        library = self._library
        fixtures = (
            Fixture(
                each, library.rules_for(each) if rules is None else library.rules(rules), name, rules or ""
            )
            for name, each in self._scenarios.items()
        )
        self._read.append(Way(tuple(fixtures)))
        return self._read[-1].turned(changes_in(settings, "--set"), "--set")

    def vouched(self, experiment: Experiment) -> Experiment:
        return experiments.vouched(experiment, self._library, self._read)

    def _split(self, names: str) -> list[str]:
        """A scenario's own id or file comes before any other meaning."""
        known = self._library.ids(Scenario)
        if fold(names) in known or os.path.isfile(os.path.expanduser(names)):  # noqa: PTH111, PTH113
            return [names]
        if fold(names) == "all":
            return known
        parts = (each.strip() for each in names.split(","))
        return [fold(each) if fold(each) in known else each for each in parts]


def simulate(
    scenario: Scenarios,
    /,
    *,
    measure: MeasureId = WHO_WINS.measure,
    lab: LabOptions = USUAL,
    ruling: RulesOptions = STANDARD_RULES,
    checks: Annotated[Path | None, Parameter(help="A CSV file to write, with a row for every check.")] = None,
    save: Annotated[Path | None, Parameter(help="A folder to write every battle to, as a save.")] = None,
) -> int:
    """Play computer against computer, and report."""
    bench = Bench(scenario)
    way = bench.way(ruling.rules, ruling.settings)
    if (checks or save) and way.fixtures[1:]:
        raise ContentError(_("--checks and --save take one scenario at a time."))
    experiment = experiments.of_one(way, lab.batch(QuestionOptions(measure=measure)))
    return lab.conduct(bench.vouched(experiment), checks, save)


def compare(
    scenario: Scenarios,
    /,
    *,
    against: Annotated[list[str], Parameter(help="The change: KEY=VALUE, or a ruleset. It repeats.")],
    question: QuestionOptions = WHO_WINS,
    lab: LabOptions = USUAL,
    ruling: RulesOptions = STANDARD_RULES,
) -> int:
    """Play the same battles with and without a change of rules or content."""
    turns = [each for each in against if "=" in each and not each.lower().endswith(".toml")]
    named = [each for each in against if each not in turns]
    if len(named) > 1:
        raise ContentError(_("--against takes one ruleset, not {given}.").format(given=listed(named)))
    bench = Bench(scenario)
    before = bench.way(ruling.rules, ruling.settings)
    after = bench.way(named[0], ruling.settings) if named else before
    after = after.turned(changes_in(turns, "--against"), "--against")
    return lab.conduct(bench.vouched(experiments.of_change(before, after, lab.batch(question))))


def sweep(
    scenario: Scenarios,
    dial: Annotated[
        str, Parameter(help="A dial or stat, and its values: repeat_penalty=3,4,5 or gear.sword.damage=5..8.")
    ],
    /,
    *,
    question: QuestionOptions = WHO_WINS,
    lab: LabOptions = USUAL,
    ruling: RulesOptions = STANDARD_RULES,
) -> int:
    """Play the same battles at several values of one dial or stat."""
    key, equals, typed = dial.partition("=")
    if not equals:
        raise ContentError(dial, _("write the dial with its values, such as repeat_penalty=3,4,5"))
    bench = Bench(scenario)
    way = bench.way(ruling.rules, ruling.settings)
    experiment = experiments.of_values(
        way, key, values_in(typed, fold(key), way, "sweep"), lab.batch(question)
    )
    return lab.conduct(bench.vouched(experiment))


def tune(
    scenario: Scenarios,
    dial: Annotated[
        str, Parameter(help="A dial or stat, perhaps with the values to try: gear.sword.damage=4..9.")
    ],
    /,
    *,
    aim: Annotated[
        list[str],
        Parameter(help="What a measure should be: blue_wins=45..55% or mean_rounds=4..6. It repeats."),
    ],
    lab: LabOptions = USUAL,
    ruling: RulesOptions = STANDARD_RULES,
) -> int:
    """Find the value of a dial or stat that meets your aims, and confirm it on fresh seeds."""
    key, equals, typed = dial.partition("=")
    bench = Bench(scenario)
    way = bench.way(ruling.rules, ruling.settings)
    measures = {
        each.id: each for each in measures_in([Setup(its.scenario, its.rules) for its in way.fixtures])
    }
    aims = [aim_in(each, measures) for each in aim]
    values = values_in(typed, fold(key), way, "tune") if equals else nearby(fold(key), way, "tune")
    experiment = experiments.of_aims(way, key, values, aims, lab.batch(usual=BATTLES_TO_CONFIRM))
    return lab.conduct(bench.vouched(experiment))


def rulesets(
    scenario: Scenarios,
    /,
    *names: Annotated[str, Parameter(name="RULESET", help="Ids or files. The default is the six.")],
    question: QuestionOptions = WHO_WINS,
    lab: LabOptions = USUAL,
    settings: Settings | None = None,
) -> int:
    """Play the same battles under each ruleset."""
    bench = Bench(scenario)
    ways = [bench.way(name, settings or ()) for name in names or tabletop_rulesets()]
    return lab.conduct(bench.vouched(experiments.of_rulesets(ways, lab.batch(question))))


def matrix(
    *names: Annotated[str, Parameter(name="WARBAND", help="Ids or files. The default is all of them.")],
    lab: LabOptions = USUAL,
    ruling: RulesOptions = STANDARD_RULES,
) -> int:
    """Play every warband against every other, from both sides, on generated boards."""
    library = ruling.library()
    if not names and (faults := library.left_out(Warband)):
        raise ContentError(
            "\n".join([_("Not every warband loads. Mend these, or name those to play."), *faults])
        )
    warbands = [library.find(Warband, name) for name in names] or library.every(Warband)
    experiment = experiments.matrix(warbands, ruling.load(library), lab.batch(), ruling.adjustments)
    return lab.conduct(experiments.vouched(experiment, library))


def playtest(
    folder: Annotated[Path | None, Parameter(help="The default is the playtest in hand.")] = None,
    /,
    *,
    jobs: Jobs = None,
    report: Reports = [],  # noqa: B006 - it is only read
    json: Json = False,
) -> int:
    """Set the battles that people played, at the stand and the table, beside the computer."""
    from game.cli.batches import read_playtest
    from game.saves.playtest import folder as in_hand

    return read_playtest(folder or in_hand(), jobs, report, json)
