"""Making a scenario: the tools at the left, the board beside them, and a line that says what is amiss."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect, Vector2

from game.art import markings
from game.art.palette import CREAM
from game.battle.script import script_of
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.hexes.grid import Hex
from game.language import _, in_a_sentence
from game.ui.app import App
from game.ui.board.hand import stepped
from game.ui.board.portents import mark_events
from game.ui.board.tableau import mark_objectives, starting_pieces
from game.ui.board.view import Marks
from game.ui.editors.board.aims import Aims
from game.ui.editors.board.briefing import Briefing
from game.ui.editors.board.canvas import Canvas
from game.ui.editors.board.easel import Easel
from game.ui.editors.board.events import Events
from game.ui.editors.board.ground import Ground
from game.ui.editors.board.pen import Pen
from game.ui.editors.board.sides import Sides
from game.ui.editors.board.status import warnings
from game.ui.editors.board.tool import Tool
from game.ui.editors.board.trials import BalanceCheck, play_test
from game.ui.editors.editor import Editor
from game.ui.keys import GAMEPAD
from game.ui.kit import theme, widgets
from game.ui.kit.controls import HEADINGS
from game.ui.kit.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.own_files import refuses_result, warn_then

#: The battle's intents that are on 1 to 5, T, L and Space, as a rule.
TOOL_KEYS, TEST, BALANCE, PEN = ("move", "strike", "shove", "taunt", "parry"), "threat", "log", "end_turn"
_PEN_WORK = (*HEADINGS, "confirm", PEN)


class ScenarioEditor(Editor[Scenario]):
    def __init__(
        self, app: App, scenario: Scenario, is_new: bool, saved: Callable[[Scenario], object]
    ) -> None:
        super().__init__(app, scenario, is_new, saved)
        self.canvas = Canvas(scenario.board())
        self.easel = Easel(self.canvas)
        self.tools: list[Tool] = [kind(self, self.easel) for kind in (Ground, Sides, Aims, Briefing, Events)]
        self.tool = self.tools[0]
        self.in_panels = False
        self._marks = Marks()
        self._numbers: dict[Hex, int] = {}

    @property
    def steers_focus(self) -> bool:  # type: ignore[override]
        return self.in_panels or isinstance(self.tool, Briefing)

    def rules_in_play(self) -> Rules:
        return self.app.library.rules_for(self.draft)

    def change(self, draft: Scenario, typing: str | None = None) -> None:
        super().change(draft, typing)
        self._catch_up()

    def travelled(self) -> None:
        for tool in self.tools:
            tool.forget()
        self._catch_up()

    def resumed(self) -> None:
        """Whatever was over the board may have taken the release of the button."""
        self._lift()

    def holds_open(self) -> bool:
        self._lift()
        return super().holds_open()

    def _catch_up(self) -> None:
        """Another board may have other hexes."""
        board, old = self.draft.board(), self.canvas.board
        if (board.columns, board.rows) != (old.columns, old.rows):
            self.easel.cursor, self.easel.pen = None, Pen()
        self.canvas.show(board)

    def update(self, seconds: float) -> bool:
        busy = self.canvas.update(seconds, self.easel.pen.start is None)
        return self.canvas.view.sharpen(self.refresh, hasty=True) or busy

    # Drawing

    def build(self, page: Page) -> None:
        room = page.area.inflate(-20, -20)
        bar, panel, status = take_top(room, 76, 8), take_left(room, 450, 8), take_bottom(room, 92, 0)
        self.canvas.view.stand_on(page, page.rect(room))
        for rect in (bar, panel, status):
            page.box(rect, theme.PANEL)
        self._tools(page, panel.inflate(-40, -40))
        self.toolbar(
            page,
            bar.inflate(-44, -30),
            (
                _("Test play"),
                "clash",
                TEST,
                _("Plays the scenario as it stands, and comes back here."),
                self._test,
            ),
            (
                _("Balance"),
                "dice",
                BALANCE,
                _("The computer plays it many times, to see whom it favours."),
                self._check,
            ),
        )
        self._status(page, status.inflate(-44, -24))
        if self.easel.cursor is not None:
            self._survey(page, room, self.easel.cursor)
        self._mark()

    def behind(self, page: Page) -> None:
        super().behind(page)
        view = self.canvas.view
        page.pictures += view.pictures(starting_pieces(self.draft), self._marks, 0)
        for spot, number in self._numbers.items():
            if view.viewport.collidepoint(view.spot(spot)):
                x, y = Vector2(view.spot(spot)) / page.scale
                page.box(Rect(x - 12, y - 12, 24, 24), theme.KEY)
                page.text(str(number), (x, y), 18, theme.KEY.ink, "black", CENTRE)

    def _mark(self) -> None:
        view, stroke = self.canvas.view, self.easel.pen.stroke
        marks = self._marks = Marks()
        self.canvas.mark(marks, self.tool.wet(stroke))
        mark_objectives(view, marks, self.draft)
        mark_events(view, marks, self.draft, script_of(self.draft), None)
        self.tool.mark(marks, stroke)
        self._numbers = self.tool.numbers(stroke)
        if self.easel.cursor is not None:
            marks.raised.append((self.easel.cursor, markings.ring(view.shape, "cursor")))

    def _tools(self, page: Page, room: Rect) -> None:
        for tool, key, cell in zip(
            self.tools, TOOL_KEYS, columns(take_top(room, 50, 12), len(self.tools), 4), strict=True
        ):
            style = theme.CHOSEN if tool is self.tool else theme.BUTTON
            widgets.button(page, cell, _(tool.name), partial(self._take_up, tool), style=style, size=18)
            page.controls[-1].key = key  # shown on the corner, as not every label leaves room for it
            widgets.key_cap(page, key, (cell.x + 8, cell.y + 2))
        self.tool.panel(page, room)

    def _survey(self, page: Page, room: Rect, spot: Hex) -> None:
        board = self.draft.board()
        tile = board.tiles[spot]
        kinds = (kind.shown_name for kind in self.draft.terrain if kind.id == tile.terrain)
        text = _("{hex} · {terrain} · height {level}").format(
            hex=board.name(spot), terrain=in_a_sentence(next(kinds)), level=tile.level
        )
        plate = Rect(0, 0, page.width_of(text, 20, "bold") + 28, 34).move_to(topright=room.topright)
        page.box(plate, theme.TIP)
        page.text(text, plate.center, 20, CREAM, "bold", CENTRE)

    def _status(self, page: Page, room: Rect) -> None:
        for sign, intent, steps in ("+", "zoom_in", 1), ("−", "zoom_out", -1):
            tip = (
                _("Zoom in") if steps > 0 else _("Zoom out"),
                page.keys.say(
                    _("The wheel zooms too, and dragging with the right button pans."),
                    _("Two fingers zoom too, and pan."),
                    _("The view follows the cursor."),
                ),
            )
            cell = take_right(room, 44, 6).inflate(0, -24)
            widgets.button(
                page, cell, sign, partial(self._zoom, steps), key=intent, tip=tip, size=28, face="black"
            )
        take_right(room, 10)
        warnings(page, take_top(room, room.height // 2), self.app, self.draft)
        page.text(self._help(page), room.midleft, 19, theme.DIM, most=room.width)

    def _help(self, page: Page) -> str:
        name = page.keys.name
        if not self.app.input.by_keys or isinstance(self.tool, Briefing):
            return _(page.keys.say(self.tool.help, self.tool.help_by_touch or self.tool.help))
        if page.keys.device == "gamepad":
            words = _(
                "{confirm} presses, {pen} puts the pen down or lifts it, and {panels} moves between board and panel."
            )
            prompt = page.keys.prompt
            return words.format(confirm=prompt("confirm"), pen=prompt(PEN), panels=prompt("panels"))
        if self.in_panels:
            return _(
                "Arrows move among the buttons, and Enter presses. {key} goes back to the board."
            ).format(key=name("panels"))
        if self.easel.pen.start is not None:
            return _("The pen is down, and the arrows drag it. {key} lifts it.").format(key=name(PEN))
        return _(
            "Enter: click the hex · {pen}: drag · Del: right-click · "
            "{less} and {more}: change what is in hand · {panels}: go to the panel"
        ).format(pen=name(PEN), less=name("less"), more=name("more"), panels=name("panels"))

    # Input

    def intercept(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT and self.easel.pen.pixel:
            self._lift()
            return True
        if self.easel.pen.down and self._interrupts(event):
            self._lift()
        deleting = event.type == pygame.KEYDOWN and event.key in (pygame.K_DELETE, pygame.K_BACKSPACE)
        if deleting and not self.steers_focus and self.easel.cursor is not None:
            self.tool.other_press(self.easel.cursor)
            self.refresh()
            return True
        return super().intercept(event)

    def _interrupts(self, event: pygame.Event) -> bool:
        """Any press that does not work the pen ends a stroke first, so that it is saved, undone or tested too."""
        if event.type not in (pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN):
            return event.type == pygame.MOUSEBUTTONDOWN
        intent = self.app.keys.intent(event) if event.type == pygame.KEYDOWN else GAMEPAD.get(event.button)
        return bool(self.easel.pen.pixel) or intent not in _PEN_WORK

    def pointer(self, event: pygame.Event, over_panel: bool) -> None:
        pixel, before = self.app.input.pointer, self.easel.cursor
        if event.type == pygame.MOUSEMOTION and self.easel.pen.pixel:
            passed, self.easel.pen.pixel = self.canvas.hexes_along(self.easel.pen.pixel, pixel), pixel
            for spot in passed if passed != [before] else ():
                self._pass(spot)
        self.easel.cursor = None if over_panel else self.canvas.hex_at(pixel)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if not over_panel:
                self.in_panels, self.easel.pen.pixel = False, pixel
            if self.easel.cursor is not None:
                self._pass(self.easel.cursor)
        elif gesture := self.canvas.hand.read(event, over_panel, pixel):
            if gesture == "right_click" and self.easel.cursor is not None:
                self.tool.other_press(self.easel.cursor)
            self.refresh()
        if self.easel.cursor != before:
            self.refresh()

    def intend(self, intent: str) -> None:
        board = self.draft.board()
        if intent in ("panels", "next", "previous"):
            self.in_panels = not self.in_panels
        elif intent in ("less", "more"):
            self.tool.cycle(1 if intent == "more" else -1)
        elif self.steers_focus or intent not in _PEN_WORK:
            return
        elif self.easel.cursor is None:
            self.easel.cursor = board.rows // 2 * board.columns + board.columns // 2
        elif intent in HEADINGS:
            self.easel.cursor = stepped(board, self.easel.cursor, intent)
            self.canvas.view.follow(self.easel.cursor)
            if self.easel.pen.start is not None:
                self._pass(self.easel.cursor)
        elif self.easel.pen.start is not None:
            self._lift()
        else:
            self._pass(self.easel.cursor)
            if intent == "confirm":
                self._lift()

    def _pass(self, spot: Hex) -> None:
        self.easel.pen.touch(spot, self.tool.covers(spot))
        self.refresh()

    def _lift(self) -> None:
        if stroke := self.easel.pen.stroke:
            self.tool.apply(stroke)
        self.easel.pen = Pen()
        self.refresh()

    def _take_up(self, tool: Tool) -> None:
        self.tool.forget()
        self.tool, self.focus = tool, None

    def _zoom(self, steps: int) -> None:
        view = self.canvas.view
        view.zoom(steps, None if self.easel.cursor is None else view.spot(self.easel.cursor))

    def _test(self) -> None:
        start = partial(play_test, self.app, self.draft, self.rules_in_play(), self.easel.played)
        warn_then(self.app, start, self.draft, self.rules_in_play())

    def _check(self) -> None:
        if not refuses_result(self.app, self.draft, self.rules_in_play()):
            self.app.open(BalanceCheck(self.app, self.draft, self.rules_in_play()))
