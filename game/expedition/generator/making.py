"""Puts an expedition together. The same seed and the same content give the same one."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import islice
from random import Random
from typing import Any, TypeVar, assert_never

from msgspec import ValidationError, convert, structs

from game.content.acquisitions import MOST_COINS, Equipment, Scar, Talent
from game.content.campaigns import DEFAULT_CAMPAIGN, Campaign, Fight, Region, Spot, Stage
from game.content.expeditions import Expedition, Leg, Place, Road
from game.content.library import Library, standard_library
from game.content.model import ContentError, Model
from game.content.replacements import replaced_in
from game.content.road_events import RoadEvent
from game.expedition import gear
from game.expedition.generator import battlefields, routes
from game.expedition.generator.country import Country
from game.expedition.generator.routes import Node
from game.language import _, listed

T = TypeVar("T")

WARES, RECRUITS = 5, 2
TRIALS = 3
#: Of a road along its lane, and what changing lanes adds.
HOURS, DETOUR = range(10, 19, 2), 6
DANGERS = range(15, 41, 5)


def seed_of(day: date) -> int:
    return int(f"{day:%Y%m%d}")


def of_the_day(day: date) -> Expedition:
    library = standard_library()
    return generate(library, library.get(Campaign, DEFAULT_CAMPAIGN), seed_of(day))


def try_out(library: Library, item: Campaign | Region) -> None:
    """Makes a few roads by that campaign, or through that region alone, as some faults show in nothing else."""
    campaign = item if isinstance(item, Campaign) else library.get(Campaign, DEFAULT_CAMPAIGN)
    for seed in range(TRIALS):
        generate(library, campaign, seed, [item] if isinstance(item, Region) else ())


def generate(library: Library, campaign: Campaign, seed: int, regions: Sequence[Region] = ()) -> Expedition:
    """Through any of the library's regions, unless some are given."""
    maker = _Maker(library, campaign, seed, regions or library.every(Region))
    try:
        made = maker.expedition()
        for part in (made, *made.places, *filter(None, (place.scenario for place in made.places))):
            _check_limits(part)
        return made
    except (ValueError, ValidationError) as mistake:
        template = _("{campaign}: seed {seed} makes no road through {regions}: {mistake}.")
        files = listed(str(library.file(each)) for each in dict.fromkeys(maker.regions))
        told = template.format(campaign=campaign.name, seed=seed, regions=files, mistake=mistake)
        raise ContentError("\n".join([told, *replaced_in(library, maker.regions)])) from None


def _check_limits(model: Model) -> None:
    """They are otherwise checked only as a file is read, and a save that is past them could never be loaded."""
    convert({each.encode_name: getattr(model, each.name) for each in structs.fields(model)}, type(model))


def faults_behind(library: Library) -> list[str]:
    """What is wrong with each file that an expedition might have been made from."""
    return [
        fault
        for kind in (Campaign, Region, RoadEvent, Equipment, Talent, Scar)
        for fault in library.left_out(kind)
    ]


def _dealt(things: Sequence[T], chance: Random) -> Iterator[T]:
    """None comes again until all have come."""
    while things:
        yield from chance.sample(things, len(things))


