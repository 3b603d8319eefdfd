"""Choosing what the stand will show, and opening it."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import structs
from pygame import Rect

from game.authoring.imports import Import, packs
from game.content.lessons import Lesson
from game.content.model import ContentError, Item
from game.content.puzzles import Puzzle
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.language import _, ngettext, translated
from game.saves import stand as plans
from game.saves.disk import SaveError
from game.saves.stand import DEMO, IDLE_SECONDS, LONGEST_LINE, LONGEST_TITLE, MOST_CHOSEN, Plan
from game.ui.app import App
from game.ui.board.tableau import Tableau
from game.ui.dialogs import Picker
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Field, Press
from game.ui.kit.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import Page
from game.ui.layer import Renewal
from game.ui.own_files import MOST_LETTERS
from game.ui.scene import Scene
from game.ui.screens.rulesets import rulesets
from game.ui.screens.setting_up import in_order
from game.ui.stand.programme import Programme, programme_of
from game.ui.stand.stand import Stand
from game.ui.workshop.handouts import Handouts
from game.ui.workshop.playtest import PlaytestSheet, playtest_switch
from game.ui.workshop.ticking import Ticking

ROW, GAP, LABEL = 52, 10, 190


class Preparing(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        try:
            self._stored = plans.load()
        except SaveError as error:
            self._stored = Plan()
            app.refuse(str(error))
        self.tableau: Tableau | None = None
        self._take_up(self._stored)

    def _take_up(self, plan: Plan) -> None:
        self.title, self.line = Field(plan.title, LONGEST_TITLE), Field(plan.line, LONGEST_LINE)
        self._chosen = plan
        self.programme: Programme | None = None
        try:
            self.programme, self.fault = programme_of(plan, self.app.library), ""
        except ContentError as mistake:
            self.fault = str(mistake)

    @property
    def plan(self) -> Plan:
        return structs.replace(self._chosen, title=self.title.text.strip(), line=self.line.text.strip())

    def _change(self, **changes: Any) -> None:
        self._take_up(structs.replace(self.plan, **changes))
        self._store()

    def _store(self) -> None:
        try:
            if self.plan != self._stored:
                plans.store(self.plan)
                self._stored = self.plan
        except SaveError as error:
            self.app.refuse(str(error))

    def files_changed(self, renewed: Renewal) -> None:
        self._take_up(self.plan)

    def left(self) -> None:
        self._store()

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, _("The stand"), self.close)
        self._foot(page, take_bottom(room, 72, 18))
        self._choices(page, take_left(room, 740, 28))
        self._preview(page, room)

    def _choices(self, page: Page, room: Rect) -> None:
        def row(label: str, height: int = ROW) -> Rect:
            rect = take_top(room, height, GAP)
            page.label(label, take_left(rect, LABEL).move_to(height=ROW), 25, face="serif")
            return rect

        def choice(label: str, chosen: str, icon: str, press: Press) -> None:
            widgets.button(page, row(label), chosen, press, icon=icon)

        plan = self.plan
        usual = self.programme and self.programme._replace(plan=Plan())
        widgets.text_field(page, row(_("Title")), self.title, usual.title if usual else "", self._store)
        widgets.text_field(page, row(_("Line"), 96), self.line, usual.line if usual else "", self._store)
        choice(
            _("Rules or pack"),
            self._name(Rules, plan.rules) or _("Each scenario’s own rules"),
            "dice",
            self._pick_rules,
        )
        several = ngettext("{n} scenario", "{n} scenarios", len(plan.scenarios)).format(n=len(plan.scenarios))
        named = self._name(Scenario, plan.scenarios[0]) if len(plan.scenarios) == 1 else several
        choice(_("Scenarios"), named if plan.scenarios else _("All of them"), "clash", self._pick_scenarios)
        choice(_("Lesson"), self._name(Lesson, plan.lesson) or _("No lesson"), "book", self._pick_lesson)
        several = ngettext("{n} puzzle", "{n} puzzles", len(plan.puzzles)).format(n=len(plan.puzzles))
        choice(_("Puzzles"), several if plan.puzzles else _("No puzzles"), "puzzle", self._pick_puzzles)
        widgets.stepper(
            page,
            row(_("Starts again")),
            ngettext("After {n} idle second", "After {n} idle seconds", plan.idle_seconds).format(
                n=plan.idle_seconds
            ),
            self._step_idle,
            can=(plan.idle_seconds > IDLE_SECONDS[0], plan.idle_seconds < IDLE_SECONDS[-1]),
        )
        switch, read = columns(row(_("Playtest")), 2, GAP)
        playtest_switch(page, switch, self.app)
        widgets.button(
            page, read, _("Its report…"), lambda: self.app.open(PlaytestSheet(self.app)), icon="mana"
        )

    def _preview(self, page: Page, room: Rect) -> None:
        if not (programme := self.programme):
            page.paragraph(self.fault, room, 22, theme.BAD)
            return
        notes = [(self._about_a_visit(programme), theme.LABEL)]
        notes += [
            (_("Left out: {fault}").format(fault=each[:MOST_LETTERS]), theme.BAD)
            for each in programme.faults[:1]
        ]
        for text, colour in reversed(notes):
            page.paragraph(text, take_bottom(room, page.height_of(text, room.width, 22), 10), 22, colour)
        if not self.tableau or self.tableau.scenario != programme.battles[0].scenario:
            self.tableau = Tableau(programme.battles[0].scenario)
        page.box(room, theme.WELL)
        self.tableau.draw(page, room.inflate(-8, -8))

    def _about_a_visit(self, programme: Programme) -> str:
        if programme.lesson:
            return _("A visitor starts with “{lesson}”, and can then choose a battle.").format(
                lesson=programme.lesson.shown_name
            )
        if lesson := self._name(Lesson, programme.plan.lesson):
            words = _(
                "“{lesson}” is not true under these rules, so a visitor is offered a free fight with captions."
            )
            return words.format(lesson=lesson)
        return _("A visitor is offered a free fight with captions.")

    def _foot(self, page: Page, row: Rect) -> None:
        barred = None if self.programme else self.fault[:MOST_LETTERS]
        widgets.button(
            page,
            take_right(row, 400, 12),
            _("Open the stand"),
            self._open,
            style=theme.PRIMARY,
            size=32,
            face="serif",
            barred=barred,
            first=True,
        )
        widgets.button(page, take_right(row, 310, 28), _("Handouts…"), self._print, icon="log", barred=barred)
        chords = _(
            "Ctrl+Shift+Q closes the stand.\nCtrl+Shift+G opens the referee’s desk in a visitor’s battle."
        )
        page.paragraph(chords, row.move(0, 8), 22, theme.DIM)

    def _name(self, kind: type[Item], key: str | None) -> str:
        """One that cannot be read goes by its id."""
        try:
            return self.app.library.get(kind, key).shown_name if key else ""
        except ContentError:
            return key or ""

    def _step_idle(self, by: int) -> None:
        now = self.plan.idle_seconds
        self._change(idle_seconds=next(each for each in IDLE_SECONDS[::by] if (each - now) * by > 0))

    def _pick_rules(self) -> None:
        options: dict[Import | str | None, tuple[str, str]] = {
            None: (_("Each scenario’s own rules"), _("That is Exchange, unless the scenario names others.")),
            **{
                each: (_("The pack “{title}”").format(title=each.title), each.text or _("All that it holds."))
                for each in packs()
            },
            **{each.id: (each.shown_name, translated(each.text)) for each in rulesets(self.app)},
        }
        self.app.open(Picker(self.app, _("Rules or pack"), options, self.plan.rules, self._choose_rules))

    def _choose_rules(self, chosen: Import | str | None) -> None:
        """A pack settles all the other choices too, which can then be changed."""
        if not isinstance(chosen, Import):
            self._change(rules=chosen)
            return
        scenarios = chosen.ids(Scenario)[:MOST_CHOSEN]
        named = {
            each.rules.id for each in self.app.library.every(Scenario) if each.id in scenarios and each.rules
        }
        self._change(
            title=chosen.title[:LONGEST_TITLE],
            line=chosen.text if len(chosen.text) <= LONGEST_LINE else "",
            rules=None if len(named) > 1 else next(iter([*named, *chosen.ids(Rules)]), None),
            scenarios=tuple(scenarios),
            lesson=next(iter(chosen.ids(Lesson)), DEMO),
            puzzles=tuple(chosen.ids(Puzzle)[:MOST_CHOSEN]),
        )

    def _pick_scenarios(self) -> None:
        def choose(ids: tuple[str, ...]) -> None:
            self._change(scenarios=ids if len(ids) < len(every) else ())

        every = in_order(self.app.library)
        self._tick(_("Scenarios"), every, self.plan.scenarios or [each.id for each in every], choose, 1)

    def _pick_puzzles(self) -> None:
        title, every = _("Puzzles, which keep the Exchange rules"), self.app.library.every(Puzzle)
        self._tick(title, every, self.plan.puzzles, lambda ids: self._change(puzzles=ids), 0)

    def _tick(
        self,
        title: str,
        items: Sequence[Item],
        ticked: Sequence[str],
        choose: Callable[[tuple[str, ...]], object],
        least: int,
    ) -> None:
        def in_their_order(ids: set[str]) -> None:
            choose(tuple(each.id for each in items if each.id in ids))

        now = [each for each in items if each.id in ticked]
        self.app.open(Ticking(self.app, title, items, now, MOST_CHOSEN, in_their_order, least))

    def _pick_lesson(self) -> None:
        lessons = sorted(self.app.library.every(Lesson), key=lambda each: (each.order, each.shown_name))
        options: dict[str | None, tuple[str, str]] = {
            None: (_("No lesson"), _("A visitor is offered a free fight with captions.")),
            **{each.id: (each.shown_name, translated(each.text)) for each in lessons},
        }
        self.app.open(
            Picker(self.app, _("Lesson"), options, self.plan.lesson, lambda key: self._change(lesson=key))
        )

    def _print(self) -> None:
        self._store()
        self.app.open(Handouts(self.app))

    def _open(self) -> None:
        assert self.programme
        self._store()
        Stand(self.app, self.programme._replace(plan=self.plan)).open()
