"""Warriors on show: many on shelves, or one with its sheet."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import inf

from pygame import Rect

from game.art.figures import figure
from game.art.palette import GOLD
from game.battle.sheet import sheet_of
from game.content.looks import Look
from game.content.model import PoolId, Side
from game.content.rules import Rules
from game.content.warriors import Warrior
from game.language import _, ngettext, translated
from game.narration.words import Term
from game.ui.kit import column, sheets, theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_top
from game.ui.kit.page import CENTRE, RIGHT, Page

#: The least room that a figure and its name take on a shelf.
CELL_WIDTH, CELL_HEIGHT = 142, 150
GAP = 6
_STAGE = theme.Style("#191422", "#4a3d5c", "#40364e", 1.5)


def shelves(
    page: Page,
    room: Rect,
    scroll: Scroll,
    warriors: Sequence[Warrior],
    side: Side,
    press: Callable[[int], object],
    chosen: int | None = None,
    *,
    size: float = 1,
    purse: float = inf,
) -> None:
    """Figures with their names and costs, dim if dearer than `purse`. `press` is given a place in `warriors`."""
    across, down = (
        max(1, int(whole / part / size))
        for whole, part in zip(room.size, (CELL_WIDTH, CELL_HEIGHT), strict=False)
    )
    height = (room.height + GAP) // down - GAP
    for (index, warrior), cell in widgets.grid(
        page, room, scroll, list(enumerate(warriors)), across, height, GAP
    ):
        style = theme.CHOSEN if index == chosen else theme.ROW if warrior.cost <= purse else theme.BARRED
        page.box(cell, style)
        tip = (warrior.shown_name, translated(warrior.text)[:200]) if warrior.text else None
        page.control(cell, partial(press, index), tip=tip, first=index == chosen)
        sheets.miniature(page, warrior.look, side, (cell.centerx, cell.centery + 32 * size), 0.82 * size)
        if warrior.cost:
            _price_tag(page, cell, str(warrior.cost))
        foot = cell.centerx, cell.bottom - 15 * size
        page.text(warrior.shown_name, foot, 20, style.ink, "bold", CENTRE, cell.width - 8)


def _price_tag(page: Page, cell: Rect, cost: str) -> None:
    tag = Rect(cell.x + 4, cell.y + 4, max(34, page.width_of(cost, 20, "black") + 12), 26)
    page.box(tag, theme.BADGE)
    page.text(cost, tag.center, 20, theme.BADGE.ink, "black", CENTRE)


def plinth(page: Page, room: Rect, look: Look, side: Side, size: float) -> None:
    """A figure that would reach out of it stands off centre, and smaller if need be."""
    page.box(room, _STAGE)
    (image, (left, _unused)), within = figure(look, side, 1), room.inflate(-16, 0)
    size = min(size, within.width / image.width)
    x = max(within.left + left * size, min(within.centerx, within.right - (image.width - left) * size))
    sheets.miniature(page, look, side, (x, room.centery + 48 * size), size)


def price_text(cost: int) -> str:
    """One that costs nothing can only be summoned."""
    return ngettext("{n} point", "{n} points", cost).format(n=cost) if cost else _("not for hire")


def nameplate(page: Page, room: Rect, name: str, beside: str) -> None:
    """Cut from the top of `room`."""
    top = take_top(room, 44, 2)
    width = page.text(beside, top.midright, 22, theme.LABEL, "bold", RIGHT)
    page.text(name, top.midleft, 34, GOLD, "serif", most=top.width - width - 16)


def dossier(page: Page, room: Rect, preview: column.Preview, warrior: Warrior, rules: Rules) -> None:
    """Its `vitals`, and under them its `particulars`."""
    figures = partial(vitals, warrior=warrior, rules=rules)
    preview.draw(page, room, warrior, [figures, *column.terms(particulars(warrior, rules), size=19)])


def vitals(
    page: Page,
    room: Rect,
    warrior: Warrior,
    rules: Rules,
    pools: Mapping[PoolId, tuple[int, int]] | None = None,
) -> None:
    """Its story, pools (full by default) and ratings. Cut from the top of `room`."""
    sheet = sheet_of(warrior, rules, rules.complexity)
    if warrior.text:
        take_top(
            room,
            page.paragraph(translated(warrior.text), Rect(room.topleft, (room.width, 80)), 20, theme.DIM),
            6,
        )
    sheets.pool_rows(page, room, rules, pools or sheets.full_pools(sheet))
    take_top(room, 6)
    sheets.ratings(page, room, sheet, rules.complexity)
    take_top(room, 6)


def particulars(warrior: Warrior, rules: Rules) -> list[Term]:
    hint = [Term(_("Hint"), translated(warrior.hint))] * bool(warrior.hint)
    return [*sheets.belongings(sheet_of(warrior, rules, rules.complexity)), *hint]
