"""The hexes that lie between two hex centres, exactly."""

from functools import cache

Offset = tuple[int, int]


@cache
def screens(across: int, down: int) -> tuple[tuple[Offset, ...], ...]:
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
