"""What ails or helps a warrior now, as the panels and its sheet list it."""

from game.battle.battle import Battle
from game.battle.fighter import Fighter
from game.narration import glossary
from game.narration.words import Term, signed
from game.ui.kit.symbols import symbol


def conditions(battle: Battle, fighter: Fighter) -> list[tuple[str, Term]]:
    """Its states and effects, each with its icon."""
    rules, found = battle.rules, []
    for state in fighter.status.states:
        term = glossary.states(rules)[state]
        if state in fighter.sheet.ignores:
            term = Term(term.name, "It has a trait by which that costs it nothing.")
        due = {"dying": fighter.health.save_due, "broken": fighter.resolve.save_due}.get(state)
        name = f"{term.name} {fighter.fatigue.level}" if state == "weary" else term.name
        found.append(
            (
                symbol(state, rules),
                Term(name, term.text + f" The next comes as round {due} ends." * bool(due)),
            )
        )
    found += [
        (symbol(each.name, rules), glossary.effect(each.name, each.amount, rules))
        for each in fighter.effects.active
    ]
    ruled = [(name, amount) for who, name, amount in battle.world.ruled if who == fighter.number]
    found += [
        ("leader", Term(f"{name} {signed(amount)}", "The referee has ruled so.")) for name, amount in ruled
    ]
    if fighter.status.able:
        if fighter.guard.against or fighter.guard.against_all:
            foes = ", ".join(map(battle.name, fighter.guard.against)) or "everyone"
            found.append(("oppose", Term("Guard up", f"Until its next turn it opposes {foes} for nothing.")))
        if battle.world.engaged(fighter):
            found.append(
                (
                    "engaged",
                    Term("Engaged", "An able foe is alongside: a Move goes one hex, and it cannot Shoot."),
                )
            )
    return found
