"""The list of lessons."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.art.drawings import names
from game.battle.rulebook import rulebook_of
from game.content.lessons import Lesson
from game.content.library import DEFAULT_RULES, Library
from game.content.model import SIDES, ContentError
from game.content.scenarios import Scenario
from game.language import _, translated
from game.lessons.drill import Drill, rehearse
from game.saves.stand import DEMO
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.kit import sheets, theme, widgets
from game.ui.kit.controls import Press, Scroll
from game.ui.kit.layout import columns, take_bottom, take_left, take_top
from game.ui.kit.page import RIGHT, Page
from game.ui.kit.symbols import icon_of
from game.ui.layer import Renewal
from game.ui.lessons.scene import LessonScene
from game.ui.own_files import warn_then
from game.ui.scene import Scene

ACROSS = 3


def drills_of(library: Library, lesson: Lesson) -> list[Drill]:
    try:
        return rehearse(lesson)
    except ContentError as mistake:
        raise ContentError(f"{library.file(lesson)}: {mistake}") from None


def start(app: App, key: str) -> None:
    try:
        lesson = app.library.get(Lesson, key)
        drills = drills_of(app.library, lesson)
        warn_then(app, lambda: app.open(LessonScene(app, lesson, drills)), lesson)
    except ContentError as mistake:
        app.open(Question(app, _("That lesson has a mistake"), str(mistake)))


def start_demo(app: App) -> None:
    """Over the list, which is then where its end leads."""
    app.open(School(app))
    start(app, DEMO)


class School(Scene):
    def __init__(self, app: App, offered: Sequence[Lesson] = ()) -> None:
        """By default, all that there are."""
        super().__init__(app)
        self.offered, self.scroll = offered, Scroll()
        self._list()

    def files_changed(self, renewed: Renewal) -> None:
        self._list()

    def _list(self) -> None:
        self.lessons = sorted(
            self.offered or self.app.library.every(Lesson),
            key=lambda each: (each.id != DEMO, each.order, each.shown_name),
        )
        self.faults = [] if self.offered else self.app.library.left_out(Lesson)

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, _("Learn to play"), self.close)
        rules = widgets.beside_back(room, 180)
        widgets.button(page, rules, _("Rules"), self.app.open_reference, icon="book")
        if self.faults:
            page.paragraph(
                _("Left out: {faults}").format(faults=self.faults[0]), take_bottom(room, 52, 6), 19, theme.BAD
            )
        for lesson in self.lessons[:1]:
            opening, press = lesson.scenario(lesson.steps[0]), partial(start, self.app, lesson.id)
            _caption(page, banner(page, take_top(room, 170, 14), opening, press), lesson, 40, 25)
        for lesson, cell in widgets.grid(page, room, self.scroll, self.lessons[1:], ACROSS, 132, 12):
            self._card(page, cell, lesson)

    def _card(self, page: Page, rect: Rect, lesson: Lesson) -> None:
        page.box(rect, theme.BUTTON)
        page.control(rect, partial(start, self.app, lesson.id))
        room = rect.inflate(-32, -24)
        page.icon(self._emblem(lesson), take_left(room, 64, 14).center, 64)
        _caption(page, room, lesson, 27, 21)

    def _emblem(self, lesson: Lesson) -> str:
        """Dice if it is about other rules than the usual, or else what it asks for most; with signatures, first."""
        asked = Counter(cue.do for step in lesson.steps for cue in step.script if translated(cue.task))
        if lesson.rules.id != DEFAULT_RULES:
            return "dice"
        if not asked:
            return "book"
        book = rulebook_of(lesson.scenario(lesson.steps[0]), lesson.rules_in_play())
        name = next(iter(asked)) if lesson.signatures else asked.most_common(1)[0][0]
        return icon_of(name, book) if name in book.actions or name in names("icons") else "book"


def banner(page: Page, rect: Rect, scenario: Scenario, press: Press) -> Rect:
    """A large button, with the two who lead that scenario. Gives the room for its words."""
    page.box(rect, theme.PRIMARY)
    page.control(rect, press, first=True)
    room = rect.inflate(-40, -60)
    for side, facing, cell in zip(SIDES, (1, -1), columns(take_left(room, 250, 24), 2), strict=True):
        sheets.miniature(page, scenario.band(side)[0].warrior.look, side, cell.midbottom, 1.1, facing)
    return room


def _caption(page: Page, room: Rect, lesson: Lesson, name_size: int, text_size: int) -> None:
    top = take_top(room, name_size + 16)
    width = page.text(
        _("{minutes} min").format(minutes=lesson.minutes), top.midright, 20, theme.LABEL, "bold", RIGHT
    )
    page.text(lesson.shown_name, top.midleft, name_size, face="serif", most=top.width - width - 10)
    page.paragraph(translated(lesson.text), room, text_size)
