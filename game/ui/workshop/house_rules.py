"""Making a house rule, and saving it, playing it or putting it to the lab."""

from contextlib import suppress
from functools import partial

from msgspec import structs
from pygame import Rect

from game.authoring.house_rules import differences, exists, save_house_rules
from game.content.library import Library
from game.content.model import ContentError
from game.content.rules import Rules
from game.saves.disk import SaveError
from game.ui.app import App
from game.ui.dialogs import Naming, Question
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press
from game.ui.kit.layout import take_left, take_right
from game.ui.kit.page import Page
from game.ui.screens.rulesets import pick_rules
from game.ui.screens.setting_up import SettingUp
from game.ui.workshop.dial_board import DialBoard
from game.ui.workshop.lab import Lab


class HouseRules(DialBoard):
    title = "House rules"

    def __init__(self, app: App, rules: Rules | None = None) -> None:
        rules = rules or app.library.rules()
        super().__init__(app, rules, rules)
        #: The dials as they were last saved, under the name that they were given.
        self.saved: Rules | None = None

    @property
    def unsaved(self) -> bool:
        return all(differences(self.rules, kept) for kept in (self.base, self.saved) if kept)

    def rules_in_play(self) -> Rules:
        """Under a name that does not pass them off as the ruleset that they came from."""
        if self.unsaved:
            return structs.replace(
                self.rules, name=f"{self.base.name[:50]}, changed", text="A house rule that is not yet saved."
            )
        return self.saved if self.saved and not differences(self.rules, self.saved) else self.base

    def foot(self, page: Page, room: Rect) -> None:
        same = None if differences(self.rules, self.base) else "Turn a dial first."
        widgets.button(
            page,
            take_right(room, 200, 10),
            "Save…",
            partial(self._name, None),
            style=theme.PRIMARY,
            icon="save",
            tip=("Save", "Under a name, so that it is offered wherever rules are chosen."),
        )
        widgets.button(page, take_right(room, 210, 20), "Play a battle", self._play, icon="clash")
        widgets.button(
            page,
            take_right(room, 340, 10),
            "What does this change do?",
            lambda: self.app.open(Lab(self.app, self.base, self.rules)),
            icon="mana",
            tip=("The Lab", f"Play the same battles under these rules and under {self.base.name}."),
            barred=same,
        )
        widgets.button(
            page, take_right(room, 230, 10), "Read the rules", self.app.open_reference, icon="book"
        )
        widgets.button(
            page,
            take_left(room, 420),
            f"Start from: {self.base.name}",
            partial(pick_rules, self.app, "Start from", self.base, self._start_from),
            icon="dice",
            tip=(self.base.name, self.base.text),
        )

    def intend(self, intent: str) -> None:
        if intent == "back":
            self._once_safe(self.close)

    def holds_open(self) -> bool:
        if self.unsaved:
            self._once_safe(self.app.quit)
        return self.unsaved

    def _once_safe(self, then: Press) -> None:
        if not self.unsaved:
            then()
        elif not isinstance(self.app.scenes[-1], Question):
            answers: dict[str, Press | None] = {
                "Save…": partial(self._name, then),
                "Discard": then,
                "Keep working": None,
            }
            self.app.open(Question(self.app, "Save these rules?", "Your changes are not saved.", answers))

    def _start_from(self, rules: Rules) -> None:
        def start() -> None:
            self.base, self.rules, self.saved = rules, rules, None

        self._once_safe(start)

    def _play(self) -> None:
        setting_up = SettingUp(self.app)
        setting_up.terms.rules = self.rules_in_play()
        self.app.open(setting_up)

    def _name(self, then: Press | None) -> None:
        name = ""
        with suppress(SaveError):  # saving will say what is wrong
            own = (self.saved or self.base).name
            name = own if exists(own) else ""
        self.app.open(Naming(self.app, "Name these rules", name, partial(self._save, then)))

    def _save(self, then: Press | None, name: str, replace: bool = False) -> None:
        try:
            if exists(name) and not replace:
                answers = {
                    "Replace it": partial(self._save, then, name, True),
                    "Another name": partial(self._name, then),
                    "Cancel": None,
                }
                text = f"You already have a house rule by the name “{name}”."
                self.app.open(Question(self.app, "Replace it?", text, answers))
                return
            path = save_house_rules(name, self.rules, self.base)
            self.app.library = Library()
            self.saved = self.app.library.get(Rules, path.stem)
        except (SaveError, ContentError) as error:
            self.app.refuse(str(error))
            return
        if self.saved.id == self.base.id:  # what it started from is gone
            self.base = self.rules = self.saved
        self.app.notify(f"Saved {self.saved.name} as {path}")
        if then:
            then()
