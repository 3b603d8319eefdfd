"""A warrior's card, for a stranger to choose by."""

from pygame import Rect

from game.ai.players import LEVELS
from game.art.palette import GOLD
from game.battle.components import YET_TO_COME
from game.battle.fighter import Fighter
from game.language import _, translated
from game.narration.words import prose
from game.saves.match import HUMAN, Match
from game.ui.kit import sheets, theme
from game.ui.kit.controls import Tip
from game.ui.kit.layout import centred, columns, take_bottom, take_left, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.kit.symbols import symbol
from game.ui.people.marks import name_plate

#: A lower card leaves its warrior's story to its tip.
TALL = 240


def draw(page: Page, rect: Rect, match: Match, fighter: Fighter, is_chosen: bool) -> None:
    """`is_chosen` if it is the person's who is choosing."""
    warrior, name = fighter.sheet.warrior, match.record.battle.name(fighter.number)
    card = theme.PARCHMENT._replace(framed=False, edge=theme.NIGHT, radius=9)
    page.box(rect, card._replace(top=theme.CHOSEN.top, edge=GOLD, edge_width=4) if is_chosen else card)
    room = rect.inflate(-14, -14)
    _player(page, take_bottom(room, 36, 4), match, fighter)
    _pools(page, take_bottom(room, 26, 2), fighter)
    head = take_top(room, 64, 2)
    page.portrait(warrior.look, fighter.side, take_left(head, 62, 4).center, 24)
    page.label(name, take_top(head, 36), 23, theme.SEPIA, "serif")
    if warrior.shown_name.lower() not in name.lower():
        page.label(warrior.shown_name, take_top(head, 18), 19, theme.FADED, "bold")
    if rect.height >= TALL:
        page.in_usual_type().paragraph(
            translated(warrior.hint or warrior.text), room.inflate(-8, 0), 20, theme.SEPIA
        )


def tip(match: Match, fighter: Fighter) -> Tip:
    warrior = fighter.sheet.warrior
    return match.record.battle.name(fighter.number), prose(translated(warrior.text), translated(warrior.hint))


def is_out(fighter: Fighter) -> bool:
    """Dead or gone, so that it will never act again."""
    return not fighter.status.present and fighter.status != YET_TO_COME


def _pools(page: Page, row: Rect, fighter: Fighter) -> None:
    if not fighter.status.able:
        words = _("Arrives later") if fighter.status == YET_TO_COME else _("Out of the fight")
        page.label(words, row, 19, theme.BAD_INK, "bold", CENTRE)
        return
    pools = sheets.full_pools(fighter.sheet)
    for pool, cell in zip(pools, columns(row, len(pools), 0), strict=True):
        cell = centred(cell, 56, cell.height)
        page.icon(symbol(pool, fighter.sheet.rules), take_left(cell, 22, 3).center, 22)
        page.text(str(fighter.pool(pool).points), cell.midleft, 21, theme.SEPIA, "black", most=cell.width)


def _player(page: Page, row: Rect, match: Match, fighter: Fighter) -> None:
    if person := match.person_of(fighter.number):
        page.box(row, style := theme.liveried(fighter.side))
        name_plate(page, row.inflate(-16, 0), person, 22, style.ink)
        return
    seat, room = match.seats[fighter.side], row.inflate(-16, 0)
    page.box(row, theme.ROW)
    page.icon("human" if seat == HUMAN else "computer", take_left(room, 26, 8).center, 24, greyed=True)
    page.label(_("Person") if seat == HUMAN else _(LEVELS[seat].name), room, 20, theme.DIM, "bold")
