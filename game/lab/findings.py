"""What an experiment has shown, as plain data for a table, a chart or a file."""

from collections.abc import Iterable
from typing import Literal

from msgspec import field

from game.battle.commands import Command
from game.battle.record import Record
from game.content.model import Side
from game.frozen import Frozen
from game.lab.aims import Aim
from game.lab.experiments import Arm, Kind, play
from game.lab.uptake import Uptake
from game.lab.usage import Usage
from game.language import _
from game.saves.match import Match

#: Of the measure that matters, against the baseline's. `negligible` is within the margin.
Answer = Literal["higher", "lower", "negligible", "open", "untested"]
#: `met` and `missed` are beyond chance. The other two say only on which side the estimate is.
AimAnswer = Literal["met", "likely", "unlikely", "missed"]


class Figure(Frozen):
    id: str
    group: str
    label: str
    #: It is a share of 1, to be shown as a percentage.
    share: bool
    #: None where there was nothing to count.
    estimate: float | None
    #: The 95% interval. None with fewer than two battles to go on.
    low: float | None
    high: float | None
    #: The estimate and the interval as they are shown.
    text: str
    sentence: str
    #: For a difference: it stands out even after allowing for how many were looked at, or it is the verdict.
    clear: bool = False


class Verdict(Frozen):
    """On the measure that matters, which is tested on its own."""

    answer: Answer
    change: Figure
    #: About how many more battles would settle an open one, if that can be told.
    more: int | None = None


class Aimed(Frozen):
    """How the chosen value did on fresh seeds, against one aim."""

    aim: Aim
    figure: Figure
    answer: AimAnswer
    more: int | None


class Tuned(Frozen):
    #: The best value, or the best so far, as `KEY=VALUE`.
    setting: str
    answer: Literal[AimAnswer, "searching"]
    #: On fresh seeds.
    battles: int
    aims: tuple[Aimed, ...]
    #: About how many more would confirm a likely one, if that can be told.
    more: int | None


class Column(Frozen):
    """One ruleset, one value of a dial, or one warband."""

    label: str
    figures: list[Figure]
    #: Each figure less the baseline's, in the same order. The baseline itself has none, nor has a matrix.
    differences: list[Figure]
    #: The tallies of all its battles, added up.
    totals: dict[str, int]
    #: With `differences`: how many battles the change altered, and whether those were enough to judge it by.
    usage: Usage | None = None
    tested: bool = True
    verdict: Verdict | None = None


class Notable(Frozen):
    """A battle worth watching."""

    label: str
    sentence: str
    #: Counted from 1, as in the checks file.
    number: int
    seed: int
    arm: Arm
    seats: dict[Side, str]

    @property
    def line(self) -> str:
        return _("{label}. {sentence} Its seed is {seed}.").format(
            label=self.label, sentence=self.sentence, seed=self.seed
        )


class Findings(Frozen):
    kind: Kind
    title: str
    #: How many battles, between whom, and from what seed.
    method: str
    seed: int
    #: For each arm: those finished, and those asked for. Once the question is settled, no more are.
    battles: int
    asked: int
    #: The answer, in a few plain sentences.
    summary: list[str]
    columns: list[Column]
    baseline: int
    notables: list[Notable]
    replacements: tuple[str, ...]
    #: The places in `summary` of the sentences that head a comparison.
    leads: tuple[int, ...] = ()
    #: The ids of the measures that the question is about.
    asked_about: tuple[str, ...] = ()
    tuned: Tuned | None = None
    #: How much each ability was used, by the label of each column. A matrix has one list for all.
    abilities: dict[str, list[Uptake]] = field(default_factory=dict)

    @property
    def limits(self) -> str:
        if self.kind == "playtest":
            return _(
                "One person may have played several battles, and those who answered may be the keener ones."
            )
        return _("Computer players show what the rules reward, not what people will try or enjoy.")

    def groups(self) -> dict[str, list[int]]:
        """By group, the places in `Column.figures` of the measures that have anything to show."""
        found: dict[str, list[int]] = {figure.group: [] for figure in self.columns[0].figures}
        for place, figure in enumerate(self.columns[0].figures):
            values = [column.figures[place].estimate for column in self.columns]
            if any(values) or (figure.share and any(value is not None for value in values)):
                found[figure.group].append(place)
        return {group: places for group, places in found.items() if places}


def replay_of(notable: Notable, commands: Iterable[Command] | None = None) -> Match:
    """Plays the battle again from its seed, which takes as long as one battle does unless its commands are given."""
    if commands is None:
        return play(notable.arm.setup(notable.seed), notable.seats)
    record = Record.begin(notable.arm.setup(notable.seed))
    for command in commands:
        record.apply(command)
    return Match(record, dict(notable.seats))


def commands_of(notable: Notable) -> list[Command]:
    """The slow part of `replay_of`, for a worker: a battle itself cannot pass between processes."""
    return [entry.command for entry in replay_of(notable).record.history if entry.command]
