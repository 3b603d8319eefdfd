"""The rules reference. It is made from the ruleset in play, so it is true under house rules."""

from collections.abc import Iterable, Sequence

from game.battle.components import State
from game.battle.rulebook import Rulebook
from game.battle.sheet import WITH_POOLS
from game.content.abilities import Ability, Condition, Terrain
from game.content.model import POOLS
from game.content.rules import Rules
from game.language import N_, _, alphabetical, listed, ngettext, translated
from game.narration import glossary
from game.narration.abilities import ability_term, bundle_term, condition_term, has_effect, spell_terms
from game.narration.actions import action_term
from game.narration.belongings import by_name
from game.narration.own_dice import pools_text
from game.narration.rolls import double_zero_text, grading
from game.narration.words import Term, action_count, formula, notation, plain, pool_name, prose, share, signed

Chapter = tuple[str, list[Term]]

_ROLLS = {
    "2d10": N_(
        "Roll two ten-sided dice and add them; a face marked 0 counts 10. Doubles are kept and rolled again."
    ),
    "d20": N_("Roll one twenty-sided die."),
    "d20_raises": N_("Roll one twenty-sided die."),
    "d20_advantage": N_(
        "Roll one d20. Each Advantage adds a d20, and the highest counts; each Disadvantage adds one, and the "
        "lowest counts. They cancel one for one."
    ),
    "d100": N_("The edge gives a percentage, from 1 to 99. Roll that or less on d100."),
    "d1000": N_(
        "The edge gives a chance in 1000. Roll that or less on three d10, read as digits; 000 is 1000."
    ),
}
_USES = {
    "four_tier": N_("{actions}: three rolls."),
    "simple": N_("{actions}: one roll."),
    "weighted": N_("{actions}: one roll, with the difference of the scores times {weight}."),
    "differentiated": N_("{actions}: no roll, the chance being the share of the greatest effect."),
}
_ORDERS = {
    "once": N_("Everyone rolls {dice} + SPD as the battle starts, and acts in that order."),
    "each_round": N_("Everyone rolls {dice} + SPD at the start of each round, and acts in that order."),
    "alacrity": N_(
        "After each turn a warrior waits 2d6 + {base} ticks, halved for every {halving} SPD. Its first wait is "
        "half as long. A round is {ticks} ticks."
    ),
}


def chapters(
    rules: Rules,
    terrain: Sequence[Terrain],
    book: Rulebook | None = None,
    with_magic: bool = True,
) -> list[Chapter]:
    """With the book of a battle, it has every ability and condition that is in play there."""
    if book and book.rules.complexity != rules.complexity:  # the referee has lowered it
        book = book.under(rules)
    under, rules = book or rules, book.rules if book else rules
    everyones = [each for each in rules.abilities if has_effect(each, under)]

    def terms(abilities: Iterable[Ability]) -> list[Term]:
        return [ability_term(each, under) for each in abilities]

    actions = [each for each in everyones if each.when == "turn" and not each.mode]
    spells = [each for each in everyones if each.mode]
    of_spells = {name for each in spells for name in (each.id, *each.family)}
    standing = [each for each in everyones if each.when == "always"]
    magical = [each for each in standing if each.applies_to and of_spells.issuperset(each.applies_to)]
    triggers = [each for each in everyones if each.when not in ("turn", "answer", "always")]
    conditions = _conditions(rules, book)
    if book and not with_magic:
        named = {
            its.id for each in _every_ability(book) if not each.mode for its in each.definitions.conditions
        }
        conditions = [each for each in conditions if each.id in named]
    turn = [
        action_term(name, rules) for name in ("move", "hero_point", *["delay"] * rules.signatures, "end_turn")
    ]
    found = [
        (_("Checks"), _checks(rules, everyones)),
        (_("Stats"), _stats(rules)),
        (_("Turns"), _turns(rules) + terms(triggers)),
        (_("Actions"), [turn[0], *terms(actions), *turn[1:]]),
        (_("Defence"), _defence(rules, actions) + terms(each for each in everyones if each.when == "answer")),
        (_("Modifiers"), terms(each for each in standing if each not in magical)),
        (_("Conditions"), [condition_term(each, under) for each in conditions]),
        (_("Falling"), _falling(rules)),
        (_("The board"), _board(rules, terrain, book)),
        (_("Magic"), _magic(spells, under) + terms(magical) if with_magic else []),
        (_("Abilities"), _warriors_own(book) if book else []),
    ]
    return [(title, entries) for title, entries in found if entries]


def _stats(rules: Rules) -> list[Term]:
    default = _("A warrior has {n}, unless its sheet says otherwise.")
    return [
        Term(each.shown_name, prose(translated(each.text), default.format(n=plain(each.default))))
        for each in rules.stats
    ]


