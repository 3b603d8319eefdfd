"""One effect of an ability, as a sentence."""

from typing import assert_never

from game.content.abilities import Ability, Condition
from game.content.effects import Effect
from game.content.formulas import Operation, Term, names_in
from game.content.rules import Rules
from game.language import _, ngettext, remembered
from game.narration.formulas import Party, Reading, is_negative, name_in, named_again, negated, number
from game.narration.words import prose, sentence


def hexes(amount: str, count: int) -> str:
    return ngettext("{n} hex", "{n} hexes", count).format(n=amount)


def actions(amount: str, count: int) -> str:
    return ngettext("{n} action", "{n} actions", count).format(n=amount)


@remembered
def condition_name(condition: Condition, rules: Rules, amount: int | str | None = None) -> str:
    """With its amount, if that matters under these rules."""
    if amount and has_amount(condition, rules):
        return _("{condition} {n}").format(condition=condition.shown_name, n=amount)
    return condition.shown_name


def has_amount(condition: Condition, rules: Rules) -> bool:
    read = Reading(rules).term
    texts = (text for own in condition.abilities for text in own.all_formulas())
    return bool(condition.absorbs) or any("amount" in names_in(read(text)) for text in texts)


def can_happen(effect: Effect, reading: Reading) -> bool:
    size, pool = number(reading.term(effect.size)), effect.lose or effect.gain or effect.stabilise
    nothing = size is not None and (size == 0 if effect.verb in ("step", "actions") else size <= 0)
    return not nothing and reading.test(effect.holds) != 0 and (pool in (None, "health") or reading.has_pools)


def subject(effect: Effect, reading: Reading) -> Party | None:
    """Whom it befalls, if its sentence starts with that warrior."""
    if effect.verb in ("use", "step", "swap", "teleport", "terrain", "summon"):
        return None
    return reading.owner if effect.to == "self" else reading.other


def effect_text(effect: Effect, ability: Ability, reading: Reading, again: bool = False) -> str:
    """Without its `if`. With `again`, whoever it befalls has just been named."""
    whom = subject(effect, reading) or reading.other
    owner, who = _(reading.owner.who), _((named_again(whom) if again else whom).who)
    size = reading.term(effect.size)
    alone, amount = reading.other == reading.owner, ""
    match effect.verb:
        case "lose" | "gain":
            template = _("{who} loses {amount}.") if effect.lose else _("{who} regains {amount}.")
            match size:
                case Operation("-", (top, str() as left)) if effect.gain and left == _own(effect, alone):
                    template, size = _("{who} is brought up to {amount}."), top
            amount = reading.points(size, effect.word)
        case "give":
            return _give(effect, who, reading)
        case "end":
            template, amount = _("{who} is no longer {amount}."), reading.condition(effect.end).shown_name
        case "use":
            used = [each for each in reading.named.actions if each.id == effect.use and each.when == "turn"]
            aimed = not alone and all(each.target != "self" for each in used)
            template = (
                _("{owner} uses {amount} on {who}, free.") if aimed else _("{owner} uses {amount}, free.")
            )
            amount = name_in(used, effect.use)
        case "push" | "pull":
            template = _("{who} is pushed {amount}.") if effect.push else _("{who} is pulled {amount}.")
            amount = reading.amount(size, hexes)
        case "step":
            away = is_negative(size)
            template = _("{owner} steps {amount} back.") if away else _("{owner} steps {amount} nearer.")
            amount = reading.amount(negated(size) if away else size, hexes)
        case "swap":
            template = _("{owner} changes places with {who}.")
        case "teleport":
            there = ability.target == "hex"
            template = _("{owner} appears there.") if there else _("{owner} appears beside {who}.")
        case "terrain":
            template = _("The ground there becomes {amount} {time}.")
            amount = name_in(reading.named.terrain, effect.terrain)
        case "summon" if effect.summon == "phantom":
            template = prose(
                _("Calls up {amount}, {time}."),
                _("Phantoms engage and outnumber, never act or hold ground, and vanish when hit."),
            )
            amount = reading.amount(
                size, lambda n, count: ngettext("{n} phantom", "{n} phantoms", count).format(n=n)
            )
        case "summon":
            template = prose(
                _("Calls {amount} of the greatest kind that the level allows, {time}."),
                _(
                    "A creature acts after its summoner, holds no ground, and goes when either of them is down."
                ),
            )
            amount = reading.amount(
                size, lambda n, count: ngettext("{n} creature", "{n} creatures", count).format(n=n)
            )
        case "actions":
            lost = is_negative(size)
            template = _("{who} loses {amount}.") if lost else _("{who} gains {amount}.")
            amount = reading.amount(negated(size) if lost else size, actions)
        case "stabilise":
            template = (
                _("{who} is Stable.") if effect.stabilise == "health" else _("{who} is Stable in mind.")
            )
        case "escape":
            template = _("{who} escapes from the battle.")
        case unknown:
            assert_never(unknown)
    time = for_rounds(reading.term(effect.rounds), reading) if effect.rounds else _("for good")
    return sentence(template, who=who, owner=owner, amount=amount, time=time)


def _own(effect: Effect, alone: bool) -> str:
    """The name for what is left in the pool that it restores."""
    return f"{effect.word}" if alone or effect.to == "self" else f"other.{effect.word}"


def _give(effect: Effect, who: str, reading: Reading) -> str:
    condition, rules = reading.condition(effect.give), reading.rules
    rounds = reading.term(effect.rounds) if effect.rounds else condition.rounds
    time = _("until its next turn") if rounds is None else for_rounds(rounds, reading)
    name, size = condition.shown_name, reading.term(effect.size)
    if effect.die:
        template = _("{who} is {condition} by the roll of a d{sides}, {time}.")
        return sentence(template, who=who, condition=name, sides=effect.die, time=time)
    if has_amount(condition, rules):
        name = reading.amount(size, lambda n, count: condition_name(condition, rules, n))
    plain = number(size) is not None or not has_amount(condition, rules)
    template = _("{who} is {condition} {time}.") if plain else _("{who} is {condition}, {time}.")
    return sentence(template, who=who, condition=name, time=time)


def for_rounds(rounds: Term, reading: Reading) -> str:
    if (count := number(rounds)) is not None and count <= 1:
        return _("to the end of the next round") if count > 0 else _("to the end of this round")
    lasting = reading.amount(rounds, lambda n, count: ngettext("{n} round", "{n} rounds", count).format(n=n))
    return _("for {rounds}").format(rounds=lasting)
