"""Messages about faults follow the language, wherever they are raised."""

import ast
import errno
import json
import os
import re
from contextlib import closing
from functools import partial
from pathlib import Path

import pygame
import pytest

from game import language
from game.cli.app import run
from game.content.absences import ABSENCES
from game.content.library import FOLDERS, noun
from game.content.model import ContentError
from game.content.reading import table_in
from game.language.causes import system_cause
from game.saves import languages, settings
from game.saves.disk import SaveError, decode
from game.ui.dialogs import Question
from game.ui.home.title import Title
from game.workers import Workers
from tests.content.test_reading import write
from tests.soak import pseudo
from tests.soak.proofreading import english_phrases
from tests.ui.window import Window

GAME = Path(__file__).parents[2] / "game"

#: Only a fault in the code raises one of these, or it is caught and nobody reads it.
FOR_PROGRAMMERS = ("AssertionError", "TypeError", "KeyError", "NotImplementedError", "OSError")
UNSEEN = {
    "assets/{}/{}.svg needs an <svg> element with a viewBox.",
    "there is no such dial",
    "there is no check '{}'",
    "{} leaves no mark",
    "no report ends in {}",
    "It takes at least one worker, not {}.",
}
#: In these, whatever a function says is about a fault.
ALL_FAULTS = ("content/", "saves/", "cli/examining.py", "language/checking.py")
#: What is given to these is marked for the translators, or is no message.
NOT_BARE = ("_", "N_", "C_", "ngettext", "pgettext", "_dial", "explained", "fullmatch", "compile")
TELLING = ("_require", "placed", "damaged", "Flaw", "refuse", "complain")
_PROSE = re.compile(r"[A-Za-z']{2,} [a-z']+\b|\} [a-z]{2,}\b(?! \{| =)")

BOARD = 'rounds = 3\nmap = "{map}"\nblue = [{{ warrior = "wolf", at = "{at}" }}]\namber = [{{ warrior = "wolf", at = "c1" }}]\n'
#: Each is in a folder that the first screens list.
BROKEN = {
    "scenarios/unclosed.toml": 'name = "Moor',
    "scenarios/latin.toml": 'name = "Mühle"'.encode("latin-1"),
    "scenarios/lacking.toml": "rounds = 3",
    "scenarios/off.toml": BOARD.format(map="...", at="z9"),
    "scenarios/walled.toml": BOARD.format(map="#..", at="a1"),
    "scenarios/symbol.toml": BOARD.format(map=".§.", at="a1"),
    "scenarios/misnamed.txt": BOARD.format(map="...", at="a1"),
    "rulesets/range.toml": "actions = 70",
    "rulesets/choice.toml": 'parry = "dye"',
    "rulesets/summed.toml": 'health = "20 +* con"',
    "rulesets/pool.toml": '[roll]\ndice = { d = "3x6" }\nfull = "sum(d) > 3"',
    "warriors/key.toml": 'wepon = "sword"',
    "warriors/picture.toml": 'weapon = "sword"\nlook = { picture = "cut.png" }',
    "warriors/formula.toml": 'weapon = "sword"\nabilities = [{ when = "always", bonus = "1d6" }]',
    "warriors/senseless.toml": 'weapon = "sword"\nabilities = [{ when = "always", uses = 2 }]',
    "warriors/linked.toml": 'weapon = "sword"\nabilities = [{ when = "hits", do = [{ give = "bleding" }] }]',
    "warriors/dice.toml": 'weapon = { damage = "9d99" }',
}


def _called(node):
    return getattr(node.func, "id", getattr(node.func, "attr", "")) if isinstance(node, ast.Call) else ""


def _bare(node, is_told, all_told):
    """The words under that node which would be told as they are."""
    name = _called(node)
    is_comment = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if is_comment or isinstance(node, ast.Assert) or name in (*NOT_BARE, *FOR_PROGRAMMERS):
        return
    if name in ("unknown", "unknown_name", "absent"):
        if isinstance(what := node.args[0], ast.Constant) and what.value not in ABSENCES:
            yield what.value
    elif isinstance(node, ast.JoinedStr | ast.Constant):
        parts = getattr(node, "values", [node])
        text = "".join(str(each.value) if isinstance(each, ast.Constant) else "{}" for each in parts)
        if is_told and _PROSE.search(text) and text not in UNSEEN:
            yield text
    else:
        is_told |= isinstance(node, ast.Raise) or name in TELLING
        is_told |= all_told and isinstance(node, ast.FunctionDef)
        for each in ast.iter_child_nodes(node):
            yield from _bare(each, is_told, all_told)


