"""The commands about one check: its odds, and rolling it."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from cyclopts import Parameter, validators

from game.battle.checks import Check
from game.battle.sheet import WITH_SCORES
from game.cli.options import STANDARD_RULES, Json, RulesOptions, Seed, seed_or_any
from game.cli.output import say, show_json, show_table
from game.content.abilities import Ability
from game.content.library import Library, tabletop_rulesets
from game.content.model import ContentError
from game.content.own_resolver import OwnResolver
from game.content.reading import changes_in, fold
from game.content.replacements import replaced_in, vouch_for
from game.content.resolvers import resolver_of
from game.content.roll_reading import reading_of
from game.content.rules import Rules
from game.content.warriors import Warrior
from game.dice.pools import Kind
from game.dice.results import GRADES, Grade, Throw
from game.dice.sources import Dice, Faces, OutOfFaces
from game.lab import odds as calculator
from game.lab.ways import with_settings
from game.language import _
from game.language.figures import numeral
from game.narration.own_dice import dice_for, throw_text
from game.narration.words import grade_name, percent

MOST_RATING, MOST_ADVANTAGES = 999, 99
EDGES = range(-15, 16)


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class CheckOptions:
    attack: Annotated[str, Parameter(help="A rating, or a warrior's id or file.")]
    defence: Annotated[
        str | None,
        Parameter(
            help="A rating, a warrior, or a named difficulty such as easy. Leave it out if nobody defends.",
            alias="--defense",
        ),
    ] = None
    size: Annotated[
        int | None,
        Parameter(
            help="In place of --defence: the Size of a shot's target, whose Target is 16 less that.",
            validator=validators.Number(gte=-MOST_RATING, lte=MOST_RATING),
        ),
    ] = None
    action: Annotated[
        str | None, Parameter(help="The id of an action with a check, or save. The default is strike.")
    ] = None
    advantage: Annotated[
        int,
        Parameter(
            help="Net Advantages, negative for Disadvantages, where the ruleset has them.",
            validator=validators.Number(gte=-MOST_ADVANTAGES, lte=MOST_ADVANTAGES),
        ),
    ] = 0

    def action_under(self, rules: Rules) -> str:
        usual = calculator.usual_blow if self.size is None else calculator.usual_shot
        return usual(rules) if self.action is None else fold(self.action)

    def name(self, rules: Rules, library: Library) -> str:
        """Of a check that `check` has made."""
        action = self.action_under(rules)
        given = () if isinstance(_rating(self.attack, "--attack"), int) else (self.attack, self.defence or "")
        warriors = [library.find(Warrior, each.strip()) for each in given]
        names = calculator.check_names(calculator.rolled(rules, *warriors))
        return names.get(action) or calculator.named(action, rules, *warriors).shown_name

    def check(self, rules: Rules, library: Library) -> tuple[Check, list[str]]:
        """With what the user's files have replaced in it."""
        if self.size is not None and self.defence is not None:
            raise ContentError(_("Give --size or --defence, not both."))
        action = self.action_under(rules)
        attack = _rating(self.attack, "--attack")
        defence = None if self.defence is None else _rating(self.defence, "--defence")
        if isinstance(attack, int):
            defence = defence if self.size is None else calculator.target_of(self.size)
            _refuse_absent(action, rules, library)
            check = calculator.ratings_check(rules, action, attack, defence, self.advantage)
            return check, vouch_for(library, rules)
        try:
            attacker = library.find(Warrior, attack)
        except ContentError as mistake:
            raise ContentError(
                _("--attack takes a whole number or a warrior: {mistake}").format(mistake=mistake)
            ) from None
        if not isinstance(defence, str):
            raise ContentError(_("With a warrior as --attack, --defence must be a warrior too."))
        defender = library.find(Warrior, defence)
        replacements = vouch_for(library, rules, attacker, defender)
        _refuse_absent(action, rules, library, attacker, defender)
        return calculator.warriors_check(rules, action, attacker, defender, self.advantage), replacements


def _refuse_absent(action: str, rules: Rules, library: Library, *warriors: Warrior) -> None:
    """An ability that the library has is no slip of the pen, so it gets no suggestion."""
    try:
        if action != calculator.SAVE:
            calculator.named(action, rules, *warriors)
    except calculator.NoSuchAction as mistake:
        if action not in library.ids(Ability):
            raise calculator.NoSuchAction(rules.at_fault(mistake)) from None
        cause = calculator.why_absent(library.get(Ability, action), rules, *warriors)
        raise calculator.NoSuchAction(cause) from None


