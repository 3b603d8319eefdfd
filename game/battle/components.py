"""A warrior's state. Components are frozen and swapped whole, so a snapshot copies nothing."""

from typing import ClassVar, Literal

from game.content.model import Side
from game.content.warriors import Warrior
from game.frozen import Frozen
from game.hexes.grid import Hex

Form = Literal["warrior", "creature", "phantom"]
Orders = Literal["ask", "oppose", "take_hit", "keep_one"]
Fate = Literal["dead", "mad", "escaped", "vanished", "removed"]
DownState = Literal["dying", "broken", "collapsed", "unconscious"]
State = (
    Literal["wounded", "exhausted", "faltering", "stable", "stable_mind", "weary", "drained"]
    | DownState
    | Fate
)


class Component(Frozen):
    """One that every warrior has."""

    #: Its name on a `Fighter`.
    slot: ClassVar[str]


class Identity(Component):
    slot = "identity"
    #: Our own id, as undo does not rewind esper's.
    number: int
    side: Side
    #: Its place in the scenario's list; for a creature or phantom, its caster's.
    origin: int
    form: Form = "warrior"
    #: The level at which it was summoned.
    level: int = 0
    #: Set where the referee has added the origin, who is then in no list.
    guest: Warrior | None = None


class Position(Component):
    slot = "position"
    hex: Hex


class Pool(Component):
    points: int
    #: 0 for a pool that the warrior does not have.
    maximum: int
    #: The round at whose end the next save comes. 0 with no points left means Stable.
    save_due: int = 0


class Health(Pool):
    slot = "health"


class Stamina(Pool):
    slot = "stamina"


class Resolve(Pool):
    slot = "resolve"


class Fatigue(Component):
    slot = "fatigue"
    #: The level of Physical Exhaustion.
    level: int = 0
    #: Mental Exhaustion.
    drained: bool = False


class Status(Component):
    """What the pools amount to. It lags them until an action has resolved."""

    slot = "status"
    states: tuple[State, ...] = ()
    able: bool = True
    present: bool = True


#: Of a reinforcement. It has its number from the start.
YET_TO_COME = Status(able=False, present=False)


class Actions(Component):
    slot = "actions"
    left: int
    hero_points: int
    #: Everything done this turn, by action id.
    done: tuple[str, ...] = ()
    #: The attacks this turn that count towards the repeat penalty.
    attacks: int = 0
    #: A Hero Point has freed the next attack from that penalty.
    heroic: bool = False
    #: The limited triggers and answers that it has used since its last turn ended.
    reacted: tuple[str, ...] = ()


class Guard(Component):
    slot = "guard"
    orders: Orders = "ask"
    #: The attackers that it opposes free and unasked.
    against: tuple[int, ...] = ()
    against_all: bool = False

    def is_up(self, attacker: int) -> bool:
        return self.against_all or attacker in self.against


class Initiative(Component, order=True):
    """The least acts next."""

    slot = "initiative"
    #: The tick of its next turn.
    due: int = 0
    #: What settles the order within a tick: the roll and SPD, negated, and then the roll-off.
    rank: tuple[int, int] = (0, 0)
    roll_off: int = 0
    #: That turn has begun already, and was put off.
    delayed: bool = False


class Components(Frozen):
    """All those that every warrior has, each under its slot's name."""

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
