"""The pages of a set of findings, each a list of blocks: plain words first, then the charts."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.art.fonts import Face
from game.lab import charts, tables
from game.lab.charts import At, Canvas, Chart
from game.lab.findings import Findings, Notable
from game.lab.measures import group_name
from game.lab.uptake import Uptake, Worth
from game.language import N_, _
from game.ui.kit import theme, widgets
from game.ui.kit.layout import take_left, take_right, take_top
from game.ui.kit.page import RIGHT, Page
from game.ui.workshop import plotting
from game.ui.workshop.chart_canvas import INKS, PageCanvas

#: The pages that are no group of measures.
IN_SHORT, GRID, ABILITIES, TO_WATCH = "in_short", "grid", "abilities", "to_watch"
_TITLES = {
    IN_SHORT: N_("In short"),
    GRID: N_("Who beats whom"),
    ABILITIES: N_("Abilities"),
    TO_WATCH: N_("Battles to watch"),
}
_WORTHS: dict[Worth, str] = {
    "never": N_("Never worth it"),
    "always": N_("Always best"),
    "unknown": N_("Too few chances"),
}
#: The measures that are charted under the summary.
HEADLINES = ("blue_wins", "amber_wins", "draws", "mean_rounds", "overall")
MOST_LINES = 10  # in one chart, so that it fits on the page


class Block(NamedTuple):
    height: int
    draw: Callable[[Page, Rect], object]


def contents(findings: Findings) -> dict[str, int]:
    """Each page, with the number of things on it that stand out."""
    compared = [column.differences for column in findings.columns if column.differences]
    groups = {
        group: sum(any(each[place].clear for each in compared) for place in places)
        for group, places in findings.groups().items()
    }
    uptakes = [each for found in findings.abilities.values() for each in found]
    extremes = {each.id for each in uptakes if each.worth in ("never", "always")}
    return {
        IN_SHORT: 0,
        **({GRID: 0} if findings.kind == "matrix" else {}),
        **groups,
        **({ABILITIES: len(extremes)} if uptakes else {}),
        **({TO_WATCH: 0} if findings.notables else {}),
    }


def title_of(name: str) -> str:
    return _(_TITLES[name]) if name in _TITLES else group_name(name)


def key(findings: Findings, name: str) -> str | None:
    """How to read that page."""
    if name == TO_WATCH:
        return None
    if name == ABILITIES:
        return _(tables.ABILITIES_KEY)
    return charts.grid_key() if name == GRID else charts.key(findings)


def blocks(
    page: Page, width: int, findings: Findings, name: str, final: bool, watch: Callable[[Notable], object]
) -> list[Block]:
    if name == TO_WATCH:
        return [Block(100, partial(_notable, notable=each, watch=watch)) for each in findings.notables]
    if name == GRID:
        return [
            _drawn(charts.GRID_HEADINGS, partial(charts.draw_grid_headings, findings.columns)),
            *(_drawn(charts.GRID_ROW, partial(charts.draw_grid_row, column)) for column in findings.columns),
        ]
    if name not in (IN_SHORT, ABILITIES):
        return _charts(findings, charts.charts_of(findings, findings.groups()[name]))

    def words(text: str, size: int, colour: str = theme.SEPIA, face: Face = "sans") -> Block:
        height = page.height_of(text, width, size, face)
        return Block(
            height, lambda page, row: page.paragraph(text, row.move_to(width=width), size, colour, face)
        )

    if name == ABILITIES:
        neither = _("No ability has yet been seen to be never worth using, or always best.")
        found = [words(text, 23) for text in tables.about_abilities(findings.abilities) or [neither]]
        for way, uptakes in findings.abilities.items():
            found.append(words(way, 24, theme.BAD_INK, "serif"))
            found += [Block(26, partial(_uptake, uptake=each)) for each in uptakes]
        return found
    ids = [each.id for each in findings.columns[0].figures]
    headlines = () if findings.kind == "playtest" else HEADLINES
    places = [ids.index(key) for key in dict.fromkeys((*findings.asked_about, *headlines)) if key in ids]
    return [
        words(
            _("What the battles show") if final else _("So far, and it may yet change"),
            30,
            theme.BAD_INK,
            "serif",
        ),
        *(
            words(text, 23, face="black" if place in findings.leads else "sans")
            for place, text in enumerate(findings.summary)
        ),
        *(words(text, 19, theme.BAD_INK) for text in findings.replacements),
        words(f"{findings.title}. {findings.method} {findings.limits}", 19, theme.FADED),
        *_charts(
            findings,
            charts.fresh_charts(findings.tuned)
            if findings.tuned and findings.tuned.battles
            else charts.charts_of(findings, places),
        ),
    ]


def _charts(findings: Findings, whole: Sequence[Chart]) -> list[Block]:
    found = []
    for chart in whole:
        change = chart.lines[-1].change if findings.kind in ("comparison", "playtest") else None
        title = change.sentence if change else chart.title
        for start in range(0, len(chart.lines), MOST_LINES):
            part = chart._replace(title=title, lines=chart.lines[start : start + MOST_LINES])
            found.append(_drawn(part.height, part.draw))
    return found


def _drawn(height: int, draw: Callable[[Canvas, At, float], None]) -> Block:
    return Block(height, lambda page, row: draw(PageCanvas(page), row.topleft, row.width))


def _uptake(page: Page, row: Rect, uptake: Uptake) -> None:
    stands_out = uptake.worth in ("never", "always")
    ink = INKS["clear"] if stands_out else theme.SEPIA
    face: Face = "black" if stands_out else "sans"
    page.text(uptake.name, take_left(row, 250, 16).midright, 20, ink, face, RIGHT, 250)
    verdict = take_right(row, 170, 10).midleft
    if words := _WORTHS.get(uptake.worth):
        page.text(_(words), verdict, 20, ink if stands_out else theme.FADED, face, most=170)
    page.text(tables.uptake_text(uptake), take_right(row, 230, 16).midleft, 20, ink, most=230)
    page.fill(bar := row.inflate(0, -8), plotting.GRID)
    if width := round(bar.width * uptake.used / uptake.chances):
        page.fill(bar.move_to(width=width), ink if stands_out else INKS["plain"])


def _notable(page: Page, row: Rect, notable: Notable, watch: Callable[[Notable], object]) -> None:
    page.fill(Rect(row.x, row.bottom, row.width, 1), theme.RULED)
    widgets.button(
        page, take_right(row, 190, 16).inflate(0, -46), _("Watch"), partial(watch, notable), icon="skip"
    )
    page.text(notable.label, take_top(row, 34).midleft, 26, theme.BAD_INK, "serif")
    page.paragraph(
        _("{sentence}\nIts seed is {seed}.").format(sentence=notable.sentence, seed=notable.seed),
        row,
        20,
        theme.SEPIA,
    )
