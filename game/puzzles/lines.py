"""A puzzle's best line and the next, and whether the commands that a player gave kept to the best."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from game.battle.battle import Battle
from game.battle.commands import Answer, ChooseGrade, Command, EndTurn, Move, Oppose, TakeHit, Use
from game.battle.snapshots import Snapshot
from game.content.model import ContentError, unknown
from game.content.puzzles import Puzzle
from game.frozen import Frozen
from game.language import _
from game.language.figures import numeral
from game.puzzles.position import Position
from game.puzzles.solver import HAIR, Solver

#: A line within so much of the best is as good. One is clearly best if the next is so much worse.
TOLERANCE, MARGIN = 0.04, 0.15

#: An action or an answer, and the warrior whom it is aimed at or whose it is.
Idea = tuple[str, int | None]


class Line(Frozen):
    """Blue's commands up to a roll, or a decision of amber's. Its chance supposes the best play after that."""

    start: Snapshot
    commands: tuple[Command, ...]
    chance: float


class Solution(Frozen):
    best: Line
    #: The best that is no mere variation on it. None if there is no other.
    next_best: Line | None
    #: What blue does next, if the best line goes as it most often does and that is worth telling.
    sequel: tuple[Command, ...]

    @property
    def is_clear(self) -> bool:
        return self.next_best is not None and self.best.chance - self.next_best.chance >= MARGIN


class Slip(Frozen):
    """The first command that gave away more than the tolerance, and what would not have."""

    given: Line
    instead: Line
    #: Whether a roll or a decision of amber's had come before it.
    is_late: bool


class Verdict(Frozen):
    solution: Solution
    slip: Slip | None


def opening(solver: Solver) -> Snapshot:
    """Blue's first decision. If amber has the first turn, that comes when it attacks."""
    state = solver.start
    solver.battle.restore(state)
    while state.pending and state.pending.side == "amber" and not solver.position.is_over(solver.battle):
        state = solver.after(state, solver.best(state))
    if not (state.pending and state.pending.side == "blue") or solver.position.is_over(solver.battle):
        raise ContentError(_("blue has nothing to decide before the dice are rolled, or the puzzle is over"))
    return state


def solve(solver: Solver) -> Solution:
    start = opening(solver)
    top, ways = solver.chance(start), dict(_ways(solver, start))
    sound = {
        way: chance
        for way, end in ways.items()
        if (chance := solver.chance(end, top - TOLERANCE)) > top - TOLERANCE
    }
    best = min(sound, key=lambda way: (len(_ideas(solver.battle, way)), sound[way] < top - HAIR, len(way)))
    ideas, places = _ideas(solver.battle, best), _places(solver.battle, best)
    next_best = None
    for way, end in ways.items():
        # With the same ideas it is a variation: unless the best is a matter of where, and this is the wrong place.
        is_alike = way in sound or places <= _places(solver.battle, way)
        if not (is_alike and ideas <= _ideas(solver.battle, way)):
            floor = next_best.chance + HAIR if next_best else 0.0
            if (chance := solver.chance(end, floor)) > floor or not next_best:
                next_best = Line(start, way, chance)
    return Solution(Line(start, best, sound[best]), next_best, _sequel(solver, ways[best]))


def _ways(solver: Solver, start: Snapshot) -> Iterator[tuple[tuple[Command, ...], Snapshot]]:
    """Every line from there, the shortest first, with where it leads."""
    frontier: list[tuple[tuple[Command, ...], Snapshot]] = [((), start)]
    seen = set()
    for way, state in frontier:
        solver.battle.restore(state)
        for command in solver.choices():
            if (end := solver.after(state, command)) in seen:
                continue
            seen.add(end)
            if _is_blues(solver):
                frontier.append(((*way, command), end))
            else:
                yield (*way, command), end


def _is_blues(solver: Solver) -> bool:
    pending = solver.battle.pending
    return bool(pending and pending.side == "blue") and not solver.position.is_over(solver.battle)


