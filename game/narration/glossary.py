"""Every state, standing order and modifier, explained under the rules in play."""

from collections.abc import Mapping
from typing import TypeVar

from game.battle.ability_index import FOE
from game.battle.checks import Check
from game.battle.components import Orders, State
from game.battle.modifiers import RULED, TOO_WEARY_TO_MOVE, UNCONSCIOUS
from game.battle.rulebook import Rulebook
from game.content.rules import Rules
from game.content.warriors import Warrior
from game.language import N_, _, ngettext, remembered
from game.narration.abilities import ability_term, condition_term, rating_text
from game.narration.actions import check_name, unopposed_text
from game.narration.words import Term, formula, pool_name, prose, share, signed

#: What each level below the highest means. Pass it through `_`.
COMPLEXITY = (
    N_("The referee chooses each grade. Attributes and skills read as 0, and only Health is lost."),
    N_("Dice only. Attributes and skills read as 0, and only Health is lost."),
    N_("All three pools are in play, but attributes and skills read as 0."),
)
#: Show these by `translated()`.
ORDERS: dict[Orders, Term] = {
    "ask": Term(N_("Ask"), N_("Ask me each time that there is a real choice.")),
    "oppose": Term(
        N_("Oppose"),
        N_("Oppose whenever there is an action to pay with, even if that leaves none for the next turn."),
    ),
    "keep_one": Term(N_("Keep one"), N_("Oppose, unless that would leave no action for the next turn.")),
    "take_hit": Term(N_("Take hits"), N_("Never oppose: keep every action for the next turn.")),
}
_STATES: dict[State, Term] = {
    "wounded": Term(
        N_("Wounded"), N_("Health is down to {low} or less: −{penalty} to physical attack and defence.")
    ),
    "exhausted": Term(
        N_("Exhausted"), N_("Stamina is down to {low} or less: −{penalty} to physical attack and defence.")
    ),
    "faltering": Term(
        N_("Faltering"), N_("{pool} is down to {low} or less: −{penalty} to mental checks and defence.")
    ),
    "dying": Term(
        N_("Dying"),
        N_("No Health is left. Down, but not dead: a Death Save may kill it, or put it back on its feet."),
    ),
    "broken": Term(
        N_("Broken"),
        N_(
            "No {pool} is left. Down, but not lost: a Madness Save may drive it mad, or put it back on its feet."
        ),
    ),
    "collapsed": Term(N_("Collapsed"), N_("No Stamina is left. Down until it has rested.")),
    "stable": Term(N_("Stable"), N_("Still down, but with no more Death Saves until it loses Health again.")),
    "stable_mind": Term(
        N_("Stable in mind"), N_("Still down, but with no more Madness Saves until it loses {pool} again.")
    ),
    "weary": Term(
        N_("Physically Exhausted"),
        N_(
            "Levels 2 and 3 give one Disadvantage. Level {rooted} gives two, and allows no Move. "
            "At level {out} it is unconscious."
        ),
    ),
    "drained": Term(
        N_("Mentally Exhausted"),
        N_("One Disadvantage on mental checks and saves. It can spend no {pool}, so casts nothing."),
    ),
    "unconscious": Term(N_("Unconscious"), N_("At level {out} of Physical Exhaustion, and down.")),
    "dead": Term(N_("Dead"), N_("It lost a Death Save, and is off the board.")),
    "mad": Term(N_("Mad"), N_("It lost a Madness Save, and is off the board.")),
    "escaped": Term(N_("Escaped"), N_("It has got away, and is off the board.")),
    "vanished": Term(
        N_("Vanished"),
        N_("What is summoned leaves the board when its time is up, or when it or its summoner goes down."),
    ),
    "removed": Term(N_("Removed"), N_("The referee has taken it off the board.")),
}
_MODIFIERS = {
    "difficulty": Term(
        N_("Difficulty"),
        N_("A check with no defender is made at {difficulty}, unless the referee sets another."),
    ),
    "repeat": Term(N_("Repeat attack"), N_("−{repeat} for each earlier attack in the same turn.")),
    "effort": Term(
        N_("Stamina spent"),
        N_("Each point spent on a physical attack cancels one of the repeat penalty, up to {effort} of it."),
    ),
    "weight": Term(
        N_("Weighted"), N_("In this contest the difference of the scores is multiplied by {weight}.")
    ),
    "skew": Term(N_("Skew"), N_("These rules add {skew} to every edge.")),
    "below_zero": Term(N_("Below zero"), N_("The points by which the pool has gone below zero.")),
    "save_bonus": Term(N_("Save bonus"), N_("These rules add this to every save.")),
    "bought": Term(
        N_("Bought"),
        N_("Each point of Stamina buys one Advantage on a physical check; of {pool}, on a mental one."),
    ),
}
#: The names in a modifier that only passes on the bonus of the weapon in use, and so is called after that.
_WEAPONS_BONUS = {"weapon_bonus", "missile_bonus", "ranged"}

K = TypeVar("K")


def _filled(terms: Mapping[K, Term], **holes: object) -> dict[K, Term]:
    return {key: Term(_(name), _(text).format(**holes)) for key, (name, text) in terms.items()}


