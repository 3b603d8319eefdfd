"""Placing both sides."""

from functools import partial

from pygame import Rect

from game.art import markings
from game.authoring import scenarios as edits
from game.authoring.scenarios import Member
from game.content.model import SIDES, Side
from game.content.scenarios import MOST_DEPLOYED, Scenario
from game.content.warriors import Warband, Warrior
from game.hexes.grid import Hex
from game.language import N_, _, in_a_sentence, ngettext, pgettext
from game.narration.words import side_name
from game.ui.board.pieces import Piece
from game.ui.board.view import Marks
from game.ui.dialogs import Naming
from game.ui.editors import forms
from game.ui.editors.board.easel import Easel
from game.ui.editors.board.tool import Tool
from game.ui.editors.editor import Editor
from game.ui.editors.roster import Roster, roster
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import columns, take_bottom, take_left, take_top
from game.ui.kit.page import RIGHT, Page
from game.ui.skirmish.bands import BandPicker


class Sides(Tool):
    name = N_("Sides")
    help = N_("Press a free hex to add a warrior. Drag one to move it. A right click removes it.")
    help_by_touch = N_("Tap a free hex to add a warrior. Drag one to move it. Hold one to remove it.")

    def __init__(self, editor: Editor[Scenario], easel: Easel) -> None:
        super().__init__(editor, easel)
        self.side: Side = "blue"
        self.warrior = self.scenario.blue[0].warrior
        #: One who is on the board, and whom the next press on a free hex moves.
        self.held: Member | None = None
        self.scroll = Scroll()

    def panel(self, page: Page, room: Rect) -> None:
        app, scenario = self.app, self.scenario
        costs = {
            side: _("{side} · {n} points").format(
                side=side_name(side), n=sum(each.warrior.cost for each in scenario.band(side))
            )
            for side in SIDES
        }
        widgets.choices(page, take_top(room, forms.ROW, 8), costs, self.side, self._change_side)
        row = take_top(room, 56, 6)
        picker = partial(
            Roster,
            app,
            _("Add whom to {side}?").format(side=in_a_sentence(side_name(self.side))),
            self.side,
            self.warrior,
            self._take,
        )
        tip = _("Whom to add"), _("Choose a warrior, then press free hexes of the board.")
        widgets.button(
            page,
            row,
            _("Adding: {warrior}").format(warrior=self.warrior.shown_name),
            lambda: app.open(picker()),
            tip=tip,
            first=True,
            size=21,
        )
        page.portrait(self.warrior.look, self.side, (row.x + 32, row.centery), 18)
        tip = (
            _("Use a warband"),
            _("A whole warband takes {side}’s place, round where its leader stands.").format(
                side=in_a_sentence(side_name(self.side))
            ),
        )
        widgets.button(page, take_top(room, forms.ROW, 8), _("Use a warband…"), self._pick_warband, tip=tip)
        about = _("Before the battle, a person may move its warriors within so many steps of these places.")
        row = forms.labelled(page, room, _("Deployment"), 190, about)
        widgets.number(
            page, row, scenario.deploy, range(MOST_DEPLOYED + 1), partial(self.editor.set, "deploy")
        )
        band, foot = scenario.band(self.side), take_bottom(room, forms.ROW, 8)
        forms.section(page, room, ngettext("{n} warrior", "{n} warriors", len(band)).format(n=len(band)))
        for (index, placement), row in widgets.rows(page, room, self.scroll, list(enumerate(band)), 46, 4):
            member = self.side, index
            style = theme.CHOSEN if member == self.held else theme.ROW
            page.box(row, style)
            page.control(row, partial(self._hold, member))
            row = row.inflate(-12, 0)
            page.portrait(placement.warrior.look, self.side, take_left(row, 44, 6).center, 16)
            where = (_("leader · {hex}") if not index else "{hex}").format(hex=placement.at.upper())
            width = page.text(where, (row.right - 4, row.centery), 19, style.ink, "bold", RIGHT)
            name = placement.shown_name
            page.text(name, row.midleft, 22, style.ink, "serif", most=row.width - width - 14)
        barred = None if self.held else _("Choose a warrior of the list or the board first.")
        presses = {
            _("Name…"): self._name,
            pgettext("make it the leader", "Lead"): self._lead,
            _("Remove"): lambda: self._remove(self.held),
        }
        for (label, press), cell in zip(presses.items(), columns(foot, 3, 6), strict=True):
            widgets.button(page, cell, label, press, barred=barred, size=20)

    def mark(self, marks: Marks, stroke: list[Hex]) -> None:
        view, cursor, occupants = self.easel.canvas.view, self.easel.cursor, edits.occupants(self.scenario)
        side, look = self.side, self.warrior.look
        if held := self._carried(stroke):
            side, placement = held[0], self.scenario.band(held[0])[held[1]]
            look = placement.warrior.look
            marks.flat[view.board.named(placement.at)].append(markings.ring(view.shape, "actor"))
        if cursor is not None and cursor not in occupants and self.scenario.board().tiles[cursor].cost:
            marks.standing.append((cursor, view.ghost(Piece(look, side, cursor), 1)))

    def apply(self, stroke: list[Hex]) -> None:
        spot, held = stroke[-1], self._carried(stroke)
        if there := edits.occupants(self.scenario).get(spot):
            self._hold(there)
        elif held:
            if self.editor.attempt(edits.moved, held, spot):
                self.held = None
                self.app.sound.play("step")
        elif self.editor.attempt(edits.placed, self.side, self.warrior, spot):
            self.scroll.first = len(self.scenario.band(self.side))
            self.app.sound.play("step")

    def other_press(self, spot: Hex) -> None:
        self._remove(edits.occupants(self.scenario).get(spot))

    def cycle(self, by: int) -> None:
        warriors = roster(self.app.library)
        self._take(
            warriors[(warriors.index(self.warrior) + by) % len(warriors) if self.warrior in warriors else 0]
        )

    def forget(self) -> None:
        self.held = None

    def _carried(self, stroke: list[Hex]) -> Member | None:
        start = self.easel.pen.start if stroke else None
        return edits.occupants(self.scenario).get(-1 if start is None else start) or self.held

    def _hold(self, member: Member) -> None:
        self.side, self.held = member[0], None if member == self.held else member

    def _change_side(self, side: Side) -> None:
        self.side, self.held = side, None

    def _take(self, warrior: Warrior) -> None:
        self.warrior, self.held = warrior, None

    def _remove(self, member: Member | None) -> None:
        if member:
            self.editor.attempt(edits.dismissed, member)
        self.held = None

    def _lead(self) -> None:
        self.editor.attempt(edits.promoted, self.held)
        self.held = None

    def _name(self) -> None:
        assert self.held
        member, self.held = self.held, None
        name = self.scenario.band(member[0])[member[1]].name
        self.app.open(
            Naming(
                self.app,
                _("Name this warrior"),
                name,
                lambda name: self.editor.attempt(edits.with_member, member, name=name, as_written=True),
                pgettext("verb", "Name"),
            )
        )

    def _pick_warband(self) -> None:
        def muster(band: Warband) -> None:
            self.editor.attempt(edits.mustered, self.side, band.warriors)

        self.held = None
        self.app.open(
            BandPicker(
                self.app,
                _("A warband for {side}").format(side=in_a_sentence(side_name(self.side))),
                self.side,
                None,
                muster,
            )
        )
