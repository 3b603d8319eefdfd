"""A scenario's objectives, in words."""

from game.battle.goals import goals_of
from game.battle.setup import names_of
from game.content.model import OTHER, Side
from game.content.scenarios import Exit, Hold, Leader, Scenario, Survive
from game.language import _, ngettext
from game.narration.words import Term, prose, side_name


def objectives(scenario: Scenario, first: Side | None = None) -> list[Term]:
    """Each with a short line, and a full sentence. There is always one. That side's come before the other's."""
    aims = sorted(
        scenario.objectives, key=lambda aim: bool(first) and not isinstance(aim, Hold) and aim.side != first
    )
    found = [_objective(each, scenario) for each in aims]
    return list(dict.fromkeys(found)) or [Term(_("Leave no foe standing"), _("Bring down every foe."))]


def _objective(objective: Hold | Leader | Exit | Survive, scenario: Scenario) -> Term:
    goals = goals_of(scenario)
    holes: dict[str, object] = {} if isinstance(objective, Hold) else {"side": side_name(objective.side)}
    match objective:
        case Hold(from_round=first):
            count, holes["round"] = goals.points_to_win or 0, first
            line = ngettext(
                "Hold the marked ground: {n} point to win", "Hold the marked ground: {n} points to win", count
            )
            text = _(
                "From round {round}, the side with more able warriors on each piece of marked ground scores a "
                "point as the round ends. The first to {n} wins."
            )
        case Leader(side):
            count, holes["name"] = 1, names_of(scenario)[quarry(scenario, side)]
            line, text = _("{side}: bring down {name}"), _("{side} wins as soon as {name} is down.")
        case Exit(side):
            count, line = goals.escapes_to_win[side], _("{side}: get {n} to the exit")
            text = ngettext(
                "{side} wins once {n} warrior has ended a Move on the exit, and so left the board.",
                "{side} wins once {n} warriors have ended a Move on the exit, and so left the board.",
                count,
            )
        case Survive():
            count = scenario.rounds
            line = ngettext("{side}: survive {n} round", "{side}: survive {n} rounds", count)
            text = _("{side} wins if it has an able warrior when round {n} ends.")
    return Term(line.format(n=count, **holes), text.format(n=count, **holes))


def tasks(scenario: Scenario, side: Side) -> list[str]:
    """The objectives' short lines, as they are put to one who plays that side alone."""
    found = [_task(each, scenario, side) for each in scenario.objectives]
    return list(dict.fromkeys(found)) or [objectives(scenario)[0].name]


def _task(objective: Hold | Leader | Exit | Survive, scenario: Scenario, side: Side) -> str:
    match objective:
        case Hold():
            return _objective(objective, scenario).name
        case Leader(whose):
            line = _("Bring down {name}") if whose == side else _("Keep {name} standing")
            return line.format(name=names_of(scenario)[quarry(scenario, whose)])
        case Exit(whose):
            count = goals_of(scenario).escapes_to_win[whose]
            line = _("Get {n} to the exit") if whose == side else _("You lose if they get {n} to the exit")
        case Survive(whose):
            count = scenario.rounds
            line = (
                ngettext("Survive {n} round", "Survive {n} rounds", count)
                if whose == side
                else ngettext("You have {n} round", "You have {n} rounds", count)
            )
    return line.format(n=count)


def quarry(scenario: Scenario, side: Side) -> int:
    """The number of the leader whom that side would have to bring down."""
    return 0 if OTHER[side] == "blue" else len(scenario.blue)


def to_win(scenario: Scenario) -> str:
    return prose(*(aim.text for aim in objectives(scenario)), last_resort(scenario))


def last_resort(scenario: Scenario) -> str:
    """How any battle can end."""
    rout, kinds = _("A side with no able warrior loses."), {type(each) for each in scenario.objectives}
    if Survive in kinds:
        return rout
    if Hold in kinds:
        return prose(
            rout, _("After round {n}, more points win, then more able warriors.").format(n=scenario.rounds)
        )
    return prose(rout, _("After round {n}, more able warriors win.").format(n=scenario.rounds))
