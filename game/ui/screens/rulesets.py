"""Choosing a ruleset."""

from collections.abc import Callable

from game.content.library import tabletop_rulesets
from game.content.rules import Rules
from game.ui.app import App
from game.ui.dialogs import Picker


def rulesets(app: App) -> list[Rules]:
    """House rules last."""
    order = {key: place for place, key in enumerate(tabletop_rulesets())}
    return sorted(app.library.every(Rules), key=lambda rules: order.get(rules.id, len(order)))


def pick_rules(app: App, title: str, chosen: Rules, choose: Callable[[Rules], object]) -> None:
    app.open(Picker(app, title, {rules: (rules.name, rules.text) for rules in rulesets(app)}, chosen, choose))
