"""Each person's best moment, a card each."""

from math import ceil

from pygame import Rect

from game.art.palette import CREAM
from game.battle.battle import Battle
from game.language import _
from game.records.best_moments import Moment
from game.saves.people import Person
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import centred, take_bottom, take_left, take_top
from game.ui.kit.page import Page
from game.ui.people.marks import name_plate

MOST_ACROSS, GAP, HIGHEST, WIDEST = 4, 12, 220, 500


def draw(
    page: Page, room: Rect, battle: Battle, moments: list[tuple[Person, Moment]], scroll: Scroll
) -> None:
    across = len(moments) if len(moments) < MOST_ACROSS else min(MOST_ACROSS, ceil(len(moments) / 2))
    height = min(HIGHEST, (room.height - GAP) // 2)
    room = centred(room, across * WIDEST, ceil(len(moments) / across) * (height + GAP) - GAP)
    for (person, moment), cell in widgets.grid(page, room, scroll, moments, across, height, GAP):
        _card(page, cell, battle, person, moment)


def _card(page: Page, rect: Rect, battle: Battle, person: Person, moment: Moment) -> None:
    fighter = battle.fighters[moment.who]
    page.box(rect, theme.ROW)
    page.box(head := take_top(rect, 50), style := theme.liveried(fighter.side))
    name_plate(page, head.inflate(-28, 0), person, 28, style.ink)
    room = rect.inflate(-24, -20)
    left = take_left(room, 100, 12)
    page.portrait(fighter.sheet.warrior.look, fighter.side, left.center, 39)
    if moment.round:
        page.label(_("Round {n}").format(n=moment.round), take_bottom(room, 24), 20, theme.DIM, "bold")
    page.label(moment.title, take_top(room, 34, 2), 26, theme.LABEL, "serif")
    page.paragraph(moment.text, room, 24, CREAM)
