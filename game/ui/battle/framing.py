"""What the camera should have in view, and when it may close in."""

from game.battle.battle import Battle
from game.hexes.grid import Hex, hexes_in
from game.ui.battle.planner import Planner
from game.ui.battle.stage import Stage

#: Within so many hexes, two foes are at grips; and a warrior must be in the actor's shot, or is worth a place in it.
AT_GRIPS, NEAR, IN_SIGHT = 3, 4, 7


def for_decision(stage: Stage, battle: Battle, planner: Planner | None) -> None:
    """The actor and those round it, its nearest foe, and where a person could take it."""
    actor, pending, distance = battle.actor, battle.pending, battle.board.distance
    if not (actor and pending and actor.number in stage.pieces):
        return
    here = actor.position.hex
    able = sorted(
        (each for each in stage.pieces.values() if not each.down), key=lambda each: distance(here, each.hex)
    )
    fight = [
        one.hex
        for one in able
        if any(other.side != one.side and distance(one.hex, other.hex) <= AT_GRIPS for other in able)
    ]
    # Once the board has had a round to be taken in, even a battle at long range is worth closing in on.
    fight = fight or [each.hex for each in able if battle.round > 1]
    foes = [each.hex for each in able if each.side != actor.side]
    needed: list[Hex] = [
        here,
        *(each.hex for each in able if distance(here, each.hex) <= (NEAR if planner else 1)),
    ]
    wanted = [*foes[:1], *(each.hex for each in able if distance(here, each.hex) <= IN_SIGHT)]
    if pending.who in stage.pieces:
        needed.append(stage.pieces[pending.who].hex)
    if planner:
        first, *further = [hexes_in(band) for band in planner.bands.values()] or [[]]
        needed += [
            *foes[:1],
            *(battle.board.neighbours(here) if foes and distance(here, foes[0]) <= AT_GRIPS else first),
        ]
        needed += () if fight else [spot for band in further for spot in band]
        wanted += first
    # A camera that went in and out with every turn would be tiring to watch.
    may_close = pending.kind == "turn" and battle.round > stage.steady_until
    before, bare = stage.view.rung, {*battle.board.hexes} - {each.hex for each in able}
    watched = pending.kind == "turn" and not planner
    stage.view.frame(needed, foes[:1] if watched else wanted, fight if may_close else (), bare)
    if stage.view.rung != before:
        stage.steady_until = battle.round + (stage.view.rung < before)
