"""Each warrior's story, at the end of an expedition."""

from pygame import Rect

from game.art.palette import CREAM
from game.content.acquisitions import Acquisition
from game.expedition import history, talents
from game.expedition.company import Member
from game.expedition.journey import Journey, Loss
from game.ui.expedition import cards, things
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import columns, take_bottom, take_left
from game.ui.kit.page import Page

LEAST_ROW, HEADING = 110, 250


def chronicle(page: Page, room: Rect, scroll: Scroll, journey: Journey) -> None:
    everyone: list[Member | Loss] = [*journey.company, *journey.losses]
    stories = {who: history.story(journey, who) for who in everyone}
    width = room.width - HEADING - 44 - widgets.SCROLLBAR - 8

    def height(who: Member | Loss) -> int:
        return max(LEAST_ROW, page.height_of(stories[who], width, 21) + 20)

    for who, row in widgets.rows(page, room, scroll, everyone, height):
        member = who.member if isinstance(who, Loss) else who
        page.box(row, theme.WELL if isinstance(who, Loss) else theme.ROW)
        row.inflate_ip(-24, -16)
        left = take_left(row, HEADING, 20)
        marks: list[Acquisition] = [*talents.known(journey, member), *member.gear, *member.scars]
        for thing, cell in zip(marks, columns(take_bottom(left, 34, 2), max(7, len(marks)), 4), strict=False):
            things.emblem(page, thing, cell)
            page.control(cell, tip=things.tip(thing, journey.rules, member))
        if isinstance(who, Loss):
            cards.epitaph(page, left, who)
        else:
            cards.heading(page, left, who, journey.rules)
        page.paragraph(stories[who], row.inflate(0, 4), 21, theme.DIM if isinstance(who, Loss) else CREAM)
