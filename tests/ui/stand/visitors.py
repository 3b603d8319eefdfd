"""Opens the stand, and plays at it as visitors do."""

import pygame

from game.ai.players import LEVELS
from game.saves.stand import Plan
from game.ui.stand.programme import programme_of
from game.ui.stand.stand import Stand

STIR = pygame.Event(pygame.MOUSEMOTION, pos=(1, 1), rel=(0, 0), buttons=(0, 0, 0))


def open_stand(window, kind=Stand, **chosen):
    """In the window as it is, which keeps it small."""
    stand = kind(window.app, programme_of(Plan(**chosen), window.app.library))
    stand.open(fills_display=False)
    return stand


def chord(window, letter):
    window.press("left ctrl", "left shift", letter, mod=pygame.KMOD_LCTRL | pygame.KMOD_RSHIFT)


def fight_on(window, decide=LEVELS["veteran"].decide, seconds=lambda: 2, most=10_000):
    """The battle on the screen, to its end or for so many of a person's decisions. Each takes so many seconds."""
    scene = window.scene
    for _ in range(3000):
        if scene is not window.scene or not most:
            window.frame(seconds=1)
            return
        scene.flow.skip()
        if scene.flow.awaits("turn") or scene.flow.awaits("answer"):
            window.frame(STIR, seconds=seconds())
            scene.flow.order(decide(scene.battle))
            most -= 1
        else:
            window.app.clock += 1
            scene.update(1)
            scene.afterwards(1)
    raise AssertionError("the battle does not end")
