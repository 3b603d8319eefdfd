"""The replay: scrub to any decision, see what was luck and what was choice, and play on from there."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.ai.review import Play, sketch
from game.ai.review import Review as Findings
from game.art.palette import CREAM
from game.battle.commands import Ruling
from game.content.model import SIDES, Side
from game.language import _
from game.narration.actions import command_text
from game.narration.story import Story
from game.saves import seating
from game.saves.match import HUMAN, Match
from game.saves.verifying import relived
from game.ui.app import App
from game.ui.battle.conductor import Conductor
from game.ui.battle.scene import BattleScene
from game.ui.battle.suggestions import mark_line
from game.ui.board.view import Marks
from game.ui.dialogs import Question
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press
from game.ui.kit.layout import columns, take_bottom, take_right, take_top
from game.ui.kit.lettering import Span
from game.ui.kit.page import RIGHT, Page
from game.ui.review import chart
from game.ui.review.accounts import account, ledger
from game.ui.review.replay_flow import ReplayFlow
from game.ui.scene import Scene


class Review(BattleScene):
    flow: ReplayFlow
    binding = True
    banner_height = 176

    def __init__(self, app: App, match: Match, play_on: Callable[[Match], Scene]) -> None:
        """`play_on` makes the scene for a battle that is taken up from the middle."""
        self.play_on = play_on
        self.match, self._entries = match, match.record.history
        record, self._states = relived(match.record)
        if len(self._states) < len(self._entries):
            app.refuse(
                _("The rules have changed since this battle was played, so only its start can be replayed.")
            )
        self.findings: Findings | None = None
        self._sketch: dict[int, float] = {}
        #: Whose chance is told: the person's, where one played alone.
        self.side: Side = "amber" if match.human_sides == ["amber"] else "blue"
        #: It knows the name of everyone who ever appears.
        self._log = Story(record.battle, record.events()).log
        self._chart = Rect()
        super().__init__(
            app, Match(record, dict.fromkeys(SIDES, "veteran")), lambda _unused: self, saves_itself=False
        )
        app.thinker.work_out(partial(sketch, record.battle.setup, tuple(self.flow.commands)))
        self.flow.seek(0)

    def flow_of(self, conductor: Conductor) -> ReplayFlow:
        return ReplayFlow(self.app, conductor, self, self._entries, self._states)

    def idle(self) -> bool:
        if not self.findings and (answer := self.app.thinker.answer()):
            if isinstance(answer, dict):
                self._sketch = answer
                self.app.thinker.review(self.battle.setup, self.flow.commands)
            elif isinstance(answer, Findings):
                self.findings = answer
            self.refresh()
        if self.flow.playing and self.flow.at < len(self.flow.commands):
            self.flow.command(self.flow.commands[self.flow.at])
        elif self.flow.playing:
            self.flow.playing = False
            self.refresh()
        return self.flow.playing

    def banner(self, page: Page, rect: Rect) -> None:
        page.box(rect, theme.PANEL)
        room = rect.inflate(-44, -36)
        totals = take_right(room, 290, 22)
        self._chart = page.rect(room)
        rounds = [state.round for state in self._states]
        chart.draw(page, room, rounds, self.findings or self._sketch, self.side, self.flow.at)
        if self.findings and self.findings.moments:
            self._ledger(page, totals, self.findings)
        elif not self.findings:
            page.text(_("Weighing every decision…"), totals.midleft, 22, theme.DIM, most=totals.width)

    def _ledger(self, page: Page, room: Rect, findings: Findings) -> None:
        lines = ledger(findings, self.side)
        height = room.height // len(lines)
        for term, figure in lines:
            row = take_top(room, height)
            page.control(row, tip=term)
            page.text(term.name, row.midleft, 20, theme.LABEL, "bold", most=row.width - 70)
            page.text(figure, row.midright, 22, theme.SIDE_LIGHT[self.side], "black", RIGHT)

    def mark(self, marks: Marks) -> None:
        play = None if self.director.busy else self._play()
        if play and (mistake := play.mistake) and mistake.who is not None:
            mark_line(self.stage.view, marks, self.battle, mistake.who, mistake.instead)

    def _play(self) -> Play | None:
        """The one that is being acted out, or is about to be."""
        at = self.flow.at - self.director.busy
        return self.findings.play_at(at) if self.findings and at < len(self.flow.commands) else None

    def _turning_points(self) -> list[int]:
        return [play.start for play in self.findings.turning_points] if self.findings else []

    def footer(self, page: Page, rect: Rect) -> bool:
        comment, count, points = self._comment(), len(self.flow.commands), self._turning_points()
        height = max(rect.height, page.height_of(comment, rect.width - 38, 22) + 76)
        rect = rect.move_to(height=height, bottom=rect.bottom)
        page.box(rect, theme.PANEL)
        room = rect.inflate(-30, -22)
        turning = next((point for point in points if point > self.flow.at), points[0] if points else None)
        ended = None if self.flow.at < count else _("This is the end.")
        none = _("There is none.") if self.findings else _("The battle is still being weighed.")
        cells = columns(take_bottom(room, 46, 4), 12, 6)

        def button(
            span: int, label: str, press: Press, key: str | None, barred: str | None, tip: str = ""
        ) -> None:
            rect, cells[:span] = cells[0].union(cells[span - 1]), []
            widgets.button(page, rect, label, press, key=key, barred=barred, tip=(tip, "") if tip else None)

        begun = None if self.flow.at else _("This is the start.")
        button(1, "‹", partial(self.flow.seek, self.flow.at - 1), "left", begun, _("One decision back"))
        button(2, _("Pause") if self.flow.playing else _("Play"), self._toggle, "end_turn", ended)
        button(1, "›", partial(self.flow.seek, self.flow.at + 1), "right", ended, _("One decision on"))
        swing = _("The next of the greatest swings and mistakes")
        button(
            4,
            _("Turning point"),
            partial(self.flow.seek, turning or 0),
            "next",
            None if points else none,
            swing,
        )
        over = None if self.battle.pending else _("The battle is over.")
        button(2, _("Play on…"), self._offer_play_on, None, over, _("Take the battle up from here"))
        button(2, _("Leave"), self.close, "back", None)
        page.paragraph(comment, room.inflate(-8, 0), 22, CREAM)
        return True

    def _comment(self) -> tuple[Span, ...]:
        at, pending = self.flow.at - self.director.busy, self.battle.pending
        if at >= len(self.flow.commands) or not pending:
            return ((_("The battle was saved here.") if pending else _("The end."), None),)
        if not (self.findings and (play := self._play())):
            return ((command_text(self.battle, self.flow.commands[at]), None),)
        events = [event for entry in self._entries[play.start + 1 : play.end + 1] for event in entry.events]
        told = account(play, events, self._log, self.battle, self.side)
        who = None if isinstance(play.moments[0].command, Ruling) else pending.who
        person = None if who is None else self.match.person_of(who, at + 1)
        is_turning = play in self.findings.turning_points
        spans = (
            (_("A turning point.") * is_turning, theme.BADGE.top),
            (_("{name}:").format(name=person.name) if person else "", theme.LABEL),
            (told.deed, None),
            (told.swing, theme.DIM),
            (told.advice, theme.GOOD if play.mistake else theme.DIM),
        )
        return tuple((f"{words} ", colour) for words, colour in spans if words)

    def _toggle(self) -> None:
        self.flow.playing = not self.flow.playing

    def _offer_play_on(self) -> None:
        self.flow.seek(self.flow.at)
        usual = next((seat for seat in self.match.seats.values() if seat != HUMAN), "veteran")
        rivals = {side: usual if seat == HUMAN else seat for side, seat in self.match.seats.items()}
        answers: dict[str, Press | None] = (
            {_("As we sat"): self._play_on_seated} if self.match.present else {}
        )
        answers |= {
            _("As blue"): partial(self._play_on, HUMAN, rivals["amber"]),
            _("As amber"): partial(self._play_on, rivals["blue"], HUMAN),
            _("As both"): partial(self._play_on, HUMAN, HUMAN),
            _("Not now"): None,
        }
        self.app.open(
            Question(
                self.app,
                _("Play on from here"),
                _("It becomes a battle of its own, and the one that Continue opens."),
                answers,
            )
        )

    def _play_on(self, blue: str, amber: str) -> None:
        match = Match(
            self.conductor.record.up_to(self.flow.at), {"blue": blue, "amber": amber}, handed_over=True
        )
        self.app.replace(self, self.play_on(match))

    def _play_on_seated(self) -> None:
        record, seats = self.conductor.record.up_to(self.flow.at), dict(self.match.seats)
        seating.rewind(match := Match(record, seats, True, self.match.people))
        self.app.replace(self, self.play_on(match))

    def _decision_at(self, x: int, snaps: bool) -> int:
        """A press on a turning point's dot means that one, however close the decisions lie."""
        count, reach = len(self.flow.commands), chart.DOT * self.app.page_of(self).scale
        points = self._turning_points() if snaps else []
        gaps = [(abs(chart.across(self._chart, point, count) - x), point) for point in points]
        if gaps and min(gaps)[0] <= reach:
            return min(gaps)[1]
        return round(count * (x - self._chart.x) / self._chart.width)

    def intercept(self, event: pygame.Event) -> bool:
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        dragged = event.type == pygame.MOUSEMOTION and event.buttons[0]
        if (pressed or dragged) and self._chart.inflate(16, 16).collidepoint(event.pos):
            self.flow.seek(self._decision_at(event.pos[0], snaps=pressed))
            return True
        return False
