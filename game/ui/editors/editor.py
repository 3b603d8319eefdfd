"""What the editors share: a draft with its history, saving, and never losing work."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Generic, TypeVar

import pygame
from msgspec import structs
from pygame import Rect

from game.art.palette import GOLD
from game.authoring.drafts import Draft, DraftFile
from game.authoring.links import links_in
from game.authoring.merging import Choices, Conflicts
from game.authoring.own_files import free_name, store
from game.content.model import ContentError, Item
from game.language import _
from game.saves.disk import MOST_LETTERS
from game.ui.app import App
from game.ui.dialogs import MOST_TEXT, Question
from game.ui.editors import file_actions
from game.ui.editors.conflicts import Settling
from game.ui.editors.safeguard import Safeguard
from game.ui.keys import chord
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Field, Press
from game.ui.kit.layout import take_right
from game.ui.kit.page import Page
from game.ui.layer import Renewal
from game.ui.scene import Scene

T = TypeVar("T", bound=Item)

MOST_UNDONE = 500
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
        self._links = links_in(item, app.library)
        self._safeguard = Safeguard(app)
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
            self._links |= links_in(draft, self.app.library)
            self._safeguard.keep(self._unsaved_work())
            self.refresh()

    def resume(self, draft: Draft[T], file: DraftFile) -> None:
        """Takes up work that was begun on this editor's item before the game last stopped."""
        self._safeguard.file, self._links = file, self._links | draft.links
        self._travel([draft.item], self._past)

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

    def merged(self) -> None:
        """Saving has brought changes from the files into the draft."""
        self.travelled()

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def save(self, then: Press | None = None, choices: Choices | None = None) -> None:
        """`then` follows once it is saved, which may be after a question."""
        if not self.draft.name:
            self.app.refuse(_("Give it a name first."))
            return
        self._store(self.draft, self._opened(), then, choices or {})

    def put_away(self, item: T, opened: T | None, choices: Choices) -> T:
        """Gives it as it is then kept."""
        return store(item, opened, self._links, choices)

    def sheet(self, page: Page) -> Rect:
        """A panel with the toolbar at its head. Gives the room inside."""
        room = widgets.sheet(page, "", None)
        self.toolbar(page, widgets.head_of(room))
        return room

    def toolbar(self, page: Page, bar: Rect, *more: tuple[str, str, str, str, Press]) -> None:
        """`more` are further buttons, each a label, an icon, a key, a tip and what it does."""
        widgets.button(page, take_right(bar, 130, 8), _("Back"), self._leave, key="back")
        due = self.unsaved or not self._stored
        style = theme.PRIMARY if due else theme.BUTTON
        widgets.button(page, take_right(bar, 130, 8), _("Save"), self.save, style=style, key="save")
        tip = _("Export"), _("Makes one file, with everything that this needs, to send to someone.")
        widgets.button(page, take_right(bar, 130, 8), _("Export"), self._export, key=EXPORT, tip=tip)
        for label, icon, key, text, press in reversed(more):
            widgets.button(page, take_right(bar, 190, 8), label, press, icon=icon, key=key, tip=(label, text))
        for label, key, press, steps, none in (
            (_("Redo"), REDO, self.redo, self._future, _("There is nothing to redo.")),
            (_("Undo"), "undo", self.undo, self._past, _("There is nothing to undo.")),
        ):
            barred = None if steps else none
            widgets.button(page, take_right(bar, 120, 8), label, press, key=key, barred=barred)
        width = page.text(
            self.draft.name or _("No name"), bar.midleft, 34, GOLD, "serif", most=bar.width - 110
        )
        if due:
            page.text(_("not saved"), (bar.x + width + 14, bar.centery + 4), 19, theme.DIM)

    def intercept(self, event: pygame.Event) -> bool:
        """The shortcuts that every editor has, which work while typing too."""
        shortcuts = {"ctrl+s": self.save, "ctrl+z": self.undo, "ctrl+y": self.redo, "ctrl+shift+z": self.redo}
        if press := event.type == pygame.KEYDOWN and shortcuts.get(chord(event)):
            press()
            self.refresh()
        return bool(press)

    def files_changed(self, renewed: Renewal) -> None:
        """With unsaved work here, its own file's changes wait for Save, which puts the two together."""
        if self._stored and not self.unsaved:
            with suppress(ContentError):
                filed = self.app.library.get(type(self._stored), self._stored.id)
                if filed != self._stored:
                    self._adopt(filed)
                    self._stored = self._kept = filed

    def holds_open(self) -> bool:
        if self.unsaved and self._asking not in self.app.scenes:
            self._ask(self.app.ask_to_quit)
        return self.unsaved

    def rescue(self) -> str | None:
        return self._safeguard.rescue(self._unsaved_work())

    def left(self) -> None:
        self._safeguard.file.close()

    def _opened(self) -> T | None:
        """The draft as last kept, so that only what was edited here is written. None if it has no file."""
        return self._stored and structs.replace(self._kept, id=self._stored.id)

    def _unsaved_work(self) -> Draft[T] | None:
        if not self.unsaved:
            return None
        start = self._opened() or self._kept
        return Draft(structs.replace(self.draft, id=start.id), start, not self._stored, self._links)

    def _store(self, item: T, opened: T | None, then: Press | None, choices: Choices) -> None:
        stored = None
        with file_actions.on_disk(self.app, _("Not saved")):
            try:
                stored = self.put_away(item, opened, choices)
            except Conflicts as found:
                copy = partial(self._save_copy, then)
                self.app.open(
                    Settling(
                        self.app, found.conflicts, lambda more: self.save(then, {**choices, **more}), copy
                    )
                )
        if not stored:
            return
        as_here = stored == structs.replace(item, id=stored.id)
        if stored != structs.replace(self.draft, id=stored.id):
            self._adopt(stored)
        self._stored, self._kept = stored, self.draft
        self._safeguard.keep(None)
        self.app.notify(
            _("Saved “{name}”.").format(name=stored.shown_name)
            if as_here
            else _("Saved “{name}”, with what was changed in your files meanwhile.").format(
                name=stored.shown_name
            )
        )
        self._saved(stored)
        if then:
            then()

    def _adopt(self, filed: T) -> None:
        """The earlier drafts lack what came from the file, so to go back to one would undo that unseen."""
        self.draft, self._past, self._future, self._typing = filed, [], [], None
        self._links |= links_in(filed, self.app.library)
        self.fields = self._fields()
        self.merged()

    def _save_copy(self, then: Press | None) -> None:
        name = free_name(type(self.draft), self.draft.name, self.app.library)
        self._store(structs.replace(self.draft, name=name), None, then, {})

    def _leave(self) -> None:
        if self.unsaved:
            self._ask(lambda: None)
        else:
            self.close()

    def _ask(self, then: Press) -> None:
        def finish() -> None:
            self._safeguard.keep(None)
            self.close()
            then()

        answers: dict[str, Press | None] = {
            _("Save"): partial(self.save, finish),
            _("Discard them"): finish,
            _("Keep editing"): None,
        }
        text = _("“{name}” has changes that are not saved.").format(name=self.draft.name or _("No name"))
        self._asking = Question(self.app, _("Save your changes?"), text, answers)
        self.app.open(self._asking)

    def _export(self) -> None:
        file_actions.export(self.app, self.draft)

    def _travel(self, source: list[T], trail: list[T]) -> None:
        if source:
            trail.append(self.draft)
            self.draft, self._typing = source.pop(), None
            self.fields = self._fields()
            self._safeguard.keep(self._unsaved_work())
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
