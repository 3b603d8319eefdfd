"""The list of warriors and warbands."""

from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.content.model import Item
from game.content.warriors import Warband, Warrior
from game.narration.words import Term, counted
from game.ui.app import App
from game.ui.editors import forms
from game.ui.editors.roster import usual_warrior
from game.ui.editors.shelf import Shelf
from game.ui.editors.warband import WarbandEditor
from game.ui.editors.warrior.measure import plinth, vitals
from game.ui.editors.warrior.scene import WarriorEditor, recruit
from game.ui.kit import sheets, theme
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_left, take_top
from game.ui.kit.page import RIGHT, Page


class Warbands(Shelf):
    title = "Warriors and warbands"

    def __init__(self, app: App) -> None:
        super().__init__(app, {Warrior: WarriorEditor, Warband: WarbandEditor})
        self.band_scroll = Scroll()

    def blank(self, name: str) -> Item:
        usual = usual_warrior(self.app.library)
        return recruit(name, usual.weapon) if self.kind is Warrior else Warband(name=name, warriors=(usual,))

    def preview(self, page: Page, room: Rect) -> None:
        item = self.chosen
        if isinstance(item, Warrior):
            plinth(page, take_left(room, 480, 26), item.look, "blue", 3)
        top = take_top(room, 44, 2)
        assert isinstance(item, Warrior | Warband)
        cost = counted(item.cost, "point") if item.cost else "not for hire"
        width = page.text(cost, top.midright, 24, theme.LABEL, "bold", RIGHT)
        page.text(item.name, top.midleft, 34, GOLD, "serif", most=top.width - width - 16)
        take_top(room, page.paragraph(item.text, Rect(room.topleft, (room.width, 80)), 21, CREAM), 10)
        if isinstance(item, Warband):
            forms.gallery(page, room, self.band_scroll, item.warriors, "blue", lambda _: None)
        else:
            sheet = vitals(page, room, item, self.app.library.rules(), with_attributes=True)
            sheets.terms(
                page, room, [*sheets.belongings(sheet), *[Term("Hint", item.hint)] * bool(item.hint)], size=19
            )
