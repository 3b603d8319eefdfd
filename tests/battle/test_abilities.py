"""Each verb, moment, key and name of the language that no rule in `test_other_games.py` uses."""

import pytest
from pytest import approx

from game.ai.players import LEVELS, commands
from game.battle.battle import Battle
from game.battle.commands import EndTurn, Move, Oppose, Use
from game.battle.consequences import Give
from game.battle.events import Acted, Ended, Rolled, TurnBegan
from game.battle.extras import Announcements
from game.battle.forecasts import of_landing
from game.content import vocabulary
from game.content.model import SIDES
from game.content.scenarios import Exit
from game.content.warriors import Summons, Trait, Weapon
from tests.arena import (
    BOW,
    MASSIVE,
    Arena,
    Cast,
    Shoot,
    Shove,
    Strike,
    only,
    setup,
    tradition,
    warrior,
    written,
)
from tests.battle.oracle import assert_odds

IT = Use("it", 1)


def having(text, drawing="A Z", conditions="[marked]\nrounds = 9", holder="A", sheet=None, **given):
    """The holder has one ability, `it`, with those keys."""
    own = written(abilities=f"[it]\n{text}", conditions=conditions)
    return Arena(drawing, own=own, **{"dice": "d20", holder: own.warrior("it", **sheet or {})} | given)


def places(fight):
    return " ".join(fight.where(each) for each in fight.fighters)


@pytest.mark.parametrize(
    ("effect", "drawing", "after"),
    [
        ("pull = 2", "A . . . Z", "A1 C1"),
        ("pull = 9", "A . . . Z", "A1 B1"),
        ("push = 1, to = 'self'", ". A Z", "A1 C1"),
        ("step = 2", "A t t . Z", "C1 E1"),
        ("step = 9", "A . . . Z", "D1 E1"),
        ("step = -2", "# . A Z", "B1 D1"),
        ("swap = true", "A . . Z", "D1 A1"),
        ("teleport = true", "A w w Z .", "E1 D1"),
    ],
)
def test_ways_to_move(effect, drawing, after):
    fight = having(f"target = 'foe'\nrange = 4\ndo = [{{ {effect} }}]", drawing)
    assert assert_odds(fight, IT) == {(20, 20): 1}
    fight.do(IT)
    assert places(fight) == after


@pytest.mark.parametrize("effect", ["push = 1", "pull = 1", "swap = true"])
def test_the_massive_are_not_moved(effect):
    fight = having(
        f"target = 'foe'\nrange = 2\ndo = [{{ {effect} }}]", "A . Z .", Z=warrior(traits=(MASSIVE,))
    )
    fight.do(IT)
    assert places(fight) == "A1 C1"


def test_ice_bridges_deep_water_and_whoever_is_on_it_when_it_melts_steps_off():
    fight = having("target = 'hex'\ndo = [{ terrain = 'bridge', rounds = 1 }]", "A w w w Z")
    for act in (Use("it", 1), Move(1)):
        fight.do(act)
    fight.skip_to(round=2)
    assert places(fight) == "B1 E1"
    fight.skip_to(round=3)
    assert (places(fight), fight.board.tiles[1].terrain) == ("A1 E1", "deep_water")


@pytest.mark.parametrize(("keys", "level"), [("", 0), ("levels = 3", 3)])
def test_one_who_is_no_caster_can_call_a_creature_which_then_takes_turns(keys, level):
    wolf = Summons(3, warrior(name="Wolf"))
    fight = having(
        f"{keys}\ntarget = 'hex'\ndo = [{{ summon = 'creature' }}]", "A . . Z", sheet={"summons": (wolf,)}
    )
    fight.do(Use("it", 1, level=level))
    assert [fight.name(each.who) for each in only(TurnBegan, fight.skip_to(round=2))] == [
        "A’s wolf",
        "Z",
        "A",
    ]