def bare_words(source, all_told=False):
    return list(_bare(ast.parse(source), False, all_told))


def test_no_fault_is_told_in_bare_words():
    found = []
    for path in GAME.rglob("*.py"):
        name, source = path.relative_to(GAME).as_posix(), path.read_text(encoding="utf-8")
        if name.startswith(ALL_FAULTS) or re.search(rf"raise |unknown\(|({'|'.join(TELLING)})\(", source):
            found += [f"{name}: {words}" for words in bare_words(source, name.startswith(ALL_FAULTS))]
        assert "strerror" not in source or name == "language/causes.py"
    assert found == []
    assert {noun(kind) for kind in FOLDERS} <= set(ABSENCES)


def test_the_scan_tells_bare_words_from_marked_ones():
    marked = (
        'raise Objection(f"places {n}", _("it is {n} long").format(n=n))\nraise TypeError("no such thing")'
    )
    assert bare_words(marked) == []
    bare = 'raise SaveError(f"{path} vanished")\n_require(ok, "do", "it fails")\nunknown("gizmo", word, [])'
    assert bare_words(bare) == ["{} vanished", "it fails", "gizmo"]
    assert bare_words('def warnings():\n    return ["it is odd"]', all_told=True) == ["it is odd"]


@pytest.fixture
def window(monkeypatch):
    """In the pseudo-language."""
    pseudo.install(monkeypatch)
    languages.insist(pseudo.PSEUDO)
    window = Window(monkeypatch, (1280, 720))
    window.open(Title(window.app))
    yield window
    window.app.quit()


def put(home, name, content):
    (path := home / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def assert_told(text, name):
    assert name in text and len(text.partition(name)[2]) > 15
    assert list(english_phrases([text])) == []


def test_the_window_tells_of_each_broken_file_in_its_language(window, home):
    put(home, "pictures/cut.png", b"\x89PNG\r\n\x1a\n")
    for name, content in (BROKEN | {"locales/es.po": 'msgid "a"\nmsgstr "b "c""'}).items():
        path = put(home, name, content)
        if path.suffix != ".txt":  # which is not watched
            window.app.reloader.look()
            assert_told(window.app.notice, path.name)
    window.click(language._("Scenarios"))
    for text in window.app.library.faults.values():
        assert_told(text, ".t")
    assert home / "scenarios/misnamed.txt" in window.app.library.faults


@pytest.mark.parametrize(
    ("name", "content"),
    [("pack.zip", b"PK\x03\x04 and no more"), ("troll.svg", "<svg><g></svg>"), ("es.po", "msgid")],
)
def test_so_it_does_of_one_that_is_dropped_on_it(window, tmp_path, name, content):
    window.frame(pygame.Event(pygame.DROPFILE, file=str(put(tmp_path, name, content))))
    window.settle()
    assert isinstance(window.scene, Question)
    assert_told(window.scene.text, name)


@pytest.mark.parametrize(
    "content",
    [
        "{",
        "{]",
        "[]",
        b'{"a\xff": "\xff"',
        '{"format": 0}',
        '{"format": 9}',
        '{"format": 1}',
        '{"format": 2}',
    ],
)
def test_so_it_does_of_a_save(monkeypatch, capsys, tmp_path, content):
    pseudo.install(monkeypatch)
    assert run(["check", str(put(tmp_path, "old.json", content)), "--language", pseudo.PSEUDO]) == 1
    assert_told(capsys.readouterr().err, "old.json")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a = 1\n= 2", "a key or a [heading] is expected (at line 2, column 1)"),
        ("a = 1 2", "something more follows the value"),
        ("a 1", "the key has no = after it"),
        ("[a\n", "the heading lacks its closing ]"),
        ("[[a]\n", "the heading lacks its closing ]"),
        ("a = 1\na = 2\n", "a key or a heading is given twice"),
        ("[a]\n[a]\n", "a key or a heading is given twice"),
        ("a = [1 2]", "a list lacks a comma"),
        ("a = { b = 1 c = 2 }", "a table lacks a comma"),
        ('a = "b\n', "a text lacks its closing quote"),
        ("a = 'b", "a text lacks its closing quote (at the end of the file)"),
        ('a = "\x01"', "there is a control character"),
        ('a = "C:\\Users"', "a backslash in a text must be written twice"),
        ("a = “b”", "the value is missing, or cannot be read"),
    ],
)
def test_what_tomllib_finds_is_reworded(text, cause):
    with pytest.raises(ContentError, match=re.escape(f"x.toml: it is not valid TOML: {cause}")):
        table_in(text.encode(), "x.toml")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"speed" 1}', "it stops being JSON at byte 9"),
        ('{"speed": "warp"}', "speed: 'warp' is none of the choices"),
        ('{"keys": {"a": 1}}', "keys[...]: the value is of the wrong kind"),
        ('{"music_volume": 3}', "music_volume: it must be at most 1.0"),
    ],
)
def test_what_msgspec_finds_is_reworded(text, cause):
    with pytest.raises(SaveError, match=re.escape(f"x.json is damaged: {cause}.")):
        decode(text.encode(), settings.Settings, Path("x.json"))


