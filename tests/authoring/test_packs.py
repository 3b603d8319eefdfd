"""Packs and imports, through the commands, judged by the files that are on disk afterwards."""

import errno
import os
import shutil
import sys
import zipfile

import pytest

from game import language
from game.authoring import imports, parcels
from game.authoring.arrivals import examine
from game.authoring.sharing import export
from game.cli import main
from game.cli.app import run
from game.content.abilities import Terrain
from game.content.library import Library
from game.content.model import ContentError
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.warriors import Warrior, Weapon
from game.language import catalogues
from tests.own_game import FILES, furnish, png

THEIRS = {
    "gear/mine.toml": "[oar]\ndamage = 9\n[net]\ndamage = 1",
    "warriors/nan.toml": 'weapon = "oar"\ncost = 9',
}
MINE = {
    "gear/mine.toml": "# My own\r\n[oar]\r\ndamage = 4\r\n[club_of_mine]\r\ndamage = 2 # light\r\n",
    "warriors/Nan.toml": 'weapon = "club_of_mine"',
}


@pytest.fixture
def counterblow(capsys):
    def call(*words):
        return run(list(map(str, words))), "".join(capsys.readouterr())

    return call


def zip_of(folder, files, name="sent.zip"):
    with zipfile.ZipFile(folder / name, "w", zipfile.ZIP_DEFLATED) as archive:
        for place, content in files.items():
            archive.writestr(place, content)
    return folder / name


