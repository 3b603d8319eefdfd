import random

import pytest
from msgspec import structs

from game.content.lessons import Lesson
from game.content.library import Library, shipped
from game.ui.lessons.coach import STEER
from game.ui.lessons.instructions import instructed
from game.ui.lessons.scene import FreeFight, LessonScene
from game.ui.lessons.school import School, start
from game.ui.screens.result import Result
from tests.ui.lessons.pupil import files_in, find_the_way_back, obey, play_out, wait
from tests.ui.monkey import fiddle

#: What each step's words claim, as the log or the screen must then show it.
CLAIMS = {
    "demo": [
        "Maud moves to D3|2 actions",
        "Full (8 + 5 + 0 = 13)|Grub loses 6 Health",
        "Maud is Parrying 2",
        "Grub opposes|Failure (1 + 3 + 0 = 4)|Backfire! Maud loses 2 Health",
        "Backfire! Grub loses 3 Health|Maud is to act|2 actions",
        "Maud does not oppose|Maud loses 1 Health|Maud is to act|3 actions",
        "Full (8 + 5 + 0 = 13)|Snag loses 6|Partial (8 + 5 − 5 = 8)|Snag loses 3",
        "Maud spends 5 Stamina|Full (9 + 7 − 5 = 11)|Snag is Dying",
        "Grub loses 4 Resolve, now 0|Grub is Broken",
        "Tusk loses 3 Stamina, now 0|Tusk is Collapsed",
        "Grub is Prone|Maud strikes at Grub. Grub opposes. Full (5 + 3 +",
        "Bram steps in against Snag|Bram loses",
    ],
    "actions": [
        "Maud moves to D3|2 actions",
        "Maud loses 1 Stamina running|Grub is to act",
        "Grub loses 6|Maud moves to B3|Maud is Parrying 2|Grub is to act|2 actions",
    ],
    "exchange": [
        "Partial (5 + 3 + 0 = 8)|Grub loses 3",
        "Critical (6 + 6 + 7 + 2 + 0 = 21)|Grub loses 12",
        "Failure|Backfire! Maud loses 2",
        "Mishap (3 + 2 − 5 = 0)|Backfire! Maud loses 4",
    ],
    "oppose": [
        "(2 + 3 + 3 = 8)|Maud loses 2|Maud is to act|3 actions",
        "Failure (2 + 3 + 0 = 5)|Backfire! Grub loses 3",
        "Maud’s guard is up|Backfire! Grub|Maud is to act|2 actions",
        "Snag strikes at Maud. Maud opposes|Maud is to act|1 action",
    ],
    "repeat": [
        "Full (8 + 5 + 0 = 13)|Grub loses 6|Partial (8 + 5 − 5 = 8)|Grub loses 3",
        "Maud spends 5 Stamina, now 3|Partial (8 + 5 − 5 = 8)|Maud is Exhausted",
        "Full (6 + 3 + 3 = 12)",
    ],
    "falling": [
        "Snag is Dying|Tusk loses 2 Resolve to shock|Grub loses 2 Resolve to shock",
        "Grub is Broken",
        "Tusk is Collapsed|Blue wins|Death Save|Madness Save",
    ],
    "shooting": ["Full (5 + 3 + 3 = 11)|Grub loses 6", "Failure (5 + 3 − 3 = 5)", "Wren moves|Grub loses 6|1 action"],
    "magic": [
        "Full (6 + 4 +|Grub loses 4 Health|Orrin spends 1 Resolve",
        "Partial (6 + 4 −|Grub loses 5 Health|Orrin spends 3 Resolve",
        "Maud is Dying|Maud regains 8 Health|Maud gets up",
    ],
    "signatures": [
        "Grub loses 4 Health|Grub is Prone",
        "Full (5 + 3 +|Grub loses 6 Health",
        "Bram steps in against Grub|Bram loses 4 Health",
        "Grub moves to D3|Odo reacts with Strike at Grub|Grub loses 6 Health",
        "It will land on D2, D3 and D4|Maud moves to C3|Wind up lands",
        "Maud delays until Snag has acted|Snag moves to D3|Snag loses 6 Health",
    ],
    "table": ["Full (15 + 0 = 15)|Grub loses 6", "Maud’s Parry: Full", "Full (18 − 5 = 13)"],
    "raises": [
        "10 against 10|Grub loses 6",
        "2 Raises|20 against 10|Grub loses 10|Grub is Reeling 1",
        "Maud rolls 12 for Parrying|Failure (17 − 12 = 5 against 10)",
    ],
    "ratio": [
        "Full (23, 81, 60 against 67%)|Grub loses 6",
        "Full (90 against 94%)|Grub is pushed",
        "Pip is to act|3 actions",
    ],
    "curve": [
        "Full (417 against 533)",
        "Failure (912 against 847)",
        "Full (148 against 244)",
    ],
    "advantage": [
        "Failure (4 + 1 = 5 against 10)",
        "Full (16 + 1|Maud spends 2 Stamina",
        "Critical (20|now −2|Exhaustion check: Failure|level 1 of Physical Exhaustion",
        "Failure (3 − 1 = 2 against 10)",
    ],
}  # fmt: skip


FIDDLES = 15


@pytest.fixture
def window(window):
    window.app.settings = structs.replace(window.app.settings, speed="instant", projector=True)
    return window


def begin(window, lesson, step=1):
    start(window.app, lesson)
    for _ in range(step - 1):
        window.press("page down")
    wait(window)
    return window.scene