def _conditions(rules: Rules, book: Rulebook | None) -> list[Condition]:
    named = (
        book.conditions.values()
        if book
        else (c for each in rules.abilities for c in each.definitions.conditions)
    )
    return [
        condition
        for condition in dict.fromkeys(named)
        if not condition.abilities or any(has_effect(each, book or rules) for each in condition.abilities)
    ]


def _warriors_own(book: Rulebook) -> list[Term]:
    """Whatever the other chapters have not told. The parts of one trait are one entry."""
    told = {(each.when, each.id) for each in book.rules.abilities}
    told |= {(each.when, each.id) for bundle in book.conditions.values() for each in bundle.abilities}
    told |= {
        (each.when, each.id)
        for kind in (*book.drawn.values(), *book.terrain.values())
        for each in kind.all_abilities()
    }
    own = (
        each for each in _every_ability(book) if (each.when, each.id) not in told and has_effect(each, book)
    )
    terms = by_name(list(dict.fromkeys(ability_term(each, book) for each in own)))
    return sorted(terms, key=lambda term: alphabetical(term.name))


def _every_ability(book: Rulebook) -> tuple[Ability, ...]:
    return (*book.actions.values(), *book.modifiers.values(), *book.triggers.values())


def _terms(rules: Rules, **applies: object) -> list[Term]:
    return [glossary.modifiers(rules)[name] for name, it_does in applies.items() if it_does]


def _dice(rules: Rules) -> str:
    if rules.roll:
        return pools_text(rules.reading)
    return prose(_(_ROLLS[rules.dice]), rules.dice == "2d10" and double_zero_text(rules))


def _checks(rules: Rules, abilities: Sequence[Ability]) -> list[Term]:
    found = [
        Term(
            _("The edge"),
            _("Whoever acts rolls. The edge is their rating, less the defender’s, plus every modifier."),
        ),
        Term(_("The dice"), _dice(rules)),
        Term(_("The grade"), grading(rules)),
        Term(
            _("The effect"),
            _(
                "A hit is at least 1. It is multiplied by the grade’s share, as is whatever is scaled by its grade: "
                "an amount, a distance or a duration. Fractions round up."
            ),
        ),
        *_terms(rules, difficulty=rules.unopposed_difficulty, skew=rules.skew),
    ]
    if rules.dice == "d100":
        names = [
            (each.root, _("Cast") if each.mode else each.shown_name) for each in abilities if each.attack
        ]
        by_use: dict[str, dict[str, None]] = {}
        for root, name in (*names, ("save", action_term("save", rules).name)):
            by_use.setdefault(rules.use(root) or "four_tier", {})[name] = None
        uses = (
            _(text).format(actions=listed(by_use[use]), weight=rules.weight)
            for use, text in _USES.items()
            if use in by_use
        )
        found.append(Term(_("Its uses"), prose(*uses)))
    if rules.partial_cost and rules.dice != "d20_advantage":
        found.append(
            Term(
                _("A Partial’s cost"),
                _("Whoever rolls a Partial loses {n} Stamina.").format(n=rules.partial_cost),
            )
        )
    if rules.complexity < len(glossary.COMPLEXITY):
        found.append(
            Term(_("Complexity {n}").format(n=rules.complexity), _(glossary.COMPLEXITY[rules.complexity]))
        )
    return found


def _turns(rules: Rules) -> list[Term]:
    order = _(_ORDERS[rules.initiative]).format(
        dice=notation("2d10" if rules.dice == "2d10" else "d20"),
        base=rules.wait_base,
        halving=rules.wait_halving,
        ticks=rules.round_ticks,
    )
    pools = rules.complexity >= WITH_POOLS
    return [
        Term(_("Initiative"), prose(order, _("Ties go to higher SPD, and then to a roll-off."))),
        Term(
            action_count(rules.actions),
            prose(
                _("A warrior spends them in any order. They refill at the end of its turn."),
                rules.oppose_cost and _("So one spent on defence comes out of the next."),
            ),
        ),
        *_terms(
            rules,
            repeat=rules.repeat_penalty,
            effort=pools and rules.spending == "effort" and rules.repeat_penalty and rules.effort_share,
            bought=pools and rules.spending == "advantages",
        ),
        Term(
            _("Winning"),
            _("A side with no able warrior loses. Each scenario has a round limit, and its own objectives."),
        ),
    ]


