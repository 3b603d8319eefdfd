"""A moment of a battle, cut down to a puzzle."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, product
from typing import NamedTuple

from msgspec import structs
from weighing import LIBRARY

from game.battle.actions import abilities
from game.battle.battle import Battle
from game.battle.fighter import Fighter
from game.content.abilities import Ability, Terrain
from game.content.model import OTHER, POOLS, numbered
from game.content.puzzles import Posting, Puzzle
from game.content.scenarios import Scenario, drawn
from game.content.warriors import Warrior
from game.hexes.grid import Grid

MOST_WARRIORS, MOST_COLUMNS, MOST_ROWS = 5, 9, 8
#: What the scenarios call each kind of warrior.
NAMES = defaultdict(dict)
for _, placement in (each for scenario in LIBRARY.every(Scenario) for each in scenario.roster()):
    NAMES[placement.warrior.id][placement.called] = None


class Sketch(NamedTuple):
    """Who acts, with how many actions; and the goal."""

    turns: dict[Fighter, int]
    fell: tuple[Fighter, ...] = ()
    save: tuple[Fighter, ...] = ()
    prey: Fighter | None = None

    @property
    def shape(self) -> object:
        first = next(iter(self.turns))
        return (
            len(self.fell),
            len(self.save),
            self.blue == first.side,
            *((each.side == self.blue, n) for each, n in self.turns.items()),
        )

    @property
    def blue(self) -> str:
        """The side that the player takes."""
        return self.save[0].side if self.save else OTHER[self.fell[0].side]

    @property
    def principals(self) -> list[Fighter]:
        return list(dict.fromkeys([*self.turns, *self.fell, *self.save, *filter(None, [self.prey])]))


def sketches(battle: Battle) -> Iterator[Sketch]:
    """The goals that might be set as this turn starts."""
    actor, board = battle.actor, battle.board
    everyone = [each for each in battle.fighters if each.status.able and each.identity.form != "phantom"]

    def near(one: Fighter, side: str, within: int) -> list[Fighter]:
        spot = one.position.hex
        return [
            each
            for each in everyone
            if each.side == side and board.distance(spot, each.position.hex) <= within
        ]

    own, other = actor.side, OTHER[actor.side]
    for foe in near(actor, other, 5):
        for mine in (1, 2):
            yield Sketch({actor: mine}, fell=(foe,))
            yield from (
                Sketch({actor: mine}, fell=(foe, each))
                for each in near(foe, other, 2)
                if each.number > foe.number
            )
        yield Sketch({actor: 2}, fell=(foe,), save=(actor,))
        for friend in near(foe, own, 4):
            if friend is not actor:
                yield Sketch({actor: 1, friend: 1}, fell=(foe,))
            for mine, its in ((1, 1), (1, 2), (2, 1)):
                yield Sketch({actor: mine, foe: its}, save=(friend,), prey=friend)
            yield from (Sketch({actor: 1, foe: its}, fell=(foe,), prey=friend) for its in (1, 2))
    # The other side plays it, and has only answers to give.
    for foe, its in product(near(actor, other, 1), (1, 2)):
        yield Sketch({actor: its}, save=(foe,), prey=foe)
        yield Sketch({actor: its}, fell=(actor,), prey=foe)


def cast_of(battle: Battle, sketch: Sketch, dice: random.Random) -> list[Fighter]:
    """Those in the sketch, and most of those who stand beside them."""

    def gap(fighter: Fighter) -> int:
        return min(
            battle.board.distance(fighter.position.hex, each.position.hex) for each in sketch.principals
        )

    raises = any(
        "summon" in each.verbs and not each.ability.mode
        for one in sketch.turns
        for each in abilities(one.loadout)
    )
    others = [
        each
        for each in battle.fighters
        if each.status.present
        and (each.status.able or raises)
        and each.identity.form != "phantom"
        and each not in sketch.principals
    ]
    return [
        *sketch.principals,
        *sorted((each for each in others if gap(each) <= 1 + raises and dice.random() < 0.7), key=gap),
    ][:MOST_WARRIORS]


def puzzle_of(battle: Battle, sketch: Sketch, cast: list[Fighter]) -> Puzzle | None:
    """With the board cut down to the cast, and a hex round them."""
    board = battle.board
    places = [board.place(each.position.hex) for each in cast]
    (left, right), (top, bottom) = ((min(each) - 1, max(each) + 1) for each in zip(*places, strict=True))
    left, top = max(0, left - (right - left < 5)), max(0, top - top % 2)  # an odd row must stay one
    right, bottom = min(board.columns - 1, max(right, left + 5)), min(board.rows - 1, max(bottom, top + 4))
    grid = Grid(right - left + 1, bottom - top + 1)
    tiles = [
        board.tiles[row * board.columns + column]
        for row in range(top, bottom + 1)
        for column in range(left, right + 1)
    ]
    symbols = {each.id: each.symbol for each in LIBRARY.every(Terrain)}
    if (
        grid.columns > MOST_COLUMNS
        or grid.rows > MOST_ROWS
        or any(each.terrain not in symbols for each in tiles)
    ):
        return None
    blue = sketch.blue
    kinds = {each: LIBRARY.get(Warrior, each.sheet.warrior.id) for each in cast}
    given = conditions_of(kinds.values())
    names = {}
    for each, kind in kinds.items():
        names[each] = next(name for name in names_for(kind) if name not in names.values())

    def posting(fighter: Fighter, column: int, row: int) -> Posting:
        pools = {
            pool: fighter.pool(pool).points
            for pool in POOLS
            if fighter.pool(pool).points < fighter.pool(pool).maximum
        }
        lasting = [each for each in battle.world.conditions(fighter) if each.until is not None]
        return Posting(
            kinds[fighter],
            grid.name((row - top) * grid.columns + column - left).lower(),
            names[fighter] * (names[fighter] != kinds[fighter].name),
            actions=sketch.turns.get(fighter, min(3, fighter.actions.left)),
            conditions=tuple(each.name for each in lasting if each.amount == 1 and each.name in given),
            goes_for=names[sketch.prey].lower() if fighter in sketch.turns and fighter.side != blue else None,
            **pools,
        )

    postings = [(each.side == blue, posting(each, *place)) for each, place in zip(cast, places, strict=True)]
    lowest = min(each.level for each in tiles)
    with suppress(ValueError):
        return Puzzle(
            name="Puzzle",
            **{
                key: tuple(names[each].lower() for each in getattr(sketch, key))
                for key in ("turns", "fell", "save")
            },
            bars=("cast",) * any(each.sheet.warrior.tradition is not None for each in sketch.turns),
            climate=battle.setup.scenario.climate,
            map=drawn([symbols[each.terrain] for each in tiles], grid.columns),
            heights=drawn([str(each.level - lowest) for each in tiles], grid.columns)
            * any(each.level > lowest for each in tiles),
            terrain=tuple(LIBRARY.every(Terrain)),
            blue=tuple(each for is_blue, each in postings if is_blue),
            amber=tuple(each for is_blue, each in postings if not is_blue),
        )
    return None


def in_play(sketch: Sketch, cast: list[Fighter]) -> set[str]:
    """The signatures that could matter: actions of those who act, auras of anyone, and the rest of the principals."""
    blue = sketch.blue

    def counts(fighter: Fighter, ability: Ability) -> bool:
        if ability.when == "turn":
            return fighter in sketch.turns and fighter.side == blue
        if ability.target in ("ally", "friend"):
            return any(
                each.side == fighter.side and each is not fighter for each in (*sketch.fell, *sketch.save)
            )
        if ability.when == "answer":
            return fighter in (*sketch.fell, sketch.prey)
        return fighter in sketch.principals

    return {each.id for fighter in cast for each in fighter.sheet.warrior.abilities if counts(fighter, each)}


def worn(puzzle: Puzzle, dice: random.Random) -> Puzzle:
    """With those whom the goal names, and now and then one who acts, near the end of one pool."""
    named = puzzle.numbers(
        *puzzle.fell, *puzzle.save, *(each for each in puzzle.turns if dice.random() < 0.25)
    )
    pool, most = dice.choice([("health", 5), ("health", 12), ("health", 12), ("stamina", 4), ("resolve", 6)])
    postings = [
        structs.replace(each, **{pool: dice.randint(1, most)}) if who in named else each
        for who, (_, each) in enumerate(puzzle.roster())
    ]
    return structs.replace(
        puzzle, blue=tuple(postings[: len(puzzle.blue)]), amber=tuple(postings[len(puzzle.blue) :])
    )


def recast(puzzle: Puzzle, warrior: Warrior, dice: random.Random) -> Puzzle:
    """With that warrior in another's place, and perhaps one more turn for blue. A `ValueError` if that is no puzzle."""
    postings = [each for _, each in puzzle.roster()]
    principals = {*puzzle.turns, *puzzle.fell, *puzzle.save, *(each.goes_for for each in postings)}
    place = dice.choices(
        range(len(postings)), [1 + 5 * (each.called.lower() in principals) for each in postings]
    )[0]
    old, taken = postings[place], {each.called for each in postings}
    name = next(each for each in names_for(warrior) if each not in taken)
    postings[place] = Posting(
        warrior, old.at, name * (name != warrior.name), actions=old.actions, goes_for=old.goes_for
    )

    def renamed(key: str | None) -> str | None:
        return name.lower() if key == old.called.lower() else key

    goal = {key: tuple(map(renamed, getattr(puzzle, key))) for key in ("turns", "fell", "save")}
    if len(puzzle.turns) == 1 and dice.random() < 0.5:
        first = place if place < len(puzzle.blue) else dice.randrange(len(puzzle.blue))
        if (key := postings[first].called.lower()) not in goal["turns"]:
            postings[first], goal["turns"] = (
                structs.replace(postings[first], actions=1),
                (key, *goal["turns"]),
            )
    if dice.random() < 0.3:
        postings[place] = structs.replace(postings[place], actions=dice.randint(1, 3))
    given = conditions_of(each.warrior for each in postings)
    postings = [
        structs.replace(
            each,
            goes_for=renamed(each.goes_for),
            conditions=tuple(filter(given.__contains__, each.conditions)),
        )
        for each in postings
    ]
    return structs.replace(
        puzzle,
        id="",
        hint="",
        bars=("cast",)
        * any(
            each.warrior.tradition is not None for each in postings if each.called.lower() in goal["turns"]
        ),
        blue=tuple(postings[: len(puzzle.blue)]),
        amber=tuple(postings[len(puzzle.blue) :]),
        **goal,
    )


def names_for(warrior: Warrior) -> Iterator[str]:
    return chain(NAMES[warrior.id], numbered(warrior.name, f"{warrior.name} "))


def conditions_of(warriors: Iterable[Warrior]) -> set[str]:
    """Those that they can give."""
    return {
        one.id for warrior in warriors for each in warrior.signatures() for one in each.definitions.conditions
    }