def odds(
    *,
    asked: CheckOptions,
    ruling: RulesOptions = STANDARD_RULES,
    every: Annotated[bool, Parameter(name="--all", help="Also show the six rulesets side by side.")] = False,
    curve: Annotated[bool, Parameter(help="Also show the chances at each edge from -15 to +15.")] = False,
    json: Json = False,
) -> None:
    """Give the exact chance of each grade."""
    library = ruling.library()
    rules = ruling.load(library)
    check, replacements = asked.check(rules, library)
    others = [library.rules(key, ruling.dials) for key in tabletop_rulesets()] if every else []
    checks = {each: asked.check(each, library)[0] for each in others}
    for each, its in ({rules: check} | checks).items():
        calculator.refuse_too_many_dice(each, its)
    replacements = sorted({*replacements, *replaced_in(library, others)})
    if json:
        beside = {each.id: _odds_json(each, its, curve) for each, its in checks.items()}
        found = _odds_json(rules, check, curve) | {"replacements": replacements}
        show_json(found | ({"rulesets": beside} if every else {}))
        return
    _say_check(rules, ruling, check, asked.name(rules, library), asked, replacements)
    checks = {rules: check} | checks if rules not in checks else checks
    rows = [
        [_label(each, ruling), f"{its.edge:+}", *_percents(calculator.grades(each, its))]
        for each, its in checks.items()
    ]
    headings = [grade_name(grade) for grade in GRADES]
    show_table([[_("Ruleset"), _("Edge"), *headings], *rows])
    if curve and every:
        curves = [calculator.curve(each, its, EDGES) for each, its in checks.items()]
        rows = [[f"{edge:+}", *(_percent(_success(each[edge])) for each in curves)] for edge in EDGES]
        show_table([[_("Partial or better at edge"), *(_label(each, ruling) for each in checks)], *rows])
    elif curve:
        rows = [
            [f"{edge:+}", *_percents(found)] for edge, found in calculator.curve(rules, check, EDGES).items()
        ]
        show_table([[_("Edge"), *headings], *rows])


def roll(
    *,
    asked: CheckOptions,
    dice: Annotated[
        str | None, Parameter(help="The faces of real dice, in the order rolled: 4,4,3,9.")
    ] = None,
    seed: Seed = None,
    ruling: RulesOptions = STANDARD_RULES,
    json: Json = False,
) -> None:
    """Roll a check, or read the dice that you rolled."""
    library = ruling.library()
    rules = ruling.load(library)
    check, replacements = asked.check(rules, library)
    calculator.refuse_too_many_dice(rules, check)
    if dice is None:
        seed = seed_or_any(seed)
        throw = check.roll(resolver_of(rules), Dice(seed).roll)
    else:
        seed, throw = None, (_read_own if rules.roll else _read)(dice, rules, check)
    result, pools = throw.result, _pools(rules, throw)
    faces = [face for pool in pools.values() for face in pool] if pools else throw.faces
    details = {"total": throw.total, "needed": throw.needed, "raises": throw.raises, "seed": seed}
    details = {name: value for name, value in details.items() if value is not None}
    if json:
        found = {"edge": check.edge, "dice": faces, "grade": result.grade, "power": result.power}
        show_json(found | details | ({"pools": pools} if pools else {}) | {"replacements": replacements})
        return
    _say_check(rules, ruling, check, asked.name(rules, library), asked, replacements)
    hands = (
        {_("Dice of {pool}").format(pool=name): each for name, each in pools.items()}
        if len(pools) > 1
        else {_("Dice"): faces}
    )
    told = "; ".join(f"{name} {' '.join(map(str, each)) or _('none')}" for name, each in hands.items())
    words = {
        "total": _("total {n}"),
        "needed": _("needed {n}"),
        "raises": _("raises {n}"),
        "seed": _("seed {n}"),
    }
    say(", ".join([told, *(words[name].format(n=value) for name, value in details.items())]) + ".")
    if rules.roll and throw.own:
        say(
            throw_text(reading_of(rules.roll), check, throw),
            _("So {working}.").format(working=throw.own.working),
        )
    say(
        _("{grade}, power {n}.").format(grade=grade_name(result.grade), n=numeral(result.power, ".3g")),
        style="bold",
    )


def _rating(text: str, option: str) -> int | str:
    """A number if it is one."""
    typed = text.strip().replace("−", "-")
    if not re.fullmatch(r"[+-]?[0-9]+", typed):
        return typed
    if len(typed) > 9 or abs(int(typed)) > MOST_RATING:
        raise ContentError(_("{option} must be -{most} to {most}.").format(option=option, most=MOST_RATING))
    return int(typed)


