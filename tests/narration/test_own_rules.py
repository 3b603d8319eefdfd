"""Home-made rules in the log, the forecast and the reference."""

import re
from typing import get_args

import pytest
from msgspec import structs

from game.battle.battle import Battle
from game.battle.commands import AnswerWith, EndTurn, Move, Oppose, SetModifier, TakeHit, Use
from game.battle.events import Cause, Gait, Moved, PoolChanged
from game.content.abilities import Ability, Condition
from game.content.scenarios import Leader, Placement
from game.narration.actions import command_text
from game.narration.formulas import Reading
from game.narration.gists import condition_gist
from game.narration.goals import objectives
from game.narration.log import Log
from game.narration.prospects import prospect
from game.narration.reference import chapters
from game.narration.refusals import refusal_text
from game.narration.story import Story
from tests.arena import Arena, scenario, warrior, written
from tests.battle.mixtures import any_command, any_setup

OWN = written(
    abilities="""
[bodyguard]
when = "answer"
target = "ally"

[stop_hit]
when = "answer"
partial = [{ lose = "health", amount = 5 }]

[watch]
when = "foe_arrives"
once_a_turn = true
do = [{ use = "strike" }]

[riposte]
when = "is_hit"
do = [{ use = "strike" }]

[quake]
target = "hex"
range = 3
area = "burst"
announced = true
hit = 4

[hook]
target = "foe"
range = 3
do = [{ pull = 2 }, { actions = -1 }, { step = -1 }, { terrain = "fire", rounds = 0 }]
told = "{whom} is hooked by {who}."

[gash]
base = "strike"
success = [{ give = "gashed" }]

[brawler]
when = "always"
applies_to = ["shove"]
bonus = 2
defence_bonus = 1
""",
    conditions="""
[gashed]
rounds = 2
abilities = [{ when = "turn_end", do = [{ lose = "health", amount = 2 }] }]
""",
)


def told(fight, *events):
    log = Log(fight.setup)
    for event in (event for some in events for event in some):
        log.tell(event)
    return [line.text for line in log.lines]


def seen(fight, act):
    return prospect(fight, fight.forecast(act))


def row(prospect, label):
    return next(each for each in prospect.rows if each.label == label)


def test_each_answer_has_its_column_with_its_own_consequences_and_target():
    fight = Arena("A Z Y", Z=OWN.warrior("stop_hit", melee=2), Y=OWN.warrior("bodyguard", melee=4, armour=2))
    strike = seen(fight, Use("strike", fight.Z.number))
    assert [(each.name, each.target) for each in strike.columns] == [
        ("Oppose", 2),
        ("Take the hit", 2),
        ("Stop Hit", 2),
        ("Y: Bodyguard", 1),
    ]
    assert [cell.text for cell in row(strike, "Partial").cells] == [
        "−3\xa0Health",
        "−3\xa0Health",
        "−3\xa0Health; A −5\xa0Health",
        "Y −2\xa0Health",
    ]
    assert [cell.backfires for cell in row(strike, "Failure").cells] == [True, False, True, False]
    assert {each.term.name: each.values for each in strike.modifiers if "defence" in each.term.name} == {
        "Z’s defence": (-2, -1, -2, 0),
        "Y’s defence": (0, 0, 0, -4),
    }
    events = fight.do(Use("strike", 2)), fight.do(AnswerWith("bodyguard", 1))
    assert told(fight, *events) == ["A strikes at Z.", "Y covers Z with Bodyguard."]


def test_a_modifier_has_its_own_name_and_says_whose_it_is():
    fight = Arena("A Z1", A=OWN.warrior("brawler"), Z=OWN.warrior("brawler"))
    modifiers = {each.term.name: each.values[0] for each in seen(fight, Use("shove", 1)).modifiers}
    assert modifiers == {"A’s Shove": 0, "Z’s defence": 0, "Z: Brawler": -1, "A: Brawler": 2, "Height": -2}


