"""The tables that stand in for the computer's arithmetic. Every figure is the engine's own."""

from collections.abc import Sequence
from itertools import product
from random import randint

from msgspec import structs

from game.battle.battle import Battle
from game.battle.commands import EndTurn
from game.battle.events import DiceRolled
from game.battle.setup import Setup
from game.battle.sheet import stats_of
from game.content.resolvers import resolver_of
from game.content.rules import Rules
from game.content.warriors import Warrior
from game.dice.results import GRADES, Grade, Odds, Resolver, by_grade
from game.frozen import Frozen
from game.lab.odds import SAVE, check_names, has_advantages, rolled
from game.language import _, listed
from game.language.figures import numeral
from game.narration.own_dice import pools_text, tests_text
from game.narration.rolls import needed_text
from game.narration.words import advantages, in_hundred, percent, plain, prose, signed

EDGES = range(-12, 13)
#: The edges for which percentile dice are given their number.
FURTHEST_EDGES = range(-45, 46)
ATTACKS, DEFENCES = range(-2, 14), range(12)
NET_ADVANTAGES = (0, 1, 2, -1)
TWO_D6 = range(2, 13)


class OddsRow(Frozen):
    edge: str
    chances: list[float]
    shown: list[str]
    #: The mean power.
    effect: str


class OddsTable(Frozen):
    title: str
    grades: list[Grade]
    rows: list[OddsRow]


class OddsGrid(Frozen):
    grade: Grade
    #: The scores that it is for, where the dice read any stats.
    roller: str
    defences: list[str]
    #: Each has an attack, and then its chance in a hundred against each defence.
    rows: list[list[str]]


def tables(rules: Rules, *warriors: Warrior) -> list[OddsTable]:
    """One for each way in which these rules roll a check, be it everyone's or one of those warriors'."""
    resolver, checks = resolver_of(rules), rolled(rules, *warriors)
    if resolver.splits_edge:
        return []  # the `grids` stand in for them
    if rules.roll and rules.reading.stats:
        own = {name: resolver.against(0, scores) for name, scores in _rollers(rules, warriors).items()}
        return [_table(name, tuple(dice.odds(edge, SAVE, 0) for edge in EDGES)) for name, dice in own.items()]
    every = check_names(checks)
    alike: dict[tuple[int, tuple[Odds, ...]], list[str]] = {}
    for net, key in product(NET_ADVANTAGES if has_advantages(rules) else (0,), every):
        action = checks[key].root if key in checks else key
        odds = tuple(resolver.odds(edge, action, net) for edge in EDGES)
        alike.setdefault((net, odds), []).append(every[key])
    return [
        _table(
            advantages(net) if net else _("Any check") if len(names) == len(every) else listed(names), odds
        )
        for (net, odds), names in alike.items()
    ]


def _table(title: str, by_edge: tuple[Odds, ...]) -> OddsTable:
    graded = [by_grade(odds) for odds in by_edge]
    grades = [grade for grade in GRADES if any(chances[grade] for chances in graded)]
    rows = [
        OddsRow(
            signed(edge),
            [chances[grade] for grade in grades],
            [percent(chances[grade]) if chances[grade] else "–" for grade in grades],
            "×" + numeral(sum(result.power * chance for result, chance in odds), ".2f"),
        )
        for edge, odds, chances in zip(EDGES, by_edge, graded, strict=True)
    ]
    return OddsTable(title, grades, rows)


def _rollers(rules: Rules, warriors: Sequence[Warrior]) -> dict[str, tuple[int, ...]]:
    """The scores that those warriors and their creatures have in the stats that the dice read, by their words."""
    stats, every = rules.reading.stats, list(warriors)
    for warrior in every:
        every += [entry.creature for entry in warrior.all_summons()]
    sheets = (stats_of(each, rules, rules.complexity) for each in every)
    found = {tuple(sheet[each.in_formulas] for each in stats) for sheet in sheets}
    return {
        ", ".join(
            f"{stat.shown_name} {plain(score)}" for stat, score in zip(stats, scores, strict=True)
        ): scores
        for scores in sorted(found or {tuple(each.default for each in stats)})
    }


def grids(rules: Rules, *warriors: Warrior) -> list[OddsGrid]:
    """Where the edge alone does not give the odds: one for each grade, by the attack and the defence."""
    resolver = resolver_of(rules)
    if not resolver.splits_edge:
        return []
    return [
        grid
        for roller, scores in _rollers(rules, warriors).items()
        for grid in _grids(resolver, roller, scores)
    ]


def _grids(resolver: Resolver, roller: str, scores: tuple[int, ...]) -> list[OddsGrid]:
    found = {
        attack: [
            by_grade(resolver.against(defence, scores).odds(attack - defence, SAVE, 0))
            for defence in DEFENCES
        ]
        for attack in ATTACKS
    }
    return [
        OddsGrid(
            grade,
            roller,
            [str(defence) for defence in DEFENCES],
            [
                [
                    plain(attack),
                    *(in_hundred(each[grade], 0) if each[grade] else "–" for each in row),
                ]
                for attack, row in found.items()
            ],
        )
        for grade in reversed(GRADES)
        if any(each[grade] for row in found.values() for each in row)
    ]


def own_dice(rules: Rules) -> str:
    """How they are rolled and read. Empty for the game's dice."""
    return prose(pools_text(reading := rules.reading), tests_text(reading)) if rules.roll else ""


def _any_face(sides: int) -> int:
    """For dice that change nothing printed. One fixed face would be doubles, or a tie, for ever."""
    return randint(1, sides)


def numbers_to_roll(rules: Rules) -> list[tuple[str, str]]:
    """For percentile dice: each edge, and the most that they may show. Empty for dice that are added."""
    if rules.roll:
        return []
    throws = {edge: resolver_of(rules).roll(edge, SAVE, 0, _any_face) for edge in FURTHEST_EDGES}
    if throws[0].total is not None:
        return []
    needed = {edge: needed_text(throw) for edge, throw in throws.items()}
    # Where a wider edge changes nothing more, the table stops.
    last = min(edge for edge in needed if needed[edge] == needed[FURTHEST_EDGES[-1]])
    return [(signed(edge), needed[edge]) for edge in range(-last, last + 1)]


def waits(setup: Setup) -> list[tuple[str, list[int]]]:
    """Where turns come on a clock: each SPD in the battle, and its ticks for each count of 2d6."""
    if setup.rules.initiative != "alacrity":
        return []
    by_speed = {placement.warrior.attributes.spd: placement.warrior for _unused, placement in setup.roster()}
    return [
        (signed(speed), [_wait(setup, warrior, count) for count in TWO_D6])
        for speed, warrior in sorted(by_speed.items())
    ]


def _wait(setup: Setup, warrior: Warrior, count: int) -> int:
    """Has the warrior end a turn against its twin, with the dice showing that count."""
    blue, amber = (
        structs.replace(band[0], warrior=warrior) for band in (setup.scenario.blue, setup.scenario.amber)
    )
    duel = structs.replace(setup.scenario, blue=(blue,), amber=(amber,), objectives=(), events=(), rounds=99)
    battle, faces = Battle(Setup(duel, setup.rules)), [count // 2, count - count // 2]
    events = battle.apply(EndTurn(), lambda sides: faces.pop() if faces else _any_face(sides))
    return next(event.total for event in events if isinstance(event, DiceRolled))
