"""Writing a formula, with every name that it can use on offer. It needs no keyboard."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from pygame import Rect

from game.art.palette import CREAM
from game.authoring.building import USUAL_ATTACK, USUAL_DEFENCE, can
from game.authoring.shaping import Spot
from game.content import vocabulary
from game.content.abilities import Ability, Condition
from game.content.dials import dials
from game.content.formulas import MOST_CHARACTERS, constant
from game.content.library import standard_library
from game.content.linking import abilities_in
from game.content.model import ContentError
from game.content.reading import fold
from game.content.rules import Rules
from game.content.vocabulary import HAS, OTHER_, RULES
from game.language import N_, _, alphabetical, translated
from game.narration.abilities import formula_text
from game.narration.names import SCORE_NAMES
from game.ui.app import App
from game.ui.editors.labels import label_of
from game.ui.editors.rules.menu import clipped
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Field, Scroll
from game.ui.kit.layout import columns, take_bottom, take_right, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene

EXAMPLES = N_("Examples")
_TABS = (EXAMPLES, N_("The owner"), N_("The other warrior"), N_("The moment"), N_("Conditions"), N_("Dials"))
_KEYS = (
    *"1234567890",
    "+",
    "-",
    "*",
    "/",
    "(",
    ")",
    "<",
    "<=",
    "==",
    ">=",
    ">",
    "and",
    "or",
    "not",
    "if",
    "else",
)
_FACES = {"-": "−", "*": "×", "/": "÷", "<=": "≤", ">=": "≥", "==": "="}
_USUAL = {
    "attack": (USUAL_ATTACK, "melee + str", "missile + dex", "presence + cha"),
    "defence": (USUAL_DEFENCE, "melee + dex", "melee + str", "nerve + wil"),
    "hit": ("weapon + str", "2*weapon + str", "weapon / 2", "hit + 2", "hit / 2", "2*hit"),
    "amount": ("2 + str", "weapon / 2", "dealt / 2", "3 * power"),
    "bonus": ("str", "2 if flanking else 0", "allies_adjacent"),
    "holds": ("2*health <= max_health", "2*other.health <= other.max_health", "other.has.prone", "flanking"),
}
_ACROSS, _MOST_EXAMPLES, _LONGEST_EXAMPLE = 3, 24, 36
_AFTER_A_VALUE = re.compile(r"(?<!\band)(?<!\bor)(?<!\bnot)(?<!\bif)(?<!\belse)(?<=[\w)])$")


class FormulaPad(Scene):
    floats = True

    def __init__(
        self,
        app: App,
        spot: Spot[Any],
        key: str,
        text: str,
        rules: Rules,
        accept: Callable[[Spot[Any]], object],
    ) -> None:
        super().__init__(app)
        self.spot, self.key, self.rules, self.accept = spot, key, rules, accept
        self.field, self.scroll = Field(text, MOST_CHARACTERS), Scroll()
        #: For each tab, what it offers: the text to put in, and what that means.
        self.tabs = {tab: found for tab in _TABS if (found := self._offered(tab))}
        self.tab = next(iter(self.tabs))

    def build(self, page: Page) -> None:
        label = label_of(self.spot.part, self.key)
        room = widgets.sheet(page, label.name, self.close, 1520, 850)
        widgets.text_field(page, take_top(room, 54, 8), self.field, label.blank, self._accept, first=True)
        mistake = self._mistake()
        said = mistake or _("It reads: {words}").format(
            words=self._words(fold(self.field.text)) or label.blank
        )
        page.paragraph(said, take_top(room, 54, 6), 20, theme.BAD if mistake else theme.GOOD)
        keys = take_top(room, 46, 14)
        widgets.button(page, take_right(keys, 130, 6), _("Rub out"), self._rub_out, size=20)
        for key, cell in zip(_KEYS, columns(keys, len(_KEYS), 4), strict=True):
            widgets.button(page, cell.inflate(2, 0), _FACES.get(key, key), partial(self._put, key), size=20)
        accept, cancel = columns(take_bottom(room, 54, 12), 2, 12)
        tabs = {tab: _(tab) for tab in self.tabs}
        widgets.choices(page, take_top(room, 46, 10), tabs, self.tab, self._show, size=21)
        offered = list(self.tabs[self.tab].items())
        for (text, meaning), cell in widgets.grid(page, room, self.scroll, offered, _ACROSS, 58):
            self._cell(page, cell, text, meaning)
        widgets.button(page, accept, _("Use this formula"), self._accept, style=theme.PRIMARY, barred=mistake)
        widgets.button(page, cancel, _("Cancel"), self.close, key="back")

    def _cell(self, page: Page, cell: Rect, text: str, meaning: str) -> None:
        page.box(cell, theme.ROW)
        width = cell.width - 24
        shown = clipped(page, meaning, width, 18)
        tip = (text, meaning) if shown != meaning else None
        page.control(cell, partial(self._replace if self.tab == EXAMPLES else self._put, text), tip=tip)
        page.text(text, (cell.x + 12, cell.y + 19), 21, CREAM, "bold", most=width)
        page.text(shown, (cell.x + 12, cell.y + 42), 18, theme.DIM, most=width)

    def _offered(self, tab: str) -> dict[str, str]:
        if tab == EXAMPLES:
            fitting = [each for each in _examples(self.key) if can(self._with, each)]
            return {each: self._words(each) for each in fitting[:_MOST_EXAMPLES]}
        return {name: meaning for name, meaning in self._names(tab).items() if can(self._with, name)}

    def _names(self, tab: str) -> dict[str, str]:
        stats = (stat for rules in (*self.app.library.every(Rules), self.rules) for stat in rules.stats)
        own = {each.in_formulas: translated(each.text or each.name) for each in stats}
        own |= {name: _(SCORE_NAMES.get(name, meaning)) for name, meaning in vocabulary.OF_WARRIOR.items()}
        conditions = self.app.library.every(Condition)
        ability = self.spot.part if isinstance(self.spot.part, Ability) else self.spot.outer.part
        # Where there is no other warrior its names are allowed, and only mean the owner again.
        has_other = not ability.is_alone
        moment = vocabulary.BETWEEN | vocabulary.OF_ACTION | vocabulary.MOMENT
        mine, theirs = _("How much {name} the owner has."), _("How much {name} the other warrior has.")
        groups = (
            own,
            {OTHER_ + name: meaning for name, meaning in own.items() if has_other},
            {name: _(meaning).replace("`", "") for name, meaning in moment.items()},
            {
                whose + HAS + each.id: meaning.format(name=each.shown_name)
                for each in sorted(conditions, key=lambda each: alphabetical(each.shown_name))
                for whose, meaning in (("", mine), (OTHER_, theirs))[: 1 + has_other]
            },
            {
                name: translated(dials()[name.removeprefix(RULES).partition(".")[0]].text)
                for name in sorted(vocabulary.dial_names())
            },
        )
        return groups[_TABS.index(tab) - 1]

    def _with(self, text: str) -> Spot[Any]:
        return self.spot.changed(**{self.key: text})

    def _words(self, text: str) -> str:
        spot = self._with(text)
        ability = spot.part if isinstance(spot.part, Ability) else spot.outer.part
        return text and formula_text(text, ability, self.rules, is_test=self.key == "holds")

    def _mistake(self) -> str | None:
        try:
            self._with(fold(self.field.text))
        except ContentError as mistake:
            return str(mistake)
        return None

    def _show(self, tab: str) -> None:
        self.tab, self.scroll = tab, Scroll()

    def _replace(self, text: str) -> None:
        self.field = Field(text, MOST_CHARACTERS)

    def _put(self, word: str) -> None:
        """A name that follows another is joined to it."""
        before = self.field.split()[0]
        if word not in _KEYS and _AFTER_A_VALUE.search(before.rstrip()):
            word = f"{'and' if self.key == 'holds' else '+'} {word}"
        runs_on = before[-1:] in ("", " ", "(") or word == ")" or (word.isdigit() and before[-1].isdigit())
        self.field.type(word if runs_on else f" {word}")

    def _rub_out(self) -> None:
        before, after = self.field.split()
        self.field = Field(
            re.sub(r"\s*([\w.]+|[<>=!]=|\S)?\s*$", "", before, count=1) + after, MOST_CHARACTERS
        )

    def _accept(self) -> None:
        if mistake := self._mistake():
            self.app.refuse(mistake)
        else:
            self.close()
            self.accept(self._with(fold(self.field.text)))


@cache
def _examples(key: str) -> list[str]:
    """What the shipped abilities have for that key, the commonest first."""
    library = standard_library()
    every = abilities_in((*library.every(Ability), *library.every(Condition)))
    abilities = [each for each in every if not each.levels]  # a spell's formulas are of little use elsewhere
    parts = [*abilities, *(effect for each in abilities for _at, effect in each.effects())]
    texts = (text for each in parts if isinstance(text := getattr(each, key, ""), str) and text)
    telling = (each for each in texts if len(each) <= _LONGEST_EXAMPLE and RULES not in each)
    common = Counter(each for each in telling if constant(each) is None).most_common()
    return list(dict.fromkeys([*_USUAL.get(key, ()), *(text for text, _count in common)]))
