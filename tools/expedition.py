"""Has the computer play whole expeditions, and compares ways of leading one.

    python -m tools.expedition                                   each habit, on 28 generated expeditions
    python -m tools.expedition --habits sense --difficulty 10
    python -m tools.expedition last_fire --difficulty 2 --rules advantage --habits sense --runs 12

The shipped warbands take turns, and every habit gets the same seeds. Shares have 95% Wilson intervals.
"""

import gc
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import permutations
from statistics import mean
from typing import NamedTuple

import cyclopts

from game.ai.players import LEVELS, Player, commands
from game.battle.battle import Battle
from game.content.campaigns import DEFAULT_CAMPAIGN, Campaign
from game.content.expeditions import Expedition
from game.content.library import DEFAULT_RULES, Library
from game.content.warriors import Warband
from game.expedition import battles, camp
from game.expedition.generator.making import generate
from game.expedition.journey import Journey, set_out
from game.expedition.recovery import DAY, HOUR
from tools.leader import HABITS, Habit, rested, settled
from tools.quartermaster import provisioned, rewarded
from tools.wilson import wilson

#: Is shown the journey as each battle starts, the battle at its end, and the journey after it.
Witness = Callable[[Journey, Battle, Journey], object]
#: What a run holds is taken as its battle of this number starts. By the end, winners hold more of everything.
HOLDINGS_AT = 7
#: An item or a talent that fewer runs held says too little to print.
LEAST_HOLDERS = 8

# The collector would otherwise keep walking the trial bouts, for a sixth of the time.
gc.set_threshold(200_000)


class Fought(NamedTuple):
    kinds: tuple[str, ...]
    won: bool
    rounds: int
    health_lost: int
    warriors_lost: int


def fought(journey: Journey, player: Player, witness: Witness | None = None) -> Journey:
    journey = battles.join(journey)
    battle = Battle(battles.setup_of(journey))
    players = commands(battle, {"blue": player, "amber": LEVELS[journey.difficulty.level].decide})
    after = battles.conclude(
        journey, battle, [event for command in players for event in battle.apply(command)]
    )
    if witness:
        witness(journey, battle, after)
    return after if after.ending else battles.go_on(rewarded(after))


def play(journey: Journey, habit: Habit, player: Player, witness: Witness | None = None) -> Journey:
    """To its end. Every habit hires for an empty place, and makes sensible choices of gear, talents and events."""
    while not journey.ending:
        if journey.meeting:
            journey = settled(journey)
        elif not journey.fit:  # even one who never rests must wait for someone to get up
            journey = camp.rest(journey, DAY)
        else:
            if (recruits := camp.recruits(journey)) and len(journey.company) < journey.strength:
                journey = camp.hire(journey, max(recruits, key=lambda each: each.warrior.cost))
            journey = provisioned(journey)
            journey = rested(journey, habit.rest(journey))
            if journey.faces_battle and habit is not HABITS["never"] and journey.minutes_left >= HOUR:
                journey = camp.rest(journey, HOUR)
            if not journey.ending:
                journey = (
                    fought(journey, player, witness)
                    if journey.faces_battle
                    else camp.march(journey, habit.road(journey))
                )
    return journey


