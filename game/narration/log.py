"""Events as the lines of a log."""

from string import Formatter
from typing import NamedTuple, get_args

from game.battle import events as happened
from game.battle.amendments import Amendment, amended, amendment_in, armed, turned
from game.battle.commands import SpendHeroPoint, TurnDials, Use
from game.battle.components import DownState, Fate, Identity
from game.battle.events import CHOSEN, PAID, Cause, Ended, Ending, Event, Gait, Rolled
from game.battle.rulebook import Rulebook, rulebook_of
from game.battle.script import script_of
from game.battle.setup import Setup
from game.content.abilities import Ability, Condition
from game.content.model import OTHER, Side
from game.content.warriors import Warrior
from game.language import N_, _, listed, ngettext, translated
from game.narration import glossary
from game.narration.actions import check_name, levelled
from game.narration.effects import condition_name
from game.narration.rolls import arithmetic
from game.narration.rulings import ruling_words
from game.narration.scenario_events import outcome
from game.narration.words import plain, pool_name, prose, result_name, side_name

#: Words, and the side whose colour they take.
Phrase = tuple[str, Side | None]

_BEGINNINGS = (
    happened.RoundBegan,
    happened.TurnBegan,
    happened.Acted,
    happened.DiceRolled,
    Rolled,
    happened.Scored,
    happened.Foretold,
    happened.Happened,
    happened.Ruled,
    Ended,
)
_ANSWERS = {
    (True, "chosen"): N_("{who} opposes."),
    (True, "guard"): N_("{who}’s guard is up, so it opposes for free."),
    (True, "orders"): N_("{who} opposes, as ordered."),
    (False, "chosen"): N_("{who} does not oppose."),
    (False, "orders"): N_("{who} does not oppose, as ordered."),
    (False, "no_actions"): N_("{who} has no action to oppose with."),
    (False, "no_gain"): N_("{who} has nothing to gain by opposing."),
}
_LOSSES: dict[Cause, str] = {
    **dict.fromkeys(CHOSEN, N_("{who} spends {n} {pool}, now {left}.")),
    "sprint": N_("{who} loses {n} {pool} running, now {left}."),
    "hit": N_("{who} loses {n} {pool}, now {left}."),
    "backfire": N_("Backfire! {who} loses {n} {pool}, now {left}."),
    "effect": N_("{source}: {who} loses {n} {pool}, now {left}."),
    "ground": N_("{source}: {who} loses {n} {pool}, now {left}."),
    "slam": N_("{who} loses {n} {pool} in the collision, now {left}."),
    "fall": N_("{who} loses {n} {pool} in the fall, now {left}."),
    "water": N_("{who} loses {n} {pool} floundering on the bank, now {left}."),
    "shock": N_("{who} loses {n} {pool} to shock, now {left}."),
    "mishap": N_("{who} loses {n} {pool} to the Mishap, now {left}."),
    "partial": N_("{who} loses {n} {pool} for the Partial, now {left}."),
    "exertion": N_("{who} loses {n} {pool} to the long fight, now {left}."),
}
_GAITS: dict[Gait, str] = {
    "walk": N_("{who} moves to {hex}."),
    "push": N_("{who} is pushed to {hex}."),
    "pull": N_("{who} is pulled to {hex}."),
    "step": N_("{who} steps to {hex}."),
    "leap": N_("{who} leaps to {hex}."),
    "step_aside": N_("{who} steps aside to {hex}."),
}
#: By whether it is a spell, and what it is aimed at.
_USES = {
    (False, "self"): N_("{who} uses {name}."),
    (False, "hex"): N_("{who} uses {name} at {whom}."),
    (False, "warrior"): N_("{who} uses {name} on {whom}."),
    (True, "self"): N_("{who} casts {name}."),
    (True, "hex"): N_("{who} casts {name} at {whom}."),
    (True, "warrior"): N_("{who} casts {name} on {whom}."),
}
_DICE = {
    "initiative": N_("{who} rolls {faces} for initiative: {total} with SPD."),
    "roll_off": N_("{who} rolls {faces} to break a tie."),
    "amount": N_("{who} rolls {faces} for {name}."),
    "damage": N_("{who} rolls {faces} for damage: {total}."),
}
_GONE = {"escaped": N_("{who} has escaped."), "vanished": N_("{who} has vanished.")}
_ENDINGS: dict[Ending, str] = {
    "rout": N_("{loser} has nobody left standing."),
    "points": N_("{winner} has held the ground."),
    "leader": N_("{loser}’s leader is down."),
    "exit": N_("{winner} has broken through."),
    "survival": N_("{winner} has held out."),
    "limit": N_("Time is up, and {winner} is ahead."),
    "yield": N_("{loser} has yielded."),
}


