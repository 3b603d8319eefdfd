import re

import pytest

from game.ai.players import LEVELS, commands
from game.battle.battle import Battle
from game.battle.commands import Oppose, Use
from game.content.model import SIDES
from game.narration.log import Log
from game.narration.prospects import prospect
from game.narration.reference import chapters
from game.narration.story import Story
from game.narration.words import percent
from tests.arena import BOW, TERRAIN, Arena, caster, rules, setup, warrior

RULESETS = ["exchange", "table", "raises", "ratio", "curve", "advantage"]


def told(fight, *events):
    log = Log(fight.setup)
    for event in (event for some in events for event in some):
        log.tell(event)
    return [line.text for line in log.lines]


def reference(ruleset="exchange", **dials):
    return " ".join(
        f"{name} {text}" for _, terms in chapters(rules(ruleset, **dials), TERRAIN) for name, text in terms
    )


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "0%"), (1e-9, "<0.1%"), (0.3238, "32.4%"), (0.99999, ">99.9%"), (1, "100%")]
)
def test_a_chance_is_never_rounded_to_certainty(chance, shown):
    assert percent(chance) == shown


def test_the_log_tells_a_backfire_with_its_arithmetic():
    fight = Arena("A Z", Z=warrior(melee=2))
    assert told(fight, fight.do(Use("strike", 1)), fight.do(Oppose(), 1, 4)) == [
        "A strikes at Z.",
        "Z opposes.",
        "Failure (1 + 4 − 2 = 3).",
        "Backfire! A loses 3 Health, now 17.",
    ]


def test_a_forecast_reads_both_answers_and_every_side_effect():
    fight = Arena("A Z w Y", Z=warrior(melee=4))
    fight.wear(fight.Z, stamina=7)
    seen = prospect(fight, fight.forecast(Use("shove", fight.Z.number)))
    assert ([each.name for each in seen.columns], seen.edges) == (["Oppose", "Take the hit"], (-4, -2))
    assert [row.text.replace("\xa0", " ") for row in seen.rows] == [
        "A −3 Stamina",
        "A −2 Stamina",
        "−2 Stamina",
        "−3 Stamina, −4 Stamina, Collapsed",
        "−6 Stamina, −1 Stamina, Collapsed",
    ]
    assert [sum(row.chances[n] for row in seen.rows) for n in (0, 1)] == pytest.approx([1, 1])


def test_a_forecast_says_when_a_spend_will_collapse_the_attacker():
    fight = Arena("A Z", oppose_cost=0, backfire=False)
    fight.do(Use("strike", 1), 1, 2)
    fight.wear(fight.A, stamina=3)
    assert prospect(fight, fight.forecast(Use("strike", 1, spend=3))).costs == "−3\xa0Stamina, Collapsed"


def test_a_burst_names_everyone_that_it_catches():
    fight = Arena("A . . B Z", A=caster())
    full = prospect(fight, fight.forecast(Use("cast_burst", 4, level=2))).rows[3]
    assert full.text == "B and Z −4\xa0Health"


def test_the_reference_follows_the_dials():
    assert "−5 for each earlier attack" in reference()
    assert "−8 for each earlier attack" in reference(repeat_penalty=8)
    assert "Backfire" in reference() and "Backfire" not in reference("table")
    assert "Mana" in reference("advantage") and "Resolve" not in reference("advantage")
    assert "Taunt At a foe" in reference() and "Taunt" not in reference(complexity=1)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_all_that_can_happen_has_words_and_the_story_adds_up(ruleset):
    for seed in range(3):
        drawing = "A . f . Z\nB t1 . : Y\nC . w . X"
        band = {"A": caster(), "Z": caster(), "B": warrior(BOW, hero_points=1), "Y": warrior(BOW)}
        battle = Battle(setup(drawing, ruleset, rounds=5, seed=seed, **band))
        events, said = list(battle.opening), []
        for command in commands(battle, dict.fromkeys(SIDES, LEVELS["random"].decide)):
            if forecasts := battle.forecast(command):
                seen = prospect(battle, forecasts)
                said += [*(each.term.name for each in seen.modifiers), *(row.text for row in seen.rows)]
                assert all(
                    sum(each.values[n] for each in seen.modifiers) == edge
                    for n, edge in enumerate(seen.edges)
                )
            events += battle.apply(command)
        story = Story(battle, events)
        said += [line.text for line in story.log.lines]
        assert not [words for words in said if re.search(r"[{}_]|None", words)]
        assert (
            0
            < sum(each.dealt for each in story.deeds.values())
            <= sum(each.suffered for each in story.deeds.values())
        )


@pytest.mark.parametrize("spell", ["summon", "illusion"])
def test_a_forecast_tells_that_the_conjured_will_vanish_if_the_spell_breaks_its_caster(spell):
    fight = Arena("A . . B . Z", A=caster())
    cast = Use(f"cast_{spell}", 1, level=2)
    fight.wear(fight.A, resolve=1)
    full = next(row for row in prospect(fight, fight.forecast(cast)).rows if row.label == "Full")
    assert "until round" in full.text and "Vanished" in full.text
