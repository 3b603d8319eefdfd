"""The kinds of question that the Lab screen asks: what each needs chosen, and the experiment that it makes."""

from abc import ABC, abstractmethod
from functools import partial
from typing import Any

from msgspec import structs
from pygame import Rect

from game.authoring.house_rules import play_alike
from game.content.adjustments import adjusted, names_content
from game.content.dials import Dial, dials, spelled
from game.content.library import tabletop_rulesets
from game.content.model import ContentError
from game.content.rules import Rules
from game.content.steps import number_in, stepped
from game.content.warriors import Warband
from game.lab import experiments
from game.lab.aims import battles_in_search
from game.lab.experiments import BATTLES_TO_CONFIRM, BATTLES_TO_SETTLE, MOST_COLUMNS, Batch, Experiment
from game.lab.values import between
from game.lab.ways import Way
from game.language import N_, _, translated
from game.ui.dialogs import Picker
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import columns, take_left, take_right, take_top
from game.ui.kit.page import Page
from game.ui.layer import Renewal
from game.ui.screens.rulesets import rulesets
from game.ui.workshop import knobs
from game.ui.workshop.aim_rows import AimRows
from game.ui.workshop.bench import Bench, labelled, span_steppers
from game.ui.workshop.dial_board import dial_groups
from game.ui.workshop.stat_board import Change, Changes, pick_stat
from game.ui.workshop.ticking import ticklist

LONGEST_LABEL = 36  # in letters, beside a chart
#: A search starts with so many steps on either side of the present value.
STEPS_AROUND = 4


class Inquiry(ABC):
    name: str
    icon: str
    text: str
    question: str

    def __init__(self, bench: Bench) -> None:
        self.bench, self.app = bench, bench.app
        self.scroll = Scroll()

    @abstractmethod
    def draw(self, page: Page, room: Rect) -> None: ...

    @abstractmethod
    def experiment(self, batch: Batch) -> Experiment: ...

    @abstractmethod
    def ways(self) -> int:
        """How many times each seed is played in a scenario."""

    def usual_most(self) -> int | None:
        """Of battles, if it stops once it has its answer."""
        return BATTLES_TO_SETTLE if self.bench.settle else None

    def in_all(self, battles: int) -> int:
        return battles * self.ways() * len(self.bench.played)

    def renew(self, renewed: Renewal) -> None:
        """The user's files have changed."""

    def origins(self) -> object:
        """What it is made from, before any stat is changed."""
        return self.bench.played

    def barred(self) -> str | None:
        return _("Choose at least two.") if self.ways() < 2 else None


class Simulation(Inquiry):
    name, icon = N_("One ruleset"), "clash"
    text = N_("Who wins, how long it takes, and which abilities are used.")
    question = N_("How does this battle go?")

    def draw(self, page: Page, room: Rect) -> None:
        self.bench.scenario_row(page, room)
        self.bench.rules_row(page, room)
        self.bench.measure_row(page, room, compared=False)
        self.bench.board(page, room)

    def experiment(self, batch: Batch) -> Experiment:
        return experiments.of_one(self.bench.way(), structs.replace(batch, measure=self.bench.measure.id))

    def ways(self) -> int:
        return 1

    def usual_most(self) -> None:
        return None

    def barred(self) -> None:
        return None


class Comparison(Inquiry):
    name, icon = N_("A change of rules"), "backfire"
    text = N_("The same battles, with and without other dials or stats.")
    question = N_("What does this change do?")

    def __init__(self, bench: Bench, after: Rules | None) -> None:
        super().__init__(bench)
        #: Until it is chosen, it keeps pace with the rules that it will be a change from.
        self._after = after
        #: On top of the bench's.
        self.changes: Changes = {}

    @property
    def after(self) -> Rules:
        return self._after or self.bench.rules

    def renew(self, renewed: Renewal) -> None:
        self._after = renewed(self._after)

    def draw(self, page: Page, room: Rect) -> None:
        self.bench.scenario_row(page, room)
        self.bench.rules_row(page, room, _("Before"))
        self.bench.ruleset(page, labelled(page, room, _("After")), self.after, self._set_after, self.changes)
        self.bench.measure_row(page, room)
        self.bench.board(page, room)

    def experiment(self, batch: Batch) -> Experiment:
        # Against rules that were chosen, no scenario keeps its own: the change is then the same in all.
        names = {key: each.label for key, each in self.changes.items()}
        before = self.bench.way(self._after and self.bench.rules).naming(names)
        after = self.bench.way(self._after).naming(names) if self._after else before
        after = after.turned(self._stats(), _("Stats"))
        made = experiments.of_change(before, after, self.bench.asking(batch))
        if all(len(arm.label) <= LONGEST_LABEL for arm in made.arms):
            return made
        rules = before.rules_name, after.rules_name  # the title still has the settings
        ways = zip((_("Before"), _("After")) if rules[0] == rules[1] else rules, made.ways(), strict=True)
        arms = tuple(structs.replace(arm, label=label) for label, way in ways for arm in way)
        return structs.replace(made, arms=arms)

    def ways(self) -> int:
        return 2

    def barred(self) -> str | None:
        if self._stats() or not play_alike(self.after, self.bench.rules):
            return None
        return _("Before and After are the same. Turn a dial, change a stat, or choose other rules.")

    def _stats(self) -> dict[str, Any]:
        before = self.bench.adjustments()
        return {
            key: each.value
            for key, each in self.changes.items()
            if each.value != before.get(key, each.stat.value)
        }

    def _set_after(self, rules: Rules) -> None:
        if rules != self.after:  # merely looking at the dials chooses nothing
            self._after = rules


