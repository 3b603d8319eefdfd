"""Every modifier, state, effect and standing order, explained under the rules in play."""

from collections.abc import Mapping
from functools import lru_cache

from game.battle.checks import Check
from game.battle.components import EffectName, Orders, State
from game.battle.modifiers import RULED, TOO_WEARY_TO_MOVE, UNCONSCIOUS
from game.content.rules import Rules
from game.narration.actions import EXCHANGES, action_term
from game.narration.words import Term, formula, pool_name, share, signed

#: What each level below the highest means.
COMPLEXITY = (
    "The referee chooses each grade. Attributes and skills read as 0, and only Health is lost.",
    "Dice only. Attributes and skills read as 0, and only Health is lost.",
    "All three pools are in play, but attributes and skills read as 0.",
)
ORDERS: dict[Orders, Term] = {
    "ask": Term("Ask", "Ask me each time that there is a real choice."),
    "oppose": Term(
        "Oppose",
        "Oppose whenever there is an action to pay with, even if that leaves none for the next turn.",
    ),
    "keep_one": Term("Keep one", "Oppose, unless that would leave no action for the next turn."),
    "take_hit": Term("Take hits", "Never oppose: keep every action for the next turn."),
}


@lru_cache(8)
def states(rules: Rules) -> Mapping[State, Term]:
    third, low = pool_name("resolve", rules), f"down to {share(rules.low_share)} or less"
    physical = f"−{rules.low_penalty} to physical attack and defence."
    return {
        "wounded": Term("Wounded", f"Health is {low}: {physical}"),
        "exhausted": Term("Exhausted", f"Stamina is {low}: {physical}"),
        "faltering": Term(
            "Faltering", f"{third} is {low}: −{rules.low_penalty} to mental checks and defence."
        ),
        "dying": Term(
            "Dying",
            f"No Health is left. Down, with a Death Save every {formula(rules.death_interval)} rounds.",
        ),
        "broken": Term(
            "Broken",
            f"No {third} is left. Down, with a Madness Save every {formula(rules.madness_interval)} rounds.",
        ),
        "collapsed": Term("Collapsed", "No Stamina is left. Down until it has rested."),
        "stable": Term("Stable", "Still down, but with no more Death Saves until it loses Health again."),
        "stable_mind": Term(
            "Stable in mind", f"Still down, but with no more Madness Saves until it loses {third} again."
        ),
        "weary": Term(
            "Physically Exhausted",
            f"Levels 2 and 3 give one Disadvantage. Level {TOO_WEARY_TO_MOVE} gives two, and allows no Move. "
            f"At level {UNCONSCIOUS} it is unconscious.",
        ),
        "drained": Term(
            "Mentally Exhausted",
            f"One Disadvantage on mental checks and saves. It can spend no {third}, so casts nothing.",
        ),
        "unconscious": Term("Unconscious", f"At level {UNCONSCIOUS} of Physical Exhaustion, and down."),
        "dead": Term("Dead", "It lost a Death Save, and is off the board."),
        "mad": Term("Mad", "It lost a Madness Save, and is off the board."),
        "escaped": Term("Escaped", "It reached the exit."),
        "vanished": Term("Vanished", "The spell that called it is over."),
        "removed": Term("Removed", "The referee has taken it off the board."),
    }


def effect(name: EffectName, amount: int, rules: Rules) -> Term:
    adds = rules.parry in ("bonus", "die")
    return {
        "parry": Term(f"Parrying +{amount}" if adds else "Parrying", action_term("parry", rules).text),
        "reeling": Term(f"Reeling {amount}", f"−{amount} to every defence, to the end of the next round."),
        "ward": Term(f"Warded {amount}", f"The next {amount} Health that it would lose is absorbed."),
        "boon": Term(f"Altered +{amount}", f"+{amount} to all its ratings, while the spell lasts."),
        "bane": Term(f"Altered −{amount}", f"−{amount} to all its ratings, while the spell lasts."),
        "press_on": Term("Pressing on", "Its levels of Physical Exhaustion are set aside for now."),
    }[name]


