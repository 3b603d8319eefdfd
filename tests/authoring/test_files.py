import codecs
import tomllib

import pytest
from msgspec.structs import replace

from game.authoring import own_files, sharing
from game.authoring import scenarios as edits
from game.authoring.arrivals import examine
from game.content.abilities import Terrain
from game.content.library import Library, shipped
from game.content.model import ContentError
from game.content.rules import Rules
from game.content.scenarios import Exit, Hold, Scenario
from game.content.warriors import Attributes, Tradition, Trait, Warband, Warrior, Weapon
from game.saves.disk import SaveError
from tests.authoring.importing import imported
from tests.own_game import furnish

NAN = """# Nan, as played on Thursdays.
Name = "Nan"   # not Nancy
cost = 30
WEAPON = "Sword"  # her mother's
traits = [
    "swift",    # for her age
    "massive",  # stubborn
]

[attributes]
# She rows.
STR = 2  # both arms
dex = 1
"""
LANDING = '''# By the ferry.
rounds = 8  # until dusk
map = """
. . . .
. . . w
"""
blue = [
    # The toll-keeper.
    { warrior = "soldier", at = "a1" },  # asleep
    { warrior = "archer", at = "A2" },  # on the roof
]

[[amber]]
warrior = "wolf"  # hungry
at = "C2"

[[objectives]]
# The jetty.
kind = "hold"
hexes = ["B1"]
points = 3  # short
'''


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def comments(text):
    return [line.partition("#")[2].strip() for line in text.splitlines() if "#" in line]


@pytest.mark.parametrize("kind", [Warrior, Warband, Scenario])
def test_whatever_is_shipped_reads_back_the_same_when_stored(kind):
    for item in Library().every(kind)[::3]:
        stored = own_files.store(item)
        assert replace(stored, id=item.id) == item
        assert Library().get(kind, item.id) == item  # the shipped one is not hidden


def test_a_file_names_things_by_id_and_draws_its_board(home):
    library = Library()
    scenario = edits.resized(
        edits.blank("Två Öar", library.every(Terrain), library.get(Warrior, "soldier")), 3, 2
    )
    own_files.store(edits.painted(scenario, {0}, library.get(Terrain, "woods")))
    assert (home / "scenarios" / "två_öar.toml").read_text(encoding="utf-8") == (
        'name = "Två Öar"\nrounds = 12\n\nmap = """\nt . .\n . . .\n"""\n\n'
        'blue = [\n    { warrior = "soldier", at = "B2" },\n]\namber = [\n    { warrior = "soldier", at = "C2" },\n]\n'
    )


@pytest.mark.parametrize("name", ['../a "b" \\ c', "???", "CON", "Knight", "x = 1 # '''"])
def test_any_name_stays_text_and_gets_a_file_of_its_own(home, name):
    warrior = Warrior(name=name, text=name, weapon=Weapon(name=name, damage=3))
    first, second = own_files.store(warrior), own_files.store(warrior)
    assert replace(first, id="") == warrior
    assert {path.stem for path in (home / "warriors").iterdir()} == {first.id, second.id}
    assert len({first.id, second.id, "con", "knight"}) == 4


@pytest.mark.parametrize(
    "saved_as", [str.encode, lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode()]
)
def test_editing_a_warrior_keeps_its_comments_spelling_and_line_ends(home, saved_as):
    path, library = put(home / "warriors" / "Nan.TOML", saved_as(NAN)), Library()
    nan = library.get(Warrior, "nan")
    edited = replace(
        nan,
        attributes=Attributes(dex=1, wil=3),
        weapon=library.get(Weapon, "axe"),
        traits=(*nan.traits, library.get(Trait, "fearsome")),
        armour=2,
    )
    assert own_files.store(edited, nan) == edited
    text = path.read_bytes().decode()
    assert comments(text) == comments(NAN)
    assert 'WEAPON = "axe"' in text
    assert text.count("\r\n") == text.count("\n") * (b"\r" in saved_as(NAN))


