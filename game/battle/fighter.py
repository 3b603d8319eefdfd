"""A handle on one warrior's entity."""

from operator import attrgetter

from game.battle.components import (
    Actions,
    Components,
    Fatigue,
    Guard,
    Health,
    Identity,
    Initiative,
    Pool,
    Position,
    Resolve,
    Stamina,
    Status,
)
from game.battle.loadout import Loadout, loadout_of
from game.battle.sheet import Sheet
from game.content.model import PoolId, Side

#: The components of a `Fighter`, or of a `Components`, in the order of the latter's fields.
components_of = attrgetter(*Components.__struct_fields__)


class Fighter:
    """A write-through cache of the components that every warrior has, as querying esper for them costs a third more.

    Only `Entities.put` changes them.
    """

    __slots__ = ("entity", "loadout", "number", "sheet", "side", *Components.__struct_fields__)

    identity: Identity
    position: Position
    health: Health
    stamina: Stamina
    resolve: Resolve
    fatigue: Fatigue
    status: Status
    actions: Actions
    guard: Guard
    initiative: Initiative

    def __init__(self, entity: int, sheet: Sheet, components: Components) -> None:
        for component in components_of(components):
            setattr(self, component.slot, component)
        self.entity = entity
        self.sheet = sheet
        #: Follows from its sheet, its conditions and its hex. The world keeps it so.
        self.loadout: Loadout = loadout_of(sheet)
        self.number: int = self.identity.number
        self.side: Side = self.identity.side

    def pool(self, pool: PoolId) -> Pool:
        return self.health if pool == "health" else self.stamina if pool == "stamina" else self.resolve

    @property
    def helpless(self) -> bool:
        """Its defence is 0 with no modifiers, and it can neither oppose nor react."""
        return not self.status.able or self.identity.form == "phantom"
