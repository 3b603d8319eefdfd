"""The scenario's name and story, and the terms on which it is tried out."""

from functools import partial

from pygame import Rect

from game.content.model import SIDES, Side
from game.content.rules import Rules
from game.language import N_, _
from game.narration.words import side_name
from game.ui.editors import forms
from game.ui.editors.board.tool import Tool
from game.ui.kit import widgets
from game.ui.kit.layout import take_bottom, take_top
from game.ui.kit.page import Page
from game.ui.screens.rulesets import pick_rules


class Briefing(Tool):
    name = N_("Briefing")
    help = N_("The briefing is shown when the battle is chosen.")

    def panel(self, page: Page, room: Rect) -> None:
        editor, foot = self.editor, take_bottom(room, 264, 8)
        widgets.text_field(page, take_top(room, 48, 8), editor.fields["name"], _("A name"))
        widgets.text_field(page, room, editor.fields["text"], _("What is at stake, in a few lines"))
        forms.section(page, foot, _("It is meant to favour"))
        sides: dict[Side | None, str] = {None: _("Neither"), **{side: side_name(side) for side in SIDES}}
        widgets.choices(
            page, take_top(foot, forms.ROW, 10), sides, self.scenario.favours, partial(editor.set, "favours")
        )
        forms.section(page, foot, _("In a test, you play"))
        played: dict[tuple[Side, ...], str] = {
            ("blue",): _("Blue"),
            ("amber",): _("Amber"),
            SIDES: _("Both"),
            (): _("Neither"),
        }
        widgets.choices(
            page,
            take_top(foot, forms.ROW, 10),
            played,
            self.easel.played,
            partial(setattr, self.easel, "played"),
        )
        forms.section(page, foot, _("It is played under"))
        choose = partial(pick_rules, self.app, _("Choose the rules"), self.rules, self._play_under)
        tip = _("Its rules"), _("They are saved with it. Whoever plays it can still choose others.")
        widgets.button(page, take_top(foot, forms.ROW), self.rules.shown_name, choose, icon="dice", tip=tip)

    def _play_under(self, rules: Rules) -> None:
        """The usual rules go without saying, so that it follows whichever the player has chosen."""
        self.editor.set("rules", None if rules == self.app.library.rules() else rules)
