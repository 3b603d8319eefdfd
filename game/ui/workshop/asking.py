"""The check that the odds screen is about, and the controls that set it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from math import ceil
from typing import Any

from pygame import Rect

from game.battle.checks import Check
from game.battle.sheet import ATTACKS
from game.content.model import ContentError, Side
from game.content.rules import Rules
from game.content.warriors import Warrior
from game.lab import odds
from game.ui.app import App
from game.ui.dialogs import Picker
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_left, take_top
from game.ui.kit.page import Page
from game.ui.workshop.chances import NO_ODDS

RATINGS, SIZES, ADVANTAGES = range(-20, 41), range(21), range(-9, 10)
AGAINST = {
    "rating": "A defender’s rating, or a difficulty on Omnifray’s scale.",
    "named": "A named difficulty: the number that a d20 plus the rating must reach.",
    "size": "Omnifray’s Target for a missile: 16 less the Size of whoever is shot at.",
    "nobody": "No defender, as for a Rally, Aid or a save.",
}


@dataclass(frozen=True)
class Asked:
    attacker: Warrior
    defender: Warrior
    between_warriors: bool = False
    opposed: bool = True
    action: str = "strike"
    rating: int = 6
    against: str = "rating"
    defence: int = 6
    difficulty: str = "easy"
    size: int = 6
    advantage: int = 0

    @property
    def actions(self) -> tuple[str, ...]:
        return odds.MEETINGS if self.between_warriors else odds.ROLLED

    def changed(self, name: str, value: object) -> "Asked":
        """The action and what it is against follow each other, so there is always a check to show."""
        changes: dict[str, Any] = {name: value}
        asked = replace(self, **changes)
        if asked.action not in asked.actions:
            asked = replace(asked, action="strike")
        elif name == "against" and value == "size":
            return replace(asked, action="shoot")
        elif name == "against" and value == "nobody" and asked.action in ATTACKS:
            return replace(asked, action="rally")
        elif name == "action" and value not in odds.MEETINGS and asked.against != "named":
            return replace(asked, against="nobody")
        unfit = {"nobody": asked.action in ATTACKS, "size": asked.action != "shoot"}.get(asked.against)
        return replace(asked, against="rating") if unfit else asked


@lru_cache(64)
def check_under(rules: Rules, asked: Asked) -> Check | str:
    """Or why there is none."""
    if not rules.complexity:
        return NO_ODDS
    defences: dict[str, int | str | None] = {
        "rating": asked.defence,
        "named": asked.difficulty,
        "size": odds.target_of(asked.size),
        "nobody": None,
    }
    try:
        if asked.between_warriors:
            pair = asked.attacker, asked.defender
            return odds.warriors_check(rules, asked.action, *pair, asked.advantage, asked.opposed)
        return odds.ratings_check(rules, asked.action, asked.rating, defences[asked.against], asked.advantage)
    except ContentError as error:
        return str(error)


def ask(page: Page, room: Rect, app: App, asked: Asked, change: Callable[[str, Any], object]) -> None:
    def setter(name: str) -> Callable[[Any], object]:
        return partial(change, name)

    def under(title: str, height: int = 46, gap: int = 14) -> Rect:
        widgets.heading(page, take_top(room, 24, 6), title)
        return take_top(room, height, gap)

    modes = {False: "Two ratings", True: "Two warriors"}
    widgets.choices(page, take_top(room, 48, 14), modes, asked.between_warriors, setter("between_warriors"))
    grid = under("Action", 94)
    across = ceil(len(odds.ROLLED) / 2)
    cells = [cell for _ in range(2) for cell in columns(take_top(grid, 44, 6), across, 6)]
    for action, cell in zip(asked.actions, cells, strict=False):
        style = theme.CHOSEN if action == asked.action else theme.BUTTON
        widgets.button(page, cell, action.title(), partial(change, "action", action), style=style, size=20)
    if asked.between_warriors:
        _warrior(page, under("Attacker", 64), app, asked.attacker, "blue", setter("attacker"))
        _warrior(page, under("Defender", 64, 8), app, asked.defender, "amber", setter("defender"))
        answers = {True: "Opposes", False: "Takes the hit"}
        tips = dict.fromkeys(answers, "It counts where the rules give the defender that choice.")
        widgets.choices(page, take_top(room, 46, 14), answers, asked.opposed, setter("opposed"), tips)
        note = "The first attack of a turn, on open, level ground. A spell is the caster’s greatest Attack."
    else:
        widgets.number(page, under("Rating, or score"), asked.rating, RATINGS, setter("rating"))
        kinds = {kind: kind.title() for kind in AGAINST}
        widgets.choices(page, under("Against", gap=8), kinds, asked.against, setter("against"), AGAINST)
        _opposition(page, take_top(room, 46, 14), asked, setter)
        note = "Omnifray’s scores go in as they are: an average person has 6. Its chance for one roll stands beside Ratio."
    row = under("Advantages, where a ruleset has them")
    widgets.number(page, row, asked.advantage, ADVANTAGES, setter("advantage"), signed=True)
    page.paragraph(note, room, 19, theme.DIM)


def _opposition(
    page: Page, row: Rect, asked: Asked, setter: Callable[[str], Callable[[Any], object]]
) -> None:
    match asked.against:
        case "rating":
            widgets.number(page, row, asked.defence, RATINGS, setter("defence"))
        case "named":
            names = {key: f"{key.replace('_', ' ').title()} {n}" for key, n in odds.DIFFICULTIES.items()}
            widgets.carousel(page, row, names, asked.difficulty, setter("difficulty"))
        case "size":
            sizes = {size: f"Size {size}: Target {odds.target_of(size)}" for size in SIZES}
            widgets.carousel(page, row, sizes, asked.size, setter("size"))
        case _:
            page.text("Each ruleset sets its own difficulty.", row.midleft, 20, theme.DIM)


def _warrior(
    page: Page, row: Rect, app: App, warrior: Warrior, side: Side, choose: Callable[[Warrior], object]
) -> None:
    def pick() -> None:
        found = sorted(app.library.every(Warrior), key=lambda each: each.name)
        app.open(
            Picker(app, "Choose a warrior", {each: (each.name, each.text) for each in found}, warrior, choose)
        )

    page.portrait(warrior.look, side, take_left(row, 68, 8).center, 26)
    widgets.button(
        page, row.inflate(0, -10), warrior.name, pick, face="serif", tip=(warrior.name, warrior.text)
    )
