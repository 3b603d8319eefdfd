"""The list of scenarios."""

from pygame import Rect

from game.authoring.scenarios import blank
from game.content.abilities import Terrain
from game.content.scenarios import Scenario
from game.language import N_, _, ngettext, translated
from game.narration.goals import objectives
from game.ui.app import App
from game.ui.board.tableau import Tableau
from game.ui.dialogs import Naming
from game.ui.editors.board.scene import ScenarioEditor
from game.ui.editors.roster import usual_warrior
from game.ui.editors.section import Edit, Section
from game.ui.kit import theme
from game.ui.kit.layout import take_bottom, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene
from game.ui.skirmish.gallery import nameplate


class Scenarios(Section):
    kind, title, new = Scenario, N_("Boards"), N_("New scenario")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tableau: Tableau | None = None

    def editor(self, item: Scenario, is_new: bool, saved: Edit) -> Scene:
        return ScenarioEditor(self.app, item, is_new, saved)

    def begin(self, edit: Edit) -> None:
        """The name decides the file's, and the editor's own field for it is on the last tab."""

        def named(name: str) -> None:
            edit(blank(name, self.app.library.every(Terrain), usual_warrior(self.app.library)))

        self.app.open(Naming(self.app, _("Name the new scenario"), self.new_name(), named, _("Begin")))

    def preview(self, page: Page, room: Rect, scenario: Scenario) -> None:
        if not self.tableau or self.tableau.scenario != scenario:
            self.tableau = Tableau(scenario)
        board = scenario.board()
        sizes = _("{columns} by {rows} · {blue} v {amber}").format(
            columns=board.columns, rows=board.rows, blue=len(scenario.blue), amber=len(scenario.amber)
        )
        nameplate(
            page,
            room,
            scenario.shown_name,
            ngettext("{sizes} · {n} round", "{sizes} · {n} rounds", scenario.rounds).format(
                n=scenario.rounds, sizes=sizes
            ),
        )
        page.paragraph(translated(scenario.text), take_top(room, 56, 6), 20, theme.DIM)
        aims = " · ".join(aim.name for aim in objectives(scenario))
        page.text(aims, take_bottom(room, 28, 8).midleft, 20, theme.LABEL, "bold", most=room.width)
        page.box(room, theme.WELL)
        self.tableau.draw(page, room.inflate(-8, -8))
