"""Effects and music. With no audio device the game is silent, and otherwise the same."""

import random
import threading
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


@cache
def _takes(name: str) -> list[pygame.mixer.Sound]:
    return [pygame.mixer.Sound(path) for path in _paths()[name]]


class Sound:
    def __init__(self) -> None:
        self._effects = 0.0
        self._tune: str | None = None
        self._loading: threading.Thread | None = None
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

    def load(self) -> None:
        """Every effect, ahead of time and on another thread: decoding one takes longer than a frame."""
        if self.heard and not self._loading:
            self._loading = threading.Thread(target=lambda: list(map(_takes, _paths())))
            self._loading.start()

    def close(self) -> None:
        if self._loading:
            self._loading.join()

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
