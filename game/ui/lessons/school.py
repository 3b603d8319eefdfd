"""The list of lessons."""

from functools import partial

from pygame import Rect

from game.content.lessons import Lesson
from game.content.library import FOLDERS, Library
from game.content.model import ContentError
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import columns, take_bottom, take_top
from game.ui.kit.page import RIGHT, Page
from game.ui.lessons.drill import Drill, rehearse
from game.ui.lessons.scene import LessonScene
from game.ui.scene import Scene

DEMO = "demo"
ACROSS = 3


def drills_of(library: Library, lesson: Lesson) -> list[Drill]:
    try:
        return rehearse(lesson)
    except ContentError as mistake:
        raise ContentError(f"{library.file(lesson)}: {mistake}") from None


def start(app: App, key: str) -> None:
    try:
        lesson = app.library.get(Lesson, key)
        app.open(LessonScene(app, lesson, drills_of(app.library, lesson)))
    except ContentError as mistake:
        app.open(Question(app, "That lesson has a mistake", str(mistake)))


def start_demo(app: App) -> None:
    """Over the list, which is then where its end leads."""
    app.open(School(app))
    start(app, DEMO)


class School(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.lessons = sorted(
            app.library.every(Lesson), key=lambda each: (each.id != DEMO, each.order, each.name)
        )
        self.faults = [
            fault for path, fault in app.library.faults.items() if path.parent.name == FOLDERS[Lesson]
        ]
        self.scroll = Scroll()

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, "Learn to play", self.close)
        if self.faults:
            page.paragraph(f"Left out: {self.faults[0]}", take_bottom(room, 52, 6), 19, theme.BAD)
        for lesson in self.lessons[:1]:
            self._card(page, take_top(room, 124, 16), lesson, theme.PRIMARY)
        shelves = [self.lessons[at : at + ACROSS] for at in range(1, len(self.lessons), ACROSS)]
        for shelf, row in widgets.rows(page, room, self.scroll, shelves, 142, 12):
            for lesson, cell in zip(shelf, columns(row, ACROSS, 12), strict=False):
                self._card(page, cell, lesson, theme.BUTTON)

    def _card(self, page: Page, rect: Rect, lesson: Lesson, style: theme.Style) -> None:
        first = lesson is self.lessons[0]
        page.box(rect, style)
        page.control(rect, partial(start, self.app, lesson.id), first=first)
        room = rect.inflate(-40, -24)
        top = take_top(room, 50 if first else 44)
        page.text(f"{lesson.minutes} min", top.midright, 20, theme.LABEL, "bold", RIGHT)
        page.text(lesson.name, top.midleft, 38 if first else 29, style.ink, "serif", most=top.width - 70)
        page.paragraph(lesson.text, room, 25 if first else 22, style.ink)
