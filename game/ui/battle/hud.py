"""Lays the panels out round the board, and decides what each one shows."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.art.palette import CREAM, LIVERY
from game.battle.actions import MOVE
from game.battle.events import Rolled
from game.content.model import OTHER
from game.language import _
from game.narration.actions import action_term
from game.narration.words import Term, side_name
from game.ui.battle.aiming import Aim
from game.ui.battle.flow import Flow
from game.ui.battle.foresight import Foresight
from game.ui.battle.panels import action_bar, answer_bar, bars, builder, rolls, standing, survey, tools
from game.ui.battle.panels.footers import footers_of
from game.ui.battle.panels.forecast import ForecastPanel
from game.ui.battle.planner import Plan
from game.ui.battle.slots import has_choices
from game.ui.board.view import Marks
from game.ui.kit import theme, widgets
from game.ui.kit.layout import take_bottom, take_left, take_right, take_top
from game.ui.kit.page import Page

SIDE_WIDTH, LOG_HEIGHT, SHORT_LOG = 446, 196, 114


class Fittings(NamedTuple):
    """What differs between a battle, a lesson and a replay."""

    binding: bool
    banner_height: int
    banner: Callable[[Page, Rect], None]
    #: Gives whether it drew one.
    footer: Callable[[Page, Rect], bool]
    intend: Callable[[str], None]
    #: Takes a line of the log.
    explain: Callable[[int], None]


class Hud:
    def __init__(self, page: Page, flow: Flow, aim: Aim, fittings: Fittings) -> None:
        self.page, self.flow, self.aim, self.fittings = page, flow, aim, fittings
        self.battle = flow.battle
        room = page.area.inflate(-28, -26)
        self.side = take_right(room, SIDE_WIDTH, 14)
        self.tools = take_top(self.side, 50, 12)
        top = take_top(room, fittings.banner_height or 96)
        self.banner = top.copy()
        self.objective, self.order = take_left(top, 430, 22), top
        bottom = take_bottom(room, 164)
        self.card = take_left(bottom, 470 if bottom.width > 1300 else 330, 14)
        self.bar = take_bottom(bottom, 132)
        #: A board's picture has empty room at its top and foot, which can lie under the panels.
        self.board = Rect(0, room.y - 12, room.right + 12, room.height + 48)

    def draw(self, plan: Plan | None, foreseen: Foresight | None, marks: Marks) -> None:
        flow, page, battle, pieces = self.flow, self.page, self.battle, self.flow.stage.pieces
        pending = battle.pending
        if flow.conductor.hot_seat and pending and pending.side:
            self._frame(LIVERY[pending.side].main)
        self._bar(plan, foreseen)
        self._side(plan, foreseen)
        who = pending.who if pending and pending.who in pieces else None
        if who is not None:
            stakes = marks.stakes.get(who, {})
            standing.card(
                page, self.card, battle, battle.fighters[who], pieces[who], stakes, plan.price if plan else 0
            )
        if self.fittings.banner_height:
            self.fittings.banner(page, self.banner)
        else:
            standing.objective(page, self.objective, battle, max(1, battle.round, flow.director.round))
            standing.order(page, self.order, battle, pieces, self._caption(), self.aim.press_portrait)
        tools.row(page, self.tools, flow, self.aim.shows_threat, self.fittings.binding, self.fittings.intend)
        if flow.foregone:
            tools.finish(page, Rect(self.card.x, self.card.y - 54, 250, 44), flow.foregone, flow.finish)
        if not flow.stage.view.fits or flow.stage.view.scale < 0.7 * page.scale:
            tools.zoom(page, Rect(self.board.right - 62, self.bar.y - 116, 46, 46), self.fittings.intend)

    def _caption(self) -> str:
        pending = self.battle.pending
        if not pending or not pending.side:
            return "" if not pending else "Real dice" if pending.handful else "Referee"
        return (
            _("{side} answers").format(side=side_name(pending.side))
            if pending.kind == "answer"
            else _("{side}’s turn").format(side=side_name(pending.side))
        )

    def _frame(self, colour: str) -> None:
        """In hot-seat the whole window takes the colour of whoever must decide."""
        area = self.page.area
        for edge in (take_top, take_bottom, take_left, take_right):
            self.page.fill(edge(area.copy(), 7), colour)

    def _bar(self, plan: Plan | None, foreseen: Foresight | None) -> None:
        flow, page, planner, pending = self.flow, self.page, self.flow.planner, self.battle.pending
        skip = ("Skip", "end_turn", flow.hurry) if flow.director.busy else None
        if flow.director.tray:
            rolls.tray(page, self.bar, flow.director.tray, flow.conductor.log, flow.conductor.fixed_dice)
        elif self.fittings.footer(page, self.bar):
            return
        elif flow.hex_request:
            bars.waiting(
                page,
                self.bar,
                flow.hex_request.prompt,
                CREAM,
                ("Done" if flow.hex_request.repeats else "Cancel", "back", flow.end_hex_request),
            )
        elif flow.pad:
            rect = Rect(self.bar.x, self.bar.bottom - flow.pad.height, self.bar.width, flow.pad.height)
            flow.pad.draw(page, rect, flow.undo if flow.conductor.can_undo else None)
        elif planner and planner.ability and has_choices(planner.ability):
            builder.draw(page, self.bar, self.aim, planner, planner.ability)
        elif planner:
            lit = planner.chosen or (plan.action if plan and plan.commands else None)
            if hinted := self.aim.hinted:
                lit = self.battle.action(planner.actor, hinted.action)
            action_bar.draw(page, self.bar, flow, self.aim, planner, lit)
        elif flow.awaits("answer") and pending and pending.who is not None and foreseen:
            answer_bar.draw(page, self.bar, flow, self.battle.fighters[pending.who], foreseen)
        elif flow.awaits("grade") and foreseen:
            bars.grades(page, self.bar, flow, foreseen.prospect)
        elif pending and pending.side and pending.who is not None:
            by = (
                ""
                if flow.conductor.is_human(pending) or self.fittings.banner_height
                else f", played by {flow.conductor.seat_name(pending.side)}"
            )
            words, colour = f"{self.battle.name(pending.who)}{by}", theme.SIDE_LIGHT[pending.side]
            bars.waiting(page, self.bar, words, colour, skip)
        else:
            bars.waiting(page, self.bar, "", CREAM, skip)

    def _side(self, plan: Plan | None, foreseen: Foresight | None) -> None:
        flow, page, side, log_height = self.flow, self.page, self.side.copy(), LOG_HEIGHT
        if foreseen:
            footers = footers_of(self.aim, flow.planner, plan) if flow.planner and plan and plan.offer else []
            panel = ForecastPanel(self.battle, foreseen, self.aim.answer, flow.stage.pieces, footers)
            panel.choose, prospect = partial(setattr, self.aim, "answer"), panel.prospect
            tray = flow.director.tray
            if (
                tray
                and tray.settled
                and isinstance(tray.event, Rolled)
                and tray.event.check.actor == prospect.actor
            ) and prospect.action == (tray.event.check.ability or tray.event.check.action):
                panel.rolled = tray.event.throw.result, flow.director.halved
            spare = side.height - panel.height(page, side.width) - 12
            log_height = LOG_HEIGHT if spare >= LOG_HEIGHT else SHORT_LOG if spare >= SHORT_LOG else 0
            room = take_top(side, side.height - (log_height + 12) * bool(log_height), 12)
            if not prospect.rows and log_height == LOG_HEIGHT:  # it is short, and the log can use the rest
                room.height, side = (
                    panel.height(page, side.width),
                    side.move_to(height=spare, bottom=side.bottom),
                )
            panel.draw(page, room)
        else:
            self._survey(take_top(side, side.height - log_height - 12, 12), plan)
        if log_height:
            rolls.latest(
                page, side, flow.conductor.log, self.fittings.explain, partial(self.fittings.intend, "log")
            )

    def _survey(self, rect: Rect, plan: Plan | None) -> None:
        flow, page, battle, spot = self.flow, self.page, self.battle, self.aim.cursor
        page.box(rect, theme.PANEL)
        room = rect.inflate(-40, -32)
        if plan and plan.refusal:
            survey.refusal(page, room, f"{action_term(plan.action, battle.rules).name}: {plan.refusal}")
        elif plan and plan.action is MOVE:
            survey.way(page, room, plan)
            if plan.final:
                self._last_move(room, plan)
        if spot is not None:
            survey.ground(page, room, battle, spot)
        if self.aim.shows_threat and battle.pending and battle.pending.side:
            survey.threat(page, room, battle, OTHER[battle.pending.side], spot)
        if not flow.director.busy and (who := self.aim.warrior) is not None:
            survey.warrior(page, room, battle, battle.fighters[who], flow.stage.pieces[who])
        else:
            survey.briefing(page, room, battle, flow.app.input.by_keys, self._advice())

    def _last_move(self, room: Rect, plan: Plan) -> None:
        page, actor = self.page, self.battle.actor
        if self.aim.pinned and actor:
            row, style = take_top(room, 48, 14), theme.liveried(actor.side)
            label = _("Move all the same") if plan.watchers else _("Move and end the turn")
            widgets.button(page, row, label, self.aim.commit, style=style, key="confirm", face="serif")
        else:
            warning = (
                _("That cannot be undone, so it takes a second click.")
                if plan.watchers
                else _("That ends the turn, so it takes a second click.")
            )
            take_top(room, page.paragraph(warning, room, 20, theme.LABEL), 12)

    def _advice(self) -> Term | None:
        if not (planner := self.flow.planner):
            return None
        if planner.chosen and planner.chosen is not MOVE:
            term = action_term(planner.chosen, self.battle.world.book)
            return Term(
                f"{term.name}: pick {'a hex' if planner.chosen.aims_at == 'hex' else 'a target'}", term.text
            )
        warrior = planner.actor.sheet.warrior
        return Term(warrior.name, warrior.hint or warrior.text or "Right-click a warrior to read its sheet.")
