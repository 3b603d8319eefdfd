"""The small fight in which a thing is tried. It leaves the autosave of any real battle alone."""

from pygame import Rect

from game.dice.sources import new_seed
from game.lab.trying import Trial, lacking, record_of
from game.language import _
from game.narration.log import ending_text
from game.saves.match import HUMAN, Match
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.dialogs import Question
from game.ui.editors.board.trials import OPPONENT
from game.ui.kit import theme, widgets
from game.ui.kit.layout import take_right, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene


class TrialFight(BattleScene):
    banner_height = 96

    def __init__(self, app: App, trial: Trial) -> None:
        self.trial = trial
        match = Match(record_of(trial, new_seed()), {"blue": HUMAN, "amber": OPPONENT})
        super().__init__(app, match, self._over, saves_itself=False)

    def banner(self, page: Page, rect: Rect) -> None:
        page.box(rect, theme.PANEL)
        room, trial = rect.inflate(-44, -36), self.trial
        widgets.button(
            page, take_right(room, 280, 10), _("Back to the editor"), self.close, style=theme.PRIMARY
        )
        widgets.button(page, take_right(room, 190, 16), _("Start again"), self._again)
        page.label(self.battle.setup.scenario.shown_name, take_top(room, 34), 30, theme.LABEL, "serif")
        if words := lacking(trial):
            page.control(room.copy(), tip=(trial.subject.shown_name, words))
            page.label(words, room, 20, theme.LABEL)
        else:
            words = _("Round {round}, under {rules}. Nothing here is kept.")
            page.label(
                words.format(round=self.battle.round, rules=trial.rules.shown_name), room, 20, theme.DIM
            )

    def _again(self) -> None:
        self.app.replace(self, TrialFight(self.app, self.trial))

    def _over(self, match: Match) -> Scene:
        ending = match.record.battle.ending
        assert ending
        answers = {_("Start again"): self._again, _("Back to the editor"): None}
        return Question(self.app, _("The test is over"), ending_text(ending), answers)
