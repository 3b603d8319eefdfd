"""The puzzles by grade, and which have been solved."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.content.puzzles import Puzzle
from game.language import _, alphabetical
from game.records import honours
from game.ui.app import App
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import RIGHT, Page
from game.ui.layer import Renewal
from game.ui.puzzles import words
from game.ui.puzzles.scene import scene_of
from game.ui.scene import Scene


class PuzzleShelf(Scene):
    def __init__(self, app: App, offered: Sequence[Puzzle] = ()) -> None:
        """By default, all that there are."""
        super().__init__(app)
        self.offered, self.scrolls = offered, {grade: Scroll() for grade in words.GRADES}
        self._list()
        self.resumed()

    def files_changed(self, renewed: Renewal) -> None:
        self._list()

    def _list(self) -> None:
        self.puzzles = sorted(
            self.offered or self.app.library.every(Puzzle),
            key=lambda each: (each.grade, alphabetical(each.shown_name)),
        )
        self.left_out = [] if self.offered else self.app.library.left_out(Puzzle)

    def resumed(self) -> None:
        won, self.fault = (honours.Honours(), None) if self.app.for_visitors else honours.load()
        self.solved, self.focus = won.puzzles, None

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, _("Puzzles"), self.close)
        about = _("Find the line with the best odds. You are judged by your choices, and never by the dice.")
        page.label(about, take_top(room, 30, 10), 23, theme.DIM)
        for fault in filter(
            None, [self.fault, *(_("Left out: {fault}").format(fault=each) for each in self.left_out[:1])]
        ):
            page.paragraph(fault, take_bottom(room, 52, 6), 19, theme.BAD)
        unsolved = next((each for each in self.puzzles if each.id not in self.solved), None)
        grades = [each for each in words.GRADES.items() if any(it.grade == each[0] for it in self.puzzles)]
        for (grade, name), column in zip(grades, columns(room, len(grades), 22), strict=True):
            graded, head = [each for each in self.puzzles if each.grade == grade], take_top(column, 34, 6)
            count = _("{n} of {all}").format(
                n=sum(each.id in self.solved for each in graded), all=len(graded)
            )
            if not self.app.for_visitors:  # of whom no record is kept
                page.label(count, take_right(head, 100), 21, theme.LABEL, "bold", RIGHT)
            widgets.heading(page, head, _(name))
            for puzzle, row in widgets.rows(page, column, self.scrolls[grade], graded, 62):
                self._row(page, row, puzzle, first=puzzle is unsolved)

    def _row(self, page: Page, row: Rect, puzzle: Puzzle, first: bool) -> None:
        is_solved = puzzle.id in self.solved
        page.box(row, theme.ROW if is_solved else theme.BUTTON)
        page.control(
            row.copy(), partial(self._open, puzzle), tip=(puzzle.shown_name, words.goal(puzzle)), first=first
        )
        page.portrait(puzzle.blue[0].warrior.look, "blue", take_left(row, 66, 2).center, 22)
        mark = take_right(row, 52)
        if is_solved:
            page.icon("hero_point", mark.center, 34)
        page.text(puzzle.shown_name, (row.x, row.centery - 12), 24, face="serif", most=row.width)
        page.text(words.goal(puzzle), (row.x, row.centery + 15), 19, theme.DIM, most=row.width)

    def _open(self, puzzle: Puzzle) -> None:
        place = self.puzzles.index(puzzle)
        following = [
            each for each in self.puzzles[place + 1 :] + self.puzzles[:place] if each.id not in self.solved
        ]
        if scene := scene_of(self.app, puzzle, following):
            self.app.open(scene)
