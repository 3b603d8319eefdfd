"""The scenario's events."""

from functools import partial
from typing import Any, Literal

from pygame import Rect

from game.art import markings
from game.authoring import scenario_events as edits
from game.battle.script import script_of
from game.content.abilities import Condition, Terrain
from game.content.model import SIDES, Side
from game.content.scenario_events import ScenarioEvent
from game.content.scenarios import Scenario
from game.content.warriors import Warrior
from game.hexes.grid import Hex
from game.language import N_, _, pgettext, translated
from game.narration.scenario_events import event_term
from game.narration.words import side_name
from game.ui.board.view import Marks
from game.ui.dialogs import Naming
from game.ui.editors import forms
from game.ui.editors.board.easel import Easel
from game.ui.editors.board.telling import HINT, Telling
from game.ui.editors.board.tool import Tool
from game.ui.editors.editor import Editor
from game.ui.editors.roster import Roster
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_bottom, take_top
from game.ui.kit.page import Page

#: What a stroke on the board marks.
Brush = Literal[edits.Area, "arrivals"]

LABEL = 96  # points wide
_KINDS: dict[edits.Kind, tuple[str, str]] = {
    "story": (N_("Story"), N_("A line that is told as a round starts.")),
    "ground": (N_("Ground"), N_("Hexes that burn, flood or change. It is announced a round ahead.")),
    "arrival": (N_("Arrival"), N_("Reinforcements. They are announced a round ahead.")),
    "gate": (N_("Gate"), N_("Hexes that change as soon as a warrior stands on a lever.")),
    "phase": (N_("Phase"), N_("A warrior grows stronger when it is hurt, or when it falls.")),
}
_BRUSHES: dict[Brush, str] = {"hexes": N_("Its hexes"), "on": N_("The lever"), "arrivals": N_("Arrivals")}
_TESTS = {edits.HALF_HEALTH: N_("At half Health"), edits.DOWN: N_("Down")}


