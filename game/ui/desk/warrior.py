"""A warrior's pools, actions and place."""

from functools import partial

from pygame import Rect

from game.battle import commands as rule
from game.battle.components import Fatigue
from game.battle.consequences import MOST_ACTIONS
from game.battle.fighter import Fighter
from game.battle.modifiers import UNCONSCIOUS
from game.battle.systems.states import STATES
from game.content.model import PoolId
from game.language import N_, _, pgettext
from game.narration import glossary
from game.narration.words import pool_name
from game.ui.battle.stage import piece_of
from game.ui.desk.tab import GAP, ROW, Tab, labelled
from game.ui.kit import widgets
from game.ui.kit.layout import columns, take_top
from game.ui.kit.page import Page
from game.ui.kit.symbols import symbol


class WarriorTab(Tab):
    name = N_("Warrior")

    def draw(self, page: Page, room: Rect, fighter: Fighter) -> None:
        who, fatigue = fighter.number, fighter.fatigue
        for pool, (points, most) in piece_of(fighter, 1).pools.items():
            self._pool(page, room, who, pool, points, most)
        row = labelled(page, room, _("Actions"), "end_turn")
        self.number(page, row, fighter.actions.left, range(MOST_ACTIONS + 1), partial(rule.SetActions, who))
        if self.battle.rules.fatigue == "checks":
            level, mind = columns(labelled(page, room, _("Exhaustion"), "exhausted"), 2, 6)
            self.number(
                page,
                level,
                fatigue.level,
                range(UNCONSCIOUS + 1),
                lambda level: rule.SetFatigue(who, Fatigue(level, fatigue.drained)),
            )
            turned = rule.SetFatigue(who, Fatigue(fatigue.level, not fatigue.drained))
            self.button(page, mind, _("Mental Exhaustion"), turned, lit=fatigue.drained)
        take_top(room, GAP)
        stable, move, remove = columns(take_top(room, ROW), 3, 6)
        self.button(page, stable, _("Stable"), rule.Stabilise(who))
        prompt = _("Pick a hex for {who}").format(who=self.battle.name(who))
        widgets.button(
            page, move, _("Move…"), partial(self.pick_hex, prompt, partial(rule.PlaceWarrior, who)), size=20
        )
        self.button(page, remove, _("Remove"), rule.RemoveWarrior(who))

    def _pool(self, page: Page, room: Rect, who: int, pool: PoolId, points: int, most: int) -> None:
        setting, rules = partial(rule.SetPool, who, pool), self.battle.rules
        row = labelled(page, room, pool_name(pool, rules), symbol(pool, rules))
        self.number(page, row, points, range(min(points, -30), most + 1), setting)
        low, down = (
            (glossary.states(rules)[state].name for state in STATES[pool][:2] if state)
            if pool in rules.felling
            else (pgettext("pool", "Low"), pgettext("pool", "Empty"))
        )
        presets = (pgettext("pool", "Full"), most), (low, max(1, int(most * rules.low_share))), (down, 0)
        cells = columns(take_top(room, 40, 14).clip(row.move_to(height=1000)), 3, 6)
        for (label, value), cell in zip(presets, cells, strict=True):
            self.button(page, cell, label, setting(value))
