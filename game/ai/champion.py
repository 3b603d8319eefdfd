"""The champion: tries several ways to play its turn, plays each through the replies, and takes the best."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from game.ai.courses import Hunch, hunches
from game.ai.lookahead import Course, crowding, play_on
from game.ai.outlook import log_odds
from game.ai.teamwork import Teamwork
from game.ai.veteran import CAPTAIN
from game.ai.view import View
from game.battle.battle import Battle
from game.battle.commands import Act, Command, Delay, Use
from game.battle.snapshots import Snapshot

#: Past these log odds the battle is as good as over, and lines tell nothing apart.
FOREGONE = 4.5
#: The log odds that count against a course for each warrior that it seems to give away.
TRUST = 0.5
#: What counts for the veteran's own choice, in warriors.
HABIT = 0.2
#: The share of its work that it spends on an answer, or on a decision after the first of a turn.
AFTERTHOUGHT = 0.4

#: The course that it has set out on this turn, by each state that following it leaves. Thinking afresh after a
#: Move would learn nothing, and it would change its mind over near ties, and dither.
_under_way: WeakKeyDictionary[Battle, dict[Snapshot, Course]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Champion:
    #: How many decisions it may look at for a turn's first.
    work: int = 500

    def __call__(self, battle: Battle) -> Command:
        if course := _under_way.get(battle, {}).get(battle.snapshot()):
            course = course.rest(battle)
            if _rolls(battle, course.first) and not course.then:  # it has arrived, and may choose its blow
                course = self._chosen(battle, course, arrived=True)
        else:
            course, _under_way[battle] = self._chosen(battle, Course(CAPTAIN(battle))), {}
        if _price(battle, course.first) and not _rolls(battle, course.first):
            with battle.supposing(course.first):
                if battle.actor and battle.actor.actions.done:
                    _under_way[battle][battle.snapshot()] = course
        return course.first

    def _chosen(self, battle: Battle, habit: Course, arrived: bool = False) -> Course:
        pending = battle.pending
        assert pending and pending.who is not None
        is_free = type(habit.first) in (Use, Delay) and not _price(battle, habit.first)
        if is_free or abs(log_odds(battle)) > FOREGONE:
            return habit
        view = Teamwork(battle, CAPTAIN.weights, battle.fighters[pending.who])
        others = [each for each in hunches(view) if not arrived or _rolls(battle, each.course.first)]
        begun = any(battle.action(view.me, each).price for each in view.me.actions.done)
        share = AFTERTHOUGHT if pending.kind == "answer" or begun else 1
        work = self.work * share / crowding(battle)
        return _best(view, [Hunch(-HABIT, habit), *others], work) if others else habit


def _rolls(battle: Battle, command: Command) -> bool:
    return type(command) is Use and bool(battle.actor and battle.action(battle.actor, command.action).rolls)


def _price(battle: Battle, command: Command) -> int:
    """In actions. What takes none leaves the turn still to be thought out."""
    return (
        battle.action(battle.actor, command.action).price if battle.actor and isinstance(command, Act) else 0
    )


def _best(view: View, hunches: list[Hunch], work: float) -> Course:
    """One line for each, while the work lasts. Other dice tell less than another course does."""
    sign = 1 if view.me.side == "blue" else -1
    merits, ends = {}, set()
    for shortfall, course in hunches:
        if work <= 0:
            break
        line = play_on(view.battle, course, 0)
        if line.left not in ends:
            ends.add(line.left)
            # The turn's end is short-sighted, and the line's end is one of many. Their errors differ.
            merits[course] = sign * (line.at_once + line.odds) / 2 - TRUST * shortfall
            work -= line.work
    return max(merits, key=merits.__getitem__)
