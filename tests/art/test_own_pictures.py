import io
import zlib

import pygame
import pytest

from game.art.diorama import Diorama
from game.art.figures import figure
from game.art.icons import icon
from game.art.own_pictures import look_afresh
from game.art.portraits import portrait
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.abilities import Terrain
from game.content.library import Library
from game.content.looks import Look
from game.content.model import SIDES, ContentError
from game.content.scenarios import Scenario
from game.content.warriors import Warrior
from game.hexes.board import Board, Tile
from game.saves import document
from game.saves.match import HUMAN, Match
from tests.own_game import MAGENTA, furnish, png, svg


def share_of(image, colour=MAGENTA):
    return pygame.mask.from_threshold(image, colour, (30, 30, 30, 255)).count() / (image.width * image.height)


def ground(tile):
    diorama = Diorama(Board(1, [tile]), 0.5)
    return diorama.ground.subsurface(pygame.Rect(0, 0, 20, 14).move_to(center=diorama.layout.centre(0)))


def shares(library_look):
    images = (
        figure(library_look, "blue", 0.5).image,
        portrait(library_look, "blue", 20).image,
        icon("jinx.png", 24),
    )
    return [share_of(each) for each in (*images, ground(Tile("flags", picture="jinx.png")))]


def test_pictures_are_drawn_and_a_save_plays_on_without_them(home):
    furnish(home)
    look_afresh()
    glacier = Library().get(Scenario, "glacier")
    saved = document.encode(Match(Record.begin(Setup(glacier, glacier.rules)), dict.fromkeys(SIDES, HUMAN)))
    assert min(shares(glacier.blue[0].warrior.look)) > 0.1
    for path in (home / "pictures").iterdir():
        path.unlink()
    look_afresh()
    look = document.match_of(document.parse(saved, home), home).record.battle.fighters[0].sheet.warrior.look
    assert (look.picture, shares(look)) == ("yeti.svg", [0, 0, 0, 0])
    assert figure(look, "blue", 0.5).image.size == figure(Look(), "blue", 0.5).image.size


def test_home_made_ground_is_never_taken_for_grass():
    assert share_of(ground(Tile("ice", colour="#fa00fa"))) > 0.5
    for tile in Library().get(Terrain, "ice").tile(0), *(Tile(f"own_{n}") for n in range(8)):
        assert not 60 < pygame.Color(pygame.transform.average_color(ground(tile))).hsva[0] < 170


def test_a_palette_keeps_its_clear_colour_and_a_hairline_can_fall(home):
    image = pygame.Surface((30, 30), depth=8)
    image.set_palette([(0, 0, 0), MAGENTA])
    pygame.draw.circle(image, MAGENTA, (15, 15), 12)
    pygame.image.save(image, file := io.BytesIO(), "png")
    opaque, clear_black = file.getvalue(), b"\0\0\0\1tRNS\0" + zlib.crc32(b"tRNS\0").to_bytes(4)
    at = opaque.index(b"IDAT") - 4
    furnish(
        home,
        {
            "pictures/hair.png": png((4000, 1)),
            "pictures/palette.png": opaque[:at] + clear_black + opaque[at:],
        },
    )
    assert icon("palette.png", 24).get_at((0, 0)).a == 0
    assert figure(Look(picture="hair.png"), "blue", 0.4, 1, "fallen").image.width


CLONES = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("other.png", png(), "there is no picture 'mine.png'"),
        ("mine.png", b"", "it is empty"),
        ("mine.png", b"\xff\xd8\xff\xe0JFIF", "not a PNG"),
        ("mine.png", png()[:50], "cut short"),
        ("mine.png", png().replace(b"IDAT", b"IDAS"), "damaged"),
        ("mine.png", png((4097, 1)), "4,097 by 1 pixels"),
        ("mine.svg", " " * 1_000_001, "over the limit of 1,000,000 bytes"),
        ("mine.svg", "<svg>", "not valid SVG"),
        ("mine.svg", "<html/>", "not SVG"),
        ("mine.svg", svg('<image href="../photo.png"/>'), "outside itself: ../photo.png"),
        ("mine.svg", svg('<use xmlns:x="http://www.w3.org/1999/xlink" x:href="a.svg#b"/>'), "outside itself"),
        ("mine.svg", svg("<style>@import 'a.css';</style>"), "outside itself"),
        ("mine.svg", svg("<rect fill=\"url( 'a.svg#b')\"/>"), "outside itself"),
        (
            "mine.svg",
            '<!DOCTYPE svg [<!ENTITY e SYSTEM "a.txt">]>' + svg("<text>&e;</text>"),
            "not valid SVG",
        ),
        ("mine.svg", svg(f'<rect id="g0"/>{CLONES}'), "over 20,000 shapes"),
        ("mine.svg", svg('<g id="a"><use href="#a"/></g>'), "uses itself"),
    ],
    ids=lambda value: str(value)[:14],
)
def test_a_bad_picture_is_told_with_both_files_and_the_cause(home, name, content, cause):
    warrior = f'weapon = "axe"\nlook = {{ picture = "mine{name[-4:]}" }}'
    furnish(home, {f"pictures/{name}": content, "warriors/nan.toml": warrior})
    with pytest.raises(ContentError, match=rf"nan\.toml: look: picture: .*{cause}") as error:
        Library().get(Warrior, "nan")
    assert "mine." in str(error.value)
