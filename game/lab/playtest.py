"""Reads the battles that people played, and sets them beside the computer."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from game.lab import playtest_words, wording
from game.lab.findings import Column, Figure, Findings
from game.lab.measures import (
    CHOICES,
    DEFENCE,
    LESSONS,
    LIKED_BATTLES,
    LIKING,
    OUTCOME,
    TIME,
    Measure,
    general_measures,
)
from game.lab.statistics import Interval, Sums, holm
from game.lab.tally import Tally, row_of
from game.lab.witnessing import Witnessed, witness
from game.language import _, translated
from game.saves.disk import SaveError
from game.saves.playtest import RATINGS, KeptLesson, battles_in, lessons_in, read_lesson
from game.workers import cores, in_order

#: Rules that differ from others of their name in more dials than this are labelled with only the first.
DIALS_IN_A_LABEL = 2
HEADLINE_CHOICES = 4
#: Rules or a scenario are ranked only with this share of the most answers that any had, or a stray 5 would lead.
FEWEST_TO_RANK = 0.1


class Playtest:
    def __init__(self, folder: Path, jobs: int | None = None) -> None:
        self._paths, self._jobs, self._began = battles_in(folder), jobs or cores(), time.monotonic()
        self._battles: list[Witnessed] = []
        self._lessons: list[KeptLesson] = []
        self.faults: list[str] = []
        for path in lessons_in(folder):
            try:
                self._lessons.append(read_lesson(path))
            except SaveError as error:
                self.faults.append(str(error))
        self.done, self.total = 0, len(self._paths)

    def seconds_left(self) -> float | None:
        return (time.monotonic() - self._began) * (self.total - self.done) / self.done if self.done else None

    def battles(self) -> Iterator[None]:
        """Reads one at each step."""
        tasks, jobs = ((path,) for path in self._paths), max(1, min(self._jobs, self.total))
        with closing(in_order(witness, tasks, jobs)) as results:
            for each in results:
                self.done += 1
                if isinstance(each, str):
                    self.faults.append(each)
                else:
                    self._battles.append(each)
                yield

    def findings(self) -> Findings:
        battles = self._battles
        totals = [_added([each.computer for each in battles]), _added([each.people for each in battles])]
        choices = self._choices(totals)
        paired = [*choices, *_of_whole_battles()]
        computer, people = _side_by_side(paired, battles)
        rules, other_rules = _by(battles, _rules_labels(battles), LIKING, "rules")
        scenarios, other_scenarios = _by(battles, lambda each: each.scenario, LIKED_BATTLES, "scenario")
        lessons = playtest_words.lessons_of(self._lessons)
        own = [
            _liking("rating", LIKING, _("All battles"), battles),
            *([*rules, *other_rules] if rules[1:] or other_rules else ()),
            *([*scenarios, *other_scenarios] if scenarios[1:] or other_scenarios else ()),
            *(_figure(each, [battle.people for battle in battles]) for each in _of_time()),
            *(figure for lesson in lessons for figure in _leaving(lesson)),
        ]
        blanks = [wording.figure(_measure_of(each), Interval()) for each in own]
        columns = [
            Column(_("The computer"), [*blanks, *computer.figures], [], dict(totals[0])),
            Column(
                _("People"),
                [*own, *people.figures],
                [
                    *(wording.difference(*pair, Interval(), False) for pair in zip(blanks, own, strict=True)),
                    *people.differences,
                ],
                dict(totals[1]),
            ),
        ]
        summary, leads = playtest_words.summary(columns[0], columns[1], rules, lessons, self.faults)
        count = len(battles) + len(self._lessons)
        return Findings(
            "playtest",
            playtest_words.title(),
            playtest_words.method(totals[1]),
            0,
            count,
            count + self.total - self.done,
            summary,
            columns,
            0,
            [],
            (),
            leads,
            (
                "rating",
                *(each.id for each in rules),
                *(each.id for each in choices[:HEADLINE_CHOICES]),
                "opposed",
                "people_win",
            ),
        )

    def _choices(self, totals: Sequence[Tally]) -> list[Measure]:
        """The actions that either chose, with the people's favourite first."""
        names = {key: name for battle in self._battles for key, name in battle.names.items()}
        times = {key: [each[f"chose:{key}"] for each in reversed(totals)] for key in names}
        return [
            Measure(f"choice_{key}", CHOICES, names[key], f"chose:{key}", "chose_an_action", share=True)
            for key in sorted(names, key=times.__getitem__, reverse=True)
            if any(times[key])
        ]


def _added(tallies: Sequence[Tally]) -> Tally:
    found: Tally = Counter()
    for each in tallies:
        found.update(each)
    return found


def _of_whole_battles() -> list[Measure]:
    """The lab's own, but that opposing is counted at the people's decisions alone."""
    general = {each.id: each for each in general_measures()}
    general["opposed"] = Measure(
        "opposed", DEFENCE, general["opposed"].label, "chose_to_oppose", "chose_an_answer", True
    )
    wins = Measure(
        "people_win", OUTCOME, _("Wins by the people’s side"), "people_won", "against_the_computer", True
    )
    return [wins, *general.values()]


