"""The bar for an action with choices: which spell, its level and its direction. The target is picked on the board."""

from functools import partial

from pygame import Rect

from game.art.palette import GOLD
from game.battle.actions.ability import AbilityAction
from game.language import _, listed
from game.narration.actions import action_term
from game.narration.words import Term, pool_name
from game.ui.battle import glimpses
from game.ui.battle.aiming import Aim
from game.ui.battle.planner import Planner
from game.ui.battle.slots import SPELLS
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.kit.symbols import icon_of

ROW, MOST_ACROSS, LEVEL_WIDTH = 62, 10, 58


def draw(page: Page, rect: Rect, aim: Aim, planner: Planner, chosen: AbilityAction) -> None:
    """It grows upwards, for a caster with more spells than one row holds."""
    spells = planner.spells if planner.shows_spells else []
    rows = max(1, -(-len(spells) // MOST_ACROSS))
    rect = rect.inflate(0, (rows - 1) * (ROW + 8)).move_to(bottom=rect.bottom)
    page.box(rect, theme.PANEL)
    room, across = rect.inflate(-30, -24), -(-len(spells) // rows)
    if spells:
        cells = [cell for _row in range(rows) for cell in columns(take_top(room, ROW, 8), across, 5)]
        for spell, cell in zip(spells, cells, strict=False):
            _spell(page, cell, aim, planner, spell)
    else:
        row = take_top(room, ROW, 8)
        if chosen.ability.mode:
            browse = partial(aim.intend, SPELLS)
            widgets.button(page, take_right(row, 190, 8), _("All spells"), browse, key=SPELLS)
        _heading(page, row, planner, chosen)
    widgets.button(page, take_right(room, 130, 8), _("Back"), partial(aim.take_up, None), key="back")
    if chosen.ability.directed:
        widgets.button(page, take_right(room, 120, 8), _("Turn"), partial(aim.intend, "turn"), key="turn")
    if cost := _cost(planner, chosen, planner.level_of(chosen)):
        width = min(220, round(page.width_of(cost, 21, "bold")) + 12)
        page.text(cost, take_right(room, width, 6).center, 21, "#d9c4ff", "bold", CENTRE, width)
    if chosen.ability.levels:
        _levels(page, room, planner, chosen)
    elif chosen.ability.directed:
        page.label(_("Turn changes its direction, as the board shows."), room, 20, theme.DIM)


def _heading(page: Page, row: Rect, planner: Planner, action: AbilityAction) -> None:
    term = action_term(action, planner.battle.world.book)
    page.control(row.copy(), tip=term)
    page.icon(icon_of(action.id, planner.battle.world.book), take_left(row, ROW, 10).center, 48)
    take_left(row, round(page.text(term.name, row.midleft, 28, GOLD, "serif", most=row.width)), 16)
    words = glimpses.line_of(planner.battle, planner.actor, action, planner.level_of(action))
    row.y += max(0, (row.height - page.height_of(words, row.width, 20)) // 2)
    page.paragraph(words, row, 20, theme.LABEL)


def _spell(page: Page, cell: Rect, aim: Aim, planner: Planner, spell: AbilityAction) -> None:
    term, barred = action_term(spell, planner.battle.rules), planner.barred(spell)
    style = theme.BARRED if barred else theme.CHOSEN if spell == planner.chosen else theme.BUTTON
    page.box(cell, style)
    page.text(term.name, cell.center, 20, style.ink, "bold", CENTRE, cell.width - 6)
    school, mode = planner.actor.sheet.warrior.tradition, spell.ability.mode
    if school and (aptitude := (mode == school.favoured) - (mode == school.weak)):
        page.icon("advantage" if aptitude > 0 else "disadvantage", (cell.right - 9, cell.y + 5), 22)
        leaning = _("{tradition} is good at it.") if aptitude > 0 else _("{tradition} is weak at it.")
        term = Term(term.name, f"{term.text} {leaning.format(tradition=school.shown_name)}")
    control, still = (
        page.control(cell, partial(aim.take_up, spell), tip=term, barred=barred),
        aim.app.settings.reduced_motion,
    )
    control.option = spell
    control.glimpse = glimpses.of_action(planner.battle, planner.actor, spell, planner.level_of(spell), still)


def _levels(page: Page, room: Rect, planner: Planner, action: AbilityAction) -> None:
    levels, level, choose = (
        planner.levels(action),
        planner.level_of(action),
        partial(setattr, planner, "level"),
    )
    label = take_left(room, 116, 4)
    page.label(_("Level"), label.move_to(width=58), 21, theme.LABEL, "bold")
    widgets.key_cap(page, "lower", (label.x + 68, label.centery), most=29)
    widgets.key_cap(page, "higher", (label.x + 98, label.centery), most=29)
    if room.width < 30 * len(levels):
        widgets.number(page, room.move_to(width=min(room.width, 190)), level, levels, choose)
        return
    room.width = min(room.width, LEVEL_WIDTH * len(levels))
    costs = {each: _cost(planner, action, each) for each in levels}
    tips = {each: _("It costs {cost}.").format(cost=cost) if cost else "" for each, cost in costs.items()}
    widgets.choices(page, room, {each: str(each) for each in levels}, level, choose, tips, 23)


def _cost(planner: Planner, action: AbilityAction, level: int) -> str:
    battle = planner.battle
    costs = action.cost(battle.world, planner.actor, level)
    return listed(f"{amount} {pool_name(pool, battle.rules)}" for pool, amount in costs.items() if amount > 0)
