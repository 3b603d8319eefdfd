"""The bar of a warrior's actions. Its buttons keep their places through a battle, and More opens a drawer with the rest."""

from functools import partial
from itertools import accumulate

from pygame import Rect

from game.art.palette import GOLD
from game.battle.actions import HERO_POINT, MOVE, repertoire
from game.battle.actions.ability import AbilityAction
from game.battle.actions.base import Action
from game.battle.loadout import loadout_of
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
from game.ui.kit.layout import take_left, take_right, take_top
from game.ui.kit.page import Page

#: What the control that opens the drawer stands for.
MORE = "more_actions"
GAP, ENDING, COMFORTABLE, ROW_GAP = 5, 96, 88, 16
DRAWER_ROWS = 3
#: In the order that they keep their places. What is lent comes of a condition, or of the ground.
STAPLE, LENT, OWN, OTHER_ATTACK, QUIET, SELDOM = range(6)


def draw(page: Page, rect: Rect, aim: Aim, planner: Planner, lit: Action | None) -> None:
    page.box(rect, theme.PANEL)
    room = rect.inflate(-30, -30).move(0, -2)
    every = {slot: tiles.tile_of(aim, planner, slot, lit) for slot in planner.slots}
    ending, undo = every.pop(planner.slots[-1]), tiles.undo_tile(aim.flow)
    last_places = take_right(room, ENDING, GAP), take_right(room, tiles.NARROWEST, GAP + 10)
    if planner.actor.actions.left:
        widths = _laid_out(page, planner, every, room.width)
    else:
        widths = _last_chance(page, planner, every, room)
    for index, (slot, width) in enumerate(widths.items()):
        tiles.draw(page, take_left(room, width, GAP), every[slot], first=not index)
    rest = sorted((every[slot] for slot in every if slot not in widths), key=lambda each: bool(each.barred))
    if not planner.actor.actions.left:
        rest = [each for each in rest if not each.barred]
    if len(rest) == 1:  # it needs no drawer
        tiles.draw(page, take_left(room, min(room.width, least_width(page, rest[0]))), rest[0])
    elif rest:
        tiles.draw(page, take_left(room, tiles.NARROWEST), _more(aim, rest))
        if aim.drawer:
            _drawer(page, rect, rest, aim.drawer, room.height)
    for place, tile in zip(last_places[::-1], (undo, ending), strict=True):
        tiles.draw(page, place, tile)


def _laid_out(page: Page, planner: Planner, every: dict[Slot, Tile], room: int) -> dict[Slot, int]:
    """The buttons and their widths. They go by what the warrior has, and not by what it can do now."""
    own = repertoire(loadout_of(planner.actor.sheet))
    ranks = {slot: _rank(slot) if slot.actions[0].id in own else LENT for slot in every}
    even = min(COMFORTABLE, room // (sum(rank != LENT for rank in ranks.values()) + 1) - GAP)
    widths = {slot: max(even, least_width(page, tile)) for slot, tile in every.items()}
    kept = _fitting(
        sorted(every, key=ranks.__getitem__), widths, room - tiles.NARROWEST
    )  # and the drawer's button
    # What is lent goes last, so that it moves no other.
    shown = sorted(every, key=lambda slot: (ranks[slot] == LENT, max(ranks[slot], OTHER_ATTACK)))
    return {slot: widths[slot] for slot in shown if slot in kept}


def _last_chance(page: Page, planner: Planner, every: dict[Slot, Tile], room: Rect) -> dict[Slot, int]:
    """Says why a turn with no actions left is not over, in a part of the `room`. The rest is for what it waits for."""
    usable = sorted(
        (slot for slot in every if not every[slot].barred), key=lambda it: HERO_POINT not in it.actions
    )
    widths = dict.fromkeys(usable, tiles.WIDEST)
    shown = _fitting(usable, widths, max(tiles.WIDEST + GAP, room.width // 2 - tiles.NARROWEST))
    taken = len(shown) * (tiles.WIDEST + GAP) + tiles.NARROWEST * (shown != usable)
    place = take_left(room, room.width - taken - 10, 10).inflate(-12, 0)
    page.text(_("No actions left"), take_top(place, 44).midleft, 28, GOLD, "serif", most=place.width)
    question = (
        _("Take a free action, or end the turn.")
        if planner.barred(HERO_POINT)
        else _("Spend a Hero Point for one more, or end the turn.")
    )
    page.paragraph(question, place, 22)
    return dict.fromkeys(shown, tiles.WIDEST)


def _fitting(slots: list[Slot], widths: dict[Slot, int], room: int) -> list[Slot]:
    ends = accumulate(widths[slot] + GAP for slot in slots)
    return [slot for slot, end in zip(slots, ends, strict=True) if end <= room]


def _rank(slot: Slot) -> int:
    action = slot.actions[0]
    if not isinstance(action, AbilityAction):
        return STAPLE if action is MOVE else OWN if action is HERO_POINT else QUIET
    if slot.intent not in ACTIONS:
        return OWN
    if slot.intent == SPELLS or (action.ability.target == "foe" and wounds(action)):
        return STAPLE
    if action.ability.target == "foe":
        return OTHER_ATTACK
    return SELDOM if action.ability.holds else QUIET


def _more(aim: Aim, rest: list[Tile]) -> Tile:
    names = listed(tile.term.name for tile in rest)
    keyed = aim.app.keys.device in ("mouse", "keys")
    text = _("Shows {actions}. Their keys work from here too.") if keyed else _("Shows {actions}.")
    term = Term(_("More"), text.format(actions=names))
    toggle = partial(setattr, aim, "drawer", None if aim.drawer else Scroll())
    style = theme.CHOSEN if aim.drawer or any(tile.style is theme.CHOSEN for tile in rest) else theme.BUTTON
    usable = sum(not tile.barred for tile in rest)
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
