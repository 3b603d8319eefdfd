"""An action's button: what it shows, and how it is drawn."""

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
from game.battle.sheet import Sheet
from game.content.abilities import Ability
from game.content.model import PoolId
from game.language import _, listed, pgettext, remembered
from game.narration.abilities import spell_terms
from game.narration.actions import action_term, after_delay
from game.narration.summaries import summary
from game.narration.words import Term, prose
from game.patience import break_off
from game.ui.battle import glimpses
from game.ui.battle.aiming import Aim
from game.ui.battle.bodies import bodies
from game.ui.battle.flow import Flow
from game.ui.battle.planner import Planner
from game.ui.battle.slots import SPELLS, Slot, is_plain
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.controls import Glimpse
from game.ui.kit.layout import take_left, take_top
from game.ui.kit.page import CENTRE, RIGHT, Page
from game.ui.kit.symbols import icon_of, symbol

NARROWEST, WIDEST, LABEL = 66, 104, 18
#: Along its top, for its key and its price.
STRIP = 28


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
    #: It is an ability that takes no action.
    free: bool = False
    #: It can be taken once a turn, and has been.
    used: bool = False
    label: str = ""
    option: object = None
    glimpse: Callable[[], Glimpse] | None = None


def tile_of(aim: Aim, planner: Planner, slot: Slot, lit: Action | None) -> Tile:
    break_off()  # its words and its refusal are kept
    battle, actor, action = planner.battle, planner.actor, slot.actions[0]
    whys = (planner.barred(each) for each in slot.actions)
    level = planner.usual_level(action) if isinstance(action, AbilityAction) else 0
    glimpse = glimpses.of_action(battle, actor, action, level, aim.app.settings.reduced_motion)
    tile = Tile(
        icon_of(action.id, battle.world.book),
        action_term(action, battle.world.book),
        partial(aim.choose, slot),
        slot.intent,
        theme.CHOSEN if lit in slot.actions else theme.BUTTON,
        planner.barred(action) if all(whys) else None,
        min(each.price for each in slot.actions),
        used=all(each.refusal(battle.world, actor) == "once_a_turn" for each in slot.actions),
        option=slot,
        glimpse=partial(_clear_of_figures, aim, glimpse),
    )
    if slot.intent == SPELLS:
        shown_elsewhere = lit is not None and planner.slot_of(lit) != slot
        style = theme.BUTTON if shown_elsewhere else tile.style
        return tile._replace(
            icon="cast",
            term=_spells_term(tuple(spell.ability for spell in planner.spells), actor.sheet),
            style=style,
            glimpse=lambda: Glimpse(_("Builds any of its spells, at any level.")),
        )
    if action is HERO_POINT:
        return tile._replace(label=_("Hero"), uses=actor.actions.hero_points)
    if action is DELAY and not tile.barred:
        last = battle.name(awaited(battle.world, actor)[-1].number)
        news = prose(_("It will act after {who}.").format(who=last), after_delay(battle.rules))
        return tile._replace(glimpse=lambda: Glimpse(news))
    if action is END_TURN:
        if burns := battle.forecast(action.command())[0].certain:
            cost = _("Ending it here: {cost}.").format(
                cost=summary(battle, battle.foresee(burns), actor.number)
            )
            tile = _leading_with(tile, cost)
        return tile if lit == action else tile._replace(style=theme.liveried(actor.side))
    if isinstance(action, AbilityAction):
        level = level if action.ability.ready else action.levels[0]
        costs: dict[PoolId, int] = action.cost(battle.world, actor, level)
        uses = action.uses_left(moment_of(battle.world, actor, actor)) if action.ability.uses else None
        paid = tuple((symbol(pool, battle.rules), amount) for pool, amount in costs.items() if amount > 0)
        tile = tile._replace(costs=paid, uses=uses, free=not action.price)
    if action in planner.freeing:
        line = prose(glimpses.line_of(battle, actor, action, level), _once_free(planner, action))
        tile = tile._replace(
            glimpse=lambda: Glimpse(line, clear_of=bodies(aim.flow.stage))
        )  # the board is its picture
    if is_plain(action) and not tile.barred and (ending := planner.forgone(action.price)):
        return _ending_with(tile, f"{ending}.")
    return tile


def _once_free(planner: Planner, action: Action) -> str:
    if planner.freeing[action].bit_count() == 1:
        return _("It could not Move afterwards in this turn.")
    held_up = planner.is_held_up and f"{_('Beside a foe, each Move is only one hex')}."
    return prose(_("The outline is as far as it could then get."), held_up)


