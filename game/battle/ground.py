"""What has been done to the scenario's board, and the board that results."""

from functools import lru_cache

from msgspec import structs

from game.frozen import Frozen
from game.hexes.board import Board, Tile
from game.hexes.grid import Hex


class Overlay(Frozen):
    """Terrain that an effect has laid."""

    hexes: tuple[Hex, ...]
    #: Each hex keeps its own height.
    tile: Tile
    #: The last round that it lasts; None is for good.
    until: int | None


class Ground(Frozen, omit_defaults=True):
    #: By the referee.
    reshaped: tuple[tuple[Hex, Tile], ...] = ()
    #: The latest lies on top.
    overlays: tuple[Overlay, ...] = ()

    def with_tile(self, spot: Hex, tile: Tile) -> "Ground":
        return Ground(tuple((dict(self.reshaped) | {spot: tile}).items()), self.overlays)

    def overlaid(self, overlay: Overlay) -> "Ground":
        return Ground(self.reshaped, (*self.overlays, overlay))

    def beneath(self, drawn: Board) -> Board:
        """Without the overlays."""
        return _changed(drawn, self.reshaped)

    def board(self, drawn: Board) -> Board:
        beneath = self.beneath(drawn)
        laid = {
            spot: structs.replace(overlay.tile, level=beneath.tiles[spot].level)
            for overlay in self.overlays
            for spot in overlay.hexes
        }
        return _changed(beneath, tuple(sorted(laid.items())))


@lru_cache(32)
def _changed(board: Board, changes: tuple[tuple[Hex, Tile], ...]) -> Board:
    return board.with_tiles(dict(changes)) if changes else board
