"""Adds up tallies as they come, and turns the sums into findings at any moment."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from msgspec import structs

from game.authoring.house_rules import play_alike
from game.lab import tables, wording
from game.lab.actions import choices, usable_in
from game.lab.experiments import Experiment
from game.lab.findings import Column, Findings, Verdict
from game.lab.measures import Measure, by_scenario, matrix_measures
from game.lab.notables import Notables
from game.lab.playing import Played
from game.lab.statistics import Interval, Sums, holm
from game.lab.tally import Tally, row_of, together
from game.lab.uptake import uptakes
from game.lab.usage import Usage
from game.lab.verdicts import Design, Judgement, judged
from game.language import _


class Ledger:
    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        arms, batch, self._ways = experiment.arms, experiment.batch, experiment.ways()
        self._bands = list(dict.fromkeys(arm.meeting.blue for arm in arms if arm.meeting))
        #: In a matrix, the two warbands of each arm, by number.
        self._meetings = [
            (self._bands.index(arm.meeting.blue), self._bands.index(arm.meeting.amber))
            for arm in arms
            if arm.meeting
        ]
        self._labels = [band.shown_name for band in self._bands] or [way[0].label for way in self._ways]
        # In a matrix, the first warband's meetings as blue bring in every other.
        usable = usable_in(arm.setup(0) for arm in (arms[: len(self._bands) - 1] if self._bands else arms))
        self._ability_names = {each.id: each.shown_name for each in usable}
        self._measures = matrix_measures(self._labels) if self._bands else self._battle_measures()
        #: The place of the measure that matters.
        self._main = next((n for n, each in enumerate(self._measures) if each.id == batch.measure), -1)
        self._design = Design(batch.battles, batch.settle, max(1, len(self._labels) - 1))
        self._sums = [Sums(len(self._measures)) for _label in self._labels]
        unused = () if self._bands else (*choices(usable), *self._ability_names)
        self._totals: list[Tally] = [Counter({f"actions:{key}": 0 for key in unused}) for _sums in self._sums]
        #: In a matrix, the counts of all its battles.
        self._pooled: Tally = Counter()
        self._notables = Notables(experiment)
        self._usage = [Usage() for _way in self._ways]
        self._parts_usage = [{part.setting: Usage() for part in way[0].parts} for way in self._ways]
        #: The seeds that every arm has played.
        self.battles = 0

    def stages(self) -> Iterator[tuple[list[int], range]]:
        """Which arms are to play, and the numbers of their seeds."""
        yield list(range(len(self.experiment.arms))), range(1, self.experiment.batch.battles + 1)

    def add(self, played: Sequence[Played]) -> None:
        """The next seed's battle under each arm."""
        self.battles += 1
        for arm, each in zip(self.experiment.arms, played, strict=True):
            self._notables.note(arm, each)
        by_way = self.experiment.by_way(played)
        self._note_usage(by_way)
        tallies = [together([each.tally for each in way]) for way in by_way]
        for tally in tallies if self._bands else ():
            self._pooled.update(tally)
        columns = self._by_warband(tallies) if self._bands else tallies
        rows = np.array([row_of(tally, self._measures) for tally in columns])
        for sums, totals, tally, row in zip(self._sums, self._totals, columns, rows, strict=True):
            sums.add(row, rows[self.experiment.baseline])
            totals.update(tally)

    @property
    def settled(self) -> bool:
        """Whether it was to play only until its question had an answer, and it has."""
        others = self._others() if self.experiment.batch.settle and not self._bands else []
        return bool(others) and all(self._judged(place).answer != "open" for place in others)

    def findings(self) -> Findings:
        experiment, batch, settled = self.experiment, self.experiment.batch, self.settled
        columns = [
            Column(
                label,
                [wording.figure(each, sums.interval(n, each.share)) for n, each in enumerate(self._measures)],
                [],
                dict(totals),
            )
            for label, sums, totals in zip(self._labels, self._sums, self._totals, strict=True)
        ]
        counts = (
            {_("All warbands"): self._pooled}
            if self._bands
            else dict(zip(self._labels, self._totals, strict=True))
        )
        abilities = {label: uptakes(totals, self._ability_names) for label, totals in counts.items()}
        leads: list[int] = []
        if self._bands:
            summary = [*wording.about_warbands(columns), *tables.about_abilities(abilities)]
        elif len(columns) == 1:
            summary = [*wording.about_one(columns[0], batch.measure), *tables.about_abilities(abilities)]
        else:
            summary, leads = self._compare(columns)
        return Findings(
            experiment.kind,
            experiment.title,
            wording.method(experiment, self.battles, settled),
            batch.seed,
            self.battles,
            self.battles if settled else batch.battles,
            summary if self.battles else [_("No battle has finished.")],
            columns,
            experiment.baseline,
            self._notables.found(),
            experiment.replacements,
            tuple(leads),
            (self._measures[self._main].id,),
            abilities=abilities,
        )

    def _battle_measures(self) -> list[Measure]:
        measures, names = (
            self.experiment.measures(),
            [arm.setup(0).scenario.shown_name for arm in self._ways[0]],
        )
        main = next(each for each in measures if each.id == self.experiment.batch.measure)
        return [*measures, *by_scenario(main, names)] if names[1:] else measures

    def _others(self) -> list[int]:
        return [place for place in range(len(self._labels)) if place != self.experiment.baseline]

    def _judged(self, place: int) -> Judgement:
        share, margin = self._measures[self._main].share, self.experiment.batch.margin / 100
        return judged(self._sums[place], self._main, share, self._design, margin)

    def _compare(self, columns: list[Column]) -> tuple[list[str], list[int]]:
        """Fills in the differences, and gives the summary and its leads.

        One correction covers every column, and every measure but the one that matters.
        """
        baseline, others = columns[self.experiment.baseline], self._others()
        changes = {
            (place, n): self._sums[place].difference(n, each.share)
            for place in others
            for n, each in enumerate(self._measures)
            if n != self._main
        }
        clear = dict(zip(changes, holm([p for _change, p in changes.values()]), strict=True))
        summary: list[str] = []
        leads = []
        for place in others:
            own = {n: (change, clear[its, n]) for (its, n), (change, _p) in changes.items() if its == place}
            column = columns[place] = self._compared(place, columns[place], baseline, own)
            leads.append(len(summary))
            summary += wording.about_verdict(column, baseline, self._is_as_baseline(place))
            if column.tested:
                summary += wording.about_changes(column, baseline, briefly=len(others) > 1)
                summary += wording.about_parts(self._parts_usage[place])
        return summary, leads

    def _compared(
        self, place: int, column: Column, baseline: Column, rest: dict[int, tuple[Interval, bool]]
    ) -> Column:
        answer, change, more = self._judged(place)
        usage = self._usage[place]
        tested = (
            not usage.slight
            or answer in ("higher", "lower")
            or any(clear for _change, clear in rest.values())
        )
        if not tested:
            answer, more = "untested", None
        figures = [
            wording.difference(before, after, *rest[n], tested)
            if n in rest
            else wording.main_difference(before, after, change, answer)
            for n, (before, after) in enumerate(zip(baseline.figures, column.figures, strict=True))
        ]
        verdict = Verdict(answer, figures[self._main], more)
        return structs.replace(column, differences=figures, usage=usage, tested=tested, verdict=verdict)

    def _is_as_baseline(self, place: int) -> bool:
        pairs = zip(self._ways[place], self._ways[self.experiment.baseline], strict=True)
        return all(play_alike(own.rules, its.rules) and own.ground == its.ground for own, its in pairs)

    def _note_usage(self, by_way: Sequence[Sequence[Played]]) -> None:
        for place, (battles, parts) in enumerate(zip(by_way, self._parts_usage, strict=True)):
            for each, twin in zip(battles, by_way[self.experiment.baseline], strict=True):
                self._usage[place] = self._usage[place].counting(each.fingerprint != twin.fingerprint)
                for setting, used in zip(parts, each.parts_used, strict=False):
                    parts[setting] = parts[setting].counting(used)

    def _by_warband(self, tallies: Sequence[Tally]) -> list[Tally]:
        found: list[Tally] = [Counter() for _band in self._bands]
        for (blue, amber), tally in zip(self._meetings, tallies, strict=True):
            for own, other, side in ((blue, amber, "blue"), (amber, blue, "amber")):
                points = 2 * tally[f"wins:{side}"] + tally["draws"]
                found[own].update({f"points:{other}": points, f"at_stake:{other}": 2})
                found[own].update(points=points, at_stake=2)
        return found
