"""The rules reference. It is made from the ruleset in play, so it is true under house rules."""

from collections.abc import Sequence

from game.battle.components import State
from game.battle.rulebook import Rulebook
from game.battle.sheet import WITH_POOLS
from game.content.abilities import Terrain
from game.content.rules import Rules
from game.narration import glossary
from game.narration.actions import action_term
from game.narration.rolls import grading
from game.narration.words import Term, counted, formula, listed, pool_name, share, signed

Chapter = tuple[str, list[Term]]

_ROLLS = {
    "2d10": "Roll two ten-sided dice and add them; a face marked 0 counts 10. Doubles are kept and rolled again.",
    "d20": "Roll one twenty-sided die.",
    "d20_raises": "Roll one twenty-sided die.",
    "d20_advantage": "Roll one d20. Each Advantage adds a d20, and the highest counts; each Disadvantage adds "
    "one, and the lowest counts. They cancel one for one.",
    "d100": "The edge gives a percentage, from 1 to 99. Roll that or less on d100.",
    "d1000": "The edge gives a chance in 1000. Roll that or less on three d10, read as digits; 000 is 1000.",
}
_USES = {
    "four_tier": "three rolls",
    "simple": "one roll",
    "weighted": "one roll, with the difference of the scores times {weight}",
    "differentiated": "no roll, the chance being the share of the greatest effect",
}


def chapters(rules: Rules, terrain: Sequence[Terrain], book: Rulebook | None = None) -> list[Chapter]:
    """With the book of a battle, it has every ability and condition that is in play there."""
    return [
        ("Checks", _checks(rules)),
        ("Turns", _turns(rules)),
        ("Actions", _actions(rules)),
        ("Defence", _defence(rules)),
        ("Falling", _falling(rules)),
        ("The board", _board(rules, terrain)),
        ("Magic", _magic(rules)),
    ]


def _terms(rules: Rules, **applies: object) -> list[Term]:
    return [
        glossary.modifiers(rules)[name]
        for name, it_does in applies.items()
        if it_does and name in glossary.modifiers(rules)
    ]


def _checks(rules: Rules) -> list[Term]:
    zero = (
        "is a Mishap whatever the edge"
        if rules.double_zero == "total"
        else "counts 0, and wipes out the dice kept"
    )
    found = [
        Term(
            "The edge",
            "Whoever acts rolls. The edge is their rating, less the defender’s, plus every modifier.",
        ),
        Term("The dice", _ROLLS[rules.dice] + f" Double 0 {zero}." * (rules.dice == "2d10")),
        Term("The grade", grading(rules)),
        Term(
            "The effect",
            "A hit is at least 1. It is multiplied by the grade’s share, as is a spell’s amount, distance or "
            "duration. Fractions round up.",
        ),
        *_terms(rules, difficulty=rules.unopposed_difficulty),
    ]
    if rules.dice == "d100":
        actions = (*dict.fromkeys(each.root for each in rules.abilities if each.attack), "save")
        by_use = {use: [action.title() for action in actions if rules.use(action) == use] for use in _USES}
        found.append(
            Term(
                "Its uses",
                " ".join(
                    f"{listed(names)}: {_USES[use].format(weight=rules.weight)}."
                    for use, names in by_use.items()
                    if names
                ),
            )
        )
    if rules.skew:
        found.append(Term("Skew", f"Every edge has {signed(rules.skew)}."))
    if rules.partial_cost and rules.dice != "d20_advantage":
        found.append(Term("A Partial’s cost", f"Whoever rolls a Partial loses {rules.partial_cost} Stamina."))
    if rules.complexity < len(glossary.COMPLEXITY):
        found.append(Term(f"Complexity {rules.complexity}", glossary.COMPLEXITY[rules.complexity]))
    return found


def _turns(rules: Rules) -> list[Term]:
    rolled = f"Everyone rolls {'2d10' if rules.dice == '2d10' else 'a d20'} + SPD"
    order = {
        "once": f"{rolled} as the battle starts, and acts in that order.",
        "each_round": f"{rolled} at the start of each round, and acts in that order.",
        "alacrity": f"After each turn a warrior waits 2d6 + {rules.wait_base} ticks, halved for every "
        f"{rules.wait_halving} SPD. Its first wait is half as long. A round is {rules.round_ticks} ticks.",
    }[rules.initiative]
    pools = rules.complexity >= WITH_POOLS
    return [
        Term("Initiative", f"{order} Ties go to higher SPD, and then to a roll-off."),
        Term(
            counted(rules.actions, "action"),
            "A warrior spends them in any order. They refill at the end of its turn"
            f"{', so one spent on defence comes out of the next' * bool(rules.oppose_cost)}.",
        ),
        *_terms(
            rules,
            repeat=rules.repeat_penalty,
            effort=pools and rules.spending == "effort" and rules.repeat_penalty and rules.effort_share,
            bought=pools and rules.spending == "advantages",
        ),
        Term(
            "Winning",
            "A side with no able warrior loses. Each scenario has a round limit, and its own objectives.",
        ),
    ]


