"""The computer with abilities that it has never seen. Their names say nothing, or the opposite of the truth."""

from random import Random

import pytest

from game.ai.champion import Champion
from game.ai.hints import hint
from game.ai.players import commands
from game.ai.veteran import VETERAN
from game.battle.battle import Battle
from game.battle.commands import AnswerWith, Oppose, Use
from game.content.abilities import Ability
from tests.ai.turns import turn
from tests.arena import BOW, Arena, Strike, setup, warrior, written

CONDITIONS = """
[blessed]
rounds = 3
abilities = [{ when = "turn_end", do = [{ lose = "health", amount = 2 }] }]

[cursed]
rounds = 3
abilities = [{ when = "turn_start", do = [{ gain = "health", amount = 4 }] }]

[lucky]
rounds = 2
abilities = [{ when = "always", bonus = -3, defence_bonus = -3 }]

[clumsy]
rounds = 2
abilities = [{ when = "always", bonus = 3, defence_bonus = 3 }]

[free]
rounds = 2
abilities = [{ when = "always", bars = ["move", "strike"] }]

[marked]
rounds = 2

[oiled]
rounds = 3
abilities = [{ when = "hits", do = [{ give = "blessed" }] }]

[calm]
rounds = 3
abilities = [{ when = "always", if = "2*health < max_health", hit = "3*hit" }]

[set]
rounds = 1
abilities = [{ when = "foe_arrives", range = 1, do = [{ use = "strike" }] }]
"""
STATS = {"melee": 5, "str": 1, "nerve": 5}
FIGHTER = warrior(**STATS)
FIELD = "A . . . . Z\n. . t . . .\nB . . . . Y"


def own(abilities, **more):
    return written(abilities=abilities, conditions=CONDITIONS, **more)


def armed(abilities, **stats):
    library = own(abilities)
    return warrior(abilities=library.own(Ability), **STATS | stats)


def uses_in_battles(text, seeds):
    owner, used = armed(f"[it]\n{text}"), 0
    for seed in seeds:
        battle = Battle(setup(FIELD, seed=seed, A=owner, B=owner, Y=FIGHTER, Z=FIGHTER))
        for command in commands(battle, dict.fromkeys(("blue", "amber"), VETERAN)):
            used += command.action == "it"
            battle.apply(command)
    return used


def better_than_a_strike(random):
    """A Strike with one or two gifts and no drawback; or a blow of its own that cannot miss, or backfire."""
    n = random.randint(2, 5)
    if random.random() < 0.2:
        return random.choice([
            f'target = "foe"\ndo = [{{ lose = "health", amount = {8 + n} }}]',
            f'target = "foe"\nrange = {n}\nattack = "melee + 3"\ndefence = "evade"\nhit = "weapon + {n}"',
            f'area = "burst"\ncatches = "foes"\nhit = "weapon + {n}"',
            f'target = "hex"\nrange = 3\narea = "burst"\ncatches = "foes"\nhit = {7 + n}',
        ])  # fmt: skip
    keys = [f"bonus = {n}", f'hit = "weapon + str + {n}"', "actions = 0\nonce_a_turn = true", f"extra = {n}"]
    effects = [
        f'{{ lose = "stamina", amount = {n} }}',
        f'{{ lose = "resolve", amount = {n} }}',
        f'{{ gain = "health", amount = {n}, to = "self" }}',
        '{ give = "blessed" }',
        '{ give = "lucky" }',
        '{ give = "free" }',
        '{ give = "clumsy", to = "self" }',
        "{ actions = -1 }",
    ]
    gifts = random.sample(keys + effects, random.randint(1, 2))
    riders = ", ".join(each for each in gifts if each in effects)
    return "\n".join(['base = "strike"', *(each for each in gifts if each in keys), f"success = [{riders}]"])


def only_harmful(random):
    n = random.randint(1, 5)
    to_self = [f'lose = "{pool}", amount = {n}' for pool in ("health", "stamina", "resolve")]
    to_self += ['give = "blessed"', 'give = "lucky"', 'give = "free"', "actions = -1"]
    harms = [f'{{ {each}, to = "self" }}' for each in random.sample(to_self, random.randint(1, 2))]
    aim = random.choice(
        ["", 'target = "foe"\nrange = 4', 'target = "ally"\nrange = 4', 'target = "hex"\nrange = 2']
    )
    if "foe" in aim and random.random() < 0.5:
        harms.append(
            random.choice(['{ gain = "health", amount = 5 }', '{ give = "clumsy" }', '{ give = "cursed" }'])
        )
    price = random.choice(["", "actions = 2", "actions = 0\nonce_a_turn = true", "stamina = 1", "uses = 1"])
    key = random.choice(["do", 'attack = "melee"\nsuccess'])
    return f"{aim}\n{price}\n{key} = [{', '.join(harms)}]"


