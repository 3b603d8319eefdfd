"""The battle screen: it takes a person's decisions, asks the computer for its own, and has both acted out."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pygame
from msgspec import structs
from pygame import Rect

from game.battle.commands import Command
from game.battle.steps import Consequences
from game.content.rules import Rules
from game.hexes.grid import Hex
from game.narration.actions import refusal_text
from game.narration.prospects import Prospect, prospect, summary
from game.saves import crash_reports
from game.saves.match import Match
from game.ui.app import App
from game.ui.battle import intents, signs
from game.ui.battle.advice import sentence
from game.ui.battle.aiming import Aim
from game.ui.battle.conductor import Conductor
from game.ui.battle.director import Director
from game.ui.battle.explain import Explanation
from game.ui.battle.hud import Hud
from game.ui.battle.overlay import marks_of
from game.ui.battle.panels import rolls
from game.ui.battle.pause import asks_before_losing
from game.ui.battle.planner import Planner
from game.ui.battle.sheet import WarriorSheet
from game.ui.battle.stage import Stage
from game.ui.battle.warming import Warming
from game.ui.board.view import Marks
from game.ui.kit import controls, theme
from game.ui.kit.page import Page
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
    least_height = 1080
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
        self.aim = Aim(self)
        self.marks = Marks()
        self.planner: Planner | None = None
        self.shows_threat = self.in_panels = False
        #: The rest of a gesture, such as the Strike after a Move.
        self.queue: list[Command] = []
        #: Of the check that is being asked about or acted out.
        self.foreseen: Prospect | None = None
        self._settled_at = -STALE_INPUT
        self._last_decider = self.battle.pending.side if self.battle.pending else None
        #: The lengths that the history had in the middle of a gesture, which Undo does not stop at.
        self._midway: set[int] = set()
        #: Between two commands of the computer's, a press still means "skip".
        self._playing_on = False
        self._hurried: int | None = None
        self._bar = Rect()
        self._warming: Warming | None = None
        self.errand: Errand | None = None
        self.pad: DicePad | None = None
        self.settle()

    @property
    def steers_focus(self) -> bool:  # type: ignore[override]
        return self.in_panels or self.awaits("answer") or self.awaits("grade")

    @property
    def large_text(self) -> bool:
        return super().large_text or self.app.settings.projector

    @property
    def fixed_dice(self) -> bool:
        return False

    def banner(self, page: Page, rect: Rect) -> None:
        """For a screen that has something to say over the battle."""

    def footer(self, page: Page, rect: Rect) -> bool:
        """For a screen with its own bar under the board. Gives whether it drew one."""
        return False

    def rescue(self) -> str | None:
        if self.conductor.is_saved:
            return "Your battle is kept, and you can continue it."
        if self.conductor.at_risk:
            return f"Your battle is kept under Load, as “{crash_reports.rescue(self.conductor.match)}”."
        return None

    def left(self) -> None:
        self.conductor.close()

    def holds_open(self) -> bool:
        return asks_before_losing(self.app, self.conductor, self.app.quit)

    def leave(self) -> None:
        if not asks_before_losing(self.app, self.conductor, self.close):
            self.close()

    def rules_in_play(self) -> Rules:
        return structs.replace(self.battle.rules, complexity=self.battle.world.complexity)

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
        self._bar, self.notice_room = hud.bar, hud.banner.move(0, hud.banner.height + 20)
        view = self.stage.view
        if view.place(page.rect(hud.board), page.scale) or not self._warming:
            # Not again after a zoom: every pose at every scale would take too much memory.
            self._warming = Warming(self.conductor, page.scale, view.scale)
            if self.battle.actor:
                view.follow(self.battle.actor.position.hex)
        plan = self.aim.plan
        foreseen = plan.prospect if plan else self.foreseen
        self.marks = marks_of(self, plan, foreseen)
        hud.draw(plan, foreseen)

    def behind(self, page: Page) -> None:
        super().behind(page)
        settings, actor, plan = self.app.settings, self.battle.actor, self.aim.plan
        clock = 0 if settings.reduced_motion else self.app.clock
        plaque_scale = 1.35 if settings.projector else 1
        page.pictures += self.stage.view.pictures(self.stage.pieces, self.marks, clock, plaque_scale)
        if self.planner and actor:
            signs.pointer(page, self.stage, actor.position.hex, clock)
        if plan and plan.prospect:
            signs.odds(page, self.stage, plan.prospect)

    def in_front(self, page: Page) -> None:
        page.pictures += self.stage.flourish_pictures()
        if self.director.tray:
            self.director.tray.draw(page, rolls.dice_room(self._bar, self.director.tray))
        if self.director.proclamation:
            signs.proclamation(page, self.stage, *self.director.proclamation)

    # Time

    def update(self, seconds: float) -> bool:
        moving = self.stage.age(seconds)
        shifting = self.stage.view.glide(1 if self.app.settings.reduced_motion else seconds)
        shifting |= self.stage.view.sharpen(self.stage.pieces.values(), self.refresh)
        playing = self._play(seconds)
        if self._warming and self.page and self.app.settled and not shifting:  # a frame with time to spare
            moving |= self._warming.step()
        return moving or shifting or playing

    def _play(self, seconds: float) -> bool:
        if self.director.busy:
            self.director.advance(seconds)
            if not self.director.busy:
                self.settle()
        elif self.queue:
            length = len(self.conductor.record.history)
            self.command(self.queue.pop(0))
            self._midway.add(length)
        else:
            self._playing_on = self.idle()
            return self._playing_on
        return True

    def idle(self) -> bool:
        """When nothing is being acted out. Gives False while it waits for a person."""
        if not self.battle.pending:
            if self.app.clock >= self._settled_at + STALE_INPUT:
                self.app.replace(self, self.after(self.conductor.match))
        elif self.errand or self.conductor.is_human(self.battle.pending):
            if hint := self.conductor.hint():
                self.app.notify(sentence(hint, self.battle), theme.CHOSEN, 10)
                self.aim.adopt(hint.command)
                self.refresh()
            return False
        elif command := self.conductor.computer_command():
            hurried = self.battle.actor is not None and self.battle.actor.number == self._hurried
            self.command(command)
            if hurried:
                self.skip()
        return True

    def command(self, command: Command) -> None:
        """Gives it to the battle, and starts acting it out."""
        if refusal := self.battle.refusal(command):
            self.queue.clear()
            self.app.refuse(refusal_text(refusal, self.battle.rules))
            return
        self._midway.discard(len(self.conductor.record.history))
        stakes = self.battle.stakes()
        if self.app.settings.speed != "instant":
            forecasts = self.battle.forecast(command) or stakes
            self.foreseen = prospect(self.battle, forecasts) if forecasts and forecasts[0].check else None
        self.director.perform(self.conductor.play(command).events, stakes[0].deed if stakes else None)
        if self._warming:
            self._warming.look_ahead()
        self.planner = self.pad = self.focus = None
        self.aim.pinned = self.in_panels = False
        self.app.hush()
        self.refresh()

    def skip(self) -> None:
        if self.director.busy:
            self.director.skip()
            self.settle()

    def hurry(self) -> None:
        """Skips this animation, and the rest of the turn if it is the computer's."""
        actor, pending = self.battle.actor, self.battle.pending
        self._hurried = actor.number if actor and not self.conductor.is_human(pending) else None
        self.skip()

    def undo(self) -> None:
        if self.conductor.can_undo and not self.director.busy:
            self.conductor.undo()
            while self.conductor.can_undo and len(self.conductor.record.history) in self._midway:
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
        self.focus = self.pad = None
        if pending and pending.handful:
            check = self.foreseen.title if self.foreseen else ""
            self.pad = DicePad(self.battle, check, self._tell_dice, self.app.refuse)
        self._playing_on &= not self.conductor.is_human(pending)
        if self.conductor.is_human(pending) or not actor or actor.number != was:
            self._hurried = None
        if self.app.settings.speed != "instant" or not actor or actor.number != was:
            self._settled_at = self.app.clock
        self.aim.renew(new_turn=bool(actor and actor.number != was))
        if pending and pending.side and self.conductor.is_human(pending):
            if pending.kind == "answer" or pending.who != was:
                self.app.sound.play("ask" if pending.kind == "answer" else "turn")
            if self.conductor.hot_seat and pending.side != self._last_decider:
                self.app.notify(f"{pending.side.title()} to decide", theme.liveried(pending.side))
            self._last_decider = pending.side
        self.refresh()

    # A person's choices

    def commit(self) -> None:
        plan = self.aim.plan
        if self.errand and self.aim.cursor is not None:
            ruling = self.errand.ruling(self.aim.cursor)
            if not self.errand.repeats and not self.battle.refusal(ruling):
                self.errand = None
            self.order(ruling)
        elif plan and plan.commands:
            first, *self.queue = plan.commands
            self.command(first)
        elif plan:
            self.app.refuse(plan.refusal)
        elif (who := self.aim.warrior) is not None:
            self.inspect(who)

    def inspect(self, who: int) -> None:
        self.skip()
        self.app.open(WarriorSheet(self.app, self.conductor, who, self.order))

    def press_portrait(self, who: int) -> None:
        """With an action chosen, it picks the target. Otherwise it opens the sheet."""
        if self.planner and self.planner.chosen and who in self.planner.candidates(self.planner.chosen):
            self.aim.pick(who)
            self.aim.pinned = True
        else:
            self.inspect(who)

    def explain(self, line: int) -> None:
        self.app.open(Explanation(self.app, self.conductor.log, line))

    def order(self, command: Command) -> None:
        """One that can be given at any time, from a panel over the board."""
        self.queue.clear()
        self.command(command)
        self.skip()

    def _tell_dice(self, *commands: Command) -> None:
        for command in commands:
            self.skip()
            self.command(command)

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
        if self.director.busy or self._playing_on:
            page = self.app.page_of(self)
            if (
                event.type == pygame.MOUSEBUTTONDOWN
                and event.pos[1] < self.stage.view.viewport.top
                and controls.under(page.controls, event.pos)
            ):
                return False  # the tools along the top work at any time
            self.app.input.note_skip(event)
            self.hurry()
            return True
        return self.app.clock < self._settled_at + STALE_INPUT

    def intend(self, intent: str) -> None:
        intents.carry_out(self, intent)

    def pointer(self, event: pygame.Event, over_panel: bool) -> None:
        self.aim.pointer(event, over_panel)
