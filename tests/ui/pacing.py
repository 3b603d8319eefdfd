"""How long the computer's turns take to watch."""

from game.ai.players import LEVELS
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.model import SIDES
from game.saves.match import Match
from game.ui.battle.scene import BattleScene

FRAME = 1 / 60


def rounds_of_four(app, scenario, seed):
    """The seconds of every four turns of a side, by the director's clock.

    The defenders' answers and the end of a round count. A scenario's news and the battle's last words do not.
    """
    record = Record.begin(Setup(scenario, app.library.rules_for(scenario), seed))
    scene = BattleScene(app, Match(record, dict.fromkeys(SIDES, "veteran")), print, saves_itself=False)
    battle, director, turns, last = record.battle, scene.director, {side: [] for side in SIDES}, None
    while battle.pending:
        if battle.actor and (battle.actor.number, battle.round) != last:
            last, own = (battle.actor.number, battle.round), turns[battle.actor.side]
            own.append(0)
        scene.flow.command(LEVELS["veteran"].decide(battle))
        own[-1] += FRAME  # the one in which the command is given
        while director.busy:
            director.advance(FRAME)
            own[-1] += FRAME * (not director.news and bool(battle.pending or not director.proclamation))
        scene.flow.settle()
    return [sum(own[first : first + 4]) for own in turns.values() for first in range(0, len(own) - 3, 4)]