class Tally:
    """Of one habit's runs."""

    def __init__(self) -> None:
        self.ends: list[Journey] = []
        self.battles: list[Fought] = []
        #: By the run's number.
        self.holdings: dict[int, set[str]] = {}

    def witness(self, before: Journey, battle: Battle, after: Journey) -> None:
        place, scenario = before.place, battle.setup.scenario
        aim = "+".join(type(each).__name__.lower() for each in scenario.objectives) or "rout"
        leg = before.expedition.all_legs().index(before.leg) + 1
        kinds = (
            f"leg {leg} {place.threat}",
            f"boss {scenario.amber[0].called}" if place.threat == "boss" else f"aim {aim}",
            *([] if place.threat == "boss" else [f"region {before.leg.name}"]),
            f"band {before.band}",
        )
        lost = sum(
            each.carried.health - battle.fighters[n].health.points for n, each in enumerate(before.fit)
        )
        won = after.stage == "victory"
        self.battles.append(Fought(kinds, won, battle.round, lost, len(after.losses) - len(before.losses)))
        if after.battles == HOLDINGS_AT:
            self.holdings[len(self.ends)] = {
                name for each in before.company for name in (*each.learnt, *(item.name for item in each.gear))
            }

    def summary(self) -> str:
        ends, endings = self.ends, Counter(end.ending for end in self.ends)
        low, high = wilson(endings["won"], len(ends))
        runs, wins = (Counter(end.band for end in ends if end.ending in some) for some in (endings, ["won"]))
        return (
            f"won {endings['won']} of {len(ends)} ({low:.0%} to {high:.0%}), too late {endings['too_late']}, "
            f"perished {endings['perished']}, routed {endings['routed']}; on average "
            f"{mean(end.battles for end in ends):.1f} battles, {mean(len(end.losses) for end in ends):.1f} warriors lost, "
            f"{mean(end.minutes for end in ends) / DAY:.0f} days\n"
            f"  events that two runs both met: {self._shared_events()}\n"
            f"  wins by warband: {', '.join(f'{band} {wins[band]}/{count}' for band, count in runs.items())}"
        )

    def _shared_events(self) -> str:
        met = [{end.expedition.place(key).event for key in end.met} for end in self.ends]
        shares = [len(one & other) / len(one) for one, other in permutations(met, 2) if one]
        return f"{mean(shares):.0%} on average, of {mean(map(len, met)):.1f}" if shares else "none"

    def by_kind(self) -> list[str]:
        kinds: dict[str, list[Fought]] = defaultdict(list)
        for each in self.battles:
            for kind in each.kinds:
                kinds[kind].append(each)
        return [
            f"  {kind:30} {len(some):4} battles, won {mean(each.won for each in some):4.0%}, "
            f"{mean(each.rounds for each in some):4.1f} rounds, {mean(each.health_lost for each in some):3.0f} Health "
            f"and {mean(each.warriors_lost for each in some):.2f} warriors lost"
            for kind, some in sorted(kinds.items())
        ]

    def lifts(self) -> list[str]:
        """How much more often the runs that held each thing were won than the others, with its standard error."""
        won = {run: self.ends[run].ending == "won" for run in self.holdings}
        share, found = mean(won.values()) if won else 0, []
        for name in set().union(*self.holdings.values()):
            had, lacked = (
                [won[run] for run in won if (name in self.holdings[run]) == held] for held in (True, False)
            )
            if min(len(had), len(lacked)) >= LEAST_HOLDERS:
                error = (share * (1 - share) * (1 / len(had) + 1 / len(lacked))) ** 0.5
                found.append((mean(had) - mean(lacked), error, len(had), name))
        return [
            f"  {name:30} {100 * lift:+3.0f} ± {100 * error:.0f} points, held in {held} of {len(won)}"
            for lift, error, held, name in sorted(found, reverse=True)
        ]


def main(
    expedition: str = DEFAULT_CAMPAIGN,
    *,
    rules: str = DEFAULT_RULES,
    difficulty: int = 1,
    habits: Sequence[str] = tuple(HABITS),
    warbands: Sequence[str] = (),
    runs: int = 28,
    seed: int = 0,
    detail: bool = False,
) -> None:
    """`expedition` can be a campaign. `difficulty` counts from 1. A veteran leads the company.

    `detail` adds what each run held, the battles by kind, and what each item and talent added to the chance of winning.
    """
    library = Library()
    bands = [library.find(Warband, each) for each in warbands] or library.every(Warband)
    campaign = expedition in library.ids(Campaign)
    for habit in habits:
        tally = Tally()
        for run in range(runs):
            story = (
                generate(library, library.get(Campaign, expedition), seed + run)
                if campaign
                else library.find(Expedition, expedition)
            )
            terms = library.rules(rules), story.difficulties[difficulty - 1], seed + run
            start = set_out(story, bands[run % len(bands)], *terms)
            tally.ends.append(end := play(start, HABITS[habit], LEVELS["veteran"].decide, tally.witness))
            if detail:
                held = ", ".join(sorted(tally.holdings.get(run, ())))
                print(
                    f"seed {seed + run}, {end.band}: {end.ending} after {end.battles} battles; held {held}",
                    flush=True,
                )
        print(
            f"{habit}: {tally.summary()}",
            *([*tally.by_kind(), *tally.lifts()] if detail else ()),
            sep="\n",
            flush=True,
        )


if __name__ == "__main__":
    cyclopts.run(main)
