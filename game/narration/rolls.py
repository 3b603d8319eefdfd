"""A roll's arithmetic: in one line, and step by step."""

from itertools import pairwise

from game.battle.events import Rolled
from game.content.rules import Rules
from game.dice.results import Throw
from game.narration.words import Term, advantages, counted, listed, plain, share


def _added(edge: int) -> str:
    return f"{'−' if edge < 0 else '+'} {abs(edge)}"


def needed_text(throw: Throw) -> str:
    return f"{throw.needed:03}" if throw.sides == 10 else str(throw.needed)


def arithmetic(rolled: Rolled) -> str:
    """Such as `8 + 4 − 3 = 9`."""
    throw, edge = rolled.throw, rolled.check.edge
    if throw.total is not None:
        summed = throw.needed is None and throw.shown
        dice = " + ".join(map(str, throw.faces)) if summed and len(throw.faces) <= 4 else str(throw.shown)
        against = "" if throw.needed is None else f" against {throw.needed}"
        return f"{dice} {_added(edge)} = {plain(throw.total)}{against}"
    if throw.needed is None:
        return "The referee’s choice"
    if not throw.faces:
        return f"No roll: {throw.needed}% of the effect"
    shown = f"{throw.shown:03}" if throw.shown else ", ".join(map(str, throw.faces))
    return f"{shown} against {needed_text(throw)}{'%' * (throw.sides == 100)}"


def dice_note(throw: Throw) -> str:
    """Whatever about summed d10s would puzzle someone who sees their faces."""
    if throw.sides != 10 or throw.total is None:
        return ""
    notes = ["doubles rolled on"] * (len(throw.faces) > 2)
    notes += ["double 0 counts 0"] if not throw.shown else ["0 counts 10"] * (10 in throw.faces)
    return "; ".join(notes)


def dice_step(rolled: Rolled, rules: Rules) -> Term:
    """What the dice showed, and the rule by which they are counted."""
    throw, net = rolled.throw, rolled.check.advantage
    if not throw.faces:
        return Term(
            "No dice",
            "The chance itself is the share of the effect." if throw.needed else "The referee chose.",
        )
    if throw.shown == 0:
        wiped = (
            "a Mishap, whatever the edge"
            if rules.double_zero == "total"
            else "0, and wipes out any dice kept"
        )
        return Term("Double 0", f"Double 0 counts {wiped}.")
    if rules.dice == "2d10":
        return Term(
            f"The dice show {throw.shown}", "A face marked 0 counts 10. Doubles are kept and rolled again."
        )
    if rules.dice == "d100":
        wins = sum(face <= (throw.needed or 0) for face in throw.faces)
        rule = f"An edge of {plain(rolled.check.edge)} is a chance of {throw.needed}%. Each roll of that or less succeeds."
        return Term(f"{wins} of {counted(len(throw.faces), 'roll')} succeeded", rule)
    if rules.dice == "d1000":
        rule = f"An edge of {plain(rolled.check.edge)} is {throw.needed} chances in 1000. Three d10 give the digits."
        return Term(f"The dice show {throw.shown:03}", rule)
    if net:
        return Term(
            f"{throw.shown} is kept",
            f"With {advantages(net)}, the {'highest' if net > 0 else 'lowest'} d20 counts.",
        )
    return Term(f"The die shows {throw.shown}", "One d20, to which the edge is added.")


def grading(rules: Rules) -> str:
    """How these rules turn the dice and the edge into a grade."""
    powers = f"A Partial has {share(rules.partial_power)} of the effect, and a Critical {rules.critical_power:g} times it."
    match rules.dice:
        case "2d10" | "d20":
            starts = rules.failure_at, rules.partial_at, rules.full_at, rules.critical_at
            bands = [
                f"{plain(low)} to {plain(high - 1)} a {grade}"
                for (low, high), grade in zip(pairwise(starts), ("Failure", "Partial", "Full"), strict=True)
                if high > low
            ]
            bands = [
                f"{plain(starts[0] - 1)} or less is a Mishap",
                *bands,
                f"{plain(starts[-1])} or more a Critical",
            ]
            return f"Dice + edge: {listed(bands)}. {powers}"
        case "d20_raises":
            effect = {
                "damage": "adds 1 damage",
                "weapon": "adds the weapon’s damage again",
                "defence": "leaves the target Reeling 1 more",
                "mixed": "after the first leaves the target Reeling 1 more, and the first adds the weapon’s damage again",
            }[rules.raise_effect]
            return (
                f"d20 + edge must reach {rules.base_difficulty} ({rules.ranged_base} for a shot). Missing by "
                f"{rules.mishap_margin} is a Mishap. Every whole {rules.raise_step} over is a Raise. On a Strike or "
                f"a shot each Raise {effect}. On anything else a Raise makes a Critical."
            )
        case "d20_advantage":
            cost = f", which costs {rules.partial_cost} Stamina" * bool(rules.partial_cost)
            return (
                f"d20 + edge must reach {rules.base_difficulty}. Failing by {rules.narrow_failure} or less is a "
                f"Partial{cost}. A 20 that succeeds is a Critical, and a 1 that fails a Mishap. {powers}"
            )
        case "d100":
            return (
                f"Edge 0 is 50%, and every +{rules.odds_doubling:g} doubles the odds. With three rolls, one, two and "
                "three successes are Partial, Full and Critical, worth a third, two thirds and all of "
                f"{rules.greatest_power:g} times the effect. With one roll, a success is a Full."
            )
        case "d1000":
            return (
                f"The weaker side’s chance is {rules.curve_scale / 2:g} in {rules.curve_scale:g} + the edge to the "
                "power 1.5, and the stronger side has the rest. Rolling that or less is a Full; anything else fails."
            )
