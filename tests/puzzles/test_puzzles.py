"""Puzzles: exact odds, a verdict that the dice have no say in, and clear words for a mistake in a file."""

import pytest

from game.battle.commands import ChooseGrade, EndTurn, Move
from game.content.model import ContentError
from game.content.puzzles import Puzzle
from game.content.warriors import Warrior
from game.puzzles.lines import judge, solve, vet
from game.puzzles.position import Position
from game.puzzles.solver import Solver
from tests.arena import Shove, Strike, shipped_only, written

#: Both have 5 in melee, and Zed has no action to oppose with, so the edge is 5 − 2.
BRINK = """
turns = ["Ann"]
fell = ["Zed"]
map = ". . . ."

[[blue]]
warrior = { weapon = { damage = 6 }, skills = { melee = 5 } }
name = "Ann"
at = "B1"
actions = 1

[[amber]]
warrior = { weapon = { damage = 6 }, skills = { melee = 5 }, stamina = 2 }
name = "Zed"
at = "C1"
actions = 0
health = 6
"""
#: Each has a roll, with answers.
BRAWL = """
turns = ["Ann", "Zed"]
save = ["Ann"]
map = \"""
. . t
 . # #
\"""
blue = [{ warrior = "outrider", name = "Ann", at = "A1", actions = 1, health = 5 }]
amber = [{ warrior = "wolf", name = "Zed", at = "B1", actions = 2, health = 7, goes_for = "Ann" }]
"""


def puzzle(text):
    return written(puzzles=text).get(Puzzle, "own")


def test_the_best_line_and_the_next_have_their_exact_odds():
    solution = solve(Solver(Position(puzzle(BRINK))))
    # A Shove's Partial is enough, which needs 3 on the dice: all but double 0, at once or after other doubles.
    assert solution.best.commands == (Shove(1),)
    assert solution.best.chance == pytest.approx(1 - 0.01 / 0.91, abs=1e-4)
    # A Strike needs a Full, or 8 on the dice. Of the other throws, 18 make less, and 1-1 then 2 or 4 of those, and so on.
    assert solution.next_best.commands == (Strike(1),)
    assert solution.next_best.chance == pytest.approx(
        1 - 0.01 / 0.91 - 0.18 - 0.01 * (0.08 + 0.02 + 0.0002), abs=1e-4
    )


def test_pruning_changes_no_odds():
    position = Position(puzzle(BRAWL))
    solver = Solver(position)
    battle, known = solver.battle, {}

    def worth(state):
        battle.restore(state)
        if position.is_over(battle):
            return position.is_reached(battle)
        if state not in known:
            side, kind = state.pending.side, state.pending.kind
            if side:
                options = (
                    position.assaults(battle) if (side, kind) == ("amber", "turn") else list(battle.legal())
                )
                known[state] = (max if side == "blue" else min)(
                    worth(solver.after(state, each)) for each in options
                )
            else:
                odds = [(ChooseGrade(each.result.grade), each.chance) for each in battle.stakes()[0].outcomes]
                known[state] = sum(
                    chance * worth(solver.after(state, grade)) for grade, chance in odds if chance
                )
        return known[state]

    firsts = list(battle.legal())
    exact = [worth(solver.after(solver.start, each)) for each in firsts]
    fresh = Solver(position)
    assert 0 < fresh.chance(fresh.start) == pytest.approx(max(exact))
    assert [fresh.chance_after(fresh.start, each) for each in firsts] == pytest.approx(exact)
    assert len({round(each, 6) for each in exact}) > 3


def test_the_verdict_is_by_the_choice_whatever_the_dice():
    brink, reached = puzzle(BRINK), set()
    for seed in range(12):
        position = Position(brink, seed)
        (record := position.record()).apply(Strike(1))
        reached.add(position.is_reached(record.battle))
        assert judge(brink, seed, [Strike(1)]).slip.instead.commands == (Shove(1),)
        assert judge(brink, seed, [Shove(1)]).slip is None
    assert reached == {True, False}
    assert judge(brink, 0, [EndTurn()]).slip.given.chance == judge(brink, 0, [Move(0)]).slip.given.chance == 0


def test_a_warrior_starts_as_written_though_its_turn_would_have_mended_it():
    troll = BRINK.replace("stamina = 2 }", 'attributes = { spd = 5 }, abilities = ["regrow"] }').replace(
        "health = 6", "health = 5"
    )
    for seed in range(6):
        zed = Position(puzzle(troll), seed).record().battle.fighters[1]
        assert (zed.health.points, zed.status.states) == (5, ("wounded",))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('fell = ["Zed"]', 'fell = ["Zedd"]', "fell: there is no amber warrior 'zedd'. Did you mean 'zed'"),
        ('fell = ["Zed"]', "", "no goal"),
        ('["Ann"]', '["Ann", "Zed"]', "goes_for must say"),
        ('name = "Zed"', 'name = "ANN"', "two warriors are called 'ann'"),
        ("health = 6", "health = 60", "Zed: health: 60 does not fit in a pool of 20"),
        ("actions = 1", "actions = 0", "the first must be standing, with an action"),
        ("actions = 1", 'actions = 1\nconditions = ["reling"]', "Did you mean 'reeling'"),
        ('at = "C1"', 'at = "D1"', "no line can reach its goal"),
        ("fell =", 'teaches = ["hook"]\nfell =', "teaches: there is no ability of its warriors 'hook'"),
    ],
)
def test_a_mistake_in_a_puzzle_is_named(old, new, cause):
    with pytest.raises(ContentError, match=cause):
        vet(puzzle(BRINK.replace(old, new)))


def test_one_with_no_clear_answer_is_warned_of_and_one_too_big_is_refused():
    assert "no line is clearly best" in vet(puzzle(BRINK.replace("health = 6", "health = 3")))[0]
    with pytest.raises(ContentError, match="too many lines"):
        solve(Solver(Position(puzzle(BRAWL)), most_steps=50))


def test_each_shipped_puzzle_has_one_clearly_best_line():
    """If a change to the rules fails this, `tools/puzzles/find.py` mends or replaces the puzzle."""
    puzzles = shipped_only().every(Puzzle)
    assert len(puzzles) >= 30
    assert {each.id: vet(each) for each in puzzles} == {each.id: [] for each in puzzles}


def test_every_signature_is_the_lesson_of_some_shipped_puzzle():
    """`tools/puzzles/find.py --report` tells whether each really turns on what it claims to."""
    library = shipped_only()
    signatures = {each.id for warrior in library.every(Warrior) for each in warrior.abilities}
    assert {name for each in library.every(Puzzle) for name in each.teaches} == signatures


def test_a_foe_whose_prey_is_down_turns_on_whoever_is_to_be_saved():
    text = """
    turns = ["Zed"]
    save = ["Ann"]
    map = ". . ."
    blue = [{ warrior = "soldier", name = "Ann", at = "A1" }, { warrior = "soldier", name = "Bo", at = "C1", health = 0 }]
    amber = [{ warrior = "soldier", name = "Zed", at = "B1", actions = 1, goes_for = "Bo" }]
    """
    position = Position(puzzle(text))
    assert {each.target for each in position.assaults(position.record().battle)} == {0}
