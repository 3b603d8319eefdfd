"""Abilities, conditions and terrain drawn by lot, with every key, written to files and read by the real library."""

from functools import lru_cache
from random import Random
from typing import get_args

import tomlkit

from game.content import validation, vocabulary
from game.content.abilities import SORTS, Ability, Condition, Ignored, Target, Terrain
from game.content.effects import VERBS
from game.content.linking import linked
from game.content.looks import FlourishName, PoseName, SoundName
from game.content.model import POOLS, ContentError, Mode
from game.content.reading import build
from game.content.warriors import Trait
from tests import arena

CONDITIONS, TERRAIN = ("marked", "soaked", "inspired"), {"tar": "b", "spikes": "s", "hedge": "h"}
#: The actions that `use` names. They use none themselves.
USABLE = ("jab", "gambit")
NAMES = (
    *vocabulary.OF_WARRIOR,
    *(vocabulary.OTHER_ + name for name in vocabulary.OF_WARRIOR),
    *[*vocabulary.BETWEEN, *vocabulary.OF_ACTION, *vocabulary.MOMENT, "health", "other.health"] * 3,
    *(f"{whose}has.{name}" for whose in ("", "other.") for name in CONDITIONS),
    *("rules.strike_hit", "rules.spell_cost", "rules.parry.die"),
)
MOMENTS = (*validation.KEYS, "turn", "turn", "turn", "always", "answer")


def formula(random, depth=2):
    if not depth or random.random() < 0.3:
        return random.choice(NAMES) if random.random() < 0.6 else str(random.choice([0, 1, 2, 3, 5, 999]))
    shape = random.choice(
        [
            *(
                f"{{}} {sign} {{}}"
                for sign in ("+", "+", "-", "*", "/", "<", "<=", ">", ">=", "==", "!=", "and", "or")
            ),
            *("not {}", "-{}", "min({}, {})", "max({}, {})", "abs({})", "{} if {} else {}"),
        ]
    )
    return f"({shape.format(*(formula(random, depth - 1) for _ in range(3)))})"


def number(random, least=1, most=4):
    """Mostly plain, so that something comes of it."""
    return formula(random) if random.random() < 0.3 else random.randint(least, most)


def effect(random, may_use):
    verb = random.choice([*VERBS, *VERBS[:-1], "lose", "lose", "give", "give", "use", "use"])
    word = {
        **dict.fromkeys(("lose", "gain"), random.choice(POOLS)),
        **dict.fromkeys(("give", "end"), random.choice([*CONDITIONS, "ward", "parry"])),
        **dict.fromkeys(("push", "pull"), number(random)),
        **dict.fromkeys(("step", "actions"), number(random, -2, 2)),
        **dict.fromkeys(("swap", "teleport", "escape"), True),
        "use": random.choice([*USABLE, "strike", "strike", "shove", "parry", "cast_attack"]),
        "terrain": random.choice([*TERRAIN, "wall", "fire", "deep_water"]),
        "summon": random.choice(["creature", "phantom"]),
        "stabilise": random.choice(["health", "resolve"]),
    }[verb]
    if verb == "use" and not may_use:
        return effect(random, may_use)
    more = {"if": formula(random)}
    if verb in ("lose", "gain", "give", "summon"):
        more |= {"die": 3} if verb == "give" and random.random() < 0.3 else {"amount": number(random)}
    if verb in ("give", "terrain", "summon"):
        more["rounds"] = number(random, 0, 2)
    if verb not in ("use", "step", "swap", "teleport", "terrain", "summon"):
        more["to"] = "self"
    return {verb: word} | {
        key: value for key, value in more.items() if random.random() < _CHANCES.get(key, 0.7)
    }


_CHANCES = {"if": 0.15, "to": 0.25}


