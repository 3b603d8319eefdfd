"""How the battle stands: the round and objective, the turn order, and the card of whoever must decide."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.art.palette import BRASS, CREAM, POOL
from game.battle.battle import Battle
from game.battle.fighter import Fighter
from game.battle.systems.objectives import escaped
from game.content.model import SIDES, PoolId
from game.language import _
from game.narration.goals import objectives, to_win
from game.narration.scenario_events import event_terms
from game.narration.words import action_count, prose, side_name
from game.saves.match import Match
from game.ui.battle.conditions import conditions, fate_of
from game.ui.board.pieces import Piece
from game.ui.kit import shapes, sheets, theme
from game.ui.kit.layout import take_left, take_top
from game.ui.kit.page import CENTRE, RIGHT, Page
from game.ui.kit.symbols import symbol
from game.ui.people.marks import mark_icon

ORDER_STEP, CARD_RADIUS = 82, 37
#: Of a scenario's events, in the objective's tip. The side panel has them all.
MOST_FORETOLD = 4


class Portrait(NamedTuple):
    """What a place in the turn order stands for."""

    who: int


def objective(page: Page, rect: Rect, battle: Battle, round_shown: int) -> None:
    scenario, goals = battle.setup.scenario, battle.world.goals
    page.box(rect, theme.PANEL)
    coming = event_terms(scenario, battle.rules, but=battle.world.happened)[:MOST_FORETOLD]
    told = [to_win(scenario), *(_("{name}: {text}").format(name=name, text=text) for name, text in coming)]
    page.control(rect, tip=(scenario.shown_name, "\n".join(told)))
    room = rect.inflate(-28, -16)
    clock = take_left(room, 78, 20)
    page.text(
        _("Round").upper(), (clock.centerx, clock.y + 14), 18, theme.LABEL, "bold", CENTRE, clock.width + 12
    )
    width = page.width_of(f"/{scenario.rounds}", 20) + page.width_of(str(round_shown), 44, "title")
    used = page.text(str(round_shown), (clock.centerx - width / 2, clock.y + 50), 44, CREAM, "title")
    page.text(f"/{scenario.rounds}", (clock.centerx - width / 2 + used, clock.y + 58), 20, theme.DIM)
    page.fill(Rect(clock.right + 8, room.y + 6, 1, room.height - 12), BRASS)
    tallies = [(side, battle.score[side], goals.points_to_win) for side in SIDES if goals.points_to_win]
    tallies += [(side, escaped(battle.world, side), count) for side, count in goals.escapes_to_win.items()]
    most = 1 if tallies else 2
    first = battle.actor.side if battle.actor and len(scenario.objectives) > most else None
    lines = [aim.name for aim in objectives(scenario, first)][:most]
    step = room.height // (1 + len(lines) + bool(tallies))
    page.text(scenario.shown_name, take_top(room, step).midleft, 25, CREAM, "serif", most=room.width)
    for line in lines:
        page.text(line, take_top(room, step).midleft, 19, theme.DIM, most=room.width)
    x, gap = float(room.x), 22 if len(tallies) < 3 else 8
    for side, have, need in tallies:
        words, width = f"{side_name(side)} {have}/{need}", (room.width + gap) // len(tallies) - gap
        x += page.text(words, (x, room.centery), 20, theme.SIDE_LIGHT[side], "black", most=width) + gap


def order(
    page: Page,
    rect: Rect,
    battle: Battle,
    pieces: dict[int, Piece],
    caption: str,
    inspect: Callable[[int], object] | None,
    match: Match,
) -> None:
    """`caption` says whose turn it is."""
    plate, ribbon = rect.inflate(12, 0), Rect(rect.x + 40, rect.y + 15, rect.width - 40, 42)
    turns, x, shown_round = battle.order(), rect.x + 54, battle.round
    places: list[tuple[Fighter | int, int]] = []
    for when, fighter in turns:
        if when != shown_round and places:
            places.append((when, x - 16))
            x, shown_round = x + 46, when
        places.append((fighter, x))
        x += ORDER_STEP + 26 * (len(places) == 1)
    places = [(each, at) for each, at in places if at + 44 <= rect.right]
    unshown = len(turns) - sum(not isinstance(each, int) for each, _at in places)
    more, end = "", 0
    if unshown and len(places) > 1:
        last, end = places.pop()
        more = f"+{unshown + (not isinstance(last, int))}"
    if not places:
        return
    page.box(plate.move_to(width=min(plate.width, max(places[-1][1], end) + 50 - plate.x)), theme.PANEL)
    if more:
        page.text(more, (end, ribbon.centery), 26, theme.LABEL, "black", CENTRE)
    for index, (each, x) in enumerate(places):
        if isinstance(each, int):
            page.image(shapes.diamond(page.px(22), lit=False), (x, ribbon.centery))
            page.text(str(each), (x, ribbon.centery), 20, theme.LABEL, "title", CENTRE)
            continue
        piece, radius = pieces.get(each.number), 27 if index else 37
        page.portrait(
            each.sheet.warrior.look, each.side, (x, ribbon.centery), radius, 1 if each.side == "blue" else -1
        )
        place = Rect(x - 36, ribbon.centery - 36, 72, 72)
        waits = bool(index and each.initiative.delayed)
        if inspect:
            tip = battle.name(each.number), _turn_tip(battle, each, waits)
            page.control(place, partial(inspect, each.number), tip=tip).option = Portrait(each.number)
        if not piece or piece.down:
            page.box(place.inflate(-10, -10), theme.flat(theme.NIGHT, 31, opacity=0.6))
            page.icon(symbol(fate_of(each), battle.rules), place.center, 34)
        elif index:
            _leading_pool(page, Rect(x - 32, place.bottom - 7, 64, 15), piece)
            page.diamonds((x, place.bottom + 15), each.actions.left, battle.rules.actions, 5)
            if waits:
                page.box(
                    Rect(0, 0, 32, 32).move_to(center=(x + 24, place.y + 10)), theme.flat(theme.NIGHT, 16)
                )
                page.icon("delay", (x + 24, place.y + 10), 26)
        if person := match.person_of(each.number):
            page.icon(mark_icon(person.mark), (x - radius + 3, place.y + 10), 30)
    if caption:
        side = battle.pending and battle.pending.side and battle.actor and battle.actor.side
        style = theme.liveried(side) if side else theme.BADGE
        badge = Rect(0, ribbon.centery + 33, round(page.width_of(caption, 19, "black")) + 18, 27)
        first, last = rect.x - 4, places[0][1] + ORDER_STEP - 10  # short of the next portrait's gauge
        badge.width = min(badge.width, last - first)
        badge.x = max(first, min(places[0][1] - badge.width // 2, last - badge.width))
        page.box(badge, style)
        page.text(caption, badge.center, 19, style.ink, "black", CENTRE, badge.width - 10)


def _turn_tip(battle: Battle, fighter: Fighter, waits: bool) -> str:
    on_a_clock = battle.rules.initiative == "alacrity" and fighter.identity.form == "warrior"
    return prose(
        waits and _("It has delayed its turn."),
        on_a_clock and _("Acts at tick {n}.").format(n=fighter.initiative.due),
        _state(battle, fighter),
        _("Press for the sheet."),
    )


def _state(battle: Battle, fighter: Fighter) -> str:
    """Its actions and conditions; or where it lies, and whether it may get up."""
    borne = conditions(battle, fighter)
    if fighter.status.able:
        return ", ".join([action_count(fighter.actions.left), *(each.title for each in borne)]) + "."
    fate = symbol(fate_of(fighter), battle.rules)
    return prose(
        *(_("{name}: {text}").format(name=each.name, text=each.text) for each in borne if each.icon == fate),
        _("It lies on {hex}.").format(hex=battle.board.name(fighter.position.hex)),
    )


def _leading_pool(page: Page, rect: Rect, piece: Piece) -> None:
    for first in piece.readings()[:1]:
        page.box(rect, theme.flat("#ffffff" if first.low else theme.NIGHT, 4))
        room = rect.inflate(-4, -4)
        page.icon(piece.emblem(first.pool), take_left(room, 14, 1).center, 16)
        page.bar(room, POOL[first.pool], first.share)


def card(
    page: Page,
    rect: Rect,
    battle: Battle,
    fighter: Fighter,
    piece: Piece,
    stakes: dict[PoolId, float],
    spending: int,
) -> None:
    """`spending` is the actions that the plan in hand would take."""
    page.box(rect, theme.PANEL)
    room = rect.inflate(-30, -20)
    wide = rect.width > 420
    left = take_left(room, 112 if wide else 84, 10)
    radius = CARD_RADIUS if wide else 31
    page.portrait(piece.look, fighter.side, (left.centerx, left.y + radius + 6), radius)
    tally = Rect(left.x, left.bottom - 54, left.width, 54)
    left_now, full = fighter.actions.left, max(fighter.actions.left, battle.rules.actions)
    page.box(tally, theme.WELL._replace(edge=BRASS, edge_width=1))
    size = min(12, round(tally.width / full / 2.5))
    for index in range(full):
        colour = "#ffd968" if index < left_now - spending else "#9a7d3c"
        at = tally.centerx + (index - (full - 1) / 2) * size * 2.4, tally.y + 17
        page.image(shapes.diamond(page.px(size), index < left_now, colour), at)
    page.text(
        action_count(left_now),
        (tally.centerx, tally.y + 41),
        18,
        CREAM,
        "bold",
        CENTRE,
        tally.width - 6,
    )
    page.control(tally, tip=(_("Actions"), _("They refill at the end of this warrior’s turn.")))
    top = take_top(room, 38, 2)
    for each in conditions(battle, fighter)[:4]:
        top.width -= 30
        page.icon(each.icon, (top.right + 16, top.centery), 28)
        page.control(Rect(top.right + 1, top.y + 4, 30, 30), tip=each.term)
    name, colour = battle.name(fighter.number), theme.SIDE_LIGHT[fighter.side]
    used = page.text(name, top.midleft, 29, colour, "serif", most=top.width)
    role = (
        _("defending")
        if battle.pending and battle.pending.kind == "answer" and battle.pending.who == fighter.number
        else fighter.sheet.warrior.shown_name
    )
    if role.lower() not in name.lower() and used + page.width_of(role, 18) + 20 < top.width:
        page.text(role, (top.right - 6, top.centery + 3), 18, theme.DIM, align=RIGHT)
    sheets.pool_rows(page, room, battle.rules, piece.pools, stakes)
