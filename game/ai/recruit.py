"""The recruit: the veteran's way of thinking, with a beginner's blind spots."""

from msgspec import structs

from game.ai.veteran import VETERAN, Veteran

_SOUND = VETERAN.weights

RECRUIT = Veteran(
    structs.replace(
        _SOUND,
        # It rushes at the nearest foe, with no thought for the reply, the ground or its friends.
        caution=0.0,
        chase=3 * _SOUND.chase,
        **dict.fromkeys(("height", "cover", "company", "gang", "pin", "screen", "flanked"), 0.0),
        # It hits whoever it can hit hardest, and does not finish off the weak or pick out the dangerous.
        curve=1.0,
        **dict.fromkeys(("last_health", "last_stamina", "last_resolve"), 0.02),
        **dict.fromkeys(("attack_power", "toughness_power"), 0.0),
        # It opposes every blow, until it has no action left for its own turn.
        **dict.fromkeys(("last_action", "second_action", "spare_action"), 0.0),
        # It hoards its Stamina and Hero Points, and wakes up to the score late.
        thrift=1.6,
        hero_point=4 * _SOUND.hero_point,
        point=_SOUND.point / 3,
    ),
    # It has not yet learnt what the subtler actions are for.
    frozenset(
        ("shove", "parry", "rally", "cast_alter", "cast_conjure", "cast_illusion", "cast_move", "cast_ward")
    ),
)
