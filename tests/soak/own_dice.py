"""Rulesets with dice and stats drawn by lot, written to a file and read by the real library."""

from functools import cache
from random import Random

import tomlkit

from game.content.model import ContentError
from game.content.own_dice import TESTED
from tests import arena

SIZES = ("1", "2", "3", "(min(2 + attack, 6))", "(min(defence, 5))", "(min(stats.luck, 3))")
DICE = ("d2", "d4", "d6", "d10", "dF", "d{0,0,1,2}", "d6!")
MEASURES = ("sum({})", "highest({})", "lowest({})", "highest({}, 2)", "count({}, 2)", "count({}, 1, 1)")
OTHERS = ("0", "1", "3", "7", "edge", "attack", "defence", "stats.luck")


def _test(random, measures):
    left, right = random.choice(measures), random.choice([*OTHERS, *measures])
    return f"{left} {random.choice('+-')} {random.choice(OTHERS)} {random.choice(['<', '>=', '>', '=='])} {right}"


@cache
def own_rules(number):
    """What the reader refuses, such as dice that take too long to work out, is drawn again."""
    random = Random(f"dice {number}")
    while True:
        pools = {name: random.choice(SIZES) + random.choice(DICE) for name in "ab"[: random.randint(1, 2)]}
        measures = [random.choice(MEASURES).format(name) for name in pools]
        grades = {"full", *random.sample(TESTED, random.randint(1, 4))}
        table = {
            "base": random.choice(arena.RULESETS),
            "health": "15 + con + stats.luck",
            "stats": {"luck": {"default": random.randint(-2, 4)}},
            "roll": {"dice": pools} | {each: _test(random, measures) for each in TESTED if each in grades},
        }
        try:
            return arena.written(rulesets=tomlkit.dumps(table)).rules("own")
        except ContentError:
            continue
