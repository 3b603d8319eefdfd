"""Choosing a ruleset."""

from collections.abc import Callable

from game.content.library import DEFAULT_RULES
from game.content.rules import Rules
from game.ui.app import App
from game.ui.dialogs import Picker


def rulesets(app: App) -> list[Rules]:
    """The default first, and house rules last."""
    return sorted(
        app.library.every(Rules),
        key=lambda rules: (
            rules.id != DEFAULT_RULES,
            rules.text.startswith("A house rule") or not rules.text,
        ),
    )


def pick_rules(app: App, title: str, chosen: Rules, choose: Callable[[Rules], object]) -> None:
    app.open(Picker(app, title, {rules: (rules.name, rules.text) for rules in rulesets(app)}, chosen, choose))
