"""Pictures of the odds: bars of grades, and curves of chance against edge."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from pygame import Rect

from game.art import svg
from game.art.palette import INK
from game.art.sprite import Sprite
from game.authoring.house_rules import differences
from game.battle.checks import Check
from game.content.rules import Rules
from game.dice.results import GRADES, Grade
from game.lab import odds
from game.language import N_, _
from game.language.figures import per_cent
from game.narration.words import grade_name, percent, signed
from game.ui.kit import theme
from game.ui.kit.grade_bars import grade_bar, swatch
from game.ui.kit.layout import take_bottom, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, RIGHT, At, Page
from game.ui.workshop.plotting import GRID, PENS, Pen, mark, mark_shape

#: What a curve can be the chance of: the grades that count, and their name. Pass that through `_`.
OUTCOMES: dict[tuple[Grade, ...], str] = {
    GRADES[2:]: N_("Partial or better"),
    GRADES[3:]: N_("Full or better"),
    GRADES[4:]: N_("Critical"),
    GRADES[:2]: N_("Failure or worse"),
    GRADES[:1]: N_("Mishap"),
}
NO_ODDS = N_("The referee chooses each grade.")
USUAL_REACH, FURTHEST = 15, 40  # of edge, each way

# Large, so only the last few are kept.
_rasterised = lru_cache(4)(svg.rasterise)


class Curve(NamedTuple):
    pen: Pen
    rules: Rules
    check: Check
    faint: bool = False
    #: The grades that count, if they are not those of the whole chart.
    outcome: tuple[Grade, ...] = ()


def sample(page: Page, rect: Rect, pen: Pen) -> None:
    """A stretch of a curve, for a key."""
    stretch = svg.through([(rect.left + 2, rect.centery), (rect.right - 2, rect.centery)])
    page.drawing(svg.line(stretch, pen.colour, 3, dashes=pen.dashes) + mark_shape(pen, rect.center, 6), rect)


def plot_curves(
    page: Page, room: Rect, curves: Sequence[Curve], outcome: tuple[Grade, ...], small: bool = False
) -> None:
    """Each has a large mark at the edge of its own check, unless the chart is `small`."""
    present = [curve.check.edge for curve in curves if abs(curve.check.edge) <= FURTHEST]
    reach = max([USUAL_REACH, *(5 * ceil(abs(edge) / 5) for edge in present)])
    edges = range(-reach, reach + 1)
    plot = Rect(room.x + 52, room.y + 10, room.width - 68, room.height - 40)

    def place(edge: int, chance: float) -> At:
        return plot.x + plot.width * (edge + reach) / (2 * reach), plot.bottom - plot.height * chance

    for tenth in range(0, 11, 5 if small else 2):
        y = place(0, tenth / 10)[1]
        page.fill(Rect(plot.x, y, plot.width, 1), GRID if tenth else theme.FADED)
        page.text(per_cent(tenth * 10), (plot.x - 8, y), 18, theme.FADED, align=RIGHT)
    marked = (
        [] if small else [each.check.edge for each in curves if not each.faint and each.check.edge in edges]
    )
    _edge_axis(page, plot, edges, marked)

    body, marks = "", []
    for number, (pen, rules, check, faint, own) in sorted(
        enumerate(curves), key=lambda each: not each[1].faint
    ):
        points = {
            edge: place(edge, sum(grades[grade] for grade in own or outcome))
            for edge, grades in odds.curve(rules, check, edges).items()
        }
        opacity = 0.22 if faint else 1
        body += svg.line(svg.through(points.values()), pen.colour, 3, opacity, pen.dashes)
        # Each curve's small marks fall at other edges, so curves that coincide can still be told apart.
        body += "".join(
            mark_shape(pen, points[edge], 5, opacity) for edge in edges[number :: len(curves) + 2]
        )
        if check.edge in points and not faint:
            marks.append((pen, points[check.edge]))
    page.sprite(Sprite(_rasterised(body, (*room.topleft, *room.size), page.scale), (0, 0)), room.topleft)
    for pen, centre in () if small else marks:
        mark(page, pen, centre, 10)


def _edge_axis(page: Page, plot: Rect, edges: range, marked: Sequence[int]) -> None:
    """Where labels would overlap, the edge that is `marked` most often keeps its own."""
    labels: list[Rect] = []
    for edge in dict.fromkeys([*sorted(marked, key=marked.count, reverse=True), *edges[::5]]):
        x = plot.x + round(plot.width * edges.index(edge) / (len(edges) - 1))
        label = Rect(x - 21, plot.bottom + 6, 42, 24)
        if edge in marked:
            page.fill(Rect(x - 1, plot.y, 2, plot.height), theme.SEPIA)
        else:
            page.fill(Rect(x, plot.y, 1, plot.height), GRID if edge else theme.RULED)
        if label.collidelist(labels) >= 0:
            continue
        labels.append(label)
        if edge in marked:
            page.box(label, theme.BADGE)
        page.text(signed(edge), label.center, 18, INK if edge in marked else theme.FADED, "bold", CENTRE)


def named_bar(page: Page, row: Rect, name: str, chances: dict[Grade, float]) -> None:
    told = ", ".join(f"{grade_name(grade)} {percent(chance)}" for grade, chance in chances.items())
    page.control(row.copy(), tip=(name, f"{told}."))
    page.label(name, take_left(row, 88), 19, theme.SEPIA, "bold")
    grade_bar(page, row, chances, figures=True)


def odds_at_a_glance(page: Page, room: Rect, base: Rules, rules: Rules) -> None:
    """A few checks between equals, and the curve of a Strike beside that of the `base`."""
    page.box(room, theme.PARCHMENT)
    room = room.inflate(-40, -28)
    page.text(_("The odds between equals"), take_top(room, 30, 4).midleft, 23, theme.SEPIA, "serif")
    if not rules.complexity:
        page.paragraph(_(NO_ODDS), room, 20, theme.FADED)
        return
    blow = odds.usual_blow(rules)
    strike, names = odds.between_equals(rules, blow), odds.check_names(odds.rolled(rules))
    for name, chances in {
        names[blow]: odds.grades(rules, strike),
        _("Repeated"): odds.grades(rules, strike, -rules.repeat_penalty),
        names[odds.SAVE]: odds.grades(rules, odds.ratings_check(rules, odds.SAVE, 0)),
    }.items():
        named_bar(page, take_top(room, 28, 5), name, chances)
    grade_key(page, take_top(room, 22, 10))
    page.text(_("A Strike is Full or better, by edge"), take_top(room, 24).midleft, 19, theme.SEPIA, "bold")
    curves = {_("Now"): Curve(PENS[0], rules, strike)}
    if differences(rules, base) and base.complexity:
        curves = {
            _("Before"): Curve(PENS[1], base, odds.between_equals(base, odds.usual_blow(base))),
            **curves,
        }
    plot_curves(page, room, list(curves.values()), GRADES[3:], small=True)
    key = take_right(room, 122).move(0, -32)
    for name, curve in curves.items() if len(curves) > 1 else ():
        row = take_bottom(key, 22)
        sample(page, take_left(row, 46, 6), curve.pen)
        page.text(name, row.midleft, 18, theme.SEPIA)


def grade_key(page: Page, key: Rect) -> None:
    """Each name has the room that its length asks for."""
    usual = page.in_usual_type()
    widths = [usual.width_of(grade_name(grade), 18) for grade in GRADES]
    share = min(1, (key.width + 12 - 24 * len(GRADES)) / sum(widths))
    for grade, width in zip(GRADES, widths, strict=True):
        swatch(page, take_left(key, 12, 3).inflate(0, -8), grade)
        take_left(
            key, round(usual.text(grade_name(grade), key.midleft, 18, theme.FADED, most=width * share + 1)), 9
        )
