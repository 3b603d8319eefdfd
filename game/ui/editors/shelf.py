"""A list of content, with what can be done to each: make, edit, copy, export, import and delete."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import Rect

from game.authoring import own_files
from game.content.library import SEVERAL_TO_A_FILE, Library
from game.content.model import Item
from game.content.warriors import Warrior
from game.language import _, alphabetical, listed
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.editors import file_actions
from game.ui.editors.dropping import ask_for_file
from game.ui.editors.roster import roster
from game.ui.editors.section import Section
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import columns, take_bottom, take_left, take_right
from game.ui.kit.page import RIGHT, Page
from game.ui.own_files import mistakes_button
from game.ui.scene import Scene


class Shelf(Scene):
    title: str

    def __init__(self, app: App, sections: Sequence[Section]) -> None:
        super().__init__(app)
        self.sections = sections
        self.section, self.scroll = sections[0], Scroll()
        self.items: list[Item] = []
        #: For a warrior with no file, what it is written out in.
        self.hosts: dict[Any, Item] = {}
        self.chosen: Item
        self._library: Library | None = None
        self._list(None)

    @property
    def kind(self) -> type[Item]:
        return self.section.kind

    def resumed(self) -> None:
        self.app.reloader.look()

    def build(self, page: Page) -> None:
        if self._library is not self.app.library:
            self._list(self.chosen)
        room = widgets.sheet(page, _(self.title), self.close)
        tabs = {each: _(each.title) for each in self.sections}
        head = widgets.head_of(room)
        take_left(head, round(page.width_of(_(self.title), 36, "serif")), 24)
        take_right(head, 174)
        widgets.choices(page, head, tabs, self.section, self._show)
        self._column(page, take_left(room, 420, 26))
        self._actions(page, take_bottom(room, 56, 14))
        self.section.preview(page, room, self.chosen)

    def _list(self, wanted: Item | None) -> None:
        """With the user's own first. The choice goes to a newcomer, or else stays on `wanted`."""
        library = self._library = self.app.library
        known, self.hosts = (
            {each.id for each in self.items},
            own_files.guests(library) if self.kind is Warrior else {},
        )
        if self.kind is Warrior:
            self.items = list(roster(library))
        else:
            self.items = sorted(
                library.every(self.kind),
                key=lambda each: (not self._is_own(each), alphabetical(each.shown_name)),
            )
        key = wanted and wanted.id
        self.chosen = min(self.items, key=lambda each: (each.id in known, each != wanted, each.id != key))
        row = self.items.index(self.chosen)
        if not self.scroll.first <= row < self.scroll.first + self.scroll.shown:
            self.scroll.first = max(0, row - 4)

    def _is_own(self, item: Item) -> bool:
        return item not in self.hosts and own_files.is_own(item, self.app.library)

    def _column(self, page: Page, room: Rect) -> None:
        foot = take_bottom(room, 56, 14)
        widgets.button(
            page,
            take_left(foot, 250, 10),
            _(self.section.new),
            partial(self.section.begin, self._edit),
            style=theme.PRIMARY,
            size=25,
            face="serif",
            first=True,
        )
        tip = (
            _("Import"),
            _("Takes in a pack or a single file. You can also drop one on the window, at any time."),
        )
        widgets.button(page, foot, _("Import…"), partial(ask_for_file, self.app), tip=tip)
        mistakes_button(page, room, self.app)
        for item, row in widgets.rows(page, room, self.scroll, self.items, 44, 5):
            self._row(page, row, item)

    def _row(self, page: Page, row: Rect, item: Item) -> None:
        style = theme.CHOSEN if item is self.chosen else theme.ROW
        page.box(row, style)
        page.control(row, partial(setattr, self, "chosen", item))
        row = row.inflate(-24, 0)
        self.section.mark(page, row, item)
        tag = _("guest") if item in self.hosts else _("yours") * self._is_own(item)
        width = page.text(
            tag, row.midright, 19, style.ink if item is self.chosen else theme.LABEL, "bold", RIGHT
        )
        page.text(item.shown_name, row.midleft, 23, style.ink, "serif", most=row.width - width - 10)

    def _actions(self, page: Page, row: Rect) -> None:
        item, barred = self.chosen, None
        if host := self.hosts.get(item):
            barred = _("This warrior is written out in “{host}”. Copy it to have one of your own.").format(
                host=host.shown_name
            )
        elif not self._is_own(item):
            barred = _("This one comes with the game. Copy it to have one of your own.")
        edit, copy, export, delete = columns(row, 4, 10)
        widgets.button(page, edit, _("Edit"), partial(self._edit, item, False), barred=barred, icon="sheet")
        widgets.button(
            page,
            copy,
            _("Copy"),
            partial(self.section.copy, item, self._edit),
            tip=(_("Copy"), _("Edits a copy, and leaves this one as it is.")),
        )
        tip = _("Export"), _("Makes one file, with everything that this needs, to send to someone.")
        widgets.button(
            page, export, _("Export"), partial(file_actions.export, self.app, item), tip=tip, icon="save"
        )
        widgets.button(page, delete, _("Delete…"), self._ask_to_delete, style=theme.DANGER, barred=barred)

    def _show(self, section: Section) -> None:
        self.section, self.items, self.scroll = section, [], Scroll()
        self._list(None)

    def _edit(self, item: Item, is_new: bool = True) -> None:
        self.app.open(self.section.editor(item, is_new, partial(setattr, self, "chosen")))

    def _ask_to_delete(self) -> None:
        item, app = self.chosen, self.app
        users = [f"“{each.shown_name}”" for each in own_files.users_of(item, app.library)]
        if users := users + [path.name for path in own_files.unreadable_users_of(item, app.library)]:
            text = _("{names} would not load without {name}. Take it out of there first.").format(
                names=listed(users[:8]), name=item.shown_name
            )
            app.open(Question(app, _("Still in use"), text))
            return
        library = app.library

        def delete() -> None:
            with file_actions.on_disk(app, _("Not deleted")):
                own_files.delete(item, library)

        text = (
            _("This takes it out of its file, and cannot be undone.\n\n{file}")
            if isinstance(item, SEVERAL_TO_A_FILE)
            else _("This removes its file, and cannot be undone.\n\n{file}")
        ).format(file=library.file(item))
        app.open(
            Question(
                app,
                _("Delete “{name}”?").format(name=item.shown_name),
                text,
                {_("Delete it"): delete, _("Keep it"): None},
            )
        )
