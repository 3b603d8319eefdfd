"""A warrior's numbers as a card or a sheet shows them: all that is settled before the battle starts."""

from functools import lru_cache
from typing import NamedTuple

from game.battle.ability_index import Part, abilities_of
from game.battle.actions.ability import AbilityAction, action_for
from game.battle.binding import bind
from game.battle.loadout import Held, loadout_of
from game.battle.sheet import Sheet
from game.caches import holds_rules
from game.content.abilities import Ability


class Rating(NamedTuple):
    #: For the spells, and any other family that the ruleset lists several of, the first stands for all.
    action: AbilityAction
    #: What to call it: its own id, or its family's.
    id: str
    #: None if the warrior cannot take it.
    attack: int | None
    #: Its standing modifiers. They follow the rating, as they are not halved or weighted with it.
    bonus: int
    #: None where nobody defends against it, or it is the warrior's own.
    defence: int | None
    defence_bonus: int
    #: Before armour. None if it has none, or that depends on the moment.
    hit: int | None
    pierce: int


@holds_rules
@lru_cache(1024)
def ratings(sheet: Sheet) -> dict[str, Rating]:
    """By id, for each action with a check that the warrior has, or must defend against."""
    found: dict[str, Rating] = {}
    for ability in sheet.abilities:
        if ability.when == "turn" and ability.attack:
            rating = _rating(sheet, ability)
            if (rating.attack is not None or rating.defence is not None) and rating.id not in found:
                found[rating.id] = rating
    return found


def mode_bonus(sheet: Sheet, spell: Ability) -> int:
    """What its Mode adds to the bonus that every spell has."""
    concerns = abilities_of(loadout_of(sheet))[action_for(Held(spell, sheet)).sort]
    return _settled([part for part in concerns.bonus if not _is_for_every_mode(part)])


def usual_pace(sheet: Sheet) -> int:
    return max(1, abilities_of(loadout_of(sheet)).pace)


def _rating(sheet: Sheet, ability: Ability) -> Rating:
    action = action_for(Held(ability, sheet))
    concerns, spell = abilities_of(loadout_of(sheet))[action.sort], ability.mode is not None
    # Its own form of an action does not change how it defends against everyone's.
    defence = next((each.defence for each in sheet.rules.abilities if each.id == ability.id), None)
    hit = action.hit.constant if action.hit and action.possible and not spell else None
    immune = action.hit and not sheet.maximum[action.pool]
    return Rating(
        action,
        ability.root if spell else ability.id,
        action.rating.constant if action.possible else None,
        _settled([part for part in concerns.bonus if not spell or _is_for_every_mode(part)])
        + ((action.bonus and not spell and action.bonus.constant) or 0),
        bind(defence, action.values).constant if defence and not (spell or immune) else None,
        _settled(concerns.defence_bonus),
        None if hit is None else max(1, hit),
        max(
            [
                0,
                *(part.bound.constant or 0 for part in concerns.pierce),
                (action.pierce and action.pierce.constant) or 0,
            ]
        ),
    )


def _settled(parts: list[Part]) -> int:
    return sum(part.bound.constant or 0 for part in parts)


def _is_for_every_mode(part: Part) -> bool:
    return not part.held.ability.names() & {"favoured", "weak"}