class Line(NamedTuple):
    #: A state, a pool or the like: something that has an icon. Or the id of `source`.
    about: str
    phrases: tuple[Phrase, ...]
    #: Set on a line whose arithmetic can be opened.
    rolled: Rolled | None = None
    #: Whether it starts something new, or follows from the lines before it.
    begins: bool = False
    #: The ability or the condition that it tells of, whose icon it takes.
    source: Ability | Condition | None = None
    #: Which action it belongs to, with the reactions to that; and how much it matters, from 0 for not at all.
    deed: int = 0
    weight: float = 0
    #: The warrior that it is about.
    who: int | None = None
    #: For a roll, what it was made under and who made it, as the referee can change both.
    book: Rulebook | None = None
    roller: Warrior | None = None

    @property
    def text(self) -> str:
        return "".join(words for words, _side in self.phrases)


def ending_text(ending: Ended) -> str:
    if not ending.winner:
        return (
            _("Nobody is left standing.") if ending.how == "rout" else _("Neither side has the better of it.")
        )
    return _(_ENDINGS[ending.how]).format(
        winner=side_name(ending.winner), loser=side_name(OTHER[ending.winner])
    )


def _weight(event: Event) -> float:
    """A fall or the end matters most, then points by their number, and then whatever else stays on the board."""
    match event:
        case happened.Became(state=state) if state in (*get_args(DownState), *get_args(Fate)):
            return 4
        case Ended() | happened.Scored() | happened.Happened():
            return 3
        case happened.PoolChanged(change=change, cause=cause) if cause not in (*PAID, "ruling"):
            return 3 - 1 / (1 + abs(change))
        case happened.Moved(gait=gait):
            return gait != "walk"
    lasting = happened.Affected | happened.Became | happened.Announced | happened.Appeared | happened.Foretold
    return isinstance(event, lasting | happened.GroundChanged | happened.Absorbed | happened.Ruled)


