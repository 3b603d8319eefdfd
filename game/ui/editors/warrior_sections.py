"""The list of warriors and warbands."""

from functools import partial

from pygame import Rect

from game.content.warriors import Warband, Warrior
from game.language import N_, translated
from game.ui.app import App
from game.ui.editors.roster import usual_warrior
from game.ui.editors.section import Edit, Section
from game.ui.editors.warband import WarbandEditor
from game.ui.editors.warrior.scene import WarriorEditor, recruit
from game.ui.kit import column, theme
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_left, take_right, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene
from game.ui.skirmish import gallery

#: So many fit on the shelves at the larger size.
FEW = 6


class _WithSheet(Section):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._preview = column.Preview()

    def _sheet(self, page: Page, room: Rect, warrior: Warrior) -> None:
        gallery.nameplate(page, room, warrior.shown_name, gallery.price_text(warrior.cost))
        gallery.dossier(page, room, self._preview, warrior, self.app.library.rules())


class Warriors(_WithSheet):
    kind, title, new = Warrior, N_("Warriors"), N_("New warrior")

    def editor(self, item: Warrior, is_new: bool, saved: Edit) -> Scene:
        return WarriorEditor(self.app, item, is_new, saved)

    def begin(self, edit: Edit) -> None:
        edit(recruit(self.new_name(), usual_warrior(self.app.library).weapon))

    def mark(self, page: Page, row: Rect, item: Warrior) -> None:
        page.portrait(item.look, "blue", take_left(row, 34, 10).center, 16)

    def preview(self, page: Page, room: Rect, item: Warrior) -> None:
        gallery.plinth(page, take_left(room, 400, 26), item.look, "blue", 3)
        self._sheet(page, room, item)


class Warbands(_WithSheet):
    kind, title, new = Warband, N_("Warbands"), N_("New warband")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        #: The place in a warband of the one whose sheet shows.
        self.member, self.band_scroll = 0, Scroll()

    def editor(self, item: Warband, is_new: bool, saved: Edit) -> Scene:
        return WarbandEditor(self.app, item, is_new, saved)

    def begin(self, edit: Edit) -> None:
        edit(Warband(name=self.new_name(), warriors=(usual_warrior(self.app.library),)))

    def mark(self, page: Page, row: Rect, item: Warband) -> None:
        page.portrait(item.warriors[0].look, "blue", take_left(row, 34, 10).center, 16)

    def preview(self, page: Page, room: Rect, band: Warband) -> None:
        member, show = min(self.member, len(band.warriors) - 1), partial(setattr, self, "member")
        self._sheet(page, take_right(room, 408, 18), band.warriors[member])
        gallery.nameplate(page, room, band.shown_name, gallery.price_text(band.cost))
        page.paragraph(translated(band.text), take_top(room, 56, 6), 20, theme.DIM)
        size = 1.45 if len(band.warriors) <= FEW else 1
        gallery.shelves(page, room, self.band_scroll, band.warriors, "blue", show, member, size=size)
