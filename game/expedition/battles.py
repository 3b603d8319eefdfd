"""From the road into a battle, and back."""

from collections.abc import Iterable, Sequence

from msgspec import structs

from game.battle.battle import Battle
from game.battle.events import Event
from game.battle.setup import Carried, Setup
from game.content.expeditions import Character, Place
from game.content.model import SIDES
from game.content.scenario_events import ScenarioEvent
from game.content.scenarios import Exit, Placement, Scenario
from game.dice.sources import scramble
from game.expedition import aftermath
from game.expedition.camp import retreat
from game.expedition.journey import Barred, Journey, Loss
from game.expedition.room import starting_hexes
from game.hexes.board import Board
from game.hexes.grid import Hex


def foes_at(journey: Journey, place: Place) -> list[Character]:
    if not place.scenario:
        return []
    foes = list(place.foes) or [Character(each.warrior, each.name) for each in place.scenario.amber]
    scout = journey.expedition.scout
    return foes[: max(1, len(foes) - journey.difficulty.fewer_foes)] + (
        [scout] if scout and journey.found else []
    )


def scenario_at(journey: Journey, place: Place) -> Scenario:
    """The battle as it would be fought now. Someone must be fit to fight it."""
    base = place.scenario
    assert base
    board = base.board()
    company, foes = [Character(each.warrior, each.name) for each in journey.fit], foes_at(journey, place)
    ours, theirs = starting_hexes(base, len(company), len(foes))
    blue, amber = _placed(company, ours, board), _placed(foes, theirs, board)
    sizes = {"blue": len(blue), "amber": len(amber)}
    objectives = tuple(
        structs.replace(each, count=min(each.count, sizes[each.side])) if isinstance(each, Exit) else each
        for each in base.objectives
    )
    return structs.replace(
        base,
        name=place.name,
        text=place.text,
        favours=None,
        blue=blue,
        amber=amber,
        objectives=objectives,
        events=tuple(each for each in base.events if _can_happen(each, place, blue + amber)),
    )


def _can_happen(event: ScenarioEvent, place: Place, present: Sequence[Placement]) -> bool:
    """Nobody joins the company, or foes that the place lists itself. Nor can an event name one who is not there."""
    named = event.who in ("", *SIDES) or sum(each.called.lower() == event.who for each in present) == 1
    return named and not event.blue and not (event.amber and place.foes)


def why_not_fight(journey: Journey) -> str | None:
    if not journey.faces_battle:
        return "There is nobody here to fight."
    return None if journey.fit else "Everyone is down. The company must rest."


def join(journey: Journey) -> Journey:
    """From here the battle and its dice are settled, and the only way on is through it."""
    journey.require("camp")
    if reason := why_not_fight(journey):
        raise Barred(reason)
    return structs.replace(journey, stage="battle")


def setup_of(journey: Journey) -> Setup:
    seed = scramble(journey.seed + 1, journey.battles) % 1_000_000
    scenario = scenario_at(journey, journey.place)
    return Setup(
        scenario, journey.rules, seed, tuple(journey.member(each.name).carried for each in scenario.blue)
    )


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
        journey, company=tuple(company), losses=tuple(losses), battles=number, found=False, stage="defeat"
    )
    if battle.ending.winner == "blue":
        journey = structs.replace(journey, stage="victory", trail=(*journey.trail, journey.at), hired=False)
    else:
        journey = structs.replace(journey, yielded=battle.ending.how == "yield")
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
        Placement(each.warrior, board.name(spot), each.name) for each, spot in zip(band, spots, strict=False)
    )
