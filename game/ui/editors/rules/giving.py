"""Giving abilities to a warrior or a ruleset, from the screen on which that is edited."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec import structs
from pygame import Rect

from game.authoring.shaping import Spot, Vetting
from game.content.abilities import Ability
from game.content.linking import abilities_in
from game.content.model import Item
from game.content.rules import Rules
from game.ui.app import App
from game.ui.editors.rules import lists
from game.ui.editors.rules.scene import WrittenOutEditor, edit_on_the_way, make_on_the_way
from game.ui.kit.controls import Scroll
from game.ui.kit.page import Page


@dataclass
class Giving:
    app: App
    owner: Callable[[], Any]
    change: Callable[[Any], object]
    rules_in_play: Callable[[], Rules]
    scroll: Scroll = field(default_factory=Scroll)

    @property
    def spot(self) -> Spot[Any]:
        """What it has already stays just as it is, as a shipped ruleset rests on shipped definitions."""
        owner = self.owner()
        held = (kind for each in abilities_in(owner) for kind in structs.astuple(each.definitions))
        return Spot(owner, Vetting(self.app.library, frozenset(each for kind in held for each in kind)))

    @property
    def rules(self) -> Rules:
        return self.rules_in_play()

    def go(self, spot: Spot[Any], typing: str | None = None) -> None:
        self.change(spot.item)

    def open_part(self, spot: Spot[Any]) -> None:
        self.app.open(WrittenOutEditor(self.app, spot.part, lambda ability: self.go(spot.holding(ability))))

    def make(self, kind: type[Item], use: Callable[[Any], object]) -> None:
        make_on_the_way(self.app, kind, use)

    def revise(self, item: Item) -> None:
        """The screen itself catches up with the files, as the editor closes."""
        edit_on_the_way(self.app, item, False, lambda _saved: None)

    def draw(self, page: Page, room: Rect, when_none: str, fixed: Sequence[Ability] = ()) -> None:
        lists.draw_rows(page, room, self.scroll, lists.ability_rows(self, when_none, fixed))