def test_a_reaction_is_foretold_by_its_exact_mean_and_then_told():
    fight = Arena("A . Z", "curve", Z=OWN.warrior("watch"))  # at edge 0, half of its Strikes take 6
    assert (
        seen(fight, Move(1)).columns[0].reaction == "It may draw Z’s Strike. On average, A loses 3.0 Health."
    )
    assert told(fight, fight.do(Move(1)))[-2:] == ["Z’s Watch is set off.", "Z reacts with Strike at A."]

    fight = Arena("A Z", "curve", Z=OWN.warrior("riposte"))
    strike = seen(fight, Use("strike", 1))
    assert (row(strike, "Full").chances, row(strike, "Full").text) == (
        (0.5,),
        "−6\xa0Health, reacts with Strike",
    )
    assert "A loses 1.5 Health" in strike.columns[0].reaction


def test_an_announced_action_shows_what_would_land():
    fight = Arena("A . . Z .", A=OWN.warrior("quake"))
    quake = seen(fight, Use("quake", 3))
    assert quake.landing == "It lands as A’s next turn starts. This is what it does if nobody moves."
    assert quake.columns[0].headline.loss[:3] == ("health", "−4", "Health")
    assert (quake.area, quake.columns[0].upshot.losses(1, acts=False)) == ([2, 3, 4], {"health": 4})
    assert told(fight, fight.do(Use("quake", 3)), fight.skip_to(fight.A)) == [
        "A uses Quake at D1.",
        "It will land on C1, D1 and E1 as A’s next turn starts.",
        "Round 2",
        "A’s Quake lands at D1.",
        "Z loses 4 Health, now 16.",
    ]


def test_pulls_steps_ground_and_lost_actions_are_shown_and_told():
    fight = Arena(". A . . Z", A=OWN.warrior("hook"))
    fates = seen(fight, Use("hook", 1)).columns[0].upshot.fates
    assert ([*fates[1].shifts], [*fates[0].shifts]) == ([((4, 3, 2),)], [((1, 0),)])
    lines = told(fight, fight.do(Use("hook", 1)), fight.skip_to(fight.A))
    assert lines[:5] == [
        "Z is hooked by A.",
        "Z is pulled to C1.",
        "Z loses 1 action.",
        "A steps to A1.",
        "Fire appears at E1.",
    ]
    assert "Fire is gone from E1." in lines


def test_later_ticks_stand_apart_from_the_odds():
    fight = Arena("A Z", A=OWN.warrior("gash"))
    gash = seen(fight, Use("gash", 1))
    assert gash.later == ["Later, while Gashed. As its turn ends: It loses 2 Health."]
    assert row(gash, "Full").text == "−6\xa0Health, Gashed"
    events = fight.roll("full", Use("gash", 1), TakeHit()) + fight.do(EndTurn()) + fight.do(EndTurn())
    assert "Gashed: Z loses 2 Health, now 12." in told(fight, events)
    assert Story(fight, events).deeds[0].dealt == 8


def test_every_cause_and_gait_is_told_and_a_name_is_never_a_template():
    fight = Arena("A Z")
    losses = [
        PoolChanged(0, "health", -1, 19, cause) for cause in set(get_args(Cause)) - {"help", "save", "ruling"}
    ]
    assert len(told(fight, losses)) == len(losses)
    assert len(set(told(fight, [Moved(0, (1,), gait) for gait in get_args(Gait)]))) == len(get_args(Gait))
    assert told(fight, fight.do(SetModifier(0, "{who} {", 2))) == ["Ruling: A has {who} { +2."]


def test_the_reference_has_all_that_is_in_play():
    fight = Arena("A Z", A=OWN.warrior("gash", "brawler"), own=OWN, everyone=["stop_hit"])
    found = {title: dict(terms) for title, terms in chapters(fight.setup.rules, (), fight.world.book)}
    assert list(found["Abilities"]) == ["Brawler", "Gash"]
    assert "Gashed" in found["Conditions"] and "Stop Hit" in found["Defence"]


