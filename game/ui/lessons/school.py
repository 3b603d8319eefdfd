"""The list of lessons."""

from functools import partial

from pygame import Rect

from game.content.lessons import Lesson
from game.ui.app import App
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import columns, take_top
from game.ui.kit.page import RIGHT, Page
from game.ui.lessons.scene import go_to
from game.ui.scene import Scene

DEMO = "demo"
ACROSS = 3


def start_demo(app: App) -> None:
    go_to(app, None, app.library.get(Lesson, DEMO))


class School(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.demo, *self.lessons = sorted(
            app.library.every(Lesson), key=lambda each: (each.id != DEMO, each.order, each.name)
        )
        self.scroll = Scroll()

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, "Learn to play", self.close)
        self._card(page, take_top(room, 112, 14), self.demo, theme.PRIMARY)
        shelves = [self.lessons[start : start + ACROSS] for start in range(0, len(self.lessons), ACROSS)]
        for shelf, row in widgets.rows(page, room, self.scroll, shelves, 142, 10):
            for lesson, cell in zip(shelf, columns(row, ACROSS, 10), strict=False):
                self._card(page, cell, lesson, theme.BUTTON)

    def _card(self, page: Page, rect: Rect, lesson: Lesson, style: theme.Style) -> None:
        page.box(rect, style)
        page.control(rect, partial(go_to, self.app, None, lesson), first=lesson is self.demo)
        room = rect.inflate(-36, -20)
        top = take_top(room, 42)
        page.text(f"{lesson.minutes} min", top.midright, 20, theme.LABEL, "bold", RIGHT)
        page.text(
            lesson.name,
            top.midleft,
            34 if lesson is self.demo else 27,
            style.ink,
            "serif",
            most=top.width - 70,
        )
        page.paragraph(lesson.text, room, 21, style.ink)
