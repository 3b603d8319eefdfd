"""Finding things on the workshop's screens, where many buttons have the same label."""

import time

import pygame


def beside(window, row, label):
    """Where the `label` that is nearest in height to the words `row`, and to their right, is."""
    words = window.words()
    anchor = next(rect for text, rect in reversed(words) if text == row)
    found = [rect for text, rect in words if text == label and rect.x > anchor.x]
    return min(found, key=lambda rect: abs(rect.centery - anchor.centery - 4)).center


def line(window, first):
    """The words that are level with `first`, from left to right."""
    words = window.words()
    anchor = next(rect for text, rect in words if text == first)
    level = [(rect.x, text) for text, rect in words if abs(rect.centery - anchor.centery) < 6]
    return [text for x, text in sorted(level) if x > anchor.x]


def scroll_to(window, label):
    for _ in range(30):
        if any(text == label for text, _ in window.words()):
            return
        window.press("page down")
    raise AssertionError(f"{label!r} is not in the list")


def wait_for(window, words):
    """Other processes are at work, so this takes real time."""
    give_up = time.monotonic() + 120
    while words not in window.text():
        assert time.monotonic() < give_up, f"{words!r} never came: {window.text()}"
        time.sleep(0.1)
        window.frame()


def close_button(window):
    window.frame(pygame.Event(pygame.QUIT))
