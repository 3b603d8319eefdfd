"""Files as people save them, and files that are wrong."""

import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.battle.battle import Battle
from game.battle.setup import Setup
from game.content.library import Library
from game.content.model import ContentError
from game.content.reading import MOST_BYTES, build, read_table
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.warriors import Tradition, Warband, Warrior, Weapon
from tests.battle.mixtures import play_out

FILES = {
    "gear/mine.toml": "[flail]\ndamage = 7\n\n[dart]\ndamage = 3\nrange = 4\n",
    "warriors/zoé.toml": 'name = "Zoé"\nweapon = "flail"\nmissile = "dart"\nskills = { melee = 4 }\n',
    "rulesets/ours.toml": 'base = "exchange"\nguard = "until_turn"\nhealth = "9 + con"\n',
    "scenarios/yard.toml": '''name = "Yard"
rounds = 4
map = """
. t .
 . r .
"""
blue = [{ warrior = "zoé", at = "a1" }]
amber = [{ warrior = "zoé", at = "c2" }]

[[objectives]]
kind = "hold"
hexes = ["b2"]
points = 2
''',
}


def write(home, name, text):
    path = home / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


@pytest.fixture
def files(home):
    return {name: write(home, name, text) for name, text in FILES.items()}


def refusal(kind, key):
    with pytest.raises(ContentError) as error:
        Library().find(kind, str(key))
    return str(error.value)


def shouted(text):
    return "\n".join(line if line.startswith("name") else line.upper() for line in text.splitlines())


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", " \t\n\n").rstrip(),
        lambda text: re.sub(r'"([^"\n]+)"', r'" \1 "', text),
        lambda text: re.sub(r"= (\d+)", r'= "\1"', text),
        lambda text: unicodedata.normalize("NFD", text),
        shouted,
    ],
    ids=["bom", "crlf", "cr", "blanks", "padded", "quoted numbers", "accents", "capitals"],
)
def test_files_as_people_save_them_give_the_same_battle(home, files, saved):
    def load():
        library = Library()
        setup = Setup(library.get(Scenario, "Yard"), library.rules("ours"))
        return setup.rules, setup.scenario.blue, play_out(Battle(setup))

    clean = load()
    for name, text in FILES.items():
        files[name].unlink()
        folder, file = name.split("/")
        write(home, f"{folder}/{unicodedata.normalize('NFD', file).upper()}", saved(text))
    assert load() == clean


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ("# soon\n", "it is empty"),
        ('name = "Ya', "it is not valid TOML"),
        ("#" * (MOST_BYTES + 1), "over the limit of 250,000 bytes"),
        ("a = " + "[" * 100_000, "nested too deeply"),
        ("a" + ".a" * 100_000 + " = 1", "nested too deeply"),
        ("[a" + '."a b"' * 30_000 + "]", "nested too deeply"),
        ("rounds = " + "9" * 5000, "it is not valid TOML"),
        ('\nname = "Zoé"'.encode("cp1252"), "line 2 is not UTF-8"),
        ('name = "Zoé"'.encode("utf-16"), "Save the file as UTF-8"),
        ('name = "a"\nNAME = "b"', "'name' is given twice"),
        ('name = "a\\u0000"', "name: it has a control character"),
    ],
    ids=lambda value: str(value)[:20],
)
@pytest.mark.parametrize("kind", [Scenario, Rules])
def test_a_broken_file_is_refused_by_name(home, kind, text, cause):
    path = write(home, "broken.toml", text)
    message = refusal(kind, path)
    assert message.startswith(f"{path}: ")
    assert cause in message


