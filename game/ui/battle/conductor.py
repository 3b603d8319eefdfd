"""Runs a match for the window: whose decision it is, the computer's answers, undo, the log and the autosave."""

from functools import partial
from pathlib import Path
from typing import Literal, cast

from game.ai.hints import Hint
from game.ai.outlook import win_chance
from game.ai.players import LEVELS
from game.battle.battle import Battle
from game.battle.commands import AnswerWith, Command, Ruling
from game.battle.decisions import Decision, IllegalCommand
from game.battle.record import Entry
from game.battle.snapshots import Snapshot
from game.dice.sources import Die
from game.language import _, in_a_sentence
from game.narration.log import Log
from game.narration.words import side_name
from game.records import past_battles
from game.saves import seating
from game.saves.autosave import Autosave
from game.saves.disk import SaveError
from game.saves.match import HUMAN, Match
from game.saves.people import Person
from game.saves.playtest import keep_battle
from game.ui import playtest
from game.ui.app import App
from game.ui.kit import pace

FEW_WARRIORS = 12
THINKING = 0.008  # seconds of overtime. A decision that is broken off has much to do again.
#: With this chance of winning, a person is offered to have the battle finished, and by whom.
AS_GOOD_AS_WON, STAND_IN = 0.98, "veteran"


def is_small(battle: Battle) -> bool:
    """Whether it can be weighed up within a frame. If not, that is left to the thinker's process."""
    return len(battle.fighters) <= FEW_WARRIORS


