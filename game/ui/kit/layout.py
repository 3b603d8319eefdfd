"""Cutting a rectangle up."""

from pygame import Rect


def take_top(rect: Rect, height: int, gap: int = 0) -> Rect:
    """Cuts a strip off `rect`, which is left with the rest. So do the three below."""
    strip = Rect(rect.x, rect.y, rect.width, height)
    rect.update(rect.x, rect.y + height + gap, rect.width, rect.height - height - gap)
    return strip


def take_bottom(rect: Rect, height: int, gap: int = 0) -> Rect:
    strip = Rect(rect.x, rect.bottom - height, rect.width, height)
    rect.height -= height + gap
    return strip


def take_left(rect: Rect, width: int, gap: int = 0) -> Rect:
    strip = Rect(rect.x, rect.y, width, rect.height)
    rect.update(rect.x + width + gap, rect.y, rect.width - width - gap, rect.height)
    return strip


def take_right(rect: Rect, width: int, gap: int = 0) -> Rect:
    strip = Rect(rect.right - width, rect.y, width, rect.height)
    rect.width -= width + gap
    return strip


def columns(rect: Rect, count: int, gap: int = 8) -> list[Rect]:
    width = (rect.width - gap * (count - 1)) // max(1, count)
    return [Rect(rect.x + index * (width + gap), rect.y, width, rect.height) for index in range(count)]


def centred(within: Rect, width: int, height: int) -> Rect:
    rect = Rect(0, 0, min(width, within.width), min(height, within.height))
    rect.center = within.center
    return rect


def around(hole: Rect, whole: Rect) -> list[Rect]:
    """What is left of `whole`, in up to four strips."""
    strips = (
        whole.move_to(height=hole.top - whole.top),
        whole.move_to(top=hole.bottom, height=whole.bottom - hole.bottom),
        hole.move_to(left=whole.left, width=hole.left - whole.left),
        hole.move_to(left=hole.right, width=whole.right - hole.right),
    )
    return [strip for strip in strips if strip]
