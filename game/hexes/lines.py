"""The hexes that lie between two hex centres, exactly."""

from functools import lru_cache

from game.hexes.grid import Mask, mask_of

Offset = tuple[int, int]


@lru_cache(16384)
def between(across: int, down: int, odd_row: int, columns: int) -> tuple[Mask, tuple[Mask, ...]]:
    """The hexes that a line crosses, and each two whose edge it runs along. It starts from hex number `columns`."""
    found = [
        mask_of(columns * (row + 1) + (x + odd_row) // 2 for x, row in screen)
        for screen in _screens(across, down)
    ]
    return sum(each for each in found if each.bit_count() == 1), tuple(
        each for each in found if each.bit_count() == 2
    )


def _screens(across: int, down: int) -> tuple[tuple[Offset, ...], ...]:
    """What a line from (0, 0) meets on its way, in the half hexes and rows of `Grid.points`.

    Each screen is one hex that the line crosses, or the two whose shared edge it runs along.
    Touching a corner does not count.
    """
    # With rows stretched by 3, a hex's corners are the whole numbers (±1, ±1) and (0, ±2).
    dx, dy = across, 3 * down
    half_width = max(2 * abs(dx), abs(dx) + abs(dy))
    along_edges = dx == 0 or abs(dx) == abs(dy)
    length = 3 * dx * dx + dy * dy
    crossed: list[tuple[Offset, ...]] = []
    beside: dict[int, list[Offset]] = {}
    for row in range(min(0, down), max(0, down) + 1):
        for x in range(min(0, across) - 1, max(0, across) + 2):
            progress = 3 * dx * x + dy * 3 * row
            if (x + row) % 2 or not 0 < progress < length:
                continue
            aside = abs(dx * 3 * row - dy * x)
            if aside < half_width:
                crossed.append(((x, row),))
            elif aside == half_width and along_edges:
                beside.setdefault(progress, []).append((x, row))
    return (*crossed, *map(tuple, beside.values()))
