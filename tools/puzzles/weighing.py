"""Whether a position makes a puzzle, and which signatures it teaches."""

from contextlib import suppress
from functools import cache
from typing import NamedTuple

from msgspec import structs

from game.battle.commands import Move
from game.content.library import standard_library
from game.content.model import SIDES, ContentError
from game.content.puzzles import Puzzle
from game.content.warriors import Warrior
from game.puzzles.lines import MARGIN, TOLERANCE, Solution, opening, solve
from game.puzzles.position import Position
from game.puzzles.solver import HAIR, Solver

LIBRARY = standard_library()
SIGNATURES = {each.id: each for warrior in LIBRARY.every(Warrior) for each in warrior.abilities}
OWNERS = {each.id: warrior for warrior in LIBRARY.every(Warrior) for each in warrior.abilities}
#: So that a puzzle is judged at once, and a test can solve them all.
MOST_STEPS = 3500
#: A new one must clear the margin by so much more, so that a small change of the rules does not undo it.
SPARE = 0.02
LEAST_CHANCE = 0.38


class Find(NamedTuple):
    puzzle: Puzzle
    solution: Solution
    teaches: frozenset[str]
    steps: int


def weighed(puzzle: Puzzle, spare: float = 0.0) -> Find | None:
    """None unless one line is clearly best, and that turns on some signature."""
    with suppress(ContentError):
        solver = Solver(Position(puzzle), MOST_STEPS if spare else 2 * MOST_STEPS)
        solution = solve(solver)
        best, second = solution.best, solution.next_best
        if second and best.chance >= LEAST_CHANCE + spare and best.chance - second.chance >= MARGIN + spare:
            held = {each.id for _, posting in puzzle.roster() for each in posting.warrior.abilities}
            teaches = frozenset(name for name in held if turns_on(puzzle, solution, name))
            return Find(puzzle, solution, teaches, solver.steps) if teaches else None
    return None


@cache
def lacking(warrior: Warrior, signature: str) -> Warrior:
    return structs.replace(
        warrior, abilities=tuple(each for each in warrior.abilities if each.id != signature)
    )


def without(puzzle: Puzzle, signature: str, *sides: str) -> Solver:
    bands = {
        side: tuple(
            structs.replace(each, warrior=lacking(each.warrior, signature)) for each in getattr(puzzle, side)
        )
        for side in sides
    }
    return Solver(Position(structs.replace(puzzle, **bands)), MOST_STEPS)


def turns_on(puzzle: Puzzle, solution: Solution, name: str) -> bool:
    """Whether a player who did not know the signature would go wrong.

    Blue must use it, or walk to where it counts; or else another line would be best if nobody had it.
    """
    best = solution.best
    if any(each.action == name for each in best.commands):
        return True
    with suppress(ContentError):
        is_chosen = SIGNATURES[name].when in ("turn", "answer") or any(
            isinstance(each, Move) for each in best.commands
        )
        is_blues = any(each.id == name for posting in puzzle.blue for each in posting.warrior.abilities)
        if is_blues and is_chosen:
            solver = without(puzzle, name, "blue")
            state = opening(solver)
            if state.steps == best.start.steps and best.chance - solver.chance(state) >= 2 * TOLERANCE:
                return True
        solver = without(puzzle, name, *SIDES)
        top = solver.chance(state := opening(solver))
        if state.steps != best.start.steps:  # amber would have opened otherwise, which the player never sees
            return False
        for command in best.commands:
            solver.battle.restore(state)
            if solver.battle.refusal(command):
                return True
            state = solver.after(state, command)
        return top - solver.chance(state) > TOLERANCE
    return False


def matters(puzzle: Puzzle, signature: str, by: float) -> bool:
    """Whether it moves the best odds by so much. That is far quicker to tell than whether one line is clearly best."""
    solver = Solver(Position(puzzle), MOST_STEPS // 2)
    if (top := solver.chance(solver.start, LEAST_CHANCE)) <= LEAST_CHANCE:
        return False
    solver = without(puzzle, signature, *SIDES)
    return abs(top - solver.chance(solver.start, max(0, top - by))) >= by - HAIR


def depth(find: Find) -> float:
    """How much there is to see. It grades the puzzles, and prefers one to another."""
    puzzle, solution = find.puzzle, find.solution
    line = [each for each in (*solution.best.commands, *solution.sequel) if each.action != "end_turn"]
    is_hidden = not any(each.action in find.teaches for each in solution.best.commands)
    return (
        len(line) + 1.5 * is_hidden + len(puzzle.turns) + len(find.teaches) / 2 + min(2.0, find.steps / 600)
    )
