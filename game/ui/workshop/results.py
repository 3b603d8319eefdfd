"""An experiment as it runs, and what it found."""

from functools import partial
from pathlib import Path

from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.lab import background
from game.lab.background import Job
from game.lab.findings import Findings, Notable, commands_of, replay_of
from game.language import N_, _, ngettext
from game.language.figures import numeral
from game.saves.exports import free_path
from game.ui.app import App
from game.ui.files import tell_outcome
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_bottom, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, RIGHT, Page
from game.ui.scene import Scene
from game.ui.screens.starting import review_of
from game.ui.workshop import result_pages
from game.ui.workshop.tabs import tab
from game.workers import Workers

LONGEST_NAME = 50
EXPORTS = {
    ".json": (N_("Save JSON"), N_("Every figure, for a program to read.")),
    ".csv": (N_("Save CSV"), N_("Every figure, for a spreadsheet.")),
    ".html": (N_("Save report"), N_("One web page with all the charts, to keep or send.")),
}


class Results(Scene):
    def __init__(self, app: App, title: str, job: Job, open_ended: bool = False) -> None:
        """One that is `open_ended` may stop before it has played all its battles."""
        super().__init__(app)
        self.title, self.job, self.open_ended = title, job, open_ended
        self.status = self.job.poll()
        self.stopping = False
        self.writing: tuple[Job, Path] | None = None
        self.open_at, self.scroll = result_pages.IN_SHORT, Scroll()

    @property
    def findings(self) -> Findings | None:
        findings = self.status.findings
        return findings if findings and findings.battles else None

    def update(self, seconds: float) -> bool:
        if (status := self.job.poll()) is not self.status:
            self.status = status
            self.refresh()
        return False

    def _tell_when_written(self) -> bool:
        assert self.writing
        job, path = self.writing
        if not (written := job.poll()).finished:
            return False
        self.writing = None
        self.refresh()
        where = _("It is called {name}, and is in the folder\n{folder}").format(
            name=path.name, folder=path.parent
        )
        tell_outcome(
            self,
            _("Not saved") if written.fault else _("Saved"),
            written.fault or where,
            None if written.fault else path,
        )
        return True

    def left(self) -> None:
        self._stop()

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, self.title, self.close, height=page.area.height - 36)
        foot, tabs = take_bottom(room, 56, 16), take_left(room, 280, 20)
        page.box(room, theme.PARCHMENT)
        room.inflate_ip(-52, -36)
        if findings := self.findings:
            contents = result_pages.contents(findings)
            if self.open_at not in contents:  # a heading can go, as figures change
                self.open_at = result_pages.IN_SHORT
            step = min(56, (tabs.height + 6) // len(contents))
            for name, count in contents.items():
                tab(
                    page,
                    take_top(tabs, step - 6, 6),
                    result_pages.title_of(name),
                    name == self.open_at,
                    partial(self._turn_to, name),
                    count,
                )
            if key := result_pages.key(findings, self.open_at):
                page.paragraph(
                    key, take_bottom(room, page.height_of(key, room.width, 19), 8), 19, theme.FADED
                )
            width = room.width - widgets.SCROLLBAR - 8
            blocks = result_pages.blocks(
                page, width, findings, self.open_at, self.status.finished, self._watch
            )
            for block, row in widgets.rows(page, room, self.scroll, blocks, lambda block: block.height, 8):
                block.draw(page, row)
        else:
            waiting = (
                _("No battle had finished.")
                if self.status.finished
                else _("The first battles are being fought…")
            )
            middle = room.move(0, room.height // 2 - 40)
            page.paragraph(self.status.fault or waiting, middle, 28, theme.FADED, "serif", CENTRE)
        self._foot(page, foot)

    def _foot(self, page: Page, room: Rect) -> None:
        status = self.status
        if status.finished:
            busy = _("Another file is being written.") if self.writing else None
            for ending, (label, text) in EXPORTS.items():
                widgets.button(
                    page,
                    take_right(room, 200, 10),
                    _("Writing…") if self.writing and self.writing[1].suffix == ending else _(label),
                    partial(self._export, ending),
                    style=theme.PRIMARY if ending == ".html" else theme.BUTTON,
                    icon="save",
                    tip=(_(label), _(text)),
                    barred=busy if self.findings else _("There is nothing to save."),
                )
            state = status.fault or (_("Finished") if status.done == status.total else _("Stopped"))
        else:
            tip = (_("Stop"), _("What has finished is kept."))
            widgets.button(
                page, take_right(room, 200, 10), _("Stop"), self._stop, style=theme.DANGER, tip=tip
            )
            state = _time_left(status.seconds_left)
            if self.stopping:
                state = _("Stopping…")
            elif self.open_ended and status.seconds_left:
                state = " · ".join([_("It stops once it is settled"), state])
        room.width -= 14
        words = take_top(room, 30, 4)
        may_stop = self.open_ended and not status.finished
        count = _("{done} of at most {total} battles") if may_stop else _("{done} of {total} battles")
        count = count.format(done=numeral(status.done), total=numeral(status.total))
        done = page.text(count, words.midleft, 21, CREAM, "bold")
        page.text(state, words.midright, 21, theme.LABEL, "bold", RIGHT, words.width - done - 20)
        page.bar(take_top(room, 18), GOLD, round(status.done / max(1, status.total), 2))

    def _turn_to(self, name: str) -> None:
        self.open_at, self.scroll = name, Scroll()

    def _stop(self) -> None:
        self.stopping = True
        self.job.stop()

    def _export(self, ending: str) -> None:
        assert self.findings
        path = free_path(self.findings.title[:LONGEST_NAME], ending)
        self.app.notify(
            _("Writing {path}").format(path=path)
        )  # now, as a report is slow and the screen may be left
        self.writing = background.export(self.findings, path), path
        self.app.watches.append(self._tell_when_written)

    def _watch(self, notable: Notable) -> None:
        self.app.open(Replaying(self.app, notable))


class Replaying(Scene):
    """Waits while a battle is played again from its seed."""

    floats = True

    def __init__(self, app: App, notable: Notable) -> None:
        super().__init__(app)
        self.notable, self.worker = notable, Workers()
        self.commands = self.worker.submit(partial(commands_of, notable))

    def left(self) -> None:
        self.worker.close()

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, _("One moment"), self.close, 620, 170)
        page.text(_("The battle is being fought again."), room.midleft, 22)

    def update(self, seconds: float) -> bool:
        if self.commands.done():
            self.app.replace(self, review_of(self.app, replay_of(self.notable, self.commands.result())))
        return True


def _time_left(seconds: float | None) -> str:
    if seconds is None:
        return _("Starting…")
    if seconds > 7200:
        left = ngettext("About {n} hour left", "About {n} hours left", count := round(seconds / 3600))
    elif seconds > 100:
        left = ngettext("About {n} minute left", "About {n} minutes left", count := round(seconds / 60))
    else:
        left = ngettext("About {n} second left", "About {n} seconds left", count := max(1, round(seconds)))
    return left.format(n=count)
