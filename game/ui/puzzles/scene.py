"""A puzzle on the battle screen: its goal where the turn order would be, and then the verdict under the board."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from msgspec import structs
from pygame import Rect

from game.art import markings
from game.art.palette import CREAM
from game.battle.commands import Command, StandingOrder
from game.battle.record import Entry
from game.content.model import ContentError, Side
from game.content.puzzles import Puzzle
from game.dice.sources import new_seed
from game.language import _
from game.narration.words import lead_in, prose
from game.puzzles import lines
from game.puzzles.lines import Verdict
from game.puzzles.position import Position
from game.records import honours
from game.records.honours import Honours
from game.saves.disk import SaveError
from game.saves.match import HUMAN, Match
from game.ui.app import App
from game.ui.battle.conductor import Conductor
from game.ui.battle.flow import Flow, Listener
from game.ui.battle.scene import BattleScene
from game.ui.battle.suggestions import mark_line
from game.ui.board.view import Marks
from game.ui.dialogs import Question
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press
from game.ui.kit.layout import columns, take_bottom, take_right, take_top
from game.ui.kit.lettering import Span
from game.ui.kit.page import RIGHT, Page
from game.ui.puzzles import words


class PuzzleFlow(Flow):
    """It asks for every answer, and for nothing once the puzzle is over."""

    always_asks = True

    def __init__(self, app: App, conductor: Conductor, listener: Listener, position: Position) -> None:
        super().__init__(app, conductor, listener)
        self.position = position
        #: Whether it has ended, and the board may since have been wound back to show the answer.
        self.is_closed = False

    @property
    def is_over(self) -> bool:
        return self.is_closed or self.position.is_over(self.battle)

    def awaits(self, kind: str) -> bool:
        return not self.is_over and super().awaits(kind)

    def to_win(self) -> str:
        return _("Take the line with the best odds of the goal. The dice have no say in the verdict.")

    def may_yield(self) -> list[Side]:
        return []

    def command(self, command: Command) -> None:
        if isinstance(command, StandingOrder):
            self.app.refuse(_("A puzzle asks you for each answer."))
        elif not self.is_over:
            super().command(command)

    def undo(self) -> None:
        if not self.is_over:
            super().undo()


class PuzzleScene(BattleScene):
    flow: PuzzleFlow
    binding = True
    banner_height = 150

    def __init__(self, app: App, puzzle: Puzzle, following: Sequence[Puzzle] = ()) -> None:
        self.puzzle, self.following = puzzle, following
        self.position = Position(puzzle, new_seed())
        self.verdict: Verdict | None = None
        self.shows_hint = self.shows_answer = self._is_thinking = self._was_reached = False
        match = Match(self.position.record(), {"blue": HUMAN, "amber": "veteran"})
        super().__init__(app, match, lambda _unused: self, saves_itself=False)

    def flow_of(self, conductor: Conductor) -> PuzzleFlow:
        return PuzzleFlow(self.app, conductor, self, self.position)

    @property
    def steers_focus(self) -> bool:  # type: ignore[override]
        return self.verdict is not None or super().steers_focus

    # Playing

    def idle(self) -> bool:
        if self.verdict or not (self.flow.is_over or not self.conductor.is_human(self.battle.pending)):
            return False
        if not self.flow.is_over:
            if command := self._thought(partial(lines.reply, self.puzzle, self.battle.snapshot())):
                self.flow.computer_command(cast(Command, command))
            return True
        given = [entry.command for entry in self.conductor.record.history if entry.command]
        if verdict := self._thought(partial(lines.judge, self.puzzle, self.position.setup.seed, given)):
            self._conclude(cast(Verdict, verdict))
        return True

    def _thought(self, question: Callable[[], object]) -> object:
        """None until the thinker has the answer."""
        if not self._is_thinking:
            self.app.thinker.work_out(question)
        try:
            answer = self.app.thinker.answer()
        except ContentError as error:
            self.close()
            _complain(self.app, self.puzzle, error)
            return None
        self._is_thinking = answer is None
        return answer

    def settled(self, new_turn: bool) -> None:
        super().settled(new_turn)
        self._is_thinking = False

    def _conclude(self, verdict: Verdict) -> None:
        self.verdict, self.flow.is_closed, self.focus = verdict, True, None
        self.shows_hint = False
        self._was_reached = self.position.is_reached(self.battle)
        self.app.sound.play("refuse" if verdict.slip else "rally")
        try:
            if not (verdict.slip or self.app.for_visitors):
                honours.grant(Honours(puzzles=frozenset([self.puzzle.id])))
        except SaveError as error:
            self.app.refuse(str(error))
        self.refresh()

    def _shown_line(self, verdict: Verdict) -> lines.Line:
        return verdict.slip.instead if verdict.slip and verdict.slip.is_late else verdict.solution.best

    def _show_answer(self) -> None:
        """The board goes back to where it was to be played."""
        assert self.verdict
        self.shows_answer = True
        start = structs.replace(self._shown_line(self.verdict).start, rollers=self.position.start.rollers)
        self.conductor.rewind([Entry(None, ())], start)
        self.flow.settle()

    def _go_to(self, puzzle: Puzzle, following: Sequence[Puzzle]) -> None:
        if scene := scene_of(self.app, puzzle, following):
            self.app.replace(self, scene)

    def intend(self, intent: str) -> None:
        if intent == "hint":
            self.shows_hint = not self.shows_hint
        elif intent == "back" and self.verdict:
            self.close()
        else:
            super().intend(intent)

    # Drawing

    def mark(self, marks: Marks) -> None:
        view, pending = self.stage.view, self.battle.pending
        if self.verdict and self.shows_answer and pending and pending.who is not None:
            mark_line(view, marks, self.battle, pending.who, self._shown_line(self.verdict).commands)
        elif not self.director.busy:
            for who in (
                each for each in (*self.position.fell, *self.position.save) if each in self.stage.pieces
            ):
                ring = markings.ring(view.shape, "target" if who in self.position.fell else "friend")
                marks.flat[self.stage.pieces[who].hex].insert(0, ring)

    def banner(self, page: Page, rect: Rect) -> None:
        page.box(rect, theme.PARCHMENT)
        room = rect.inflate(-44, -28)
        if not self.verdict:
            buttons = take_right(room, 160, 20)
            style = theme.CHOSEN if self.shows_hint else theme.BUTTON
            widgets.button(
                page,
                take_top(buttons, 56, 10),
                _("Hint"),
                partial(self.intend, "hint"),
                style=style,
                key="hint",
            )
            widgets.button(
                page, buttons, _("Again"), partial(self._go_to, self.puzzle, self.following), key="page_up"
            )
        top = take_top(room, 30)
        page.text(self.puzzle.shown_name, top.midleft, 24, theme.BAD_INK, "serif", most=top.width - 120)
        page.text(_(words.GRADES[self.puzzle.grade]), top.midright, 20, theme.FADED, "bold", RIGHT)
        page.label(words.goal(self.puzzle), take_top(room, 42), 33, theme.SEPIA, "serif")
        told: tuple[Span, ...] = ((f"{words.terms(self.puzzle)} ", None),)
        told += ((words.hint(self.puzzle, self.battle), theme.GOOD_INK),) * self.shows_hint
        page.paragraph(told, room.inflate(0, 6).move(0, 3), 22, theme.SEPIA)

    def footer(self, page: Page, rect: Rect) -> bool:
        if not self.flow.is_over or self.director.busy:
            return False
        if not (verdict := self.verdict):
            page.box(rect, theme.PANEL)
            page.label(_("Working out the odds…"), rect.inflate(-60, 0), 26, theme.DIM, "serif")
            return True
        text, width = self._told(verdict), rect.width - 44
        rect = rect.move_to(height=page.height_of(text, width, 22) + 132, bottom=rect.bottom)
        page.box(rect, theme.PANEL._replace(edge=theme.BAD if verdict.slip else theme.GOOD))
        room = rect.inflate(-44, -28)
        title, colour = (_("Not the best line"), theme.BAD) if verdict.slip else (_("Solved"), theme.GOOD)
        page.label(title, take_top(room, 40, 4), 32, colour, "serif")
        self._buttons(page, take_bottom(room, 50), is_solved=not verdict.slip)
        page.paragraph(text, room, 22, CREAM)
        return True

    def _told(self, verdict: Verdict) -> tuple[Span, ...]:
        slip, battle = verdict.slip, self.battle
        luck = not self.shows_answer and words.fortune(not slip, self._was_reached)
        if slip and not self.shows_answer:
            return ((prose(words.blame(slip, battle), luck), None),)
        if slip and slip.is_late:
            return ((words.remedy(slip, battle), None),)
        spans: list[Span] = [(prose(words.reason(verdict.solution, battle), luck), None)]
        for term in words.lessons(self.puzzle, battle) if self.shows_answer else ():
            spans += [("\n" + lead_in(term.name), theme.LABEL), (term.text, theme.DIM)]
        return tuple(spans)

    def _buttons(self, page: Page, room: Rect, is_solved: bool) -> None:
        """The likeliest wish comes first."""
        again: tuple[str, Press] = _("Try again"), partial(self._go_to, self.puzzle, self.following)
        onward: tuple[str, Press] = (
            (_("Next puzzle"), partial(self._go_to, self.following[0], self.following[1:]))
            if self.following
            else (_("All puzzles"), self.close)
        )
        shown = (
            [] if self.shows_answer else [(_("Show why") if is_solved else _("Show me"), self._show_answer)]
        )
        offered = [onward, *shown, again] if is_solved else [again, *shown, onward]
        for place, ((label, press), cell) in enumerate(
            zip(offered, columns(room, len(offered)), strict=True)
        ):
            widgets.button(
                page, cell, label, press, style=theme.BUTTON if place else theme.PRIMARY, first=not place
            )


def scene_of(app: App, puzzle: Puzzle, following: Sequence[Puzzle]) -> PuzzleScene | None:
    """None, with a message, for one that the rules do not allow."""
    try:
        return PuzzleScene(app, puzzle, following)
    except ContentError as error:
        _complain(app, puzzle, error)
        return None


def _complain(app: App, puzzle: Puzzle, error: ContentError) -> None:
    fault = f"{app.library.file(puzzle)}: {error}"
    if app.for_visitors:
        app.tell_fault(fault)
    else:
        app.open(Question(app, _("That puzzle has a mistake"), fault))
