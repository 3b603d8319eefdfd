"""One side's chance of winning, decision by decision."""

from collections.abc import Mapping, Sequence

from pygame import Rect

from game.ai.review import Review
from game.art import svg
from game.art.palette import CREAM, INK, LIVERY
from game.content.model import OTHER, Side
from game.language import _
from game.narration.words import side_name
from game.ui.kit import theme
from game.ui.kit.page import CENTRE, Page

DOT = 8  # the radius of a turning point


def across(rect: Rect, decision: int, decisions: int) -> float:
    return rect.x + rect.width * decision / max(1, decisions)


def draw(
    page: Page, rect: Rect, rounds: Sequence[int], found: Review | Mapping[int, float], side: Side, at: int
) -> None:
    """`rounds` is the round at each decision, and at the end. The cursor is `at` one of them.

    Until there is a review, what has been `found` is a sketch.
    """
    count = len(rounds) - 1
    page.box(rect.inflate(8, 8), theme.WELL)
    chances, turning_points = (
        (found.chances(), found.turning_points) if isinstance(found, Review) else (found, ())
    )
    if len(chances) > 1:
        line = [
            (across(rect, n, count), rect.bottom - rect.height * (chance if side == "blue" else 1 - chance))
            for n, chance in chances.items()
        ]
        body = svg.polygon([rect.topleft, *line, rect.topright], LIVERY[OTHER[side]].dark, opacity=0.75)
        body += svg.polygon([rect.bottomleft, *line, rect.bottomright], LIVERY[side].dark)
        body += svg.line(svg.through([rect.midleft, rect.midright]), CREAM, 1, 0.45, "6 6")
        body += svg.line(svg.through(line), CREAM, 3)
        for play in turning_points:
            body += svg.line(svg.through(line[play.start : play.end + 1]), theme.BADGE.top, 5)
            body += svg.ellipse(line[play.start], (DOT, DOT), theme.BADGE.top, INK, 2.5)
        page.drawing(body, rect.inflate(20, 20))
    starts = [n for n in range(1, count) if rounds[n] != rounds[n - 1]]
    for n in starts[:: 1 + len(starts) // 16]:
        page.fill(Rect(across(rect, n, count), rect.y, 1, rect.height), "#8b8297")
        page.text(f"R{rounds[n]}", (across(rect, n, count) + 5, rect.y + 12), 18, CREAM, "bold")
    cursor = Rect(across(rect, at, count) - 2, rect.y - 6, 4, rect.height + 12)
    page.fill(cursor, theme.FOCUS)
    if len(chances) > 1:
        words = _("{side}’s chance").format(side=side_name(side))
        label = Rect(rect.x, rect.bottom - 26, page.width_of(words, 18, "bold") + 16, 26)
        if label.colliderect(cursor):
            label.left = cursor.right
        page.text(words, label.center, 18, CREAM, "bold", CENTRE)
