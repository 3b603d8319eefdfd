"""How often blue wins the demo's free fight: `python -m tests.benchmarks.demo_fight [BATTLES]`."""

import sys
from statistics import mean

from game.ai.players import LEVELS, commands
from game.battle.battle import Battle
from game.content.lessons import Lesson
from game.content.library import Library
from game.lessons.drill import setup_of
from game.ui.lessons.scene import SPARRING_PARTNER


def fought(lesson, seed, blue, two_players):
    battle = Battle(setup_of(lesson, lesson.steps[-1], seed, two_players))
    for command in commands(battle, {"blue": LEVELS[blue].decide, "amber": LEVELS[SPARRING_PARTNER].decide}):
        battle.apply(command)
    return battle


def main(count):
    demo = Library().get(Lesson, "demo")
    for blue, two_players in (("random", False), ("recruit", False), ("veteran", False), ("recruit", True)):
        battles = [fought(demo, seed, blue, two_players) for seed in range(count)]
        wins, draws = (mean(each.ending.winner == side for each in battles) for side in ("blue", None))
        rounds = mean(each.round for each in battles)
        players = "two players" if two_players else "one player"
        print(f"{players}, {blue} as blue: wins {wins:.0%}, draws {draws:.0%}, in {rounds:.1f} rounds")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 400)