@lru_cache(8)
def modifiers(rules: Rules) -> Mapping[str, Term]:
    """All but the two ratings, which are named after their owners."""
    third, state = pool_name("resolve", rules), states(rules)
    own = {
        "wounded": state["wounded"],
        "exhausted": state["exhausted"],
        "faltering": state["faltering"],
        "boon": Term("Altered", "A spell has raised all its ratings."),
        "bane": Term("Altered", "A spell has lowered all its ratings."),
    }
    return {
        **own,
        **{f"foe_{name}": Term(f"Foe {term.name}", term.text) for name, term in own.items()},
        "difficulty": Term(
            "Difficulty",
            f"A check with no defender is made at {signed(-rules.unopposed_difficulty)}, unless the referee sets another.",
        ),
        "repeat": Term("Repeat attack", f"−{rules.repeat_penalty} for each earlier attack in the same turn."),
        "effort": Term(
            "Stamina spent",
            f"Each point spent on a physical attack cancels one of the repeat penalty, up to {share(rules.effort_share)} of it.",
        ),
        "weapon": Term("Weapon", "This weapon is handier, or clumsier, than most."),
        "trait": Term("Trait", "One of the warrior’s traits helps with this."),
        "reach": Term("At full reach", f"A Strike at two hexes is at −{rules.reach_penalty}."),
        "height": Term(
            "Height",
            f"A physical attack is at +{rules.height_bonus} from higher ground, and −{rules.height_bonus} from lower.",
        ),
        "range": Term("Long range", f"A shot beyond half the weapon’s range is at −{rules.long_range}."),
        "cover": Term("Cover", "The target’s hex shelters it from shots and Attack spells."),
        "crowd": Term(
            "Ally in the way", f"A shot at a foe who is beside an able ally is at −{rules.crowded_shot}."
        ),
        "shield": Term(
            "Shield", f"A shield adds {rules.shield_bonus} to defence against a Strike or a shot."
        ),
        "size": Term(
            "Large target", f"Each Size above 6 takes {rules.size_penalty} from defence against a shot."
        ),
        "parry": Term("Foe Parrying", action_term("parry", rules).text),
        "reeling": Term(
            "Foe Reeling", "A warrior who is Reeling defends worse, to the end of the next round."
        ),
        "outnumbered": Term(
            "Foe outnumbered",
            f"Defence in an exchange is at −{rules.outnumbered} for each other able foe alongside, counting "
            f"{rules.outnumbered_most} at most.",
        ),
        "level": Term("Spell level", "A spell’s level is taken from its edge."),
        "favoured": Term("Favoured Mode", f"Each Tradition casts one Mode at +{rules.tradition_bonus}."),
        "weak": Term("Weak Mode", f"Each Tradition casts one Mode at −{rules.tradition_bonus}."),
        "engaged": Term(
            "Engaged", f"A spell cast with an able foe alongside is at −{rules.engaged_casting}."
        ),
        "burst": Term("Burst", f"An Attack cast as a burst is at −{rules.burst_penalty}."),
        "weight": Term(
            "Weighted", f"In this contest the difference of the scores counts {rules.weight} times."
        ),
        "skew": Term("Skew", "These rules add this to every edge."),
        "below_zero": Term("Below zero", "The points by which the pool has gone below zero."),
        "save_bonus": Term("Save bonus", "These rules add this to every save."),
        "bought": Term(
            "Bought",
            f"Each point of Stamina buys one Advantage on a physical check; of {third}, on a mental one.",
        ),
        "weary": state["weary"],
        "drained": state["drained"],
    }


def modifier(name: str, check: Check, rules: Rules, actor: str, target: str) -> Term:
    """`actor` and `target` are the names of the two warriors."""
    action = check.action
    if name == "rating":
        sums = {"save": f"{rules.death_save} against death, {rules.madness_save} against madness"}
        sums["endure"] = f"{rules.stamina_check} for the body, {rules.mana_check} for the mind"
        sums["check"] = "the two stats that the referee named"
        sums["parry"] = "the rating that defends against this attack"
        made_of = formula(sums.get(action) or getattr(rules, f"{action}_attack"))
        return Term(
            f"{actor}’s {'rating' if action == 'endure' else action_term(action, rules).name}",
            f"It is {made_of}.",
        )
    if name == "defence" and action == "parry":
        return Term(f"{target}’s attack", "The attacker’s rating counts against a Parry.")
    if name == "defence":
        if action == "cast":
            made_of = (
                f"{rules.shoot_defence} against an Attack, and {rules.taunt_defence} against other spells"
            )
        else:
            made_of = getattr(rules, f"{action}_defence", "0")
        unopposed = f" {action_term('take_hit', rules).text.replace('The defender', 'One who takes the hit')}"
        asked = rules.oppose_cost > 0 and action in EXCHANGES
        return Term(
            f"{target}’s defence", f"It is {formula(made_of)}; 0 for one who is down.{unopposed * asked}"
        )
    if RULED in name:
        foe, _, own = name.partition(RULED)
        return Term(f"{target}: {own}" if foe else own, "The referee has ruled so.")
    term = modifiers(rules)[name]
    # The defender reads the forecast too, and is not its own foe.
    return Term(target + term.name.removeprefix("Foe"), term.text) if term.name.startswith("Foe ") else term
