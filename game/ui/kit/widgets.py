"""Buttons and the like. Each draws itself on a page and says what pressing it does; none keeps any state."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from game.art.fonts import Face
from game.art.palette import BRASS, CREAM, GOLD
from game.language import _
from game.ui.kit import theme
from game.ui.kit.controls import Field, Press, Scroll, Tip
from game.ui.kit.fields import Typed
from game.ui.kit.layout import centred, columns, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.kit.theme import Style

T = TypeVar("T")

SCROLLBAR = 30
#: From one line of a button's label to the next, where it needs two.
_TWO_LINES = 18


def key_cap(
    page: Page,
    key: str,
    at: tuple[float, float],
    align: float = CENTRE,
    most: int = 200,
    style: Style = theme.KEY,
) -> int:
    """The key that is bound to an intent. Gives its width."""
    if not (name := page.keys.prompt(key)):
        return 0
    width = min(most, max(24, round(page.width_of(name, 18, "black")) + 12))
    cap = Rect(at[0] - width * align, at[1] - 12, width, 24)
    page.box(cap, style)
    page.text(name, cap.center, 18, style.ink, "black", CENTRE, width - 4)
    return width


def button(
    page: Page,
    rect: Rect,
    label: str,
    press: Press,
    *,
    style: Style = theme.BUTTON,
    icon: str | None = None,
    key: str | None = None,
    tip: Tip | None = None,
    barred: str | None = None,
    size: int = 22,
    face: Face = "bold",
    first: bool = False,
) -> None:
    """`barred` is the reason why it cannot be pressed now. The key is shown if there is room."""
    style = theme.BARRED if barred else style
    page.box(rect, style)
    page.control(rect, press, key=key, tip=tip, barred=barred, first=first)
    room, icon_size = rect.inflate(-16, 0), min(rect.height - 12, 36) if icon else 0
    wanted = page.width_of(label, size, face) + (icon_size + 8 if icon and label else icon_size)
    if key and label and wanted + page.width_of(page.keys.prompt(key), 18, "black") + 24 < room.width:
        cap = key_cap(page, key, (room.right - 2, rect.centery), align=1) + 8
        room = (
            room.inflate(-2 * cap, 0) if wanted + 2 * cap < room.width else take_left(room, room.width - cap)
        )
    room = centred(room, round(wanted) + 2, room.height)
    if icon:
        page.icon(icon, take_left(room, icon_size, 8).center, icon_size, bool(barred))
    if " " in label and rect.height >= 2 * _TWO_LINES and not page.fits(label, room.width, size, face):
        for line, down in zip(halves(label), (-0.5, 0.5), strict=True):
            page.text(
                line,
                (room.centerx, room.centery + down * _TWO_LINES),
                18,
                style.ink,
                face,
                CENTRE,
                room.width,
            )
    elif label:
        page.text(label, room.center, size, style.ink, face, CENTRE, room.width)


def halves(label: str) -> list[str]:
    """Two lines, as even as its words allow."""
    words = label.split(" ")
    splits = ([" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words)))
    return min(splits, key=lambda lines: max(map(len, lines)))


def switch(
    page: Page,
    rect: Rect,
    label: str,
    on: bool,
    turn: Callable[[bool], object],
    *,
    tip: Tip | None = None,
    barred: str | None = None,
) -> None:
    """Its knob is to the right, and lit, when it is on."""
    style = theme.BARRED if barred else theme.BUTTON
    page.box(rect, style)
    page.control(rect, partial(turn, not on), tip=tip, barred=barred)
    room = rect.inflate(-20, 0)
    track = centred(take_right(room, 44, 6), 44, 24)
    page.box(track, theme.flat(BRASS if on else theme.NIGHT, 12))
    knob = (take_right if on else take_left)(track, 24).inflate(-6, -6)
    page.box(knob, theme.flat(CREAM if on else theme.FAINT, 9))
    page.text(label, room.center, 22, style.ink, "bold", CENTRE, room.width)


def choices(
    page: Page,
    rect: Rect,
    options: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    tips: Mapping[T, str] | None = None,
    size: int = 20,
) -> None:
    """A few options side by side."""
    for (value, label), cell in zip(options.items(), columns(rect, len(options), 6), strict=True):
        style, tip = theme.CHOSEN if value == chosen else theme.BUTTON, (label, tips[value]) if tips else None
        button(page, cell, label, partial(choose, value), style=style, tip=tip, size=size)
        page.controls[-1].option = value


def stepper(
    page: Page,
    rect: Rect,
    label: str,
    step: Callable[[int], object],
    *,
    can: tuple[bool, bool] = (True, True),
    keys: tuple[str | None, str | None] = (None, None),
    signs: str = "−+",
    tip: Tip | None = None,
) -> None:
    """A value between a button that steps it down and one that steps it up."""
    page.box(rect, theme.WELL)
    middle = rect.copy()
    ends = take_left(middle, rect.height), take_right(middle, rect.height)
    for end, sign, by, allowed, key in zip(ends, signs, (-1, 1), can, keys, strict=True):
        barred = None if allowed else _("It goes no further.")
        button(page, end, sign, partial(step, by), key=key, barred=barred, size=28, face="black", tip=tip)
    page.text(label, middle.center, 22, CREAM, "bold", CENTRE, middle.width - 8)


def number(
    page: Page, rect: Rect, value: int, span: range, change: Callable[[int], object], signed: bool = False
) -> None:
    label = f"{value:+}".replace("-", "−") if signed and value else str(value).replace("-", "−")
    can = value > span[0], value < span[-1]
    stepper(
        page, rect, label, lambda by: change(max(span[0], min(span[-1], value + by * span.step))), can=can
    )


def carousel(
    page: Page,
    rect: Rect,
    options: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    tip: Tip | None = None,
) -> None:
    """Many options, one at a time."""
    values = list(options)

    def step(by: int) -> None:
        choose(values[(values.index(chosen) + by) % len(values)])

    stepper(page, rect, options[chosen], step, signs="‹›", tip=tip)


def text_field(
    page: Page,
    rect: Rect,
    field: Field,
    hint: str = "",
    press: Press | None = None,
    first: bool = False,
    typing: bool = False,
) -> None:
    """`press` is for Enter. A tall field wraps its text. One that is `typing` has its caret even without the focus."""
    page.box(rect, theme.WELL)
    control = page.control(rect, press, field=field, first=first)
    typing |= page.focus is not None and control.rect.collidepoint(page.focus)
    wraps, room = rect.height > 70, rect.inflate(-24, -14)
    size = 20 if wraps else 30 if rect.height > 60 else 22
    typed = partial(Typed, page, room, field, size, wraps)
    control.point = lambda pixel, pressed: typed().point(pixel, pressed)
    if not (typing and (field.text or field.composing)):
        words, colour = (field.text, CREAM) if field.text else (hint, theme.FAINT)
        if wraps:
            page.paragraph(words, room, size, colour)
        else:
            page.text(words, room.midleft, size, colour, most=room.width)
    if typing:
        typed().draw()


def rows(
    page: Page, rect: Rect, scroll: Scroll, items: Sequence[T], height: int | Callable[[T], int], gap: int = 6
) -> Iterator[tuple[T, Rect]]:
    """The items of a list that are in view, each with its place. A row is `SCROLLBAR + 8` narrower if it scrolls."""
    height_of = height if callable(height) else lambda _unused: height
    room, scroll.last = rect.height + gap, len(items)
    while scroll.last and (room := room - height_of(items[scroll.last - 1]) - gap) >= 0:
        scroll.last -= 1
    scroll.last = min(scroll.last, max(0, len(items) - 1))
    scroll.by(0)
    page.lists.append((page.rect(rect), scroll))
    rest = rect.copy()
    track = take_right(rest, SCROLLBAR, 8) if scroll.last else None
    scroll.shown, scroll.bar = 0, None
    for index in range(scroll.first, len(items)):
        if scroll.shown and height_of(items[index]) > rest.height:
            break
        scroll.shown += 1
        yield items[index], take_top(rest, min(rest.height, height_of(items[index])), gap)
    if track:
        _scrollbar(page, track, scroll, len(items))


def grid(
    page: Page, rect: Rect, scroll: Scroll, items: Sequence[T], across: int, height: int, gap: int = 6
) -> Iterator[tuple[T, Rect]]:
    """As `rows`, with so many to a row."""
    for first, row in rows(page, rect, scroll, range(0, len(items), across), height, gap):
        yield from zip(items[first : first + across], columns(row, across, gap), strict=False)


def _scrollbar(page: Page, track: Rect, scroll: Scroll, count: int) -> None:
    ends = take_top(track, SCROLLBAR, 4), Rect(track.x, track.bottom - SCROLLBAR, SCROLLBAR, SCROLLBAR)
    track.height -= SCROLLBAR + 4
    for end, sign, by, key in zip(ends, "▲▼", (-1, 1), ("page_up", "page_down"), strict=True):
        page.box(end, theme.BUTTON)
        page.text(sign, end.center, 16, CREAM, "sans", CENTRE)
        page.control(
            end, partial(scroll.by, by * max(1, scroll.shown - 1)), key=key if scroll.paged else None
        )
    page.box(track.inflate(-16, 0), theme.flat(theme.NIGHT))
    length = max(24, track.height * scroll.shown // count)
    top = track.y + (track.height - length) * scroll.first // scroll.last
    page.box(thumb := Rect(track.x + 9, top, SCROLLBAR - 18, length), theme.flat(BRASS))
    scroll.bar = page.rect(track), page.rect(thumb)


def heading(page: Page, rect: Rect, text: str, colour: str = theme.LABEL) -> None:
    """Small capitals with a rule after them."""
    width = page.text(text.upper(), (rect.x, rect.centery), 18, colour, "black", most=rect.width)
    if width + 24 < rect.width:
        page.fill(Rect(rect.x + width + 12, rect.centery, rect.width - width - 12, 1), "#6d5c4a")


def sheet(page: Page, title: str, close: Press | None, width: int = 1560, height: int = 864) -> Rect:
    """A titled panel in the middle of the page, with a way back. Gives the room inside."""
    panel = centred(page.area.inflate(-32, -28), width, height)
    page.box(panel, theme.PANEL)
    inside = panel.inflate(-56, -40)
    top = take_top(inside, 50, 18)
    if close:
        button(page, take_right(top, 150, 12).inflate(0, -6), _("Back"), close, key="back")
    page.text(title, top.midleft, 36, GOLD, "serif", most=top.width)
    page.fill(Rect(inside.x, top.bottom + 6, inside.width, 2), "#6d5c4a")
    return inside


def head_of(room: Rect) -> Rect:
    """Of the room that `sheet` gave: the row above it, which has the title and Back."""
    return Rect(room.x, room.y - 65, room.width, 44)


def beside_back(room: Rect, width: int) -> Rect:
    return take_right(head_of(room), width).move(-162, 0)
