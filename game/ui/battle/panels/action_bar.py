"""The bar of a warrior's actions. Where there are too many for one row, More turns to the rest."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.art.palette import BRASS, CREAM
from game.battle.actions import DELAY, END_TURN, HERO_POINT
from game.battle.actions.ability import AbilityAction
from game.battle.actions.base import Action
from game.battle.delaying import awaited
from game.battle.moment import moment_of
from game.content.model import PoolId
from game.language import _, listed
from game.narration.abilities import spell_terms
from game.narration.actions import action_term
from game.narration.prospects import summary
from game.narration.words import Term, prose
from game.ui.battle.aiming import Aim
from game.ui.battle.flow import Flow
from game.ui.battle.planner import Planner
from game.ui.battle.slots import SPELLS, Slot
from game.ui.keys import ACTIONS
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.layout import take_left, take_right
from game.ui.kit.page import CENTRE, Page
from game.ui.kit.symbols import icon_of, symbol

#: What the control that turns the page stands for.
MORE = "more_actions"
NARROWEST, WIDEST, GAP, LABEL = 54, 92, 5, 18


class Tile(NamedTuple):
    icon: str
    term: Term
    press: Callable[[], object]
    key: str | None = None
    style: theme.Style = theme.BUTTON
    barred: str | None = None
    #: In actions, and then from the pools, by icon.
    price: int = 0
    costs: tuple[tuple[str, int], ...] = ()
    uses: int | None = None
    label: str = ""
    option: object = None


def draw(page: Page, rect: Rect, flow: Flow, aim: Aim, planner: Planner, lit: Action | None) -> None:
    page.box(rect, theme.PANEL)
    room = rect.inflate(-30, -28)
    tiles = {slot: _tile_of(aim, planner, slot, lit) for slot in planner.slots}
    ending = tiles.pop(planner.slots[-1])
    undo = _undo(flow)
    ends = _least_width(page, undo) + _least_width(page, ending) + 2 * GAP + 20
    leaves = _leaves(page, tiles, room.width - ends)
    wanted = aim.in_view or next((slot for leaf in leaves for slot in leaf if not tiles[slot].barred), None)
    at = next((index for index, leaf in enumerate(leaves) if wanted in leaf), 0)
    shown = [tiles[slot] for slot in leaves[at]]
    widths = [_least_width(page, tile) for tile in shown]
    unused = room.width - ends - sum(widths) - GAP * len(widths)
    spare = 0 if len(leaves) > 1 else unused // (len(widths) + 2)
    _draw(page, take_right(room, min(WIDEST + 24, _least_width(page, ending) + spare + 12), GAP), ending)
    _draw(page, take_right(room, min(WIDEST, _least_width(page, undo) + spare), GAP + 8), undo)
    if len(leaves) > 1:
        _draw(page, take_right(room, NARROWEST, GAP), _more(aim, leaves, at, tiles))
    for tile, width in zip(shown, _evened(widths, room.width + GAP), strict=True):
        _draw(page, take_left(room, width, GAP), tile)


def _evened(widths: list[int], room: int) -> list[int]:
    """The narrowest grow first, as far as there is room."""
    for least in range(WIDEST, NARROWEST, -1):
        if sum(max(least, width) + GAP for width in widths) <= room:
            return [max(least, width) for width in widths]
    return widths


def _leaves(page: Page, tiles: dict[Slot, Tile], width: int) -> list[list[Slot]]:
    """With more than one, attacks and the warrior's own actions come before everyone's quieter ones."""
    if sum(_least_width(page, tile) + GAP for tile in tiles.values()) <= width:
        return [list(tiles)]
    leaves: list[list[Slot]] = []
    left = 0
    for slot in sorted(tiles, key=_is_quiet):
        if (needed := _least_width(page, tiles[slot]) + GAP) > left:
            leaves.append([])
            left = width - NARROWEST - GAP
        leaves[-1].append(slot)
        left -= needed
    return leaves


def _is_quiet(slot: Slot) -> bool:
    action = slot.actions[0]
    shared = slot.intent in ACTIONS and slot.intent != SPELLS
    return action is DELAY or (
        shared and isinstance(action, AbilityAction) and action.ability.target != "foe"
    )


def _least_width(page: Page, tile: Tile) -> int:
    widest = max(
        page.in_usual_type().width_of(line, LABEL, "bold") for line in _lines(tile.label or tile.term.name)
    )
    return min(
        WIDEST + 12, max(NARROWEST, round(widest) + 7, 44 * (len(tile.costs) + (tile.uses is not None)))
    )


def _lines(label: str) -> list[str]:
    """One; or two, as even as its words allow."""
    words = label.split()
    if len(words) < 2 or len(label) <= 8:
        return label.splitlines() or [""]
    splits = ([" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words)))
    return min(splits, key=lambda lines: max(map(len, lines)))


def _tile_of(aim: Aim, planner: Planner, slot: Slot, lit: Action | None) -> Tile:
    battle, actor, action = planner.battle, planner.actor, slot.actions[0]
    whys = (planner.barred(each) for each in slot.actions)
    tile = Tile(
        icon_of(action.id, battle.world.book),
        action_term(action, battle.world.book),
        partial(aim.choose, slot),
        slot.intent,
        theme.CHOSEN if lit in slot.actions else theme.BUTTON,
        planner.barred(action) if all(whys) else None,
        min(each.price for each in slot.actions),
        option=slot,
    )
    if slot.intent == SPELLS:
        shown_elsewhere = lit is not None and planner.slot_of(lit) != slot
        style = theme.BUTTON if shown_elsewhere else tile.style
        return tile._replace(icon="cast", term=_spells_term(planner), style=style)
    if action is HERO_POINT:
        return tile._replace(label=_("Hero"), uses=actor.actions.hero_points)
    if action is DELAY and not tile.barred:
        last = battle.name(awaited(battle.world, actor)[-1].number)
        return tile._replace(
            term=Term(tile.term.name, prose(_("It will act after {who}.").format(who=last), tile.term.text))
        )
    if action is END_TURN:
        if burns := battle.forecast(action.command())[0].certain:
            cost = _("Ending it here: {cost}.").format(
                cost=summary(battle, battle.foresee(burns), actor.number)
            )
            tile = tile._replace(term=Term(tile.term.name, f"{tile.term.text} {cost}"))
        return tile if lit == action else tile._replace(style=theme.liveried(actor.side))
    if isinstance(action, AbilityAction):
        level = planner.usual_level(action) if action.ability.ready else action.levels[0]
        costs: dict[PoolId, int] = action.cost(battle.world, actor, level)
        uses = action.uses_left(moment_of(battle.world, actor, actor)) if action.ability.uses else None
        paid = tuple((symbol(pool, battle.rules), amount) for pool, amount in costs.items() if amount > 0)
        return tile._replace(costs=paid, uses=uses)
    return tile


def _spells_term(planner: Planner) -> Term:
    spells = [spell.ability for spell in planner.spells]
    common, _each = spell_terms(spells, planner.actor.sheet.rules, planner.actor.sheet)
    return Term(_("Cast"), common or listed(spell.name for spell in spells))


def _undo(flow: Flow) -> Tile:
    term = Term(_("Undo"), _("Takes back the last command, as far as the last roll of the dice."))
    barred = None if flow.conductor.can_undo else _("Nothing has been done since the last roll.")
    return Tile("undo", term, flow.undo, "undo", barred=barred)


def _more(aim: Aim, leaves: list[list[Slot]], at: int, tiles: dict[Slot, Tile]) -> Tile:
    following = leaves[(at + 1) % len(leaves)]
    names = ", ".join(tiles[slot].term.name for slot in following)
    term = Term(_("More"), _("Shows {actions}. Their keys work from here too.").format(actions=names))
    turn = partial(setattr, aim, "in_view", following[0])
    return Tile("more", term, turn, label=f"{term.name}\n{at + 1}/{len(leaves)}", option=MORE)


def _draw(page: Page, rect: Rect, tile: Tile) -> None:
    """Its key and its price sit on the top edge, and its other costs on the bottom, clear of the icon."""
    style = theme.BARRED if tile.barred else tile.style
    if style is theme.CHOSEN:
        rect = Rect(rect.x, rect.y - 6, rect.width, rect.height + 6)
    page.box(rect, style)
    page.control(rect, tile.press, key=tile.key, tip=tile.term, barred=tile.barred).option = tile.option
    lines = _lines(tile.label or tile.term.name)
    size = min(rect.width - 10, 50 if len(lines) == 1 else 40)
    page.icon(tile.icon, (rect.centerx, rect.y + (40 if len(lines) == 1 else 33)), size, bool(tile.barred))
    for index, line in enumerate(reversed(lines)):
        at = rect.centerx, rect.bottom - 21 - 18 * index
        if len(lines) == 1:
            page.text(line, at, 20 if rect.width > 76 else LABEL, style.ink, "bold", CENTRE, rect.width - 5)
        else:
            page.in_usual_type().text(line, at, LABEL, style.ink, "bold", CENTRE, rect.width - 5)
    if tile.key:
        widgets.key_cap(page, tile.key, (rect.x - 2, rect.y - 1), align=0, most=rect.width + 4)
    for index in range(tile.price):
        step = min(12, (rect.width - 34) // tile.price)
        page.image(shapes.diamond(page.px(6), not tile.barred), (rect.right - 9 - step * index, rect.y + 1))
    _tallies(page.in_usual_type(), rect, tile)


def _tallies(page: Page, rect: Rect, tile: Tile) -> None:
    parts: list[tuple[str | None, str]] = [(icon, str(amount)) for icon, amount in tile.costs]
    parts += [(None, f"×{tile.uses}")] * (tile.uses is not None)
    widths = [round(page.width_of(words, LABEL, "black")) + 10 + 16 * bool(icon) for icon, words in parts]
    row = Rect(0, 0, sum(widths), 22).move_to(center=(rect.centerx, rect.bottom + 2))
    if parts:
        page.box(row, theme.WELL._replace(edge=BRASS, edge_width=1, radius=11))
    for (icon, words), width in zip(parts, widths, strict=True):
        cell = take_left(row, width).inflate(-10, 0)
        if icon:
            page.icon(icon, take_left(cell, 16).center, 17, bool(tile.barred))
        page.text(words, cell.center, LABEL, theme.FAINT if tile.barred else CREAM, "black", CENTRE)
