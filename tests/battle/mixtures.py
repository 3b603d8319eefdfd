"""Battles drawn by lot: any mixture of dials, every terrain, casters, and every kind of objective."""

from random import Random
from typing import get_args

from msgspec import inspect

from game.battle.commands import LowerComplexity, StandingOrder
from game.battle.components import Orders
from game.battle.setup import Setup
from game.content.abilities import Ability
from game.content.dials import dials
from game.content.model import POOLS, SIDES, ContentError, Mode
from game.content.scenarios import Exit, Hold, Leader, Survive
from game.content.sums import ATTRIBUTES, SKILLS, STATS
from game.content.warriors import Summons
from game.hexes.grid import Grid
from tests import arena
from tests.battle import inventions

MOST_DECISIONS = 20_000


def any_value(random, kind):
    match kind:
        case inspect.UnionType():
            return any_value(random, random.choice(kind.types))
        case inspect.LiteralType():
            return random.choice(kind.values)
        case inspect.BoolType():
            return random.random() < 0.5
        case inspect.IntType():
            return random.choice([kind.ge, kind.le, random.randint(kind.ge, kind.le)])
        case inspect.FloatType():
            return random.choice([kind.ge, kind.le, random.uniform(kind.ge, kind.le)])
    return f"{random.randint(-3, 12)} {random.choice('+-')} {random.randint(1, 3)}*{random.choice(STATS)}"


def any_rules(random):
    """Turns some dials or all, one at a time. A turn that is refused must name a dial, and is left out."""
    rules = arena.rules(random.choice(arena.RULESETS))
    for name in random.sample(list(dials()), random.choice([0, 10, 40, len(dials())])):
        try:
            rules = arena.shipped_only().turned(rules, {name: any_value(random, dials()[name].type)}, "lot")
        except ContentError as refusal:
            assert name in str(refusal)
    return rules


def _some(random, abilities, most):
    return tuple(random.sample(abilities, random.randint(0, most))) if abilities else ()


def any_warrior(random, abilities=()):
    stats = {name: random.randint(-5, 5) for name in ATTRIBUTES} | {
        name: random.randint(0, 7) for name in SKILLS
    }
    school = arena.tradition(pool=random.choice(POOLS), favoured=random.choice(get_args(Mode)))
    return arena.warrior(
        **stats,
        weapon=random.choice([arena.SWORD, arena.SPEAR]),
        bow=random.choice([arena.BOW, None]),
        tradition=random.choice([school, None]),
        traits=tuple(
            each for each in (arena.MINDLESS, arena.FEARSOME, arena.MASSIVE) if random.random() < 0.15
        ),
        armour=random.randint(0, 4),
        shield=random.random() < 0.3,
        hero_points=random.choice([0, 0, 2]),
        size=random.choice([6, 9]),
        **{pool: random.choice([None, None, None, 3]) for pool in POOLS},
        abilities=_some(random, abilities, 5),
        summons=(Summons(1, arena.warrior(abilities=_some(random, abilities, 2))),) if abilities else (),
    )


def any_setup(seed, ruleset=None, invented=False, seeds_a_folder=4):
    """Home-made rules take long to draw, so each folder of them serves for several seeds."""
    random, own = Random(seed), inventions.folder(seed // seeds_a_folder) if invented else None
    abilities = own.own(Ability) if own else ()
    grid = Grid(random.randint(3, 6), random.randint(3, 5))
    symbols = [kind.symbol for kind in arena.TERRAIN] + [*inventions.TERRAIN.values()] * 2 * invented
    words = [random.choice([".", random.choice(symbols)]) + random.choice("000012") for _ in grid.hexes]
    letters = "ABC"[: random.randint(1, 3)] + "XYZ"[: random.randint(2, 3)]
    marked, *starts = random.sample(grid.hexes, 1 + len(letters))
    for spot, letter in zip([marked, *starts], ["", *letters], strict=True):
        words[spot] = letter + words[spot].replace("#", ".").replace("w", ".")
    drawing = "\n".join(
        " ".join(words[start : start + grid.columns]) for start in grid.hexes[:: grid.columns]
    )
    side, hexes = random.choice(SIDES), (grid.name(marked),)
    objectives = random.sample(
        [Hold(hexes, 3), Leader(side), Exit(side, hexes), Survive(side)], random.randint(0, 2)
    )
    warriors = {letter: any_warrior(random, abilities) for letter in letters}
    rules = arena.rules(ruleset) if ruleset else any_rules(random)
    everyone = [each.id for each in _some(random, abilities, 2)]
    return Setup(
        arena.scenario(drawing, objectives, random.randint(3, 8), own, everyone, **warriors), rules, seed
    )


def any_command(battle):
    """By the battle's state alone, so that a battle taken up again goes on the same way."""
    random = Random(f"{battle.setup.seed} {battle.decisions}")
    if random.random() < 0.02:
        return StandingOrder(random.randrange(len(battle.fighters)), random.choice(get_args(Orders)))
    if random.random() < 0.003 and battle.world.complexity:
        return LowerComplexity(random.randrange(battle.world.complexity))
    if battle.pending.kind != "turn":
        return random.choice(list(battle.legal()))
    offer = random.choice(
        [offer for action in battle.actions(battle.actor) if (offer := battle.offer(action))]
    )
    spends = offer.spends[: random.choice([1, 4, None])]
    return offer.action.command(*map(random.choice, (offer.targets, spends, offer.levels, offer.directions)))


def play_out(battle):
    """Every event, to the end."""
    events = []
    while battle.pending:
        assert battle.decisions < MOST_DECISIONS, "the battle does not end"
        events += battle.apply(any_command(battle))
    return events
