"""Plays one warrior's whole turn, with the veteran to answer for its foes."""

from game.ai.veteran import VETERAN


def turn(fight, player=VETERAN):
    actor, made = fight.actor, []
    while fight.pending and fight.actor is actor:
        command = (player if fight.pending.side == actor.side else VETERAN)(fight)
        made += [command.action] * (fight.pending.kind == "turn")
        fight.apply(command)
    return made
