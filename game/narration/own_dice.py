"""A ruleset's own dice in words: what is rolled, how it is graded, and what one throw came to."""

from functools import partial

from game.battle.checks import Check
from game.content.formulas import Operation, Term, fixed
from game.content.own_resolver import Casting
from game.content.own_stats import is_own_stat, stat_name
from game.content.roll_reading import FUNCTIONS, MOST_DICE, Pool, Reading, calls_in
from game.content.roll_workings import written
from game.dice.pools import MOST_EXPLOSIONS
from game.dice.results import Throw
from game.language import N_, _, listed
from game.narration.words import grade_name, plain, prose

_NAMES = {"attack": N_("attack"), "defence": N_("defence"), "edge": N_("edge")}
#: By the function and how many numbers it is given: the words for the only pool, and for one of several.
_MEASURES = {
    ("sum", 0): (N_("total"), N_("total of {pool}")),
    ("highest", 0): (N_("highest die"), N_("highest of {pool}")),
    ("highest", 1): (N_("highest {first} dice"), N_("highest {first} of {pool}")),
    ("lowest", 0): (N_("lowest die"), N_("lowest of {pool}")),
    ("lowest", 1): (N_("lowest {first} dice"), N_("lowest {first} of {pool}")),
    ("count", 1): (N_("dice at {first} or more"), N_("{pool} at {first} or more")),
    ("count", 2): (N_("dice at {first} to {last}"), N_("{pool} at {first} to {last}")),
}
_COUNT_OF_ONE = N_("dice at {first}"), N_("{pool} at {first}")


def pools_text(reading: Reading) -> str:
    """What to pick up."""
    pools, explodes = reading.pools, any(pool.kind.explodes for pool in reading.pools)
    return prose(
        _("Roll {dice}.").format(
            dice=listed(_named(reading, pool, _notation(reading, pool)) for pool in pools)
        ),
        reading.splits_edge
        and _(
            "The attack is the roller’s rating and modifiers. The defence is the defender’s, or the difficulty."
        ),
        any(fixed(pool.size) is None for pool in pools)
        and _("A pool has from 0 to {most} dice.").format(most=MOST_DICE),
        any(_divides(pool.size) for pool in pools) and _("Division rounds up."),
        explodes
        and _("With a !, a die on its highest face is rolled again and added to, up to {most} times.").format(
            most=MOST_EXPLOSIONS
        ),
    )


def tests_text(reading: Reading) -> str:
    """What makes each grade, in the order in which that is tried."""
    shown = partial(_shown, reading)
    first, later = _("It is a {grade} if {test}."), _("Or else a {grade} if {test}.")
    return prose(
        *(
            (later if place else first).format(grade=grade_name(grade), test=written(test, shown))
            for place, (grade, test) in enumerate(reading.tests)
        ),
        _("Anything else is a Failure."),
        any(_divides(test) for _grade, test in reading.tests) and _("Division rounds up."),
    )


def dice_for(reading: Reading, check: Check) -> str:
    """Such as `9d6 and 7d6`."""
    sizes = Casting(reading, check.attack, check.defence, check.stats).sizes
    return listed(f"{size}{pool.kind}" for pool, size in zip(reading.pools, sizes, strict=True))


def throw_text(reading: Reading, check: Check, throw: Throw) -> str:
    """Where the pools came from, and all that was read off them."""
    casting = Casting(reading, check.attack, check.defence, check.stats)
    totals = casting.totals(throw.faces)
    read = [
        _("[{what}] = {value}").format(what=_measure(reading, call), value=plain(measure.of(totals[place])))
        for call in dict.fromkeys(call for _grade, test in reading.tests for call in calls_in(test))
        for place, measure in [casting.measure(call)]
    ]
    return prose(
        reading.splits_edge
        and _("The attack is {attack}, and the defence {defence}.").format(
            attack=plain(check.attack), defence=plain(check.defence)
        ),
        *(
            _("The roller’s {stat} is {score}.").format(stat=stat.shown_name, score=plain(score))
            for stat, score in zip(reading.stats, check.stats, strict=False)
        ),
        casting.sizes != casting.wanted and _("A pool stops at {most} dice.").format(most=MOST_DICE),
        _("Here {readings}.").format(readings=listed(read)),
    )


def _divides(term: Term) -> bool:
    return isinstance(term, Operation) and (term.operator == "/" or any(map(_divides, term.operands)))


def _named(reading: Reading, pool: Pool, dice: str) -> str:
    return _("{dice} for {pool}").format(dice=dice, pool=pool.name) if reading.pools[1:] else dice


def _notation(reading: Reading, pool: Pool) -> str:
    size = written(pool.size, partial(_shown, reading))
    return f"{size}{pool.kind}" if size.isdecimal() else f"({size}){pool.kind}"


def _shown(reading: Reading, term: Term) -> str | None:
    if isinstance(term, Operation) and term.operator in FUNCTIONS:
        return f"[{_measure(reading, term)}]"
    if isinstance(term, str) and is_own_stat(term):
        return stat_name(term, reading.stats)
    return _(_NAMES[term]) if isinstance(term, str) else None


def _measure(reading: Reading, call: Operation) -> str:
    pool, *terms = call.operands
    numbers = [written(each, partial(_shown, reading)) for each in terms]
    forms = (
        _COUNT_OF_ONE if len(terms) == 2 and terms[0] == terms[1] else _MEASURES[call.operator, len(terms)]
    )
    return _(forms[len(reading.pools) > 1]).format(
        pool=pool, **dict(zip(("first", "last"), numbers, strict=False))
    )
