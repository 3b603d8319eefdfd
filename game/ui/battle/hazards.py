"""What a warrior walks into, and whose doing it is: a foe's trigger, burning ground, or a blow that is yet to land."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.battle.battle import Battle
from game.battle.events import Acted, Event, Moved, PoolChanged, Triggered
from game.battle.extras import Announcements
from game.battle.fighter import Fighter
from game.battle.reach import Reach
from game.battle.threat import watched_by
from game.content.abilities import Ability
from game.content.model import OTHER
from game.hexes.grid import Hex, Mask, mask_of
from game.language import _
from game.narration.summaries import summary


class Hazard(NamedTuple):
    icon: str
    words: str


class Hazards:
    """For one decision of one warrior's turn."""

    def __init__(self, battle: Battle, actor: Fighter) -> None:
        world, self._here = battle.world, actor.position.hex
        self._watched = [watched_by(world, foe) for foe in world.present[OTHER[actor.side]]]
        self._looming = [hexes for _who, _ability, hexes in _looming(battle, actor)]

    def count(self, way: Reach) -> int:
        """From the board alone, without walking it."""
        stops, end = mask_of(way.stops), way.stops[-1] if way.stops else self._here
        watchers = sum(bool(each & stops) for each in self._watched)
        return watchers + bool(way.burn) + sum(each >> end & 1 for each in self._looming)


def _looming(battle: Battle, actor: Fighter) -> Iterator[tuple[int, Ability, Mask]]:
    """The announced actions that would catch it, but for those that are only for friends."""
    for owner, announced in battle.world.having(Announcements):
        for each in announced.waiting:
            ability = battle.world.book.actions[each.act.action]
            if ability.catches == "everyone" or (ability.catches == "foes" and owner.side != actor.side):
                yield owner.number, ability, mask_of(each.hexes)


def over(battle: Battle, actor: Fighter, spot: Hex) -> Iterator[Hazard]:
    """What is announced for that hex."""
    for who, ability, hexes in _looming(battle, actor):
        if hexes >> spot & 1:
            words = _("{who}’s {action} will land on {hex}")
            name = battle.board.name(spot)
            yield Hazard("looming", words.format(who=battle.name(who), action=ability.shown_name, hex=name))


def met(battle: Battle, actor: Fighter, events: Sequence[Event]) -> Iterator[Hazard]:
    """In the events of a walk. A reaction that rolls has its odds told elsewhere."""
    for index, event in enumerate(events):
        if isinstance(event, Triggered) and battle.fighters[event.who].side != actor.side:
            after = takewhile(lambda each: not isinstance(each, Triggered | Acted), events[index + 1 :])
            own = [
                each for each in after if getattr(each, "who", None) == actor.number and not _is_walk(each)
            ]
            what = summary(battle, own, actor.number)
            words = _("Sets off {who}’s {name}: {what}") if what else _("Sets off {who}’s {name}")
            name = battle.world.book.triggers[event.ability].shown_name
            yield Hazard("watch", words.format(who=battle.name(event.who), name=name, what=what))
    burns = [
        each
        for each in events
        if isinstance(each, PoolChanged) and each.cause == "ground" and each.change < 0
        if each.who == actor.number
    ]
    if burns:
        what = summary(battle, burns, actor.number)
        yield Hazard("fire", _("The ground on the way: {what}").format(what=what))


def _is_walk(event: Event) -> bool:
    """Or what the walking itself costs."""
    if isinstance(event, PoolChanged):
        return event.cause in ("ground", "sprint")
    return isinstance(event, Moved) and event.gait == "walk"
