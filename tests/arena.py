"""Draws a situation as a text map, with warriors made on the spot.

    fight = Arena("A Zt1 . #", A=warrior(melee=5), backfire=False)
    fight.do(Strike(fight.Z.number), 4, 9)

Each hex is a word: a warrior's letter, a terrain's symbol and a height, any of which can be left out.
A to M are blue and N to Z amber. They are numbered, and take their turns, in the order of the alphabet.

Home-made rules are written as a user writes them, and read by the real library:

    own = written(abilities='[jab]\\nbase = "strike"\\nbonus = 1', terrain='[tar]\\nsymbol = "b"\\ncost = 3')
    fight = Arena("A Zb", own=own, A=own.warrior("jab", melee=5), everyone=["jab"])
"""

import re
from functools import cache
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import structs

from game.battle import flow
from game.battle.battle import NO_DICE, Battle
from game.battle.commands import EndTurn, RollOn, Use
from game.battle.components import Initiative
from game.battle.consequences import Lose
from game.battle.decisions import Unmet
from game.battle.setup import Setup
from game.content.abilities import Ability, Terrain
from game.content.formulas import parsed
from game.content.library import FOLDERS, Library, shipped
from game.content.rules import Rules
from game.content.scenarios import Placement, Scenario
from game.content.sums import ATTRIBUTES, SKILLS
from game.content.warriors import Attributes, Skills, Summons, Tradition, Trait, Warrior, Weapon
from game.dice.sources import Faces, OutOfFaces
from game.hexes.grid import Grid

RULESETS = ("exchange", "table", "raises", "ratio", "curve", "advantage")

#: The dials that balancing may turn in `data/`, held still for the tests.
PINNED = {
    "unopposed_difficulty": 3, "double_zero": "dice", "initiative": "once", "save_bonus": 0, "skew": 0,
    "free_moves": 2, "sprint_cost": 1, "pace": 3, "pace_speed": 2, "effort_share": 0.5,
    "guard": "per_foe", "unopposed": "half", "outnumbered": 2, "outnumbered_most": 2,
    "parry_bonus": 2, "parry_opposed": True, "shield_bonus": 1, "raise_effect": "mixed",
    "strike_hit": "weapon + str", "reach_penalty": 2, "shove_hit": "3", "push_full": 1, "push_critical": 2,
    "slam": 2, "flounder": 4, "taunt_hit": "2 + cha", "taunt_range": 3, "shoot_hit": "missile_weapon",
    "long_range": 2, "crowded_shot": 2, "mishap_reeling": 2,
    "height_bonus": 2, "climb_cost": 1, "cover_scale": 1,
    "health": "20 + 2*con", "stamina": "13 + con", "resolve": "14 + 2*wil", "low_share": 0.25,
    "catch_breath": 0, "rally_amount": 3, "rally_range": 3, "shock": 2,
    "cast_actions": 2, "spell_cost": 0.5, "spell_range": 6, "engaged_casting": 2, "tradition_bonus": 2,
    "burst_penalty": 4, "attack_per_level": 2, "heal_per_level": 2, "ward_per_level": 2, "ward_rounds": 3,
    "influence_base": 2, "levels_per_step": 2, "levels_per_phantom": 4, "spell_rounds": 2,
    "strike_attack": "melee + dex", "strike_defence": "melee + dex",
    "shove_attack": "melee + str", "shove_defence": "melee + str",
    "taunt_attack": "presence + cha", "taunt_defence": "nerve + wil",
    "shoot_attack": "missile + dex", "shoot_defence": "evade + spd",
    "cast_attack": "magic + tradition", "rally_attack": "presence + cha", "aid_attack": "presence + int",
}  # fmt: skip
PINNED_UNDER = {
    "raises": {"long_range": 5, "cover_scale": 2},
    "ratio": {"initiative": "alacrity", "shove_attack": "str", "shove_defence": "str", "greatest_power": 1.5},
    "curve": {"strike_attack": "melee + str"},
    "advantage": {
        "stamina": "5 + best_physical", "resolve": "20 + 2*best_mental",
        "strike_attack": "str + dex", "strike_defence": "str + dex",
        "shove_attack": "2*str", "shove_defence": "2*str", "taunt_attack": "2*cha", "taunt_defence": "2*wil",
        "shoot_attack": "2*dex", "shoot_defence": "dex + con",
        "cast_attack": "int + wil", "rally_attack": "cha + wil", "aid_attack": "int + wil",
    },
}  # fmt: skip

