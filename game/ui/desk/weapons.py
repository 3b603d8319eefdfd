"""Handing a warrior another weapon."""

from functools import cached_property, partial

from msgspec import structs
from pygame import Rect

from game.authoring.looks import dressed, equipped
from game.battle.commands import SwapWeapon
from game.battle.fighter import Fighter
from game.content.looks import has_hands
from game.content.warriors import Warrior, Weapon
from game.language import N_, _, alphabetical, translated
from game.ui.battle.flow import Flow
from game.ui.desk.tab import GAP, ROW, Tab
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press, Scroll
from game.ui.kit.layout import take_bottom, take_left, take_top
from game.ui.kit.page import Page
from game.ui.kit.sheets import weapon_term


class WeaponsTab(Tab):
    name = N_("Weapons")

    def __init__(self, flow: Flow, close: Press) -> None:
        super().__init__(flow, close)
        self.missiles, self.scroll = False, Scroll()

    @cached_property
    def _armoury(self) -> list[Weapon]:
        """With those that the battle began with, so that each can be handed back."""
        warriors = [place.warrior for _side, place in self.battle.setup.roster()]
        carried = [weapon for each in warriors for weapon in (each.weapon, each.missile) if weapon]
        return list(dict.fromkeys([*self.app.library.every(Weapon), *carried]))

    def draw(self, page: Page, room: Rect, fighter: Fighter) -> None:
        warrior, kinds = fighter.sheet.warrior, {False: _("Hand to hand"), True: _("Missile")}
        widgets.choices(page, take_top(room, ROW, GAP), kinds, self.missiles, self._show)
        held = warrior.missile if self.missiles else warrior.weapon
        if self.missiles and held:
            label = _("Take its missile weapon away")
            self.button(page, take_bottom(room, ROW, GAP), label, SwapWeapon(fighter.number, None))
        weapons = [each for each in self._armoury if bool(each.range) == self.missiles]
        barred = self.barred(SwapWeapon(fighter.number, held))
        for weapon, row in widgets.rows(
            page, room, self.scroll, sorted(weapons, key=lambda each: alphabetical(each.shown_name)), ROW
        ):
            style, term = theme.CHOSEN if weapon == held else theme.ROW, weapon_term(weapon)
            page.box(row, style)
            press = None if weapon == held else partial(self._hand, fighter, weapon)
            page.control(
                row.copy(),
                press,
                barred=barred,
                tip=(term.name, translated(weapon.text)) if weapon.text else None,
            )
            row.inflate_ip(-24, 0)
            page.label(term.name, take_left(row, 230), 23, style.ink, "serif")
            page.label(term.text, row, 19, style.ink if weapon == held else theme.DIM)

    def _show(self, missiles: bool) -> None:
        self.missiles, self.scroll = missiles, Scroll()

    def _hand(self, fighter: Fighter, weapon: Weapon) -> None:
        """Its figure holds the weapon, if there is a drawing of one."""
        warrior, models, look = fighter.sheet.warrior, self.app.library.every(Warrior), None
        if has_hands(warrior.look):
            armed = {"missile": weapon} if weapon.range else {"weapon": weapon, "missile": None}
            held = equipped(structs.replace(warrior, **armed), models).main
            look = dressed(warrior.look, "main", held, [each.look for each in models])
        self.flow.order(SwapWeapon(fighter.number, weapon, look))
