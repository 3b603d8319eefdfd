"""The referee's rulings, and calls for real dice, in words."""

from collections.abc import Sequence

from game.battle import commands as rule
from game.battle.checks import GivenModifier
from game.battle.commands import AnyRuling
from game.battle.decisions import Handful
from game.battle.rolling import Roller
from game.battle.rulebook import Rulebook
from game.content.abilities import Terrain, terrain_of
from game.content.dials import spelled
from game.content.roll_reading import Pool
from game.hexes.grid import Grid
from game.language import N_, _, listed, ngettext
from game.narration.effects import condition_name
from game.narration.words import Term, formula, plain, pool_name, side_name, signed

#: Show these by `translated()`.
ROLLERS: dict[Roller, Term] = {
    "game": Term(N_("The game’s dice"), N_("The game rolls.")),
    "real": Term(N_("Real dice"), N_("The game says which dice to pick up. Roll them, and enter the faces.")),
    "referee": Term(N_("Referee’s grades"), N_("The referee chooses the grade of each check.")),
}
_ROLLED_BY: dict[Roller, str] = {
    "game": N_("Ruling: the game rolls for {side}."),
    "real": N_("Ruling: {side} rolls real dice."),
    "referee": N_("Ruling: the referee chooses {side}’s grades."),
}
_CALLS = {
    "physical": N_("Ruling: {who} must make a physical check of {sum}, at {n}."),
    "mental": N_("Ruling: {who} must make a mental check of {sum}, at {n}."),
    "mixed": N_("Ruling: {who} must make a mixed check of {sum}, at {n}."),
}
_CONTESTS = {
    "physical": N_("Ruling: {who} must make a physical check of {sum}, against {whom}’s {theirs}."),
    "mental": N_("Ruling: {who} must make a mental check of {sum}, against {whom}’s {theirs}."),
    "mixed": N_("Ruling: {who} must make a mixed check of {sum}, against {whom}’s {theirs}."),
}
_PURPOSES = {
    "initiative": N_("initiative"),
    "roll_off": N_("a tie"),
    "wait": N_("the wait"),
    "damage": N_("damage"),
}


def _ratings(given: GivenModifier | rule.SetModifier, book: Rulebook) -> str:
    def name(key: str) -> str:
        """The spells go by their family, which is no action itself."""
        return book.actions[key].shown_name if key in book.actions else _("Cast")

    defences = [_("defence against {action}").format(action=name(key)) for key in given.defences]
    return listed([*map(name, given.attacks), *defences])


def modifier_term(given: GivenModifier, book: Rulebook) -> Term:
    text = (
        _("The referee has ruled so, for {ratings}.").format(ratings=_ratings(given, book))
        if given.attacks or given.defences
        else _("The referee has ruled so.")
    )
    return Term(f"{given.name} {signed(given.amount)}", text)