class _Maker:
    def __init__(self, library: Library, campaign: Campaign, seed: int, regions: Sequence[Region]) -> None:
        self.library, self.campaign, self.seed, self.chance = library, campaign, seed, Random(seed)
        self.regions = list(islice(_dealt(regions, self.chance), len(campaign.stages)))
        if not self.regions:
            raise ContentError(
                "\n".join([_("There is no region to set an expedition in."), *library.left_out(Region)])
            )
        self.errand = self.chance.choice(campaign.errands)
        self.events = [each for each in library.every(RoadEvent) if not each.sequel]
        self.chance.shuffle(self.events)
        self.finds = gear.findable(library)
        self.goods = _dealt(self.finds, self.chance)
        self.aims = _dealt(campaign.aims, self.chance)
        self._decks: dict[tuple[Any, ...], Iterator[Any]] = {}
        #: By a region's number and a depth. Only one stop at a depth can be visited, so they share an event.
        self._met: dict[tuple[int, int], RoadEvent | None] = {}

    def expedition(self) -> Expedition:
        campaign, chance, stride = self.campaign, self.chance, routes.width(self.campaign.rows)
        errand = self.errand
        country = Country(stride * len(self.regions) + routes.SHARED, routes.ROWS, chance)
        places: dict[int, Place] = {}
        legs = []
        for number, (region, stage) in enumerate(zip(self.regions, campaign.stages, strict=True)):
            left = number * stride
            layers = routes.laid_out(campaign.rows, left, chance)
            stops, right = [node for layer in layers for node in layer], left + stride + routes.SHARED
            country.settle(region, range(left + routes.SHARED * bool(number), right), stops)
            for node in stops:
                if (spot := country.hex_of(node)) not in places:
                    name = country.name(spot).lower()
                    places[spot] = Place(id=name, at=name, **self._stop(node, number, stage))
            for start, end in routes.roads(layers, chance):
                country.road(start, end)
                here, there = places[country.hex_of(start)], places[country.hex_of(end)]
                roads = (*here.roads, Road(there.id, self._hours(start, end)))
                places[country.hex_of(start)] = structs.replace(here, roads=roads)
            for node in stops:
                country.build(node)
            legs.append(Leg(region.name, (left + 1, right), region.text, region.climate))
        country.tidy()
        *on_the_way, last = places.values()
        terrain = {kind.id: kind for region in self.regions for kind in region.terrain}
        if len({kind.symbol for kind in terrain.values()}) < len(terrain):
            raise ValueError(_("two kinds of their terrain have the same symbol"))
        drawing, heights = country.drawn({key: kind.symbol for key, kind in terrain.items()})
        return Expedition(
            id=f"{campaign.id}_{self.seed}",
            name=errand.name,
            text=errand.text,
            too_late=errand.too_late,
            perished=errand.perished,
            points=campaign.points,
            coins=campaign.coins,
            map=drawing,
            heights=heights,
            terrain=tuple(terrain.values()),
            legs=tuple(legs),
            difficulties=campaign.difficulties,
            ladder=campaign.id[:60],
            seed=self.seed,
            places=(*on_the_way, structs.replace(last, won=errand.won, coins=0, spoils=())),
            allowances=campaign.allowances,
            scout=campaign.scout,
            talents=tuple(self.library.every(Talent)),
            scars=tuple(self.library.every(Scar)),
            finds=tuple(self.finds),
            names=campaign.names,
            recovery=campaign.recovery,
        )

    def _next(self, things: Sequence[T]) -> T:
        """From a deck of these, which is kept for the whole expedition."""
        card: T = next(self._decks.setdefault(tuple(things), _dealt(things, self.chance)))
        return card

    def _hours(self, start: Node, end: Node) -> int:
        fight = getattr(self.campaign, end.kind, None)
        return self.chance.choice(HOURS) + DETOUR * (start.lane != end.lane) + (fight.hours if fight else 0)

    def _stop(self, node: Node, number: int, stage: Stage) -> dict[str, Any]:
        """The keys of its place."""
        region, chance, danger = self.regions[number], self.chance, self.chance.choice(DANGERS)
        match node.kind:
            case "event":
                return _told(self._next(region.waysides), danger=danger, event=self._event(number, node))
            case "market":
                return _told(
                    self._next(region.markets),
                    danger=DANGERS[0],
                    wares=self._goods(WARES),
                    recruits=(self._next(region.recruits),),
                )
            case "inn":
                recruits = tuple(dict.fromkeys(self._next(region.recruits) for _each in range(RECRUITS)))
                return _told(self._next(region.inns), danger=0, recruits=recruits)
            case "boss":
                boss, fight = self._next(region.bosses), self.campaign.boss
                return self._winnings(fight, stage) | _told(
                    boss,
                    won=boss.won,
                    threat="boss",
                    leader_traits=(*fight.traits, *stage.boss_traits)[:4],
                    danger=0,
                    scenario=battlefields.lair(region, boss, stage.escort * fight.strength // 100, chance),
                    event=self._event(number, node),
                    recruits=(self._next(region.recruits),) * (number < len(self.regions) - 1),
                )
            case "skirmish" | "battle" | "elite":
                return self._battle(region, stage, node.kind) | {"danger": danger}
            case "start":
                return _told(self.errand.home, danger=0)
            case _:
                assert_never(node.kind)

    def _battle(self, region: Region, stage: Stage, kind: str) -> dict[str, Any]:
        fight: Fight = getattr(self.campaign, kind)
        aim, ground, captain = next(self.aims), self._next(region.grounds), self._next(region.captains)
        points = stage.points * fight.strength * aim.strength // 10_000
        scenario = battlefields.battlefield(region, ground, aim, points, captain, self.chance)
        name = f"{self._next(region.owners)} {self._next(ground.names)}"[:60]
        return self._winnings(fight, stage) | {
            "name": name,
            "text": self._next(aim.texts).replace("{captain}", captain)[:600],
            "won": self._next(aim.won).replace("{captain}", captain)[:600],
            "threat": {"skirmish": "slight", "battle": "usual", "elite": "elite"}[kind],
            "scenario": structs.replace(scenario, name=name),
        }

    def _winnings(self, fight: Fight, stage: Stage) -> dict[str, Any]:
        return {
            "traits": stage.traits,
            "leader_traits": fight.traits,
            "talents": fight.talents,
            "coins": min(MOST_COINS, round(fight.coins * self.chance.uniform(0.75, 1.25))),
            "spoils": self._goods(fight.spoils),
        }

    def _goods(self, how_many: int) -> tuple[Equipment, ...]:
        return tuple(sorted(dict.fromkeys(islice(self.goods, how_many)), key=lambda each: each.price))

    def _event(self, number: int, node: Node) -> RoadEvent | None:
        if (number, node.depth) not in self._met:
            here = self.regions[number].id
            local = (each for each in self.events if here in (each.regions or (here,)))
            event = next((each for each in local if self._has_time(each, number)), None)
            self.events = [each for each in self.events if each is not event]
            self._met[number, node.depth] = event
        return self._met[number, node.depth]

    def _has_time(self, event: RoadEvent, number: int) -> bool:
        """The last region leaves no road for a sequel."""
        outcomes = (outcome for choice in event.choices for outcome in choice.outcomes)
        return number < len(self.regions) - 1 or not any(each.later for each in outcomes)


def _told(spot: Spot, **keys: Any) -> dict[str, Any]:
    return {"name": spot.name, "text": spot.text, **keys}