def on_disk(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def content_of(folder):
    return {place: content for place, content in on_disk(folder).items() if not place.startswith("imports/")}


def damage(key):
    return Library().get(Weapon, key).damage


def test_a_game_goes_whole_to_another_home_and_comes_out_again(counterblow, home, tmp_path, monkeypatch):
    made = on_disk(furnish(home))
    furnish(home, {"saves/one.json": "{}", "gear/notes.txt": "Buy dice."})
    assert counterblow("pack", "--out", tmp_path / "g.zip", "--title", "Grit")[0] == 0
    monkeypatch.setenv("COUNTERBLOW_HOME", str(other := tmp_path / "other"))
    status, said = counterblow("import", tmp_path / "g.zip", "--dry-run")
    assert (status, "Glacier" in said, "yeti.svg" in said, other.exists()) == (0, True, True, False)
    assert counterblow("import", tmp_path / "g.zip")[0] == 0
    assert content_of(other) == made
    (pack,) = imports.packs()
    assert (pack.title, pack.ids(Rules), pack.ids(Scenario)) == ("Grit", ["grit"], ["glacier"])
    assert "nothing new" in counterblow("import", tmp_path / "g.zip")[1]
    assert counterblow("import", "--undo", "GRIT")[0] == 0
    assert list(other.iterdir()) == []


def test_a_clash_changes_nothing_until_it_is_settled_and_undoing_restores_every_byte(
    counterblow, home, tmp_path
):
    before, sent = on_disk(furnish(home, MINE)), zip_of(tmp_path, THEIRS)
    status, said = counterblow("import", sent)
    assert (status, "--replace" in said, on_disk(home)) == (1, True, before)
    counterblow("import", sent, "--keep")
    assert (damage("oar"), damage("net"), Library().get(Warrior, "nan").cost) == (4, 1, 0)
    assert before.items() <= on_disk(home).items()
    counterblow("import", "--undo")
    counterblow("import", sent, "--replace")
    assert (damage("oar"), damage("club_of_mine"), Library().get(Warrior, "nan").cost) == (9, 2, 9)
    counterblow("import", "--undo")
    assert on_disk(home) == before


def test_undoing_loses_nothing_that_was_changed_since(counterblow, home, tmp_path):
    furnish(home, MINE)
    counterblow("import", zip_of(tmp_path, THEIRS), "--replace")
    edits = {"gear/mine.toml": "[club_of_mine]\ndamage = 3", "warriors/Nan.toml": 'weapon = "oar"\ncost = 77'}
    furnish(home, edits | {"warriors/fisher.toml": 'weapon = "net"'})
    said = counterblow("import", "--undo")[1]
    assert (damage("oar"), damage("club_of_mine"), Library().get(Warrior, "nan").cost) == (4, 3, 0)
    assert (home / "exports/sent_changed/warriors/Nan.toml").read_text() == edits["warriors/Nan.toml"]
    assert "sent_changed" in said and "do not load: fisher" in said


def test_an_import_that_a_later_one_changed_waits_for_that_to_be_undone(counterblow, home, tmp_path):
    counterblow("import", zip_of(tmp_path, {"gear/a.toml": "[oar]\ndamage = 1"}, "first.zip"))
    counterblow("import", zip_of(tmp_path, {"gear/a.toml": "[oar]\ndamage = 2"}, "second.zip"), "--replace")
    assert "Undo that first" in counterblow("import", "--undo", "first")[1]
    counterblow("import", "--undo")
    assert damage("oar") == 1


def test_a_terrain_clashes_with_one_that_has_its_symbol(counterblow, home, tmp_path):
    furnish(home, {"terrain/a.toml": '[vines]\nsymbol = "v"'})
    sent = zip_of(tmp_path, {"terrain/b.toml": '[reeds]\nsymbol = "V"'})
    assert "Reeds (with your vines)" in counterblow("import", sent)[1]
    assert counterblow("import", sent, "--replace")[0] == 0
    assert Library().get(Terrain, "reeds").symbol == "v"


def test_what_would_spoil_something_of_the_users_is_refused(counterblow, home, tmp_path):
    before = on_disk(furnish(home, MINE))
    status, said = counterblow(
        "import", zip_of(tmp_path, {"gear/a.toml": "[club_of_mine]\ndamage = 2\nrange = 5"}), "--replace"
    )
    assert (status, "Nan.toml" in said, on_disk(home)) == (1, True, before)


def test_a_full_disk_halfway_leaves_all_as_it_was(counterblow, home, tmp_path, monkeypatch):
    before, write = on_disk(furnish(home, MINE)), imports.write_bytes

    def until_full(path, content):
        if path.parent.name == "warriors":
            with imports.explained(path, "written"):
                raise OSError(errno.ENOSPC, "full")
        write(path, content)

    monkeypatch.setattr(imports, "write_bytes", until_full)
    assert "the disk is full" in counterblow("import", zip_of(tmp_path, THEIRS), "--replace")[1]
    assert on_disk(home) == before


@pytest.mark.parametrize("undoing", [False, True])
def test_the_next_start_takes_back_whatever_a_kill_left_halfway(undoing, home, tmp_path, monkeypatch):
    before, arrival = on_disk(furnish(home, MINE)), examine(zip_of(tmp_path, THEIRS))
    record, move, moments = arrival.take("theirs") if undoing else None, imports._move, []

    def move_and_copy(path, to):
        move(path, to)
        moments.append(shutil.copytree(home, tmp_path / f"killed {len(moments)}"))
        imports.take_back_unfinished()  # as another copy would on starting, which must leave this one alone

    with monkeypatch.context() as watching:
        watching.setattr(imports, "_move", move_and_copy)
        imports.undo(record) if undoing else arrival.take("theirs")
    assert len(moments) == 2 and damage("oar") == (4 if undoing else 9)
    monkeypatch.setattr(sys, "argv", ["counterblow", "--version"])
    for folder in moments:
        monkeypatch.setenv("COUNTERBLOW_HOME", str(folder))
        with pytest.raises(SystemExit):
            main()
        assert on_disk(folder) == before


@pytest.mark.parametrize(
    "names",
    [
        ("My Game/gear/mine.toml", "My Game/warriors/nan.toml"),
        ("gear\\mine.toml", "warriors\\nan.toml"),
        ("./Game/v2/GEAR/Mine.TOML", "./Game/v2/Warrior/Nan.toml.txt"),
        ("Warriors/gear/mine.toml", "Warriors/warriors/nan.toml"),
        ("mine.toml", "nan.toml"),
    ],
)
def test_zips_as_people_make_them(counterblow, home, tmp_path, names):
    litter = {
        "__MACOSX/gear/._mine.toml": b"\0\5",
        "gear/.DS_Store": b"\0",
        "Thumbs.db": b"\0",
        "Read me.txt": "Hi",
    }
    status, said = counterblow(
        "import", zip_of(tmp_path, dict(zip(names, THEIRS.values(), strict=True)) | litter)
    )
    assert (status, "Read me.txt" in said, "MACOSX" in said) == (0, True, False)
    assert content_of(home) == {place: text.encode() for place, text in THEIRS.items()}


def test_a_pack_that_the_browser_unzipped_is_imported_but_no_other_folder(counterblow, tmp_path):
    assert counterblow("import", furnish(tmp_path / "Downloads", {"nan.toml": 'weapon = "axe"'}))[0] == 1
    assert counterblow("import", furnish(tmp_path / "sent", THEIRS))[0] == 0
    assert damage("oar") == 9


def _link():
    entry = zipfile.ZipInfo("gear/link.toml")
    entry.external_attr = 0o120777 << 16
    return entry


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"../gear/out.toml": "[a]\ndamage = 1"}, "leads outside"),
        ({"gear\\..\\..\\out.toml": ""}, "leads outside"),
        ({"/gear/out.toml": ""}, "leads outside"),
        ({"C:\\gear\\out.toml": ""}, "leads outside"),
        ({_link(): "../../out"}, "leads outside"),
        ({"gear/con.toml": ""}, "gear/con.toml: not every system"),
        ({"Gear/MINE.toml": ""}, "would be one file"),
        ({"gear/big.toml": "#" * 250_001}, "gear/big.toml: it is over the limit"),
        ({f"notes/{n}": "" for n in range(2000)}, "too many files"),
        ({"warriors/odd.toml": 'weapon = "swrod"'}, "warriors/odd.toml: weapon: there is no weapon 'swrod'"),
        ({"warriors/odd.toml": "weapon ="}, "warriors/odd.toml: it is not valid TOML"),
        ({"pictures/cut.png": png()[:-9]}, "pictures/cut.png: it is cut short"),
        ({"pack.toml": "format = 2\nauthor = 'X'"}, "newer version"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_pack_is_refused_with_its_cause_and_nothing_is_written(counterblow, tmp_path, more, cause):
    sent = zip_of(tmp_path, THEIRS | more)
    status, said = counterblow("import", sent)
    assert (status, "sent.zip" in said, cause in said) == (1, True, True), said
    assert list(tmp_path.iterdir()) == [sent]


def test_a_zip_that_is_cut_short_or_unpacks_to_too_much_is_refused(counterblow, tmp_path, monkeypatch):
    sent = zip_of(tmp_path, THEIRS | {"notes.txt": " " * 5000})
    monkeypatch.setattr(parcels, "MOST_UNPACKED", 4000)
    assert "unpacked, a pack can have 4,000 bytes" in counterblow("import", sent)[1]
    sent.write_bytes(sent.read_bytes()[:-30])
    assert "cut short" in counterblow("import", sent)[1]


def test_a_pack_is_made_only_of_sound_files_and_only_over_a_pack(counterblow, home, tmp_path):
    out = tmp_path / "mine.zip"
    assert "nothing of your own" in counterblow("pack", "--out", out)[1]
    furnish(home, THEIRS)
    assert [counterblow("pack", "--out", out)[0] for _ in range(2)] == [0, 0]
    assert "already there" in counterblow("pack", "--out", zip_of(tmp_path, {"thesis.txt": "…"}))[1]
    furnish(home, {"warriors/odd.toml": "weapon ="})
    assert "odd.toml" in counterblow("pack", "--out", out)[1]


def test_an_export_brings_its_pictures(counterblow, home, tmp_path, monkeypatch):
    furnish(home)
    yeti = Library().get(Warrior, "yeti")
    sent = export(yeti)
    monkeypatch.setenv("COUNTERBLOW_HOME", str(other := tmp_path / "other"))
    assert counterblow("import", sent)[0] == 0
    assert Library().get(Warrior, "yeti") == yeti
    assert (other / "pictures/yeti.svg").read_text() == FILES["pictures/yeti.svg"]


def catalogue(language=""):
    return f'msgid ""\nmsgstr "Language: {language}\\n"\n\nmsgid "Back"\nmsgstr "Atrás"\n'


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize(
    ("name", "stated"), [("es.po", "de"), ("es/game.po", "de"), ("game.po", "es"), ("es (1).po", "es")]
)
def test_a_catalogue_is_put_where_the_game_finds_it(counterblow, home, tmp_path, name, stated, packed):
    files = {f"locales/{name}": catalogue(stated)}
    sent = zip_of(tmp_path, files) if packed else furnish(tmp_path, files) / "locales" / name
    assert counterblow("import", sent)[0] == 0
    assert catalogues.catalogues_of("es", home / "locales").game("Back") == "Atrás"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [("game.po", catalogue(), "which language"), ("es.po", "Back = Atrás", "line 1")],
)
def test_a_catalogue_that_the_game_could_not_use_is_refused(counterblow, home, tmp_path, name, text, cause):
    for sent in zip_of(tmp_path, {f"locales/{name}": text}), furnish(tmp_path, {name: text}) / name:
        status, said = counterblow("import", sent)
        assert (status, cause in said, on_disk(home)) == (1, True, {})


