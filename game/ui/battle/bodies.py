"""The room that figures take on the screen, for what must keep clear of them."""

from pygame import Rect

from game.ui.battle.stage import Stage

#: About the centre of its hex, at scale 1.
BODY = Rect(-36, -86, 72, 100)


def body(stage: Stage) -> Rect:
    return Rect([length * stage.view.scale for length in BODY])


def bodies(stage: Stage) -> list[Rect]:
    """In pixels, of those who stand."""
    return [body(stage).move(stage.view.spot(each.hex)) for each in stage.pieces.values() if not each.down]