def test_actions_are_taken_and_given():
    fight = having(
        "target = 'foe'\nactions = 0\nuses = 1\ndo = [{ actions = -2 }, { actions = 1, to = 'self' }]"
    )
    fight.do(IT)
    assert (fight.A.actions.left, fight.Z.actions.left) == (4, 1)


def test_stabilise_and_escape():
    fight = having(
        "target = 'ally'\ndo = [{ stabilise = 'resolve' }, { escape = true, to = 'self' }]", "A B C Z"
    )
    fight.wear(fight.B, resolve=-1)
    fight.do(IT)
    assert (fight.A.status.states, fight.B.status.states) == (("escaped",), ("broken", "stable_mind"))


def test_a_battle_in_which_only_summoned_creatures_are_left_comes_to_an_end():
    own = written(
        abilities="[it]\ntarget = 'hex'\ndo = [{ escape = true, to = 'self' }, { summon = 'creature' }]"
    )
    leaver = own.warrior("it", summons=(Summons(1, warrior()),))
    fight = Arena("A . . Z", rounds=3, A=leaver, Z=leaver)
    fight.do(Use("it", fight.at("B1")))
    fight.skip_to(fight.Z)
    fight.do(Use("it", fight.at("C1")))
    assert [each.status.present for each in fight.fighters] == [False, False, True, True]
    fight.do(EndTurn())  # the second creature's
    assert (fight.pending, fight.ending, fight.round) == (None, Ended(None, "limit"), 3)


@pytest.mark.parametrize(
    ("keys", "hurt"),
    [
        ("target = 'foe'\narea = 'arc'", "BXZ"),
        ("target = 'foe'\narea = 'arc'\ncatches = 'foes'", "XZ"),
        ("target = 'foe'\narea = 'burst'\ncatches = 'allies'", "B"),
        ("target = 'foe'\narea = 'line'\nsize = 2", "YZ"),
        ("target = 'hex'\nrange = 2\narea = 'burst'", "ABXYZ"),
        ("area = 'burst'", "BWXZ"),
    ],
)
def test_areas(keys, hurt):
    fight = having(f"{keys}\nhit = 1", ". . B .\n W A Z Y\n. . X .")
    aim = {"foe": fight.Z.number, "hex": fight.Z.position.hex, "self": -1}[fight.A.sheet.abilities[-1].target]
    fight.do(Use("it", aim))
    assert "".join(fight.name(each.number) for each in fight.fighters if each.health.points == 19) == hurt


def test_thorns_answer_each_hit_by_its_grade():
    fight = having(
        "when = 'is_hit'\ndo = [{ lose = 'health' }]\ncritical = [{ lose = 'health', amount = 'dealt' }]",
        holder="Z",
    )
    assert assert_odds(fight, Strike(1), Oppose()) == approx(
        {(17, 20): 0.25, (19, 17): 0.25, (19, 14): 0.45, (7, 8): 0.05}
    )


def test_a_riposte_follows_the_blow_while_its_owner_stands():
    fight = having(
        "when = 'is_hit'\nstamina = 1\ndo = [{ use = 'strike' }]", "A Z Y", holder="Z", sheet={"health": 12}
    )
    odds = assert_odds(fight, Strike(2), Oppose())
    assert (odds[20, 20, 0], odds[14, 20, 9], odds[8, 20, 6]) == approx((0.05, 0.25 * 0.45, 0.45 * 0.05))


def test_a_die_rolled_when_attacked_is_in_the_forecast():
    fight = having(
        "when = 'attacked'\ndo = [{ give = 'weaving', die = 4, to = 'self' }]",
        conditions="[weaving]\nabilities = [{ when = 'always', defence_bonus = 'amount', used_up = true }]",
        holder="Z",
    )
    chances = [each.chance for each in fight.forecast(Strike(1))[0].outcomes if each.result.grade == "full"]
    assert sum(chances) == approx((9 + 8 + 7 + 6) / 4 / 20)


