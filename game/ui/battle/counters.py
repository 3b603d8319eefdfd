"""How to beat a foe, worked out from its definition and the rules, so that it holds for a home-made one too."""

from collections.abc import Iterator
from math import fsum

from game.ai.bouts import Attack, attacks
from game.battle.actions import abilities
from game.battle.actions.ability import AbilityAction
from game.battle.battle import Battle
from game.battle.fighter import Fighter
from game.battle.loadout import Held, loadout_of
from game.battle.ratings import ratings, usual_pace
from game.battle.rule import NO_ACTION, rule_of
from game.battle.sheet import Sheet
from game.battle.threat import wounds
from game.content.abilities import Ability
from game.content.formulas import Operation, clauses, parsed
from game.content.model import OTHER, PoolId
from game.language import _, listed, ngettext
from game.language.figures import numeral
from game.narration.ratings import spells_of
from game.narration.words import Term, plain, pool_name, prose


def counters(battle: Battle, foe: Fighter) -> list[Term]:
    """The most useful first."""
    sheet = foe.sheet
    own = [each for each in sheet.abilities if each not in sheet.rules.abilities and not each.mode]
    found = {
        _("Go for"): prose(_weakest_pool(battle, foe), _weakest_defence(sheet)),
        _("Do not bother"): prose(*_immunities(sheet)),
        _("Where to stand"): prose(*_footing(sheet), *_places_to_avoid(sheet, own)),
        _("Beware"): prose(*_retorts(sheet, own)),
    }
    return [Term(name, text) for name, text in found.items() if text]


def _mean_loss(attack: Attack, shift: int = 0) -> float:
    return fsum(chance * amount for chance, amount in attack.odds(shift)[1])


def _in_a_turn(attack: Attack, repeat_penalty: int) -> float:
    """With two actions, as the third mostly goes on moving or defending."""
    return _mean_loss(attack) + (
        0 if attack.once or attack.price > 1 else _mean_loss(attack, -repeat_penalty)
    )


def _weakest_pool(battle: Battle, foe: Fighter) -> str:
    """The one that those who face it would empty soonest, each with its best attack on that pool."""
    rules = battle.rules
    rivals = [each for each in battle.world.present[OTHER[foe.side]] if not each.helpless]
    best: dict[PoolId, list[tuple[float, Fighter, Attack]]] = {}
    for pool in rules.felling:
        for rival in rivals if foe.pool(pool).points > 0 else ():
            usable = [each for each in attacks(rival.sheet, foe.sheet) if each.usual and each.pool == pool]
            attack = max(usable, key=lambda each: _in_a_turn(each, rules.repeat_penalty), default=None)
            if attack and attack.bite:
                best.setdefault(pool, []).append((_in_a_turn(attack, rules.repeat_penalty), rival, attack))
    if not best or (foe.status.present and not foe.status.able):
        return ""
    pool = max(best, key=lambda each: fsum(way[0] for way in best[each]) / foe.pool(each).points)
    _rate, rival, attack = max(best[pool], key=lambda way: way[0])
    return _("Its {pool}, of which it has {points}. {who}’s {attack} takes {mean} on average.").format(
        pool=pool_name(pool, rules),
        points=foe.pool(pool).points,
        who=battle.name(rival.number),
        attack=attack.action.ability.shown_name,
        mean=numeral(_mean_loss(attack), ".1f"),
    )


def _weakest_defence(sheet: Sheet) -> str:
    names: dict[int, list[str]] = {}
    for each in ratings(sheet).values():
        if each.defence is not None:
            names.setdefault(each.defence + each.defence_bonus, []).append(each.action.ability.shown_name)
    if len(names) < 2:
        return ""
    low, high = min(names), max(names)
    return _("Its defence is only {low} against {weak}, but {high} against {strong}.").format(
        low=plain(low), weak=listed(names[low]), high=plain(high), strong=listed(names[high])
    )


def _immunities(sheet: Sheet) -> Iterator[str]:
    if sheet.has_pools and sheet.mindless:
        yield _("It has no {pool} to lose.").format(pool=pool_name("resolve", sheet.rules))
    if "pushes" in loadout_of(sheet).ignores:
        yield _("It cannot be pushed.")


def _footing(sheet: Sheet) -> Iterator[str]:
    """Close to one who fights from afar, and far from one who cannot."""
    harmful = [each for each in abilities(loadout_of(sheet)) if wounds(each)]
    afar = [each for each in harmful if not each.close and each.radius > 1]
    if stopped := [each.ability.shown_name for each in afar if _needs_room(each)]:
        yield _("Get beside it: that stops {attacks}.").format(attacks=listed(stopped))
    if sheet.rules.engaged_casting and spells_of(sheet):
        yield _("Get beside it: its spells are then at {n}.").format(n=plain(-sheet.rules.engaged_casting))
    elif harmful and not afar:
        actions = sheet.rules.actions + bool(sheet.warrior.hero_points)
        reach = max(usual_pace(sheet) * (actions - each.price) + max(1, each.radius) for each in harmful)
        yield ngettext(
            "In one turn it can wound nobody over {n} hex away.",
            "In one turn it can wound nobody over {n} hexes away.",
            reach,
        ).format(n=reach)


def _needs_room(action: AbilityAction) -> bool:
    return Operation("not", ("engaged",)) in clauses(parsed(action.ability.holds or "1"))


def _places_to_avoid(sheet: Sheet, own: list[Ability]) -> Iterator[str]:
    for ability in own:
        name = ability.shown_name
        if ability.announced:
            yield _("Step off the hexes that {name} marks.").format(name=name)
        elif ability.when == "turn" and ability.area and ability.catches != "allies":
            yield _("Spread out, or {name} catches several.").format(name=name)
        elif ability.when == "foe_arrives":
            radius = rule_of(Held(ability, sheet), NO_ACTION).radius
            yield ngettext(
                "A Move that ends within {n} hex of it sets off {name}.",
                "A Move that ends within {n} hexes of it sets off {name}.",
                radius,
            ).format(n=radius, name=name)
        elif ability.when == "falls" and ability.area:
            yield _("Fell it from afar, clear of {name}.").format(name=name)
        elif "flanking" in ability.names():
            yield _("Keep your back covered against {name}.").format(name=name)
        elif ability.when in ("always", "answer") and ability.target in ("ally", "friend"):
            yield _("Part it from its allies, whom {name} helps.").format(name=name)


def _retorts(sheet: Sheet, own: list[Ability]) -> Iterator[str]:
    """What attacking it may set off."""
    if answers := [each.shown_name for each in own if each.when == "answer" and each.target != "ally"]:
        yield _("It can answer an exchange with {answers}, but not a shot or a spell.").format(
            answers=listed(answers, "or")
        )
    for ability in own:
        if ability.when in ("attacked", "is_hit"):
            yield _("Attacking it can set off {name}.").format(name=ability.shown_name)
        elif ability.when == "falls" and any(effect.gain for _place, effect in ability.effects()):
            yield _("{name} can put it back on its feet.").format(name=ability.shown_name)
        elif ability.when in ("turn_start", "turn_end") and any(
            effect.gain for _place, effect in ability.effects()
        ):
            yield _("{name} mends it every turn, so set on it all at once.").format(name=ability.shown_name)
