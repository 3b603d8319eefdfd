from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from game.authoring import own_files
from game.authoring import scenarios as edits
from game.content.abilities import Terrain
from game.content.library import Library
from game.content.model import SIDES, ContentError
from game.content.scenarios import Exit, Hold, Leader, Placement, Scenario, Survive
from game.content.warriors import Warrior, Weapon

GRASS, WALL = (
    Terrain(id="grass", name="Grass", symbol="."),
    Terrain(id="wall", name="Wall", symbol="#", cost=0),
)
ODD = Warrior(name="Odd", weapon=Weapon(name="Oar", damage=2))
FIELD = Scenario(
    name="Field",
    rounds=5,
    map=". . # .\n . . # .\n. . # .",
    heights="0 0 0 0\n 0 1 0 0\n0 0 0 2",
    terrain=(GRASS, WALL),
    blue=(Placement(ODD, "a1"), Placement(ODD, "b3")),
    amber=(Placement(ODD, "d3"),),
    objectives=(Hold(("b1", "d1"), 2), Exit("blue", ("d2",), 2)),
)


def test_a_wall_goes_round_warriors_and_objectives():
    assert edits.painted(FIELD, range(12), WALL).map == ". . # .\n # # # .\n# . # ."


def test_a_fill_stops_at_other_terrain_and_at_another_height():
    assert edits.patch(FIELD.board(), 0) == {0, 1, 4, 8, 9}


def test_growing_adds_open_ground_at_the_right_and_the_bottom():
    grown = edits.resized(FIELD, 5, 4)
    assert grown.map == ". . # . .\n . . # . .\n. . # . .\n . . . . ."
    assert grown.heights == "0 0 0 0 0\n 0 1 0 0 0\n0 0 0 2 0\n 0 0 0 0 0"
    assert (grown.blue, grown.amber, grown.objectives) == (FIELD.blue, FIELD.amber, FIELD.objectives)


def test_shrinking_loses_no_warrior_and_no_objective():
    shrunk = edits.resized(FIELD, 2, 3)
    assert [each.at for each in shrunk.blue + shrunk.amber] == ["a1", "b3", "a2"]
    assert [each.hexes for each in shrunk.objectives] == [("b1",), ("b2",)]


def test_an_exit_asks_for_no_more_than_are_left():
    assert edits.dismissed(FIELD, ("blue", 0)).objectives[1].count == 1


@pytest.mark.parametrize(
    ("edit", "arguments", "reason"),
    [
        (edits.resized, (2, 1), "no room"),
        (edits.dismissed, (("amber", 0),), "from 1 to 50"),
        (edits.placed, ("blue", ODD, 2), "C1 is wall"),
        (edits.moved, (("blue", 0), 11), "already stands on D3"),
        (edits.marked, (1, {7}, False), "from 1 to 200"),
    ],
)
def test_an_edit_that_would_break_it_is_refused(edit, arguments, reason):
    with pytest.raises(ContentError, match=reason):
        edit(FIELD, *arguments)


@pytest.mark.parametrize("written_out", [False, True])
def test_after_any_edits_the_file_reads_as_the_draft(written_out):
    chance, library = Random(written_out), Library()
    warriors = [ODD, *library.every(Warrior)[:3]]
    scenario = own_files.store(
        FIELD if written_out else edits.blank("Field", library.every(Terrain), warriors[1])
    )
    for _ in range(25):
        draft = scenario
        for _ in range(4):
            hexes, side = chance.choices(draft.board().hexes, k=3), chance.choice(SIDES)
            member, aim = (
                (side, chance.randrange(len(draft.band(side)))),
                chance.randrange(len(draft.objectives) or 1),
            )
            edit, *arguments = chance.choice(
                [
                    (edits.painted, hexes, chance.choice([*draft.terrain, 0, 1, 2])),
                    (edits.resized, chance.randint(2, 6), chance.randint(2, 6)),
                    (edits.placed, side, chance.choice(warriors), hexes[0]),
                    (edits.moved, member, hexes[0]),
                    (edits.dismissed, member),
                    (edits.promoted, member),
                    (edits.mustered, side, chance.choices(warriors, k=3)),
                    (edits.with_new_objective, chance.choice([Hold, Leader, Exit, Survive])),
                    (edits.without_objective, aim),
                    (lambda each, side=side: replace(each, favours=None if each.favours else side),),
                ]
            )
            with suppress(ContentError):
                draft = edit(draft, *arguments)
        scenario = own_files.store(draft, scenario)
        assert scenario == draft
