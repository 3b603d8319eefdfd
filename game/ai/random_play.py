"""Choices made by lot."""

from game.battle.actions import repertoire
from game.battle.battle import Battle
from game.battle.commands import ChooseGrade, Command
from game.dice.sources import scramble

_NOT_THE_DICE = 0x5EED_0F_C401CE


def lot(battle: Battle) -> int:
    """64 random bits for this decision, from a stream that has nothing to do with the battle's dice."""
    return scramble(battle.setup.seed ^ _NOT_THE_DICE, battle.world.decisions)


def at_random(battle: Battle) -> Command:
    """Picks an action, and then its parameters."""
    bits, pending, world = lot(battle), battle.pending, battle.world
    if not pending or pending.kind != "turn" or not (actor := world.actor):
        answers = list(battle.legal())
        return answers[bits % len(answers)]
    # Each part of the lot has its own use. Ending the turn is always on offer.
    actions, which, bits = [*repertoire(actor.loadout).values()], bits >> 24, bits & 0xFFFFFF
    while not (offer := actions.pop(which % len(actions)).offered(world, actor)):
        which //= len(actions) + 1
    bits, target = divmod(bits, len(offer.targets))
    if not offer.action.has_choices:
        return offer.action.command(offer.targets[target])
    bits, spend = divmod(bits, len(offer.spends))
    bits, level = divmod(bits, len(offer.levels))
    direction = offer.directions[bits % len(offer.directions)]
    return offer.action.command(offer.targets[target], offer.spends[spend], offer.levels[level], direction)


def referee(battle: Battle) -> Command:
    """Stands in for a person at complexity 0, and gives each grade as often as the dice would."""
    mark = lot(battle) / 2**64
    for outcome in battle.stakes()[0].outcomes:
        if outcome.chance and outcome.result:
            result = outcome.result
            if (mark := mark - outcome.chance) < 0:
                break
    return ChooseGrade(result.grade, result.raises)
