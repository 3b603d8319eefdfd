"""The convention stand. Left alone it plays battles; touched, it teaches; deserted, it starts again."""

import random

import pygame
from pygame import Rect

from game.art.palette import GOLD
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.scenarios import Scenario
from game.saves.match import Match
from game.ui.app import App
from game.ui.battle.panels.rolls import spans
from game.ui.battle.scene import BattleScene
from game.ui.kit import theme
from game.ui.kit.controls import Point
from game.ui.kit.layout import take_right, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.lessons.school import School, start_demo
from game.ui.screens.result import new_seed

WARNING = 15  # seconds of it, before a reset
PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
#: Small enough to fill the screen without panning.
WIDEST_BOARD = 13


class Attract(BattleScene):
    binding = True
    banner_height = 170

    def __init__(self, app: App) -> None:
        scenarios = [each for each in app.library.every(Scenario) if each.board().columns <= WIDEST_BOARD]
        setup = Setup(random.choice(scenarios), app.library.rules(), new_seed())
        match = Match(Record.begin(setup), {"blue": "veteran", "amber": "veteran"})
        super().__init__(app, match, lambda _: Attract(app), saves_itself=False)

    def banner(self, page: Page, rect: Rect) -> None:
        page.box(rect, theme.PANEL)
        room = rect.inflate(-48, -30)
        invitation = take_right(room, 320, 24)
        page.box(invitation, theme.CHOSEN)
        page.text("Press any key", invitation.move(0, -26).center, 42, theme.CHOSEN.ink, "title", CENTRE)
        page.text(
            "and learn it in ten minutes", invitation.move(0, 26).center, 24, theme.CHOSEN.ink, "bold", CENTRE
        )
        lines = self.conductor.log.lines
        line = next((each for each in reversed(lines) if each.about in _CAPTIONS), None)
        if line:
            page.paragraph(spans(line), take_top(room, 52), 38, face="serif")
            page.paragraph(_CAPTIONS[line.about], room, 29, theme.LABEL)
        else:
            page.text("Counterblow", take_top(room, 60).midleft, 54, GOLD, "title")
            page.paragraph(self.battle.setup.scenario.text, room, 26, theme.LABEL)

    def intercept(self, event: pygame.Event) -> bool:
        if event.type in PRESSES:
            self.skip()
            self.app.open(School(self.app))
            start_demo(self.app)
        return True


_CAPTIONS = {
    "strike": "Every attack is an exchange, and the attacker can lose it.",
    "oppose": "Opposing costs an action from the defender’s next turn.",
    "take_hit": "Taking the hit keeps every action for the answer.",
    "backfire": "An opposed attack that fails hurts whoever made it.",
    "shove": "A Shove takes Stamina, and can put a warrior in the river.",
    "taunt": "Words ignore armour. With no Resolve left, a warrior is Broken.",
    "shoot": "Nobody opposes an arrow. Cover and distance must do it.",
    "cast": "The greater the spell, the longer the odds.",
    "parry": "Three actions a turn, and any of them can go on defence.",
    "dying": "There are three ways to fall: Health, Stamina and Resolve.",
    "broken": "There are three ways to fall: Health, Stamina and Resolve.",
    "collapsed": "There are three ways to fall: Health, Stamina and Resolve.",
    "objective": "A battle is won on the ground as often as by the sword.",
}


class Stand(App):
    """Visitors cannot quit it or write to the disk. Its owner leaves with Ctrl+Shift+Q."""

    for_visitors = True

    def __init__(self, idle_seconds: float, size: Point | None = None) -> None:
        super().__init__(size)
        self.idle_seconds, self._touched = idle_seconds, 0.0
        self.change_settings(projector=True, speed="normal", fullscreen=size is None)
        self._own_settings = self.settings
        self.open(Attract(self))

    def store_settings(self) -> None:
        """A visitor's last only until the reset."""

    def frame(self, events: list[pygame.Event], seconds: float) -> bool:
        if any(_is_owners_exit(event) for event in events):
            self.quit()
            return False
        if any(event.type in (*PRESSES, pygame.MOUSEMOTION) for event in events) or len(self.scenes) == 1:
            self._touched = self.clock
        left = self._touched + self.idle_seconds + WARNING - self.clock
        if left <= 0:
            self.close(self.scenes[1])
            self.settings = self._own_settings
        elif left < WARNING:
            self.notify(
                f"Still there? Press anything, or the game starts again in {left:.0f}.", theme.CHOSEN, 0.3
            )
        return super().frame([event for event in events if not self._is_barred(event)], seconds)

    def _is_barred(self, event: pygame.Event) -> bool:
        leaves = event.type == pygame.KEYDOWN and self.keys.intent(event) == "fullscreen"
        return leaves or event.type in (pygame.QUIT, pygame.DROPFILE)


def _is_owners_exit(event: pygame.Event) -> bool:
    return (
        event.type == pygame.KEYDOWN
        and event.key == pygame.K_q
        and all(event.mod & held for held in (pygame.KMOD_CTRL, pygame.KMOD_SHIFT))
    )
