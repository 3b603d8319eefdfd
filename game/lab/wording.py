"""Figures in words, for someone who is not a statistician."""

from collections.abc import Mapping

from msgspec import structs

from game.ai.players import LEVELS
from game.lab.experiments import Batch, Experiment
from game.lab.findings import AimAnswer, Aimed, Answer, Column, Figure, Tuned
from game.lab.measures import ACTIONS, GRADES_ROLLED, OUTCOME, WARRIORS, Measure
from game.lab.statistics import Interval
from game.lab.usage import Usage
from game.language import N_, _, ngettext, pgettext
from game.language.figures import numeral, per_cent
from game.narration.words import prose

MOST_TOLD = 8
MOST_PLACES = 7

_LEADS: dict[Answer, str] = {
    "higher": N_("{changed} against {baseline}: “{measure}” is clearly higher."),
    "lower": N_("{changed} against {baseline}: “{measure}” is clearly lower."),
    "negligible": N_("{changed} against {baseline}: no difference that matters in “{measure}”."),
    "open": N_("{changed} against {baseline}: no clear difference in “{measure}”."),
    "untested": N_("{changed} against {baseline}: not tested."),
}
_FOUND: dict[AimAnswer, str] = {
    "met": N_("{setting} meets every aim, and fresh seeds confirm it."),
    "likely": N_("{setting} seems to meet every aim, but the fresh seeds are too few to be sure."),
    "unlikely": N_("{setting} came nearest, but on fresh seeds it seems to miss an aim."),
    "missed": N_("{setting} came nearest, but on fresh seeds it clearly misses an aim."),
}
_AGAINST_AIM: dict[AimAnswer, str] = {
    "met": N_("{measure}: {figure}, clearly within {low} to {high}."),
    "likely": N_("{measure}: {figure}, within {low} to {high}, though that may be chance."),
    "unlikely": N_("{measure}: {figure}, not within {low} to {high}, though that may be chance."),
    "missed": N_("{measure}: {figure}, clearly outside {low} to {high}."),
}


def figure(measure: Measure, interval: Interval) -> Figure:
    text = _shown(interval, measure.share)
    words = _("{measure}: nothing to count.") if interval.estimate is None else _("{measure}: {figure}.")
    sentence = words.format(measure=measure.label, figure=text)
    return Figure(measure.id, measure.group, measure.label, measure.share, *interval, text, sentence)


def difference(before: Figure, after: Figure, change: Interval, clear: bool, tested: bool = True) -> Figure:
    if before.estimate is None or after.estimate is None or change.estimate is None:
        words = _("{measure}: nothing to compare.")
    elif not tested:
        return structs.replace(
            _change(before, after, change, _("{measure}: not tested.")), text=_("not tested")
        )
    elif clear and change.estimate > 0:
        words = _("{measure}: up from {was} to {now}, a change of {change}.")
    elif clear:
        words = _("{measure}: down from {was} to {now}, a change of {change}.")
    elif change.low is not None and change.high is not None and change.low * change.high > 0:
        words = _("{measure}: no clear difference: among so many measures, {change} may be chance.")
    else:
        words = _("{measure}: no clear difference, {change}.")
    return _change(before, after, change, words, clear)


def main_difference(before: Figure, after: Figure, change: Interval, answer: Answer) -> Figure:
    """In the measure that matters. Both its figures are told, whatever the answer."""
    if answer in ("open", "negligible") and change.estimate is not None:
        return _change(before, after, change, _("{measure}: from {was} to {now}, a change of {change}."))
    return difference(before, after, change, answer in ("higher", "lower"), answer != "untested")


