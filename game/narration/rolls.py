"""A roll's arithmetic: in one line, and step by step."""

from itertools import pairwise

from game.battle.events import Rolled
from game.content.rules import Rules
from game.dice.results import Throw
from game.language import N_, _, listed, ngettext
from game.language.figures import numeral, per_cent
from game.narration.own_dice import dice_for, tests_text, throw_text
from game.narration.words import Term, advantages, plain, prose, share

#: By whether the dice have a Partial, and a Critical.
_POWERS = {
    (True, True): N_("A Partial has {share} of the effect, and a Critical {times} times it."),
    (True, False): N_("A Partial has {share} of the effect."),
    (False, True): N_("A Critical has {times} times the effect."),
    (False, False): "",
}
_BANDS = (N_("{low} to {high} a Failure"), N_("{low} to {high} a Partial"), N_("{low} to {high} a Full"))


def _added(edge: int) -> str:
    return f"{'−' if edge < 0 else '+'} {abs(edge)}"


def needed_text(throw: Throw) -> str:
    return f"{throw.needed:03}" if throw.sides == 10 else str(throw.needed)


def arithmetic(rolled: Rolled) -> str:
    """Such as `8 + 4 − 3 = 9`."""
    throw, edge, against = rolled.throw, rolled.check.edge, _("{rolled} against {needed}")
    if throw.own:
        return throw.own.working
    if throw.total is not None:
        summed = throw.needed is None and throw.shown
        dice = " + ".join(map(str, throw.faces)) if summed and len(throw.faces) <= 4 else str(throw.shown)
        total = f"{dice} {_added(edge)} = {plain(throw.total)}"
        return total if throw.needed is None else against.format(rolled=total, needed=throw.needed)
    if throw.needed is None:
        return _("The referee’s choice")
    if not throw.faces:
        return _("No roll: {share} of the effect").format(share=per_cent(throw.needed))
    shown = f"{throw.shown:03}" if throw.shown else ", ".join(map(str, throw.faces))
    return against.format(
        rolled=shown, needed=per_cent(needed_text(throw)) if throw.sides == 100 else needed_text(throw)
    )


def dice_note(throw: Throw) -> str:
    """Whatever about summed d10s would puzzle someone who sees their faces."""
    if throw.sides != 10 or throw.total is None:
        return ""
    notes = [_("a double adds another roll")] * (len(throw.faces) > 2)
    notes += [_("double 0 counts 0")] * (not throw.shown)
    return "; ".join(notes)


def double_zero_text(rules: Rules) -> str:
    if rules.double_zero == "total":
        return _("Double 0 is a Mishap, whatever the edge.")
    return _("Double 0 counts 0, and wipes out any dice kept.")


def dice_step(rolled: Rolled, rules: Rules) -> Term:
    """What the dice showed, and the rule by which they are counted."""
    throw, net = rolled.throw, rolled.check.advantage
    if throw.own and rules.roll:
        reading = rules.reading
        return Term(dice_for(reading, rolled.check), throw_text(reading, rolled.check, throw))
    if not throw.faces:
        return Term(
            _("No dice"),
            _("The chance itself is the share of the effect.") if throw.needed else _("The referee chose."),
        )
    if throw.shown == 0:
        return Term(_("Double 0"), double_zero_text(rules))
    shown: object = throw.shown
    if rules.dice == "2d10":
        line, rule = (
            _("The dice show {shown}"),
            _("A face marked 0 counts 10. Doubles are kept and rolled again."),
        )
    elif rules.dice == "d100":
        shown = sum(face <= (throw.needed or 0) for face in throw.faces)
        line = ngettext("{shown} of {n} roll succeeded", "{shown} of {n} rolls succeeded", len(throw.faces))
        rule = _("An edge of {edge} is a chance of {needed}%. Each roll of that or less succeeds.")
    elif rules.dice == "d1000":
        shown, line = f"{throw.shown:03}", _("The dice show {shown}")
        rule = _("An edge of {edge} is {needed} chances in 1000. Three d10 give the digits.")
    elif net:
        line = _("{shown} is kept")
        rule = (
            _("With {dice}, the highest d20 counts.") if net > 0 else _("With {dice}, the lowest d20 counts.")
        )
    else:
        line, rule = _("The die shows {shown}"), _("One d20, to which the edge is added.")
    return Term(
        line.format(shown=shown, n=len(throw.faces)),
        rule.format(edge=plain(rolled.check.edge), needed=throw.needed, dice=advantages(net)),
    )


def grading(rules: Rules) -> str:
    """How these rules turn the dice and the edge into a grade."""
    has_partial, has_critical = (rules.roll.partial, rules.roll.critical) if rules.roll else (True, True)
    powers = _POWERS[bool(has_partial), bool(has_critical)]
    powers = powers and _(powers).format(
        share=share(rules.partial_power), times=numeral(rules.critical_power, "g")
    )
    match rules.dice:
        case "own":
            return prose(tests_text(rules.reading), powers)
        case "2d10" | "d20":
            starts = rules.failure_at, rules.partial_at, rules.full_at, rules.critical_at
            bands = [
                _("{high} or less is a Mishap").format(high=plain(starts[0] - 1)),
                *(
                    _(band).format(low=plain(low), high=plain(high - 1))
                    for (low, high), band in zip(pairwise(starts), _BANDS, strict=True)
                    if high > low
                ),
                _("{low} or more a Critical").format(low=plain(starts[-1])),
            ]
            return prose(_("Dice + edge: {bands}.").format(bands=listed(bands)), powers)
        case "d20_raises":
            return _(
                "d20 + edge must reach {base} ({ranged} for a shot). Missing by {margin} is a Mishap. Every whole "
                "{step} over is a Raise. A Strike or a shot says what its Raises do. On anything else a Raise makes "
                "a Critical."
            ).format(
                base=rules.base_difficulty,
                ranged=rules.ranged_base,
                margin=rules.mishap_margin,
                step=rules.raise_step,
            )
        case "d20_advantage":
            return prose(
                _("d20 + edge must reach {base}. Failing by {narrow} or less is a Partial.").format(
                    base=rules.base_difficulty, narrow=rules.narrow_failure
                ),
                rules.partial_cost and _("That costs {n} Stamina.").format(n=rules.partial_cost),
                _("A 20 that succeeds is a Critical, and a 1 that fails a Mishap."),
                powers,
            )
        case "d100":
            return _(
                "Edge 0 is 50%, and every +{doubling} doubles the odds. With three rolls, one, two and three "
                "successes are Partial, Full and Critical, worth a third, two thirds and all of {greatest} times "
                "the effect. With one roll, a success is a Full."
            ).format(doubling=numeral(rules.odds_doubling, "g"), greatest=numeral(rules.greatest_power, "g"))
        case "d1000":
            return _(
                "The weaker side’s chance is {half} in {scale} + the edge to the power 1.5, and the stronger "
                "side has the rest. Rolling that or less is a Full; anything else fails."
            ).format(half=numeral(rules.curve_scale / 2, "g"), scale=numeral(rules.curve_scale, "g"))