def test_a_catalogue_of_ones_own_that_is_of_no_use_is_told_of(counterblow, home, tmp_path):
    furnish(home, {"locales/game.po": catalogue("es"), "locales/it.po": "Back = Indietro"})
    assert "does not load it from there" in counterblow("check", home / "locales/game.po")[1]
    status, said = counterblow("pack", "--out", tmp_path / "mine.zip")
    assert (status, "it.po, line 1" in said) == (1, True)


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere a file's name is always text.")
def test_a_file_whose_name_is_not_text_is_imported(counterblow, tmp_path):
    name, text = os.fsdecode("räuber".encode("latin-1")), 'weapon = "sword"'
    assert counterblow("import", furnish(tmp_path, {f"{name}.toml": text}) / f"{name}.toml")[0] == 0
    assert counterblow("import", zip_of(tmp_path, {"warriors/nan.toml": text}, f"{name}.zip"))[0] == 0
    assert Library().own_ids(Warrior) == ["nan", "r_uber"]


def test_an_import_whose_record_is_damaged_is_told_of(counterblow, home, tmp_path):
    counterblow("import", zip_of(tmp_path, THEIRS))
    (home / "imports/sent/import.json").write_text("{")
    assert "import.json is cut short" in counterblow("import")[1]


def test_check_takes_a_pack_and_does_not_call_other_json_damaged(counterblow, home, tmp_path):
    assert "a sound pack" in counterblow("check", zip_of(tmp_path, THEIRS))[1]
    status, told = counterblow("check", zip_of(tmp_path, {"gear/a.toml": "[oar]\ndamage = 900"}))
    assert status == 1 and "damage" in told and not home.exists()
    (other := tmp_path / "stand.json").write_text('{"format": 1, "title": "Mine"}')
    assert "is not a saved battle or expedition" in counterblow("check", other)[1]


