"""Turning the dials of the rules, in the middle of a battle."""

from functools import partial

from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.authoring.house_rules import differences, with_dial
from game.battle.commands import TurnDials
from game.battle.fighter import Fighter
from game.content.dials import Dial
from game.content.model import ContentError
from game.language import N_, translated
from game.ui.battle.flow import Flow
from game.ui.desk.tab import GAP, ROW, Tab
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press, Scroll
from game.ui.kit.layout import take_bottom, take_right, take_top
from game.ui.kit.page import Page
from game.ui.workshop.dial_board import MAIN, TURNED_ROW, dial_groups, group_name
from game.ui.workshop.knobs import is_wide, knob, titled


class DialsTab(Tab):
    name = N_("Dials")
    is_personal = False

    def __init__(self, flow: Flow, close: Press) -> None:
        super().__init__(flow, close)
        self.group, self.scroll = MAIN, Scroll()

    def draw(self, page: Page, room: Rect, fighter: Fighter) -> None:
        rules = self.battle.rules
        groups, changes = dial_groups(rules), differences(rules, self.battle.setup.rules)
        widgets.carousel(
            page,
            take_top(room, ROW, GAP),
            {name: group_name(name) for name in groups},
            self.group,
            self._show,
        )
        for dial, row in widgets.rows(page, room, self.scroll, groups[self.group], _height):
            changed = dial.name in changes
            page.box(row, TURNED_ROW if changed else theme.ROW)
            row.inflate_ip(-20, -12)
            place = take_bottom(row, 42, 2) if is_wide(dial) else take_right(row, 250, 10)
            page.control(row, tip=(titled(dial.name), translated(dial.text)))
            page.label(titled(dial.name), row, 23, GOLD if changed else CREAM, "serif")
            turn = partial(self._turn, dial.name)
            knob(page, place, self.app, dial, getattr(rules, dial.name), turn, rules.stats)

    def _show(self, group: str) -> None:
        self.group, self.scroll = group, Scroll()

    def _turn(self, name: str, value: object) -> None:
        try:
            changes = differences(
                with_dial(self.app.library, self.battle.rules, name, value), self.battle.rules
            )
        except ContentError as error:
            self.app.refuse(f"{error}.")
            return
        if changes:
            self.flow.order(TurnDials(tuple(changes.items())))


def _height(dial: Dial) -> int:
    return 90 if is_wide(dial) else 54
