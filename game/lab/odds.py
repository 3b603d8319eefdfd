"""One check away from any battle: between two ratings, or between two warriors."""

from collections.abc import Mapping

from msgspec import structs

from game.battle.actions import abilities, form_of
from game.battle.answers import Declared
from game.battle.battle import Battle
from game.battle.checks import Check, Modifier
from game.battle.commands import AnswerWith
from game.battle.modifiers import check_of
from game.battle.rulebook import Rulebook, rulebook_of
from game.battle.setup import Setup
from game.battle.sheet import WITH_SCORES, sheet_of
from game.content.abilities import Ability, Terrain
from game.content.formulas import parsed, settled, whole
from game.content.model import ContentError, unknown
from game.content.own_resolver import Casting
from game.content.reading import fold
from game.content.resolvers import resolver_of
from game.content.roll_reading import MOST_DICE
from game.content.rules import Rules
from game.content.scenarios import Placement, Scenario
from game.content.vocabulary import RULES, dial_value
from game.content.warriors import Warrior
from game.dice.results import Grade, by_grade
from game.lab.actions import is_blow, name_in_reports, reported_as
from game.language import _, pgettext

#: The one check that can be asked about which is no action's.
SAVE = "save"
#: That of a middling warrior, for dice that tell 6 against 6 from 0 against 0.
USUAL_RATING = 6

#: What a d20 plus a rating must reach.
DIFFICULTIES = {
    "easy": 15,
    "skilled": 20,
    "moderate": 25,
    "difficult": 30,
    "very_difficult": 35,
    "impossible": 40,
}


class NoSuchAction(ContentError):
    pass


def has_advantages(rules: Rules) -> bool:
    return rules.dice == "d20_advantage"


def target_of(size: int) -> int:
    """Omnifray's Target: the difficulty of hitting someone of that Size with a missile."""
    return 16 - size


def difficulty_id(name: str) -> str:
    return "_".join(fold(name).replace("-", " ").split())


def rolled(rules: Rules, *warriors: Warrior) -> dict[str, Ability]:
    """The actions with a check that the rules or those warriors have. A family of spells is its first."""
    found: dict[str, Ability] = {}
    for ability in _with_checks(rules, *warriors):
        found.setdefault(reported_as(ability), ability)
    return found


def usual_blow(rules: Rules) -> str:
    """The id of the check that is meant when none is named."""
    return next((key for key, each in rolled(rules).items() if is_blow(each)), SAVE)


def usual_shot(rules: Rules) -> str:
    """The id of the check that is meant when a target's Size is given."""
    return next((key for key, each in rolled(rules).items() if each.missile), usual_blow(rules))


def check_names(checks: Mapping[str, Ability]) -> dict[str, str]:
    """Of what `rolled` gives, and then of the save."""
    return {key: name_in_reports(each) for key, each in checks.items()} | {SAVE: pgettext("a roll", "Save")}


def needs_defender(ability: Ability) -> bool:
    """A spell is asked about as one of its family, of which some have none."""
    return bool(ability.defence) and ability.target == "foe" and not ability.mode


def named(action: str, rules: Rules, *warriors: Warrior) -> Ability:
    """The first warrior's own comes before the second's, and before everyone's."""
    known = {each.id: each for each in _with_checks(rules, *warriors)} | rolled(rules, *warriors)
    if action not in known:
        raise NoSuchAction(unknown("action with a check", action, [*known, SAVE]))
    return known[action]


def why_absent(ability: Ability, rules: Rules, *warriors: Warrior) -> str:
    """For one that exists, and that `named` does not find."""
    if ability.when != "turn" or not ability.attack:
        return _("{action} is not an action with a check.").format(action=ability.shown_name)
    if not warriors:
        words = _("{action} is not everyone's under {rules}. Give a warrior who has it as --attack.")
        return words.format(action=ability.shown_name, rules=rules.shown_name)
    first, second = warriors
    return _("Neither {attacker} nor {defender} has {action} under {rules}.").format(
        attacker=first.shown_name,
        defender=second.shown_name,
        action=ability.shown_name,
        rules=rules.shown_name,
    )


def ratings_check(
    rules: Rules, action: str, attack: int, defence: int | str | None = None, advantage: int = 0
) -> Check:
    """`defence` is a rating, a named difficulty, or None where there is no defender."""
    ability = None if action == SAVE else named(action, rules)
    scores_count = rules.complexity >= WITH_SCORES
    found: list[Modifier] = [("rating", attack * scores_count)]
    if isinstance(defence, int):
        found.append(("defence", -defence * scores_count))
    elif isinstance(defence, str):
        found.append(("difficulty", -_difficulty(rules, ability, difficulty_id(defence))))
    elif ability and needs_defender(ability):
        raise ContentError(_("'{action}' has a defender, so it needs a defence.").format(action=action))
    elif ability:
        found.append(("difficulty", -rules.unopposed_difficulty))
    advantages = _advantages(rules, advantage)
    if not ability:
        return check_of(rules, SAVE, 0, None, [*found, ("save_bonus", rules.save_bonus)], advantages)
    found.append((ability.id, _own_bonus(ability, rules)))
    return check_of(rules, ability.root, 0, None, found, advantages, ability.id)


