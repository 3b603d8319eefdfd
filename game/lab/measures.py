"""What the lab reports. A measure is one count of a tally divided by another, each summed over battles."""

from collections.abc import Mapping, Sequence

from game.battle.components import Identity
from game.battle.setup import Setup
from game.content.model import POOLS, SIDES
from game.dice.results import GRADES
from game.frozen import Frozen
from game.language import N_, _
from game.narration.words import grade_name, side_name

OUTCOME, LENGTH, FALLING, DEFENCE = "outcome", "length", "falling", "defence"
ACTIONS, GRADES_ROLLED, WARBANDS, SCENARIOS = "actions", "grades", "warbands", "scenarios"
WARRIORS = DEALT, TAKEN, DOWNED, FELL = ("dealt", "taken", "downed", "fell")
#: Of a playtest. These have no figure of the computer's.
PEOPLES_OWN = LIKING, LIKED_BATTLES, TIME, LESSONS = ("liking", "liked_battles", "time", "lessons")
CHOICES = "choices"
_GROUPS = {
    LIKING: N_("Rules liked"),
    LIKED_BATTLES: N_("Battles liked"),
    TIME: N_("Time"),
    LESSONS: N_("Lessons"),
    CHOICES: N_("Actions chosen"),
    OUTCOME: N_("Outcome"),
    LENGTH: N_("Length"),
    FALLING: N_("Falling"),
    DEFENCE: N_("Defence and effort"),
    ACTIONS: N_("Actions"),
    GRADES_ROLLED: N_("Grades"),
    WARBANDS: N_("Warbands"),
    SCENARIOS: N_("By scenario"),
    DEALT: N_("Who deals the harm"),
    TAKEN: N_("Who takes it"),
    DOWNED: N_("Who downs foes"),
    FELL: N_("Who goes down"),
}
_DOWNS = {
    "health": N_("Downs by Health"),
    "stamina": N_("Downs by Stamina"),
    "resolve": N_("Downs by Resolve"),
}


#: What a question is about, unless the user names another measure.
WHO_WINS = "blue_wins"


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


def group_name(group: str) -> str:
    return _(_GROUPS[group])


def general_measures() -> list[Measure]:
    return [
        *(
            _share(f"{side}_wins", OUTCOME, _("{side} wins").format(side=side_name(side)), f"wins:{side}")
            for side in SIDES
        ),
        _share("draws", OUTCOME, _("Draws"), "draws"),
        _share("first_side_wins", OUTCOME, _("Wins by the side that went first"), "first_won", "decided"),
        _share("comebacks", OUTCOME, _("Wins after being a warrior behind"), "comebacks", "decided"),
        Measure("mean_rounds", LENGTH, _("Rounds a battle"), "rounds"),
        Measure("mean_rolls", LENGTH, _("Rolls a battle"), "rolls"),
        Measure("mean_decisions", LENGTH, _("Decisions a battle"), "decisions"),
        Measure("blows_to_fall", FALLING, _("Blows of any size taken before Dying"), "blows", "felled"),
        Measure(
            "solid_blows",
            FALLING,
            _("Full Strikes needed to fell a warrior"),
            "full_strikes_needed",
            "full_strikes",
        ),
        _share(
            "three_or_four",
            FALLING,
            _("Full Strikes that would fell in 3 or 4"),
            "three_or_four",
            "full_strikes",
        ),
        Measure("mean_downs", FALLING, _("Downs a battle"), "downs"),
        *(_share(f"downs_{pool}", FALLING, _(_DOWNS[pool]), f"downs:{pool}", "downs") for pool in POOLS),
        Measure("deaths", FALLING, _("Deaths a battle"), "dead"),
        Measure("madness", FALLING, _("Warriors driven Mad a battle"), "mad"),
        _share("opposed", DEFENCE, _("Defenders who chose to oppose"), "opposed", "asked"),
        Measure("backfires", DEFENCE, _("Backfires a battle"), "backfires"),
        Measure("stamina_spent", DEFENCE, _("Stamina spent a battle"), "stamina_spent"),
    ]


#: Those that say most about a change of rules, for where there is no room for all.
MAIN = (
    "blue_wins", "mean_rounds", "mean_decisions", "blows_to_fall", "solid_blows", "three_or_four",
    "downs_stamina", "opposed", "backfires", "stamina_spent", "grade_mishap", "grade_critical",
)  # fmt: skip


def measures_of(setup: Setup | None, choices: Mapping[str, str]) -> list[Measure]:
    """The general ones, then those choices, the grades, and the contribution of each warrior of the setup."""
    found = general_measures()
    found += [
        Measure(f"action_{key}", ACTIONS, _("{action}, times a battle").format(action=name), f"actions:{key}")
        for key, name in choices.items()
    ]
    found += [
        _share(
            f"grade_{each}",
            GRADES_ROLLED,
            _("{grade} rolls").format(grade=grade_name(each)),
            f"grades:{each}",
            "rolls",
        )
        for each in GRADES
    ]
    if not setup:
        return found
    for number, (side, _place) in enumerate(setup.roster()):
        key, name = f"warrior_{number + 1}", setup.name(Identity(number, side, number))
        found += [
            Measure(f"{key}_dealt", DEALT, _("{name}: points dealt").format(name=name), f"dealt:{number}"),
            Measure(f"{key}_taken", TAKEN, _("{name}: points taken").format(name=name), f"taken:{number}"),
            Measure(f"{key}_downed", DOWNED, _("{name}: foes downed").format(name=name), f"downed:{number}"),
            _share(f"{key}_fell", FELL, _("{name}: goes down").format(name=name), f"fell:{number}"),
        ]
    return found


def by_scenario(measure: Measure, names: Sequence[str]) -> list[Measure]:
    """That measure in each of those scenarios alone."""
    return [
        Measure(
            f"scenario_{place + 1}",
            SCENARIOS,
            _("{measure}, in {scenario}").format(measure=measure.label, scenario=name),
            f"{place}/{measure.count}",
            f"{place}/{measure.per}",
            measure.share,
        )
        for place, name in enumerate(names)
    ]


def matrix_measures(names: list[str]) -> list[Measure]:
    """A warband's score against each of those, and then against all. A win is 1 and a draw a half."""
    against = [
        _share(
            f"against_{number + 1}",
            WARBANDS,
            _("Against {warband}").format(warband=name),
            f"points:{number}",
            f"at_stake:{number}",
        )
        for number, name in enumerate(names)
    ]
    return [*against, _share("overall", WARBANDS, _("Against all"), "points", "at_stake")]
