"""What can come up in one battle. A ruleset and a scenario's legend both hold more, which would only fill the pages."""

from collections.abc import Iterator

from msgspec import structs

from game.battle.actions import abilities
from game.battle.loadout import loadout_of
from game.battle.rulebook import Rulebook, rulebook_of
from game.battle.setup import Setup
from game.battle.sheet import sheet_of
from game.content.abilities import Ability, Condition
from game.content.warriors import Warrior
from game.narration.abilities import has_effect
from game.narration.effects import can_happen
from game.narration.formulas import Reading


def book_in_play(setup: Setup) -> Rulebook:
    """Without the terrain that is not drawn."""
    scenario, rules = setup.scenario, setup.rules_in_play()
    drawn = {tile.terrain for tile in scenario.board().tiles}
    scenario = structs.replace(scenario, terrain=tuple(each for each in scenario.terrain if each.id in drawn))
    return rulebook_of(scenario, rules)


def has_caster(setup: Setup, book: Rulebook) -> bool:
    return any(ability.mode for _side, each in setup.roster() for ability in _of_warrior(each.warrior, book))


def conditions_given(setup: Setup, book: Rulebook) -> list[Condition]:
    """Not those of an action that nobody here can take, such as a shot where nobody has a bow."""
    waiting = [ability for _side, each in setup.roster() for ability in _of_warrior(each.warrior, book)]
    waiting += [ability for kind in book.drawn.values() for ability in kind.all_abilities()]
    waiting += [event.ability for event in setup.scenario.events if event.ability]
    given: dict[str, Condition] = {}
    for ability in waiting:
        for _place, effect in ability.effects():
            more = [book.actions[effect.use]] if effect.use else []
            more += book.terrain[effect.terrain].all_abilities() if effect.terrain else ()
            if effect.give and can_happen(effect, Reading.under(book)):
                more += given.setdefault(effect.give, book.conditions[effect.give]).abilities
            waiting += [each for each in more if each not in waiting]
    return [
        each
        for each in given.values()
        if not each.abilities or any(has_effect(its, book) for its in each.abilities)
    ]


def _of_warrior(warrior: Warrior, book: Rulebook) -> Iterator[Ability]:
    sheet = sheet_of(warrior, book.rules, book.rules.complexity)
    yield from (action.ability for action in abilities(loadout_of(sheet)))
    yield from (each for each in sheet.abilities if each.when != "turn" and book.can_hold(each.holds or "1"))
    for entry in warrior.all_summons():
        yield from _of_warrior(entry.creature, book)
