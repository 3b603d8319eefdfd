"""Has the computer play whole expeditions, and compares ways of resting.

    python -m tools.expedition                          each habit, 60 expeditions, the middle difficulty
    python -m tools.expedition --rules advantage --habits sense --runs 12

The shipped warbands take turns, and every habit gets the same seeds. Shares have 95% Wilson intervals.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import mean

import cyclopts
from scipy.stats import binomtest

from game.ai.players import LEVELS, Player, commands
from game.battle.battle import Battle
from game.content.expeditions import Expedition
from game.content.library import DEFAULT_RULES, Library
from game.content.warriors import Warband
from game.dice.sources import scramble
from game.expedition import battles, camp
from game.expedition.company import Member, fresh
from game.expedition.journey import Journey, set_out
from game.expedition.recovery import DAY, HOUR
from tools.quartermaster import provisioned, rewarded

#: The days to rest before marching on.
Habit = Callable[[Journey], int]


def wear(journey: Journey, member: Member) -> float:
    """From 0 for a whole warrior, to about 1 for one who is down."""
    now, most = member.carried, fresh(member.warrior, journey.rules)
    lost = [1 - now.health / most.health, 1 - now.stamina / most.stamina, now.fatigue.level / 3]
    return max(*lost, 1 - now.resolve / most.resolve if most.resolve else 0)


def days_until(journey: Journey, enough: float) -> int:
    """Until nobody is more worn than that."""
    days, rested = 0, journey
    while any(wear(journey, member) > enough for member in rested.company):
        days += 1
        rested, _ = camp.foresee_rest(journey, days * DAY)
    return days


def spare_days(journey: Journey) -> int:
    return max(0, camp.minutes_to_spare(journey) // DAY - 1)


def with_sense(journey: Journey) -> int:
    """Until nobody is badly worn, within a generous share of the days that the battles to come leave."""
    to_come = sum(bool(journey.expedition.place(road.to).scenario) for road in journey.way_on())
    share = round(spare_days(journey) * 2 / (to_come + 1)) if to_come else 0
    return min(days_until(journey, 0.2 if to_come > 1 else 0), share)


HABITS: dict[str, Habit] = {
    "never": lambda journey: 0,
    "sense": with_sense,
    "always": lambda journey: days_until(journey, 0),
    "while_time_lasts": lambda journey: min(days_until(journey, 0), spare_days(journey)),
}


def rested(journey: Journey, days: int) -> Journey:
    """A day at a time. Whoever needs rest least keeps the watch, unless nobody else needs any."""
    for _ in range(days):
        wears = {member.name: wear(journey, member) for member in journey.company}
        awake = [member.name for member in journey.company if not camp.why_not_watch(journey, member)]
        watch = min(awake, key=wears.__getitem__, default=None)
        wanted = camp.risk(journey, DAY, None) and any(wears[name] for name in wears if name != watch)
        if not journey.ending:
            journey = camp.rest(journey, DAY, watch if wanted else None)
    return journey


def fought(journey: Journey, player: Player) -> Journey:
    journey = battles.join(journey)
    battle = Battle(battles.setup_of(journey))
    players = commands(battle, {"blue": player, "amber": LEVELS[journey.difficulty.level].decide})
    events = [event for command in players for event in battle.apply(command)]
    return battles.go_on(rewarded(battles.conclude(journey, battle, events)))


def play(journey: Journey, habit: Habit, player: Player) -> Journey:
    """To its end. Habits differ in rest alone: all hire for an empty place, and toss a coin at a fork."""
    while not journey.ending:
        if (recruits := camp.recruits(journey)) and len(journey.company) < journey.strength:
            journey = camp.hire(journey, recruits[0])
        journey = provisioned(journey)
        journey = rested(journey, habit(journey))
        while not (journey.fit or journey.ending):  # even one who never rests must wait for someone to get up
            journey = camp.rest(journey, DAY)
        if not journey.ending:
            fork = (
                scramble(journey.seed, journey.battles) % len(journey.roads)
                if spare_days(journey) > 2
                else None
            )
            journey = camp.march(journey, journey.way_on()[0] if fork is None else journey.roads[fork])
        if journey.faces_battle and habit is not HABITS["never"] and journey.minutes_left >= HOUR:
            journey = camp.rest(journey, HOUR)
        if journey.faces_battle and not journey.ending:
            journey = fought(journey, player)
    return journey


def main(
    expedition: str = "last_fire",
    *,
    rules: str = DEFAULT_RULES,
    difficulty: int = 2,
    habits: Sequence[str] = tuple(HABITS),
    runs: int = 60,
    seed: int = 0,
) -> None:
    """`difficulty` counts from 1. A veteran leads the company."""
    library = Library()
    story, bands = library.find(Expedition, expedition), library.every(Warband)
    terms = library.rules(rules), story.difficulties[difficulty - 1]
    for habit in habits:
        starts = (set_out(story, bands[run % len(bands)], *terms, seed + run) for run in range(runs))
        ends = [play(start, HABITS[habit], LEVELS["veteran"].decide) for start in starts]
        endings = Counter(end.ending for end in ends)
        low, high = binomtest(endings["won"], runs).proportion_ci(method="wilson")
        wins = Counter(end.band for end in ends if end.ending == "won")
        print(
            f"{habit}: won {endings['won']} of {runs} ({low:.0%} to {high:.0%}), too late {endings['too_late']}, "
            f"perished {endings['perished']}; on average {mean(end.battles for end in ends):.1f} battles, "
            f"{mean(len(end.losses) for end in ends):.1f} warriors lost, {mean(end.minutes for end in ends) / DAY:.0f} days\n"
            f"  wins by warband: {dict(wins)}\n"
            f"  furthest place won: {dict(Counter(end.trail[-1] for end in ends))}",
            flush=True,
        )


if __name__ == "__main__":
    cyclopts.run(main)
