"""What the editors share: a draft with its history, saving, and never losing work."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

import pygame
from msgspec import structs
from pygame import Rect

from game.art.palette import GOLD
from game.authoring import sharing
from game.authoring.own_files import store
from game.content.model import ContentError, Item
from game.saves.disk import MOST_LETTERS
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.editors import file_actions
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Field, Press
from game.ui.kit.layout import take_right
from game.ui.kit.page import Page
from game.ui.scene import Scene

T = TypeVar("T", bound=Item)

MOST_UNDONE = 500
MOST_TEXT = 600
#: The editors have no keys of their own to rebind. These intents of the battle are on R and E, as a rule.
REDO, EXPORT = "approach", "explain"


class Editor(Scene, Generic[T]):
    #: The draft's keys that are typed into.
    texts: tuple[str, ...] = ("name", "text")

    def __init__(self, app: App, item: T, is_new: bool, saved: Callable[[T], object]) -> None:
        """`saved` is told of the item each time that it is stored."""
        super().__init__(app)
        self.draft = self._kept = item
        self._stored = None if is_new else item
        self._saved = saved
        self._past: list[T] = []
        self._future: list[T] = []
        #: A run of changes to one text is one step to undo.
        self._typing: str | None = None
        self._asking: Question | None = None
        self.fields = self._fields()
        self.fields["name"].suggested = is_new

    @property
    def unsaved(self) -> bool:
        return self.draft != self._kept

    def change(self, draft: T, typing: str | None = None) -> None:
        if draft != self.draft:
            if not typing or typing != self._typing:
                self._past = [*self._past[1 - MOST_UNDONE :], self.draft]
            self.draft, self._future, self._typing = draft, [], typing
            self.refresh()

    def set(self, key: str, value: Any) -> None:
        self.change(structs.replace(self.draft, **{key: value}))

    def attempt(self, edit: Callable[..., T], *arguments: Any, **changes: Any) -> bool:
        """Applies an edit to the draft, or says why it cannot be made."""
        try:
            self.change(edit(self.draft, *arguments, **changes))
        except ContentError as error:
            self.app.refuse(str(error))
            return False
        return True

    def travelled(self) -> None:
        """Undo or redo has put another draft in place."""

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def save(self) -> bool:
        if not self.draft.name:
            self.app.refuse("Give it a name first.")
            return False
        with file_actions.on_disk(self.app, "Not saved"):
            # Against the draft as last kept, so that only what was edited here is written.
            opened = self._stored and structs.replace(self._kept, id=self._stored.id)
            self._stored, self._kept = store(self.draft, opened), self.draft
            self.app.notify(f"Saved “{self.draft.name}”.")
            self._saved(self._stored)
            return True
        return False

    def sheet(self, page: Page) -> Rect:
        """A panel with the toolbar at its head. Gives the room inside."""
        room = widgets.sheet(page, "", None)
        self.toolbar(page, Rect(room.x, room.y - 65, room.width, 44))
        return room

    def toolbar(self, page: Page, bar: Rect, *more: tuple[str, str, str, str, Press]) -> None:
        """`more` are further buttons, each a label, an icon, a key, a tip and what it does."""
        widgets.button(page, take_right(bar, 130, 8), "Back", self._leave, key="back")
        due = self.unsaved or not self._stored
        style = theme.PRIMARY if due else theme.BUTTON
        widgets.button(page, take_right(bar, 130, 8), "Save", self.save, style=style, key="save")
        tip = "Export", "Makes one file, with everything that this needs, to send to someone."
        widgets.button(page, take_right(bar, 130, 8), "Export", self._export, key=EXPORT, tip=tip)
        for label, icon, key, text, press in reversed(more):
            widgets.button(page, take_right(bar, 190, 8), label, press, icon=icon, key=key, tip=(label, text))
        for label, key, press, steps in (
            ("Redo", REDO, self.redo, self._future),
            ("Undo", "undo", self.undo, self._past),
        ):
            barred = None if steps else f"There is nothing to {label.lower()}."
            widgets.button(page, take_right(bar, 120, 8), label, press, key=key, barred=barred)
        width = page.text(self.draft.name or "No name", bar.midleft, 34, GOLD, "serif", most=bar.width - 110)
        if due:
            page.text("not saved", (bar.x + width + 14, bar.centery + 4), 19, theme.DIM)

    def intercept(self, event: pygame.Event) -> bool:
        """The shortcuts that every editor has, which work while typing too."""
        if (
            event.type != pygame.KEYDOWN
            or not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
            or event.mod & pygame.KMOD_ALT
        ):
            return False  # Windows reports AltGr, which types letters, as Ctrl and Alt
        back = self.redo if event.mod & pygame.KMOD_SHIFT else self.undo
        shortcuts: dict[int, Press] = {pygame.K_s: self.save, pygame.K_y: self.redo, pygame.K_z: back}
        if press := shortcuts.get(event.key):
            press()
            self.refresh()
        return bool(press)

    def holds_open(self) -> bool:
        if self.unsaved and self._asking not in self.app.scenes:
            self._ask(self.app.ask_to_quit)
        return self.unsaved

    def rescue(self) -> str | None:
        if not self.unsaved:
            return None
        name = f"{self.draft.name[: MOST_LETTERS - 10]} (unsaved)"
        path = sharing.export(structs.replace(self.draft, name=name))
        return f"Your unsaved work is in {path}. Import it to go on."

    def _leave(self) -> None:
        if self.unsaved:
            self._ask(lambda: None)
        else:
            self.close()

    def _ask(self, then: Press) -> None:
        def finish(saving: bool) -> None:
            if not saving or self.save():
                self._kept = self.draft
                self.close()
                then()

        answers = {
            "Save": partial(finish, True),
            "Discard them": partial(finish, False),
            "Keep editing": None,
        }
        text = f"“{self.draft.name or 'No name'}” has changes that are not saved."
        self._asking = Question(self.app, "Save your changes?", text, answers)
        self.app.open(self._asking)

    def _export(self) -> None:
        file_actions.export(self.app, self.draft)

    def _travel(self, source: list[T], trail: list[T]) -> None:
        if source:
            trail.append(self.draft)
            self.draft, self._typing = source.pop(), None
            self.fields = self._fields()
            self.travelled()

    def _fields(self) -> dict[str, Field]:
        def typed(key: str) -> None:
            self.change(structs.replace(self.draft, **{key: self.fields[key].text.strip()}), key)

        return {
            key: Field(
                getattr(self.draft, key), MOST_LETTERS if key == "name" else MOST_TEXT, 0, partial(typed, key)
            )
            for key in self.texts
        }
