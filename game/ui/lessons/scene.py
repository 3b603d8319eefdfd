"""A lesson on the screen: the battle screen, with a coach where the turn order would be."""

from functools import partial
from typing import Literal

import pygame
from pygame import Rect

from game.art import markings
from game.battle.commands import Answer
from game.battle.record import Record
from game.content.lessons import Lesson
from game.content.model import Side
from game.dice.sources import new_seed
from game.language import N_, _, in_a_sentence, translated
from game.lessons.drill import Drill, FixedDice, setup_of
from game.narration.words import prose
from game.saves.match import HUMAN, Match
from game.saves.playtest import keep_battle, keep_lesson
from game.ui import playtest
from game.ui.app import App
from game.ui.battle.aiming import aim_of
from game.ui.battle.conductor import Conductor
from game.ui.battle.scene import BattleScene
from game.ui.battle.tray import Tray
from game.ui.board.view import Marks
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press
from game.ui.kit.layout import columns, take_bottom, take_right, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.lessons import coach
from game.ui.lessons.instructions import instructed
from game.ui.lessons.scripted_flow import ScriptedFlow
from game.ui.screens.result import Result
from game.ui.screens.starting import battle_of

SPARRING_PARTNER = "recruit"
FIXED = N_("Dice fixed by the lesson")
#: Seconds for a step's words to be noticed, before amber starts on its script.
PAUSE = 1.2
LETTERS_A_SECOND = 25
SPEECH_SIZES = (32, 30, 28, 26, 24, 22, 20, 18)


