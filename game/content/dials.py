"""The mechanisms that a ruleset can pick and the numbers that it can set. Their values are in `data/`."""

from functools import cache
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Meta

from game.content.model import Item, Small, at_key
from game.content.own_dice import OWN, OwnDice
from game.content.sums import terms
from game.dice.chances import Use
from game.language import _


def _dial(group: str, text: str, low: float | None = None, high: float | None = None, **when: str) -> Meta:
    """`when` names other dials, with the values (spaces between) under which this one matters."""
    return Meta(ge=low, le=high, description=text, extra={"group": group, "when": when})


def _sum(group: str, text: str, **when: str) -> Meta:
    return Meta(max_length=80, description=text, extra={"group": group, "when": when, "fold": True})


def _use(action: str) -> Meta:
    return _dial(DICE, f"How the percentage is used for {action}.", dice="d100")


DICE, TURNS, DEFENCE, BLOWS, GROUND = "Dice", "Turns", "Defence", "Blows", "Ground"
POOLS, MAGIC, RATINGS = "Pools", "Magic", "Ratings"
BANDED, TARGETED = "2d10 d20", "d20_raises d20_advantage"


class Dials(Item, kw_only=True):
    dice: Annotated[
        Literal["2d10", "d20", "d20_raises", "d100", "d1000", "d20_advantage", "own"],
        _dial(DICE, "What is rolled, and how it turns an edge into a grade."),
    ]
    roll: Annotated[OwnDice | None, _dial(DICE, "Dice of your own, and what makes each grade.")] = None
    complexity: Annotated[
        int, _dial(DICE, "0: a referee picks grades. 1: dice only. 2: adds two pools. 3: adds scores.", 0, 3)
    ]
    unopposed_difficulty: Annotated[int, _dial(DICE, "Taken from a check that has no defender.", -20, 30)]
    skew: Annotated[int, _dial(DICE, "A bonus to every edge.", -20, 20)]
    double_zero: Annotated[
        Literal["dice", "total"],
        _dial(DICE, "Double 0 wipes out the dice alone, or is a Mishap whatever the edge.", dice="2d10"),
    ]
    failure_at: Annotated[int, _dial(DICE, "The lowest total that is not a Mishap.", -20, 40, dice=BANDED)]
    partial_at: Annotated[int, _dial(DICE, "The lowest total that is a Partial.", -20, 40, dice=BANDED)]
    full_at: Annotated[int, _dial(DICE, "The lowest total that is a Full.", -20, 40, dice=BANDED)]
    critical_at: Annotated[int, _dial(DICE, "The lowest total that is a Critical.", -20, 60, dice=BANDED)]
    partial_power: Annotated[
        float,
        _dial(
            DICE, "The share of the effect that a Partial has.", 0.1, 1, dice=f"{BANDED} d20_advantage {OWN}"
        ),
    ]
    critical_power: Annotated[
        float,
        _dial(DICE, "How many times the effect a Critical has.", 1, 5, dice=f"{BANDED} {TARGETED} {OWN}"),
    ]
    base_difficulty: Annotated[int, _dial(DICE, "What a d20 plus the edge must reach.", 0, 30, dice=TARGETED)]
    ranged_base: Annotated[int, _dial(DICE, "The same, for a shot.", 0, 30, dice="d20_raises")]
    raise_step: Annotated[int, _dial(DICE, "The margin that makes one Raise.", 3, 20, dice="d20_raises")]
    mishap_margin: Annotated[int, _dial(DICE, "Missing by this much is a Mishap.", 1, 30, dice="d20_raises")]
    raise_effect: Annotated[
        Literal["damage", "weapon", "defence", "mixed"],
        _dial(
            DICE,
            "A Raise gives +1, the weapon again, Reeling 1, or the weapon then Reeling.",
            dice="d20_raises",
        ),
    ]
    narrow_failure: Annotated[
        int, _dial(DICE, "Failing by this much or less is a Partial.", 0, 5, dice="d20_advantage")
    ]
    partial_cost: Annotated[int, _dial(DICE, "The Stamina that a Partial costs whoever rolled it.", 0, 5)]
    odds_doubling: Annotated[
        float, _dial(DICE, "The edge that makes the odds twice as good.", 1, 10, dice="d100")
    ]
    greatest_power: Annotated[float, _dial(DICE, "The power of the greatest effect.", 1, 5, dice="d100")]
    weight: Annotated[
        int, _dial(DICE, "Multiplies the scores' difference when weighted.", 1, 10, dice="d100")
    ]
    strike_use: Annotated[Use, _use("a Strike")]
    shove_use: Annotated[Use, _use("a Shove")]
    taunt_use: Annotated[Use, _use("a Taunt")]
    shoot_use: Annotated[Use, _use("a shot")]
    cast_use: Annotated[Use, _use("a spell")]
    rally_use: Annotated[Use, _use("a Rally")]
    aid_use: Annotated[Use, _use("Aid")]
    save_use: Annotated[Literal["simple", "four_tier"], _use("a save")]
    curve_scale: Annotated[
        float, _dial(DICE, "The higher it is, the less an edge counts.", 1, 200, dice="d1000")
    ]

    initiative: Annotated[
        Literal["once", "each_round", "alacrity"],
        _dial(TURNS, "The order is rolled once, or each round, or turns come on a clock, faster with SPD."),
    ]
    round_ticks: Annotated[int, _dial(TURNS, "The ticks in a round.", 6, 100, initiative="alacrity")]
    wait_base: Annotated[
        int, _dial(TURNS, "Added to 2d6 for the wait between turns.", 5, 100, initiative="alacrity")
    ]
    wait_halving: Annotated[int, _dial(TURNS, "The SPD that halves the wait.", 2, 20, initiative="alacrity")]
    actions: Annotated[int, _dial(TURNS, "The things that a warrior does in a turn.", 1, 6)]
    repeat_penalty: Annotated[
        int, _dial(TURNS, "Taken from an attack for each earlier one this turn.", 0, 20)
    ]
    spending: Annotated[
        Literal["effort", "advantages"],
        _dial(TURNS, "Points spent offset the repeat penalty, or each buys an Advantage."),
    ]
    effort_share: Annotated[
        float,
        _dial(TURNS, "The share of the repeat penalty that Stamina can offset.", 0, 1, spending="effort"),
    ]
    max_advantages: Annotated[
        int,
        _dial(
            TURNS, "The most Advantages bought for one check; 0 sets no cap.", 0, 20, spending="advantages"
        ),
    ]
    free_moves: Annotated[int, _dial(TURNS, "The Moves in a turn that cost no Stamina.", 0, 7)]
    sprint_cost: Annotated[int, _dial(TURNS, "The Stamina that each further Move costs.", 0, 10)]
    pace: Annotated[int, _dial(TURNS, "The terrain cost that one Move covers.", 1, 8)]
    pace_speed: Annotated[int, _dial(TURNS, "The SPD, up or down, that changes Pace by 1.", 1, 6)]
    signatures: Annotated[
        bool,
        _dial(TURNS, "Warriors, gear and Traditions have their own abilities; turns can be delayed."),
    ] = True

    backfire: Annotated[bool, _dial(DEFENCE, "An opposed attack that fails hurts the attacker.")]
    backfire_failure: Annotated[
        float, _dial(DEFENCE, "The share of the defender's hit that a Failure costs.", 0, 3, backfire="true")
    ]
    backfire_mishap: Annotated[
        float, _dial(DEFENCE, "The share of the defender's hit that a Mishap costs.", 0, 3, backfire="true")
    ]
    oppose_cost: Annotated[
        int, _dial(DEFENCE, "The actions that opposing costs. At 0 nobody is asked.", 0, 3)
    ]
    guard: Annotated[
        Literal["per_foe", "until_turn", "per_exchange"],
        _dial(DEFENCE, "Opposing once covers that foe, everyone, or that exchange.", oppose_cost="1 2 3"),
    ]
    unopposed: Annotated[
        Literal["half", "zero"] | Small,
        _dial(DEFENCE, "What a defender's rating counts when it takes the hit.", oppose_cost="1 2 3"),
    ]
    outnumbered: Annotated[int, _dial(DEFENCE, "Off defence for each other foe beside the defender.", 0, 10)]
    outnumbered_most: Annotated[int, _dial(DEFENCE, "The most foes that count for that.", 1, 5)]
    parry: Annotated[
        Literal["bonus", "check", "die", "disadvantage"],
        _dial(DEFENCE, "A Parry adds to defence, is a check, adds a d20, or gives a Disadvantage."),
    ]
    parry_bonus: Annotated[
        int, _dial(DEFENCE, "What a Parry adds to physical defence.", 1, 20, parry="bonus")
    ]
    parry_opposed: Annotated[
        bool, _dial(DEFENCE, "The attacker's rating counts against a Parry.", parry="check")
    ]
    shield_bonus: Annotated[int, _dial(DEFENCE, "What a shield adds against a Strike or a shot.", 0, 10)]
    size_penalty: Annotated[int, _dial(DEFENCE, "Off defence against a shot for each Size above 6.", 0, 5)]

    strike_hit: Annotated[str, _sum(BLOWS, "The Health that a Strike takes, before armour.")]
    reach_penalty: Annotated[int, _dial(BLOWS, "Taken from a Strike at two hexes.", 0, 10)]
    shove_hit: Annotated[str, _sum(BLOWS, "The Stamina that a Shove takes.")]
    push_full: Annotated[int, _dial(BLOWS, "The hexes that a Full Shove pushes.", 0, 5)]
    push_critical: Annotated[int, _dial(BLOWS, "The hexes that a Critical Shove pushes.", 0, 5)]
    slam: Annotated[int, _dial(BLOWS, "The Health lost when a push is stopped, or goes down a cliff.", 0, 20)]
    flounder: Annotated[int, _dial(BLOWS, "The Stamina lost when pushed at deep water.", 0, 20)]
    taunt_hit: Annotated[str, _sum(BLOWS, "The Resolve that a Taunt takes.")]
    taunt_range: Annotated[int, _dial(BLOWS, "The hexes that a Taunt carries.", 1, 12)]
    shoot_hit: Annotated[str, _sum(BLOWS, "The Health that a shot takes, before armour.")]
    long_range: Annotated[int, _dial(BLOWS, "Taken from a shot beyond half its range.", 0, 20)]
    crowded_shot: Annotated[int, _dial(BLOWS, "Taken from a shot at a foe beside an able ally.", 0, 20)]
    mishap_reeling: Annotated[int, _dial(BLOWS, "How badly a shooter reels after a Mishap.", 0, 10)]

    height_bonus: Annotated[int, _dial(GROUND, "Added from higher ground, and taken from lower.", 0, 10)]
    climb_cost: Annotated[int, _dial(GROUND, "What climbing one level adds to a hex's cost.", 0, 5)]
    cover_scale: Annotated[int, _dial(GROUND, "How many times cover counts against a shot.", 0, 5)]

    health: Annotated[str, _sum(POOLS, "A warrior's Health.")]
    stamina: Annotated[str, _sum(POOLS, "A warrior's Stamina.")]
    resolve: Annotated[str, _sum(POOLS, "A warrior's third pool.")]
    third_pool: Annotated[Literal["resolve", "mana"], _dial(POOLS, "What the third pool is called.")]
    low_share: Annotated[float, _dial(POOLS, "A pool is low at this share of its maximum.", 0, 0.9)]
    low_penalty: Annotated[int, _dial(POOLS, "What being Wounded, Exhausted or Faltering costs.", 0, 10)]
    fatigue: Annotated[
        Literal["states", "checks"],
        _dial(POOLS, "The other two pools down a warrior at 0, or go below it and force checks."),
    ]
    stamina_check: Annotated[str, _sum(POOLS, "The rating against Physical Exhaustion.", fatigue="checks")]
    mana_check: Annotated[str, _sum(POOLS, "The rating against Mental Exhaustion.", fatigue="checks")]
    press_on_rounds: Annotated[
        int, _dial(POOLS, "The rounds for which 1 Stamina sets exhaustion aside.", 1, 30, fatigue="checks")
    ]
    exertion_rounds: Annotated[int, _dial(POOLS, "Everyone loses 1 Stamina this often; 0 is never.", 0, 30)]
    catch_breath: Annotated[int, _dial(POOLS, "The Stamina that one action restores; 0 is none.", 0, 20)]
    rally_amount: Annotated[int, _dial(POOLS, "The Resolve that a Full Rally restores.", 1, 20)]
    rally_range: Annotated[int, _dial(POOLS, "The hexes that a Rally carries.", 1, 12)]
    shock: Annotated[int, _dial(POOLS, "The Resolve lost on seeing an ally start Dying.", 0, 20)]
    save_bonus: Annotated[int, _dial(POOLS, "Added to every Death Save and Madness Save.", -20, 20)]
    death_save: Annotated[str, _sum(POOLS, "The rating for a Death Save.")]
    death_interval: Annotated[str, _sum(POOLS, "The rounds between Death Saves.")]
    madness_save: Annotated[str, _sum(POOLS, "The rating for a Madness Save.", fatigue="states")]
    madness_interval: Annotated[str, _sum(POOLS, "The rounds between Madness Saves.", fatigue="states")]

    cast_actions: Annotated[int, _dial(MAGIC, "The actions that a spell takes.", 1, 6)]
    spell_cost: Annotated[float, _dial(MAGIC, "The Resolve that each level of a spell costs.", 0, 3)]
    spell_range: Annotated[int, _dial(MAGIC, "The hexes that a spell carries.", 1, 15)]
    engaged_casting: Annotated[int, _dial(MAGIC, "Taken from a spell cast while engaged.", 0, 10)]
    tradition_bonus: Annotated[
        int, _dial(MAGIC, "Added to a favoured Mode, and taken from a weak one.", 0, 10)
    ]
    burst_penalty: Annotated[int, _dial(MAGIC, "Taken from an Attack cast as a burst.", 0, 20)]
    attack_per_level: Annotated[int, _dial(MAGIC, "The Health that an Attack takes for each level.", 1, 6)]
    heal_per_level: Annotated[int, _dial(MAGIC, "The Health that Heal restores for each level.", 1, 6)]
    ward_per_level: Annotated[int, _dial(MAGIC, "The Health that a Ward absorbs for each level.", 1, 6)]
    ward_rounds: Annotated[int, _dial(MAGIC, "The rounds that a Ward lasts.", 1, 12)]
    influence_base: Annotated[
        int, _dial(MAGIC, "Added to the level for the Resolve that Influence moves.", 0, 10)
    ]
    levels_per_step: Annotated[
        int, _dial(MAGIC, "The levels for each hex moved or walled, or point altered.", 1, 6)
    ]
    levels_per_phantom: Annotated[int, _dial(MAGIC, "The levels for each phantom.", 2, 10)]
    spell_rounds: Annotated[
        int, _dial(MAGIC, "The rounds that Alter, Conjure, Illusion and Summon last.", 1, 12)
    ]

    strike_attack: Annotated[str, _sum(RATINGS, "The rating to Strike.")]
    strike_defence: Annotated[str, _sum(RATINGS, "The rating against a Strike.")]
    shove_attack: Annotated[str, _sum(RATINGS, "The rating to Shove.")]
    shove_defence: Annotated[str, _sum(RATINGS, "The rating against a Shove.")]
    taunt_attack: Annotated[str, _sum(RATINGS, "The rating to Taunt.")]
    taunt_defence: Annotated[str, _sum(RATINGS, "The rating against a Taunt, and most spells.")]
    shoot_attack: Annotated[str, _sum(RATINGS, "The rating to Shoot.")]
    shoot_defence: Annotated[str, _sum(RATINGS, "The rating against a shot, and an Attack spell.")]
    cast_attack: Annotated[str, _sum(RATINGS, "The rating to Cast.")]
    rally_attack: Annotated[str, _sum(RATINGS, "The rating to Rally.")]
    aid_attack: Annotated[str, _sum(RATINGS, "The rating to Aid.")]

    def __post_init__(self) -> None:
        for dial in dials().values():
            if dial.is_sum:
                with at_key(dial.name):
                    terms(getattr(self, dial.name))
        if (self.dice == OWN) != (self.roll is not None):
            raise ValueError(
                _("dice = {own} needs a [roll] table, and no other dice can have one").format(own=OWN)
            )
        if not self.failure_at <= self.partial_at <= self.full_at <= self.critical_at:
            raise ValueError(_("failure_at, partial_at, full_at and critical_at must rise in that order"))
        if self.full_at - self.partial_at > 10:
            raise ValueError(_("full_at must be within 10 of partial_at, or a save might never be settled"))
        for name, value in (("spending", "advantages"), ("parry", "disadvantage"), ("fatigue", "checks")):
            if getattr(self, name) == value and self.dice != "d20_advantage":
                raise ValueError(
                    _("{name} = {value} needs dice = d20_advantage: no other dice have Advantages").format(
                        name=name, value=value
                    )
                )

    def use(self, action: str) -> Use | None:
        """How percentile dice are used for the action, if those are the dice."""
        return getattr(self, f"{action}_use", None) if self.dice == "d100" else None


def spelled(value: object) -> str:
    """A dial's value as it is typed."""
    if isinstance(value, bool | None):
        return str(value).lower()
    return f"{value:g}" if isinstance(value, float) else str(value)


class Dial(NamedTuple):
    name: str
    group: str
    text: str
    type: Any  # a `msgspec.inspect.Type`
    when: dict[str, str]

    @property
    def is_sum(self) -> bool:
        return isinstance(self.type, msgspec.inspect.StrType)

    def matters(self, rules: Dials) -> bool:
        return all(spelled(getattr(rules, name)) in values.split() for name, values in self.when.items())


@cache
def dials() -> dict[str, Dial]:
    found = {}
    for field in msgspec.inspect.type_info(Dials).fields:  # type: ignore[attr-defined]
        if extra := getattr(field.type, "extra", None):
            text = field.type.extra_json_schema["description"]
            found[field.name] = Dial(field.name, extra["group"], text, field.type.type, extra["when"])
    return found
