"""The player's hand on a board: dragging and zooming it, clicking it, and stepping over it by keys."""

from typing import Literal

import pygame

from game.hexes.grid import Grid, Hex
from game.ui.board.camera import Camera
from game.ui.kit.controls import HEADINGS, Point
from game.ui.touch import is_drag

DRAG = 10  # pixels that a press must travel before it is a drag, and no longer a click


def stepped(grid: Grid, spot: Hex, heading: str) -> Hex:
    """Up and down keep to the column, which zigzags."""
    (column, row), (across, down) = grid.place(spot), HEADINGS[heading]
    return max(0, min(grid.rows - 1, row + down)) * grid.columns + max(
        0, min(grid.columns - 1, column + across)
    )


class Hand:
    def __init__(self, view: Camera) -> None:
        self.view = view
        self._pressed_at: Point | None = None
        self._dragging = False
        #: A press on a board that is sliding was meant for some other hex, and is no click.
        self._slipped = False

    @property
    def drags(self) -> bool:
        return self._dragging and self._pressed_at is not None

    def read(
        self, event: pygame.Event, over_panel: bool, pointer: Point
    ) -> Literal["click", "right_click", "moved"] | None:
        """`moved` is of the camera."""
        if event.type == pygame.MOUSEWHEEL and event.y and not over_panel:
            self.view.zoom(1 if event.y > 0 else -1, pointer)
            return "moved"
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._pressed_at, self._dragging = None if over_panel else event.pos, is_drag(event)
            self._slipped = self.view.gliding
        elif (
            event.type == pygame.MOUSEMOTION
            and self._pressed_at
            and any(event.buttons)
            and not self.view.fits
        ):
            if self._dragging or pygame.Vector2(event.pos).distance_to(self._pressed_at) > DRAG:
                self.view.pan((event.pos[0] - self._pressed_at[0], event.pos[1] - self._pressed_at[1]))
                self._pressed_at, self._dragging = event.pos, True
                return "moved"
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed_at and event.button <= pygame.BUTTON_RIGHT:
            self._pressed_at = None
            steady = not (self._dragging or self._slipped or self.view.gliding)
            if steady and not over_panel and event.button != pygame.BUTTON_MIDDLE:
                return "click" if event.button == pygame.BUTTON_LEFT else "right_click"
        return None
