"""Plays the shipped content between veterans, and prints each balance figure beside its goal.

    python -m tools.balance                      every study, 400 battles for each figure
    python -m tools.balance warbands --battles 100 --set repeat_penalty=4

Shares have 95% Wilson intervals. The exit status is 1 if a figure misses its goal.
"""

import gc
import statistics
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Annotated

import cyclopts
from scipy.stats import binomtest

from game.ai.players import LEVELS, Player, commands
from game.battle.battle import Battle
from game.battle.commands import Use
from game.battle.events import Acted, Answered, Event, Fell, PoolChanged
from game.battle.setup import Setup
from game.battle.systems.states import DOWN
from game.content.abilities import Terrain
from game.content.library import Library
from game.content.model import OTHER, POOLS, SIDES, Side
from game.content.rules import Rules
from game.content.scenarios import Placement, Scenario
from game.content.warriors import Warband, Warrior
from game.skirmish.skirmish import draft, skirmish
from game.workers import in_order
from tools.tricks import TRICKS

RULESETS = ("exchange", "table", "raises", "ratio", "curve", "advantage")
ACTIONS = ("move", "strike", "shove", "taunt", "shoot", "parry", "rally", "aid", "hero_point")
#: Each trick is tried with the warband that suits it best, against a veteran with the same band.
TRICK_BANDS = {
    "only_taunt": "pale_court",
    "only_shove": "long_vigil",
    "shoot_and_run": "greenwood",
    "sit_and_parry": "iron_company",
    "highest_spell": "high_college",
    "heal_the_fallen": "long_vigil",
}
ORDINARY = ("soldier", "spearman", "halberdier", "ranger", "outrider", "surgeon", "archer")
RANDOM_BANDS = 20
#: Generated boards come round again after this many. A board keeps its routes, which saves time.
BOARDS = 25

# The collector would otherwise keep walking those routes.
gc.set_threshold(200_000)

Tally = Counter[str]
Band = Sequence[Warrior]


def play(setup: Setup, tricks: Mapping[Side, str]) -> Tally:
    """One battle, as counts of what happened. A side with no trick is a veteran."""
    players: dict[Side, Player] = dict.fromkeys(SIDES, LEVELS["veteran"].decide)
    players |= {side: TRICKS[trick] for side, trick in tricks.items()}
    battle = Battle(setup)
    tally: Tally = Counter(battles=1)
    for command in commands(battle, players):
        for event in battle.apply(command):
            tally.update(_counted(event))
    assert battle.ending
    tally.update({battle.ending.winner or "draw": 1, f"by {battle.ending.how}": 1, "rounds": battle.round})
    return tally


def _counted(event: Event) -> Iterable[str]:
    match event:
        case Acted(act=Use(action, level=level)) if level:
            yield from ("cast", action, f"level {level}")
        case Acted(act=act):
            yield act.action
        case Answered(why="chosen"):
            yield from ("asked", "opposed" if event.opposed else "took the hit")
        case Fell(state=state):
            yield from ("downs", f"down by {DOWN[state]}")
        case PoolChanged(cause="backfire"):
            yield "backfire"


def total(tallies: Iterable[Tally]) -> Tally:
    return sum(tallies, Counter())


