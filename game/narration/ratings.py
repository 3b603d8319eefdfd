"""A warrior's ratings and Modes, as every card, sheet and editor gives them."""

from typing import NamedTuple

from game.battle.actions import repertoire
from game.battle.actions.spells import Casting
from game.battle.sheet import ATTACKS, CHECKED_ACTIONS, Sheet
from game.content.model import Mode
from game.content.warriors import Weapon
from game.narration.words import plain, signed


class Score(NamedTuple):
    """The bonus from gear and traits is kept apart, as it is not halved or weighted with the rating."""

    rating: int
    bonus: int

    @property
    def text(self) -> str:
        return f"{plain(self.rating)} {signed(self.bonus)}" if self.bonus else plain(self.rating)


class Rated(NamedTuple):
    """None for whatever does not apply to the warrior."""

    weapon: Weapon | None
    attack: Score | None
    defence: Score | None
    #: Before armour.
    hit: int | None


def ratings_of(sheet: Sheet) -> dict[str, Rated]:
    """By the id of each action that the warrior can roll, or be the target of."""
    warrior, found = sheet.warrior, {}
    known = {"cast" if isinstance(action, Casting) else action.id for action in repertoire(sheet)}
    for action in CHECKED_ACTIONS:
        able = action in known
        defends = able if action == "taunt" else action in ATTACKS
        hits = able and defends and (sheet.has_pools or action != "shove")
        weapon = {"strike": warrior.weapon, "shoot": warrior.missile}.get(action)
        shield = sheet.rules.shield_bonus * (warrior.shield and action in ("strike", "shoot"))
        bonus = sheet.knack[action] + (weapon.bonus if weapon else 0)
        if able or defends:
            found[action] = Rated(
                weapon,
                Score(sheet.attack[action], bonus) if able else None,
                Score(sheet.defence[action], shield) if defends else None,
                max(1, sheet.hit[action]) if hits else None,
            )
    return found


def modes_of(sheet: Sheet) -> list[Mode]:
    """Those that the warrior can cast under these rules."""
    return list(dict.fromkeys(action.mode for action in repertoire(sheet) if isinstance(action, Casting)))
