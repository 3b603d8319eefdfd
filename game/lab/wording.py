"""Figures in words, for someone who is not a statistician."""

from collections.abc import Mapping

from game.lab.findings import Column, Figure
from game.lab.measures import ACTIONS, GRADES_ROLLED, OUTCOME, WARRIORS, Measure
from game.lab.statistics import Interval
from game.lab.usage import Usage
from game.language import _, ngettext
from game.narration.words import prose

MOST_TOLD = 8
MOST_PLACES = 7


def figure(measure: Measure, interval: Interval) -> Figure:
    text = _shown(interval, measure.share)
    words = _("{measure}: nothing to count.") if interval.estimate is None else _("{measure}: {figure}.")
    sentence = words.format(measure=measure.label, figure=text)
    return Figure(measure.id, measure.group, measure.label, measure.share, *interval, text, sentence)


def difference(before: Figure, after: Figure, change: Interval, clear: bool, tested: bool = True) -> Figure:
    share, text = after.share, _shown(change, after.share, is_change=True)
    if before.estimate is None or after.estimate is None or change.estimate is None:
        words = _("{measure}: nothing to compare.")
    elif not tested:
        words, text = _("{measure}: not tested."), _("not tested")
    elif clear and change.estimate > 0:
        words = _("{measure}: up from {was} to {now}, a change of {change}.")
    elif clear:
        words = _("{measure}: down from {was} to {now}, a change of {change}.")
    elif change.low is not None and change.high is not None and change.low * change.high > 0:
        words = _("{measure}: no clear difference: among so many measures, {change} may be chance.")
    else:
        words = _("{measure}: no clear difference, {change}.")
    was, now = (_shown(Interval(each.estimate), share) for each in (before, after))
    sentence = words.format(measure=after.label, was=was, now=now, change=text)
    return Figure(after.id, after.group, after.label, share, *change, text, sentence, clear)


def about_one(column: Column) -> list[str]:
    figures = {each.id: each for each in column.figures}
    told = ("blue_wins", "amber_wins", "mean_rounds", "first_side_wins")
    return [figures[key].sentence for key in told]


def about_changes(column: Column, baseline: Column, briefly: bool) -> list[str]:
    """The first sentence leads the rest."""
    clear = [each for each in column.differences if each.clear]
    if not clear:
        return _nothing_found(column, baseline)
    general = [each for each in clear if each.group not in WARRIORS] or clear
    before = {each.id: each.estimate or 0 for each in baseline.figures}
    told = sorted(general, key=lambda each: _rank(each, before[each.id]))[: 3 if briefly else MOST_TOLD]
    if len(told) < len(clear):
        lead = ngettext(
            "{changed} against {baseline}: {n} of {all} measures clearly differs, among them:",
            "{changed} against {baseline}: {n} of {all} measures clearly differ, among them:",
            len(clear),
        )
    else:
        lead = ngettext(
            "{changed} against {baseline}: {n} of {all} measures clearly differs.",
            "{changed} against {baseline}: {n} of {all} measures clearly differ.",
            len(clear),
        )
    return [
        lead.format(changed=column.label, baseline=baseline.label, n=len(clear), all=len(column.differences)),
        *(each.sentence for each in told),
    ]


def about_no_change(column: Column, baseline: Column) -> list[str]:
    return [_not_tested(column, baseline), _("Every dial is the same in both.")]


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


def _not_tested(column: Column, baseline: Column) -> str:
    return _("{changed} against {baseline}: not tested.").format(
        changed=column.label, baseline=baseline.label
    )


def _nothing_found(column: Column, baseline: Column) -> list[str]:
    assert column.usage
    counts = {"altered": f"{column.usage.altered:,}", "battles": f"{column.usage.battles:,}"}
    if column.tested:
        lead = _("{changed} against {baseline}: no clear difference.")
        why = _("The change altered {altered} of {battles} battles. More battles might show what it does.")
        return [lead.format(changed=column.label, baseline=baseline.label), why.format_map(counts)]
    why = (
        _("The change hardly came into play: it altered only {altered} of {battles} battles.")
        if column.usage.altered
        else _("The change never came into play: every battle went the same way under both, roll for roll.")
    )
    advice = _("Try a scenario, or players, that make more use of the rule.")
    return [_not_tested(column, baseline), prose(why.format_map(counts), advice)]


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
        estimate, *ends = (f"{value * scale:{sign}z.{shown}f}" for value in interval if value is not None)
        if len(set(ends)) != 1:
            break
    if share:
        estimate = _("{n} points").format(n=estimate) if is_change else f"{estimate}%"
    if not ends:
        return estimate
    return _("{estimate} ({low} to {high})").format(estimate=estimate, low=ends[0], high=ends[1])