def test_a_reaction_sees_the_move_that_set_it_off():
    own = written(
        abilities="""
        [brace]
        when = "foe_arrives"
        do = [{ use = "strike" }]
        [impale]
        when = "always"
        hit = "hit * (1 + other.moves)"
        """
    )
    fight = Arena("A . Z", own=own, dice="d20", A=warrior(health=30), Z=own.warrior("brace", "impale"))
    assert assert_odds(fight, Move(1)) == approx(
        {(30, 20): 0.25, (24, 20): 0.25, (18, 20): 0.45, (6, 20): 0.05}
    )


def test_a_free_action_is_still_only_once_a_turn():
    own = written(
        abilities="""
        [second_wind]
        once_a_turn = true
        do = [{ actions = 1 }]
        [bloodlust]
        when = "hits"
        do = [{ use = "second_wind" }]
        """
    )
    fight = Arena("A Z", own=own, A=own.warrior("bloodlust"), oppose_cost=0, repeat_penalty=0)
    left = []
    for _ in range(2):
        fight.roll("partial", Strike(1))
        left.append(fight.A.actions.left)
    assert left == [3, 2]


@pytest.mark.parametrize("when", ["turn_start", "turn_end"])
def test_a_trigger_that_is_once_a_turn_goes_off_every_turn(when):
    fight = having(f"when = '{when}'\nonce_a_turn = true\ndo = [{{ lose = 'health' }}]")
    fight.skip_to(fight.Z, round=4)
    assert fight.A.health.points == 16


def test_a_condition_that_ends_with_a_fall_still_answers_that_fall():
    fight = having(
        "do = [{ give = 'defiant' }]",
        conditions="[defiant]\nabilities = [{ when = 'falls', do = [{ gain = 'health', amount = '1 - health' }] }]",
    )
    fight.do(Use("it"))
    fight.wear(fight.A, health=-5)
    assert (fight.A.health.points, fight.A.status.able, fight.A.loadout.amounts) == (1, True, {})


def test_one_who_has_no_room_to_get_up_does_so_once_there_is():
    fight = having("target = 'ally'\ndo = [{ summon = 'phantom', rounds = 0 }, { gain = 'health' }]", "A B Z")
    fight.wear(fight.B, health=0)
    fight.do(IT)
    assert (fight.B.health.points, fight.B.status.able) == (1, False)
    fight.skip_to(round=3)
    assert fight.B.status.able


def test_a_certain_loss_is_the_same_whatever_the_grade():
    fight = having("target = 'foe'\nattack = -5\ndo = [{ lose = 'health', to = 'self' }]")
    assert len({each.consequences for each in fight.forecast(IT)[0].outcomes}) == 1


def test_an_announced_action_is_forecast_on_those_who_are_there_now():
    fight = having("target = 'hex'\nrange = 2\nannounced = true\nhit = 5", "A . Z")
    fight.do(Use("it", 2))
    (waiting,) = fight.world.extra(fight.A, Announcements).waiting
    foreseen = fight.foresee(of_landing(fight.world, 0, waiting).certain)
    assert (fight.skip_to(fight.A)[-1:], fight.Z.health.points) == (foreseen, 15)


@pytest.mark.parametrize(
    ("mine", "its", "lost"),
    [
        ("pierce = 1", "armour = 1", 4),
        ("pierce = 9", "armour = 1", 6),
        ("hit = 'hit + 1'", "armour = -9", 7),
        ("target = 'foe'\narmour = -1", "target = 'foe'\nhit = 'hit - 2'", 3),
    ],
)
def test_modifiers_and_auras_that_change_a_hit(mine, its, lost):
    own = written(abilities=f"[mine]\nwhen = 'always'\n{mine}\n[its]\nwhen = 'always'\n{its}")
    fight = Arena("A Z", own=own, A=own.warrior("mine"), Z=own.warrior("its", armour=2))
    fight.roll("full", Strike(1), Oppose())
    assert 20 - fight.Z.health.points == lost