def test_a_leader_is_told_from_its_namesakes():
    twins = tuple(Placement(warrior(), at) for at in ("B1", "C1"))
    hunt = structs.replace(scenario("A Y Z", [Leader("blue")]), amber=twins)
    assert objectives(hunt)[0].name == "Blue: bring down Warrior 1"


@pytest.mark.parametrize("seed", range(8))
def test_whatever_can_be_written_has_words(seed):
    battle = Battle(any_setup(seed, invented=True))
    events = list(battle.opening)
    said = [
        text
        for _, terms in chapters(battle.rules, battle.setup.scenario.terrain, battle.world.book)
        for _, text in terms
    ]
    while battle.pending and battle.decisions < 60:
        command = any_command(battle)
        said.append(command_text(battle, command))
        for action in battle.actions(battle.actor) if battle.pending.kind == "turn" else ():
            said += [refusal_text(battle, why, action.id)] if (why := battle.why_not(action)) else []
        if forecasts := battle.forecast(command):
            shown = prospect(battle, forecasts)
            said += [shown.term.text, shown.costs, shown.landing, *shown.later]
            said += [*(each.text for each in shown.rows), *(each.term.name for each in shown.modifiers)]
            for chances in zip(*(each.chances for each in shown.rows), strict=True):
                assert sum(chances) == pytest.approx(1)
        events += battle.apply(command)
    said += [line.text for line in Story(battle, events).log.lines]
    assert [words for words in said if re.search(r"[{}]|None|\bother\.\w", words)] == []


def test_the_bonus_of_a_warriors_own_form_of_an_action_is_not_put_down_to_his_foe():
    own = written(abilities='[strike]\nbase = "strike"\nname = "Strike"\nbonus = 2').own(Ability)
    fight = Arena("A Z", A=warrior(abilities=own))
    assert {each.term.name: each.values[0] for each in seen(fight, Use("strike", 1)).modifiers}["Strike"] == 2


def test_a_foe_gets_no_credit_for_what_a_warrior_does_to_its_own_side():
    own = written(
        abilities="""
[blast]
target = "foe"
range = 3
area = "burst"
attack = 0
hit = 4

[last_gasp]
stamina = 13
do = [{ gain = "health" }]
"""
    )
    fight = Arena("A . Z B", "curve", A=own.warrior("blast"))
    deeds = Story(fight, fight.roll("full", Use("blast", fight.Z.number))).deeds
    assert (deeds[fight.B.number].suffered, deeds[fight.A.number].dealt, deeds[fight.Z.number].dealt) == (
        4,
        4,
        0,
    )

    fight = Arena("A Z . B", A=own.warrior("last_gasp"))
    events = fight.roll("failure", Use("strike", fight.Z.number), Oppose()) + fight.do(Use("last_gasp"))
    assert "collapsed" in fight.A.status.states
    assert Story(fight, events).deeds[fight.Z.number].felled == 0


def test_a_rulesets_own_stat_goes_by_its_name_in_every_sum():
    own = written(
        rulesets="""
base = "advantage"
stamina_check = "stats.grit_x"
death_save = "stats.grit_x"
death_interval = "stats.grit_x"
stats = { grit_x = { name = "Pluck" } }
"""
    )
    texts = [term.text for _title, terms in chapters(own.rules("own"), ()) for term in terms]
    assert sum("Pluck" in text for text in texts) == 3 and not any("grit_x" in text for text in texts)


def test_a_conditions_few_words_do_not_give_its_owner_what_befalls_others():
    own = written(
        conditions="""
[blazing]
abilities = [
    { when = "turn_end", area = "burst", catches = "foes", do = [{ lose = "health", amount = 2 }] },
    { when = "always", target = "ally", range = 2, bonus = 3 },
    { when = "always", pace = 1 },
]
"""
    )
    assert condition_gist(own.get(Condition, "blazing"), None, Reading(own.rules())) == "+1 Pace"
