"""Helping an ally."""

from collections.abc import Sequence

from game.battle.actions.base import CheckedAction
from game.battle.commands import Aid, AnyDeed, Rally
from game.battle.consequences import Gain, NextSave, get_up
from game.battle.decisions import Refusal
from game.battle.fighter import Fighter
from game.battle.sheet import Sheet
from game.battle.steps import Consequences
from game.battle.world import World
from game.dice.results import Result, share_of


class Helping(CheckedAction):
    def candidates(self, world: World, actor: Fighter) -> Sequence[Fighter]:
        return [ally for ally in world.present[actor.side] if ally is not actor]


class Rallying(Helping):
    deed = Rally
    pool = "resolve"
    once_a_turn = True

    def known_to(self, sheet: Sheet) -> bool:
        return sheet.has_pools

    def radius(self, world: World, actor: Fighter) -> int:
        return world.rules.rally_range

    def unfit(self, world: World, actor: Fighter, target: Fighter) -> Refusal | None:
        if target.sheet.mindless:
            return "mindless"
        return "no_need" if target.resolve.points == target.resolve.maximum else None

    def consequences(
        self, world: World, actor: Fighter, deed: AnyDeed, result: Result, opposed: bool | None
    ) -> Consequences:
        amount = share_of(world.rules.rally_amount, result.power)
        return (Gain(deed.target, "resolve", amount, "help"),) if amount else ()


class Aiding(Helping):
    deed = Aid
    pool = "health"

    def radius(self, world: World, actor: Fighter) -> int:
        return 1

    def unfit(self, world: World, actor: Fighter, target: Fighter) -> Refusal | None:
        return None if target.health.points <= 0 else "not_dying"

    def consequences(
        self, world: World, actor: Fighter, deed: AnyDeed, result: Result, opposed: bool | None
    ) -> Consequences:
        if result.grade == "critical":
            return (get_up(world.fighters[deed.target], "health", "help"),)
        return (NextSave(deed.target, "health", 0),) if result.power else ()
