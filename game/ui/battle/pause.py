"""The menu in a battle."""

from collections.abc import Callable
from functools import partial

from game.battle.commands import Yield
from game.content.model import OTHER, Side
from game.language import _
from game.narration.words import side_name
from game.saves import files
from game.saves.disk import SaveError
from game.saves.match import Match
from game.ui.app import App
from game.ui.battle.conductor import Conductor
from game.ui.battle.flow import Flow
from game.ui.dialogs import Naming, Question
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press
from game.ui.kit.layout import columns, take_top
from game.ui.kit.page import Page
from game.ui.languages import language_row
from game.ui.people.scene import Seats
from game.ui.scene import Scene
from game.ui.settings import SettingsScene


def save_as(app: App, match: Match) -> None:
    def write(name: str, replacing: bool = False) -> None:
        try:
            if files.exists(name) and not replacing:
                answers = {_("Replace it"): partial(write, name, True), _("Keep it"): None}
                app.open(
                    Question(
                        app,
                        _("That name is taken"),
                        _("There is already a save called “{name}”.").format(name=name),
                        answers,
                    )
                )
            else:
                files.save_named(name, match)
                app.notify(_("Saved as “{name}”.").format(name=name))
        except SaveError as error:
            app.open(Question(app, _("Not saved"), str(error)))

    battle = match.record.battle
    app.open(
        Naming(
            app,
            _("Save the battle"),
            _("{scenario}, round {round}").format(
                scenario=battle.setup.scenario.shown_name[:48], round=battle.round
            ),
            write,
        )
    )


class Pause(Scene):
    floats = True

    def __init__(self, app: App, leave: Callable[[], object], flow: Flow, binding: bool) -> None:
        """In a binding battle the players stay as they are, and no copy is made."""
        super().__init__(app)
        self.leave, self.flow, self.conductor, self.binding = leave, flow, flow.conductor, binding

    def build(self, page: Page) -> None:
        app, battle = self.app, self.conductor.battle
        room = widgets.sheet(
            page, _("Paused"), None, 800, (352 if self.binding else 418) + 60 * app.for_visitors
        )
        widgets.button(
            page,
            take_top(room, 58, 10),
            _("Resume"),
            self.close,
            style=theme.PRIMARY,
            key="back",
            size=26,
            face="serif",
        )
        tools: list[tuple[str, Callable[[], object], str, str | None]] = [
            (_("Rules"), app.open_reference, "book", "reference")
        ]
        if not app.for_visitors:
            tools.insert(0, (_("Settings"), lambda: app.open(SettingsScene(app)), "computer", None))
        if not self.binding:
            tools.insert(0, (_("Save…"), partial(save_as, app, self.conductor.match), "save", "save"))
        for (label, press, icon, key), cell in zip(
            tools, columns(take_top(room, 54, 12), len(tools), 10), strict=True
        ):
            widgets.button(page, cell, label, press, icon=icon, key=key)
        if app.for_visitors:
            language_row(page, take_top(room, 48, 12), app)
        if not self.binding:
            widgets.button(page, take_top(room, 54, 12), _("Who plays…"), self._seat, icon="human")
        facts = _("{rules} rules · seed {seed}").format(rules=battle.rules.shown_name, seed=battle.setup.seed)
        facts += f" · {_('the battle saves itself at every decision')}" * self.conductor.is_saved
        page.text(facts, take_top(room, 30, 10).midleft, 19, theme.DIM, most=room.width)
        ways_out = {_("Leave"): self.leave} | (
            {} if app.for_visitors else {_("Quit the game"): app.ask_to_quit}
        )
        sides = self.flow.may_yield()
        cells = columns(take_top(room, 54), len(ways_out) + bool(sides), 10)
        if sides:
            barred = (
                _("The action under way must be settled first.") if battle.refusal(Yield(sides[0])) else None
            )
            widgets.button(page, cells.pop(0), _("Yield…"), partial(self._ask_to_yield, sides), barred=barred)
        for (label, press), cell in zip(ways_out.items(), cells, strict=True):
            widgets.button(page, cell, label, press)

    def _ask_to_yield(self, sides: list[Side]) -> None:
        answers: dict[str, Press | None]
        if len(sides) == 1:
            text = _(
                "{winner} wins. Your warriors keep their wounds, and your Dying make their saves unaided."
            )
            text = text.format(winner=side_name(OTHER[sides[0]]))
            answers = {_("Yield"): partial(self._yield, sides[0])}
        else:
            text = _("The side that yields loses, and its Dying make their saves unaided.")
            answers = {
                _("{side} yields").format(side=side_name(each)): partial(self._yield, each) for each in sides
            }
        self.app.open(Question(self.app, _("Yield the battle?"), text, answers | {_("Fight on"): None}))

    def _yield(self, side: Side) -> None:
        self.close()
        self.flow.gesture([Yield(side)])

    def _seat(self) -> None:
        self.app.replace(self, Seats(self.app, self.conductor.match, self.flow.reseated))


def asks_before_losing(app: App, conductor: Conductor, leave: Press) -> bool:
    """It does if the battle should be saving itself and cannot."""
    if at_risk := conductor.at_risk and conductor.shown.pending is not None:
        answers: dict[str, Press | None] = {
            _("Leave anyway"): leave,
            _("Save…"): partial(save_as, app, conductor.match),
            _("Stay"): None,
        }
        text = _("It could not save itself, so Continue will not find it.")
        app.open(Question(app, _("This battle is not saved"), text, answers))
    return at_risk