def _is_at_hex(battle: Battle, command: Command) -> bool:
    return isinstance(command, Use) and battle.world.book.actions[command.action].target == "hex"


def _ideas(battle: Battle, way: Sequence[Command]) -> set[Idea]:
    return {
        (
            each.action,
            None if _is_at_hex(battle, each) else getattr(each, "target", getattr(each, "who", None)),
        )
        for each in way
        if isinstance(each, Use | Answer)
    }


def _places(battle: Battle, way: Sequence[Command]) -> set[Command]:
    """Where it walks to, and the hexes and directions that it aims at."""
    moves = [each for each in way if isinstance(each, Move)]
    aimed = (
        each
        for each in way
        if isinstance(each, Use)
        and (_is_at_hex(battle, each) or battle.world.book.actions[each.action].directed)
    )
    return {*moves[-1:], *aimed}


def _best_from(solver: Solver, state: Snapshot) -> tuple[Command, ...]:
    way: list[Command] = []
    while not way or _is_blues(solver):
        way.append(solver.best(state))
        state = solver.after(state, way[-1])
    return tuple(way)


def _sequel(solver: Solver, state: Snapshot) -> tuple[Command, ...]:
    solver.battle.restore(state)
    while not solver.position.is_over(solver.battle):
        assert state.pending
        if state.pending.side == "blue":
            line = _best_from(solver, state) if solver.chance(state) > 0 else ()
            return tuple(each for each in line if not isinstance(each, EndTurn | Oppose | TakeHit))
        result = None if state.pending.side else solver.results()[0][0]
        state = solver.after(
            state, ChooseGrade(result.grade, result.raises) if result else solver.best(state)
        )
    return ()


@lru_cache(1)
def _solver(puzzle: Puzzle) -> Solver:
    return Solver(Position(puzzle))


def _afresh(puzzle: Puzzle) -> Solver:
    """It keeps what it has worked out, and has its whole allowance again."""
    (solver := _solver(puzzle)).steps = 0
    return solver


def reply(puzzle: Puzzle, state: Snapshot) -> Command:
    """Amber's."""
    return _afresh(puzzle).best(Solver.graded(state))


def judge(puzzle: Puzzle, seed: int, commands: Sequence[Command]) -> Verdict:
    """Each of blue's is weighed as things stood when it was given, so the dice have no say."""
    solution, solver = solve(_afresh(puzzle)), _afresh(puzzle)
    battle, is_late, has_begun = Position(puzzle, seed).record().battle, False, False
    for command in commands:
        assert battle.pending
        if battle.pending.side == "blue":
            state, has_begun = Solver.graded(battle.snapshot()), True
            best, given = solver.chance(state), solver.chance_after(state, command)
            if best - given > TOLERANCE:
                return Verdict(
                    solution,
                    Slip(
                        Line(state, (command,), given), Line(state, _best_from(solver, state), best), is_late
                    ),
                )
        rolled, side = battle.world.dice.count, battle.pending.side
        battle.apply(command)
        is_late |= has_begun and (side == "amber" or battle.world.dice.count != rolled)
    return Verdict(solution, None)


def vet(puzzle: Puzzle) -> list[str]:
    """Warnings. A `ContentError` if it cannot be played."""
    solver = Solver(Position(puzzle))
    solution, held = (
        solve(solver),
        {each.id for fighter in solver.battle.fighters for each in fighter.sheet.abilities},
    )
    for name in puzzle.teaches:
        if name not in held:
            raise ContentError(f"teaches: {unknown('ability of its warriors', name, held)}")
    if not solution.best.chance:
        raise ContentError(_("no line can reach its goal"))
    if solution.is_clear:
        return []
    runner_up = solution.next_best.chance if solution.next_best else solution.best.chance
    words = _("no line is clearly best: the best has {best}, and the next {next}")
    return [words.format(best=numeral(solution.best.chance, ".0%"), next=numeral(runner_up, ".0%"))]