TERRAIN = (
    Terrain(id="grass", symbol="."),
    Terrain(id="road", symbol="r"),
    Terrain(id="bridge", symbol="="),
    Terrain(id="rubble", symbol=":", cost=2),
    Terrain(id="shallows", symbol="~", cost=2),
    Terrain(id="woods", symbol="t", cost=2, cover=2),
    Terrain(id="barricade", symbol="x", cost=2, cover=4),
    Terrain(id="fire", symbol="f", cost=2, burn=3),
    Terrain(id="wall", symbol="#", cost=0, blocks_sight=True),
    Terrain(id="deep_water", symbol="w", cost=0, deep=True),
)
SWORD = Weapon(id="sword", name="Sword", damage=6)
SPEAR = Weapon(id="spear", name="Spear", damage=6, reach=2)
BOW = Weapon(id="bow", name="Bow", damage=6, range=7)
MINDLESS = Trait(id="mindless", name="Mindless", mindless=True)
FEARSOME = Trait(id="fearsome", name="Fearsome", fear=2)
MASSIVE = Trait(id="massive", name="Massive", immovable=True)


def _maker(action):
    return lambda target=-1, spend=0: Use(action, target, spend)


Strike, Shove, Taunt, Shoot, Rally, Aid, Parry, CatchBreath, PressOn = map(
    _maker, ("strike", "shove", "taunt", "shoot", "rally", "aid", "parry", "breathe", "press_on")
)


def Cast(target=-1, spend=0, spell="attack", level=1, direction=0):
    return Use(f"cast_{spell}", target, spend, level, direction)


class Written(Library):
    """The shipped content, and a user's folder of a test's own."""

    def abilities(self, *ids):
        return tuple(self.get(Ability, each) for each in ids)

    def warrior(self, *abilities, **fields):
        return warrior(abilities=self.abilities(*abilities), **fields)

    def own(self, kind):
        """All of that kind in the user's folder."""
        return tuple(self.get(kind, key) for key in Library(self.roots[-1]).ids(kind))


def written(**folders):
    """Each keyword is a folder, with the text of its file `own.toml`, or with texts by file name."""
    assert folders.keys() <= set(FOLDERS.values())
    scratch = TemporaryDirectory()
    for folder, texts in folders.items():
        Path(scratch.name, folder).mkdir()
        for name, text in ({"own": texts} if isinstance(texts, str) else texts).items():
            Path(scratch.name, folder, f"{name}.toml").write_text(text, encoding="utf-8")
    library = Written(shipped(), Path(scratch.name))
    library.scratch = scratch  # the files last as long as the library
    return library


@cache
def shipped_only():
    return Library(shipped())


@cache
def rules(ruleset="exchange", **dials):
    library = shipped_only()
    return library.turned(library.get(Rules, ruleset), PINNED | PINNED_UNDER.get(ruleset, {}) | dials, "test")


def warrior(bow=None, **fields):
    """Average in all that is not given. Attributes and skills go by their bare names."""
    attributes = Attributes(**{name: fields.pop(name) for name in ATTRIBUTES if name in fields})
    skills = Skills(**{name: fields.pop(name) for name in SKILLS if name in fields})
    plain = {"id": "warrior", "name": "Warrior", "weapon": SWORD, "missile": bow}
    return Warrior(attributes=attributes, skills=skills, **plain | fields)


def tradition(**fields):
    """Its favoured Mode is also its weak one, so that the two cancel."""
    summons = Summons(2, warrior(name="Imp", health=5)), Summons(5, warrior(name="Golem", str=3, health=30))
    plain = {"attribute": "int", "favoured": "ward", "weak": "ward", "summons": summons}
    return Tradition(id="lore", name="Lore", **plain | fields)


def caster(**fields):
    return warrior(**{"magic": 6, "tradition": tradition()} | fields)


