"""Blue's chance of winning, decision by decision."""

from collections.abc import Sequence

from pygame import Rect

from game.ai.review import Review
from game.art import svg
from game.art.palette import CREAM, INK, LIVERY
from game.ui.kit import theme
from game.ui.kit.page import CENTRE, Page

DOT = 8  # the radius of a turning point


def across(rect: Rect, decision: int, decisions: int) -> float:
    return rect.x + rect.width * decision / max(1, decisions)


def draw(page: Page, rect: Rect, rounds: Sequence[int], review: Review | None) -> None:
    """`rounds` is the round at each decision, and at the end."""
    count = len(rounds) - 1
    page.box(rect.inflate(8, 8), theme.WELL)
    if review and review.moments:
        chances = [review.moments[0].before, *(moment.after for moment in review.moments)]
        line = [
            (across(rect, n, count), rect.bottom - rect.height * chance) for n, chance in enumerate(chances)
        ]
        body = svg.polygon([rect.topleft, *line, rect.topright], LIVERY["amber"].dark, opacity=0.75)
        body += svg.polygon([rect.bottomleft, *line, rect.bottomright], LIVERY["blue"].dark)
        body += svg.line(svg.through([rect.midleft, rect.midright]), CREAM, 1, 0.45, "6 6")
        body += svg.line(svg.through(line), CREAM, 3)
        for n in review.turning_points:
            body += svg.line(svg.through(line[n : n + 2]), theme.BADGE.top, 5)
            body += svg.ellipse(line[n], (DOT, DOT), theme.BADGE.top, INK, 2.5)
        page.drawing(body, rect.inflate(20, 20))
        page.text("Blue’s chance", (rect.x + 8, rect.bottom - 13), 18, CREAM, "bold")
    else:
        page.text("Weighing every decision…", rect.center, 22, theme.DIM, align=CENTRE)
    starts = [n for n in range(1, count) if rounds[n] != rounds[n - 1]]
    for n in starts[:: 1 + len(starts) // 16]:
        page.fill(Rect(across(rect, n, count), rect.y, 1, rect.height), "#8b8297")
        page.text(f"R{rounds[n]}", (across(rect, n, count) + 5, rect.y + 12), 18, CREAM, "bold")
