"""The referee calls for a check."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import structs

from game.battle.battle import Battle
from game.battle.commands import CallCheck
from game.battle.modifiers import MOST_ADVANTAGES
from game.battle.rulings import CalledCheck
from game.content.sums import ATTRIBUTES, SKILLS
from game.dice.results import by_grade
from game.lab.odds import DIFFICULTIES
from game.language import N_, _, each_in_words, worded
from game.narration.refusals import refusal_text
from game.narration.words import formula, grade_name, percent, pool_name, signed
from game.ui.app import App
from game.ui.kit import theme, widgets
from game.ui.kit.grade_bars import grade_bar
from game.ui.kit.layout import columns, take_bottom, take_left, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene

_KINDS = {"physical": N_("Physical"), "mental": N_("Mental"), "mixed": N_("Mixed")}


class Calling(Scene):
    floats = True

    def __init__(self, app: App, battle: Battle, who: int, call: Callable[[CallCheck], object]) -> None:
        super().__init__(app)
        self.battle, self.give = battle, call
        self.stats = ["evade", "dex"]
        self.call = CallCheck(who, " + ".join(self.stats), battle.rules.unopposed_difficulty)

    def build(self, page: Page) -> None:
        battle, call, rules = self.battle, self.call, self.battle.rules
        buys = rules.spending == "advantages"
        room = widgets.sheet(
            page,
            _("A check by {name}").format(name=battle.name(call.who)),
            self.close,
            1040,
            500 + 58 * buys,
        )
        refusal = battle.refusal(call)
        widgets.button(
            page,
            take_bottom(room, 56, 12),
            _("Roll it"),
            self._roll,
            style=theme.PRIMARY,
            size=26,
            face="serif",
            barred=refusal_text(self.battle, refusal) if refusal else None,
            first=True,
        )
        rows = {
            label: take_top(room, 48, 10)
            for label in (
                N_("Rating"),
                N_("Kind"),
                N_("Difficulty"),
                N_("Or by name"),
                *[N_("Advantages")] * buys,
            )
        }
        for label, row in rows.items():
            page.label(_(label), take_left(row, 140), 22)
        for index, cell in enumerate(columns(rows["Rating"], 2, 10)):
            widgets.carousel(
                page,
                cell,
                {stat: formula(stat) for stat in (*SKILLS, *ATTRIBUTES)},
                self.stats[index],
                partial(self._set_stat, index),
            )
        widgets.choices(
            page,
            rows["Kind"],
            each_in_words(_KINDS),
            call.kind,
            lambda kind: self._change(kind=kind, pool="resolve" if kind == "mental" else "stamina"),
        )
        widgets.number(
            page,
            rows["Difficulty"].move_to(width=220),
            call.difficulty,
            range(-20, 41),
            lambda new: self._change(difficulty=new),
        )
        named = {
            number - rules.base_difficulty: worded(name, "difficulty")
            for name, number in DIFFICULTIES.items()
        }
        widgets.choices(
            page, rows["Or by name"], named, call.difficulty, lambda new: self._change(difficulty=new)
        )
        if buys:
            widgets.number(
                page,
                take_left(rows["Advantages"], 220, 10),
                call.spend,
                range((rules.max_advantages or MOST_ADVANTAGES) + 1),
                lambda new: self._change(spend=new),
            )
            pools = {
                pool: _("Paid in {pool}").format(pool=pool_name(pool, rules))
                for pool in ("stamina", "resolve")
                if call.kind == "mixed" or pool == call.pool
            }
            widgets.choices(page, rows["Advantages"], pools, call.pool, lambda pool: self._change(pool=pool))
        check = CalledCheck(call.who, call).check(battle.world)
        odds = by_grade(check.odds(battle.world.resolver))
        row = take_top(room, 48)
        page.label(
            _("Edge {number}").format(number=signed(check.edge)),
            take_left(row, 140),
            24,
            theme.LABEL,
            "serif",
        )
        grade_bar(page, row.inflate(0, -14), odds, figures=True)
        told = " · ".join(
            f"{grade_name(grade)} {percent(chance, 0)}" for grade, chance in odds.items() if chance
        )
        page.text(told, (row.x, row.bottom + 10), 20, theme.DIM, most=row.width)

    def _change(self, **fields: Any) -> None:
        self.call = structs.replace(self.call, **fields)

    def _set_stat(self, index: int, stat: str) -> None:
        self.stats[index] = stat
        self._change(rating=" + ".join(self.stats))

    def _roll(self) -> None:
        self.close()
        self.give(self.call)
