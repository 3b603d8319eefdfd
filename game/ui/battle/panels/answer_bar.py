"""The defender's bar: every answer that it can give, with what each would cost and save."""

from functools import partial
from operator import attrgetter
from typing import NamedTuple

from pygame import Rect

from game.art.emblems import ability_icon
from game.battle.battle import Battle
from game.battle.commands import Answer, AnswerWith, Oppose, StandingOrder, TakeHit
from game.battle.components import Orders
from game.battle.consequences import Lose, UseUp
from game.battle.fighter import Fighter
from game.content.model import PoolId
from game.language import N_, _, ngettext
from game.narration.glossary import ORDERS
from game.narration.words import Term, percent, pool_name, prose, side_name, tenths
from game.ui.battle.flow import Flow
from game.ui.battle.foresight import Foresight
from game.ui.battle.slots import answer_intents
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_left, take_right, take_top
from game.ui.kit.page import Page

CELL, NARROWEST, GAP = 94, 215, 8
_ORDERS: dict[Orders, str] = {"take_hit": N_("Never"), "keep_one": N_("Keep one"), "oppose": N_("Always")}


class _Choice(NamedTuple):
    answer: Answer
    term: Term
    #: Who is hit if it is given, whether a hit takes anything, and what on average. The rest are chances.
    who: int
    pool: PoolId
    takes: bool
    loss: float
    lands: float
    fells: float
    backfires: float


def draw(page: Page, rect: Rect, flow: Flow, defender: Fighter, foreseen: Foresight) -> None:
    """It grows upwards, for as many rows as the answers need."""
    battle, book, choices = flow.battle, flow.battle.world.book, _choices(foreseen)
    rows = -(-len(choices) // max(2, (rect.width - 22) // (NARROWEST + GAP)))
    across = -(-len(choices) // rows)
    rect = rect.move_to(height=54 + rows * (CELL + GAP), bottom=rect.bottom)
    page.box(rect, theme.PANEL._replace(edge=theme.SIDE_LIGHT[defender.side]))
    room = rect.inflate(-30, -20)
    _question(page, take_top(room, 34, 6), flow, defender, choices)
    cells = [cell for _row in range(rows) for cell in columns(take_top(room, CELL, GAP), across, GAP)]
    intents, style = answer_intents(battle), theme.liveried(defender.side)
    for choice, cell in zip(choices, cells, strict=False):
        answer, key = choice.answer, intents[choice.answer]
        own = isinstance(answer, AnswerWith)
        page.box(cell, style)
        press, tip = partial(flow.command, answer), choice.term if own else None
        page.control(cell, press, key=key, tip=tip, first=choice is choices[0]).option = answer
        inside = cell.inflate(-18, -10)
        icon = ability_icon(book.actions[answer.action]) if own else answer.action
        beside = take_left(inside, 54, 10) if cell.width > 350 else None
        top = take_top(inside, 34)
        place = beside or take_left(top, 32, 6)
        page.icon(icon, place.center, place.width)
        if key:
            top.width -= widgets.key_cap(page, key, top.midright, align=1, most=top.width // 3) + 4
        page.text(
            book.actions[answer.action].name if own else choice.term.name,
            top.midleft,
            26 if beside else 23,
            style.ink,
            "serif",
            most=top.width,
        )
        harm = _harm(battle, choice, choices, covers=choice.who != defender.number)
        for facts in (harm, _cost(battle, choice)):
            row = take_top(inside, 24)
            page.text(facts, row.midleft, 20 if beside else 19, style.ink, "bold", most=row.width)


def _choices(foreseen: Foresight) -> list[_Choice]:
    found = []
    for prospect in foreseen.prospects:
        takes = any(cell.loss for row in prospect.rows for cell in row.cells)
        measures = map(attrgetter, ("loss", "lands", "fells", "backfires"))
        for column, *means in zip(prospect.columns, *map(prospect.mean, measures), strict=True):
            assert column.answer and column.target is not None
            term = Term(column.name, prose(column.text, column.reaction))
            found.append(
                _Choice(column.answer, term, column.target, prospect.pool or "health", takes, *means)
            )
    return found


def _question(page: Page, row: Rect, flow: Flow, defender: Fighter, choices: list[_Choice]) -> None:
    if flow.conductor.can_undo:
        widgets.button(page, take_right(row, 110, 6), _("Undo"), flow.undo, key="undo", size=19)
    for order, label in _ORDERS.items() if flow.battle.rules.oppose_cost else ():
        tip = _("A standing order"), prose(_(ORDERS[order].text), _("Change it on the warrior’s sheet."))
        place = take_right(row, round(page.width_of(_(label), 19, "bold")) + 24, 6)
        press = partial(flow.command, StandingOrder(defender.number, order))
        widgets.button(page, place, _(label), press, tip=tip, size=19)
    usual = [each.term for each in choices if isinstance(each.answer, Oppose | TakeHit)]
    question = (
        _("{side}: does {who} oppose?") if len(usual) == len(choices) else _("{side}: how does {who} answer?")
    )
    words = question.format(side=side_name(defender.side), who=flow.battle.name(defender.number))
    page.text(words, row.midleft, 25, theme.SIDE_LIGHT[defender.side], "serif", most=row.width)
    page.control(row, tip=(_("The defender’s choice"), " ".join(f"{name}: {text}" for name, text in usual)))


def _harm(battle: Battle, choice: _Choice, choices: list[_Choice], covers: bool) -> str:
    """In the measure that matters most, and against the answer that does least."""
    least = next((each for each in choices if isinstance(each.answer, TakeHit)), choices[0])
    saved, chance = least.loss - choice.loss, choice.fells
    if max(each.fells for each in choices) > 0.1:
        template = _("{who}: {chance} to fall") if covers else _("{chance} to fall")
    elif not choice.takes:
        template, chance = _("{who}: {chance} to be hit") if covers else _("{chance} to be hit"), choice.lands
    elif covers:
        template = _("{who}: {loss} {pool}")
    elif choice.backfires > choices[0].backfires + 0.05 and choice.loss >= choices[0].loss - 0.05:
        template, chance = _("{loss} {pool}, hits back {chance}"), choice.backfires
    else:
        template = _("{loss} {pool}, saving {saved:.1f}") if saved >= 0.05 else _("{loss} {pool}")
    who, pool = battle.name(choice.who), pool_name(choice.pool, battle.rules)
    return template.format(
        who=who, chance=percent(chance, 0), loss=tenths(-choice.loss), pool=pool, saved=saved
    )


def _cost(battle: Battle, choice: _Choice) -> str:
    owner = battle.fighters[choice.who]
    paid = [each for each in battle.forecast(choice.answer)[0].certain if each.who == choice.who]
    others = [
        f"{each.amount} {pool_name(each.pool, battle.rules)}"
        for each in paid
        if isinstance(each, Lose) and each.cause == "cost"
    ]
    others += [_("a use")] * any(isinstance(each, UseUp) for each in paid)
    before = owner.actions.left
    with battle.supposing(choice.answer):
        left = owner.actions.left
    actions = ngettext("{n} action", "{n} actions", before - left).format(n=before - left)
    if others:
        return _("Costs {costs}").format(costs=", ".join([actions] * (left < before) + others))
    if left < before:
        return _("Costs {costs}, leaving {left}").format(costs=actions, left=left)
    return ngettext("Keeps {n} action", "Keeps {n} actions", left).format(n=left)
