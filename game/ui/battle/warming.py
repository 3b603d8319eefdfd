"""Pictures that a battle will soon want, made one a frame while little else is going on."""

from collections.abc import Iterator

from game.art import dice
from game.art.figures import POSES, figure
from game.art.icons import icon
from game.art.portraits import portrait
from game.battle.battle import Battle
from game.content.model import SIDES
from game.ui.battle.panels import forecast, rolls, standing, survey
from game.ui.board.pieces import figure_scale
from game.ui.kit.page import Page

MOST_WARRIORS = 12  # past this, their poses would push one another out of the cache
_ICONS = ("move", "strike", "shove", "taunt", "parry", "shoot", "oppose", "take_hit", "health", "stamina")


def warm(battle: Battle, page: Page, board_scale: float) -> Iterator[object]:
    """Each is kept by whatever makes it, so nothing is done with them here."""
    warriors = list(dict.fromkeys((each.sheet.warrior.look, each.side) for each in battle.fighters))[
        :MOST_WARRIORS
    ]
    for look, side in warriors:
        yield portrait(look, side, page.px(standing.NOW_RADIUS), 1 if side == "blue" else -1)
        for radius, facing in (
            (standing.CARD_RADIUS, 1),
            (survey.RADIUS, 1),
            (forecast.RADIUS, 1),
            (forecast.RADIUS, -1),
        ):
            yield portrait(look, side, page.px(radius), facing)
    for name in _ICONS:
        yield icon(name, page.px(22))
    sides = 20 if "d20" in battle.rules.dice else 10
    for side in SIDES:
        for turn in range(dice.TURNS):
            yield dice.die(sides, "1", page.px(rolls.DIE), turn, side)
    for pose in POSES:
        for look, side in warriors:
            for facing in (1, -1):
                yield figure(look, side, figure_scale(board_scale), facing, pose)
