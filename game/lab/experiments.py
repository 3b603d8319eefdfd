"""The questions that the lab can put, each as the battles that would answer it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import permutations
from typing import Literal, TypeVar

from msgspec import structs

from game.ai.players import LEVELS, commands
from game.battle.battle import Battle
from game.battle.commands import Command
from game.battle.record import Entry, Record
from game.battle.setup import Setup
from game.content.abilities import Terrain
from game.content.adjustments import adjusted
from game.content.library import Library, standard_library
from game.content.model import SIDES, ContentError, Side, unknown
from game.content.reading import fold
from game.content.replacements import vouch_for
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.warriors import Warband
from game.dice.sources import scramble
from game.frozen import Frozen
from game.lab.actions import measures_in
from game.lab.aims import MOST_AIMS, Aim, battles_in_search
from game.lab.measures import WHO_WINS, Measure
from game.lab.ways import Fixture, Way, describe
from game.language import _
from game.language.figures import numeral
from game.saves.match import Match
from game.skirmish.skirmish import skirmish

T = TypeVar("T")

MOST_BATTLES, MOST_COLUMNS, MOST_SCENARIOS = 10_000_000, 20, 20
#: Unless the user gives a number: the most for a question that is played until it is settled, and to confirm a value.
BATTLES_TO_SETTLE, BATTLES_TO_CONFIRM = 5000, 1000
#: Rules that differ in more dials than this are two rulesets, and not a list of changes.
MOST_PARTS = 8

Kind = Literal["simulation", "comparison", "sweep", "rulesets", "matrix", "tuning", "playtest"]


class Meeting(Frozen):
    """Two warbands, on a new board for each seed."""

    blue: Warband
    amber: Warband
    terrain: tuple[Terrain, ...]


class Part(Frozen):
    """One dial or stat of a change that has several."""

    setting: str
    #: The changed battle, with this alone turned back.
    without: Fixture


class Arm(Frozen):
    """One way of playing a seed."""

    label: str
    rules: Rules
    ground: Scenario | None = None
    meeting: Meeting | None = None
    parts: tuple[Part, ...] = ()

    def setup(self, seed: int) -> Setup:
        if meeting := self.meeting:
            scenario = skirmish(meeting.blue.warriors, meeting.amber.warriors, seed, meeting.terrain)
            return Setup(scenario, self.rules, seed)
        assert self.ground
        return Setup(self.ground, self.rules, seed)


class Batch(Frozen):
    """How many battles each arm has, who plays them, and what is asked of them."""

    battles: int = 200
    seed: int = 0
    blue: str = "veteran"
    amber: str = "veteran"
    #: The measure that matters. It is tested on its own.
    measure: str = WHO_WINS
    #: It stops as soon as that test is settled, and `battles` is only the most.
    settle: bool = False
    #: A difference smaller than this does not matter: in points for a share, and otherwise in per cent.
    margin: float = 5

    def __post_init__(self) -> None:
        if not 1 <= self.battles <= MOST_BATTLES:
            raise ContentError(
                _("The number of battles must be 1 to {most}.").format(most=numeral(MOST_BATTLES))
            )
        if not 0.1 <= self.margin <= 100:
            raise ContentError(_("The margin must be 0.1 to 100."))
        for level in (self.blue, self.amber):
            if level not in LEVELS:
                raise ContentError(unknown("computer player", level, LEVELS))

    @property
    def seats(self) -> dict[Side, str]:
        return {"blue": self.blue, "amber": self.amber}

    def seed_of(self, number: int) -> int:
        """Batches from neighbouring seeds share no battles."""
        return scramble(self.seed, number) % 10**12


class Experiment(Frozen):
    kind: Kind
    title: str
    #: Each way of playing has one for each scenario, side by side.
    arms: tuple[Arm, ...]
    batch: Batch
    #: The way that the others are compared with.
    baseline: int = 0
    #: A sentence for each shipped thing in it that a file of the user's replaces.
    replacements: tuple[str, ...] = ()
    scenarios: int = 1
    aims: tuple[Aim, ...] = ()

    @property
    def most_battles(self) -> int:
        """Over all arms."""
        if self.kind != "tuning":
            return self.batch.battles * len(self.arms)
        return self.scenarios * battles_in_search(len(self.ways()), self.batch.battles)

    @property
    def open_ended(self) -> bool:
        """Whether it stops once it has its answer."""
        return self.batch.settle or self.kind == "tuning"

    def ways(self) -> list[Sequence[Arm]]:
        return self.by_way(self.arms)

    def by_way(self, things: Sequence[T]) -> list[Sequence[T]]:
        """Of things that are in the order of its arms."""
        return [things[start : start + self.scenarios] for start in range(0, len(things), self.scenarios)]

    def measures(self) -> list[Measure]:
        return measures_in([arm.setup(0) for arm in self.arms])


def vouched(experiment: Experiment, library: Library, *origins: object) -> Experiment:
    """With its `replacements`. It is refused if a file that cannot be read might have changed it.

    `origins` are what it was made from, before any content was adjusted.
    """
    return structs.replace(experiment, replacements=tuple(vouch_for(library, experiment.arms, origins)))


def of_one(way: Way, batch: Batch) -> Experiment:
    title = _("{scenario} under {rules}").format(scenario=way.place, rules=way.rules_name)
    return _experiment("simulation", title, {way.label(): way}, batch)


def of_change(before: Way, after: Way, batch: Batch) -> Experiment:
    """Two rulesets are called by their names. Where it is one with changes, each is called by those."""
    keys = after.keys_unlike(before)
    pairs = zip(before.fixtures, after.fixtures, strict=True)
    if keys and all((old.rules.id, old.rules.name) == (new.rules.id, new.rules.name) for old, new in pairs):
        words = _("{scenario} under {rules}: {changed} against {baseline}")
        was, now = before.settings(keys), after.settings(keys)
        now = _("{rules}, unchanged").format(rules=now) if now == was else now
    elif before == after:
        words, was = _("{scenario}: {changed} against {baseline}"), before.label()
        now = _("{rules}, unchanged").format(rules=was)
    else:
        words, (was, now) = _("{scenario}: {changed} against {baseline}"), _labels([before, after])
    title = words.format(scenario=before.place, rules=before.label(keys), changed=now, baseline=was)
    arms = (*_arms(was, before), *_arms(now, after, _undone(before, after, keys)))
    return _checked(Experiment("comparison", title, arms, batch, scenarios=len(before.fixtures)))


def of_values(way: Way, key: str, values: Sequence[object], batch: Batch) -> Experiment:
    """The baseline is the present value if that is among the values, and otherwise the first."""
    key = fold(key)
    ways, baseline = _at_each(way, key, values, "sweep")
    words = _("{scenario}: {dial} under {rules}")
    title = words.format(scenario=way.place, dial=way.name_of(key), rules=way.label([key]))
    return _experiment("sweep", title, ways, batch, baseline)


def of_aims(way: Way, key: str, values: Sequence[object], aims: Sequence[Aim], batch: Batch) -> Experiment:
    """Which of the values best meets the aims. `batch.battles` is the most that are played to confirm it."""
    if not 1 <= len({aim.measure for aim in aims}) == len(aims) <= MOST_AIMS:
        raise ContentError(
            _("It takes 1 to {most} aims, each for a different measure.").format(most=MOST_AIMS)
        )
    key = fold(key)
    ways, baseline = _at_each(way, key, values, "tune")
    words = _("{scenario}: tuning {dial} under {rules}")
    title = words.format(scenario=way.place, dial=way.name_of(key), rules=way.label([key]))
    return _experiment("tuning", title, ways, batch, baseline, tuple(aims))


def of_rulesets(ways: Sequence[Way], batch: Batch) -> Experiment:
    _require_several(ways, _("It takes 2 to {most} different rulesets, not {count}."))
    title = _("{scenario} under {n} rulesets").format(scenario=ways[0].place, n=len(ways))
    return _experiment("rulesets", title, dict(zip(_labels(ways), ways, strict=True)), batch)


def matrix(
    warbands: Sequence[Warband], rules: Rules, batch: Batch, adjustments: Mapping[str, str] | None = None
) -> Experiment:
    """Each seed is played by every two warbands, from both sides of the board. They were read with `adjustments`."""
    adjustments = adjustments or {}
    warbands, library = list(dict.fromkeys(warbands)), adjusted(adjustments, "")
    terrain = tuple(
        library.get(Terrain, key) for key in standard_library().ids(Terrain)
    )  # what boards are made of
    _require_several(warbands, _("It takes 2 to {most} different warbands, not {count}."))
    label = _("{blue} against {amber}")
    arms = tuple(
        Arm(
            label.format(blue=blue.shown_name, amber=amber.shown_name),
            rules,
            meeting=Meeting(blue, amber, terrain),
        )
        for blue, amber in permutations(warbands, 2)
    )
    title = _("Warband against warband under {rules}").format(rules=describe(rules, adjustments.items()))
    return Experiment("matrix", title, arms, batch)


# The same questions, of one scenario as it stands.


def simulation(scenario: Scenario, rules: Rules, batch: Batch) -> Experiment:
    return of_one(Way.of(scenario, rules), batch)


def comparison(scenario: Scenario, before: Rules, after: Rules, batch: Batch) -> Experiment:
    return of_change(Way.of(scenario, before), Way.of(scenario, after), batch)


def play(
    setup: Setup, seats: Mapping[Side, str], watch: Callable[[Battle, Command], None] | None = None
) -> Match:
    """A whole battle. A seed always gives the same one. `watch` sees each command before it is applied."""
    record = Record.begin(setup)
    battle = record.battle
    for command in commands(battle, {side: LEVELS[seats[side]].decide for side in SIDES}):
        if watch:
            watch(battle, command)
        record.history.append(Entry(command, tuple(battle.apply(command))))  # nobody will undo
    return Match(record, dict(seats))


def _experiment(
    kind: Kind,
    title: str,
    ways: Mapping[str, Way],
    batch: Batch,
    baseline: int = 0,
    aims: tuple[Aim, ...] = (),
) -> Experiment:
    arms = tuple(arm for label, way in ways.items() for arm in _arms(label, way))
    return _checked(Experiment(kind, title, arms, batch, baseline, (), len(arms) // len(ways), aims))


def _checked(experiment: Experiment) -> Experiment:
    if experiment.scenarios > MOST_SCENARIOS:
        raise ContentError(
            _("It takes at most {most} scenarios, not {scenarios}.").format(
                most=MOST_SCENARIOS, scenarios=experiment.scenarios
            )
        )
    known = [each.id for each in experiment.measures()]
    for measure in (experiment.batch.measure, *(aim.measure for aim in experiment.aims)):
        if measure not in known:
            if measure in (each.id for each in measures_in([experiment.arms[0].setup(0)])):
                words = _(
                    "'{measure}' is of one warrior, so it needs one scenario, with the same warriors throughout."
                )
                raise ContentError(words.format(measure=measure))
            raise ContentError(unknown("measure", measure, known))
    return experiment


def _arms(label: str, way: Way, undone: Mapping[str, Way] | None = None) -> list[Arm]:
    return [
        Arm(
            label,
            each.rules,
            each.scenario,
            parts=tuple(Part(setting, its.fixtures[place]) for setting, its in (undone or {}).items()),
        )
        for place, each in enumerate(way.fixtures)
    ]


def _labels(ways: Sequence[Way]) -> list[str]:
    """Those that would be alike are numbered."""
    labels = [way.label() for way in ways]
    return [
        f"{label} {labels[: place + 1].count(label)}" if labels.count(label) > 1 else label
        for place, label in enumerate(labels)
    ]


def _at_each(way: Way, key: str, values: Sequence[object], source: str) -> tuple[dict[str, Way], int]:
    """By label, with the place of the present value, or else 0."""
    if len(values) > MOST_COLUMNS:  # before the work of making them
        _require_several(
            list(dict.fromkeys(values)), _("It takes 2 to {most} different values, not {count}.")
        )
    ways = {each.settings([key]): each for each in (way.turned({key: value}, source) for value in values)}
    _require_several(list(ways), _("It takes 2 to {most} different values, not {count}."))
    present, *tried = (each.replace(" ", "").lower() for each in (way.settings([key]), *ways))
    return ways, tried.index(present) if present in tried else 0  # a sum may be spaced in any way


def _undone(before: Way, after: Way, keys: Sequence[str]) -> dict[str, Way]:
    """Of a change with several parts: the changed way without each, by its setting."""
    found = {}
    for key in keys if 2 <= len(keys) <= MOST_PARTS else ():
        with suppress(ContentError):  # the others need this one as it is, so it is no change by itself
            found[after.settings([key])] = after.undoing(key, before, "comparison")
    return found


def _require_several(things: Sequence[object], otherwise: str) -> None:
    if not 2 <= len(things) <= MOST_COLUMNS:
        raise ContentError(otherwise.format(most=MOST_COLUMNS, count=len(things)))
