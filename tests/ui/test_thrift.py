"""What is done to keep frames short must change nothing that is seen, and nothing that happens."""

import pygame

from game.art.diorama.faces import Faces
from game.battle.commands import EndTurn
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.scenarios import Scenario
from game.saves.match import HUMAN, Match
from game.ui.battle.scene import BattleScene
from game.ui.board.scenery import Scenery
from game.ui.home.title import Title
from tests.art.test_diorama import jumble


def ford(window):
    library = window.app.library
    match = Match(
        Record.begin(Setup(library.get(Scenario, "ford"), library.rules(), 1)),
        {"blue": HUMAN, "amber": "veteran"},
    )
    return window.open(BattleScene(window.app, match, lambda _match: Title(window.app)))


def play(window, frames, look=lambda: None):
    """Blue only ends its turns, and takes the hits."""
    scene = window.scene
    for _ in range(frames):
        if scene.flow.awaits("turn"):
            scene.flow.command(EndTurn())
        elif scene.flow.awaits("answer"):
            scene.flow.command(next(iter(scene.battle.legal())))
        window.frame(seconds=0.1)
        look()
    return [entry.command for entry in scene.conductor.record.history]


def test_each_frame_is_as_it_would_be_if_nothing_were_kept(window, monkeypatch):
    app, scene, seen = window.app, ford(window), set()
    show = app.screen.show

    def show_and_compare(pictures):
        show(pictures)
        if not scene.stage.view.gliding:
            scene.stage.view.forget()
            afresh = pygame.Surface(app.size)
            afresh.fill("magenta")
            afresh.fblits(app._pictures(1) + app._attention())
            apart = pygame.surfarray.array3d(afresh).astype("i2") - pygame.surfarray.pixels3d(window.surface)
            assert abs(apart).max() <= 8
            seen.add(hash(afresh.get_buffer().raw))

    for _ in range(12):
        play(window, 7)
        with monkeypatch.context() as patch:
            patch.setattr(app.screen, "show", show_and_compare)
            play(window, 1)
    assert len(seen) > 6


def test_the_running_loop_spreads_the_work_and_plays_the_same_battle(window, monkeypatch):
    window.app.change_settings(speed="instant", reduced_motion=True)
    ford(window)
    at_once = play(window, 30)
    window.scene.close()
    monkeypatch.setattr(type(window.app), "settled", True)
    ford(window)
    spread = play(window, 30)
    assert 3 < len(spread) < len(at_once) and spread == at_once[: len(spread)]


def test_a_board_is_read_from_disk_as_it_was_painted(window, monkeypatch):
    def pixels(board):
        scenery = Scenery(board, 0.4, named=True)
        scenery.finish(on_disk=True)
        layers = scenery.ground(scenery.whole, scenery) + scenery.props(scenery.whole)
        return [(depth, pygame.image.tobytes(image, "RGBA"), x, y) for depth, image, x, y in layers]

    board = jumble(1)
    painted = pixels(board)
    assert pixels(jumble(2)) != painted
    monkeypatch.delattr(Faces, "paint")
    assert pixels(board) == painted
