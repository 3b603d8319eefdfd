"""A puzzle as a battle: how it starts, when it is over, and what the foe may do in it."""

from collections.abc import Iterator

from msgspec import structs

from game.battle.actions import MOVE
from game.battle.actions.ability import AbilityAction
from game.battle.battle import Battle
from game.battle.commands import Command, EndTurn, Move, SetCondition, SetPool
from game.battle.components import Actions, Initiative
from game.battle.decisions import Decision
from game.battle.fighter import Fighter
from game.battle.record import Entry, Record
from game.battle.setup import Carried, Setup
from game.battle.sheet import sheet_of
from game.battle.snapshots import Snapshot
from game.content.library import standard_library
from game.content.model import POOLS, ContentError, unknown
from game.content.puzzles import Posting, Puzzle
from game.content.rules import Rules
from game.language import _


class Position:
    def __init__(self, puzzle: Puzzle, seed: int = 0) -> None:
        """A `ContentError` says what the rules do not allow."""
        self.puzzle = puzzle
        self.turns, self.fell, self.save = (
            puzzle.numbers(*names) for names in (puzzle.turns, puzzle.fell, puzzle.save)
        )
        postings = [each for _, each in puzzle.roster()]
        #: Whom each of amber's goes for.
        self.prey = {
            who: puzzle.numbers(each.goes_for)[0] for who, each in enumerate(postings) if each.goes_for
        }
        rules = standard_library().rules()
        self.setup = Setup(puzzle.scenario(), rules, seed, tuple(_carried(each, rules) for each in postings))
        self.start = self._arranged(postings)

    def _arranged(self, postings: list[Posting]) -> Snapshot:
        """The same whatever the seed."""
        battle = Battle(structs.replace(self.setup, seed=0))
        first = battle.fighters[self.turns[0]]
        if not (battle.pending and first.status.able and postings[first.number].actions):
            raise ContentError(
                "turns", _("the first must be standing, with an action, and so must one of each side")
            )
        for who, posting in enumerate(postings):
            # Whoever won the initiative has begun a turn, which may have changed its pools.
            for pool in POOLS:
                if battle.fighters[who].pool(pool).points != (
                    points := getattr(self.setup.carried[who], pool)
                ):
                    battle.apply(SetPool(who, pool, points))
            for name in posting.conditions:
                if name not in (known := battle.world.book.conditions):
                    raise ContentError(
                        f"{posting.called}: conditions: {unknown('condition here', name, known)}"
                    )
                battle.apply(SetCondition(who, name, 1))
        order = list(dict.fromkeys([*self.turns, *range(len(postings))]))
        state = battle.snapshot()
        warriors = tuple(
            structs.replace(
                each,
                actions=Actions(posting.actions, posting.hero_points),
                initiative=Initiative(1, (order.index(who), 0)),
            )
            for who, (each, posting) in enumerate(zip(state.warriors, postings, strict=True))
        )
        pending = Decision("turn", first.number, first.side)
        return structs.replace(state, warriors=warriors, actor=first.number, pending=pending, decisions=0)

    def record(self) -> Record:
        return Record(Battle(self.setup, self.start), [Entry(None, ())], [])

    def is_over(self, battle: Battle) -> bool:
        """Once the goal can no longer change, or it is anyone else's turn. A creature acts with its caster."""
        if battle.ending:
            return True
        if not (battle.pending and battle.pending.kind == "turn" and battle.actor):
            return False
        if battle.round > 1 or battle.actor.identity.origin not in self.turns:
            return True
        return not self.save and self.is_reached(battle)

    def is_reached(self, battle: Battle) -> bool:
        fighters = battle.fighters
        return all(fighters[who].status.able for who in self.save) and not any(
            fighters[who].status.able for who in self.fell
        )

    def assaults(self, battle: Battle) -> list[Command]:
        """The ways in which the foe whose turn it is can go for its prey. It idles only if it has none.

        Once its own prey is down, it turns on the first who is still to be saved.
        """
        foe = battle.actor
        assert foe
        hunted = (battle.fighters[who] for who in (self.prey[foe.identity.origin], *self.save))
        prey = next((each for each in hunted if each.status.able), None)
        found = [*_attacks(battle, foe, prey), *_approaches(battle, foe, prey)] if prey else []
        return found or [EndTurn()]


def _carried(posting: Posting, rules: Rules) -> Carried:
    most = sheet_of(posting.warrior, rules, rules.complexity).maximum
    points = {pool: most[pool] if (given := getattr(posting, pool)) is None else given for pool in POOLS}
    for pool in POOLS:
        if not (0 if pool == "stamina" or not most[pool] else -99) <= points[pool] <= most[pool]:
            raise ContentError(
                f"{posting.called}: {pool}",
                _("{points} does not fit in a pool of {most}").format(points=points[pool], most=most[pool]),
            )
    return Carried(points["health"], points["stamina"], points["resolve"])


def _attacks(battle: Battle, foe: Fighter, prey: Fighter) -> Iterator[Command]:
    """With all the Effort and at the highest level that it can. Getting free of a condition counts too."""
    for action in battle.actions(foe):
        if not isinstance(action, AbilityAction):
            continue
        ability = action.ability
        aim = {"warrior": prey.number, "hex": prey.position.hex, "nothing": -1}[action.aims_at]
        fits = ability.target in ("foe", "anyone") or (ability.area and ability.catches != "allies")
        if (
            (fits or action.held.source == "condition")
            and (offer := battle.offer(action))
            and aim in offer.targets
        ):
            for direction in offer.directions:
                yield action.command(aim, offer.spends[-1], offer.levels[-1], direction)


def _approaches(battle: Battle, foe: Fighter, prey: Fighter) -> list[Move]:
    """The nearest first. Only a shooter has reason to back away."""
    if foe.actions.left < 2 or not (offer := battle.offer(MOVE)):
        return []

    def gap(spot: int) -> int:
        return battle.board.distance(spot, prey.position.hex)

    now = gap(foe.position.hex)
    useful = (spot for spot in offer.targets if foe.sheet.warrior.missile or gap(spot) <= now > 1)
    return [Move(spot) for spot in sorted(useful, key=gap)]
