"""The window, with the scenes that can open over any other. They are imported late, to keep the launch quick."""

from pathlib import Path

from game.ui.app import App
from game.ui.kit.controls import Field


class Counterblow(App):
    def open_reference(self) -> None:
        from game.ui.screens.reference import Reference

        if not isinstance(self.scenes[-1], Reference):
            rules = next(filter(None, (scene.rules_in_play() for scene in reversed(self.scenes))), None)
            book = next(filter(None, (scene.book_in_play() for scene in reversed(self.scenes))), None)
            self.open(Reference(self, rules or self.library.rules(), book))

    def open_desk(self) -> None:
        from game.ui.battle.scene import BattleScene
        from game.ui.desk.drawer import Desk

        if isinstance(top := self.scenes[-1], BattleScene):
            self.open(Desk(top))

    def open_keyboard(self, field: Field) -> None:
        from game.ui.keyboard import Keyboard

        if not isinstance(self.scenes[-1], Keyboard):
            self.open(Keyboard(self, field))

    def take_file(self, path: Path) -> None:
        from game.ui.editors.dropping import dropped

        dropped(self, path)
