"""Notes for the log."""

from pygame import Rect

from game.battle.commands import WriteNote
from game.battle.fighter import Fighter
from game.battle.rulings import LONGEST_NOTE
from game.language import N_, _
from game.ui.battle.flow import Flow
from game.ui.desk.tab import GAP, ROW, Tab, heading
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Field, Press, Scroll
from game.ui.kit.layout import take_top
from game.ui.kit.page import Page


class NotesTab(Tab):
    name = N_("Notes")
    is_personal = False

    def __init__(self, flow: Flow, close: Press) -> None:
        super().__init__(flow, close)
        self.field, self.scroll = Field("", LONGEST_NOTE), Scroll()

    def draw(self, page: Page, room: Rect, fighter: Fighter) -> None:
        widgets.text_field(
            page, take_top(room, 150, GAP), self.field, _("What you want to remember"), self._write
        )
        widgets.button(
            page, take_top(room, ROW, 14), _("Put it in the log"), self._write, style=theme.PRIMARY
        )
        commands = (entry.command for entry in reversed(self.flow.conductor.record.history))
        if notes := [each.text for each in commands if isinstance(each, WriteNote)]:
            heading(page, room, _("Your notes, the latest first"))
        width = room.width - widgets.SCROLLBAR - 8
        for note, row in widgets.rows(
            page, room, self.scroll, notes, lambda note: page.height_of(note, width, 21), 12
        ):
            page.paragraph(note, row.move_to(width=width), 21)

    def _write(self) -> None:
        if text := self.field.text.strip():
            self.flow.order(WriteNote(text))
            self.field = Field("", LONGEST_NOTE)
        else:
            self.app.refuse(_("Type the note first."))
