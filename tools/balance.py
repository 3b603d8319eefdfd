"""Plays the shipped content between veterans, and prints each balance figure beside its goal.

    python -m tools.balance                      every study, 400 battles for each figure
    python -m tools.balance warbands --battles 100 --seed 500000 --set repeat_penalty=4

Shares have 95% Wilson intervals. The exit status is 1 if a figure misses its goal.
"""

import gc
import statistics
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, takewhile
from typing import Annotated, TypeVar

import cyclopts
from msgspec.structs import replace

from game.ai.outlook import win_chance
from game.ai.players import LEVELS, Player, commands
from game.battle.actions import ability_of
from game.battle.battle import Battle
from game.battle.commands import Use
from game.battle.events import Acted, Affected, Answered, Event, Fell, Moved, PoolChanged, TurnBegan
from game.battle.setup import Setup
from game.battle.systems.states import DOWN
from game.content.abilities import Bundle, Terrain
from game.content.library import Library
from game.content.model import OTHER, POOLS, SIDES, Side
from game.content.rules import Rules
from game.content.scenarios import Placement, Scenario
from game.content.warriors import Warband, Warrior
from game.skirmish.skirmish import draft, skirmish
from game.workers import in_order
from tools.tricks import TRICKS
from tools.wilson import wilson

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
#: A side whose chance never again falls below this has as good as won.
SETTLED = 0.9
#: Generated boards come round again after this many. A board keeps its routes, which saves time.
BOARDS = 25

# The collector would otherwise keep walking those routes.
gc.set_threshold(200_000)

Tally = Counter[str]
Band = Sequence[Warrior]
B = TypeVar("B", bound=Bundle)


def play(setup: Setup, tricks: Mapping[Side, str], closely: bool = False) -> Tally:
    """One battle, as counts of what happened. A side with no trick is a veteran.

    To follow it `closely` is to ask at every decision who is winning, which takes time.
    """
    players: dict[Side, Player] = dict.fromkeys(SIDES, LEVELS["veteran"].decide)
    players |= {side: TRICKS[trick] for side, trick in tricks.items()}
    battle = Battle(setup)
    events: list[Event] = []
    chances: list[float] = []
    for command in commands(battle, players):
        if closely:
            chances.append(win_chance(battle))
        events += battle.apply(command)
    assert battle.ending
    winner = battle.ending.winner
    tally: Tally = Counter({"battles": 1, winner or "draw": 1, f"by {battle.ending.how}": 1})
    tally.update(key for event in events for key in _counted(event))
    tally.update(_exchanges(battle, events))
    tally.update(_deeds(battle, events))
    tally.update(rounds=battle.round, decisions=len(chances), late=_late(chances, winner))
    return tally


def _late(chances: Sequence[float], winner: Side | None) -> int:
    """The decisions that came after the winner was past `SETTLED` for good. The chances are blue's."""
    winning = (chance if winner == "blue" else 1 - chance for chance in reversed(chances))
    return sum(1 for _ in takewhile(SETTLED.__lt__, winning)) if winner else 0


def _exchanges(battle: Battle, events: Iterable[Event]) -> Iterable[str]:
    """One is costly if the defender takes points from the attacker, pushes it or gives it a condition."""
    attacker = None
    for event in events:
        match event:
            case Acted(who, Use(action), None) if _is_exchange(battle, who, action):
                attacker = who
                yield "exchanges"
            case Acted() | TurnBegan():
                attacker = None
            case PoolChanged(who, cause="backfire" | "slam") | Affected(who) | Moved(who, gait="push"):
                if who == attacker:
                    attacker = None
                    yield "costly"


def _is_exchange(battle: Battle, who: int, action: str) -> bool:
    return ability_of(battle.world, battle.fighters[who], action).ability.exchange


