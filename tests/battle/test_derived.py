"""What an author expects of an ability that is built on another, or that follows another's effects."""

import pytest

from game.battle.commands import Move, Oppose, TakeHit, Use
from game.content.abilities import Ability
from game.content.model import ContentError
from tests.arena import Arena, Strike, warrior, written


def armed(text, **stats):
    return warrior(abilities=written(abilities=text).own(Ability), **stats)


def test_a_critical_is_as_its_own_full_and_not_as_its_bases():
    fight = Arena("A Z . .", A=armed('[it]\nbase = "shove"\nfull = [{ give = "reeling" }]'))
    fight.roll("critical", Use("it", 1), Oppose())
    assert (fight.Z.loadout.amounts, fight.where(fight.Z)) == ({"reeling": 1}, "B1")


def test_a_longer_blow_does_not_lengthen_the_counterblow():
    for drawing, health in (("A . . Z", 20), ("A Z . .", 14)):
        fight = Arena(drawing, A=armed('[it]\nbase = "strike"\nrange = 3'), Z=warrior(melee=2))
        fight.roll("mishap", Use("it", 1), Oppose())
        assert fight.A.health.points == health


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('target = "foe"\nattack = "melee"\ndefence = "other.evade"\nhit = 3', "Write 'evade'"),
        ('target = "foe"\ndo = [' + '{ use = "strike" }, ' * 4 + "]", "3 free ones at most"),
    ],
)
def test_what_would_not_do_what_it_says_is_refused(text, cause):
    with pytest.raises(ContentError, match=cause):
        armed(f"[it]\n{text}")


def test_a_trigger_sees_that_the_blow_has_felled():
    reaper = armed('[it]\nwhen = "hits"\nif = "not other.able"\ndo = [{ give = "boon", to = "self" }]')
    for health, given in ((6, {"boon": 1}), (7, {})):
        fight = Arena("A Z Y", A=reaper)
        fight.wear(fight.Z, health=health)
        fight.roll("full", Strike(fight.Z.number), TakeHit())
        assert fight.A.loadout.amounts == given


def test_an_effect_sees_a_condition_that_was_given_just_before():
    effects = '{ give = "reeling", amount = 4 }, { lose = "health", amount = "other.has.reeling" }'
    fight = Arena("A Z", A=armed(f'[it]\ntarget = "foe"\ndo = [{effects}]'))
    fight.do(Use("it", 1))
    assert fight.Z.health.points == 16


def test_a_hit_with_no_check_is_physical_all_the_same():
    plated = armed('[plates]\nwhen = "always"\napplies_to = ["physical"]\narmour = 3')
    fight = Arena("A Z", A=armed('[it]\ntarget = "foe"\nhit = 6'), Z=plated)
    fight.do(Use("it", 1))
    assert fight.Z.health.points == 17


def test_each_foe_in_an_area_has_been_attacked():
    sweeper = armed('[it]\narea = "burst"\nattack = "melee"\ndefence = "melee"\nhit = 1')
    prickly = armed('[spines]\nwhen = "attacked"\ndo = [{ lose = "health", amount = 2 }]')
    fight = Arena("Y A Z", A=sweeper, Y=prickly, Z=prickly)
    fight.roll("failure", Use("it"))
    assert fight.A.health.points == 16


def test_a_turn_stays_open_while_a_free_ability_could_give_an_action():
    fight = Arena("A . . . . . Z", A=armed("[it]\nactions = 0\nuses = 1\ndo = [{ actions = 1 }]"), actions=1)
    fight.do(Move(1))
    fight.do(Use("it"))
    assert (fight.actor, fight.A.actions.left) == (fight.A, 1)
    fight.do(Move(2))
    assert fight.actor is fight.Z
