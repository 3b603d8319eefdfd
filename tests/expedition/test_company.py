"""Gear, ranks, scars and stories."""

import pytest
from msgspec import structs

from game.battle.battle import Battle
from game.battle.checks import Check
from game.battle.commands import Use
from game.battle.events import Acted, Fell, PoolChanged, Rolled
from game.content.acquisitions import Equipment, Scar, Talent
from game.content.expeditions import Character
from game.content.library import standard_library
from game.content.model import ContentError
from game.content.warriors import Warrior
from game.dice.results import FULL, Throw
from game.expedition import battles, camp, gear, history, saving, scars, talents
from game.expedition.journey import Barred, Loss
from game.expedition.suiting import suits
from tests.arena import BOW, rules, warrior, written
from tests.expedition.trips import HERO, after_battle, expedition, in_battle, journey, played

SHIPPED = standard_library()
OWN = written(
    equipment="""
    [pike]
    slot = "main"
    price = 30
    weapon = { damage = 9, reach = 2 }
    part = "halberd"
    [club]
    slot = "main"
    price = 10
    weapon = { damage = 3 }
    [sights]
    slot = "charm"
    price = 5
    abilities = [{ when = "always", applies_to = ["shoot"], bonus = 2 }]
    [tonic]
    slot = "charm"
    price = 20
    raises = "con"
    abilities = [{ do = [{ gain = "health" }] }]
    [primer]
    slot = "charm"
    price = 5
    raises = "melee"
    """,
    scars='[frail]\nsave = "death"\nlowers = "con"\n[haunted]\nsave = "madness"\nlowers = "wil"',
)
PIKE, CLUB, SIGHTS, TONIC, PRIMER = OWN.own(Equipment)
FRAIL, HAUNTED = OWN.own(Scar)


def at_the_bridge(**keys):
    story = expedition()
    places = (story.places[0], structs.replace(story.places[1], **keys), *story.places[2:])
    return structs.replace(story, places=places)


def fielded(trip):
    return Battle(battles.setup_of(in_battle(trip))).fighters


def test_gear_changes_the_warrior_only_while_it_is_carried():
    trip = gear.hand(gear.given(start := journey(), PIKE, CLUB), PIKE, "Hero")
    armed = fielded(trip)[0].sheet.warrior
    assert (armed.weapon.damage, armed.weapon.reach, armed.look.main) == (9, 2, "halberd")
    trip = gear.hand(gear.hand(trip, CLUB, "Hero 2"), PIKE, "Hero 2", "Hero")
    assert (trip.company[0], trip.company[1].gear, trip.baggage) == (start.company[0], (PIKE,), (CLUB,))


def test_passing_a_tonic_round_neither_heals_nor_leaves_a_pool_too_full():
    trip = gear.hand(gear.given(journey(), TONIC), TONIC, "Hero")
    assert (fielded(trip)[0].health.points, fielded(trip)[0].health.maximum) == (24, 26)
    trip = gear.hand(camp.rest(trip, 24 * 60), TONIC, None, "Hero")
    assert trip.company[0].carried.health == 24


def test_gear_works_without_signatures():
    trip = structs.replace(journey(), rules=rules("exchange").bare())
    battle = Battle(battles.setup_of(in_battle(gear.hand(gear.given(trip, TONIC), TONIC, "Hero"))))
    assert ["tonic" in [it.id for it in battle.actions(each)] for each in battle.fighters[:2]] == [
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("item", "bearer", "ruleset", "useful"),
    [
        (SIGHTS, HERO, "exchange", False),
        (SIGHTS, warrior(BOW), "exchange", True),
        (PIKE, SHIPPED.get(Warrior, "wolf"), "exchange", False),
        (TONIC, SHIPPED.get(Warrior, "wolf"), "exchange", True),
        (PRIMER, HERO, "exchange", True),
        (PRIMER, HERO, "advantage", False),  # which has no skills
    ],
)
def test_nothing_goes_to_one_on_whom_it_would_do_nothing(item, bearer, ruleset, useful):
    trip = journey(bearer, ruleset=ruleset)
    assert gear.can_use(trip, trip.company[0], item) == useful