def test_editing_a_scenario_keeps_its_comments(home):
    path, library = put(home / "scenarios" / "landing.toml", LANDING), Library()
    edited = opened = library.get(Scenario, "landing")
    edited = edits.moved(edited, ("blue", 0), 2)
    edited = edits.placed(edited, "blue", library.get(Warrior, "knight"), 3)
    edited = edits.placed(edited, "amber", Warrior(name="Guest", weapon=Weapon(name="Oar", damage=2)), 0)
    edited = edits.with_new_objective(edits.with_objective(edited, 0, points=5), Exit)
    edited = edits.painted(replace(edited, rounds=9), {0}, 1)
    assert own_files.store(edited, opened) == edited
    assert comments(path.read_text()) == comments(LANDING)
    assert "terrain" not in path.read_text()


def test_a_key_changed_by_hand_while_the_editor_is_open_survives(home):
    path = put(home / "warriors" / "nan.toml", NAN)
    nan = Library().get(Warrior, "nan")
    put(path, NAN.replace("cost = 30", "cost = 31"))
    stored = own_files.store(replace(nan, armour=1), nan)
    assert (stored.cost, stored.armour) == (31, 1)


def test_what_the_game_could_not_read_back_leaves_the_old_file(home):
    path = put(home / "warriors" / "nan.toml", NAN)
    nan = Library().get(Warrior, "nan")
    with pytest.raises(ContentError, match="armour"):
        own_files.store(replace(nan, armour=9), nan)
    assert path.read_text() == NAN


def test_an_export_needs_nothing_else_in_another_home(home, tmp_path, monkeypatch):
    put(home / "gear" / "mine.toml", "[oar]\ndamage = 4")
    put(home / "terrain" / "mine.toml", '[reeds]\nsymbol = "v"\ncover = 1')
    put(home / "warriors" / "imp_of_mine.toml", 'weapon = "oar"')
    put(
        home / "traditions" / "tide.toml",
        'attribute = "wil"\nfavoured = "move"\nweak = "heal"\n'
        'summons = [{ level = 1, creature = "imp_of_mine" }]',
    )
    put(home / "warriors" / "nan.toml", 'weapon = "oar"\ntradition = "tide"\ntraits = ["swift"]')
    put(home / "warbands" / "folk.toml", 'warriors = ["nan", "archer"]')
    put(home / "scenarios" / "landing.toml", LANDING.replace(". w", "v w").replace("wolf", "nan"))
    items = [Library().get(*each) for each in ((Scenario, "landing"), (Warband, "folk"), (Warrior, "nan"))]
    paths = [sharing.export(item) for item in items]
    monkeypatch.setenv("COUNTERBLOW_HOME", str(tmp_path / "elsewhere"))
    for item, path in zip(items, paths, strict=True):
        assert Library().find(type(item), str(path)) == item
        imported(path)
        assert Library().get(type(item), item.id) == item
        assert examine(path).is_known


def test_an_import_under_a_taken_name_goes_beside_it_or_replaces_only_one_s_own(home, tmp_path):
    mine = put(home / "warriors" / "nan.toml", NAN)
    theirs = put(tmp_path / "nan.toml", NAN.replace("30", "12"))
    assert not examine(theirs).is_known
    assert (imported(theirs).name, mine.read_text()) == ("Nan 2", NAN)
    assert comments((home / "warriors" / "nan_2.toml").read_text()) == comments(NAN)
    assert imported(theirs, "theirs").cost == Library().get(Warrior, "nan").cost == 12
    assert imported(put(tmp_path / "knight.toml", 'weapon = "axe"'), "theirs").id == "knight_2"


