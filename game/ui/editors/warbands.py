"""The list of warriors and warbands."""

from functools import partial

from pygame import Rect

from game.content.model import Item
from game.content.warriors import Warband, Warrior
from game.language import N_, translated
from game.ui.app import App
from game.ui.editors.roster import usual_warrior
from game.ui.editors.shelf import Shelf
from game.ui.editors.warband import WarbandEditor
from game.ui.editors.warrior.scene import WarriorEditor, recruit
from game.ui.kit import theme
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_left, take_right, take_top
from game.ui.kit.page import Page
from game.ui.skirmish import gallery

#: So many fit on the shelves at the larger size.
FEW = 6


class Warbands(Shelf):
    title = N_("Warriors and warbands")

    def __init__(self, app: App) -> None:
        super().__init__(app, {Warrior: WarriorEditor, Warband: WarbandEditor})
        #: The place in a warband of the one whose sheet shows.
        self.member, self.band_scroll = 0, Scroll()

    def blank(self, name: str) -> Item:
        usual = usual_warrior(self.app.library)
        return recruit(name, usual.weapon) if self.kind is Warrior else Warband(name=name, warriors=(usual,))

    def preview(self, page: Page, room: Rect) -> None:
        item = self.chosen
        if isinstance(item, Warband):
            self._band(page, room, item)
        elif isinstance(item, Warrior):
            gallery.plinth(page, take_left(room, 480, 26), item.look, "blue", 3)
            self._sheet(page, room, item)

    def _band(self, page: Page, room: Rect, band: Warband) -> None:
        member, show = min(self.member, len(band.warriors) - 1), partial(setattr, self, "member")
        self._sheet(page, take_right(room, 400, 26), band.warriors[member])
        gallery.nameplate(page, room, band.shown_name, gallery.price_text(band.cost))
        page.paragraph(translated(band.text), take_top(room, 56, 6), 20, theme.DIM)
        size = 1.45 if len(band.warriors) <= FEW else 1
        gallery.shelves(page, room, self.band_scroll, band.warriors, "blue", show, member, size=size)

    def _sheet(self, page: Page, room: Rect, warrior: Warrior) -> None:
        gallery.nameplate(page, room, warrior.shown_name, gallery.price_text(warrior.cost))
        gallery.dossier(page, room, warrior, self.app.library.rules())