def test_a_market_opens_after_its_battle_and_sells_each_thing_once():
    story = at_the_bridge(coins=45, wares=(CLUB, CLUB, PIKE, SIGHTS))
    trip = journey(story=story)
    assert gear.wares(camp.march(trip, trip.roads[0])) == []
    trip = gear.buy(gear.buy(battles.go_on(after_battle(trip)), CLUB), CLUB)
    assert (trip.coins, trip.baggage, gear.wares(trip)) == (25, (CLUB, CLUB), [PIKE, SIGHTS])
    for item, reason in ((CLUB, "not for sale"), (PIKE, "5 coins short"), (SIGHTS, "Nobody")):
        with pytest.raises(Barred, match=reason):
            gear.buy(trip, item)
    assert gear.buy(gear.sell(gear.sell(trip, CLUB), CLUB), PIKE).coins == 25 + 3 + 3 - 30


def test_only_one_of_the_spoils_is_taken():
    trip = gear.plunder(after_battle(journey(story=at_the_bridge(spoils=(PIKE, CLUB)))), CLUB)
    with pytest.raises(Barred):
        gear.plunder(trip, PIKE)
    assert trip.baggage == (CLUB,)


def test_one_who_is_sent_home_leaves_its_gear():
    trip = gear.hand(gear.given(battles.go_on(after_battle(journey())), PIKE), PIKE, "Hero")
    trip = camp.hire(trip, Character(HERO, "Edda"), "Hero")
    assert gear.owned(trip) == [PIKE]


def test_all_that_a_company_has_become_is_in_its_save():
    trip = battles.go_on(after_battle(journey(story=at_the_bridge(coins=45, wares=(PIKE,)))))
    trip = scars.given(gear.hand(gear.buy(trip, PIKE), PIKE, "Hero"), "Hero", FRAIL)
    saving.store(trip := history.renamed(trip, "Hero", "Nan"))
    assert saving.load() == trip and saving.load().member("Nan").sheet(trip.rules).maximum["health"] == 22


@pytest.mark.parametrize("key", SHIPPED.ids(Warrior))
def test_every_warrior_has_three_talents_to_choose_from_at_each_of_seven_ranks(key):
    story = expedition(talents=tuple(SHIPPED.every(Talent)))
    trip = journey(SHIPPED.get(Warrior, key), story=story)
    for _ in range(7):
        trip = structs.replace(trip, talents=1, pupils=(trip.company[0].name,), battles=trip.battles + 1)
        offers = talents.offered(trip, trip.company[0])
        assert len(set(offers)) == 3 and any(each.abilities for each in offers)
        trip = talents.teach(trip, trip.company[0].name, max(offers, key=lambda each: len(each.abilities)))


@pytest.mark.parametrize(
    ("talent", "suited", "unsuited"),
    [
        ("swordplay", "knight", "pyromancer"),
        ("volley", "slinger", "knight"),
        ("backwash", "wizard", "archer"),
        ("pommel", "goblin", "wolf"),
        ("cutting_remark", "herald", "skeleton"),
    ],
)
def test_a_talent_suits_some_and_not_others(talent, suited, unsuited):
    found = [
        suits(SHIPPED.get(Talent, talent), SHIPPED.get(Warrior, key), SHIPPED.rules())
        for key in (suited, unsuited)
    ]
    assert found == [True, False]


def test_preying_on_a_condition_needs_someone_who_can_give_it():
    talent, knight, pyromancer = (
        SHIPPED.get(Talent, "fan_the_flames"),
        *(SHIPPED.get(Warrior, key) for key in ("knight", "pyromancer")),
    )
    both = journey(knight, pyromancer)
    trips = journey(knight), both, structs.replace(both, rules=both.rules.bare())
    assert [talents.can_learn(each, each.company[0], talent) for each in trips] == [False, True, False]


