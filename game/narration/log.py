"""Events as the lines of a log."""

from typing import NamedTuple

from game.battle import events as happened
from game.battle.actions import action_of
from game.battle.commands import AnyDeed, Cast
from game.battle.components import Identity
from game.battle.events import Cause, Ended, Event, Rolled
from game.battle.setup import Setup
from game.content.model import OTHER, Side
from game.narration import glossary
from game.narration.actions import action_term, check_name
from game.narration.rolls import arithmetic
from game.narration.rulings import ruling_text
from game.narration.words import counted, listed, plain, pool_name, result_name

#: Words, and the side whose colour they take.
Phrase = tuple[str, Side | None]

_BEGINNINGS = (
    happened.RoundBegan,
    happened.TurnBegan,
    happened.Acted,
    happened.DiceRolled,
    Rolled,
    happened.Scored,
    happened.Ruled,
    Ended,
)
#: What follows from these says enough.
_UNTOLD = ("move", "parry", "press_on", "end_turn")
_DEEDS = {
    "strike": "{who} strikes at {whom}.",
    "shove": "{who} shoves {whom}.",
    "taunt": "{who} taunts {whom}.",
    "shoot": "{who} shoots at {whom}.",
    "rally": "{who} rallies {whom}.",
    "aid": "{who} tends to {whom}.",
    "breathe": "{who} stops for breath.",
    "hero_point": "{who} spends a Hero Point.",
}
_ANSWERS = {
    (True, "guard"): "{who}’s guard is up.",
    (True, "orders"): "{who} opposes, as ordered.",
    (False, "orders"): "{who} takes the hit, as ordered.",
    (False, "no_actions"): "{who} has no action to oppose with.",
    (False, "no_gain"): "{who} has nothing to gain by opposing.",
}
_CAUSES: dict[Cause, str] = {
    "fear": " to fear",
    "slam": " in the collision",
    "fall": " in the fall",
    "water": " floundering on the bank",
    "fire": " to the flames",
    "shock": " to shock",
    "sprint": " running",
    "mishap": " to the Mishap",
    "partial": " for the Partial",
    "exertion": " to the long fight",
}


class Line(NamedTuple):
    #: An action, a state or the like: something that has an icon.
    about: str
    phrases: tuple[Phrase, ...]
    #: Set on a line whose arithmetic can be opened.
    rolled: Rolled | None = None
    #: Whether it starts something new, or follows from the lines before it.
    begins: bool = False

    @property
    def text(self) -> str:
        return "".join(words for words, _ in self.phrases)


def ending_text(ending: Ended) -> str:
    if not ending.winner:
        return "Nobody is left standing." if ending.how == "rout" else "Neither side has the better of it."
    winner, loser = ending.winner.title(), OTHER[ending.winner].title()
    return {
        "rout": f"{loser} has nobody left standing.",
        "points": f"{winner} has held the ground.",
        "leader": f"{loser}’s leader is down.",
        "exit": f"{winner} has broken through.",
        "survival": f"{winner} has held out.",
        "limit": f"Time is up, and {winner} is ahead.",
    }[ending.how]


