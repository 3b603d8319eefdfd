"""The replay: scrub to any decision, see what was luck and what was choice, and play on from there."""

from collections.abc import Callable, Iterable
from functools import partial

import pygame
from pygame import Rect

from game.ai.review import Moment
from game.ai.review import Review as Findings
from game.art.palette import CREAM
from game.battle.commands import Yield
from game.battle.events import Event, Rolled
from game.content.model import SIDES
from game.language import _, ngettext
from game.narration.actions import command_text
from game.narration.words import percent, prose, result_name, side_name, signed
from game.saves.match import HUMAN, Match
from game.saves.verifying import relived
from game.ui.app import App
from game.ui.battle.conductor import Conductor
from game.ui.battle.scene import BattleScene
from game.ui.dialogs import Question
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press
from game.ui.kit.layout import columns, take_bottom, take_right, take_top
from game.ui.kit.page import RIGHT, Page
from game.ui.review import chart
from game.ui.review.replay_flow import ReplayFlow
from game.ui.scene import Scene


def _points(change: float) -> str:
    """Of chance, out of a hundred."""
    return signed(round(100 * change))


class Review(BattleScene):
    flow: ReplayFlow
    binding = True
    banner_height = 176

    def __init__(self, app: App, match: Match, play_on: Callable[[Match], Scene]) -> None:
        """`play_on` makes the scene for a battle that is taken up from the middle."""
        self.play_on = play_on
        self.seats, self._entries = match.seats, match.record.history
        record, self._states = relived(match.record)
        if len(self._states) < len(self._entries):
            app.refuse(
                "The rules have changed since this battle was played, so only its start can be replayed."
            )
        self.findings: Findings | None = None
        self._chart = Rect()
        super().__init__(
            app, Match(record, dict.fromkeys(SIDES, "veteran")), lambda _: self, saves_itself=False
        )
        app.thinker.review(record.battle.setup, self.flow.commands)
        self.flow.seek(0)

    def flow_of(self, conductor: Conductor) -> ReplayFlow:
        return ReplayFlow(self.app, conductor, self, self._entries, self._states)

    def idle(self) -> bool:
        if not self.findings and isinstance(answer := self.app.thinker.answer(), Findings):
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
        totals = take_right(room, 250, 22)
        self._chart = page.rect(room)
        chart.draw(page, room, [state.round for state in self._states], self.findings)
        page.fill(
            Rect(
                chart.across(room, self.flow.at, len(self.flow.commands)) - 2, room.y - 6, 4, room.height + 12
            ),
            theme.FOCUS,
        )
        if not self.findings:
            return
        tip = (
            "Luck and choices",
            "In points of the chance of winning, over the whole battle. "
            "Luck is the dice against their average, and choices are against the veteran’s.",
        )
        page.control(totals.copy(), tip=tip)
        rows = [("", "Luck", "Choices", theme.LABEL)]
        rows += [
            (
                side_name(side),
                _points(self.findings.luck(side)),
                _points(self.findings.choices(side)),
                theme.SIDE_LIGHT[side],
            )
            for side in SIDES
        ]
        for name, luck, choices, colour in rows:
            row = take_top(totals, 44)
            page.text(name, row.midleft, 24, colour, "serif")
            for figure, right in ((luck, row.right - 96), (choices, row.right)):
                page.text(
                    figure,
                    (right, row.centery),
                    26 if name else 20,
                    colour,
                    "black" if name else "bold",
                    RIGHT,
                )

    def footer(self, page: Page, rect: Rect) -> bool:
        page.box(rect, theme.PANEL)
        room, count = rect.inflate(-30, -22), len(self.flow.commands)
        points = self.findings.turning_points if self.findings else ()
        turning = next((point for point in points if point > self.flow.at), points[0] if points else None)
        ended = None if self.flow.at < count else "This is the end."
        none = "There is none." if self.findings else "The battle is still being weighed."
        cells = columns(take_bottom(room, 46, 4), 12, 6)

        def button(
            span: int, label: str, press: Press, key: str | None, barred: str | None, tip: str = ""
        ) -> None:
            rect, cells[:span] = cells[0].union(cells[span - 1]), []
            widgets.button(page, rect, label, press, key=key, barred=barred, tip=(tip, "") if tip else None)

        begun = None if self.flow.at else "This is the start."
        button(1, "‹", partial(self.flow.seek, self.flow.at - 1), "left", begun, "One decision back")
        button(2, "Pause" if self.flow.playing else "Play", self._toggle, "end_turn", ended)
        button(1, "›", partial(self.flow.seek, self.flow.at + 1), "right", ended, "One decision on")
        swing = "The next of the greatest swings"
        button(
            4, "Turning point", partial(self.flow.seek, turning or 0), "next", None if points else none, swing
        )
        over = None if self.battle.pending else "The battle is over."
        button(2, "Play on…", self._offer_play_on, None, over, "Take the battle up from here")
        button(2, "Leave", self.close, "back", None)
        page.paragraph(self._comment(), room.move(4, 0), 22, CREAM)
        return True

    def _comment(self) -> tuple[tuple[str, str | None], ...]:
        at, pending = self.flow.at - self.director.busy, self.battle.pending
        if at >= len(self.flow.commands) or not pending:
            return (("The end." if not pending else "The battle was saved here.", None),)
        command, side = self.flow.commands[at], pending.side
        who = self.battle.name(pending.who) if side and pending.who is not None else "The table"
        if isinstance(command, Yield):
            who, side = side_name(command.side), command.side
        words = [(f"{who}: ", theme.SIDE_LIGHT[side] if side else theme.LABEL)]
        words.append((f"{command_text(self.battle, command)}. ", CREAM))
        if self.findings:
            words.insert(0, ("A turning point. " * (at in self.findings.turning_points), theme.BADGE.top))
            words.append((self._verdict(self.findings.moments[at], self._entries[at + 1].events), theme.DIM))
        return tuple(words)

    def _verdict(self, moment: Moment, events: Iterable[Event]) -> str:
        side = moment.side or "blue"
        before, after, luck = (
            (moment.before, moment.after, moment.luck)
            if side == "blue"
            else (1 - moment.before, 1 - moment.after, -moment.luck)
        )
        sentences, was, now = [], percent(before, 0), percent(after, 0)
        if roll := next((event for event in events if isinstance(event, Rolled)), None):
            words = _("Its roll: {result} (luck {luck}).")
            sentences.append(words.format(result=result_name(roll.throw.result), luck=_points(luck)))
        words = (
            _("{side}’s chance stays at {was}.")
            if was == now
            else _("{side}’s chance goes from {was} to {now}.")
        )
        sentences.append(words.format(side=side_name(side), was=was, now=now))
        if moment.better and (gain := round(100 * abs(moment.choice))):
            words = ngettext("{act} was {n} point better.", "{act} was {n} points better.", gain)
            sentences.append(words.format(n=gain, act=command_text(self.battle, moment.better)))
        return prose(*sentences)

    def _toggle(self) -> None:
        self.flow.playing = not self.flow.playing

    def _offer_play_on(self) -> None:
        self.flow.seek(self.flow.at)
        usual = next((seat for seat in self.seats.values() if seat != HUMAN), "veteran")
        rivals = {side: usual if seat == HUMAN else seat for side, seat in self.seats.items()}
        answers = {
            "As blue": partial(self._play_on, HUMAN, rivals["amber"]),
            "As amber": partial(self._play_on, rivals["blue"], HUMAN),
            "As both": partial(self._play_on, HUMAN, HUMAN),
            "Not now": None,
        }
        self.app.open(
            Question(
                self.app,
                "Play on from here",
                "It becomes a battle of its own, and the one that Continue opens.",
                answers,
            )
        )

    def _play_on(self, blue: str, amber: str) -> None:
        match = Match(self.conductor.record.up_to(self.flow.at), {"blue": blue, "amber": amber})
        self.app.replace(self, self.play_on(match))

    def _decision_at(self, x: int, snaps: bool) -> int:
        """A press on a turning point's dot means that one, however close the decisions lie."""
        count, reach = len(self.flow.commands), chart.DOT * self.app.page_of(self).scale
        points = self.findings.turning_points if self.findings and snaps else ()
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
