"""Trying a scenario out: by playing it, and by having the lab play it many times."""

from pygame import Rect

from game.ai.players import LEVELS
from game.art.palette import CREAM, LIVERY
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.model import SIDES, Side
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.dice.sources import new_seed
from game.lab import background
from game.lab.experiments import Batch, simulation
from game.lab.findings import Figure
from game.language import _, in_a_sentence, ngettext
from game.narration.log import ending_text
from game.narration.words import side_name
from game.saves.match import HUMAN, Match
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.dialogs import Question
from game.ui.editors import forms
from game.ui.kit import theme, widgets
from game.ui.kit.layout import take_bottom, take_left, take_right, take_top
from game.ui.kit.page import RIGHT, Page
from game.ui.scene import Scene

OPPONENT = "veteran"
BATTLES = 200
#: A fight is even while neither side takes more than this share of the wins.
EVEN = 0.65


def play_test(app: App, scenario: Scenario, rules: Rules, played: tuple[Side, ...]) -> None:
    """It leaves the autosave of any real battle alone."""

    def back(match: Match) -> Scene:
        battle = match.record.battle
        assert battle.ending
        took = ngettext("It took {n} round.", "It took {n} rounds.", battle.round).format(n=battle.round)
        text = f"{ending_text(battle.ending)} {took}"
        return Question(app, _("The test is over"), text, {_("Back to the editor"): None})

    seats = {side: HUMAN if side in played else OPPONENT for side in SIDES}
    app.open(
        BattleScene(
            app, Match(Record.begin(Setup(scenario, rules, new_seed())), seats), back, saves_itself=False
        )
    )
    app.notify(_("A test. To go back to the editor, leave the battle by its menu."))


def verdict(wins: dict[Side, float], favours: Side | None) -> tuple[str, bool]:
    """What each side's share of the battles comes to, and whether that is what the author meant."""
    decided, ahead = sum(wins.values()), max(SIDES, key=wins.__getitem__)
    if decided < 0.5:
        return _(
            "Most battles are drawn. Allow more rounds, or give the sides something to fight over."
        ), False
    if wins[ahead] <= EVEN * decided:
        if not favours:
            return _("It is an even fight."), True
        words = _("It is an even fight, though it is meant to favour {side}.")
        return words.format(side=in_a_sentence(side_name(favours))), False
    if ahead == favours:
        return _("It favours {side}, as it is meant to.").format(side=in_a_sentence(side_name(ahead))), True
    return _("It favours {side}. Give the other side more warriors, better ground or an easier task.").format(
        side=in_a_sentence(side_name(ahead))
    ), False


class BalanceCheck(Scene):
    floats = True

    def __init__(self, app: App, scenario: Scenario, rules: Rules) -> None:
        super().__init__(app)
        self.scenario, self.rules = scenario, rules
        self.job = background.start(
            simulation(scenario, rules, Batch(BATTLES, blue=OPPONENT, amber=OPPONENT))
        )
        self.status = self.job.poll()

    def update(self, seconds: float) -> bool:
        if (status := self.job.poll()) is not self.status:
            self.status = status
            self.refresh()
        return False

    def left(self) -> None:
        self.job.stop()

    def build(self, page: Page) -> None:
        status = self.status
        room = widgets.sheet(page, _("Balance check"), self.close, 1000, 520)
        method = _(
            "The {opponent} plays both sides under the {rules} rules. In brackets is the 95% interval."
        ).format(opponent=in_a_sentence(_(LEVELS[OPPONENT].name)), rules=self.rules.shown_name)
        forms.note(page, take_bottom(room, 26, 8), method)
        row = take_top(room, 36, 14)
        page.text(
            _("{done} of {total} battles").format(done=status.done, total=status.total),
            take_right(row, 210, 10).midright,
            21,
            face="bold",
            align=RIGHT,
        )
        page.bar(row.inflate(0, -16), theme.LABEL, status.done / max(1, status.total))
        if status.fault:
            page.paragraph(status.fault, room, 22, theme.BAD)
        elif status.findings and status.findings.battles:
            self._findings(page, room, {each.id: each for each in status.findings.columns[0].figures})
        else:
            page.paragraph(_("The first battles are being fought…"), room, 22, theme.DIM)

    def _findings(self, page: Page, room: Rect, figures: dict[str, Figure]) -> None:
        colours = {"blue_wins": LIVERY["blue"].main, "amber_wins": LIVERY["amber"].main, "draws": theme.FAINT}
        for key, colour in colours.items():
            figure, row = figures[key], take_top(room, 44, 6)
            page.label(figure.label, take_left(row, 150), 23, face="serif")
            page.text(figure.text, take_right(row, 250, 10).midright, 22, face="bold", align=RIGHT)
            page.bar(row.inflate(0, -14), colour, figure.estimate or 0)
        page.text(figures["mean_rounds"].sentence, take_top(room, 40, 10).midleft, 21, CREAM)
        if self.status.finished:
            text, as_meant = verdict(
                {side: figures[f"{side}_wins"].estimate or 0 for side in SIDES}, self.scenario.favours
            )
            page.paragraph(text, room, 26, theme.GOOD if as_meant else theme.BAD, "serif")
