"""A warrior's whole sheet. Veterans and bosses have many rules, so those have a column of their own."""

from collections.abc import Sequence

from pygame import Rect

from game.content.expeditions import Character
from game.content.rules import Rules
from game.expedition.company import Member
from game.expedition.words import conditions
from game.language import _, listed, translated
from game.narration.words import Term
from game.ui.app import App
from game.ui.expedition import cards
from game.ui.kit import column, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_left
from game.ui.kit.page import Page
from game.ui.scene import Scene
from game.ui.skirmish import gallery

VITALS = 470  # points wide


def profile(page: Page, room: Rect, scroll: Scroll, member: Member, rules: Rules) -> None:
    """Its sheet as it stands."""
    gallery.vitals(page, take_left(room, VITALS, 28), member.warrior, rules, cards.pools(member, rules))
    learnt = [Term(_("Learnt"), listed(map(translated, member.learnt)) + ".")] * bool(member.learnt)
    states = [term for _unused, term in conditions(member, rules)]
    _rules(page, room, scroll, [*states, *learnt, *gallery.particulars(member.warrior, rules)])


def _rules(page: Page, room: Rect, scroll: Scroll, terms: Sequence[Term]) -> None:
    column.draw(page, room, scroll, column.terms(terms), 10)


class MemberSheet(Scene):
    floats = True

    def __init__(self, app: App, member: Member, rules: Rules) -> None:
        super().__init__(app)
        self.member, self.rules, self.scroll = member, rules, Scroll()

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, self.member.shown_name, self.close, 1520, 780)
        gallery.plinth(page, take_left(room, 300, 24), self.member.warrior.look, "blue", 2.2)
        profile(page, room, self.scroll, self.member, self.rules)


class FoeSheet(Scene):
    floats = True

    def __init__(self, app: App, foe: Character, rules: Rules) -> None:
        super().__init__(app)
        self.foe, self.rules, self.scroll = foe, rules, Scroll()

    def build(self, page: Page) -> None:
        warrior, room = self.foe.warrior, widgets.sheet(page, self.foe.shown_name, self.close, 1520, 780)
        gallery.plinth(page, take_left(room, 300, 24), warrior.look, "amber", 2)
        gallery.vitals(page, take_left(room, VITALS, 28), warrior, self.rules)
        _rules(page, room, self.scroll, gallery.particulars(warrior, self.rules))