def test_what_the_system_finds_is_reworded():
    language.speak("de")
    held = PermissionError(errno.EACCES, "in use")
    held.winerror = 32
    assert system_cause(OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))) == "Der Datenträger ist voll"
    assert system_cause(held) == "Ein anderes Programm greift gerade darauf zu"
    assert system_cause(OSError(errno.EXDEV, "Odd")) == "Das System meldet „Odd“"


def test_a_fault_that_was_found_earlier_follows_a_change_of_language(monkeypatch, home):
    write(home, "gear/mine.toml", "[x")
    write(home, "scenarios/mine.toml", "rounds = 3")
    window = Window(monkeypatch)
    window.open(Title(window.app))
    window.click("Scenarios")
    languages.insist("de")
    window.app.follow_language()
    told = " ".join(window.app.library.faults.values())
    assert "Das ist kein gültiges TOML" in told and "Es fehlt „map“" in told
    window.app.quit()


def test_the_card_of_faults_has_long_advice_whole_and_counts_what_it_leaves_out(monkeypatch, home):
    for name in "abcdef":
        write(home, f"warriors/{name}.toml", BROKEN["warriors/formula.toml"])
    languages.insist("de")
    window = Window(monkeypatch)
    window.open(Title(window.app))
    window.click("Werkstatt")
    window.click("Dateien mit Fehlern: 6")
    assert window.scene.text.count("Würfel als damage.") == 4 and "2 weitere" in window.scene.text
    assert language.shortened("One, two three", 7) == "One…"
    window.app.quit()


def test_damaged_settings_are_told_in_the_language_of_the_system(monkeypatch, home):
    put(home, "settings.json", "{")
    monkeypatch.setenv("LANGUAGE", "fr")
    window = Window(monkeypatch)
    assert "est tronqué" in window.app.notice and "Les options par défaut" in window.app.notice
    window.app.quit()


def test_a_fault_comes_back_from_a_worker_in_the_language_and_with_its_place():
    language.speak("de")
    with closing(Workers()) as workers, pytest.raises(ContentError) as raised:
        workers.submit(partial(table_in, b"", "x.toml")).result()
    assert str(raised.value) == "x.toml: Die Datei ist leer"


def test_json_is_english_whatever_the_language(home, capsys):
    path = write(home, "warriors/mine.toml", 'weapon = "swrod"')
    assert run(["check", str(path), "--language", "de"]) == 1
    assert f"{path}: weapon: Es gibt keine Waffe „swrod“. Meintest du „sword“?" in capsys.readouterr().err
    assert run(["check", str(path), "--language", "de", "--json"]) == 1
    faults = json.loads(capsys.readouterr().out)["files"][0]["faults"]
    assert faults == [f"{path}: weapon: there is no weapon 'swrod'. Did you mean 'sword'?"]
