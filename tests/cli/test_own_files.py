"""The user's files never change a result, or fail to, in silence."""

import shutil
import sys
from pathlib import Path

import pytest

from game.content.library import Library, shipped
from game.content.scenarios import Scenario
from tests.cli.conftest import YARD
from tests.content.test_reading import write

SWORD = "[sword]\ndamage = 30\n"
LESSON = """name = "Mine"
map = ".."
blue = [{ name = "Ann", weapon = { damage = 1 } }]
amber = [{ name = "Bob", weapon = { damage = 1 } }]
steps = [{ title = "Hello", say = "Hello.", places = [{ who = "Ann", at = "A1" }, { who = "Bob", at = "B1" }] }]
"""


def listed(counterblow, heading):
    return {each["id"]: each for each in counterblow("list --json").json[heading]}


def sword_damage():
    weapons = {each.warrior.weapon for each in Library().get(Scenario, "sparring").blue}
    return next(weapon.damage for weapon in weapons if weapon.id == "sword")


@pytest.mark.parametrize(
    "name", ["scenarios/landing.toml.txt", "scenarios/Landing.TOML.toml", "scenarios/landing .toml.TXT"]
)
def test_a_name_as_an_editor_saves_it_loads(counterblow, home, name):
    path = write(home, name, YARD)
    assert listed(counterblow, "scenarios")["landing"]["file"] == str(path)
    assert counterblow("check", path).err == ""


@pytest.mark.parametrize("name", ["Gear/mine.toml", "GEAR /mine.toml", "gear/mine.toml.txt"])
def test_a_folder_loads_however_it_is_spelt(home, name):
    if " /" in name and sys.platform == "win32":
        pytest.skip("No name ends in a space there.")
    write(home, name, SWORD)
    assert sword_damage() == 30


@pytest.mark.parametrize("name", ["scenario/landing.toml", "scenarios/landing.txt", "scenarios/landing"])
def test_content_under_a_name_that_does_not_load_is_told_what_to_rename(counterblow, home, name):
    path = write(home, name, YARD)
    advice = f"Rename it to {home / 'scenarios' / 'landing.toml'}"
    assert advice in counterblow("list").err
    for answer in (counterblow("check", path), counterblow("simulate landing")):
        assert (answer.status, advice in answer.err) == (1, True)


def test_notes_and_spare_copies_are_left_alone(counterblow, home):
    write(home, "scenarios/notes.txt", "Ask Ann about the ford.")
    write(home, "scenarios/yard.txt", YARD)
    write(home, "gear/soon.toml", "# [sword]")
    assert counterblow("list").err == ""


@pytest.mark.parametrize("name", ["landing.toml", "scenarios/new/landing.toml", "battles/landing.toml"])
def test_check_says_where_a_file_that_is_astray_belongs(counterblow, home, name):
    assert (
        f"Move it to {home / 'scenarios' / 'landing.toml'}"
        in counterblow("check", write(home, name, YARD)).err
    )


@pytest.mark.parametrize(
    ("names", "texts"),
    [
        (("scenarios/Landing.toml", "scenarios/landing.toml"), (YARD, YARD)),
        (("scenarios/landing.toml", "scenarios/landing.toml.txt"), (YARD, YARD)),
        (("gear/a.toml", "gear/b.toml"), ("[pike]\ndamage = 1", "[Pike]\ndamage = 2")),
        (("terrain/a.toml", "terrain/b.toml"), ("[vent]\nsymbol = 'V'", "[reeds]\nsymbol = 'v'")),
    ],
)
def test_a_clash_is_refused_and_both_files_are_named(counterblow, home, names, texts):
    paths = [write(home, name, text) for name, text in zip(names, texts, strict=True)]
    if paths[0].samefile(paths[1]):
        pytest.skip("this disk ignores letter case")
    answers = [counterblow("check", path) for path in paths]
    assert [answer.status for answer in answers] == [1, 1]
    assert all(str(path) in answer.err for path in paths for answer in (*answers, counterblow("list")))


def test_the_same_table_in_two_files_is_no_clash(home):
    write(home, "gear/mine.toml", SWORD)
    write(home, "gear/mine copy.toml", SWORD)
    assert sword_damage() == 30


def test_a_second_terrain_does_not_take_over_an_older_map(counterblow, home):
    marsh = write(home, "scenarios/marsh.toml", YARD.replace("..\\n..", "..\\nvv"))
    reeds = write(home, "terrain/river.toml", "[reeds]\nsymbol = 'v'")
    assert counterblow("check", marsh).status == 0
    vent = write(home, "terrain/hot.toml", "[vent]\nsymbol = 'v'\nburn = 9")
    answer = counterblow("simulate marsh --battles 1 --jobs 1")
    assert (answer.status, str(reeds) in answer.err, str(vent) in answer.err) == (1, True, True)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        (
            "scenarios/a.toml",
            YARD + "terrain = ['grass', { name = 'Lava', symbol = '.' }]",
            "both Grass and Lava",
        ),
        (
            "lessons/a.toml",
            LESSON.replace("}]\namber", "}, { name = 'ann', weapon = 'sword' }]\namber"),
            "'ann' too",
        ),
    ],
)
def test_a_clash_within_one_file_is_refused(counterblow, home, name, text, cause):
    answer = counterblow("check", write(home, name, text))
    assert (answer.status, cause in answer.err) == (1, True)


