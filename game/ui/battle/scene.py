"""The battle screen: it takes a person's decisions, asks the computer for its own, and has both acted out."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect

from game.ai.hints import Hint
from game.art import markings
from game.battle.actions import ACTIONS, action_of
from game.battle.actions.base import Action, CheckedAction
from game.battle.actions.spells import Casting
from game.battle.commands import Command, Deed
from game.battle.steps import Consequences
from game.content.model import OTHER
from game.content.rules import Rules
from game.hexes.grid import Hex
from game.narration.actions import refusal_text
from game.narration.prospects import Prospect, prospect, summary
from game.saves.match import Match
from game.ui.app import App
from game.ui.battle.advice import sentence
from game.ui.battle.conductor import Conductor
from game.ui.battle.director import SPEEDS, Director
from game.ui.battle.explain import Explanation
from game.ui.battle.hud import Hud
from game.ui.battle.journal import Journal
from game.ui.battle.overlay import Overlay
from game.ui.battle.panels import bars, rolls
from game.ui.battle.pause import Pause, save_as
from game.ui.battle.planner import MOVE, Plan, Planner
from game.ui.battle.sheet import WarriorSheet
from game.ui.battle.stage import Stage
from game.ui.battle.warming import warm
from game.ui.board.hand import Hand, stepped
from game.ui.board.view import FIGURE_HEIGHT, Marks
from game.ui.kit import lettering, theme
from game.ui.kit.controls import HEADINGS, Point
from game.ui.kit.page import Page
from game.ui.referee.desk import Desk
from game.ui.referee.real_dice import DicePad
from game.ui.scene import Scene

#: A press this soon after an animation ends was meant to skip it, and must not give the next command.
STALE_INPUT = 0.2


class Errand(NamedTuple):
    """The referee has been sent to pick a hex for a ruling."""

    prompt: str
    ruling: Callable[[Hex], Command]
    repeats: bool


class BattleScene(Scene):
    tune = "battle"
    #: In a binding battle nobody changes seats, makes rulings, asks for hints or takes a copy.
    binding = False
    #: With a height, `banner` is drawn where the objective and the turn order would be.
    banner_height = 0

    def __init__(
        self,
        app: App,
        match: Match,
        after: Callable[[Match], Scene],
        saves_itself: bool = True,
        kept_at: Path | None = None,
    ) -> None:
        """`after` makes the scene that follows the battle's end. One `kept_at` a path of its own is binding."""
        super().__init__(app)
        self.after = after
        self.binding = self.binding or kept_at is not None
        self.conductor = Conductor(app, match, saves_itself, kept_at)
        self.battle = self.conductor.shown
        self.stage = Stage(self.battle)
        self.director = Director(app, self.conductor, self.stage, self.refresh)
        self.hand = Hand(self.stage.view)
        self.marks = Marks()
        self.planner: Planner | None = None
        #: The hex that is pointed at. A pinned one stays while the mouse goes to the forecast.
        self.cursor: Hex | None = None
        self.pinned = self.shows_threat = self.in_panels = False
        #: The rest of a gesture, such as the Strike after a Move.
        self.queue: list[Command] = []
        #: Of the check that is being asked about or acted out.
        self.foreseen: Prospect | None = None
        self._settled_at = -STALE_INPUT
        self._last_decider = self.battle.pending.side if self.battle.pending else None
        self._bar = Rect()
        self._warming: Iterator[object] = iter(())
        self.errand: Errand | None = None
        self.pad: DicePad | None = None
        self.resumed()
        self.settle()

    @property
    def steers_focus(self) -> bool:  # type: ignore[override]
        return self.in_panels or self.awaits("answer") or self.awaits("grade")

    @property
    def fixed_dice(self) -> bool:
        return False

    def banner(self, page: Page, rect: Rect) -> None:
        """For a screen that has something to say over the battle."""

    def footer(self, page: Page, rect: Rect) -> bool:
        """For a screen with its own bar under the board. Gives whether it drew one."""
        return False

    def resumed(self) -> None:
        settings = self.app.settings
        self.least_height = 900 if settings.text_size == "large" or settings.projector else 1080

    def left(self) -> None:
        self.conductor.close()

    def rules_in_play(self) -> Rules:
        return self.battle.rules

    def awaits(self, kind: str) -> bool:
        """Whether a person has that kind of decision to make now."""
        pending = self.battle.pending
        return bool(
            pending
            and pending.kind == kind
            and self.conductor.is_human(pending)
            and not (self.director.busy or self.queue or self.errand)
        )

    def describe(self, consequences: Consequences) -> str:
        return summary(self.battle, self.battle.foresee(consequences), consequences[0].who)

    # Drawing

    def build(self, page: Page) -> None:
        hud = Hud(self, page)
        self._bar = hud.bar
        if self.stage.view.place(page.rect(hud.board), page.scale):
            self._warming = warm(self.battle, page, self.stage.view.scale)
            if self.battle.actor:
                self.stage.view.follow(self.battle.actor.position.hex)
        plan = self._plan()
        foreseen = plan.prospect if plan else self.foreseen
        self.marks = self._marks(plan, foreseen)
        hud.draw(plan, foreseen)

    def behind(self, page: Page) -> None:
        super().behind(page)
        settings, view, actor = self.app.settings, self.stage.view, self.battle.actor
        clock = 0 if settings.reduced_motion else self.app.clock
        page.pictures += view.pictures(
            self.stage.pieces, self.marks, clock, 1.35 if settings.projector else 1
        )
        if self.planner and actor:
            image, (x, y) = markings.pointer(view.scale)
            at = self.stage.above(actor.position.hex, FIGURE_HEIGHT + 8 + 2 * abs(int(clock * 6) % 6 - 3))
            page.pictures.append((image, (round(at.x) - x, round(at.y) - y)))

    def in_front(self, page: Page) -> None:
        page.pictures += self.stage.flourish_pictures()
        if self.director.tray:
            self.director.tray.draw(page, rolls.dice_room(self._bar, self.director.tray))
        if self.director.proclamation:
            words, colour = self.director.proclamation
            x = self.stage.view.viewport.centerx / page.scale
            page.sprite(lettering.edged(words, "title", page.px(72), colour), (x, 190))

    def _plan(self) -> Plan | None:
        return self.planner.plan(self.cursor) if self.planner else None

    def _marks(self, plan: Plan | None, foreseen: Prospect | None) -> Marks:
        overlay, pending = Overlay(self.stage, self.battle), self.battle.pending
        if self.shows_threat and pending and pending.side and self.conductor.is_human(pending):
            overlay.threat(OTHER[pending.side], self.cursor)
        if self.planner:
            overlay.options(self.planner, plan)
        if not self.director.busy:
            if self.battle.actor:
                overlay.actor(self.battle.actor.number)
            if self.planner and plan:
                overlay.plan(self.planner, plan, self.pinned)
            if foreseen:
                overlay.prospect(foreseen)
            if self.cursor is not None:
                overlay.ring(self.cursor, "cursor")
        return overlay.marks

    # Time

    def update(self, seconds: float) -> bool:
        moving = self.stage.age(seconds)
        if self.page and self.app.settled:  # so not in a frame that must build the page as well
            moving |= next(self._warming, None) is not None
        if self.stage.view.glide(1 if self.app.settings.reduced_motion else seconds):
            moving = True
            self.refresh()
        if self.director.busy:
            self.director.advance(seconds)
            if not self.director.busy:
                self.settle()
        elif self.queue:
            self.command(self.queue.pop(0))
        else:
            return self.idle() or moving
        return True

    def idle(self) -> bool:
        """When nothing is being acted out. Gives False while it waits for a person."""
        if not self.battle.pending:
            if self.app.clock >= self._settled_at + STALE_INPUT:
                self.app.replace(self, self.after(self.conductor.match))
        elif self.errand or self.conductor.is_human(self.battle.pending):
            if hint := self.conductor.hint():
                self._show_hint(hint)
            return False
        elif command := self.conductor.computer_command():
            self.command(command)
        return True

    def command(self, command: Command) -> None:
        """Gives it to the battle, and starts acting it out."""
        if refusal := self.battle.refusal(command):
            self.queue.clear()
            self.app.refuse(refusal_text(refusal, self.battle.rules))
            return
        stakes = self.battle.stakes()
        if self.app.settings.speed != "instant":
            forecasts = self.battle.forecast(command) or stakes
            self.foreseen = prospect(self.battle, forecasts) if forecasts and forecasts[0].check else None
        self.director.perform(self.conductor.play(command).events, stakes[0].deed if stakes else None)
        self.planner = self.pad = self.focus = None
        self.pinned = self.in_panels = False
        self.app.hush()
        self.refresh()

    def skip(self) -> None:
        if self.director.busy:
            self.director.skip()
            self.settle()

    def undo(self) -> None:
        if self.conductor.can_undo and not self.director.busy:
            self.conductor.undo()
            self.settle()

    def take_back(self) -> None:
        self.conductor.take_back()
        self.settle()

    def send_for_hex(self, prompt: str, ruling: Callable[[Hex], Command], repeats: bool) -> None:
        self.errand = Errand(prompt, ruling, repeats)
        self.settle()

    def end_errand(self) -> None:
        self.errand = None
        self.settle()

    def settle(self) -> None:
        """Brings the screen level with the battle."""
        was = self.battle.actor.number if self.battle.actor else None
        self.conductor.catch_up()
        self.stage.set(self.battle)
        pending, actor, stakes = self.battle.pending, self.battle.actor, self.battle.stakes()
        if not (pending and pending.kind == "turn" and pending.who == was):
            self.queue.clear()
        self.foreseen = prospect(self.battle, stakes) if stakes else None
        self.planner = Planner(self.battle, actor) if actor and self.awaits("turn") else None
        self.pinned, self.focus, self.pad = False, None, None
        if pending and pending.handful and pending.who is not None:
            side, check = (
                self.battle.fighters[pending.who].side,
                self.foreseen.title if self.foreseen else "",
            )
            self.pad = DicePad(pending.handful, side, self.battle.name(pending.who), check, self.command)
        if self.app.settings.speed != "instant":
            self._settled_at = self.app.clock
        if self.planner and actor and self.app.input.by_keys and (actor.number != was or self.cursor is None):
            self.cursor = actor.position.hex
        elif not self.app.input.by_keys and self.page:
            self._point(
                self.app.input.pointer,
                any(rect.collidepoint(self.app.input.pointer) for rect in self.page.solid),
            )
        if pending and pending.side and self.conductor.is_human(pending):
            if pending.kind == "answer" or pending.who != was:
                self.app.sound.play("ask" if pending.kind == "answer" else "turn")
            if self.conductor.hot_seat and pending.side != self._last_decider:
                self.app.notify(f"{pending.side.title()} to decide", theme.liveried(pending.side))
            self._last_decider = pending.side
        self.refresh()

    # A person's choices

    def choose(self, name: str) -> None:
        """An action by its key or its button. Cast again goes to the next Mode."""
        if not (planner := self.planner):
            return
        if name == "cast":
            spells = [spell for spell in bars.spells_of(planner) if not planner.barred(spell)]
            if spells:
                self.take_up(
                    spells[(spells.index(planner.chosen) + 1) % len(spells)]
                    if isinstance(planner.chosen, Casting)
                    else spells[0]
                )
        elif (action := ACTIONS[name]) in self.battle.actions(planner.actor):
            if barred := planner.barred(action):
                self.app.refuse(barred)
            elif action.aims_at == "nothing":
                self.command(action.command())
            else:
                self.take_up(None if action is planner.chosen else action)

    def take_up(self, action: Action | None) -> None:
        """Makes it the action that pointing means. A target that suits it is kept, or with keys found."""
        if not (planner := self.planner):
            return
        planner.chosen, planner.spend, planner.approach = action, 0, None
        self.in_panels = self.in_panels and isinstance(action, Casting)
        if not ((plan := self._plan()) and plan.prospect):
            self.pinned = False
            if action and self.app.input.by_keys:
                self._next_target(1)

    def adjust_spend(self, by: int) -> None:
        if self.planner and (plan := self._plan()) and plan.offer:
            most = plan.offer.spends[-1]
            self.planner.spend = max(0, min(most, min(most, self.planner.spend) + by))

    def commit(self) -> None:
        plan = self._plan()
        if self.errand and self.cursor is not None:
            ruling = self.errand.ruling(self.cursor)
            if not self.errand.repeats and not self.battle.refusal(ruling):
                self.errand = None
            self.order(ruling)
        elif plan and plan.commands:
            first, *self.queue = plan.commands
            self.command(first)
        elif plan:
            self.app.refuse(plan.refusal)
        elif (who := self._pointed_warrior()) is not None:
            self.inspect(who)

    def inspect(self, who: int) -> None:
        self.skip()
        self.app.open(WarriorSheet(self.app, self.conductor, who, self.order))

    def explain(self, line: int) -> None:
        self.app.open(Explanation(self.app, self.conductor.log, line))

    def order(self, command: Command) -> None:
        """One that can be given at any time, from a panel over the board."""
        self.queue.clear()
        self.command(command)
        self.skip()

    def intercept(self, event: pygame.Event) -> bool:
        """While something is acted out, a press skips it and does nothing else."""
        if self.pad and event.type == pygame.KEYDOWN and self.pad.type(event):
            self.app.input.by_keys = False
            self.refresh()
            return True
        pressed = event.type in (pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
        intent = self.app.keys.intent(event) if event.type == pygame.KEYDOWN else None
        commits = pressed or intent in ("confirm", "end_turn", "oppose", "take_hit")
        if not commits or getattr(event, "button", 0) in (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN):
            return False
        if self.director.busy:
            on_tool = event.type == pygame.MOUSEBUTTONDOWN and event.pos[1] < self.stage.view.viewport.top
            if not on_tool:
                self.skip()
            return not on_tool
        return self.app.clock < self._settled_at + STALE_INPUT

    def intend(self, intent: str) -> None:
        app, planner = self.app, self.planner
        presses: dict[str, Callable[[], object]] = {
            "confirm": self.commit,
            "undo": self.undo,
            "next": partial(self._next_target, 1),
            "previous": partial(self._next_target, -1),
            "zoom_in": partial(self.stage.view.zoom, 1),
            "zoom_out": partial(self.stage.view.zoom, -1),
            "reference": app.open_reference,
            "log": lambda: app.open(Journal(app, self.conductor.log)),
            "menu": self._pause,
            "back": self._step_back,
        }
        if not self.binding:
            presses |= {
                "save": partial(save_as, app, self.conductor.match),
                "referee": self._open_desk,
                "hint": self._ask_for_hint,
            }
        if intent in presses:
            presses[intent]()
        elif intent in HEADINGS:
            start = (
                self.cursor
                if self.cursor is not None
                else self.battle.actor.position.hex
                if self.battle.actor
                else 0
            )
            self._aim(stepped(self.battle.board, start, intent))
            self.stage.view.follow(self.cursor or 0)
        elif intent == "threat":
            self.shows_threat = not self.shows_threat
        elif intent == "panels":
            self.in_panels, self.focus = not self.in_panels, None
        elif intent == "speed":
            speed = list(SPEEDS)[(list(SPEEDS).index(app.settings.speed) + 1) % len(SPEEDS)]
            app.change_settings(speed=speed)
            app.notify(f"Speed: {speed}")
        elif intent == "explain" and (line := self.conductor.log.last_roll()) is not None:
            self.explain(line)
        elif intent == "sheet":
            who = self._pointed_warrior()
            self.inspect(who if who is not None else self.battle.actor.number if self.battle.actor else 0)
        elif planner and (intent in ACTIONS or intent == "cast"):
            self.choose(intent)
        elif planner:
            self._adjust(planner, intent)

    def _adjust(self, planner: Planner, intent: str) -> None:
        plan = self._plan()
        if intent in ("lower", "higher"):
            highest = planner.actor.sheet.warrior.skills.magic
            planner.level = max(1, min(highest, planner.level + (1 if intent == "higher" else -1)))
        elif intent == "turn":
            planner.direction = (planner.direction + 1) % 6
        elif intent == "approach" and plan and plan.approaches:
            now = plan.way.stops[-1] if plan.way.stops else planner.actor.position.hex
            planner.approach = plan.approaches[(plan.approaches.index(now) + 1) % len(plan.approaches)]

    def _pause(self) -> None:
        self.skip()
        self.app.open(Pause(self.app, self, self.conductor, None if self.binding else self.settle))

    def _ask_for_hint(self) -> None:
        if self.awaits("turn") or self.awaits("answer"):
            self.conductor.ask_for_hint()
            self.app.notify("The champion is thinking…")

    def _show_hint(self, hint: Hint) -> None:
        """Says it, and lays it out on the board, where one press will carry it out."""
        self.app.notify(sentence(hint, self.battle), theme.CHOSEN, 10)
        if (
            self.planner
            and isinstance(deed := hint.command, Deed)
            and (action := action_of(deed)).aims_at != "nothing"
        ):
            self._aim(
                deed.target if action.aims_at == "hex" else self.battle.fighters[deed.target].position.hex
            )
            self.planner.adopt(deed)
            self.pinned = True
        self.refresh()

    def _open_desk(self) -> None:
        self.skip()
        who = self._pointed_warrior()
        self.app.open(
            Desk(self, who if who is not None else self.battle.actor.number if self.battle.actor else 0)
        )

    def _step_back(self) -> None:
        if self.errand:
            self.end_errand()
        elif self.in_panels or self.pinned:
            self.in_panels = self.pinned = False
        elif self.planner and self.planner.chosen:
            self.take_up(None)
        else:
            self._pause()

    def _aim(self, spot: Hex | None) -> None:
        if spot != self.cursor:
            self.cursor, self.pinned = spot, False
            if self.planner:
                self.planner.spend, self.planner.approach = 0, None
            if not self.director.busy:
                self.refresh()

    def _next_target(self, step: int) -> None:
        if not (planner := self.planner):
            return
        action = (
            planner.chosen if planner.chosen and planner.chosen.aims_at == "warrior" else ACTIONS["strike"]
        )
        everyone = planner.candidates(action)
        near = [who for who in everyone if planner.can_reach(action, who)] if planner.chosen is action else []
        spots = list(dict.fromkeys(self.battle.fighters[who].position.hex for who in near or everyone))
        if spots and planner.chosen is not MOVE:
            self._aim(
                spots[(spots.index(self.cursor) + step) % len(spots)] if self.cursor in spots else spots[0]
            )
            self.stage.view.follow(self.cursor or 0)

    def _pointed_warrior(self) -> int | None:
        here = [
            (piece.down, number) for number, piece in self.stage.pieces.items() if piece.hex == self.cursor
        ]
        return min(here)[1] if here else None

    def _under(self, pixel: Point) -> Hex | None:
        """A figure stands for its hex, except near the middle of an empty hex that it overlaps."""
        view = self.stage.view
        spot, who = view.hex_at(pixel), view.piece_at(pixel, self.stage.pieces)
        near_middle = (
            spot is not None and pygame.Vector2(view.spot(spot)).distance_to(pixel) < 26 * view.scale
        )
        return spot if who is None or near_middle else self.stage.pieces[who].hex

    def _point(self, pixel: Point, over_panel: bool) -> None:
        if not self.pinned:
            self._aim(None if over_panel else self._under(pixel))

    def pointer(self, event: pygame.Event, over_panel: bool) -> None:
        gesture = self.hand.read(event, over_panel, self.app.input.pointer)
        if gesture == "moved":
            self.refresh()
        elif event.type == pygame.MOUSEMOTION:
            self._point(event.pos, over_panel)
        elif gesture == "click" and not self.director.busy:
            self._click(self._under(event.pos))
        elif gesture == "right_click":
            self.pinned = False
            self._point(event.pos, over_panel)
            if (who := self._pointed_warrior()) is not None:
                self.inspect(who)
            else:
                self.take_up(None)
            self.refresh()

    def _click(self, spot: Hex | None) -> None:
        """A Move is made at once, as it can be undone. Whatever rolls dice is pinned first, and then confirmed."""
        plan = self._plan()
        self.refresh()
        if self.pinned and self.planner and plan and spot != self.cursor:
            if spot in plan.approaches:
                self.planner.approach = spot
                return
            self._aim(spot)
            if not ((plan := self._plan()) and plan.prospect):
                return
        self._aim(spot)
        plan = self._plan()
        if plan and plan.commands and isinstance(plan.action, CheckedAction) and not self.pinned:
            self.pinned = True
            self.app.sound.play("click")
        else:
            self.commit()
