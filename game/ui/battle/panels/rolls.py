"""The dice as they are rolled, and the last action: its roll, and what mattered most in it."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.art.emblems import ability_icon, condition_icon
from game.art.palette import BRASS, CREAM
from game.battle.events import DiceRolled, Rolled
from game.content.abilities import Condition
from game.language import _
from game.narration.actions import check_name
from game.narration.effects import condition_name
from game.narration.log import Line, Log
from game.narration.rolls import arithmetic, dice_note
from game.narration.words import result_name
from game.ui.battle.tray import Tray, ink_of
from game.ui.kit import theme, widgets
from game.ui.kit.layout import take_left, take_right, take_top
from game.ui.kit.lettering import Span
from game.ui.kit.page import CENTRE, RIGHT, Page
from game.ui.kit.symbols import symbol

LEAST_ROW, TYPE, DIE = 22, 18, 112
MOST_MISSED = 5


def spans(line: Line) -> tuple[Span, ...]:
    return tuple((words, theme.SIDE_LIGHT[side] if side else None) for words, side in line.phrases)


def line_icon(line: Line, log: Log) -> str:
    if isinstance(line.source, Condition):
        return condition_icon(line.source)
    return ability_icon(line.source, log.book.conditions) if line.source else symbol(line.about, log.rules)


def roll_title(event: Rolled | DiceRolled, log: Log) -> str:
    if isinstance(event, DiceRolled) and event.purpose == "damage":
        return _("{who}’s damage").format(who=log.name(event.who))
    if isinstance(event, DiceRolled):
        return _("{who}: {name}").format(
            who=log.name(event.who), name=log.book.conditions[event.condition].shown_name
        )
    check = event.check
    aimed = check.ability and check.target not in (None, check.actor)
    template = _("{who}’s {name} on {whom}") if aimed else _("{who}’s {name}")
    if aimed and (ability := log.book.actions[check.ability]).missile:
        template = (
            _("{who}’s shot at {whom}") if ability in log.rules.abilities else _("{who}’s {name} at {whom}")
        )
    name = check_name(check, event.pool, log.book)
    return template.format(who=log.name(check.actor), name=name, whom=log.name(check.target))


def dice_room(rect: Rect, shown: Tray) -> Rect:
    """Where the dice tumble, in the tray."""
    room = rect.inflate(-40, DIE - rect.height)
    width = min(room.height * len(shown.dice()), room.width // 2)
    return room.move_to(x=room.x + (room.width // 2 - width) * 2 // 3, width=width)


def tray(page: Page, rect: Rect, shown: Tray, log: Log, fixed: bool) -> None:
    """All but the dice, which move."""
    page.box(rect, theme.PANEL._replace(top="#24402f", bottom="#16261d"))
    room = rect.inflate(-48, -24)
    if fixed:
        page.box(badge := Rect(0, 0, 270, 30).move_to(midright=(rect.right - 20, rect.y)), theme.BADGE)
        page.text(
            _("Dice fixed by the lesson"),
            badge.center,
            21,
            theme.BADGE.ink,
            "black",
            CENTRE,
            badge.width - 12,
        )
    take_left(room, dice_room(rect, shown).right + 26 - room.x)
    page.text(
        roll_title(shown.event, log), take_top(room, 30).midleft, 22, theme.LABEL, "bold", most=room.width
    )
    if shown.settled and isinstance(event := shown.event, Rolled):
        result = event.throw.result
        page.text(arithmetic(event), take_top(room, 32).midleft, 27, CREAM, "black", most=room.width)
        used = page.text(
            result_name(result), room.midleft, 38, ink_of(result, shown.side), "serif", most=room.width
        )
        page.text(
            dice_note(event.throw),
            (room.x + used + 16, room.centery + 4),
            20,
            theme.DIM,
            most=room.width - used - 16,
        )
    elif shown.settled and isinstance(event := shown.event, DiceRolled):
        page.text(
            condition_name(log.book.conditions[event.condition], log.rules, event.total)
            if event.condition
            else str(event.total),
            room.midleft,
            30,
            CREAM,
            "black",
        )
    elif shown.tumbled >= 1 and shown.throws > 1:
        again = _("The highest face rolls on!") if shown.own else _("Doubles roll on!")
        page.text(again, room.midleft, 34, theme.GRADE_LIGHT["critical"], "serif")


def latest(
    page: Page, rect: Rect, log: Log, explain: Callable[[int], object], open_log: Callable[[], object]
) -> None:
    page.box(rect, theme.PANEL)
    room, deed, index = rect.inflate(-36, -20), log.last_deed(), log.last_roll()
    if index is not None and log.lines[index] in deed and (rolled := log.lines[index].rolled):
        place = take_top(room, 88, 2)
        page.control(
            place.copy(),
            partial(explain, index),
            key="explain",
            tip=(_("The last roll"), _("Press for its arithmetic.")),
        )
        top = take_top(place, 28)
        widgets.key_cap(page, "explain", take_right(top, 30).midright, RIGHT)
        page.text(roll_title(rolled, log), top.midleft, 20, theme.LABEL, "bold", most=top.width)
        width = Tray(rolled, log.identities[rolled.check.actor].side, settled=True).draw(
            page, place.move_to(width=190)
        )
        take_left(place, width + 10 * bool(width))
        result = rolled.throw.result
        page.text(arithmetic(rolled), (place.x, place.y + 16), 23, CREAM, "black", most=place.width)
        page.text(result_name(result), (place.x, place.y + 45), 25, theme.GRADE_LIGHT[result.grade], "serif")
        if room.height < LEAST_ROW:
            return
        page.fill(take_top(room, 1, 3), BRASS)
        if note := dice_note(rolled.throw):
            page.text(note, take_top(room, LEAST_ROW).midleft, TYPE, theme.DIM, most=room.width)
        if rolled.check.action not in log.book.actions:  # a save comes amid what befalls others
            deed = [line for line in deed if line.who == rolled.check.actor]
    page.control(room.copy(), open_log)
    for line, height in _weightiest(page, room, deed):
        row = take_top(room, height)
        page.icon(line_icon(line, log), (take_left(row, 22, 8).centerx, row.y + 12), 20)
        page.paragraph(spans(line), row, TYPE)


def missed(
    page: Page,
    rect: Rect,
    log: Log,
    changes: dict[int, str],
    scores: list[str],
    open_log: Callable[[], object],
) -> None:
    """In the place of the last action, when there have been several."""
    lines: list[tuple[Span, ...]] = [
        ((log.name(who) + " ", theme.SIDE_LIGHT[log.identities[who].side]), (words, None))
        for who, words in list(changes.items())[:MOST_MISSED]
    ]
    if len(changes) > len(lines):
        lines.append(((_("The log has more."), theme.DIM),))
    lines[:0] = [((words, theme.LABEL),) for words in scores]
    heights = [page.height_of(line, rect.width - 36, TYPE + 1) for line in lines]
    rect = rect.move_to(height=max(rect.height, sum(heights) + 54), bottom=rect.bottom)
    page.box(rect, theme.PANEL)
    room = rect.inflate(-36, -20)
    page.control(room.copy(), open_log)
    widgets.heading(page, take_top(room, 28, 2), _("Since your last choice"))
    for line, height in zip(lines, heights, strict=True):
        page.paragraph(line, take_top(room, height), TYPE + 1)


def _weightiest(page: Page, room: Rect, deed: list[Line]) -> list[tuple[Line, int]]:
    """As many whole lines as there is room for, in the order that they happened, each with its height."""
    told = [line for line in deed if line.about not in ("dice", "round")]
    heights, left = dict[int, int](), room.height
    for place in sorted(range(len(told)), key=lambda place: -told[place].weight):
        height = min(room.height, page.height_of(spans(told[place]), room.width - 30, TYPE))
        if height > left:
            break
        heights[place], left = height, left - height
    return [(told[place], heights[place]) for place in sorted(heights)]
