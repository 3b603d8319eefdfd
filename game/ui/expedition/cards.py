"""A member of the company, as the expedition's screens show one."""

from pygame import Rect

from game.art.palette import CREAM, POOL
from game.content.model import PoolId
from game.content.rules import Rules
from game.expedition.company import Member
from game.expedition.words import conditions
from game.narration.words import Term, listed, plain, pool_name
from game.ui.app import App
from game.ui.kit import sheets, theme, widgets
from game.ui.kit.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import RIGHT, Page
from game.ui.kit.symbols import symbol
from game.ui.scene import Scene

CARD_HEIGHT = 186
ROOM_FOR_A_PORTRAIT = 170


def pools(member: Member, rules: Rules) -> dict[PoolId, tuple[int, int]]:
    full = sheets.full_pools(member.sheet(rules))
    return {pool: (getattr(member.carried, pool), most) for pool, (_, most) in full.items()}


def heading(page: Page, room: Rect, member: Member, rules: Rules) -> None:
    """Its portrait and name, over its states, or its kind if it has none."""
    room = room.copy()
    found = conditions(member, rules)
    if room.width >= ROOM_FOR_A_PORTRAIT:
        x, y = take_left(room, 60, 8).center
        page.portrait(member.warrior.look, "blue", (x, y), 24)
        if found:
            page.icon(symbol(found[0][0], rules), (x + 20, y + 17), 28)
    page.text(member.name, (room.x, room.centery - 13), 24, CREAM, "serif", most=room.width)
    under = member.warrior.name * (member.warrior.name != member.name)
    if found:
        under = found[0][1].name + ", …" * (len(found) > 1)
    page.text(
        under, (room.x, room.centery + 14), 19, theme.BAD if found else theme.DIM, "bold", most=room.width
    )


def card(page: Page, rect: Rect, app: App, member: Member, rules: Rules) -> None:
    page.box(rect, theme.PANEL)
    room = rect.inflate(-24, -16)
    top = take_top(room, 64, 2)
    heading(page, top, member, rules)
    about = " ".join(f"{term.name}: {term.text}" for _, term in conditions(member, rules))
    page.control(
        top, lambda: app.open(MemberSheet(app, member, rules)), tip=(member.name, about or "Open the sheet.")
    )
    sheets.pool_rows(page, room, rules, pools(member, rules))


def outlook(page: Page, room: Rect, rules: Rules, now: Member, worst: Member, best: Member) -> None:
    """What each pool is and what it will be, with the change hatched; and under them, the states to come."""
    ends = [", ".join(term.name for _, term in conditions(each, rules)) or "Fit" for each in (worst, best)]
    verdict = take_right(room, 230, 20)
    words = f"Then: {ends[0]}" if ends[0] == ends[1] else f"Then: {ends[1]}; at worst {ends[0]}"
    height = min(verdict.height, page.height_of(words, verdict.width, 19, "bold"))
    verdict = Rect(verdict.x, verdict.centery - height // 2, verdict.width, height)
    page.paragraph(words, verdict, 19, theme.GOOD if ends[0] == "Fit" else theme.BAD, "bold")
    for (pool, (points, most)), cell in zip(
        pools(now, rules).items(), columns(room.inflate(0, -18), 3, 22), strict=False
    ):
        low, high = sorted(getattr(each.carried, pool) for each in (worst, best))
        line = take_top(cell, cell.height - 20)
        page.icon(symbol(pool, rules), take_left(line, 24, 4).center, 24)
        change = "" if low == high == points else f" → {plain(low)}" + f" to {plain(high)}" * (low != high)
        width = page.text(f"/{most}", line.move(0, 2).midright, 19, theme.DIM, align=RIGHT)
        colour = CREAM if not change else theme.GOOD if low >= points else theme.BAD
        width += page.text(
            plain(points) + change, (line.right - width - 2, line.centery), 23, colour, "black", RIGHT
        )
        if page.width_of(name := pool_name(pool, rules), 19) + width + 8 < line.width:
            page.text(name, line.midleft, 19, theme.DIM)
        top, bottom = max(points, high, 0), max(0, min(points, low))
        page.bar(take_bottom(cell, 15), POOL[pool], top / most, (top - bottom) / most)


def particulars(page: Page, room: Rect, member: Member, rules: Rules) -> None:
    """Its ratings, talents and belongings."""
    sheet = member.sheet(rules)
    sheets.ratings(page, room, sheet, rules.complexity)
    take_top(room, 8)
    learnt = [Term("Learnt", listed(member.learnt) + ".")] * bool(member.learnt)
    sheets.terms(page, room, learnt + sheets.belongings(sheet))


class MemberSheet(Scene):
    floats = True

    def __init__(self, app: App, member: Member, rules: Rules) -> None:
        super().__init__(app)
        self.member, self.rules = member, rules

    def build(self, page: Page) -> None:
        member, rules = self.member, self.rules
        room = widgets.sheet(page, member.name, self.close, 1040, 720)
        left = take_left(room, 400, 30)
        sheets.miniature(page, member.warrior.look, "blue", take_top(left, 250, 36).midbottom, 1.7)
        sheets.pool_rows(page, left, rules, pools(member, rules))
        take_top(left, 8)
        found = [term for _, term in conditions(member, rules)]
        sheets.terms(page, left, found or [Term(member.warrior.name, member.warrior.text)])
        particulars(page, room, member, rules)
