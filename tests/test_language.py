import subprocess
import sys

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from game import language
from game.lab import wording
from game.lab.measures import general_measures, group_name
from game.lab.statistics import Interval
from game.language import N_, _, listed, ngettext, pgettext
from game.narration.words import percent_range


@pytest.fixture
def french(tmp_path, monkeypatch):
    catalogue = Catalog("fr")
    catalogue.add("Leave", "Partir")
    catalogue.add("Leave", "Congé", context="time off")
    catalogue.add(("{count} round", "{count} rounds"), ("{count} tour", "{count} tours"))
    catalogue.add("Blue", "Bleu")
    catalogue.add("{side} wins", "Victoires de {side}")
    catalogue.add(
        "{measure}: up from {was} to {now}, a change of {change}.",
        "{change} pour {measure} : {was}, puis {now}.",
    )
    catalogue.add("Outcome", "Issue")
    folder = tmp_path / "fr" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    with (folder / "counterblow.mo").open("wb") as file:
        write_mo(file, catalogue)
    monkeypatch.setattr(language, "CATALOGUES", tmp_path)
    yield
    language.speak(language.ENGLISH)


def test_english_needs_no_catalogue():
    assert (_("Leave"), pgettext("time off", "Leave")) == ("Leave", "Leave")
    assert [ngettext("round", "rounds", count) for count in (0, 1, 2)] == ["rounds", "round", "rounds"]


def test_english_lists_have_no_comma_before_the_last_word():
    assert [listed("abc"[:size]) for size in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert listed("abc", "or") == "a, b or c"


def test_the_language_changes_while_the_game_runs(french):
    assert _("Leave") == "Leave"
    language.speak("fr")
    assert (_("Leave"), pgettext("time off", "Leave"), N_("Leave")) == ("Partir", "Congé", "Leave")
    assert ngettext("{count} round", "{count} rounds", 0) == "{count} tour"
    assert listed("abc") == "a, b et c"
    assert _("Not in the catalogue") == "Not in the catalogue"


def test_babel_is_not_imported_until_there_is_a_list():
    code = "import sys, game.language as words; words._('Leave'); sys.exit('babel' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_lab_translates_whole_sentences_and_keeps_its_keys(french):
    language.speak("fr")
    wins = general_measures()[0]
    before, after = (wording.figure(wins, Interval(share)) for share in (0.25, 0.5))
    said = wording.difference(before, after, Interval(0.25), clear=True).sentence
    assert said == "+25.0 points pour Victoires de Bleu : 25.0%, puis 50.0%."
    assert (wins.id, wins.group, group_name(wins.group)) == ("blue_wins", "outcome", "Issue")


def test_a_range_of_chances_has_one_sign():
    assert [percent_range(each) for each in ([0.65, 0.4], [0.401, 0.4], [0.001, 1])] == [
        "40–65%",
        "40%",
        "<1–100%",
    ]
