"""The recruit: the veteran's way of thinking, with a beginner's blind spots."""

from msgspec import structs

from game.ai.veteran import VETERAN, Veteran
from game.battle.actions import DELAY
from game.battle.actions.ability import AbilityAction
from game.battle.actions.base import Action

_SOUND = VETERAN.weights


def _is_subtle(action: Action) -> bool:
    """It has not yet learnt the use of what neither wounds nor mends the body, of moving a foe, or of waiting."""
    if not isinstance(action, AbilityAction) or not action.price:
        return action is DELAY
    plain = any(
        (each.verb == "lose" and not each.once)
        or (each.verb == "gain" and each.word != "resolve")
        or (each.verb, each.word) == ("summon", "creature")
        for each in action.all_effects
    )
    return not (action.hit or plain) or ("push" in action.verbs and action.pool != "health")


RECRUIT = Veteran(
    structs.replace(
        _SOUND,
        # It rushes at the nearest foe, with no thought for the reply, the ground or its friends.
        caution=0.0,
        chase=4.5 * _SOUND.chase,
        **dict.fromkeys(("height", "cover", "company", "gang", "pin", "screen", "flanked"), 0.0),
        **dict.fromkeys(("hanging_back", "escort"), 0.0),
        # It hits whoever it can hit hardest, and does not finish off the weak or pick out the dangerous.
        curve=1.0,
        **dict.fromkeys(("last_health", "last_stamina", "last_resolve"), 0.02),
        **dict.fromkeys(("attack_power", "toughness_power"), 0.0),
        # It opposes every blow, until it has no action left for its own turn.
        **dict.fromkeys(("last_action", "second_action", "spare_action"), 0.0),
        # It hoards its Stamina and Hero Points, and wakes up to the score late.
        thrift=1.6,
        hero_point=2.5 * _SOUND.hero_point,
        point=_SOUND.point / 3,
    ),
    _is_subtle,
)
