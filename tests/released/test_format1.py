"""What the first release stored, written by its own code. These files are never made again.

`battles/` has saves from the middle of an attack, each beside the end of the same battle. Those named `backfire`
have that dial turned on, as no other ruleset but Exchange asks the defender. `home/` is a user's folder, with the
manual's examples. `expected.json` is what that release itself read from each save.
"""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

from game.ai.players import LEVELS, commands
from game.battle.commands import RollOn
from game.cli.app import run
from game.content.expeditions import Expedition
from game.content.library import Library, shipped
from game.content.warriors import Warband
from game.expedition import battles, saving
from game.expedition.journey import set_out
from game.saves import autosave, files, settings
from game.saves.verifying import alike
from tools.expedition import HABITS, play

STORED = Path(__file__).parent / "format1"
EXPECTED = json.loads((STORED / "expected.json").read_bytes())
UNFINISHED = [name for name, facts in EXPECTED.items() if facts["waits_for"]]
CONTENT = sorted(path.relative_to(STORED / "home").as_posix() for path in STORED.glob("home/*/*.toml"))
VETERAN = LEVELS["veteran"].decide


@pytest.fixture
def stored_home(home):
    return shutil.copytree(STORED / "home", home)


@pytest.fixture
def counterblow(capsys):
    def report(*words):
        status = run([*map(str, words), "--json"])
        out, err = capsys.readouterr()
        assert (status, err) == (0, "")
        return json.loads(out)

    return report


def facts_of(match):
    battle = match.record.battle
    return {
        "waits_for": battle.pending and battle.pending.kind,
        "decisions": battle.decisions,
        "round": battle.round,
        "winner": battle.ending and battle.ending.winner,
        "seats": match.seats,
        "events": len(list(match.record.events())),
        "warriors": [
            [
                battle.name(each.number),
                battle.board.name(each.position.hex) if each.status.present else None,
                *(pool.points for pool in (each.health, each.stamina, each.resolve)),
            ]
            for each in battle.fighters
        ],
    }


def played_out(match):
    """The game rolls wherever real dice are awaited."""
    battle = match.record.battle
    answers = commands(battle, {"blue": VETERAN, "amber": VETERAN})
    while battle.pending:
        match.record.apply(RollOn() if battle.pending.kind == "dice" else next(answers))
    return match


def test_the_rules_that_it_played_by_have_not_changed():
    rules = json.loads((shipped() / "format1.json").read_bytes())  # whatever its line ends
    assert hashlib.sha256(json.dumps(rules).encode()).hexdigest() == (
        "d235165380d6a23834f1b17bbb0e21c77dc2093a720c9ce95cdba637ef34c444"
    )


def test_no_file_has_been_changed_added_or_removed():
    listed = dict(
        line.split()[::-1] for line in STORED.with_suffix(".sha256").read_text("ascii").splitlines()
    )
    assert listed == {
        path.relative_to(STORED).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in STORED.rglob("[!.]*.*")
    }


@pytest.mark.parametrize("name", EXPECTED)
def test_a_save_opens_as_it_was_left(name, counterblow):
    assert counterblow("check", STORED / name)["ok"]
    assert facts_of(files.read(STORED / name)) == EXPECTED[name]


@pytest.mark.parametrize("name", EXPECTED)
def test_a_save_replays_to_the_same_events(name, counterblow):
    report = counterblow("replay", STORED / name, "--verify")
    assert (report["verified"], report["decisions"]) == (True, EXPECTED[name]["decisions"])


@pytest.mark.parametrize("name", UNFINISHED)
def test_the_computer_plays_a_save_to_its_end_and_that_replays(name, counterblow, tmp_path):
    files.write(tmp_path / "later.json", played_out(files.read(STORED / name)))
    report = counterblow("replay", tmp_path / "later.json", "--verify")
    assert (report["verified"], report["over"]) == (True, True)


@pytest.mark.parametrize("name", [name for name in UNFINISHED if name.startswith("battles/")])
def test_an_unfinished_attack_goes_on_as_it_did_in_that_release(name):
    end = f"{name.rpartition('_')[0]}_end.json"
    match, history = files.read(STORED / name), files.read(STORED / end).record.history
    for entry in history[len(match.record.history) :]:
        assert alike(match.record.apply(entry.command), entry)
    assert facts_of(match) == EXPECTED[end]


