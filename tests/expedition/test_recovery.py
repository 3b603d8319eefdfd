"""Every rate of rest and exertion, against figures worked out by hand."""

import pytest
from msgspec import structs

from game.battle.battle import Battle
from game.battle.commands import EndTurn
from game.battle.components import Fatigue
from game.battle.setup import Setup
from game.content.expeditions import Expedition, Recovery
from game.content.library import Library
from game.dice.sources import Faces
from game.expedition import camp
from game.expedition.recovery import DAY, HOUR, Wear, best, worst
from tests.arena import MINDLESS, rules, scenario, warrior
from tests.expedition.trips import journey, worn

STATES, CHECKS = "exchange", "advantage"


def one(ruleset, sheet=None, **carried):
    return worn(journey(sheet or warrior(), ruleset=ruleset), **carried).company[0]


def wear(ruleset, die=worst, **rates):
    return Wear(Recovery(**rates), rules(ruleset), die)


def test_the_shipped_expedition_keeps_the_tabletop_rates():
    assert Library().get(Expedition, "last_fire").recovery == Recovery()


@pytest.mark.parametrize("ruleset", [STATES, CHECKS])
@pytest.mark.parametrize(
    ("con", "minutes", "health"),
    [(2, DAY - 10, 5), (2, DAY, 8), (2, 3 * DAY, 14), (0, 2 * DAY, 7), (-3, 2 * DAY, 7), (2, 9 * DAY, 24)],
)
def test_health_returns_at_one_plus_con_a_day(ruleset, con, minutes, health):
    assert wear(ruleset).rested(one(ruleset, warrior(con=con), health=5), minutes).carried.health == health


@pytest.mark.parametrize(
    ("wil", "minutes", "resolve"),
    [(3, DAY - 10, 2), (3, DAY, 6), (3, 2 * DAY, 10), (-2, 3 * DAY, 5), (3, 9 * DAY, 20)],
)
def test_resolve_returns_at_one_plus_wil_a_day(wil, minutes, resolve):
    assert wear(STATES).rested(one(STATES, warrior(wil=wil), resolve=2), minutes).carried.resolve == resolve


@pytest.mark.parametrize("pool", ["health", "resolve"])
def test_one_below_zero_is_down_until_rest_brings_it_above(pool):
    down = one(STATES, **{pool: -2})
    assert [wear(STATES).rested(down, days * DAY).able(rules()) for days in (0, 2, 3)] == [False, False, True]


@pytest.mark.parametrize(
    ("con", "minutes", "stamina"), [(2, 9, 1), (2, 10, 4), (2, 30, 10), (-4, 30, 4), (2, 60, 15)]
)
def test_stamina_returns_at_one_plus_con_in_ten_minutes(con, minutes, stamina):
    assert wear(STATES).rested(one(STATES, warrior(con=con), stamina=1), minutes).carried.stamina == stamina


@pytest.mark.parametrize(("minutes", "stamina"), [(8 * HOUR - 10, 0), (8 * HOUR, 7), (8 * HOUR + 20, 9)])
def test_eight_hours_bring_the_collapsed_to_half_rounded_up(minutes, stamina):
    assert wear(STATES).rested(one(STATES, stamina=0), minutes).carried.stamina == stamina


def test_under_states_a_march_costs_only_time_and_the_watch_only_the_rest():
    hurt = one(STATES, health=5, stamina=4, resolve=3)
    assert wear(STATES).marched([hurt], 10 * HOUR) == ([hurt], 10 * HOUR)
    assert structs.astuple(wear(STATES).watched(hurt, 2 * DAY).carried)[:3] == (5, 13, 3)


@pytest.mark.parametrize(("minutes", "stamina"), [(9, -6), (10, -5), (50, -1), (60, 8)])
def test_under_checks_stamina_returns_at_one_in_ten_minutes_and_all_in_an_hour(minutes, stamina):
    assert wear(CHECKS).rested(one(CHECKS, warrior(con=3), stamina=-6), minutes).carried.stamina == stamina


def test_mana_returns_at_a_d4_an_hour():
    asked = []
    faces = Faces([4, 1, 3])
    die = lambda sides: asked.append(sides) or faces.roll(sides)  # noqa: E731
    assert wear(CHECKS, die).rested(one(CHECKS, resolve=2), 3 * HOUR + 50).carried.resolve == 10
    assert asked == [4, 4, 4]


@pytest.mark.parametrize(
    ("minutes", "mana", "fatigue"),
    [
        (7 * HOUR, 2, Fatigue(4, True)),
        (8 * HOUR, 20, Fatigue(3)),
        (DAY, 20, Fatigue(3)),
        (2 * DAY, 20, Fatigue(2)),
        (6 * DAY, 20, Fatigue()),
    ],
)
def test_a_night_restores_all_mana_and_ends_mental_exhaustion_and_one_level(minutes, mana, fatigue):
    rested = wear(CHECKS).rested(one(CHECKS, resolve=-5, level=4, drained=True), minutes).carried
    assert (rested.resolve, rested.fatigue) == (mana, fatigue)


def test_sleeping_until_dawn_again_takes_a_whole_day():
    trip = structs.replace(journey(ruleset=CHECKS), minutes=15 * HOUR)
    slept = camp.rest(trip, camp.rest_lengths(trip)[2])
    assert (slept.minutes, camp.rest_lengths(slept)[2]) == (DAY, DAY)
    assert camp.rest_lengths(structs.replace(trip, minutes=17 * HOUR))[2] == 31 * HOUR


