"""What the stand says over a battle: something that has just happened, and the rule behind it."""

from typing import Any

from pygame import Rect

from game.art.palette import CREAM
from game.authoring.house_rules import play_alike
from game.battle.battle import Battle
from game.battle.commands import Move, Oppose, TakeHit
from game.content.abilities import Ability, Condition
from game.content.library import shipped, standard_library
from game.content.reading import read_table
from game.language import translated
from game.narration import glossary
from game.narration.abilities import condition_term
from game.narration.actions import action_term
from game.narration.essences import essence_of
from game.narration.gists import gist
from game.narration.log import Line, Log
from game.ui.battle.conductor import Conductor
from game.ui.battle.panels.rolls import spans
from game.ui.kit import theme
from game.ui.kit.layout import take_top
from game.ui.kit.page import Page

SECONDS = 4.5
SIZES = (35, 32, 29, 26, 24, 22, 20)

_WRITTEN: dict[str, Any] = read_table(shipped() / "captions.toml")


def caption_of(line: Line, log: Log, battle: Battle) -> str | None:
    """Those that were written hold only under the game's own rules. Any other is made from its definition."""
    is_usual = play_alike(log.rules.bare(), standard_library().rules().bare())
    return (_written(line) if is_usual else None) or _from_the_rules(line, log, battle)


def _written(line: Line) -> str | None:
    """An action has its base's caption, if it has none of its own."""
    source = line.source
    kind = "actions" if isinstance(source, Ability) else "conditions" if source else "events"
    captions: dict[str, str] = _WRITTEN[kind]
    text = captions.get(line.about) or (captions.get(source.root) if isinstance(source, Ability) else None)
    return text and translated(text)


def _from_the_rules(line: Line, log: Log, battle: Battle) -> str | None:
    source, book = line.source, log.book
    if isinstance(source, Condition):
        return condition_term(source, book).text
    if source:
        owner = (
            battle.fighters[line.who] if line.who is not None and line.who < len(battle.fighters) else None
        )
        if not owner or source.when not in ("turn", "answer") or source.levels:
            return translated(source.text) or None
        # Its own form of the action, as a crossbow has a Shoot of its own.
        forms = (
            each.ability
            for each in owner.loadout.held
            if (each.ability.id, each.ability.when) == (source.id, source.when)
        )
        return gist(essence_of(next(forms, source), book, owner.sheet))
    if line.about in (Move.action, Oppose.action, TakeHit.action):
        return action_term(line.about, book).text
    return next(
        (term.text for state, term in glossary.states(log.rules).items() if state == line.about), None
    )


class Captions:
    """Each stays long enough to be read."""

    def __init__(self, conductor: Conductor) -> None:
        self._conductor = conductor
        self.shown: tuple[Line, str] | None = None
        self.forget()

    def forget(self) -> None:
        self.shown, self._read = None, len(self._conductor.log.lines)
        self._held_until = self._conductor.app.clock + SECONDS

    def update(self) -> bool:
        """Gives whether there is a new one."""
        log, clock = self._conductor.log, self._conductor.app.clock
        fresh, self._read = log.lines[self._read :], len(log.lines)
        for line in reversed(fresh):
            # A Move is the dullest, so it waits longer.
            due = clock >= self._held_until + SECONDS * (line.about == Move.action)
            if due and (text := caption_of(line, log, self._conductor.battle)):
                self.shown, self._held_until = (line, text), clock + SECONDS
                return True
        return False

    def draw(self, page: Page, room: Rect) -> None:
        assert self.shown
        line, text = self.shown
        page.paragraph(spans(line), take_top(room, 36), 26, theme.LABEL, "bold")
        say(page, room, text)


def say(page: Page, room: Rect, text: str) -> None:
    """As large as it fits."""
    fits = (size for size in SIZES if page.height_of(text, room.width, size, "serif") <= room.height + 6)
    page.paragraph(text, room, next(fits, SIZES[-1]), CREAM, "serif")
