"""Importing a pack or a file, and undoing that. It only ever puts panels over the screen, so a battle waits."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.authoring import imports
from game.authoring.arrival_words import consequences, sections
from game.authoring.arrivals import Arrival, Choice, arrival_of, examine
from game.authoring.imports import Import
from game.content.pictures import ENDINGS
from game.language import _
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.editors.file_actions import on_disk
from game.ui.editors.holdings import holdings
from game.ui.files import choose_file
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press, Scroll
from game.ui.kit.layout import columns, take_bottom, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene

IMPORTED = (".zip", ".toml", ".toml.txt", *ENDINGS, ".po")

#: Is given the id of what came in, or of the same thing that was there already.
Then = Callable[[str], object]


def ask_for_file(app: App) -> None:
    choose_file(app, _("Import a file"), IMPORTED, partial(dropped, app))


def dropped(app: App, path: Path, then: Then | None = None) -> None:
    """`then` takes the place of the notice that it has been imported."""
    if app.for_visitors:
        return
    with app.busy(_("Reading the file…")), on_disk(app, _("Not imported")):
        _offer(app, examine(path), then)


def _offer(app: App, arrival: Arrival, then: Then | None) -> None:
    first, *others = arrival.things
    if arrival.is_known and then:
        then(first.held.id)
    elif arrival.is_known:
        name = arrival.parcel.title if arrival.parcel.is_pack or others else first.held.name
        text = _("You already have “{name}”, exactly as in this file.").format(name=name)
        app.open(Question(app, _("Nothing new"), text))
    elif not (arrival.parcel.is_pack or others) and first.standing == "new":
        _take(app, arrival, "mine", then)
    elif arrival.is_one_item:
        _ask_about_name(app, arrival, then)
    else:
        app.open(Arriving(app, arrival, then))


class Arriving(Scene):
    """What a pack holds, before anything is written."""

    floats = True

    def __init__(self, app: App, arrival: Arrival, then: Then | None) -> None:
        super().__init__(app)
        self.arrival, self.then, self.scroll = arrival, then, Scroll()

    def build(self, page: Page) -> None:
        parcel, told = self.arrival.parcel, sections(self.arrival)
        height = 270 + sum(40 + 34 * len(terms) for terms in told.values()) + 60 * bool(parcel.text)
        room = widgets.sheet(
            page, _("Import “{title}”?").format(title=parcel.title), None, 1100, min(864, height)
        )
        if parcel.text:
            take_top(room, page.paragraph(parcel.text, room, 21), 10)
        answers: dict[str, Press] = {_("Import it"): partial(self._take, "mine")}
        note = _("Nothing of yours is changed. You can undo it later, under Packs.")
        if self.arrival.clashes:
            answers = {
                _("Keep mine"): partial(self._take, "mine"),
                _("Replace mine"): partial(self._take, "theirs"),
            }
            note = _("Only one of each clash can stay. Undoing the import, under Packs, brings yours back.")
        *cells, last = columns(take_bottom(room, 54, 10), len(answers) + 1, 12)
        for (label, press), cell in zip(answers.items(), cells, strict=True):
            style = theme.BUTTON if self.arrival.clashes else theme.PRIMARY
            widgets.button(page, cell, label, press, style=style, first=not self.arrival.clashes)
        widgets.button(page, last, _("Cancel"), self.close, key="back", first=bool(self.arrival.clashes))
        page.text(note, take_bottom(room, 28, 8).midleft, 19, theme.DIM, most=room.width)
        holdings(page, room, self.scroll, told)

    def _take(self, choice: Choice) -> None:
        self.close()
        _answered(self.app, self.arrival, choice, self.then)


def _ask_about_name(app: App, arrival: Arrival, then: Then | None) -> None:
    (thing,) = arrival.things
    answers: dict[str, Press | None] = {_("Keep both"): partial(_answered, app, arrival, "mine", then)}
    text = _("The game comes with one called “{name}”, and the one in this file is different.")
    if thing.rivals:
        answers[_("Replace mine")] = partial(_answered, app, arrival, "theirs", then)
        text = _("You already have one called “{name}”, and the one in this file is different.")
    app.open(
        Question(
            app, _("That name is taken"), text.format(name=thing.held.name), {**answers, _("Cancel"): None}
        )
    )


def _answered(app: App, asked: Arrival, choice: Choice, then: Then | None) -> None:
    """While the question was up, another file may have come in. Then the answer is not to what would happen."""
    with on_disk(app, _("Not imported")):
        if (arrival := arrival_of(asked.parcel)) == asked:
            _take(app, arrival, choice, then)
        else:
            _offer(app, arrival, then)


def _take(app: App, arrival: Arrival, choice: Choice, then: Then | None) -> None:
    with app.busy(_("Importing…")):
        record = arrival.take(choice)
    first = record.held[0]
    if then:
        then(first.id)
        return
    text = _("“{name}” is now yours. What it brought is in the lists, beside the game’s own.")
    name = record.title
    if not record.is_pack and len(record.held) == 1:
        name, text = (
            first.name,
            _("“{name}” is now yours. In files and on the command line it is called {id}."),
        )
    answers = {_("Undo"): partial(ask_to_undo, app, record), _("OK"): None}
    app.open(Question(app, _("Imported"), text.format(name=name, id=first.id), answers))


def ask_to_undo(app: App, record: Import) -> None:
    def undo() -> None:
        with on_disk(app, _("Not undone")):
            imports.undo(record)
            app.notify(_("The import is undone."))

    with on_disk(app, _("Not undone")):
        text = _("What it brought is taken out, and whatever of yours it replaced is put back.")
        text = "\n".join([text, *consequences(imports.undoing(record))])
        title = _("Undo the import of “{title}”?").format(title=record.title)
        app.open(Question(app, title, text, {_("Undo it"): undo, _("Keep it"): None}))
