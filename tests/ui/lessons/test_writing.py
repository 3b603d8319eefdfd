"""A game master's own lessons, and their mistakes."""

import re
from pathlib import Path

import pytest

from game.ui.lessons.school import start
from tests.ui.lessons.pupil import obey

MANUAL = (Path(__file__).parents[3] / "docs" / "designer" / "lessons.md").read_text(encoding="utf-8")
EXAMPLE = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[0]


def write(home, text):
    (home / "lessons").mkdir(parents=True)
    (home / "lessons" / "mine.toml").write_text(text, encoding="utf-8")


def test_the_manuals_example_plays_as_it_says_however_it_was_saved(window, home):
    write(home, "\ufeff" + EXAMPLE.replace("\n", " \r\n").replace('"Grub"', '" GRUB "'))
    start(window.app, "mine")
    obey(window, by_keys=False)
    assert window.scene.battle.fighters[1].stamina.points == 13 - 3 - 4


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('who = "Grub"', 'who = "Grab"', "steps 1: places: there is no warrior 'grab'. Did you mean 'grub'?"),
        ('who = "Grub"', 'who = "Maud"', "steps 1: places: 'maud' is placed twice"),
        ('who = "Grub"', 'who = "Bram"', "steps 1: places: each side needs a warrior"),
        ('at = "C2"', 'at = "D2"', "where nobody can stand"),
        ('at = "Grub"', 'at = "C2"', "steps 1: script 1 (shove): there is no warrior 'c2'"),
        ('at = "Grub", ', "", "script 1 (shove): it needs `at`, to name a warrior"),
        ('at = "B2"', 'at = "A2"', "script 1 (shove): Maud is to act. Too far away"),
        ('do = "oppose"', 'do = "parry"', "script 2 (parry): Grub must oppose or take the hit."),
        ('    { do = "oppose" },\n', "", "dice: the script leaves 2 of them unrolled"),
        ("[8, 5]", "[18, 5]", "a d10 has no face 18"),
        ("dice = [8, 5]", "free = true", "a free fight is the last step, and has no script or dice"),
        ('base = "demo"', 'base = "mine"', "leads back to itself"),
    ],
)
def test_a_mistake_is_told_with_its_file_and_place(window, home, right, wrong, message):
    assert right in EXAMPLE
    write(home, EXAMPLE.replace(right, wrong, 1))
    start(window.app, "mine")
    assert "mine.toml" in window.scene.text and message in window.scene.text


@pytest.mark.parametrize(("asks", "plays"), [("", False), ("signatures = true", True)])
def test_a_lesson_has_signatures_only_if_it_asks(window, home, asks, plays):
    glare = (
        '{ name = "Glare", id = "glare", target = "foe", range = 3, do = [{ lose = "resolve", amount = 1 }] }'
    )
    warrior = f'blue = [{{ name = "Ada", weapon = {{ name = "Axe", damage = 4 }}, abilities = [{glare}] }}]'
    write(home, EXAMPLE.replace('base = "demo"', f'base = "demo"\n{asks}\n{warrior}').replace("Maud", "Ada"))
    start(window.app, "mine")
    window.frame()
    assert ("Glare" in window.text()) == plays and "Mind the bank" in window.text()


def test_the_list_says_why_a_lesson_is_missing_from_it(window, home):
    write(home, "minutes = 0")
    window.click("Learn to play")
    assert "Left out" in window.text() and "Shooting" in window.text()


def test_a_cue_to_cast_means_the_traditions_own_spell(window, home):
    write(
        home,
        """
        base = "demo"
        signatures = true

        [[blue]]
        name = "Cinder"
        skills = { magic = 5 }
        weapon = "staff"
        tradition = "pyromancy"

        [[steps]]
        title = "Fire"
        say = "Burn him."
        places = [{ who = "Cinder", at = "B3" }, { who = "Grub", at = "F3" }]
        script = [{ do = "cast", spell = "attack", level = 4, at = "Grub", task = "Cast it." }]
        dice = [9, 8]
        then = "He burns."
        """,
    )
    start(window.app, "mine")
    obey(window, by_keys=False)
    assert "burning" in window.scene.battle.fighters[1].loadout.amounts
