"""Adding warriors to the board, and painting it."""

from functools import partial

from pygame import Rect

from game.battle.commands import AddWarrior, Reshape
from game.battle.fighter import Fighter
from game.content.model import SIDES, Side
from game.content.warriors import Warrior
from game.language import N_, _, alphabetical, translated
from game.narration.words import side_name
from game.ui.battle.flow import Flow
from game.ui.desk.tab import ROW, Tab, heading, labelled
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press, Scroll
from game.ui.kit.layout import columns, take_left, take_right, take_top
from game.ui.kit.page import Page


class BoardTab(Tab):
    name = N_("Board")
    is_personal = False

    def __init__(self, flow: Flow, close: Press) -> None:
        super().__init__(flow, close)
        self.terrain, self.level, self.scroll = self.battle.setup.scenario.terrain[0], 0, Scroll()

    def draw(self, page: Page, room: Rect, fighter: Fighter) -> None:
        kinds = {kind: kind.shown_name for kind in self.battle.setup.scenario.terrain}
        widgets.carousel(
            page, labelled(page, room, _("Terrain")), kinds, self.terrain, partial(setattr, self, "terrain")
        )
        height, paint = columns(labelled(page, room, _("Height")), 2, 6)
        widgets.number(page, height, self.level, range(3), partial(setattr, self, "level"))
        widgets.button(page, paint, _("Paint…"), self._paint)
        take_top(room, 6)
        heading(page, room, _("Add a warrior"))
        warriors = sorted(self.app.library.every(Warrior), key=lambda each: alphabetical(each.shown_name))
        for warrior, row in widgets.rows(page, room, self.scroll, warriors, ROW):
            page.box(row, theme.ROW)
            cells = columns(take_right(row, 260).inflate(-8, -8), 2, 6)
            page.control(row.copy(), tip=(warrior.shown_name, translated(warrior.hint)))
            take_left(row, 14)
            page.label(warrior.shown_name, row, 23, face="serif")
            for side, cell in zip(SIDES, cells, strict=True):
                add = partial(self._add, side, warrior)
                widgets.button(page, cell, side_name(side), add, style=theme.liveried(side), size=20)

    def _paint(self) -> None:
        prompt = _("Press each hex to paint it: {terrain}").format(terrain=self.terrain.shown_name)
        self.pick_hex(prompt, lambda spot: Reshape(spot, self.terrain.tile(self.level)), repeats=True)

    def _add(self, side: Side, warrior: Warrior) -> None:
        self.pick_hex(
            _("Pick a hex for {who}").format(who=warrior.shown_name), partial(AddWarrior, side, warrior)
        )
