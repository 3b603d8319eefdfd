"""What 0.2.0 stored, written by its own code. These files are never made again.

They are of one small game, the pack `marsh.zip`, which has every kind of content. `home/` is a user's folder that has taken
it in over two files of its own. `battles/` has one battle at three moments, with seats, rulings and real dice, and `journeys/`
has the expedition before and after the battle that `home/` is in. `expected.json` is what that release read from them.
Nothing here rests on a number in `data/`.
"""

import copy
import hashlib
import json
import shutil
from pathlib import Path

import msgspec
import pytest

from game.authoring import arrivals, drafts, imports
from game.battle.commands import Command
from game.cli.app import run
from game.content.library import FOLDERS, Library
from game.content.scenarios import Scenario
from game.content.warriors import Warrior, Weapon
from game.expedition import battles, camp, events, runs, saving
from game.language import translated
from game.records import honours, past_battles
from game.saves import autosave, document, files, languages, playtest, settings, stand
from game.saves.verifying import alike, discrepancy
from tests.released import shapes
from tests.released.shapes import is_within
from tests.released.test_format1 import facts_of, played_out

STORED = Path(__file__).parent / "format2"
#: An item has these from the game's own content, which may change.
INHERITED = ("base", "definitions", "family", "terrain", "rules")


def stored(name):
    return json.loads((STORED / name).read_bytes())


def plain(value):
    return json.loads(msgspec.json.encode(value, order="deterministic"))


EXPECTED = stored("expected.json")
SAVES = EXPECTED["saves"]


@pytest.fixture
def stored_home(home):
    return shutil.copytree(STORED / "home", home)


def test_no_file_has_been_changed_added_or_removed():
    lines = STORED.with_suffix(".sha256").read_text("ascii").splitlines()
    assert dict(line.split()[::-1] for line in lines) == {
        path.relative_to(STORED).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in STORED.rglob("[!.]*.*")
    }


def test_all_that_it_could_have_stored_is_still_read_and_means_the_same():
    assert [*shapes.breaks(stored("schema.json"), shapes.schema())] == []


@pytest.mark.parametrize(
    ("part", "key", "change", "told"),
    [
        (
            "OpenRound",
            "step",
            {"enum": ["BeginRound"]},
            "save.state.steps.items: it no longer takes OpenRound",
        ),
        ("Use", "target", {"default": 0}, "target: its default has changed"),
        ("Person", "name", {"maxLength": 8}, "name: its maxLength is tighter"),
        ("Person", "mark", {"enum": ["star"]}, "mark: it no longer takes 'moon'"),
    ],
)
def test_a_change_that_would_spoil_a_save_is_seen(part, key, change, told):
    new = copy.deepcopy(old := stored("schema.json"))
    new["parts"][part]["properties"][key] |= change
    assert any(each.endswith(told) for each in shapes.breaks(old, new))


@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_as_it_was_left_and_replays_to_the_same_events(name):
    match = files.read(STORED / name)
    assert facts_of(match) | {"people": plain(match.people)} == SAVES[name]
    assert discrepancy(match.record) is None


@pytest.mark.parametrize("name", [name for name in SAVES if name.endswith(".json")])
def test_nothing_of_a_save_is_lost_by_opening_it_and_saving_it_again(name):
    old, new = stored(name), json.loads(document.encode(files.read(STORED / name)))
    assert all(is_within(old[key], new[key]) for key in ("seats", "setup", "state", "undoable", "history"))


@pytest.mark.parametrize("name", ["battles/table_answer.json", "battles/table_dice.json"])
def test_an_unfinished_attack_goes_on_as_it_did_in_that_release(name):
    match, end = files.read(STORED / name), files.read(STORED / "battles/table_end.json").record
    for entry in end.history[len(match.record.history) :]:
        assert alike(match.record.apply(entry.command), entry)
    assert match.record.battle.snapshot() == end.battle.snapshot()


def test_what_could_be_undone_still_can_and_the_computer_plays_on_from_there():
    match = files.read(STORED / "battles/table_dice.json")
    assert len(match.record.undoable) > 2
    while match.record.undoable:
        match.record.undo()
    assert discrepancy(played_out(match).record) is None


def test_continue_and_load_find_their_battles(stored_home):
    assert is_within(facts_of(autosave.resume(pytest.fail)), SAVES["home/autosave.jsonl"])
    assert [each.name for each in files.listing()] == ["The examination"] and files.exists("The examination")