@dataclass
class Bench:
    library: Library
    rules: Rules
    battles: int
    seed: int
    jobs: int
    missed: int = 0

    def run(self, games: Iterable[tuple[Setup, Mapping[Side, str]]]) -> list[Tally]:
        return list(in_order(play, games, self.jobs))

    def scenario(self, scenario: Scenario, rules: Rules, battles: int) -> list[Tally]:
        return self.run((Setup(scenario, rules, self.seed + n), {}) for n in range(battles))

    def match(self, pairs: Sequence[tuple[Band, Band]], trick: str | None = None) -> list[Tally]:
        """The pairs in turn, each from both sides of a board. `won` counts the first band's wins."""
        terrain, games = self.library.every(Terrain), []
        for n in range(self.battles):
            side, (first, second) = SIDES[n % 2], pairs[n // 2 % len(pairs)]
            bands = {side: first, OTHER[side]: second}
            scenario = skirmish(bands["blue"], bands["amber"], self.seed + n // 2 % BOARDS, terrain)
            games.append((Setup(scenario, self.rules, self.seed + n), {side: trick} if trick else {}))
        return [tally + Counter(won=tally[SIDES[n % 2]]) for n, tally in enumerate(self.run(games))]

    def figure(self, label: str, shown: str, goal: str = "", met: bool = True) -> None:
        self.missed += not met
        print(f"  {label:<42}{shown:<28}{goal:<14}{'' if met else 'MISSED'}".rstrip(), flush=True)

    def share(self, label: str, count: int, of: int, low: float = 0, high: float = 1) -> None:
        least, most = binomtest(count, of).proportion_ci(method="wilson")
        goal = f"{low:.0%} to {high:.0%}" if (low, high) != (0, 1) else ""
        self.figure(label, f"{count / of:6.1%} ({least:.1%} to {most:.1%})", goal, low <= count / of <= high)

    def mean(self, label: str, tallies: Sequence[Tally], key: str, low: int = 0, high: int = 0) -> None:
        values = [tally[key] for tally in tallies]
        mean, margin = statistics.mean(values), 1.96 * statistics.pstdev(values) / len(values) ** 0.5
        goal = f"{low} to {high}" if high else ""
        self.figure(label, f"{mean:6.2f} ± {margin:.2f}", goal, not high or low <= mean <= high)

    def bands(self) -> dict[str, Band]:
        return {band.id: band.warriors for band in self.library.every(Warband)}


def warbands(bench: Bench) -> None:
    """Each pair of warbands, on generated boards."""
    bands, played, fours = bench.bands(), [], []
    for first, second in combinations(bands, 2):
        tallies = bench.match([(bands[first], bands[second])])
        bench.share(f"{first} beats {second}", total(tallies)["won"], len(tallies), 0.4, 0.6)
        played += tallies
        fours += tallies if len(bands[first]) == len(bands[second]) == 4 else []
    bench.share("blue wins", total(played)["blue"], len(played), 0.4, 0.6)
    bench.share("drawn", total(played)["draw"], len(played), 0, 0.05)
    bench.share("won on points", total(played)["by points"], len(played))
    bench.mean("rounds, 4 against 4", fours, "rounds", 4, 8)


def scenarios(bench: Bench) -> None:
    """Each scenario, and what happens in all of them."""
    played = []
    for scenario in bench.library.every(Scenario):
        tallies = bench.scenario(scenario, bench.rules, bench.battles)
        side = scenario.favours or "blue"
        goal = (0.55, 0.85) if scenario.favours else (0.4, 0.6)
        bench.share(f"{scenario.id}: {side} wins", total(tallies)[side], len(tallies), *goal)
        if len(scenario.blue) == len(scenario.amber) == 4:
            bench.mean(f"{scenario.id}: rounds", tallies, "rounds", 4, 8)
        played += tallies
    counts = total(played)
    bench.share("drawn", counts["draw"], len(played), 0, 0.05)
    bench.share("decided by an objective", len(played) - counts["by rout"], len(played))
    for pool in POOLS:
        bench.share(f"downs by {pool}", counts[f"down by {pool}"], counts["downs"], 0.1)
    for answer in ("opposed", "took the hit"):
        bench.share(f"asked, and {answer}", counts[answer], counts["asked"], 0.15)
    for action in (*ACTIONS, *(each.id for each in bench.rules.abilities if each.mode)):
        rate = f"{counts[action] / len(played):6.2f} ({counts[action]} in all)"
        bench.figure(f"{action}, a battle", rate, "used", counts[action] > 0)
    bench.mean("backfires, a battle", played, "backfire")
    for level in sorted(key for key in counts if key.startswith("level")):
        bench.share(f"spells of {level}", counts[level], counts["cast"])


def tricks(bench: Bench) -> None:
    """How often a player with one idea beats a veteran with the same band."""
    bands = bench.bands()
    for trick, band in TRICK_BANDS.items():
        won = total(bench.match([(bands[band], bands[band])], trick))["won"]
        bench.share(f"{trick}, with {band}", won, bench.battles, 0, 0.5)


def opposing(bench: Bench) -> None:
    """How often a player who never chooses its answer beats a veteran with the same band."""
    bands = bench.bands()
    noise = 1.96 * 0.5 / bench.battles**0.5
    for trick in ("always_oppose", "never_oppose"):
        won = total(bench.match([(band, band) for band in bands.values()], trick))["won"]
        bench.share(f"{trick}, with each band", won, bench.battles, 0, 0.5 - noise)


def toughness(bench: Bench) -> None:
    """The Full Strikes that each ordinary warrior takes to fall, from each that is armed for close work."""
    ordinary = [bench.library.get(Warrior, key) for key in ORDINARY]
    for target in ordinary:
        blows = [_blows(bench, each, target) for each in ordinary if not each.missile]
        met = min(blows) >= 3 and max(blows) <= 4
        bench.figure(target.id, " ".join(map(str, blows)), "3 or 4", met)


def _blows(bench: Bench, striker: Warrior, target: Warrior) -> int:
    arena = Scenario(
        rounds=1,
        map="..",
        terrain=tuple(bench.library.every(Terrain)),
        blue=(Placement(striker, "A1"),),
        amber=(Placement(target, "B1"),),
    )
    battles = (Battle(Setup(arena, bench.rules, seed)) for seed in range(100))
    battle = next(each for each in battles if not each.refusal(Use("strike", 1)))
    outcomes = battle.forecast(Use("strike", 1))[0].outcomes
    full = next(each for each in outcomes if each.result and each.result.grade == "full")
    wound = next(event for event in battle.foresee(full.consequences) if isinstance(event, PoolChanged))
    return -(battle.fighters[1].health.maximum // wound.change)


def rulesets(bench: Bench) -> None:
    """The length of `ford` under each ruleset, and whether every scenario ends."""
    every = bench.library.every(Scenario)
    for rules in map(bench.library.rules, RULESETS):
        tallies = bench.scenario(bench.library.get(Scenario, "ford"), rules, bench.battles)
        bench.mean(f"{rules.id}: rounds of ford", tallies, "rounds", 4, 10)
        bench.share(f"{rules.id}: blue wins ford", total(tallies)["blue"], len(tallies))
        each = -(-bench.battles // len(every))
        counts = total(tally for scenario in every for tally in bench.scenario(scenario, rules, each))
        ended = counts["blue"] + counts["amber"] + counts["draw"]
        bench.figure(f"{rules.id}: all scenarios", f"{ended} of {each * len(every)} ended")


def drafts(bench: Bench) -> None:
    """Bands drafted by lot, each against all the shipped ones."""
    shipped, for_hire = bench.library.every(Warband), bench.library.every(Warrior)
    fair = 0
    for n in range(RANDOM_BANDS):
        band = draft(for_hire, shipped[0].cost, bench.seed + n)
        won = total(bench.match([(band, each.warriors) for each in shipped]))["won"]
        bench.share(" ".join(warrior.id[:6] for warrior in band)[:41], won, bench.battles)
        fair += 0.35 <= won / bench.battles <= 0.65
    bench.share("bands that win 35% to 65%", fair, RANDOM_BANDS, 0.9)


STUDIES: dict[str, Callable[[Bench], None]] = {
    study.__name__: study for study in (toughness, warbands, scenarios, tricks, opposing, rulesets, drafts)
}


def main(
    *studies: str,
    battles: int = 400,
    seed: int = 0,
    jobs: int = 1,
    settings: Annotated[tuple[str, ...], cyclopts.Parameter(name="--set")] = (),
) -> int:
    """The studies are toughness, warbands, scenarios, tricks, opposing, rulesets and drafts."""
    if unknown := set(studies) - set(STUDIES):
        raise SystemExit(f"There is no study {', '.join(unknown)}. Choose from {', '.join(STUDIES)}.")
    library = Library()
    bench = Bench(library, library.rules(settings=settings), battles, seed, jobs)
    for name in studies or STUDIES:
        print(STUDIES[name].__doc__)
        STUDIES[name](bench)
    return min(1, bench.missed)


if __name__ == "__main__":
    cyclopts.run(main)
