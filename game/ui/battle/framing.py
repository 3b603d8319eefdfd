"""What the camera should have in view."""

from game.hexes.grid import Hex, hexes_in
from game.ui.battle.flow import Flow

#: A warrior who is this near to one in the fight is in it too.
NEAR = 2
#: With a foe as near as this, the fight matters more than how far a person could go.
AT_GRIPS = 3


def for_decision(flow: Flow) -> None:
    """The fight that the actor is in or is making for, and all that a person can choose among."""
    battle, planner, pieces = flow.battle, flow.planner, flow.stage.pieces
    actor, pending = battle.actor, battle.pending
    if not (actor and pending and actor.number in pieces) or flow.queue:
        return
    here, distance = actor.position.hex, battle.board.distance
    others = sorted(
        (each for each in pieces.values() if not each.down), key=lambda each: distance(here, each.hex)
    )
    needed: list[Hex] = [here]
    if pending.who in pieces:
        needed.append(pieces[pending.who].hex)
    foes = [each.hex for each in others if each.side != actor.side]
    needed += foes[:1]
    needed += [each.hex for each in others if any(distance(each.hex, spot) <= NEAR for spot in needed)]
    wanted = [each.hex for each in others]
    if planner:
        at_grips = any(distance(here, spot) <= AT_GRIPS for spot in foes)
        reach = [spot for band in planner.bands.values() for spot in hexes_in(band)]
        needed += battle.board.neighbours(here) if at_grips else reach
        wanted += hexes_in(planner.bands.get(1, 0))
    flow.stage.view.frame(needed, wanted, closes_in=pending.kind == "turn")
