"""What ails or helps a warrior now, as the panels and its sheet list it."""

from typing import NamedTuple

from game.art.emblems import condition_icon
from game.battle.battle import Battle
from game.battle.components import State
from game.battle.extras import Announcements, Summoned, Uses
from game.battle.fighter import Fighter
from game.battle.systems.states import DOWN
from game.content.abilities import Condition
from game.language import _, listed
from game.narration import glossary
from game.narration.abilities import condition_term
from game.narration.durations import until
from game.narration.formulas import Reading
from game.narration.gists import condition_gist
from game.narration.rulings import modifier_term
from game.narration.words import Term, prose
from game.ui.kit.symbols import symbol


class Borne(NamedTuple):
    icon: str
    name: str
    text: str
    #: Empty unless time ends it.
    lasts: str = ""
    #: Its text in a few words, if it has so short a form.
    gist: str = ""

    @property
    def title(self) -> str:
        return _("{what} {time}").format(what=self.name, time=self.lasts) if self.lasts else self.name

    @property
    def term(self) -> Term:
        return Term(self.title, self.text)


def states_shown(fighter: Fighter) -> list[State]:
    """To a player, one who is stable is no longer dying."""
    states = fighter.status.states
    return [each for each in states if not (each == "dying" and "stable" in states)]


def fate_of(fighter: Fighter) -> State:
    """What keeps it down. Its piece may fall a moment before the battle says so."""
    return next((each for each in states_shown(fighter) if each in (*DOWN, "stable")), "dying")


def is_spent(fighter: Fighter, condition: Condition) -> bool:
    """Whether it is only a watch for foes, which has been set off already."""
    spent = (
        it.when == "foe_arrives" and it.once_a_turn and it.id in fighter.actions.reacted
        for it in condition.abilities
    )
    return bool(condition.abilities) and all(spent)


def conditions(battle: Battle, fighter: Fighter) -> list[Borne]:
    """Its states, its conditions, and whatever else it is under."""
    world, book, found = battle.world, battle.world.book, _states(battle, fighter)
    for each in world.conditions(fighter):
        if not is_spent(fighter, condition := book.conditions[each.name]):
            name, text = condition_term(condition, book, each.amount)
            gist = condition_gist(condition, each.amount, Reading.under(book))
            found.append(Borne(condition_icon(condition), name, text, until(battle, each.until), gist))
    if summoned := world.extra(fighter, Summoned):
        text = _("It goes sooner if {who} falls.").format(who=battle.name(summoned.by))
        last = battle.setup.scenario.rounds if summoned.until is None else summoned.until
        found.append(Borne("summon", _("Summoned"), text, until(battle, last)))
    announced = world.extra(fighter, Announcements)
    for waiting in announced.waiting if announced else ():
        text = _("It lands on {hexes} as its next turn starts.").format(
            hexes=listed(map(battle.board.name, waiting.hexes))
        )
        found.append(Borne("looming", book.actions[waiting.act.action].shown_name, text))
    found += [
        Borne("leader", *modifier_term(each, book)) for each in world.ruled if each.who == fighter.number
    ]
    if fighter.status.able and (fighter.guard.against or fighter.guard.against_all):
        foes = listed(map(battle.name, fighter.guard.against))
        text = (
            _("Opposing {foes} costs it no action.").format(foes=foes)
            if fighter.guard.against
            else _("Opposing costs it no action.")
        )
        found.append(Borne("oppose", _("Guard up"), text, until(battle, None)))
    if fighter.status.able and world.engaged(fighter):
        found.append(Borne("engaged", _("Engaged"), _("An able foe is alongside: a Move goes one hex.")))
    return found


def _states(battle: Battle, fighter: Fighter) -> list[Borne]:
    found = []
    for state in states_shown(fighter):
        name, text = glossary.states(battle.rules)[state]
        if state in fighter.loadout.ignores:
            text = _("It has an ability by which that costs it nothing.")
        if due := {"dying": fighter.health.save_due, "broken": fighter.resolve.save_due}.get(state):
            text = prose(text, _("The next comes as round {n} ends.").format(n=due))
        name = f"{name} {fighter.fatigue.level}" if state == "weary" else name
        found.append(Borne(symbol(state, battle.rules), name, text))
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