def test_what_is_no_file_is_refused_by_name(home):
    (home / "folder.toml").mkdir(parents=True)
    assert refusal(Scenario, home / "folder.toml").endswith("folder.toml: it is not a file")
    assert "gone.toml: it cannot be read" in refusal(Scenario, home / "gone.toml")
    for name in ("x" * 5000, "~nobody-at-all/x", ""):
        assert "there is no scenario" in refusal(Scenario, name)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("armour = 7", "armour: it must be a whole number from 0 to 4, not 7"),
        ("armour = 1.5", "armour: it must be a whole number from 0 to 4, not 1.5"),
        ('health = "lots"', 'health: it must be a whole number from 1 to 999, not "lots"'),
        ("attributes = { dex = -6 }", "attributes: dex: it must be a whole number from -5 to 5, not -6"),
        ("skills = 3", "skills: it must be a table of keys and values in { }, not 3"),
        ('shield = "yes"', 'shield: it must be true or false, not "yes"'),
        ('traits = "swift"', 'traits: it must be a list in [ ] of at most 40 entries, not "swift"'),
        ("traits = [{}, 4]", "traits 2: it must be the id of a trait, in quotes, not 4"),
        (
            f'hint = "{"x" * 601}"',
            "hint: it must be text in quotes of at most 600 characters, not text of 601",
        ),
        (
            "look = { pose = [1, 2, 300] }",
            "look: pose 3: it must be a whole number from -180 to 180, not 300",
        ),
        ("missile = { range = 3 }", "missile: it needs 'damage', which is a whole number from 0 to 99"),
        ('missile = "flail"', "its missile has no range"),
        ("armor = 1", "there is no key 'armor'. Did you mean 'armour'?"),
        ("skills = { mele = 1 }", "skills: there is no key 'mele'. Did you mean 'melee'?"),
        ('missile = "darts"', "missile: there is no weapon 'darts'. Did you mean 'dart'?"),
    ],
)
def test_a_mistake_is_put_in_plain_words_with_its_place(home, files, line, message):
    path = write(home, "warriors/new.toml", f'weapon = "flail"\n{line}')
    assert refusal(Warrior, "new").startswith(f"{path}: {message}")


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("actions=9", "--set: actions: it must be a whole number from 1 to 6"),
        ("low_share=nan", "--set: low_share: it must be a number from 0 to 0.9"),
        ("unopposed=100", 'it must be one of "half", "zero" or a whole number from 0 to 99'),
        ("gaurd=per_foe", "Did you mean 'guard'?"),
        ("guard=perfoe", "Did you mean 'per_foe'?"),
        ("guard", "write it as KEY=VALUE"),
        ("health=20+conn", "health: there is no stat 'conn'. Did you mean 'con'?"),
        ("spending=advantages", "spending = advantages needs dice = d20_advantage"),
        ("full_at=2", "must rise in that order"),
    ],
)
def test_a_dial_turned_wrongly(setting, message):
    with pytest.raises(ContentError, match=re.escape(message)):
        Library().rules(settings=[setting])


def test_dials_are_turned_by_their_bare_names():
    rules = Library().rules("table", ["Repeat_Penalty = 4", "backfire=TRUE", "unopposed=2", "shove_hit=4"])
    assert (rules.repeat_penalty, rules.backfire, rules.unopposed, rules.shove_hit, rules.dice) == (
        4,
        True,
        2,
        "4",
        "d20",
    )


ANYTHING = st.recursive(
    st.integers()
    | st.floats()
    | st.booleans()
    | st.text(max_size=5)
    | st.dates()
    | st.sampled_from(["flail", "hold"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["kind", "at", "warrior", "damage", "hexes", "pose", "level", "str"]),
            inner,
            max_size=3,
        )
    ),
    max_leaves=4,
)


