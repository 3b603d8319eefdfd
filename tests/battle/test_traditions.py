"""A Tradition's own spells, which take the place of the plain ones."""

import pytest
from msgspec import structs

from game.battle.commands import Use
from game.battle.sheet import WITH_SCORES, sheet_of
from game.content.abilities import Ability
from game.content.model import ContentError
from game.content.warriors import Tradition, Warrior
from game.lab.actions import reported_as
from game.lab.odds import warriors_check
from game.narration.ratings import spells_of
from game.narration.spells import gist, own_spells
from game.skirmish.points import exact_price
from tests.arena import Arena, Cast, shipped_only, warrior, written

TIDECRAFT = """
attribute = "wil"
favoured = "heal"
weak = "ward"
barred = ["heal", "ward", "influence", "alter", "conjure", "illusion", "summon"]

[[abilities]]
name = "Breaker"
base = "cast_attack"
ready = 4
full = [{ give = "reeling" }]

[[abilities]]
name = "Spray"
base = "cast_attack"
ready = 1
actions = 1
levels = 2
"""


def tide_caller(text=TIDECRAFT):
    return warrior(magic=5, tradition=written(traditions=text).get(Tradition, "own"))


def spells(fight):
    return [each.id for each in spells_of(fight.A.sheet)]


def test_its_spells_take_the_place_of_their_base_and_of_no_other():
    fight = Arena("A . Z", A=tide_caller())
    assert spells(fight) == ["breaker", "spray", "cast_burst", "cast_move"]
    assert fight.refusal(Cast(fight.Z.number))


def test_without_signatures_the_plain_spells_are_back():
    fight = Arena("A . Z", A=tide_caller(), signatures=False)
    assert spells(fight) == ["cast_attack", "cast_burst", "cast_move"]


def test_a_form_of_another_traditions_spell_takes_the_plain_ones_place():
    text = TIDECRAFT.split("[[")[0] + 'abilities = [{ name = "Steam", base = "fireball" }]'
    assert spells(Arena("A . Z", A=tide_caller(text))) == ["cast_attack", "steam", "cast_move"]


def test_only_a_spell_can_be_ready():
    with pytest.raises(ContentError, match="ready: it needs 'mode' too"):
        written(abilities='[jab]\nbase = "strike"\nready = 1').get(Ability, "jab")


def test_a_spell_has_a_gist():
    sheet = Arena("A . Z", A=tide_caller()).A.sheet
    assert list(map(gist, own_spells(sheet))) == ["Attack. Gives Reeling.", "Attack, in one action."]


def test_a_stronger_spell_of_ones_own_raises_the_price():
    stronger = TIDECRAFT.replace("ready = 4", 'hit = "6 * level"')
    assert exact_price(tide_caller(stronger)) > 1.2 * exact_price(tide_caller())


def test_the_odds_of_a_cast_are_those_of_the_spell_in_the_plain_ones_place():
    check = warriors_check(shipped_only().rules(), "cast", tide_caller(), warrior(evade=2))
    assert (check.ability, check.edge) == ("breaker", 5 - 2 - 5)


@pytest.mark.parametrize(
    ("level", "dice", "lost", "burns"),
    [(3, (6, 4), 3, True), (4, (6, 4), 3, False), (4, (9, 6), 6, True), (3, (1, 2), 0, False)],
)
def test_firebolt_burns_on_a_full_and_at_a_low_level_on_a_partial(level, dice, lost, burns):
    school = structs.replace(shipped_only().get(Tradition, "pyromancy"), favoured="move")
    fight = Arena("A . Z", A=warrior(magic=5, tradition=school), Z=warrior(evade=5))
    fight.do(Use("firebolt", fight.Z.number, 0, level), *dice)
    assert (20 - fight.Z.health.points, "burning" in fight.Z.loadout.amounts) == (lost, burns)


def test_each_shipped_caster_has_its_own_spells_with_some_ready_and_one_quick():
    library = shipped_only()
    casters = [each for each in library.every(Warrior) if each.tradition]
    assert {each.tradition for each in casters} == set(library.every(Tradition))
    for caster in casters:
        sheet = sheet_of(caster, library.rules(), WITH_SCORES)
        own = own_spells(sheet)
        assert not set(spells_of(sheet)) & set(library.rules().abilities), caster.id
        assert sum(bool(each.ability.ready) for each in own) in (3, 4), caster.id
        assert any(each.price == 1 for each in own), caster.id
        assert {reported_as(each.ability) for each in own} == {"cast"}
