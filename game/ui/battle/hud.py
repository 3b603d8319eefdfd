"""Lays the panels out round the board, and decides what each one shows."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.art.palette import CREAM, LIVERY
from game.language import _
from game.narration.words import side_name
from game.ui.battle.aiming import Aim
from game.ui.battle.flow import Flow
from game.ui.battle.foresight import Foresight
from game.ui.battle.panels import action_bar, answer_bar, bars, builder, roll_call, rolls, standing, tools
from game.ui.battle.panels.side import SidePanel
from game.ui.battle.plans import Plan
from game.ui.battle.slots import has_choices
from game.ui.board.view import Marks
from game.ui.kit import theme
from game.ui.kit.layout import take_bottom, take_left, take_right, take_top
from game.ui.kit.page import Page

SIDE_WIDTH, TOOLS_HEIGHT, FOOT, BAR, GAP = 446, 96, 164, 164, 14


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
    #: With a height, `strip` is drawn beneath the objective and the turn order.
    strip_height: int = 0
    strip: Callable[[Page, Rect], None] | None = None
    has_tools: bool = True


class Hud:
    def __init__(self, page: Page, flow: Flow, aim: Aim, fittings: Fittings) -> None:
        self.page, self.flow, self.aim, self.fittings = page, flow, aim, fittings
        self.battle = flow.battle
        room = page.area.inflate(-28, -26)
        #: The side panel is open or shut by the player's choice alone, so that the board never jumps.
        self.side = take_right(room, SIDE_WIDTH, GAP) if aim.shows_table else None
        top = take_top(room, fittings.banner_height or 96)
        self.tools = Rect()
        if fittings.has_tools:
            self.tools = take_top(self.side or take_right(top, SIDE_WIDTH, GAP), TOOLS_HEIGHT, 12)
        self.banner = top.copy()
        self.objective, self.order = take_left(top, 430, 22), top
        self.call = (
            take_top(room, roll_call.HEIGHT + 16).move(0, 8).inflate(0, -16)
            if flow.conductor.match.present
            else None
        )
        self.strip = (
            take_top(room, fittings.strip_height + 16).inflate(0, -16) if fittings.strip_height else None
        )
        bottom = take_bottom(room, FOOT)
        self.corner = None if self.side else take_right(bottom, SIDE_WIDTH, GAP)
        self.card = take_left(bottom, 440 if bottom.width > 1300 else 330, GAP)
        self.bar = take_bottom(bottom, BAR)
        self.field = room.inflate(0, -2 * GAP)
        #: A board's picture has empty room at its top and foot, which can lie under the panels.
        self.board = Rect(0, room.y - 12, room.right + 12, room.height + 48)

    def draw(self, plan: Plan | None, foreseen: Foresight | None, marks: Marks) -> None:
        flow, page, battle, pieces = self.flow, self.page, self.battle, self.flow.stage.pieces
        pending = battle.pending
        if flow.conductor.hot_seat and pending and pending.side:
            self._frame(LIVERY[pending.side].main)
        self._bar(plan, foreseen)
        who = self._leading()
        crowded_out = (
            foreseen and flow.awaits("answer") and self._answers_room(foreseen).colliderect(self.card)
        )
        if who is not None and not crowded_out:
            piece, stakes, price = pieces[who], marks.stakes.get(who, {}), plan.price if plan else 0
            page.keep(
                self.aim.scene.kept,
                ("card", who, price, *piece.pools.values(), *stakes.items()),
                lambda page: standing.card(
                    page, self.card, battle, battle.fighters[who], piece, stakes, price
                ),
            )
        if self.fittings.banner_height:
            self.fittings.banner(page, self.banner)
        else:
            page.keep(
                self.aim.scene.kept, ("standing", flow.progress, flow.director.moved_on), self._standing
            )
        if self.strip and self.fittings.strip:
            self.fittings.strip(page, self.strip)
        if self.fittings.has_tools:
            page.keep(self.aim.scene.kept, "tools", self._tools)
            zoom = Rect(self.field.topleft, (58, 58) if page.keys.device == "touch" else (46, 46))
            tools.camera(page, zoom, flow.stage.view.held, self.fittings.intend)
        if flow.foregone:
            tools.finish(page, Rect(self.card.x, self.card.y - 54, 250, 44), flow.foregone, flow.finish)
        if page.keys.device == "touch" and flow.planner and (self.aim.pinned or flow.planner.chosen):
            corner = Rect(0, 0, 170, 58).move_to(bottomleft=self.field.bottomleft)
            tools.cancel(page, corner.move(0, -54 if flow.foregone else 0), self.fittings.intend)
        side = SidePanel(page, self.aim, plan, self._log)
        if self.side:
            side.panel(self.side, foreseen)
        elif self.corner and not flow.awaits("answer"):
            side.card(self.corner, self.field, foreseen)
        elif self.corner and flow.app.input.curious:
            side.pointed_warrior(self.corner.move_to(top=self.field.top))
        self.aim.card = side.forecast_place  # last, as the page may be broken off

    def _leading(self) -> int | None:
        """Whoever must decide. The battle on the screen is behind what is acted out, which may be another's turn."""
        flow, pending = self.flow, self.battle.pending
        who = flow.stage.acting if flow.director.moved_on else pending.who if pending else None
        return (
            who if who is not None and who in flow.stage.pieces and who < len(self.battle.fighters) else None
        )

    def _answers_room(self, foreseen: Foresight) -> Rect:
        """They say what the corner's card would, and so take its room. A second row would hide the fight."""
        room = self.bar.union(self.corner or self.bar)
        return room.union(self.card) if len(foreseen.columns) > answer_bar.most_across(room.width) else room

    def _standing(self, page: Page) -> None:
        flow, battle = self.flow, self.battle
        standing.objective(page, self.objective, battle, max(1, battle.round, flow.director.round))
        caption, match = "" if self.call else self._caption(), flow.conductor.match
        standing.order(page, self.order, battle, flow.stage.pieces, caption, self.aim.press_portrait, match)
        if self.call:
            roll_call.draw(page, self.call, flow.conductor)

    def _tools(self, page: Page) -> None:
        tools.row(page, self.tools, self.aim, self.fittings.binding, self.fittings.intend)

    def _caption(self) -> str:
        pending, actor = self.battle.pending, self.battle.actor
        if self.flow.director.moved_on:
            return ""
        if pending and self.battle.ending:
            return _("After the battle")
        if not pending or not pending.side:
            return "" if not pending else _("Real dice") if pending.handful else _("Referee")
        # It hangs under the actor's portrait, even while another answers.
        return _("{side}’s turn").format(side=side_name(actor.side if actor else pending.side))

    def _frame(self, colour: str) -> None:
        """In hot-seat the whole window takes the colour of whoever must decide."""
        area = self.page.area
        for edge in (take_top, take_bottom, take_left, take_right):
            self.page.fill(edge(area.copy(), 7), colour)

    def _bar(self, plan: Plan | None, foreseen: Foresight | None) -> None:
        flow, page, planner, pending = self.flow, self.page, self.flow.planner, self.battle.pending
        skip = (_("Skip"), "end_turn", flow.hurry) if flow.director.busy else None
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
                (_("Done") if flow.hex_request.repeats else _("Cancel"), "back", flow.end_hex_request),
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
            page.keep(
                self.aim.scene.kept, lit, lambda page: action_bar.draw(page, self.bar, self.aim, planner, lit)
            )
        elif flow.awaits("answer") and pending and pending.who is not None and foreseen:
            defender, room = self.battle.fighters[pending.who], self._answers_room(foreseen)
            page.keep(
                self.aim.scene.kept,
                ("answers", flow.app.input.by_keys),
                lambda page: answer_bar.draw(page, room, flow, defender, foreseen, self.aim.inspect),
            )
        elif flow.awaits("grade") and foreseen:
            bars.grades(page, self.bar, flow, foreseen.prospect)
        elif flow.director.moved_on:
            bars.waiting(page, self.bar, "", CREAM, skip)
        elif pending and pending.side and pending.who is not None:
            words, colour = self.battle.name(pending.who), theme.SIDE_LIGHT[pending.side]
            if not (flow.conductor.is_human(pending) or self.fittings.banner_height):
                words = _("{name}, played by {seat}").format(
                    name=words, seat=flow.conductor.seat_name(pending)
                )
            bars.waiting(page, self.bar, words, colour, skip)
        else:
            bars.waiting(page, self.bar, "", CREAM, skip)

    def _log(self, page: Page, rect: Rect) -> None:
        fittings, log = self.fittings, self.flow.conductor.log
        if self.flow.planner and not self.side and (changes := self.flow.missed()):
            rolls.missed(page, rect, log, changes, self.flow.scored(), partial(fittings.intend, "log"))
            return
        page.keep(
            self.aim.scene.kept,
            ("log", len(log.lines), *rect),
            lambda page: rolls.latest(page, rect, log, fittings.explain, partial(fittings.intend, "log")),
        )
