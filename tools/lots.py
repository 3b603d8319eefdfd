"""What holding an item or a talent adds to the chance of winning an expedition, tested by lot.

    python -m tools.lots knucklebone pommel --runs 280

A company that is doing well comes by more, so what the winners of ordinary runs held proves little. Here each thing is
given at the very start to half of the companies that can use it. That is longer than a player would have it.
"""

from collections.abc import Iterator
from random import Random
from statistics import fmean, pvariance
from typing import NamedTuple

import cyclopts

from game.ai.players import LEVELS
from game.content.acquisitions import Equipment, Talent
from game.content.campaigns import DEFAULT_CAMPAIGN, Campaign
from game.content.library import Library
from game.content.warriors import Warband
from game.expedition import gear, talents
from game.expedition.generator.making import generate
from game.expedition.journey import Journey, set_out
from tools.expedition import play
from tools.leader import HABITS

SHARE = 1 / 2


class Run(NamedTuple):
    band: str
    #: For each thing that the company could use, whether it got it.
    lots: dict[str, bool]
    won: bool


def with_thing(journey: Journey, thing: Equipment | Talent) -> Journey | None:
    """None if nobody can use it. A talent goes to the best warrior whom it suits, and an item is handed out in camp."""
    if isinstance(thing, Equipment):
        wanted = any(gear.can_use(journey, member, thing) for member in journey.company)
        return gear.given(journey, thing) if wanted else None
    for member in sorted(journey.company, key=lambda each: -each.base.cost):
        if talents.can_learn(journey, member, thing):
            return journey.with_member(talents.taught(member, thing, journey.rules))
    return None


def drawn(names: list[str], seeds: range, difficulty: int) -> Iterator[Run]:
    library = Library()
    bands, campaign = library.every(Warband), library.get(Campaign, DEFAULT_CAMPAIGN)
    things = {each.id: each for each in (*library.every(Equipment), *library.every(Talent))}
    for seed in seeds:
        story, band = generate(library, campaign, seed), bands[seed % len(bands)]
        chance = Random(f"lots {seed}")  # not the generator's stream, or the lots would go with the regions
        journey = start = set_out(story, band, library.rules(), story.difficulties[difficulty - 1], seed)
        lots = {name: chance.random() < SHARE for name in names if with_thing(start, things[name])}
        for name in filter(lots.get, lots):
            journey = with_thing(journey, things[name]) or journey
        yield Run(band.id, lots, play(journey, HABITS["sense"], LEVELS["veteran"].decide).ending == "won")


def lift(runs: list[Run], name: str) -> str:
    """Each run is set against its own warband's share of wins."""
    usual = {band: fmean(run.won for run in runs if run.band == band) for band in {run.band for run in runs}}
    had, lacked = (
        [run.won - usual[run.band] for run in runs if run.lots.get(name) is lot] for lot in (True, False)
    )
    if not (had and lacked):
        return f"{name:16} too few runs"
    error = (pvariance(had + lacked) * (1 / len(had) + 1 / len(lacked))) ** 0.5
    return f"{name:16} {100 * (fmean(had) - fmean(lacked)):+3.0f} ± {100 * error:.0f} points, given in {len(had)}"


def main(ids: list[str], *, runs: int = 140, seed: int = 0, difficulty: int = 1) -> None:
    """The gifts make a run easier: with many ids, raise `difficulty` until about half are won."""
    ended: list[Run] = []
    for run in drawn(ids, range(seed, seed + runs), difficulty):
        ended.append(run)
        print(run, flush=True)
    print(f"won {sum(run.won for run in ended)} of {runs}", *(lift(ended, name) for name in ids), sep="\n")


if __name__ == "__main__":
    cyclopts.run(main)
