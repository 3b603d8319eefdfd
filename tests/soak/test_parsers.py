"""Whatever is typed or drawn is read, or is refused in the game's own words."""

import re

import pygame
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from msgspec import structs

from game.battle.battle import Battle
from game.cli.dice import CheckOptions, roll
from game.cli.options import RulesOptions
from game.content.model import ContentError
from game.content.sums import STATS, terms
from game.ui import keys
from game.ui.battle.dice_pad import DicePad
from tests.arena import RULESETS, scenario, setup

YARD = scenario("A Z")
#: Digits that are not 0 to 9, letters whose capitals are longer, and spaces and line ends of other kinds.
AWKWARD = "²٣½ßİ−\xa0\t\r\x0c\x85\u2028\0\ufeff"


def near(usual, size=12):
    """Mostly made of those pieces, so that some of it gets past the first check."""
    piece = st.one_of(*[st.sampled_from(usual)] * 6, st.sampled_from(AWKWARD), st.characters())
    return st.lists(piece, max_size=size).map("".join)


@given(near(["..", "t#", "w.", "\n", " "]), near(["", "00", "12", "\n", " "], 5))
def test_a_board(drawing, heights):
    try:
        board = structs.replace(YARD, map=f"..\n{drawing}", heights=heights).board()
    except ValueError as mistake:
        assert re.match("map|heights", str(mistake))
    else:
        assert len(board.tiles) == 2 + len("".join(drawing.split()))


@given(near("Aab12 0", 4))
def test_the_name_of_a_hex(name):
    try:
        assert YARD.board().named(name) in (0, 1)
    except ValueError as mistake:
        assert "is not a hex of this board" in str(mistake)


@given(near([*STATS[:3], "2", "100", " + ", "-", "*"], 6))
def test_a_sum(text):
    try:
        assert terms(text) == terms(f" {text} ")
    except ValueError as mistake:
        assert re.search("is not a sum|no stat", str(mistake))


@given(st.sampled_from(RULESETS), near(["0", "4", "10", "20", "999", ",", " ", "-"], 6))
def test_faces_on_the_command_line(ruleset, faces):
    try:
        roll(
            asked=CheckOptions(attack="1", defence="0"),
            dice=faces,
            ruling=RulesOptions(rules=ruleset),
            json=True,
        )
    except ContentError as mistake:
        assert str(mistake).startswith("--dice")


@pytest.mark.parametrize("ruleset", RULESETS)
@given(st.lists(st.sampled_from([*"0123456789²٣a", "space", "backspace"]), max_size=12))
@example(["²"])  # a key of its own on a French keyboard
def test_faces_typed_in_the_window(ruleset, names):
    battle = Battle(structs.replace(setup("A Z", ruleset), real_dice=("blue",)))
    given = []
    pad = DicePad(battle, "", given.append, lambda reason: None)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(keys, "chord", lambda event: event.name)
        for name in [*names, *"5456"]:
            pad.type(pygame.Event(pygame.KEYDOWN, name=name))
    pad.confirm()
    assert given[0].faces and battle.refusal(given[0]) is None
