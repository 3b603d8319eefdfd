"""The battle screen: it joins the flow of commands, the aim and the panels to the window's frames and input."""

from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import Rect

from game.battle.commands import Answer
from game.battle.rulebook import Rulebook
from game.content.rules import Rules
from game.desktop import memory
from game.language import _
from game.patience import break_off
from game.saves import crash_reports
from game.saves.match import Match
from game.ui import playtest
from game.ui.app import App
from game.ui.battle import gamepads, signs
from game.ui.battle.advice import THINKING, sentence
from game.ui.battle.aiming import Aim
from game.ui.battle.audience import Audience
from game.ui.battle.bodies import bodies
from game.ui.battle.conductor import Conductor
from game.ui.battle.explain import Explanation
from game.ui.battle.flow import Flow
from game.ui.battle.foresight import Foresight
from game.ui.battle.hud import Fittings, Hud
from game.ui.battle.intents import Intents
from game.ui.battle.labels import Labels, muster_markers
from game.ui.battle.overlay import marks_of
from game.ui.battle.panels import rolls
from game.ui.battle.panels.standing import Portrait
from game.ui.battle.pause import asks_before_losing
from game.ui.battle.perils import Perils
from game.ui.battle.plans import Plan
from game.ui.battle.slots import Slot
from game.ui.battle.tray import Tray
from game.ui.battle.warming import Warming
from game.ui.board import elbow_room
from game.ui.board.view import Marks
from game.ui.kit import controls, pace, theme, tips
from game.ui.kit.controls import Point
from game.ui.kit.page import Page
from game.ui.layer import Renewal
from game.ui.scene import Scene, table_around

#: The room that they take at the board's edge, in points.
CAMERA_BUTTONS = 70


