"""The kinds of question that the Lab screen asks: what each needs chosen, and the experiment that it makes."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import structs
from pygame import Rect

from game.authoring.house_rules import play_alike
from game.content.dials import Dial, dials
from game.content.library import tabletop_rulesets
from game.content.model import ContentError, Item
from game.content.rules import Rules
from game.content.warriors import Warband
from game.lab import experiments
from game.lab.experiments import MOST_COLUMNS, Batch, Experiment
from game.narration.words import dice_name
from game.ui.dialogs import Picker
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import columns, take_left, take_right, take_top
from game.ui.kit.page import Page
from game.ui.screens.rulesets import rulesets
from game.ui.workshop import knobs
from game.ui.workshop.bench import Bench, labelled
from game.ui.workshop.dial_board import dial_groups

LONGEST_LABEL = 36  # in letters, beside a chart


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
        """How many times each seed is played."""

    def barred(self) -> str | None:
        return "Choose at least two." if self.ways() < 2 else None

    def ticklist(
        self, page: Page, room: Rect, items: Sequence[Item], left_out: set[str], height: int
    ) -> None:
        """Pressing an item puts its id into `left_out`, or takes it out."""
        threes = [items[start : start + 3] for start in range(0, len(items), 3)]
        for three, row in widgets.rows(page, room, self.scroll, threes, height, 8):
            for item, cell in zip(three, columns(row, 3), strict=False):
                ticked = item.id not in left_out
                style = theme.CHOSEN if ticked else theme.ROW
                page.box(cell, style)
                toggle = partial(left_out.symmetric_difference_update, {item.id})
                page.control(cell, toggle, tip=(item.name, item.text))
                cell.inflate_ip(-24, -14)
                name = "✓ " * ticked + item.name
                page.text(name, take_top(cell, 36).midleft, 23, style.ink, "bold", most=cell.width)
                if isinstance(item, Warband):
                    step = min(50, (cell.width - 44) // max(1, len(item.warriors) - 1))
                    for place, warrior in enumerate(item.warriors):
                        page.portrait(warrior.look, "blue", (cell.x + 22 + place * step, cell.centery), 20)
                elif isinstance(item, Rules):
                    page.icon("dice", take_left(cell, 26, 6).center, 26)
                    page.text(dice_name(item), cell.midleft, 20, style.ink if ticked else theme.DIM)


class Simulation(Inquiry):
    name, icon = "One ruleset", "clash"
    text = "Who wins, how long it takes, and how warriors fall."
    question = "How does this battle go?"

    def draw(self, page: Page, room: Rect) -> None:
        self.bench.scenario_row(page, room)
        self.bench.rules_row(page, room)
        self.bench.board(page, room)

    def experiment(self, batch: Batch) -> Experiment:
        return experiments.simulation(self.bench.scenario, self.bench.rules, batch)

    def ways(self) -> int:
        return 1

    def barred(self) -> None:
        return None


class Comparison(Inquiry):
    name, icon = "A change of rules", "backfire"
    text = "The same battles, played with and without it."
    question = "What does this change do?"

    def __init__(self, bench: Bench, after: Rules | None) -> None:
        super().__init__(bench)
        #: Until it is chosen, it keeps pace with the rules that it will be a change from.
        self._after = after

    @property
    def after(self) -> Rules:
        return self._after or self.bench.rules

    def draw(self, page: Page, room: Rect) -> None:
        self.bench.scenario_row(page, room)
        self.bench.rules_row(page, room, "Before")
        self.bench.ruleset(page, labelled(page, room, "After"), self.after, self._set_after)
        self.bench.board(page, room)

    def experiment(self, batch: Batch) -> Experiment:
        made = experiments.comparison(self.bench.scenario, self.bench.rules, self.after, batch)
        if all(len(arm.label) <= LONGEST_LABEL for arm in made.arms):
            return made
        before, after = made.arms  # the title still names the dials
        arms = structs.replace(before, label="Before"), structs.replace(after, label="After")
        return structs.replace(made, arms=arms)

    def ways(self) -> int:
        return 2

    def barred(self) -> str | None:
        same = play_alike(self.after, self.bench.rules)
        return "Before and After are the same. Turn a dial, or choose other rules." if same else None

    def _set_after(self, rules: Rules) -> None:
        self._after = rules


class Sweep(Inquiry):
    name, icon = "One dial", "speed"
    text = "The same battles, with one dial set to each of several values."
    question = "Where should this dial be set?"

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._set_dial("repeat_penalty")

    def draw(self, page: Page, room: Rect) -> None:
        self.bench.scenario_row(page, room)
        self.bench.rules_row(page, room)
        row = labelled(page, room, "Dial")
        widgets.button(page, take_left(row, 320, 14), knobs.titled(self.dial.name), self._pick)
        page.text(self.dial.text, row.midleft, 20, theme.DIM, most=row.width)
        page.label("Values", take_left(room, 124).move_to(height=48), 25, theme.LABEL, "serif")
        across = 1 if knobs.is_wide(self.dial) else 3
        # The place after the last is for adding one, unless the dial has only two choices.
        places = range(len(self.values) + (not knobs.options(self.dial) or knobs.is_wide(self.dial)))
        for start, row in widgets.rows(page, room, self.scroll, places[::across], 46):
            for place, cell in zip(places[start:], columns(row, across, 18), strict=False):
                self._value(page, cell, place)

    def _value(self, page: Page, cell: Rect, place: int) -> None:
        if place == len(self.values):
            full = f"{MOST_COLUMNS} values are the most." if place >= MOST_COLUMNS else None
            widgets.button(page, cell, "Add a value", self._add, barred=full)
            return
        cross, tip = take_right(cell, 46, 4), ("Remove", "Leave this value out.")
        few = "It takes at least two values." if len(self.values) <= 2 else None
        knobs.knob(
            page, cell, self.app, self.dial, self.values[place], partial(self.values.__setitem__, place)
        )
        widgets.button(page, cross, "×", partial(self.values.pop, place), tip=tip, barred=few, size=28)

    def experiment(self, batch: Batch) -> Experiment:
        return experiments.sweep(self.bench.scenario, self.bench.rules, self.dial.name, self.values, batch)

    def ways(self) -> int:
        return len(set(self.values))

    def barred(self) -> str | None:
        if not self.dial.matters(self.bench.rules):
            return f"{knobs.titled(self.dial.name)} does nothing under {self.bench.rules.name}."
        return "It takes at least two different values." if self.ways() < 2 else None

    def _pick(self) -> None:
        options = {
            dial.name: (knobs.titled(dial.name), dial.text)
            for group in dial_groups(self.bench.rules).values()
            for dial in group
            if dial.name != "roll"  # it has no range to sweep
        }
        self.app.open(Picker(self.app, "Choose a dial", options, self.dial.name, self._set_dial))

    def _set_dial(self, name: str) -> None:
        """It starts with every choice that can work, or with the numbers round the present one."""
        self.dial: Dial = dials()[name]
        now = getattr(self.bench.rules, name)
        near = [knobs.stepped(self.dial, now, by) for by in range(-2, 3)]
        every = list(dict.fromkeys([*knobs.options(self.dial), *near]))
        working = [value for value in every if self._works(value)]
        # With too few that work, the rest stay, so that the rules' own reason for that is heard.
        self.values: list[Any] = working if len(working) > 1 else every

    def _works(self, value: object) -> bool:
        try:
            self.app.library.turned(self.bench.rules, {self.dial.name: value}, self.dial.name)
        except ContentError:
            return False
        return True

    def _add(self) -> None:
        unused = (value for value in knobs.options(self.dial) if value not in self.values)
        self.values.append(next(unused, knobs.stepped(self.dial, self.values[-1], 1)))
        self.scroll.first = len(self.values)


class SideBySide(Inquiry):
    name, icon = "All six rulesets", "dice"
    text = "The same battles under each, and your house rules too."
    question = "How do the rulesets differ?"

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.rulesets = rulesets(self.app)
        self.left_out = {each.id for each in self.rulesets} - set(tabletop_rulesets())

    def draw(self, page: Page, room: Rect) -> None:
        self.bench.scenario_row(page, room)
        widgets.heading(
            page, take_top(room, 34, 6), "Rulesets: the first is the one that the rest are compared with"
        )
        self.ticklist(page, room, self.rulesets, self.left_out, 82)

    def experiment(self, batch: Batch) -> Experiment:
        chosen = [each for each in self.rulesets if each.id not in self.left_out]
        return experiments.side_by_side(self.bench.scenario, chosen, batch)

    def ways(self) -> int:
        return len(self.rulesets) - len(self.left_out)


class Matrix(Inquiry):
    name, icon = "Warbands", "sheet"
    text = "Each against every other, from both sides, on new boards."
    question = "Which warband beats which?"

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.warbands = self.app.library.every(Warband)
        self.left_out: set[str] = set()

    def draw(self, page: Page, room: Rect) -> None:
        self.bench.rules_row(page, room)
        widgets.heading(page, take_top(room, 34, 6), "Warbands that take part")
        self.ticklist(page, room, self.warbands, self.left_out, 102)

    def experiment(self, batch: Batch) -> Experiment:
        chosen = [each for each in self.warbands if each.id not in self.left_out]
        return experiments.matrix(chosen, self.bench.rules, batch)

    def ways(self) -> int:
        count = len(self.warbands) - len(self.left_out)
        return count * (count - 1)
