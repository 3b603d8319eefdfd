import gc

from msgspec import structs

from game.ai.players import LEVELS
from game.battle.battle import Battle
from game.battle.setup import Setup
from game.battle.sheet import Sheet
from game.caches import holds_rules
from game.content.library import standard_library
from game.content.scenarios import Scenario


def test_nothing_that_was_worked_out_for_a_ruleset_is_left_once_rules_are_forgotten():
    def sheets():
        gc.collect()
        return sum(type(each) is Sheet and each.rules.name == "Passing" for each in gc.get_objects())

    library = standard_library()
    battle = Battle(
        Setup(library.get(Scenario, "sparring"), structs.replace(library.rules(), name="Passing"))
    )
    for _ in range(8):
        battle.apply(LEVELS["veteran"].decide(battle))
    del battle
    assert sheets()
    holds_rules.forget()
    assert not sheets()