def blow(striker, victim, pool="health", state="dying"):
    return [
        Acted(striker, Use("strike", victim)),
        PoolChanged(victim, pool, -30, -1, "hit"),
        Fell(victim, state),
    ]


def save(who, pool):
    return [Rolled(Check("save", who, None, ()), Throw(FULL), pool=pool)]


def told(events, **keys):
    """A victory over First and Second, numbers 2 and 3, in which those things happened."""
    trip = in_battle(journey(story=expedition(scars=(FRAIL, HAUNTED), **keys)))
    return battles.conclude(trip, played(trip)[0], events)


def test_the_rank_goes_to_whoever_felled_most_and_a_foe_who_gets_up_counts_once():
    trip = told([*blow(1, 2), *blow(1, 2), *blow(1, 3), *blow(0, 1, "stamina", "collapsed")])
    assert trip.pupils == ("Hero 2",)
    assert [history.latest(trip, each) for each in trip.company] == ["", "Felled First and Second."]


def test_a_foe_is_felled_though_it_pays_from_another_pool_before_it_falls():
    *struck, fell = blow(1, 2)
    trip = told([*struck, PoolChanged(2, "resolve", -1, 9, "cost"), fell])
    assert history.latest(trip, trip.company[1]) == "Felled First."


@pytest.mark.parametrize(("chance", "left"), [(100, [(FRAIL,), (HAUNTED,)]), (0, [(), ()])])
def test_a_save_that_was_survived_can_leave_a_scar_of_its_kind(chance, left):
    events = [*blow(2, 0), *save(0, "health"), *blow(3, 1, "resolve", "broken"), *save(1, "resolve")]
    trip = told(events, scar_chance=chance)
    assert [each.scars for each in trip.company] == left
    assert (
        "Came away from Bridge with this: Frail. That was First." in history.story(trip, trip.company[0])
    ) == bool(chance)


def test_collapsing_leaves_no_scar():
    assert told(blow(2, 0, "stamina", "collapsed"), scar_chance=100).company[0].scars == ()


def test_the_story_of_one_who_died_names_its_victim_its_killer_and_the_place():
    trip = told([*blow(0, 3), *blow(2, 0)], scar_chance=0)
    trip = structs.replace(
        trip, company=trip.company[1:], losses=(Loss(trip.company[0], "dead", "Bridge", 1),)
    )
    felled, fate = history.story(trip, trip.losses[0]).split(". ")
    assert felled == "Felled Second at Bridge" and "First" in fate and "Bridge" in fate


@pytest.mark.parametrize("name", ["hero 2", " ", "x" * 25])
def test_a_name_that_is_taken_empty_or_too_long_is_refused(name):
    with pytest.raises(Barred):
        history.renamed(journey(), "Hero", name)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ('slot = "charm"', "it needs 'abilities'"),
        ('slot = "off"\nweapon = "sword"', "weapon: its slot must be 'main'"),
        ('slot = "off"\nshield = true\npart = "bukler"', "part: .*Did you mean 'buckler'"),
        ('slot = "off"\nshield = true\nsuits = "melle > 3"', "suits: .*Did you mean 'melee'"),
        ('slot = "off"\nshield = true\nsuits = "engaged"', "suits: 'engaged' is known only in a battle"),
    ],
)
def test_a_mistake_in_equipment_is_named(table, message):
    with pytest.raises(ContentError, match=rf"own\.toml: \[thing\]: {message}"):
        written(equipment=f"[thing]\nprice = 1\n{table}").get(Equipment, "thing")


def test_every_shipped_thing_has_its_words_and_someone_to_suit():
    library = SHIPPED
    for thing in (*library.every(Equipment), *library.every(Talent), *library.every(Scar)):
        assert thing.text and (thing.hint or not thing.abilities), thing.id
        assert any(suits(thing, each, library.rules()) for each in library.every(Warrior)), thing.id
        assert not isinstance(thing, Equipment) or thing.part or thing.slot == "charm", thing.id
