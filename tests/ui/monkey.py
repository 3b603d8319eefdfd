"""Seeded random input, weighted so that it gets somewhere."""

import pygame

from game.ui import keys

KEYS = [key for intent, (key, _) in keys.BINDINGS.items() if intent != "fullscreen"] + [
    *keys.FIXED,
    "backspace",
]


def fiddle(window, chance, spare=("Quit",)):
    """One random thing that a person might do. Controls with a spared label are left alone."""
    app, roll = window.app, chance.random()
    anywhere = chance.randrange(app.size[0]), chance.randrange(app.size[1])
    spared = [rect for words, rect in window.words() if words.startswith(spare)]
    controls = [each for each in app.page_of(window.scene).controls if each.rect.collidelist(spared) < 0]
    off_limits = [each.rect for each in app.page_of(window.scene).controls if each not in controls]
    if roll < 0.25 and controls:
        window.click(chance.choice(controls).rect.center)
    elif roll < 0.45 and not any(rect.collidepoint(anywhere) for rect in off_limits):
        for _ in range(chance.choice((1, 2))):
            window.click(anywhere, chance.choice((1, 1, 1, 3)))
            if off_limits or not app.scenes:
                break
    elif roll < 0.55:
        window.move(anywhere)
    elif roll < 0.56:
        window.frame(pygame.Event(pygame.MOUSEWHEEL, x=0, y=chance.choice((-1, 1))))
    elif roll < 0.58:
        window.type(chance.choice(("Ж", "é{who}", "7", "<b>", "\0", " " * 3)))
    elif roll < 0.7 and not off_limits:
        window.press("tab", "return")
    elif roll < 0.73 and not off_limits:
        window.pad(chance.choice(list(keys.GAMEPAD)))
    elif (key := chance.choice(KEYS)) not in ("return", "enter") or not off_limits:
        window.press(key)
    if app.scenes:
        window.frame(seconds=chance.choice((0.02, 0.1, 0.3)))
