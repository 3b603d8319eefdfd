"""What a playtest shows, in plain sentences."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import structs

from game.lab import wording
from game.lab.findings import Column, Figure
from game.lab.measures import CHOICES
from game.lab.statistics import Interval
from game.language import _, listed, ngettext, translated
from game.language.figures import numeral
from game.narration.words import prose
from game.saves.playtest import KeptLesson

MOST_NAMED = 4


class Attendance(NamedTuple):
    """At one lesson."""

    #: Counted from 1, the most attended first.
    number: int
    name: str
    steps: tuple[str, ...]
    #: How many left at each step, and under None how many finished.
    ends: Counter[int | None]


def lessons_of(kept: Sequence[KeptLesson]) -> list[Attendance]:
    ends: defaultdict[tuple[str, tuple[str, ...]], Counter[int | None]] = defaultdict(Counter)
    for each in kept:
        ends[each.lesson, each.steps][each.left_at] += 1
    ranked = sorted(ends, key=lambda key: (-ends[key].total(), key))
    return [Attendance(n, translated(key[0]), key[1], ends[key]) for n, key in enumerate(ranked, 1)]


def title() -> str:
    return _("The playtest: people beside the computer")


def rated(name: str, answers: int) -> str:
    return ngettext("{name} ({n} answer)", "{name} ({n} answers)", answers).format(
        name=name, n=numeral(answers)
    )


def method(totals: Mapping[str, int]) -> str:
    ruled = ngettext(
        "{n} battle that the referee changed is left out of the latter.",
        "{n} battles that the referee changed are left out of the latter.",
        count := totals.get("ruled_on", 0),
    )
    return prose(
        _(
            "The computer is the veteran. For choices and opposing, it was asked in each position that a person had. "
            "For the other figures, it played each finished battle again in the people’s place, from the same seed."
        ),
        count and ruled.format(n=numeral(count)),
        _("Each range is a 95% interval."),
    )


def difference(computer: Figure, people: Figure, change: Interval, clear: bool) -> Figure:
    found = wording.difference(computer, people, change, clear)
    if change.estimate is None:
        return found
    words = _("{measure}: {people} for people, and {computer} for the computer.")
    sentence = _compared(words, computer, people, found)
    return structs.replace(found, sentence=sentence)


def summary(
    computer: Column,
    people: Column,
    rules: Sequence[Figure],
    lessons: Sequence[Attendance],
    faults: Sequence[str],
) -> tuple[list[str], tuple[int, ...]]:
    """With the places of the sentences that lead."""
    figures = {each.id: each for each in people.figures}
    asked = {
        "opposed": _(
            "They opposed {people} of the attacks that they were asked about, where the computer would have opposed {computer}."
        ),
        "people_win": _(
            "Against the computer they won {people} of their battles. In their place it won {computer}."
        ),
    }
    rows = {row[1].id: row for row in zip(computer.figures, people.figures, people.differences, strict=True)}
    lead = prose(*_attendance(people.totals, figures["rating"]))
    told = [
        _about_rules(rules),
        *_about_choices(computer, people),
        *(_compared(words, *rows[key]) for key, words in asked.items() if rows[key][2].estimate is not None),
        _about_time(figures),
        *map(_about_lesson, lessons),
    ]
    if faults:
        left_out = ngettext(
            "{n} file is left out: {fault}", "{n} files are left out. The first: {fault}", len(faults)
        )
        told.append(left_out.format(n=len(faults), fault=faults[0]))
    return [lead, *filter(None, told)], (0,)


def _compared(words: str, computer: Figure, people: Figure, change: Figure) -> str:
    verdict = _("The difference is clear.") if change.clear else _("That may be chance.")
    told = words.format(measure=people.label, people=_bare(people), computer=_bare(computer))
    return prose(told, _bare(people) != _bare(computer) and verdict)


def _bare(figure: Figure) -> str:
    assert figure.estimate is not None
    return numeral(figure.estimate, ".1%" if figure.share else ".1f")


def _attendance(totals: Mapping[str, int], rating: Figure) -> list[str]:
    kept, unfinished, answers = (totals.get(key, 0) for key in ("kept", "unfinished", "answers"))
    found = [
        ngettext("People played {n} battle.", "People played {n} battles.", kept).format(n=numeral(kept))
    ]
    if unfinished:
        words = ngettext("{n} was left unfinished.", "{n} were left unfinished.", unfinished)
        found.append(words.format(n=numeral(unfinished)))
    if answers:
        words = ngettext(
            "Asked how it was, from 1 to 5, they gave {rating} in {n} answer.",
            "Asked how it was, from 1 to 5, they gave {rating} in {n} answers.",
            answers,
        )
        found.append(words.format(rating=rating.text, n=numeral(answers)))
    return found


def _about_rules(rules: Sequence[Figure]) -> str | None:
    """Rules that had a single answer have no interval, and are not ranked."""
    ranked = [each for each in rules if each.low is not None]
    if len(ranked) < 2:
        return None
    best, worst = ranked[0], ranked[-1]
    assert best.low is not None and worst.high is not None
    words = _("Of the rules, they liked {best} best, at {high}, and {worst} least, at {low}.")
    return prose(
        words.format(best=best.label, high=_bare(best), worst=worst.label, low=_bare(worst)),
        _("The two ranges do not overlap.")
        if best.low > worst.high
        else _("The two ranges overlap, so that may be chance."),
    )


def _about_choices(computer: Column, people: Column) -> list[str]:
    rows = [
        row
        for row in zip(computer.figures, people.figures, people.differences, strict=True)
        if row[1].group == CHOICES
    ]
    if not rows:
        return []
    favourites = (
        f"{own.label} ({_bare(own)})" for _theirs, own, _change in rows[:MOST_NAMED] if own.estimate
    )
    found = [_("Their commonest actions were {actions}.").format(actions=listed(favourites))]
    clear = sorted((row for row in rows if row[2].clear), key=lambda row: -abs(row[2].estimate or 0))
    for sign, words in (
        (1, _("They chose these clearly more often than the computer would have: {actions}.")),
        (-1, _("They chose these clearly less often than the computer would have: {actions}.")),
    ):
        named = [
            _("{action} ({people} against {computer})").format(
                action=own.label, people=_bare(own), computer=_bare(theirs)
            )
            for theirs, own, change in clear
            if sign * (change.estimate or 0) > 0
        ]
        found += [words.format(actions=listed(named[:MOST_NAMED]))] if named else []
    return (
        found
        if clear
        else [*found, _("They chose no action clearly more or less often than the computer would have.")]
    )


def _about_time(figures: Mapping[str, Figure]) -> str:
    told = {
        "action_seconds": _("Choosing an action took {n} seconds on average."),
        "answer_seconds": _("Answering an attack took {n} seconds."),
        "battle_minutes": _("A whole battle took {n} minutes."),
    }
    return prose(
        *(
            words.format(n=_bare(figures[key]))
            for key, words in told.items()
            if figures[key].estimate is not None
        )
    )


def _about_lesson(lesson: Attendance) -> str:
    began = ngettext(
        "“{lesson}” was begun {n} time, and {finished} of those reached its end.",
        "“{lesson}” was begun {n} times, and {finished} of those reached its end.",
        lesson.ends.total(),
    ).format(lesson=lesson.name, n=numeral(lesson.ends.total()), finished=numeral(lesson.ends[None]))
    left = [(-count, step) for step, count in lesson.ends.items() if step is not None]
    if not left:
        return began
    count, step = min(left)
    most = _("It was most often left at step {step}, “{title}”: {n} of {all}.")
    return prose(
        began,
        most.format(
            step=step + 1,
            title=translated(lesson.steps[step]),
            n=numeral(-count),
            all=numeral(lesson.ends.total()),
        ),
    )
