"""A play, and a whole battle, in words and in figures that add up."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ai.review import Moment, Play, Review
from game.battle import events as happened
from game.battle.battle import Battle
from game.battle.commands import Act, Answer, Use
from game.battle.events import Event, Rolled
from game.content.model import OTHER, Side
from game.language import _, listed, ngettext, translated
from game.narration.actions import check_name, command_text, line_text
from game.narration.log import Log
from game.narration.words import Term, prose, result_name, side_name, signed
from game.ui.review.luck import in_points, luck_term

#: Beyond these, a play's rolls are left to the log.
MOST_ROLLS = 3


class Account(NamedTuple):
    #: Who did what, and who rolled what.
    deed: str
    #: How far the chance moved, and why.
    swing: str
    advice: str


def account(play: Play, events: Sequence[Event], log: Log, battle: Battle, side: Side) -> Account:
    """`battle` is at any moment of the play, and `side` is whose chance is told."""
    ending = next(
        (place for place, each in enumerate(events) if isinstance(each, happened.Ended)), len(events)
    )
    events = events[: ending + 1]  # the saves of the fallen then change nothing
    return Account(
        prose(*_deeds(play, events, log, battle)), _swing(play, events, log, side), _advice(play, log, battle)
    )


def _deeds(play: Play, events: Sequence[Event], log: Log, battle: Battle) -> Iterator[str]:
    opening = play.moments[0]
    if not (events and (first := log.line_of(events[0]))):
        yield _("{who}: {act}.").format(who=_chooser(opening, log), act=command_text(battle, opening.command))
    else:
        yield first.text
    rolls = [each for each in events if isinstance(each, Rolled)][:MOST_ROLLS]
    for event in events[1:]:
        match event:
            case Rolled() if event in rolls:
                yield _roll(event, log, is_acts=event is rolls[0] and _is_for(event, opening.command))
            case happened.Fell(who):
                yield _("{who} falls.").format(who=log.name(who))
            case happened.Happened(number):
                yield _("{name}!").format(name=translated(log.setup.scenario.events[number].name))
            case (
                happened.Answered()
                | happened.Rose()
                | happened.Scored()
                | happened.Ended()
                | happened.Became(state="escaped")
            ):
                if line := log.line_of(event):
                    yield line.text


def _is_for(roll: Rolled, command: object) -> bool:
    return isinstance(command, Use) and roll.check.ability == command.action


def _roll(roll: Rolled, log: Log, is_acts: bool) -> str:
    template = _("{who}’s roll: {result}.") if is_acts else _("{who}’s roll for {check}: {result}.")
    return template.format(
        who=log.name(roll.check.actor),
        check=check_name(roll.check, roll.pool, log.book),
        result=result_name(roll.throw.result),
    )


def _swing(play: Play, events: Sequence[Event], log: Log, side: Side) -> str:
    was, now, sign = _chance(play.before, side), _chance(play.after, side), 1 if side == "blue" else -1
    rollers = {each.check.actor for each in events if isinstance(each, Rolled) and each.throw.faces}
    dice = _("{n} from {who}’s roll") if len(rollers) == 1 else _("{n} from the dice")
    causes = [
        (dice, log.name(min(rollers, default=None)), play.luck),
        (_("{n} from the referee"), "", play.ruled),
    ]
    causes += [(_("{n} from {who}’s choice"), _chooser(each, log), each.choice) for each in play.moments]
    parts = [(template, who, sign * in_points(change)) for template, who, change in causes]
    parts.append((_("{n} from the run of the battle"), "", now - was - sum(n for *_words, n in parts)))
    told = [template.format(who=who, n=signed(n)) for template, who, n in parts if n]
    if not told:
        return _("{side}’s chance stays at {was}%.").format(side=side_name(side), was=was)
    return _("{side}’s chance goes from {was}% to {now}%: {parts}.").format(
        side=side_name(side), was=was, now=now, parts=listed(told)
    )


def _chooser(moment: Moment, log: Log) -> str:
    if isinstance(moment.command, Act | Answer):
        return log.name(moment.who)
    return side_name(moment.side) if moment.side else _("The table")


def _advice(play: Play, log: Log, battle: Battle) -> str:
    if not (mistake := play.mistake):
        return _("No better move was found.") if isinstance(play.moments[0].command, Act) else ""
    gain = in_points(mistake.forgone)
    return ngettext(
        "Better for {who}, by {n} point: {line}.", "Better for {who}, by {n} points: {line}.", gain
    ).format(who=log.name(mistake.who), n=gain, line=line_text(battle, mistake.instead))


def _chance(blues: float, side: Side) -> int:
    """Of a hundred."""
    return in_points(blues) if side == "blue" else 100 - in_points(blues)


def ledger(review: Review, side: Side) -> list[tuple[Term, str]]:
    """What took the side's chance from where it began to where it ended."""
    was, now = _chance(review.moments[0].before, side), _chance(review.moments[-1].after, side)
    against = _("What they did for {side}’s chance, next to the veteran’s. The dice play no part in it.")
    parts = [(luck_term(), in_points(review.luck(side)))]
    for whose, sign in ((side, 1), (OTHER[side], -1)):
        term = Term(_("{side}’s choices").format(side=side_name(whose)), against.format(side=side_name(side)))
        parts.append((term, sign * in_points(review.choices(whose))))
    drift = _(
        "What neither the dice nor a choice accounts for: the estimate’s own errors, and the referee’s rulings."
    )
    parts.append((Term(_("Everything else"), drift), now - was - sum(points for _term, points in parts)))
    whole = Term(_("From {was}% to {now}%").format(was=was, now=now), _("The lines above add up to this."))
    return [(term, signed(points)) for term, points in (*parts, (whole, now - was))]
