"""Why a command is refused."""

from dataclasses import replace

from game.battle.actions import MOVE
from game.battle.actions.ability import AbilityAction
from game.battle.battle import Battle
from game.battle.decisions import Barred, Reason, Refusal, Unmet
from game.content.formulas import clauses, parsed, settled
from game.language import N_, _, listed
from game.narration.formulas import IT, Party, Reading
from game.narration.keys import unmet_text
from game.narration.words import pool_name, sentence

_REASONS: dict[Reason, str] = {
    "battle_over": N_("The battle is over."),
    "not_now": N_("That must wait until a warrior is choosing what to do."),
    "cannot": N_("This warrior cannot do that."),
    "no_actions": N_("Not enough actions are left."),
    "once_a_turn": N_("That can be done only once a turn."),
    "no_hero_points": N_("No Hero Points are left."),
    "turn_begun": N_("Only a warrior who has not acted yet can delay."),
    "nobody_to_wait_for": N_("No foe is left to wait for in this round."),
    "engaged": N_("Engaged: a Move goes only one hex."),
    "too_weary": N_("Too exhausted to Move."),
    "drained": N_("Mental Exhaustion: no {pool} can be spent."),
    "no_uses": N_("It has no uses left in this battle."),
    "no_target": N_("No target is within reach."),
    "wrong_target": N_("It cannot be aimed there."),
    "too_far": N_("Too far away."),
    "no_sight": N_("Out of sight."),
    "cliff": N_("A cliff is in the way."),
    "no_room": N_("That hex is taken, or nobody can stand on it."),
    "mindless": N_("{who} is Mindless, and has no {pool}."),
    "cannot_pay": N_("Too little is left to pay for it."),
    "bad_spend": N_("That much cannot be spent."),
    "bad_level": N_("That level is out of reach."),
    "bad_direction": N_("That is not a direction."),
    "bad_faces": N_("Those are not the dice that were asked for."),
    "bad_ruling": N_("The rules have no room for that."),
}


_NOBODY = {
    "foe": N_("No foe is within reach."),
    "ally": N_("No ally is within reach."),
    "hex": N_("No hex within reach will do."),
}
_MEANT_FOR = {
    "foe": N_("It must be aimed at a foe."),
    "ally": N_("It must be aimed at an ally."),
    "friend": N_("It must be aimed at the warrior itself, or at an ally."),
}


def refusal_text(battle: Battle, refusal: Refusal, action: str = "") -> str:
    """`action` is the id of what was tried, by the warrior whose turn it is. With it, the words are more exact."""
    if (refusal, action) == ("no_target", MOVE.id):
        return _("There is nowhere to go.")
    tried = (
        battle.action(battle.actor, action) if battle.actor and action in battle.world.book.actions else None
    )
    return _text(battle, refusal, tried if isinstance(tried, AbilityAction) else None, IT)


def _text(battle: Battle, refusal: Refusal, action: AbilityAction | None, target: Party) -> str:
    world, actor = battle.world, battle.actor
    match refusal:
        case Barred(by):
            return _("{name} does not allow it.").format(name=world.book.modifiers[by].shown_name)
        case Unmet(clause):
            reading = replace(Reading.under(world.book, actor.sheet if actor else None), other=target)
            if action:  # as it was written, before a pool's size was put in for its name
                written = clauses(parsed(action.ability.holds or "1"))
                same = (each for each in written if settled(each, action.values) == clause)
                clause = reading.test(next(same, clause))
            return unmet_text(clause, reading)
        case "no_target" if action and actor:
            reach = action.reach(world, actor.position.hex)
            near = [each for each in action.candidates(world, actor) if reach >> each.position.hex & 1]
            if action.aims_at == "nothing":
                near = [actor]
            if unfit := [(each, why) for each in near if (why := action.unfit(world, actor, each))]:
                nearest, why = min(
                    unfit, key=lambda pair: world.board.distance(actor.position.hex, pair[0].position.hex)
                )
                name = battle.name(nearest.number)
                named = _text(battle, why, action, Party(name, _("{who}’s").format(who=name)))
                return (
                    named
                    if len(unfit) == 1
                    else _("Nobody within reach will do. {reason}").format(reason=named)
                )
            return _(_NOBODY.get(action.ability.target, _REASONS[refusal]))
        case "wrong_target" if action and action.ability.target in _MEANT_FOR:
            return _(_MEANT_FOR[action.ability.target])
        case "cannot_pay" if action and action.costs:
            pools = listed((pool_name(pool, battle.rules) for pool, _cost in action.costs), "or")
            return _("Not enough {pool} is left.").format(pool=pools)
    return sentence(_(_REASONS[refusal]), pool=pool_name("resolve", battle.rules), who=_(target.who))