def test_a_ruleset_is_imported(tmp_path):
    imported(put(tmp_path / "Brisk.toml", 'base = "ratio"\nrepeat_penalty = 2'))
    assert Library().get(Rules, "brisk").repeat_penalty == 2


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("photo.png", b"\x89PNG", "not a PNG"),
        ("save.json", "{}", "counterblow replay"),
        ("empty.toml", "", "empty"),
        ("cut.toml", NAN[:40], "not valid TOML"),
        ("huge.toml", "#" * 300_000, "over the limit"),
        ("project.toml", '[project]\nname = "x"', "none of the things"),
        ("gear.toml", "[oar]\ndamage = 400", "0 to 99"),
        ("band.toml", 'warriors = ["archr"]', "Did you mean 'archer'"),
        ("nan.toml", 'weapon = "axe"\nlook = { head = "hoood" }', "Did you mean 'hood'"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_anything_else_is_refused_by_name_and_nothing_is_written(home, tmp_path, name, content, cause):
    with pytest.raises((ContentError, SaveError), match=f"{name}.*{cause}"):
        examine(put(tmp_path / name, content))
    assert not home.exists()


def test_users_are_those_that_name_a_warrior_and_guests_those_with_no_file(home):
    put(home / "warriors" / "nan.toml", NAN)
    put(home / "warbands" / "folk.toml", 'warriors = ["nan"]')
    put(home / "warbands" / "other.toml", 'warriors = ["archer", { name = "Odd", weapon = "axe" }]')
    library = Library()
    assert [each.id for each in own_files.users_of(library.get(Warrior, "nan"), library)] == ["folk"]
    assert {guest.name: host.id for guest, host in own_files.guests(library).items()} == {"Odd": "other"}


def test_an_expedition_is_a_user_of_its_warriors_and_scenarios(home):
    put(home / "warriors" / "nan.toml", NAN)
    put(home / "scenarios" / "landing.toml", LANDING)
    road = (shipped() / "expeditions" / "last_fire.toml").read_text(encoding="utf-8")
    put(home / "expeditions" / "road.toml", road.replace('"ford"', '"landing"').replace('"wolf"', '"nan"'))
    library = Library()
    for item in library.get(Warrior, "nan"), library.get(Scenario, "landing"):
        assert "road" in [each.id for each in own_files.users_of(item, library)]


def test_one_that_only_hides_a_shipped_one_has_no_users(home):
    put(home / "warriors" / "soldier.toml", NAN)
    library = Library()
    assert own_files.users_of(library.get(Warrior, "soldier"), library) == []


def test_the_last_objective_can_be_taken_from_a_file_and_another_put_in(home):
    path = put(home / "scenarios" / "landing.toml", LANDING)
    opened = Library().get(Scenario, "landing")
    bare = own_files.store(edits.without_objective(opened, 0), opened)
    assert not tomllib.loads(path.read_text()).get("objectives")
    assert len(own_files.store(edits.with_new_objective(bare, Hold), bare).objectives) == 1


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "text",
    [
        NAN,
        'weapon = "sword"\nattributes.dex = 1\ncost = 3\nattributes.str = 2\nlook.head = "hood"',
        "\"Weapon\".damage = 3\n[ Attributes ]\n'DEX' = 0x1\n[[traits]]\nfear = 1\n[look]\n[[traits]]\npace = 1\n",
    ],
    ids=["inline", "dotted", "headed"],
)
def test_whatever_loads_can_be_imported_and_edited(tmp_path, text, line_end):
    sent = put(tmp_path / "nan.toml", text.replace("\n", line_end).encode())
    nan, library = imported(sent), Library()
    library.file(nan).write_bytes(sent.read_bytes())
    edited = replace(
        nan,
        text="Changed.",
        attributes=Attributes(dex=2, wil=3),
        weapon=library.get(Weapon, "axe"),
        traits=(*nan.traits[1:], library.get(Trait, "fearsome")),
        look=replace(nan.look, body="plate"),
    )
    assert own_files.store(edited, nan) == edited


def test_a_warrior_is_not_stored_so_as_to_spoil_a_tradition_that_summons_it(home):
    pet = own_files.store(Warrior(name="Pet", weapon=Library().get(Weapon, "sword")))
    (home / "traditions").mkdir()
    (home / "traditions" / "kennel.toml").write_text(
        'attribute = "wil"\nfavoured = "summon"\nweak = "ward"\nsummons = [{ level = 2, creature = "pet" }]'
    )
    with pytest.raises(ContentError, match=r"kennel\.toml.*cannot have a Tradition"):
        own_files.store(replace(pet, tradition=Library().get(Tradition, "pyromancy")), pet)
    assert Library().get(Tradition, "kennel").summons[0].creature == pet


def test_a_warrior_keeps_a_name_that_an_event_calls_it_by(home):
    furnish(
        home,
        {
            "warriors/bob.toml": 'name = "Bob"\nweapon = "sword"',
            "scenarios/wake.toml": """rounds = 6
map = ". . ."
blue = [{ warrior = "bob", at = "A1" }]
amber = [{ warrior = "goblin", at = "C1" }]
events = [{ name = "Oh", who = "Bob", if = "not able", do = [{ lose = "health" }] }]""",
        },
    )
    bob = Library().get(Warrior, "bob")
    with pytest.raises(ContentError, match=r"wake\.toml"):
        own_files.store(replace(bob, name="Robert"), bob)
    assert Library().get(Warrior, "bob") == bob
