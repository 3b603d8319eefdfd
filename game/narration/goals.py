"""A scenario's objectives, in words."""

from game.battle.goals import goals_of
from game.content.model import OTHER
from game.content.scenarios import Exit, Hold, Leader, Scenario, Survive
from game.narration.words import Term, counted


def objectives(scenario: Scenario) -> list[Term]:
    """Each with a short line, and a full sentence. There is always one."""
    goals = goals_of(scenario)
    found: list[Term] = []
    for objective in scenario.objectives:
        match objective:
            case Hold(_, _, from_round):
                points = goals.points_to_win or 0
                found.append(
                    Term(
                        f"Hold the marked ground: {counted(points, 'point')} to win",
                        f"From round {from_round}, the side with more able warriors on each piece of marked "
                        f"ground scores a point as the round ends. The first to {points} wins.",
                    )
                )
            case Leader(side):
                leader = scenario.band(OTHER[side])[0]
                name = leader.name or leader.warrior.name
                found.append(
                    Term(
                        f"{side.title()}: bring down {name}",
                        f"{side.title()} wins as soon as {name} is down.",
                    )
                )
            case Exit(side):
                count = goals.escapes_to_win[side]
                found.append(
                    Term(
                        f"{side.title()}: get {count} to the exit",
                        f"{side.title()} wins once {counted(count, 'warrior has', 'warriors have')} ended a Move "
                        "on the exit, and so left the board.",
                    )
                )
            case Survive(side):
                found.append(
                    Term(
                        f"{side.title()}: survive {counted(scenario.rounds, 'round')}",
                        f"{side.title()} wins if it has an able warrior when round {scenario.rounds} ends.",
                    )
                )
    return list(dict.fromkeys(found)) or [Term("Leave no foe standing", "Bring down every foe.")]


def to_win(scenario: Scenario) -> str:
    return " ".join([*(aim.text for aim in objectives(scenario)), last_resort(scenario)])


def last_resort(scenario: Scenario) -> str:
    """How any battle can end."""
    rout = "A side with no able warrior loses."
    if any(isinstance(objective, Survive) for objective in scenario.objectives):
        return rout
    points = "more points win, then " * any(isinstance(objective, Hold) for objective in scenario.objectives)
    return f"{rout} After round {scenario.rounds}, {points}more able warriors{'' if points else ' win'}."
