"""The search for a value that meets the aims: heats on shared seeds, and then the winner alone on fresh ones."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.lab import wording
from game.lab.aims import heats
from game.lab.experiments import Experiment
from game.lab.findings import AimAnswer, Aimed, Column, Findings, Tuned
from game.lab.notables import Notables
from game.lab.playing import Played
from game.lab.statistics import Sums
from game.lab.tally import Tally, row_of, together
from game.lab.verdicts import Design, against_aim
from game.language import _, ngettext
from game.language.figures import numeral

#: The worst of its aims' answers is the answer for a value.
_WORST_FIRST: tuple[AimAnswer, ...] = ("missed", "unlikely", "likely", "met")


class Tuner:
    """It takes battles and gives findings as a `Ledger` does."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self._ways, known = experiment.ways(), {each.id: each for each in experiment.measures()}
        self._measures = [known[aim.measure] for aim in experiment.aims]
        self._heats = heats(len(self._ways), experiment.batch.battles)
        self._design = Design(experiment.batch.battles, among=len(experiment.aims))
        #: For each value, and last for the winner's fresh seeds.
        self._sums = [Sums(len(self._measures)) for _way in range(len(self._ways) + 1)]
        self._totals: list[Tally] = [Counter() for _sums in self._sums]
        #: The values that are still in the running.
        self._field = list(range(len(self._ways)))
        self._notables = Notables(experiment)
        self.battles = 0

    def stages(self) -> Iterator[tuple[list[int], range]]:
        each = self.experiment.scenarios
        for size, numbers in self._heats:
            self._field = sorted(self._ranked()[:size])
            yield [way * each + place for way in self._field for place in range(each)], numbers

    def add(self, played: Sequence[Played]) -> None:
        self.battles += 1
        for way, battles in zip(self._field, self.experiment.by_way(played), strict=True):
            place = way if self._field[1:] else -1
            tally = together([each.tally for each in battles])
            row = row_of(tally, self._measures)
            self._sums[place].add(row, row)
            self._totals[place].update(tally)
            for arm, each in zip(self._ways[way], battles, strict=True) if place < 0 else ():
                self._notables.note(arm, each)

    @property
    def settled(self) -> bool:
        return bool(self._sums[-1].battles) and self._tuned().answer in ("met", "missed")

    def findings(self) -> Findings:
        experiment, tuned = self.experiment, self._tuned()
        columns = [
            Column(
                self._label(arms[0].label, sums.battles),
                [wording.figure(each, sums.interval(n, each.share)) for n, each in enumerate(self._measures)],
                [],
                dict(totals),
            )
            for arms, sums, totals in zip(self._ways, self._sums, self._totals, strict=False)
        ]
        if tuned.battles:
            label = _("{setting}, on fresh seeds").format(setting=tuned.setting)
            columns.append(Column(label, [each.figure for each in tuned.aims], [], dict(self._totals[-1])))
        asked = self.battles if self.settled else self._heats[-1][1][-1]
        at_the_end = self._ranked()[0] in (0, len(self._ways) - 1)
        return Findings(
            experiment.kind,
            experiment.title,
            wording.method_of_search(experiment.batch, len(self._ways)),
            experiment.batch.seed,
            self.battles,
            asked,
            wording.about_search(tuned, at_the_end) if self.battles else [_("No battle has finished.")],
            columns,
            experiment.baseline,
            self._notables.found(),
            experiment.replacements,
            (0,),
            tuple(aim.measure for aim in experiment.aims),
            tuned,
        )

    def _label(self, setting: str, battles: int) -> str:
        words = ngettext("{setting} ({n} battle)", "{setting} ({n} battles)", battles)
        return words.format(setting=setting, n=numeral(battles))

    def _ranked(self) -> list[int]:
        """The best first: the one whose worst aim is best met, or of equals the nearest to the present value."""

        def rank(way: int) -> tuple[float, int]:
            misses = (aim.miss(self._sums[way].ratio(n)) for n, aim in enumerate(self.experiment.aims))
            return max(misses), abs(way - self.experiment.baseline)

        return sorted(self._field, key=rank)

    def _tuned(self) -> Tuned:
        fresh, aims = self._sums[-1], []
        for place, (aim, measure) in enumerate(zip(self.experiment.aims, self._measures, strict=True)):
            answer, interval, more = against_aim(fresh, place, measure.share, self._design, aim)
            aims.append(Aimed(aim, wording.figure(measure, interval), answer, more))
        worst = min((each.answer for each in aims), key=_WORST_FIRST.index)
        needs = [each.more for each in aims if each.answer == "likely"]
        more = max(filter(None, needs)) if worst == "likely" and all(needs) else None
        setting = self._ways[self._ranked()[0]][0].label
        return Tuned(setting, worst if fresh.battles else "searching", fresh.battles, tuple(aims), more)
