"""What hangs over the board, and so is placed again every frame."""

from pygame import Rect

from game.art import markings
from game.art.palette import CREAM, GOLD
from game.battle.commands import Answer
from game.content.rules import Rules
from game.hexes.grid import Hex
from game.narration.words import Term
from game.ui.battle.foresight import Foresight
from game.ui.battle.panels.tag import Tag
from game.ui.battle.stage import Stage
from game.ui.kit import lettering, theme
from game.ui.kit.layout import take_top
from game.ui.kit.page import CENTRE, Page

OVERHEAD = 106  # above the ground, at scale 1


def pointer(page: Page, stage: Stage, spot: Hex, clock: float) -> None:
    """Bobs over the warrior whose turn it is."""
    bob = 2 * abs(int(clock * 6) % 6 - 3)
    page.pictures.append(markings.pointer(stage.view.scale).at(stage.above(spot, OVERHEAD + 2 + bob)))


def odds(page: Page, stage: Stage, foreseen: Foresight, answer: Answer | None, rules: Rules) -> None:
    column = foreseen.column(answer)
    if column.target is not None:
        tag = Tag(page, column.headline, rules)
        x, y = stage.above(stage.pieces[column.target].hex, OVERHEAD) / page.scale
        tag.draw(page, Rect((0, 0), tag.size).move_to(midbottom=(x, y)))


def news(page: Page, stage: Stage, told: Term) -> None:
    """A plate across the top of the board."""
    width = min(760, round(stage.view.viewport.width / page.scale) - 60)
    plate = Rect(0, 140, width, 70 + (page.height_of(told.text, width - 56, 23) + 6 if told.text else 0))
    plate.centerx = round(stage.view.viewport.centerx / page.scale)
    page.box(plate, theme.PANEL)
    room = plate.inflate(-56, -26)
    page.text(told.name, take_top(room, 44).center, 32, GOLD, "serif", CENTRE, room.width)
    page.paragraph(told.text, room, 23, CREAM, "sans", CENTRE)


def proclamation(page: Page, stage: Stage, words: str, colour: str) -> None:
    x = stage.view.viewport.centerx / page.scale
    page.sprite(lettering.edged(words, "title", page.px(72), colour), (x, 190))
