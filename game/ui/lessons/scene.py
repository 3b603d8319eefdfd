"""A lesson on the screen: the battle screen, with a coach where the turn order would be."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.art import markings
from game.battle.commands import Command
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.lessons import Lesson
from game.content.model import Side
from game.saves.match import HUMAN, Match
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.dialogs import Question
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_bottom, take_right, take_top
from game.ui.kit.page import RIGHT, Page
from game.ui.lessons.drill import Drill, opening
from game.ui.scene import Scene
from game.ui.screens.result import Result, new_seed

SPARRING_PARTNER = "recruit"


class LessonScene(BattleScene):
    binding = True
    banner_height = 214

    def __init__(self, app: App, lesson: Lesson, index: int = 0) -> None:
        self.lesson, self.index, self.step = lesson, index, lesson.steps[index]
        self.drill = Drill(self.step)
        #: Set when the step is over: whether it was done, or can no longer be.
        self.succeeded: bool | None = None
        match = Match(opening(lesson, self.step), {"blue": HUMAN, "amber": SPARRING_PARTNER})
        super().__init__(app, match, lambda _: self, saves_itself=False)
        self.conductor.die = self.drill.die

    @property
    def fixed_dice(self) -> bool:
        return self.drill.fixed

    def awaits(self, kind: str) -> bool:
        answering = kind == "answer" and not (
            self.drill.script and self.drill.script[0].do in ("oppose", "take_hit")
        )
        free_to = answering or kind == "grade" or not (self.drill.script or self.drill.done)
        return self.succeeded is None and free_to and super().awaits(kind)

    def idle(self) -> bool:
        pending, drill = self.battle.pending, self.drill
        if self.succeeded is not None or self.awaits("answer") or self.awaits("grade"):
            return False
        if command := drill.scripted(self.battle):
            self._give(command)
        elif pending and pending.kind == "answer":
            self._give(drill.for_amber(self.battle))
        elif (
            drill.done
            or not pending
            or (pending.side == "amber" and self.step.first == "blue")
            or self.battle.round > 3
        ):
            self.succeeded, self.planner = drill.done, None
            self.refresh()
        elif pending.side == "amber":
            self._give(drill.for_amber(self.battle))
        else:
            return False
        return True

    def command(self, command: Command) -> None:
        if not self.drill.allows(command):
            self.queue.clear()
            self.app.refuse(f"That is for later. {self.step.task}")
            return
        if not self.battle.refusal(command):
            self.drill.note(command, self.battle)
        self._give(command)

    def _give(self, command: Command) -> None:
        self.drill.fixed = False
        super().command(command)

    def undo(self) -> None:
        self._go_to(self.index)

    def banner(self, page: Page, rect: Rect) -> None:
        step, steps, over = self.step, len(self.lesson.steps), self.succeeded is not None
        page.box(rect, theme.PARCHMENT)
        room = rect.inflate(-44, -28)
        side = take_right(room, 230, 20)
        page.text(
            f"Step {self.index + 1} of {steps}",
            take_top(side, 30, 6).midright,
            20,
            theme.FADED,
            "bold",
            RIGHT,
        )
        back, again = columns(take_bottom(side, 46, 8), 2, 6)
        widgets.button(
            page,
            back,
            "Back",
            partial(self._go_to, self.index - 1),
            barred=None if self.index else "This is the first step.",
            size=20,
        )
        widgets.button(page, again, "Again", partial(self._go_to, self.index), size=20)
        if self.succeeded is False:
            widgets.button(
                page,
                take_top(side, 48, 6),
                "Try again",
                partial(self._go_to, self.index),
                style=theme.PRIMARY,
                key="confirm",
            )
        label = "Skip" if not self.succeeded else "Next" if self.index + 1 < steps else "Finish"
        style, key = (theme.PRIMARY, "confirm") if self.succeeded else (theme.BUTTON, None)
        widgets.button(
            page,
            side,
            label,
            partial(self._go_to, self.index + 1),
            style=style,
            key=key,
            size=28 if self.succeeded else 20,
        )
        page.text(step.title, take_top(room, 40).midleft, 32, theme.BAD_INK, "serif", most=room.width)
        if step.task and not over:
            foot = take_bottom(room, 40)
            page.box(foot, theme.flat(theme.SEPIA, 6))
            page.text(
                f"→ {step.task}", foot.move(12, 0).midleft, 25, theme.BADGE.top, "bold", most=foot.width - 24
            )
        words = (
            step.say
            if not over
            else step.then or step.say
            if self.succeeded
            else "That went another way, as battles do. Try it again, or skip on."
        )
        size = next(
            (size for size in (25, 23, 21) if page.height_of(words, room.width, size) <= room.height + 4), 19
        )
        page.paragraph(words, room, size, theme.SEPIA)

    def build(self, page: Page) -> None:
        super().build(page)
        if self.succeeded is None and not self.director.busy:
            if self.step.at:
                self.marks.flat[self.battle.board.named(self.step.at)].append(
                    markings.ring(self.stage.view.shape, "candidate")
                )
            chosen = self.planner.chosen.deed.action if self.planner and self.planner.chosen else None
            for control in page.controls:
                if (
                    control.key in self.step.until
                    and control.key != chosen
                    and control.key not in ("move", "strike", "shoot")
                ):
                    page.box(
                        page.in_points(control.rect).inflate(8, 8), theme.RING._replace(edge=theme.BADGE.top)
                    )

    def _go_to(self, index: int) -> None:
        go_to(self.app, self, self.lesson, index)


def go_to(app: App, leaving: Scene | None, lesson: Lesson, index: int = 0) -> None:
    """Opens that step in the place of `leaving`. Past the last, the lesson is over."""
    show: Callable[[Scene], None] = partial(app.replace, leaving) if leaving else app.open
    if index >= len(lesson.steps):
        if leaving:
            leaving.close()
    elif not (step := lesson.steps[index]).free:
        show(LessonScene(app, lesson, index))
    else:

        def fight(amber: str) -> None:
            seats: dict[Side, str] = {"blue": HUMAN, "amber": amber}
            match = Match(Record.begin(Setup(lesson.scenario(step), lesson.rules, new_seed())), seats)
            show(FreeFight(app, match))

        answers = {
            "One player": partial(fight, SPARRING_PARTNER),
            "Two players": partial(fight, HUMAN),
            "Not now": leaving.close if leaving else None,
        }
        app.open(Question(app, step.title, step.say, answers, first=0))


class FreeFight(BattleScene):
    """It leaves the autosave alone, as a lesson should not cost anyone the battle that they had in hand."""

    binding = True

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(
            app, match, lambda ended: Result(app, ended, partial(FreeFight, app)), saves_itself=False
        )
