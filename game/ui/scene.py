"""One screen, or one panel over another screen."""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import TYPE_CHECKING

import pygame

from game.art.table import table
from game.content.rules import Rules
from game.ui.kit.controls import Point
from game.ui.kit.page import LEAST_HEIGHT, Page

if TYPE_CHECKING:
    from game.ui.app import App

_table = lru_cache(1)(table)


class Scene(ABC):
    """`build` draws it from its state, and is called again after any input or `refresh`."""

    #: Drawn over the scene beneath, which is dimmed and waits.
    floats = False
    tune = "title"
    #: Whether the arrow keys move the focus among its controls. If not, they come to `intend`.
    steers_focus = True
    #: In points. A scene that asks for more has smaller type.
    least_height = LEAST_HEIGHT
    #: Where a notice hides nothing that matters.
    notice_room: pygame.Rect | None = None

    def __init__(self, app: "App") -> None:
        self.app = app
        self.page: Page | None = None
        #: The place, in pixels, of the control that keys act on.
        self.focus: Point | None = None

    @property
    def large_text(self) -> bool:
        return self.app.settings.text_size == "large"

    @abstractmethod
    def build(self, page: Page) -> None: ...

    def refresh(self) -> None:
        self.page = None

    def close(self) -> None:
        self.app.close(self)

    def rules_in_play(self) -> Rules | None:
        """What the rules reference describes, if it is opened over this scene."""
        return None

    def behind(self, page: Page) -> None:
        """Every frame, under what `build` drew."""
        if not self.floats:
            page.pictures.append((_table(page.pixels), (0, 0)))

    def in_front(self, page: Page) -> None:
        """Every frame, over what `build` drew."""

    def update(self, seconds: float) -> bool:
        """Every frame. Gives whether something is moving, and so wants the next frame soon."""
        return False

    def intercept(self, event: pygame.Event) -> bool:
        """A first look at raw input. Gives whether it was used up."""
        return False

    def intend(self, intent: str) -> None:
        """An intent that no control took."""
        if intent == "back":
            self.close()

    def pointer(self, event: pygame.Event, over_panel: bool) -> None:
        """The mouse, where no control took it."""

    def holds_open(self) -> bool:
        """The window's close button was pressed. A scene with unsaved work asks about it, and gives True."""
        return False

    def resumed(self) -> None:
        """The scene over this one has closed."""

    def refocused(self) -> None:
        """The player is back from another program, where files may have been changed."""

    def rescue(self) -> str | None:
        """The game has gone wrong, and this scene is about to close. Keeps any work, and says where."""
        return None

    def left(self) -> None:
        """This scene has closed, or the game has."""
