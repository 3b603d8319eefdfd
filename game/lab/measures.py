"""What the lab reports. A measure is one count of a tally divided by another, each summed over battles."""

from collections.abc import Mapping

from game.battle.components import Identity
from game.battle.setup import Setup
from game.content.model import POOLS, SIDES
from game.dice.results import GRADES
from game.frozen import Frozen
from game.language import _

OUTCOME, LENGTH, FALLING, DEFENCE = "Outcome", "Length", "Falling", "Defence and effort"
ACTIONS, GRADES_ROLLED, WARBANDS = "Actions", "Grades", "Warbands"
WARRIORS = DEALT, TAKEN, DOWNED, FELL = (
    "Who deals the harm",
    "Who takes it",
    "Who downs foes",
    "Who goes down",
)


class Measure(Frozen):
    id: str
    group: str
    label: str
    count: str
    per: str = "battles"
    #: It lies between 0 and 1, and is shown as a percentage.
    share: bool = False


def _share(key: str, group: str, label: str, count: str, per: str = "battles") -> Measure:
    return Measure(key, group, label, count, per, share=True)


GENERAL = (
    *(_share(f"{side}_wins", OUTCOME, f"{side.title()} wins", f"wins:{side}") for side in SIDES),
    _share("draws", OUTCOME, "Draws", "draws"),
    _share("first_side_wins", OUTCOME, "Wins by the side that went first", "first_won", "decided"),
    _share("comebacks", OUTCOME, "Wins after being a warrior behind", "comebacks", "decided"),
    Measure("mean_rounds", LENGTH, "Rounds a battle", "rounds"),
    Measure("mean_rolls", LENGTH, "Rolls a battle", "rolls"),
    Measure("mean_decisions", LENGTH, "Decisions a battle", "decisions"),
    Measure("blows_to_fall", FALLING, "Blows of any size taken before Dying", "blows", "felled"),
    Measure(
        "solid_blows", FALLING, "Full Strikes needed to fell a warrior", "full_strikes_needed", "full_strikes"
    ),
    _share(
        "three_or_four", FALLING, "Full Strikes that would fell in 3 or 4", "three_or_four", "full_strikes"
    ),
    Measure("mean_downs", FALLING, "Downs a battle", "downs"),
    *(
        _share(f"downs_{pool}", FALLING, f"Downs by {pool.title()}", f"downs:{pool}", "downs")
        for pool in POOLS
    ),
    Measure("deaths", FALLING, "Deaths a battle", "dead"),
    Measure("madness", FALLING, "Warriors driven Mad a battle", "mad"),
    _share("opposed", DEFENCE, "Defenders who chose to oppose", "opposed", "asked"),
    Measure("backfires", DEFENCE, "Backfires a battle", "backfires"),
    Measure("stamina_spent", DEFENCE, "Stamina spent a battle", "stamina_spent"),
)

#: Those that say most about a change of rules, for where there is no room for all.
MAIN = (
    "blue_wins", "mean_rounds", "mean_decisions", "blows_to_fall", "solid_blows", "three_or_four",
    "downs_stamina", "opposed", "backfires", "stamina_spent", "grade_mishap", "grade_critical",
)  # fmt: skip


def measures_of(setup: Setup, choices: Mapping[str, str]) -> list[Measure]:
    """The general ones, then those choices, the grades, and each warrior's contribution."""
    found = list(GENERAL)
    found += [
        Measure(f"action_{key}", ACTIONS, _("{action}, times a battle").format(action=name), f"actions:{key}")
        for key, name in choices.items()
    ]
    found += [
        _share(f"grade_{each}", GRADES_ROLLED, f"{each.title()} rolls", f"grades:{each}", "rolls")
        for each in GRADES
    ]
    for number, (side, _place) in enumerate(setup.roster()):
        key, name = f"warrior_{number + 1}", setup.name(Identity(number, side, number))
        found += [
            Measure(f"{key}_dealt", DEALT, f"{name}: points dealt", f"dealt:{number}"),
            Measure(f"{key}_taken", TAKEN, f"{name}: points taken", f"taken:{number}"),
            Measure(f"{key}_downed", DOWNED, f"{name}: foes downed", f"downed:{number}"),
            _share(f"{key}_fell", FELL, f"{name}: goes down", f"fell:{number}"),
        ]
    return found


def matrix_measures(names: list[str]) -> list[Measure]:
    """A warband's score against each of those, and then against all. A win is 1 and a draw a half."""
    against = [
        _share(f"against_{number + 1}", WARBANDS, f"Against {name}", f"points:{number}", f"at_stake:{number}")
        for number, name in enumerate(names)
    ]
    return [*against, _share("overall", WARBANDS, "Against all", "points", "at_stake")]
