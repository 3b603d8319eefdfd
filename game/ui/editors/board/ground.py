"""Painting terrain and height, and the board's size."""

from functools import partial
from typing import Literal

from pygame import Rect

from game.art import markings
from game.authoring import scenarios as edits
from game.content.abilities import Terrain
from game.content.scenarios import MOST_COLUMNS, MOST_ROWS, Scenario
from game.hexes.board import CLIFF, Tile
from game.hexes.grid import Hex, hexes_in
from game.language import N_, _, each_in_words, in_a_sentence, pgettext
from game.narration.reference import terrain_text
from game.ui.board.view import Marks
from game.ui.editors import forms
from game.ui.editors.board.canvas import stamp
from game.ui.editors.board.easel import Easel
from game.ui.editors.board.tool import Tool
from game.ui.editors.editor import Editor
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import columns, take_bottom, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.scene import Scene

Brush = Literal["single", "wide", "fill"]

_BRUSH_NAMES: dict[Brush, str] = {"single": N_("One hex"), "wide": N_("Wide"), "fill": N_("Fill")}
_BRUSH_TIPS: dict[Brush, str] = {
    "single": N_("Paints the hexes that you drag over."),
    "wide": N_("Paints their neighbours too."),
    "fill": N_("Paints a whole stretch of the same terrain and height."),
}

_ACROSS = 4


class Ground(Tool):
    name = N_("Ground")
    help = N_("Drag to paint. A right click picks up a hex’s terrain.")
    help_by_touch = N_("Drag to paint. Hold a hex to pick up its terrain.")

    def __init__(self, editor: Editor[Scenario], easel: Easel) -> None:
        super().__init__(editor, easel)
        self.paint: Terrain | int = next((kind for kind in self.palette() if kind.cover), self.palette()[0])
        self.brush: Brush = "single"
        self.scroll = Scroll()

    def palette(self) -> list[Terrain]:
        """The scenario's own, and any other whose symbol is free. Of two with one symbol, a map means the later."""
        kinds = (*self.app.library.every(Terrain), *self.scenario.terrain)
        return list({kind.symbol: kind for kind in kinds}.values())

    def panel(self, page: Page, room: Rect) -> None:
        board, choose = self.scenario.board(), partial(setattr, self, "paint")
        size = _("Size: {columns} by {rows}…").format(columns=board.columns, rows=board.rows)
        resize, foot = take_bottom(room, forms.ROW, 12), take_bottom(room, 168, 4)
        forms.section(page, room, _("Terrain"))
        for kind, cell in widgets.grid(page, room, self.scroll, self.palette(), _ACROSS, 124):
            style = theme.CHOSEN if kind == self.paint else theme.ROW
            page.box(cell, style)
            tip = kind.shown_name, terrain_text(kind, self.rules)
            page.control(cell, partial(choose, kind), tip=tip, first=kind == self.paint)
            page.sprite(stamp(kind.tile(0), round(0.62 * page.scale, 2)), (cell.centerx, cell.y + 72))
            page.text(
                kind.shown_name,
                (cell.centerx, cell.bottom - 14),
                18,
                style.ink,
                "bold",
                CENTRE,
                cell.width - 2,
            )
        forms.section(page, foot, _("Height"))
        heights = pgettext("height", "Low"), pgettext("height", "Hill"), pgettext("height", "Peak")
        levels: dict[Terrain | int, str] = {level: f"{level} {heights[level]}" for level in edits.LEVELS}
        tips = dict.fromkeys(
            levels,
            _("Neighbours {cliff} levels apart have a cliff between them, which nobody can climb.").format(
                cliff=CLIFF
            ),
        )
        widgets.choices(page, take_top(foot, forms.ROW, 10), levels, self.paint, choose, tips)
        forms.section(page, foot, _("Brush"))
        take_up = partial(setattr, self, "brush")
        widgets.choices(
            page,
            take_top(foot, forms.ROW),
            each_in_words(_BRUSH_NAMES),
            self.brush,
            take_up,
            each_in_words(_BRUSH_TIPS),
        )
        widgets.button(page, resize, size, lambda: self.app.open(Resizing(self.editor)))

    def covers(self, spot: Hex) -> list[Hex]:
        board = self.scenario.board()
        match self.brush:
            case "single":
                return [spot]
            case "wide":
                return hexes_in(board.within(spot, 1))
            case "fill":
                return list(edits.patch(board, spot))

    def wet(self, stroke: list[Hex]) -> dict[Hex, Tile]:
        if isinstance(self.paint, int) or not stroke:
            return {}
        spared = set() if self.paint.cost else edits.in_use(self.scenario)
        return dict.fromkeys(set(stroke) - spared, self.paint.tile(0))

    def mark(self, marks: Marks, stroke: list[Hex]) -> None:
        if isinstance(self.paint, int):
            for spot in stroke:
                marks.flat[spot].append(markings.wash(self.easel.canvas.view.shape, theme.FOCUS, 0.4))

    def numbers(self, stroke: list[Hex]) -> dict[Hex, int]:
        if not isinstance(self.paint, int):
            return {}
        raised = {spot: tile.level for spot, tile in enumerate(self.scenario.board().tiles) if tile.level}
        return raised | dict.fromkeys(stroke, self.paint)

    def apply(self, stroke: list[Hex]) -> None:
        if isinstance(self.paint, Terrain) and not self.wet(stroke):
            self.app.refuse(
                _("Nobody can stand on {terrain}: move the warrior or the objective first.").format(
                    terrain=in_a_sentence(self.paint.shown_name)
                )
            )
        self.editor.attempt(edits.painted, set(stroke), self.paint)

    def other_press(self, spot: Hex) -> None:
        tile = self.scenario.board().tiles[spot]
        kinds = (kind for kind in self.palette() if kind.id == tile.terrain)
        self.paint = tile.level if isinstance(self.paint, int) else next(kinds, self.paint)

    def cycle(self, by: int) -> None:
        paints: list[Terrain | int] = [*self.palette(), *edits.LEVELS]
        self.paint = paints[(paints.index(self.paint) + by) % len(paints) if self.paint in paints else 0]


class Resizing(Scene):
    """Apart from the board, which is too slow to paint again at every step."""

    floats = True

    def __init__(self, editor: Editor[Scenario]) -> None:
        super().__init__(editor.app)
        self.editor, board = editor, editor.draft.board()
        self.columns, self.rows = board.columns, board.rows

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, _("The board’s size"), None, 760, 370)
        accept, cancel = columns(take_bottom(room, 54, 10), 2, 12)
        for label, key, most in (_("Columns"), "columns", MOST_COLUMNS), (_("Rows"), "rows", MOST_ROWS):
            less, middle, more = columns(forms.labelled(page, room, label), 3, 8)
            value, change = getattr(self, key), partial(setattr, self, key)
            widgets.button(page, less, _("5 fewer"), partial(change, max(1, value - 5)))
            widgets.number(page, middle, value, range(1, most + 1), change)
            widgets.button(page, more, _("5 more"), partial(change, min(most, value + 5)))
        take_top(room, 8)
        text = _(
            "It grows and shrinks at the right and the bottom. Warriors who would be cut off move to the nearest free hex."
        )
        forms.note(page, room, text)
        widgets.button(page, accept, _("Resize"), self._accept, style=theme.PRIMARY)
        widgets.button(page, cancel, _("Cancel"), self.close, key="back")

    def _accept(self) -> None:
        if self.editor.attempt(edits.resized, self.columns, self.rows):
            self.close()