def _every(rounds: str, rules: Rules) -> str:
    count = int(rounds) if rounds.isdigit() else 2
    return ngettext("every round", "every {n} rounds", count).format(n=formula(rounds, rules.stats))


@remembered
def states(rules: Rules) -> Mapping[State, Term]:
    return _filled(
        _STATES,
        pool=pool_name("resolve", rules),
        low=share(rules.low_share),
        penalty=rules.low_penalty,
        rooted=TOO_WEARY_TO_MOVE,
        out=UNCONSCIOUS,
    )


def states_in_full(rules: Rules) -> Mapping[State, Term]:
    """With how often the saves come, which a battle has no need of, as it names the round."""
    found = dict(states(rules))
    intervals: dict[State, str] = {"dying": rules.death_interval, "broken": rules.madness_interval}
    for state, rounds in intervals.items():
        often = _("The save comes {often}.").format(often=_every(rounds, rules))
        found[state] = Term(found[state].name, prose(found[state].text, often))
    return found


@remembered
def modifiers(rules: Rules) -> Mapping[str, Term]:
    """Those that are neither an ability nor a state."""
    return _filled(
        _MODIFIERS,
        pool=pool_name("resolve", rules),
        difficulty=signed(-rules.unopposed_difficulty),
        repeat=rules.repeat_penalty,
        effort=share(rules.effort_share),
        weight=rules.weight,
        skew=signed(rules.skew),
    )


def modifier(
    name: str, check: Check, book: Rulebook, actor: str, target: str, armed: Warrior | None = None
) -> Term:
    """By its name in a check. `actor` and `target` are the names of the two warriors, and `armed` is the first."""
    if name in ("rating", "defence"):
        return _rating(check, book, actor) if name == "rating" else _defence(check, book, target)
    if not (ability := book.modifiers.get(name) or book.actions.get(name)) and (
        term := modifiers(book.rules).get(name)
    ):
        return term
    own = name if ability else name.removeprefix(FOE)
    theirs = own != name
    state = {str(key): term for key, term in states(book.rules).items()}.get(own)
    if own.startswith(RULED):
        term = Term(own.removeprefix(RULED), _("The referee has ruled so."))
    elif state and not ability:
        term = state
    else:
        # An action's own bonus has the action's id, and so may a modifier.
        rolled = (form for form in book.forms if form.id == name == check.ability)
        ability = next((form for form in rolled if form.bonus or form.advantage), None)
        ability = ability or book.modifiers.get(own) or book.actions[own]
        theirs |= not (ability.bonus or ability.advantage)
        condition = next((each for each in book.conditions.values() if ability in each.abilities), None)
        term = Term(
            ability.shown_name,
            (condition_term(condition, book) if condition else ability_term(ability, book)).text,
        )
        if armed and not theirs and ability.when == "always" and ability.names() == _WEAPONS_BONUS:
            weapon = armed.missile if check.ability and book.actions[check.ability].missile else armed.weapon
            term = term._replace(name=(weapon and weapon.shown_name) or term.name)
        if not theirs and (ability.when == "turn" or ability in book.rules.abilities):
            return term  # a circumstance, which is nobody's own
    whose = target if theirs else actor
    return term._replace(name=_("{who}: {name}").format(who=whose, name=term.name)) if whose else term


def _rating(check: Check, book: Rulebook, actor: str) -> Term:
    rules, name = book.rules, _("{who}’s {name}").format(who=actor, name=check_name(check, None, book))
    if check.ability:
        action = book.actions[check.ability]
        return Term(name, _("It is {sum}.").format(sum=rating_text(action.attack, action, book)))
    match check.action:
        case "save":
            text = _("It is {death} against death, and {madness} against madness.")
            return Term(
                name,
                text.format(
                    death=formula(rules.death_save, rules.stats),
                    madness=formula(rules.madness_save, rules.stats),
                ),
            )
        case "endure":
            text = _("It is {body} for the body, and {mind} for the mind.")
            sums = {
                "body": formula(rules.stamina_check, rules.stats),
                "mind": formula(rules.mana_check, rules.stats),
            }
            return Term(_("{who}’s rating").format(who=actor), text.format(**sums))
        case "parry":
            return Term(name, _("It is the rating that defends against this attack."))
        case "check":
            return Term(name, _("It is the two stats that the referee named."))
    raise ValueError(f"there is no check '{check.action}'")


def _defence(check: Check, book: Rulebook, target: str) -> Term:
    if not check.ability and check.action == "check":
        return Term(_("{who}’s defence").format(who=target), _("It is the two stats that the referee named."))
    if not check.ability:
        return Term(
            _("{who}’s attack").format(who=target), _("The attacker’s rating counts against a Parry.")
        )
    action, rules = book.actions[check.ability], book.rules
    made_of = _("It is {sum}; 0 for one who is down.").format(sum=rating_text(action.defence, action, book))
    return Term(
        _("{who}’s defence").format(who=target),
        prose(made_of, action.exchange and rules.oppose_cost and unopposed_text(rules)),
    )
