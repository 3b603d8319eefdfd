"""Why a command is refused."""

from game.battle.battle import Battle
from game.battle.decisions import Barred, Reason, Refusal, Unmet
from game.language import N_, _
from game.narration.words import pool_name

_REASONS: dict[Reason, str] = {
    "battle_over": N_("The battle is over."),
    "not_now": N_("That must wait until a warrior is choosing what to do."),
    "cannot": N_("This warrior cannot do that."),
    "no_actions": N_("Not enough actions are left."),
    "once_a_turn": N_("That can be done only once a turn."),
    "no_hero_points": N_("No Hero Points are left."),
    "engaged": N_("Engaged: a Move goes only one hex."),
    "too_weary": N_("Too exhausted to Move."),
    "drained": N_("Mental Exhaustion: no {pool} can be spent."),
    "no_uses": N_("It has no uses left in this battle."),
    "no_target": N_("No target is within reach."),
    "wrong_target": N_("That is no target for this."),
    "too_far": N_("Too far away."),
    "no_sight": N_("Out of sight."),
    "cliff": N_("A cliff is in the way."),
    "no_room": N_("That hex is taken, or nobody can stand on it."),
    "mindless": N_("It is Mindless, and has no {pool}."),
    "cannot_pay": N_("Too little is left to pay for it."),
    "bad_spend": N_("That much cannot be spent."),
    "bad_level": N_("That level is out of reach."),
    "bad_direction": N_("That is not a direction."),
    "bad_faces": N_("Those are not the dice that were asked for."),
    "bad_ruling": N_("The rules have no room for that."),
}


def refusal_text(battle: Battle, refusal: Refusal, action: str = "") -> str:
    """`action` is the id of what was tried, by the warrior whose turn it is. With it, the words are more exact."""
    if isinstance(refusal, Barred):
        return _("{name} does not allow it.").format(name=battle.world.book.modifiers[refusal.by].name)
    if isinstance(refusal, Unmet):
        return _("Not as things stand.")
    return _(_REASONS[refusal]).format(pool=pool_name("resolve", battle.rules))
