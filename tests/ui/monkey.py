"""Seeded random input, weighted so that it gets somewhere."""

import pygame

from game.ui import keys, touch

KEYS = [key for intent, (key, _) in keys.BINDINGS.items() if intent != "fullscreen"] + [
    *keys.FIXED,
    "backspace",
]
HELD = (pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LALT)


def fiddle(window, chance, spare=("Quit",)):
    """One random thing that a person might do. Controls with a spared label are left alone."""
    app, roll = window.app, chance.random()
    anywhere = chance.randrange(app.size[0]), chance.randrange(app.size[1])
    spared = [rect for words, rect in window.words() if words.startswith(spare)]
    controls = [each for each in app.page_of(window.scene).controls if each.rect.collidelist(spared) < 0]
    off_limits = [each.rect for each in app.page_of(window.scene).controls if each not in controls]
    if roll < 0.19 and controls:
        window.click(chance.choice(controls).rect.center)
    elif roll < 0.25 and controls:
        chance.choice((window.tap, window.tap, window.hold))(chance.choice(controls).rect.center)
    elif roll < 0.33 and not off_limits:
        _fumble(window, chance)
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
    elif roll < 0.6 and not off_limits:
        window.press(chance.choice([*"acvxz", "left", "backspace"]), mod=chance.choice(HELD))
    elif roll < 0.7 and not off_limits:
        window.press("tab", "return")
    elif roll < 0.73 and not off_limits:
        window.pad(chance.choice(list(keys.GAMEPAD)))
    elif (key := chance.choice(KEYS)) not in ("return", "enter") or not off_limits:
        window.press(key)
    if app.scenes:
        window.frame(seconds=chance.choice((0.02, 0.1, 0.3)))


def _fumble(window, chance):
    """A tap or two, a drag, a pinch, or fingers that come and go in no order."""
    places = [tuple(map(chance.randrange, window.app.size)) for _ in range(4)]
    if (roll := chance.random()) < 0.5:
        for _ in range(chance.choice((1, 2))):
            chance.choice((window.tap, window.tap, window.hold))(places[0])
    elif roll < 0.85:
        window.swipe(*[places[:2], places[2:]][: chance.choice((1, 2))])
    else:
        window.frame(*(window.finger(chance.choice(touch.EVENTS), at, chance.randrange(3)) for at in places))
        window.frame(*(window.finger(pygame.FINGERUP, places[0], number) for number in range(3)))
