"""The label's count of attackers, against what the rules let each foe do when its turn comes."""

import random

import pytest

from game.ai.players import LEVELS, commands
from game.battle.actions import MOVE, abilities
from game.battle.battle import Battle
from game.battle.commands import EndTurn, Move
from game.battle.setup import Setup
from game.content.model import SIDES
from game.content.scenarios import Scenario
from game.ui.battle.perils import Perils
from tests.arena import BOW, Arena, shipped_only, warrior, written

HELPS = {"end", "actions", "teleport", "step", "swap"}
OWN = written(
    abilities="""
[hop]
target = "hex"
range = 4
actions = 0
uses = 1
do = [{ teleport = true }]

[haste]
actions = 0
uses = 1
do = [{ actions = 2 }]
"""
)


def can_attack(battle, victim):
    """Tries every order of Moves and of whatever else needs no dice."""
    foe, seen, waiting = battle.actor, set(), [battle.snapshot()]
    while waiting:
        battle.restore(now := waiting.pop())
        offers = [offer for each in battle.actions(foe) if (offer := battle.offer(each))]
        attacks = [each for each in abilities(foe.loadout) if each.rolls and each.ability.target == "foe"]
        if any(each.action in attacks and victim.number in each.targets for each in offers):
            return True
        deeds = frozenset(foe.actions.done) - {MOVE.id}
        state = foe.actions.left, deeds, foe.loadout
        for offer in offers:
            action, walks = offer.action, offer.action is MOVE
            helps = walks or action.id == "hero_point" or HELPS & getattr(action, "verbs", set())
            for target in offer.targets if helps and not action.rolls else ():
                step = *state, action.id, target, walks or foe.position.hex
                if step not in seen:
                    seen.add(step)
                    battle.apply(action.command(target, 0, offer.levels[0], 0))
                    if battle.actor is foe and battle.pending and battle.pending.kind == "turn":
                        waiting.append(battle.snapshot())
                    battle.restore(now)
    return False


def uncounted(battle, way):
    """For each foe that the label leaves out, whether it can attack the mover once all before it have passed."""
    vantage, mover, start = Perils(battle).at(way), battle.actor, battle.snapshot()
    counted = set(vantage.danger.attackers)
    foes = {each for each in battle.fighters if each.side != mover.side and each.status.able}
    foes, found = {each for each in foes if each.number not in counted}, {}
    for command in map(Move, way.stops):
        if battle.actor is mover and not battle.refusal(command):
            battle.apply(command)
    stood = [(each.position.hex, each.status.able) for each in battle.fighters]
    for _turn in battle.fighters if mover.position.hex == vantage.hex else ():
        if stood != [(each.position.hex, each.status.able) for each in battle.fighters]:
            break
        if not (foes and battle.pending and battle.pending.kind == "turn"):
            break
        if (foe := battle.actor) in foes:
            foes.remove(foe)
            with battle.supposing():
                found[battle.name(foe.number)] = can_attack(battle, mover)
        battle.apply(EndTurn())
    battle.restore(start)
    return found


def verdicts(name, seed, rounds):
    library, chance = shipped_only(), random.Random(seed)
    scenario = library.find(Scenario, name)
    battle = Battle(Setup(scenario, library.rules_for(scenario), seed))
    for command in commands(battle, dict.fromkeys(SIDES, LEVELS["veteran"].decide)):
        if battle.round > rounds:
            return
        if battle.pending.kind == "turn" and (actor := battle.actor).actions.left and not actor.actions.done:
            ways = [way for way in battle.reach(actor, actor.actions.left).values() if way.stops]
            for way in chance.sample(ways, min(2, len(ways))):
                for foe, attacks in uncounted(battle, way).items():
                    yield attacks, foe, battle.decisions, battle.board.name(way.path[-1])
        battle.apply(command)


@pytest.mark.parametrize(("name", "seed"), [("ford", 770411), ("quarry", 11)])
def test_no_foe_that_the_label_leaves_out_can_attack_there(name, seed):
    found = list(verdicts(name, seed, rounds=3))
    assert len(found) > 10 and not [each for each in found if each[0]]


def attackers(arena, name):
    return Perils(arena).at(arena.reach(arena.A, 3)[arena.at(name)]).danger.attackers


def test_the_mover_does_not_hold_the_bridge_that_it_has_left():
    arena = Arena(". . . . A Z")
    assert attackers(arena, "A1") == [arena.Z.number]


def test_an_ally_in_the_way_is_not_counted_on_as_it_may_fall():
    arena = Arena(". A B Z")
    assert attackers(arena, "A1") == [arena.Z.number]


def test_an_archer_is_counted_though_an_ally_engages_it_for_now():
    arena = Arena(". A w w Z B", Z=warrior(bow=BOW))
    assert attackers(arena, "A1") == [arena.Z.number]


@pytest.mark.parametrize(("means", "counted"), [(None, False), ("hop", True), ("haste", True)])
def test_a_leap_and_an_extra_action_are_counted(means, counted):
    arena = Arena(". A" + " ." * 9 + " Z", Z=OWN.warrior(means) if means else warrior())
    assert bool(attackers(arena, "A1")) == counted
