"""Rulings drawn by lot. The battle refuses some."""

from game.authoring.house_rules import differences
from game.battle import commands as rule
from game.battle.components import Fatigue
from game.content.abilities import Condition
from game.content.library import standard_library
from game.content.model import POOLS, SIDES
from game.content.warriors import Weapon
from tests.arena import RULESETS, TERRAIN, caster


def any_dials(battle, lot):
    other = standard_library().rules(lot.choice([*RULESETS, "fudge", "hit_pools"]))
    changes = lot.choice([differences(other, battle.rules), {"signatures": not battle.rules.signatures}])
    changes |= lot.choice([{}, {"round_ticks": lot.randint(6, 100)}, {"climb_cost": 4}])
    return rule.TurnDials(tuple(changes.items()))


def any_ruling(battle, lot):
    who, spot, side = lot.randrange(len(battle.fighters)), lot.choice(battle.board.hexes), lot.choice(SIDES)
    condition = lot.choice(standard_library().every(Condition))
    unknown = None if condition.id in battle.world.book.conditions else condition
    return lot.choice(
        [
            rule.SetCondition(who, condition.id, lot.randint(1, 3), lot.randint(0, 2), unknown),
            rule.SetModifier(who, "Narrow", 2, ("strike", "cast"), ("shoot",)),
            rule.SwapWeapon(who, lot.choice([None, *standard_library().every(Weapon)])),
            rule.CallCheck(who, "str", 0, against=lot.randrange(len(battle.fighters)), resisting="dex"),
            rule.WriteNote("{who} Ж"),
            any_dials(battle, lot),
            rule.SetPool(who, lot.choice(POOLS), lot.randint(-3, 14)),
            rule.Stabilise(who),
            rule.SetCondition(
                who, lot.choice(["reeling", "ward", "boon", "bane", "parry"]), lot.randint(0, 3)
            ),
            rule.SetFatigue(who, Fatigue(lot.randint(0, 5), lot.random() < 0.3)),
            rule.SetActions(who, lot.randint(0, 4)),
            rule.SetModifier(who, "{whom} Ж", lot.randint(-2, 2)),
            rule.PlaceWarrior(who, spot),
            rule.AddWarrior(side, caster(), spot),
            rule.RemoveWarrior(who),
            rule.Reshape(spot, lot.choice(TERRAIN).tile(lot.randint(0, 2))),
            rule.CallCheck(who, "nerve + wil", 3, "mixed"),
            rule.SetRoller(side, lot.choice(["game", "real", "referee"])),
            rule.LowerComplexity(lot.choice([2, 2, 2, 1])),
        ]
    )
