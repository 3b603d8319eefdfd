"""The wounds, conditions and places that would make an ability's `if` hold."""

from collections.abc import Mapping, Sequence
from itertools import islice, product

from game.battle.battle import Battle
from game.battle.binding import bind
from game.battle.commands import PlaceWarrior, SetCondition, SetPool
from game.battle.loadout import Held
from game.battle.moment import moment_of
from game.battle.rule import Sort, values_for
from game.battle.sheet import Sheet
from game.content.abilities import Ability
from game.content.formulas import Term, clauses, names_in, parsed, settled
from game.content.model import POOLS
from game.content.vocabulary import OTHER_, condition_in

MOST_TRIED = 256

Premise = SetPool | SetCondition
#: A value for a name, and what gives it that, unless it has it already.
Option = tuple[int, Premise | None]


def can_hold(ability: Ability, sort: Sort, sheet: Sheet) -> bool:
    """Whether its `if` ever could, for that warrior and that sort of action."""
    return not bind(ability.holds, values_for(Held(ability, sheet, amount=1), sort)).nothing


def unmet(ability: Ability, sort: Sort, battle: Battle, owner: int, other: int) -> list[Term]:
    """The clauses of its `if` that do not hold as things stand."""
    now = moment_of(battle.world, battle.fighters[owner], battle.fighters[other])
    known = values_for(Held(ability, now.me.sheet, amount=1), sort)
    return [each for each in clauses(parsed(ability.holds)) if not bind(each, known).value(now)]


def arrangements(battle: Battle, spots: Mapping[int, Sequence[str]]) -> list[list[PlaceWarrior]]:
    """Each way for those warriors to stay, or go to one of their hexes; the fewest moves first."""
    choices = (
        [None, *(PlaceWarrior(who, battle.board.named(name)) for name in names)]
        for who, names in spots.items()
    )
    return sorted(([each for each in way if each] for way in product(*choices)), key=len)


def premises(ability: Ability, battle: Battle, owner: int, other: int) -> list[Premise]:
    """The mildest wounds and conditions that do."""
    term = parsed(ability.holds)
    options = {
        name: found
        for name in sorted(names_in(term))
        if (found := _options(name, ability, battle, other if name.startswith(OTHER_) else owner))
    }

    def promise(chosen: tuple[Option, ...]) -> tuple[bool, bool]:
        """Whether it could hold, and whether it is sure to."""
        values = {name: value for name, (value, _premise) in zip(options, chosen, strict=True)}
        outcome = settled(term, values.get)
        return outcome != 0, isinstance(outcome, int | float)

    best = max(islice(product(*options.values()), MOST_TRIED), key=promise)
    return [premise for _value, premise in best if premise]


def _options(name: str, ability: Ability, battle: Battle, who: int) -> list[Option]:
    """As things stand, and then worse and worse. Empty for a name that is not of a pool or a condition."""
    fighter, own = battle.fighters[who], name.removeprefix(OTHER_)
    for condition in ability.definitions.conditions:
        if condition.id == condition_in(name):
            new = None if condition.id in battle.world.book.conditions else condition
            return [(0, None), (1, SetCondition(who, condition.id, 1, battle.setup.scenario.rounds, new))]
    for pool in POOLS:
        now, most = fighter.pool(pool).points, fighter.pool(pool).maximum
        if own == f"max_{pool}":
            return [(most, None)]
        if own == pool:
            lower = (points for points in (most // 2, most // 4, 1) if 0 < points < now)
            return [(now, None), *((points, SetPool(who, pool, points)) for points in lower)]
    return []
