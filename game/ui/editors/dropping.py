"""Importing a file. It only ever puts questions over the screen, so a battle waits and goes on."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.authoring.sharing import Arrival, examine
from game.content.model import Item
from game.language import N_, _
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.editors.file_actions import on_disk
from game.ui.files import choose_file
from game.ui.kit.controls import Press

IMPORTED = (".toml", ".toml.txt")
_FAILURE = N_("Not imported")


def ask_for_file(app: App) -> None:
    choose_file(app, _("Import a file"), IMPORTED, partial(dropped, app))


def dropped(app: App, path: Path) -> None:
    if app.for_visitors:
        return
    with on_disk(app, _(_FAILURE)):
        arrival = examine(path)
        if not arrival.rival:
            _take(app, arrival.add)
        elif arrival.is_known:
            text = _("You already have “{name}”, exactly as in this file.").format(
                name=arrival.rival.shown_name
            )
            app.open(Question(app, _("Nothing new"), text))
        else:
            _ask(app, arrival, arrival.rival)


def _ask(app: App, arrival: Arrival, rival: Item) -> None:
    answers: dict[str, Press | None] = {_("Keep both"): partial(_take, app, arrival.add)}
    if arrival.replaceable:
        answers[_("Replace mine")] = partial(_take, app, arrival.replace)
    text = (
        _("You already have one called “{name}”, and the one in this file is different.")
        if arrival.replaceable
        else _("The game comes with one called “{name}”, and the one in this file is different.")
    ).format(name=rival.shown_name)
    app.open(Question(app, _("That name is taken"), text, {**answers, _("Cancel"): None}))


def _take(app: App, write: Callable[[], Item]) -> None:
    with on_disk(app, _(_FAILURE)):
        item = write()
        text = _("“{name}” is now yours. On the command line it is called {id}.").format(
            name=item.shown_name, id=item.id
        )
        app.open(Question(app, _("Imported"), text))
