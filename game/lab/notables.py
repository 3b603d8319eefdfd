"""The battles of a run that are worth watching."""

from collections.abc import Callable
from typing import NamedTuple

from game.lab.experiments import Arm, Experiment
from game.lab.findings import Notable
from game.lab.playing import Played
from game.lab.tally import Tally
from game.language import N_, _, ngettext


class _Kind(NamedTuple):
    label: str
    #: A rank of 0 is not notable.
    rank: Callable[[Tally], tuple[float, ...]]
    words: Callable[[Tally], str]


def _length(tally: Tally) -> str:
    return ngettext(
        "{battle}: {rounds} round and {decisions} decisions.",
        "{battle}: {rounds} rounds and {decisions} decisions.",
        tally["rounds"],
    )


def _upset(tally: Tally) -> str:
    return _("{battle}: the winner once had {deficit} more down than the loser.")


_KINDS = (
    _Kind(N_("Longest"), lambda tally: (tally["rounds"], tally["decisions"]), _length),
    _Kind(N_("Shortest"), lambda tally: (1 / tally["rounds"], -tally["decisions"]), _length),
    _Kind(N_("Biggest upset"), lambda tally: (tally["deficit"], tally["health_deficit"]), _upset),
)


class Notables:
    def __init__(self, experiment: Experiment) -> None:
        self._experiment = experiment
        self._best: dict[_Kind, tuple[tuple[float, ...], Notable]] = {}

    def note(self, arm: Arm, played: Played) -> None:
        batch, tally = self._experiment.batch, played.tally
        for kind in _KINDS:
            rank = kind.rank(tally)
            if rank[0] > 0 and (kind not in self._best or rank > self._best[kind][0]):
                counts = {key: tally[key] for key in ("rounds", "decisions", "deficit")}
                sentence = kind.words(tally).format(battle=self._name(arm, played.number), **counts)
                seed = batch.seed_of(played.number)
                self._best[kind] = (
                    rank,
                    Notable(_(kind.label), sentence, played.number, seed, arm, batch.seats),
                )

    def found(self) -> list[Notable]:
        return [self._best[kind][1] for kind in _KINDS if kind in self._best]

    def _name(self, arm: Arm, number: int) -> str:
        if arm.ground and self._experiment.scenarios > 1:
            words = _("Battle {number} of {scenario} ({way})")
            return words.format(number=number, scenario=arm.ground.shown_name, way=arm.label)
        words = _("Battle {number} ({way})") if self._experiment.arms[1:] else _("Battle {number}")
        return words.format(number=number, way=arm.label)
