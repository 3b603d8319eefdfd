"""A scenario's events, written as a user writes them."""

from pathlib import Path

import pytest
from msgspec import structs

from game.ai.players import LEVELS, commands
from game.battle.battle import Battle
from game.battle.commands import EndTurn, Move, SetPool
from game.battle.events import Appeared, Foretold, Happened, RoundBegan, TurnBegan
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.model import SIDES, ContentError
from game.content.scenarios import Scenario
from game.content.swapping import swapped
from game.content.warnings import warnings_about
from game.narration.log import Log
from game.narration.scenario_events import event_terms, printed_terms
from game.saves.document import encode, match_of, parse
from game.saves.match import Match
from game.skirmish.deploying import zone_of
from tests.arena import RULESETS, only, rules, written

PAWN = 'weapon = { name = "Stick", damage = 3 }\nhealth = 20\nhero_points = 0'
YARD = '''rounds = 6
map = """
. . . . # . . . .
 . . . . # . . . .
. . . . # . . . .
"""
blue = [{ warrior = "pawn", name = "Ann", at = "C2" }]
amber = [{ warrior = "pawn", name = "Zed", at = "I2" }]
'''
HELP = 'name = "Help"\ntext = "Horns!"\nround = 3\namber = [{ warrior = "pawn", name = "Yan", at = "I2" }]'
FLOOD = (
    'name = "Flood"\nround = 2\nhexes = ["C1", "C2", "C3"]\n'
    'do = [{ terrain = "deep_water", rounds = 0 }, { lose = "health", amount = 4 }]'
)
GATE = 'name = "Gate"\nwho = "blue"\non = ["A1"]\nhexes = ["E2"]\ndo = [{ terrain = "road" }]'
RISE = (
    'name = "Again"\nwho = "ZED"\nif = "not able"\n'
    'do = [{ gain = "health", amount = "9 - health" }, { give = "boon", amount = 2 }]'
)
HOLD = 'objectives = [{ kind = "hold", hexes = ["F2"], points = 2 }]\n'


def yard(*events, more=""):
    text = YARD + more + "".join(f"[[events]]\n{each}\n" for each in events)
    return written(warriors={"pawn": PAWN}, scenarios={"yard": text}).get(Scenario, "yard")


def begun(*events, ruleset="exchange", more=""):
    return Record.begin(Setup(yard(*events, more=more), rules(ruleset), 1))


def wait(record, round):
    while record.battle.round < round:
        record.apply(EndTurn())
    return record.battle


def turn_of(record, who):
    while record.battle.actor.number != who:
        record.apply(EndTurn())
    return record.battle


def told(record):
    log = Log(record.battle.setup)
    for event in record.events():
        log.tell(event)
    return [line.text for line in log.lines]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_reinforcements_are_announced_a_round_ahead_and_then_act_first(ruleset):
    record = begun(HELP, ruleset=ruleset)
    battle = wait(record, 2)
    assert [each.number for _, each in battle.order() if each.side == "amber"] == [1]
    wait(record, 3)
    story = only(RoundBegan | Foretold | Happened, record.events())
    assert story == [RoundBegan(1), RoundBegan(2), Foretold(0), RoundBegan(3), Happened(0)]
    (came,) = only(Appeared, record.events())
    assert battle.board.distance(came.hex, battle.board.named("I2")) == 1  # Zed has its hex
    assert only(TurnBegan, record.events())[-1].who == 2
    assert {"Next round: Help. Amber is joined by Yan at I2.", "Help: Horns!"} <= set(told(record))


def test_a_flood_hurts_and_washes_off_whoever_stayed_and_then_goes():
    record = begun(FLOOD)
    battle, spot = wait(record, 2), record.battle.board.named("C2")
    ann, zed = battle.fighters
    assert (ann.health.points, zed.health.points) == (16, 20)
    assert battle.board.tiles[spot].deep and battle.board.distance(ann.position.hex, spot) == 1
    assert "Flood: Ann loses 4 Health, now 16." in told(record)
    assert wait(record, 3).board.tiles[spot].terrain == "grass"


def test_a_gate_opens_once_for_its_side_and_undo_shuts_it():
    record = begun(GATE)
    battle = turn_of(record, 0)
    named = battle.board.named
    for _ in range(2):
        assert not battle.board.tiles[named("E2")].cost
        assert only(Happened, record.apply(Move(named("A1"))).events)
        assert battle.board.tiles[named("E2")].terrain == "road"
        assert not only(Happened, record.apply(Move(named("A2"))).events)
        record.undo()
        record.undo()
    theirs = begun(GATE.replace('"blue"', '"amber"'))
    turn_of(theirs, 0)
    assert not only(Happened, theirs.apply(Move(named("A1"))).events)


def test_a_boss_rises_once_before_the_battle_is_called():
    record = begun(RISE)
    record.apply(SetPool(1, "health", -3))
    zed = record.battle.fighters[1]
    assert (zed.health.points, zed.status.able, zed.loadout.amounts) == (9, True, {"boon": 2})
    assert not record.battle.ending
    record.apply(SetPool(1, "health", 0))
    assert record.battle.ending.winner == "blue"


def test_a_timed_event_with_no_hexes_befalls_its_side():
    battle = wait(begun('name = "Dawn"\nround = 2\nwho = "amber"\ndo = [{ lose = "health", amount = 5 }]'), 2)
    assert [each.health.points for each in battle.fighters] == [20, 15]


