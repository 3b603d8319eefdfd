"""An expedition's own file, and the save of one in progress."""

import json
import re
import shutil
from itertools import islice
from pathlib import Path

import pytest

from game.ai.players import LEVELS
from game.content.expeditions import Difficulty, Expedition, Leg, Place, Recovery
from game.content.library import Library
from game.content.model import ContentError
from game.content.warriors import Warband
from game.expedition import battles, camp, saving
from game.expedition.journey import set_out
from game.expedition.recovery import DAY
from game.saves.autosave import Autosave, summary
from game.saves.disk import SaveError
from tests.expedition.trips import HERO, decisions, expedition, in_battle, journey
from tools.expedition import HABITS, play

MANUAL = (Path(__file__).parents[2] / "docs" / "designer" / "expeditions.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
STORED = Path(__file__).parent / "stored"


def loaded(home, text):
    (home / "expeditions").mkdir(parents=True, exist_ok=True)
    (home / "expeditions" / "salt.toml").write_text(text, encoding="utf-8", newline="")
    return Library().get(Expedition, "salt")


def test_the_manuals_example_loads_from_the_users_folder_and_can_be_won(home):
    story = loaded(home, EXAMPLE)
    trip = set_out(story, Warband(warriors=(HERO,) * 3), Library().rules(), story.difficulties[0], 0)
    end = play(trip, HABITS["sense"], LEVELS["veteran"].decide)
    assert (end.ending, end.trail) == ("won", ("pans", "bridge", "town"))


@pytest.mark.parametrize("kind", [Expedition, Place, Recovery, Difficulty, Leg])
def test_the_manual_has_every_key(kind):
    assert [key for key in kind.__struct_fields__ if f"`{key}`" not in MANUAL] == []


def test_a_file_as_people_save_it_is_the_same_expedition(home):
    untidy = EXAMPLE.replace('to = "bridge"', 'TO = " Bridge "').replace("[[places]]", "[[Places]]")
    assert loaded(home, "\ufeff" + untidy.replace("\n", "\r\n")) == loaded(home, EXAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('to = "town"', 'to = "twon"', "places 2: roads: there is no place 'twon'. Did you mean 'town'"),
        ('to = "town"', 'to = "pans"', "the roads go in a circle"),
        ('at = "F2"', 'at = "Z9"', "places 3: "),
        ('id = "town"', 'id = "bridge"', "another place has the id 'bridge'"),
        ('scenario = "toll"', "", "places 2: it has foes, and no scenario"),
        ('at = "A2"', 'at = "A2"\nscenario = "toll"', "places 1: the company sets out from here"),
        ("3 + con", "3 + cno", "recovery: health_a_day: there is no stat 'cno'"),
        (', raises = "melee"', "", "talents 1: it needs 'raises' or 'trait'"),
        ("hours = 8", "hours = 0", "hours: it must be a whole number from 1 to 240"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_place(home, old, new, message):
    with pytest.raises(ContentError, match=rf"salt\.toml.*{re.escape(message)}"):
        loaded(home, EXAMPLE.replace(old, new))


def test_a_saved_journey_goes_on_with_the_same_dice():
    assert saving.load() is None
    trip = camp.rest(journey(ruleset="advantage"), DAY, "Hero")
    saving.store(trip)
    assert saving.load() == trip
    assert camp.rest(saving.load(), 2 * DAY) == camp.rest(trip, 2 * DAY)


def left_in_battle(trip, count):
    saving.store(trip)
    match = saving.match_of(trip)
    autosave = Autosave(match, saving.battle_path())
    for command in islice(decisions(match.record.battle), count):
        match.record.apply(command)
        autosave.sync()
    autosave.close()
    return match.record.battle


def test_a_battle_that_is_left_goes_on_where_it_was_and_is_not_the_title_screens():
    battle = left_in_battle(in_battle(journey(story=expedition(HERO))), 9)
    assert saving.match_of(saving.load()).record.battle.snapshot() == battle.snapshot()
    assert (battle.decisions, summary()) == (9, None)


def test_a_finished_battle_stays_finished_and_is_not_taken_for_the_next():
    trip = in_battle(journey())
    left_in_battle(trip, None)
    over = saving.match_of(trip).record.battle
    assert over.ending.winner == "blue"
    following = in_battle(battles.go_on(battles.conclude(trip, over, ())))
    assert saving.match_of(following).record.battle.decisions == 0


def edited(change):
    def damage(content):
        document = json.loads(content)
        change(document)
        return json.dumps(document).encode()

    return damage


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda content: content[:500], "cut short"),
        (lambda content: b"\xff\x00", "damaged"),
        (edited(lambda save: save.update(format=saving.FORMAT + 1)), "newer version"),
        (edited(lambda save: save["journey"].update(at="moon")), "not on its map"),
        (edited(lambda save: save["journey"].update(stage="battle")), "no battle at Home"),
        (edited(lambda save: save["journey"].update(at="keep")), "no road"),
        (edited(lambda save: save["journey"]["company"][0]["carried"].update(health=99)), "Hero has pools"),
    ],
)
def test_a_damaged_save_is_named_and_outlives_a_new_expedition(damage, message):
    saving.store(journey())
    saving.path().write_bytes(damaged := damage(saving.path().read_bytes()))
    with pytest.raises(SaveError, match=rf"journey\.json.*{message}"):
        saving.load()
    saving.begin(journey())
    assert (saving.load(), saving.path().with_name("journey.unread.json").read_bytes()) == (
        journey(),
        damaged,
    )


def test_a_save_from_the_first_version_opens_and_plays_on():
    shutil.copytree(STORED, saving.path().parent)
    trip = saving.load()
    assert (trip.at, trip.stage, trip.minutes, trip.company[0].learnt) == (
        "keep",
        "battle",
        12 * 60,
        ("Hardy",),
    )
    battle = saving.match_of(trip).record.battle
    assert battle.decisions == 2
    for command in decisions(battle):
        battle.apply(command)
    assert battles.conclude(trip, battle, ()).ending == "won"