def test_advantages_count_where_the_dice_have_them():
    own = written(
        abilities="[keen]\nwhen = 'always'\nadvantage = 3\n[shifty]\nwhen = 'always'\ndefence_advantage = 1"
    )
    fight = Arena("A Z", "advantage", own=own, A=own.warrior("keen"), Z=own.warrior("shifty"))
    assert dict(fight.forecast(Strike(1))[0].check.advantages) == {"keen": 3, "shifty": -1}


def test_aiming_is_used_up_by_the_next_shot_and_by_nothing_else():
    fight = having(
        "do = [{ give = 'aiming', amount = 3 }]",
        "A . Z",
        "[aiming]\nrounds = 1\nabilities = [{ when = 'always', applies_to = ['missile'], bonus = 'amount', used_up = true }]",
        sheet={"bow": BOW},
        actions=5,
    )
    fight.do(Use("it"))
    fight.roll("partial", Use("taunt", 1), Oppose())
    assert dict(only(Rolled, fight.roll("partial", Shoot(1)))[0].check.modifiers)["aiming"] == 3
    assert "aiming" not in fight.modifiers(Shoot(1))


def test_the_ground_can_give_an_action():
    own = written(
        terrain="[well]\nsymbol = 'o'\nabilities = [{ name = 'Drink', do = [{ gain = 'stamina', amount = 4 }] }]"
    )
    fight = Arena("A o . Z", own=own)
    fight.wear(fight.A, stamina=5)
    assert fight.refusal(Use("drink")) == "cannot"
    for act in (Move(1), Use("drink"), Move(0)):
        fight.do(act)
    fight.skip_to(fight.A)
    assert (fight.A.stamina.points, fight.refusal(Use("drink"))) == (9, "cannot")


def test_a_scenarios_abilities_are_everyones_and_outlast_signatures_as_traits_do():
    own = written(abilities="[gloom]\nwhen = 'always'\nbonus = -1\n[keen]\nwhen = 'always'\nbonus = 2")
    keen = own.abilities("keen")
    armed = warrior(
        weapon=Weapon(damage=6, abilities=keen), tradition=tradition(abilities=keen), abilities=keen
    )
    fight = Arena(
        "A Z",
        own=own,
        everyone=["gloom"],
        signatures=False,
        A=armed,
        Z=warrior(traits=(Trait(abilities=keen),)),
    )
    assert fight.modifiers(Strike(1)) == {"rating": 0, "defence": 0, "gloom": -1}
    fight.do(EndTurn())
    assert fight.modifiers(Strike(0)) == {"rating": 0, "defence": 0, "gloom": -1, "keen": 2}


SHEET = {
    "str": 1,
    "dex": 2,
    "con": 3,
    "spd": 4,
    "int": 5,
    "wil": -1,
    "cha": -2,
    "melee": 6,
    "missile": 7,
    "evade": 8,
    "magic": 9,
    "presence": 10,
    "nerve": 3,
    "armour": 4,
    "size": 11,
}
#: In the battle of `test_each_name`: the owner's, and the other warrior's.
OF_WARRIOR = {name: (value, 6 * (name == "size")) for name, value in SHEET.items()} | {
    "tradition": (5, 0), "best_physical": (3, 0), "best_mental": (5, 0),
    "weapon": (7, 6), "weapon_bonus": (-3, 0), "reach": (2, 1),
    "missile_weapon": (5, 0), "missile_bonus": (2, 0), "missile_range": (12, 0),
    "shield": (1, 0), "pace": (4, 3), "max_health": (26, 20), "max_stamina": (16, 13), "max_resolve": (12, 0),
    "mindless": (0, 1), "has_pools": (1, 1), "highest_level": (9, 0), "summon_level": (2, 0), "strikes_health": (0, 1),
    "health": (21, 19 - 4), "stamina": (15, 11), "resolve": (10, 0), "able": (1, 1), "immovable": (0, 1), "exhaustion": (0, 1),
    "moves": (2, 0), "attacks": (1, 0), "creatures": (1, 0), "foe": (0, 1), "self": (1, 0), "has.marked": (0, 4),
    "height": (1, 0), "cover": (0, 2), "engaged": (1, 1), "on_exit": (0, 1),
    "foes_adjacent": (1, 2), "allies_adjacent": (1, 0), "other_foes": (0, 1),
}  # fmt: skip
OF_MOMENT = {
    "distance": 1, "above": 1, "flanking": 1, "physical": 1, "ranged": 0, "favoured": 1, "weak": 0,
    "round": 1, "level": 3, "power": 2, "raises": 0, "dealt": 4, "rules.pace": 3, "rules.health": 26, "rules.dice.d20": 1,
}  # fmt: skip
VALUES = OF_MOMENT | {
    prefix + name: value
    for name, both in OF_WARRIOR.items()
    for prefix, value in zip(("", "other."), both, strict=True)
}