def _deeds(battle: Battle, events: Iterable[Event]) -> Iterable[str]:
    """What each kind of warrior chose to do, Moves aside, and which of its own answers it gave."""
    kinds = {
        each.number: each.sheet.warrior.id for each in battle.fighters if each.identity.form == "warrior"
    }
    yield from (f"{kind} fielded" for kind in kinds.values())
    for event in events:
        match event:
            case Acted(who, Use(action), None) if who in kinds:
                yield f"{kinds[who]} does {action}"
            case Answered(who, ability=answer) if answer and who in kinds:
                yield f"{kinds[who]} answers {answer}"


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

    def run(self, games: Iterable[tuple[Setup, Mapping[Side, str]]], closely: bool = False) -> list[Tally]:
        return list(in_order(play, ((*game, closely) for game in games), self.jobs))

    def scenario(self, scenario: Scenario, rules: Rules, battles: int, closely: bool = False) -> list[Tally]:
        return self.run(((Setup(scenario, rules, self.seed + n), {}) for n in range(battles)), closely)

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
        least, most = wilson(count, of)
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
        tallies = bench.scenario(scenario, bench.rules, bench.battles, closely=True)
        side = scenario.favours or "blue"
        goal = (0.55, 0.85) if scenario.favours else (0.4, 0.6)
        bench.share(f"{scenario.id}: {side} wins", total(tallies)[side], len(tallies), *goal)
        if len(scenario.blue) == len(scenario.amber) == 4:
            bench.mean(f"{scenario.id}: rounds", tallies, "rounds", 4, 8)
        played += tallies
    counts = total(played)
    bench.share("drawn", counts["draw"], len(played), 0, 0.05)
    bench.share("decided by an objective", len(played) - counts["by rout"], len(played), 0.5)
    bench.share("decisions after it is settled", counts["late"], counts["decisions"], 0, 0.1)
    bench.share("exchanges that cost the attacker", counts["costly"], counts["exchanges"], 0.2)
    for pool in POOLS:
        bench.share(f"downs by {pool}", counts[f"down by {pool}"], counts["downs"], 0.1)
    for answer in ("opposed", "took the hit"):
        bench.share(f"asked, and {answer}", counts[answer], counts["asked"], 0.15)
    for action in ACTIONS:
        rate = f"{counts[action] / len(played):6.2f} ({counts[action]} in all)"
        bench.figure(f"{action}, a battle", rate, "used", counts[action] > 0)
    bench.mean("backfires, a battle", played, "backfire")
    for level in sorted(key for key in counts if key.startswith("level")):
        bench.share(f"spells of {level}", counts[level], counts["cast"])
    for warrior in (each for each in bench.library.every(Warrior) if each.cost):
        _repertoire(bench, warrior, counts if counts[f"{warrior.id} fielded"] else _hired(bench, warrior))


def _hired(bench: Bench, warrior: Warrior) -> Tally:
    """For one who is in no scenario: it leads each band in turn, against that band as it was."""
    return total(bench.match([([warrior, *band[1:]], band) for band in bench.bands().values()]))


def _repertoire(bench: Bench, warrior: Warrior, counts: Tally) -> None:
    does, fielded = f"{warrior.id} does ", counts[f"{warrior.id} fielded"]
    deeds = Counter({key.removeprefix(does): n for key, n in counts.items() if key.startswith(does)})
    for deed, count in deeds.most_common(1):
        bench.share(f"{warrior.id}: commonest is {deed}", count, deeds.total(), 0, 0.65)
    for button in (each for each in warrior.abilities if each.when in ("turn", "answer")):
        rate = (deeds[button.id] + counts[f"{warrior.id} answers {button.id}"]) / fielded
        bench.figure(f"{warrior.id}: {button.id}, a battle", f"{rate:6.2f}", "0.5 or more", rate >= 0.5)


def signatures(bench: Bench) -> None:
    """How often a band that is barred from its signatures beats the same band with them."""
    pairs = [([_bare(each) for each in band], band) for band in bench.bands().values()]
    bench.share("barred, with each band", total(bench.match(pairs))["won"], bench.battles, 0, 0.25)


def _bare(warrior: Warrior) -> Warrior:
    """As the dial `signatures` leaves it."""

    def stripped(bundle: B) -> B:
        return replace(bundle, abilities=())

    school = warrior.tradition
    if school:
        summons = tuple(replace(each, creature=_bare(each.creature)) for each in school.summons)
        school = replace(stripped(school), summons=summons)
    missile = warrior.missile and stripped(warrior.missile)
    return replace(stripped(warrior), weapon=stripped(warrior.weapon), missile=missile, tradition=school)


def tricks(bench: Bench) -> None:
    """How often a player with one idea beats a veteran with the same band."""
    bands = bench.bands()
    for trick, band in TRICK_BANDS.items():
        won = total(bench.match([(bands[band], bands[band])], trick))["won"]
        bench.share(f"{trick}, with {band}", won, bench.battles, 0, 0.35)


def opposing(bench: Bench) -> None:
    """How often a player who never chooses its answer beats a veteran with the same band."""
    bands = bench.bands()
    for trick in ("always_oppose", "never_oppose"):
        won = total(bench.match([(band, band) for band in bands.values()], trick))["won"]
        bench.share(f"{trick}, with each band", won, bench.battles, 0, 0.35)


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
    """The first two scenarios under each ruleset, and whether every scenario ends."""
    every = bench.library.every(Scenario)
    for rules in map(bench.library.rules, RULESETS):
        for key in ("sparring", "ford"):
            tallies = bench.scenario(bench.library.get(Scenario, key), rules, bench.battles)
            bench.share(f"{rules.id}: blue wins {key}", total(tallies)["blue"], len(tallies), 0.35, 0.65)
        bench.mean(f"{rules.id}: rounds of ford", tallies, "rounds", 4, 10)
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
    study.__name__: study
    for study in (toughness, warbands, scenarios, signatures, tricks, opposing, rulesets, drafts)
}


def main(
    *studies: str,
    battles: int = 400,
    seed: int = 0,
    jobs: int = 1,
    settings: Annotated[tuple[str, ...], cyclopts.Parameter(name="--set")] = (),
) -> int:
    """The studies are toughness, warbands, scenarios, signatures, tricks, opposing, rulesets and drafts."""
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
