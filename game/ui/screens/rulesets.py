"""Choosing a ruleset."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.authoring.own_files import is_own
from game.content.library import tabletop_rulesets
from game.content.rules import Rules
from game.language import _, translated
from game.ui.app import App
from game.ui.dialogs import Picker
from game.ui.kit import widgets
from game.ui.kit.layout import take_right
from game.ui.kit.page import Page


def rulesets(app: App) -> list[Rules]:
    """House rules last."""
    order = {key: place for place, key in enumerate(tabletop_rulesets())}
    return sorted(app.library.every(Rules), key=lambda rules: order.get(rules.id, len(order)))


def pick_rules(app: App, title: str, chosen: Rules, choose: Callable[[Rules], object]) -> None:
    own_first = sorted(rulesets(app), key=lambda rules: not is_own(rules, app.library))
    app.open(
        Picker(
            app,
            title,
            {rules: (rules.shown_name, translated(rules.text)) for rules in own_first},
            chosen,
            choose,
        )
    )


class RulesChoice:
    """A ruleset, and the switch for signatures, which stays as it is when another is chosen."""

    def __init__(self, app: App, chosen: Callable[[Rules], object] | None = None) -> None:
        self.app, self._chosen = app, chosen
        self.ruleset = app.library.rules()
        self.signatures = True

    @property
    def rules(self) -> Rules:
        return self.ruleset if self.signatures else self.ruleset.bare()

    def draw(self, page: Page, row: Rect) -> None:
        ruleset = self.ruleset
        about = _(
            "Warriors, weapons and Traditions have moves of their own. Off, it is the bare tabletop rules."
        )
        widgets.switch(
            page,
            take_right(row, min(190, row.width // 2), 6),
            _("Signatures"),
            self.rules.signatures,
            partial(setattr, self, "signatures"),
            tip=(_("Signatures"), about),
            barred=None if ruleset.signatures else _("These rules have none."),
        )
        choose = partial(pick_rules, self.app, _("Choose the rules"), ruleset, self._choose)
        widgets.button(
            page,
            row,
            ruleset.shown_name,
            choose,
            icon="dice",
            tip=(ruleset.shown_name, translated(ruleset.text)),
        )

    def _choose(self, ruleset: Rules) -> None:
        self.ruleset = ruleset
        if self._chosen:
            self._chosen(ruleset)
