"""Effects and music. With no audio device the game is silent, and otherwise the same."""

import random
from functools import cache
from importlib.resources import files

import pygame

_FOLDER = files("game.assets") / "sounds"


@cache
def _takes(name: str) -> list[pygame.mixer.Sound]:
    """An effect is NAME.ogg, or several takes: NAME_1.ogg and so on."""
    paths = [
        path for path in _FOLDER.iterdir() if path.name.removesuffix(".ogg").rstrip("_0123456789") == name
    ]
    return [pygame.mixer.Sound(str(path)) for path in paths]


class Sound:
    def __init__(self) -> None:
        self._effects = 0.0
        self._tune: str | None = None
        try:
            pygame.mixer.init()
        except pygame.error:
            self.heard = False
        else:
            self.heard = True
            pygame.mixer.set_num_channels(16)
            _takes.cache_clear()  # they belong to the mixer that loaded them

    def set_volumes(self, effects: float, music: float) -> None:
        self._effects = effects
        if self.heard:
            pygame.mixer.music.set_volume(music)

    def load(self, name: str) -> None:
        """Ahead of time, as decoding one takes several milliseconds."""
        if self.heard:
            _takes(name)

    def play(self, name: str) -> None:
        if self.heard and self._effects:
            take = random.choice(_takes(name))
            take.set_volume(self._effects)
            take.play()

    def tune(self, name: str) -> None:
        if self.heard and name != self._tune:
            self._tune = name
            pygame.mixer.music.load(str(_FOLDER / f"music_{name}.ogg"))
            pygame.mixer.music.play(-1, fade_ms=1200)
