"""Named modifiers, to all of a warrior's ratings or to chosen ones."""

from functools import partial

from pygame import Rect

from game.battle.checks import GivenModifier
from game.battle.commands import SetModifier
from game.battle.fighter import Fighter
from game.language import N_, _
from game.narration.ratings import Rated, ratings_of
from game.narration.rulings import modifier_term
from game.ui.battle.flow import Flow
from game.ui.desk.tab import GAP, ROW, Tab, heading
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Field, Press, Scroll
from game.ui.kit.layout import columns, take_bottom, take_right, take_top
from game.ui.kit.page import Page

GIVEN_IN_VIEW = 2


class ModifiersTab(Tab):
    name = N_("Modifiers")

    def __init__(self, flow: Flow, close: Press) -> None:
        super().__init__(flow, close)
        self.field, self.amount = Field("", 24), -2
        #: The ratings that are ticked, by the action's id.
        self.attacks: set[str] = set()
        self.defences: set[str] = set()
        self.scroll, self.given_scroll = Scroll(), Scroll()

    def draw(self, page: Page, room: Rect, fighter: Fighter) -> None:
        ratings = ratings_of(fighter.sheet)
        self.attacks &= {key for key, rated in ratings.items() if rated.attack}
        self.defences &= {key for key, rated in ratings.items() if rated.defence}
        row, add = take_top(room, ROW, GAP), partial(self._add, fighter.number)
        button, amount = take_right(row, 120, GAP), take_right(row, 170, GAP)
        widgets.text_field(page, row, self.field, _("Its name, such as Blinded"), add)
        widgets.number(
            page, amount, self.amount, range(-20, 21), partial(setattr, self, "amount"), signed=True
        )
        widgets.button(page, button, _("Add"), add, style=theme.PRIMARY)
        if given := [each for each in self.battle.world.ruled if each.who == fighter.number]:
            self._given(page, take_bottom(room, 36 + (ROW + 6) * min(GIVEN_IN_VIEW, len(given)), GAP), given)
        chosen = self.attacks or self.defences
        heading(
            page, room, _("To these ratings only") if chosen else _("To every rating, unless you choose some")
        )
        for key, row in widgets.rows(page, room, self.scroll, list(ratings), 44):
            self._rating(page, row, key, ratings[key])

    def _rating(self, page: Page, row: Rect, key: str, rated: Rated) -> None:
        cells = columns(take_right(row, 340, GAP), 2, 6)
        page.label(rated.name, row, 22)
        kinds = (_("Attack"), rated.attack, self.attacks), (_("Defence"), rated.defence, self.defences)
        for (label, score, ticked), cell in zip(kinds, cells, strict=True):
            if score:
                style = theme.CHOSEN if key in ticked else theme.BUTTON
                widgets.button(
                    page,
                    cell,
                    label,
                    partial(ticked.symmetric_difference_update, {key}),
                    style=style,
                    size=20,
                )

    def _given(self, page: Page, room: Rect, given: list[GivenModifier]) -> None:
        heading(page, room, _("It has"))
        for each, row in widgets.rows(page, room, self.given_scroll, given, ROW):
            term = modifier_term(each, self.battle.world.book)
            self.button(page, take_right(row, 150, GAP), _("Take off"), SetModifier(each.who, each.name, 0))
            page.control(row, tip=term)
            page.label(term.name, row, 22, theme.LABEL, "bold")

    def _add(self, who: int) -> None:
        if not (name := self.field.text.strip()):
            self.app.refuse(_("Give the modifier a name first."))
        elif not self.amount:
            self.app.refuse(_("A modifier of 0 would change nothing. Give it an amount first."))
        else:
            attacks, defences = tuple(sorted(self.attacks)), tuple(sorted(self.defences))
            self.flow.order(SetModifier(who, name, self.amount, attacks, defences))
