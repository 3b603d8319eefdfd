"""What a visitor can do at the stand: its lesson, a fight with captions, and its puzzles."""

from functools import partial

from msgspec import structs
from pygame import Rect

from game.battle.record import Record
from game.battle.setup import Setup
from game.content.lessons import Lesson
from game.content.model import Side
from game.content.rules import Rules
from game.dice.sources import new_seed
from game.language import _, translated
from game.lessons.drill import rehearse
from game.narration.goals import to_win
from game.saves.match import HUMAN, Match
from game.ui.app import App
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press, Scroll
from game.ui.kit.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import Page
from game.ui.lessons.scene import SPARRING_PARTNER, FreeFight, LessonScene
from game.ui.lessons.school import School, banner
from game.ui.puzzles.shelf import PuzzleShelf
from game.ui.scene import Scene
from game.ui.stand.captions import Captions, say
from game.ui.stand.programme import Programme

ACROSS = 3


def welcome(app: App, programme: Programme) -> None:
    """The lesson, if there is one, opens over the lobby, which is then where its end leads."""
    app.open(lobby := Lobby(app, programme))
    if programme.lesson:
        lobby.teach(programme.lesson)


class Lobby(Scene):
    def __init__(self, app: App, programme: Programme) -> None:
        super().__init__(app)
        self.programme, self.scroll = programme, Scroll()
        self.amber = SPARRING_PARTNER

    def rules_in_play(self) -> Rules:
        return self.programme.battles[0].rules

    def teach(self, lesson: Lesson) -> None:
        self.app.open(LessonScene(self.app, lesson, rehearse(lesson)))

    def build(self, page: Page) -> None:
        programme, first = self.programme, self.programme.battles[0]
        room = widgets.sheet(page, programme.title, self.close)
        top = take_top(room, 170, 18)
        if lesson := programme.lesson:
            words = banner(page, top, lesson.scenario(lesson.steps[0]), partial(self.teach, lesson))
            name, about = lesson.shown_name, translated(lesson.text)
        else:
            words = banner(page, top, first.scenario, partial(self._fight, first))
            name, about = (
                _("Fight a battle"),
                _("Jump straight in. Captions explain each rule as it comes up."),
            )
        page.label(name, take_top(words, 56), 40, face="serif")
        page.paragraph(about, words, 25)
        self._others(page, take_bottom(room, 56, 16))
        head = take_top(room, 48, 12)
        players = {SPARRING_PARTNER: _("One player"), HUMAN: _("Two players")}
        widgets.choices(
            page, take_right(head, 460, 20), players, self.amber, partial(setattr, self, "amber"), size=22
        )
        widgets.heading(page, head, _("Choose a battle"))
        for setup, cell in widgets.grid(page, room, self.scroll, programme.battles, ACROSS, 134, 10):
            self._card(page, cell, setup)

    def _card(self, page: Page, rect: Rect, setup: Setup) -> None:
        page.box(rect, theme.BUTTON)
        page.control(rect, partial(self._fight, setup))
        room, scenario = rect.inflate(-32, -14), setup.scenario
        page.portrait(scenario.amber[0].warrior.look, "amber", take_left(room, 76, 14).center, 32)
        page.label(scenario.shown_name, take_top(room, 38), 27, face="serif")
        page.paragraph(translated(scenario.text) or to_win(scenario), room, 20)

    def _others(self, page: Page, row: Rect) -> None:
        app, programme = self.app, self.programme
        offered: list[tuple[str, str, Press]] = [(_("Rules"), "book", app.open_reference)]
        if programme.puzzles:
            offered.insert(0, (_("Puzzles"), "puzzle", lambda: app.open(PuzzleShelf(app, programme.puzzles))))
        if programme.more_lessons:
            offered.insert(
                0, (_("More lessons"), "hint", lambda: app.open(School(app, programme.more_lessons)))
            )
        for (label, icon, press), cell in zip(offered, columns(row, ACROSS, 12), strict=False):
            widgets.button(page, cell, label, press, icon=icon, size=24)

    def _fight(self, setup: Setup) -> None:
        seats: dict[Side, str] = {"blue": HUMAN, "amber": self.amber}
        match = Match(Record.begin(structs.replace(setup, seed=new_seed())), seats)
        self.app.open(CaptionedFight(self.app, match))


class CaptionedFight(FreeFight):
    strip_height = 92

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match)
        self.captions = Captions(self.conductor)

    def again(self, match: Match) -> "CaptionedFight":
        return CaptionedFight(self.app, match)

    def update(self, seconds: float) -> bool:
        if self.captions.update():
            self.refresh()
        return super().update(seconds)

    def strip(self, page: Page, rect: Rect) -> None:
        page.box(rect, theme.PANEL)
        room = rect.inflate(-44, -20)
        if self.captions.shown:
            self.captions.draw(page, room)
        else:
            say(
                page,
                room,
                _("Choose an action below, or pick a hex or a foe. The odds are shown before you commit."),
            )
