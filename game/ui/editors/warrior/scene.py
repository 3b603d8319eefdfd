"""Making a warrior: the figure on the left, the choices in the middle, and what they come to on the right."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.art.palette import GOLD
from game.content.model import OTHER
from game.content.warriors import Skills, Warrior, Weapon
from game.language import N_, _, in_a_sentence
from game.narration.words import side_name
from game.ui.app import App
from game.ui.editors import forms
from game.ui.editors.roster import Roster, usual_warrior
from game.ui.editors.rules.giving import Giving
from game.ui.editors.warrior import figure, gear, own_stats, scores
from game.ui.editors.warrior.drafting import Drafting
from game.ui.editors.warrior.measure import odds, vitals
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_bottom, take_left, take_right, take_top
from game.ui.kit.page import RIGHT, Page
from game.ui.screens.rulesets import pick_rules
from game.ui.skirmish.gallery import plinth, price_text


def recruit(name: str, weapon: Weapon) -> Warrior:
    return Warrior(name=name, weapon=weapon, skills=Skills(melee=3, evade=2, presence=1, nerve=2))


class WarriorEditor(Drafting):
    def __init__(self, app: App, warrior: Warrior, is_new: bool, saved: Callable[[Warrior], object]) -> None:
        super().__init__(app, warrior, is_new, saved)
        giving = Giving(app, lambda: self.draft, self.change, self.rules_in_play)
        self.tabs: dict[str, Callable[[Page, Rect, Drafting], None]] = {
            N_("Scores"): scores.draw,
            N_("Gear"): partial(gear.draw, traits_scroll=Scroll()),
            N_("Abilities"): lambda page, room, _editor: giving.draw(
                page, room, _("It has only what everyone has, and what its gear gives it.")
            ),
            N_("Figure"): figure.draw,
        }
        if own_stats.stats_for(warrior, app.library):
            self.tabs[N_("Own stats")] = partial(own_stats.draw, scroll=Scroll())
        self.tab, self.foe = next(iter(self.tabs)), usual_warrior(app.library)

    def build(self, page: Page) -> None:
        room = self.sheet(page)
        self._portrait(page, take_left(room, 400, 26))
        measure = take_right(room, 390, 26)
        widgets.choices(
            page,
            take_top(room, 48, 12),
            {tab: _(tab) for tab in self.tabs},
            self.tab,
            partial(setattr, self, "tab"),
            size=22,
        )
        self.tabs[self.tab](page, room, self)
        self._measure(page, measure)

    def _portrait(self, page: Page, room: Rect) -> None:
        widgets.text_field(page, take_top(room, 48, 8), self.fields["name"], _("A name"), first=True)
        hint, line = take_bottom(room, 92, 8), take_bottom(room, 92, 8)
        plinth(page, room, self.draft.look, self.side, 2.7)
        corner = Rect(room.right - 84, room.y + 8, 76, 76)
        page.portrait(self.draft.look, OTHER[self.side], corner.center, 28)
        tip = (
            _("The other side"),
            _("See the figure in {side}.").format(side=in_a_sentence(side_name(OTHER[self.side]))),
        )
        page.control(corner, partial(setattr, self, "side", OTHER[self.side]), tip=tip)
        widgets.text_field(page, line, self.fields["text"], _("A line about them"))
        widgets.text_field(page, hint, self.fields["hint"], _("A hint on how to use them"))

    def _measure(self, page: Page, room: Rect) -> None:
        app, warrior = self.app, self.draft
        top = take_top(room, 48, 12)
        page.box(top, theme.WELL)
        tip = _(
            "What it takes to hire. It follows from all that the warrior can do, by a formula fitted to battles."
        )
        page.control(top, tip=(_("Cost"), tip))
        page.text(_("Cost"), (top.x + 14, top.centery), 22, theme.LABEL, "bold")
        page.text(price_text(warrior.cost), (top.right - 14, top.centery), 30, GOLD, "serif", RIGHT)
        rules = partial(
            pick_rules, app, _("Show the numbers under…"), self.rules, partial(setattr, self, "rules")
        )
        vitals(page, room, warrior, self.rules)
        foot = take_bottom(room, forms.ROW)
        forms.section(page, room, _("Odds against"))
        row = take_top(room, 52, 6)
        choose = partial(setattr, self, "foe")
        widgets.button(
            page,
            row,
            self.foe.shown_name,
            lambda: app.open(Roster(app, _("Choose a foe"), "amber", self.foe, choose)),
        )
        page.portrait(self.foe.look, "amber", (row.x + 32, row.centery), 17)
        odds(page, room, warrior, self.foe, self.rules)
        widgets.button(
            page, foot, _("Rules: {rules}").format(rules=self.rules.shown_name), rules, icon="dice"
        )
