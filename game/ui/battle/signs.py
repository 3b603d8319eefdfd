"""What is announced across the board."""

from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.narration.words import Term
from game.ui.battle.stage import Stage
from game.ui.kit import lettering, theme
from game.ui.kit.layout import take_top
from game.ui.kit.page import CENTRE, Page


def news(page: Page, stage: Stage, told: Term) -> Rect:
    """A plate across the top of the board. Gives its pixels."""
    width = min(760, round(stage.view.viewport.width / page.scale) - 60)
    plate = Rect(0, 140, width, 70 + (page.height_of(told.text, width - 56, 23) + 6 if told.text else 0))
    plate.centerx = round(stage.view.viewport.centerx / page.scale)
    page.box(plate, theme.PANEL)
    room = plate.inflate(-56, -26)
    page.text(told.name, take_top(room, 44).center, 32, GOLD, "serif", CENTRE, room.width)
    page.paragraph(told.text, room, 23, CREAM, "sans", CENTRE)
    return page.rect(plate)


def proclamation(page: Page, stage: Stage, words: str, colour: str) -> Rect:
    """Gives its pixels."""
    x = stage.view.viewport.centerx / page.scale
    page.sprite(lettering.edged(words, "title", page.px(72), colour), (x, 160))
    image, at = page.pictures[-1]
    return Rect(at, image.size)
