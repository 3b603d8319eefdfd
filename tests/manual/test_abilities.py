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
    rules = examples(home, first=1).rules("heavy")
    quoted = " ".join(re.findall(r"^> (.*)", MANUAL, re.MULTILINE))
    (blow,) = (each for each in rules.abilities if each.name == "Overhead blow")
    assert ability_term(blow, rules).text == quoted


def test_ones_own_strike_counts_only_in_ones_own_ruleset(home):
    for folder, text in (
        ("abilities", 'strike = { base = "strike", mishap = [{ give = "reeling", to = "self" }] }'),
        ("rulesets", 'abilities = ["strike"]'),
    ):
        (home / folder).mkdir(parents=True)
        (home / folder / "clumsy.toml").write_text(text, encoding="utf-8")
    strikes = [
        next(each for each in Library().rules(name).abilities if each.id == "strike")
        for name in ("exchange", "clumsy")
    ]
    assert [bool(each.mishap) for each in strikes] == [False, True]


def test_the_recipes_play(home):
    library = examples(home)
    recipes = [library.get(Ability, key) for key in Library(home).ids(Ability)]
    sparring = structs.replace(library.get(Scenario, "sparring"), abilities=tuple(recipes))
    events = []
    for seed in range(4):
        battle, random = Battle(Setup(sparring, library.rules("heavy"), seed)), Random(seed)
        while battle.pending:
            legal = list(battle.legal())
            action = random.choice(sorted({each.action for each in legal}))
            events += battle.apply(random.choice([each for each in legal if each.action == action]))
    used = {event.act.action for event in only(Acted, events) if isinstance(event.act, Use)}
    assert used >= {each.id for each in recipes if each.when == "turn"}
    assert {event.free for event in only(Acted, events)} == {None, "reaction", "landing"}
