"""Generates expeditions, and holds each to what is promised of them.

python -m tools.generated              200 seeds
python -m tools.generated --written    and each is written as a file, read back and compared
"""

from functools import cache
from itertools import combinations
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from time import process_time

import cyclopts

from game.authoring.writing import Writer
from game.content.campaigns import DEFAULT_CAMPAIGN, Campaign
from game.content.expeditions import Expedition
from game.content.library import Library
from game.content.warnings import warnings_about
from game.expedition.battles import deployment_zone
from game.expedition.generator.making import generate
from game.expedition.room import MOST_MEMBERS, crowded_places

BATTLES = 9, 12


def faults_of(story: Expedition) -> list[str]:
    """Even its longest way must leave half of the days for rest."""

    @cache
    def ways(key: str) -> tuple[int, int, int]:
        """From there: the fewest battles, the most, and the most hours."""
        place = story.place(key)
        onward = [(*ways(road.to)[:2], ways(road.to)[2] + road.hours) for road in place.roads] or [(0, 0, 0)]
        fewest, most, hours = zip(*onward, strict=True)
        return min(fewest) + bool(place.scenario), max(most) + bool(place.scenario), max(hours)

    fewest, most, hours = ways(story.places[0].id)
    found = [*warnings_about(story), *crowded_places(story)]
    if fewest < BATTLES[0] or most > BATTLES[1]:
        found.append(f"its ways have {fewest} to {most} battles")
    if 2 * hours > 24 * min(each.days for each in story.difficulties):
        found.append(f"its longest way takes {hours / 24:.0f} days")
    if ways.cache_info().currsize < len(story.places):
        found.append("no road leads to some of its places")
    found += [
        f"{place.name} has little room to deploy"
        for place in story.places
        if place.scenario and len(deployment_zone(place.scenario, "blue")) < MOST_MEMBERS
    ]
    return found


def boards_of(story: Expedition) -> set[tuple[str, str]]:
    return {(place.scenario.map, place.scenario.heights) for place in story.places if place.scenario}


def events_of(story: Expedition) -> set[str]:
    return {place.event.id for place in story.places if place.event}


def main(*, seeds: int = 200, first: int = 0, written: bool = False) -> int:
    start, library = process_time(), Library()
    campaign, times, boards, events, faults = library.get(Campaign, DEFAULT_CAMPAIGN), [], [], [], 0
    for seed in range(first, first + seeds):
        story = generate(library, campaign, seed)
        times.append(process_time() - start)
        found = faults_of(story)
        if written:
            with TemporaryDirectory() as folder:
                (file := Path(folder) / f"{story.id}.toml").write_text(
                    Writer(library).text(story), encoding="utf-8"
                )
                found += ["its file reads as another expedition"] * (
                    Library().find(Expedition, str(file)) != story
                )
        for fault in found:
            print(f"seed {seed}: {fault}")
        faults += bool(found)
        boards.append(boards_of(story))
        events.append(events_of(story))
        start = process_time()
    shared = [len(one & other) / len(one) for one, other in combinations(events, 2)]
    twins = sum(bool(one & other) for one, other in combinations(boards, 2))
    print(
        f"{faults} of {seeds} have a fault. The first took {times[0]:.2f} s with its files to read, "
        f"and the others {max(times[1:]):.2f} s at most.\n"
        f"Of {len(shared)} pairs, {twins} share a board. They share {mean(shared):.0%} of the events on their maps "
        f"on average, and {mean(each >= 1 / 3 for each in shared):.0%} of them a third or more."
    )
    return int(bool(faults))


if __name__ == "__main__":
    raise SystemExit(cyclopts.run(main))