def test_shipped_rulesets_rest_on_shipped_content(counterblow, home):
    odds = "odds --attack 3 --defence 3 --rules table --json"
    before = counterblow(odds).json
    write(home, "rulesets/exchange.toml", "partial_at = 2\nactions = 1")
    assert counterblow(odds).json == before


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("rulesets/exchange.toml", "actions = 1"),
        ("lessons/demo.toml", LESSON),
        ("terrain/mine.toml", "[road]\nsymbol = 'r'\ncost = 0"),
    ],
)
def test_shipped_lessons_rest_on_shipped_content(counterblow, home, name, text):
    lessons = shipped() / "lessons"
    write(home, name, text)
    assert set(listed(counterblow, "lessons")) == {path.stem for path in lessons.iterdir()}
    assert counterblow("check", lessons / "demo.toml", lessons / "oppose.toml").status == 0


def test_a_users_demo_can_borrow_from_the_shipped_one(counterblow, home):
    path = home / "lessons" / "demo.toml"
    path.parent.mkdir()
    shutil.copy(shipped() / "lessons" / "oppose.toml", path)
    assert counterblow("check", path).status == 0


def test_check_and_list_say_what_replaces_a_shipped_thing(counterblow, home):
    gear, ford = write(home, "gear/mine.toml", SWORD), write(home, "scenarios/ford.toml", YARD)
    sword = "Your file gear/mine.toml replaces the shipped weapon 'sword'."
    assert sword in counterblow("check", gear).err
    assert "replaces the shipped scenario 'ford'" in counterblow("check", ford).err
    assert sword in counterblow("list").err
    assert [key for key, each in listed(counterblow, "scenarios").items() if each["replaces"]] == ["ford"]


def test_check_warns_of_an_unreadable_file_behind_a_sound_one(counterblow, home):
    gear = write(home, "gear/mine.toml", SWORD + "[x")
    assert str(gear) in counterblow("check", shipped() / "scenarios" / "sparring.toml").err


def test_a_folder_that_cannot_be_read_is_named(counterblow, home, monkeypatch):
    folder, list_folder = write(home, "gear/mine.toml", SWORD).parent, Path.iterdir

    def locked(path):
        if path == folder:
            raise PermissionError(13, "Permission denied")
        return list_folder(path)

    monkeypatch.setattr(Path, "iterdir", locked)
    assert f"{folder}: it cannot be read: it belongs to someone else" in counterblow("list").err


RESULTS = [
    "simulate sparring --battles 1 --jobs 1",
    "compare sparring --against actions=2 --battles 1 --jobs 1",
    "sweep sparring actions=2,3 --battles 1 --jobs 1",
    "rulesets sparring exchange table --battles 1 --jobs 1",
    "matrix iron_company greenwood --battles 1 --jobs 1",
    "odds --attack soldier --defence knight",
    "roll --attack soldier --defence knight",
]


@pytest.mark.parametrize("command", [*RESULTS, "handouts sparring --out pages.pdf"])
def test_a_result_that_an_unreadable_file_might_have_changed_is_refused(
    counterblow, home, monkeypatch, command
):
    path = write(home, "gear/mine.toml", SWORD + "[x")
    monkeypatch.chdir(home)
    answer = counterblow(command)
    assert (answer.status, answer.out, str(path) in answer.err) == (1, "", True)
    assert not (home / "pages.pdf").exists()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("gear/sword.toml", "damage = 30"),
        ("gear/mine.toml", SWORD.encode("utf-16")),
        ("gear/mine.txt", SWORD),
        ("weapons/mine.toml", SWORD),
        ("terrain/mine.toml", "[grass"),
        ("terrain/mine.toml", "[grass]\nsymbol = '.'\ncost = 99"),
    ],
)
def test_other_files_that_do_not_load_stop_a_result_too(counterblow, home, name, text):
    path = write(home, name, text)
    answer = counterblow(RESULTS[0])
    assert (answer.status, str(path) in answer.err) == (1, True)


def test_a_matrix_of_all_warbands_leaves_none_out(counterblow, home):
    path = write(home, "warbands/mine.toml", "[x")
    answer = counterblow("matrix --battles 1 --jobs 1")
    assert (answer.status, str(path) in answer.err) == (1, True)


@pytest.mark.parametrize("command", ["odds --attack 3 --defence 2", "simulate yard --battles 1 --jobs 1"])
def test_a_result_that_no_broken_file_could_change_is_given(counterblow, home, command):
    for name in ("gear/mine.toml", "warriors/new.toml", "scenarios/new.toml"):
        write(home, name, "[x")
    assert counterblow(command).status == 0


@pytest.mark.parametrize("command", RESULTS)
def test_a_result_says_what_was_replaced_in_it(counterblow, home, command):
    write(home, "gear/mine.toml", SWORD)
    write(home, "scenarios/ford.toml", YARD)
    told = "Your file gear/mine.toml replaces the shipped weapon 'sword'."
    assert told in counterblow(command).out
    assert counterblow(command, "--json").json["replacements"] == [told]


@pytest.mark.parametrize("ending", ["html", "csv", "json", "svg"])
def test_a_report_says_so_even_of_the_base_of_a_ruleset_from_elsewhere(counterblow, home, tmp_path, ending):
    write(home, "rulesets/exchange.toml", "actions = 2")
    rules, report = write(tmp_path, "grim.toml", "repeat_penalty = 4"), tmp_path / f"report.{ending}"
    counterblow(RESULTS[0], "--set", "backfire=false", "--rules", rules, "--report", report)
    assert "rulesets/exchange.toml replaces the shipped ruleset" in report.read_text(encoding="utf-8")


def test_check_refuses_an_expedition_that_nobody_can_lead(counterblow, home):
    text = (shipped() / "expeditions" / "last_fire.toml").read_text(encoding="utf-8")
    answer = counterblow("check", write(home, "expeditions/mine.toml", text.replace('"veteran"', '"vetran"')))
    assert (answer.status, "Did you mean 'veteran'?" in answer.err) == (1, True)
