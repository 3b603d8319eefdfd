"""The bar under the board, in each of its forms: actions, spells, the defender's answer, the referee's grade."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.art.palette import CREAM
from game.battle.actions import ACTIONS
from game.battle.actions.base import Action
from game.battle.actions.spells import Casting, tradition
from game.battle.commands import ChooseGrade, Oppose, StandingOrder, TakeHit
from game.battle.fighter import Fighter
from game.narration.actions import action_term
from game.narration.glossary import ORDERS
from game.narration.prospects import Prospect, summary
from game.narration.words import Term, counted, percent, pool_name, result_name, tenths
from game.ui.battle.aiming import Aim
from game.ui.battle.flow import Flow
from game.ui.battle.planner import Planner
from game.ui.keys import BINDINGS
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.layout import columns, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, Page

_WIDEST = 92


def _tile(
    page: Page,
    rect: Rect,
    key: str,
    term: Term,
    press: Callable[[], object],
    style: theme.Style,
    barred: str | None,
    price: int = 0,
    label: str = "",
) -> None:
    style = theme.BARRED if barred else style
    if style is theme.CHOSEN:
        rect = Rect(rect.x, rect.y - 8, rect.width, rect.height + 8)
    page.box(rect, style)
    page.control(rect, press, key=key, tip=term, barred=barred)
    page.icon(key, (rect.centerx, rect.y + 44), min(54, rect.width - 18), bool(barred))
    page.text(
        label or term.name,
        (rect.centerx, rect.bottom - 16),
        20 if rect.width > 70 else 18,
        style.ink,
        "bold",
        CENTRE,
        rect.width - 1,
    )
    widgets.key_cap(page, key, (rect.x - 2, rect.y + 6), align=0, most=rect.width + 4)
    for index in range(price):
        page.image(shapes.diamond(page.px(6), not barred), (rect.right - 11, rect.y + 12 + 13 * index))


def actions(page: Page, rect: Rect, flow: Flow, aim: Aim, planner: Planner, lit: Action | None) -> None:
    battle, actor = planner.battle, planner.actor
    known = {action.deed.action: action for action in reversed(battle.actions(actor))}
    names = [name for name in BINDINGS if name in known and name != "end_turn"]  # in the order of their keys
    room = rect.inflate(-30, -28)
    step = min(_WIDEST, (room.width - 14) // (len(names) + 2.3))
    page.box(rect, theme.PANEL)
    for name in names:
        action, place = known[name], take_left(room, round(step) - 6, 6)
        style = theme.CHOSEN if lit and lit.deed is action.deed else theme.BUTTON
        whys = [planner.barred(each) for each in (planner.spells if name == "cast" else [action])]
        label = f"Hero ×{actor.actions.hero_points}" if name == "hero_point" else ""
        term, price = action_term(name, battle.rules), action.price(battle.world)
        _tile(
            page,
            place,
            name,
            term,
            partial(aim.choose, name),
            style,
            whys[0] if all(whys) else None,
            price,
            label,
        )
    ending = ACTIONS["end_turn"]
    term = action_term("end_turn", battle.rules)
    if burns := battle.forecast(ending.command())[0].certain:
        cost = summary(battle, battle.foresee(burns), burns[0].who)
        term = Term(term.name, f"{term.text} Ending it here costs {cost}.")
    place = take_right(room, round(step * 1.3), 6)
    style = theme.CHOSEN if lit is ending else theme.liveried(actor.side)
    _tile(page, place, "end_turn", term, partial(aim.choose, "end_turn"), style, None)
    undo = Term("Undo", "Takes back the last command, as far as the last roll of the dice.")
    barred = None if flow.conductor.can_undo else "Nothing has been done since the last roll."
    _tile(page, take_right(room, round(step) - 6), "undo", undo, flow.undo, theme.BUTTON, barred)


def spells(page: Page, rect: Rect, aim: Aim, planner: Planner, chosen: Casting) -> None:
    """The spell builder: a Mode above, and a level below. The target is picked on the board."""
    battle, actor, known = planner.battle, planner.actor, planner.spells
    page.box(rect, theme.PANEL)
    room = rect.inflate(-30, -24)
    for spell, cell in zip(known, columns(take_top(room, 48, 8), len(known), 5), strict=True):
        term, style = action_term(spell.id, battle.rules), theme.CHOSEN if spell is chosen else theme.BUTTON
        page.box(cell, style := theme.BARRED if planner.barred(spell) else style)
        page.text(term.name, cell.center, 20, style.ink, "bold", CENTRE, cell.width - 6)
        school = tradition(actor)
        if knack := (spell.mode == school.favoured) - (spell.mode == school.weak):
            page.icon("advantage" if knack > 0 else "disadvantage", (cell.right - 9, cell.y + 5), 22)
            term = Term(term.name, f"{term.text} {school.name} is {'good' if knack > 0 else 'weak'} at it.")
        page.control(cell, partial(aim.take_up, spell), tip=term, barred=planner.barred(spell)).option = spell
    widgets.button(page, take_right(room, 130, 8), "Back", partial(aim.take_up, None), key="back")
    if len(chosen.directions) > 1:
        widgets.button(page, take_right(room, 120, 8), "Turn", partial(aim.intend, "turn"), key="turn")
    levels = chosen.levels(battle.world, actor)
    level = max(levels[0], min(levels[-1], planner.level))
    cost = f"{chosen.cost(actor, level)} {pool_name('resolve', battle.rules)}"
    page.text(cost, take_right(room, 104, 6).center, 21, "#d9c4ff", "bold", CENTRE, 104)
    label = take_left(room, 116, 4)
    page.label("Level", label.move_to(width=58), 21, theme.LABEL, "bold")
    widgets.key_cap(page, "lower", (label.x + 68, label.centery), most=29)
    widgets.key_cap(page, "higher", (label.x + 98, label.centery), most=29)
    room.width = min(room.width, 58 * len(levels))
    tips = {
        each: f"It costs {chosen.cost(actor, each)} {pool_name('resolve', battle.rules)}." for each in levels
    }
    widgets.choices(
        page, room, {each: str(each) for each in levels}, level, partial(setattr, planner, "level"), tips, 23
    )


def answer(page: Page, rect: Rect, flow: Flow, defender: Fighter, prospect: Prospect) -> None:
    battle, style = flow.battle, theme.liveried(defender.side)
    page.box(rect, theme.PANEL._replace(edge=theme.SIDE_LIGHT[defender.side]))
    room = rect.inflate(-30, -20)
    top = take_top(room, 34, 4)
    if flow.conductor.can_undo:
        widgets.button(page, take_right(top, 110, 6), "Undo", flow.undo, key="undo", size=19)
    orders = {"oppose": "Always", "keep_one": "Keep one", "take_hit": "Never"}
    for order in ("take_hit", "keep_one", "oppose"):
        tip = "A standing order", f"{ORDERS[order].text} Change it on the warrior’s sheet."
        place = take_right(top, round(page.width_of(orders[order], 19, "bold")) + 24, 6)
        widgets.button(
            page,
            place,
            orders[order],
            partial(flow.command, StandingOrder(defender.number, order)),
            tip=tip,
            size=19,
        )
    question = f"{defender.side.title()}: does {battle.name(defender.number)} oppose?"
    page.text(question, top.midleft, 25, theme.SIDE_LIGHT[defender.side], "serif", most=top.width)
    both = " ".join(
        f"{term.name}: {term.text}"
        for term in (action_term(name, battle.rules) for name in ("oppose", "take_hit"))
    )
    page.control(top, tip=("The defender’s choice", both))
    left = defender.actions.left
    options: tuple[tuple[Oppose | TakeHit, int], ...] = (
        (Oppose(), left - battle.rules.oppose_cost),
        (TakeHit(), left),
    )
    losses, falls = prospect.mean(lambda row: row.loss), prospect.mean(lambda row: row.fells)
    for (command, kept), cell, loss, fall in zip(options, columns(room, 2, 12), losses, falls, strict=True):
        term = action_term(command.action, battle.rules)
        page.box(cell, style)
        page.control(
            cell,
            partial(flow.command, command),
            key=command.action,
            first=command.action == "oppose",
        )
        inside = cell.inflate(-20, -8)
        page.icon(command.action, take_left(inside, 50, 10).center, 50)
        widgets.key_cap(page, command.action, (inside.right, inside.y + 16), align=1)
        page.text(term.name, (inside.x, inside.y + 16), 26, style.ink, "serif")
        lost = f"{tenths(-loss)} {pool_name(prospect.pool or 'health', battle.rules)}"
        harm = f"{percent(fall, 0)} to fall" if max(falls) > 0.1 else lost
        facts = f"{harm} · {counted(kept, 'action')} left"
        page.text(facts, (inside.x, inside.y + 45), 20, style.ink, "bold", most=inside.width)


def grades(page: Page, rect: Rect, flow: Flow, prospect: Prospect) -> None:
    page.box(rect, theme.PANEL)
    room = rect.inflate(-30, -22)
    question = f"Referee: how does {flow.battle.name(prospect.actor)}’s {prospect.title} go?"
    page.text(question, take_top(room, 36, 6).midleft, 25, CREAM, "serif", most=room.width)
    results = [result for row in prospect.rows for result in row.results[:1] if result]
    for result, cell in zip(results, columns(room, len(results)), strict=True):
        colour = theme.GRADE[result.grade]
        style = theme.BUTTON._replace(
            top=colour, bottom=colour, ink=theme.SEPIA if result.grade in ("partial", "critical") else CREAM
        )
        press = partial(flow.command, ChooseGrade(result.grade, result.raises))
        widgets.button(
            page,
            cell,
            result_name(result),
            press,
            style=style,
            size=25,
            face="serif",
            first=result.grade == "full" and not result.raises,
        )


def waiting(
    page: Page, rect: Rect, words: str, colour: str, button: tuple[str, str, Callable[[], object]] | None
) -> None:
    """`button` is its label, its key and what it does."""
    page.box(rect, theme.PANEL)
    room = rect.inflate(-40, -72)
    if button:
        widgets.button(page, take_right(room, 190, 10), button[0], button[2], key=button[1])
    page.text(words, room.midleft, 28, colour, "serif", most=room.width)
