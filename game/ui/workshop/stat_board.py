"""Changing the numbers of warriors, gear and abilities for one question. No file is touched."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect

from game.authoring.own_files import is_own
from game.content.abilities import Ability, Condition, Terrain
from game.content.dials import Dial
from game.content.library import Library
from game.content.model import Item
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.stats import Stat, stats_of, things_in
from game.content.warriors import Tradition, Trait, Warrior, Weapon
from game.language import N_, _, translated
from game.narration.words import prose, score_name, sentence
from game.ui.app import App
from game.ui.dialogs import Picker
from game.ui.editors import labels
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_bottom, take_left, take_right, take_top
from game.ui.kit.page import RIGHT, Page
from game.ui.scene import Scene
from game.ui.workshop import knobs

_KINDS: dict[type[Item], str] = {
    Warrior: N_("A warrior."),
    Weapon: N_("A weapon."),
    Ability: N_("An ability."),
    Condition: N_("A condition."),
    Trait: N_("A trait."),
    Tradition: N_("A Tradition."),
    Terrain: N_("Terrain."),
    Scenario: N_("The scenario."),
}

_ENTRIES = {"events": N_("Event {n}"), "objectives": N_("Objective {n}"), "summons": N_("Creature {n}")}


class Change(NamedTuple):
    #: Whose stat it is, and which.
    label: str
    stat: Stat
    value: Any


#: By key.
Changes = dict[str, Change]


def pick_stat(
    app: App,
    wholes: Sequence[Item],
    choose: Callable[[Change], object],
    suits: Callable[[Dial], bool] = lambda dial: True,
) -> None:
    """First one of the things in those scenarios, warbands or rules, and then one of its numbers, as it stands."""

    def suitable(thing: Item) -> dict[str, Stat]:
        return {key: each for key, each in stats_of(thing, app.library).items() if suits(each.dial)}

    def pick_number(thing: Item) -> None:
        options, stats = {}, suitable(thing)
        for key, stat in stats.items():
            now = _("It is {value} now.").format(value=knobs.shown(stat.dial, stat.value))
            options[key] = (
                _name(stat, thing, app.library),
                prose(now, translated(stat.dial.text).replace("`", "")),
            )

        def chosen(key: str) -> None:
            label = _("{thing}’s {stat}").format(thing=thing.shown_name, stat=options[key][0])
            choose(Change(label, stats[key], stats[key].value))

        app.open(Picker(app, thing.shown_name, options, None, chosen))

    things = sorted(
        filter(suitable, things_in(app.library, wholes)), key=lambda each: not is_own(each, app.library)
    )
    options = {
        each: (each.shown_name, prose(_(_KINDS[type(each)]), translated(each.text))) for each in things
    }
    app.open(Picker(app, _("Whose stat?"), options, None, pick_number))


def _name(stat: Stat, thing: Item, library: Library) -> str:
    return " · ".join(_steps(stat.dial.name.split(".")[2 + thing.id.count(".") :], thing, library))


def _steps(path: list[str], within: Any, library: Library) -> list[str]:
    """The way to a stat, in the words of the editors. What no editor shows goes by its key, as its file has it."""
    match path:
        case ["attributes" | "skills", score]:
            return [sentence("{score}", score=score_name(score))]
        case ["stats", key]:
            return [
                next(
                    (
                        each.shown_name
                        for rules in library.every(Rules)
                        for each in rules.stats
                        if each.id == key
                    ),
                    key,
                )
            ]
        case [key] if key in labels.NAMES:
            return [_(labels.NAMES[key])]
        case [key] if key in labels.KEYS.get(type(within), ()):
            return [labels.label_of(within, key).name]
        case [key, place, *rest] if key in _ENTRIES:
            return [
                _(_ENTRIES[key]).format(n=place),
                *_steps(rest, getattr(within, key)[int(place) - 1], library),
            ]
        case [key, place, *rest] if key == "abilities" or key in labels.CHOICES["home"]:
            parts, rules = getattr(within, key), library.rules()
            part = parts[int(place) - 1]
            choice, value = ("when", part.when) if key == "abilities" else ("home", key)
            words = labels.choice_of(choice, value, rules).name
            return [f"{words} ({place})" if len(parts) > 1 else words, *_steps(rest, part, library)]
        case _:
            return [".".join(path)]


class StatBoard(Scene):
    """It changes `changes` in place."""

    floats = True

    def __init__(self, app: App, wholes: Sequence[Item], changes: Changes) -> None:
        super().__init__(app)
        self.wholes, self.changes, self.scroll = wholes, changes, Scroll()

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, _("Stats"), None, 1100, 560)
        note = _(
            "Change a warrior, a weapon or an ability for this question alone. Your files stay as they are."
        )
        page.text(note, take_top(room, 30, 12).midleft, 21, theme.DIM, most=room.width)
        foot = take_bottom(room, 54, 14)
        widgets.button(page, take_right(foot, 240), _("Done"), self.close, style=theme.PRIMARY, key="back")
        add = partial(pick_stat, self.app, self.wholes, self._add)
        widgets.button(page, take_left(foot, 300), _("Add a stat…"), add, first=True)
        for key, row in widgets.rows(page, room, self.scroll, list(self.changes), 48, 8):
            self._row(page, row, key)

    def _row(self, page: Page, row: Rect, key: str) -> None:
        label, stat, value = self.changes[key]
        tip = (_("Remove"), _("Leave this stat as it is."))
        widgets.button(page, take_right(row, 48, 6), "×", partial(self.changes.pop, key), tip=tip, size=28)
        knobs.knob(page, take_right(row, 260, 16), self.app, stat.dial, value, partial(self._turn, key))
        usual = _("Usually {value}").format(value=knobs.shown(stat.dial, stat.value))
        page.text(usual, take_right(row, 170, 10).midright, 20, theme.DIM, align=RIGHT)
        page.text(label, row.midleft, 24, theme.LABEL, "serif", most=row.width)

    def _add(self, change: Change) -> None:
        self.changes.setdefault(change.stat.dial.name, change)
        self.scroll.first = list(self.changes).index(change.stat.dial.name)

    def _turn(self, key: str, value: object) -> None:
        self.changes[key] = self.changes[key]._replace(value=value)
