"""Moving, engagement, height and fire."""

import pytest

from game.battle.commands import EndTurn, Move
from game.content.abilities import Terrain
from tests.arena import TERRAIN, Aid, Arena, Shove, Strike, Taunt, shipped_only, warrior


def stops(fight):
    return "".join(sorted(fight.board.name(act.target)[0] for act in fight.legal() if isinstance(act, Move)))


@pytest.mark.parametrize(
    ("drawing", "columns"),
    [
        ("A r = . . . Z", "BCD"),
        ("A : . . . . Z", "BC"),
        ("A ~ t . . . Z", "B"),
        ("A . x . . . Z", "BC"),
        ("A . # . . . Z", "B"),
        ("A w . . . . Z", ""),
        ("A 1 1 1 . . Z", "BC"),
        ("A2 1 0 0 . . Z", "BCD"),
        ("A 2 . . . . Z", ""),
        ("A2 0 . . . . Z", ""),
        ("A B . . . . Z", "CD"),
        ("A . Z . . . .", "B"),
        (". . A Z . . .", "B"),
        (". . A Z2 . . .", "AB"),
    ],
)
def test_where_one_move_can_end(drawing, columns):
    assert stops(Arena(drawing)) == columns


def test_a_move_may_always_go_one_hex():
    assert stops(Arena("A t1 1 . Z", A=warrior(spd=-2))) == "B"


def test_passing_beside_an_enemy_ends_the_move():
    fight = Arena("A . . .\n # Z # #")
    assert (stops(fight), fight.refusal(Move(3))) == ("B", "too_far")


def test_the_fallen_neither_block_nor_engage():
    fight = Arena("A Y= . . . . Z")
    fight.wear(fight.Y, health=0)
    assert stops(fight) == "BCD"


def test_one_who_gets_up_under_another_steps_aside():
    fight = Arena("A B # . Z")
    fight.wear(fight.B, health=0)
    fight.do(Move(1))
    fight.roll("critical", Aid(1))
    assert (fight.where(fight.A), fight.where(fight.B), fight.B.status.able) == ("B1", "A1", True)


@pytest.mark.parametrize(("drawing", "bonus"), [("A1 Z", 2), ("A1 Z2", -2), ("A1 Z1", None)])
def test_height_counts_in_physical_attacks(drawing, bonus):
    fight = Arena(drawing)
    assert [fight.modifiers(act(1)).get("height") for act in (Strike, Shove, Taunt)] == [bonus, bonus, None]


def test_only_words_cross_a_cliff():
    fight = Arena("A2 Z")
    assert [fight.refusal(act(1)) for act in (Strike, Shove, Taunt)] == ["cliff", "cliff", None]


def test_fire_burns_on_entering_and_on_ending_a_turn():
    fight = Arena("A f . . Z", A=warrior(armour=4))
    fight.do(Move(2))
    assert fight.A.health.points == 17
    fight.do(Move(1))
    assert [loss.amount for loss in fight.forecast(EndTurn())[0].certain] == [3]
    fight.do(EndTurn())
    assert fight.A.health.points == 11


def test_one_whom_the_fire_fells_goes_no_further():
    fight = Arena("A f . . Z B", A=warrior(health=3))
    fight.do(Move(2))
    assert (fight.where(fight.A), fight.actor) == ("B1", fight.B)


def test_reach_over_several_moves_can_be_walked():
    fight = Arena(". t . . f . . .\n A . # . . : . .\n. B . 1 . . . Z")
    reach = fight.reach(fight.A, 3)
    assert {len(way.stops) for way in reach.values()} == {0, 1, 2, 3}
    for end, way in reach.items():
        with fight.supposing(*map(Move, way.stops)):
            assert fight.A.position.hex == end


def test_the_shipped_terrain_is_what_these_tests_draw_with():
    def shape(kind):
        tile, moments = kind.tile(0), [each.when for each in kind.all_abilities()]
        return (
            kind.symbol,
            bool(tile.cost),
            bool(tile.cover),
            bool(tile.burn),
            tile.blocks_sight,
            tile.deep,
            moments,
        )

    assert [shape(shipped_only().get(Terrain, kind.id)) for kind in TERRAIN] == [*map(shape, TERRAIN)]
