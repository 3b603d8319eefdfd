"""Named saves."""

from functools import partial

from game.language import _, translated
from game.language.figures import moment_text
from game.saves import disk, files
from game.saves.disk import SaveError
from game.saves.listed import Listed
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_right
from game.ui.kit.page import CENTRE, RIGHT, Page
from game.ui.scene import Scene
from game.ui.screens.starting import battle_of


class Loading(Scene):
    floats = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.saves, self.scroll = files.listing(), Scroll()

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, _("Saved battles"), self.close, 1200, 760)
        if not self.saves:
            if key := page.keys.prompt("save"):
                words = _("None yet. In a battle, press {key}, or choose Save from the menu.").format(key=key)
            else:
                words = _("None yet. In a battle, choose Save from the menu.")
            page.text(words, room.center, 24, theme.DIM, align=CENTRE)
        for saved, row in widgets.rows(page, room, self.scroll, self.saves, 70):
            delete = take_right(row, 120, 8)
            widgets.button(
                page,
                take_right(row, 120, 8),
                _("Open"),
                partial(self._open, saved),
                style=theme.PRIMARY,
                first=saved is self.saves[0],
            )
            page.box(row, theme.BARRED if saved.fault else theme.ROW)
            page.control(row, partial(self._open, saved))
            widgets.button(page, delete, _("Delete"), partial(self._ask_to_delete, saved))
            when = moment_text(saved.when) if saved.when else ""
            page.text(when, (row.right - 16, row.y + 24), 19, theme.DIM, align=RIGHT)
            page.text(saved.name, (row.x + 16, row.y + 24), 25, face="serif", most=row.width - 210)
            facts = (
                _("{scenario} · {rules} rules · finished")
                if saved.over
                else _("{scenario} · {rules} rules · round {n}")
            ).format(scenario=translated(saved.scenario), rules=translated(saved.rules), n=saved.round)
            page.text(
                saved.fault or facts,
                (row.x + 16, row.y + 52),
                19,
                theme.BAD if saved.fault else theme.DIM,
                most=row.width - 32,
            )

    def _open(self, saved: Listed) -> None:
        try:
            match = files.read(saved.path)
        except SaveError as error:
            self.app.open(Question(self.app, _("That save will not open"), str(error)))
        else:
            self.app.replace(self, battle_of(self.app, match))

    def _ask_to_delete(self, saved: Listed) -> None:
        answers = {_("Delete it"): partial(self._delete, saved), _("Keep it"): None}
        self.app.open(
            Question(
                self.app,
                _("Delete this save?"),
                _("“{name}” will be gone for good.").format(name=saved.name),
                answers,
            )
        )

    def _delete(self, saved: Listed) -> None:
        try:
            disk.delete(saved.path)
        except SaveError as error:
            self.app.refuse(str(error))
        self.saves = files.listing()
