"""What a warrior comes to: its numbers, and its odds against a foe."""

from msgspec import structs
from pygame import Rect

from game.art.emblems import rating_icon
from game.art.palette import CREAM
from game.battle.sheet import sheet_of
from game.content.looks import Look
from game.content.model import ContentError
from game.content.rules import Rules
from game.content.warriors import Warrior
from game.lab.odds import check_names, grades, rolled, warriors_check
from game.language import _, remembered
from game.narration.words import percent
from game.ui.kit import sheets, theme
from game.ui.kit.layout import columns, take_right, take_top
from game.ui.kit.page import CENTRE, Page


def vitals(page: Page, room: Rect, warrior: Warrior, rules: Rules) -> None:
    """Pools and ratings, cut from the top of `room`."""
    sheet = sheet_of(warrior, rules, rules.complexity)
    sheets.pool_rows(page, room, rules, sheets.full_pools(sheet))
    take_top(room, 6)
    sheets.ratings(page, room, sheet, 0)  # without the attributes, which are being set beside it
    take_top(room, 6)


def odds(page: Page, room: Rect, warrior: Warrior, foe: Warrior, rules: Rules) -> None:
    # Only what bears on a fight, so that typing a name works nothing out again.
    bare = structs.replace(warrior, name="", text="", hint="", look=Look())
    attacks = {key: each for key, each in rolled(rules, bare, foe).items() if each.defence}
    names, rows = check_names(attacks), [("", _("Yours lands"), _("Theirs lands"))]
    rows += [(key, _lands(rules, key, bare, foe), _lands(rules, key, foe, bare)) for key in attacks]
    for action, *chances in rows[: room.height // 28]:
        row = take_top(room, 28)
        if action:
            tip = _(
                "The chance of a Partial or better, for the first attack of a turn, opposed, on open and level ground."
            )
            page.control(row.copy(), tip=(names[action], tip))
            page.icon(rating_icon(attacks[action]), (row.x + 12, row.centery), 24)
            page.text(names[action], (row.x + 32, row.centery), 20, most=row.width - 282)
        for chance, cell in zip(chances, columns(take_right(row, 250), 2, 0), strict=True):
            page.label(chance, cell, 21 if action else 18, CREAM if action else theme.LABEL, "bold", CENTRE)


@remembered
def _lands(rules: Rules, action: str, attacker: Warrior, defender: Warrior) -> str:
    try:
        chances = grades(rules, warriors_check(rules, action, attacker, defender))
    except ContentError:  # it has no such attack, or none that works on this foe
        return "–"
    return percent(chances["partial"] + chances["full"] + chances["critical"], 0)
