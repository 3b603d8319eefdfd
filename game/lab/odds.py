"""One check away from any battle: between two ratings, or between two warriors."""

from typing import TYPE_CHECKING, Literal

from msgspec import structs

from game.battle.actions import ACTIONS
from game.battle.battle import Battle
from game.battle.checks import Check, Modifier
from game.battle.commands import EndTurn
from game.battle.modifiers import check_of
from game.battle.setup import Setup
from game.battle.sheet import ATTACKS, CHECKED_ACTIONS, WITH_SCORES
from game.content.abilities import Terrain
from game.content.model import ContentError, unknown
from game.content.reading import fold
from game.content.resolvers import resolver_of
from game.content.rules import Rules
from game.content.scenarios import Placement, Scenario
from game.content.warriors import Warrior
from game.dice.results import Grade, by_grade

ROLLED = (*CHECKED_ACTIONS, "save")
#: What two warriors can do to each other.
MEETINGS = (*ATTACKS, "cast")

if TYPE_CHECKING:
    Rolling = str
else:  # the command line reads its choices from this
    Rolling = Literal[ROLLED]

#: What a d20 plus a rating must reach.
DIFFICULTIES = {
    "easy": 15,
    "skilled": 20,
    "moderate": 25,
    "difficult": 30,
    "very_difficult": 35,
    "impossible": 40,
}


def has_advantages(rules: Rules) -> bool:
    return rules.dice == "d20_advantage"


def target_of(size: int) -> int:
    """Omnifray's Target: the difficulty of hitting someone of that Size with a missile."""
    return 16 - size


def difficulty_id(name: str) -> str:
    return "_".join(fold(name).replace("-", " ").split())


def ratings_check(
    rules: Rules, action: str, attack: int, defence: int | str | None = None, advantage: int = 0
) -> Check:
    """`defence` is a rating, a named difficulty, or None where there is no defender."""
    scores_count = rules.complexity >= WITH_SCORES
    found: list[Modifier] = [("rating", attack * scores_count)]
    if isinstance(defence, int):
        found.append(("defence", -defence * scores_count))
    elif isinstance(defence, str):
        found.append(("difficulty", -_difficulty(rules, action, difficulty_id(defence))))
    elif action in ATTACKS:
        raise ContentError(f"'{action}' has a defender, so it needs a defence.")
    elif action != "save":
        found.append(("difficulty", -rules.unopposed_difficulty))
    if action == "save":
        found.append(("save_bonus", rules.save_bonus))
    return check_of(rules, action, 0, None, found, _advantages(rules, advantage))


def warriors_check(
    rules: Rules, action: str, attacker: Warrior, defender: Warrior, advantage: int = 0, opposed: bool = True
) -> Check:
    """The first attack of a turn, on open, level ground. A spell is the caster's greatest Attack."""
    if action not in MEETINGS:
        raise ContentError(f"Between two warriors, choose from {', '.join(MEETINGS)}.")
    key = "cast_attack" if action == "cast" else action
    spot = "C1" if action in ("shoot", "cast") else "B1"  # so that it is not engaged
    scenario = Scenario(
        rounds=99,
        map="....",
        terrain=(Terrain(id="grass", symbol="."),),
        blue=(Placement(attacker, "A1"),),
        amber=(Placement(defender, spot),),
    )
    battle = Battle(Setup(scenario, rules))
    while battle.actor is battle.fighters[1] and not battle.refusal(EndTurn()):
        battle.apply(EndTurn())
    offer = battle.offer(ACTIONS[key]) if ACTIONS[key] in battle.actions(battle.fighters[0]) else None
    if not offer or 1 not in offer.targets:
        raise ContentError(f"{attacker.name} cannot {action} against {defender.name} under {rules.name}.")
    check = battle.forecast(offer.action.command(1, 0, offer.levels[-1]))[0 if opposed else -1].check
    assert check
    return structs.replace(check, advantages=(*check.advantages, *_advantages(rules, advantage)))


def grades(rules: Rules, check: Check, shift: int = 0) -> dict[Grade, float]:
    """The exact chance of each, at the check's edge plus `shift`."""
    return by_grade(resolver_of(rules).odds(check.edge + shift, check.action, check.advantage))


def curve(rules: Rules, check: Check, edges: range) -> dict[int, dict[Grade, float]]:
    """The same kind of check at each of those edges."""
    return {edge: grades(rules, check, edge - check.edge) for edge in edges}


def _difficulty(rules: Rules, action: str, name: str) -> int:
    """What a named difficulty takes from the edge: its number, less the base that the dice allow for."""
    if name not in DIFFICULTIES:
        raise ContentError(unknown("difficulty", name, DIFFICULTIES))
    ranged = action == "shoot" and rules.dice == "d20_raises"
    return DIFFICULTIES[name] - (rules.ranged_base if ranged else rules.base_difficulty)


def _advantages(rules: Rules, advantage: int) -> list[Modifier]:
    return [("bought", advantage)] if advantage and has_advantages(rules) else []
