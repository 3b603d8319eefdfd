"""The flow of a battle on the screen: a command is given, it is acted out, and the next decision is set up."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, Protocol

from game.battle.commands import Answer, Command, Move, TakeHit, Use
from game.battle.components import YET_TO_COME
from game.battle.decisions import Decision
from game.battle.events import Event, Rose
from game.battle.fighter import Fighter
from game.battle.forecasts import Forecast
from game.content.model import Side
from game.hexes.grid import Hex
from game.language import _, listed
from game.narration.goals import to_win
from game.narration.refusals import refusal_text
from game.narration.words import side_name
from game.saves.people import Mark
from game.ui.app import App
from game.ui.battle import framing, recap
from game.ui.battle.asking import foregone_answer, unasked_in
from game.ui.battle.conductor import Conductor
from game.ui.battle.dice_pad import DicePad
from game.ui.battle.director import Director
from game.ui.battle.foresight import Foresight, foreseeing
from game.ui.battle.planner import Planner
from game.ui.battle.stage import Stage
from game.ui.kit import theme
from game.ui.people.marks import mark_icon

#: A press this soon after an animation ends was meant to skip it, and must not give the next command.
STALE_INPUT = 0.2


class HexRequest(NamedTuple):
    """The referee has been sent to pick a hex for a ruling."""

    prompt: str
    ruling: Callable[[Hex], Command]
    repeats: bool


class Listener(Protocol):
    def refresh(self) -> None:
        """Something that is drawn has changed."""

    def touch_up(self) -> None:
        """The same, while the battle that is shown stays as it is."""

    def commanded(self) -> None:
        """A command has begun to be acted out."""

    def settled(self, new_turn: bool) -> None:
        """The next decision has been set up."""


class Flow:
    #: Whether a defender is asked even where its answer makes no real difference.
    always_asks = False
    #: Whether a defender's bar has the standing orders.
    takes_orders = True

    def __init__(self, app: App, conductor: Conductor, listener: Listener) -> None:
        self.app, self.conductor, self.listener = app, conductor, listener
        self.battle = conductor.shown
        self.stage = Stage(self.battle, conductor.record.events)
        self.director = Director(app, conductor, self.stage, listener.touch_up)
        #: Only while a person has a turn to take.
        self.planner: Planner | None = None
        #: Only while the faces of real dice are wanted.
        self.pad: DicePad | None = None
        self.hex_request: HexRequest | None = None
        #: The rest of a gesture, such as the Strike after a Move.
        self.queue: list[Command] = []
        #: Where the last command was a Move to. If a reaction leaves the warrior elsewhere, the gesture ends.
        self._bound_for: Hex | None = None
        self._foresee: Callable[[], Foresight] | None = None
        #: A person's chance of winning, while it is high enough to offer to finish the battle.
        self.foregone: float | None = None
        #: The answer that is about to be given for a person, as no other would matter.
        self._unasked: Answer | None = None
        #: The reasons for not asking a defender that have been explained. Once each is enough.
        self._explained: set[str] = set()
        #: Whether a person has given a command on this screen.
        self.has_been_played = False
        #: The length that the history had before a person's last command.
        self._chose_at = len(conductor.record.history)
        self._settled_at = -STALE_INPUT
        self._last_decider = self.battle.pending.side if self.battle.pending else None
        #: The lengths that the history had in the middle of a gesture, which Undo does not stop at.
        self._midway: set[int] = set()
        #: Between two commands of the computer's, a press still means "skip".
        self._playing_on = False
        self._hurried: int | None = None
        self._was_captioned = False
        #: The people who have no warrior left in the fight.
        self._fallen: set[Mark] = set()

    @property
    def foreseen(self) -> Foresight | None:
        """Of the check that is being asked about or acted out. It is slow to work out, and is often never shown."""
        return self._foresee() if self._foresee else None

    def foresee(self, forecasts: Sequence[Forecast]) -> None:
        """They must be of the battle on the screen."""
        self._foresee = foreseeing(self.battle, forecasts) if forecasts else None

    @property
    def just_settled(self) -> bool:
        return self.app.clock < self._settled_at + STALE_INPUT

    @property
    def progress(self) -> Hashable:
        """All that acting out can change of the round and the turn order."""
        vitals = ((who, each.down, *each.pools.values()) for who, each in self.stage.pieces.items())
        return self.director.round, *vitals

    @property
    def can_hurry(self) -> bool:
        return self.director.busy or self._playing_on

    @property
    def _must_ask(self) -> bool:
        """At a real table the answer is called aloud, and the screen must be able to follow."""
        return self.always_asks or self.app.settings.always_ask or self.conductor.by_hand

    def awaits(self, kind: str) -> bool:
        """Whether a person has that kind of decision to make now."""
        pending = self.battle.pending
        return bool(
            pending
            and pending.kind == kind
            and self.conductor.is_human(pending)
            and not (self.director.busy or self.queue or self.hex_request or self._unasked)
        )

    def missed(self) -> dict[int, str]:
        """By warrior, what has come of a person's last command and all since, if others have acted meanwhile."""
        entries = self.conductor.record.history[self._chose_at :]
        acted = any(isinstance(entry.command, Use) for entry in entries[1:])
        rose = any(isinstance(event, Rose) for entry in entries for event in entry.events)
        is_news = acted or rose or recap.idle([event for entry in entries for event in entry.events])
        return recap.changes(self.battle, entries) if is_news and not self.director.busy else {}

    def scored(self) -> list[str]:
        """In the same time."""
        return recap.scores(self.conductor.record.history[self._chose_at :])

    def missing_actions(self, fighter: Fighter) -> list[str]:
        return recap.missing_actions(self.battle, self.conductor.record.history, fighter)

    def to_win(self) -> str:
        return to_win(self.battle.setup.scenario)

    def may_yield(self) -> list[Side]:
        return self.conductor.match.human_sides if self.battle.pending else []

    def advance(self, seconds: float, idle: Callable[[], bool]) -> bool:
        """Calls `idle` if there is nothing to act out. Both give False while a person is waited for."""
        stopwatch = self.conductor.match.stopwatch
        stopwatch.elapsed += seconds
        if self.stage.is_captioned != self._was_captioned:  # the actor's arrow makes way
            self._was_captioned = not self._was_captioned
            self.listener.touch_up()
        if self.director.busy:
            self.director.advance(seconds)
            if not self.director.busy:
                self.settle()
        elif self.queue:
            length = len(self.conductor.record.history)
            self.command(self.queue.pop(0))
            self._midway.add(length)
        elif self._unasked:
            self._answer_unasked(self._unasked)
        else:
            if self.planner and (foregone := self.conductor.foregone()) != self.foregone:
                self.foregone = foregone
                self.listener.touch_up()
            self._playing_on = idle()
            stopwatch.waited += 0 if self._playing_on else seconds
            return self._playing_on
        return True

    # Giving commands

    def command(self, command: Command) -> None:
        """Gives it to the battle, and starts acting it out."""
        if refusal := self.battle.refusal(command):
            self.queue.clear()
            self.app.refuse(refusal_text(self.battle, refusal, command.action))
            if self.awaits("turn") and not self.planner:  # a gesture has been cut short
                self.settle()
            return
        if self.conductor.is_human(self.battle.pending) and not self._unasked:
            self._chose_at = len(self.conductor.record.history)
        self.has_been_played |= bool(self.planner)
        self.stage.view.steady |= bool(self.planner)
        self._midway.discard(len(self.conductor.record.history))
        self._bound_for = command.target if isinstance(command, Move) else None
        stakes = self.battle.stakes()
        if self.app.settings.speed != "instant":
            forecasts = self.battle.forecast(command) or stakes
            self.foresee(forecasts if forecasts and forecasts[0].check else ())
        events = self.conductor.play(command).events
        self._decided(by_a_person=True)
        self.director.perform(events, stakes[0] if stakes else None, self.frame_ahead)
        self.planner = self.pad = self.foregone = self._unasked = None
        self.listener.commanded()
        self.app.hush()
        self._explain_unasked(events)
        self.listener.refresh()

    def gesture(self, commands: Sequence[Command]) -> None:
        """They are acted out one after another, and undone as one."""
        first, *self.queue = commands
        self.command(first)

    def computer_command(self, command: Command) -> None:
        hurried = self.battle.actor is not None and self.battle.actor.number == self._hurried
        self.command(command)
        self._decided(by_a_person=False)
        if hurried or (self.conductor.finishing and self.conductor.battle.pending):
            self.skip()

    def _decided(self, by_a_person: bool) -> None:
        self.conductor.match.stopwatch.decided(len(self.conductor.record.history) - 1, by_a_person)

    def _answer_unasked(self, answer: Answer) -> None:
        assert self.foreseen
        column = self.foreseen.column(answer)
        assert column.target is not None
        words = (
            _("{who} takes the hit, as no other answer would do much better.")
            if isinstance(answer, TakeHit)
            else _("{who} answers with {name}, as nothing else would do much better.")
        )
        self.app.notify(words.format(who=self.battle.name(column.target), name=column.name), lasting=True)
        self.computer_command(answer)

    def _explain_unasked(self, events: Sequence[Event]) -> None:
        for who, reason, words in () if self.always_asks else unasked_in(self.conductor.battle, events):
            question = Decision("answer", who, self.conductor.battle.fighters[who].side)
            if reason not in self._explained and self.conductor.is_human(question):
                self._explained.add(reason)
                self.app.notify(words, lasting=True)

    def finish(self) -> None:
        """The computer plays both sides to the end, with the battle's own dice. Only the last blow is acted out."""
        if self.foregone:
            self.conductor.set_finishing(True)
            self.settle()

    def stop_finishing(self) -> None:
        if self.conductor.finishing:
            self.conductor.set_finishing(False)
            self.settle()

    def order(self, command: Command) -> None:
        """One that can be given at any time, from a panel over the board."""
        self.queue.clear()
        self.command(command)
        self.skip()

    def _tell_dice(self, *commands: Command) -> None:
        for command in commands:
            self.skip()
            self.command(command)

    def ask_for_hex(self, prompt: str, ruling: Callable[[Hex], Command], repeats: bool) -> None:
        self.hex_request = HexRequest(prompt, ruling, repeats)
        self.settle()

    def give_hex(self, spot: Hex) -> None:
        assert self.hex_request
        ruling = self.hex_request.ruling(spot)
        if not self.hex_request.repeats and not self.battle.refusal(ruling):
            self.hex_request = None
        self.order(ruling)

    def end_hex_request(self) -> None:
        self.hex_request = None
        self.settle()

    # Coming to the next decision

    def frame(self) -> None:
        if not self.queue:
            framing.for_decision(self.stage, self.battle, self.planner)

    def frame_ahead(self) -> bool:
        """As an animation ends, so that the camera is at rest before a person is asked. Gives whether one will be."""
        battle = self.conductor.battle
        if self.queue or not (battle.pending and self.conductor.is_human(battle.pending)):
            return False
        planner = Planner(battle, battle.actor) if battle.actor and battle.pending.kind == "turn" else None
        framing.for_decision(self.stage, battle, planner)
        return True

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

    def reseated(self) -> None:
        """Who plays has been changed, so the rest of a gesture may be someone else's to choose."""
        self.queue.clear()
        self.conductor.reseated()
        self.settle()

    def _mark_pieces(self) -> None:
        for who, piece in self.stage.pieces.items():
            if person := self.conductor.match.person_of(who):
                piece.badges = mark_icon(person.mark), *piece.badges

    def _tell_the_fallen(self) -> None:
        """Nobody need sit the rest of a battle out while the computer has a warrior to spare."""
        match, fighters = self.conductor.match, self.battle.fighters
        before, self._fallen = (
            self._fallen,
            {
                person.mark
                for person in match.present
                if not any(
                    fighters[who].status.able or fighters[who].status == YET_TO_COME
                    for who in person.warriors
                )
            },
        )
        spare = (it for it in fighters if it.status.able and not match.person_of(it.number))
        newly = [each.name for each in match.present if each.warriors and each.mark in self._fallen - before]
        if newly and self.battle.pending and any(each.identity.form == "warrior" for each in spare):
            words = _("{names}: you can take another warrior, under Who plays in the menu.")
            self.app.notify(words.format(names=listed(newly)), lasting=True)

    def settle(self) -> None:
        """Brings the screen level with the battle."""
        was = self.battle.actor.number if self.battle.actor else None
        self.conductor.catch_up()
        # The board stays as it was won, as the saves that come after would look like more of the battle.
        if not self.director.close():
            self.stage.set(self.battle)
            self._mark_pieces()
        self._tell_the_fallen()
        pending, actor, stakes = self.battle.pending, self.battle.actor, self.battle.stakes()
        waylaid = actor and self._bound_for not in (None, actor.position.hex)
        if waylaid or not (pending and pending.kind == "turn" and pending.who == was):
            self.queue.clear()
        self.foresee(stakes)
        self._unasked = None
        if self.awaits("answer") and self.foreseen and not self._must_ask:
            self._unasked = foregone_answer(self.battle, self.foreseen.columns)
        if self.awaits("answer") and self.foreseen:  # the board shows the blow as it was aimed
            aimed = self.foreseen._replace(expected=self.foreseen.columns[0].answer)
            self._foresee = lambda: aimed
        self.stage.view.steady &= bool(actor and actor.number == was)
        asked = self.conductor.is_human(pending) and not self._unasked
        self.planner = Planner(self.battle, actor) if actor and self.awaits("turn") else None
        self.pad = self.foregone = None
        if pending and pending.handful:
            check = self.foreseen.prospect.title if self.foreseen else ""
            self.pad = DicePad(self.battle, check, self._tell_dice, self.app.refuse)
        self._playing_on &= not asked
        if asked or not actor or actor.number != was:
            self._hurried = None
        if self.app.settings.speed != "instant" or not actor or actor.number != was:
            self._settled_at = self.app.clock
        self.listener.settled(new_turn=bool(actor and actor.number != was))
        if pending and pending.side and asked:
            if pending.kind == "answer" or pending.who != was:
                self.app.sound.play("ask" if pending.kind == "answer" else "turn")
            passes = self.conductor.hot_seat and pending.side != self._last_decider
            if passes and not self.conductor.match.present:  # people with names have their banner
                self.app.notify(
                    _("{side} to decide").format(side=side_name(pending.side)), theme.liveried(pending.side)
                )
            self._last_decider = pending.side
        self.listener.refresh()
