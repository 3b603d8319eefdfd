"""What a foe's sheet says about beating it."""

from game.content.warriors import Warrior
from game.ui.battle.counters import counters
from game.ui.battle.sheet import WarriorSheet
from tests.arena import BOW, MASSIVE, MINDLESS, Arena, shipped_only, warrior, written
from tests.ui.test_battle import fight


def advice(battle):
    return " ".join(term.text for term in counters(battle, battle.Z))


def test_the_weakest_pool_follows_armour_wounds_and_who_faces_it():
    bare = Arena("A Z", A=warrior(melee=5), Z=warrior(melee=5, nerve=5))
    plated = Arena("A Z", A=warrior(cha=3), Z=warrior(armour=4, melee=5))
    assert "Its Health, of which it has 20" in advice(bare)
    assert "Its Resolve, of which it has 14" in advice(plated)
    bare.wear(bare.Z, stamina=2)
    assert "Its Stamina, of which it has 2" in advice(bare)


def test_defences_immunities_and_reach_come_from_the_definition():
    told = advice(Arena("A Z", Z=warrior(melee=6, evade=1, traits=(MINDLESS, MASSIVE))))
    assert "only 1 against Shoot, but 6 against Strike and Shove" in told
    assert "no Resolve" in told and "cannot be pushed" in told and "Taunt" not in told
    assert "over 7 hexes away" in told  # two Moves of 3, and a blow
    assert "that stops Shoot" in advice(Arena("A Z", Z=warrior(bow=BOW)))


def test_a_home_made_foe_is_advised_against_too():
    own = written(
        abilities='[quake]\narea = "burst"\ncatches = "foes"\ndo = [{ lose = "health", amount = 2 }]\n'
        '[spite]\nwhen = "answer"\ndo = [{ lose = "health", amount = 1 }]'
    )
    told = advice(Arena("A Z", own=own, Z=own.warrior("quake", "spite")))
    assert "Spread out, or Quake" in told and "exchange with Spite" in told


def test_a_foes_sheet_says_how_to_beat_it_and_a_friends_how_to_play_it(window):
    knight = shipped_only().get(Warrior, "knight")
    fight(window, "A . Z", A=knight, Z=knight, amber="recruit")
    scene, told = window.scene, []
    for who in (0, 1):
        window.open(WarriorSheet(window.app, scene.conductor, who, scene.flow.order))
        told.append(("HOW TO BEAT IT" in window.text(), "Hint" in window.text()))
    assert told == [(False, True), (True, False)]
