"""The marks of a scenario's events: where one will land, who will arrive, and where to stand to set one off."""

from collections.abc import Iterable

from game.art import markings
from game.art.palette import CREAM, LIVERY
from game.battle.script import Cue
from game.content.scenarios import Scenario
from game.hexes.grid import Mask, hexes_in
from game.ui.board.pieces import Piece
from game.ui.board.view import BoardView, Marks

LEVER = "#8fe6d8"


def mark_events(
    view: BoardView,
    marks: Marks,
    scenario: Scenario,
    cues: Iterable[Cue],
    round: int | None,
    occupied: Mask = 0,
) -> None:
    """Those of a timed event show in the round before it. With no `round` all show, faintly, as in a briefing."""
    roster = scenario.roster()

    def signs(hexes: Mask, icon: str, size: int, height: int) -> None:
        sign = markings.token(view.shape, icon, size, (0, -height))
        marks.raised += [(spot, sign) for spot in hexes_in(hexes & ~occupied)]

    for cue in cues:
        if cue.on and cue.event.has_effect:
            marks.lay(hexes_in(cue.on), markings.wash(view.shape, LEVER, 0.3))
            marks.lay(hexes_in(cue.on), markings.dashed_rim(view.shape, LEVER))
            signs(cue.on, "lever", 52, 8)
            signs(cue.hexes & ~view.board.passable, "exit", 44, 20)
            marks.raised += [(spot, markings.dashed_rim(view.shape, LEVER)) for spot in hexes_in(cue.hexes)]
        elif round is None:
            marks.lay(hexes_in(cue.hexes), markings.dashed_rim(view.shape, CREAM))
        elif cue.is_imminent(round):
            marks.warn(hexes_in(cue.hexes), markings.looming(view.shape, CREAM))
            signs(cue.hexes, "looming", 28, 21)
        for who, spot in cue.arrivals.items() if round is None or cue.is_imminent(round) else ():
            side, placement = roster[who]
            marks.lay([spot], markings.dashed_rim(view.shape, LIVERY[side].light))
            if not occupied >> spot & 1:
                facing = 1 if view.board.place(spot)[0] < view.board.columns / 2 else -1
                marks.standing.append((spot, view.ghost(Piece(placement.warrior.look, side, spot), facing)))
