"""Lays the panels out round the board, and decides what each one shows."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.art.palette import CREAM, LIVERY
from game.battle.actions import action_of
from game.battle.actions.spells import Casting
from game.battle.events import Rolled
from game.content.model import OTHER
from game.narration.actions import action_term
from game.narration.prospects import Prospect
from game.narration.words import Term
from game.ui.battle.panels import bars, rolls, standing, survey, tools
from game.ui.battle.panels.footers import footers_of
from game.ui.battle.panels.forecast import ForecastPanel
from game.ui.battle.planner import MOVE, Plan
from game.ui.kit import theme, widgets
from game.ui.kit.layout import take_bottom, take_left, take_right, take_top
from game.ui.kit.page import Page

if TYPE_CHECKING:
    from game.ui.battle.scene import BattleScene

SIDE_WIDTH, LOG_HEIGHT, SHORT_LOG = 446, 196, 114


class Hud:
    def __init__(self, scene: "BattleScene", page: Page) -> None:
        self.scene, self.page, self.battle = scene, page, scene.battle
        room = page.area.inflate(-28, -26)
        self.side = take_right(room, SIDE_WIDTH, 14)
        self.tools = take_top(self.side, 50, 12)
        top = take_top(room, scene.banner_height or 96)
        self.banner = top.copy()
        self.objective, self.order = take_left(top, 430, 22), top
        bottom = take_bottom(room, 164)
        self.card = take_left(bottom, 470 if bottom.width > 1300 else 330, 14)
        self.bar = take_bottom(bottom, 132)
        #: A board's picture has empty room at its top and foot, which can lie under the panels.
        self.board = Rect(0, room.y - 12, room.right + 12, room.height + 48)

    def draw(self, plan: Plan | None, prospect: Prospect | None) -> None:
        scene, page, battle, pieces = self.scene, self.page, self.battle, self.scene.stage.pieces
        pending = battle.pending
        if scene.conductor.hot_seat and pending and pending.side:
            self._frame(LIVERY[pending.side].main)
        self._bar(plan, prospect)
        self._side(plan, prospect)
        who = pending.who if pending and pending.who in pieces else None
        if who is not None:
            stakes = scene.marks.stakes.get(who, {})
            standing.card(
                page, self.card, battle, battle.fighters[who], pieces[who], stakes, plan.price if plan else 0
            )
        if scene.banner_height:
            scene.banner(page, self.banner)
        else:
            standing.objective(page, self.objective, battle, max(1, battle.round, scene.director.round))
            standing.order(page, self.order, battle, pieces, self._caption(), scene.press_portrait)
        tools.row(page, self.tools, scene)
        if not scene.stage.view.fits or scene.stage.view.scale < 0.7 * page.scale:
            tools.zoom(page, Rect(self.board.right - 62, self.bar.y - 116, 46, 46), scene)

    def _caption(self) -> str:
        pending = self.battle.pending
        if not pending or not pending.side:
            return "" if not pending else "Real dice" if pending.handful else "Referee"
        return (
            f"{pending.side.title()} answers"
            if pending.kind == "answer"
            else f"{pending.side.title()}’s turn"
        )

    def _frame(self, colour: str) -> None:
        """In hot-seat the whole window takes the colour of whoever must decide."""
        area = self.page.area
        for edge in (take_top, take_bottom, take_left, take_right):
            self.page.fill(edge(area.copy(), 7), colour)

    def _bar(self, plan: Plan | None, prospect: Prospect | None) -> None:
        scene, page, planner, pending = self.scene, self.page, self.scene.planner, self.battle.pending
        skip = ("Skip", "end_turn", scene.hurry) if scene.director.busy else None
        if scene.director.tray:
            rolls.tray(page, self.bar, scene.director.tray, scene.conductor.log, scene.fixed_dice)
        elif scene.footer(page, self.bar):
            return
        elif scene.errand:
            bars.waiting(
                page,
                self.bar,
                scene.errand.prompt,
                CREAM,
                ("Done" if scene.errand.repeats else "Cancel", "back", scene.end_errand),
            )
        elif scene.pad:
            rect = Rect(self.bar.x, self.bar.bottom - scene.pad.height, self.bar.width, scene.pad.height)
            scene.pad.draw(page, rect, scene.undo if scene.conductor.can_undo else None)
        elif planner and isinstance(planner.chosen, Casting):
            bars.spells(page, self.bar, scene, planner, planner.chosen)
        elif planner:
            lit = planner.chosen or (plan.action if plan and plan.commands else None)
            hinted = scene.aim.hinted
            bars.actions(page, self.bar, scene, planner, action_of(hinted) if hinted else lit)
        elif scene.awaits("answer") and pending and pending.who is not None and prospect:
            bars.answer(page, self.bar, scene, self.battle.fighters[pending.who], prospect)
        elif scene.awaits("grade") and prospect:
            bars.grades(page, self.bar, scene, prospect)
        elif pending and pending.side and pending.who is not None:
            by = (
                ""
                if scene.conductor.is_human(pending) or scene.banner_height
                else f", played by {scene.conductor.seat_name(pending.side)}"
            )
            words, colour = f"{self.battle.name(pending.who)}{by}", theme.SIDE_LIGHT[pending.side]
            bars.waiting(page, self.bar, words, colour, skip)
        else:
            bars.waiting(page, self.bar, "", CREAM, skip)

    def _side(self, plan: Plan | None, prospect: Prospect | None) -> None:
        scene, page, side, log_height = self.scene, self.page, self.side.copy(), LOG_HEIGHT
        if prospect and prospect.rows:
            footers = footers_of(scene, scene.planner, plan) if scene.planner and plan and plan.offer else []
            panel = ForecastPanel(self.battle, prospect, scene.stage.pieces, footers)
            tray = scene.director.tray
            if (
                tray
                and tray.settled
                and isinstance(tray.event, Rolled)
                and tray.event.check.actor == prospect.actor
            ) and prospect.action.startswith(tray.event.check.action):
                panel.rolled = tray.event.throw.result, scene.director.halved
            spare = side.height - panel.height(page, side.width) - 12
            log_height = LOG_HEIGHT if spare >= LOG_HEIGHT else SHORT_LOG if spare >= SHORT_LOG else 0
            panel.draw(page, take_top(side, side.height - (log_height + 12) * bool(log_height), 12))
        else:
            self._survey(take_top(side, side.height - log_height - 12, 12), plan)
        if log_height:
            rolls.latest(page, side, scene.conductor.log, scene.explain, partial(scene.intend, "log"))

    def _survey(self, rect: Rect, plan: Plan | None) -> None:
        scene, page, battle, spot = self.scene, self.page, self.battle, self.scene.aim.cursor
        page.box(rect, theme.PANEL)
        room = rect.inflate(-40, -32)
        if plan and plan.refusal:
            survey.refusal(page, room, f"{action_term(plan.action.id, battle.rules).name}: {plan.refusal}")
        elif plan and plan.action is MOVE:
            survey.way(page, room, plan)
            if plan.final:
                self._last_move(room)
        if spot is not None:
            survey.ground(page, room, battle, spot)
        if scene.shows_threat and battle.pending and battle.pending.side:
            survey.threat(page, room, battle, OTHER[battle.pending.side], spot)
        if not scene.director.busy and (who := scene.aim.warrior) is not None:
            survey.warrior(page, room, battle, battle.fighters[who], scene.stage.pieces[who])
        else:
            survey.briefing(page, room, battle, scene.app.input.by_keys, self._advice())

    def _last_move(self, room: Rect) -> None:
        scene, page, actor = self.scene, self.page, self.battle.actor
        if scene.aim.pinned and actor:
            row, style = take_top(room, 48, 14), theme.liveried(actor.side)
            widgets.button(
                page, row, "Move and end the turn", scene.commit, style=style, key="confirm", face="serif"
            )
        else:
            warning = "That ends the turn, so it takes a second click."
            take_top(room, page.paragraph(warning, room, 20, theme.LABEL), 12)

    def _advice(self) -> Term | None:
        if not (planner := self.scene.planner):
            return None
        if planner.chosen and planner.chosen is not MOVE:
            term = action_term(planner.chosen.id, self.battle.rules)
            return Term(
                f"{term.name}: pick {'a hex' if planner.chosen.aims_at == 'hex' else 'a target'}", term.text
            )
        warrior = planner.actor.sheet.warrior
        return Term(warrior.name, warrior.hint or warrior.text or "Right-click a warrior to read its sheet.")
