"""On one d20 at an edge of 0, 5 faces fail, 5 are a Partial, 9 a Full and 1 a Critical."""

import pytest

from game.battle.commands import Use
from game.content.warriors import Warrior, Weapon
from game.narration.essences import essence_of
from game.narration.gists import LINE, gist
from game.narration.prospects import prospect
from tests.arena import Arena, Cast, Strike, caster, shipped_only, warrior, written

OWN = written(
    abilities="""
[topple]
base = "strike"
range = 2
full = [{ give = "prone" }]
success = [{ pull = 1 }]

[blast]
target = "hex"
range = 4
area = "burst"
announced = true
do = [{ lose = "health", amount = 3 }, { give = "burning" }]

[rouse]
target = "ally"
range = 2
if = "not other.able"
uses = 1
do = [{ gain = "health", amount = 5 }, { actions = 1, if = "other.cover" }]

[sting]
when = "answer"
defence_bonus = 1
partial = [{ lose = "stamina", amount = 2 }]

[trade]
target = "foe"
range = 3
do = [{ swap = true }]

[two_faced]
target = "anyone"
do = [{ push = 2, if = "other.foe" }, { gain = "stamina", amount = 1, if = "not other.foe" }]
"""
)


def told(fight, command):
    return prospect(fight, fight.forecast(command)).columns[0].headline


def figures(headline):
    return [(each.value, each.caption) for each in headline.figures]


def test_it_opens_with_the_mean_loss_the_chance_to_fell_and_the_backfire():
    """(5 x 3 + 10 x 6) / 20 is 3.75, as a Critical can take only 6, and a Full or better fells.

    A Failure costs half of Z's 6.
    """
    fight = Arena("A Z", "table", backfire=True, backfire_failure=0.5)
    fight.wear(fight.Z, health=6)
    headline = told(fight, Strike(1))
    assert float(headline.loss.value.replace("−", "-")) == pytest.approx(-3.75, abs=0.051)
    assert figures(headline)[1:] == [("50%", "to fell"), ("25%", "backfire")]
    assert headline.risk.detail == "−3.0\xa0Health"


def test_armour_ranks_two_targets_that_are_as_easy_to_hit():
    fight = Arena("Y A Z", "table", Z=warrior(armour=2))
    bare, armoured = (figures(told(fight, Strike(who))) for who in (1, 2))
    assert bare[1] == armoured[1] == ("75%", "to hit")
    assert armoured[0] == ("−2.7", "Health") != bare[0]  # (5 x 2 + 9 x 4 + 8) / 20


def test_a_condition_and_a_pull_have_their_own_chances():
    fight = Arena("A . Z", "table", A=OWN.warrior("topple"), reach_penalty=0)
    riders = told(fight, Use("topple", 1)).riders
    assert [(each.text, each.chance) for each in riders] == [("Pulled\xa01", "75%"), ("Prone", "50%")]


def test_an_area_tells_the_alike_once_and_counts_the_allies_that_it_harms():
    fight = Arena("A . Y B Z", A=OWN.warrior("blast"))
    headline = told(fight, Use("blast", 3))
    assert headline.loss[1:4] == ("−3", "Health", "to each of 2")
    assert [each.text for each in headline.riders] == ["Burning"] and headline.friends_hit == 1
    assert [(each.text, each.tone) for each in headline.asides] == [
        ("B: −3\xa0Health, Burning until round\xa02 ends", "risk")
    ]


def test_a_swap_is_one_line_and_not_two_leaps():
    headline = told(Arena("A . Z", A=OWN.warrior("trade")), Use("trade", 1))
    assert [each.text for each in headline.riders + headline.asides] == ["They change places"]


def test_a_summoned_creature_can_be_felled_though_it_vanishes():
    fight = Arena("A . Z", "table", A=caster())
    fight.roll("full", Cast(1, spell="summon", level=2))
    fight.skip_to(fight.Z)
    assert told(fight, Strike(2)).fells.value == "50%"  # the imp has 5 Health


def test_a_weapons_bonus_has_the_weapons_name():
    fight = Arena("A Z", A=warrior(weapon=Weapon(name="Flail", damage=6, bonus=-1)))
    assert [each.term.name for each in prospect(fight, fight.forecast(Strike(1))).modifiers][-1] == "Flail"


@pytest.mark.parametrize(
    ("name", "line"),
    [
        (
            "topple",
            "Needs a roll. A foe within 2: hit for 6 Health, pulled 1, Prone (−3 to physical rolls and defence, −2 Pace).",
        ),
        (
            "blast",
            "It lands next turn. Everyone in a burst within 4: −3 Health, Burning (−2 Health each turn).",
        ),
        ("rouse", "A fallen ally within 2: +5 Health, perhaps +1 action."),
        ("sting", "Opposes at +1. On a Partial, the foe: −2 Stamina."),
        ("two_faced", "A foe alongside: pushed 2. A friend: +1 Stamina."),
    ],
)
def test_an_ability_has_one_line_made_from_its_definition(name, line):
    fight = Arena("A Z", A=OWN.warrior(name))
    assert gist(essence_of(fight.world.book.actions[name], fight.world.book, fight.A.sheet)) == line


def test_a_condition_is_explained_where_the_line_has_room():
    fight = Arena("A Z", parry_bonus=3)
    line = gist(essence_of(fight.world.book.actions["parry"], fight.world.book, fight.A.sheet))
    assert line == "Self: Parrying (+3 physical defence)."


def test_no_shipped_action_is_much_longer_than_a_line():
    for kind in shipped_only().every(Warrior):
        fight = Arena("A Z", A=kind)
        for held in (each for each in fight.A.loadout.held if each.ability.when == "turn"):
            line = gist(essence_of(held.ability, fight.world.book, fight.A.sheet, held.ability.ready or 3))
            assert len(line) <= LINE + 10, line
