from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import asdict, replace

from game.content.abilities import Ability
from game.content.effects import Effect
from game.content.library import Library, shipped
from game.content.linking import linked
from game.content.warriors import Attributes, Skills, Summons, Tradition, Trait, Warrior, Weapon
from game.skirmish.points import exact_price, price, worth

PLAIN = Warrior(
    weapon=Weapon(damage=6),
    attributes=Attributes(str=1, dex=1),
    skills=Skills(melee=4, missile=5, evade=3, magic=5, presence=2, nerve=3),
)
FIRE = Tradition(attribute="int", favoured="attack", weak="heal")
BOW = Weapon(damage=6, range=8)

warriors = st.builds(
    Warrior,
    attributes=st.builds(Attributes, *[st.integers(-5, 4)] * 7),
    skills=st.builds(Skills, *[st.integers(0, 9)] * 6),
    weapon=st.builds(Weapon, damage=st.integers(0, 12)),
    missile=st.sampled_from([None, BOW]),
    tradition=st.sampled_from([None, FIRE]),
    traits=st.sampled_from([(), (Trait(mindless=True),)]),
)


def test_worth_is_staying_power_times_the_threats_added_in_squares():
    ln2, ln3 = 0.693147, 1.098612
    weighed = {"staying": {"base": ln2}, "a": {"base": ln3}, "b": {"x": ln2}, "absent": {"base": 9}}
    measured = {"staying": {"base": 1}, "a": {"base": 1}, "b": {"base": 1, "x": 2}, "absent": {"base": 0}}
    assert worth(measured, weighed) == pytest.approx(2 * 5, abs=1e-4)  # 3, 4, 5


@given(warriors)
def test_a_better_stat_is_never_cheaper(warrior):
    for group in ("attributes", "skills"):
        stats = getattr(warrior, group)
        for name, value in asdict(stats).items():
            assert price(replace(warrior, **{group: replace(stats, **{name: value + 1})})) >= price(warrior)


@pytest.mark.parametrize(
    "gain",
    [{"armour": 3}, {"hero_points": 3}, {"missile": BOW}, {"tradition": FIRE}, {"weapon": Weapon(damage=10)}],
    ids=lambda gain: next(iter(gain)),
)
def test_gear_and_gifts_cost_points(gain):
    assert price(replace(PLAIN, **gain)) > price(PLAIN)


def test_a_caster_pays_for_the_creature_that_it_can_call():
    def caller(creature):
        return replace(PLAIN, tradition=replace(FIRE, summons=(Summons(3, creature),)))

    giant = replace(PLAIN, weapon=Weapon(damage=20), skills=Skills(melee=10), health=99)
    assert price(caller(giant)) > price(caller(replace(PLAIN, health=1)))


def test_the_feeblest_and_the_mightiest_have_a_cost_that_a_file_can_hold():
    feeble = Warrior(
        weapon=Weapon(damage=0), attributes=Attributes(*[-5] * 7), health=1, stamina=1, resolve=1
    )
    mighty = Warrior(
        weapon=Weapon(damage=99, bonus=10),
        skills=Skills(*[10] * 6),
        health=999,
        traits=(Trait(bonus=10, bonus_to=("strike",), fear=99, pierce=99),) * 8,
    )
    assert (price(feeble), price(mighty)) == (1, 9999)


FOLDER = Path(__file__).parents[2] / "tools" / "samples"
SAMPLES = Library(shipped(), FOLDER)
DRAWBACKS = ("clumsy", "old_wound")


def gifted(warrior, *abilities):
    return replace(warrior, abilities=abilities)


@pytest.mark.parametrize("key", Library(FOLDER).ids(Ability))
def test_an_ability_of_any_kind_costs_points_and_a_drawback_saves_them(key):
    change = exact_price(gifted(PLAIN, SAMPLES.get(Ability, key))) - exact_price(PLAIN)
    assert change < 0 if key in DRAWBACKS else change > 0


def test_an_ability_costs_the_same_on_a_warrior_its_gear_or_a_trait():
    venom = (SAMPLES.get(Ability, "venom"),)
    bearers = (
        gifted(PLAIN, *venom),
        replace(PLAIN, weapon=Weapon(damage=6, abilities=venom)),
        replace(PLAIN, traits=(Trait(abilities=venom),)),
    )
    assert len({exact_price(each) for each in bearers}) == 1


def test_more_of_a_good_thing_costs_more_and_a_useless_action_nothing():
    def blow(hit, **keys):
        return exact_price(gifted(PLAIN, Ability(id="blow", target="foe", hit=str(hit), **keys)))

    assert exact_price(PLAIN) < blow(9, uses=1) < blow(9, uses=3) < blow(9) < blow(14)
    harakiri = Ability(id="harakiri", do=(Effect(lose="health", amount="9"),))
    assert exact_price(gifted(PLAIN, harakiri)) == pytest.approx(exact_price(PLAIN))


def test_knocking_a_foe_down_costs_points_though_it_can_get_up():
    trip = linked(
        Ability(
            id="leg_sweep",
            target="foe",
            exchange=True,
            attack="melee + dex",
            defence="evade + dex",
            success=(Effect(give="prone"),),
        ),
        "",
        lambda kind, key: SAMPLES.get(kind, key, bare=True),
    )
    soldier = gifted(SAMPLES.get(Warrior, "soldier"))
    assert 0.5 < exact_price(gifted(soldier, trip)) - exact_price(soldier) < 3