@pytest.mark.parametrize("name", UNFINISHED)
def test_what_could_be_undone_still_can(name, counterblow, tmp_path):
    match = files.read(STORED / name)
    undone = len(match.record.undoable)
    while match.record.undoable:
        match.record.undo()
    files.write(tmp_path / "earlier.json", match)
    report = counterblow("replay", tmp_path / "earlier.json", "--verify")
    assert (report["verified"], report["decisions"]) == (True, EXPECTED[name]["decisions"] - undone)


def test_continue_resumes_the_autosave_after_its_undo_and_change_of_seats(stored_home):
    match = autosave.resume(pytest.fail)
    assert facts_of(match) == EXPECTED["home/autosave.jsonl"]
    assert (match.seats["amber"], bool(match.record.undoable)) == ("human", True)


def test_the_named_save_is_listed_and_found_by_its_name(stored_home):
    assert [each.name for each in files.listing()] == ["At the landing"]
    assert files.exists("At the landing")


def test_the_settings_are_kept(stored_home):
    kept, fault = settings.load()
    assert fault is None
    assert (kept.speed, kept.text_size, kept.keys) == ("fast", "large", {"undo": "backspace"})
    assert (kept.effects_volume, kept.music_volume) == (0.5, 0.25)
    assert all([kept.fullscreen, kept.reduced_motion, kept.projector, kept.demo_offered])


def test_an_expedition_on_the_road_goes_on_to_its_end(home, counterblow):
    shutil.copytree(STORED / "on_the_road", home)
    assert counterblow("check", saving.path())["ok"]
    journey = saving.load()
    assert (journey.at, journey.minutes, journey.battles) == ("ford", 2640, 1)
    health = {member.name: member.carried.health for member in journey.company}
    assert health == {"Sir Aldric": 22, "Maud": 17, "Matteo": 18, "Odo": 20}
    end = play(journey, HABITS["sense"], VETERAN)
    assert end.ending and end.battles > 1


def test_an_expedition_in_a_battle_takes_that_battle_up_and_does_not_start_it_again(stored_home):
    journey = saving.load()
    match = saving.match_of(journey)
    assert facts_of(match) == EXPECTED["home/expedition/battle.jsonl"]
    record = played_out(match).record
    assert battles.conclude(journey, record.battle, record.events()).battles == 2


@pytest.mark.parametrize("name", CONTENT)
def test_a_users_content_is_sound(name, stored_home, counterblow):
    assert counterblow("check", stored_home / name)["ok"]


def test_a_users_content_is_listed(stored_home, counterblow):
    listed = [item for items in counterblow("list").values() if isinstance(items, list) for item in items]
    own = {item["id"] for item in listed if stored_home in Path(item.get("file", "")).parents}
    assert own == {"landing", "brisk", "grim", "river_folk", "ferrywoman", "tidecraft", "salt", "river"}


@pytest.mark.parametrize("rules", ["grim", "brisk"])
def test_a_users_scenario_plays_under_their_house_rules(rules, stored_home, counterblow):
    report = counterblow("simulate", "landing", "--rules", rules, "--battles", 2, "--seed", 1, "--jobs", 1)
    assert report["battles"] == 2


def test_a_users_files_still_make_the_battle_that_was_saved_from_them(stored_home, counterblow, tmp_path):
    counterblow(
        "simulate", "landing", "--rules", "grim", "--battles", 1, "--jobs", 1, "--save", tmp_path / "new"
    )
    (new,) = (tmp_path / "new").glob("*.json")
    fresh, saved = (files.read(path).record.battle for path in (new, stored_home / "autosave.jsonl"))
    for battle in (fresh, saved):
        assert (battle.name(1), battle.fighters[1].health.maximum) == ("Old Nan", 16)
    assert fresh.board.tiles == saved.board.tiles


def test_a_users_expedition_plays_to_its_end(stored_home):
    library = Library()
    story = library.get(Expedition, "salt")
    start = set_out(story, library.get(Warband, "river_folk"), library.rules(), story.difficulties[0], 0)
    end = play(start, HABITS["sense"], VETERAN)
    assert end.ending and end.battles
