"""An editor's changes and a text editor's, to the same file."""

import tomllib
from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from game.authoring import own_files
from game.authoring import scenarios as edits
from game.authoring.merging import Conflicts, merged
from game.authoring.writing import Writer
from game.content.abilities import Terrain
from game.content.library import Library
from game.content.model import ContentError
from game.content.scenarios import Exit, Hold, Scenario
from game.content.warriors import Trait, Warband, Warrior, Weapon
from tests.authoring.test_files import LANDING, NAN, comments, put


@pytest.fixture
def landing(home):
    put(home / "scenarios" / "landing.toml", LANDING)
    return Library().get(Scenario, "landing")


def by_hand(item, old, new):
    path = Library().file(item)
    assert old in path.read_text()
    return put(path, path.read_text().replace(old, new, 1))


def woods(scenario, *hexes):
    return edits.painted(scenario, hexes, Library().get(Terrain, "woods"))


def band(initials):
    names = {"a": "archer", "k": "knight", "s": "soldier", "w": "wolf", "o": "ogre"}
    return Warband(warriors=tuple(Library().get(Warrior, names[each]) for each in initials))


@pytest.mark.parametrize(
    ("opened", "edited", "filed", "expected"),
    [
        ("ak", "aks", "akw", "akws"),
        ("ak", "aks", "aks", "aks"),
        ("aks", "ak", "ks", "k"),
        ("aks", "sak", "aksw", "sakw"),
        ("aks", "aksw", "oaks", "oaksw"),
        ("aks", "sak", "as", "sa"),
        ("aak", "ak", "aakk", "akk"),
        ("ak", "akss", "k", "kss"),
    ],
)
def test_lists_keep_what_each_added_removed_and_moved(opened, edited, filed, expected):
    assert merged(band(opened), band(edited), band(filed), {}) == band(expected)


@pytest.mark.parametrize(("choice", "expected"), [("editor", "sak"), ("file", "kas")])
def test_two_different_leaders_are_asked_about(choice, expected):
    versions = band("aks"), band("sak"), band("kas")
    with pytest.raises(Conflicts) as found:
        merged(*versions, {})
    assert merged(*versions, dict.fromkeys(found.value.conflicts, choice)) == band(expected)


def test_one_warrior_can_be_moved_here_and_named_there(landing):
    by_hand(landing, 'at = "A2"', 'at = "A2", name = "Robin"')
    edited = edits.promoted(edits.moved(landing, ("blue", 1), 3), ("blue", 1))
    first, second = own_files.store(edited, landing).blue
    assert (first.name, first.at, second.at) == ("Robin", "d1", "a1")


def test_removing_what_the_file_has_changed_is_asked_about(landing):
    path = by_hand(landing, "points = 3", "points = 6")
    with pytest.raises(Conflicts) as found:
        own_files.store(edits.without_objective(landing, 0), landing)
    (conflict,) = found.value.conflicts
    assert (conflict.place, conflict.editor, conflict.file.points) == (("objectives", 1), None, 6)
    assert "points = 6" in path.read_text()


def test_a_choice_does_not_answer_for_a_later_change(landing):
    by_hand(landing, "rounds = 8", "rounds = 5")
    with pytest.raises(Conflicts) as found:
        own_files.store(replace(landing, rounds=9), landing)
    by_hand(landing, "rounds = 5", "rounds = 6")
    with pytest.raises(Conflicts):
        own_files.store(replace(landing, rounds=9), landing, choices={found.value.conflicts[0]: "editor"})


def test_a_board_grown_here_keeps_the_hexes_and_heights_changed_there(landing):
    by_hand(landing, '. . . w\n"""', '. ~ . w\n"""\nheights = "0002\\n0000"')
    stored = own_files.store(woods(edits.resized(landing, 5, 3), 0, 14), landing)
    assert "".join(stored.map.split()) == "t...." + ".~.w." + "....t"
    assert "".join(stored.heights.split()) == "00020" + "00000" + "00000"


