"""What a form asks of the screen that it is on."""

from collections.abc import Callable
from typing import Any, Protocol

from game.authoring.shaping import Spot
from game.content.model import Item
from game.content.rules import Rules
from game.ui.app import App


class Host(Protocol):
    app: App

    @property
    def spot(self) -> Spot[Any]:
        """The draft, and the part of it that is on show."""

    @property
    def rules(self) -> Rules:
        """Those under which it is put into words."""

    def go(self, spot: Spot[Any], typing: str | None = None) -> None:
        """Takes its item as the draft, and shows its part."""

    def open_part(self, spot: Spot[Any]) -> None:
        """For editing: an ability that is written out in the draft."""

    def make(self, kind: type[Item], use: Callable[[Any], object]) -> None:
        """Opens an editor for a new one, and comes back with it once it is saved."""

    def revise(self, item: Item) -> None:
        """The same, for one of the user's own."""
