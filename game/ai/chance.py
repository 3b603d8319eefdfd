"""Choices made by lot."""

from game.battle.battle import Battle
from game.battle.commands import ChooseGrade, Command
from game.dice.sources import scramble

_NOT_THE_DICE = 0x5EED_0F_C401CE


def lot(battle: Battle) -> int:
    """64 random bits for this decision, from a stream that has nothing to do with the battle's dice."""
    return scramble(battle.setup.seed ^ _NOT_THE_DICE, battle.decisions)


def at_random(battle: Battle) -> Command:
    """Picks an action, and then its parameters."""
    bits, pending = lot(battle), battle.pending
    if not pending or pending.kind != "turn" or not battle.actor:
        answers = list(battle.legal())
        return answers[bits % len(answers)]
    actions = list(battle.actions(battle.actor))
    while True:
        bits, index = divmod(bits, len(actions))
        if offer := battle.offer(actions.pop(index)):  # ending the turn is always on offer
            break
    bits, choice = scramble(bits, 0), []
    for options in (offer.targets, offer.spends, offer.levels, offer.directions):
        bits, index = divmod(bits, len(options))
        choice.append(options[index])
    return offer.action.command(*choice)


def referee(battle: Battle) -> Command:
    """Stands in for a person at complexity 0, and gives each grade as often as the dice would."""
    mark = lot(battle) / 2**64
    for outcome in battle.stakes()[0].outcomes:
        if outcome.chance and outcome.result:
            result = outcome.result
            if (mark := mark - outcome.chance) < 0:
                break
    return ChooseGrade(result.grade, result.raises)
