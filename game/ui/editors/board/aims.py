"""The objectives and the round limit."""

from functools import partial
from typing import Any

from msgspec import structs
from pygame import Rect

from game.art import markings
from game.authoring import scenarios as edits
from game.content.model import SIDES
from game.content.scenarios import Exit, Hold, Leader, Objective, Scenario, Survive
from game.hexes.grid import Hex
from game.language import N_, _
from game.narration.goals import last_resort, objectives
from game.narration.words import Term, prose, side_name
from game.ui.board.view import Marks
from game.ui.editors import forms
from game.ui.editors.board.easel import Easel
from game.ui.editors.board.tool import Tool
from game.ui.editors.editor import Editor
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import columns, take_bottom, take_top
from game.ui.kit.page import Page

COUNTS = range(1, 100)
DETAILS = 308  # points high
#: Each has an icon, a name and a tip.
_KINDS: dict[type[Objective], tuple[str, str, str]] = {
    Hold: ("objective", N_("Hold"), N_("Ground that scores for whoever holds it.")),
    Leader: ("leader", N_("Leader"), N_("A side wins by downing the other’s leader.")),
    Exit: ("exit", N_("Exit"), N_("A side wins by leaving the board at marked hexes.")),
    Survive: ("guard", N_("Survive"), N_("A side wins by lasting until the round limit.")),
}


class Aims(Tool):
    name = N_("Aims")
    help = N_("Drag to mark the chosen objective’s ground. Start on marked ground to clear it.")

    def __init__(self, editor: Editor[Scenario], easel: Easel) -> None:
        super().__init__(editor, easel)
        self._index, self.scroll = 0, Scroll()

    @property
    def index(self) -> int:
        """Of the chosen objective, or -1 if there is none."""
        return min(self._index, len(self.scenario.objectives) - 1)

    def panel(self, page: Page, room: Rect) -> None:
        scenario = self.scenario
        widgets.number(
            page,
            forms.labelled(page, room, _("Round limit"), 190),
            scenario.rounds,
            range(max([1, *(each.round for each in scenario.events)]), COUNTS.stop),
            partial(self.editor.set, "rounds"),
        )
        forms.section(page, room, _("Add an objective"))
        for (kind, (_icon, name, text)), cell in zip(
            _KINDS.items(), columns(take_top(room, forms.ROW, 10), len(_KINDS), 6), strict=True
        ):
            widgets.button(
                page,
                cell,
                _(name),
                partial(self._add, kind),
                tip=(_(name), _(text)),
                size=20,
                first=kind is Hold,
            )
        if not scenario.objectives:
            forms.note(
                page,
                room,
                prose(_("With no objective, it is a fight to the finish."), last_resort(scenario)),
            )
            return
        count = len(scenario.objectives)
        listing = take_top(room, min(count * (forms.ROW + 4), room.height - DETAILS), 8)
        for index, row in widgets.rows(page, listing, self.scroll, range(count), forms.ROW, 4):
            style = theme.CHOSEN if index == self.index else theme.ROW
            page.box(row, style)
            page.control(row, partial(setattr, self, "_index", index))
            page.icon(_KINDS[type(scenario.objectives[index])][0], (row.x + 22, row.centery), 28)
            page.text(
                f"{index + 1}. {self._term(index).name}",
                (row.x + 44, row.centery),
                19,
                style.ink,
                "bold",
                most=row.width - 50,
            )
        self._details(page, take_top(room, DETAILS - 8), scenario.objectives[self.index])

    def _details(self, page: Page, room: Rect, objective: Objective) -> None:
        remove = take_bottom(room, forms.ROW, 6)
        forms.section(page, room, _("Objective {index}").format(index=self.index + 1))
        if isinstance(objective, Hold):
            numbers = [(_("Points to win"), "points", COUNTS), (_("From round"), "from_round", COUNTS)]
        else:
            sides = {side: side_name(side) for side in SIDES}
            widgets.choices(
                page,
                forms.labelled(page, room, _("Won by"), 190),
                sides,
                objective.side,
                partial(self._set, "side"),
            )
            most = self.scenario.strength(objective.side)
            numbers = [(_("Warriors to leave"), "count", range(1, most + 1))] * isinstance(objective, Exit)
        for label, key, span in numbers:
            widgets.number(
                page,
                forms.labelled(page, room, label, 190),
                getattr(objective, key),
                span,
                partial(self._set, key),
            )
        forms.note(page, room, self._term(self.index).text)
        widgets.button(
            page,
            remove,
            _("Remove this objective"),
            partial(self.editor.attempt, edits.without_objective, self.index),
        )

    def mark(self, marks: Marks, stroke: list[Hex]) -> None:
        if ground := self._ground():
            shown = {*ground, *stroke} if self._adding(ground) else {*ground} - {*stroke}
            for spot in shown:
                marks.flat[spot].append(markings.wash(self.easel.canvas.view.shape, theme.FOCUS, 0.45))

    def numbers(self, stroke: list[Hex]) -> dict[Hex, int]:
        count = len(self.scenario.objectives)
        return {spot: index + 1 for index in range(count) for spot in edits.ground_of(self.scenario, index)}

    def apply(self, stroke: list[Hex]) -> None:
        if ground := self._ground():
            self.editor.attempt(edits.marked, self.index, set(stroke), self._adding(ground))
        else:
            self.app.refuse(_("Only Hold and Exit have ground to mark. Add one, or choose it in the list."))

    def other_press(self, spot: Hex) -> None:
        if spot in self._ground():
            self.editor.attempt(edits.marked, self.index, {spot}, False)

    def cycle(self, by: int) -> None:
        self._index = (self.index + by) % max(1, len(self.scenario.objectives))

    def _ground(self) -> list[Hex]:
        return edits.ground_of(self.scenario, self.index) if self.scenario.objectives else []

    def _adding(self, ground: list[Hex]) -> bool:
        """A lone hex cannot be cleared, so a stroke from it adds."""
        return self.easel.pen.start not in ground or len(ground) == 1

    def _term(self, index: int) -> Term:
        return objectives(structs.replace(self.scenario, objectives=(self.scenario.objectives[index],)))[0]

    def _add(self, kind: type[Objective]) -> None:
        if self.editor.attempt(edits.with_new_objective, kind):
            self._index = self.scroll.first = len(self.scenario.objectives) - 1

    def _set(self, key: str, value: Any) -> None:
        self.editor.attempt(edits.with_objective, self.index, **{key: value})
