"""What each action and answer is called, and what it does. Only those that are no ability are worded here."""

from collections.abc import Sequence
from functools import reduce
from typing import assert_never

from game.battle.actions.ability import AbilityAction
from game.battle.actions.base import Action
from game.battle.battle import Battle
from game.battle.checks import Check
from game.battle.commands import (
    Answer,
    AnswerWith,
    ChooseGrade,
    Command,
    Delay,
    EndTurn,
    Move,
    Oppose,
    RollOn,
    Ruling,
    SpendHeroPoint,
    StandingOrder,
    TakeHit,
    Use,
    Yield,
)
from game.battle.rulebook import Rulebook
from game.battle.sheet import WITH_POOLS
from game.content.model import PoolId
from game.content.resolvers import resolver_of
from game.content.rules import Rules
from game.dice.results import Grade
from game.language import N_, _, ngettext, pgettext
from game.narration.abilities import ability_term
from game.narration.words import Term, formula, grade_name, pool_name, prose

_SAVES: dict[Grade, str] = {
    "failure": N_("A failure: gone for good."),
    "partial": N_("Partial: no change."),
    "full": N_("Full: Stable."),
    "critical": N_("Critical: up with 1 point."),
}
_AFTER_DELAY = {
    "once": N_("It keeps that later place for the rest of the battle."),
    "each_round": N_("The next round’s order is rolled as usual."),
    "alacrity": N_("Its next wait starts from that later tick."),
}
_GUARDS = {
    "per_foe": N_("Until its next turn, opposing that foe again then costs no action."),
    "until_turn": N_("Until its next turn, opposing anyone then costs no action."),
}


def after_delay(rules: Rules) -> str:
    return _(_AFTER_DELAY[rules.initiative])


def action_term(action: Action | str, under: Rules | Rulebook) -> Term:
    """One of a warrior's actions, in its own numbers.

    Or by id: one of the ruleset's, `move`, `hero_point`, `delay`, `end_turn`, `oppose`, `take_hit`, `save`, `endure` or `check`.
    """
    if isinstance(action, AbilityAction):
        return ability_term(action.ability, under, action.held.sheet)
    rules = under if isinstance(under, Rules) else under.rules
    name = action if isinstance(action, str) else action.id
    if term := _built_in(name, rules):
        return term
    everyones = {each.id: each for each in rules.abilities if each.when == "turn"}
    return ability_term((everyones if isinstance(under, Rules) else under.actions)[name], under)


def answer_term(battle: Battle, answer: Answer) -> Term:
    if not isinstance(answer, AnswerWith):
        return action_term(answer.action, battle.rules)
    ability = battle.world.book.actions[answer.action]
    term = ability_term(ability, battle.world.book, battle.fighters[answer.who].sheet)
    if ability.target == "ally":
        return term._replace(name=_("{who}: {name}").format(who=battle.name(answer.who), name=term.name))
    return term


def check_term(check: Check, pool: PoolId | None, book: Rulebook) -> Term:
    """What is rolled for. `pool` tells one save from the other."""
    if check.ability:
        return ability_term(book.actions[check.ability], book)
    if check.action == "parry":
        return Term(
            _("Parry"),
            _("The defender meets the attack with a check. A Full stops it, and a Partial halves it."),
        )
    term = action_term(check.action, book.rules)
    if check.action == "save" and pool:
        return term._replace(name=_("Death Save") if pool == "health" else _("Madness Save"))
    return term


def check_name(check: Check, pool: PoolId | None, book: Rulebook) -> str:
    return book.actions[check.ability].shown_name if check.ability else check_term(check, pool, book).name


