"""Effects and music. With no audio device the game is silent, and otherwise the same."""

import random
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from importlib.resources import files

import pygame

_FOLDER = files("game.assets") / "sounds"


@cache
def _paths() -> dict[str, list[str]]:
    """An effect is NAME.ogg, or several takes: NAME_1.ogg and so on."""
    paths: dict[str, list[str]] = {}
    for path in _FOLDER.iterdir():
        if not path.name.startswith("music_"):
            paths.setdefault(path.name.removesuffix(".ogg").rstrip("_0123456789"), []).append(str(path))
    return paths


def _sound(path: str, volume: float) -> None:
    take = pygame.mixer.Sound(path)
    take.set_volume(volume)
    take.play()


class Sound:
    def __init__(self) -> None:
        self._effects = 0.0
        self._tune: str | None = None
        self._player = ThreadPoolExecutor(1)
        self._last: Future[None] | None = None
        try:
            pygame.mixer.init()
        except pygame.error:
            self.heard = False
        else:
            self.heard = True
            pygame.mixer.set_num_channels(16)

    def set_volumes(self, effects: float, music: float) -> None:
        self._effects = effects
        if self.heard:
            pygame.mixer.music.set_volume(music)

    def close(self) -> None:
        if self._last:
            self._last.result()

    def play(self, name: str) -> None:
        """It is decoded each time, on another thread. That takes a few milliseconds, and to keep them all, 10 MB."""
        if self.heard and self._effects:
            self._last = self._player.submit(_sound, random.choice(_paths()[name]), self._effects)

    def tune(self, name: str) -> None:
        if self.heard and name != self._tune:
            self._tune = name
            pygame.mixer.music.load(str(_FOLDER / f"music_{name}.ogg"))
            pygame.mixer.music.play(-1, fade_ms=1200)
