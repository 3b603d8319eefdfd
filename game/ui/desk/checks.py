"""Calling for a check, against a difficulty or another warrior."""

from functools import partial
from typing import Literal

from pygame import Rect

from game.battle.commands import CallCheck
from game.battle.fighter import Fighter
from game.battle.modifiers import MOST_ADVANTAGES
from game.battle.rulings import CalledCheck
from game.content.rules import Rules
from game.content.sums import ATTRIBUTES, SKILLS
from game.dice.results import by_grade
from game.lab.odds import DIFFICULTIES
from game.language import N_, _, each_in_words, worded
from game.narration.words import formula, grade_name, percent, pool_name, signed
from game.ui.battle.flow import Flow
from game.ui.desk.tab import GAP, LABEL, Tab, labelled, present
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press
from game.ui.kit.grade_bars import grade_bar
from game.ui.kit.layout import columns, take_bottom, take_left, take_top
from game.ui.kit.page import Page

Kind = Literal["physical", "mental", "mixed"]
_KINDS: dict[Kind, str] = {"physical": N_("Physical"), "mental": N_("Mental"), "mixed": N_("Mixed")}


class ChecksTab(Tab):
    name = N_("Checks")

    def __init__(self, flow: Flow, close: Press) -> None:
        super().__init__(flow, close)
        self.stats, self.their_stats = ["evade", "dex"], ["evade", "dex"]
        self.kind: Kind = "physical"
        self.difficulty, self.spend = self.battle.rules.unopposed_difficulty, 0
        self.pool: Literal["stamina", "resolve"] = "stamina"
        #: Who resists, in an opposed check.
        self.against: int | None = None

    def draw(self, page: Page, room: Rect, fighter: Fighter) -> None:
        _two_stats(page, labelled(page, room, _("Rating")), self.stats, self.battle.rules)
        kinds = each_in_words(_KINDS)
        widgets.choices(page, labelled(page, room, _("Kind")), kinds, self.kind, self._set_kind)
        self._opposition(page, room, fighter)
        if buys := self.battle.rules.spending == "advantages":
            self._advantages(page, labelled(page, room, _("Advantages")))
        opposed = self.against is not None
        call = CallCheck(
            fighter.number,
            " + ".join(self.stats),
            0 if opposed else self.difficulty,
            self.kind,
            self.spend * buys,
            self.pool,
            self.against,
            " + ".join(self.their_stats) * opposed,
        )
        widgets.button(
            page,
            take_bottom(room, 56, GAP),
            _("Roll it"),
            partial(self._roll, call),
            style=theme.PRIMARY,
            icon="dice",
            size=26,
            face="serif",
            barred=self.barred(call),
        )
        self._odds(page, room, call)

    def _opposition(self, page: Page, room: Rect, fighter: Fighter) -> None:
        others = {who: name for who, name in present(self.flow).items() if who != fighter.number}
        self.against = self.against if self.against in others else None
        foe = next((who for who in others if self.battle.fighters[who].side != fighter.side), None)
        ways = {False: _("A difficulty"), **({} if foe is None else {True: _("A warrior")})}
        widgets.choices(
            page,
            labelled(page, room, _("Against")),
            ways,
            self.against is not None,
            lambda opposed: setattr(self, "against", foe if opposed else None),
        )
        if self.against is not None:
            row = labelled(page, room, _("Who resists"))
            widgets.carousel(page, row, others, self.against, partial(setattr, self, "against"))
            _two_stats(page, labelled(page, room, _("Its rating")), self.their_stats, self.battle.rules)
            return
        change = partial(setattr, self, "difficulty")
        widgets.number(page, labelled(page, room, _("Difficulty")), self.difficulty, range(-20, 41), change)
        base = self.battle.rules.base_difficulty
        named = [(number - base, worded(name, "difficulty")) for name, number in DIFFICULTIES.items()]
        for start in range(0, len(named), 3):
            widgets.choices(
                page, take_top(room, 38, 4), dict(named[start : start + 3]), self.difficulty, change
            )

    def _advantages(self, page: Page, row: Rect) -> None:
        rules = self.battle.rules
        most = rules.max_advantages or MOST_ADVANTAGES
        widgets.number(
            page, take_left(row, 160, 6), self.spend, range(most + 1), partial(setattr, self, "spend")
        )
        pools = {
            pool: pool_name(pool, rules)
            for pool in ("stamina", "resolve")
            if self.kind == "mixed" or pool == self.pool
        }
        widgets.choices(page, row, pools, self.pool, partial(setattr, self, "pool"))

    def _odds(self, page: Page, room: Rect, call: CallCheck) -> None:
        world = self.battle.world
        check = CalledCheck(call.who, call).check(world)
        odds, row = by_grade(check.odds(world.resolver)), take_top(room, 48, 4)
        page.label(
            _("Edge {number}").format(number=signed(check.edge)),
            take_left(row, LABEL),
            24,
            theme.LABEL,
            "serif",
        )
        grade_bar(page, row.inflate(0, -14), odds, figures=True)
        told = " · ".join(
            f"{grade_name(grade)} {percent(chance, 0)}" for grade, chance in odds.items() if chance
        )
        if room.height >= 28:
            page.label(told, take_top(room, 28), 20, theme.DIM)

    def _set_kind(self, kind: Kind) -> None:
        self.kind, self.pool = kind, "resolve" if kind == "mental" else "stamina"

    def _roll(self, call: CallCheck) -> None:
        self.close()
        self.flow.command(call)


def _two_stats(page: Page, row: Rect, stats: list[str], rules: Rules) -> None:
    own = (each.in_formulas for each in rules.stats)
    names = {stat: formula(stat, rules.stats) for stat in (*SKILLS, *ATTRIBUTES, *own)}
    for index, cell in enumerate(columns(row, 2, 6)):
        widgets.carousel(page, cell, names, stats[index], partial(stats.__setitem__, index))