def test_each_name():
    # `amount` and `hit` belong to conditions and modifiers, which are tested above.
    every = {*vocabulary.OF_WARRIOR, *vocabulary.BETWEEN, *vocabulary.OF_ACTION, *vocabulary.MOMENT}
    assert every - VALUES.keys() == {"amount", "hit"}
    probe = "target = 'foe'\nlevels = 3\nmode = 'attack'\nattack = 9\nhit = 2\n"
    probe += "success = [{{ give = 'marked', amount = '100 + {}' }}]"
    own = written(
        abilities="\n".join(f"[probe_{n}]\n{probe.format(name)}" for n, name in enumerate(VALUES)),
        conditions="[marked]\nrounds = 9",
    )
    owner = own.warrior(
        *(f"probe_{n}" for n in range(len(VALUES))),
        **SHEET,
        weapon=Weapon(damage=7, bonus=-3, reach=2),
        bow=Weapon(damage=5, bonus=2, range=12),
        shield=True,
        tradition=tradition(favoured="attack", pool="stamina"),
    )
    other = warrior(traits=(MASSIVE, Trait(mindless=True)))
    exits = [Exit("amber", ("D1",))]
    fight = Arena("A . 1 Zt B", own=own, objectives=exits, dice="d20", actions=6, A=owner, Z=other)
    for act in (Move(1), Move(2)):
        fight.do(act)
    fight.roll("full", Cast(1, 0, "summon", 2))
    fight.roll("full", Shove(2), Oppose())
    fight.wear(fight.A, health=21, stamina=15, resolve=10)
    fight.give(fight.Z, "stamina", points=11)
    fight.give(fight.Z, "health", points=19)
    fight.give(fight.Z, "fatigue", level=1)
    Give(2, "marked", 4, 9).apply(fight.world)
    found = {
        name: fight.forecast(Use(f"probe_{n}", 2, level=3))[0].outcomes[-1].consequences[-1].amount - 100
        for n, name in enumerate(VALUES)
    }
    assert found == VALUES


@pytest.mark.parametrize("level", LEVELS)
def test_a_warrior_who_starts_on_its_exit_leaves_in_the_first_round(level):
    battle = Battle(setup("A . . . . . . . . . . Z", objectives=[Exit("amber", ("L1",))], rounds=6))
    for command in commands(battle, dict.fromkeys(SIDES, LEVELS[level].decide)):
        battle.apply(command)
    assert (battle.ending, battle.round) == (Ended("amber", "exit"), 1)


def test_a_warrior_who_is_pushed_onto_its_exit_leaves_as_its_turn_starts():
    fight = Arena("A Z . Y", objectives=[Exit("amber", ("C1",))])
    fight.roll("full", Shove(2), Oppose())
    assert fight.ending is None
    assert only(Acted, fight.skip_to(fight.Z)) == [Acted(0, EndTurn()), Acted(1, EndTurn())]
    assert (fight.Z.status.states, fight.ending) == (("escaped",), Ended("amber", "exit"))
