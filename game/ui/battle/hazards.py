"""What a warrior walks into, and whose doing it is: a foe's trigger, burning ground, or a blow that is yet to land."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.battle import areas
from game.battle.actions import ability_of
from game.battle.battle import Battle
from game.battle.components import Position
from game.battle.events import Acted, Affected, Event, Moved, PoolChanged, Triggered
from game.battle.extras import ActiveCondition, Announcement, Announcements
from game.battle.fighter import Fighter
from game.battle.forecasts import of_landing
from game.battle.moment import moment_of
from game.battle.reach import Reach
from game.battle.threat import watched_by
from game.battle.world import World
from game.content.model import OTHER
from game.hexes.grid import Hex, mask_of
from game.language import _
from game.narration.durations import until
from game.narration.headlines import headline
from game.narration.summaries import summary
from game.narration.upshots import upshot_of
from game.narration.words import percent
from game.ui.kit import theme


class Hazard(NamedTuple):
    icon: str
    words: str
    ink: str = theme.BAD
    #: It comes in a foe's turn, and is no part of what the click does.
    later: bool = False


class Hazards:
    """For one decision of one warrior's turn."""

    def __init__(self, battle: Battle, actor: Fighter) -> None:
        world, self._here = battle.world, actor.position.hex
        self._watched = [watched_by(world, foe) for foe in world.present[OTHER[actor.side]]]
        self._looming = [mask_of(each.hexes) for _who, each in _looming(battle, actor)]

    def count(self, way: Reach) -> int:
        """From the board alone, without walking it."""
        stops, end = mask_of(way.stops), way.stops[-1] if way.stops else self._here
        watchers = sum(bool(each & stops) for each in self._watched)
        return watchers + bool(way.burn) + sum(each >> end & 1 for each in self._looming)


def _looming(battle: Battle, actor: Fighter) -> Iterator[tuple[int, Announcement]]:
    """The announced actions that would catch it, but for those that are only for friends."""
    for owner, announced in battle.world.having(Announcements):
        for each in announced.waiting:
            ability = battle.world.book.actions[each.act.action]
            if ability.catches == "everyone" or (ability.catches == "foes" and owner.side != actor.side):
                yield owner.number, each


def spared(world: World, owner: Fighter) -> set[Hex]:
    """The hexes of those who stand in what that warrior has announced, and whom none of it will catch."""
    announced, now = world.extra(owner, Announcements), moment_of(world, owner, owner)
    covered, caught = set[Hex](), set[Hex]()
    for each in announced.waiting if announced else ():
        action = ability_of(world, owner, each.act.action)
        covered.update(each.hexes)
        caught.update(it.position.hex for it in areas.caught(action, now, each.hexes) if it.status.able)
    return {spot for spot in covered - caught if world.occupied >> spot & 1}


def over(battle: Battle, actor: Fighter, spot: Hex) -> Iterator[Hazard]:
    """What is announced for that hex, and what it would do to the warrior there."""
    for who, announced in _looming(battle, actor):
        if spot in announced.hexes:
            what = _harm(battle, who, announced, actor, spot)
            words = (
                _("As {who}’s next turn starts, its {action} hits {hex}: {what}")
                if what
                else _("As {who}’s next turn starts, its {action} hits {hex}")
            )
            action, name = battle.world.book.actions[announced.act.action].shown_name, battle.board.name(spot)
            words = words.format(who=battle.name(who), action=action, hex=name, what=what)
            yield Hazard("looming", words, later=True)


def _harm(battle: Battle, who: int, announced: Announcement, victim: Fighter, spot: Hex) -> str:
    with battle.supposing():
        battle.world.place(victim, Position(spot))
        upshot = upshot_of(battle, of_landing(battle.world, who, announced))
        told = headline(battle, upshot, who, victim.number, is_act=True)
    if told.loss:
        loss = _("{change}\xa0{pool}").format(change=told.loss.value, pool=told.loss.caption)
        falls = upshot.fall_of(victim.number)
        return _("{loss}, {chance} to fall").format(loss=loss, chance=percent(falls, 0)) if falls else loss
    return told.riders[0].in_full if told.riders else ""


def met(
    battle: Battle, actor: Fighter, events: Sequence[Event], borne: Sequence[ActiveCondition]
) -> Iterator[Hazard]:
    """In the events of a walk, which leaves it with those `borne`. A reaction that rolls has its odds told elsewhere."""
    for index, event in enumerate(events := without_idle(battle, events)):
        if isinstance(event, Triggered) and battle.fighters[event.who].side != actor.side:
            after = takewhile(lambda each: not isinstance(each, Triggered | Acted), events[index + 1 :])
            own = [
                each for each in after if getattr(each, "who", None) == actor.number and not _is_walk(each)
            ]
            what = summary(battle, own, actor.number)
            # The time follows the last that is told, so it must be of that.
            last = own[-1].name if own and isinstance(own[-1], Affected) else None
            if given := next((each for each in borne if each.name == last), None):
                what = _("{what} {time}").format(what=what, time=until(battle, given.until))
            if not what and any(isinstance(each, Acted) and each.who == event.who for each in events[index:]):
                continue
            words = _("Sets off {who}’s {name}: {what}") if what else _("Sets off {who}’s {name}")
            name = battle.world.book.triggers[event.ability].shown_name
            yield Hazard("watch", words.format(who=battle.name(event.who), name=name, what=what))
    yield from _drains(battle, actor, events)
    burns = [
        each
        for each in events
        if isinstance(each, PoolChanged) and each.cause == "ground" and each.change < 0
        if each.who == actor.number
    ]
    if burns:
        what = summary(battle, burns, actor.number)
        yield Hazard("fire", _("The ground on the way: {what}").format(what=what))


def _drains(battle: Battle, actor: Fighter, events: Sequence[Event]) -> Iterator[Hazard]:
    """A trigger that only takes points has no event of its own."""
    told = {(each.who, each.ability) for each in events if isinstance(each, Triggered)}
    for each in events:
        if isinstance(each, PoolChanged) and each.who == actor.number and each.by is not None:
            trigger = battle.world.book.triggers.get(each.source)
            if trigger and trigger.when == "foe_arrives" and (each.by, each.source) not in told:
                words, what = _("Sets off {who}’s {name}: {what}"), summary(battle, [each], actor.number)
                yield Hazard(
                    "watch", words.format(who=battle.name(each.by), name=trigger.shown_name, what=what)
                )


def without_idle(battle: Battle, events: Sequence[Event]) -> list[Event]:
    """Less each trigger that only calls for an action, which its owner then cannot take."""
    reacting = {each.who for each in events if isinstance(each, Acted) and each.free == "reaction"}

    def is_idle(event: Triggered) -> bool:
        effects = [effect for _grade, effect in battle.world.book.triggers[event.ability].effects()]
        return event.who not in reacting and all(each.verb == "use" for each in effects)

    return [each for each in events if not (isinstance(each, Triggered) and is_idle(each))]


def _is_walk(event: Event) -> bool:
    """Or what the walking itself costs."""
    if isinstance(event, PoolChanged):
        return event.cause in ("ground", "sprint")
    return isinstance(event, Moved) and event.gait == "walk"
