"""What cards and sheets list of a warrior."""

from game.battle.sheet import sheet_of
from game.content.library import standard_library
from game.content.warriors import Warrior
from game.narration.belongings import special_terms
from tests.arena import rules


def terms(warrior, ruleset):
    return dict(special_terms(sheet_of(warrior, rules(ruleset), rules(ruleset).complexity)))


def test_the_swords_rule_is_listed_only_where_attacks_can_backfire():
    library = standard_library()
    soldier = library.get(Warrior, "soldier")
    assert "backfires" in terms(soldier, "exchange")["Sword"]
    assert "Sword" not in terms(soldier, "raises")


def test_no_warrior_lists_a_rule_that_can_do_nothing():
    for ruleset in ("raises", "curve", "advantage"):
        for warrior in standard_library().every(Warrior):
            assert [name for name, text in terms(warrior, ruleset).items() if "no effect" in text] == []
