"""Situations with one plainly right answer."""

from game.ai.veteran import Veteran
from game.battle.commands import Move, Oppose, SpendHeroPoint, TakeHit
from game.content.scenarios import Exit, Hold, Leader, Survive
from tests.arena import BOW, MINDLESS, Arena, PressOn, Rally, Shove, Strike, caster, tradition, warrior

VETERAN = Veteran()
FIGHTER = warrior(melee=5, str=1, nerve=5)
ARCHER = warrior(bow=BOW, missile=6)
MODES = ("attack", "heal", "ward", "influence", "move", "alter", "conjure", "illusion", "summon")


def turn(fight):
    """The commands of the warrior whose turn it is."""
    actor, made = fight.actor, []
    while fight.pending and fight.actor is actor:
        command = VETERAN(fight)
        made += [command] * (fight.pending.kind == "turn")
        fight.apply(command)
    return made


def knowing(mode):
    return caster(int=3, wil=2, tradition=tradition(barred=tuple(each for each in MODES if each != mode)))


def mode_of(spell):
    return spell.action.removeprefix("cast_")


def spells(commands):
    return [each for each in commands if each.action.startswith("cast_")]


def test_it_finishes_off_the_weaker_of_two_foes():
    fight = Arena("Y A Z", A=FIGHTER, Y=FIGHTER, Z=FIGHTER)
    fight.wear(fight.Z, health=5)
    assert VETERAN(fight) == Strike(fight.Z.number)


def test_it_strikes_the_leader_before_his_twin():
    fight = Arena("Z A Y", objectives=[Leader("blue")], A=FIGHTER, Y=FIGHTER, Z=FIGHTER)
    assert VETERAN(fight) == Strike(fight.Y.number)


def test_it_shoves_a_foe_in_armour_into_the_fire():
    fight = Arena("A Z f", A=warrior(melee=7), Z=warrior(armour=4, traits=(MINDLESS,)))
    fight.wear(fight.Z, health=3)
    fight.give(fight.Z, "actions", left=0)
    assert VETERAN(fight) == Shove(fight.Z.number)


def test_it_steps_out_of_the_fire():
    fight = Arena("Af Z\n. .", A=FIGHTER, Z=FIGHTER)
    turn(fight)
    assert fight.where(fight.A) != "A1"


def test_it_goes_the_long_way_round_a_river():
    rows = ["A . w . . . . Z", *[". . w . . . . ."] * 5, ". . = . . . . ."]
    fight = Arena("\n".join(rows), A=FIGHTER, Z=FIGHTER)
    turn(fight)
    assert fight.board.place(fight.A.position.hex)[1] >= 5


def test_it_takes_the_ground_that_wins_the_battle_over_a_blow():
    fight = Arena(". . A . . . Z", objectives=[Hold(("A1",), 1, 1)], A=FIGHTER, Z=FIGHTER)
    turn(fight)
    assert fight.where(fight.A) == "A1"


def test_it_leaves_by_the_exit_when_that_wins():
    fight = Arena(". . . . A . Z", objectives=[Exit("blue", ("A1",))], A=FIGHTER, Z=FIGHTER)
    turn(fight)
    assert fight.ending.how == "exit"


def test_two_runners_both_leave_in_time_though_a_foe_tempts_them():
    archer, goals = warrior(bow=BOW, missile=7), [Exit("blue", ("A1",), 2), Survive("amber")]
    fight = Arena(". . . . . . . . A B w Z", objectives=goals, rounds=1, A=archer, B=archer)
    turn(fight), turn(fight)
    assert fight.ending.how == "exit"


def test_it_does_not_seek_a_fight_when_it_need_only_survive():
    drawing = ". . A . . . . . . . . . Z"
    waiting, pressing = (
        Arena(drawing, objectives=[Survive("blue")], signatures=False),
        Arena(
            drawing, objectives=[Survive("amber")], signatures=False
        ),  # or it might delay before it advances
    )
    turn(waiting), turn(pressing)
    assert waiting.A.position.hex <= waiting.at("C1") < pressing.A.position.hex


def test_one_who_need_only_survive_still_goes_to_a_friend_who_is_beset():
    fight = Arena("A . . . . . . B Z", objectives=[Survive("blue")], A=FIGHTER, B=FIGHTER, Z=FIGHTER)
    turn(fight)
    assert fight.board.distance(fight.A.position.hex, fight.Z.position.hex) <= 3


def test_it_braves_stronger_foes_for_ground_that_would_lose_the_battle():
    brute = warrior(melee=8, str=3, nerve=8)
    goal = [Hold(("F1", "G1"), 1, 1)]
    fight = Arena("A . . . . . Z Y", objectives=goal, A=FIGHTER, Z=brute, Y=brute)
    turn(fight)
    assert fight.where(fight.A) == "F1"


def test_it_does_not_run_its_last_action_into_the_arms_of_two_foes():
    fight = Arena("A . . . Z\n. . . . Y", objectives=[Hold(("D1", "E1"), 4)], A=FIGHTER, Z=FIGHTER, Y=FIGHTER)
    fight.give(fight.A, "actions", left=1)
    turn(fight)
    assert not fight.world.engaged(fight.A)


