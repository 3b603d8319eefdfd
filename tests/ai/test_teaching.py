"""Hints, the chance of winning, and the review."""

import re
from statistics import fmean

from game.ai.hints import explained, hint
from game.ai.outlook import win_chance
from game.ai.players import LEVELS, commands
from game.ai.review import review, sketch
from game.battle.battle import Battle
from game.battle.commands import EndTurn, Move, Oppose, TakeHit
from game.battle.events import Rolled
from game.battle.setup import Setup
from game.content.library import Library
from game.content.scenarios import Hold, Scenario
from game.ui.battle.advice import sentence
from tests.arena import Aid, Arena, Strike, setup, warrior

FIGHTER = warrior(melee=5, nerve=5)


def test_a_hint_gives_the_chance_of_felling_a_foe():
    fight = Arena("A Z", A=FIGHTER, Z=warrior(melee=5, nerve=9))
    fight.wear(fight.Z, health=6)
    assert hint(fight).command == Strike(fight.Z.number)
    # An even exchange: only a Full (53.06%) or a Critical (5.44%) takes all six points.
    assert re.search(r"Strike Z: .* 5[89]% to fell", sentence(hint(fight), fight))


def test_a_hint_asked_for_twice_is_the_same_at_each_step_of_a_turn():
    for seed in range(4):
        battle = Battle(Setup(Library().get(Scenario, "ford"), Library().rules(), seed))
        actor = battle.actor
        while battle.actor is actor:
            first, second = hint(battle), hint(battle)
            assert first == second
            battle.apply(first.command)


def test_each_kind_of_command_has_its_reason():
    fight = Arena(". . B A . . . Z", objectives=[Hold(("A1",), 4)], A=FIGHTER, Z=FIGHTER)
    fight.wear(fight.B, health=0)
    tried = Move(fight.at("A1")), Move(fight.at("G1")), Aid(fight.B.number), EndTurn()
    reasons = [explained(fight, command).reason for command in tried]
    assert reasons == ["takes_ground", "gets_in_reach", "helps_fallen", "holds"]


def test_a_hint_for_an_answer_gives_the_chance_of_falling_with_it_and_without():
    fight = Arena("A Z", A=FIGHTER, Z=warrior(melee=10))
    fight.wear(fight.Z, health=6)
    fight.do(Strike(fight.Z.number))
    # A Full or a Critical: 15.94% + 3.18% at an edge of −5, and 53.06% + 5.44% at 0.
    opposed, taken = r"Oppose: .* 19% to fall.*", r"Take the hit: .* 5[89]% to fall.*"
    assert re.match(f"{opposed}\nRather than {taken}", sentence(explained(fight, Oppose()), fight))
    assert re.match(f"{taken}\nRather than {opposed}", sentence(explained(fight, TakeHit()), fight))


def test_the_chance_of_winning_follows_wounds_and_points():
    fight = Arena("A . . . . . . . . . Z", objectives=[Hold(("F1",), 4)])
    even = win_chance(fight)
    fight.wear(fight.Z, health=4)
    ahead = win_chance(fight)
    fight.world.score["amber"] = 3
    assert 0.3 < even < 0.7 and ahead > max(even, win_chance(fight))


def duel(seed, blue):
    start = setup("A Z", seed=seed, A=FIGHTER, Z=FIGHTER)
    battle, made, grades = Battle(start), [], []
    for command in commands(battle, {"blue": blue, "amber": LEVELS["veteran"].decide}):
        made.append(command)
        rolls = [event for event in battle.apply(command) if isinstance(event, Rolled)]
        grades.append((rolls[0].check.actor, rolls[0].throw.result.grade) if rolls else None)
    return review(start, made), grades, battle


def test_a_review_runs_unbroken_to_the_result_and_lays_luck_only_on_rolls():
    found, grades, battle = duel(1, LEVELS["veteran"].decide)
    moments = found.moments
    assert [each.after for each in moments[:-1]] == [each.before for each in moments[1:]]
    assert moments[-1].after == (battle.ending.winner == "blue")
    assert [bool(each.luck) for each in moments] == [bool(grade) for grade in grades]
    assert found.choices("blue") == found.choices("amber") == 0
    assert max(found.plays, key=lambda play: abs(play.after - play.before)) in found.turning_points
    assert [each for play in found.plays for each in play.moments] == list(moments)


def test_a_critical_is_good_luck_for_whoever_rolled_it_and_a_failure_bad():
    lucks = {"critical": [], "failure": []}
    for found, grades, _ in (duel(seed, LEVELS["veteran"].decide) for seed in range(30)):
        for moment, grade in zip(found.moments, grades, strict=True):
            if grade and grade[1] in lucks:
                lucks[grade[1]].append(-moment.luck if grade[0] else moment.luck)
    assert min(lucks["critical"]) > 0 > max(lucks["failure"])


def test_standing_idle_is_blamed_on_choice():
    def idle(battle):
        return EndTurn() if battle.pending.kind == "turn" else LEVELS["veteran"].decide(battle)

    found, _, _ = duel(1, idle)
    first = next(each for each in found.moments if each.command == EndTurn() and each.side == "blue")
    assert found.choices("blue") < -0.1 and first.choice < 0 and first.forgone > 0


def test_with_little_work_to_spare_a_review_still_finds_the_worst_choice(monkeypatch):
    def idle_once(battle):
        return (
            EndTurn()
            if battle.pending.kind == "turn" and battle.round == 2
            else LEVELS["veteran"].decide(battle)
        )

    whole = duel(1, idle_once)[0]
    monkeypatch.setattr("game.ai.review.WORK", 1)
    worst, found = (
        max(each.moments, key=lambda moment: moment.forgone) for each in (whole, duel(1, idle_once)[0])
    )
    assert (found.command, found.round, found.instead) == (EndTurn(), 2, worst.instead)


def test_a_sketch_of_a_review_runs_from_the_start_to_the_result():
    found, _, battle = duel(1, LEVELS["veteran"].decide)
    chances = sketch(battle.setup, [each.command for each in found.moments])
    assert chances[0] == win_chance(Battle(battle.setup))
    assert chances[len(found.moments)] == (battle.ending.winner == "blue")


def test_luck_and_choices_account_for_most_of_the_result():
    def unexplained(found):
        return abs(sum(each.swing - each.luck - each.choice for each in found.moments))

    assert fmean(unexplained(duel(seed, LEVELS["random"].decide)[0]) for seed in range(20)) < 0.15


def test_a_play_with_no_luck_and_no_mistake_in_it_is_no_turning_point():
    battle, made = Battle(start := Setup(Library().get(Scenario, "ford"), Library().rules(), 5)), []
    for command in commands(battle, dict.fromkeys(("blue", "amber"), LEVELS["veteran"].decide)):
        made.append(command)
        battle.apply(command)
    quiet = [each for each in review(start, made).plays if not each.luck]
    assert quiet and max(abs(each.after - each.before) for each in quiet) < 0.05
