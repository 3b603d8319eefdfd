"""A Tradition's spell in a few words, where there is no room for all of its rules."""

from game.battle.actions import abilities
from game.battle.actions.ability import AbilityAction
from game.battle.loadout import loadout_of
from game.battle.sheet import Sheet
from game.language import _, listed
from game.narration.words import mode_name, prose


def own_spells(sheet: Sheet) -> list[AbilityAction]:
    """Those that it casts in place of the plain ones."""
    return [each for each in abilities(loadout_of(sheet)) if each.ability in sheet.plain_forms]


def gist(spell: AbilityAction) -> str:
    """Its Mode, whether it is quick, and its riders."""
    ability, rules = spell.ability, spell.held.sheet.rules
    assert ability.mode
    names = {each.id: each.shown_name for each in ability.definitions.conditions}
    given, ended = (
        [names[each.word] for each in ability.full if each.verb == verb] for verb in ("give", "end")
    )
    if spell.price == 1 < rules.cast_actions:
        kind = _("{mode}, in one action.")
    else:
        kind = _("{mode}, as a burst.") if ability.area == "burst" else _("{mode}.")
    return prose(
        kind.format(mode=mode_name(ability.mode)),
        given and _("Gives {conditions}.").format(conditions=listed(given)),
        ended and _("Ends {conditions}.").format(conditions=listed(ended)),
    )