class OfOneDial(Inquiry):
    """A question about the values of one dial or stat."""

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._set_dial("repeat_penalty")

    @abstractmethod
    def start_from(self, now: Any) -> None:
        """Sets the values to try, as another dial has been chosen."""

    def suits(self, dial: Dial) -> bool:
        return dial.name != "roll"  # it has no range to sweep

    def dial_rows(self, page: Page, room: Rect) -> None:
        self.bench.scenario_row(page, room)
        self.bench.rules_row(page, room)
        row = labelled(page, room, _("Vary"))
        stat = partial(
            pick_stat, self.app, [*self.bench.played, self.bench.rules], self._set_stat, self.suits
        )
        tip = (_("A stat"), _("A number of a warrior, a weapon or an ability."))
        widgets.button(page, take_right(row, 186, 6), _("A stat…"), stat, tip=tip)
        tip = (_("A dial"), _("A number or a mechanism of the rules."))
        widgets.button(page, take_right(row, 186, 6), _("A dial…"), self._pick, tip=tip)
        again = stat if names_content(self.dial.name) else self._pick
        widgets.button(
            page, row, self.label, again, tip=(self.label, translated(self.dial.text) or self.dial.name)
        )

    def barred(self) -> str | None:
        if not self.dial.matters(self.bench.rules):
            return _("{dial} does nothing under {rules}.").format(
                dial=self.label, rules=self.bench.rules.shown_name
            )
        return _("It takes at least two different values.") if self.ways() < 2 else None

    def way(self) -> Way:
        return self.bench.way().naming({self.dial.name: self.label})

    def works(self, value: object) -> bool:
        try:
            if names_content(self.dial.name):
                adjusted({self.dial.name: spelled(value)}, "")
            else:
                self.app.library.turned(self.bench.rules, {self.dial.name: value}, self.dial.name)
        except ContentError:
            return False
        return True

    def _pick(self) -> None:
        options = {
            dial.name: (knobs.titled(dial.name), translated(dial.text))
            for group in dial_groups(self.bench.rules).values()
            for dial in group
            if self.suits(dial)
        }
        self.app.open(Picker(self.app, _("Choose a dial"), options, self.dial.name, self._set_dial))

    def _set_dial(self, name: str) -> None:
        self.dial: Dial = dials()[name]
        self.label: str = knobs.titled(name)
        self.start_from(getattr(self.bench.rules, name))

    def _set_stat(self, chosen: Change) -> None:
        self.dial, self.label = chosen.stat.dial, chosen.label
        self.start_from(self.bench.adjustments().get(self.dial.name, chosen.value))


class Sweep(OfOneDial):
    name, icon = N_("One dial or stat"), "speed"
    text = N_("The same battles, at each of several values.")
    question = N_("What does each value do?")

    def draw(self, page: Page, room: Rect) -> None:
        self.dial_rows(page, room)
        self.bench.measure_row(page, room)
        page.label(_("Values"), take_left(room, 124).move_to(height=48), 25, theme.LABEL, "serif")
        across = 1 if knobs.is_wide(self.dial) else 3
        # The place after the last is for adding one, unless the dial has only two choices.
        places = range(len(self.values) + (not knobs.options(self.dial) or knobs.is_wide(self.dial)))
        for start, row in widgets.rows(page, room, self.scroll, places[::across], 46):
            for place, cell in zip(places[start:], columns(row, across, 18), strict=False):
                self._value(page, cell, place)

    def experiment(self, batch: Batch) -> Experiment:
        return experiments.of_values(self.way(), self.dial.name, self.values, self.bench.asking(batch))

    def ways(self) -> int:
        return len(set(self.values))

    def start_from(self, now: Any) -> None:
        """With every choice that can work, or with the numbers round the present one."""
        near = [stepped(self.dial, now, by) for by in range(-2, 3)]
        every = list(dict.fromkeys([*knobs.options(self.dial), *near]))
        working = [value for value in every if self.works(value)]
        # With too few that work, the rest stay, so that the rules' own reason for that is heard.
        self.values: list[Any] = working if len(working) > 1 else every

    def _value(self, page: Page, cell: Rect, place: int) -> None:
        if place == len(self.values):
            full = _("{n} values are the most.").format(n=MOST_COLUMNS) if place >= MOST_COLUMNS else None
            widgets.button(page, cell, _("Add a value"), self._add, barred=full)
            return
        cross, tip = take_right(cell, 46, 4), (_("Remove"), _("Leave this value out."))
        few = _("It takes at least two values.") if len(self.values) <= 2 else None
        turn = partial(self.values.__setitem__, place)
        knobs.knob(page, cell, self.app, self.dial, self.values[place], turn, self.bench.rules.stats)
        widgets.button(page, cross, "×", partial(self.values.pop, place), tip=tip, barred=few, size=28)

    def _add(self) -> None:
        unused = (value for value in knobs.options(self.dial) if value not in self.values)
        self.values.append(next(unused, stepped(self.dial, self.values[-1], 1)))
        self.scroll.first = len(self.values)


