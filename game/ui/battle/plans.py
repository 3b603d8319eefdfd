"""A plan: the commands that one gesture would give, and all that can be told of them beforehand."""

from collections.abc import Iterator
from itertools import chain, takewhile
from math import prod
from typing import NamedTuple

from msgspec import structs

from game.battle.actions import MOVE
from game.battle.actions.base import Action, Offer
from game.battle.actions.movement import gait
from game.battle.battle import Battle
from game.battle.commands import Command, Move
from game.battle.decisions import Refusal
from game.battle.events import Acted, Event, Lapsed, Moved, RoundBegan, Triggered, TurnBegan
from game.battle.fighter import Fighter
from game.battle.reach import Reach
from game.hexes.grid import Hex, mask_of
from game.language import _
from game.narration.prospects import Column, prospect
from game.narration.summaries import summary
from game.narration.words import prose
from game.ui.battle.foresight import Foresight
from game.ui.battle.hazards import Hazard, met, over, without_idle


class Plan(NamedTuple):
    action: Action
    #: Empty if it cannot be done.
    commands: tuple[Command, ...] = ()
    refusal: str = ""
    way: Reach = Reach()
    #: In actions.
    price: int = 0
    #: What the Moves alone lead to; and the foes whose reactions they set off, with what may come of those.
    on_the_way: str = ""
    watchers: tuple[int, ...] = ()
    danger: str = ""
    foreseen: Foresight | None = None
    offer: Offer | None = None
    #: The hexes that it could be done from, the best first.
    approaches: tuple[Hex, ...] = ()
    #: Its Moves alone end the turn.
    ends_turn: bool = False
    #: What it meets on the way, and what hangs over the hex where it ends.
    hazards: tuple[Hazard, ...] = ()
    #: It is too far for one Move, and a Move of it starts beside a foe.
    held_up: bool = False
    #: The hexes that it is sure to be pushed or pulled through, from the end of its way.
    thrown: tuple[Hex, ...] = ()
    #: It was meant to go further.
    stops_short: bool = False
    #: The `danger` to the warrior itself, in a few words.
    risk: str = ""
    #: The least chance that the `danger` fells it, as each Move is reckoned without the harm of those before.
    falls: float = 0
    #: What keeps its target from being reached without the Moves.
    moves_for: Refusal | None = None

    @property
    def is_weighty(self) -> bool:
        """Whether it is more than a harmless Move, and so must be confirmed."""
        return bool(self.foreseen or self.watchers or self.hazards or self.thrown or self.stops_short)


def walk(battle: Battle, actor: Fighter, way: Reach) -> Plan:
    """As far along that way as the warrior will really get."""
    moves = tuple(map(Move, way.stops))
    if not moves:
        return Plan(MOVE, hazards=tuple(over(battle, actor, actor.position.hex)))
    with battle.having_walked(way.stops) as events:
        own = list(takewhile(lambda event: not isinstance(event, TurnBegan | RoundBegan), events))
        engaged = actor.status.able and battle.world.engaged(actor)
        told = ", ".join(
            filter(None, [summary(battle, _its_own(own, actor.number), actor.number), _("Engaged") * engaged])
        )
        ends = len(own) < len(events) or not battle.pending or battle.pending.kind != "turn"
        end, borne = actor.position.hex, battle.world.conditions(actor)
    legs, thrown = _course(own, actor.number)
    if 0 < len(legs) < len(moves):
        shorter = battle.reach(actor, len(legs))[way.stops[len(legs) - 1]]
        return walk(battle, actor, shorter)._replace(stops_short=True)
    way = structs.replace(way, path=tuple(chain(*legs)) or way.path)  # it may fall within a Move
    # Outside the walk: if that ends the turn, what was announced may have landed by then.
    hazards = (*met(battle, actor, own, borne), *over(battle, actor, end))
    watchers = watchers_in(battle, actor, own)
    drawn = list(_dangers(battle, actor, way.stops)) if watchers else []
    danger = prose(*(each.reaction for each in drawn))
    risk = "; ".join(each.reaction_risk for each in drawn if each.reaction_risk)
    _pace, halts, _barred = gait(battle.world, actor)
    held_up = len(moves) > 1 and bool(halts & mask_of((actor.position.hex, *way.stops[:-1])))
    falls = 1 - prod(1 - each.reaction_falls for each in drawn)
    plan = Plan(MOVE, moves, "", way, len(moves), told, watchers, danger, falls=falls)
    return plan._replace(ends_turn=ends, hazards=hazards, held_up=held_up, thrown=thrown, risk=risk)


def _course(events: list[Event], mover: int) -> tuple[list[tuple[Hex, ...]], tuple[Hex, ...]]:
    """The path of each Move that is really made; and where a foe then throws the mover, which ends a gesture."""
    own = [each for each in events if isinstance(each, Moved) and each.who == mover]
    legs = [each.path for each in takewhile(lambda each: each.gait == "walk", own)]
    return legs, tuple(chain(*(each.path for each in own[len(legs) :])))


def _dangers(battle: Battle, actor: Fighter, stops: tuple[Hex, ...]) -> Iterator[Column]:
    for made, move in enumerate(map(Move, stops)):
        with battle.having_walked(stops[:made]):
            allowed = battle.actor is actor and not battle.refusal(move)
            columns = prospect(battle, battle.forecast(move)).columns[:1] if allowed else []
        yield from columns


def watchers_in(battle: Battle, actor: Fighter, events: list[Event]) -> tuple[int, ...]:
    """The foes who react, or whose triggers are set off."""
    stirred = (
        each.who
        for each in without_idle(battle, events)
        if isinstance(each, Triggered) or (isinstance(each, Acted) and each.free == "reaction")
    )
    return tuple(who for who in dict.fromkeys(stirred) if battle.fighters[who].side != actor.side)


def _its_own(events: list[Event], mover: int) -> list[Event]:
    """What a Move leads to, without the foes' reactions, which have a warning to themselves."""
    told = (event for event in events if not isinstance(event, Acted))
    return [event for event in told if not (isinstance(event, Lapsed) and event.who != mover)]
