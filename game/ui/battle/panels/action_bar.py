"""The bar of a warrior's actions. Its buttons keep their places through a turn, and More opens a drawer with the rest."""

from functools import partial

from pygame import Rect

from game.battle.actions import HERO_POINT, MOVE
from game.battle.actions.ability import AbilityAction
from game.battle.actions.base import Action
from game.battle.threat import wounds
from game.language import _, listed
from game.narration.words import Term
from game.ui.battle.aiming import Aim
from game.ui.battle.panels import tiles
from game.ui.battle.panels.tiles import Tile, least_width
from game.ui.battle.planner import Planner
from game.ui.battle.slots import SPELLS, Slot
from game.ui.keys import ACTIONS
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_left, take_right
from game.ui.kit.page import Page

#: What the control that opens the drawer stands for.
MORE = "more_actions"
GAP, ENDING, COMFORTABLE, ROW_GAP = 5, 96, 88, 16
DRAWER_ROWS = 3
STAPLE, OWN, OTHER_ATTACK, QUIET = range(4)


def draw(page: Page, rect: Rect, aim: Aim, planner: Planner, lit: Action | None) -> None:
    page.box(rect, theme.PANEL)
    room = rect.inflate(-30, -30).move(0, -2)
    every = {slot: tiles.tile_of(aim, planner, slot, lit) for slot in planner.slots}
    ending, undo = every.pop(planner.slots[-1]), tiles.undo_tile(aim.flow)
    last_places = take_right(room, ENDING, GAP), take_right(room, tiles.NARROWEST, GAP + 10)
    places = _for_the_turn(page, aim, planner, every, room.width)
    has_more = sum(width + GAP for _name, width in places) + tiles.NARROWEST <= room.width
    by_name = {_name_of(slot): slot for slot in every}
    # One that is gone leaves its place empty.
    shown = [by_name.get(name) for name, _width in places]
    if not has_more and any(slot not in shown for slot in every):
        shown.pop()  # for the drawer's button
    usable = [slot for slot in every if not every[slot].barred]
    # One that has been gained since takes an empty place, or that of one that is barred, or else the last.
    gained = [
        slot for slot in every if _name_of(slot) not in aim.bar[1] and _is_worth_showing(slot, every[slot])
    ]
    idleness = [(not slot, slot not in usable, index) for index, slot in enumerate(shown)]
    for new, (*_idle, index) in zip(gained, sorted(idleness, reverse=True), strict=False):
        shown[index] = new
    # One that is in hand, or all that can still be done, borrows the last place, and no other moves.
    wanted = aim.in_view if aim.in_view in every else usable[0] if len(usable) == 1 else None
    if wanted and wanted not in shown:
        shown[-1] = wanted
    rest = sorted((every[slot] for slot in every if slot not in shown), key=lambda each: bool(each.barred))
    more = take_right(room, tiles.NARROWEST, GAP) if rest else None
    for slot, (_name, width) in zip(shown, places, strict=False):
        place = take_left(room, width, GAP)
        if slot:
            tiles.draw(page, place, every[slot], first=slot is shown[0])
    if more:
        tiles.draw(page, more.move_to(x=room.x), _more(aim, rest))
        if aim.drawer:
            _drawer(page, rect, rest, aim.drawer, room.height)
    for place, tile in zip(last_places[::-1], (undo, ending), strict=True):
        tiles.draw(page, place, tile)


def _name_of(slot: Slot) -> str:
    return SPELLS if slot.intent == SPELLS else slot.actions[0].id


def _for_the_turn(
    page: Page, aim: Aim, planner: Planner, every: dict[Slot, Tile], width: int
) -> list[tuple[str, int]]:
    """The places are laid out once a turn, so that no button moves from under the hand."""
    turn = planner.battle.round, planner.actor.number, planner.battle.world.complexity, width, page.scale
    if aim.bar[0] != turn:
        shown = _leading(page, every, width)
        width -= (tiles.NARROWEST + GAP) * (len(shown) < len(every))
        widths = _evened([least_width(page, every[slot]) for slot in shown], width + GAP)
        aim.bar = turn, frozenset(map(_name_of, every)), list(zip(map(_name_of, shown), widths, strict=True))
    return aim.bar[2]


def _leading(page: Page, every: dict[Slot, Tile], width: int) -> list[Slot]:
    """Those that can be taken; and, if there is room, the attacks and signatures that cannot."""
    widths = {slot: least_width(page, tile) + GAP for slot, tile in every.items()}
    worthy = [slot for slot in every if _is_worth_showing(slot, every[slot])]
    if len(worthy) < len(every) or sum(widths.values()) > width + GAP:
        width -= tiles.NARROWEST + GAP
    while sum(widths[slot] for slot in worthy) > width + GAP:
        worthy.remove(max(reversed(worthy), key=lambda slot: (bool(every[slot].barred), _rank(slot))))
    return sorted(
        worthy,
        key=lambda slot: (bool(every[slot].barred), _rank(slot) == QUIET or slot.actions[0] is HERO_POINT),
    )


def _is_worth_showing(slot: Slot, tile: Tile) -> bool:
    return not tile.barred or (_rank(slot) != QUIET and tile.uses != 0)


def _rank(slot: Slot) -> int:
    """How soon it gives up its place."""
    action = slot.actions[0]
    if not isinstance(action, AbilityAction):
        return STAPLE if action is MOVE else OWN if action is HERO_POINT else QUIET
    if slot.intent not in ACTIONS:
        return OWN
    if slot.intent == SPELLS or (action.ability.target == "foe" and wounds(action)):
        return STAPLE
    return OTHER_ATTACK if action.ability.target == "foe" else QUIET


def _evened(widths: list[int], room: int) -> list[int]:
    """The narrowest grow first, as far as there is room."""
    for least in range(COMFORTABLE, tiles.NARROWEST, -1):
        if sum(max(least, width) + GAP for width in widths) <= room:
            return [max(least, width) for width in widths]
    return widths


def _more(aim: Aim, rest: list[Tile]) -> Tile:
    names = listed(tile.term.name for tile in rest)
    keyed = aim.app.keys.device in ("mouse", "keys")
    text = _("Shows {actions}. Their keys work from here too.") if keyed else _("Shows {actions}.")
    term = Term(_("More"), text.format(actions=names))
    toggle = partial(setattr, aim, "drawer", None if aim.drawer else Scroll())
    usable = sum(not tile.barred for tile in rest)
    style = theme.CHOSEN if aim.drawer else theme.BUTTON
    label = _("More\n+{n}").format(n=usable) if usable else term.name
    return Tile("more", term, toggle, style=style, label=label, option=MORE)


def _drawer(page: Page, bar: Rect, rest: list[Tile], scroll: Scroll, height: int) -> None:
    across = (bar.width - 30 - widgets.SCROLLBAR) // (tiles.WIDEST + GAP)
    rows = [rest[first : first + across] for first in range(0, len(rest), across)]
    scrolls = len(rows) > DRAWER_ROWS
    width = len(rows[0]) * (tiles.WIDEST + GAP) - GAP + 30 + (widgets.SCROLLBAR + 8) * scrolls
    rect = Rect(0, 0, width, min(len(rows), DRAWER_ROWS) * (height + ROW_GAP) + 18)
    rect = rect.move_to(bottomright=(bar.right, bar.top - 12))
    page.box(rect, theme.PANEL)
    for row, place in widgets.rows(page, rect.inflate(-30, -34).move(0, -2), scroll, rows, height, ROW_GAP):
        for tile in row:
            tiles.draw(page, take_left(place, tiles.WIDEST, GAP), tile)
