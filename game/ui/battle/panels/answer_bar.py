"""The defender's bar: every answer that it can give, with what would come of each and what it costs."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.art.emblems import ability_icon
from game.art.palette import CREAM, GOLD
from game.battle.battle import Battle
from game.battle.commands import AnswerWith, Oppose
from game.battle.fighter import Fighter
from game.content.model import POOLS
from game.language import _, ngettext
from game.narration.answers import compared
from game.narration.headlines import Figure, Rider, as_one
from game.narration.prospects import Column
from game.narration.words import action_count, pool_name, prose, side_name
from game.ui.battle import glimpses
from game.ui.battle.asking import price_of, raises_guard
from game.ui.battle.flow import Flow
from game.ui.battle.foresight import Foresight
from game.ui.battle.slots import answer_intents
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, RIGHT, Page
from game.ui.kit.symbols import emblem

TITLE, FIGURES, LINE, NARROWEST, GAP = 38, 62, 25, 220, 8
#: A narrower button has its cost on a line of its own, and its figures have no detail.
WIDE = 380
MOST_LINES = 3
#: A line keeps its duration if it can be read at this share of its width.
SQUEEZE = 0.75


def most_across(width: int) -> int:
    return max(2, (width - 22) // (NARROWEST + GAP))


def draw(
    page: Page,
    rect: Rect,
    flow: Flow,
    defender: Fighter,
    foreseen: Foresight,
    inspect: Callable[[int], object],
) -> None:
    """It grows upwards, for as many rows as the answers need. `inspect` opens a warrior's sheet."""
    battle, every = flow.battle, foreseen.columns
    rows = -(-len(every) // most_across(rect.width))
    across = -(-len(every) // rows)
    told = compared(
        every, {each.number: battle.name(each.number) for each in battle.fighters if each is not defender}
    )
    narrow = (rect.width - 30) // across < WIDE
    lines = min(MOST_LINES, max(len(riders) for _figures, riders in told))
    height = TITLE + FIGURES + LINE * (lines + narrow) + 6
    news = _news(page, rect.width - 30, flow, defender)
    low, to_come = _low_pools(battle, every), _to_come(battle, foreseen)
    notes = [(words, ink) for words, ink in ((low, theme.BAD), (to_come, theme.LABEL)) if words]
    rect = rect.move_to(
        height=54 + LINE * (len(notes) + bool(news)) + rows * (height + GAP), bottom=rect.bottom
    )
    page.box(rect, theme.PANEL._replace(edge=theme.SIDE_LIGHT[defender.side]))
    room = rect.inflate(-30, -20)
    if news:
        page.text(news, take_top(room, LINE).midleft, 19, theme.DIM, most=room.width)
    _question(page, take_top(room, 34), flow, defender, foreseen, partial(inspect, defender.number))
    for words, ink in notes:
        page.text(words, take_top(room, LINE).midleft, 19, ink, most=room.width)
    take_top(room, 6)
    cells = [cell for _row in range(rows) for cell in columns(take_top(room, height, GAP), across, GAP)]
    intents, page = answer_intents(battle), page.in_usual_type()
    for column, (figures, riders), cell in zip(every, told, cells, strict=False):
        answer = column.answer
        assert answer
        page.box(cell, theme.BUTTON)
        control = page.control(
            cell, partial(flow.command, answer), key=intents[answer], first=column is every[0]
        )
        control.option, control.previews = answer, True
        cost, style = _cost(battle, column), theme.liveried(defender.side)
        page.box(title := take_top(cell, TITLE), style)
        if isinstance(answer, AnswerWith):
            # The mouse reads the board by pointing at the button, so a tip that would hide it has a place of its own.
            page.icon("book", (corner := take_right(title, TITLE - 8)).move(-3, 0).center, 24)
            control = control if flow.app.input.by_keys else page.control(corner)
            control.tip = column.name, prose(column.text, column.reaction)
            control.glimpse = glimpses.of_answer(battle, answer, flow.app.settings.reduced_motion)
        _title(page, title, battle, column, intents[answer], "" if narrow else cost, style)
        inside = cell.inflate(-16, 0)
        if narrow:
            page.text(
                cost, take_top(inside, LINE).move(0, 3).center, 19, theme.LABEL, "bold", CENTRE, inside.width
            )
        for figure, place in zip(figures, _shared(page, take_top(inside, FIGURES), figures), strict=True):
            # With no cost of its own, it would be taken for the chance of the one in the line below.
            is_bare = narrow and len(column.upshot.hurts) < 2
            _figure(page, place, figure._replace(detail="") if is_bare else figure, battle)
        for rider in _in_few_lines(riders):
            row = take_top(inside, LINE)
            page.icon(emblem(rider.about, battle.rules), take_left(row, 26, 4).center, 22)
            row.width -= round(page.text(rider.chance, row.midright, 19, CREAM, "black", RIGHT)) + 6
            fits = page.width_of(rider.in_full, 19, "bold") * SQUEEZE <= row.width
            page.text(rider.in_full if fits else rider.text, row.midleft, 19, CREAM, "bold", most=row.width)


def _in_few_lines(riders: list[Rider]) -> list[Rider]:
    """The last takes all that are left over, as any of them might decide the answer."""
    if len(riders) <= MOST_LINES:
        return riders
    return [*riders[: MOST_LINES - 1], as_one([each._replace(lasts="") for each in riders[MOST_LINES - 1 :]])]


def _low_pools(battle: Battle, columns: Sequence[Column]) -> str:
    """Those that any answer would leave low, once for them all."""
    low = {
        (each.target, pool): None
        for each in columns
        for pool in POOLS
        for it in each.headline.left
        if it.about == pool
    }
    return "  ·  ".join(
        _("{who} has {n} {pool} now; falls at 0").format(
            who=battle.name(who), n=battle.fighters[who].pool(pool).points, pool=pool_name(pool, battle.rules)
        )
        for who, pool in low
        if who is not None
    )


def _to_come(battle: Battle, foreseen: Foresight) -> str:
    """The figures are of one blow, but the answer may settle the rest of the attacker's turn."""
    attacker = battle.fighters[foreseen.prospect.actor]
    if not (attacker is battle.actor and (left := attacker.actions.left)):
        return ""
    more = ngettext("{foe} has {n} more action after this.", "{foe} has {n} more actions after this.", left)
    opposing = (each for each in foreseen.columns if isinstance(each.answer, Oppose))
    guards = any(raises_guard(battle, each, attacker.number) for each in opposing)
    guard = _("Oppose now, and opposing it again is free.") if guards else ""
    return prose(more.format(foe=battle.name(attacker.number), n=left), guard)


def _news(page: Page, width: int, flow: Flow, defender: Fighter) -> str:
    """Where its actions went, and as much of what has happened meanwhile as fits a line, the worst first."""
    changes = [
        _("{who} {what}").format(who=flow.battle.name(who), what=what) for who, what in flow.missed().items()
    ]
    while True:
        since = changes and _("Since your last choice: {changes}").format(changes="; ".join(changes))
        line = "  ·  ".join(part for part in (*flow.missing_actions(defender), since) if part)
        if len(changes) <= 1 or page.width_of(line, 19) <= width:
            return line
        changes.pop()


def _shared(page: Page, row: Rect, figures: Sequence[Figure]) -> list[Rect]:
    """Evenly, unless a caption would then have to shrink."""
    even = columns(row, len(figures), 4)
    needs = [
        max(page.width_of(each.caption, 19, "bold"), page.width_of(each.value, 30, "black") + 30)
        for each in figures
    ]
    if all(need <= cell.width for need, cell in zip(needs, even, strict=True)):
        return even
    share = (row.width - 4 * (len(needs) - 1)) / sum(needs)
    return [take_left(row, int(need * share), 4) for need in needs]


def _title(
    page: Page, row: Rect, battle: Battle, column: Column, key: str | None, cost: str, style: theme.Style
) -> None:
    assert column.answer
    row, answer = row.inflate(-14, 0), column.answer
    own = isinstance(answer, AnswerWith)
    icon = ability_icon(battle.world.book.actions[answer.action]) if own else answer.action
    if cost:
        page.icon(icon, take_left(row, 30, 6).center, 30)
    if key:
        take_right(row, widgets.key_cap(page, key, row.midright, align=1, most=row.width // 4), 8)
    take_right(row, round(page.text(cost, row.midright, 18, style.ink, "bold", RIGHT, row.width // 2)), 8)
    page.text(column.name, row.midleft, 24, style.ink, "serif", most=row.width)


def _figure(page: Page, cell: Rect, figure: Figure, battle: Battle) -> None:
    ink = {"aim": GOLD if figure.about == "backfire" else CREAM, "risk": theme.BAD, "none": theme.FAINT}[
        figure.tone
    ]
    width = min(cell.width - 30, round(page.width_of(figure.value, 30, "black")))
    left = cell.centerx - (width + 28) // 2
    page.icon(emblem(figure.about, battle.rules), (left + 12, cell.y + 22), 24, greyed=figure.tone == "none")
    page.text(figure.value, (left + 28, cell.y + 22), 30, ink, "black", most=width)
    caption = _("{caption}, {detail}").format(**figure._asdict()) if figure.detail else figure.caption
    if page.width_of(caption, 19, "bold") > cell.width:
        caption = figure.detail or caption  # its icon says the rest
    page.text(caption, (cell.centerx, cell.y + 49), 19, theme.DIM, "bold", CENTRE, cell.width)


def _question(
    page: Page,
    row: Rect,
    flow: Flow,
    defender: Fighter,
    foreseen: Foresight,
    open_sheet: Callable[[], object],
) -> None:
    battle, prospect = flow.battle, foreseen.prospect
    if flow.conductor.can_undo:
        widgets.button(page, take_right(row, 110, 6), _("Undo"), flow.undo, key="undo", size=19)
    if battle.rules.oppose_cost and flow.takes_orders:
        label = _("Stop asking…")
        tip = (
            _("A standing order"),
            _("Opens the warrior’s sheet, where it can be told how to answer unasked."),
        )
        place = take_right(row, round(page.width_of(label, 19, "bold")) + 24, 6)
        widgets.button(page, place, label, open_sheet, tip=tip, size=19)
    usual = [each for each in foreseen.columns if not isinstance(each.answer, AnswerWith)]
    question = (
        _("{side}: does {who} oppose {attacker}’s {action}?")
        if len(usual) == len(foreseen.columns)
        else _("{side}: how does {who} answer {attacker}’s {action}?")
    )
    person = flow.conductor.person(battle.pending)
    words = question.format(
        side=person.name if person else side_name(defender.side),
        who=battle.name(defender.number),
        attacker=battle.name(prospect.actor),
        action=prospect.term.name,
    )
    page.text(words, row.midleft, 25, theme.SIDE_LIGHT[defender.side], "serif", most=row.width)
    meanings = (_("{name}: {text}").format(name=each.name, text=each.text) for each in usual)
    page.control(row, tip=(_("The defender’s choice"), "\n".join(meanings)))


def _cost(battle: Battle, column: Column) -> str:
    price = price_of(battle, column)
    parts = [action_count(price.actions)] * bool(price.actions)
    parts += [f"{amount} {pool_name(pool, battle.rules)}" for pool, amount in price.points.items()]
    return ", ".join(parts + [_("a use")] * price.uses) or _("Free")
