"""Adds up tallies as they come, and turns the sums into findings at any moment."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice

from msgspec import structs

from game.ai.players import LEVELS
from game.authoring.house_rules import play_alike
from game.lab import wording
from game.lab.actions import choices, usable_in
from game.lab.experiments import Experiment
from game.lab.findings import Column, Findings, Notable
from game.lab.measures import matrix_measures, measures_of
from game.lab.playing import Played
from game.lab.statistics import Sums, holm
from game.lab.tally import Tally
from game.lab.usage import Usage

#: How each kind of notable battle is ranked, and what is said of it. A rank of 0 is not notable.
_NOTABLE: dict[str, tuple[Callable[[Tally], tuple[float, ...]], str]] = {
    "Longest": (lambda t: (t["rounds"], t["decisions"]), "{rounds} rounds and {decisions} decisions"),
    "Shortest": (lambda t: (1 / t["rounds"], -t["decisions"]), "{rounds} rounds and {decisions} decisions"),
    "Biggest upset": (
        lambda t: (t["deficit"], t["health_deficit"]),
        "the winner once had {deficit} more down than the loser",
    ),
}


class Ledger:
    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        arms = experiment.arms
        self._bands = list(dict.fromkeys(arm.meeting.blue for arm in arms if arm.meeting))
        #: In a matrix, the two warbands of each arm, by number.
        self._meetings = [
            (self._bands.index(arm.meeting.blue), self._bands.index(arm.meeting.amber))
            for arm in arms
            if arm.meeting
        ]
        self._labels = [band.name for band in self._bands] or [arm.label for arm in arms]
        setups = [arm.setup(0) for arm in arms if not arm.meeting]
        usable = usable_in(setups)
        named = choices(usable)
        self._measures = matrix_measures(self._labels) if self._bands else measures_of(setups[0], named)
        self._sums = [Sums(len(self._measures)) for _ in self._labels]
        unused = {f"actions:{key}": 0 for key in (*named, *(each.id for each in usable))} if setups else {}
        self._totals: list[Tally] = [Counter(unused) for _ in self._labels]
        self._best: dict[str, tuple[tuple[float, ...], Notable]] = {}
        self._usage = [Usage() for _ in arms]
        self._parts_usage = [{part.setting: Usage() for part in arm.parts} for arm in arms]
        #: The seeds that every arm has played.
        self.battles = 0

    def add(self, played: Sequence[Played]) -> None:
        """The next seed's battle under each arm."""
        self.battles += 1
        tallies = [each.tally for each in played]
        self._note(tallies)
        self._note_usage(played)
        columns = self._by_warband(tallies) if self._bands else tallies
        rows = [[(tally[each.count], tally[each.per]) for each in self._measures] for tally in columns]
        for sums, totals, tally, row in zip(self._sums, self._totals, columns, rows, strict=True):
            sums.add(row, rows[self.experiment.baseline])
            totals.update(tally)

    def findings(self) -> Findings:
        experiment, batch = self.experiment, self.experiment.batch
        columns = [
            Column(
                label,
                [wording.figure(each, sums.interval(n, each.share)) for n, each in enumerate(self._measures)],
                [],
                dict(totals),
            )
            for label, sums, totals in zip(self._labels, self._sums, self._totals, strict=True)
        ]
        leads: list[int] = []
        if self._bands:
            summary = wording.about_warbands(columns)
        elif len(columns) == 1:
            summary = wording.about_one(columns[0])
        else:
            summary, leads = self._compare(columns)
        return Findings(
            experiment.kind,
            experiment.title,
            self._method(),
            batch.seed,
            self.battles,
            batch.battles,
            summary if self.battles else ["No battle has finished."],
            columns,
            experiment.baseline,
            [self._best[label][1] for label in _NOTABLE if label in self._best],
            experiment.replacements,
            tuple(leads),
        )

    def _compare(self, columns: list[Column]) -> tuple[list[str], list[int]]:
        """Fills in the differences, and gives the summary and its leads. The correction covers every column."""
        baseline = columns[self.experiment.baseline]
        others = [place for place, column in enumerate(columns) if column is not baseline]
        changes = [
            self._sums[place].difference(n, each.share)
            for place in others
            for n, each in enumerate(self._measures)
        ]
        judged = zip(changes, holm([p for _, p in changes]), strict=True)
        summary: list[str] = []
        leads, arms = [], self.experiment.arms
        for place in others:
            own, usage = list(islice(judged, len(self._measures))), self._usage[place]
            tested = not usage.slight or any(clear for _, clear in own)
            figures = [
                wording.difference(before, after, change, clear, tested)
                for before, after, ((change, _), clear) in zip(
                    baseline.figures, columns[place].figures, own, strict=True
                )
            ]
            column = structs.replace(columns[place], differences=figures, usage=usage, tested=tested)
            columns[place] = column
            leads.append(len(summary))
            if not play_alike(arms[self.experiment.baseline].rules, arms[place].rules):
                summary += wording.about_changes(column, baseline, briefly=len(others) > 1)
            else:
                summary += wording.about_no_change(column, baseline)
            if tested:
                summary += wording.about_parts(self._parts_usage[place])
        return summary, leads

    def _note_usage(self, played: Sequence[Played]) -> None:
        baseline = played[self.experiment.baseline].fingerprint
        for place, (each, parts) in enumerate(zip(played, self._parts_usage, strict=True)):
            self._usage[place] = self._usage[place].counting(each.fingerprint != baseline)
            for setting, used in zip(parts, each.parts_used, strict=False):
                parts[setting] = parts[setting].counting(used)

    def _method(self) -> str:
        batch, arms = self.experiment.batch, self.experiment.arms
        done = f"{self.battles:,}" + (f" of {batch.battles:,}" if self.battles < batch.battles else "")
        each = " for each pair from each side" if self._bands else " each" if len(arms) > 1 else ""
        return (
            f"{done} battle{'s' * (batch.battles > 1)}{each}, {LEVELS[batch.blue].name} (blue) against "
            f"{LEVELS[batch.amber].name} (amber), seed {batch.seed}. Each range is a 95% interval."
        )

    def _by_warband(self, tallies: Sequence[Tally]) -> list[Tally]:
        found: list[Tally] = [Counter() for _ in self._bands]
        for (blue, amber), tally in zip(self._meetings, tallies, strict=True):
            for own, other, side in ((blue, amber, "blue"), (amber, blue, "amber")):
                points = 2 * tally[f"wins:{side}"] + tally["draws"]
                found[own].update({f"points:{other}": points, f"at_stake:{other}": 2})
                found[own].update(points=points, at_stake=2)
        return found

    def _note(self, tallies: Sequence[Tally]) -> None:
        batch, arms = self.experiment.batch, self.experiment.arms
        for arm, tally in zip(arms, tallies, strict=True):
            for label, (ranking, words) in _NOTABLE.items():
                rank = ranking(tally)
                if rank[0] > 0 and (label not in self._best or rank > self._best[label][0]):
                    where = f" ({arm.label})" if len(arms) > 1 else ""
                    sentence = f"Battle {self.battles}{where}: {words.format_map(tally)}."
                    seed = batch.seed_of(self.battles)
                    self._best[label] = rank, Notable(label, sentence, self.battles, seed, arm, batch.seats)
