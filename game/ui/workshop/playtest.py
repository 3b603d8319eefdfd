"""Turning a playtest on, reading it, and putting it away."""

from pygame import Rect

from game.lab import background, playtest_words
from game.language import _, ngettext
from game.saves import playtest
from game.saves.disk import SaveError
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.files import tell_written
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_bottom, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene
from game.ui.workshop.results import Results


def playtest_switch(page: Page, rect: Rect, app: App) -> None:
    tip = _("Keep a playtest"), _("Each battle is kept, with no name, and people are asked how it was.")
    widgets.switch(
        page, rect, tip[0], app.settings.playtest, lambda on: app.change_settings(playtest=on), tip=tip
    )


class PlaytestSheet(Scene):
    floats = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.resumed()

    def resumed(self) -> None:
        folder = playtest.folder()
        self.battles, self.lessons = len(playtest.battles_in(folder)), len(playtest.lessons_in(folder))

    def build(self, page: Page) -> None:
        about = _(
            "While this is on, the stand and the table keep each battle that people play, and ask one question at its "
            "end: how was it, from 1 to 5. No name or note is kept. The Lab sets those battles beside the computer’s."
        )
        room = widgets.sheet(page, _("The playtest"), self.close, 900, page.height_of(about, 844, 22) + 336)
        take_top(room, page.paragraph(about, room, 22), 16)
        playtest_switch(page, take_top(room, 54, 14), self.app)
        kept = (
            ngettext("{n} battle", "{n} battles", self.battles).format(n=self.battles),
            ngettext("{n} lesson", "{n} lessons", self.lessons).format(n=self.lessons),
        )
        words = _("Kept so far: {battles} and {lessons}.").format(battles=kept[0], lessons=kept[1])
        page.label(words, take_top(room, 44), 26, theme.LABEL, "serif")
        read, away = columns(take_bottom(room, 58), 2, 12)
        barred = None if self.battles or self.lessons else _("Nothing has been kept yet.")
        widgets.button(
            page,
            read,
            _("Read them"),
            self._read,
            style=theme.PRIMARY,
            icon="mana",
            barred=barred,
            first=not barred,
        )
        text = _("What has been kept moves to a folder of its own, and the next report starts from nothing.")
        question = Question(
            self.app,
            _("Begin another playtest?"),
            text,
            {_("Begin another"): self._put_away, _("Cancel"): None},
        )
        widgets.button(page, away, _("Begin another…"), lambda: self.app.open(question), barred=barred)

    def _read(self) -> None:
        self.app.open(Results(self.app, playtest_words.title(), background.read_playtest(playtest.folder())))

    def _put_away(self) -> None:
        try:
            place = playtest.put_away()
        except SaveError as error:
            self.app.refuse(str(error))
        else:
            text = _("The last one is in {path}").format(path=place)
            tell_written(self.app, _("A new playtest has begun"), text, place, to_read=False)
        self.resumed()