@pytest.mark.parametrize("seed", range(30))
def test_it_uses_whatever_is_plainly_better_than_a_strike(seed):
    text = better_than_a_strike(Random(seed))
    assert uses_in_battles(text, [seed]), text


@pytest.mark.parametrize("seed", range(30))
def test_it_never_uses_what_only_harms_it(seed):
    text = only_harmful(Random(seed))
    assert not uses_in_battles(text, [seed]), text


@pytest.mark.parametrize(
    ("condition", "whom"), [("blessed", "Z"), ("cursed", "B"), ("lucky", "Z"), ("clumsy", "B")]
)
def test_a_condition_goes_to_friend_or_foe_by_what_it_does(condition, whom):
    giver = armed(f'[it]\ntarget = "anyone"\nrange = 6\ndo = [{{ give = "{condition}" }}]')
    fight = Arena("A w w B Z", A=giver, B=FIGHTER, Z=FIGHTER)
    fight.wear(fight.B, health=8)
    assert VETERAN(fight) == Use("it", getattr(fight, whom).number)


def test_the_champion_and_its_hint_use_it_too():
    fight = Arena("A Z", A=armed('[it]\nbase = "strike"\nhit = 30'), Z=FIGHTER)
    assert Champion()(fight) == hint(fight).command == Use("it", 1)
    assert hint(fight).reason == "attacks"


def test_it_leaves_a_slow_blow_that_is_no_harder():
    assert "it" not in turn(Arena("A Z", A=armed('[it]\nbase = "strike"\nactions = 3\nbonus = 1'), Z=FIGHTER))


@pytest.mark.parametrize(
    "text",
    ['when = "always"\nif = "flanking"\nhit = "3*hit"', 'base = "strike"\nif = "flanking"\nhit = 20'],
)
def test_it_walks_round_a_foe_to_where_it_is_flanking(text):
    fight = Arena(
        ". A . . .\n. . . . .\n. B Z . .\n. . . . .", A=armed(f"[it]\n{text}"), B=FIGHTER, Z=FIGHTER
    )
    while (command := VETERAN(fight)).action == "move":
        fight.apply(command)
    assert (fight.where(fight.A), command.target) == ("D3", fight.Z.number)


def test_it_walks_to_a_hurt_ally_to_mend_it():
    healer = armed('[it]\ntarget = "ally"\ndo = [{ gain = "health", amount = 12 }]')
    fight = Arena("B . . A w w . Z", A=healer, B=FIGHTER)
    fight.wear(fight.B, health=3)
    assert turn(fight)[:2] == ["move", "it"]


def test_it_leaps_a_river_to_get_at_an_archer():
    leaper = armed('[it]\ntarget = "hex"\nrange = 5\nuses = 1\ndo = [{ teleport = true }]')
    fight = Arena("A w w . Z", A=leaper, Z=warrior(bow=BOW, missile=6))
    assert turn(fight)[:2] == ["it", "strike"]


def test_it_sets_its_spear_for_a_foe_who_is_coming_and_not_for_one_who_cannot():
    spearman = armed('[it]\ndo = [{ give = "set" }]')
    fights = [Arena(drawing, A=spearman, Z=FIGHTER) for drawing in ("A . . . Z", "A w w w Z")]
    for fight in fights:
        fight.give(fight.A, "actions", left=1)
    assert [VETERAN(fight).action == "it" for fight in fights] == [True, False]


def test_it_strikes_the_twin_who_does_not_burst_as_it_falls():
    bomb = armed(
        '[it]\nwhen = "falls"\narea = "burst"\ncatches = "foes"\ndo = [{ lose = "health", amount = 15 }]'
    )
    for drawing in ("Y A Z", "Z A Y"):
        fight = Arena(drawing, A=FIGHTER, Y=bomb, Z=FIGHTER)
        fight.wear(fight.Y, health=3)
        fight.wear(fight.Z, health=3)
        assert VETERAN(fight) == Strike(fight.Z.number)


@pytest.mark.parametrize(
    "text",
    [
        'when = "attacked"\napplies_to = ["physical"]\ndo = [{ use = "strike" }]',
        'when = "is_hit"\ndo = [{ lose = "health", amount = 5 }]',
        'when = "answer"\ndo = [{ lose = "health", amount = 6 }]',
    ],
)
def test_it_strikes_the_twin_who_does_not_strike_back(text):
    assert VETERAN(Arena("Y A Z", A=FIGHTER, Y=armed(f"[it]\n{text}"), Z=FIGHTER)) == Strike(2)


