"""Timber bridges. A deck spans the whole of each edge it crosses, so any two decks meet."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from game.art import svg
from game.art.diorama.plan import HALF_WIDTH, RADIUS, Directions, between, corner, seen, towards
from game.art.diorama.timber import INK, beam
from game.art.palette import mix
from game.art.svg import Point

DECK = 3  # above the banks
RAIL = 15
PLANKS = 8  # to a hex


def piles(links: Directions, clearance: int) -> str:
    drawing = ""
    for run in _open_sides(links):
        for post in _posts(run):
            x, y = seen(post)
            drawing += svg.ellipse((x, y + clearance + 8), (8, 3.4), "none", "#e6f7f4", 1.4, 0.7)
            drawing += beam(svg.through([(x, y), (x, y + clearance + 5)]), "#5d3f2a", 5.5)
    return drawing


def girders(links: Directions) -> str:
    """The thickness of the deck. Only open sides show it, so that decks meet without a step."""
    return "".join(
        svg.polygon(
            [*(seen(point, DECK) for point in run), *(seen(point, DECK - 7) for point in run[::-1])],
            "#553826",
            INK,
            2.6,
        )
        for run in _open_sides(links)
    )


def deck_shape(links: Directions) -> str:
    return svg.polygon([seen(point, DECK) for point in _outline(links)], "#ffffff", "#ffffff", 1)


def planks(axis: float) -> str:
    """Laid across `axis` over more than a hex, to be cut to the shape of the deck."""
    chance = Random(f"planks {axis}")
    width = 2 * HALF_WIDTH / PLANKS
    drawing = ""
    for plank in range(-1, PLANKS + 1):
        near = plank * width - HALF_WIDTH
        outline = ((near, -RADIUS), (near + width, -RADIUS), (near + width, RADIUS), (near, RADIUS))
        # The tones repeat every half hex, so that a plank keeps its colour from row to row.
        colour = mix("#a87847", "#d2a66c", (0.2, 0.9, 0.45, 0.7)[plank % 4] + chance.uniform(-0.08, 0.08))
        drawing += svg.polygon(
            [seen(towards(axis, *point), DECK) for point in outline], colour, "#47302a", 1.4
        )
        along, start = near + width * chance.uniform(0.3, 0.7), chance.uniform(-24, 0)
        grain = [seen(towards(axis, along, aside), DECK) for aside in (start, start + chance.uniform(12, 26))]
        drawing += svg.line(svg.through(grain), "#7d5433", 1, 0.7)
        for aside in (-23, 23):
            drawing += svg.ellipse(seen(towards(axis, near + width / 2, aside), DECK), (1.1, 1.1), "#47302a")
    return drawing


def heading(links: Directions, decks: Directions) -> float:
    """The direction in which the bridge mostly runs, given which of its links are to other decks."""
    if any((way + 1) % 6 in decks for way in decks):  # a wide deck has one floor, whatever its shape
        return 0
    if len(links) == 2:
        return (sum(links) + 3) / 2 % 3
    return max(range(3), key=lambda way: (way in links) + (way + 3 in links))


def railings(links: Directions, in_front: bool) -> str:
    drawing = ""
    for run in _open_sides(links):
        posts = _posts(run)
        spans = [(a, b) for a, b in pairwise(posts) if (a[1] + b[1] > 0) == in_front]
        for a, b in spans:
            drawing += beam(svg.through([seen(a, DECK + RAIL), seen(b, DECK + RAIL)]), "#b98a52", 3.6)
        for post in sorted({post for span in spans for post in span}, key=lambda post: post[::-1]):
            x, y = seen(post, DECK + RAIL + 5)
            drawing += svg.rectangle((x - 3.8, y, 7.6, RAIL + 8), 1.5, "#7d5433", INK, 1.6)
            drawing += svg.ellipse((x, y), (3.8, 2.3), "#dcb981", INK, 1.3)
    return drawing


def _gaps(links: Directions) -> Iterator[list[Point]]:
    """Clockwise, the border of the deck from each linked edge to the next."""
    for link, following in pairwise((*links, links[0] + 6)):
        # A straight border would cut through the middle of the hex on the outside of a bend.
        bulge = [towards((link + following) / 2, RADIUS * 0.58)] if following - link > 3 else []
        yield [corner(link + 1), *bulge, corner(following)] if following - link > 1 else [corner(following)]


def _outline(links: Directions) -> list[Point]:
    return [point for gap in _gaps(links) for point in gap]


def _open_sides(links: Directions) -> list[list[Point]]:
    return [gap for gap in _gaps(links) if len(gap) > 1]


def _posts(run: list[Point]) -> list[Point]:
    return run if len(run) > 2 else [run[0], between(run[0], run[1], 0.5), run[1]]