class BattleScene(Scene):
    tune = "battle"
    least_height = 1080
    patient = True
    #: In a binding battle nobody changes seats, makes rulings, asks for hints or takes a copy.
    binding = False
    #: Whether it has the row of tools and the zoom.
    has_tools = True
    #: With a height, `banner` is drawn where the objective and the turn order would be.
    banner_height = 0
    #: With a height, `strip` is drawn beneath them.
    strip_height = 0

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
        self.flow = self.flow_of(self.conductor)
        self.battle, self.stage, self.director = self.flow.battle, self.flow.stage, self.flow.director
        self.aim = Aim(self, self.flow)
        #: Where a notice goes, unless it would hide a warrior there.
        self.notice_home = Rect()
        self.marks, self.perils = Marks(), Perils(self.battle)
        self._intents = Intents(self, self.flow, self.aim, self.binding, self.explain)
        self._warming: Warming | None = None
        self._placed_for: tuple[Point, float] | None = None
        self._framed = self._newly_asked = False
        #: Whether the marks were made for a page that was broken off.
        self._marked = False
        #: Any dice, and the bar that they lie in: on the page that was last built, and on the one that is on show.
        self._built_tray: tuple[Tray | None, Rect] = None, Rect()
        self._shown_tray: tuple[Tray | None, Rect] = None, Rect()
        self.stage.view.on_disk = self.conductor.is_recorded
        self._attended: Answer | None = None
        self._labels = Labels(self.flow, self.aim)
        self.audience = Audience(self.flow, self.aim)
        self._marking, self._deciding = pace.Courtesy(0), pace.Courtesy(pace.EARLY, 3)
        self.flow.settle()

    def flow_of(self, conductor: Conductor) -> Flow:
        """For a screen that limits what can be done, as a lesson or a replay does."""
        return Flow(self.app, conductor, self)

    @property
    def steers_focus(self) -> bool:  # type: ignore[override]
        return self.aim.in_panels or self.flow.awaits("answer") or self.flow.awaits("grade")

    @property
    def large_text(self) -> bool:
        return super().large_text or self.app.settings.projector

    def banner(self, page: Page, rect: Rect) -> None:
        """For a screen that has something to say over the battle."""

    def strip(self, page: Page, rect: Rect) -> None:
        """For one that says it beside the turn order, and not in its place."""

    def footer(self, page: Page, rect: Rect) -> bool:
        """For a screen with its own bar under the board. Gives whether it drew one."""
        return False

    def mark(self, marks: Marks) -> None:
        """For a screen that has more to show on the board."""

    def refresh(self) -> None:
        super().refresh()
        self._marked = False

    def touch_up(self) -> None:
        super().touch_up()
        self._marked = False

    def reworded(self) -> None:
        self.flow.skip()
        self.conductor.retell()
        self.flow.settle()

    def files_changed(self, renewed: Renewal) -> None:
        self.audience.hold_board()
        self.stage.view.forget()  # a figure may be a picture of the user's

    def rescue(self) -> str | None:
        if self.conductor.is_saved:
            return _("Your battle is kept, and you can continue it.")
        if self.conductor.at_risk:
            return _("Your battle is kept under Load, as “{name}”.").format(
                name=crash_reports.rescue(self.conductor.match)
            )
        return None

    def left(self) -> None:
        self.conductor.close()
        self.stage.view.put_away()
        memory.hand_back()

    def holds_open(self) -> bool:
        return asks_before_losing(self.app, self.conductor, self.app.quit)

    def rules_in_play(self) -> Rules:
        return self.battle.rules

    def book_in_play(self) -> Rulebook:
        return self.battle.world.book

    # Drawing

    def place_board_again(self) -> None:
        """After another scene has had the camera."""
        self._placed_for = None

    def build(self, page: Page) -> None:
        fittings = Fittings(
            self.binding,
            self.banner_height,
            self.banner,
            self.footer,
            self.intend,
            self.explain,
            self.strip_height,
            self.strip,
            self.has_tools,
        )
        hud = Hud(page, self.flow, self.aim, fittings)
        self.notice_home = hud.banner.move_to(top=(hud.call or hud.banner).bottom + 20)
        view = self.stage.view
        room = page.rect(hud.board)
        if (page.pixels, page.scale) != self._placed_for or (view.fits and room != view.viewport):
            view.stand_on(page, room)
            if not self._warming:
                view.muster(self.stage.pieces.values())
                if not view.fits:
                    muster_markers(page, self.stage.pieces.values())
            self._marked = False
            self._warming = Warming(self.conductor, page.scale, view.size)
            self._placed_for, self._framed, self.stage.steady_until = (page.pixels, page.scale), False, -1
        elif view.make_room(room):
            self._framed = False
        if not self._framed:
            self._framed = True
            self.flow.frame()
        if self._newly_asked and view.gliding:  # after a skip, it has had no time to get there
            view.arrive()
            self.aim.look_again()
        self._newly_asked = False
        plan = self.aim.plan
        if not self._marked:
            foreseen = None if self.director.busy else self._foreseen(plan)
            if self._marking.waits():  # a new plan has been enough for one frame
                break_off()
            self.marks, self._marked = marks_of(self.flow, self.aim, plan, foreseen, self.perils), True
            self.mark(self.marks)
            view.prepare(self.marks)
        break_off()  # the board answers at once, and the panels in the next frame
        hud.draw(plan, self._foreseen(plan), self.marks)
        self._built_tray, self._marked = (self.director.tray, hud.bar), False

    def _foreseen(self, plan: Plan | None) -> Foresight | None:
        return plan.foreseen if plan else None if self.director.moved_on else self.flow.foreseen

    def behind(self, page: Page) -> None:
        settings, view = self.app.settings, self.stage.view
        clock = 0 if settings.reduced_motion else self.app.clock
        gauge_size = 1.15 if settings.projector else 1
        board = view.pictures(self.stage.pieces, self.marks, clock, gauge_size)
        page.pictures += table_around(tuple(view.hides), page.pixels)
        page.pictures += board
        panels, words = self.app.page_on_show(self), self.app.notice
        notice = self._place_notice(panels, words) if words else None
        self._labels.draw(page, panels, self.perils, notice)
        self.audience.show(board, self._labels.pictures)

    def _place_notice(self, page: Page, words: str) -> Rect:
        """As near the middle as hides no warrior. It waits for the camera, or it would hop about. Gives its pixels."""
        home, last = tips.notice_place(page, words, self.notice_home), self.notice_room
        if not (last and last.size == home.size and self.stage.view.gliding):
            room = self.notice_home.inflate(-2 * CAMERA_BUTTONS, 0).union(home)
            across = [home.move(by, 0).clamp(room) for by in sorted(range(-600, 601, 100), key=abs)]
            places = [each.move(0, down) for down in (0, 100, 200) for each in across]
            pixels = [page.rect(each) for each in places]
            last = self.notice_room = places[pixels.index(elbow_room.clearest(pixels, bodies(self.stage)))]
        return page.rect(last)

    def in_front(self, page: Page) -> None:
        director, headlines = self.director, list(self._labels.places)
        if self.app.page_on_show(self) is self.page:
            self._shown_tray = self._built_tray
        tray, bar = self._shown_tray
        if tray:
            tray.draw(page, rolls.dice_room(bar, tray))
        first = len(page.pictures)
        if director.news:
            headlines.append(signs.news(page, self.stage, director.news))
        if director.proclamation:
            headlines.append(signs.proclamation(page, self.stage, *director.proclamation))
        page.pictures += self.stage.flourish_pictures(headlines)
        self.audience.passing = page.pictures[first:]

    def for_players(self, page: Page) -> bool:
        if self.audience.board:
            self.audience.draw(page, self.kept, is_covered=self.app.scenes[-1] is not self)
        return bool(self.audience.board)

    # Time

    def update(self, seconds: float) -> bool:
        if self.conductor.awaits_hint and not self.app.notice:
            self.app.notify(_(THINKING))
        self._follow_attention()
        moving = self.stage.age(seconds) | self.aim.wait_for_rest()
        shifting = self.stage.view.glide(1 if self.app.settings.reduced_motion else seconds)
        if shifting and not self.stage.view.gliding:
            self.aim.look_again()
        return moving or shifting

    def afterwards(self, seconds: float) -> bool:
        # A zoom's frames have enough to do. The next command is a long step, but what is acted out cannot wait.
        waits = self.stage.view.zooming or (self._deciding.waits() and not self.director.busy)
        return waits or self.flow.advance(seconds, self.idle)

    def do_chores(self) -> bool:
        is_behind = self.audience.catch_up(self.kept) or self.page is not self.stand_in
        return self._prepare() or is_behind

    def _prepare(self) -> bool:
        """The most pressing first. Gives whether there may be more."""
        view = self.stage.view
        still = bool(self.page) and not (view.gliding or self.aim.hand.drags)
        if still and self.flow.planner and not self.perils.ready and view.sharp:
            self.perils.work()
            if self.perils.ready and self.aim.cursor is not None:
                self.touch_up()
            if pace.is_late():
                return True
        if (
            view.sharpen(self.touch_up)
            or not (still and self.page)
            or (self.flow.planner and not self.perils.ready)
        ):
            return True
        return bool(self._warming and pace.is_running() and (self._warming.work() or view.paint_ahead()))

    def _follow_attention(self) -> None:
        """The forecast goes into whichever answer the defender has turned to, and back when it turns away."""
        if not (self.page and self.app.input.curious):
            return
        control = self.app.input.attended(self, self.page)
        answer = control.option if control and isinstance(control.option, Answer) else None
        if answer != self._attended:
            self._attended = self.aim.answer = answer
            self.refresh()
        action = control.option.actions[0] if control and isinstance(control.option, Slot) else None
        considered = action if self.flow.planner and action in self.flow.planner.freeing else None
        sought = control.option.who if control and isinstance(control.option, Portrait) else None
        if (considered, sought) != (self.aim.considered, self.aim.sought):
            self.aim.considered, self.aim.sought = considered, sought
            self.touch_up()

    def idle(self) -> bool:
        """When nothing is being acted out. Gives False while it waits for a person."""
        if not self.battle.pending:
            if not self.flow.just_settled:
                self.app.replace(self, self.after(self.conductor.match))
                if self.conductor.is_playtested:
                    playtest.ask(self.app, self.conductor.match)
        elif self.flow.hex_request or self.conductor.is_human(self.battle.pending):
            if hint := self.conductor.hint():
                self.app.notify(sentence(hint, self.battle), theme.CHOSEN, 10)
                self.aim.adopt(hint.command)
                self.audience.look_away()
                self.refresh()
            return False
        elif command := self.conductor.computer_command():
            self.flow.computer_command(command)
        return True

    def commanded(self) -> None:
        if self._warming:
            self._warming.look_ahead()
        self.focus = None
        self.aim.pinned = self.aim.in_panels = False

    def settled(self, new_turn: bool) -> None:
        self.focus, self._framed = None, False
        self._newly_asked = any(map(self.flow.awaits, ("turn", "answer")))
        self.perils.give_up()
        self.perils = Perils(self.battle)
        self.aim.renew(new_turn)
        self._attended = None
        if self.flow.awaits("answer"):  # the pointer is only where the last click left it
            self.app.input.curious = False

    # Input

    def explain(self, line: int) -> None:
        self.app.open(Explanation(self.app, self.conductor.log, line))

    def intercept(self, event: pygame.Event) -> bool:
        """While something is acted out, a press skips it and does nothing else."""
        if objection := gamepads.objection(self.conductor, event):
            if getattr(event, "button", None) == pygame.CONTROLLER_BUTTON_START:
                self.intend("menu")
            elif event.type == pygame.CONTROLLERBUTTONDOWN:
                self.app.notify(objection)
            return True
        if self.flow.pad and event.type == pygame.KEYDOWN and self.flow.pad.type(event):
            self.app.input.by_keys = False
            self.refresh()
            return True
        pressed = event.type in (pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
        intent = self.app.keys.intent(event) if event.type == pygame.KEYDOWN else None
        commits = pressed or intent in ("confirm", "end_turn", "oppose", "take_hit")
        if not commits or getattr(event, "button", 0) in (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN):
            return False
        if self.flow.can_hurry:
            page = self.app.page_of(self)
            if (
                event.type == pygame.MOUSEBUTTONDOWN
                and event.pos[1] < self.stage.view.viewport.top
                and controls.under(page.controls, event.pos)
            ):
                return False  # the tools along the top work at any time
            self.app.input.note_skip(event)
            self.flow.hurry()
            return True
        return self.flow.just_settled

    def intend(self, intent: str) -> None:
        self._intents.carry_out(intent)

    def pointer(self, event: pygame.Event, over_panel: bool) -> None:
        at = getattr(event, "pos", None)
        marked = next(
            (spot for spot, rect in self._labels.markers.items() if at and rect.collidepoint(at)), None
        )
        if marked is not None and event.type == pygame.MOUSEBUTTONDOWN and not over_panel:
            self.stage.view.follow(marked)
        self.aim.pointer(event, over_panel or marked is not None)
