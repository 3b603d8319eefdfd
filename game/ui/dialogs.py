"""Small panels that ask or tell one thing."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from pygame import Rect

from game.language import _
from game.ui.app import App
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Field, Press, Scroll
from game.ui.kit.layout import columns, take_bottom, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene

T = TypeVar("T")

MOST_TEXT = 600


class Question(Scene):
    """The last answer is the harmless one: Esc gives it, and unless `first` names another it has the focus."""

    floats = True

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        answers: Mapping[str, Press | None] | None = None,
        first: int = -1,
    ) -> None:
        super().__init__(app)
        self.title, self.text, self.answers, self.first = title, text, answers or {_("OK"): None}, first

    def build(self, page: Page) -> None:
        width = max(760, 250 * len(self.answers))
        room = widgets.sheet(page, self.title, None, width, page.height_of(self.text, width - 56, 22) + 196)
        cells = columns(take_bottom(room, 54, 14), len(self.answers), 12)
        page.paragraph(self.text, room, 22)
        for (label, press), cell in zip(self.answers.items(), cells, strict=True):
            last = cell is cells[-1]
            widgets.button(
                page,
                cell,
                label,
                partial(self._answer, press),
                key="back" if last else None,
                first=cell is cells[self.first],
            )

    def _answer(self, press: Press | None) -> None:
        self.close()
        if press:
            press()


class Naming(Scene):
    floats, height = True, 250

    def __init__(
        self, app: App, title: str, name: str, accept: Callable[[str], object], verb: str = ""
    ) -> None:
        super().__init__(app)
        self.title, self.field, self.accept, self.verb = (
            title,
            Field(name, 60, suggested=True),
            accept,
            verb or _("Save"),
        )

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, self.title, None, 760, self.height)
        accept, cancel = columns(take_bottom(room, 54, 20), 2, 12)
        self.ask(page, room)
        widgets.button(page, accept, self.verb, self._accept, style=theme.PRIMARY)
        widgets.button(page, cancel, _("Cancel"), self.close, key="back")

    def ask(self, page: Page, room: Rect) -> None:
        widgets.text_field(page, take_top(room, 54, 12), self.field, _("A name"), self._accept, first=True)

    def _accept(self) -> None:
        if name := self.field.text.strip():
            self.close()
            self.accept(name)
        else:
            self.app.refuse(_("Type a name first."))


class Describing(Naming):
    """Asks for a name and, if there is one to give, a line of text."""

    height = 350

    def __init__(
        self, app: App, title: str, name: str, text: str, accept: Callable[[str, str], object], verb: str = ""
    ) -> None:
        super().__init__(app, title, name, lambda name: accept(name, self.line.text.strip()), verb)
        self.line = Field(text, MOST_TEXT)

    def ask(self, page: Page, room: Rect) -> None:
        super().ask(page, room)
        widgets.text_field(page, room, self.line, _("A line about it, if you like"), self._accept)


class Picker(Scene, Generic[T]):
    """One of a list, each with a name and a sentence."""

    floats = True

    def __init__(
        self,
        app: App,
        title: str,
        options: Mapping[T, tuple[str, str]],
        chosen: T | None,
        choose: Callable[[T], object],
    ) -> None:
        super().__init__(app)
        self.title, self.options, self.chosen, self.choose = title, options, chosen, choose
        self.scroll = Scroll(
            next((max(0, row - 4) for row, value in enumerate(options) if value == chosen), 0)
        )

    def build(self, page: Page) -> None:
        height = 68 if any(text for _unused, text in self.options.values()) else 48
        room = widgets.sheet(
            page, self.title, self.close, 1100, min(860, 106 + (height + 6) * len(self.options))
        )
        for index, (value, row) in enumerate(
            widgets.rows(page, room, self.scroll, list(self.options), height)
        ):
            (name, text), chosen = self.options[value], value == self.chosen
            style = theme.CHOSEN if chosen else theme.ROW
            page.box(row, style)
            page.control(
                row,
                partial(self._pick, value),
                tip=(name, text) if page.width_of(text, 19) > row.width - 32 else None,
                first=chosen or (self.chosen not in self.options and not index),
            )
            page.text(name, (row.x + 16, row.y + 23), 24, style.ink, "serif", most=row.width - 32)
            page.text(
                text, (row.x + 16, row.y + 50), 19, style.ink if chosen else theme.DIM, most=row.width - 32
            )

    def _pick(self, value: T) -> None:
        self.close()
        self.choose(value)


def ask_for_seed(
    app: App, title: str, seed: int, most: int, accept: Callable[[int], object], verb: str = ""
) -> None:
    def typed(text: str) -> None:
        if text.isdecimal() and int(text) <= most:
            accept(int(text))
        else:
            app.refuse(_("A seed is a whole number, from 0 to {most}.").format(most=most))

    app.open(Naming(app, title, str(seed), typed, verb or _("Use it")))
