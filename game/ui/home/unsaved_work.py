"""The drafts that were open when the game last stopped."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Rect

from game.authoring import drafts
from game.authoring.drafts import Draft, DraftFile, Waiting
from game.content.abilities import Ability, Condition, Terrain
from game.content.model import Item
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.warriors import Warband, Warrior, Weapon
from game.language import N_, _
from game.language.figures import moment_text
from game.saves.disk import SaveError
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.editors.board.scene import ScenarioEditor
from game.ui.editors.editor import Editor
from game.ui.editors.rules.scene import KINDS, RuleEditor
from game.ui.editors.warband import WarbandEditor
from game.ui.editors.warrior.scene import WarriorEditor
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_right, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene
from game.ui.workshop.house_rules import HouseRules

_EDITORS: dict[type[Item], Callable[..., Editor[Any]]] = {
    Warrior: WarriorEditor,
    Warband: WarbandEditor,
    Scenario: ScenarioEditor,
    **dict.fromkeys(KINDS, RuleEditor),
}
_ABOUT: dict[type[Item], str] = {
    Warrior: N_("A warrior, last changed {when}"),
    Warband: N_("A warband, last changed {when}"),
    Scenario: N_("A scenario, last changed {when}"),
    Ability: N_("An ability, last changed {when}"),
    Condition: N_("A condition, last changed {when}"),
    Weapon: N_("A weapon, last changed {when}"),
    Terrain: N_("A terrain, last changed {when}"),
    Rules: N_("House rules made from this ruleset, last changed {when}"),
}
_ROW = 70


class UnsavedWork(Scene):
    floats = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.waiting, self.scroll = drafts.waiting(), Scroll()

    def build(self, page: Page) -> None:
        height = 164 + (_ROW + 6) * min(len(self.waiting), 7)
        room = widgets.sheet(page, _("Unsaved work"), self.close, 1100, height)
        text = _("The game stopped before this was saved. It stays here until you save it or discard it.")
        page.text(text, take_top(room, 34, 12).midleft, 22, most=room.width)
        for each, row in widgets.rows(page, room, self.scroll, self.waiting, _ROW):
            self._row(page, row, each)

    def _row(self, page: Page, row: Rect, waiting: Waiting) -> None:
        discard, go_on = take_right(row, 140, 8), take_right(row, 160, 8)
        page.box(row, theme.ROW if waiting.draft else theme.BARRED)
        if draft := waiting.draft:
            when = moment_text(waiting.when)
            name, about = draft.item.name or _("No name"), _(_ABOUT[type(draft.item)]).format(when=when)
            resume, first = partial(self._resume, waiting, draft), waiting is self.waiting[0]
            widgets.button(page, go_on, _("Carry on"), resume, style=theme.PRIMARY, first=first)
        else:
            name, about = _("A draft that will not open"), waiting.fault or ""
            widgets.button(page, go_on, _("Why?"), partial(self.app.open, Question(self.app, name, about)))
        page.text(name, (row.x + 16, row.y + 24), 25, face="serif", most=row.width - 32)
        page.text(about, (row.x + 16, row.y + 52), 19, theme.DIM, most=row.width - 32)
        answers = {_("Discard it"): partial(self._discard, waiting), _("Keep it"): None}
        question = Question(
            self.app, _("Discard this work?"), _("Its changes will be gone for good."), answers
        )
        widgets.button(page, discard, _("Discard…"), partial(self.app.open, question))

    def _resume(self, waiting: Waiting, draft: Draft[Any]) -> None:
        try:
            file = DraftFile(waiting.path)
        except SaveError as error:
            self.app.refuse(str(error))
            return
        screen: HouseRules | Editor[Any]
        if isinstance(draft.start, Rules):
            screen = HouseRules(self.app, draft.start)
        else:
            screen = _EDITORS[type(draft.start)](self.app, draft.start, draft.is_new, lambda _unused: None)
        self.app.replace(self, screen)
        screen.resume(draft, file)

    def _discard(self, waiting: Waiting) -> None:
        try:
            DraftFile(waiting.path).discard()
        except SaveError as error:
            self.app.refuse(str(error))
        self.waiting = drafts.waiting()
        if not self.waiting:
            self.close()
