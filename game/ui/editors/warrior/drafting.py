"""A warrior in the making, and what follows from a change to it: its cost, its figure and its attributes."""

from collections.abc import Callable

from msgspec import structs

from game.authoring.attributes import Making
from game.authoring.house_rules import latest_rules
from game.authoring.links import up_to_date
from game.authoring.looks import equipped
from game.authoring.own_files import is_own
from game.content.model import Side
from game.content.rules import Rules
from game.content.warriors import Warrior
from game.skirmish.points import measures, price
from game.ui.app import App
from game.ui.editors.editor import Editor
from game.ui.layer import Renewal


class Drafting(Editor[Warrior]):
    texts = ("name", "text", "hint")

    def __init__(self, app: App, warrior: Warrior, is_new: bool, saved: Callable[[Warrior], object]) -> None:
        self._first = structs.replace(warrior, cost=price(warrior)) if is_new else warrior
        super().__init__(app, self._first, is_new, saved)
        self.making, self._is_new = Making(warrior.attributes), is_new
        #: The shipped warriors, whose figures show which parts go together.
        self.models = [each for each in app.library.every(Warrior) if not is_own(each, app.library)]
        self.side: Side = "blue"
        self.rules, self._library = latest_rules(app.library), app.library

    def rules_in_play(self) -> Rules:
        return self.rules

    def cost_of(self, draft: Warrior) -> int:
        """One that was written by hand stands until the warrior fights differently."""
        return self._first.cost if measures(draft) == measures(self._first) else price(draft)

    def change(self, draft: Warrior, typing: str | None = None) -> None:
        """A new figure holds its gear, until it is dressed by hand."""
        if self._is_new and draft.look == self.draft.look == equipped(self.draft, self.models):
            draft = structs.replace(draft, look=equipped(draft, self.models))
        super().change(structs.replace(draft, cost=self.cost_of(draft)), typing)

    def resumed(self) -> None:
        """One of its abilities, or its weapon, may have been edited meanwhile."""
        if self._library is not self.app.library:
            self._library = self.app.library
            self.change(up_to_date(self.draft, self._links, self._library))

    def files_changed(self, renewed: Renewal) -> None:
        super().files_changed(renewed)
        self.rules = renewed(self.rules)

    def remake(self, making: Making) -> None:
        self.making = making
        self.set("attributes", making.attributes)

    def merged(self) -> None:
        self._first = self.draft
        super().merged()

    def travelled(self) -> None:
        if self.making.attributes != self.draft.attributes:
            self.making = Making(self.draft.attributes, self.making.way)
