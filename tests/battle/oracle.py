"""Holds a forecast against what really happens, by every fall of the dice, with reactions and all."""

from collections import Counter

from pytest import approx

from game.battle.commands import Act, RollOn
from game.battle.consequences import Tire
from game.battle.decisions import Decision
from game.battle.events import Affected, Ended, Lapsed, Moved, PoolChanged, TurnBegan
from game.battle.world import Step
from game.dice.sources import Faces
from tests.arena import only, ways_to_roll


def assert_odds(fight, act, answer=None):
    """With every face of a d20 for each roll. Gives the chance of each way that the warriors' Health can be left."""
    (forecast,) = [each for each in fight.forecast(act) if answer in (None, each.answer)]
    before, foreseen, found = fight.snapshot(), Counter(), Counter()
    for outcome in forecast.outcomes:
        events = fight.foresee(outcome.consequences + forecast.certain + outcome.reactions)
        foreseen[_changes(events)] += outcome.chance

    def roll_on(events, chance):
        if only(TurnBegan | Ended, events) or fight.pending.kind != "dice":
            found[_changes(events)] += chance
            return
        here, sides = fight.snapshot(), fight.pending.handful.sides
        for face in range(1, sides + 1):
            roll_on(events + fight.do(RollOn(), face), chance / sides)
            fight.restore(here)

    events = fight.do(act)
    roll_on(events + (fight.do(answer) if fight.pending and fight.pending.kind == "answer" else []), 1.0)
    fight.restore(before)
    assert +foreseen == approx(found)
    health = Counter()
    for changes, chance in found.items():
        health[
            tuple(
                each.health.points + dict(changes).get((each.number, "health"), 0) for each in fight.fighters
            )
        ] += chance
    return dict(health)


def _changes(events):
    """What the events of one action come to."""
    changes = {}
    for event in events:
        match event:
            case TurnBegan() | Ended():
                break
            case PoolChanged(who, pool, change):
                changes[who, pool] = changes.get((who, pool), 0) + change
            case Moved(who, path):
                changes[who, "place"] = path[-1]
            case Affected(who, name, amount):
                changes[who, f"has {name}"] = amount
            case Lapsed(who, name):
                changes[who, f"has {name}"] = 0
    return frozenset(changes.items())


class _Stop(Step):
    """Under an action's own steps, so that the battle waits as soon as they are done."""

    def run(self, world):
        return Decision("turn")


class _TooMany(Exception):
    pass


def assert_every_way(battle, act, most=400):
    """Under any dice: each list of consequences that can be applied is forecast, with its chance."""
    assert isinstance(act, Act)
    before, world = battle.snapshot(), battle.world
    for forecast in battle.forecast(act):
        foreseen, found, left = Counter(), Counter(), iter(range(most))
        for each in forecast.outcomes:
            foreseen[_tally(each.consequences + forecast.certain + each.reactions)] += each.chance

        def go(command, faces, noted, chance, answer=forecast.answer, found=found, left=left):
            if next(left, None) is None:
                raise _TooMany
            world.witness = noted = [*noted]
            battle.apply(command, Faces(faces).roll)
            world.witness = None
            if battle.pending.kind == "turn":
                found[_tally(noted)] += chance
                return
            here = battle.snapshot()
            for command, faces, share in _ways_on(battle, answer):
                go(command, faces, noted, chance * share)
                battle.restore(here)

        world.steps.append(_Stop())
        try:
            go(act, (), [], 1.0)
            assert {key: found[key] for key in found | foreseen} == approx(
                {key: foreseen[key] for key in found | foreseen}, abs=1e-3
            )
        except _TooMany:
            assert all(foreseen[key] for key in +found)
        finally:
            world.witness = None
            battle.restore(before)


def _ways_on(battle, answer):
    if battle.pending.kind == "answer":
        return [(answer, (), 1.0)]
    if battle.pending.kind == "dice" and battle.pending.handful.purpose == "amount":
        sides = battle.pending.handful.sides
        return [(RollOn(), (face,), 1 / sides) for face in range(1, sides + 1)]
    check = battle.stakes()[0].check
    odds = dict(check.odds(battle.world.resolver))
    if battle.pending.kind == "grade":
        return [(command, (), chance) for command, chance in zip(battle.legal(), odds.values(), strict=True)]
    return [(RollOn(), faces, odds[result]) for result, faces in ways_to_roll(battle).items()]


def _tally(consequences):
    """Without what the checks that follow an action cost: no forecast has those."""
    own = (
        each for each in consequences if type(each) is not Tire and getattr(each, "cause", "") != "partial"
    )
    return frozenset(Counter(own).items())
