"""Where each side's grades come from."""

from functools import partial

from pygame import Rect

from game.battle.commands import LowerComplexity, SetRoller
from game.battle.fighter import Fighter
from game.battle.rolling import Roller
from game.content.model import SIDES, Side
from game.language import N_, _
from game.narration import glossary
from game.narration.rulings import ROLLERS
from game.narration.words import side_name
from game.ui.desk.tab import GAP, ROW, Tab, heading
from game.ui.kit import theme, widgets
from game.ui.kit.layout import take_top
from game.ui.kit.page import Page


class DiceTab(Tab):
    name = N_("Dice")
    is_personal = False

    def draw(self, page: Page, room: Rect, fighter: Fighter) -> None:
        world = self.battle.world
        names, tips = ({key: term.translated()[part] for key, term in ROLLERS.items()} for part in (0, 1))
        for side in SIDES:
            widgets.heading(page, take_top(room, 32, 4), side_name(side), theme.SIDE_LIGHT[side])
            choose = partial(self._set_roller, side)
            widgets.choices(page, take_top(room, ROW, 14), names, world.rolling.rollers[side], choose, tips)
        if world.complexity:
            lower = world.complexity - 1
            heading(page, room, _("Complexity {n}").format(n=world.complexity))
            self.button(
                page, take_top(room, ROW, GAP), _("Lower it to {n}").format(n=lower), LowerComplexity(lower)
            )
            page.paragraph(_(glossary.COMPLEXITY[lower]), room, 20, theme.DIM)

    def _set_roller(self, side: Side, roller: Roller) -> None:
        self.flow.order(SetRoller(side, roller))
