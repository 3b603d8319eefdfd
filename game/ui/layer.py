"""What the window asks of each thing on its stack."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any

import pygame

from game.content.rules import Rules
from game.ui.kit.controls import Point
from game.ui.kit.page import LEAST_HEIGHT, Page

if TYPE_CHECKING:
    from game.battle.rulebook import Rulebook

#: Gives a thing as its file now has it. One that was changed in the game, or is now unreadable, stays as it is.
Renewal = Callable[[Any], Any]


class Layer(ABC):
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
    #: Whether its page may take a few frames to build, while all that moves goes on: see `pace.Attempts`.
    patient = False

    def __init__(self) -> None:
        self.page: Page | None = None
        #: If it is `patient`, the last that was built, which stays on show until there is another.
        self.stand_in: Page | None = None
        #: The parts of its page that were drawn with `Page.keep`.
        self.kept: dict[Hashable, Page] = {}
        #: The place, in pixels, of the control that keys act on.
        self.focus: Point | None = None

    @property
    @abstractmethod
    def large_text(self) -> bool: ...

    @abstractmethod
    def build(self, page: Page) -> None: ...

    def refresh(self) -> None:
        self.page = None
        self.kept.clear()

    def touch_up(self) -> None:
        """A refresh after which what is `kept` still holds: for pointing, which changes little and often."""
        self.page = None

    def rules_in_play(self) -> Rules | None:
        """What the rules reference describes, if it is opened over this scene."""
        return None

    def book_in_play(self) -> "Rulebook | None":
        """In a battle, every ability and condition that the reference should describe too."""
        return None

    def behind(self, page: Page) -> None:
        """Every frame, under what `build` drew."""

    def in_front(self, page: Page) -> None:
        """Every frame, over what `build` drew."""

    def for_players(self, page: Page) -> bool:
        """Every frame, on the players' screen. Gives whether it drew anything: if not, the scene beneath is asked."""
        return False

    def update(self, seconds: float) -> bool:
        """Every frame. Gives whether something is moving, and so wants the next frame soon."""
        return False

    def afterwards(self, seconds: float) -> bool:
        """The same, once the frame is on the screen: for work whose result can wait for the next."""
        return False

    def do_chores(self) -> bool:
        """Last of all, with what is left of the frame's `pace`. Gives whether there may be more."""
        return False

    def intercept(self, event: pygame.Event) -> bool:
        """A first look at raw input. Gives whether it was used up."""
        return False

    def intend(self, intent: str) -> None:
        """An intent that no control took."""

    def pointer(self, event: pygame.Event, over_panel: bool) -> None:
        """The mouse, where no control took it."""

    def holds_open(self) -> bool:
        """The window's close button was pressed. A scene with unsaved work asks about it, and gives True."""
        return False

    def resumed(self) -> None:
        """The scene over this one has closed."""

    def reworded(self) -> None:
        """The language has changed. Words that it keeps, other than on its page, must be made again."""

    def refocused(self) -> None:
        """The player is back from another program, where files may have been changed."""

    def files_changed(self, renewed: Renewal) -> None:
        """The library has been read afresh, after a save, an import, or a change made in another program."""

    def rescue(self) -> str | None:
        """The game has gone wrong, and this scene is about to close. Keeps any work, and says where."""
        return None

    def left(self) -> None:
        """This scene has closed, or the game has."""