def ruling_words(
    ruling: AnyRuling, book: Rulebook, grid: Grid, terrain: Sequence[Terrain]
) -> tuple[str, dict[str, object]]:
    """A template, and what fills its holes. `{who}` and `{whom}` are left for the warriors that it is about."""
    rules = book.rules
    match ruling:
        case rule.LowerComplexity(level):
            return _("Ruling: the complexity is now {n}."), {"n": level}
        case rule.SetRoller(side, roller):
            return _(_ROLLED_BY[roller]), {"side": side_name(side)}
        case rule.SetModifier(name=name, amount=amount) if amount and (ruling.attacks or ruling.defences):
            template = _("Ruling: {who} has {name} {n}, for {ratings}.")
            return template, {"name": name, "n": signed(amount), "ratings": _ratings(ruling, book)}
        case rule.SetModifier(name=name, amount=amount):
            template = (
                _("Ruling: {who} has {name} {n}.") if amount else _("Ruling: {who} no longer has {name}.")
            )
            return template, {"name": name, "n": signed(amount)}
        case rule.SetPool(pool=pool, points=points):
            return _("Ruling: {who}’s {pool} is {n}."), {"pool": pool_name(pool, rules), "n": plain(points)}
        case rule.Stabilise():
            return _("Ruling: {who} has no more saves to make."), {}
        case rule.SetCondition(name=name, amount=amount, rounds=int(rounds)) if amount:
            template = ngettext(
                "Ruling: {who} is {name}, for this round and {n} more.",
                "Ruling: {who} is {name}, for this round and {n} more.",
                rounds,
            )
            template = template if rounds else _("Ruling: {who} is {name}, for the rest of this round.")
            return template, {"name": condition_name(book.conditions[name], rules, amount), "n": rounds}
        case rule.SetCondition(name=name, amount=amount):
            template = _("Ruling: {who} is {name}.") if amount else _("Ruling: {who} is no longer {name}.")
            return template, {"name": condition_name(book.conditions[name], rules, amount)}
        case rule.SetFatigue(fatigue=fatigue) if fatigue.drained:
            return _("Ruling: {who} is at level {n} of exhaustion, and mentally exhausted."), {
                "n": fatigue.level
            }
        case rule.SetFatigue(fatigue=fatigue):
            return _("Ruling: {who} is at level {n} of exhaustion."), {"n": fatigue.level}
        case rule.SetActions(left=left):
            return ngettext("Ruling: {who} has {n} action.", "Ruling: {who} has {n} actions.", left), {
                "n": left
            }
        case rule.PlaceWarrior(hex=spot):
            return _("Ruling: {who} is put on {hex}."), {"hex": grid.name(spot)}
        case rule.AddWarrior(side):
            return _("Ruling: {side} has another warrior."), {"side": side_name(side)}
        case rule.RemoveWarrior():
            return _("Ruling: {who} is taken off the board."), {}
        case rule.Reshape(spot, tile):
            kind = terrain_of(tile, (*terrain, *book.terrain.values()))
            return _("Ruling: {hex} is {name} at height {n}."), {
                "hex": grid.name(spot),
                "name": kind.shown_name if kind else f"“{tile.terrain}”",
                "n": tile.level,
            }
        case rule.SwapWeapon(weapon=weapon) if weapon:
            return _("Ruling: {who} takes up another weapon: {name}."), {"name": weapon.shown_name}
        case rule.SwapWeapon():
            return _("Ruling: {who} has no missile weapon."), {}
        case rule.TurnDials(dials):
            settings = (f"{name} = {spelled(value)}" for name, value in dials if value is not None)
            return _("Ruling: from now on, {settings}."), {"settings": listed(settings)}
        case rule.WriteNote(text):
            return _("The referee’s note: {text}"), {"text": text}
        case rule.CallCheck(rating=rating, kind=kind, against=int(), resisting=resisting):
            return _(_CONTESTS[kind]), {
                "sum": formula(rating, rules.stats),
                "theirs": formula(resisting, rules.stats),
            }
        case rule.CallCheck(rating=rating, difficulty=difficulty, kind=kind):
            return _(_CALLS[kind]), {"sum": formula(rating, rules.stats), "n": signed(-difficulty)}
        case rule.TakeBack():
            return _("Ruling: the last command is taken back."), {}


def dice_call(handful: Handful, check: str, pools: Sequence[Pool] = ()) -> tuple[str, str]:
    """What to pick up, and what for. `check` names the check, or the condition whose amount is rolled.

    `pools` are those of the ruleset's own dice.
    """
    if pool := next((each for each in pools if each.name == handful.pool), None):
        dice = f"{handful.count}{pool.kind._replace(explodes=False)}"
        if handful.again:
            return _("Roll {dice} again").format(dice=dice), check
        call = _("Roll {dice}: {pool}") if pools[1:] else _("Roll {dice}")
        return call.format(dice=dice, pool=pool.name), check
    if handful.again and handful.sides == 10:
        call = ngettext("Doubles! Roll a d{sides}", "Doubles! Roll {n}d{sides}", handful.count)
    else:
        call = ngettext("Roll a d{sides}", "Roll {n}d{sides}", handful.count)
    reason = check if handful.purpose in ("check", "amount") else _(_PURPOSES[handful.purpose])
    return call.format(n=handful.count, sides=handful.sides), reason
