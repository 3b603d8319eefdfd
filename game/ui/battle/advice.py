"""The champion's hints, as sentences."""

from game.ai.hints import Hint, Reason
from game.battle.battle import Battle
from game.narration.actions import command_text
from game.narration.words import percent

_REASONS: dict[Reason, str] = {
    "fells": "its chance of felling {who} is {chance}",
    "hurts": "it lands {chance} of the time, for {amount} on average",
    "hinders": "its chance of hindering {who} is {chance}",
    "helps_fallen": "{who} is down, and its chance of helping is {chance}",
    "helps": "its chance of helping {who} is {chance}",
    "conjures": "it works {chance} of the time, and gets in the enemy’s way",
    "takes_ground": "that is the ground that scores",
    "makes_for_ground": "it is the way to the ground that scores",
    "makes_for_exit": "it is the way to the exit",
    "gets_out_of_danger": "fewer foes can reach that hex",
    "gets_in_reach": "{who} can be attacked from there",
    "closes_in": "it closes on {who}",
    "takes_position": "it is a better place to wait",
    "braces": "a better defence until its next turn is worth more than any attack from here",
    "recovers": "it is worth recovering while there is time",
    "seizes_moment": "one more attack, with no penalty, is worth most now",
    "waits": "no foe is in reach yet, and those still to act must come to it",
    "holds": "nothing here is worth an action",
    "opposes": "that saves {amount} on average, which is worth the action",
    "keeps_actions": "opposing would save only {amount} on average, and the action is worth more",
}


def sentence(hint: Hint, battle: Battle) -> str:
    who = "" if hint.who is None else battle.name(hint.who)
    reason = _REASONS[hint.reason].format(
        who=who, chance=percent(hint.chance, 0), amount=f"{hint.amount:z.1f}"
    )
    outlook = f"Your chance of winning: {percent(hint.outlook, 0)}."
    return f"{command_text(battle, hint.command)}: {reason}.\n{outlook}"
