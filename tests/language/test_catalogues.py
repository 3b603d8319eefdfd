"""The shipped catalogues, and the game in a language that is a third longer."""

import json
from unittest.mock import Mock

import pytest
from babel.messages.pofile import read_po
from pygame import Rect

from game.battle.setup import Setup
from game.content.abilities import Ability, Condition
from game.content.acquisitions import Equipment, Scar, Talent
from game.content.library import standard_library, tabletop_rulesets
from game.content.scenarios import Scenario
from game.handouts import printing
from game.language import checking
from game.language.catalogues import files_in, shipped_folder
from game.narration.entries import entry_words
from game.narration.reference import chapters
from game.ui.keys import Keys
from game.ui.kit import theme
from game.ui.kit.page import Page
from tests.soak import pseudo, tours
from tests.soak.proofreading import Proofreader, bare_english
from tests.ui.window import Window
from tools.languages import files
from tools.languages.__main__ import dump, merge
from tools.languages.extraction import DOMAINS, Message


@pytest.mark.parametrize("code", files_in(shipped_folder()))
@pytest.mark.parametrize("domain", DOMAINS)
def test_a_shipped_catalogue_has_the_right_holes_and_is_whole(code, domain):
    assert checking.faults_in(files.path_of(code, domain)) == []
    assert [each.english for each in files.wanting(code, domain)] == []


def test_a_batch_goes_out_and_comes_back_as_a_file_that_babel_reads_alike(tmp_path, monkeypatch, capsys):
    said = [
        Message('Say "{what}"\nat 95% in'),
        Message("{n} hex", "map", "{n} hexes", "a.py", "A note."),
        Message("Go"),
    ]
    for module in ("tools.languages.files", "tools.languages.__main__"):
        monkeypatch.setattr(f"{module}.messages", lambda domain: said)
    monkeypatch.setattr(files, "shipped_folder", lambda: tmp_path)
    dump("fr", "game")
    ids = [entry["id"] for entry in map(json.loads, capsys.readouterr().out.splitlines()) if "id" in entry]
    answers = ['Dis "{what}"\n\\', ["{n} case", "{n} cases"], "Va {où}"]
    (batch := tmp_path / "batch.json").write_text(json.dumps(dict(zip(ids, answers, strict=True))))
    assert merge("fr", "game", batch) == 1
    assert "2 taken, 1 refused, and 1 still to do." in capsys.readouterr().out
    assert list(files.filed("fr", "game").values()) == [(answers[0],), tuple(answers[1])]
    with files.path_of("fr", "game").open("rb") as file:
        catalogue = read_po(file)
    assert [each.string for each in catalogue if each.id] == [answers[0], tuple(answers[1]), ""]
    assert catalogue.plural_expr == "(n > 1)"


def test_the_proofreader_finds_each_kind_of_fault(monkeypatch):
    Window(monkeypatch).app.quit()  # which starts the display and the fonts
    reader, page = Proofreader(monkeypatch), Page((1280, 720), 900, Keys({}))
    page.text("Far too long for its room", (10, 20), most=40)
    page.paragraph("Many words " * 20, Rect(10, 50, 200, 60))
    page.text("Under", (10, 200))
    page.text("Over", (20, 200))
    page.box(Rect(10, 300, 100, 40), theme.ROW)
    page.text("Out of its box", (10, 320))
    faults = [each[:20] for each in reader.misfits(page)]
    assert faults == [
        "cut: Far too long fo",
        "cut: Many words Many",
        "astray: Out of its b",
        "overlap: Under | Ove",
    ]
    assert len(list(bare_english([pseudo.stretched("Roll {n} dice").format(n="2d6"), "Éñð turn"]))) == 1
    assert len(pseudo.stretched("Take back the last command")) >= 26 * 4 // 3


def test_no_screen_has_bare_english_or_words_that_do_not_fit():
    assert tours.faults_of(pseudo.PSEUDO, tours.WAYS) == []


def test_the_rules_and_the_handouts_have_no_bare_english():
    library = standard_library()
    kinds = (Ability, Condition, Equipment, Talent, Scar)
    with tours.speaking(pseudo.PSEUDO):
        texts = [entry_words(item, library) for kind in kinds for item in library.every(kind)]
        for rules in map(library.rules, tabletop_rulesets()):
            texts += [text for name, terms in chapters(rules, ()) for term in terms for text in (name, *term)]
        pages = printing.contents(Setup(library.get(Scenario, "ford"), library.rules()), "a4", (), Mock())
    cards = [
        text
        for card in pages["cards"]
        for text in (card.name, card.kind, *(words for term in card.notes + card.facts for words in term),
                     *(each.note for each in card.tracks), *(each.name + each.weapon for each in card.ratings))
    ]  # fmt: skip
    assert (
        list(bare_english([*texts, *cards, pages["scenario"]["text"], pages["scenario"]["last_resort"]]))
        == []
    )