def method(experiment: Experiment, battles: int, settled: bool) -> str:
    batch, several = experiment.batch, len(experiment.ways()) > 1
    if experiment.kind == "matrix":
        played = ngettext(
            "{n} battle for each pair from each side, {blue} (blue) against {amber} (amber), seed {seed}.",
            "{n} battles for each pair from each side, {blue} (blue) against {amber} (amber), seed {seed}.",
            battles,
        )
    elif several:
        played = ngettext(
            "{n} battle each, {blue} (blue) against {amber} (amber), seed {seed}.",
            "{n} battles each, {blue} (blue) against {amber} (amber), seed {seed}.",
            battles,
        )
    else:
        played = ngettext(
            "{n} battle, {blue} (blue) against {amber} (amber), seed {seed}.",
            "{n} battles, {blue} (blue) against {amber} (amber), seed {seed}.",
            battles,
        )
    sentences = [played.format(n=numeral(battles), **_players(batch))]
    if experiment.scenarios > 1:
        sentences.append(_("Each of {n} scenarios had that many.").format(n=experiment.scenarios))
    if settled:
        sentences.append(_("It stopped as soon as the question was settled."))
    elif battles < batch.battles:
        sentences.append(_("Up to {n} were asked for.").format(n=numeral(batch.battles)))
    return prose(*sentences, _("Each range is a 95% interval."))


def method_of_search(batch: Batch, values: int) -> str:
    words = _(
        "{values} values played the same seeds, {blue} (blue) against {amber} (amber), from seed {seed}. "
        "The worse half was dropped again and again, and the last value played fresh seeds."
    )
    return prose(words.format(values=values, **_players(batch)), _("Each range is a 95% interval."))


def about_one(column: Column, measure: str) -> list[str]:
    figures = {each.id: each for each in column.figures}
    told = dict.fromkeys((measure, "blue_wins", "amber_wins", "mean_rounds", "first_side_wins"))
    return [figures[key].sentence for key in told]


def about_verdict(column: Column, baseline: Column, alike: bool) -> list[str]:
    """The first sentence leads all that is said of the column. `alike` is for one that differs in nothing."""
    assert column.verdict and column.usage
    verdict = column.verdict
    lead = _(_LEADS[verdict.answer]).format(
        changed=column.label, baseline=baseline.label, measure=verdict.change.label
    )
    if verdict.answer == "untested":
        return [
            lead,
            _("Nothing in these battles differs between the two.") if alike else _why_untested(column.usage),
        ]
    if not verdict.more:
        return [lead, verdict.change.sentence]
    more = _("If these figures hold, about {n} more battles each way would settle it.")
    return [lead, prose(verdict.change.sentence, more.format(n=numeral(verdict.more)))]


def about_changes(column: Column, baseline: Column, briefly: bool) -> list[str]:
    """Of the measures that were not asked about."""
    others = [
        each for each in column.differences if not column.verdict or each.id != column.verdict.change.id
    ]
    clear = [each for each in others if each.clear]
    if not clear:
        return [_("None of the other {all} measures clearly differs.").format(all=len(others))]
    general = [each for each in clear if each.group not in WARRIORS] or clear
    before = {each.id: each.estimate or 0 for each in baseline.figures}
    told = sorted(general, key=lambda each: _rank(each, before[each.id]))[: 3 if briefly else MOST_TOLD]
    if len(told) < len(clear):
        lead = ngettext(
            "Of the other {all} measures, {n} clearly differs, among them:",
            "Of the other {all} measures, {n} clearly differ, among them:",
            len(clear),
        )
    else:
        lead = ngettext(
            "Of the other {all} measures, {n} clearly differs:",
            "Of the other {all} measures, {n} clearly differ:",
            len(clear),
        )
    return [lead.format(n=len(clear), all=len(others)), *(each.sentence for each in told)]