def test_a_limit_is_written_in_the_players_figures(tmp_path):
    (path := tmp_path / "big.toml").write_text("#" * 250_001)
    language.speak("de")
    with pytest.raises(ContentError, match=r"250\.000"):
        examine(path)


def test_a_title_undoes_the_latest_import_that_has_it(counterblow, home, tmp_path):
    for key in "oar", "net":
        counterblow("import", zip_of(tmp_path, {f"gear/{key}.toml": f"[{key}]\ndamage = 1"}, "Grit.zip"))
    counterblow("import", "--undo", "Grit")
    assert list(Library().own_ids(Weapon)) == ["oar"]


def test_an_import_waits_for_a_later_one_that_counts_on_what_it_brought(counterblow, home, tmp_path):
    oar = {"gear/a.toml": "[oar]\ndamage = 1"}
    counterblow("import", zip_of(tmp_path, oar, "first.zip"))
    counterblow("import", zip_of(tmp_path, oar | {"gear/b.toml": "[net]\ndamage = 2"}, "second.zip"))
    assert "Undo that first" in counterblow("import", "--undo", "first")[1] and damage("oar") == 1


def test_nothing_is_imported_past_a_file_that_may_clash_but_cannot_be_read(counterblow, home, tmp_path):
    before = on_disk(furnish(home, {"gear/own.toml": "[oar]\ndamage = 5\n[oops"}))
    status, said = counterblow("import", zip_of(tmp_path, THEIRS), "--keep")
    assert (status, "own.toml" in said, on_disk(home)) == (1, True, before)
