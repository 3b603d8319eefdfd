import json
import plistlib
import subprocess
import sys
from contextlib import closing
from datetime import date
from functools import partial
from types import SimpleNamespace

import pygame
import pytest
from msgspec import structs

from game import language
from game.battle.record import Record
from game.battle.setup import Setup
from game.cli.app import run
from game.content.abilities import Ability
from game.content.library import standard_library
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.warriors import Warrior
from game.expedition import battles, history
from game.lab.measures import general_measures
from game.language import N_, _, listed, ngettext, pgettext, system, translated
from game.language.figures import day_text, numeral
from game.narration.abilities import ability_term
from game.narration.words import percent
from game.saves import files, languages, settings
from game.saves.match import HUMAN, Match
from game.ui.screens.starting import battle_of
from game.workers import Workers
from tests.expedition.trips import journey
from tests.language.conftest import FRENCH
from tests.ui.stand.visitors import open_stand
from tests.ui.window import Window


def test_english_needs_no_catalogue():
    assert (_("Leave"), pgettext("time off", "Leave"), translated("Wolf")) == ("Leave", "Leave", "Wolf")
    assert [ngettext("round", "rounds", count) for count in (0, 1, 2)] == ["rounds", "round", "rounds"]
    assert [listed("abc"[:size]) for size in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert listed("abc", "or") == "a, b or c"


def test_an_english_launch_does_without_babel():
    code = "import sys, game.saves.languages as it; it.take_up(''); sys.exit('babel' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_words_come_from_the_catalogue(french):
    assert (_("Settings"), pgettext("time off", "Settings"), N_("Settings")) == (
        "Réglages",
        "Congé",
        "Settings",
    )
    counted = [ngettext("{count} round", "{count} rounds", count) for count in (0, 2, 1001)]
    assert counted == ["{count} tour", "{count} tours", "{count} tours"]
    assert (listed("abc"), _("Unsure"), _("Not in it")) == ("a, b et c", "Unsure", "Not in it")
    wins = general_measures()[0]
    assert (wins.id, wins.label) == ("blue_wins", "Victoires de Bleu")


@pytest.mark.parametrize(
    ("code", "figures"),
    [
        ("en", ["1,234.5", "12.5%", "<1%", "2027-03-04"]),
        ("de", ["1.234,5", "12,5\xa0%", "<1\xa0%", "04.03.2027"]),
        ("fr", ["1\xa0234,5", "12,5\xa0%", "<1\xa0%", "4 mars 2027"]),
    ],
)
def test_numbers_and_dates_follow(shipped_french, code, figures):
    language.speak(code)
    assert [numeral(1234.5), percent(0.125), percent(0.001, 0), day_text(date(2027, 3, 4))] == figures


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("Raven Hill", "Colline du Corbeau"),
        ("Amber Wolf 2’s wolf", "Loup de Loup ambre nº 2"),
        ("Old Tom holds the ford.", "Le gué est à Old Tom."),
        ("Bunker Hill", "Bunker Hill"),
        ("A king’s ransom.", "A king’s ransom."),
    ],
)
def test_what_was_generated_is_told_again_and_what_only_looks_so_is_not(french, stored, shown):
    assert translated(stored) == shown


def test_a_typed_name_stays_though_the_game_has_one_like_it(french):
    wolf = standard_library().get(Warrior, "wolf")
    assert (wolf.shown_name, structs.replace(wolf, id="wolf_2").shown_name) == ("Loup", "Wolf")
    trip = journey(wolf, wolf)
    assert [each.shown_name for each in trip.company] == ["Loup", "Loup nº 2"]
    trip = history.renamed(history.renamed(trip, "Wolf", "Fang"), "Wolf 2", "Wolf")
    scenario = battles.scenario_at(trip, trip.expedition.places[1])
    assert [each.shown_name for each in scenario.blue] == ["Fang", "Wolf"]


def test_a_save_is_the_same_in_any_language(shipped_french, home):
    library = standard_library()
    setup, saved = Setup(library.get(Scenario, "hunt"), library.rules(), 1), {}
    for code in ("fr", "en"):
        language.speak(code)
        files.write(
            path := home / f"{code}.json", Match(Record.begin(setup), {"blue": HUMAN, "amber": HUMAN})
        )
        saved[code] = json.loads(path.read_text(encoding="utf-8"))["setup"]
    assert saved["fr"] == saved["en"]
    wolves = structs.replace(setup.scenario, amber=tuple(
        structs.replace(each, warrior=library.get(Warrior, "wolf"), name="") for each in setup.scenario.amber[:2]
    ), events=(), objectives=())  # fmt: skip
    files.write(path, Match(Record.begin(Setup(wolves, setup.rules)), {"blue": HUMAN, "amber": HUMAN}))
    language.speak("fr")
    assert files.read(path).record.battle.name(len(wolves.blue) + 1) == "Loup nº 2"


