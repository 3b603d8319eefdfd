import numpy as np
import pygame
import pytest

from game.art import svg
from game.art.doll.posing import arrange
from game.art.doll.rigs import skins
from game.art.drawings import drawing, names
from game.art.figures import POSES, figure, missile, parts
from game.art.palette import LIVERY
from game.art.portraits import portrait
from game.content.looks import Look
from game.content.model import SIDES

KNIGHT = Look(body="plate", head="great_helm", off="heater_shield", cloak="long")
WOLF = Look(body="wolf", head="wolf", rig="wolf")
OGRE = Look(body="ogre", head="ogre", arm="ogre", hand="ogre", main="spiked_club", rig="ogre")


def extent(sprite):
    """The solid part of a sprite, measured from its anchor."""
    return sprite.image.get_bounding_rect(200).move(-sprite.anchor[0], -sprite.anchor[1])


def pixels_of(sprite, colour):
    return pygame.mask.from_threshold(sprite.image, colour, (6, 6, 6, 255)).count()


def held(look, pose, slot):
    return [piece for piece in arrange(look, pose) if piece.slot == slot]


@pytest.mark.parametrize("slot", sorted(parts()))
def test_every_listed_part_changes_the_figure(slot):
    pictures = {figure(Look(**{slot: name}), "blue", 1).image.get_buffer().raw for name in parts()[slot]}
    assert len(pictures) == len(parts()[slot])


@pytest.mark.parametrize("folder", ["cloak", "body", "head", "arm", "hand", "main", "off", "drawn"])
def test_no_part_is_cut_off_by_its_view_box(folder):
    for name in names(f"figures/{folder}"):
        body, (x, y, width, height) = drawing(f"figures/{folder}", name)
        ink = svg.rasterise(body, (x - 9, y - 9, width + 18, height + 18)).get_bounding_rect()
        assert pygame.Rect(9, 9, width, height).contains(ink), name


@pytest.mark.parametrize(
    ("look", "message"),
    [({"head": "great_hlem"}, "great_hlem.*great_helm"), ({"rig": "oger"}, "oger.*ogre")],
)
def test_an_unknown_name_is_refused_with_the_nearest_one(look, message):
    with pytest.raises(ValueError, match=message):
        Look(**look)


def test_every_pose_looks_different():
    assert len({figure(KNIGHT, "blue", 1, 1, pose).image.get_buffer().raw for pose in POSES}) == len(POSES)


@pytest.mark.parametrize("scale", [0.25, 0.7, 3])
def test_a_figure_keeps_its_proportions_at_any_scale(scale):
    expected = np.array(extent(figure(KNIGHT, "blue", 1))) * scale
    assert np.allclose(extent(figure(KNIGHT, "blue", scale)), expected, atol=2 + scale)


def test_facing_left_mirrors_the_figure_about_its_anchor():
    right, left = (extent(figure(KNIGHT, "blue", 1, facing, "impact")) for facing in (1, -1))
    assert right.right > -right.left
    assert (left.left, left.right) == pytest.approx((-right.right, -right.left), abs=2)


@pytest.mark.parametrize("pose", ["rest", "fallen"])
def test_a_figure_wears_only_its_own_colour(pose):
    for side, other in (SIDES, SIDES[::-1]):
        sprite = figure(KNIGHT, side, 1, 1, pose)
        assert pixels_of(sprite, LIVERY[side].dark) > 20
        assert pixels_of(sprite, LIVERY[other].main) == 0


@pytest.mark.parametrize("look", [KNIGHT, WOLF, OGRE, Look(main="spear")])
def test_the_fallen_lie_inside_their_hex(look):
    assert pygame.Rect(-53, -50, 106, 100).contains(extent(figure(look, "amber", 1, -1, "fallen")))


def test_a_beast_has_no_arms():
    assert [piece.slot for piece in arrange(WOLF, "impact")] == ["body", "head"]


@pytest.mark.parametrize("pose", POSES)
def test_both_hands_stay_on_a_great_axe(pose):
    look = Look(main="great_axe", rig="two_handed")
    (axe,) = held(look, pose, "main")
    for hand in held(look, pose, "hand"):
        assert (hand.at - axe.at).rotate(-axe.angle).x == pytest.approx(0, abs=0.01)


def test_a_bow_is_drawn_and_a_javelin_leaves_the_hand():
    assert held(Look(main="longbow"), "aim", "main")[0].part.folder == "drawn"
    assert held(Look(main="javelin"), "loose", "main") == []


def test_bare_hands_match_the_face():
    assert set(skins()) <= set(parts()["head"])
    assert pixels_of(figure(Look(head="goblin", hand="bare"), "blue", 2), "#efb88f") == 0
    assert pixels_of(figure(Look(head="great_helm", hand="bare"), "blue", 2), "#efb88f") > 0


def test_only_amber_portraits_have_spikes():
    blue, amber = (extent(portrait(KNIGHT, side, 40)) for side in SIDES)
    assert amber.width > blue.width + 8
    assert blue.center == amber.center == (0, 0)


def test_a_missile_points_along_its_flight():
    level, falling = extent(missile("arrow", 1, 0)), extent(missile("arrow", 1, 90))
    assert level.width > 3 * level.height
    assert falling.size == pytest.approx(level.size[::-1], abs=1)
