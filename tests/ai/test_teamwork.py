"""The champion's plan for its side, before it looks ahead. The abilities' names say nothing."""

from game.ai.champion import Champion
from game.ai.veteran import CAPTAIN, VETERAN
from game.battle.battle import Battle
from game.content.abilities import Ability
from tests.ai.test_advance import ARCHER, BRUTE, FIGHTER, field, turn
from tests.arena import Arena, Strike, warrior, written

OPEN = '[snug]\nabilities = [{ when = "always", defence_bonus = -5 }]'


def knowing(text):
    own = written(abilities=f"[it]\n{text}", conditions=OPEN)
    return warrior(abilities=own.own(Ability), melee=5, str=1, nerve=5)


def test_it_goes_for_the_foe_whom_its_allies_can_also_get_at():
    fight = Arena(field(12, 1, Y="A1", A="B1", Z="C1", B="J1"), A=FIGHTER, B=ARCHER, Y=FIGHTER, Z=FIGHTER)
    fight.wear(fight.Y, health=17)
    assert VETERAN(fight).target == fight.Y.number
    assert CAPTAIN(fight) == Champion()(fight) == Strike(fight.Z.number)


def test_it_lays_a_foe_open_only_for_an_ally_who_can_use_it():
    opener = knowing('target = "foe"\nrange = 1\nactions = 3\ndo = [{ give = "snug" }]')

    def used(player, ally):
        return "it" in turn(Arena(field(16, 1, A="A1", Z="B1", B=ally), A=opener, B=BRUTE, Z=BRUTE), player)

    assert (used(CAPTAIN, "E1"), used(CAPTAIN, "P1"), used(VETERAN, "E1")) == (True, False, False)


def test_it_pulls_a_foe_into_the_reach_of_an_ally():
    puller = knowing('target = "foe"\nrange = 4\ndo = [{ pull = 2 }]')

    def used(player):
        return "it" in turn(Arena("A w B . Z\nw w w w w", A=puller, B=BRUTE, Z=FIGHTER), player)

    assert used(CAPTAIN) and not used(VETERAN)


def test_it_closes_with_a_foe_so_that_the_next_ally_outnumbers_it():
    def closes(player):
        fight = Arena(field(9, 3, A="B1", B="D3", Z="G2"), A=warrior(nerve=5), B=BRUTE, Z=BRUTE)
        turn(fight, player)
        return fight.world.engaged(fight.A)

    assert closes(CAPTAIN) and not closes(VETERAN)


def test_after_a_free_act_the_champion_still_weighs_the_whole_turn():
    eager = knowing('actions = 0\nonce_a_turn = true\ntarget = "foe"\nrange = 9\ndo = [{ give = "snug" }]')
    champion, departures = Champion(work=150), 0
    for ally in ("A1", "A4", "B5", "D1"):
        fight = Arena(field(9, 5, A="B3", B=ally, Y="G2", Z="F4"), A=eager, B=FIGHTER, Y=FIGHTER, Z=FIGHTER)
        fight.apply(champion(fight))
        assert fight.A.actions.done == ("it",)
        command = champion(fight)
        assert command == champion(Battle(fight.setup, fight.snapshot()))
        departures += command != CAPTAIN(fight)
    assert departures


def test_the_plan_is_the_same_in_a_battle_taken_up_at_any_moment():
    fight = Arena(field(8, 3, A="A1", B="A3", Y="F1", Z="F3"), A=FIGHTER, B=ARCHER, Y=FIGHTER, Z=FIGHTER)
    while fight.pending:
        command = CAPTAIN(fight)
        assert CAPTAIN(Battle(fight.setup, fight.snapshot())) == command
        fight.apply(command)