class LessonScene(BattleScene):
    """One step."""

    flow: ScriptedFlow
    binding = True
    banner_height = 226

    def __init__(self, app: App, lesson: Lesson, drills: list[Drill], index: int = 0) -> None:
        self.lesson, self.drills, self.index = lesson, drills, index
        self.drill, self.step = drills[index], drills[index].step
        #: Where the coach's tag was last drawn, in pixels.
        self.tag = Rect()
        #: What becomes of the lesson as this step closes.
        self._then: Literal["left", "goes_on", "finished"] = "left"
        # A step that is only watched loses its first words when it ends, so they must be read before.
        watched = not any(cue.task for cue in self.step.script)
        self._begins = app.clock + PAUSE + watched * len(translated(self.step.say)) / LETTERS_A_SECOND
        match = Match(self.drill.record(), {"blue": HUMAN, "amber": SPARRING_PARTNER})
        super().__init__(app, match, lambda _unused: self, saves_itself=False)
        self.conductor.die = FixedDice(self.step).roll
        self.aim.wants_table = lesson.whole_table or None

    def flow_of(self, conductor: Conductor) -> ScriptedFlow:
        return ScriptedFlow(self.app, conductor, self, self.drill.commands, partial(self._go_to, self.index))

    def pointed(self) -> coach.Pointer | None:
        """What the coach is pointing at."""
        if self.flow.wanted and (self.flow.awaits("turn") or self.flow.awaits("answer")):
            return coach.next_press(self, self.app.page_of(self), self.flow.wanted)
        return None

    # Keeping to the script

    def idle(self) -> bool:
        if self.flow.planner and self.flow.planner.approach is not None:
            self.flow.planner.approach = None
            self.flow.reject()
        if not self.flow.wanted:
            self._leave_dice_out()
        if not self.flow.wanted or self.conductor.is_human(self.battle.pending):
            return False
        if self.flow.given or self.app.clock >= self._begins:
            self.flow.command(self.flow.wanted)
        return True

    def _leave_dice_out(self) -> None:
        """The last roll stays in the tray while the coach talks about it."""
        log = self.conductor.log
        rolls = [line.rolled for line in log.lines if line.rolled]
        if self.step.dice and rolls and not self.director.tray:
            self.director.tray = Tray(rolls[-1], log.identities[rolls[-1].check.actor].side, settled=True)
            self.refresh()

    def explain(self, line: int) -> None:
        super().explain(line)
        self.app.notify(_(FIXED), theme.BADGE)

    def intercept(self, event: pygame.Event) -> bool:
        """The coach's tag looks like a button, so a click on it counts as one on what it points at."""
        if super().intercept(event):
            return True
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if not (clicked and self.tag.collidepoint(event.pos) and (pointer := self.pointed())):
            return False
        if isinstance(pointer.at, int):
            self.aim.click(pointer.at)
        elif pointer.at.press:
            pointer.at.press()
        self.refresh()
        return True

    def intend(self, intent: str) -> None:
        """Tab goes straight to the warrior that the script aims at."""
        spot = aim_of(self.battle, self.flow.wanted) if intent in ("next", "previous") else None
        if spot is not None and any(each.hex == spot for each in self.stage.pieces.values()):
            self.aim.go_to(spot, follow=True)
        else:
            super().intend(intent)

    # Drawing

    def mark(self, marks: Marks) -> None:
        view = self.stage.view
        if self.flow.planner and (spot := aim_of(self.battle, self.flow.wanted)) is not None:
            marks.flat[spot].insert(0, markings.ring(view.shape, "friend"))
            if not view.viewport.collidepoint(view.spot(spot)):  # or the coach would point under a panel
                view.follow(spot)

    def build(self, page: Page) -> None:
        super().build(page)
        if self.flow.wanted and self.flow.awaits("answer"):
            # The focus starts on the answer that is asked for, and no tip hides the coach's tag.
            for control in page.controls:
                if isinstance(control.option, Answer):
                    control.first = control.option == self.flow.wanted
                    control.tip = control.glimpse = None

    def in_front(self, page: Page) -> None:
        super().in_front(page)
        if self is self.app.scenes[-1] and (pointer := self.pointed()):
            self.tag = coach.point(self, page, pointer)

    def banner(self, page: Page, rect: Rect) -> None:
        step = self.step
        page.box(rect, theme.PARCHMENT)
        room = rect.inflate(-44, -30)
        self._buttons(page, take_right(room, 270, 22))
        top = take_top(room, 38, 2)
        if step.dice:
            page.box(badge := take_right(top, 236, 10).inflate(0, -8), theme.BADGE)
            page.text(_(FIXED), badge.center, 19, theme.BADGE.ink, "black", CENTRE, badge.width - 8)
        page.text(translated(step.title), top.midleft, 32, theme.BAD_INK, "serif", most=top.width)
        tasks = [
            translated(cue.task)
            for cue in step.script[: self.flow.given + (not self.director.busy)]
            if translated(cue.task)
        ]
        if tasks and not self.flow.done:
            page.box(
                foot := take_bottom(room, 42, 2),
                theme.DANGER if self.flow.strayed else theme.flat(theme.SEPIA, 6),
            )
            words, ink = prose(self.flow.strayed and _("Not that, just now."), tasks[-1]), theme.BADGE.top
            page.text(words, foot.move(14, 0).midleft, 27, ink, "bold", most=foot.width - 28)
        words = instructed(translated(step.then if self.flow.done and step.then else step.say), page.keys)
        fits = (size for size in SPEECH_SIZES if page.height_of(words, room.width, size) <= room.height - 4)
        page.paragraph(words, room, next(fits, SPEECH_SIZES[-1]), theme.SEPIA)

    def _buttons(self, page: Page, room: Rect) -> None:
        """Skip is never where Next was, so that a double click loses no step."""
        index, steps = self.index, len(self.drills)
        onward, last = partial(self._go_to, index + 1), index + 1 == steps
        page.text(
            _("Step {index} of {steps}").format(index=index + 1, steps=steps),
            take_top(room, 28, 4).center,
            21,
            theme.FADED,
            "bold",
            CENTRE,
        )
        row = take_top(room, 42, 10)
        tools: tuple[tuple[str, Press, str, str], ...] = (
            (_("Back"), partial(self._go_to, index - 1), "page_up", _("To the step before.")),
            (_("Again"), self.flow.undo, "undo", _("This step, from its start.")),
            (_("Skip"), onward, "page_down", _("Out of the lesson.") if last else _("To the next step.")),
        )
        for (label, press, key, text), cell in zip(tools, columns(row, 3, 6), strict=True):
            barred = _("This is the first step.") if key == "page_up" and not index else None
            tip = f"{label} ({name})" if (name := page.keys.prompt(key)) else label, text
            widgets.button(page, cell, label, press, key=key, barred=barred, tip=tip, size=20)
        big = partial(widgets.button, page, style=theme.PRIMARY, key="confirm", face="serif", first=True)
        if self.step.free:
            big(take_top(room, 56, 6), _("Fight!"), partial(self._fight, SPARRING_PARTNER), size=30)
            widgets.button(page, room, _("Two players"), partial(self._fight, HUMAN), key="strike")
        elif self.flow.done:
            big(room, _("Finish") if last else _("Next"), onward, size=38)
        elif self.app.input.by_keys:
            keys = ", ".join(
                f"{name} {in_a_sentence(label)}"
                for label, _press, key, _text in tools
                if (name := page.keys.prompt(key))
            )
            page.paragraph(keys, room, 19, theme.FADED, align=CENTRE)

    def left(self) -> None:
        super().left()
        if self._then != "goes_on":
            playtest.keep(
                self.app, partial(keep_lesson, self.lesson, self.index if self._then == "left" else None)
            )

    def _go_to(self, index: int) -> None:
        self._then = "goes_on" if index < len(self.drills) else "finished"
        if index < len(self.drills):
            self.app.replace(self, LessonScene(self.app, self.lesson, self.drills, index))
        else:
            self.close()

    def _fight(self, amber: str) -> None:
        self._then = "finished"
        seats: dict[Side, str] = {"blue": HUMAN, "amber": amber}
        setup = setup_of(self.lesson, self.step, new_seed(), two_players=amber == HUMAN)
        self.app.replace(self, FreeFight(self.app, Match(Record.begin(setup), seats)))


class FreeFight(BattleScene):
    """It leaves the autosave alone, as a lesson should not cost anyone the battle that they had in hand."""

    binding = True

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(
            app,
            match,
            lambda ended: Result(app, ended, self.again, partial(battle_of, app)),
            saves_itself=False,
        )
        self.conductor.is_recorded = not app.for_visitors
        self.conductor.is_playtested = True

    def again(self, match: Match) -> "FreeFight":
        return FreeFight(self.app, match)

    def left(self) -> None:
        """Nobody can come back to one that is unfinished, so a playtest keeps it as it stands."""
        super().left()
        if self.conductor.battle.pending:
            playtest.keep(self.app, partial(keep_battle, self.conductor.match))