def _built_in(name: str, rules: Rules) -> Term | None:
    match name:
        case "move":
            sprint = ngettext(
                "After {n} Move in a turn, each costs {cost} Stamina.",
                "After {n} Moves in a turn, each costs {cost} Stamina.",
                rules.free_moves,
            ).format(n=rules.free_moves, cost=rules.sprint_cost)
            covers = _(
                "Covers up to Pace in terrain cost. Stepping beside an able foe ends it, and from there it goes one hex."
            )
            return Term(
                _("Move"), prose(covers, rules.sprint_cost and rules.complexity >= WITH_POOLS and sprint)
            )
        case "hero_point":
            return Term(
                _("Hero Point"),
                _(
                    "Buys one more action. The next attack has no repeat penalty, and does not add to it. Once a turn."
                ),
            )
        case "delay":
            return Term(
                _("Delay"),
                prose(
                    _("Before it acts, a warrior can let the foes who are still to act this round go first."),
                    after_delay(rules),
                    rules.oppose_cost and _("Opposing meanwhile comes out of this turn."),
                ),
            )
        case "end_turn":
            return Term(_("End turn"), _("Unused actions are lost. Actions refill as the turn ends."))
        case "oppose":
            spends = ngettext(
                "The defender spends {n} action from its next turn, and defends with its full rating.",
                "The defender spends {n} actions from its next turn, and defends with its full rating.",
                rules.oppose_cost,
            ).format(n=rules.oppose_cost)
            return Term(
                _("Oppose"),
                prose(
                    spends if rules.oppose_cost else _("The defender defends with its full rating."),
                    rules.backfire and _("A failed attack then backfires."),
                    rules.oppose_cost and rules.guard != "per_exchange" and _(_GUARDS[rules.guard]),
                ),
            )
        case "take_hit":
            keeps = _("The defender keeps its actions.")
            return Term(
                _("Take the hit"),
                prose(keeps, unopposed_text(rules), rules.backfire and _("Nothing backfires.")),
            )
        case "save":
            grades = {result.grade for result, _chance in resolver_of(rules).odds(0, name, 0)}
            return Term(
                pgettext("a roll", "Save"),
                prose(*(_(text) for grade, text in _SAVES.items() if grade in grades)),
            )
        case "check":
            return Term(_("Check"), _("The referee calls for it, and says what its grade means."))
        case "endure":
            text = _(
                "Each loss that leaves Stamina or {pool} below zero forces one. Its edge is {body} for Stamina, "
                "or {mind} for {pool}, less the points below zero. Failing it exhausts."
            ).format(
                pool=pool_name("resolve", rules),
                body=formula(rules.stamina_check, rules.stats),
                mind=formula(rules.mana_check, rules.stats),
            )
            return Term(_("Exhaustion check"), text)
    return None


def unopposed_text(rules: Rules) -> str:
    if rules.unopposed == "half":
        return _("Unopposed, its rating counts half.")
    if rules.unopposed in ("zero", 0):
        return _("Unopposed, its rating counts as 0.")
    return _("Unopposed, its rating counts as {most} at most.").format(most=rules.unopposed)


def command_text(battle: Battle, command: Command) -> str:
    """As an instruction, such as "Strike Grum, spending 2"."""
    match command:
        case Use():
            text = _use_text(battle, command)
            return _("{act}, spending {n}").format(act=text, n=command.spend) if command.spend else text
        case Move(spot):
            return _("Move to {hex}").format(hex=battle.board.name(spot))
        case SpendHeroPoint() | Delay() | EndTurn():
            return action_term(command.action, battle.rules).name
        case Oppose() | TakeHit() | AnswerWith():
            return answer_term(battle, command).name
        case ChooseGrade(grade):
            return _("The grade is {grade}").format(grade=grade_name(grade))
        case RollOn():
            return _("Roll the dice")
        case StandingOrder():
            return _("A standing order")
        case Yield():
            return _("Yield")
        case Ruling():
            return _("A ruling")
        case _:
            assert_never(command)


def line_text(battle: Battle, line: Sequence[Command]) -> str:
    """As in "Move to C4, then Strike Grum"."""
    texts = [command_text(battle, command) for command in line]
    return reduce(lambda first, then: _("{first}, then {then}").format(first=first, then=then), texts)


def levelled(name: str, level: int) -> str:
    return _("{name} {level}").format(name=name, level=level) if level else name


def _use_text(battle: Battle, act: Use) -> str:
    ability = battle.world.book.actions[act.action]
    name = levelled(ability.shown_name, act.level)
    if ability.target == "self":
        return _("Cast {name}").format(name=name) if ability.mode else name
    if ability.target == "hex":
        template = _("Cast {name} at {hex}") if ability.mode else _("{name} at {hex}")
        return template.format(name=name, hex=battle.board.name(act.target))
    # The ruleset's own actions are named by verbs, and a warrior's may be named anyhow.
    is_verb = ability in battle.setup.rules.abilities and ability.told
    plain = _("{name} {whom}") if is_verb else _("{name} on {whom}")
    template = _("Cast {name} on {whom}") if ability.mode else plain
    return template.format(name=name, whom=battle.name(act.target))
