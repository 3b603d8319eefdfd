"""Records the README's animation from a real battle: `uv run --with pillow python -m tools.animation`."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame
from PIL import Image

from game.ai.players import LEVELS, commands
from game.battle.commands import Move, Use
from game.battle.events import PoolChanged
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.library import Library
from game.content.model import SIDES
from game.content.scenarios import Scenario
from game.saves.match import HUMAN, Match
from game.ui.battle.scene import BattleScene
from game.ui.counterblow import Counterblow

OUT = Path(__file__).parent.parent / "docs" / "images" / "battle.webp"
SIZE, SHOWN, RATE, PAUSE = (1280, 720), (960, 540), 12, 1.1
BEFORE, AFTER = 4, 1  # commands shown round the backfire
EARLIEST = 18  # decisions, so that the sides have met


def battle_with_a_backfire(library: Library) -> tuple[Record, int]:
    """The first on the ford in which a Strike backfires while everyone is still up, and where that is."""
    for seed in range(1000):
        record = Record.begin(Setup(library.get(Scenario, "ford"), library.rules(), seed))
        found = 0
        for command in commands(record.battle, dict.fromkeys(SIDES, LEVELS["veteran"].decide)):
            whole = all(each.status.able for each in record.battle.fighters)
            losses = [each for each in record.apply(command).events if isinstance(each, PoolChanged)]
            if (
                not found
                and whole
                and any((each.cause, each.pool) == ("backfire", "health") for each in losses)
            ):
                found = record.battle.decisions
        if found > EARLIEST:
            return record, found
    raise SystemExit("No such battle was found.")


def main() -> None:
    app = Counterblow(SIZE)
    played, backfire = battle_with_a_backfire(app.library)
    match = Match(played.up_to(backfire - BEFORE), dict.fromkeys(SIDES, HUMAN))
    app.open(scene := BattleScene(app, match, lambda _: scene, saves_itself=False))
    frames: list[Image.Image] = []

    def film(seconds: float) -> None:
        end = app.clock + seconds
        while app.clock < end or scene.director.busy:
            app.frame([], 1 / RATE)
            pixels = pygame.image.tobytes(app.screen.surface, "RGB")
            frames.append(Image.frombytes("RGB", SIZE, pixels).resize(SHOWN, Image.Resampling.LANCZOS))

    app.frame([], 0)
    while not scene.stage.view.sharp:
        app.frame([], 1)
    scene.stage.view.held = True  # a moving camera would make the file several times as large
    app.input.by_keys = True
    for entry in played.history[backfire - BEFORE + 1 : backfire + AFTER]:
        app.hush()
        scene.aim.adopt(entry.command)
        scene.refresh()
        film(
            PAUSE / 2 if isinstance(entry.command, Move) else PAUSE * (1 + isinstance(entry.command, Use) / 2)
        )
        scene.flow.command(entry.command)
        film(0)
    app.quit()
    OUT.parent.mkdir(exist_ok=True)
    # With no key frames, each stores only what changed.
    frames[0].save(
        OUT, save_all=True, append_images=frames[1:], duration=1000 // RATE, loop=0, quality=60, kmax=0
    )


if __name__ == "__main__":
    with TemporaryDirectory() as os.environ["COUNTERBLOW_HOME"]:
        main()
