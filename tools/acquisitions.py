"""What each talent, scar and piece of equipment is worth, and whether the computer uses it.

    python -m tools.acquisitions --pairs 400 --seed 0

Two copies of one band of three meet on a small board. Each warrior has been dealt a few things at random, and each deal
is played twice on one seed, with the sides changed over. Least squares then shares the results among the things.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from statistics import fmean

import cyclopts
import numpy as np
from numpy.typing import NDArray

from game.ai.players import LEVELS, commands
from game.battle.battle import Battle
from game.battle.events import Acted, Answered, Event
from game.battle.setup import Setup
from game.content.abilities import Terrain
from game.content.acquisitions import Acquisition, Equipment, Scar, Talent
from game.content.library import Library, noun
from game.content.model import SIDES, Side
from game.content.rules import Rules
from game.content.scenarios import Placement, Scenario
from game.content.warriors import Warrior
from game.expedition.outfitting import outfitted
from game.expedition.suiting import suits
from game.skirmish.points import exact_price
from game.skirmish.skirmish import hangs_back

MOST_EACH = 4
MAP = """
. . . t . . . . .
 . . . . . . . . .
. . . . . . . . .
 . . . . . . . . .
. . . . . t . . .
"""
#: The columns of the front rank and the back one.
RANKS: dict[Side, str] = {"blue": "BA", "amber": "HI"}

Hand = tuple[Warrior, list[Acquisition]]


def dealt(
    warrior: Warrior, things: Sequence[Acquisition], seen: Counter[Acquisition], rules: Rules, chance: Random
) -> Hand:
    """Whatever has been seen least comes first, so that what suits few is tried as often as the rest."""
    hand: list[Acquisition] = []
    # Were both sides always dealt as many, only the differences between things could be told.
    size = chance.randint(0, MOST_EACH)
    for thing in sorted(things, key=lambda each: seen[each] + 12 * chance.random()):
        slots = [each.slot for each in hand if isinstance(each, Equipment)]
        has_room = len(hand) < size and not (isinstance(thing, Equipment) and thing.slot in slots)
        if has_room and suits(thing, warrior, rules):
            warrior, hand = outfitted(warrior, thing), [*hand, thing]
    seen.update(hand)
    return warrior, hand


def unequal_sides(
    warriors: Sequence[Warrior],
    things: Sequence[Acquisition],
    seen: Counter[Acquisition],
    rules: Rules,
    chance: Random,
) -> list[list[Hand]]:
    """A battle between equals would tell nothing."""
    for _ in range(1000):
        band, counted = chance.sample(warriors, 3), seen.copy()
        sides = [[dealt(each, things, counted, rules, chance) for each in band] for _ in SIDES]
        if sides[0] != sides[1]:
            seen |= counted
            return sides
    raise SystemExit("Those things suit nobody.")


def fought(sides: Sequence[Sequence[Hand]], library: Library, seed: int) -> tuple[Battle, list[Event]]:
    blue, amber = (
        tuple(
            Placement(warrior, f"{RANKS[side][hangs_back(warrior)]}{row}")
            for row, (warrior, _) in enumerate(hands, 2)
        )
        for side, hands in zip(SIDES, sides, strict=True)
    )
    scenario = Scenario(rounds=8, map=MAP, terrain=tuple(library.every(Terrain)), blue=blue, amber=amber)
    battle = Battle(Setup(scenario, library.rules(), seed))
    players = commands(battle, dict.fromkeys(SIDES, LEVELS["veteran"].decide))
    return battle, [event for command in players for event in battle.apply(command)]


def lead(battle: Battle) -> float:
    """Blue's, in whole warriors left: each counts half for standing, and half for its emptiest pool."""
    total = 0.0
    for fighter in battle.fighters:
        if fighter.identity.form == "warrior" and fighter.status.able:
            pools = (fighter.health, fighter.stamina, fighter.resolve)
            left = min(pool.points / pool.maximum for pool in pools if pool.maximum)
            total += (1 + left) / 2 * (1 if fighter.side == "blue" else -1)
    return total


def chosen_by(events: Iterable[Event]) -> set[tuple[int, str]]:
    """Each warrior's number, with each action and answer that it chose."""
    return {
        (event.who, event.act.action if isinstance(event, Acted) else event.ability)
        for event in events
        if isinstance(event, Acted | Answered)
    }


def shared_out(
    deals: NDArray[np.float64], results: Sequence[float]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each thing's effect, and its standard error."""
    inverse = np.linalg.pinv(deals.T @ deals)
    effects = inverse @ deals.T @ results
    variance = np.sum((results - deals @ effects) ** 2) / max(1, len(results) - len(effects))
    return effects, np.sqrt(variance * np.diag(inverse))


def added_points(thing: Acquisition, warriors: Sequence[Warrior], rules: Rules) -> float:
    """By the game's own price, on average over a few of those whom it suits."""
    suited = [each for each in warriors if suits(thing, each, rules)]
    some = suited[:: max(1, len(suited) // 3)]
    return fmean(exact_price(outfitted(each, thing)) - exact_price(each) for each in some)


def main(*only: str, pairs: int = 400, seed: int = 0, prices: bool = False) -> None:
    """With `only`, just those ids. `prices` adds what the game's own price makes of each, which takes half a minute."""
    library, chance = Library(), Random(seed)
    rules, warriors = library.rules(), [each for each in library.every(Warrior) if each.cost]
    things: list[Acquisition] = [*library.every(Equipment), *library.every(Talent), *library.every(Scar)]
    things = [each for each in things if each.id in only or not only]
    deals, leads, wins = np.zeros((pairs, len(things))), [], []
    seen: Counter[Acquisition] = Counter()
    used: Counter[Acquisition] = Counter()
    for pair in range(pairs):
        sides = unequal_sides(warriors, things, seen, rules, chance)
        for sign, hands in zip((1, -1), sides, strict=True):
            for thing in (thing for _, hand in hands for thing in hand):
                deals[pair, things.index(thing)] += sign
        results = []
        for sign in (1, -1):
            battle, events = fought(sides[::sign], library, seed * 100_000 + pair)
            results.append(sign * lead(battle))
            chosen = chosen_by(events)
            for who, (_, hand) in enumerate(hand for hands in sides[::sign] for hand in hands):
                used.update(each for each in hand if any((who, it.id) in chosen for it in each.abilities))
        leads.append(fmean(results))
        wins.append(fmean(50 * np.sign(each) for each in results))
    (effects, errors), (chances, doubts) = shared_out(deals, leads), shared_out(deals, wins)
    print(f"{'':32} warriors   chance of the lead   points  chosen in")
    for place in np.argsort(-effects):
        thing = things[place]
        has_button = any(each.when in ("turn", "answer") for each in thing.abilities)
        print(
            f"{noun(type(thing)):10}{thing.id:22} {effects[place]:+.2f} ±{errors[place]:.2f}"
            f"   {chances[place]:+5.1f} ±{doubts[place]:.1f}"
            + (f"    {added_points(thing, warriors, rules):+5.1f}" if prices else " " * 9)
            + (f"   {used[thing] / max(1, 2 * seen[thing]):.0%}" if has_button else "")
        )


if __name__ == "__main__":
    cyclopts.run(main)
