"""The drawer itself. It takes one side of the window, and the whole board is fitted into the rest."""

from functools import partial

import pygame
from pygame import Rect

from game.art.palette import GOLD
from game.battle.rulebook import Rulebook
from game.content.rules import Rules
from game.language import _
from game.ui.battle.overlay import marks_of
from game.ui.battle.panels.rolls import spans
from game.ui.battle.scene import BattleScene
from game.ui.board.view import Marks
from game.ui.desk.board import BoardTab
from game.ui.desk.checks import ChecksTab
from game.ui.desk.conditions import ConditionsTab
from game.ui.desk.dials import DialsTab
from game.ui.desk.dice import DiceTab
from game.ui.desk.modifiers import ModifiersTab
from game.ui.desk.notes import NotesTab
from game.ui.desk.tab import GAP, ROW, Tab, present
from game.ui.desk.warrior import WarriorTab
from game.ui.desk.weapons import WeaponsTab
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene

TABS = (WarriorTab, ConditionsTab, ModifiersTab, WeaponsTab, ChecksTab, DiceTab, BoardTab, DialsTab, NotesTab)
WIDTH, ACROSS, LOG_LINES = 680, 3, 3


class Desk(Scene):
    tune = "battle"
    least_height = 1080

    def __init__(self, battle: BattleScene) -> None:
        super().__init__(battle.app)
        self.beneath, self.flow, self.view = battle, battle.flow, battle.stage.view
        self.flow.skip()
        self.flow.stop_finishing()
        self.who = battle.aim.subject
        battle.aim.wants_table = battle.aim.wants_table is not False
        self.tabs: list[Tab] = [kind(self.flow, self.close) for kind in TABS]
        self.tab, self.marks = self.tabs[0], Marks()

    @property
    def large_text(self) -> bool:
        return self.beneath.large_text

    def rules_in_play(self) -> Rules:
        return self.beneath.rules_in_play()

    def book_in_play(self) -> Rulebook:
        return self.beneath.book_in_play()

    def build(self, page: Page) -> None:
        room = page.area.inflate(-28, -26)
        self._drawer(page, take_right(room, WIDTH, 14))
        self._log(page, take_bottom(room, 34 * LOG_LINES + 28))
        self._board(page, room)

    def _drawer(self, page: Page, rect: Rect) -> None:
        page.box(rect, theme.PANEL)
        room, names = rect.inflate(-44, -36), present(self.flow)
        top = take_top(room, 46, 12)
        widgets.button(page, take_right(top, 170, 12), _("Back"), self.close, key="back")
        page.label(_("Referee"), top, 36, GOLD, "serif")
        self._undoing(page, take_bottom(room, ROW, 14))
        if not self.flow.battle.pending or not names:
            page.label(_("The battle is over."), take_top(room, 60), 26)
            return
        cells = [
            cell for _row in range(len(TABS) // ACROSS) for cell in columns(take_top(room, 44, 6), ACROSS, 6)
        ]
        for tab, cell in zip(self.tabs, cells, strict=True):
            style = theme.CHOSEN if tab is self.tab else theme.BUTTON
            turn = partial(setattr, self, "tab", tab)
            widgets.button(page, cell, _(tab.name), turn, style=style, face="serif", first=tab is self.tab)
        take_top(room, 10)
        self.who = self.who if self.who in names else next(iter(names))
        fighter = self.flow.battle.fighters[self.who]
        if self.tab.is_personal:
            row = take_top(room, 56, 12)
            page.portrait(fighter.sheet.warrior.look, fighter.side, take_left(row, 62, 8).center, 25)
            widgets.carousel(page, row.inflate(0, -6), names, self.who, partial(setattr, self, "who"))
        self.tab.draw(page, room, fighter)

    def _undoing(self, page: Page, row: Rect) -> None:
        flow, (undo, take_back) = self.flow, columns(row, 2, GAP)
        barred = None if flow.conductor.can_undo else _("Nothing has been done since the last roll.")
        tip = _("Undo"), _("The last ruling or decision, as if it had never been.")
        widgets.button(page, undo, _("Undo"), flow.undo, icon="undo", key="undo", tip=tip, barred=barred)
        barred = None if flow.conductor.record.last_played() else _("Nothing has been done yet.")
        tip = _("Take back"), _("The last command, even a roll. The same dice do not come again.")
        widgets.button(page, take_back, _("Take back"), flow.take_back, icon="dice", tip=tip, barred=barred)

    def _log(self, page: Page, rect: Rect) -> None:
        """Its last lines, in which a ruling is seen to have been made."""
        page.box(rect, theme.PANEL)
        room = rect.inflate(-44, -28)
        for line in self.flow.conductor.log.lines[-LOG_LINES:]:
            page.paragraph(spans(line), take_top(room, 34), 23)

    def _board(self, page: Page, room: Rect) -> None:
        view, scene = self.view, self.beneath
        if page.rect(room) != view.viewport:
            view.stand_on(page, page.rect(room))
            view.zoom(-len(view.rungs))
            view.arrive()
        piece = scene.stage.pieces.get(self.who) if self.tab.is_personal else None
        cursor, scene.aim.cursor = scene.aim.cursor, piece.hex if piece else None
        self.marks = marks_of(self.flow, scene.aim, None, None, scene.perils)
        scene.aim.cursor = cursor  # or choosing a foe here would aim an attack at it
        if piece:
            self.marks.outlines[self.who] = GOLD

    def behind(self, page: Page) -> None:
        super().behind(page)
        clock = 0 if self.app.settings.reduced_motion else self.app.clock
        board = self.view.pictures(self.flow.stage.pieces, self.marks, clock)
        page.pictures += board
        self.beneath.audience.show(board, [])
        self.beneath.audience.passing = []

    def update(self, seconds: float) -> bool:
        return self.view.sharpen(self.refresh, hasty=True)

    def pointer(self, event: pygame.Event, over_panel: bool) -> None:
        """A press on a warrior chooses it."""
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT and not over_panel:
            pieces, spot = self.flow.stage.pieces, self.view.hex_at(event.pos)
            who = self.view.piece_at(event.pos, pieces)
            lying = (number for number, piece in pieces.items() if piece.hex == spot)
            self.who = next(lying, self.who) if who is None else who
            self.refresh()

    def intend(self, intent: str) -> None:
        super().intend("back" if intent == "referee" else intent)

    def left(self) -> None:
        self.beneath.place_board_again()