def test_it_steps_off_a_hex_that_is_about_to_be_smashed():
    smasher = armed('[it]\ntarget = "hex"\nrange = 6\nannounced = true\nhit = 15')
    fight = Arena("A w w . Z .\n. w w . . .", A=smasher, Z=FIGHTER)
    marked = fight.at("D1")
    fight.do(Use("it", marked))
    fight.skip_to(fight.Z)
    turn(fight)
    assert fight.Z.position.hex != marked and fight.Z.health.points == fight.Z.health.maximum


def test_it_comes_at_a_watcher_by_no_more_watched_hexes_than_it_must():
    watcher = armed('[it]\nwhen = "foe_arrives"\nrange = 3\ndo = [{ lose = "health", amount = 19 }]')
    fight = Arena("A . . . . . . . Z", A=FIGHTER, Z=watcher)
    turn(fight)
    assert fight.A.health.points == fight.A.health.maximum


def test_it_strikes_from_the_ground_that_helps_it():
    library = written(
        terrain='[mud]\nsymbol = "m"\nabilities = [{ when = "always", bonus = 6, defence_bonus = 6 }]'
    )
    fight = Arena("A . m .\n. . Z .", own=library, A=FIGHTER, Z=FIGHTER)
    fight.apply(VETERAN(fight))
    assert fight.where(fight.A) == "C1"


@pytest.mark.parametrize(
    ("effect", "answer"), [("amount = 6", AnswerWith("it", 1)), ('amount = 6, to = "self"', Oppose())]
)
def test_it_gives_an_answer_of_its_own_when_that_is_better(effect, answer):
    defender = armed(f'[it]\nwhen = "answer"\ndo = [{{ lose = "health", {effect} }}]', melee=7)
    fight = Arena("A Z", A=warrior(melee=5, str=5), Z=defender)
    fight.do(Strike(1))
    assert VETERAN(fight) == answer


def test_a_sturdy_ally_covers_one_who_would_fall():
    guard = armed('[it]\nwhen = "answer"\ntarget = "ally"', armour=4)
    fight = Arena("A Y\n. Z", A=FIGHTER, Y=FIGHTER, Z=guard)
    fight.wear(fight.Y, health=3)
    fight.do(Strike(1))
    assert VETERAN(fight) == AnswerWith("it", 2)


def test_a_slow_blow_does_not_hide_the_quick_one_that_a_move_leaves_time_for():
    fight = Arena("A . . Z . .", A=armed('[it]\nbase = "strike"\nactions = 2\nhit = 20'), Z=FIGHTER)
    fight.wear(fight.Z, health=2)
    fight.give(fight.A, "actions", left=2)
    assert turn(fight) == ["move", "strike"]


@pytest.mark.parametrize(
    "text",
    [
        'target = "foe"\ndo = [{ give = "marked" }]\n[prey]\nwhen = "always"\nif = "other.has.marked"\nhit = "3*hit"',
        'do = [{ give = "marked" }]\n[smash]\nbase = "strike"\nif = "has.marked"\nhit = 20',
        'do = [{ give = "oiled" }]',
        'do = [{ give = "calm" }]',
    ],
)
def test_it_first_does_for_nothing_what_makes_its_blows_better(text):
    fight = Arena("A Z", A=armed(f"[it]\nactions = 0\nonce_a_turn = true\n{text}"), Z=FIGHTER)
    fight.wear(fight.A, health=8)
    assert VETERAN(fight).action == "it"


def test_it_lays_a_good_area_on_its_own_side():
    blesser = armed('[it]\ntarget = "hex"\nrange = 8\narea = "burst"\ndo = [{ give = "cursed" }]')
    fight = Arena("A w B C . . . w Y Z", A=blesser)
    for each in (fight.B, fight.C):
        fight.wear(each, health=5)
    assert VETERAN(fight) in (Use("it", fight.at("C1")), Use("it", fight.at("D1")))


def test_it_can_weigh_a_sweep_that_catches_a_phantom_made_in_mid_attack():
    own = written(abilities='[whirl]\nbase = "strike"\narea = "burst"\nsize = 3\ncatches = "foes"\nbonus = 5')
    fight = Arena("# A Z .", own=own, A=own.warrior("whirl", melee=8), Z=own.warrior("switch", "brace"))
    assert "whirl" in turn(fight)
