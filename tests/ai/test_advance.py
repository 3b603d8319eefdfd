"""The computer looks as if it wants to win: it presses on, keeps its ranks, and does not stand to be shot."""

import pytest

from game.ai.champion import Champion
from game.ai.veteran import VETERAN
from game.battle.commands import EndTurn, Use
from game.content.scenarios import Hold, Leader, Survive
from tests.ai.turns import turn
from tests.arena import BOW, Arena, Shoot, caster, tradition, warrior, written

FIGHTER = warrior(melee=5, str=1, nerve=5)
BRUTE = warrior(melee=7, str=3, nerve=7)
ARCHER = warrior(bow=BOW, missile=7, dex=2, nerve=5)
both_levels = pytest.mark.parametrize("player", [VETERAN, Champion(work=60)], ids=["veteran", "champion"])


def field(columns, rows, **places):
    """Open ground, with each warrior on the hex that is named."""
    at = {name: letter for letter, name in places.items()}
    return "\n".join(
        " ".join(at.get(f"{chr(65 + column)}{row + 1}", ".") for column in range(columns))
        for row in range(rows)
    )


def apart(fight, one, other):
    return fight.board.distance(one.position.hex, other.position.hex)


def under_fire(fight, rounds):
    """Amber stands still, and Z shoots at A whenever it can."""
    while fight.pending and fight.round <= rounds:
        if fight.pending.side == "blue" or fight.pending.kind == "answer":
            fight.apply(VETERAN(fight))
        else:
            shot = Shoot(fight.A.number)
            fight.apply(EndTurn() if fight.refusal(shot) else shot)


@pytest.mark.parametrize(
    ("goal", "foes"), [(Hold(("E2", "E3"), 4), "L"), (Survive("blue"), "M")], ids=["hold", "survive"]
)
def test_four_against_two_it_presses_on_though_waiting_would_win(goal, foes):
    drawing = field(16, 4, A="F2", B="E2", C="E3", D="D2", Y=f"{foes}2", Z=f"{foes}3")
    fight = Arena(drawing, objectives=[goal], **dict.fromkeys("ABCDZ", FIGHTER), Y=ARCHER)
    turn(fight)
    assert apart(fight, fight.A, fight.Y) <= 3


@pytest.mark.parametrize("objectives", [[], [Hold(("G3",), 4)]], ids=["rout", "hold"])
def test_it_comes_up_to_an_ally_who_has_gone_ahead(objectives):
    drawing = field(14, 5, A="B3", B="G3", X="K2", Y="K3", Z="K4")
    fight = Arena(drawing, objectives=objectives, A=FIGHTER, B=FIGHTER, X=BRUTE, Y=BRUTE, Z=ARCHER)
    turn(fight)
    assert apart(fight, fight.A, fight.B) <= 2


def test_it_does_not_go_in_alone_against_three():
    drawing = field(20, 3, A="H2", B="A1", C="A3", X="L1", Y="L2", Z="L3")
    fight = Arena(drawing, objectives=[Hold(("J2",), 4)], **dict.fromkeys("ABCXYZ", FIGHTER))
    turn(fight)
    assert not fight.world.engaged(fight.A)


@both_levels
def test_a_hurt_leader_stays_among_its_own_and_out_of_the_corner(player):
    drawing = field(13, 7, A="D4", B="E3", C="E5", Y="K4", Z="K5")
    fight = Arena(drawing, objectives=[Leader("amber")], A=FIGHTER, B=FIGHTER, C=FIGHTER, Y=ARCHER, Z=ARCHER)
    fight.wear(fight.A, health=10)
    turn(fight, player)
    assert len(fight.board.neighbours(fight.A.position.hex)) == 6
    assert min(apart(fight, fight.A, ally) for ally in (fight.B, fight.C)) <= 3


def test_it_charges_the_archer_and_not_the_nearer_foe_on_an_island():
    drawing = ". w w w . . . . . . . .\n w w w w . . . . . . . Z\nY w w w A . . . . . . ."
    fight = Arena(drawing, A=FIGHTER, Y=FIGHTER, Z=ARCHER)
    under_fire(fight, 2)
    assert fight.Z.health.points < fight.Z.health.maximum or apart(fight, fight.A, fight.Z) == 1


def test_it_makes_for_the_foe_with_the_shorter_way():
    rows = ["Y . w A . . . . . . . . . Z", *[". . w" + " ." * 11] * 8, ". . =" + " ." * 11]
    fight = Arena("\n".join(rows), A=FIGHTER, Y=FIGHTER, Z=FIGHTER)
    turn(fight)
    assert apart(fight, fight.A, fight.Z) < 8


def test_it_leaves_the_range_of_a_bow_that_it_cannot_get_at():
    drawing = ". w w w . . . . . . . . . .\nZ w w w . A . . . . . . . .\n. w w w . . . . . . . . . ."
    fight = Arena(drawing, A=FIGHTER, Z=ARCHER)
    under_fire(fight, 12)
    assert fight.A.health.points == fight.A.health.maximum


def test_an_archer_walks_up_to_shoot_at_a_foe_across_the_water():
    fight = Arena("A" + " ." * 14 + " w w Z", A=ARCHER, Z=FIGHTER)
    made = turn(fight)
    fight.skip_to(fight.A)
    assert "shoot" in made + turn(fight)


@both_levels
@pytest.mark.parametrize("objectives", [[Hold(("G3",), 4)], [Leader("amber")]], ids=["ranker", "leader"])
def test_it_never_spends_a_turn_on_two_moves_away_from_the_fight(player, objectives):
    drawing = field(15, 7, A="F4", B="G3", C="G5", X="K3", Y="K4", Z="K5")
    bands = {"A": warrior(nerve=5), "B": FIGHTER, "C": FIGHTER, "X": ARCHER, "Y": ARCHER, "Z": BRUTE}
    fight = Arena(drawing, objectives=objectives, **bands)
    fight.wear(fight.A, health=10)
    before = apart(fight, fight.A, fight.Y)
    made = turn(fight, player)
    assert made.count("move") < 2 or apart(fight, fight.A, fight.Y) <= before


def test_it_gets_up_before_it_walks():
    own = written(
        conditions="""[sprightly]
            rounds = 2
            abilities = [{ when = "always", pace = -2 }, { name = "Sit", do = [{ end = "sprightly" }] }]""",
        abilities='[trip]\ntarget = "foe"\nrange = 9\nuses = 1\ndo = [{ give = "sprightly" }]',
    )
    fight = Arena(
        "A . . . . . . . . Z", own=own, objectives=[Hold(("H1",), 1, 1)], A=own.warrior("trip"), Z=FIGHTER
    )
    fight.do(Use("trip", fight.Z.number))
    fight.skip_to(fight.Z)
    fight.give(fight.Z, "actions", left=2)
    assert turn(fight)[:2] == ["sit", "move"]


def test_it_summons_no_creature_where_no_way_leads_to_a_foe():
    barred = ("attack", "heal", "ward", "influence", "move", "alter", "conjure", "illusion")
    summoner = caster(int=3, wil=2, tradition=tradition(barred=barred))
    fight = Arena("A . w w # # Z", A=summoner, Z=FIGHTER)
    assert "cast_summon" not in turn(fight)