class Conductor:
    def __init__(
        self,
        app: App,
        match: Match,
        saves_itself: bool = True,
        kept_at: Path | None = None,
    ) -> None:
        self.app = app
        self.match, self.record, self.battle = match, match.record, match.record.battle
        #: What the screen reads, and tries plans on. It stays behind while a command is animated.
        self.shown = Battle(self.battle.setup, self.battle.snapshot())
        self.retell()
        #: Rolls in place of the battle's own dice, as in a lesson.
        self.die: Die | None = None
        #: Whether the computer is playing the person's side to the end.
        self.finishing = False
        self._asked: Literal["command", "hint", "outlook"] | None = None
        #: What has been worked out for the pending decision: the computer's command, and blue's chance of winning.
        self._decided: Command | None = None
        self._outlook: float | None = None
        self._thinking = pace.Attempts(THINKING)
        for side, seat in match.seats.items():
            if seat != HUMAN and seat not in LEVELS:
                match.seats[side] = "veteran"
                app.refuse(
                    _("There is no computer player called “{seat}”, so the veteran plays {side}.").format(
                        seat=seat, side=in_a_sentence(side_name(side))
                    )
                )
        #: Whether a person's battle goes into the record when it ends.
        self.is_recorded = saves_itself and not app.for_visitors
        self.is_playtested = False
        self._saves_itself = saves_itself
        self._autosave: Autosave | None = None
        if saves_itself:
            try:
                self._autosave = Autosave(match, kept_at)
            except SaveError as error:
                app.refuse(str(error))

    @property
    def hot_seat(self) -> bool:
        return len(self.match.human_sides) > 1

    @property
    def thinks_here(self) -> bool:
        """With two windows to draw, a frame has no time to spare even for a small battle."""
        return is_small(self.battle) and not self.app.players_screen.screen

    @property
    def fixed_dice(self) -> bool:
        return self.die is not None

    @property
    def by_hand(self) -> bool:
        """Whether a referee is rolling real dice, or choosing the grades."""
        world = self.battle.world
        return not world.complexity or any(roller != "game" for roller in world.rolling.rollers.values())

    @property
    def is_saved(self) -> bool:
        return self._autosave is not None and not self._autosave.failing

    @property
    def at_risk(self) -> bool:
        return self._saves_itself and not self.is_saved

    def is_human(self, decision: Decision | None) -> bool:
        """The referee always is."""
        return decision is not None and (decision.side is None or self._player(decision) == HUMAN)

    def person(self, decision: Decision | None) -> Person | None:
        """Whom to call for it, if it is anyone's by name."""
        if not decision or decision.who is None or decision.kind == "grade" or self.finishing:
            return None
        return self.match.person_of(self._decider(decision))

    def foregone(self) -> float | None:
        """The chance of a person alone against the computer, if the battle is as good as won and needs no hand to roll.

        It is None, too, until the thinker has answered.
        """
        battle, sides = self.battle, self.match.human_sides
        alone = len(sides) == 1 and len(self.match.present) < 2
        if not alone or self.by_hand or self.fixed_dice or battle.round < 2:
            return None
        if (blue := self._blues_chance()) is None:
            return None
        chance = blue if sides == ["blue"] else 1 - blue
        return chance if chance >= AS_GOOD_AS_WON else None

    def _blues_chance(self) -> float | None:
        if self._outlook is None and self.thinks_here:
            self._thinking.make(self._weigh_up)
        elif self._outlook is None and self._asked == "outlook":
            self._outlook = cast(float | None, self.app.thinker.answer())
        elif self._outlook is None and not self._asked:
            self._asked = "outlook"
            self.app.thinker.outlook(self.battle)
        return self._outlook

    def _weigh_up(self) -> None:
        self._outlook = win_chance(self.battle)

    def _decide(self, seat: str) -> None:
        self._decided = LEVELS[seat].decide(self.battle)

    def _decider(self, decision: Decision) -> int:
        """The warrior whose player decides. The computer never throws a person's warrior in front of its own."""
        who = decision.who
        assert who is not None
        if decision.kind != "answer" or not self.match.people or self.match.player_of(who) == HUMAN:
            return who
        battles = (each for each in (self.battle, self.shown) if each.pending is decision)
        guards = (it.who for each in battles for it in each.legal() if isinstance(it, AnswerWith))
        return next(filter(self.match.person_of, guards), who)

    def _player(self, decision: Decision) -> str:
        seat = self.match.player_of(self._decider(decision))
        return STAND_IN if self.finishing and seat == HUMAN else seat

    def seat_name(self, decision: Decision) -> str:
        seat = self._player(decision)
        return _("a person") if seat == HUMAN else _(LEVELS[seat].name)

    def reseated(self) -> None:
        """Who plays has been changed."""
        self._changed()

    def computer_command(self) -> Command | None:
        """None while it thinks. What might take longer than a frame is left to the thinker's process."""
        pending = self.battle.pending
        assert pending and pending.side
        seat = self._player(pending)
        if not LEVELS[seat].slow and self.thinks_here:
            if not (ready := self._decided):
                self._thinking.make(partial(self._decide, seat))
            return ready if self.app.settled else self._decided  # giving it is work for another frame
        if self._asked != "command":
            self._asked = "command"
            self.app.thinker.ask(self.battle, seat)
        return cast(Command | None, self.app.thinker.answer())

    def set_finishing(self, finishing: bool) -> None:
        self.finishing, self._asked, self._decided = finishing, None, None

    @property
    def awaits_hint(self) -> bool:
        return self._asked == "hint"

    def ask_for_hint(self) -> None:
        if not self.awaits_hint:  # asking again would start it afresh
            self._asked = "hint"
            self.app.thinker.hint(self.battle)

    def hint(self) -> Hint | None:
        """Once, when it is ready, and only if nothing has changed since it was asked for."""
        if hint := cast(Hint | None, self.app.thinker.answer()) if self.awaits_hint else None:
            self._asked = None
        return hint

    def play(self, command: Command) -> Entry:
        """The log is told of the events by whoever shows them."""
        entry = self.record.apply(command, self.die)
        self._lines_before.append(len(self.log.lines))
        self._changed()
        return entry

    def catch_up(self) -> None:
        self.shown.restore(self.battle.snapshot())

    @property
    def undoable(self) -> Decision | None:
        """The person's decision that Undo would go back to."""
        past = zip(reversed(self.record.history), reversed(self.record.undoable), strict=False)
        return next(
            (before.pending for entry, before in past if self._is_a_persons(entry.command, before)), None
        )

    @property
    def can_undo(self) -> bool:
        return self.undoable is not None

    def _is_a_persons(self, command: Command | None, before: Snapshot) -> bool:
        """A ruling is, whoever was to decide."""
        return isinstance(command, Ruling) or self.is_human(before.pending)

    def undo(self) -> None:
        """Back to a person's last decision, past whatever the computer did since."""
        record, amendments, done = self.record, self.battle.world.amendments, False
        while not done:
            done = self._is_a_persons(record.history[-1].command, record.undoable[-1])
            record.undo()
        kept = len(record.history)
        del self.log.lines[self._lines_before[kept] :], self._lines_before[kept:]
        if amendments != self.battle.world.amendments:
            self.retell()
        seating.rewind(self.match)
        self._changed()

    def take_back(self) -> None:
        """The referee's undo."""
        try:
            self.record.take_back()
        except IllegalCommand:
            self.app.refuse(
                _("This battle was begun by a version with other rules, so it cannot be wound back.")
            )
        seating.rewind(self.match)
        self._changed()
        self.retell()

    def rewind(self, history: list[Entry], state: Snapshot) -> None:
        """For a replay, to any point of it."""
        self.battle.restore(state)
        self.record.history, self.record.undoable = history, []
        self._asked = self._decided = self._outlook = None
        self.retell()

    def close(self) -> None:
        if self._autosave:
            self._autosave.close()
            self._autosave = None

    def retell(self) -> None:
        self.log = Log(self.battle.setup)
        #: The log's length before each entry of the history, so that Undo need not tell it all again.
        self._lines_before: list[int] = []
        for entry in self.record.history:
            self._lines_before.append(len(self.log.lines))
            for event in entry.events:
                self.log.tell(event)

    def _recorded(self) -> bool:
        """False if the battle is over, and should be in the record but is not."""
        try:
            if self.is_recorded and self.match.human_sides and not self.battle.pending:
                past_battles.keep(self.match, self.app.library)
        except SaveError as error:
            self.app.refuse(_("{fault} So this battle is not in your record yet.").format(fault=error))
            return False
        return True

    def _keep_for_playtest(self) -> None:
        """At its end; and if it has no autosave to outlive a kill, whenever it waits for a person."""
        pending = self.battle.pending
        if self.is_playtested and (not pending or (not self._saves_itself and self.is_human(pending))):
            playtest.keep(self.app, partial(keep_battle, self.match))

    def _changed(self) -> None:
        self._asked = self._decided = self._outlook = None
        self._keep_for_playtest()
        if not self._recorded():
            return  # the autosave stays a decision short of the end, so that the battle can be ended again
        try:
            if self._autosave:
                self._autosave.sync()
        except SaveError as error:
            self.app.refuse(str(error))
