"""Undo, real dice, saves and damage, in the middle of a reaction, an own answer and an announcement."""

import json
from pathlib import Path
from random import Random

import pytest
from msgspec import structs

from game.battle.commands import AnswerWith, EndTurn, Move, RollOn, Use
from game.battle.decisions import Handful
from game.content.warriors import Trait
from game.saves import document
from game.saves.disk import SaveError
from game.saves.verifying import discrepancy
from tests.arena import Strike, setup, written
from tests.saves.matches import begin, play, whole

OWN = written(
    abilities="""
    [first_strike]
    when = "attacked"
    uses = 1
    do = [{ use = "strike" }, { give = "boon", die = 4, to = "self" }]

    [guard]
    when = "answer"
    target = "ally"
    stamina = 2

    [bomb]
    target = "hex"
    range = 5
    announced = true
    area = "burst"
    attack = 3
    hit = 4
    do = [{ terrain = "rubble", rounds = 1 }]

    [brace]
    when = "foe_arrives"
    do = [{ use = "strike" }]
    """
)
#: Each command, with what the battle then waits for, and from whom. Both sides roll real dice.
SCRIPT = [
    (Use("bomb", 3), "turn", 0),
    (Move(1), "dice", 1),  # Y's brace
    (RollOn((8,)), "turn", 0),
    (Strike(1), "answer", 1),
    (AnswerWith("guard", 2), "dice", 2),  # Z's first strike, which comes with a rolled amount
    (RollOn((15,)), "dice", 2),
    (RollOn((2,)), "dice", 0),
    (RollOn((15,)), "turn", 1),
    (EndTurn(), "turn", 2),
    (EndTurn(), "dice", 0),  # the bomb
    (RollOn((15,)), "turn", 0),
]


def at_first_turn():
    warriors = {
        "A": OWN.warrior("bomb"),
        "Y": OWN.warrior("brace"),
        "Z": OWN.warrior("guard", "first_strike"),
    }
    drawn = setup("A . Y\n . Z .", own=OWN, dice="d20", outnumbered=0, **warriors)
    match = begin(structs.replace(drawn, real_dice=("blue", "amber")))
    for face in (20, 15, 10):
        match.record.apply(RollOn((face,)))
    return match


def after(decisions):
    match = at_first_turn()
    for command, *_ in SCRIPT[:decisions]:
        match.record.apply(command)
    return match


def reopened(match):
    return opened(document.encode(match))


def opened(content):
    return document.match_of(document.parse(content, Path("it.json")), Path("it.json"))


def test_it_can_be_saved_loaded_and_undone_at_every_decision():
    straight, stopped, states = at_first_turn(), at_first_turn(), []
    for command, kind, who in SCRIPT:
        states.append(straight.record.battle.snapshot())
        assert stopped.record.apply(command) == straight.record.apply(command)
        stopped = reopened(stopped)
        battle = stopped.record.battle
        assert (whole(stopped), battle.pending.kind, battle.pending.who) == (whole(straight), kind, who)
        assert battle.stakes() == straight.record.battle.stakes()
    assert [each.health.points for each in battle.fighters] == [20 - 3 - 6 - 4, 20, 20 - 6 - 4]
    assert (battle.fighters[2].stamina.points, battle.world.dice.count, discrepancy(stopped.record)) == (
        11,
        0,
        None,
    )
    assert states[6].pending.handful == Handful(1, 4, "amount")
    for state in reversed(states):
        stopped.record.undo()
        assert battle.snapshot() == state
    assert [stopped.record.apply(command) for command, *_ in SCRIPT] == straight.record.history[
        -len(SCRIPT) :
    ]


def test_a_save_opens_where_two_warriors_have_their_own_action_under_one_id():
    own = written(
        traits="""
        [hurler]
        abilities = [{ name = "Trick", target = "hex", range = 9, hit = 1 }]
        [mender]
        abilities = [{ name = "Trick", do = [{ gain = "health" }] }]
        """
    )
    hurler, healer = (own.warrior(traits=(trait,)) for trait in own.own(Trait))
    match = begin(setup("A . . . Z", A=healer, Z=hurler))
    for _ in "AZ":
        match.record.apply(Use("trick", 3 if match.record.battle.actor.number else -1))
        match.record.apply(EndTurn())
    assert whole(reopened(match)) == whole(match)


@pytest.mark.parametrize(
    ("decisions", "part", "word"),
    [
        (5, "state", '"answer": "guard"'),
        (6, "state", '"name": "boon"'),
        (1, "state", '"action": "bomb"'),
        (11, "state", '"terrain": "rubble"'),
        *((11, "history", f'"ability": "{name}"') for name in ("guard", "first_strike", "bomb")),
        (11, "history", '"condition": "boon"'),
    ],
)
def test_an_id_that_the_save_does_not_define_is_damage(decisions, part, word):
    save = json.loads(document.encode(after(decisions)))
    save[part] = json.loads(json.dumps(save[part]).replace(word, word[:-1] + 's"'))
    with pytest.raises(SaveError, match=rf"it.json is damaged: {part}: there is no \w+ '\w+s'"):
        opened(json.dumps(save).encode())


def places_in(value):
    """Each table or list, with each of its keys. The ruleset is so large that it would crowd out the rest."""
    for key in (
        list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    ):
        yield value, key
        if key != "rules":
            yield from places_in(value[key])


def assert_damage_is_told(content, seed, count):
    """One value at a time is changed or taken out. The save is refused by name, or plays on."""
    save, random, refused = json.loads(content), Random(seed), 0
    places = [*places_in(save["setup"]), *places_in(save["history"][-8:]), *[*places_in(save["state"])] * 3]
    for holder, key in random.sample(places, count):
        before = holder.copy()
        holder[key] = random.choice([None, -1, 0, 1, 7, "", "guard", "strike", [], {}, True, [0], "gone"])
        if holder[key] == "gone":
            del holder[key]
        try:
            match = opened(json.dumps(save).encode())
        except SaveError as error:
            refused += 1
            assert str(error).startswith("it.json is ")
        else:
            play(match, 12)
        holder.clear()
        holder.update(before) if isinstance(holder, dict) else holder.extend(before)
    assert count / 3 < refused < count


@pytest.mark.parametrize("decisions", [2, 5, 6, 10])
def test_damage_to_a_save_is_told(decisions):
    assert_damage_is_told(document.encode(after(decisions)), decisions, 40)


@pytest.mark.parametrize("name", ["exchange_answer", "table_parry"])
def test_damage_to_a_save_of_format_1_is_told(name):
    assert_damage_is_told(
        (Path(__file__).parents[1] / f"released/format1/battles/{name}.json").read_bytes(), 0, 40
    )
