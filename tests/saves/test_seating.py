import json

import pytest
from msgspec import structs

from game import language
from game.battle.commands import AddWarrior, EndTurn, Oppose, TakeHit, Yield
from game.battle.record import Entry, Record
from game.content.library import Library
from game.content.scenarios import Leader, Scenario
from game.content.swapping import swapped
from game.records import medals
from game.records.best_moments import best_moments
from game.saves import files, seating
from game.saves.autosave import Autosave, resume
from game.saves.disk import SaveError
from game.saves.match import HUMAN, Match
from tests import arena
from tests.arena import Arena, Cast, Strike, caster, warrior
from tests.own_game import furnish
from tests.saves.matches import begin, play, whole

FIELD = "A . . Z\n B . . Y\nC . . ."


def table(people, drawing=FIELD, **given):
    match = begin(arena.setup(drawing, **given))
    seating.share_out(match, people)
    return match


def players(match):
    """For each warrior, its person's name or its seat."""
    everyone = range(len(match.record.battle.fighters))
    return [it.name if (it := match.person_of(who)) else match.player_of(who) for who in everyone]


def test_people_share_one_side_while_it_has_room_and_the_computer_plays_the_rest():
    assert players(table(2)) == ["Player 1", "Player 2", "veteran", "veteran", "veteran"]
    assert players(table(4)) == ["Player 1", "Player 3", "veteran", "Player 2", "Player 4"]
    assert (table(2).human_sides, table(4).human_sides) == (["blue"], ["blue", "amber"])
    assert not table(4).handed_over


def test_a_warrior_has_one_person_and_a_person_one_side():
    match = table(2)
    seating.take(match, "star", 1)
    assert players(match)[:3] == ["Player 1", "Player 1", "veteran"]
    seating.take(match, "star", 4)
    assert players(match) == ["veteran"] * 4 + ["Player 1"]
    assert match.human_sides == ["amber"]


def test_what_a_warrior_conjures_is_its_persons():
    fight = Arena("A . . Z", A=caster())
    fight.do(Cast(1, spell="summon", level=2), 9, 8)
    match = Match(Record(fight, [Entry(None, ())], []), {"blue": HUMAN, "amber": "recruit"})
    seating.share_out(match, 1)
    assert players(match) == ["Player 1", "recruit", "Player 1"]


def test_only_a_change_to_or_from_the_computer_is_a_change_of_hands():
    match = play(table(2), 1)
    seating.take(match, "star", 1)
    seating.leave(match, "moon")
    newcomer = seating.hand_over(match, "star")
    assert (players(match)[:2], match.handed_over) == (["Player 3"] * 2, False)
    seating.leave(match, newcomer)
    assert (players(match)[:2], match.handed_over) == (["veteran"] * 2, True)


def test_undo_keeps_everyone_seated_and_forgets_a_guest_who_is_no_more(tmp_path):
    match = table(2)
    match.record.apply(EndTurn())
    match.record.apply(AddWarrior("amber", warrior(), 1))
    seating.take(match, "moon", 5)
    seating.hand_over(match, "star")
    match.record.undo()
    match.record.undo()
    seating.rewind(match)
    assert players(match) == ["Player 3", "veteran", "veteran", "veteran", "veteran"]
    files.write(tmp_path / "save.json", match)
    assert whole(files.read(tmp_path / "save.json")) == whole(match)


def test_a_rematch_keeps_each_persons_side_and_place():
    match = play(table(3), 1)
    seating.leave(match, "star")
    setup = match.record.battle.setup
    again = seating.again(match, Record.begin(structs.replace(setup, scenario=swapped(setup.scenario))))
    assert players(again) == ["veteran", "Player 2", "veteran", "veteran", "veteran"]
    assert [each.name for each in again.people] == ["Player 2", "Player 3"] and not again.handed_over


@pytest.mark.parametrize(
    "typed, name", [("  Ærø \t Жук\n", "Ærø Жук"), (" \0", "Player 1"), ("n" * 40, "n" * 16)]
)
def test_a_name_is_tidied(typed, name):
    seating.rename(match := table(1), "star", typed)
    assert match.people[0].name == name


