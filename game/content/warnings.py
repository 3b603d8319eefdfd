"""What is allowed in a file, but is probably not what its author meant."""

from game.content.campaigns import Region
from game.content.expeditions import Expedition
from game.content.library import standard_library
from game.content.model import OTHER, SIDES, Item, Side, placed, unknown
from game.content.scenarios import Exit, Hold, Scenario, warrior_at
from game.content.warriors import Summons, Tradition, Trait, Warrior
from game.hexes.board import Board
from game.hexes.grid import Mask, mask_of
from game.language import _, listed, pgettext


def warnings_about(item: Item) -> list[str]:
    """Warnings, each a sentence. The item can be played all the same."""
    match item:
        case Scenario():
            return _about_scenario(item) + _about_feat(item)
        case Expedition():
            return _about_battles("places", [each.scenario for each in item.places])
        case Region():
            return _about_battles("bosses", [each.scenario for each in item.bosses])
        case Trait() if item.bonus and not item.bonus_to:
            return [
                placed(f"{item.name}: bonus", _("it counts for nothing until bonus_to lists some actions"))
            ]
        case Trait() if item.bonus_to and not item.bonus:
            return [placed(f"{item.name}: bonus_to", _("it counts for nothing without a bonus"))]
        case Tradition():
            return _about_summons(item.summons)
        case Warrior():
            return [
                *_about_summons(item.all_summons()),
                *(each for trait in item.traits for each in warnings_about(trait)),
            ]
    return []


def _about_battles(key: str, scenarios: list[Scenario | None]) -> list[str]:
    return [
        f"{key} {number}: scenario: {warning}"
        for number, scenario in enumerate(scenarios, 1)
        if scenario
        for warning in _about_scenario(scenario)
    ]


def _about_summons(summons: tuple[Summons, ...]) -> list[str]:
    first = {entry.level: entry for entry in reversed(summons)}
    return [
        placed(
            "summons",
            _("{creature} is never called, as {other} has level {level} too").format(
                creature=entry.creature.name, other=first[entry.level].creature.name, level=entry.level
            ),
        )
        for entry in summons
        if entry != first[entry.level]
    ]


def _about_scenario(scenario: Scenario) -> list[str]:
    board, found = _opened(scenario), []
    regions: list[Mask] = []
    for side in SIDES:
        aims = _aims(scenario, side)
        for number, placement in enumerate(scenario.band(side), 1):
            start = board.named(placement.at)
            if not any(region >> start & 1 for region in regions):
                regions.append(board.region(start))
            region = next(region for region in regions if region >> start & 1)
            if missed := [aim for aim, names in aims if not region & mask_of(map(board.named, names))]:
                who = f"{warrior_at(side, number)} ({placement.shown_name})"
                cause = _("there is no way on foot from {start} to {aims}")
                found.append(placed(who, cause.format(start=board.name(start), aims=listed(missed, "or"))))
    holds = [objective for objective in scenario.objectives if isinstance(objective, Hold)]
    needed = max((hold.points for hold in holds), default=0)
    possible = sum(max(0, scenario.rounds - hold.from_round + 1) for hold in holds)
    if possible < needed:
        words = _("objectives: winning takes {needed} points, and there is time to score only {possible}")
        found.append(words.format(needed=needed, possible=possible))
    return found


def _about_feat(scenario: Scenario) -> list[str]:
    if not (feat := scenario.feat):
        return []
    band = [placement.warrior for side, placement in scenario.roster() if side == feat.side]
    band += [entry.creature for warrior in band for entry in warrior.all_summons()]
    abilities = [*(scenario.rules or standard_library().rules()).abilities, *scenario.abilities]
    abilities += [ability for warrior in band for ability in warrior.signatures()]
    known = {name for each in abilities for name in (each.id, *each.family)}
    return [
        placed(
            "feat: if",
            _("for {side}, {cause}").format(side=feat.side, cause=unknown("action or answer", name, known)),
        )
        for name in feat.abilities_named()
        if name not in known
    ]


def _opened(scenario: Scenario) -> Board:
    """With every way that an event opens."""
    board = scenario.board()
    ways = {
        spot: kind.tile(board.tiles[spot].level)
        for event in scenario.events
        for kind in event.definitions.terrain
        for spot in map(board.named, event.hexes)
        if kind.cost and any(each.terrain == kind.id for each in event.do)
    }
    return board.with_tiles(ways) if ways else board


def _aims(scenario: Scenario, side: Side) -> list[tuple[str, tuple[str, ...]]]:
    """Where the side's warriors need to go, each with the names of its hexes."""
    # Translators: It ends “there is no way on foot from A1 to”.
    aims = [
        (pgettext("way to", "any enemy"), tuple(placement.at for placement in scenario.band(OTHER[side])))
    ]
    for number, objective in enumerate(scenario.objectives, 1):
        if isinstance(objective, Hold) or (isinstance(objective, Exit) and objective.side == side):
            aims.append((pgettext("way to", "objective {number}").format(number=number), objective.hexes))
    return aims
