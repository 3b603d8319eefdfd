"""One step of a lesson: its position, its script, its fixed dice, and whether it is done."""

from itertools import count

from game.battle.actions import ACTIONS
from game.battle.battle import Battle
from game.battle.commands import Command, EndTurn, Oppose, TakeHit
from game.battle.record import Record
from game.battle.setup import Carried, Setup
from game.battle.sheet import sheet_of
from game.content.lessons import Lesson, Scripted, Step
from game.content.model import POOLS
from game.dice.sources import Dice

MOST_TRIES = 2000  # of seeds, for one that lets the right warrior act first


def opening(lesson: Lesson, step: Step) -> Record:
    scenario, rules = lesson.scenario(step), lesson.rules
    board, carried = scenario.board(), []
    worn = {board.named(each.at): each for each in step.worn}
    for placement in scenario.blue + scenario.amber:
        most, wear = (
            sheet_of(placement.warrior, rules, rules.complexity).maximum,
            worn.get(board.named(placement.at)),
        )
        health, stamina, resolve = (
            min(most[pool], getattr(wear, pool, None) or most[pool]) for pool in POOLS
        )
        carried.append(Carried(health, stamina, resolve))
    first = 0 if step.first == "blue" else len(scenario.blue)
    for seed in count():
        record = Record.begin(Setup(scenario, rules, seed, tuple(carried)))
        if record.battle.actor is record.battle.fighters[first] or seed == MOST_TRIES:
            break
    return record


class Drill:
    def __init__(self, step: Step) -> None:
        self.step = step
        self.script = list(step.script)
        self.progress = 0
        self._faces = list(step.dice)
        self._honest = Dice(len(step.say))
        #: Whether the last command's dice were fixed.
        self.fixed = False

    def die(self, sides: int) -> int:
        """A d6 is never a check's."""
        if self._faces and sides != 6:
            self.fixed = True
            return min(sides, self._faces.pop(0))
        return self._honest.roll(sides)

    def allows(self, command: Command) -> bool:
        return command.action in (*self.step.until, *self.step.allow, "oppose", "take_hit", "choose_grade")

    def note(self, command: Command, battle: Battle) -> None:
        """A command that the player is about to give."""
        aimed = getattr(command, "target", None)
        if command.action != "move" and aimed is not None and 0 <= aimed < len(battle.fighters):
            aimed = battle.fighters[aimed].position.hex
        if command.action in self.step.until and (
            not self.step.at or aimed == battle.board.named(self.step.at)
        ):
            self.progress += 1

    @property
    def done(self) -> bool:
        return not self.script and (self.progress >= self.step.times or not self.step.until)

    def scripted(self, battle: Battle) -> Command | None:
        """The script's next command, unless the battle waits for another kind of decision."""
        if not (self.script and battle.pending):
            return None
        answers = self.script[0].do in ("oppose", "take_hit")
        if battle.pending.kind != ("answer" if answers else "turn"):
            return None
        return _command(self.script.pop(0), battle)

    def for_amber(self, battle: Battle) -> Command:
        """Outside its script it only answers."""
        if battle.pending and battle.pending.kind == "answer":
            return Oppose() if self.step.amber_opposes else TakeHit()
        return EndTurn()


def _command(line: Scripted, battle: Battle) -> Command:
    if line.do in ("oppose", "take_hit"):
        return Oppose() if line.do == "oppose" else TakeHit()
    action = ACTIONS["cast_attack" if line.do == "cast" else line.do]
    target = battle.board.named(line.at) if line.at else -1
    if action.aims_at == "warrior":
        target = next((each.number for each in battle.fighters if each.position.hex == target), -1)
    return action.command(target)