def _read(typed: str, rules: Rules, check: Check) -> Throw:
    words = typed.replace(",", " ").split()
    if not all(re.fullmatch(r"[0-9]{1,4}", word) for word in words):
        raise ContentError(f"--dice {typed}", _("give whole numbers with commas between, such as 4,4,3,9."))
    given = [int(word) for word in words]
    if rules.dice == "d1000" and len(given) == 1:
        if given[0] > 1000:
            raise ContentError(
                f"--dice {typed}",
                _("a {die} has no face {face}.").format(die="d1000", face=given[0]),
            )
        given = [int(digit) for digit in f"{given[0] % 1000:03}"]
    faces = Faces(given)
    try:
        throw = check.roll(resolver_of(rules), faces.roll)
    except OutOfFaces as short:
        raise ContentError(f"--dice {typed}", _("too few faces: {short}.").format(short=short)) from None
    except ValueError as mistake:
        raise ContentError(f"--dice {typed}: {mistake}.") from None
    if faces.unread:
        raise ContentError(
            f"--dice {typed}",
            _("too many faces: the roll takes {count}, not {given}.").format(
                count=len(throw.faces), given=len(given)
            ),
        )
    return throw


def _read_own(typed: str, rules: Rules, check: Check) -> Throw:
    """The faces are as they show, which on odd dice is not the number of their side."""
    signs = {"-": "-1", "+": "1"}
    words = [signs.get(word, word) for word in typed.replace("−", "-").replace(",", " ").split()]
    if not all(re.fullmatch(r"[+-]?[0-9]{1,4}", word) for word in words):
        raise ContentError(f"--dice {typed}", _("give whole numbers with commas between, such as 4,4,3,9."))
    unread = [int(word) for word in words]

    def side(kind: Kind) -> int:
        if not unread:
            raise ContentError(
                f"--dice {typed}", _("too few faces: the roll needs another {kind}.").format(kind=kind)
            )
        value = unread.pop(0)
        if not value and kind.is_numbered and kind.sides in (10, 100):
            return kind.sides
        if value not in kind.values:
            raise ContentError(
                f"--dice {typed}",
                _("a {die} has no face {face}.").format(die=kind, face=value),
            )
        return kind.values.index(value) + 1

    resolver = resolver_of(rules).against(check.defence, check.stats)
    assert isinstance(resolver, OwnResolver)
    throw = resolver.thrown(
        check.edge, lambda pool, count, again: tuple(side(pool.kind) for _unused in range(count))
    )
    if unread:
        raise ContentError(
            f"--dice {typed}",
            _("too many faces: the roll takes {count}, not {given}.").format(
                count=len(throw.faces), given=len(words)
            ),
        )
    return throw


def _pools(rules: Rules, throw: Throw) -> dict[str, list[int]]:
    """What each face of a ruleset's own dice is worth, by its pool. Empty for other dice."""
    if not (rules.roll and throw.own):
        return {}
    fallen = list(zip(throw.own.dice, throw.faces, strict=True))
    return {
        pool.name: [pool.kind.values[face - 1] for die, face in fallen if die.pool == place]
        for place, pool in enumerate(reading_of(rules.roll).pools)
    }


def _odds_json(rules: Rules, check: Check, curve: bool) -> dict[str, Any]:
    found = {
        "edge": check.edge,
        "grades": calculator.grades(rules, check),
        "modifiers": dict(check.modifiers),
    }
    if rules.roll:
        found |= {"attack": check.attack, "defence": check.defence}
    if curve:
        found["curve"] = [
            {"edge": edge, "grades": each} for edge, each in calculator.curve(rules, check, EDGES).items()
        ]
    return found


def _label(rules: Rules, ruling: RulesOptions) -> str:
    """Its name, with all that `--set` has changed."""
    changes = changes_in(ruling.settings, "--set")
    return with_settings(rules.shown_name, ", ".join(map("=".join, changes.items())))


def _say_check(
    rules: Rules, ruling: RulesOptions, check: Check, name: str, asked: CheckOptions, replacements: list[str]
) -> None:
    """Modifiers go by their ids, as in its JSON."""
    parts = ", ".join(f"{name.replace('_', ' ')} {value:+}" for name, value in check.modifiers)
    if rules.roll:
        words, dice = (
            _("{check} under {rules}: edge {edge} ({parts}), on {dice}."),
            dice_for(reading_of(rules.roll), check),
        )
    elif check.advantage:
        words, dice = (
            _("{check} under {rules}: edge {edge} ({parts}), Advantages {dice}."),
            f"{check.advantage:+}",
        )
    else:
        words, dice = _("{check} under {rules}: edge {edge} ({parts})."), ""
    say(
        words.format(check=name, rules=_label(rules, ruling), edge=f"{check.edge:+}", parts=parts, dice=dice),
        *replacements,
    )
    if asked.advantage and not calculator.has_advantages(rules):
        say(
            _("{rules} has no Advantages, so --advantage counts for nothing there.").format(
                rules=_label(rules, ruling)
            )
        )
    if rules.complexity < WITH_SCORES:
        say(_("At complexity {n} ratings read as 0.").format(n=rules.complexity))


def _success(grades: dict[Grade, float]) -> float:
    return grades["partial"] + grades["full"] + grades["critical"]


def _percent(chance: float) -> str:
    return percent(chance, 2) if chance else "–"


def _percents(grades: dict[Grade, float]) -> list[str]:
    return [_percent(grades[grade]) for grade in GRADES]