@pytest.mark.parametrize(("minutes", "stamina"), [(19, 5), (20, 4), (100, 0)])
def test_travel_costs_one_stamina_in_twenty_minutes(minutes, stamina):
    (walker,), taken = wear(CHECKS, Faces().roll).marched([one(CHECKS)], minutes)
    assert (walker.carried.stamina, taken) == (stamina, minutes)


def test_halts_take_an_hour_each_and_spare_every_check():
    # 5 Stamina lasts 100 minutes: 100 + 60 + 100 + 60 + 40.
    (walker,), taken = wear(CHECKS, worst).marched([one(CHECKS)], 4 * HOUR)
    assert (walker.carried.stamina, walker.carried.fatigue.level, taken) == (3, 0, 360)


@pytest.mark.parametrize(("face", "drained"), [(9, False), (8, True)])
def test_a_point_below_zero_forces_a_check_with_the_attribute_doubled(face, drained):
    # At −3 the DC is 13, and WIL 2 adds 4.
    watcher = wear(CHECKS, Faces([face]).roll).watched(one(CHECKS, warrior(wil=2), resolve=-2), 10)
    assert (watcher.carried.resolve, watcher.carried.fatigue.drained) == (-3, drained)


@pytest.mark.parametrize(("level", "disadvantages"), [(0, 0), (1, 1), (2, 2), (3, 3), (4, 5)])
def test_the_disadvantages_out_of_battle(level, disadvantages):
    faces = Faces([20] * disadvantages + [2])
    watcher = wear(CHECKS, faces.roll).watched(one(CHECKS, resolve=0, level=level), 10)
    assert (faces.unread, watcher.carried.fatigue) == ([], Fatigue(level, True))


@pytest.mark.parametrize(("level", "minutes"), [(2, 40), (3, 80), (4, 80)])
def test_from_level_three_travel_takes_twice_as_long(level, minutes):
    (fresh, _), taken = wear(CHECKS).marched([one(CHECKS), one(CHECKS, level=level)], 40)
    assert (taken, fresh.carried.stamina) == (minutes, 5 - minutes // 20)


def test_one_who_is_down_is_carried_and_tires_no_further():
    out = one(CHECKS, stamina=-4, level=5)
    assert wear(CHECKS).marched([out], 5 * HOUR)[0] == [out]


@pytest.mark.parametrize(("minutes", "mana"), [(10, 19), (HOUR, 14), (DAY, 2)])
def test_the_watch_costs_one_mana_in_ten_minutes(minutes, mana):
    assert wear(CHECKS, best).watched(one(CHECKS), minutes).carried.resolve == mana


def test_the_watch_has_no_full_rest_and_no_night():
    after_a_day = wear(CHECKS, best).watched(one(CHECKS, health=5, level=2), DAY).carried
    assert (after_a_day.health, after_a_day.fatigue) == (5, Fatigue(2))


def test_the_mindless_pay_nothing_for_the_watch():
    bones = one(CHECKS, warrior(traits=(MINDLESS,)))
    assert wear(CHECKS).watched(bones, DAY) == bones


def test_each_ten_rounds_of_battle_cost_one_stamina():
    battle, stamina = Battle(Setup(scenario("A # Z", rounds=22), rules(CHECKS))), {}
    while battle.pending:
        stamina[battle.round] = battle.fighters[0].stamina.points
        battle.apply(EndTurn())
    assert [stamina[number] for number in (10, 11, 20, 21)] == [5, 4, 4, 3]


def test_an_expedition_can_set_its_own_rates():
    assert (
        wear(STATES, health_a_day="3 + 2*con")
        .rested(one(STATES, warrior(con=1), health=1), DAY)
        .carried.health
        == 6
    )


@pytest.mark.parametrize("ruleset", [STATES, CHECKS])
@pytest.mark.parametrize("watch", [None, "Hero"])
def test_every_rest_comes_out_within_its_forecast(ruleset, watch):
    for seed in range(4):
        trip = worn(worn(journey(ruleset=ruleset, seed=seed), resolve=1, health=9), 1, stamina=0, resolve=3)
        for minutes in camp.rest_lengths(trip)[:5]:
            low, high = camp.foresee_rest(trip, minutes, watch)
            for least, real, most in zip(
                low.company, camp.rest(trip, minutes, watch).company, high.company, strict=True
            ):
                assert least.carried.resolve <= real.carried.resolve <= most.carried.resolve
                assert (
                    structs.astuple(real.carried)[:2]
                    == structs.astuple(least.carried)[:2]
                    == structs.astuple(most.carried)[:2]
                )


@pytest.mark.parametrize(
    ("ruleset", "carried", "minutes"),
    [
        (STATES, {}, 0),
        (STATES, {"stamina": 12}, 10),
        (STATES, {"health": 17, "resolve": 13}, 3 * DAY),
        (STATES, {"health": 5}, None),
        (CHECKS, {"stamina": -3}, HOUR),
        (CHECKS, {"level": 2}, 2 * DAY),
    ],
)
def test_the_rest_that_mends_a_warrior(ruleset, carried, minutes):
    trip = worn(journey(warrior(), ruleset=ruleset), **carried)
    assert camp.rest_to_mend(trip, trip.company[0]) == minutes
