"""What an ability's own keys say: its aim, its area, its check, its hit, its costs and its `if`."""

from collections.abc import Iterator
from dataclasses import replace

from game.content import formulas
from game.content.abilities import Ability
from game.content.formulas import Operation, names_in
from game.content.model import PoolId
from game.content.own_stats import is_own_stat
from game.content.vocabulary import FIXED, concerns_other
from game.language import N_, _, listed, ngettext
from game.narration import standing
from game.narration.effects import actions, hexes
from game.narration.formulas import ATTACKER, IT, OWNER, TARGET, Party, Reading, needs, number
from game.narration.words import mode_name, sentence

_FOE = Party(N_("that foe"), N_("that foe’s"))
#: Each moment of a trigger: its heading, and the other warrior.
MOMENTS = {
    "turn_start": (N_("as its turn starts"), IT),
    "turn_end": (N_("as its turn ends"), IT),
    "attacked": (N_("before {actions} is rolled against it"), ATTACKER),
    "hits": (N_("when it hits with {actions}"), TARGET),
    "is_hit": (N_("when it is hit by {actions}"), ATTACKER),
    "foe_arrives": (N_("when a foe ends a Move {range}"), _FOE),
    "enters": (N_("on entering a hex"), IT),
    "falls": (N_("when it goes down"), IT),
}
_AIMS = {
    "foe": N_("At a foe {range}."),
    "ally": N_("For an ally {range}."),
    "friend": N_("For this warrior, or an ally {range}."),
    "anyone": N_("At anyone {range}."),
    "hex": N_("At a hex {range}."),
}
_AREAS = {
    "burst": N_("Covers all within {size} of {centre}."),
    "line": N_("Covers a line from {centre}, with a length of {size}."),
    "arc": N_("Covers an arc, to {size} on either side of {centre}."),
}
_CATCHES = {
    "everyone": N_("Catches friend and foe alike."),
    "foes": N_("Catches only foes."),
    "allies": N_("Catches only allies."),
}
#: By whether it is an exchange, and whether it is mental.
_CHECKS = {
    (True, False): N_("An exchange: {ratings}."),
    (True, True): N_("A mental exchange: {ratings}."),
    (False, False): N_("A check: {ratings}."),
    (False, True): N_("A mental check: {ratings}."),
}


def unmet_text(clause: formulas.Term, reading: Reading) -> str:
    """Why a clause of an `if` does not hold."""
    if _is_passing_bar(clause):
        return _not_while(clause, reading)
    return sentence(_("{fact}."), fact=reading.fact(clause, holds=False))


def range_text(ability: Ability, reading: Reading) -> str:
    reach = reading.term(ability.range or "1")
    if reach == 1:
        return _("alongside")
    return _("within {range}").format(
        range=reading.owned(reach) if isinstance(reach, str) else reading.amount(reach, hexes)
    )


def action(ability: Ability, reading: Reading) -> list[str]:
    found = []
    if (bases := _bases(ability, reading)) and not bases[0].mode:
        found.append(_("A form of {action}.").format(action=bases[0].shown_name))
    if ability.mode and mode_name(ability.mode) != ability.shown_name:
        found.append(_("Its Mode is {mode}.").format(mode=mode_name(ability.mode)))
    if ability.target != "self":
        found.append(_(_AIMS[ability.target]).format(range=range_text(ability, replace(reading, owner=IT))))
    if ability.missile and reading.term(ability.range or "1") == 1:  # at a greater range, nobody doubts it
        found.append(_("Carries over cliffs."))
    found += area(ability, reading)
    if ability.directed:
        found.append(_("You choose its direction."))
    if ability.announced:
        found.append(_("Its hexes are marked now, and it lands as this warrior’s next turn starts."))
    return [*found, *_check(ability, reading), *_hit(ability, reading)]


def _bases(ability: Ability, reading: Reading) -> list[Ability]:
    return [each for each in standing.actions_called(ability.root, reading) if each.id in ability.family]


def area(ability: Ability, reading: Reading) -> Iterator[str]:
    if ability.area:
        aimed = {"self": OWNER.who, "hex": N_("that point")}.get(ability.target, TARGET.who)
        centre = _(aimed if ability.when == "turn" else MOMENTS[ability.when][1].who)
        size = reading.amount(reading.term(ability.size or "1"), hexes)
        yield _(_AREAS[ability.area]).format(size=size, centre=centre)
        own = ("step", "teleport", "terrain", "summon")
        if ability.hit or any(each.to != "self" and each.verb not in own for _at, each in ability.effects()):
            yield _(_CATCHES[ability.catches])


def _check(ability: Ability, reading: Reading) -> Iterator[str]:
    if not ability.attack:
        yield from [_("It hits with no roll.")] * bool(ability.hit)
        return
    attack, defence = reading.term(ability.attack), reading.term(ability.defence, own=False)
    template = (
        _("{attack} against the same") if attack == defence else _("{attack} against a foe’s {defence}")
    )
    theirs = replace(reading, other=ATTACKER).written(defence)
    ratings = (
        template.format(attack=reading.written(attack), defence=theirs)
        if ability.defence
        else reading.written(attack)
    )
    yield _(_CHECKS[ability.exchange, ability.mental]).format(ratings=ratings)
    if (bonus := reading.term(ability.bonus)) != 0:
        yield standing.added(bonus, N_("{n} to the edge"), reading)
    if reading.rules.dice == "d20_advantage" and (advantage := reading.term(ability.advantage)) != 0:
        yield _("It has {dice}.").format(dice=standing.dice(advantage, reading))


