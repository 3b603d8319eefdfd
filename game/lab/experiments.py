"""The questions that the lab can put, each as the battles that would answer it."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import permutations
from typing import Literal

from msgspec import structs

from game.ai.players import LEVELS, commands
from game.authoring.house_rules import differences
from game.battle.record import Entry, Record
from game.battle.setup import Setup
from game.content.abilities import Terrain
from game.content.dials import spelled
from game.content.library import Library
from game.content.model import SIDES, ContentError, Side, unknown
from game.content.reading import fold
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.warriors import Warband
from game.dice.sources import scramble
from game.frozen import Frozen
from game.saves.match import Match
from game.skirmish.skirmish import skirmish

MOST_BATTLES, MOST_COLUMNS = 10_000_000, 20
#: Rules that differ in more dials than this are two rulesets, and not a list of changes.
MOST_PARTS = 8

Kind = Literal["simulation", "comparison", "sweep", "rulesets", "matrix"]


class Meeting(Frozen):
    """Two warbands, on a new board for each seed."""

    blue: Warband
    amber: Warband
    terrain: tuple[Terrain, ...]


class Part(Frozen):
    """One dial of a change that turns several."""

    setting: str
    #: The changed rules, with this dial alone turned back.
    without: Rules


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
    """How many battles each arm has, and who plays them."""

    battles: int = 200
    seed: int = 0
    blue: str = "veteran"
    amber: str = "veteran"

    def __post_init__(self) -> None:
        if not 1 <= self.battles <= MOST_BATTLES:
            raise ContentError(f"The number of battles must be 1 to {MOST_BATTLES:,}.")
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
    arms: tuple[Arm, ...]
    batch: Batch
    #: The arm that the others are compared with.
    baseline: int = 0
    #: A sentence for each shipped thing in it that a file of the user's replaces.
    replacements: tuple[str, ...] = ()


def vouched(experiment: Experiment, library: Library) -> Experiment:
    """With its `replacements`. It is refused if a file that cannot be read might have changed it."""
    return structs.replace(experiment, replacements=tuple(library.vouch_for(experiment.arms)))


def simulation(scenario: Scenario, rules: Rules, batch: Batch) -> Experiment:
    return Experiment(
        "simulation", f"{scenario.name} under {rules.name}", (Arm(describe(rules), rules, scenario),), batch
    )


def comparison(scenario: Scenario, before: Rules, after: Rules, batch: Batch) -> Experiment:
    """Where the two are one ruleset with dials turned, each is called by those dials."""
    labels = describe(before), describe(after)
    if before.id == after.id and (turned := differences(before, after)):
        labels = _settings(before, turned), _settings(after, turned)
    arms = Arm(labels[0], before, scenario), Arm(labels[1], after, scenario, parts=_parts(before, after))
    return Experiment("comparison", f"{scenario.name}: {labels[1]} against {labels[0]}", arms, batch)


def sweep(scenario: Scenario, rules: Rules, dial: str, values: Sequence[object], batch: Batch) -> Experiment:
    """The baseline is the dial's value in `rules` if that is among the values, and otherwise the first."""
    dial, library = fold(dial), Library()
    variants = list(dict.fromkeys(library.turned(rules, {dial: value}, "sweep") for value in values))
    _require_several(variants, "values")
    arms = tuple(Arm(_settings(each, [dial]), each, scenario) for each in variants)
    present, *tried = (_settings(each, [dial]).replace(" ", "").lower() for each in (rules, *variants))
    baseline = tried.index(present) if present in tried else 0  # a sum may be spaced in any way
    return Experiment("sweep", f"{scenario.name}: {dial} under {rules.name}", arms, batch, baseline)


def side_by_side(scenario: Scenario, rulesets: Sequence[Rules], batch: Batch) -> Experiment:
    _require_several(rulesets, "rulesets")
    arms = tuple(Arm(describe(rules), rules, scenario) for rules in rulesets)
    return Experiment("rulesets", f"{scenario.name} under {len(arms)} rulesets", arms, batch)


def matrix(warbands: Sequence[Warband], rules: Rules, batch: Batch) -> Experiment:
    """Each seed is played by every two warbands, from both sides of the board."""
    warbands, terrain = list(dict.fromkeys(warbands)), tuple(Library().every(Terrain))
    _require_several(warbands, "warbands")
    arms = tuple(
        Arm(f"{blue.name} against {amber.name}", rules, meeting=Meeting(blue, amber, terrain))
        for blue, amber in permutations(warbands, 2)
    )
    return Experiment("matrix", f"Warband against warband under {describe(rules)}", arms, batch)


def play(arm: Arm, seats: Mapping[Side, str], seed: int) -> Match:
    """A whole battle. A seed always gives the same one."""
    record = Record.begin(arm.setup(seed))
    battle = record.battle
    for command in commands(battle, {side: LEVELS[seats[side]].decide for side in SIDES}):
        record.history.append(Entry(command, tuple(battle.apply(command))))  # nobody will undo
    return Match(record, dict(seats))


def describe(rules: Rules) -> str:
    """Its name, with any dials that have been turned since it was read."""
    try:
        turned = differences(Library().get(Rules, rules.id), rules)
    except ContentError:  # it came from a file outside the library
        return rules.name
    return f"{rules.name} ({_settings(rules, turned)})" if turned else rules.name


def _parts(before: Rules, after: Rules) -> tuple[Part, ...]:
    turned, library, parts = list(differences(before, after)), Library(), []
    for dial in turned if 2 <= len(turned) <= MOST_PARTS else ():
        with suppress(ContentError):  # the other dials need this one as it is, so it is no change by itself
            without = library.turned(after, {dial: getattr(before, dial)}, "comparison")
            parts.append(Part(_settings(after, [dial]), without))
    return tuple(parts)


def _settings(rules: Rules, names: Iterable[str]) -> str:
    return ", ".join(f"{name}={spelled(getattr(rules, name))}" for name in names)


def _require_several(things: Sequence[object], noun: str) -> None:
    if not 2 <= len(things) <= MOST_COLUMNS:
        raise ContentError(f"It takes 2 to {MOST_COLUMNS} different {noun}, not {len(things)}.")
