"""Asking the player for a file, and offering to open one that has been written."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from game.desktop import programs
from game.language import _
from game.ui.app import App
from game.ui.browsing import Browser, first_folder
from game.ui.dialogs import Question
from game.ui.kit.controls import Press
from game.ui.scene import Scene


def choose_file(app: App, title: str, endings: Sequence[str], take: Callable[[Path], object]) -> None:
    """In the system's dialog. The game's own list is for a gamepad, a full screen, and a system that has none."""

    def browse() -> None:
        app.open(Browser(app, title, endings, take))

    if app.keys.device == "gamepad" or app.settings.fullscreen or not has_desktop():
        browse()
        return
    try:
        dialog = programs.FileDialog(title, first_folder(), endings)
    except OSError:
        browse()
    else:
        app.open(_Waiting(app, title, dialog, take, browse))


class _Waiting(Question):
    def __init__(
        self, app: App, title: str, dialog: programs.FileDialog, take: Callable[[Path], object], browse: Press
    ) -> None:
        text = _("Choose the file in the dialog that has opened.")
        super().__init__(app, title, text, {_("Choose it here"): browse, _("Cancel"): None})
        self.dialog, self.take, self.browse = dialog, take, browse

    def update(self, seconds: float) -> bool:
        if self.dialog.chosen.done():
            self.close()
            try:
                path = self.dialog.chosen.result()
            except OSError:
                self.browse()
            else:
                if path:
                    self.take(path)
        return False

    def left(self) -> None:
        self.dialog.close()


def has_desktop() -> bool:
    return pygame.display.get_driver().lower() not in ("dummy", "offscreen", "kmsdrm")


def tell_written(app: App, title: str, text: str, path: Path, to_read: bool = True) -> None:
    """A file that is not `to_read` is for sending, so only its folder is offered."""
    answers: dict[str, Press | None] = {}
    if has_desktop():
        answers = {_("Open"): partial(_show, app, path)} if to_read else {}
        answers[_("Open its folder")] = partial(_show, app, path.parent)
    app.open(Question(app, title, text, {**answers, _("OK"): None}))


def tell_outcome(scene: Scene, title: str, text: str, written: Path | None) -> None:
    """Of a file that `scene` left to the background. On another screen, only a failure interrupts."""
    app = scene.app
    if not written:
        app.open(Question(app, title, text))
    elif scene is app.scenes[-1]:
        tell_written(app, title, text, written)
    else:
        app.notify(title, lasting=True)


def _show(app: App, path: Path) -> None:
    showing = programs.show(path)

    def tell_if_it_fails() -> bool:
        if showing.done() and showing.exception():
            app.refuse(_("No program on this computer would open {path}").format(path=path))
        return showing.done()

    app.watches.append(tell_if_it_fails)
