"""Importing a file. It only ever puts questions over the screen, so a battle waits and goes on."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.authoring.sharing import Arrival, examine
from game.content.library import noun
from game.content.model import Item
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.editors.file_actions import on_disk
from game.ui.kit.controls import Press

_FAILURE = "Not imported"


def dropped(app: App, path: Path) -> None:
    if app.for_visitors:
        return
    with on_disk(app, _FAILURE):
        arrival = examine(path)
        if not arrival.rival:
            _take(app, arrival.add)
        elif arrival.is_known:
            text = f"You already have the {noun(type(arrival.item))} “{arrival.rival.name}”, exactly as in this file."
            app.open(Question(app, "Nothing new", text))
        else:
            _ask(app, arrival, arrival.rival)


def _ask(app: App, arrival: Arrival, rival: Item) -> None:
    answers: dict[str, Press | None] = {"Keep both": partial(_take, app, arrival.add)}
    if arrival.replaceable:
        answers["Replace mine"] = partial(_take, app, arrival.replace)
    owner = "You already have" if arrival.replaceable else "The game comes with"
    text = f"{owner} a {noun(type(rival))} called “{rival.name}”, and the one in this file is different."
    app.open(Question(app, "That name is taken", text, {**answers, "Cancel": None}))


def _take(app: App, write: Callable[[], Item]) -> None:
    with on_disk(app, _FAILURE):
        item = write()
        text = (
            f"The {noun(type(item))} “{item.name}” is now yours. On the command line it is called {item.id}."
        )
        app.open(Question(app, "Imported", text))
