"""What the stand shows while nobody is there: its poster, and battles with captions."""

import random
from typing import Any

import pygame
from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.abilities import Ability
from game.content.library import shipped
from game.content.reading import read_table
from game.content.scenarios import Scenario
from game.dice.sources import new_seed
from game.language import _, translated
from game.narration.log import Line
from game.saves.match import Match
from game.ui.app import App
from game.ui.battle.panels import standing
from game.ui.battle.panels.rolls import spans
from game.ui.battle.scene import BattleScene
from game.ui.kit import lettering, theme
from game.ui.kit.layout import centred, take_bottom, take_right, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.languages import changes_language, language_row
from game.ui.lessons.school import start_demo
from game.ui.scene import Scene
from game.ui.screens.vignette import vignette

#: Not a moved mouse, which a bumped table can cause.
PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
POSTER_SECONDS, CAPTION_SECONDS = 4, 4.5

_CAPTIONS: dict[str, Any] = read_table(shipped() / "captions.toml")


def caption_of(line: Line) -> str | None:
    """An action has its base's caption, if it has none of its own."""
    source = line.source
    kind = "actions" if isinstance(source, Ability) else "conditions" if source else "events"
    captions: dict[str, str] = _CAPTIONS[kind]
    return captions.get(line.about) or (captions.get(source.root) if isinstance(source, Ability) else None)


class Poster(Scene):
    """It lies under all else on the stand, and starts a battle whenever it has been on show for a while."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.resumed()

    def resumed(self) -> None:
        self._until = self.app.clock + POSTER_SECONDS

    def build(self, page: Page) -> None:
        room = centred(page.area, 1000, 880)
        page.sprite(
            lettering.edged("Counterblow", "title", page.px(150), GOLD), take_top(room, 170, 30).center
        )
        language_row(page, centred(take_bottom(room, 48, 12), 520, 48), self.app)
        invitation = take_bottom(room, 120)
        vignette(page, room)
        _invite(page, centred(invitation, 520, 120))

    def update(self, seconds: float) -> bool:
        if self.app.clock >= self._until:
            self.resumed()
            self.app.open(Attract(self.app, self))
        return False

    def intercept(self, event: pygame.Event) -> bool:
        if changes_language(self, event):
            self.resumed()
        elif event.type in PRESSES:
            self.app.input.by_keys = event.type != pygame.MOUSEBUTTONDOWN
            start_demo(self.app)
        return True


class Attract(BattleScene):
    binding = True
    banner_height = 150

    def __init__(self, app: App, poster: Poster) -> None:
        self.poster = poster
        #: The line of the log that is captioned, its place there, and when it may give way to another.
        self.captioned: Line | None = None
        self._read, self._held_until = 0, app.clock + CAPTION_SECONDS
        seed = new_seed()
        scenario = random.Random(seed).choice(app.library.every(Scenario))
        setup = Setup(scenario, scenario.rules or app.library.rules(), seed)
        match = Match(Record.begin(setup), {"blue": "veteran", "amber": "veteran"})
        super().__init__(app, match, lambda _unused: poster, saves_itself=False)

    def idle(self) -> bool:
        if self.battle.pending:
            return super().idle()
        self.close()
        return False

    def update(self, seconds: float) -> bool:
        """A caption is about something that has just happened, and stays long enough to be read."""
        lines = self.conductor.log.lines
        fresh, self._read = [line for line in lines[self._read :] if caption_of(line)], len(lines)
        # A Move is the dullest, so it waits longer.
        if fresh and self.app.clock >= self._held_until + CAPTION_SECONDS * (fresh[-1].about == "move"):
            self.captioned, self._held_until = fresh[-1], self.app.clock + CAPTION_SECONDS
            self.refresh()
        return super().update(seconds)

    def reworded(self) -> None:
        super().reworded()
        self.captioned, self._read = None, len(self.conductor.log.lines)

    def banner(self, page: Page, rect: Rect) -> None:
        page.box(rect, theme.PANEL)
        room, scenario = rect.inflate(-44, -30), self.battle.setup.scenario
        _invite(page, take_right(room, 320, 12))
        language_row(page, centred(take_right(room, 210, 22), 210, 48), self.app)
        if line := self.captioned:
            page.paragraph(spans(line), take_top(room, 36), 26, theme.LABEL, "bold")
            page.paragraph(translated(caption_of(line) or ""), room, 35, CREAM, "serif")
        else:
            page.text(scenario.shown_name, take_top(room, 52).midleft, 44, GOLD, "serif", most=room.width)
            page.paragraph(
                translated(_CAPTIONS["opening"]), room, 26
            )  # the briefing is in the panel beside it

    def footer(self, page: Page, rect: Rect) -> bool:
        """The score, between rolls."""
        standing.objective(page, rect.inflate(0, -20), self.battle, self.battle.round)
        return True

    def intercept(self, event: pygame.Event) -> bool:
        if changes_language(self, event):
            return True
        if event.type in PRESSES:
            self.close()
        return self.poster.intercept(event)


def _invite(page: Page, rect: Rect) -> None:
    page.box(rect, theme.CHOSEN)
    ink, most = theme.CHOSEN.ink, rect.width - 20
    words = page.keys.say(_("Press any key"), _("Tap the screen"), gamepad=_("Press any button"))
    page.text(words, rect.move(0, -20).center, 46, ink, "title", CENTRE, most)
    page.text(_("and learn it in ten minutes"), rect.move(0, 30).center, 25, ink, "bold", CENTRE, most)
