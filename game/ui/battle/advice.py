"""The champion's hints, as sentences. Their figures are the very ones of the forecast and the answers' buttons."""

from collections.abc import Sequence

from game.ai.hints import Hint, Reason
from game.battle.battle import Battle
from game.battle.commands import Answer, TakeHit, Use
from game.language import N_, _, listed
from game.narration.actions import command_text
from game.narration.answers import compared
from game.narration.headlines import Figure
from game.narration.words import percent, prose
from game.ui.battle.foresight import foresight

THINKING = N_("The champion is thinking…")
_REASONS: dict[Reason, str] = {
    "attacks": N_("Nothing else does as much against {who}."),
    "helps_fallen": N_("{who} is down, and needs it."),
    "helps": N_("It does more for {who} than any attack would do to a foe."),
    "conjures": N_("It gets in the enemy’s way."),
    "takes_ground": N_("That is the ground that scores."),
    "makes_for_ground": N_("It is the way to the ground that scores."),
    "makes_for_exit": N_("It is the way to the exit."),
    "gets_out_of_danger": N_("Fewer foes can reach that hex."),
    "gets_in_reach": N_("{who} can be attacked from there."),
    "closes_in": N_("It closes on {who}."),
    "takes_position": N_("It is a better place to wait."),
    "braces": N_("Being ready until its next turn is worth more than any attack from here."),
    "recovers": N_("It is worth recovering while there is time."),
    "seizes_moment": N_("One more attack, with no penalty, is worth most now."),
    "waits": N_("No foe is in reach yet, and those still to act must come to it."),
    "holds": N_("Nothing here is worth an action."),
    "opposes": N_("What it does is worth what it costs."),
    "keeps_actions": N_("What another answer would save is not worth its cost."),
}


def sentence(hint: Hint, battle: Battle) -> str:
    reason = _(_REASONS[hint.reason]).format(who="" if hint.who is None else battle.name(hint.who))
    outlook = _("Your chance of winning: {chance}.").format(chance=percent(hint.outlook, 0))
    if isinstance(hint.command, Answer):
        return "\n".join([*_answers(battle, hint.command), prose(reason, outlook)])
    figures: Sequence[Figure] = ()
    if isinstance(hint.command, Use):
        figures = foresight(battle, battle.forecast(hint.command)).for_actor(None).figures
    act = command_text(battle, hint.command)
    told = _("{act}: {figures}.") if figures else _("{act}.")
    return "\n".join([told.format(act=act, figures=_figures(figures)), prose(reason, outlook)])


def _answers(battle: Battle, advised: Answer) -> list[str]:
    """The one that is advised, and its plainest rival."""
    columns = foresight(battle, battle.stakes()).columns
    told = {
        column.answer: {"act": column.name, "figures": _figures(figures)}
        for column, (figures, _riders) in zip(columns, compared(columns), strict=True)
    }
    rival = min((each for each in told if each != advised), key=lambda each: each != TakeHit())
    return [
        _("{act}: {figures}.").format(**told[advised]),
        _("Rather than {act}: {figures}.").format(**told[rival]),
    ]


def _figures(figures: Sequence[Figure]) -> str:
    return listed(_("{value} {caption}").format(value=each.value, caption=each.caption) for each in figures)
