import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from game.content.scenarios import Exit, Hold, Placement, Survive
from game.content.warnings import warnings_about
from tests.arena import scenario, warrior

YARD = scenario("A . #\n . . Z")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"map": "...\n.."}, "map, row 2: it has 2 hexes, and the map's first has 3"),
        ({"map": "...\n.?."}, "map, at B2: no terrain is drawn as '?'. There are: . grass"),
        ({"map": " \n"}, "must be 1 by 1 to 80 by 60"),
        ({"map": "." * 81}, "it is 81 by 1"),
        ({"heights": "000"}, "heights: it has 1 rows, and the map has 2"),
        ({"heights": "000\n030"}, "heights, at B2: '3' is not 0, 1 or 2"),
        ({"blue": (Placement(warrior(), "c1"),)}, "blue, warrior 1: C1 is wall, where nobody can stand"),
        ({"blue": (Placement(warrior(), "c2"),)}, "amber, warrior 1: someone already stands on C2"),
        (
            {"objectives": (Hold(("d1",), 1),)},
            "objective 1: 'd1' is not a hex of this board, which runs A1 to C2",
        ),
        ({"objectives": (Exit("blue", ("b1",), 2),)}, "objective 1: blue has fewer than 2 warriors"),
        ({"objectives": (Survive("blue"), Survive("amber"))}, "only one side can win by surviving"),
    ],
)
def test_mistakes_name_their_place(change, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        structs.replace(YARD, **change)


@settings(max_examples=150)
@given(st.text(".t#? \t\n", max_size=14), st.text("0123 \n", max_size=9))
def test_any_drawing_is_read_hex_for_hex_or_refused(drawing, heights):
    try:
        board = structs.replace(YARD, map=f"...\n...\n{drawing}", heights=heights).board()
    except ValueError as mistake:
        assert re.match("map|heights", str(mistake))
    else:
        names = {".": "grass", "t": "woods", "#": "wall"}
        assert [tile.terrain for tile in board.tiles[6:]] == [
            names[symbol] for symbol in drawing if symbol in names
        ]


@pytest.mark.parametrize(
    ("drawing", "objectives", "doubts"),
    [
        ("A 1 2 1 Z", [Hold(("C1",), 11)], []),
        (
            "A w Z",
            [],
            [
                "blue, warrior 1 (A): there is no way on foot from A1 to any enemy",
                "amber, warrior 1 (Z): there is no way on foot from C1 to any enemy",
            ],
        ),
        (
            "B2 A Z",
            [Hold(("B1",), 1)],
            ["blue, warrior 2 (B): there is no way on foot from A1 to any enemy or objective 1"],
        ),
        (
            "A Z # .",
            [Exit("amber", ("D1",))],
            ["amber, warrior 1 (Z): there is no way on foot from B1 to objective 1"],
        ),
        (
            "A . Z",
            [Hold(("B1",), 12)],
            ["objectives: winning takes 12 points, and there is time to score only 11"],
        ),
    ],
)
def test_doubts(drawing, objectives, doubts):
    assert warnings_about(scenario(drawing, objectives)) == doubts