def between_equals(rules: Rules, action: str) -> Check:
    return ratings_check(rules, action, USUAL_RATING, USUAL_RATING)


def refuse_too_many_dice(rules: Rules, check: Check) -> None:
    """A battle stops a pool at the limit and goes on. Whoever asks about a larger one is not given a smaller one's odds."""
    wanted = Casting(rules.reading, check.attack, check.defence, check.stats).wanted if rules.roll else [0]
    if max(wanted) > MOST_DICE:
        words = _("That is a pool of {n} dice under {rules}, and the limit is {most}.")
        raise ContentError(words.format(n=max(wanted), rules=rules.shown_name, most=MOST_DICE))


def warriors_check(
    rules: Rules, action: str, attacker: Warrior, defender: Warrior, advantage: int = 0, opposed: bool = True
) -> Check:
    """The first action of a turn, on open, level ground, and at its highest level.

    Where it is for an ally, the second warrior is one.
    """
    if action == SAVE:
        raise ContentError(_("A save is no action, so it takes a rating and not two warriors."))
    ability = named(action, rules, attacker, defender)
    # Whoever shoots or casts stands a hex off, so as not to be engaged.
    apart, allied = bool(ability.missile or ability.mode), ability.target in ("ally", "friend")
    battle = Battle(Setup(_meeting(attacker, defender, apart, allied), rules))
    world, (first, second, *_others) = battle.world, battle.fighters
    meant = form_of(first.loadout, ability.id)
    known = next((each for each in abilities(first.loadout) if each.id == meant), None)
    if not known or (known.aims_at == "warrior" and known.unfit(world, first, second) == "mindless"):
        raise ContentError(
            _("{attacker} cannot use {action} on {defender} under {rules}.").format(
                attacker=attacker.shown_name,
                action=name_in_reports(ability),
                defender=defender.shown_name,
                rules=rules.shown_name,
            )
        )
    aims = {"nothing": -1, "warrior": second.number, "hex": second.position.hex}
    declared = Declared(first.number, known.command(aims[known.aims_at], 0, known.levels[-1]))
    answers = [each for each in declared.choices(world) if not isinstance(each, AnswerWith)]
    check = declared.attempt(answers[0 if opposed else -1] if answers else None).check(world)
    return structs.replace(check, advantages=(*check.advantages, *_advantages(rules, advantage)))


def book_for(rules: Rules, first: Warrior, second: Warrior) -> Rulebook:
    """With every ability that a check between those two can name."""
    return rulebook_of(_meeting(first, second), rules)


def grades(rules: Rules, check: Check, shift: int = 0) -> dict[Grade, float]:
    """The exact chance of each, at the check's edge plus `shift`."""
    return by_grade(check.odds(resolver_of(rules), shift))


def curve(rules: Rules, check: Check, edges: range) -> dict[int, dict[Grade, float]]:
    """The same kind of check at each of those edges."""
    return {edge: grades(rules, check, edge - check.edge) for edge in edges}


def _with_checks(rules: Rules, *warriors: Warrior) -> list[Ability]:
    found = {each.id: each for each in rules.abilities if each.when == "turn"}
    for warrior in reversed(warriors):
        found |= {
            each.id: each
            for each in sheet_of(warrior, rules, rules.complexity).abilities
            if each.when == "turn"
        }
    return [each for each in found.values() if each.attack]


def _own_bonus(ability: Ability, rules: Rules) -> int:
    """0 if it depends on who takes it, or on the moment."""
    term = settled(
        parsed(ability.bonus or "0"), lambda name: dial_value(rules, name) if name.startswith(RULES) else None
    )
    return whole(term) if isinstance(term, int | float) else 0


def _meeting(first: Warrior, second: Warrior, apart: bool = False, allied: bool = False) -> Scenario:
    blue, other = (Placement(first, "A1"),), Placement(second, "C1" if apart else "B1")
    return Scenario(
        rounds=99,
        map="." * 9,
        terrain=(Terrain(id="grass", symbol="."),),
        blue=(*blue, other) if allied else blue,
        amber=(Placement(Warrior(weapon=second.weapon), "I1") if allied else other,),
    )


def _difficulty(rules: Rules, ability: Ability | None, name: str) -> int:
    """What a named difficulty takes from the edge: its number, less the base that the dice allow for."""
    if name not in DIFFICULTIES:
        raise ContentError(unknown("difficulty", name, DIFFICULTIES))
    ranged = ability and ability.missile and rules.dice == "d20_raises"
    return DIFFICULTIES[name] - (rules.ranged_base if ranged else rules.base_difficulty)


def _advantages(rules: Rules, advantage: int) -> list[Modifier]:
    return [("bought", advantage)] if advantage and has_advantages(rules) else []
