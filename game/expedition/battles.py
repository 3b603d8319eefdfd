"""From the road into a battle, and back."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from msgspec import structs

from game.battle.battle import Battle
from game.battle.events import Event
from game.battle.setup import Carried, Setup
from game.content.expeditions import Character, Place
from game.content.model import SIDES, Side
from game.content.scenario_events import ScenarioEvent
from game.content.scenarios import Exit, Leader, Placement, Scenario
from game.content.warriors import MOST_TRAITS, Trait
from game.dice.sources import scramble
from game.expedition import aftermath
from game.expedition.camp import retreat
from game.expedition.company import enlisted
from game.expedition.journey import Barred, Journey, Loss
from game.expedition.room import starting_hexes
from game.hexes.board import Board
from game.hexes.grid import Hex
from game.language import _
from game.skirmish.deploying import zone_of
from game.skirmish.skirmish import hangs_back

Someone = TypeVar("Someone", Character, Placement)


def listed_foes(place: Place) -> list[Character]:
    amber = place.scenario.amber if place.scenario else ()
    return list(place.foes) or [Character(each.warrior, each.name, each.as_written) for each in amber]


def latecomers(place: Place) -> list[Character]:
    """The foes whom its scenario brings on at a set round."""
    events = place.scenario.events if place.scenario and not place.foes else ()
    return [Character(each.warrior, each.name) for event in events if event.is_timed for each in event.amber]


def foes_at(journey: Journey, place: Place) -> list[Character]:
    """As they would be met now, with all that the difficulty and the road have done to them."""
    if not place.scenario:
        return []
    terms, scout = journey.difficulty, journey.expedition.scout
    foes = listed_foes(place)
    absent = terms.fewer_foes + sum(each.fewer_foes for each in journey.ahead)
    leader, *others = (
        *foes[: max(1, len(foes) - absent)],
        *([scout] if scout and journey.found else []),
        *(foe for each in journey.ahead for foe in each.foes),
    )
    rank = terms.boss_traits if place.threat == "boss" else terms.leader_traits
    shared = _foes_traits(journey, place)
    return [_given(leader, *shared, *place.leader_traits, *rank), *(_given(each, *shared) for each in others)]


def _foes_traits(journey: Journey, place: Place) -> list[Trait]:
    return [
        *place.traits,
        *journey.difficulty.traits,
        *filter(None, (each.foe_trait for each in journey.ahead)),
    ]


def _side_of(journey: Journey) -> list[Character]:
    """Those of the company who are fit, and then their allies."""
    traits = [each.trait for each in journey.ahead if each.trait]
    side = [_given(Character(each.warrior, each.name, each.as_written), *traits) for each in journey.fit]
    known = [each.name for each in journey.everyone]
    for ally in (ally for each in journey.ahead for ally in each.allies):
        known.append(enlisted(ally.warrior, ally.called, known, journey.rules).name)
        side.append(Character(ally.warrior, known[-1]))
    return side


def _given(who: Someone, *traits: Trait) -> Someone:
    every = tuple(dict.fromkeys((*who.warrior.traits, *traits)))[:MOST_TRAITS]
    return structs.replace(who, warrior=structs.replace(who.warrior, traits=every)) if traits else who


@lru_cache(16)  # the screens ask again after every input
def scenario_at(journey: Journey, place: Place) -> Scenario:
    """The battle as it would be fought now. Someone must be fit to fight it."""
    base = place.scenario
    assert base
    board, company, foes = base.board(), _side_of(journey), foes_at(journey, place)
    ours, theirs = starting_hexes(base, len(company), len(foes))
    if journey.formation and place.id == journey.at:
        ours = [board.named(name) for name in journey.formation]
    blue, amber = _placed(company, ours, board), _placed(foes, theirs, board)
    events = _events_at(place, base.events, blue + amber)
    sizes = {"blue": len(blue), "amber": len(amber) + sum(len(each.amber) for each in events)}
    objectives = tuple(
        structs.replace(each, count=min(each.count, sizes[each.side])) if isinstance(each, Exit) else each
        for each in base.objectives
    )
    traits = _foes_traits(journey, place)
    return structs.replace(
        base,
        name=place.name,
        text=place.text,
        favours=None,
        blue=blue,
        amber=amber,
        objectives=objectives,
        events=tuple(
            structs.replace(event, amber=tuple(_given(each, *traits) for each in event.amber))
            for event in events
        ),
    )


def drawn_up(journey: Journey) -> Scenario:
    """The coming battle before the player has deployed, with those who fight from afar at the back."""
    scenario = scenario_at(journey, journey.place)
    if Leader("amber") in scenario.objectives:  # its author has put the leader where it is safest
        return scenario
    board = scenario.board()
    foes = [board.named(each.at) for each in scenario.amber]
    hexes = sorted(
        (each.at for each in scenario.blue),
        key=lambda name: sum(board.distance(board.named(name), foe) for foe in foes),
    )
    ranks = dict(zip(sorted(scenario.blue, key=lambda each: hangs_back(each.warrior)), hexes, strict=True))
    return structs.replace(
        scenario, blue=tuple(structs.replace(each, at=ranks[each]) for each in scenario.blue)
    )


def deployment_zone(scenario: Scenario, side: Side) -> list[Hex]:
    """A company can always take a step, whatever the scenario allows in a battle of its own."""
    return zone_of(structs.replace(scenario, deploy=max(1, scenario.deploy)), side)


def _events_at(
    place: Place, events: Sequence[ScenarioEvent], starting: Sequence[Placement]
) -> Sequence[ScenarioEvent]:
    """Nobody joins the company, or foes that the place lists itself. Nor can an event name one who never comes."""
    possible = [each for each in events if not each.blue and not (each.amber and place.foes)]
    names = [each.called.lower() for each in (*starting, *(it for each in possible for it in each.amber))]
    kept = [each for each in possible if each.who in ("", *SIDES) or names.count(each.who) == 1]
    return kept if kept == possible else _events_at(place, kept, starting)


def why_not_fight(journey: Journey) -> str | None:
    if not journey.faces_battle:
        return _("There is nobody here to fight.")
    return None if journey.fit else _("Everyone is down. The company must rest.")


def join(journey: Journey, deployed: Scenario | None = None) -> Journey:
    """From here the battle and its dice are settled, and the only way on is through it.

    `deployed` is what the player has made of `drawn_up`.
    """
    journey.require("camp")
    if reason := why_not_fight(journey):
        raise Barred(reason)
    formation = tuple(each.at for each in (deployed or drawn_up(journey)).blue)
    return structs.replace(journey, stage="battle", formation=formation)


def setup_of(journey: Journey) -> Setup:
    seed = scramble(journey.seed + 1, journey.battles) % 1_000_000
    scenario = scenario_at(journey, journey.place)
    carried = tuple(each.carried for each in journey.fit[: len(scenario.blue)])
    return Setup(scenario, journey.rules, seed, carried)


def conclude(journey: Journey, battle: Battle, events: Iterable[Event]) -> Journey:
    """Anything but a win is a defeat. `events` are all that happened in the battle."""
    journey.require("battle")
    assert battle.ending and not battle.pending
    fighters = {each.name: battle.fighters[number] for number, each in enumerate(battle.setup.scenario.blue)}
    company, losses, number = [], list(journey.losses), journey.battles + 1
    for member in journey.company:
        if fighter := fighters.get(member.name):
            pools = fighter.health.points, fighter.stamina.points, fighter.resolve.points
            member = structs.replace(member, carried=Carried(*pools, fighter.fatigue))
        if fighter and {"dead", "mad"} & set(states := fighter.status.states):
            losses.append(Loss(member, "dead" if "dead" in states else "mad", journey.place.name, number))
        else:
            company.append(member)
    journey = structs.replace(
        journey, company=tuple(company), losses=tuple(losses), battles=number, stage="defeat", formation=()
    )
    if battle.ending.winner == "blue":
        journey = structs.replace(journey, stage="victory", trail=(*journey.trail, journey.at), hired=False)
    else:
        journey = structs.replace(journey, yielded=battle.ending.how == "yield")
    if not journey.yielded:  # or yielding at once would be a way to be rid of them
        journey = structs.replace(journey, found=False, ahead=())
    return aftermath.settled(journey, battle, events)


def go_on(journey: Journey) -> Journey:
    """Into camp. After a defeat that is back at the last place, and the way there takes its time."""
    if journey.stage == "defeat":
        return retreat(structs.replace(journey, yielded=False))
    journey.require("victory")
    return structs.replace(journey, stage="camp", talents=0, pupils=(), spoils=())


def _placed(band: Sequence[Character], spots: Sequence[Hex], board: Board) -> tuple[Placement, ...]:
    """Any for whom there is no hex stay out."""
    return tuple(
        Placement(each.warrior, board.name(spot), each.name, each.as_written)
        for each, spot in zip(band, spots, strict=False)
    )
