"""A small expedition, with warriors made on the spot."""

from msgspec import structs

from game.ai.players import LEVELS, commands
from game.battle.battle import Battle
from game.battle.components import Fatigue
from game.content.acquisitions import Talent
from game.content.expeditions import Character, Difficulty, Expedition, Place, Road
from game.content.warriors import Warband
from game.expedition import battles, camp
from game.expedition.journey import set_out
from tests.arena import TERRAIN, rules, scenario, warrior

FIELD = scenario("A . . . Z\nB . . . Y")
HERO = warrior(id="hero", name="Hero", str=4, dex=4, con=2, melee=8, armour=4)
WEAKLING = warrior(id="weakling", name="Weakling", dex=-3, health=2)
GIANT = warrior(
    id="giant", name="Giant", str=5, dex=5, melee=10, armour=4, health=500, stamina=500, resolve=500
)


def expedition(foe=WEAKLING, **fields):
    """From home to the bridge, and on to the keep: directly, or by the inn."""
    foes, recruits = (Character(foe, "First"), Character(foe, "Second")), (Character(HERO, "Edda"),)
    places = (
        Place("home", "Home", "A1", "Go.", danger=50, roads=(Road("bridge", 2),)),
        Place(
            "bridge",
            "Bridge",
            "C1",
            won="Crossed.",
            scenario=FIELD,
            foes=foes,
            talents=1,
            recruits=recruits,
            roads=(Road("keep", 10), Road("inn", 3)),
        ),
        Place("inn", "Inn", "D2", danger=0, recruits=recruits, roads=(Road("keep", 9),)),
        Place("keep", "Keep", "G1", won="It is done.", scenario=FIELD, foes=foes),
    )
    plain = {
        "name": "Errand",
        "map": "r r r r r r r\n . . . r . . .",
        "terrain": TERRAIN,
        "difficulties": (Difficulty("Fair", "veteran", 10),),
        "places": places,
        "scout": Character(WEAKLING, "Sniffer"),
        "talents": (
            Talent(name="Swordplay", raises="melee"),
            Talent(name="Hardy", raises="con"),
            Talent(name="Aim", raises="missile"),
            Talent(name="Mail", raises="armour"),
        ),
    }
    return Expedition(**plain | fields)


def journey(*warriors, ruleset="exchange", story=None, seed=1):
    story, band = story or expedition(), Warband(name="The Few", warriors=warriors or (HERO, HERO))
    return set_out(story, band, rules(ruleset), story.difficulties[0], seed)


def worn(trip, index=0, level=0, drained=False, **pools):
    company = list(trip.company)
    carried = structs.replace(company[index].carried, fatigue=Fatigue(level, drained), **pools)
    company[index] = structs.replace(company[index], carried=carried)
    return structs.replace(trip, company=tuple(company))


def in_battle(trip):
    """At the end of the first road from here."""
    return battles.join(camp.march(trip, trip.roads[0]))


def decisions(battle):
    return commands(battle, dict.fromkeys(("blue", "amber"), LEVELS["veteran"].decide))


def played(trip):
    """The battle, and its events."""
    battle = Battle(battles.setup_of(trip))
    return battle, [event for command in decisions(battle) for event in battle.apply(command)]


def after_battle(trip):
    trip = in_battle(trip)
    return battles.conclude(trip, *played(trip))