def _actions(rules: Rules) -> list[Term]:
    return [action_term(each.id, rules) for each in rules.abilities if each.when == "turn" and not each.mode]


def _defence(rules: Rules) -> list[Term]:
    exchanges = listed([each.name for each in rules.abilities if each.exchange])
    found = [
        Term(
            "Exchanges",
            f"{exchanges}. The attacker alone rolls, against the defender’s rating. One who is down defends with 0.",
        )
    ]
    if rules.oppose_cost:
        found += [action_term("oppose", rules), action_term("take_hit", rules)]
    if rules.backfire:
        found.append(
            Term(
                "Backfire",
                f"If the defender opposed and can reach, a Failure costs the attacker {share(rules.backfire_failure)} "
                f"of the defender’s own hit, and a Mishap {share(rules.backfire_mishap)} of it.",
            )
        )
    return (
        found
        + _terms(
            rules,
            outnumbered=rules.outnumbered,
            shield=rules.shield_bonus,
            reach=rules.reach_penalty,
            range=rules.long_range,
            crowd=rules.crowded_shot,
            size=rules.size_penalty,
        )
        + [Term("Reeling", "Reeling 2 is −2 to every defence, to the end of the next round.")]
    )


def _falling(rules: Rules) -> list[Term]:
    third, pools = pool_name("resolve", rules), rules.complexity >= WITH_POOLS
    sizes = [f"Health is {formula(rules.health)}"]
    sizes += [f"Stamina is {formula(rules.stamina)}", f"{third} is {formula(rules.resolve)}"] * pools
    others: tuple[State, ...] = (
        ("exhausted", "collapsed", "faltering", "broken")
        if rules.fatigue == "states"
        else ("weary", "drained")
    )
    shown: tuple[State, ...] = ("wounded", "dying", "stable", *(others if pools else ()))
    save = action_term("save", rules)
    madness = f" and {formula(rules.madness_save)} against madness" * (pools and rules.fatigue == "states")
    bonus = f", {signed(rules.save_bonus)}" * bool(rules.save_bonus)
    found = [Term("Pools", ". ".join(sizes) + "."), *(glossary.states(rules)[state] for state in shown)]
    found.append(
        Term(
            "Saves",
            f"The edge is {formula(rules.death_save)} against death{madness}, less the points below zero{bonus}. {save.text}",
        )
    )
    if pools and rules.fatigue == "checks":
        found.append(action_term("endure", rules))
    if pools and rules.shock:
        found.append(
            Term(
                "Shock",
                f"When a warrior starts Dying, each able ally who sees it loses {rules.shock} {third}.",
            )
        )
    if pools and rules.exertion_rounds:
        found.append(
            Term("Exertion", f"Every {counted(rules.exertion_rounds, 'round')}, everyone loses 1 Stamina.")
        )
    return found


def terrain_text(kind: Terrain, rules: Rules) -> str:
    facts = [f"Takes {kind.cost} Pace to enter" if kind.cost else "Impassable"]
    facts += [f"cover {kind.cover * rules.cover_scale}"] * bool(kind.cover) + [
        "blocks sight"
    ] * kind.blocks_sight
    facts += [f"burns for {kind.burn} Health on entering and on ending a turn"] * bool(kind.burn)
    return ", ".join(facts) + "."


def _board(rules: Rules, terrain: Sequence[Terrain]) -> list[Term]:
    alike: dict[str, list[str]] = {}
    for kind in terrain:
        alike.setdefault(terrain_text(kind, rules), []).append(kind.name)
    return [
        Term(
            "Pace",
            f"{rules.pace}; one more at SPD +{rules.pace_speed}, and one less at SPD −{rules.pace_speed}.",
        ),
        Term(
            "Climbing",
            f"Going up a level costs {rules.climb_cost} more. Two levels is a cliff: no step or blow crosses it.",
        ),
        *_terms(rules, height=rules.height_bonus),
        Term("Engaged", "Beside an able foe. Allies can be passed through, and the fallen block nothing."),
        Term(
            "Sight",
            "Centre to centre, and always mutual. A wall blocks it, and so does a hex higher than both ends.",
        ),
        Term(
            "Pushes",
            f"Being stopped short, or going down a cliff, costs {rules.slam} Health. One pushed at deep water "
            f"stays on the bank and loses {rules.flounder} Stamina.",
        ),
        *(Term(", ".join(names), text) for text, names in alike.items()),
    ]


def _magic(rules: Rules) -> list[Term]:
    return [action_term(each.id, rules) for each in rules.abilities if each.mode]