class Events(Tool):
    name = N_("Events")
    help = N_(
        "Drag to mark the chosen event’s hexes, or press where a warrior arrives. A right click clears."
    )
    help_by_touch = N_(
        "Drag to mark the chosen event’s hexes, or tap where a warrior arrives. Hold to clear."
    )

    def __init__(self, editor: Editor[Scenario], easel: Easel) -> None:
        super().__init__(editor, easel)
        self._index = 0
        self._brush: Brush = "hexes"
        self.side: Side = "amber"
        self.warrior = self.scenario.amber[0].warrior

    @property
    def index(self) -> int:
        """Of the chosen event, or -1 if there is none."""
        return min(self._index, len(self.scenario.events) - 1)

    @property
    def brushes(self) -> list[Brush]:
        """Those that the chosen event has a use for."""
        if self.index < 0:
            return []
        event = self.scenario.events[self.index]
        has: dict[Brush, object] = {"hexes": event.hexes, "on": event.on, "arrivals": event.arrivals()}
        return [brush for brush, some in has.items() if some]

    @property
    def brush(self) -> Brush | None:
        return self._brush if self._brush in self.brushes else next(iter(self.brushes), None)

    def panel(self, page: Page, room: Rect) -> None:
        forms.section(page, room, _("Add an event"))
        cells = columns(take_top(room, forms.ROW, 10), len(_KINDS), 4)
        for (kind, (label, text)), cell in zip(_KINDS.items(), cells, strict=True):
            add, tip = partial(self._add, kind), (_(label), _(text))
            widgets.button(page, cell, _(label), add, tip=tip, size=18, first=kind == "story")
        if not (events := self.scenario.events):
            forms.note(page, room, _("Nothing happens in this scenario but what the warriors do."))
            return
        event = events[self.index]
        forms.section(page, room, _("Event {n} of {count}").format(n=self.index + 1, count=len(events)))
        names = {index: translated(each.name) for index, each in enumerate(events)}
        widgets.carousel(page, take_top(room, forms.ROW, 6), names, self.index, self._choose)
        rename, remove = columns(take_bottom(room, forms.ROW, 6), 2, 6)
        self._story(page, room, event)
        self._moment(page, room, event)
        self._effects(page, room, event)
        forms.note(
            page, room, event_term(script_of(self.scenario)[self.index], self.scenario, self.rules).text
        )
        naming = partial(
            Naming,
            self.app,
            _("Name this event"),
            translated(event.name),
            partial(self._set, "name"),
            pgettext("verb", "Name"),
        )
        widgets.button(page, rename, _("Name…"), lambda: self.app.open(naming()), size=20)
        widgets.button(page, remove, _("Remove"), self._remove, size=20)

    def _story(self, page: Page, room: Rect, event: ScenarioEvent) -> None:
        """It is typed in a dialog, as the keys work the board here."""
        row = forms.labelled(page, room, _("Story"), LABEL)
        telling = partial(
            Telling, self.app, translated(event.name), translated(event.text), partial(self._set, "text")
        )
        page.box(row, theme.WELL)
        page.control(
            row,
            lambda: self.app.open(telling()),
            tip=(translated(event.name), translated(event.text) or _(HINT)),
        )
        page.text(
            translated(event.text) or _(HINT), (row.x + 12, row.centery), 20, theme.DIM, most=row.width - 24
        )

    def _moment(self, page: Page, room: Rect, event: ScenarioEvent) -> None:
        row = forms.labelled(page, room, _("Round") if event.is_timed else _("From"), LABEL)
        span = range(1, self.scenario.rounds + 1)
        widgets.number(page, row, max(1, event.round), span, partial(self._set, "round"))
        if not event.is_timed:
            scenario = self.scenario
            who: dict[str, str] = {"": _("Anyone")}
            who.update((side, side_name(side)) for side in SIDES)
            names = {each.called.lower(): each.shown_name for _side, each in scenario.roster()}
            who |= {key: name for key, name in names.items() if len(scenario.answering_to(key)) == 1}
            row = forms.labelled(page, room, _("Who"), LABEL)
            widgets.carousel(page, row, who, event.who, partial(self._set, "who"))
        if event.holds in _TESTS:
            tests = {formula: _(label) for formula, label in _TESTS.items()}
            row = forms.labelled(page, room, _("When"), LABEL)
            widgets.choices(page, row, tests, event.holds, partial(self._set, "holds"))

    def _effects(self, page: Page, room: Rect, event: ScenarioEvent) -> None:
        """The first terrain and the first condition can be changed here. The file can say more."""
        library, named = self.app.library, event.definitions
        for verb, label, kind, own in (
            ("terrain", _("Becomes"), Terrain, named.terrain),
            ("give", _("Gives"), Condition, named.conditions),
        ):
            for place, effect in [(n, each) for n, each in enumerate(event.do) if each.verb == verb][:1]:
                words = {each.id: each.shown_name for each in (*library.every(kind), *own)}
                choose = partial(self._reword, place)
                widgets.carousel(page, forms.labelled(page, room, label, LABEL), words, effect.word, choose)
        if len(self.brushes) > 1:
            brushes = {brush: _(_BRUSHES[brush]) for brush in self.brushes}
            row = forms.labelled(page, room, _("Mark"), LABEL)
            widgets.choices(page, row, brushes, self.brush or "hexes", partial(setattr, self, "_brush"))
        if self.brush == "arrivals":
            sides = {side: side_name(side) for side in SIDES}
            row = forms.labelled(page, room, _("For"), LABEL)
            widgets.choices(page, row, sides, self.side, partial(setattr, self, "side"))
            picker = partial(Roster, self.app, _("Who arrives?"), self.side, self.warrior, self._take)
            row = forms.labelled(page, room, _("Adding"), LABEL)
            widgets.button(page, row, self.warrior.shown_name, lambda: self.app.open(picker()), size=21)

    def mark(self, marks: Marks, stroke: list[Hex]) -> None:
        spots = set(self._marked())
        if self.brush in ("hexes", "on"):
            spots = spots | set(stroke) if self._adding() else spots - set(stroke)
        marks.lay(spots, markings.wash(self.easel.canvas.view.shape, theme.FOCUS, 0.45))

    def apply(self, stroke: list[Hex]) -> None:
        if not (brush := self.brush):
            self.app.refuse(_("Only Ground, Arrival and Gate have hexes to mark. Add one, or choose it."))
        elif brush == "arrivals":
            self.editor.attempt(edits.with_arrival, self.index, self.side, self.warrior, stroke[-1])
        else:
            self.editor.attempt(edits.marked, self.index, brush, set(stroke), self._adding())

    def other_press(self, spot: Hex) -> None:
        if spot not in self._marked():
            return
        if self.brush == "arrivals":
            self.editor.attempt(edits.without_arrival, self.index, spot)
        else:
            self.editor.attempt(edits.marked, self.index, self.brush, {spot}, False)

    def cycle(self, by: int) -> None:
        self._choose((self.index + by) % max(1, len(self.scenario.events)))

    def _marked(self) -> list[Hex]:
        if (brush := self.brush) == "arrivals":
            return list(script_of(self.scenario)[self.index].arrivals.values())
        return edits.area_of(self.scenario, self.index, brush) if brush else []

    def _adding(self) -> bool:
        """A lone hex cannot be cleared, so a stroke from it adds."""
        return self.easel.pen.start not in (spots := self._marked()) or len(spots) == 1

    def _choose(self, index: int) -> None:
        self._index = index

    def _take(self, warrior: Warrior) -> None:
        self.warrior = warrior

    def _add(self, kind: edits.Kind) -> None:
        if self.editor.attempt(edits.with_new_event, kind, _(_KINDS[kind][0]), self.app.library):
            self._choose(len(self.scenario.events) - 1)

    def _remove(self) -> None:
        self.editor.attempt(edits.without_event, self.index)

    def _set(self, key: str, value: Any) -> None:
        self.editor.attempt(edits.with_event, self.index, **{key: value})

    def _reword(self, place: int, word: str) -> None:
        self.editor.attempt(edits.with_word, self.index, place, word, self.app.library)