def _of_time() -> list[Measure]:
    decisions = {
        "any": ("decision_seconds", _("Seconds for a decision")),
        "turn": ("action_seconds", _("Seconds to choose an action")),
        "answer": ("answer_seconds", _("Seconds to answer an attack")),
    }
    return [
        *(
            Measure(key, TIME, label, f"tenths:{kind}", f"tenths_a_second:{kind}")
            for kind, (key, label) in decisions.items()
        ),
        Measure("unfinished", TIME, _("Battles left unfinished"), "unfinished", "kept", share=True),
        Measure("battle_minutes", TIME, _("Minutes for a whole battle"), "seconds", "seconds_a_minute"),
    ]


def _side_by_side(measures: Sequence[Measure], battles: Sequence[Witnessed]) -> tuple[Column, Column]:
    """The computer's figures, and the people's. One correction covers all their differences."""
    theirs, own = Sums(len(measures)), Sums(len(measures))
    for battle in battles:
        baseline, row = row_of(battle.computer, measures), row_of(battle.people, measures)
        theirs.add(baseline, baseline)
        own.add(row, baseline)
    before, after = (
        [wording.figure(each, sums.interval(n, each.share)) for n, each in enumerate(measures)]
        for sums in (theirs, own)
    )
    changes = [own.difference(n, each.share) for n, each in enumerate(measures)]
    clear = holm([p for _change, p in changes])
    differences = [
        playtest_words.difference(before[n], after[n], changes[n][0], clear[n]) for n in range(len(measures))
    ]
    return Column("", before, [], {}), Column("", after, differences, {})


def _interval(measure: Measure, tallies: Sequence[Tally]) -> Interval:
    sums = Sums(1)
    for each in tallies:
        sums.add(row := [(each[measure.count], each[measure.per])], row)
    return sums.interval(0, measure.share)


def _figure(measure: Measure, tallies: Sequence[Tally]) -> Figure:
    return wording.figure(measure, _interval(measure, tallies))


def _measure_of(figure: Figure) -> Measure:
    return Measure(figure.id, figure.group, figure.label, "", share=figure.share)


def _liking(key: str, group: str, name: str, battles: Sequence[Witnessed]) -> Figure:
    """As a share of the way from the worst rating to the best, so that its interval stays between them."""
    tallies = [each.people for each in battles]
    shares = _interval(Measure(key, group, name, "liking", "most_liking", share=True), tallies)
    ratings = (None if each is None else RATINGS[0] + each * (RATINGS[-1] - RATINGS[0]) for each in shares)
    label = playtest_words.rated(name, sum(each["answers"] for each in tallies))
    return wording.figure(Measure(key, group, label, ""), Interval(*ratings))


def _by(
    battles: Sequence[Witnessed], name_of: Callable[[Witnessed], str], group: str, kind: str
) -> tuple[list[Figure], list[Figure]]:
    """The rating under each name that has one, the best first; and one for all that had few answers, if any did."""
    named = defaultdict(list)
    for each in battles:
        if each.people["answers"]:
            named[name_of(each)].append(each)
    fewest = FEWEST_TO_RANK * max(map(len, named.values()), default=0)
    ranked = sorted(
        (name for name in named if len(named[name]) >= fewest),
        key=lambda name: (-sum(each.people["liking"] for each in named[name]) / len(named[name]), name),
    )
    found = [
        _liking(f"rating_{kind}_{place}", group, name, named[name]) for place, name in enumerate(ranked, 1)
    ]
    rest = [each for name in named if name not in ranked for each in named[name]]
    return found, [_liking(f"rating_{kind}_others", group, _("All others"), rest)] if rest else []


def _rules_labels(battles: Sequence[Witnessed]) -> Callable[[Witnessed], str]:
    """The commonest rules of a name go by it. Any others say how they differ from those."""
    usual = dict(rules for rules, _count in reversed(Counter(each.rules for each in battles).most_common()))
    with_signatures = {each.rules[0] for each in battles if each.signatures}

    def label(battle: Witnessed) -> str:
        name, settings = battle.rules
        changes = [f"{dial}={value}" for dial, value in settings if (dial, value) not in usual[name]]
        shown = [*changes[:DIALS_IN_A_LABEL], *["…"] * bool(changes[DIALS_IN_A_LABEL:])]
        turned = _("{rules} with {changes}").format(rules=name, changes=", ".join(shown)) if changes else name
        is_bare = name in with_signatures and not battle.signatures
        return _("{rules} without signatures").format(rules=turned) if is_bare else turned

    return label


def _leaving(lesson: playtest_words.Attendance) -> list[Figure]:
    """The share of those who began it that finished it, and that left at each step."""
    ends: dict[int | None, str] = {None: _("{lesson}: finished").format(lesson=lesson.name)}
    for step, title in enumerate(lesson.steps):
        ends[step] = _("Left at step {n}, {title}").format(n=step + 1, title=translated(title))
    tallies = [Counter({str(end): 1, "began": 1}) for end in lesson.ends.elements()]
    return [
        _figure(
            Measure(
                f"lesson_{lesson.number}_{'finished' if end is None else end + 1}",
                LESSONS,
                label,
                str(end),
                "began",
                True,
            ),
            tallies,
        )
        for end, label in ends.items()
    ]
