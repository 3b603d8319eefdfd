"""What the workshop needs to know of each kind of content that it lists."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from msgspec import structs
from pygame import Rect

from game.authoring.own_files import free_name
from game.content.model import Item, in_players_language
from game.language import _
from game.ui.app import App
from game.ui.kit.page import Page
from game.ui.scene import Scene

Edit = Callable[[Any], object]


class Section(ABC):
    kind: type[Item]
    #: What several are called, and a new one.
    title: str
    new: str

    def __init__(self, app: App) -> None:
        self.app = app

    @abstractmethod
    def editor(self, item: Any, is_new: bool, saved: Edit) -> Scene: ...

    @abstractmethod
    def begin(self, edit: Edit) -> None:
        """Gives `edit` a new one, perhaps after a question."""

    @abstractmethod
    def preview(self, page: Page, room: Rect, item: Any) -> None: ...

    def copy(self, item: Any, edit: Edit) -> None:
        name = free_name(self.kind, item.shown_name, self.app.library)
        edit(structs.replace(in_players_language(item), id="", name=name))

    def mark(self, page: Page, row: Rect, item: Any) -> None:
        """A small picture, cut from the left of its row in the list."""

    def new_name(self) -> str:
        return free_name(self.kind, _(self.new), self.app.library)