def test_a_battle_goes_on_the_same_from_a_save_and_replays_the_same():
    record = begun(HELP, FLOOD, GATE, RISE, more=HOLD)
    players, saves = dict.fromkeys(SIDES, LEVELS["veteran"].decide), []
    for command in commands(record.battle, players):
        saves.append((encode(Match(record, dict.fromkeys(SIDES, "human")), ""), len(record.history)))
        record.apply(command)
    assert len(only(Happened, record.events())) >= 3
    assert record.up_to(len(record.history)).history == record.history
    for save, done in saves[::5]:
        again = match_of(parse(save, Path()), Path()).record
        for entry in record.history[done:]:
            again.apply(entry.command)
        assert again.history == record.history


def test_swapping_sides_swaps_the_events():
    other = swapped(yard(HELP, GATE, RISE))
    assert [(side, each.name) for side, each in other.roster()] == [
        ("blue", "Zed"),
        ("amber", "Ann"),
        ("blue", "Yan"),
    ]
    assert [each.who for each in other.events] == ["", "amber", "zed"]


def played(scenario, rounds):
    battle, events = Battle(Setup(scenario, rules(), 1)), []
    for command in commands(battle, dict.fromkeys(SIDES, LEVELS["veteran"].decide)):
        events += battle.apply(command)
        if battle.round > rounds:
            break
    return battle, events


def test_the_computer_leaves_announced_ground_that_it_would_otherwise_hold():
    hold = 'objectives = [{ kind = "hold", hexes = ["C2"], points = 5, from_round = 1 }]\n'
    rocks = 'name = "Rocks"\nround = 2\nhexes = ["C2"]\ndo = [{ lose = "health", amount = 19 }]'
    assert played(yard(more=hold), 1)[0].score["blue"] == 1
    assert played(yard(rocks, more=hold), 1)[0].fighters[0].health.points == 20


def test_the_computer_goes_back_to_open_a_gate_and_keeps_off_a_trap():
    assert only(Happened, played(yard(GATE, more=HOLD), 1)[1]) == [Happened(0)]
    hold = 'objectives = [{ kind = "hold", hexes = ["A1", "B1"], points = 5 }]\n'
    for trapped in ("A1", "B1"):
        battle, events = played(
            yard(f'name = "Pit"\non = ["{trapped}"]\ndo = [{{ lose = "health", amount = 9 }}]', more=hold), 2
        )
        assert battle.score["blue"] == 1 and not only(Happened, events)


def test_events_are_told_in_words_and_a_story_is_not_given_away():
    scenario = yard(FLOOD, GATE, RISE, 'name = "Crow"\nround = 2\ntext = "Caw."')
    flood, gate, rise = (term.text for term in event_terms(scenario, rules()))
    assert flood == (
        "As round 2 starts. Deep water covers C1, C2 and C3 for that round. Whoever is there loses 4 Health."
    )
    assert gate == "As soon as a Blue warrior stands on A1. A way opens at E2."
    assert rise.startswith("As soon as Zed is down. Zed is brought up to 9 Health.")
    assert printed_terms(scenario, rules())[-1].text == "As round 2 starts. “Caw.”"


def test_a_way_that_an_event_opens_is_a_way():
    assert warnings_about(yard()) and not warnings_about(yard(GATE))


def test_a_deployment_zone_is_a_walk_from_the_start_and_keeps_off_the_aims():
    scenario = yard(GATE, more='deploy = 2\nobjectives = [{ kind = "hold", hexes = ["D1"], points = 2 }]\n')
    names = {scenario.board().name(spot) for spot in zone_of(scenario, "blue")}
    assert names == {"B1", "C1", "A2", "B2", "C2", "D2", "B3", "C3", "D3"}
    assert zone_of(structs.replace(scenario, deploy=0), "blue") == [scenario.board().named("C2")]


@pytest.mark.parametrize(
    ("event", "message"),
    [
        ('text = "Hm."', "round: nothing sets it off"),
        ("round = 2", "do: nothing happens"),
        ('round = 7\ntext = "Hm."', "round: Odd would come after the last round, 6"),
        ('rounds = 2\ntext = "Hm."', "there is no key 'rounds'. Did you mean 'round'?"),
        ('round = 2\ndo = [{ terrain = "fire" }]', "do 1: terrain: it needs the event's hexes"),
        (
            'round = 2\nhexes = ["A1"]\ndo = [{ terrain = "fier" }]',
            "do 1: terrain: there is no terrain 'fier'",
        ),
        ('round = 2\nhexes = ["Z9"]\ndo = [{ terrain = "fire" }]', "hexes: "),
        ('round = 2\nhexes = ["A1"]\ntext = "Hm."', "hexes: it needs effects in do"),
        ("round = 2\ndo = [{ push = 1 }]", "do 1: an event cannot push"),
        (
            'round = 2\ndo = [{ give = "bon" }]',
            "do 1: give: there is no condition 'bon'. Did you mean 'boon'?",
        ),
        ('on = ["E1"]\ntext = "Hm."', "on: E1 is wall, where nobody can stand"),
        ('round = 2\nblue = [{ warrior = "pawn", at = "E1" }]', "blue: E1 is wall"),
        (
            'who = "Zedd"\nif = "not able"\ntext = "Hm."',
            "who: there is no warrior or side 'zedd'. Did you mean 'zed'?",
        ),
        (
            'who = "Zed"\nround = 2\namber = [{ warrior = "pawn", name = "Zed", at = "A1" }]',
            "who: Odd cannot tell",
        ),
        ('if = "other.health < 3"\ntext = "Hm."', "if: 'other.health' means nothing in an event"),
        ('if = "has.bon"\ntext = "Hm."', "if: there is no condition 'bon'"),
    ],
)
def test_a_mistaken_event_is_refused_with_its_place(event, message):
    with pytest.raises(ContentError) as refusal:
        yard(GATE, f'name = "Odd"\n{event}')
    assert f"yard.toml: events 2: {message}" in str(refusal.value)