@pytest.mark.parametrize(
    ("kind", "table"),
    [
        (Warrior, {"weapon": {"damage": 1}}),
        (Tradition, {"attribute": "int", "favoured": "heal", "weak": "ward"}),
        (
            Scenario,
            {
                "rounds": 1,
                "map": "..",
                "terrain": [{"symbol": "."}],
                "blue": [{"warrior": {"weapon": {"damage": 1}}, "at": "a1"}],
                "amber": [{"warrior": {"weapon": {"damage": 1}}, "at": "b1"}],
            },
        ),
    ],
)
@settings(max_examples=20)
@given(value=ANYTHING)
def test_any_value_under_any_key_loads_or_is_refused_in_our_own_words(kind, table, value):
    library = Library()
    for key in kind.__struct_fields__:
        try:
            assert isinstance(build(kind, table | {key: value}, "file", library.get), kind)
        except ContentError as error:
            assert str(error).startswith("file: ")
            assert not re.search(r"Expected|Object|`\$", str(error))


def test_a_file_cut_anywhere_loads_or_is_refused_by_name(home, files):
    text, library, refused = FILES["scenarios/yard.toml"].encode(), Library(), 0
    for length in range(len(text)):
        path = write(home, "cut.toml", text[:length])
        try:
            library.find(Scenario, str(path))
        except ContentError as error:
            refused += str(error).startswith(f"{path}: ")
    assert refused == len(text) - 4  # whole without the objective, in three ways, or without its last newline


def test_files_that_lead_back_to_themselves(home, files):
    write(home, "rulesets/hen.toml", 'base = "egg"')
    write(home, "rulesets/egg.toml", 'base = "hen"')
    assert "hen.toml leads back to itself" in refusal(Rules, "hen")
    write(home, "warriors/imp.toml", 'weapon = "flail"\ntradition = "imps"')
    school = (
        'attribute = "int"\nfavoured = "heal"\nweak = "ward"\nsummons = [{ level = 1, creature = "imp" }]'
    )
    write(home, "traditions/imps.toml", school)
    assert "imp.toml leads back to itself" in refusal(Warrior, "imp")
    for link in range(30):
        write(home, f"rulesets/link{link}.toml", f'base = "link{link + 1}"')
    assert "through more than 20 files" in refusal(Rules, "link0")


def test_one_broken_file_hides_no_other(home, files):
    broken = {write(home, name, "[x") for name in ("gear/a.toml", "warriors/a.toml", "terrain/a.toml")}
    broken.add(write(home, "gear/half.toml", "[good]\ndamage = 1\n[bad]\ndamage = -1"))
    library = Library()
    assert {"good", "flail"} <= {weapon.id for weapon in library.every(Weapon)}
    assert "zoé" in {warrior.id for warrior in library.every(Warrior)}
    assert library.get(Scenario, "yard").rounds == 4
    assert {path for path in library.faults if home in path.parents} == broken


def test_the_users_file_takes_the_place_of_a_shipped_one_and_can_be_based_on_it(home):
    write(home, "rulesets/exchange.toml", "actions = 4")
    write(home, "rulesets/mine.toml", "repeat_penalty = 1")
    write(home, "rulesets/table.toml", 'base = "table"\nactions = 2')
    library = Library()
    assert (library.rules().actions, library.rules("mine").actions) == (4, 4)
    assert (library.rules("table").actions, library.rules("table").dice) == (2, "d20")


def test_an_item_loaded_by_path_is_like_one_loaded_by_id(tmp_path, files):
    library = Library()
    known = library.get(Scenario, "yard")
    for name in ("yard.toml", "elsewhere.txt"):
        path = write(tmp_path, name, FILES["scenarios/yard.toml"].replace("rounds = 4", "rounds = 5"))
        found = library.find(Scenario, str(path))
        assert (library.file(found), found.id, found.blue) == (path, path.stem, known.blue)
    assert library.file(known) == files["scenarios/yard.toml"]
    assert library.get(Scenario, "yard").rounds == 4


def test_an_item_written_out_in_place_has_a_name(home):
    path = write(home, "band.toml", "warriors = [{ weapon = { damage = 3 } }]")
    [warrior] = Library().find(Warband, str(path)).warriors
    assert (warrior.name, warrior.weapon.name, list(read_table(path))) == ("Warrior", "Weapon", ["warriors"])
