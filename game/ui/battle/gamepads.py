"""Whether a gamepad may act. One that is a seat acts for its person alone, and nobody else's acts for them."""

import pygame

from game.language import _
from game.ui import keys
from game.ui.battle.conductor import Conductor

EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERAXISMOTION)


def objection(conductor: Conductor, event: pygame.Event) -> str | None:
    """While the computer plays, anyone may look about and skip. Only one's own move can be undone."""
    owners = {each.gamepad: each for each in conductor.match.present if each.gamepad is not None}
    if event.type not in EVENTS or not owners:
        return None
    undoes = keys.GAMEPAD.get(getattr(event, "button", -1)) == "undo"
    decision = conductor.undoable if undoes else conductor.shown.pending
    if not conductor.is_human(decision):
        return None
    owner, called = owners.get(event.instance_id), conductor.person(decision)
    if owner == called or not (owner or (called and called.gamepad is not None)):
        return None
    if not owner:
        return _("This gamepad has no seat. Press Start, and take one under Who plays.")
    return (
        _("{name}, that is someone else’s move to undo.") if undoes else _("{name}, it is not your turn.")
    ).format(name=owner.name)
