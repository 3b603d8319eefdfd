import os

import pygame
import pytest

from game.art.picture_cache import MOST_KEPT, kept


class Painter:
    def __init__(self, folder):
        self.file, self.times = folder / "painter.py", 0
        self.file.touch()

    def paint(self):
        self.times += 1
        image = pygame.Surface((6, 4), pygame.SRCALPHA)
        image.fill((10, 20, 30, 40))
        return image

    def gives_the_picture(self, name="picture"):
        image = kept(name, self.paint, self.file)
        return pygame.image.tobytes(image, "RGBA") == bytes((10, 20, 30, 40)) * 24 and image.size == (6, 4)


@pytest.fixture
def painter(tmp_path):
    return Painter(tmp_path)


def test_a_picture_is_painted_once_until_its_painter_changes(painter):
    assert painter.gives_the_picture() and painter.gives_the_picture() and painter.times == 1
    os.utime(painter.file, (0, 0))
    assert painter.gives_the_picture() and painter.times == 2


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: content[:-1],
        lambda content: content[:-1] + b"x",
        lambda content: content[4:8] + content[:4] + content[8:],
    ],
    ids=["empty", "cut short", "a pixel changed", "out of order"],
)
def test_a_damaged_file_is_painted_over(painter, home, damage):
    painter.gives_the_picture()
    (file,) = (home / "cache").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert painter.gives_the_picture() and painter.gives_the_picture() and painter.times == 2


def test_with_nowhere_to_keep_it_it_is_painted_each_time(painter, home):
    home.touch()
    assert painter.gives_the_picture() and painter.gives_the_picture() and painter.times == 2


def test_only_a_few_of_each_kind_are_kept(painter, home):
    painter.gives_the_picture("title-1")
    for number in range(2 * MOST_KEPT):
        painter.gives_the_picture(f"board-{number}")
    assert len(list((home / "cache").iterdir())) == MOST_KEPT + 1
    assert (home / "cache" / "title-1.pixels").exists()