def test_the_autosave_keeps_each_change_of_seats_but_no_gamepad():
    match = table(4)
    autosave = Autosave(match)
    for change, *details in [
        (seating.rename, "star", "Ada"),
        (seating.leave, "moon"),
        (seating.hand_over, "key"),
    ]:
        play(match, 1, autosave.sync)
        change(match, *details)
        autosave.sync()
        assert whole(resume()) == whole(match)
    seating.give_gamepad(match, "star", 7)
    play(match, 1, autosave.sync)
    assert (resume().people[0].name, resume().people[0].gamepad) == ("Ada", None)
    autosave.close()


@pytest.mark.parametrize(
    "change, cause",
    [
        ({"mark": "moon"}, "same mark"),
        ({"mark": "teapot"}, "teapot"),
        ({"name": "A\0"}, "cannot be shown"),
        ({"name": "n" * 17}, "length"),
        ({"stints": [{"who": 1}]}, "same warrior"),
        ({"stints": [{"who": 3}]}, "cannot have warrior 3"),
        ({"stints": [{"who": 99, "until": 1}]}, "cannot have warrior 99"),
        ({"gone": True}, "cannot have warrior 0"),
        ({"stints": [{"who": 0, "since": 5}]}, "further than the battle"),
    ],
)
def test_impossible_seats_are_damage(tmp_path, change, cause):
    files.write(path := tmp_path / "save.json", table(2))
    save = json.loads(path.read_text())
    save["seats"]["people"][0] |= change
    path.write_text(json.dumps(save))
    with pytest.raises(SaveError, match=f"save.json is damaged.*{cause}"):
        files.read(path)


@pytest.mark.parametrize(
    "people, beaten, obstacle", [(2, True, None), (1, False, "as an ally"), (3, False, None)]
)
def test_a_medal_is_for_people_with_no_computer_beside_them_and_no_person_against(people, beaten, obstacle):
    library = Library()
    scenario = library.get(Scenario, "sparring")
    match = begin(arena.Setup(scenario, library.rules_for(scenario)))
    seating.share_out(match, people)
    match.record.apply(Yield("amber"))
    assert bool(medals.earned(match, library).beaten) == beaten
    said = medals.obstacle(match, library)
    assert obstacle in said if obstacle else said is None


def test_a_deed_is_the_moment_of_whoever_had_the_warrior_then():
    fight = Arena("A Z\n Y B", A=warrior(melee=5), Y=warrior(health=4))
    match = Match(Record(fight, [Entry(None, ())], []), {"blue": HUMAN, "amber": HUMAN})
    seating.share_out(match, 4)

    def do(command, *dice):
        match.record.history.append(Entry(command, tuple(fight.do(command, *dice))))

    do(Strike(fight.Z.number))
    do(TakeHit(), 6, 5)  # a Full, for the sword's 6
    seating.hand_over(match, "star")
    do(Strike(fight.Y.number))
    do(TakeHit(), 6, 5)
    assert {person.name: moment.text for person, moment in best_moments(match)} == {
        "Player 1": "A dealt 6 to Z.",
        "Player 2": "Y stood ready.",
        "Player 3": "B stood ready.",
        "Player 4": "Z took 6 from A, and stood.",
        "Player 5": "A felled Y.",
    }


def test_felling_the_leader_is_the_deciding_blow():
    fight = Arena("A Z", objectives=(Leader("blue"),), Z=warrior(health=6))
    match = Match(Record(fight, [Entry(None, ())], []), {"blue": HUMAN, "amber": HUMAN})
    seating.share_out(match, 2)
    for command, *dice in [(Strike(fight.Z.number),), (TakeHit(), 6, 5)]:
        match.record.history.append(Entry(command, tuple(fight.do(command, *dice))))
    assert best_moments(match)[0][1].text == "A felled their leader, Z."


def test_a_counterblow_is_the_defenders_moment():
    fight = Arena("A Z")
    match = Match(Record(fight, [Entry(None, ())], []), {"blue": HUMAN, "amber": HUMAN})
    seating.share_out(match, 2)
    for command, *dice in [(Strike(fight.Z.number),), (Oppose(), 1, 2)]:
        match.record.history.append(Entry(command, tuple(fight.do(command, *dice))))
    lost = fight.A.health.maximum - fight.A.health.points
    assert lost and best_moments(match)[1][1].text == f"Z made A pay {lost} for attacking."


def test_a_table_opens_again_however_long_the_word_for_a_player_is(home):
    furnish(home, {"locales/de.po": 'msgid "Player {n}"\nmsgstr "{n}. Teilnehmerin am Tisch"'})
    language.speak("de", home / "locales")
    assert players(files.read(files.save_named("long", table(2))))[:2] == ["1", "2"]