@pytest.mark.parametrize(
    ("name", "load"),
    [
        ("settings.json", lambda: settings.load()[0]),
        ("stand.json", stand.load),
        ("record/honours.json", lambda: honours.load()[0]),
        ("record/runs.json", lambda: {"runs": runs.load()}),
        ("expedition/journey.json", lambda: {"journey": saving.load()}),
        ("imports/salt_marsh/import.json", lambda: imports.imports()[0]),
    ],
)
def test_the_game_finds_a_file_and_reads_all_of_it(name, load, stored_home):
    assert is_within(stored(f"home/{name}"), {"format": stored(f"home/{name}")["format"]} | plain(load()))


def test_the_record_lists_its_battle(stored_home):
    (battle,) = past_battles.listing()
    assert (battle.save.scenario, battle.outcome.state.ending.winner) == ("The Sluice", "blue")


def test_the_lab_reads_the_playtest(stored_home, capsys):
    assert run(["playtest", "--jobs", "1", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    people = {key: each["estimate"] for key, each in found["people"].items()}
    assert (found["battles"], people["rating"], people["decision_seconds"]) == (1, 4, 2.5)
    (lesson,) = map(playtest.read_lesson, playtest.lessons_in(playtest.folder()))
    assert (lesson.lesson, lesson.steps[lesson.left_at]) == ("Wading", "Your turn")


def test_unsaved_work_is_offered_whole(stored_home):
    waiting = drafts.waiting()
    assert sorted(each.draft.item.name for each in waiting) == ["Half done", "Upend"]
    for each in waiting:
        assert is_within(json.loads(each.path.read_bytes())["draft"]["item"], plain(each.draft.item))


@pytest.mark.parametrize("name", ["event", "victory"])
def test_an_expedition_opens_whole(name):
    path = f"journeys/{name}.json"
    assert is_within(stored(path)["journey"], plain(saving.read(STORED / path)))


def test_an_expedition_goes_from_its_event_to_the_battle_that_is_under_way(stored_home):
    journey = events.go_on(saving.read(STORED / "journeys/event.json"))
    assert camp.march(journey, journey.roads[0]).company == saving.load().company


def test_an_expeditions_battle_is_taken_up_and_ends_as_it_did(stored_home):
    match = saving.match_of(journey := saving.load())
    assert is_within(facts_of(match), SAVES["home/expedition/battle.jsonl"])
    for command in msgspec.convert(stored("journeys/rest_of_the_battle.json"), list[Command]):
        match.record.apply(command)
    now, then = (
        battles.conclude(journey, match.record.battle, match.record.events()),
        saving.read(STORED / "journeys/victory.json"),
    )
    assert (now.stage, now.coins, now.spoils) == ("victory", then.coins, then.spoils)
    assert [each.carried for each in now.company] == [each.carried for each in then.company]
    won = battles.go_on(then)
    assert camp.march(won, won.roads[0]).ending == "won"


def own_content():
    """By place, less what comes from the game's own."""

    def own(value):
        if isinstance(value, dict):
            return {
                key: own(each) for key, each in value.items() if key not in INHERITED or isinstance(each, str)
            }
        return [*map(own, value)] if isinstance(value, list) else value

    library = Library()
    return {
        f"{folder}/{key}": own(plain(library.get(kind, key)))
        for kind, folder in FOLDERS.items()
        for key in library.own_ids(kind)
    }


@pytest.mark.parametrize("source", ["home", "marsh.zip"])
def test_content_of_every_kind_is_read_as_it_was(source, home):
    if source == "home":
        shutil.copytree(STORED / source, home)
    else:
        assert arrivals.examine(STORED / source).take("theirs").title == "Salt Marsh"
    found = own_content()
    assert [
        place for place, item in EXPECTED["content"].items() if not is_within(item, found.get(place))
    ] == []
    assert Library().get(Scenario, "sluice").rules.id == "tide"
    languages.take_up("de")
    assert translated("The Sluice") == "Die Schleuse"


def test_undoing_the_import_brings_back_what_it_replaced(stored_home):
    assert not imports.undo(imports.import_called("Salt Marsh")).edited
    library = Library()
    assert (library.get(Warrior, "hag").name, library.get(Weapon, "paddle").damage) == ("My own hag", 9)
    assert not library.own_ids(Scenario)
