"""The numbers behind a computer player's judgement. An average warrior, unhurt, is worth 1."""

from functools import cache
from typing import TypeVar

import msgspec

from game.content.library import shipped
from game.content.model import Model

M = TypeVar("M", bound=Model)


class Weights(Model):
    # What a warrior is worth: its attack and its toughness, each to a power.
    attack_power: float
    toughness_power: float
    leader: float
    creature: float
    fallen: float
    # The share of that worth that is left at a pool's last point, and the curve down to it.
    last_health: float
    last_stamina: float
    last_resolve: float
    curve: float
    #: What a point that it chooses to spend counts for, against one that is taken from it.
    thrift: float
    #: A whole pool's worth, where emptying it only risks exhaustion.
    reserve: float

    # Attacking
    follow_up: float
    hero_point: float
    #: What an attack after a Move counts for, next to one from here.
    enterprise: float
    #: The cost of opposing with one, two or more actions left, in the defender's own turns of attacks.
    last_action: float
    second_action: float
    spare_action: float
    #: That cost for one who is not yet engaged, next to one who is.
    action_at_large: float
    #: What a guard gains against each action that the attacker has left, next to this exchange.
    guard: float
    #: What the attacker thinks it gains when a defender spends an action.
    tempo: float

    # Danger: all of it, then the share that counts from each kind of foe.
    caution: float
    one_move_off: float
    two_moves_off: float
    shots: float
    shots_after_move: float
    busy_foe: float
    #: How much of what a foe could do to another is taken off, and the share of its danger that always stays.
    other_prey: float
    least_danger: float
    flanked: float
    #: What blows count for besides, on a hex with no ally near.
    alone: float
    #: What danger counts for besides, where its last action would bring it beside a foe.
    rashness: float
    #: What counts of the danger that a stance keeps off in a trial bout; and if one attack uses the stance up.
    brace: float
    brace_once: float

    # Where to stand
    step: float
    height: float
    cover: float
    company: float
    gang: float
    pin: float
    screen: float
    chase: float
    #: For each Move by which it hangs back from its side's line, as a share of its value.
    hanging_back: float
    #: The share of a volley that each Move's delay costs one who is under fire.
    under_fire: float
    #: For a leader, as a share of its value: having an ally close by.
    escort: float
    #: What makes it bolder: each round, a fight that its friends are in, a defeat that is a round away, and
    #: the upper hand.
    impatience: float
    fellowship: float
    desperation: float
    confidence: float

    # The champion's plan for its side
    #: The share by which the common target counts for more.
    common_target: float
    #: What counts of an ally's gain from a condition or a push, and of its blows for each point that a flank gives.
    setting_up: float
    flanking: float

    # Objectives
    point: float
    match_point: float
    approach: float
    run: float
    stroll: float

    # Spells and other lasting effects
    #: The share of its value that a warrior gains in a round by dealing twice as much, or by going twice as far.
    fighting: float
    mobility: float
    absorbing: float
    last_use: float
    mending: float
    phantom: float
    wall: float
    mercy: float


@cache
def fitted(kind: type[M], name: str) -> M:
    return msgspec.toml.decode((shipped() / "ai" / f"{name}.toml").read_bytes(), type=kind)
