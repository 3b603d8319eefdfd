"""The referee's rulings, and calls for real dice, in words."""

from game.battle import commands as rule
from game.battle.commands import AnyRuling
from game.battle.decisions import Handful
from game.battle.rolling import Roller
from game.battle.rulebook import Rulebook
from game.hexes.grid import Grid
from game.narration.abilities import condition_name
from game.narration.words import Term, counted, formula, plain, pool_name, signed

ROLLERS: dict[Roller, Term] = {
    "game": Term("The game’s dice", "The game rolls."),
    "real": Term("Real dice", "The game says which dice to pick up. Roll them, and enter the faces."),
    "referee": Term("Referee’s grades", "The referee chooses the grade of each check."),
}


def ruling_text(ruling: AnyRuling, book: Rulebook, grid: Grid) -> str:
    """`{who}` stands for the warrior that it is about."""
    rules = book.rules
    match ruling:
        case rule.LowerComplexity(level):
            return f"the complexity is now {level}."
        case rule.SetRoller(side, roller):
            return f"for {side}, {ROLLERS[roller].name.lower()}."
        case rule.SetModifier(_, name, amount):
            return f"{{who}} has {name} {signed(amount)}." if amount else f"{{who}} no longer has {name}."
        case rule.SetPool(_, pool, points):
            return f"{{who}}’s {pool_name(pool, rules)} is {plain(points)}."
        case rule.Stabilise():
            return "{who} has no more saves to make."
        case rule.SetCondition(_, name, amount):
            effect = condition_name(book.conditions[name], rules, amount)
            return (
                f"{{who}} is {effect}." if amount else f"{{who}} is no longer {book.conditions[name].name}."
            )
        case rule.SetFatigue(_, fatigue):
            return f"{{who}} is at level {fatigue.level} of exhaustion{', and mentally exhausted' * fatigue.drained}."
        case rule.SetActions(_, left):
            return f"{{who}} has {counted(left, 'action')}."
        case rule.PlaceWarrior(_, spot):
            return f"{{who}} is put on {grid.name(spot)}."
        case rule.AddWarrior(side):
            return f"{side} has another warrior."
        case rule.RemoveWarrior():
            return "{who} is taken off the board."
        case rule.Reshape(spot, tile):
            return f"{grid.name(spot)} is {tile.terrain.replace('_', ' ')} at height {tile.level}."
        case rule.CallCheck(_, rating, difficulty, kind):
            return f"{{who}} must make a {kind} check of {formula(rating)}, at {signed(-difficulty)}."
        case rule.TakeBack():
            return "the last command is taken back."


def dice_call(handful: Handful, check: str) -> tuple[str, str]:
    """What to pick up, and what for. `check` names the check, if it is for one."""
    dice = f"{handful.count if handful.count > 1 else 'a '}d{handful.sides}"
    reasons = {
        "initiative": "initiative",
        "roll_off": "a tie",
        "wait": "the wait",
        "amount": check,
        "check": check,
    }
    doubles = handful.again and handful.sides == 10
    return f"{'Doubles! Roll' if doubles else 'Roll'} {dice}", reasons[handful.purpose]
