"""The thick of a fight, and how much of each figure, face and gauge shows in it, by the pixels."""

from functools import cache
from itertools import combinations, takewhile
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame

from game.ai.players import LEVELS, commands
from game.art.doll.rigs import rig_named, stance_of
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.model import SIDES
from game.content.scenarios import Scenario
from game.ui.board import pieces
from game.ui.board.pieces import Piece
from tests.arena import shipped_only

CROWD = str(Path(__file__).parent / "scenarios" / "crowd.toml")
#: A pixel shows if it lets this much through of what is behind it, as faded scenery does.
CLEAR = 0.6
ROUNDS = 4


class Showing(NamedTuple):
    figure: float
    face: float
    gauge: float


@cache
def most_crowded(name, seed=1):
    """The first decision of a turn at which most pairs of warriors stand side by side. Foes count double."""
    library = shipped_only()
    scenario = library.find(Scenario, name)
    record = Record.begin(Setup(scenario, library.rules_for(scenario), seed))
    battle = record.battle

    def pairs():
        able = [each for each in battle.fighters if each.status.present and each.status.able]
        return sum(
            1 + (one.side != other.side)
            for one, other in combinations(able, 2)
            if battle.board.distance(one.position.hex, other.position.hex) == 1
        )

    moments = [(pairs(), 0)]
    played = commands(battle, dict.fromkeys(SIDES, LEVELS["veteran"].decide))
    for command in takewhile(lambda _: battle.round <= ROUNDS, played):
        record.apply(command)
        if battle.pending and battle.pending.kind == "turn":
            moments.append((pairs(), -battle.decisions))
    return record.up_to(-max(moments)[1])


def showing(app, monkeypatch):
    """By warrior, in the next frame. Whatever is drawn later hides it: a figure, a tree, a label or a panel."""
    stage, made, drawn = app.scenes[-1].stage, {}, []

    def noting(kind):
        make = getattr(Piece, kind)

        def noted(piece, *given):
            made[id(piece), kind] = make(piece, *given)
            return made[id(piece), kind]

        return noted

    with monkeypatch.context() as patch:
        for kind in ("sprite", "gauge"):
            patch.setattr(Piece, kind, noting(kind))
        patch.setattr(app.screen, "show", drawn.extend)
        patch.setattr(stage.view, "is_small", lambda _layout: True)  # or it would flatten them into tiles
        stage.view.forget()  # or it would use the pictures that it has
        app.frame([], 0)

    def share(piece, kind, part=None):
        image, anchor = made[id(piece), kind]
        foot = pygame.Vector2(stage.view.spot(piece.hex))
        # Two warriors may be alike, and share a picture.
        own = (index for index, (each, _) in enumerate(drawn) if each is image)
        index = min(own, key=lambda index: foot.distance_to(pygame.Vector2(drawn[index][1]) + anchor))
        solid = pygame.surfarray.array_alpha(image) > 200
        solid &= part(solid.shape, anchor) if part else True
        marks = [piece.trace(name, stage.view.size).image for name in piece.traces]  # they are part of it
        later = [each for each in drawn[index + 1 :] if each[0] not in marks]
        return _clear(image.get_rect(topleft=drawn[index][1]), later, app.size)[solid].mean()

    return {
        who: Showing(
            share(piece, "sprite"),
            share(piece, "sprite", _face(piece, stage.view.scale * pieces.FIT)),
            share(piece, "gauge") if made[id(piece), "gauge"] else 1,
        )
        for who, piece in stage.pieces.items()
        if not (piece.down or piece.phantom) and (id(piece), "sprite") in made
    }


def _face(piece, scale):
    """The middle half of its portrait, which has the eyes, the nose and the mouth."""
    rig, stance = rig_named(piece.look.rig), stance_of(piece.look, piece.shown_pose)
    unit = 0.6 * scale * rig.size
    x, y = (pygame.Vector2(rig.face).rotate(stance.lean) + pygame.Vector2(stance.step, stance.drop)) * unit

    def disc(shape, anchor):
        across, down = np.indices(shape)
        return (
            np.hypot(across - anchor[0] - x * piece.facing, down - anchor[1] - y)
            <= rig.face_radius * unit / 2
        )

    return disc


def _clear(place, later, size):
    through = np.zeros(place.size)

    def within(rect, whole):
        return np.s_[rect.left - whole.x : rect.right - whole.x, rect.top - whole.y : rect.bottom - whole.y]

    through[within(place.clip((0, 0), size), place)] = 1
    for image, corner in later:
        if shared := place.clip(own := image.get_rect(topleft=corner)):
            through[within(shared, place)] *= (
                1 - pygame.surfarray.array_alpha(image)[within(shared, own)] / 255
            )
    return through >= CLEAR
