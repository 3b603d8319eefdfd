"""Making a pack of all that is the user's own, and the list of what has been imported."""

from functools import partial

from pygame import Rect

from game.art.palette import GOLD
from game.authoring import imports, sharing
from game.authoring.imports import Held, Import
from game.content.library import Library
from game.language import _
from game.narration.holdings import by_kind
from game.saves import exports
from game.ui.app import App
from game.ui.dialogs import Describing
from game.ui.editors import forms
from game.ui.editors.dropping import ask_for_file, ask_to_undo
from game.ui.editors.file_actions import on_disk
from game.ui.editors.holdings import holdings
from game.ui.files import tell_written
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_bottom, take_left, take_right, take_top
from game.ui.kit.page import RIGHT, Page
from game.ui.scene import Scene


class Packs(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.own: list[Held] = []
        self.imported: list[Import] = []
        #: None is all of the user's own.
        self.chosen: Import | None = None
        self.list_scroll, self.scroll = Scroll(), Scroll()
        self._library: Library | None = None

    def build(self, page: Page) -> None:
        if self._library is not self.app.library:
            self._look()
        room = widgets.sheet(page, _("Packs"), self.close, 1400, 800)
        self._column(page, take_left(room, 420, 30))
        if self.chosen:
            self._import(page, room, self.chosen)
        else:
            self._own(page, room)

    def _look(self) -> None:
        """The choice goes to a newcomer, if there is one."""
        known, is_first, self._library = self.imported, self._library is None, self.app.library
        self.own, self.imported = sharing.own_things(self._library), imports.imports()
        for fault in imports.unread()[:1]:
            self.app.tell_fault(fault)
        newcomers = [] if is_first else [each for each in self.imported if each not in known]
        self.chosen = next(iter(newcomers), self.chosen if self.chosen in self.imported else None)

    def _column(self, page: Page, room: Rect) -> None:
        tip = (
            _("Import"),
            _("Takes in a pack or a single file. You can also drop one on the window, at any time."),
        )
        widgets.button(
            page, take_bottom(room, 56, 14), _("Import…"), partial(ask_for_file, self.app), tip=tip
        )
        self._row(page, take_top(room, 48, 14), None)
        forms.section(page, room, _("Imported"))
        if not self.imported:
            forms.note(page, room, _("Nothing yet. Drop a pack on the window to see what it holds."))
        for record, row in widgets.rows(page, room, self.list_scroll, self.imported, 44, 5):
            self._row(page, row, record)

    def _row(self, page: Page, row: Rect, record: Import | None) -> None:
        chosen = record == self.chosen
        style = theme.CHOSEN if chosen else theme.ROW
        page.box(row, style)
        page.control(row, partial(self._choose, record), first=record is None)
        row, tag = row.inflate(-24, 0), _("file") if record and not record.is_pack else ""
        width = page.text(tag, row.midright, 19, style.ink if chosen else theme.LABEL, "bold", RIGHT)
        name = record.title if record else _("All that is yours")
        page.text(name, row.midleft, 23, style.ink, "serif", most=row.width - width - 10)

    def _choose(self, record: Import | None) -> None:
        self.chosen, self.scroll = record, Scroll()

    def _own(self, page: Page, room: Rect) -> None:
        text = _("A pack is one file with all your rules, content, lessons and pictures, to send to someone.")
        button = self._about(page, room, _("All that is yours"), text)
        nothing = _("You have nothing of your own yet. Make a warrior, a board or a house rule first.")
        naming = partial(
            Describing, self.app, _("A title for the pack"), _("My game"), "", self._pack, _("Make it")
        )
        barred = None if self.own else nothing
        widgets.button(
            page,
            button,
            _("Make a pack…"),
            lambda: self.app.open(naming()),
            style=theme.PRIMARY,
            icon="baggage",
            barred=barred,
        )
        if self.own:
            holdings(page, room, self.scroll, {_("It would hold"): by_kind(self.own)})
        else:
            forms.note(page, room, nothing)

    def _import(self, page: Page, room: Rect, record: Import) -> None:
        button = self._about(page, room, record.title, record.text)
        widgets.button(
            page, button, _("Undo the import…"), partial(ask_to_undo, self.app, record), style=theme.DANGER
        )
        holdings(page, room, self.scroll, {_("It brought"): by_kind(record.held)})

    def _about(self, page: Page, room: Rect, title: str, text: str) -> Rect:
        """Cut from `room`, with a place at its foot for the one button, which it gives."""
        page.text(title, take_top(room, 48, 4).midleft, 32, GOLD, "serif", most=room.width)
        if text:
            take_top(room, page.paragraph(text, room, 21), 12)
        return take_right(take_bottom(room, 56, 14), 380)

    def _pack(self, title: str, line: str) -> None:
        with self.app.busy(_("Making the pack…")), on_disk(self.app, _("No pack was made")):
            path = exports.export(title, ".zip", sharing.pack(title, line))
            text = _("Send this one file. Dropping it on the game’s window imports it.")
            tell_written(self.app, _("The pack is made"), f"{text}\n\n{path}", path, to_read=False)