class Log:
    """Must be told every event, in order, as it learns the names of those who appear."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.rules = setup, setup.rules
        self.lines: list[Line] = []
        self.identities = {
            number: Identity(number, side, number) for number, (side, _) in enumerate(setup.roster())
        }
        self._fresh = True
        self._board = setup.scenario.board()

    def name(self, who: int | None) -> str:
        return "" if who is None else self.setup.name(self.identities[who])

    def tell(self, event: Event) -> None:
        if isinstance(event, happened.Appeared):
            self.identities[event.identity.number] = event.identity
        self._fresh |= isinstance(event, _BEGINNINGS)
        if line := self._line(event):
            self.lines.append(line._replace(begins=self._fresh))
            self._fresh = False

    def last_roll(self) -> int | None:
        """Its place among the lines."""
        return next((index for index in reversed(range(len(self.lines))) if self.lines[index].rolled), None)

    def as_text(self) -> str:
        heading = f"{self.setup.scenario.name}, under {self.rules.name} rules. Seed {self.setup.seed}."
        rows = [f"\n{line.text}" if line.about == "round" else f"  {line.text}" for line in self.lines]
        return "\n".join([heading, *rows, ""])

    def _say(self, about: str, template: str, who: int | None = None, whom: int | None = None) -> Line:
        """Names go in as phrases of their own, so no name is ever read as part of a template."""
        phrases: list[Phrase] = []
        for mark, number in (("{who}", who), ("{whom}", whom)):
            before, found, after = template.partition(mark)
            if found and number is not None:
                phrases += [(before, None), (self.name(number), self.identities[number].side)]
                template = after
        return Line(about, (*phrases, (template, None)))

    def _line(self, event: Event) -> Line | None:
        say, rules = self._say, self.rules
        match event:
            case happened.RoundBegan(number):
                return say("round", f"Round {number}")
            case happened.TurnBegan(who, 0):
                return say("end_turn", "{who} has no action left for this turn.", who)
            case happened.DiceRolled(who, purpose, _, faces, total):
                shown = listed([str(face) for face in faces])
                what = {
                    "initiative": f"for initiative: {plain(total)} with SPD",
                    "roll_off": "to break a tie",
                }
                what |= {"wait": f"and waits {counted(total, 'tick')}", "parry": "to Parry"}
                return say("dice", f"{{who}} rolls {shown} {what[purpose]}.", who)
            case happened.Acted(who, deed):
                return self._deed(who, deed)
            case happened.Answered(who, opposed, why):
                chosen = "{who} opposes." if opposed else "{who} takes the hit."
                return say("oppose" if opposed else "take_hit", _ANSWERS.get((opposed, why), chosen), who)
            case Rolled(check, throw, _, pool):
                undeclared = check.action in ("save", "endure", "parry", "aid", "check")
                whose = f"{{who}}’s {check_name(check.action, pool, rules)}: " * undeclared
                text = f"{whose}{result_name(throw.result)} ({arithmetic(event)})."
                return say("dice", text, check.actor)._replace(rolled=event)
            case happened.Moved(who, path, gait):
                verb = {"walk": "moves to", "push": "is pushed to", "step_aside": "steps aside to"}[gait]
                return say(
                    "push" if gait == "push" else "move", f"{{who}} {verb} {self._board.name(path[-1])}.", who
                )
            case happened.PoolChanged(who, pool, change, points, cause) if cause != "ruling":
                verb = (
                    "regains"
                    if change > 0
                    else "spends"
                    if cause in ("spend", "spell", "press_on")
                    else "loses"
                )
                text = f"{{who}} {verb} {abs(change)} {pool_name(pool, rules)}{_CAUSES.get(cause, '')}, now {plain(points)}."
                return (
                    say("backfire", f"Backfire! {text}", who) if cause == "backfire" else say(pool, text, who)
                )
            case happened.Absorbed(who, amount):
                return say("ward", f"{{who}}’s Ward absorbs {amount}.", who)
            case happened.Became(who, state):
                verb = "has" if state in ("escaped", "vanished") else "is"
                name = glossary.states(rules)[state].name
                return say(state, f"{{who}} {verb} {name.lower() if verb == 'has' else name}.", who)
            case happened.Rose(who):
                return say("aid", "{who} gets up.", who)
            case happened.Tired(who, level):
                return say("weary", f"{{who}} is at level {level} of Physical Exhaustion.", who)
            case happened.Affected(who, name, amount):
                return say(name, f"{{who}} is {glossary.effect(name, amount, rules).name}.", who)
            case happened.Appeared(identity, spot):
                return say("cast", f"{{who}} appears at {self._board.name(spot)}.", identity.number)
            case happened.WallRaised(hexes) | happened.WallFell(hexes):
                verb = "rises" if isinstance(event, happened.WallRaised) else "crumbles"
                return say("cover", f"A wall {verb} at {listed([self._board.name(spot) for spot in hexes])}.")
            case happened.Scored(side, points):
                return Line(
                    "objective",
                    ((side.title(), side), (f" holds the ground, and has {counted(points, 'point')}.", None)),
                )
            case happened.Ordered(who, orders):
                return say("guard", f"{{who}}’s standing order: {glossary.ORDERS[orders].name}.", who)
            case happened.Ruled(ruling):
                return say(
                    "ruling",
                    f"Ruling: {ruling_text(ruling, rules, self._board)}",
                    getattr(ruling, "who", None),
                )
            case Ended(winner):
                return say(
                    "objective",
                    f"{ending_text(event)} {f'{winner.title()} wins.' if winner else 'It is a draw.'}",
                )
        return None

    def _deed(self, who: int, deed: AnyDeed) -> Line | None:
        if deed.action in _UNTOLD:
            return None
        action = action_of(deed)
        name = action_term(action.id, self.rules).name
        does = f"casts {name} {deed.level}" if isinstance(deed, Cast) else f"uses {name}"
        whom = deed.target if action.aims_at == "warrior" else None
        if action.aims_at != "nothing":
            does += f" at {self._board.name(deed.target)}" if whom is None else " on {whom}"
        return self._say(deed.action, _DEEDS.get(deed.action, f"{{who}} {does}."), who, whom)
