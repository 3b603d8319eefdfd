"""The menu in a battle."""

from collections.abc import Callable
from functools import partial

from game.battle.commands import Command, LowerComplexity
from game.content.model import SIDES, Side
from game.saves import files
from game.saves.match import Match
from game.ui.app import App
from game.ui.battle.conductor import Conductor
from game.ui.dialogs import Naming, Question
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene
from game.ui.screens.seats import seat_row
from game.ui.screens.settings import SettingsScene


def save_as(app: App, match: Match) -> None:
    def write(name: str) -> None:
        try:
            files.save_named(name, match)
        except files.SaveError as error:
            app.open(Question(app, "Not saved", str(error)))
        else:
            app.notify(f"Saved as “{name}”.")

    def named(name: str) -> None:
        if files.exists(name):
            answers = {"Replace it": partial(write, name), "Keep it": None}
            app.open(
                Question(app, "That name is taken", f"There is already a save called “{name}”.", answers)
            )
        else:
            write(name)

    battle = match.record.battle
    app.open(Naming(app, "Save the battle", f"{battle.setup.scenario.name}, round {battle.round}", named))


class Pause(Scene):
    floats = True

    def __init__(
        self,
        app: App,
        battle: Scene,
        conductor: Conductor,
        order: Callable[[Command], object],
        reseated: Callable[[], object],
    ) -> None:
        super().__init__(app)
        self.battle, self.conductor, self.order, self.reseated = battle, conductor, order, reseated

    def build(self, page: Page) -> None:
        app, battle = self.app, self.conductor.battle
        room = widgets.sheet(page, "Paused", None, 760, 690)
        widgets.button(
            page,
            take_top(room, 58, 10),
            "Resume",
            self.close,
            style=theme.PRIMARY,
            key="back",
            size=26,
            face="serif",
        )
        save, settings, rules = columns(take_top(room, 54, 16), 3, 10)
        widgets.button(
            page, save, "Save…", partial(save_as, app, self.conductor.match), icon="save", key="save"
        )
        widgets.button(page, settings, "Settings", lambda: app.open(SettingsScene(app)), icon="computer")
        widgets.button(page, rules, "Rules", app.open_reference, icon="book", key="reference")
        widgets.heading(page, take_top(room, 28, 6), "Who plays")
        for side in SIDES:
            seat_row(
                page, take_top(room, 48, 8), side, self.conductor.match.seats[side], partial(self._seat, side)
            )
        widgets.heading(page, take_top(room, 36, 4), "Referee")
        level = battle.world.complexity
        barred = None if level and battle.pending else "It can go no lower."
        question = Question(
            app,
            f"Lower the complexity to {level - 1}?",
            "At 2, attributes and skills read as 0. At 1, only Health is lost. At 0, the "
            "referee chooses each grade. It cannot be raised again in this battle.",
            {"Lower it": partial(self.order, LowerComplexity(level - 1)), "Leave it": None},
        )
        widgets.button(
            page,
            take_top(room, 50, 18),
            f"Lower the complexity from {level}…",
            partial(app.open, question),
            barred=barred,
        )
        page.text(
            f"{battle.rules.name} rules · seed {battle.setup.seed} · the battle saves itself at every decision",
            take_top(room, 26, 12).midleft,
            19,
            theme.DIM,
            most=room.width,
        )
        leave, quit_game = columns(take_top(room, 54), 2, 10)
        widgets.button(page, leave, "Leave the battle", self.battle.close)
        widgets.button(page, quit_game, "Quit the game", app.quit)

    def _seat(self, side: Side, seat: str) -> None:
        self.conductor.seat(side, seat)
        self.reseated()
