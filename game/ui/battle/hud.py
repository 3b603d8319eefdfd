"""Lays the panels out round the board, and decides what each one shows."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.art.palette import CREAM, LIVERY
from game.battle.actions.base import CheckedAction
from game.battle.actions.spells import Casting
from game.battle.events import Rolled
from game.battle.sheet import ATTACKS
from game.content.model import OTHER
from game.narration.actions import action_term
from game.narration.prospects import Prospect
from game.narration.words import Term, counted, percent, pool_name
from game.ui.battle.director import next_speed
from game.ui.battle.panels import bars, rolls, standing, survey
from game.ui.battle.panels.forecast import Footer, ForecastPanel
from game.ui.battle.planner import MOVE, Plan, Planner
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, Page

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
        self.objective, self.order = take_left(top, 430 if top.width > 1300 else 390, 22), top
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
        if plan and plan.prospect:
            self._odds_tag(plan.prospect)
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
        self._tools()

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

    def _odds_tag(self, prospect: Prospect) -> None:
        if prospect.target is None or not prospect.rows:
            return
        page, stage = self.page, self.scene.stage
        chances = dict.fromkeys(percent(chance, 0) for chance in sorted(prospect.mean(lambda row: row.lands)))
        text = "–".join(chances).replace("%–", "–") + " hit" * (prospect.action in ATTACKS)
        x, y = stage.above(stage.pieces[prospect.target].hex, 106) / page.scale
        tag = Rect(0, 0, round(page.width_of(text, 22, "black")) + 16, 30).move_to(midbottom=(x, y))
        page.box(tag, theme.KEY._replace(radius=8, edge_width=3))
        page.text(text, tag.center, 22, theme.SEPIA, "black", CENTRE)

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
            bars.actions(
                page,
                self.bar,
                scene,
                planner,
                planner.chosen or (plan.action if plan and plan.commands else None),
            )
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
            footers = self._footers(scene.planner, plan) if scene.planner and plan and plan.offer else []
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
        here = sorted(
            (
                number
                for number, piece in scene.stage.pieces.items()
                if piece.hex == spot and number < len(battle.fighters)
            ),
            key=lambda number: scene.stage.pieces[number].down,
        )
        if plan and plan.refusal:
            survey.refusal(page, room, f"{action_term(plan.action.id, battle.rules).name}: {plan.refusal}")
        elif plan and plan.action is MOVE:
            survey.way(page, room, plan)
            if plan.final and scene.aim.pinned and battle.actor:
                style = theme.liveried(battle.actor.side)
                widgets.button(
                    page,
                    take_top(room, 48, 14),
                    "Move and end the turn",
                    scene.commit,
                    style=style,
                    key="confirm",
                    face="serif",
                )
            elif plan.final:
                take_top(
                    room,
                    page.paragraph("That ends the turn, so it takes a second click.", room, 20, theme.LABEL),
                    12,
                )
        if spot is not None:
            survey.ground(page, room, battle, spot)
        if scene.shows_threat and battle.pending and battle.pending.side:
            survey.threat(page, room, battle, OTHER[battle.pending.side], spot)
        if here and not scene.director.busy:
            survey.warrior(page, room, battle, battle.fighters[here[0]], scene.stage.pieces[here[0]])
        else:
            survey.briefing(page, room, battle, scene.app.input.by_keys, self._advice())

    def _advice(self) -> Term | None:
        if not (planner := self.scene.planner):
            return None
        if planner.chosen and planner.chosen is not MOVE:
            term = action_term(planner.chosen.id, self.battle.rules)
            return Term(
                f"{term.name}: pick {'a hex' if planner.chosen.aims_at == 'hex' else 'a target'}", term.text
            )
        warrior = planner.actor.sheet.warrior
        return Term(warrior.name, warrior.hint or warrior.text or "Its sheet says what it can do.")

    def _footers(self, planner: Planner, plan: Plan) -> list[Footer]:
        scene, offer, footers = self.scene, plan.offer, []
        assert offer and isinstance(plan.action, CheckedAction)
        pool = pool_name(plan.action.spends_from, self.battle.rules)

        def approach(page: Page, row: Rect) -> None:
            if len(plan.approaches) > 1:
                tip = (
                    "Another hex",
                    "Try it from the next hex that will do. With the attack picked, you can also click one.",
                )
                widgets.button(
                    page,
                    take_right(row, 132, 6),
                    "Hex",
                    partial(scene.intend, "approach"),
                    key="approach",
                    tip=tip,
                    size=19,
                    icon="move",
                )
            start = self.battle.board.name(
                plan.way.stops[-1] if plan.way.stops else planner.actor.position.hex
            )
            moves = (
                f"{counted(len(plan.way.stops), 'Move')} to {start}" if plan.way.stops else f"From {start}"
            )
            text = ((moves, None), (f": {plan.on_the_way}" * bool(plan.on_the_way), theme.BAD_INK))
            row.y += max(0, (row.height - page.height_of(text, row.width, 18, "bold")) // 2)
            page.paragraph(text, row.inflate(0, 8), 18, theme.SEPIA, "bold")

        def spend(page: Page, row: Rect) -> None:
            spent = min(planner.spend, offer.spends[-1])
            page.box(row, theme.flat("#2c3a2a", 8))
            row = row.inflate(-8, -6)
            can, label = (spent > 0, spent < offer.spends[-1]), f"{spent} of {offer.spends[-1]}"
            buys = self.battle.rules.spending == "advantages"
            widgets.stepper(
                page,
                take_right(row, 168, 6),
                str(spent) if buys else label,
                scene.aim.adjust_spend,
                can=can,
                keys=("less", "more"),
            )
            for key in ("more", "less"):
                widgets.key_cap(page, key, take_right(row, 28).center)
            page.text(f"Spend {pool}", (row.x + 8, row.centery), 21, CREAM, "bold", most=row.width - 12)

        def confirm(page: Page, row: Rect) -> None:
            name = plan.prospect.title if plan.prospect else ""
            label = f"Move and {name}" if plan.way.stops else name
            style = theme.liveried(planner.actor.side)
            widgets.button(page, row, label, scene.commit, style=style, key="confirm", size=25, face="serif")
            page.diamonds((row.x + 12 + 10 * plan.price, row.centery), plan.price, radius=8)

        if plan.way.stops or len(plan.approaches) > 1:
            footers.append((38, approach))
        if len(offer.spends) > 1:
            footers.append((44, spend))
        return [*footers, (48, confirm)]

    def _tools(self) -> None:
        scene, page, speed = self.scene, self.page, self.scene.app.settings.speed
        tools = {
            "threat": (
                "threat",
                "The enemy’s threat",
                "Stripes: they can Strike there next turn. Dots: they can shoot there. Point at a foe to see its own.",
            ),
            "hint": ("hero_point", "Hint", "What the champion would do now, and why."),
            "referee": (
                "leader",
                "Referee",
                "Set anything, call for a check, use real dice, or take back a roll.",
            ),
            "speed": (
                "speed",
                f"Speed: {speed}",
                f"Press for {next_speed(speed)}. A click, Enter or Space skips an animation.",
            ),
            "log": ("log", "The log", "Everything so far, with the arithmetic of each roll."),
            "reference": ("book", "The rules", f"As they stand under {self.battle.rules.name}."),
            "back": ("menu", "Menu", "Save, change players or settings, or leave."),
        }
        tools = {
            key: tool for key, tool in tools.items() if not (scene.binding and key in ("hint", "referee"))
        }
        for (key, (icon, name, text)), cell in zip(
            tools.items(), columns(self.tools, len(tools), 6), strict=True
        ):
            page.box(cell, theme.CHOSEN if key == "threat" and scene.shows_threat else theme.BUTTON)
            page.icon(icon, (cell.centerx + 8, cell.centery + 4), 32)
            widgets.key_cap(page, key, (cell.x - 3, cell.y + 7), align=0)
            page.control(cell, partial(scene.intend, "menu" if key == "back" else key), tip=(name, text))
        if not scene.stage.view.fits or scene.stage.view.scale < 0.7 * page.scale:
            corner = Rect(self.board.right - 62, self.bar.y - 116, 46, 46)
            for key, sign, words in (("zoom_in", "+", "Zoom in"), ("zoom_out", "−", "Zoom out")):
                tip = words, "The wheel zooms too. Drag the board to move it."
                widgets.button(page, corner, sign, partial(scene.intend, key), size=30, face="black", tip=tip)
                corner = corner.move(0, 52)
