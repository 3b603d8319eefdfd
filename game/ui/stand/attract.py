"""What the stand shows while nobody is there: its poster, and battles with captions."""

import random

import pygame
from msgspec import structs
from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.battle.record import Record
from game.dice.sources import new_seed
from game.language import _, ngettext
from game.saves.match import Match
from game.ui.app import App
from game.ui.battle.panels import standing
from game.ui.battle.scene import BattleScene
from game.ui.board.tableau import Tableau
from game.ui.input import PRESSES
from game.ui.keys import is_modifier
from game.ui.kit import lettering, theme
from game.ui.kit.layout import centred, take_bottom, take_right, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.languages import changes_language, language_row
from game.ui.scene import Scene
from game.ui.screens.vignette import vignette
from game.ui.stand.captions import Captions
from game.ui.stand.lobby import welcome
from game.ui.stand.programme import Programme

POSTER_SECONDS, TITLE_SIZE = 4, 150


def _is_a_visitors(event: pygame.Event) -> bool:
    """A bumped table can move the mouse, and Ctrl or Shift only begins one of the owner's chords."""
    return event.type in PRESSES and not (event.type == pygame.KEYDOWN and is_modifier(event))


class Poster(Scene):
    """It lies under all else on the stand, and starts a battle whenever it has been on show for a while."""

    def __init__(self, app: App, programme: Programme) -> None:
        super().__init__(app)
        self.programme = programme
        self.tableau = Tableau(programme.battles[0].scenario) if programme.is_chosen else None
        self.resumed()

    def resumed(self) -> None:
        self._until = self.app.clock + POSTER_SECONDS

    def build(self, page: Page) -> None:
        room, title = centred(page.area, 1480, 880), self.programme.title
        size = min(
            TITLE_SIZE, TITLE_SIZE * (room.width - 40) / (page.width_of(title, TITLE_SIZE, "title") or 1)
        )
        page.sprite(lettering.edged(title, "title", page.px(size), GOLD), take_top(room, 156).center)
        line = self.programme.line
        page.paragraph(
            line,
            take_top(room, min(80, page.height_of(line, room.width, 30, "serif")), 4),
            30,
            CREAM,
            "serif",
            CENTRE,
        )
        language_row(page, centred(take_bottom(room, 48, 12), 520, 48), self.app)
        invitation = take_bottom(room, 120)
        if self.tableau:
            self.tableau.draw(page, room)
        else:
            vignette(page, centred(room, 960, room.height), size=1.24)
        _invite(page, centred(invitation, 520, 120), self.programme)

    def update(self, seconds: float) -> bool:
        if self.app.clock >= self._until:
            self.resumed()
            self.app.open(Attract(self.app, self))
        return False

    def intercept(self, event: pygame.Event) -> bool:
        if changes_language(self, event):
            self.resumed()
        elif _is_a_visitors(event):
            self.app.input.by_keys = event.type != pygame.MOUSEBUTTONDOWN
            welcome(self.app, self.programme)
        return True


class Attract(BattleScene):
    binding = True
    has_tools = False
    banner_height = 150

    def __init__(self, app: App, poster: Poster) -> None:
        self.poster = poster
        seed = new_seed()
        setup = structs.replace(random.Random(seed).choice(poster.programme.battles), seed=seed)
        match = Match(Record.begin(setup), {"blue": "veteran", "amber": "veteran"})
        super().__init__(app, match, lambda _unused: poster, saves_itself=False)
        self.captions = Captions(self.conductor)

    def idle(self) -> bool:
        if self.battle.pending:
            return super().idle()
        self.close()
        return False

    def update(self, seconds: float) -> bool:
        if self.captions.update():
            self.refresh()
        return super().update(seconds)

    def reworded(self) -> None:
        super().reworded()
        self.captions.forget()

    def banner(self, page: Page, rect: Rect) -> None:
        page.box(rect, theme.PANEL)
        room, scenario = rect.inflate(-44, -30), self.battle.setup.scenario
        _invite(page, take_right(room, 320, 12), self.poster.programme)
        language_row(page, centred(take_right(room, 210, 22), 210, 48), self.app)
        if self.captions.shown:
            self.captions.draw(page, room)
        else:
            page.text(scenario.shown_name, take_top(room, 52).midleft, 44, GOLD, "serif", most=room.width)
            page.paragraph(self.poster.programme.line, room, 26)  # the briefing is in the panel beside it

    def footer(self, page: Page, rect: Rect) -> bool:
        """The score, between rolls."""
        standing.objective(page, rect.inflate(0, -20), self.battle, self.battle.round)
        return True

    def intercept(self, event: pygame.Event) -> bool:
        if changes_language(self, event):
            return True
        if _is_a_visitors(event):
            self.close()
        return self.poster.intercept(event)


def _invite(page: Page, rect: Rect, programme: Programme) -> None:
    page.box(rect, theme.CHOSEN)
    ink, most = theme.CHOSEN.ink, rect.width - 20
    words = page.keys.say(_("Press any key"), _("Tap the screen"), gamepad=_("Press any button"))
    page.text(words, rect.move(0, -20).center, 46, ink, "title", CENTRE, most)
    minutes = programme.lesson.minutes if programme.lesson else 0
    learn = ngettext("and learn it in {n} minute", "and learn it in {n} minutes", minutes).format(n=minutes)
    page.text(
        learn if minutes else _("and fight a battle"), rect.move(0, 30).center, 25, ink, "bold", CENTRE, most
    )
