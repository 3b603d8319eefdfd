"""The lists of abilities, conditions, gear and terrain."""

from typing import Any

from pygame import Rect

from game.art.palette import CREAM
from game.content.abilities import Ability, Bundle, Condition, Terrain
from game.content.library import Library
from game.content.linking import abilities_in
from game.content.model import Item
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.warriors import Tradition, Trait, Warrior, Weapon
from game.lab.trying import Subject
from game.language import N_, _, listed
from game.ui.app import App
from game.ui.editors.rules.preview import Preview, emblem_of
from game.ui.editors.rules.scene import KINDS, RuleEditor, begin
from game.ui.editors.section import Edit, Section
from game.ui.kit import theme, widgets
from game.ui.kit.layout import centred, take_left, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene

#: For each kind: what several are called, what those who have one are called, and how to put it to use.
_WORDS: dict[type[Item], tuple[str, str, str]] = {
    Ability: (
        N_("Abilities"),
        N_("Who has it"),
        N_(
            "Give it to a warrior, a weapon, a condition or a terrain in its editor, or to everyone in a ruleset."
        ),
    ),
    Condition: (N_("Conditions"), N_("What gives it"), N_("An ability can give it, as one of its effects.")),
    Weapon: (N_("Gear"), N_("Who carries it"), N_("Put it in a warrior’s hands under Warriors.")),
    Terrain: (N_("Terrain"), N_("Where it is found"), N_("Paint it on a board under Boards.")),
}
MOST_NAMED = 24


class RuleSection(Section):
    def __init__(self, app: App, kind: type[Item]) -> None:
        super().__init__(app)
        self.kind, self.title, self.new = kind, _WORDS[kind][0], KINDS[kind][1]
        self._shown: tuple[Library, Preview] | None = None

    def editor(self, item: Any, is_new: bool, saved: Edit) -> Scene:
        return RuleEditor(self.app, item, is_new, saved)

    def begin(self, edit: Edit) -> None:
        begin(self.app, self.kind, None, edit)

    def copy(self, item: Any, edit: Edit) -> None:
        begin(self.app, self.kind, item, edit)

    def mark(self, page: Page, row: Rect, item: Any) -> None:
        emblem_of(page, centred(take_left(row, 34, 10), 34, 32), item)

    def preview(self, page: Page, room: Rect, item: Any) -> None:
        library = self.app.library
        if not self._shown or self._shown[0] is not library:
            self._shown = library, Preview(self.app)
        left = take_left(room, 420, 22)
        page.box(stage := take_top(left, 280, 14), theme.WELL)
        emblem_of(page, centred(stage, 240, 240 if isinstance(item, Terrain) else 160), item)
        _several, heading, advice = _WORDS[self.kind]
        widgets.heading(page, take_top(left, 28, 4), _(heading))
        is_usual = item in library.rules().abilities
        users = (each.shown_name for each in _users(item, library))
        if names := [_("Everyone")] if is_usual else list(dict.fromkeys(users)):
            take_top(
                left,
                page.paragraph(listed(names[:MOST_NAMED]), left.inflate(0, -90).move(0, -45), 21, CREAM),
                12,
            )
        page.paragraph(_(advice), left, 20, theme.DIM)
        self._shown[1].draw(page, room, item)


def _users(thing: Subject, library: Library) -> list[Item]:
    if isinstance(thing, Weapon):
        return [each for each in library.every(Warrior) if thing in (each.weapon, each.missile)]
    if isinstance(thing, Terrain):
        return [
            each for each in library.every(Scenario) if thing in each.terrain and thing.symbol in each.map
        ]
    kinds: tuple[type[Bundle | Rules], ...] = (Warrior, Weapon, Trait, Tradition, Condition, Terrain, Rules)
    holders = [each for kind in kinds for each in library.every(kind)]
    if isinstance(thing, Ability):
        return [each for each in holders if any(its.id == thing.id for its in each.abilities)]
    givers = abilities_in((*library.every(Ability), *holders))
    return [each for each in givers if any(effect.give == thing.id for _at, effect in each.effects())]
