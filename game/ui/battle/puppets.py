"""Draws a skit, at any moment of it."""

from functools import lru_cache
from math import pi, sin

from pygame import Rect, Vector2

from game.art import conjured, effects, markings, motes
from game.art.diorama import FLAME_FRAMES, Diorama, Layout, flames
from game.art.figures import figure, missile
from game.art.icons import icon
from game.art.palette import CREAM, GOLD
from game.art.picture_memory import QUICK
from game.art.sprite import Sprite
from game.caches import holds_pictures
from game.hexes.board import Board, Tile
from game.hexes.grid import Hex
from game.ui.battle.skits import Beat, Puppet, Skit
from game.ui.kit import lettering, theme
from game.ui.kit.page import Page

#: By the rows of its board: its scale, and its size in points.
_FORMATS = {3: (0.62, (452, 204)), 5: (0.44, (452, 240))}
_PHANTOM = "#c9b8ff"
_tinted = QUICK.keeps(effects.tinted)

#: A picture, its pixel, and how near the front it is.
Shown = tuple[float, Sprite, Vector2]


def size_of(skit: Skit) -> tuple[int, int]:
    return _FORMATS[skit.beats[0].board.rows][1]


def play(skit: Skit, still: bool, page: Page, rect: Rect, seconds: float) -> None:
    """It goes round and round. A `still` one shows how it ends."""
    beats = skit.beats
    seconds, index = seconds % sum(each.seconds for each in beats), 0
    while seconds > beats[index].seconds:
        seconds, index = seconds - beats[index].seconds, index + 1
    if still:
        index, seconds = len(beats) - 1, 0
    beat, before = beats[index], beats[max(0, index - 1)]
    scale = round(page.scale * _FORMATS[beat.board.rows][0], 2)
    diorama, done = _diorama(beat.board, scale), seconds / beat.seconds
    layout = diorama.layout
    origin = Vector2(page.point(rect.midbottom)) - (layout.size[0] // 2, layout.size[1] - 14 * scale)
    shown = [
        (-2.0, Sprite(diorama.ground, (0, 0)), Vector2()),
        *_ground(diorama, beat, skit.hostile, seconds),
    ]
    shown += _puppets(layout, before, beat, done)
    shown += _effects(layout, beat, done, page)
    page.pictures += [
        sprite.at(origin + at) for _depth, sprite, at in sorted(shown, key=lambda each: each[0])
    ]


def _diorama(board: Board, scale: float) -> Diorama:
    """What is solid stands on the grass as a conjured thing, as it does in a battle."""
    painted = tuple(each if each.cost or each.deep else board.tiles[0] for each in board.tiles)
    return _painted(board.columns, painted, scale)


@holds_pictures
@lru_cache(6)
def _painted(columns: int, tiles: tuple[Tile, ...], scale: float) -> Diorama:
    return Diorama(Board(columns, tiles), scale)


def _ground(diorama: Diorama, beat: Beat, hostile: bool, seconds: float) -> list[Shown]:
    layout = diorama.layout
    ring = markings.ring(
        (layout.half_width, layout.half_height, layout.scale), "candidate" if hostile else "friend"
    )
    found: list[Shown] = [(-1, ring, _at(layout, spot)) for spot in beat.marked]
    found += [
        (_at(layout, each.hex).y + 2 * each.in_front - 1, each.sprite, _at(layout, each.hex))
        for each in diorama.props
    ]
    for spot, tile in enumerate(beat.board.tiles):
        if tile.burn:
            found.append(
                (
                    _at(layout, spot).y + 1,
                    flames(layout.scale, int(seconds * 12 + spot) % FLAME_FRAMES),
                    _at(layout, spot),
                )
            )
        elif not (tile.cost or tile.deep):
            found.append((_at(layout, spot).y, conjured.wall(layout.scale), _at(layout, spot)))
    return found


def _puppets(layout: Layout, before: Beat, beat: Beat, done: float) -> list[Shown]:
    found: list[Shown] = []
    for who, puppet in enumerate(beat.puppets):
        if puppet.hex is None:
            continue
        was = before.puppets[who].hex if who < len(before.puppets) else None
        at = _at(layout, puppet.hex)
        if was not in (None, puppet.hex):
            assert was is not None
            at = _at(layout, was).lerp(at, done * (2 - done))
        depth = at.y + 0.5 * (puppet.pose != "fallen")
        if was != puppet.hex and (beat.leaps or was is None):
            at.y -= 34 * layout.scale * sin(done * pi)
        if beat.blow and beat.blow[0] == who and beat.blow[2].delivery == "lunge":
            at = at.lerp(_at(layout, beat.blow[1]), 0.3 * sin(done * pi))
        found.append((depth, _sprite(puppet, layout.scale), at))
        for place, badge in enumerate(puppet.badges):
            token = markings.token((layout.half_width, layout.half_height, layout.scale), badge, 46, (0, 0))
            found.append(
                (1e4, token, at + Vector2(44 * (place - (len(puppet.badges) - 1) / 2), 26) * layout.scale)
            )
    return found


def _sprite(puppet: Puppet, scale: float) -> Sprite:
    sprite = figure(puppet.look, puppet.side, scale, puppet.facing, puppet.pose)
    return _tinted(sprite, _PHANTOM, 0.45) if puppet.phantom else sprite


def _effects(layout: Layout, beat: Beat, done: float, page: Page) -> list[Shown]:
    found: list[Shown] = []
    scale, chest = layout.scale, Vector2(0, -52 * layout.scale)
    if beat.blow and (start := beat.puppets[beat.blow[0]].hex) not in (None, beat.blow[1]):
        assert start is not None
        _who, aim, manner = beat.blow
        at = _at(layout, start).lerp(_at(layout, aim), done) + chest
        if manner.delivery == "shot":
            found.append((1e4, missile("arrow" if manner.ready == "aim" else "javelin", scale, 0), at))
        elif manner.delivery == "lunge" and done > 0.45:
            found.append((1e4, motes.starburst(CREAM, round(64 * scale)), _at(layout, aim) + chest))
        elif manner.delivery != "lunge":
            found.append(
                (
                    1e4,
                    motes.mote("star", theme.GOOD if manner.delivery == "touch" else GOLD, round(44 * scale)),
                    at,
                )
            )
    for pop in beat.pops:
        if (spot := beat.puppets[pop.who].hex) is not None:
            at = _at(layout, spot) - (0, (104 + 22 * done * (2 - done)) * scale)
            aside = Vector2(page.px(17), 0) * bool(pop.icon and pop.text)
            if pop.icon:
                picture = icon(pop.icon, page.px(30))
                found.append((2e4, Sprite(picture, picture.get_rect().center), at - aside))
            if pop.text:
                words = lettering.edged(pop.text, "black", page.px(28 if pop.icon else 22), pop.colour)
                found.append((2e4, words, at + 1.2 * aside))
    return found


def _at(layout: Layout, spot: Hex) -> Vector2:
    return Vector2(layout.centres[spot])