def about_search(tuned: Tuned, at_the_end: bool) -> list[str]:
    """`at_the_end` is for a best value that is the first or the last of those tried."""
    if tuned.answer == "searching":
        return [
            _("{setting} is nearest to the aims so far. It is not confirmed.").format(setting=tuned.setting)
        ]
    found = [_(_FOUND[tuned.answer]).format(setting=tuned.setting), *map(_against_aim, tuned.aims)]
    if tuned.more:
        more = _("If these figures hold, about {n} more battles would confirm it.")
        found.append(more.format(n=numeral(tuned.more)))
    if tuned.answer == "unlikely":
        found.append(_("More battles would make both the search and this answer surer."))
    if tuned.answer == "missed" or (tuned.answer == "unlikely" and at_the_end):
        found.append(
            _("It is at one end of the values that were tried, so try some beyond it.")
            if at_the_end
            else _("Try wider aims, or another dial or stat.")
        )
    return found


def about_parts(parts: Mapping[str, Usage]) -> list[str]:
    """The dials of a change that were idle while the others did the work."""
    words = _(
        "{setting} was not tested: it altered {altered} of the {battles} battles checked for that. "
        "These findings say little or nothing about it."
    )
    return [
        words.format(setting=setting, altered=usage.altered, battles=usage.battles)
        for setting, usage in parts.items()
        if usage.slight
    ]


def about_warbands(columns: list[Column]) -> list[str]:
    ranked = sorted(columns, key=lambda column: -(column.figures[-1].estimate or 0))
    return [
        _("A warband's score is its share of wins, with a draw as half, from both sides of the board."),
        *(
            _("{warband}: {score}.").format(warband=each.label, score=each.figures[-1].text)
            for each in ranked
        ),
    ]


def _players(batch: Batch) -> dict[str, object]:
    return {"blue": _(LEVELS[batch.blue].name), "amber": _(LEVELS[batch.amber].name), "seed": batch.seed}


def _change(before: Figure, after: Figure, change: Interval, words: str, clear: bool = False) -> Figure:
    share, text = after.share, _shown(change, after.share, is_change=True)
    was, now = (_shown(Interval(each.estimate), share) for each in (before, after))
    sentence = words.format(measure=after.label, was=was, now=now, change=text)
    return Figure(after.id, after.group, after.label, share, *change, text, sentence, clear)


def _against_aim(aimed: Aimed) -> str:
    found = aimed.figure
    if found.estimate is None:
        return found.sentence
    low, high = (
        per_cent(numeral(100 * end, "g")) if found.share else numeral(end, "g")
        for end in (aimed.aim.low, aimed.aim.high)
    )
    return _(_AGAINST_AIM[aimed.answer]).format(measure=found.label, figure=found.text, low=low, high=high)


def _why_untested(usage: Usage) -> str:
    why = (
        _("The change hardly came into play: it altered only {altered} of {battles} battles.")
        if usage.altered
        else _("The change never came into play: every battle went the same way under both, roll for roll.")
    )
    advice = _("Try a scenario, or players, that make more use of the rule.")
    return prose(why.format(altered=numeral(usage.altered), battles=numeral(usage.battles)), advice)


def _rank(change: Figure, before: float) -> tuple[bool, bool, float]:
    """The outcome first and the fine detail last; else the largest, with doubling and halving alike."""
    by = change.estimate or 0
    size = abs(by) / max(before, before + by)
    return change.group != OUTCOME, change.group in (ACTIONS, GRADES_ROLLED), -size


def _shown(interval: Interval, share: bool, is_change: bool = False) -> str:
    if interval.estimate is None:
        return "–"
    sign = "+" if is_change else ""
    scale, places = (100, 1) if share else (1, 1 if abs(interval.estimate) >= 10 else 2)
    for shown in range(places, MOST_PLACES + 1):  # rounding must not make a range look like a certainty
        estimate, *ends = (
            numeral(value * scale, f"{sign}z.{shown}f") for value in interval if value is not None
        )
        if len(set(ends)) != 1:
            break
    if share:
        estimate = (
            pgettext("of a percentage", "{n} points").format(n=estimate) if is_change else per_cent(estimate)
        )
    if not ends:
        return estimate
    return _("{estimate} ({low} to {high})").format(estimate=estimate, low=ends[0], high=ends[1])
