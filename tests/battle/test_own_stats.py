"""A ruleset's own stats. In `grit` the yeti has a Luck of 3, and its foe the default of 1."""

import pytest
from msgspec import structs

from game.authoring.own_files import store
from game.battle.battle import Battle
from game.battle.commands import EndTurn, Use
from game.battle.consequences import Lose
from game.battle.ratings import usual_pace
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.adjustments import adjusted
from game.content.library import Library
from game.content.model import SIDES, ContentError
from game.content.own_stats import with_score
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.stats import stats_of
from game.content.warriors import Warrior
from game.narration.reference import chapters
from game.saves import document
from game.saves.match import HUMAN, Match
from tests.battle.mixtures import play_out
from tests.own_game import furnish


@pytest.fixture(autouse=True)
def _game(home):
    furnish(home)


def glacier(library=None, rules="grit"):
    library = library or Library()
    return Setup(library.get(Scenario, "glacier"), library.rules(rules))


def healths(setup):
    return [each.health.maximum for each in Battle(setup).fighters]


@pytest.mark.parametrize(("who", "edge", "criticals", "loss"), [(0, 5, 10, 4), (1, -1, 1, 2)])
def test_formulas_checks_and_the_roll_read_them(who, edge, criticals, loss):
    """Of the 216 throws of 3d6, ten come to 5 or less, and one to 3."""
    battle = Battle(glacier())
    if battle.pending.who != who:
        battle.apply(EndTurn())
    (forecast,) = battle.forecast(Use("jinx", 1 - who))
    critical = next(each for each in forecast.outcomes if each.result.grade == "critical")
    assert (forecast.check.edge, critical.chance) == (edge, pytest.approx(criticals / 216))
    assert [each.amount for each in critical.consequences if isinstance(each, Lose)] == [loss]


def test_a_warrior_keeps_its_score_under_rules_that_lack_the_stat():
    battle = Battle(setup := glacier(rules="exchange"))
    assert usual_pace(battle.fighters[0].sheet) == setup.rules.pace + 1
    play_out(battle)
    assert battle.ending


def test_set_reaches_a_score_and_a_default_even_one_that_is_inherited(home):
    furnish(home, {"rulesets/child.toml": 'base = "grit"\n[stats]\ndread = { default = 2 }'})
    assert healths(glacier()) == [24, 20]
    library = adjusted({"warriors.yeti.stats.luck": "5", "rulesets.child.stats.luck.default": "-1"}, "--set")
    assert healths(glacier(library, "child")) == [28, 16]
    assert [each.name for each in library.rules("child").stats] == ["Fortune", "Dread"]
    assert stats_of(library.get(Warrior, "knight"), library)["warriors.knight.stats.dread"].value == 2


def test_a_save_carries_them(home, tmp_path, monkeypatch):
    saved = document.encode(Match(Record.begin(glacier()), dict.fromkeys(SIDES, HUMAN)))
    monkeypatch.setenv("COUNTERBLOW_HOME", str(tmp_path / "empty"))
    assert healths(document.parse(saved, home).setup) == [24, 20]


def test_the_editors_write_them():
    yeti, grit = Library().get(Warrior, "yeti"), Library().rules("grit")
    for stats in with_score(yeti.stats, "luck", -2), ():
        assert store(structs.replace(yeti, stats=stats), Library().get(Warrior, "yeti")).stats == stats
    assert store(structs.replace(grit, id="", name="Copy")).stats == grit.stats


def test_the_rules_call_them_by_their_names():
    told = " ".join(term.text for _, terms in chapters(Library().rules("grit"), ()) for term in terms)
    assert ("2 × Fortune" in told, "2 + Fortune" in told, "luck" in told) == (True, True, False)


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        (
            Warrior,
            'weapon = "axe"\nstats = { lukc = 1 }',
            "stats: there is no stat 'lukc'. Did you mean 'luck'",
        ),
        (Warrior, 'weapon = "axe"\nstats = { luck = 100 }', "stats: luck: .*-99 to 99"),
        (Rules, 'health = "20 + stats.dread"', r"health: there is no stat 'dread'.*\[stats\]"),
        (Rules, 'health = "20 + luck"', "is written stats.luck"),
        (
            Rules,
            '[roll]\ndice = { d = "(stats.dread)d6" }\nfull = "sum(d) > 3"',
            "roll: there is no stat 'dread'",
        ),
        (Rules, "[stats]\nluck = 1", "stats: write it as a table"),
        (Rules, '[stats]\n"bad luck" = {}', "stats: bad luck: a stat's id is one word"),
    ],
)
def test_mistakes(home, kind, text, cause):
    furnish(home, {"odd.toml": text})
    with pytest.raises(ContentError, match=rf"odd\.toml: .*{cause}"):
        Library().find(kind, str(home / "odd.toml"))
