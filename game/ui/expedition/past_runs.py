"""The record of expeditions that are over."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.expedition import words
from game.expedition.runs import Run
from game.language import N_, _, listed, ngettext, translated
from game.language.figures import day_text
from game.ui.app import App
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_left, take_right, take_top
from game.ui.kit.page import CENTRE, RIGHT, Page
from game.ui.scene import Scene

#: Each with its icon.
_ENDINGS = {
    "won": ("leader", N_("Won")),
    "too_late": ("hourglass", N_("Out of time at {place}")),
    "perished": ("dead", N_("Perished at {place}")),
    "routed": ("broken", N_("Routed at {place}")),
    "given_up": ("exit", N_("Given up at {place}")),
}


def _day(begun: str) -> str:
    try:
        return day_text(date.fromisoformat(begun[:10]))
    except ValueError:  # an older run has none
        return ""


class PastRuns(Scene):
    floats = True

    def __init__(self, app: App, runs: Sequence[Run], again: Callable[[Run], object]) -> None:
        """`again` offers a run's road once more."""
        super().__init__(app)
        self.runs, self.again, self.scroll = runs[::-1], again, Scroll()

    def build(self, page: Page) -> None:
        room = widgets.sheet(
            page, _("Past runs"), self.close, 1400, min(820, 160 + 86 * max(1, len(self.runs)))
        )
        if not self.runs:
            page.text(_("No expedition has ended yet."), room.center, 28, theme.DIM, "serif", CENTRE)
            return
        count, won = len(self.runs), sum(each.ending == "won" for each in self.runs)
        tally = ngettext("You have won {won} of {n} run.", "You have won {won} of {n} runs.", count)
        page.text(tally.format(won=won, n=count), take_top(room, 36, 8).midleft, 24, theme.LABEL, "serif")
        for run, row in widgets.rows(page, room, self.scroll, self.runs, 80):
            self._run(page, row, run)

    def _run(self, page: Page, row: Rect, run: Run) -> None:
        page.box(row, theme.ROW)
        row = row.inflate(-28, 0)
        again = take_right(row, 200, 20).inflate(0, -28)
        if run.seed is not None and run.ladder:
            tip = _("The same road"), _("Go back to the choice of terms, with this seed.")
            widgets.button(
                page,
                again,
                _("Seed {seed}").format(seed=run.seed),
                partial(self._again, run),
                size=20,
                tip=tip,
            )
        survivors, fallen = (
            listed(translated(name, users_own=name in run.typed) for name in names)
            for names in (run.survivors, run.fallen)
        )
        fates = (
            survivors and _("Still there at the end: {names}.").format(names=survivors),
            fallen and _("Lost on the way: {names}.").format(names=fallen),
        )
        page.control(row.copy(), tip=(translated(run.band), " ".join(each for each in fates if each)))
        icon, ending = _ENDINGS[run.ending]
        page.icon(icon, take_left(row, 48, 14).center, 44)
        how = take_right(row, 440, 16)
        page.text(translated(run.name), (row.x, row.centery - 14), 25, CREAM, "serif", most=row.width)
        terms = filter(
            None,
            (
                _day(run.begun),
                translated(run.band),
                f"{run.rung}. " * bool(run.ladder) + translated(run.difficulty),
                translated(run.rules),
            ),
        )
        page.text(" · ".join(terms), (row.x, row.centery + 16), 19, theme.DIM, most=row.width)
        colour = GOLD if run.ending == "won" else theme.BAD
        page.text(
            _(ending).format(place=translated(run.place)),
            (how.right, how.centery - 14),
            23,
            colour,
            "serif",
            RIGHT,
            how.width,
        )
        score = ngettext(
            "Won {won} of {n} battle in {time}", "Won {won} of {n} battles in {time}", run.battles
        )
        told = score.format(won=run.victories, n=run.battles, time=words.duration(run.minutes))
        page.text(told, (how.right, how.centery + 16), 19, theme.DIM, align=RIGHT, most=how.width)

    def _again(self, run: Run) -> None:
        self.close()
        self.again(run)
