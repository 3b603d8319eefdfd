"""The list of rulesets. Each is edited on the House rules screen."""

from typing import Any

from pygame import Rect

from game.art.palette import CREAM
from game.content.library import standard_library
from game.content.rules import Rules
from game.language import N_, _, translated
from game.narration.abilities import ability_term
from game.narration.own_dice import pools_text, tests_text
from game.narration.words import Term, dice_name, prose
from game.ui.app import App
from game.ui.editors.section import Edit, Section
from game.ui.kit import column, theme
from game.ui.kit.layout import take_right, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene
from game.ui.skirmish.gallery import nameplate
from game.ui.workshop.chances import odds_at_a_glance
from game.ui.workshop.house_rules import HouseRules


class Rulesets(Section):
    kind, title, new = Rules, N_("Rules and dice"), N_("New ruleset")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._preview = column.Preview()

    def editor(self, item: Any, is_new: bool, saved: Edit) -> Scene:
        return HouseRules(self.app, item, is_saved=not is_new)

    def begin(self, edit: Edit) -> None:
        edit(self.app.library.rules())

    def copy(self, item: Any, edit: Edit) -> None:
        """It gets its name as it is saved."""
        edit(item)

    def preview(self, page: Page, room: Rect, rules: Rules) -> None:
        nameplate(page, room, rules.shown_name, dice_name(rules))
        take_top(room, 8)
        odds_at_a_glance(page, take_right(room, 480, 24).move_to(height=min(480, room.height)), rules, rules)
        take_top(room, page.paragraph(translated(rules.text), room, 21, theme.DIM), 12)
        if rules.roll:
            take_top(
                room,
                page.paragraph(prose(pools_text(rules.reading), tests_text(rules.reading)), room, 21, CREAM),
                12,
            )
        usual = standard_library().rules().abilities
        stats = [
            Term(
                each.shown_name,
                translated(each.text) or _("A stat, which is {n} by default.").format(n=each.default),
            )
            for each in rules.stats
        ]
        own = [ability_term(each, rules) for each in rules.abilities if each not in usual]
        self._preview.draw(page, room, rules, column.terms([*stats, *own]))