def test_a_row_typed_in_at_the_end_is_kept(landing):
    by_hand(landing, ". . . w\n", ". . . w\nw w w w\n")
    assert "".join(own_files.store(woods(landing, 3), landing).map.split()) == "...t" + "...w" + "wwww"


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (lambda each: woods(each, 3), ". . . .\n", "r r r r\n. . . .\n"),
        (lambda each: edits.resized(each, 3, 2), ". . . w", ". . . #"),
    ],
    ids=["shifted", "cut off"],
)
def test_boards_whose_hexes_do_not_line_up_are_asked_about(landing, edit, old, new):
    by_hand(landing, old, new)
    with pytest.raises(Conflicts) as found:
        own_files.store(edit(landing), landing)
    assert [each.about for each in found.value.conflicts] == ["board"]


def test_a_file_that_was_deleted_meanwhile_comes_back_under_its_id(landing):
    Library().file(landing).unlink()
    assert own_files.store(replace(landing, name="The Ferry"), landing).id == "landing"


def test_a_file_that_is_a_link_stays_one(home, tmp_path):
    (home / "warriors").mkdir(parents=True)
    try:
        (home / "warriors" / "nan.toml").symlink_to(real := put(tmp_path / "shared" / "nan.toml", NAN))
    except OSError:
        pytest.skip("This system allows no links.")
    nan = Library().get(Warrior, "nan")
    own_files.store(replace(nan, cost=31), nan)
    assert "cost = 31" in real.read_text()


def test_a_key_that_no_editor_knows_is_merged_and_left_as_it_was_written():
    class Gifted(Warrior, kw_only=True):
        gifts: tuple[Trait, ...] = ()

    library = Library()
    swift, massive = library.get(Trait, "swift"), library.get(Trait, "massive")
    opened = Gifted(weapon=library.get(Weapon, "sword"), gifts=(swift,))
    filed, text = (
        replace(opened, gifts=(swift, massive)),
        'weapon = "sword"\ngifts = [ "Swift","massive" ] # two\n',
    )
    wanted = merged(opened, replace(opened, armour=2), filed, {})
    assert Writer(library).amended(text, filed, wanted) == text + "armour = 2\n"


def test_a_comment_moves_with_its_entry(landing):
    own_files.store(edits.promoted(landing, ("blue", 1)), landing)
    assert (
        'blue = [\n    { warrior = "archer", at = "A2" },  # on the roof\n'
        '    # The toll-keeper.\n    { warrior = "soldier", at = "a1" },  # asleep\n]\n'
    ) in Library().file(landing).read_text()


def test_a_comment_moves_with_its_table_and_those_between_tables_stay(landing):
    second = (
        '\n# The pack leader.\n[[amber]]\nwarrior = "ogre"  # slow\nat = "D1"\n\n# What wins.\n[[objectives]]'
    )
    path = by_hand(landing, "\n[[objectives]]", second)
    opened = Library().get(Scenario, "landing")
    led = own_files.store(edits.promoted(opened, ("amber", 1)), opened)
    assert comments(path.read_text())[5:9] == ["The pack leader.", "slow", "hungry", "What wins."]
    own_files.store(edits.dismissed(led, ("amber", 1)), led)
    assert comments(path.read_text())[5:8] == ["The pack leader.", "slow", "What wins."]


@pytest.mark.parametrize("text", [LANDING, LANDING.rstrip(), LANDING.replace("},  #", "}  # [a], b\n,  #")])
def test_after_any_rearranging_a_file_written_by_hand_reads_as_the_draft(home, text):
    path, chance = put(home / "scenarios" / "landing.toml", text), Random(len(text))
    scenario, guest = (
        Library().get(Scenario, "landing"),
        Warrior(name="A # ]", weapon=Weapon(name="Oar", damage=2)),
    )
    for _ in range(20):
        draft = scenario
        for side in chance.choices(["blue", "amber"], k=3):
            member = side, chance.randrange(len(draft.band(side)))
            edit, *arguments = chance.choice(
                [
                    (edits.placed, side, chance.choice([guest, *band("ak").warriors]), chance.randrange(7)),
                    (edits.moved, member, chance.randrange(7)),
                    (edits.dismissed, member),
                    (edits.promoted, member),
                    (edits.with_new_objective, chance.choice([Hold, Exit])),
                    (edits.without_objective, 0),
                ]
            )
            with suppress(ContentError):
                draft = edit(draft, *arguments)
        scenario = own_files.store(draft, scenario)
        assert scenario == draft
    assert tomllib.loads(path.read_text())["rounds"] == 8 and "The toll-keeper." in comments(path.read_text())
