"""What the camera should have in view, and when it may zoom."""

from itertools import combinations

from game.battle.battle import Battle
from game.hexes.grid import Hex, hexes_in
from game.ui.battle.planner import Planner
from game.ui.battle.stage import Stage

#: Within so many hexes, two foes are at grips; and a warrior must be in the actor's shot.
AT_GRIPS, NEAR = 3, 4


def for_decision(stage: Stage, battle: Battle, planner: Planner | None) -> None:
    """The actor and those round it, its nearest foe, and where a person could take it."""
    actor, pending, distance = battle.actor, battle.pending, battle.board.distance
    if not (actor and pending and actor.number in stage.pieces):
        return
    here = actor.position.hex
    able = sorted(
        (each for each in stage.pieces.values() if not each.down), key=lambda each: distance(here, each.hex)
    )
    at_grips = any(
        one.side != other.side and distance(one.hex, other.hex) <= AT_GRIPS
        for one, other in combinations(able, 2)
    )
    # Once the board has had a round to be taken in, even a battle at long range is worth closing in on.
    # It closes in only on everyone and the hexes beside them, or it would have to move with each turn.
    everyone = [each.hex for each in able]
    beside = [spot for each in everyone for spot in battle.board.neighbours(each)]
    fight = everyone + beside if at_grips or battle.round > 1 else []
    foes = [each.hex for each in able if each.side != actor.side]
    needed: list[Hex] = [
        here,
        *(each.hex for each in able if distance(here, each.hex) <= (NEAR if planner else 1)),
    ]
    wanted = [*foes[:1], *everyone, *beside]
    if pending.who in stage.pieces:
        needed.append(stage.pieces[pending.who].hex)
    if planner:
        needed += [*foes[:1], *(battle.board.neighbours(here) if fight else planner.approaches.reach)]
        wanted += hexes_in(planner.one_move)
    bare, rung = {*battle.board.hexes} - {*everyone}, None
    # A zoom moves everything under the pointer, so it comes only in the pause that opens a round.
    if pending.kind in ("turn", "answer") and battle.round > stage.steady_until:
        rung, stage.steady_until = stage.view.rung_for(needed + everyone, fight, bare), battle.round
    stage.view.frame(needed, wanted, bare, rung)