def value(random, key, may_use):
    match key:
        case "do" | "mishap" | "failure" | "partial" | "full" | "critical" | "success":
            return [effect(random, may_use) for _ in range(random.randint(1, 3))]
        case "applies_to" | "bars":
            return random.sample([*SORTS, "strike", "shove", "cast", *["move"] * (key == "bars")], 2)
        case "ignores":
            return random.sample(get_args(Ignored), 2)
        case "once_a_turn" | "missile" | "directed" | "announced" | "exchange" | "mental":
            return True
        case "target":
            return random.choice([*get_args(Target), "foe", "foe", "hex"])
        case "area":
            return random.choice(["burst", "line", "arc"])
        case "catches":
            return random.choice(["foes", "allies"])
        case "mode":
            return random.choice(get_args(Mode))
        case "pool":
            return random.choice([*POOLS, "tradition"])
        case "uses" | "ready":
            return random.randint(1, 3)
        case "actions":
            return random.randint(0, 2)
        case "base":
            return random.choice(["strike", "shove", "shoot", "cast_burst", "rally"])
        case "pose" | "flourish" | "sound":
            return random.choice(
                get_args({"pose": PoseName, "flourish": FlourishName, "sound": SoundName}[key])
            )
        case "told":
            return "{who} tries it on {whom}."
        case "if":
            return formula(random)
    return number(random)


def ability(random, when=None, may_use=True, owner=Trait):
    """Keys are added one at a time, and those that the reader refuses are left out."""
    when = when or random.choice(MOMENTS)
    keys = [*validation.KEYS[when], "if", *["base"] * (when == "turn")]
    while True:
        table = {"when": when}
        first = {"turn": ["target", random.choice(["do", "hit", "base"])], "always": [random.choice(keys)]}
        table |= {key: value(random, key, may_use) for key in first.get(when, ["do"])}
        if _is_legal(table, owner):
            break
    wanted = {*random.sample(keys, random.randint(0, len(keys) // 2 + 1))}
    wanted |= {"attack", "defence", "range"} if random.random() < 0.6 else set()
    wanted |= {"levels", "lowest_level", "bonus", "used_up"} if random.random() < 0.3 else set()
    for key in [key for key in keys if key in wanted]:
        if _is_legal(longer := table | {key: value(random, key, may_use)}, owner):
            table = longer
    return table


def _stand_in(kind, key):
    """For what is still to be drawn."""
    shipped = (
        "strike" if key in USABLE else "ward" if key in CONDITIONS else "grass" if key in TERRAIN else key
    )
    return arena.shipped_only().get(kind, shipped, True)


def _is_legal(table, owner):
    whole = {"abilities": [table]} | ({"symbol": "b"} if owner is Terrain else {})
    try:
        return linked(build(owner, whole, "lot", _stand_in), "lot", _stand_in)
    except ContentError:
        return False


@lru_cache(64)
def folder(seed):
    """A library. What the whole of it refuses, such as a condition that ends too soon, is drawn again."""
    random = Random(f"inventions {seed}")

    def condition():
        table = {"abilities": [ability(random, owner=Condition) for _ in range(random.randint(1, 2))]}
        if random.random() < 0.3:  # by itself the lot seldom comes to this key, which needs others
            table["abilities"].append({"when": "always", "bonus": number(random), "used_up": formula(random)})
        extra = {"rounds": random.randint(0, 3), "absorbs": random.choice(POOLS)}
        return table | {
            key: extra[key] for key, chance in (("rounds", 0.8), ("absorbs", 0.2)) if random.random() < chance
        }

    def terrain(name):
        moments = random.sample(["enters", "always", random.choice(MOMENTS)], 2)
        abilities = [ability(random, when, owner=Terrain) for when in moments]
        return {"symbol": TERRAIN[name], "cost": random.randint(1, 2), "abilities": abilities}

    while True:
        tables = {
            "abilities": {name: ability(random, "turn", False) for name in USABLE}
            | {f"knack_{n}": ability(random) for n in range(12)},
            "conditions": {name: condition() for name in CONDITIONS},
            "terrain": {name: terrain(name) for name in TERRAIN},
        }
        own = arena.written(**{name: tomlkit.dumps(each) for name, each in tables.items()})
        try:
            own.own(Ability), own.own(Terrain)
        except ContentError:
            continue
        return own
