"""How a figure moves: walking, leaping, lunging, reeling from a blow, and falling."""

from collections.abc import Callable
from math import pi, sin

from pygame import Vector2

from game.art.diorama.layout import WATER
from game.art.figures import Pose
from game.hexes.grid import Hex
from game.ui.battle import flourishes
from game.ui.battle.stage import Stage
from game.ui.battle.tempo import Script, Tempo
from game.ui.board.pieces import Piece
from game.ui.kit import theme

#: Of the way to the next hex.
LUNGE = 0.34
#: For an ordinary blow and for a great one: the seconds that everything holds still, and how far it throws.
HELD = (0.08, 0.17)
THROWN = (13, 24)


class Motions:
    def __init__(self, stage: Stage, tempo: Tempo) -> None:
        self._stage, self._tempo = stage, tempo

    def pose(self, piece: Piece, pose: Pose, seconds: float) -> Script:
        piece.pose = pose
        yield from self._tempo.wait(seconds)
        piece.pose = "rest"

    def lunge(self, piece: Piece, aim: Hex, pose: Pose) -> Script:
        self._stage.face(piece, aim)
        piece.pose, piece.toward = pose, aim
        reach = LUNGE / max(1, self._stage.view.board.distance(piece.hex, aim)) ** 0.5
        for done in self._tempo.span(0.08):
            piece.share = reach * done**2
            yield
        piece.share = reach

    def spin(self, piece: Piece) -> Script:
        for _turn in range(0 if self._tempo.calm else 4):
            piece.facing = -piece.facing
            yield from self._tempo.wait(0.08)

    def recover(self, *pieces: Piece) -> None:
        """From a lunge: those, or else everyone."""
        for piece in pieces or self._stage.pieces.values():
            if piece.toward is not None:
                piece.pose = "follow_through" if piece.pose == "impact" else "rest"
            piece.toward, piece.share = None, 0

    def reel(self, piece: Piece, source: Hex, great: bool, drain: Callable[[float], None]) -> Script:
        """The frame is held as the blow lands. Then it is thrown back from `source`, while its gauge drains."""
        view, tempo = self._stage.view, self._tempo
        away = Vector2(view.layout.centres[piece.hex]) - view.layout.centres[source] or Vector2(
            -piece.facing, 0
        )
        away.scale_to_length(0 if tempo.calm else THROWN[great])
        lunging = [(each, each.share) for each in self._stage.pieces.values() if each.toward is not None]
        piece.pose, piece.flash = "reel", 0 if tempo.calm else 0.85
        yield from tempo.wait(HELD[great])
        piece.flash = 0
        for done in tempo.span(0.26):
            piece.jolt = away * min(4 * done, (1 - done) / 0.75)
            for each, share in lunging:
                each.share = share * (1 - done**2)
            drain(done)
            if great and not tempo.calm and done < 0.5:
                swing = int(8 * done)  # each lasts two frames, so that two windows can take turns
                view.shake = round((-1) ** swing * (6 - 1.5 * swing) * view.page_scale), 0
            else:
                view.shake = (0, 0)
            yield
        piece.pose, piece.jolt, view.shake = "rest", Vector2(), (0, 0)

    def leap(self, piece: Piece, spot: Hex) -> Script:
        """Whoever stands there changes places with it, and so has no leap left to make."""
        stage, tempo = self._stage, self._tempo
        if piece.hex == spot:
            return
        others = (each for each in stage.pieces.values() if each.hex == spot and not each.down)
        leaps = [(piece, spot), *((each, piece.hex) for each in others)]
        tempo.sound("spell_move")
        tempo.show(flourishes.ripple(stage, [piece.hex, spot], theme.FOCUS), 0.6)
        for each, end in leaps:
            stage.face(each, end)
            each.pose, each.toward = "cheer", end
        for done in tempo.span(0.36):
            for (each, _end), height in zip(leaps, (70, 20), strict=False):
                each.share, each.lift = done, self._hop(height, done)
            yield
        for each, end in leaps:
            each.hex, each.toward, each.share, each.lift, each.pose = end, None, 0, 0, "rest"
        tempo.sound("step")

    def travel(self, piece: Piece, path: tuple[Hex, ...], pushed: bool) -> Script:
        piece.pose = "reel" if pushed else "rest"
        for piece.toward in path:
            if not pushed:
                self._stage.face(piece, piece.toward)
            for piece.share in self._tempo.span(0.1 if pushed else 0.14):
                piece.lift = 0 if pushed else self._hop(12, piece.share)
                yield
            piece.hex, piece.share, piece.lift = piece.toward, 0, 0
            wet = self._stage.view.layout.board.tiles[piece.hex].terrain in WATER  # as it is painted
            self._tempo.sound("splash" if wet else "step")
        piece.toward, piece.pose = None, "rest"

    def fall(self, piece: Piece) -> Script:
        self._tempo.sound("fall")
        piece.pose = "reel"
        for done in self._tempo.span(0.22):
            piece.lift = self._hop(14, done)
            yield
        piece.down, piece.lift = True, 0
        self._tempo.show(flourishes.ripple(self._stage, [piece.hex], "#cdb894"), 0.35)
        yield from self._tempo.wait(0.3)

    def fade(self, piece: Piece, appearing: bool) -> Script:
        for done in self._tempo.span(0.4):
            piece.solidity = 2 * round(4 * (done if appearing else 1 - done))
            yield
        piece.solidity = 10

    def _hop(self, height: float, done: float) -> float:
        return 0 if self._tempo.calm else height * sin(done * pi)
