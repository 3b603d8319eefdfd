"""In the thick of a fight, everyone can still be seen."""

import pytest

from game.art.diorama.ground import Ground
from game.content.scenarios import Scenario
from game.saves.match import HUMAN, Match
from game.ui.battle.scene import BattleScene
from game.ui.board import lens
from game.ui.counterblow import Counterblow
from tests.arena import shipped_only
from tests.ui.crowds import CROWD, most_crowded, showing


@pytest.fixture(autouse=True)
def _no_turf(monkeypatch):
    """It is under everything, and painting it would take most of the time."""
    monkeypatch.setattr(Ground, "lay", lambda *_: iter(()))
    monkeypatch.setattr(lens, "SHARPENING", 9)
    yield
    lens._overview.cache_clear()


@pytest.mark.parametrize("name", [CROWD, *shipped_only().ids(Scenario)], ids=lambda name: name[-12:])
@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)], ids=str)
def test_every_face_and_gauge_shows_and_most_of_each_figure(monkeypatch, name, size):
    """Those within two hexes of the actor must be in the shot. The rest are measured if they are."""
    app = Counterblow(size)
    app.change_settings(reduced_motion=True)
    match = Match(most_crowded(name), {"blue": HUMAN, "amber": HUMAN})
    app.open(scene := BattleScene(app, match, print, saves_itself=False))
    battle, view = scene.battle, scene.stage.view
    monkeypatch.setattr(app.screen, "show", len)
    app.frame([], 9)  # for the notice to go
    while not view.sharp:
        app.frame([], 1)
    shot, seen = view.viewport.inflate(-120 * view.scale, -240 * view.scale), showing(app, monkeypatch)
    for who, piece in scene.stage.pieces.items():
        near = battle.board.distance(piece.hex, battle.actor.position.hex) <= 2
        if not (piece.down or piece.phantom) and (near or shot.collidepoint(view.spot(piece.hex))):
            assert seen[who].face == seen[who].gauge == 1 and seen[who].figure >= 0.85, battle.name(who)
    app.quit()