def _defence(rules: Rules, actions: Sequence[Ability]) -> list[Term]:
    text = _(
        "{actions}. The attacker alone rolls, against the defender’s rating. One who is down defends with 0."
    )
    exchanges = [each.shown_name for each in actions if each.exchange]
    found = [Term(_("Exchanges"), text.format(actions=listed(exchanges)))] if exchanges else []
    if rules.oppose_cost:
        found += [action_term("oppose", rules), action_term("take_hit", rules)]
    if rules.backfire:
        text = _(
            "If the defender opposed and can reach, a Failure costs the attacker {failure} of the defender’s own "
            "hit, and a Mishap {mishap} of it."
        )
        found.append(
            Term(
                _("Backfire"),
                text.format(failure=share(rules.backfire_failure), mishap=share(rules.backfire_mishap)),
            )
        )
    return found


def _falling(rules: Rules) -> list[Term]:
    third, pools, by_states = (
        pool_name("resolve", rules),
        rules.complexity >= WITH_POOLS,
        rules.fatigue == "states",
    )
    sizes = (
        _("{pool} is {sum}.").format(
            pool=pool_name(pool, rules), sum=formula(getattr(rules, pool), rules.stats)
        )
        for pool in POOLS[: None if pools else 1]
    )
    others: tuple[State, ...] = (
        ("exhausted", "collapsed", "faltering", "broken") if by_states else ("weary", "drained")
    )
    shown: tuple[State, ...] = ("wounded", "dying", "stable", *(others if pools else ()))
    edge = (
        _("The edge is {death} against death and {madness} against madness, less the points below zero.")
        if pools and by_states
        else _("The edge is {death} against death, less the points below zero.")
    )
    saves = prose(
        edge.format(
            death=formula(rules.death_save, rules.stats), madness=formula(rules.madness_save, rules.stats)
        ),
        rules.save_bonus and _("Every save has {n}.").format(n=signed(rules.save_bonus)),
        action_term("save", rules).text,
    )
    found = [
        Term(_("Pools"), prose(*sizes)),
        *(glossary.states_in_full(rules)[state] for state in shown),
        Term(_("Saves"), saves),
    ]
    if pools and not by_states:
        found.append(action_term("endure", rules))
    if pools and rules.shock:
        text = _("When a warrior starts Dying, each able ally who sees it loses {n} {pool}.")
        found.append(Term(_("Shock"), text.format(n=rules.shock, pool=third)))
    if pools and (rounds := rules.exertion_rounds):
        text = ngettext(
            "Every round, everyone loses 1 Stamina.", "Every {n} rounds, everyone loses 1 Stamina.", rounds
        )
        found.append(Term(_("Exertion"), text.format(n=rounds)))
    return found


def terrain_text(kind: Terrain, under: Rules | Rulebook) -> str:
    rules = under if isinstance(under, Rules) else under.rules
    against_shots = kind.cover * rules.cover_scale
    cover = _("Cover {n}.") if against_shots == kind.cover else _("Cover {n}, and {shots} against a shot.")
    return prose(
        _("Takes {n} Pace to enter.").format(n=kind.cost) if kind.cost else _("Impassable."),
        kind.cover and cover.format(n=kind.cover, shots=against_shots),
        kind.blocks_sight and _("Blocks sight."),
        bundle_term(kind, under).text,
        translated(kind.text),
    )


def _board(rules: Rules, terrain: Sequence[Terrain], book: Rulebook | None) -> list[Term]:
    alike: dict[str, dict[str, None]] = {}
    for kind in (*terrain, *(book.terrain.values() if book else ())):
        alike.setdefault(terrain_text(kind, book or rules), {})[kind.shown_name] = None
    pace = _("{pace}; one more at SPD +{speed}, and one less at SPD −{speed}.")
    climbing = _("Going up a level costs {n} more. Two levels is a cliff: no step or blow crosses it.")
    pushes = prose(
        _("Being stopped short, or going down a cliff, costs {n} Health.").format(n=rules.slam),
        _("One pushed at deep water stays on the bank and loses {n} Stamina.").format(n=rules.flounder)
        if rules.complexity >= WITH_POOLS
        else _("One pushed at deep water stays on the bank."),
    )
    return [
        Term(_("Pace"), pace.format(pace=rules.pace, speed=rules.pace_speed)),
        Term(_("Climbing"), climbing.format(n=rules.climb_cost)),
        Term(
            _("Engaged"), _("Beside an able foe. Allies can be passed through, and the fallen block nothing.")
        ),
        Term(
            _("Sight"),
            _(
                "Centre to centre, and always mutual. A wall blocks it, and so does a hex higher than both ends."
            ),
        ),
        Term(_("Pushes"), pushes),
        *(Term(", ".join(names), text) for text, names in alike.items()),
    ]


def _magic(spells: Sequence[Ability], under: Rules | Rulebook) -> list[Term]:
    common, each = spell_terms(spells, under)
    unanswered = not any(spell.exchange for spell in spells) and _(
        "Nobody opposes a spell, and nothing backfires."
    )
    return [Term(_("Casting"), prose(common, unanswered)), *each] if spells else []
