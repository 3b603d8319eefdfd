"""A new action that lacks one of its parts fails here, by name."""

from typing import get_args

import pytest

from game.art.drawings import drawing
from game.battle.actions import ACTIONS
from game.battle.actions.base import CheckedAction
from game.battle.commands import AnyDeed, Deed
from game.battle.sheet import CHECKED_ACTIONS
from game.narration.actions import action_term
from game.ui.keys import BINDINGS
from tests.arena import rules


def test_every_deed_can_be_saved_and_has_an_action():
    assert set(Deed.__subclasses__()) == set(get_args(AnyDeed)) == {each.deed for each in ACTIONS.values()}


@pytest.mark.parametrize("action", ACTIONS.values(), ids=ACTIONS)
def test_an_action_has_words_an_icon_a_key_and_any_ratings(action):
    name = action.deed.action
    assert action_term(action.id, rules()).text and drawing("icons", name)
    assert [key for key, _ in BINDINGS.values()].count(BINDINGS[name][0]) == 1
    assert (name in CHECKED_ACTIONS) == isinstance(action, CheckedAction)