def _clear_of_figures(aim: Aim, glimpse: Callable[[], Glimpse]) -> Glimpse:
    return glimpse()._replace(clear_of=bodies(aim.flow.stage))


def _ending_with(tile: Tile, warning: str) -> Tile:
    """One press takes it, so its tip is the only place for a warning."""
    usual = tile.glimpse
    assert usual
    return tile._replace(
        term=Term(tile.term.name, prose(tile.term.text, warning)),
        glimpse=lambda: usual()._replace(line=prose(usual().line, warning)),
    )


def _leading_with(tile: Tile, news: str) -> Tile:
    return tile._replace(
        term=Term(tile.term.name, prose(news, tile.term.text)), glimpse=lambda: Glimpse(news)
    )


@remembered
def _spells_term(spells: tuple[Ability, ...], sheet: Sheet) -> Term:
    common, _each = spell_terms(spells, sheet.rules, sheet)
    return Term(_("Cast"), common or listed(spell.shown_name for spell in spells))


def undo_tile(flow: Flow) -> Tile:
    term = Term(_("Undo"), _("Takes back the last command, as far as the last roll of the dice."))
    barred = None if flow.conductor.can_undo else _("Nothing has been done since the last roll.")
    # Translators: On a narrow tile of the action bar.
    label = pgettext("tile", "Undo")
    return Tile("undo", term, flow.undo, "undo", barred=barred, label=label)


def least_width(page: Page, tile: Tile) -> int:
    page = page.in_usual_type()
    label = max(page.width_of(line, LABEL, "bold") for line in _lines(tile.label or tile.term.name)) + 10
    tallies = 44 * (len(tile.costs) + (tile.uses is not None))
    return min(WIDEST, max(NARROWEST, round(label), tallies))


def _lines(label: str) -> list[str]:
    """One; or two, as even as its words allow."""
    words = label.split()
    if len(words) < 2 or len(label) <= 8:
        return label.splitlines() or [""]
    return widgets.halves(" ".join(words))


def draw(page: Page, rect: Rect, tile: Tile, first: bool = False) -> None:
    """Its key and its price have a strip to themselves, and its other costs sit on the bottom edge."""
    page, style = page.in_usual_type(), tile.style
    control = page.control(rect, tile.press, key=tile.key, tip=tile.term, barred=tile.barred, first=first)
    control.option, control.glimpse = tile.option, tile.glimpse
    room, lines = rect.copy(), _lines(tile.label or tile.term.name)
    if tile.barred:
        _stub(page, rect, tile, lines)
        return
    page.box(rect, style)
    strip = take_top(room, STRIP).inflate(-10, 0).move(0, 3)
    if tile.key:
        take_left(strip, widgets.key_cap(page, tile.key, strip.midleft, 0, strip.width, theme.QUIET_KEY), 2)
    if tile.free:
        page.text(
            _("free"),
            strip.midright,
            LABEL,
            style.ink if style is theme.CHOSEN else theme.GOOD,
            "bold",
            RIGHT,
            strip.width,
        )
    for index in range(tile.price):
        step = min(13, strip.width // tile.price)
        page.image(shapes.diamond(page.px(6), True), (strip.right - 7 - step * index, strip.centery))
    size = 54 if len(lines) == 1 else 46
    page.icon(tile.icon, take_top(room, size + 6).center, size)
    for index, line in enumerate(lines):
        at = room.centerx, room.y + (8 if len(lines) > 1 else 16) + 19 * index
        size = 20 if len(lines) == 1 and page.width_of(line, 20, "bold") < rect.width - 10 else LABEL
        page.text(line, at, size, style.ink, "bold", CENTRE, rect.width - 6)
    _tallies(page, rect, tile)


def _stub(page: Page, rect: Rect, tile: Tile, lines: list[str]) -> None:
    """It keeps its place, so that nothing slides under the pointer; but only what can be done stands up as a button."""
    lines = [*lines, _("used")] if tile.used else lines
    top = rect.bottom - 26 - 19 * (len(lines) - 1)
    page.icon(tile.icon, (rect.centerx, top - 27), 28, greyed=True)
    for index, line in enumerate(lines):
        page.text(line, (rect.centerx, top + 19 * index), LABEL, theme.FAINT, "sans", CENTRE, rect.width - 6)
    _tallies(page, rect, tile)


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
