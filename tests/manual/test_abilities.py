"""The examples on the page about abilities load, read as it says, and play."""

import re
from random import Random

from msgspec import structs

from game.battle.battle import Battle
from game.battle.commands import Use
from game.battle.events import Acted
from game.battle.setup import Setup
from game.content.abilities import Ability
from game.content.library import Library
from game.content.scenarios import Scenario
from game.narration.abilities import ability_term
from tests.arena import only
from tests.manual.pages import DOCS, PAGES, save_examples

MANUAL = PAGES[DOCS / "designer" / "abilities.md"]


def examples(home, first=None):
    save_examples(home, MANUAL, first)
    return Library()


def test_the_first_ability_reads_as_quoted(home):
    library = examples(home, first=3)
    quoted = " ".join(re.findall(r"^> (.*)", MANUAL, re.MULTILINE))
    assert ability_term(library.get(Ability, "overhead_blow"), library.rules()).text == quoted


def test_ones_own_strike_counts_only_in_ones_own_ruleset(home):
    library = examples(home)
    strikes = [
        next(each for each in library.rules(name).abilities if each.id == "strike")
        for name in ("exchange", "clumsy")
    ]
    assert [bool(each.mishap) for each in strikes] == [False, True]


def test_the_recipes_play(home):
    library = examples(home)
    recipes = [library.get(Ability, key) for key in Library(home).ids(Ability)]
    block = library.get(Scenario, "block")
    second = structs.replace(block.blue[0], at="A2")
    block = structs.replace(block, abilities=tuple(recipes), blue=(*block.blue, second))
    events = []
    for seed in range(8):
        battle, random = Battle(Setup(block, library.rules("clumsy"), seed)), Random(seed)
        while battle.pending:
            legal = list(battle.legal())
            action = random.choice(sorted({each.action for each in legal}))
            events += battle.apply(random.choice([each for each in legal if each.action == action]))
    used = {event.act.action for event in only(Acted, events) if isinstance(event.act, Use)}
    assert used >= {each.id for each in recipes if each.when == "turn"}
    assert {event.free for event in only(Acted, events)} == {None, "reaction", "landing"}
