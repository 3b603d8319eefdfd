"""What the player has done: the medals in sum, and the last battles, each with its review."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.ai.players import LEVELS
from game.art.palette import CREAM
from game.content.model import OTHER, SIDES, Side
from game.content.scenarios import Scenario
from game.language import _, listed, ngettext, translated
from game.language.figures import moment_text
from game.narration.words import side_name
from game.records import honours, past_battles
from game.records.medals import RANKS, best_beaten, has_feat
from game.records.past_battles import MOST_KEPT, Outcome, PastBattle
from game.saves import disk, files
from game.saves.disk import SaveError
from game.saves.match import HUMAN, Match
from game.ui.app import App
from game.ui.dialogs import Question
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import columns, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, RIGHT, Page
from game.ui.medals import BEATEN
from game.ui.scene import Scene
from game.ui.screens.starting import battle_of, review_of


class RecordScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.scroll = Scroll()
        self.resumed()

    def resumed(self) -> None:
        self.battles = past_battles.listing()
        self.honours, self.fault = honours.load()

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, _("Your record"), self.close, 1400)
        if self.fault:
            take_top(room, page.paragraph(self.fault, room, 21, theme.BAD), 14)
        else:
            self._medals(page, take_top(room, 76, 14))
        widgets.heading(page, take_top(room, 28, 6), _("Your last {n} battles").format(n=MOST_KEPT))
        if not self.battles:
            page.text(
                _("Each battle that you finish is kept here."), room.center, 22, theme.DIM, align=CENTRE
            )
        for past, row in widgets.rows(page, room, self.scroll, self.battles, 66):
            if past.outcome:
                self._battle(page, row, past, past.outcome)
            else:
                widgets.button(page, take_right(row, 130, 8), _("Delete"), partial(self._ask_to_delete, past))
                page.box(row, theme.BARRED)
                page.paragraph(past.save.fault or "", row.inflate(-32, -14), 19, theme.BAD)

    def _medals(self, page: Page, row: Rect) -> None:
        """A medal counts for those below it too."""
        scenarios = self.app.library.every(Scenario)
        bests = [RANKS.index(best) for each in scenarios if (best := best_beaten(self.honours, each))]
        counts = [
            (f"medal_{level}", _(BEATEN[level].name), sum(best >= rank for best in bests), len(scenarios))
            for rank, level in enumerate(RANKS)
        ]
        feats = [has_feat(self.honours, each) for each in scenarios if each.feat]
        counts.append(("medal_feat", _("Feats"), sum(feats), len(feats)))
        for (icon, name, won, of), cell in zip(counts, columns(row, len(counts), 10), strict=True):
            page.box(cell, theme.WELL)
            page.control(cell.copy(), tip=(name, _("The list of scenarios shows where each is to be won.")))
            page.icon(icon, take_left(cell, 84).center, 58, not won)
            page.text(name, cell.midleft, 23, theme.LABEL, "serif", most=cell.width - 130)
            page.text(
                _("{n} of {all}").format(n=won, all=of),
                (cell.right - 18, cell.centery),
                26,
                CREAM,
                "black",
                RIGHT,
            )

    def _battle(self, page: Page, row: Rect, past: PastBattle, outcome: Outcome) -> None:
        review, result = partial(self._open, past, review_of), partial(self._open, past, battle_of)
        widgets.button(page, take_right(row, 130, 8), _("Result"), result)
        first = past is self.battles[0]
        widgets.button(page, take_right(row, 130, 8), _("Review"), review, style=theme.PRIMARY, first=first)
        page.box(row, theme.ROW)
        inside, save = row.inflate(-32, 0), past.save
        verdict, colour, players = _told(outcome)
        page.label(verdict, take_left(inside, 170), 25, colour, "serif")
        when = moment_text(save.when)
        page.label(when, take_right(inside, 170), 19, theme.DIM, align=RIGHT)
        page.text(translated(save.scenario), (inside.x, inside.y + 21), 25, face="serif", most=inside.width)
        facts = ngettext(
            "{players} · {rules} rules · {n} round", "{players} · {rules} rules · {n} rounds", save.round
        )
        facts = facts.format(players=players, rules=translated(save.rules), n=save.round)
        page.text(facts, (inside.x, inside.y + 48), 19, theme.DIM, most=inside.width)

    def _open(self, past: PastBattle, screen: Callable[[App, Match], Scene]) -> None:
        try:
            match = files.read(past.save.path)
        except SaveError as error:
            self.app.open(Question(self.app, _("That battle will not open"), str(error)))
        else:
            self.app.open(screen(self.app, match))

    def _ask_to_delete(self, past: PastBattle) -> None:
        answers = {_("Delete it"): partial(self._delete, past), _("Keep it"): None}
        self.app.open(Question(self.app, _("Delete this file?"), past.save.fault or "", answers))

    def _delete(self, past: PastBattle) -> None:
        try:
            disk.delete(past.save.path)
        except SaveError as error:
            self.app.refuse(str(error))
        self.resumed()


def _told(outcome: Outcome) -> tuple[str, str, str]:
    """How it came out, the colour of that, and who played."""
    seats: dict[Side, str] = {"blue": outcome.seats.blue, "amber": outcome.seats.amber}
    table = [each for each in outcome.seats.people if each.stints]
    joined, winner = {each.side for each in table if each.warriors}, outcome.state.ending.winner
    people = [side for side in SIDES if seats[side] == HUMAN or side in joined]
    if table:
        players = listed(each.name for each in table)
    elif len(people) == 1:
        level = LEVELS.get(seats[OTHER[people[0]]])
        players = _("You as {side} against {level}").format(
            side=side_name(people[0]), level=_(level.name) if level else seats[OTHER[people[0]]]
        )
    else:
        players = _("Two players")
    if not winner:
        return _("A draw"), CREAM, players
    if len(people) != 1:
        return _("{side} wins").format(side=side_name(winner)), theme.SIDE_LIGHT[winner], players
    return (_("Victory"), theme.GOOD, players) if winner in people else (_("Defeat"), theme.BAD, players)