def test_the_user_overrides_some_words_and_adds_a_language(shipped_french, own):
    own('msgid "Settings"\nmsgstr "Options"\n\nmsgid "Grunt"\nmsgstr "Troufion"', "fr.po")
    own('msgid "Settings"\nmsgstr "Agordoj"', "EO/LC_MESSAGES/any.PO")
    assert languages.offered() == ["en", "eo", "fr"]
    languages.take_up("fr")
    assert (_("Settings"), _("Blue"), translated("Grunt", users_own=True)) == ("Options", "Bleu", "Troufion")
    languages.take_up("eo")
    assert (_("Settings"), _("Blue")) == ("Agordoj", "Blue")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_catalogue_reads_as_notepad_saves_it(own, encoding):
    own(FRENCH.replace("\n", " \r\n").encode(encoding), "nl.po")
    languages.take_up("nl")
    assert (_("Settings"), _("{side} wins")) == ("Réglages", "Victoires de {side}")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('msgid "{side} wins"\nmsgstr "{side.__class__}"', "“{side} wins” is not used: it has {side.__class__}"),
        ('msgid "{side} wins"\nmsgstr "{side:>999999}"', "it has {side:>999999}, and the English has {side}"),
        ('msgid "{side} wins"\nmsgstr "{side} {}"', "it has {}"),
        ('msgid "{side} wins"\nmsgstr "{side"', "belongs to no hole"),
        ('msgid "{side} wins"\nmsgstr "Wint"', "it lacks {side}"),
        ('msgid "a"\nmsgid_plural "b"\nmsgstr[0] "c"', "it needs 2 forms, and has 1"),
        ('\nmsgid "{side} wins"\nmsgstr "a "b" c"', "line 3: expected"),
        ('msgid "{side} wins"', "needs a msgid and a msgstr"),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=1/(n-7);"', "Plural-Forms must pick a form"),
        ('msgid "{side} wins"\nmsgstr "é {side}"'.encode("latin-1"), "line 2: it is not UTF-8"),
    ],
)  # fmt: skip
def test_a_bad_catalogue_is_explained_and_leaves_english(own, capsys, content, cause):
    path = own(content, "nl.po")
    assert run(["check", str(path), "--language", "nl"]) == 1
    complaint = capsys.readouterr().err
    assert str(path) in complaint and cause in complaint
    assert (language.speech().code, _("{side} wins").format(side="Blue")) == ("nl", "Blue wins")


def test_the_command_line_takes_a_language_and_json_does_not(shipped_french, capsys):
    odds = ["odds", "--attack", "3", "--defence", "1"]
    printed = []
    for more in (["--language", "FR-ca"], ["--language", "fr", "--json"], ["--json"]):
        assert run([*odds, *more]) == 0
        printed.append(capsys.readouterr().out)
    assert printed[0].startswith("Frappe") and printed[1] == printed[2]
    assert run([*odds, "--language", "xx"]) == 1
    assert "--language: there is no language 'xx'. Choose from en, fr." in capsys.readouterr().err


def test_a_worker_speaks_as_it_was_asked(own):
    own(name="nl.po")
    with closing(Workers()) as workers:
        english = workers.submit(partial(_, "Settings"))
        languages.take_up("nl")
        assert (english.result(), workers.submit(partial(_, "Settings")).result()) == ("Settings", "Réglages")


def test_the_system_is_asked_in_its_own_way(monkeypatch, tmp_path):
    best = partial(system.best_of, ["en", "de", "fr"])
    for value, code in {"it:de_AT.UTF-8": "de", "en_GB:fr": "en", "C": "en"}.items():
        monkeypatch.setenv("LANGUAGE", value)
        assert best() == code
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(system, "sys", SimpleNamespace(platform="win32"))
    swiss_german = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0807))
    monkeypatch.setattr("ctypes.windll", swiss_german, raising=False)
    assert best() == "de"
    monkeypatch.setattr(system, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    assert best() == "en"
    (folder := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    preferences = plistlib.dumps({"AppleLanguages": ["zh-Hans-CN", "fr-CA"]}, fmt=plistlib.FMT_BINARY)
    (folder / ".GlobalPreferences.plist").write_bytes(preferences)
    assert best() == "fr"


def test_settings_change_the_language_under_a_battle_and_keep_it(shipped_french, monkeypatch):
    window, library = Window(monkeypatch), standard_library()
    setup = Setup(library.get(Scenario, "sparring"), library.rules(), 1)
    battle = window.open(battle_of(window.app, Match(Record.begin(setup), {"blue": HUMAN, "amber": HUMAN})))
    window.press("escape")
    window.click("Settings")
    window.click("Français")
    assert "Réglages" in window.text() and settings.load()[0].language == "fr"
    window.press("escape", "escape")
    assert window.scene is battle and "Frappe" in window.text()
    assert [line.text for line in battle.conductor.log.lines if line.about == "round"] == ["Manche 1"]
    window.app.quit()


def test_a_visitor_picks_a_language_for_the_visit(shipped_french, monkeypatch):
    window = Window(monkeypatch)
    stand = open_stand(window)
    window.frame()
    window.click("Français")
    assert "Appuyez" in window.text()
    window.press("left")
    assert "Press any key" in window.text()
    window.pad(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    window.press("a")
    assert window.scene is not stand.poster and language.speech().code == "fr"
    stand.reset()
    window.frame()
    assert "Press any key" in window.text()
    window.app.quit()


def test_only_english_calls_a_warrior_it_the_second_time():
    """In French, "it" would stand for the owner, and the wolf would seem to make itself bleed."""
    library = standard_library()
    told = partial(ability_term, library.get(Ability, "snap"), library.get(Rules, "exchange"))
    assert "It is Bleeding" in told().text
    languages.take_up("fr")
    assert "L’attaquant reçoit l’état En sang" in told().text


def test_an_accent_does_not_send_a_name_to_the_end():
    names = ["Tir", "Épée", "Faux", "Arc", "Übung", "Ware"]
    assert sorted(names, key=language.alphabetical) == ["Arc", "Épée", "Faux", "Tir", "Übung", "Ware"]
