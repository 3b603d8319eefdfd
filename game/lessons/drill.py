"""Plays a lesson through unseen. That proves its script, and gives each step a position to start from."""

from typing import NamedTuple

from game.battle.actions import DELAY, END_TURN, HERO_POINT, MOVE, form_of
from game.battle.actions.ability import AbilityAction
from game.battle.battle import Battle
from game.battle.commands import AnswerWith, Command, Oppose, TakeHit, Use
from game.battle.record import Entry, Record
from game.battle.setup import Carried, Setup
from game.battle.sheet import sheet_of
from game.battle.snapshots import Snapshot
from game.content.lessons import Cue, Lesson, Step
from game.content.model import POOLS, ContentError, Objection, unknown
from game.content.reading import fold
from game.dice.sources import Dice, Faces
from game.language import _, in_english
from game.narration.refusals import refusal_text

#: Seeds are tried until so many warriors act in the order listed. Each one more would take far longer.
IN_ORDER, MOST_SEEDS = 3, 2000


class FixedDice:
    """A step's faces, and then the same ones every time. A d6 is the clock's, and is never listed."""

    def __init__(self, step: Step) -> None:
        self.listed, self._rest = Faces(step.dice), Dice(0)

    def roll(self, sides: int) -> int:
        return (self.listed if self.listed.unread and sides != 6 else self._rest).roll(sides)


class Drill(NamedTuple):
    """A step, ready to be played."""

    step: Step
    setup: Setup
    start: Snapshot
    history: tuple[Entry, ...]
    #: One for each cue of the script.
    commands: tuple[Command, ...]

    def record(self) -> Record:
        return Record(Battle(self.setup, self.start), list(self.history), [])


@in_english()  # a script names warriors as its file does
def rehearse(lesson: Lesson) -> list[Drill]:
    """A `ContentError` names the step that the rules do not allow."""
    drills = []
    for number, step in enumerate(lesson.steps, 1):
        try:
            if step.places:  # as the first always has
                record = _opening(lesson, step)
            start, history = record.battle.snapshot(), tuple(record.history)
            drills.append(Drill(step, record.battle.setup, start, history, _play(record, step)))
        except ValueError as mistake:
            raise ContentError(f"steps {number}: {mistake}") from None
    return drills


def setup_of(lesson: Lesson, step: Step, seed: int, two_players: bool = False) -> Setup:
    scenario, rules = lesson.scenario(step, two_players), lesson.rules_in_play()
    places, carried = {place.who: place for place in step.places}, []
    for placement in scenario.blue + scenario.amber:
        place = places[fold(placement.warrior.name)]
        most = sheet_of(placement.warrior, rules, rules.complexity).maximum
        health, stamina, resolve = (min(most[pool], getattr(place, pool) or most[pool]) for pool in POOLS)
        carried.append(Carried(health, stamina, resolve))
    return Setup(scenario, rules, seed, tuple(carried))


def _opening(lesson: Lesson, step: Step) -> Record:
    listed = [place.who for place in step.places if not place.two_players][:IN_ORDER]
    for seed in range(MOST_SEEDS):
        record = Record.begin(setup_of(lesson, step, seed))
        order = dict.fromkeys(fold(record.battle.name(each.number)) for _due, each in record.battle.order())
        if step.free or list(order)[:IN_ORDER] == listed:
            return record
    raise Objection("places", _("their SPD does not let them act in this order"))


def _play(record: Record, step: Step) -> tuple[Command, ...]:
    battle, dice, commands = record.battle, FixedDice(step), []
    for number, cue in enumerate(step.script, 1):
        try:
            command = _command(cue, battle)
            if refusal := battle.refusal(command):
                raise ValueError(f"{_awaited(battle)}{refusal_text(battle, refusal, command.action)}")
            record.apply(command, dice.roll)
        except ValueError as mistake:
            raise ValueError(f"script {number} ({cue.do}): {mistake}") from None
        commands.append(command)
    if dice.listed.unread:
        raise Objection(
            "dice", _("the script leaves {count} of them unrolled").format(count=len(dice.listed.unread))
        )
    return tuple(commands)


def _awaited(battle: Battle) -> str:
    if not battle.pending or battle.pending.who is None:
        return ""
    due = (
        _("{who} must oppose or take the hit.") if battle.pending.kind == "answer" else _("{who} is to act.")
    )
    return due.format(who=battle.name(battle.pending.who)) + " "


def _command(cue: Cue, battle: Battle) -> Command:
    book, actor = battle.world.book, battle.actor
    answers: dict[str, Command] = {each.action: each for each in (Oppose(), TakeHit())}
    # The base of the spells is no action itself, and `spell` says which of them is meant.
    bases = {each.root for each in book.actions.values() if each.mode} - set(book.actions)
    name = f"{cue.do}_{cue.spell}" if cue.do in bases else cue.do
    known = [*answers, MOVE.id, HERO_POINT.id, DELAY.id, END_TURN.id, *book.actions, *bases]
    if name not in known:
        raise ValueError(unknown("action or answer", name, known))
    if name in answers:
        return answers[name]
    named = {fold(battle.name(each.number)): each.number for each in battle.fighters}
    if name in book.actions and book.actions[name].when == "answer":
        offered = [
            each.who for each in battle.legal() if isinstance(each, AnswerWith) and each.action == name
        ]
        return AnswerWith(name, _warrior(cue.at, named) if cue.at else next(iter(offered), 0))
    if actor and cue.do in bases:
        name = form_of(actor.loadout, name, cue.level)
    if not actor or name not in (each.id for each in battle.actions(actor)):
        return Use(name)  # which is refused, with the reason
    action = battle.action(actor, name)
    if action.aims_at != "nothing" and not cue.at:
        is_warrior = action.aims_at == "warrior"
        raise ValueError(
            _("it needs `at`, to name a warrior") if is_warrior else _("it needs `at`, to name a hex")
        )
    target = -1
    if cue.at and action.aims_at != "nothing":
        target = _warrior(cue.at, named) if action.aims_at == "warrior" else battle.board.named(cue.at)
    level = cue.level if isinstance(action, AbilityAction) and action.ability.levels else 0
    return action.command(target, cue.spend, level, cue.direction)


def _warrior(name: str, named: dict[str, int]) -> int:
    if name not in named:
        raise ValueError(unknown("warrior", name, named))
    return named[name]
