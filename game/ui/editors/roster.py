"""Choosing one warrior: from all that there are, as a rule."""

from collections.abc import Callable, Sequence
from math import ceil

from game.authoring.own_files import guests, is_own
from game.content.library import Library
from game.content.model import Side
from game.content.warriors import Warrior
from game.language import alphabetical
from game.ui.app import App
from game.ui.kit import widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.page import Page
from game.ui.scene import Scene
from game.ui.skirmish import gallery

USUAL = "soldier"
#: Figures that the panel has room for.
ACROSS, MOST_ROWS = 10, 4


def roster(library: Library) -> list[Warrior]:
    """The user's own first."""
    filed = sorted(
        library.every(Warrior), key=lambda each: (not is_own(each, library), alphabetical(each.shown_name))
    )
    own = sum(is_own(each, library) for each in filed)
    return [*filed[:own], *guests(library), *filed[own:]]


def usual_warrior(library: Library) -> Warrior:
    """What a new warband or scenario starts with, and the first foe to measure oneself against."""
    return min(library.every(Warrior), key=lambda each: each.id != USUAL)


class Roster(Scene):
    floats = True

    def __init__(
        self,
        app: App,
        title: str,
        side: Side,
        chosen: Warrior | None,
        choose: Callable[[Warrior], object],
        among: Sequence[Warrior] = (),
    ) -> None:
        super().__init__(app)
        self.title, self.side, self.choose = title, side, choose
        self.warriors, self.scroll = among or roster(app.library), Scroll()
        self.chosen = self.warriors.index(chosen) if chosen in self.warriors else None

    def build(self, page: Page) -> None:
        rows = min(MOST_ROWS, ceil(len(self.warriors) / ACROSS))
        room = widgets.sheet(page, self.title, self.close, 1500, 108 + 160 * rows)
        gallery.shelves(page, room, self.scroll, self.warriors, self.side, self._pick, self.chosen)

    def _pick(self, index: int) -> None:
        self.close()
        self.choose(self.warriors[index])
