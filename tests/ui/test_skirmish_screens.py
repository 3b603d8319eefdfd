"""Mustering a quick skirmish."""

import pytest

from game.ai.players import LEVELS
from game.battle.record import Record
from game.content.lessons import Lesson
from game.content.library import Library
from game.content.warriors import Warrior
from game.lessons.drill import setup_of
from game.records import past_battles
from game.saves.match import HUMAN, Match
from game.ui.battle.scene import BattleScene
from game.ui.skirmish.gallery import particulars
from tests.arena import setup


def test_the_limit_rises_to_let_in_the_largest_warband(window, home):
    (home / "warbands").mkdir(parents=True)
    (home / "warbands" / "horde.toml").write_text(f"warriors = {['knight'] * 50}")
    window.click("Quick skirmish")
    window.click(window.scene.bands["blue"].name)
    assert "+44" in window.text()
    window.click("Horde")
    assert window.scene.limit >= window.scene.bands["blue"].cost > 1000
    window.click("To battle")
    assert isinstance(window.scene, BattleScene)


def test_the_first_battle_outside_a_lesson_is_a_gentle_one(window, monkeypatch):
    def offered(way):
        window.click(way)
        scene = window.scene
        window.press("escape")
        return scene

    monkeypatch.setattr("game.ui.skirmish.muster.new_seed", lambda: 1)  # which gives blue three casters
    lesson = Library().get(Lesson, "demo")
    for fought in (setup_of(lesson, lesson.steps[-1], 1), setup("A Z")):
        first = offered("Quick skirmish")
        assert not any(each.tradition for each in first.bands["blue"].warriors)
        assert first.terms.seats["amber"] == offered("Scenarios").terms.seats["amber"] == "recruit"
        record = Record.begin(fought)
        while record.battle.pending:
            record.apply(LEVELS["recruit"].decide(record.battle))
        past_battles.keep(Match(record, {"blue": HUMAN, "amber": "recruit"}), window.app.library)
    second = offered("Quick skirmish")
    assert (second.bands["blue"].id, second.terms.seats["amber"]) == ("high_college", "veteran")


@pytest.mark.parametrize("way", [("Workshop",), ("Quick skirmish", "Buy…")], ids=" > ".join)
def test_every_word_of_a_warriors_rules_can_be_scrolled_to(window, way):
    for label in (*way, "Arbalest"):
        window.click(label)
    room, scroll = max(window.app.page_of(window.scene).lists, key=lambda each: each[0].x)
    read = ""
    for _ in range(scroll.last + 1):
        read += " ".join(words for words, rect in window.words() if room.collidepoint(rect.center))
        scroll.by(1)
        window.scene.refresh()
    library = window.app.library
    terms = particulars(library.get(Warrior, "arbalest"), library.rules())
    assert len(terms) > 5
    assert [each for each in terms if "".join(each.text.split()) not in "".join(read.split())] == []
