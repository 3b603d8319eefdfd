"""Plays battles, and spends its time on the positions that may teach what no puzzle does yet."""

import random
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from msgspec import structs
from positions import Sketch, cast_of, in_play, puzzle_of, recast, sketches, worn
from weighing import LIBRARY, OWNERS, SIGNATURES, SPARE, Find, matters, weighed

from game.ai.players import LEVELS, commands
from game.battle.battle import Battle
from game.battle.fighter import Fighter
from game.battle.setup import Setup
from game.battle.snapshots import Snapshot
from game.content.model import SIDES, ContentError
from game.content.puzzles import Puzzle
from game.content.scenarios import Scenario
from game.content.warriors import Warrior
from game.puzzles.lines import MARGIN, TOLERANCE

#: The sets of wounds that each position is tried with, and that a puzzle is if it has become unsound.
VARIATIONS, MENDINGS = 3, 12

#: A signature, and a shape of puzzle to seek it in.
Trial = tuple[str, object]


def battles(dice: random.Random, scarce: Counter[str]) -> Iterator[Battle]:
    """On the scenarios' boards, with warriors drawn at random: the more often, the less they have taught."""
    boards = [each for each in LIBRARY.every(Scenario) if 5 <= len(each.blue + each.amber) <= 10]
    warriors = LIBRARY.every(Warrior)
    while True:
        scenario = dice.choice(boards)
        weights = [sum(need(scarce, each.id) for each in warrior.abilities) + 0.1 for warrior in warriors]
        bands = {
            side: tuple(
                structs.replace(place, warrior=dice.choices(warriors, weights)[0], name="")
                for place in scenario.band(side)
            )
            for side in SIDES
        }
        scenario = structs.replace(scenario, events=(), objectives=(), rounds=8, **bands)
        yield Battle(Setup(scenario, LIBRARY.rules(), dice.getrandbits(30)))


def need(found: Counter[str], signature: str) -> float:
    return 1 / (1 + 20 * found[signature])


def mended(puzzle: Puzzle) -> Find | None:
    """As it is; or with other wounds, if the rules have changed under it."""
    dice = random.Random(0)
    variations = chain([puzzle], (worn(puzzle, dice) for _ in range(MENDINGS)))
    return next(filter(None, (weighed(each, SPARE) for each in variations)), None)


def moments(
    dice: random.Random, found: Counter[str], deadline: float
) -> dict[Trial, list[tuple[Battle, Snapshot]]]:
    """For each trial, the moments of real battles at which it could be made."""
    pool, players = defaultdict(list), dict.fromkeys(SIDES, LEVELS["veteran"].decide)
    for battle in battles(dice, found):
        for command in commands(battle, players):
            if battle.pending.kind == "turn" and not battle.actor.actions.attacks:
                state = battle.snapshot()
                for trial in {
                    (name, each.shape)
                    for each in sketches(battle)
                    for name in in_play(each, cast_of(battle, each, dice))
                }:
                    pool[trial].append((battle, state))
            battle.apply(command)
        if time.process_time() > deadline:
            break
    return pool


def search(minutes: float, seed: int, finds: list[Find]) -> None:
    """Adds to the finds. Its time goes to the signatures that have the fewest, in the shapes where they have mattered."""
    dice, found = random.Random(seed), Counter(name for each in finds for name in each.teaches)
    deadline = time.process_time() + 60 * minutes
    pool = moments(dice, found, deadline - 50 * minutes)
    spent: Counter[Trial] = Counter()
    mattered: Counter[Trial] = Counter()

    def promise(option: tuple[Sketch, list[Fighter]]) -> float:
        """One that has more signatures to show may teach two."""
        return dice.random() * sum(need(found, name) for name in in_play(*option))

    while (began := time.process_time()) < deadline:
        trial = max(
            pool,
            key=lambda each: need(found, each[0]) * (1 + 3 * min(3, mattered[each])) / (0.02 + spent[each]),
        )
        (battle, state), (signature, shape) = dice.choice(pool[trial]), trial
        battle.restore(state)
        casts = [(each, cast_of(battle, each, dice)) for each in sketches(battle) if each.shape == shape]
        fitting = [each for each in casts if signature in in_play(*each)]
        with suppress(ContentError):
            puzzle = puzzle_of(battle, *max(fitting, key=promise)) if fitting else None
            for variation in (worn(puzzle, dice) for _ in range(VARIATIONS * bool(puzzle))):
                if matters(variation, signature, MARGIN):
                    mattered[trial] += 1
                    if find := weighed(variation, SPARE):
                        finds.append(find)
                        found.update(find.teaches)
                        break
        spent[trial] += time.process_time() - began


def enrich(minutes: float, seed: int, finds: list[Find]) -> None:
    """Adds to the finds by recasting them, as a position that turns on one signature often will on another."""
    dice, deadline = random.Random(seed), time.process_time() + 60 * minutes
    found, spent = Counter(name for each in finds for name in each.teaches), Counter[str]()

    def hope(signature: str) -> float:
        return need(found, signature) / (0.1 + spent[signature])

    while finds and (began := time.process_time()) < deadline:
        signature = max(SIGNATURES, key=hope)
        find = dice.choices(finds, [1 / (300 + each.steps) for each in finds])[0]
        with suppress(ContentError, ValueError):
            puzzle = recast(find.puzzle, OWNERS[signature], dice)
            for variation in (worn(puzzle, dice) for _ in range(VARIATIONS)):
                better = matters(variation, signature, 2 * TOLERANCE) and weighed(variation, SPARE)
                if better and sum(better.teaches <= each.teaches for each in finds) < 2:
                    finds.append(better)
                    found.update(better.teaches)
                    break
        spent[signature] += time.process_time() - began