def told(scene):
    return " ".join(line.text for line in scene.conductor.log.lines)


def test_every_lesson_that_is_shipped_has_its_claims_listed():
    assert set(CLAIMS) == {path.stem for path in (shipped() / "lessons").iterdir()}


@pytest.mark.parametrize("by_keys", [False, True], ids=["mouse", "keys"])
@pytest.mark.parametrize("lesson", CLAIMS)
def test_following_the_coach_brings_about_what_the_lesson_says(window, lesson, by_keys):
    window.click("Learn to play")
    name = Library().get(Lesson, lesson).name
    if name not in window.text():
        window.click("▼")
    window.click(name)
    window.app.input.by_keys = by_keys
    for claims in CLAIMS[lesson]:
        scene, before = window.scene, told(window.scene)
        assert instructed(scene.step.say, window.app.keys) in window.text()
        obey(window, by_keys)
        shown = (
            told(scene).removeprefix(before)
            + " "
            + window.text().replace(instructed(scene.step.then, window.app.keys), "THEN")
        )
        shown += f" {scene.battle.name(scene.battle.actor.number)} is to act" if scene.battle.actor else ""
        assert [claim for claim in ["THEN", *claims.split("|")] if claim not in shown] == []
        assert ("Dice fixed by the lesson" in shown) == bool(scene.step.dice)
        window.press("return") if by_keys else window.click(("Finish", "Next")["Next" in shown])
    assert "Fight!" in window.text() if lesson == "demo" else isinstance(window.scene, School)


@pytest.mark.parametrize(("button", "amber", "foes"), [("Fight!", "recruit", 2), ("Two players", "human", 3)])
def test_the_demo_ends_in_a_free_fight_that_leaves_the_autosave_alone(window, home, button, amber, foes):
    begin(window, "demo", 13)
    window.click(button)
    fight = window.scene
    assert isinstance(fight, FreeFight) and not fight.conductor.fixed_dice
    assert (fight.conductor.match.seats["amber"], len(fight.battle.setup.scenario.amber)) == (amber, foes)
    play_out(window)
    assert isinstance(window.scene, Result)
    assert {path.relative_to(home).parts[0] for path in files_in(home)} - {"cache"} == {"record"}


def test_what_is_not_asked_for_changes_nothing_and_the_coach_still_leads_on(window):
    scene = begin(window, "demo", 8)
    before = scene.battle.snapshot()
    window.press("5")
    assert "Not that, just now. Pick Snag, spend 5" in window.text()
    window.press("tab", "w", "return", "3")  # too little Stamina, and then a Shove in hand
    assert scene.battle.snapshot() == before
    obey(window, by_keys=False)
    assert "Snag is Dying" in told(scene)


def test_a_click_on_the_coachs_tag_counts_as_one_on_what_it_points_at(window):
    scene = begin(window, "demo", 2)
    for _ in ("the foe", "the button that confirms"):
        window.click(scene.tag.center)
        window.frame()
    wait(window)
    assert "Grub loses 6 Health" in told(scene)


@pytest.mark.parametrize("step", [6, 12])
def test_the_coachs_tag_hides_nothing_of_the_defenders_bar(window, step):
    scene = begin(window, "demo", step)
    assert scene.tag and [words for words, rect in window.words() if rect.colliderect(scene.tag)] == []


def test_the_coach_teaches_the_arrows_for_a_hex_and_tab_for_a_foe(window):
    keys = []
    scene = begin(window, "demo")
    for _ in ("Move", "Strike"):
        keys.append(window.scene.pointed().key)
        obey(window, by_keys=True)
        window.press("return")
        wait(window)
    assert keys == [STEER, "next"] and "Maud moves to D3" in told(scene)


def test_skipping_and_going_back_give_the_position_that_playing_would(window):
    scene = begin(window, "demo", 5)
    assert [each.health.points for each in scene.battle.fighters] == [18, 14]
    window.click("Back")
    obey(window, by_keys=False)
    window.click("Again")
    assert [each.health.points for each in window.scene.battle.fighters] == [20, 14]
    assert "Step 4 of 13" in window.text()


def test_a_fixed_roll_is_called_fixed_when_it_is_explained(window):
    begin(window, "demo", 3)
    window.press("e")
    assert window.app.notice == "Dice fixed by the lesson"


@pytest.mark.parametrize("lesson", CLAIMS)
def test_random_input_never_strands_a_lesson(window, home, lesson):
    chance = random.Random(lesson)
    for _ in range(2):
        if not find_the_way_back(window):
            begin(window, lesson, chance.randint(1, len(CLAIMS[lesson])))
        for _ in range(FIDDLES):
            if any(isinstance(scene, LessonScene) for scene in window.app.scenes):
                fiddle(window, chance, spare=("Quit", "Export", "Settings"))
        if find_the_way_back(window):
            obey(window, by_keys=chance.random() < 0.5)
    written = {path.relative_to(home).parts[0] for path in files_in(home)}
    assert written <= {"settings.json", "cache"}  # V sets the speed, and the title keeps its picture


def test_what_the_coach_points_at_comes_back_into_view(window):
    begin(window, "falling", 2)
    window.settle()
    view = window.scene.stage.view
    view.zoom(9)
    view.pan((9999, 0))
    window.scene.refresh()
    obey(window, by_keys=False)
    assert window.scene.flow.done
