"""A member of the company, as the expedition's screens show one."""

from pygame import Rect

from game.art.palette import CREAM, POOL
from game.content.model import PoolId
from game.content.rules import Rules
from game.expedition.company import Member
from game.expedition.journey import Loss
from game.expedition.words import conditions, duration, fate
from game.language import _
from game.narration.words import lead_in, plain, pool_name
from game.ui.kit import sheets, theme
from game.ui.kit.controls import Press
from game.ui.kit.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import RIGHT, Page
from game.ui.kit.symbols import symbol

CARD_HEIGHT = 186
#: In less than this, a card has no portrait and its bars go under their figures.
ROOM_FOR_A_PORTRAIT = 170


def pools(member: Member, rules: Rules) -> dict[PoolId, tuple[int, int]]:
    full = sheets.full_pools(member.sheet(rules))
    return {pool: (getattr(member.carried, pool), most) for pool, (_unused, most) in full.items()}


def heading(page: Page, room: Rect, member: Member, rules: Rules, ink: str | None = None) -> None:
    """Its portrait and name, over its states, or its kind if it has none. `ink` is for a pale ground."""
    room = room.copy()
    found = conditions(member, rules)
    if room.width >= ROOM_FOR_A_PORTRAIT:
        x, y = take_left(room, 60, 8).center
        page.portrait(member.warrior.look, "blue", (x, y), 24)
        if found:
            page.icon(symbol(found[0][0], rules), (x + 20, y + 17), 28)
    page.text(member.shown_name, (room.x, room.centery - 13), 24, ink or CREAM, "serif", most=room.width)
    under = member.warrior.shown_name * (member.warrior.shown_name != member.shown_name)
    if found:
        under = found[0][1].name + ", …" * (len(found) > 1)
    page.text(
        under,
        (room.x, room.centery + 14),
        19,
        ink or (theme.BAD if found else theme.DIM),
        "bold",
        most=room.width,
    )


def epitaph(page: Page, room: Rect, loss: Loss) -> None:
    """A heading for one who is no longer of the company."""
    x, y = take_left(room, 60, 8).center
    page.portrait(loss.member.warrior.look, "blue", (x, y), 24)
    page.icon("exit" if loss.fate == "sent_home" else loss.fate, (x + 20, y + 17), 32)
    page.text(loss.member.shown_name, (room.x, room.centery - 13), 24, CREAM, "serif", most=room.width)
    page.text(fate(loss), (room.x, room.centery + 14), 19, theme.BAD, "bold", most=room.width)


def card(page: Page, rect: Rect, member: Member, rules: Rules, press: Press) -> None:
    page.box(rect, theme.PANEL)
    room = rect.inflate(-24, -16)
    top = take_top(room, 64, 2)
    heading(page, top, member, rules)
    about = " ".join(lead_in(term.name) + term.text for _unused, term in conditions(member, rules))
    page.control(top, press, tip=(member.shown_name, about or _("See its gear, its talents and its story.")))
    if room.width >= ROOM_FOR_A_PORTRAIT:
        sheets.pool_rows(page, room, rules, pools(member, rules))
    else:
        for pool in pools(member, rules):
            _gauge(page, take_top(room, sheets.POOL_ROW - 2, 2), rules, pool, member)


def _gauge(page: Page, cell: Rect, rules: Rules, pool: PoolId, member: Member, *futures: Member) -> None:
    """A pool's figures over its bar. What it would change by in those futures is hatched."""
    now, most = pools(member, rules)[pool]
    ends = [getattr(each.carried, pool) for each in futures] or [now]
    low, high = min(ends), max(ends)
    top, bottom = max(now, high, 0), max(0, min(now, low))
    page.bar(take_bottom(cell, cell.height // 4 + 1), POOL[pool], top / most, (top - bottom) / most)
    page.icon(symbol(pool, rules), take_left(cell, 24, 4).center, min(24, cell.height - 3))
    change = (
        ""
        if low == high == now
        else " → "
        + (_("{low} to {high}").format(low=plain(low), high=plain(high)) if low != high else plain(low))
    )
    colour = CREAM if not change else theme.GOOD if low >= now else theme.BAD
    width = page.text(f"/{most}", cell.move(0, 2).midright, 19, theme.DIM, align=RIGHT)
    width += page.text(
        plain(now) + change, (cell.right - width - 2, cell.centery), 23, colour, "black", RIGHT
    )
    if (
        cell.width > ROOM_FOR_A_PORTRAIT
        and page.width_of(name := pool_name(pool, rules), 19) + width + 8 < cell.width
    ):
        page.text(name, cell.midleft, 19, theme.DIM)


def outlook(
    page: Page, room: Rect, rules: Rules, now: Member, worst: Member, best: Member, *, left: int | None
) -> None:
    """What each pool is and what it will be; and beside them, the states to come, or the rest still `left` to take."""
    at_worst, at_best = conditions(worst, rules), conditions(best, rules)
    ends = [", ".join(term.name for _unused, term in found) or _("Fit") for found in (at_worst, at_best)]
    verdict = take_right(room, 230, 20)
    if at_worst != at_best:
        words = _("Then: {states}; at worst {worst}").format(states=ends[1], worst=ends[0])
    elif at_worst or left is None:
        words = _("Then: {states}").format(states=ends[0])
    elif left:
        words = _("{duration} more to mend").format(duration=duration(left))
    else:
        words = _("Whole")
    height = min(verdict.height, page.height_of(words, verdict.width, 19, "bold"))
    verdict = Rect(verdict.x, verdict.centery - height // 2, verdict.width, height)
    page.paragraph(
        words, verdict, 19, theme.BAD if at_worst else theme.GOOD if left == 0 else theme.LABEL, "bold"
    )
    for pool, cell in zip(pools(now, rules), columns(room.inflate(0, -18), 3, 22), strict=False):
        _gauge(page, cell, rules, pool, now, worst, best)
