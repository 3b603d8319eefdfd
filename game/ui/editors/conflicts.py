"""Asking which to keep, where an editor and its file have both changed the same thing."""

from collections.abc import Callable
from functools import partial
from typing import Any, assert_never

from msgspec import structs
from pygame import Rect

from game.authoring.merging import Choices, Conflict, Version
from game.content.dials import dials, spelled
from game.content.model import Item, Model
from game.language import N_, _, listed, worded
from game.narration.names import SCORE_NAMES
from game.ui.app import App
from game.ui.editors.labels import KEYS, NAMES, SLOT_NAMES
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press, Scroll
from game.ui.kit.layout import columns, take_bottom, take_left, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.scene import Scene

_HEADINGS: dict[Version, str] = {"editor": N_("On this screen"), "file": N_("In the file")}
_ROW, _LABEL, _MOST_NAMED = 58, 400, 4


class Settling(Scene):
    """Neither version is chosen beforehand, so that no hasty Enter loses one."""

    floats = True

    def __init__(
        self, app: App, conflicts: list[Conflict], save: Callable[[Choices], object], save_copy: Press
    ) -> None:
        super().__init__(app)
        self.conflicts, self.save, self.save_copy = conflicts, save, save_copy
        self.choices: dict[Conflict, Version] = {}
        self.scroll = Scroll()

    def build(self, page: Page) -> None:
        text = _introduction(self.conflicts[0])
        lines, rows = page.height_of(text, 1144, 22), min(len(self.conflicts), 7)
        room = widgets.sheet(page, _("The file has changed too"), None, 1200, 236 + lines + (_ROW + 6) * rows)
        take_top(room, page.paragraph(text, room, 22), 12)
        self._buttons(page, take_bottom(room, 54, 14))
        head = take_top(room, 30, 4)
        head.width -= (widgets.SCROLLBAR + 8) * (rows < len(self.conflicts))
        take_left(head, _LABEL, 10)
        for heading, cell in zip(map(_, _HEADINGS.values()), columns(head, 2), strict=True):
            page.text(heading, cell.center, 21, theme.LABEL, "bold", CENTRE)
        for conflict, row in widgets.rows(page, room, self.scroll, self.conflicts, _ROW):
            self._row(page, row, conflict)

    def _row(self, page: Page, row: Rect, conflict: Conflict) -> None:
        label = take_left(row, _LABEL, 10)
        page.box(label, theme.WELL)
        page.text(_subject(conflict), (label.x + 14, label.centery), 22, face="bold", most=_LABEL - 28)
        values = conflict.editor, conflict.file
        for version, value, cell in zip(_HEADINGS, values, columns(row, 2), strict=True):
            style = theme.CHOSEN if self.choices.get(conflict) == version else theme.BUTTON
            words, choose = (
                _option(conflict, version, value),
                partial(self.choices.__setitem__, conflict, version),
            )
            first = conflict is self.conflicts[0] and version == "editor"
            widgets.button(
                page, cell, words, choose, style=style, tip=(_(_HEADINGS[version]), words), first=first
            )

    def _buttons(self, page: Page, row: Rect) -> None:
        save, copy, cancel = columns(row, 3, 12)
        barred = (
            _("Choose one of the two in each row first.") if len(self.choices) < len(self.conflicts) else None
        )
        settle = partial(self._finish, partial(self.save, self.choices))
        widgets.button(page, save, _("Save"), settle, style=theme.PRIMARY, barred=barred)
        tip = (
            _("Save as a copy"),
            _("Saves what is on this screen under another name, and leaves the file as it is."),
        )
        widgets.button(page, copy, _("Save as a copy"), partial(self._finish, self.save_copy), tip=tip)
        widgets.button(page, cancel, _("Cancel"), self.close, key="back")

    def _finish(self, then: Press) -> None:
        self.close()
        then()


def _introduction(conflict: Conflict) -> str:
    if conflict.about == "whole":
        return _("The changes made here and those made in the file cannot both stand.\n{details}").format(
            details=conflict.details[0]
        )
    return _(
        "These were changed both here and in the file. Choose which to keep. Every other change is kept."
    )


def _subject(conflict: Conflict) -> str:
    keys, hexes = " › ".join(map(_step, conflict.place)), conflict.details
    match conflict.about:
        case "value":
            return keys
        case "order":
            return _("The order of {keys}").format(keys=keys)
        case "hexes" if len(hexes) > _MOST_NAMED:
            return _("{keys} › {hexes} and {count} more hexes").format(
                keys=keys, hexes=hexes[0], count=len(hexes) - 1
            )
        case "hexes":
            return f"{keys} › {listed(hexes)}"
        case "board":
            return _("The whole map, with its heights")
        case "whole":
            return _("Everything")
        case _:
            assert_never(conflict.about)


def _step(key: str | int) -> str:
    """As the editors call it. What none of them shows goes by its key, and an entry of a list by its number."""
    shown = {name: label.name for labels in KEYS.values() for name, label in labels.items()}
    if name := (shown | SLOT_NAMES | SCORE_NAMES | NAMES).get(str(key)):
        return _(name)
    return worded(str(key), "dial") if key in dials() else str(key)


def _option(conflict: Conflict, version: Version, value: Any) -> str:
    if conflict.about == "whole":
        return _("Only the changes made here") if version == "editor" else _("Only the file’s changes")
    if conflict.about == "board":
        return _("The one of {columns} by {rows}").format(
            columns=value.board().columns, rows=value.board().rows
        )
    return _shown(value) or _("Nothing")


def _shown(value: Any) -> str:
    if isinstance(value, Item):
        return value.shown_name
    if isinstance(value, Model):
        return " ".join(filter(None, map(_shown, (value.__struct_config__.tag, *structs.astuple(value)))))
    if isinstance(value, tuple):
        return ", ".join(map(_shown, value))
    return "" if value is None else " ".join(spelled(value).split())
