"""One battle's esper world: its warriors, and the ways to read and change their components."""

import itertools
import weakref
from typing import TypeVar

import esper

from game.battle.components import Component, Components
from game.battle.extras import Extra
from game.battle.fighter import Fighter, components_of
from game.battle.sheet import Sheet

E = TypeVar("E", bound=Extra)

_serials = itertools.count()


class Entities:
    __slots__ = (
        "__weakref__", "_by_entity", "_name", "fighters",
    )  # fmt: skip

    def __init__(self) -> None:
        self.fighters: list[Fighter] = []
        self._by_entity: dict[int, Fighter] = {}
        self._name = f"battle {next(_serials)}"
        weakref.finalize(self, _close, self._name)
        self.enter()

    def enter(self) -> None:
        """esper's functions act on the world last switched to. Whoever changes a battle enters it first."""
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def create(self, sheet: Sheet, components: Components) -> Fighter:
        fighter = Fighter(esper.create_entity(*components_of(components)), sheet, components)
        self.fighters.append(fighter)
        self._by_entity[fighter.entity] = fighter
        return fighter

    def drop_last(self) -> None:
        """For undo alone: in play a warrior that leaves the board keeps its number."""
        entity = self.fighters.pop().entity
        del self._by_entity[entity]
        esper.delete_entity(entity, immediate=True)

    def put(self, fighter: Fighter, component: Component) -> None:
        esper.add_component(fighter.entity, component)
        setattr(fighter, component.slot, component)

    def extra(self, fighter: Fighter, kind: type[E]) -> E | None:
        if esper.current_world != self._name:
            self.enter()
        return esper.try_component(fighter.entity, kind)

    def having(self, kind: type[E], absent_too: bool = False) -> list[tuple[Fighter, E]]:
        """The warriors on the board with that component, by number. esper's own order depends on history."""
        self.enter()
        if not (found := esper.get_component(kind)):
            return []
        # Entities are numbered as they are made, and so are warriors.
        pairs = [(self._by_entity[entity], extra) for entity, extra in sorted(found)]
        return pairs if absent_too else [pair for pair in pairs if pair[0].status.present]


def _close(name: str) -> None:
    if esper.current_world == name:
        esper.switch_world("default")
    esper.delete_world(name)