def test_with_nothing_to_hold_it_still_comes_to_blows():
    fight = Arena("A . . t . . . . Z\nB . : . . . . . Y", "table", rounds=4)
    while fight.pending:
        turn(fight)
    assert any(each.health.points < each.health.maximum for each in fight.fighters)


def test_an_archer_steps_back_to_shoot():
    fight = Arena(". . A Z", A=warrior(bow=BOW, missile=6), Z=FIGHTER)
    assert [command.action for command in turn(fight)][:2] == ["move", "shoot"]


def test_it_rallies_a_broken_ally():
    fight = Arena("B A . . . . . . . . . . Z", A=warrior(presence=5))
    fight.wear(fight.B, resolve=0)
    assert Rally(fight.B.number) in turn(fight)


def test_it_spends_a_hero_point_on_a_last_blow():
    fight = Arena("A Z", A=warrior(melee=5, hero_points=1), Z=FIGHTER)
    fight.wear(fight.Z, health=3)
    fight.give(fight.A, "actions", left=0)
    assert VETERAN(fight) == SpendHeroPoint()


def test_it_presses_on_when_too_weary_to_move():
    fight = Arena("A . . Z", "advantage")
    fight.give(fight.A, "fatigue", level=4)
    assert VETERAN(fight) == PressOn()


def test_it_opposes_a_deadly_blow_but_keeps_its_last_action_against_a_feeble_one():
    def answer(damage, left):
        fight = Arena("A Z", A=warrior(melee=5, str=damage), Z=warrior(melee=6, str=2, armour=3))
        fight.give(fight.Z, "actions", left=left)
        fight.do(Strike(fight.Z.number))
        return VETERAN(fight)

    assert (answer(5, 3), answer(-3, 1)) == (Oppose(), TakeHit())


def test_it_heals_a_dying_ally_back_to_its_feet():
    fight = Arena("A B . . . . . . . . Z", A=knowing("heal"), B=FIGHTER)
    fight.wear(fight.B, health=-1)
    assert [(mode_of(each), each.target) for each in spells(turn(fight))] == [("heal", fight.B.number)]


def test_it_bursts_on_a_crowd_of_foes_but_not_among_its_friends():
    crowd = Arena("A . . . X Y\n. . . . Z .", A=knowing("attack"))
    melee = Arena("A . . . B Z\n. . . . C D", A=knowing("attack"))
    assert [mode_of(spells(turn(fight))[0]) for fight in (crowd, melee)] == ["burst", "attack"]


def test_it_hurls_a_foe_through_the_flames():
    fight = Arena("A . . w Z f f f", A=knowing("move"))
    (cast,) = spells(turn(fight))
    assert (cast.target, cast.direction) == (fight.Z.number, 0)


def test_it_walls_off_a_bridge():
    fight = Arena(
        ". . w . .\nA . = . Z\n. . w . .", objectives=[Survive("blue")], A=knowing("conjure"), Z=FIGHTER
    )
    assert [mode_of(each) for each in spells(turn(fight))] == ["conjure"]


def test_it_does_not_wall_its_own_side_off_from_the_ground_to_hold():
    drawing = """
        . . w . . . . . .
        . . w . . . . . Y
        A . = . . . . . .
        B . w . . . . . Z
        . . w . . . . . .
    """
    fight = Arena(
        drawing, objectives=[Hold(("G3",), 3)], A=knowing("conjure"), B=ARCHER, Y=FIGHTER, Z=FIGHTER
    )
    turn(fight)
    walled = {fight.board.name(spot) for each in fight.world.ground.overlays for spot in each.hexes}
    assert walled and walled.isdisjoint({"C3", "D2", "D3", "D4"})  # the bridge, and the ways off it


def test_it_raises_a_wall_before_an_archer():
    fight = Arena("A w w . . Z", A=knowing("conjure"), Z=ARCHER)
    [wall] = spells(turn(fight))
    assert mode_of(wall) == "conjure" and wall.target in (fight.at("D1"), fight.at("E1"))


def test_it_lends_a_hand_to_a_fight_with_whatever_mode_it_has():
    for mode in ("ward", "influence", "alter", "summon"):
        fight = Arena("A . . . B Z\n. . . . . .", A=knowing(mode), B=FIGHTER, Z=FIGHTER)
        assert [mode_of(each) for each in spells(turn(fight))] == [mode]


def test_it_pins_an_archer_with_a_phantom():
    fight = Arena("A w w w . Z", A=knowing("illusion"), Z=warrior(bow=BOW, missile=6))
    assert [(mode_of(each), each.target) for each in spells(turn(fight))] == [("illusion", fight.at("E1"))]


def test_it_will_not_break_itself_for_a_greater_spell():
    fresh, spent = (Arena("A . . w Z", A=knowing("attack")) for _ in range(2))
    spent.wear(spent.A, resolve=3)
    levels = [[each.level for each in spells(turn(fight))] for fight in (fresh, spent)]
    assert levels[0] > levels[1] and spent.A.status.able


def test_it_takes_the_high_ground_to_strike_from():
    fight = Arena("A . 1 .\n. . Z .", A=FIGHTER, Z=FIGHTER)
    assert VETERAN(fight) == Move(fight.at("C1"))