def _hit(ability: Ability, reading: Reading) -> Iterator[str]:
    school = reading.sheet and reading.sheet.warrior.tradition
    pool: PoolId | None = ability.pool if ability.pool != "tradition" else school.pool if school else None
    if not ability.hit or (pool not in (None, "health") and not reading.has_pools):
        return
    if pool is None and not reading.has_pools:
        pool = "health"
    # Where the pool is each Tradition's own, it is said for Health, and then for the others.
    healthy = (
        reading if reading.sheet or ability.pool != "tradition" else reading.knowing({"strikes_health": 1})
    )
    armoured = ability.physical and pool in (None, "health")
    template = _("A hit takes {amount}.")
    if pool in (None, "health"):
        template = (
            _("A hit takes {amount}, less armour.")
            if armoured
            else _("A hit takes {amount}, ignoring armour.")
        )
    yield template.format(amount=reading.points(_at_least_one(healthy.hit(ability.hit)), pool or "health"))
    if pool is None:
        lesser = reading.amount(reading.knowing({"strikes_health": 0}).term(ability.hit), lambda n, count: n)
        yield _("If the Tradition strikes at another pool, it takes {amount} from that instead.").format(
            amount=lesser
        )
    if armoured and (pierce := reading.term(ability.pierce)) != 0:
        yield _("Ignores {amount}.").format(amount=standing.armour(pierce, reading))
    if (extra := reading.term(ability.extra)) != 0:
        yield standing.added(extra, N_("{n} to the hit"), reading)
    if ability.backfire not in ("", ability.hit, *(each.hit for each in _bases(ability, reading))):
        yield from _backfire(reading.term(ability.backfire, own=False), reading)


def _at_least_one(hit: formulas.Term) -> formulas.Term:
    return max(1, hit) if isinstance(hit, int | float) else hit


def _backfire(hit: formulas.Term, reading: Reading) -> Iterator[str]:
    if reading.rules.backfire:
        yield _("If it backfires, the defender’s hit is {formula}.").format(
            formula=replace(reading, other=ATTACKER).written(hit)
        )


def answer(ability: Ability, reading: Reading, attacks: str) -> list[str]:
    attacks = attacks if ability.applies_to else _("any exchange")
    if ability.target == "ally":
        template = _(
            "An answer to {actions} at an ally {range}: this warrior opposes it in the ally’s place."
        )
    else:
        template = _("An answer to {actions}, and a way to oppose it.")
    found = [template.format(actions=attacks, range=range_text(ability, reading))]
    if ability.target == "ally":
        found.append(_("It cannot guard against an area."))
    if ability.defence:
        found.append(
            _("It defends with {formula}.").format(formula=reading.written(reading.term(ability.defence)))
        )
    if (bonus := reading.term(ability.defence_bonus)) != 0:
        found.append(standing.added(bonus, N_("{n} to defence"), reading))
    return found + (list(_backfire(reading.term(ability.backfire), reading)) if ability.backfire else [])


def costs(ability: Ability, reading: Reading) -> Iterator[str]:
    price = reading.term(ability.actions)
    if ability.when == "answer" and price != 0:
        yield _("Takes {actions} more than opposing does.").format(actions=reading.amount(price, actions))
    elif ability.when == "turn" and ability.actions == "0":
        yield _("Takes no action.")
    elif _at_least_one(price) != 1 and ability.when == "turn":
        yield _("Takes {actions}.").format(actions=reading.amount(price, actions))
    pools: tuple[PoolId, ...] = ("stamina", "resolve") if reading.has_pools else ()
    prices = {pool: reading.term(getattr(ability, pool)) for pool in pools}
    if paid := [reading.points(cost, pool) for pool, cost in prices.items() if cost != 0]:
        yield _("Costs {points}.").format(points=listed(paid))
    if ability.levels:
        own = replace(reading, owner=OWNER)
        yield _("At any level up to {level}.").format(level=own.owned(own.term(ability.levels)))
        if (lowest := _at_least_one(own.term(ability.lowest_level))) != 1:
            yield (_("Not below level {level}.") if number(lowest) else _("Not below {level}.")).format(
                level=own.owned(lowest)
            )
    yield from limits_of(ability)


def limits_of(ability: Ability, left: int | None = None) -> Iterator[str]:
    """How often it can be taken. In a battle, so many of its uses are `left`."""
    if ability.once_a_turn:
        yield _("Once a turn.")
    if ability.uses and left is None:
        yield ngettext("One use in a battle.", "{n} uses in a battle.", ability.uses).format(n=ability.uses)
    elif ability.uses:
        yield _("Uses left in this battle: {left} of {uses}.").format(left=left, uses=ability.uses)


def requirements(ability: Ability, reading: Reading) -> Iterator[str]:
    left = needs(reading.test(ability.holds))
    bars = [each for each in left if isinstance(each, Operation) and each.operator == "not"]
    if wanted := tuple(each for each in left if each not in bars):
        yield _("Only if {fact}.").format(fact=reading.fact(Operation("and", wanted)))
    if lasting := tuple(each for each in bars if not _is_passing_bar(each)):
        yield _("Not if {fact}.").format(fact=reading.fact(Operation("and", lasting), holds=False))
    yield from (_not_while(each, reading) for each in bars if _is_passing_bar(each))


def _is_passing_bar(clause: formulas.Term) -> bool:
    """Whether it says that the owner must not be in some state."""
    negative = isinstance(clause, Operation) and clause.operator == "not"
    return negative and not any(
        concerns_other(name) or name in FIXED or is_own_stat(name) for name in names_in(clause)
    )


def _not_while(clause: formulas.Term, reading: Reading) -> str:
    return _("Not while {fact}.").format(fact=reading.fact(clause, holds=False))
