"""What ails or helps a warrior now, as the panels and its sheet list it."""

from game.art.emblems import condition_icon
from game.battle.battle import Battle
from game.battle.components import State
from game.battle.extras import Announcements, Uses
from game.battle.fighter import Fighter
from game.content.abilities import Condition
from game.language import _, listed
from game.narration import glossary
from game.narration.abilities import condition_term
from game.narration.rulings import modifier_term
from game.narration.words import Term, prose
from game.ui.kit.symbols import symbol


def states_shown(fighter: Fighter) -> list[State]:
    """To a player, one who is stable is no longer dying."""
    states = fighter.status.states
    return [each for each in states if not (each == "dying" and "stable" in states)]


def is_spent(fighter: Fighter, condition: Condition) -> bool:
    """Whether it is only a watch for foes, which has been set off already."""
    spent = (
        it.when == "foe_arrives" and it.once_a_turn and it.id in fighter.actions.reacted
        for it in condition.abilities
    )
    return bool(condition.abilities) and all(spent)


def conditions(battle: Battle, fighter: Fighter) -> list[tuple[str, Term]]:
    """Its states and conditions, each with its icon."""
    rules, found = battle.rules, []
    for state in states_shown(fighter):
        term = glossary.states(rules)[state]
        if state in fighter.loadout.ignores:
            term = Term(term.name, _("It has an ability by which that costs it nothing."))
        due = {"dying": fighter.health.save_due, "broken": fighter.resolve.save_due}.get(state)
        name = f"{term.name} {fighter.fatigue.level}" if state == "weary" else term.name
        found.append(
            (
                symbol(state, rules),
                Term(name, prose(term.text, due and _("The next comes as round {n} ends.").format(n=due))),
            )
        )
    for each in battle.world.conditions(fighter):
        condition = battle.world.book.conditions[each.name]
        if is_spent(fighter, condition):
            continue
        term = condition_term(condition, battle.world.book, each.amount)
        lasts = _("It ends with round {n}.").format(n=each.until) if each.until is not None else ""
        found.append((condition_icon(condition), Term(term.name, prose(term.text, lasts))))
    announced = battle.world.extra(fighter, Announcements)
    for waiting in announced.waiting if announced else ():
        text = _("It lands on {hexes} as its next turn starts.").format(
            hexes=listed(map(battle.board.name, waiting.hexes))
        )
        found.append(("looming", Term(battle.world.book.actions[waiting.act.action].shown_name, text)))
    found += [
        ("leader", modifier_term(each, battle.world.book))
        for each in battle.world.ruled
        if each.who == fighter.number
    ]
    if fighter.status.able:
        if fighter.guard.against or fighter.guard.against_all:
            foes = ", ".join(map(battle.name, fighter.guard.against))
            found.append(
                (
                    "oppose",
                    Term(
                        _("Guard up"),
                        _("Until its next turn it opposes {foes} for nothing.").format(foes=foes)
                        if foes
                        else _("Until its next turn it opposes everyone for nothing."),
                    ),
                )
            )
        if battle.world.engaged(fighter):
            found.append(
                (
                    "engaged",
                    Term(_("Engaged"), _("An able foe is alongside: a Move goes one hex.")),
                )
            )
    return found


def uses_left(battle: Battle, fighter: Fighter) -> list[Term]:
    """One line for all its abilities that run out, if it has any."""
    uses = battle.world.extra(fighter, Uses)
    spent = uses.spent if uses else ()
    limited = {held.ability.id: held.ability for held in fighter.loadout.held if held.ability.uses}
    tallies = [
        _("{name} {left} of {uses}").format(
            name=each.shown_name, left=each.uses - spent.count(each.id), uses=each.uses
        )
        for each in limited.values()
    ]
    return [Term(_("Uses left"), listed(tallies) + ".")] if tallies else []
