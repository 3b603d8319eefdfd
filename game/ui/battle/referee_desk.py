"""The referee's desk: every ruling, over the board."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.art.emblems import condition_icon
from game.battle import commands as rule
from game.battle.commands import AnyRuling
from game.battle.components import Fatigue
from game.battle.fighter import Fighter
from game.battle.modifiers import UNCONSCIOUS
from game.battle.rolling import Roller
from game.battle.systems.states import STATES
from game.content.model import SIDES, PoolId, Side
from game.content.warriors import Warrior
from game.hexes.grid import Hex
from game.language import _, in_a_sentence, pgettext, translated
from game.narration import glossary
from game.narration.abilities import condition_name, condition_term
from game.narration.refusals import refusal_text
from game.narration.rulings import ROLLERS
from game.narration.words import pool_name, side_name, signed
from game.ui.app import App
from game.ui.battle.flow import Flow
from game.ui.battle.stage import piece_of
from game.ui.dialogs import Picker, Question
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Field
from game.ui.kit.layout import columns, take_left, take_right, take_top
from game.ui.kit.page import Page
from game.ui.kit.symbols import symbol
from game.ui.referee.calling import Calling
from game.ui.scene import Scene

ROW, GAP, LABEL, ICON, NUMBER = 46, 8, 120, 34, 190


class Desk(Scene):
    floats = True

    def __init__(self, app: App, flow: Flow, who: int) -> None:
        super().__init__(app)
        self.flow, self.battle, self.who = flow, flow.battle, who
        self.modifier, self.amount = Field("", 24), 2
        #: The id of the condition that the number sets.
        self.condition = ""
        self.terrain, self.level = self.battle.setup.scenario.terrain[0], 0

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, _("Referee"), self.close, height=760)
        present = {
            each.number: self.battle.name(each.number) for each in self.battle.fighters if each.status.present
        }
        if not self.battle.pending or not present:
            page.text(_("The battle is over."), take_top(room, 60).midleft, 26)
            widgets.button(
                page,
                take_top(room, ROW).move_to(width=500),
                _("Take back the last command"),
                self.flow.take_back,
                icon="undo",
            )
            return
        self.who = self.who if self.who in present else next(iter(present))
        left, right = take_left(room, 2 * (ICON + LABEL + NUMBER) + 24, 44), room
        fighter = self.battle.fighters[self.who]
        top = take_top(left, 56, 12)
        page.portrait(fighter.sheet.warrior.look, fighter.side, take_left(top, 70, 8).center, 25)
        widgets.carousel(page, top.inflate(0, -6), present, self.who, partial(setattr, self, "who"))
        self._warrior(page, left, fighter)
        self._modifiers(page, left)
        self._table(page, right)

    def intend(self, intent: str) -> None:
        super().intend("back" if intent == "referee" else intent)

    def _row(self, page: Page, room: Rect, label: str, about: str | None = None) -> Rect:
        row = take_top(room, ROW, GAP)
        if about:
            page.icon(symbol(about, self.battle.rules), take_left(row, ICON - 6, 6).center, ICON - 6)
        page.text(label, take_left(row, LABEL).midleft, 22, most=LABEL - 6)
        return row

    def _button(self, page: Page, rect: Rect, label: str, ruling: AnyRuling) -> None:
        refusal = self.battle.refusal(ruling)
        barred = refusal_text(self.battle, refusal) if refusal else None
        widgets.button(page, rect, label, partial(self.flow.order, ruling), barred=barred, size=20)

    def _number(
        self, page: Page, rect: Rect, value: int, span: range, ruling: Callable[[int], AnyRuling]
    ) -> None:
        widgets.number(page, rect, value, span, lambda new: self.flow.order(ruling(new)))

    def _warrior(self, page: Page, room: Rect, fighter: Fighter) -> None:
        rules, who = self.battle.rules, self.who
        for pool, (points, most) in piece_of(fighter, 1).pools.items():
            self._pool(page, self._row(page, room, pool_name(pool, rules), pool), pool, points, most)
        row = self._row(page, room, _("Actions"), "end_turn")
        self._number(
            page, take_left(row, NUMBER, 8), fighter.actions.left, range(10), partial(rule.SetActions, who)
        )
        stable, move, remove = columns(row, 3, 6)
        self._button(page, stable, _("Stable"), rule.Stabilise(who))
        widgets.button(
            page,
            move,
            _("Move…"),
            partial(
                self._pick,
                _("Pick a hex for {name}").format(name=self.battle.name(who)),
                partial(rule.PlaceWarrior, who),
                False,
            ),
            size=20,
        )
        self._button(page, remove, _("Remove"), rule.RemoveWarrior(who))
        self._conditions(page, room, fighter)
        if rules.fatigue == "checks":
            row, fatigue = self._row(page, room, _("Exhaustion"), "weary"), fighter.fatigue
            self._number(
                page,
                take_left(row, NUMBER, 8),
                fatigue.level,
                range(UNCONSCIOUS + 1),
                lambda level: rule.SetFatigue(who, Fatigue(level, fatigue.drained)),
            )
            label = _("End Mental Exhaustion") if fatigue.drained else _("Give Mental Exhaustion")
            self._button(page, row, label, rule.SetFatigue(who, Fatigue(fatigue.level, not fatigue.drained)))

    def _conditions(self, page: Page, room: Rect, fighter: Fighter) -> None:
        """One of the battle's at a time, and beneath it those that the warrior has."""
        book, amounts = self.battle.world.book, fighter.loadout.amounts
        if not book.conditions:
            return
        condition = book.conditions.get(self.condition) or next(iter(book.conditions.values()))
        row = take_top(room, ROW, GAP)
        page.icon(condition_icon(condition), take_left(row, ICON - 6, 6).center, ICON - 6)
        page.text(_("Condition"), take_left(row, LABEL).midleft, 22, most=LABEL - 6)
        setting = partial(rule.SetCondition, self.who, condition.id)
        self._number(page, take_left(row, NUMBER, 8), amounts.get(condition.id, 0), range(31), setting)
        options = {name: condition_term(each, book) for name, each in book.conditions.items()}
        picker = Picker(
            self.app, _("Choose a condition"), options, condition.id, partial(setattr, self, "condition")
        )
        widgets.button(
            page, row, f"{condition.shown_name}…", partial(self.app.open, picker), tip=options[condition.id]
        )
        cells = columns(take_top(room, ROW, GAP), max(3, len(amounts)), 6)
        for (name, amount), cell in zip(amounts.items(), cells, strict=False):
            label = f"× {condition_name(book.conditions[name], self.battle.rules, amount)}"
            self._button(page, cell, label, rule.SetCondition(self.who, name, 0))

    def _pool(self, page: Page, row: Rect, pool: PoolId, points: int, most: int) -> None:
        setting, rules = partial(rule.SetPool, self.who, pool), self.battle.rules
        self._number(page, take_left(row, NUMBER, 8), points, range(min(points, -30), most + 1), setting)
        low, down = (
            (glossary.states(rules)[state].name for state in STATES[pool][:2] if state)
            if pool == "health" or rules.fatigue == "states"
            else (pgettext("pool", "Low"), pgettext("pool", "Empty"))
        )
        presets = (pgettext("pool", "Full"), most), (low, max(1, int(most * rules.low_share))), (down, 0)
        for (label, value), cell in zip(presets, columns(row, 3, 6), strict=True):
            self._button(page, cell, label, setting(value))

    def _modifiers(self, page: Page, room: Rect) -> None:
        widgets.heading(page, take_top(room, 34, 4), _("A named modifier, to all its ratings"))
        row = take_top(room, ROW, GAP)
        add, amount = take_right(row, 110, 8), take_right(row, 170, 8)
        widgets.text_field(page, row, self.modifier, _("Its name, such as Blinded"), self._add_modifier)
        widgets.number(
            page, amount, self.amount, range(-20, 21), partial(setattr, self, "amount"), signed=True
        )
        widgets.button(page, add, _("Add"), self._add_modifier)
        given = [(name, amount) for who, name, amount in self.battle.world.ruled if who == self.who][-6:]
        cells = [cell for _row in range(2) for cell in columns(take_top(room, 42, 6), 3, 6)]
        for (name, value), cell in zip(given, cells, strict=False):
            self._button(page, cell, f"× {name} {signed(value)}", rule.SetModifier(self.who, name, 0))

    def _add_modifier(self) -> None:
        name = self.modifier.text.strip()
        if not name:
            self.app.refuse(_("Give the modifier a name first."))
        elif self.amount or (self.who, name) in (each[:2] for each in self.battle.world.ruled):
            self.flow.order(rule.SetModifier(self.who, name, self.amount))
        else:
            self.app.refuse(_("A modifier of 0 would change nothing. Give it an amount first."))

    def _table(self, page: Page, room: Rect) -> None:
        app, world = self.app, self.battle.world
        widgets.heading(page, take_top(room, 30, 6), _("Dice and grades"))
        names, tips = ({key: term.translated()[part] for key, term in ROLLERS.items()} for part in (0, 1))
        for side in SIDES:
            choose = partial(self._set_roller, side)
            widgets.choices(
                page, self._row(page, room, side_name(side)), names, world.rolling.rollers[side], choose, tips
            )
        calling = Calling(app, self.battle, self.who, self._call)
        widgets.button(
            page,
            take_top(room, ROW, 16),
            _("Call for a check by {name}…").format(name=self.battle.name(self.who)),
            partial(app.open, calling),
            icon="dice",
        )

        widgets.heading(page, take_top(room, 30, 6), _("The board"))
        for side, cell in zip(SIDES, columns(self._row(page, room, _("Add to")), 2, 6), strict=True):
            widgets.button(
                page,
                cell,
                f"{side_name(side)}…",
                partial(self._add_warrior, side),
                style=theme.liveried(side),
            )
        row = self._row(page, room, _("Terrain"))
        widgets.button(
            page,
            take_right(row, 120, 8),
            _("Paint…"),
            partial(
                self._pick,
                _("Press each hex to make it {terrain}").format(
                    terrain=in_a_sentence(self.terrain.shown_name)
                ),
                self._painted,
                True,
            ),
        )
        widgets.stepper(
            page,
            take_right(row, 210, 8),
            _("Height {level}").format(level=self.level),
            lambda by: setattr(self, "level", self.level + by),
            can=(self.level > 0, self.level < 2),
        )
        widgets.carousel(
            page,
            row,
            {kind: kind.shown_name for kind in self.battle.setup.scenario.terrain},
            self.terrain,
            partial(setattr, self, "terrain"),
        )
        take_top(room, 8)

        widgets.heading(page, take_top(room, 30, 6), _("The battle"))
        lower = {
            _("Lower it"): partial(self.flow.order, rule.LowerComplexity(world.complexity - 1)),
            _("Leave it"): None,
        }
        question = Question(
            app,
            _("Lower the complexity to {n}?").format(n=world.complexity - 1),
            _(glossary.COMPLEXITY[world.complexity - 1]),
            lower,
        )
        barred = None if world.complexity else _("It can go no lower.")
        widgets.button(
            page,
            take_top(room, ROW, GAP),
            _("Lower the complexity from {complexity}…").format(complexity=world.complexity),
            partial(app.open, question),
            barred=barred,
        )
        barred = None if self.flow.conductor.record.last_played() else _("Nothing has been done yet.")
        widgets.button(
            page,
            take_top(room, ROW, 14),
            _("Take back the last command, even a roll"),
            self.flow.take_back,
            icon="undo",
            barred=barred,
        )
        latest = [line.text for line in self.flow.conductor.log.lines[-3:]]
        page.paragraph(
            "\n".join([_("Every ruling goes in the log, which ends:"), *latest]), room, 20, theme.DIM
        )

    def _set_roller(self, side: Side, roller: Roller) -> None:
        self.flow.order(rule.SetRoller(side, roller))

    def _call(self, call: rule.CallCheck) -> None:
        self.close()
        self.flow.command(call)

    def _painted(self, spot: Hex) -> AnyRuling:
        return rule.Reshape(spot, self.terrain.tile(self.level))

    def _add_warrior(self, side: Side) -> None:
        def chosen(warrior: Warrior) -> None:
            self._pick(
                _("Pick a hex for the {warrior}").format(warrior=in_a_sentence(warrior.shown_name)),
                partial(rule.AddWarrior, side, warrior),
                False,
            )

        options = {each: (each.shown_name, translated(each.hint)) for each in self.app.library.every(Warrior)}
        self.app.open(
            Picker(
                self.app,
                _("Add a warrior to {side}").format(side=in_a_sentence(side_name(side))),
                options,
                None,
                chosen,
            )
        )

    def _pick(self, prompt: str, ruling: Callable[[Hex], AnyRuling], repeats: bool) -> None:
        self.close()
        self.flow.ask_for_hex(prompt, ruling, repeats)
