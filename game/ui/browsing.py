"""Finding a file inside the window, where the system's own dialog will not do."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

import platformdirs

from game.content.library import home
from game.language import _, listed
from game.saves.disk import SaveError, explained
from game.ui.app import App
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Field, Scroll
from game.ui.kit.layout import columns, take_bottom, take_right, take_top
from game.ui.kit.page import RIGHT, Page
from game.ui.scene import Scene

MOST_LISTED = 5000


def places() -> dict[str, Path]:
    return {
        _("Downloads"): platformdirs.user_downloads_path(),
        _("Desktop"): platformdirs.user_desktop_path(),
        _("Documents"): platformdirs.user_documents_path(),
        _("Your exports"): home() / "exports",
    }


def first_folder() -> Path:
    return next((each for each in places().values() if each.is_dir()), Path.home())


class Browser(Scene):
    floats = True

    def __init__(self, app: App, title: str, endings: Sequence[str], take: Callable[[Path], object]) -> None:
        super().__init__(app)
        self.title, self.endings, self.take, self.places = title, tuple(endings), take, places()
        self.typed, self.scroll = Field(limit=400), Scroll()
        self.folder = Path.home()
        #: The folders and the wanted files in it, each with whether it is a folder.
        self.entries: list[tuple[Path, bool]] = []
        self._enter(first_folder())

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, self.title, self.close, 1100, 820)
        for (name, place), cell in zip(self.places.items(), columns(take_top(room, 46, 10), 4), strict=True):
            style = theme.CHOSEN if place == self.folder else theme.BUTTON
            widgets.button(page, cell, name, partial(self._enter, place), style=style)
        row = take_top(room, 46, 10)
        top = _("This is the top folder.") if self.folder.parent == self.folder else None
        widgets.button(
            page,
            take_right(row, 170, 12),
            _("Up a folder"),
            partial(self._enter, self.folder.parent),
            barred=top,
        )
        shown = str(self.folder)
        page.text(
            "…" + shown[-70:] if len(shown) > 70 else shown,
            row.midleft,
            21,
            theme.LABEL,
            "bold",
            most=row.width,
        )
        advice = _("Or type the path of a file or a folder here.")
        page.text(advice, take_bottom(room, 26, 8).midleft, 19, theme.DIM)
        row = take_bottom(room, 50, 12)
        opener = take_right(row, 170, 12)
        widgets.text_field(page, row, self.typed, _("A path"), self._open_typed, first=True)
        widgets.button(page, opener, _("Open"), self._open_typed)
        if not self.entries:
            words = _("There are no folders here, and no files that end in {endings}.")
            page.text(
                words.format(endings=listed(self.endings, "or")), take_top(room, 44).midleft, 22, theme.DIM
            )
        for (path, is_folder), row in widgets.rows(page, room, self.scroll, self.entries, 42, 5):
            page.box(row, theme.ROW)
            page.control(row, partial(self._open, path))
            page.text(
                path.name,
                (row.x + 14, row.centery),
                22,
                face="sans" if is_folder else "bold",
                most=row.width - 130,
            )
            page.text(
                _("folder ›") if is_folder else "",
                (row.right - 14, row.centery),
                19,
                theme.DIM,
                align=RIGHT,
            )

    def _open_typed(self) -> None:
        if typed := self.typed.text.strip().strip("\"'"):
            self._open(self.folder / os.path.expanduser(typed))  # noqa: PTH111 (pathlib's raises for an unknown user)
        else:
            self.app.refuse(_("Choose a file from the list, or type its path."))

    def _open(self, path: Path) -> None:
        if os.path.isdir(path):  # noqa: PTH112 (pathlib's raises for a name that is too long)
            self._enter(path)
            self.typed = Field(limit=self.typed.limit)
        else:
            if os.path.isfile(path):  # noqa: PTH113 (otherwise it stays, for the path to be mended)
                self.close()
            self.take(path)

    def _enter(self, folder: Path) -> None:
        try:
            with explained(folder, "opened"), os.scandir(folder) as found:
                entries = [
                    (Path(each.path), each.is_dir())
                    for each in islice(found, MOST_LISTED)
                    if each.name[0] != "."
                ]
        except SaveError as error:
            self.app.refuse(str(error))
            return
        wanted = [
            (path, is_folder)
            for path, is_folder in entries
            if is_folder or path.name.lower().endswith(self.endings)
        ]
        self.entries = sorted(wanted, key=lambda entry: (entry[1], entry[0].name.lower()))
        self.folder, self.scroll = folder.resolve(), Scroll()
