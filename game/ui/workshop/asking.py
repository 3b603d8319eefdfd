"""The check that the odds screen is about, and the controls that set it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

from pygame import Rect

from game.battle.checks import Check
from game.content.abilities import Ability
from game.content.model import ContentError, Side
from game.content.rules import Rules
from game.content.warriors import Warrior
from game.lab import odds
from game.language import N_, _, alphabetical, each_in_words, pgettext, remembered, translated, worded
from game.ui.app import App
from game.ui.dialogs import Picker
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_left, take_top
from game.ui.kit.page import Page
from game.ui.workshop.chances import NO_ODDS

RATINGS, SIZES, ADVANTAGES = range(-20, 41), range(21), range(-9, 10)
ACROSS, DOWN = 4, 2  # buttons for actions
AGAINST = {
    "rating": N_("A defender’s rating, or a difficulty on Omnifray’s scale."),
    "named": N_("A named difficulty: the number that a d20 plus the rating must reach."),
    "size": N_("Omnifray’s Target for a missile: 16 less the Size of whoever is shot at."),
    "nobody": N_("No defender, as for a Rally, Aid or a save."),
}


@dataclass(frozen=True)
class Asked:
    attacker: Warrior
    defender: Warrior
    #: Those that are shown. Any of their actions can be asked about.
    rulesets: tuple[Rules, ...]
    action: str
    between_warriors: bool = False
    opposed: bool = True
    rating: int = 6
    against: str = "rating"
    defence: int = 6
    difficulty: str = "easy"
    size: int = 6
    advantage: int = 0

    @property
    def checks(self) -> dict[str, Ability]:
        return _checks(self.rulesets, (self.attacker,) * self.between_warriors)

    @property
    def actions(self) -> dict[str, str]:
        """Their names, by id."""
        names = odds.check_names(self.checks)
        return {key: name for key, name in names.items() if key in self.checks or not self.between_warriors}

    def changed(self, name: str, value: object) -> "Asked":
        """The action and what it is against follow each other, so there is always a check to show."""
        changes: dict[str, Any] = {name: value}
        asked = replace(self, **changes)
        if asked.action not in asked.actions:
            asked = replace(asked, action=next(iter(asked.actions), odds.SAVE))
        checks = asked.checks
        ability = checks.get(asked.action)
        fits = {"nobody": not (ability and odds.needs_defender(ability)), "size": ability and ability.missile}
        if fits.get(asked.against, True):
            unopposed = name == "action" and not (ability and ability.defence) and asked.against != "named"
            return replace(asked, against="nobody") if unopposed else asked
        if name == "against" and value == "nobody":
            return replace(asked, action=next((key for key in checks if not checks[key].defence), odds.SAVE))
        if name == "against" and (shots := [key for key in checks if checks[key].missile]):
            return replace(asked, action=shots[0])
        return replace(asked, against="rating" if ability and ability.defence else "nobody")


@lru_cache(8)
def _checks(rulesets: tuple[Rules, ...], warriors: tuple[Warrior, ...]) -> dict[str, Ability]:
    return {key: each for rules in rulesets for key, each in odds.rolled(rules, *warriors).items()}


@remembered
def check_under(rules: Rules, asked: Asked) -> Check | str:
    """Or why there is none."""
    if not rules.complexity:
        return _(NO_ODDS)
    defences: dict[str, int | str | None] = {
        "rating": asked.defence,
        "named": asked.difficulty,
        "size": odds.target_of(asked.size),
        "nobody": None,
    }
    try:
        if asked.between_warriors:
            pair = asked.attacker, asked.defender
            check = odds.warriors_check(rules, asked.action, *pair, asked.advantage, asked.opposed)
        else:
            check = odds.ratings_check(
                rules, asked.action, asked.rating, defences[asked.against], asked.advantage
            )
        odds.refuse_too_many_dice(rules, check)
        return check
    except odds.NoSuchAction:
        return _("These rules do not have that action.")
    except ContentError as error:
        return str(error)


def ask(page: Page, room: Rect, app: App, asked: Asked, change: Callable[[str, Any], object]) -> None:
    def setter(name: str) -> Callable[[Any], object]:
        return partial(change, name)

    def under(title: str, height: int = 46, gap: int = 14) -> Rect:
        widgets.heading(page, take_top(room, 24, 6), title)
        return take_top(room, height, gap)

    modes = {False: _("Two ratings"), True: _("Two warriors")}
    widgets.choices(page, take_top(room, 48, 14), modes, asked.between_warriors, setter("between_warriors"))
    _actions(page, under(_("Action"), 94), app, asked, setter("action"))
    if asked.between_warriors:
        _warrior(page, under(_("Attacker"), 64), app, asked.attacker, "blue", setter("attacker"))
        _warrior(page, under(_("Defender"), 64, 8), app, asked.defender, "amber", setter("defender"))
        answers = {True: _("Opposes"), False: _("Takes the hit")}
        tips = dict.fromkeys(answers, _("It counts where the rules give the defender that choice."))
        widgets.choices(page, take_top(room, 46, 14), answers, asked.opposed, setter("opposed"), tips)
        note = _(
            "The first attack of a turn, on open, level ground. A spell is the caster’s greatest Attack."
        )
    else:
        widgets.number(page, under(_("Rating, or score")), asked.rating, RATINGS, setter("rating"))
        kinds = {
            "rating": _("Rating"),
            "named": pgettext("difficulty", "Named"),
            "size": _("Size"),
            "nobody": _("Nobody"),
        }
        widgets.choices(
            page, under(_("Against"), gap=8), kinds, asked.against, setter("against"), each_in_words(AGAINST)
        )
        _opposition(page, take_top(room, 46, 14), asked, setter)
        note = _(
            "Omnifray’s scores go in as they are: an average person has 6. Its chance for one roll stands beside Ratio."
        )
    row = under(_("Advantages, where a ruleset has them"))
    widgets.number(page, row, asked.advantage, ADVANTAGES, setter("advantage"), signed=True)
    page.paragraph(note, room, 19, theme.DIM)


def _actions(page: Page, grid: Rect, app: App, asked: Asked, choose: Callable[[str], object]) -> None:
    """Those for which there is no room share the last button."""
    cells = [cell for _row in range(DOWN) for cell in columns(take_top(grid, 44, 6), ACROSS, 6)]
    names = asked.actions
    rest = list(names)[len(cells) - 1 :] if len(names) > len(cells) else []
    if rest:
        options = {
            key: (names[key], translated(asked.checks[key].text) if key in asked.checks else "")
            for key in rest
        }
        pick = partial(app.open, Picker(app, _("Choose a check"), options, asked.action, choose))
        label, style = (
            (f"{names[asked.action]}…", theme.CHOSEN) if asked.action in rest else (_("More…"), theme.BUTTON)
        )
        widgets.button(page, cells.pop(), label, pick, style=style, size=20)
    for (key, name), cell in zip(names.items(), cells, strict=False):
        style = theme.CHOSEN if key == asked.action else theme.BUTTON
        widgets.button(page, cell, name, partial(choose, key), style=style, size=20)


def _opposition(
    page: Page, row: Rect, asked: Asked, setter: Callable[[str], Callable[[Any], object]]
) -> None:
    match asked.against:
        case "rating":
            widgets.number(page, row, asked.defence, RATINGS, setter("defence"))
        case "named":
            names = {key: f"{worded(key, 'difficulty')} {n}" for key, n in odds.DIFFICULTIES.items()}
            widgets.carousel(page, row, names, asked.difficulty, setter("difficulty"))
        case "size":
            sizes = {
                size: _("Size {size}: Target {target}").format(size=size, target=odds.target_of(size))
                for size in SIZES
            }
            widgets.carousel(page, row, sizes, asked.size, setter("size"))
        case _:
            page.text(_("Each ruleset sets its own difficulty."), row.midleft, 20, theme.DIM)


def _warrior(
    page: Page, row: Rect, app: App, warrior: Warrior, side: Side, choose: Callable[[Warrior], object]
) -> None:
    def pick() -> None:
        found = sorted(app.library.every(Warrior), key=lambda each: alphabetical(each.shown_name))
        app.open(
            Picker(
                app,
                _("Choose a warrior"),
                {each: (each.shown_name, translated(each.text)) for each in found},
                warrior,
                choose,
            )
        )

    page.portrait(warrior.look, side, take_left(row, 68, 8).center, 26)
    widgets.button(
        page,
        row.inflate(0, -10),
        warrior.shown_name,
        pick,
        face="serif",
        tip=(warrior.shown_name, translated(warrior.text)),
    )
