"""Which icon stands for what."""

from game.art.emblems import ability_icon, condition_icon
from game.battle.rulebook import Rulebook
from game.content.abilities import Condition
from game.content.rules import Rules

_BORROWED = {
    "stable_mind": "stable",
    "weary": "exhausted",
    "drained": "faltering",
    "unconscious": "collapsed",
    "escaped": "exit",
    "vanished": "cast",
    "round": "end_turn",
    "ruling": "leader",
    "removed": "exit",
    "check": "dice",
    "endure": "exhausted",
}


def symbol(about: str, rules: Rules) -> str:
    """For a pool, a state, or anything else that is no ability. Most have an icon of their own name."""
    return rules.third_pool if about == "resolve" else _BORROWED.get(about, about)


def emblem(about: str | Condition, rules: Rules) -> str:
    return condition_icon(about) if isinstance(about, Condition) else symbol(about, rules)


def icon_of(name: str, book: Rulebook) -> str:
    """For an action, an answer or a check, by its id, whether it is an ability or not."""
    if name in book.actions:
        return ability_icon(book.actions[name], book.conditions)
    return symbol(name, book.rules)
