"""Which icon stands for what."""

from game.content.rules import Rules

_BORROWED = {
    "stable_mind": "stable",
    "weary": "exhausted",
    "drained": "faltering",
    "unconscious": "collapsed",
    "escaped": "exit",
    "vanished": "cast",
    "ward": "guard",
    "boon": "advantage",
    "bane": "disadvantage",
    "round": "end_turn",
    "ruling": "leader",
    "removed": "exit",
    "check": "dice",
    "endure": "exhausted",
}


def symbol(about: str, rules: Rules) -> str:
    """For an action, a pool, a state or an effect. Most have an icon of their own name."""
    if about == "resolve":
        return rules.third_pool
    return "cast" if about.startswith("cast_") else _BORROWED.get(about, about)
