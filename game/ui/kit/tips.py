"""What floats over a page for a while: a control's tip, and a notice."""

from collections.abc import Sequence
from itertools import chain

from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.language import _
from game.ui.kit import theme
from game.ui.kit.controls import Glimpse, Tip
from game.ui.kit.layout import centred, take_right, take_top
from game.ui.kit.page import CENTRE, RIGHT, Page
from game.ui.kit.theme import Style

NARROW, WIDE, WIDEST = 400, 600, 760
#: A tip with more letters than this is wide.
LONG = 360
#: Where a notice would rather be, and the steps in which it looks for a better place.
USUAL_TOP, STEP = 128, 12
#: The steps in which a tip slides aside.
SLIDE = 60


def tip(page: Page, anchor: Rect, told: Tip, barred: str | None, buttons: Sequence[Rect]) -> None:
    """Beside `anchor`, which is in points, and always on the page. Clear of the `buttons`, in pixels, if it can be."""
    title, text = told
    width = WIDE if len(text) > LONG else NARROW
    parts = [(words, colour) for words, colour in ((text, CREAM), (barred, theme.BAD)) if words]
    height = 18 + 30 * bool(title) + sum(page.height_of(words, width - 28) + 4 for words, _colour in parts)
    room = _plate(page, anchor, width, height, buttons)
    if title:
        page.text(title, take_top(room, 30).midleft, 22, GOLD, "serif", most=room.width)
    for words, colour in parts:
        take_top(room, page.paragraph(words, room, 20, colour), 4)


def glimpse(
    page: Page, anchor: Rect, title: str, shown: Glimpse, barred: str | None, seconds: float, how: str
) -> None:
    """`how` is the key or the click that brings the whole text."""
    width = min(WIDEST, max(NARROW + 60, shown.size[0] + 28, round(page.width_of(shown.line, 21)) + 32))
    parts = [(words, colour) for words, colour in ((shown.line, CREAM), (barred, theme.BAD)) if words]
    height = 50 + shown.size[1] + sum(page.height_of(words, width - 28, 21) + 4 for words, _colour in parts)
    room = _plate(page, anchor, width, height, sights=shown.clear_of)
    top, more = take_top(room, 32), _("{press}: the whole rule").format(press=how)
    take_right(top, round(page.text(more, top.midright, 18, theme.FAINT, align=RIGHT)), 8)
    page.text(title, top.midleft, 24, GOLD, "serif", most=top.width)
    if shown.play:
        shown.play(page, centred(take_top(room, shown.size[1]), *shown.size), seconds)
    for words, colour in parts:
        take_top(room, page.paragraph(words, room, 21, colour, align=CENTRE * bool(shown.play)), 4)


def _plate(
    page: Page,
    anchor: Rect,
    width: int,
    height: int,
    buttons: Sequence[Rect] = (),
    sights: Sequence[Rect] = (),
) -> Rect:
    rect = Rect(0, 0, width, height).move_to(midbottom=(anchor.centerx, anchor.top - 14))
    if anchor.left > page.area.right - 480:  # it would hide the panel that it explains
        rect.midright = page.area.right - 474, anchor.centery
    elif rect.top < 8:
        rect.top = anchor.bottom + 14
    area = page.area.inflate(-16, -16)
    menu = anchor.unionall([each for each in map(page.in_points, buttons) if each.colliderect(rect)])
    sides = (
        rect.move_to(midleft=(menu.right + 14, anchor.centery)),
        rect.move_to(midright=(menu.left - 14, anchor.centery)),
    )
    places = [each.clamp(area) for each in (rect, *sides)]
    rect = next((each for each in places if not _covered(page, each, buttons)), places[0])
    if sights:
        slid = (rect.move(by, 0).clamp(area) for by in sorted(range(-area.width, area.width, SLIDE), key=abs))
        rect = min(chain([rect], slid), key=lambda each: len(page.rect(each).collidelistall(sights)))
    page.box(rect, theme.TIP)
    return rect.inflate(-28, -18)


def notice_place(page: Page, text: str, room: Rect | None) -> Rect:
    """Across the top of `room`, if the scene has one for it. Or else over no heading, and over the least of the rest."""
    longest = max(page.width_of(line, 22, "bold") for line in text.split("\n"))
    width = min(900, (room or page.area).width, round(longest) + 50)
    rect = Rect(0, 0, width, page.height_of(text, width - 40, 22, "bold") + 20)
    if room:
        return rect.move_to(midtop=room.midtop)
    area, buttons = (
        page.area.inflate(-16, -16),
        [each.rect for each in page.controls if each.press or each.field],
    )
    places = [
        rect.move_to(midtop=(x, y)).clamp(area)
        for x in (area.centerx, area.right, area.left)
        for y in sorted(range(area.top, area.bottom, STEP), key=lambda y: abs(y - USUAL_TOP))
    ]
    return min(
        places,
        key=lambda each: (_covered(page, each, page.headings), _covered(page, each, page.lines + buttons)),
    )


def _covered(page: Page, place: Rect, things: Sequence[Rect]) -> int:
    pixels = page.rect(place.inflate(6, 6))
    return sum(
        part.width * part.height for part in (pixels.clip(things[n]) for n in pixels.collidelistall(things))
    )


def notice(page: Page, rect: Rect, text: str, style: Style) -> None:
    page.box(rect, style)
    page.paragraph(text, rect.inflate(-40, -20), 22, style.ink, "bold", CENTRE)
