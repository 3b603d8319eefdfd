"""Giving and ending conditions: the battle's own, and any other that the game knows."""

from functools import cached_property, partial

from pygame import Rect

from game.art.emblems import condition_icon
from game.battle.commands import SetCondition
from game.battle.fighter import Fighter
from game.content.abilities import Condition
from game.language import N_, _, alphabetical, ngettext
from game.narration.abilities import condition_term
from game.narration.effects import condition_name
from game.ui.battle.flow import Flow
from game.ui.desk.tab import GAP, ROW, Tab, heading, labelled
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press, Scroll
from game.ui.kit.layout import columns, take_left, take_right
from game.ui.kit.page import Page

MOST_AMOUNT, MOST_ROUNDS = 30, 30


class ConditionsTab(Tab):
    name = N_("Conditions")

    def __init__(self, flow: Flow, close: Press) -> None:
        super().__init__(flow, close)
        self.amount, self.rounds, self.scroll = 1, 1, Scroll()

    @cached_property
    def _library(self) -> dict[str, Condition]:
        return {each.id: each for each in self.app.library.every(Condition)}

    def draw(self, page: Page, room: Rect, fighter: Fighter) -> None:
        more = ngettext("This round and {n} more", "This round and {n} more", self.rounds)
        widgets.stepper(
            page,
            labelled(page, room, _("It lasts")),
            more.format(n=self.rounds) if self.rounds else _("The rest of this round"),
            lambda by: setattr(self, "rounds", self.rounds + by),
            can=(self.rounds > 0, self.rounds < MOST_ROUNDS),
        )
        row = labelled(page, room, _("Its amount"))
        widgets.number(page, row, self.amount, range(1, MOST_AMOUNT + 1), partial(setattr, self, "amount"))
        heading(page, room, _("Give one, or end it"))
        known = sorted(
            (self._library | self.battle.world.book.conditions).values(),
            key=lambda each: alphabetical(each.shown_name),
        )
        for condition, row in widgets.rows(page, room, self.scroll, known, ROW):
            self._row(page, row, fighter, condition)

    def _row(self, page: Page, row: Rect, fighter: Fighter, condition: Condition) -> None:
        world, who = self.battle.world, fighter.number
        new = None if condition.id in world.book.conditions else condition
        book = world.book.including_condition(condition) if new else world.book
        had = next((each for each in world.conditions(fighter) if each.name == condition.id), None)
        page.box(row, theme.WELL if had else theme.ROW)
        end, give = columns(take_right(row, 230, GAP).inflate(-8, -8), 2, 6)
        term = condition_term(condition, book, had.amount if had else self.amount)
        page.control(row.copy(), tip=term)
        page.icon(condition_icon(condition), take_left(row, 48).center, 30)
        name = condition_name(condition, book.rules, had.amount) if had else condition.shown_name
        if had and had.until is not None:
            name = _("{condition}, to round {n}").format(condition=name, n=had.until)
        page.label(name, row, 22, theme.LABEL if had else theme.BUTTON.ink, "bold" if had else "sans")
        if had:
            self.button(page, end, _("End"), SetCondition(who, condition.id, 0))
        self.button(
            page, give, _("Give"), SetCondition(who, condition.id, self.amount, self.rounds, new), term
        )
