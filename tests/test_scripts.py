"""Names in any script. The system's fonts are made up here, so that it is the same on any computer."""

import re
import struct

import pygame
import pytest
from msgspec import structs

from game.art import scripts
from game.art.fonts import FILES
from game.cli.app import run
from game.lab import experiments, pictures
from game.typefaces import SANS, font_files, runs, system_fonts
from tests import arena
from tests.ui.workshop.jobs import found

HAN, HEBREW = "武蔵", "דוד"
YARD = f"""
name = "{HAN}"
rounds = 3
map = ".."
blue = [{{ warrior = "soldier", at = "A1" }}]
amber = [{{ warrior = "soldier", name = "{HEBREW}", at = "B1" }}]
"""


def font_for(letters, path, glyph=20):
    """One of the game's, renamed, whose only letters are these. They all look alike."""
    content = bytearray((SANS / "SourceSansPro-Regular.ttf").read_bytes())
    for coding in ("ascii", "utf-16-be"):
        for name in ("Source Sans", "SourceSans"):
            content = content.replace(name.encode(coding), name.replace("Source", "Madeup").encode(coding))
    codes = sorted(set(map(ord, letters)))
    cmap = struct.pack(">4HI2H3I", 0, 1, 3, 10, 12, 12, 0, 16 + 12 * len(codes), 0, len(codes))
    cmap += b"".join(struct.pack(">3I", code, code, glyph) for code in codes)
    content += bytes(-len(content) % 4)
    struct.pack_into(">2I", content, content.index(b"cmap") + 8, len(content), len(cmap))
    path.write_bytes(content + cmap)
    return path


@pytest.fixture
def fonts(tmp_path, monkeypatch):
    """The system's folder of fonts. It has one that is cut short, and one that is no font at all."""
    (folder := tmp_path / "fonts").mkdir()
    (folder / "cut.ttf").write_bytes(FILES["sans"].read_bytes()[:900])
    (folder / "notes.otf").write_bytes(b"Not a font, whatever its name says.")
    monkeypatch.setattr(system_fonts, "folders", lambda: [folder, tmp_path / "missing"])
    pygame.font.init()
    forget()
    yield folder
    forget()


def forget():
    for remembering in (system_fonts.installed, system_fonts.font_with, runs.runs):
        remembering.cache_clear()


def ink(image):
    return pygame.image.tobytes(image.subsurface(image.get_bounding_rect()), "RGBA")[3::4]


def test_a_font_file_is_read_rightly():
    assert font_files.font_file(FILES["serif"])[1:] == ("Source Serif Pro", 700, True)
    assert not font_files.font_file(SANS / "SourceSansPro-It.ttf").plain
    assert [font_files.has(FILES["sans"], each) for each in ("Az~", "Жλễ", "武", "aד")] == [
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("face", FILES)
def test_every_face_has_all_that_is_taken_for_ordinary(face):
    ordinary = [each for each in map(chr, range(0x3000)) if each.isprintable() and runs.is_ordinary(each)]
    assert len(ordinary) > 190 and [each for each in ordinary if not font_files.has(FILES[face], each)] == []


def test_the_system_is_not_searched_for_letters_that_the_game_has(fonts):
    scripts.written("Zoë’s «Ольга» – Νίκη, Nguyễn…", "serif", 20, "white")
    assert not system_fonts.installed.cache_info().misses


def test_the_window_takes_letters_that_it_lacks_from_the_system(fonts):
    expected = pygame.Font(font_for(HAN, fonts / "Han.TTF"), 30).render(HAN, True, "white")
    assert ink(scripts.written(HAN, "sans", 30, "white").image) == ink(expected)
    assert scripts.width(f"A {HAN}", "sans", 30) == scripts.width("A ", "sans", 30) + expected.width


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        ("דוד המלך hits سيف for 12.", "המלך| |דוד| |hits| |سيف| |for| |12|."),
        ("Hit by דוד 3 times", "Hit| |by| |דוד| |3| |times"),
        ("דוד (מלך) 3.5!", "!|3|.|5| |(|מלך|)| |דוד"),
    ],
)
def test_words_from_the_right_are_ordered_from_the_right(fonts, text, from_the_left):
    font_for("דודהמלךسيف", fonts / "semitic.ttf")
    line = runs.from_the_left(runs.runs(text))
    assert "|".join(each.text for each in line) == from_the_left
    assert {(each.script, each.right_to_left) for each in line if each.font} <= {
        ("Hebr", True),
        ("Arab", True),
    }


def test_a_chart_takes_them_too(fonts):
    batch = experiments.Batch(1, 1, "random", "random")
    findings = found(experiments.simulation(arena.scenario("A Y", rounds=1), arena.rules(), batch)).findings
    drawn = set()
    for glyph in (20, 30):
        font_for(HAN, fonts / "han.ttf", glyph)
        drawn.add(pictures.png(structs.replace(findings, title=HAN)))
    assert len(drawn) == 2


def test_handouts_take_them_too(fonts, tmp_path):
    font_for(HAN, fonts / "han.ttf")
    (yard := tmp_path / "yard.toml").write_text(YARD, "utf-8")
    assert run(["handouts", str(yard), "--out", str(tmp_path / "yard.pdf")]) == 0
    assert re.search(rb"/BaseFont\s*/\w+\+MadeupSans", (tmp_path / "yard.pdf").read_bytes())


def test_check_names_the_letters_that_no_font_has(fonts, tmp_path, capsys):
    font_for(HAN, fonts / "han.ttf")
    (yard := tmp_path / "yard.toml").write_text(YARD, "utf-8")
    assert run(["check", str(yard)]) == 0
    assert re.findall(r"U\+(\w+)", capsys.readouterr().err) == ["05D3", "05D5"]