class Tuning(OfOneDial):
    name, icon = N_("Your aims"), "aim"
    text = N_("Finds the value of a dial or stat that meets them.")
    question = N_("Which value gives the battle that you want?")

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.aims = AimRows(bench)

    def draw(self, page: Page, room: Rect) -> None:
        self.dial_rows(page, room)
        span_steppers(
            page,
            take_left(labelled(page, room, _("Values")), 470),
            self.span,
            partial(stepped, self.dial),
            partial(knobs.shown, self.dial),
            lambda *span: setattr(self, "span", span),
        )
        page.label(_("Aims"), take_left(room, 124).move_to(height=48), 25, theme.LABEL, "serif")
        self.aims.draw(page, room)

    def experiment(self, batch: Batch) -> Experiment:
        values, aims = between(self.dial, *self.span), [each.aim() for each in self.aims.wishes]
        return experiments.of_aims(self.way(), self.dial.name, values, aims, batch)

    def ways(self) -> int:
        return len(between(self.dial, *self.span))

    def usual_most(self) -> int:
        return BATTLES_TO_CONFIRM

    def in_all(self, battles: int) -> int:
        return battles_in_search(self.ways(), battles) * len(self.bench.played)

    def suits(self, dial: Dial) -> bool:
        return bool(number_in(dial))

    def start_from(self, now: Any) -> None:
        now = 0 if isinstance(now, str) else now  # a named choice, of a dial that takes numbers too
        near = [stepped(self.dial, now, by) for by in range(-STEPS_AROUND, STEPS_AROUND + 1)]
        working = [value for value in dict.fromkeys(near) if self.works(value)] or near
        self.span = working[0], working[-1]


class SideBySide(Inquiry):
    name, icon = N_("All six rulesets"), "dice"
    text = N_("The same battles under each, and your house rules too.")
    question = N_("How do the rulesets differ?")

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.rulesets = rulesets(self.app)
        self.left_out = {each.id for each in self.rulesets} - set(tabletop_rulesets())

    def renew(self, renewed: Renewal) -> None:
        self.rulesets = list(map(renewed, self.rulesets))

    def draw(self, page: Page, room: Rect) -> None:
        self.bench.scenario_row(page, room)
        self.bench.measure_row(page, room)
        heading = _("Rulesets: the first is the one that the rest are compared with")
        widgets.heading(page, take_top(room, 28, 4), heading)
        ticklist(page, room, self.scroll, self.rulesets, self.left_out, 78)

    def experiment(self, batch: Batch) -> Experiment:
        """This question shows no changed stats, so it plays with none."""
        chosen = [self.bench.plain_way(each) for each in self.rulesets if each.id not in self.left_out]
        return experiments.of_rulesets(chosen, self.bench.asking(batch))

    def ways(self) -> int:
        return len(self.rulesets) - len(self.left_out)


class Matrix(Inquiry):
    name, icon = N_("Warbands"), "sheet"
    text = N_("Each against every other, from both sides, on new boards.")
    question = N_("Which warband beats which?")

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.warbands = self.app.library.every(Warband)
        self.left_out: set[str] = set()

    def renew(self, renewed: Renewal) -> None:
        self.warbands = self.app.library.every(Warband)

    def draw(self, page: Page, room: Rect) -> None:
        self.bench.rules_row(page, room, cast=self.origins())
        widgets.heading(page, take_top(room, 34, 6), _("Warbands that take part"))
        ticklist(page, room, self.scroll, self.warbands, self.left_out, 102)

    def experiment(self, batch: Batch) -> Experiment:
        way = self.bench.way(self.bench.rules)
        library = adjusted(dict(way.adjustments), "")
        chosen = [library.get(Warband, each.id) if way.adjustments else each for each in self.origins()]
        return experiments.matrix(chosen, way.fixtures[0].rules, batch, dict(way.adjustments))

    def ways(self) -> int:
        count = len(self.origins())
        return count * (count - 1)

    def usual_most(self) -> None:
        return None

    def in_all(self, battles: int) -> int:
        return battles * self.ways()

    def origins(self) -> list[Warband]:
        return [each for each in self.warbands if each.id not in self.left_out]
