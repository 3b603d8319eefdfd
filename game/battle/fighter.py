"""A handle on one warrior's entity."""

from game.battle.components import (
    Actions,
    Component,
    Condition,
    Effects,
    Fatigue,
    Guard,
    Health,
    Identity,
    Initiative,
    Pool,
    Position,
    Resolve,
    Stamina,
)
from game.battle.sheet import Sheet
from game.content.model import PoolId, Side
from game.frozen import Frozen


class Components(Frozen):
    """All of one entity's components, in the order in which esper keeps them."""

    identity: Identity
    position: Position
    health: Health
    stamina: Stamina
    resolve: Resolve
    fatigue: Fatigue
    condition: Condition
    actions: Actions
    guard: Guard
    effects: Effects
    initiative: Initiative


class Fighter:
    """Holds the entity's components as they now are, so that reading one needs no query.

    Only `World.put` changes them.
    """

    __slots__ = ("entity", "number", "sheet", "side", *Components.__struct_fields__)

    identity: Identity
    position: Position
    health: Health
    stamina: Stamina
    resolve: Resolve
    fatigue: Fatigue
    condition: Condition
    actions: Actions
    guard: Guard
    effects: Effects
    initiative: Initiative

    def __init__(self, entity: int, sheet: Sheet, components: tuple[Component, ...]) -> None:
        for component in components:
            setattr(self, component.slot, component)
        self.entity = entity
        self.sheet = sheet
        self.number: int = self.identity.number
        self.side: Side = self.identity.side

    def pool(self, pool: PoolId) -> Pool:
        return self.health if pool == "health" else self.stamina if pool == "stamina" else self.resolve