class Log:
    """Must be told every event, in order, as it learns the names of those who appear."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.rules = setup, setup.rules
        self.book = rulebook_of(setup.scenario, setup.rules_in_play())
        self.lines: list[Line] = []
        self.identities = {
            number: Identity(number, side, number) for number, (side, _place) in enumerate(setup.roster())
        }
        self._fresh, self._deed = True, 0
        self._amendments: tuple[Amendment, ...] = ()
        #: Who last acted, and at whom.
        self._attacker: int | None = None
        self._defender: int | None = None
        self._board = setup.scenario.board()
        #: By warrior, a trigger that has only called for a reaction which is yet to come, and the place of its line.
        self._called: dict[int, tuple[Ability, int]] = {}

    def name(self, who: int | None) -> str:
        return "" if who is None else self.setup.name(self.identities[who])

    def tell(self, event: Event) -> None:
        if isinstance(event, happened.Appeared):
            identity = self.identities[event.identity.number] = event.identity
            if identity.guest and identity.form == "warrior":
                self.book = self.book.including(identity.guest)
        elif isinstance(event, happened.Ruled) and (amendment := amendment_in(event.ruling)):
            self._amendments, self.book = (*self._amendments, amendment), amended(self.book, amendment)
            self.rules = turned(self.rules, amendment) if isinstance(amendment, TurnDials) else self.rules
        follows_check = isinstance(event, happened.DiceRolled) and event.purpose == "damage"
        self._fresh |= isinstance(event, _BEGINNINGS) and not follows_check
        opens = isinstance(event, happened.TurnBegan | happened.RoundBegan | happened.Ruled)
        self._deed += opens or (isinstance(event, happened.Acted) and event.free in (None, "landing"))
        self._follow_calls(event)
        if line := self.line_of(event):
            self.lines.append(line._replace(begins=self._fresh, deed=self._deed, weight=_weight(event)))
            self._fresh = False

    def _follow_calls(self, event: Event) -> None:
        """That a reaction could not be taken is known only once play has gone on without it."""
        match event:
            case happened.Triggered(who, name):
                if all(effect.verb == "use" for _grade, effect in self.book.triggers[name].effects()):
                    self._called[who] = self.book.triggers[name], len(self.lines)
            case happened.Acted(who, free="reaction"):
                self._called.pop(who, None)
            case happened.Acted() | happened.TurnBegan():
                for who, (trigger, place) in self._called.items():
                    template = _("{who}’s {name} is set off, but {who} cannot act on it.")
                    phrases = self._say(trigger, template, who, name=trigger.shown_name).phrases
                    self.lines[place] = self.lines[place]._replace(phrases=phrases)
                self._called.clear()

    def last_roll(self) -> int | None:
        """Its place among the lines."""
        return next((index for index in reversed(range(len(self.lines))) if self.lines[index].rolled), None)

    def last_deed(self) -> list[Line]:
        """The lines of the latest action that had a roll, or left a mark."""
        last = next((line for line in reversed(self.lines) if line.rolled or line.weight), None)
        return [line for line in self.lines if last and line.deed == last.deed]

    def as_text(self) -> str:
        heading = _("{scenario}, under {rules} rules. Seed {seed}.").format(
            scenario=self.setup.scenario.shown_name, rules=self.rules.shown_name, seed=self.setup.seed
        )
        rows = [f"\n{line.text}" if line.about == "round" else f"  {line.text}" for line in self.lines]
        return "\n".join([heading, *rows, ""])

    def _warrior(self, who: int | None) -> Phrase:
        return ("", None) if who is None else (self.name(who), self.identities[who].side)

    def _say(
        self, about: str | Ability | Condition, template: str, who: int | None = None, /, **holes: object
    ) -> Line:
        """Each hole is a phrase of its own, so a name keeps its colour, and is never read as part of a template."""
        holes["who"] = self._warrior(who)
        phrases: list[Phrase] = []
        for words, hole, _form, _conversion in Formatter().parse(template):
            value = holes[hole] if hole else ""
            phrases += [(words, None), value if isinstance(value, tuple) else (str(value), None)]
        merged: list[Phrase] = []
        for words, side in phrases:
            if merged and not side and not merged[-1][1]:
                words = merged.pop()[0] + words
            merged.append((words, side))
        if isinstance(about, str):
            return Line(about, tuple(merged), who=who)
        return Line(about.id, tuple(merged), source=about, who=who)

    def _hexes(self, hexes: tuple[int, ...]) -> str:
        return listed(map(self._board.name, hexes))

    def line_of(self, event: Event) -> Line | None:
        say, rules, book = self._say, self.rules, self.book
        match event:
            case happened.RoundBegan(number):
                return say("round", _("Round {n}"), n=number)
            case happened.TurnBegan(who, 0):
                return say("end_turn", _("{who} has no action left for this turn."), who)
            case happened.DiceRolled(who, purpose, faces=faces, total=total, condition=condition):
                waits = ngettext(
                    "{who} rolls {faces} and waits {total} tick.",
                    "{who} rolls {faces} and waits {total} ticks.",
                    total,
                )
                name = condition and book.conditions[condition].shown_name
                template = waits if purpose == "wait" else _(_DICE[purpose])
                return say(
                    "dice", template, who, faces=listed(map(str, faces)), total=plain(total), name=name
                )
            case happened.Acted(who, SpendHeroPoint() as act):
                return say(act.action, _("{who} spends a Hero Point."), who)
            case happened.Delayed(who, after):
                return say("delay", _("{who} delays until {whom} has acted."), who, whom=self._warrior(after))
            case happened.Acted(who, Use() as act, free):
                return self._use(who, act, free)
            case happened.Announced(who, act, hexes):
                template = _("It will land on {hexes} as {who}’s next turn starts.")
                return say(book.actions[act.action], template, who, hexes=self._hexes(hexes))
            case happened.Triggered(who, name):
                return say(
                    book.triggers[name],
                    _("{who}’s {name} is set off."),
                    who,
                    name=book.triggers[name].shown_name,
                )
            case happened.Answered(who, opposed, why, ""):
                template = _ANSWERS.get((opposed, why)) or _ANSWERS[opposed, "chosen"]
                return say("oppose" if opposed else "take_hit", _(template), who)
            case happened.Answered(who, ability=name):
                answer, covers = book.actions[name], who != self._defender
                usual = _("{who} covers {ally} with {name}.") if covers else _("{who} answers with {name}.")
                whom, ally = self._warrior(self._attacker), self._warrior(self._defender)
                return say(
                    answer,
                    translated(answer.told) or usual,
                    who,
                    name=answer.shown_name,
                    whom=whom,
                    ally=ally,
                )
            case Rolled(check, throw, pool=pool):
                template = _("{result} ({sum}).") if check.ability else _("{who}’s {name}: {result} ({sum}).")
                if not check.ability and check.action == "check" and check.target is not None:
                    wins = _("{who} prevails over {whom}: {result} ({sum}).")
                    template = (
                        wins if throw.result.power else _("{whom} prevails over {who}: {result} ({sum}).")
                    )
                name, result = check_name(check, pool, book), result_name(throw.result)
                line = say(
                    "dice",
                    template,
                    check.actor,
                    name=name,
                    result=result,
                    sum=arithmetic(event),
                    whom=self._warrior(check.target),
                )
                roller = armed(
                    self.setup.warrior(self.identities[check.actor]), check.actor, self._amendments
                )
                return line._replace(rolled=event, book=book, roller=roller)
            case happened.Moved(who, path, gait):
                about = "push" if gait in ("push", "pull") else "move"
                return say(about, _(_GAITS[gait]), who, hex=self._board.name(path[-1]))
            case happened.PoolChanged(who, pool, change, points, cause) if cause != "ruling":
                return say(
                    "backfire" if cause == "backfire" else pool,
                    _("{who} regains {n} {pool}, now {left}.") if change > 0 else _(_LOSSES[cause]),
                    who,
                    n=abs(change),
                    pool=pool_name(pool, rules),
                    left=plain(points),
                    source=self._source(event.source) if event.source or cause == "ground" else "",
                )
            case happened.ActionsChanged(who, change):
                gains = ngettext("{who} gains {n} action.", "{who} gains {n} actions.", abs(change))
                loses = ngettext("{who} loses {n} action.", "{who} loses {n} actions.", abs(change))
                return say("end_turn", gains if change > 0 else loses, who, n=abs(change))
            case happened.Absorbed(who, amount, name):
                ward = book.conditions[name]
                return say(
                    ward, _("{who} is {name}, which absorbs {n}."), who, name=ward.shown_name, n=amount
                )
            case happened.Became(who, state):
                template = _(_GONE[state]) if state in _GONE else _("{who} is {name}.")
                return say(state, template, who, name=glossary.states(rules)[state].name)
            case happened.Rose(who):
                return say("stable", _("{who} gets up."), who)
            case happened.Tired(who, level):
                return say("weary", _("{who} is at level {n} of Physical Exhaustion."), who, n=level)
            case happened.Affected(who, name, amount):
                given = book.conditions[name]
                return say(given, _("{who} is {name}."), who, name=condition_name(given, rules, amount))
            case happened.Foretold(number):
                cue = script_of(self.setup.scenario)[number]
                what = outcome(cue, self.setup.scenario, rules)
                return say(
                    "looming", _("Next round: {name}. {what}"), name=translated(cue.event.name), what=what
                )
            case happened.Happened(number):
                told = self.setup.scenario.events[number]
                template = _("{name}: {story}") if told.text else _("{name}!")
                return say("book", template, name=translated(told.name), story=translated(told.text))
            case happened.Appeared(identity, spot) if identity.form == "warrior" and not identity.guest:
                return say("move", _("{who} arrives at {hex}."), identity.number, hex=self._board.name(spot))
            case happened.Appeared(identity, spot):
                return say("cast", _("{who} appears at {hex}."), identity.number, hex=self._board.name(spot))
            case happened.GroundChanged(hexes, terrain) | happened.GroundRestored(hexes, terrain):
                laid = isinstance(event, happened.GroundChanged)
                template = _("{name} appears at {hexes}.") if laid else _("{name} is gone from {hexes}.")
                return say("cover", template, name=book.terrain[terrain].shown_name, hexes=self._hexes(hexes))
            case happened.Scored(side, points):
                template = ngettext(
                    "{side} holds the ground, and has {n} point.",
                    "{side} holds the ground, and has {n} points.",
                    points,
                )
                return say("objective", template, side=(side_name(side), side), n=points)
            case happened.Ordered(who, orders):
                return say(
                    "guard", _("{who}’s standing order: {name}."), who, name=_(glossary.ORDERS[orders].name)
                )
            case happened.Ruled(ruling):
                template, holes = ruling_words(ruling, book, self._board, self.setup.scenario.terrain)
                if (against := getattr(ruling, "against", None)) is not None:
                    holes["whom"] = self._warrior(against)
                return say("ruling", template, getattr(ruling, "who", None), **holes)
            case Ended(winner):
                verdict = _("{side} wins.").format(side=side_name(winner)) if winner else _("It is a draw.")
                return Line("objective", ((prose(ending_text(event), verdict), None),))
        return None

    def _source(self, ability: str) -> str:
        """Ground that only burns goes by its name. Kinds with no id share one source, so of two neither is named."""
        book = self.book
        burning = [
            kind
            for kind in self.setup.scenario.terrain
            if kind.burn and not kind.abilities and any(it.id == ability for it in book.ground(kind.tile(0)))
        ]
        found = burning[0] if burning else book.triggers.get(ability) or book.actions.get(ability)
        return found.shown_name if found and not burning[1:] else _("The ground")

    def _use(self, who: int, act: Use, free: happened.Free | None) -> Line | None:
        ability = self.book.actions[act.action]
        aim = ability.target if ability.target in ("self", "hex") else "warrior"
        self._attacker, self._defender = who, act.target if aim == "warrior" else who
        whom = self._board.name(act.target) if aim == "hex" else self._warrior(self._defender)
        if free == "landing":
            template = _("{who}’s {name} lands at {whom}.")
        elif free:
            template = (
                _("{who} reacts with {name}.") if aim == "self" else _("{who} reacts with {name} at {whom}.")
            )
        elif ability.told:
            template = translated(ability.told)
        elif (
            aim == "self"
            and not ability.area
            and all(each.give for _place, each in ability.effects())
            and not ability.attack
        ):
            return None  # the line for its condition says enough
        else:
            template = _(_USES[bool(ability.mode), aim])
        return self._say(ability, template, who, name=levelled(ability.shown_name, act.level), whom=whom)
