import multiprocessing
import subprocess
import sys
import time

import pytest

from game.ai.hints import Hint
from game.ai.players import LEVELS, commands
from game.ai.review import review
from game.ai.thinker import Thinker
from game.battle.battle import Battle
from tests.arena import setup

DUEL = setup("A . . Z", seed=3)


@pytest.fixture(scope="module")
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


def awaited(thinker):
    for _ in range(6000):
        if (answer := thinker.answer()) is not None:
            return answer
        time.sleep(0.01)
    pytest.fail("no answer came")


@pytest.mark.parametrize("level", LEVELS)
def test_it_answers_as_that_level_would_and_only_once(thinker, level):
    battle = Battle(DUEL)
    thinker.ask(battle, level)
    assert awaited(thinker) == LEVELS[level].decide(battle)
    assert thinker.answer() is None


def test_a_stale_answer_is_dropped(thinker):
    battle = Battle(DUEL)
    thinker.ask(battle, "veteran")
    thinker.hint(battle)
    assert isinstance(awaited(thinker), Hint)


def test_it_reviews_a_battle(thinker):
    battle, played = Battle(DUEL), []
    for command in commands(battle, dict.fromkeys(("blue", "amber"), LEVELS["veteran"].decide)):
        battle.apply(command)
        played.append(command)
    thinker.review(DUEL, played)
    assert awaited(thinker) == review(DUEL, played)


def test_it_survives_the_death_of_its_process():
    others = set(multiprocessing.active_children())
    thinker, battle = Thinker(), Battle(DUEL)
    (process,) = set(multiprocessing.active_children()) - others
    thinker.ask(battle, "veteran")
    process.kill()
    assert awaited(thinker) == LEVELS["veteran"].decide(battle)
    thinker.close()
    assert set(multiprocessing.active_children()) == others


def test_it_needs_no_pygame_and_goes_when_the_game_dies():
    game = "import os, sys; from game.ai.thinker import Thinker; kept = Thinker(); os._exit('pygame' in sys.modules)"
    # The output stays open, and `run` waits, for as long as the thinker's process lives.
    ended = subprocess.run([sys.executable, "-c", game], capture_output=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (0, b"")
