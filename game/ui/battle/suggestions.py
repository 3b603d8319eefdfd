"""A line of play that was not taken, drawn on the board."""

from collections.abc import Sequence

from game.art import markings
from game.battle.battle import Battle
from game.battle.commands import AnswerWith, Command, Move, Use
from game.hexes.grid import Hex
from game.ui.board.view import BoardView, Marks
from game.ui.kit import theme


def mark_line(view: BoardView, marks: Marks, battle: Battle, who: int, line: Sequence[Command]) -> None:
    """A green arrow goes where the warrior would walk, and a ring round whatever it would aim at."""
    here = battle.fighters[who].position.hex
    marks.outlines[who] = theme.GOOD
    for place, command in enumerate(line):
        if isinstance(command, Move):
            with battle.having_walked([each.target for each in line[:place] if isinstance(each, Move)]):
                way = battle.reach(battle.fighters[who], 1).get(command.target)
            marks.arrows.append(((here, *(way.path if way else (command.target,))), theme.GOOD))
            marks.flat[here := command.target].append(markings.ring(view.shape, "stop"))
        elif isinstance(command, Use | AnswerWith):
            _mark_aim(view, marks, battle, command, here)


def _mark_aim(view: BoardView, marks: Marks, battle: Battle, command: Use | AnswerWith, here: Hex) -> None:
    target = command.who if isinstance(command, AnswerWith) else command.target
    if target < 0:
        return
    if isinstance(command, AnswerWith) or battle.world.book.actions[command.action].target != "hex":
        marks.outlines[target] = theme.GOOD
        target = battle.fighters[target].position.hex
    marks.flat[target].append(markings.ring(view.shape, "friend"))
    if battle.board.distance(here, target) == 1:
        marks.arrows.append(((here, target), theme.GOOD))
