"""A list of content, with what can be done to each: make, edit, copy, export, import and delete."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import structs
from pygame import Rect

from game.authoring import own_files
from game.content.library import FOLDERS, Library
from game.content.model import Item
from game.content.warriors import Warband, Warrior
from game.language import N_, _, listed
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.editors import file_actions
from game.ui.editors.dropping import ask_for_file
from game.ui.editors.roster import roster
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import columns, take_bottom, take_left, take_top
from game.ui.kit.page import RIGHT, Page
from game.ui.own_files import mistakes_button
from game.ui.scene import Scene

#: What several of each kind are called, and a new one.
_WORDS: dict[str, tuple[str, str]] = {
    "warriors": (N_("Warriors"), N_("New warrior")),
    "warbands": (N_("Warbands"), N_("New warband")),
    "scenarios": (N_("Scenarios"), N_("New scenario")),
}


class Shelf(Scene):
    title: str

    def __init__(self, app: App, editors: dict[type[Item], Callable[..., Scene]]) -> None:
        """`editors` has each kind that it lists."""
        super().__init__(app)
        self.editors = editors
        self.kind, self.scroll = next(iter(self.editors)), Scroll()
        self.items: list[Item] = []
        #: For a warrior with no file, what it is written out in.
        self.hosts: dict[Any, Item] = {}
        self.chosen: Item
        self._library: Library | None = None
        self._list(None)

    @abstractmethod
    def blank(self, name: str) -> Item:
        """A new one, of the kind that is showing."""

    @abstractmethod
    def preview(self, page: Page, room: Rect) -> None: ...

    def begin(self, name: str) -> None:
        self._edit(self.blank(name), True)

    def resumed(self) -> None:
        self.app.library = Library()  # so that files changed by hand are seen

    def refocused(self) -> None:
        self.resumed()
        self.refresh()

    def build(self, page: Page) -> None:
        if self._library is not self.app.library:
            self._list(self.chosen)
        room = widgets.sheet(page, _(self.title), self.close)
        self._column(page, take_left(room, 420, 26))
        self._actions(page, take_bottom(room, 56, 14))
        self.preview(page, room)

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
                library.every(self.kind), key=lambda each: (not self._is_own(each), each.shown_name)
            )
        key = wanted and wanted.id
        self.chosen = min(self.items, key=lambda each: (each.id in known, each != wanted, each.id != key))
        row = self.items.index(self.chosen)
        if not self.scroll.first <= row < self.scroll.first + self.scroll.shown:
            self.scroll.first = max(0, row - 4)

    def _is_own(self, item: Item) -> bool:
        return item not in self.hosts and own_files.is_own(item, self.app.library)

    def _column(self, page: Page, room: Rect) -> None:
        if len(self.editors) > 1:
            tabs = {kind: _(_WORDS[FOLDERS[kind]][0]) for kind in self.editors}
            widgets.choices(page, take_top(room, 48, 10), tabs, self.kind, self._show, size=22)
        foot = take_bottom(room, 56, 14)
        widgets.button(
            page,
            take_left(foot, 250, 10),
            _(_WORDS[FOLDERS[self.kind]][1]),
            self._new,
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
        face = item.warriors[0] if isinstance(item, Warband) else item
        if isinstance(face, Warrior):
            page.portrait(face.look, "blue", take_left(row, 34, 10).center, 16)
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
            self._copy,
            tip=(_("Copy"), _("Edits a copy, and leaves this one as it is.")),
        )
        tip = _("Export"), _("Makes one file, with everything that this needs, to send to someone.")
        widgets.button(
            page, export, _("Export"), partial(file_actions.export, self.app, item), tip=tip, icon="save"
        )
        widgets.button(page, delete, _("Delete…"), self._ask_to_delete, style=theme.DANGER, barred=barred)

    def _show(self, kind: type[Item]) -> None:
        self.kind, self.items = kind, []
        self._list(None)

    def _edit(self, item: Item, is_new: bool) -> None:
        self.app.open(self.editors[self.kind](self.app, item, is_new, partial(setattr, self, "chosen")))

    def _free(self, name: str) -> str:
        return own_files.free_name(self.kind, name, self.app.library)

    def _new(self) -> None:
        self.begin(self._free(_(_WORDS[FOLDERS[self.kind]][1])))

    def _copy(self) -> None:
        self._edit(structs.replace(self.chosen, id="", name=self._free(self.chosen.shown_name)), True)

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

        text = _("This removes its file, and cannot be undone.\n\n{file}").format(file=library.file(item))
        app.open(
            Question(
                app,
                _("Delete “{name}”?").format(name=item.shown_name),
                text,
                {_("Delete it"): delete, _("Keep it"): None},
            )
        )
