"""Figures in words, for someone who is not a statistician."""

from collections.abc import Mapping

from game.lab.findings import Column, Figure
from game.lab.measures import ACTIONS, GRADES_ROLLED, OUTCOME, WARRIORS, Measure
from game.lab.statistics import Interval
from game.lab.usage import Usage

MOST_TOLD = 8
MOST_PLACES = 7
NOT_TESTED = "not tested"


def figure(measure: Measure, interval: Interval) -> Figure:
    text = _shown(interval, measure.share, "%")
    sentence = f"{measure.label}: {'nothing to count' if interval.estimate is None else text}."
    return Figure(measure.id, measure.group, measure.label, measure.share, *interval, text, sentence)


def difference(before: Figure, after: Figure, change: Interval, clear: bool, tested: bool = True) -> Figure:
    share, text = after.share, _shown(change, after.share, " points", "+")
    if before.estimate is None or after.estimate is None or change.estimate is None:
        said = "nothing to compare"
    elif not tested:
        said = text = NOT_TESTED
    elif clear:
        was, now = (_shown(Interval(each.estimate), share, "%") for each in (before, after))
        said = f"{'up' if change.estimate > 0 else 'down'} from {was} to {now}, a change of {text}"
    elif change.low is not None and change.high is not None and change.low * change.high > 0:
        said = f"no clear difference: among so many measures, {text} may be chance"
    else:
        said = f"no clear difference, {text}"
    return Figure(after.id, after.group, after.label, share, *change, text, f"{after.label}: {said}.", clear)


def about_one(column: Column) -> list[str]:
    figures = {each.id: each for each in column.figures}
    told = ("blue_wins", "amber_wins", "mean_rounds", "first_side_wins")
    return [figures[key].sentence for key in told]


def about_changes(column: Column, baseline: Column, briefly: bool) -> list[str]:
    against = f"{column.label} against {baseline.label}"
    clear = [each for each in column.differences if each.clear]
    if not clear:
        assert column.usage
        return _nothing_found(against, column.usage, column.tested)
    general = [each for each in clear if each.group not in WARRIORS] or clear
    before = {each.id: each.estimate or 0 for each in baseline.figures}
    told = sorted(general, key=lambda each: _rank(each, before[each.id]))[: 3 if briefly else MOST_TOLD]
    count = f"{len(clear)} of {len(column.differences)} measures clearly differ{'s' * (len(clear) == 1)}"
    lead = f"{against}: {count}{', among them:' if len(told) < len(clear) else '.'}"
    return [lead, *(each.sentence for each in told)]


def about_no_change(column: Column, baseline: Column) -> list[str]:
    return [f"{column.label} against {baseline.label}: not tested.", "Every dial is the same in both."]


def about_parts(parts: Mapping[str, Usage]) -> list[str]:
    """The dials of a change that were idle while the others did the work."""
    return [
        f"{setting} was not tested: it altered {usage.altered} of the {usage.battles} battles checked for that. "
        "These findings say little or nothing about it."
        for setting, usage in parts.items()
        if usage.slight
    ]


def about_warbands(columns: list[Column]) -> list[str]:
    ranked = sorted(columns, key=lambda column: -(column.figures[-1].estimate or 0))
    return [
        "A warband's score is its share of wins, with a draw as half, from both sides of the board.",
        *(f"{column.label}: {column.figures[-1].text}." for column in ranked),
    ]


def _nothing_found(against: str, usage: Usage, tested: bool) -> list[str]:
    altered, battles = f"{usage.altered:,}", f"{usage.battles:,}"
    if tested:
        return [
            f"{against}: no clear difference.",
            f"The change altered {altered} of {battles} battles. More battles might show what it does.",
        ]
    why = (
        f"The change hardly came into play: it altered only {altered} of {battles} battles."
        if usage.altered
        else "The change never came into play: every battle went the same way under both, roll for roll."
    )
    return [f"{against}: not tested.", f"{why} Try a scenario, or players, that make more use of the rule."]


def _rank(change: Figure, before: float) -> tuple[bool, bool, float]:
    """The outcome first and the fine detail last; else the largest, with doubling and halving alike."""
    by = change.estimate or 0
    size = abs(by) / max(before, before + by)
    return change.group != OUTCOME, change.group in (ACTIONS, GRADES_ROLLED), -size


def _shown(interval: Interval, share: bool, unit: str, sign: str = "") -> str:
    """`unit` is for a share."""
    if interval.estimate is None:
        return "–"
    scale, places = (100, 1) if share else (1, 1 if abs(interval.estimate) >= 10 else 2)
    for shown in range(places, MOST_PLACES + 1):  # rounding must not make a range look like a certainty
        estimate, *ends = (f"{value * scale:{sign}z.{shown}f}" for value in interval if value is not None)
        if len(set(ends)) != 1:
            break
    return f"{estimate}{unit * share}" + (f" ({ends[0]} to {ends[1]})" if ends else "")
