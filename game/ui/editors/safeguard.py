"""Keeping a screen's unsaved work on disk, and telling the player if the disk refuses."""

from typing import Any

from game.authoring.drafts import Draft, DraftFile
from game.language import _
from game.saves.disk import SaveError
from game.ui.app import App


class Safeguard:
    def __init__(self, app: App) -> None:
        self.app, self.file = app, DraftFile()
        self._failing = False

    def keep(self, draft: Draft[Any] | None) -> None:
        """None when nothing is unsaved. A refusal is told once, and each later change tries again."""
        try:
            if draft:
                self.file.keep(draft)
            else:
                self.file.discard()
        except SaveError as error:
            if not self._failing:
                self.app.refuse(
                    _("The draft of your work cannot be kept up to date. {error}").format(error=error)
                )
            self._failing = True
        else:
            self._failing = False

    def rescue(self, draft: Draft[Any] | None) -> str | None:
        if not draft:
            return None
        self.file.keep(draft)
        return _("What you were editing is kept, under Unsaved work.")