def scenario(drawing, objectives=(), rounds=12, own=None, everyone=(), **warriors):
    """`own` is a library from `written`: its terrain can be drawn, and `everyone` has abilities from it, by id."""
    rows = [line.split() for line in drawing.strip().splitlines()]
    hexes = [[re.fullmatch(r"([A-Z]?)(\D?)(\d?)", word).groups() for word in row] for row in rows]
    grid = Grid(len(rows[0]), len(rows))
    letters = [letter for row in hexes for letter, _, _ in row]
    placed = [
        Placement(warriors.get(letter, warrior()), grid.name(letters.index(letter)), letter)
        for letter in sorted(filter(None, letters))
    ]
    return Scenario(
        id="arena",
        name="Arena",
        rounds=rounds,
        map="\n".join("".join(symbol or "." for _, symbol, _ in row) for row in hexes),
        heights="\n".join("".join(level or "0" for _, _, level in row) for row in hexes),
        terrain=TERRAIN + (own.own(Terrain) if own else ()),
        abilities=own.abilities(*everyone) if everyone else (),
        blue=tuple(each for each in placed if each.name < "N"),
        amber=tuple(each for each in placed if each.name >= "N"),
        objectives=tuple(objectives),
    )


def setup(drawing, ruleset="exchange", objectives=(), rounds=12, seed=0, **given):
    """A capital letter's keyword gives that warrior, and any other turns a dial."""
    placed = {key: given.pop(key) for key in list(given) if key.isupper() or key in ("own", "everyone")}
    return Setup(scenario(drawing, objectives, rounds, **placed), rules(ruleset, **given), seed)


def ways_to_roll(battle):
    """For the check that waits for dice: each result that they can give, with faces that give it."""
    forecast = battle.stakes()[0]
    check, ways = forecast.check, {}
    if battle.rules.dice == "2d10":
        pairs = [(a, b) for a in range(1, 11) for b in range(a)]
        throws = [(10, 10), *((9, 9) * doubles + pair for doubles in range(5) for pair in pairs)]
    elif battle.rules.dice in ("d100", "d1000"):
        throws = product((1, 100) if battle.rules.dice == "d100" else (1, 10), repeat=3)
    else:
        throws = [(face,) * (1 + abs(check.advantage)) for face in range(1, 21)]
    for faces in throws:
        try:
            throw = check.roll(battle.world.resolver, Faces(faces).roll)
        except OutOfFaces:
            continue
        ways.setdefault(throw.result, throw.faces)
    return ways


class Arena(Battle):
    """A battle at its first turn, with no initiative rolled. `fight.A` is the warrior drawn as A."""

    def __init__(self, drawing, ruleset="exchange", **given):
        super().__init__(setup(drawing, ruleset, **given), die=NO_DICE)
        self.world.steps.clear()
        self.world.round = 1
        for fighter in self.fighters:
            self.world.put(fighter, Initiative(1, (fighter.number, 0)))
            setattr(self, self.name(fighter.number), fighter)
        self.pending = flow.run_on(self.world)

    def at(self, name):
        return self.board.named(name)

    def where(self, fighter):
        return self.board.name(fighter.position.hex)

    def do(self, command, *faces):
        """With those dice and no others: if more are needed, the battle waits for them."""
        return self.apply(command, Faces(faces).roll)

    def roll(self, grade, *commands):
        """Applies the commands, and then rolls that grade on the check that waits."""
        events = [event for command in commands for event in self.do(command)]
        ways = [faces for result, faces in ways_to_roll(self).items() if result.grade == grade]
        assert ways, f"no dice give a {grade} on {self.stakes()[0].check}"
        return events + self.do(RollOn(), *ways[0])

    def modifiers(self, command, opposed=True):
        """By name, for the answer that is given or for the only one that there can be."""
        forecasts = self.forecast(command)
        return dict(forecasts[0 if opposed else -1].check.modifiers)

    def wear(self, fighter, **pools):
        """Brings pools down to so many points, with the states that follow but no check."""
        self.world.enter()
        for pool, points in pools.items():
            Lose(fighter.number, pool, fighter.pool(pool).points - points, "hit").apply(self.world)
        flow.catch_up(self.world)
        self.world.steps.clear()

    def give(self, fighter, slot, **fields):
        """Sets fields of one component outright."""
        self.world.enter()
        self.world.put(fighter, structs.replace(getattr(fighter, slot), **fields))

    def skip_to(self, fighter=None, round=0):
        """Ends turns until that warrior's next, or that round, or until something else must be decided."""
        events = []
        while self.pending and self.pending.kind == "turn":
            events += self.do(EndTurn())
            if self.round >= round and fighter in (None, self.actor):
                break
        return events


def unmet(clause):
    return Unmet(parsed(clause))


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]
