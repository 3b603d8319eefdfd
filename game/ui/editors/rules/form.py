"""The form for any part of a draft: a row for each key that fits, with the control that suits its type."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Rect

from game.art.palette import CREAM
from game.authoring import building
from game.authoring.abilities import filed
from game.authoring.keys import key_of
from game.authoring.own_files import is_own
from game.authoring.shaping import Spot
from game.content.abilities import Ability, Condition, Terrain
from game.content.effects import VERBS, Effect
from game.content.linking import NAMED
from game.content.model import Item
from game.content.warriors import Weapon
from game.language import N_, _, listed
from game.narration.abilities import effect_line
from game.narration.words import plain
from game.ui.editors.labels import CHOICES, choice_of, label_of
from game.ui.editors.rules import lists, looks, menus, pages
from game.ui.editors.rules.formula_pad import FormulaPad
from game.ui.editors.rules.host import Host
from game.ui.editors.rules.lists import Row, attempt
from game.ui.editors.rules.typing_in import TypingIn, with_text
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press, Scroll
from game.ui.kit.layout import centred, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, Page

ROW, CONTROL, KNOB, MISTAKE = 64, 470, 44, 52
#: A tab with no more keys than this shows them all.
FEW = 6
#: These formulas are seldom a plain number.
_UNCOUNTED = ("holds", "attack", "defence", "backfire")
_NO_ABILITIES: dict[type[Item], str] = {
    Condition: N_("It does nothing yet, but a formula can ask who has it."),
    Weapon: N_("It is a plain weapon. An ability here belongs to whoever carries it."),
    Terrain: N_("It is plain ground. An ability here belongs to whoever stands on it."),
}


class Form:
    """Of one part. Another part gets another form."""

    def __init__(self, host: Host) -> None:
        self.host, self.typed, self.scroll = host, TypingIn(host), Scroll()
        self.title, self.shows_all = "", False
        self._leaves: tuple[Spot[Any] | None, list[pages.Leaf]] = None, []

    def draw(self, page: Page, room: Rect) -> None:
        spot = self.host.spot
        if self._leaves[0] != spot:
            self._leaves = spot, pages.leaves(spot)
        leaves = {each.title: each for each in self._leaves[1]}
        leaf = leaves.get(self.title) or next(iter(leaves.values()))
        if len(leaves) > 1:
            tabs = {title: _(title) for title in leaves}
            widgets.choices(page, take_top(room, 48, 10), tabs, leaf.title, self._show, size=22)
        few = len(leaf.keys + leaf.rarer) <= FEW
        wanted = [
            key for key in leaf.rarer if few or pages.is_set(spot.part, key) or key in self.typed.fields
        ]
        rows = [
            row
            for key in (*leaf.keys, *(leaf.rarer if self.shows_all else wanted))
            for row in self._rows(key)
        ]
        if len(wanted) < len(leaf.rarer) and not self.shows_all:
            rows.append(Row(40, self._more))
        lists.draw_rows(page, room, self.scroll, rows)

    def _show(self, title: str) -> None:
        self.title, self.shows_all, self.typed, self.scroll = title, False, TypingIn(self.host), Scroll()

    def _more(self, page: Page, row: Rect) -> None:
        row = take_right(row, CONTROL + 12).move_to(
            width=CONTROL
        )  # in line with the controls, for the arrow keys
        page.box(row, theme.WELL)
        page.control(row, partial(setattr, self, "shows_all", True))
        page.text(_("More options"), row.center, 20, theme.LABEL, "bold", CENTRE)

    def _rows(self, key: str) -> list[Row]:
        if key == "abilities":
            return lists.ability_rows(self.host, _(_NO_ABILITIES[type(self.host.spot.item)]), writes_out=True)
        if key == "effects":
            return self._effects()
        return [Row(ROW + MISTAKE * (key in self.typed.mistakes or key == "colour"), partial(self._row, key))]

    def _effects(self) -> list[Row]:
        host, spot = self.host, self.host.spot
        add = partial(menus.choose_verb, host, building.with_effect)
        rows = [lists.heading(_("Effects"), _("Add an effect…"), add)]
        for home, place, effect in building.effects_in(spot.part):
            inner = spot.inner(home, place)
            remove = partial(attempt, host, lambda _spot, inner=inner: building.without(inner))
            words = effect_line(effect, spot.part, host.rules)
            rows.append(
                lists.card(
                    choice_of("home", home, host.rules).name, words, "", partial(host.go, inner), remove
                )
            )
        return (
            rows
            if rows[1:]
            else [*rows, lists.note(_("It has none. An effect can give a condition, push, heal and more."))]
        )

    def _row(self, key: str, page: Page, row: Rect) -> None:
        label, mistake = label_of(self.host.spot.part, key), self.typed.mistakes.get(key)
        page.box(row, theme.ROW._replace(edge=theme.BAD, edge_width=1.5) if mistake else theme.ROW)
        row = row.inflate(-24, 0)
        top = take_top(row, ROW)
        control = centred(take_right(top, CONTROL, 14), CONTROL, KNOB)
        page.text(
            label.name, (top.x, top.y + 21 if label.hint else top.centery), 23, CREAM, "serif", most=top.width
        )
        page.text(label.hint, (top.x, top.y + 46), 18, theme.DIM, most=top.width)
        self._control(key)(page, control, key)
        if mistake:
            page.paragraph(mistake, row.move(0, -2), 19, theme.BAD)
        elif key == "colour":
            looks.swatches(page, take_top(row, 42), self.host.spot.part.colour, partial(self._set, key))

    def _control(self, key: str) -> Callable[[Page, Rect, str], None]:
        part = self.host.spot.part
        if key in NAMED and isinstance(part, Effect):
            return self._named
        if key in ("icon", "picture"):
            return partial(looks.drawing, self.host, self._set)
        own = {"base": self._base, "verb": self._verb, "roll": self._choice, "home": self._choice}
        by_shape = {
            "formula": self._formula,
            "text": self._text,
            "number": self._number,
            "switch": self._switch,
            "choice": self._choice,
            "choices": self._ticks,
            "ids": self._ticks,
        }
        return own.get(key) or by_shape[key_of(part, key).shape]

    # The controls

    def _formula(self, page: Page, rect: Rect, key: str) -> None:
        host, spot, field = self.host, self.host.spot, self.typed.field(key)
        pad = partial(self._open_pad, key)
        tip = _("Formula"), _("Build it from the names that it can use, or from an example.")
        widgets.button(page, take_right(rect, 60, 6), "a+b", pad, tip=tip, size=20)
        if key not in VERBS or not isinstance(spot.part, Effect):
            barred = None if field.text else _("It is empty already.")
            tip = _("Clear"), label_of(spot.part, key).blank
            if key not in ("attack", "defence") or spot.part.when != "turn":
                clear = partial(self._set, key, "")
                widgets.button(page, take_right(rect, KNOB, 6), "×", clear, tip=tip, barred=barred, size=26)
        if key not in _UNCOUNTED and (key, getattr(host.spot.part, "when", "")) != ("hit", "always"):
            self._steppers(page, rect, key)
        widgets.text_field(page, rect, field, label_of(spot.part, key).blank, pad)

    def _text(self, page: Page, rect: Rect, key: str) -> None:
        if key == "damage":
            dice = partial(menus.choose_damage, self.host, partial(self._set_text, key))
            tip = _("Dice"), _("Roll its damage with every hit.")
            widgets.button(page, take_right(rect, 60, 6), "", dice, icon="dice", tip=tip)
            self._steppers(page, rect, key)
        widgets.text_field(page, rect, self.typed.field(key), label_of(self.host.spot.part, key).blank)

    def _steppers(self, page: Page, rect: Rect, key: str) -> None:
        """Cut from either end of `rect`."""
        spot, blank = self.host.spot, label_of(self.host.spot.part, key).blank
        text = self.typed.field(key).text.strip().replace("−", "-") or (blank if blank.isdigit() else "0")
        for cell, sign, by in ((take_left(rect, KNOB, 4), "−", -1), (take_right(rect, KNOB, 4), "+", 1)):
            is_number = text.removeprefix("-").isdecimal()
            barred = None if is_number else _("It is not a plain number. Type it, or clear it.")

            def step(by: int = by) -> None:
                # Some cannot be 0, and some are 0 by being left out.
                texts = [str(int(text) + by), *[""] * (int(text) + by == 0), str(int(text) + 2 * by)]
                texts = [""] * (texts[0] == blank) + texts
                self.typed.forget(key)
                attempt(
                    self.host,
                    lambda _spot: building.first_sound(partial(with_text, spot, key, each) for each in texts),
                )

            widgets.button(page, cell, sign, step, barred=barred, size=28, face="black")

    def _number(self, page: Page, rect: Rect, key: str) -> None:
        part = self.host.spot.part
        shape, value = key_of(part, key), getattr(part, key)
        values = [*[None] * (shape.default is None), *shape.values]
        at, nothing = values.index(value), None if shape.default is None else 0
        shown = label_of(part, key).blank if value == nothing else plain(value)
        can = at > 0, at < len(values) - 1
        widgets.stepper(page, rect, shown, lambda by: self._set(key, values[at + by]), can=can)

    def _switch(self, page: Page, rect: Rect, key: str) -> None:
        options = {False: _("No"), True: _("Yes")}
        widgets.choices(page, rect, options, getattr(self.host.spot.part, key), partial(self._set, key))

    def _choice(self, page: Page, rect: Rect, key: str) -> None:
        host, spot = self.host, self.host.spot
        if key in ("roll", "home"):
            value: Any = building.roll_of(spot.part) if key == "roll" else spot.path[-1][0]
        else:
            value, shape = getattr(spot.part, key), key_of(spot.part, key)
            if len(shape.values) <= 3 and (shape.default or key in VERBS):
                options = {each.value: each.name for each in menus.options(host, key)}
                widgets.choices(page, rect, options, value, partial(self._set, key))
                return
        shown = label_of(spot.part, key).blank if value is None else choice_of(key, value, host.rules).name
        lists.drop_down(page, rect, shown, partial(menus.choose, host, key, value))

    def _ticks(self, page: Page, rect: Rect, key: str) -> None:
        host, part = self.host, self.host.spot.part
        group = key if key in CHOICES else "sort"
        names = [
            choice_of(group, each, host.rules).name if each in CHOICES[group] else self._name(Ability, each)
            for each in getattr(part, key)
        ]
        lists.drop_down(
            page, rect, listed(names) or label_of(part, key).blank, partial(menus.tick, host, key)
        )

    def _base(self, page: Page, rect: Rect, key: str) -> None:
        part = self.host.spot.part
        shown = self._name(Ability, part.family[0]) if part.family else label_of(part, key).blank
        lists.drop_down(page, rect, shown, partial(menus.choose_base, self.host))

    def _verb(self, page: Page, rect: Rect, key: str) -> None:
        host, verb = self.host, self.host.spot.part.verb
        press = partial(menus.choose_verb, host, building.with_verb, verb)
        lists.drop_down(page, rect, choice_of(key, verb, host.rules).name, press)

    def _named(self, page: Page, rect: Rect, key: Any) -> None:
        host, word, library = self.host, self.host.spot.part.word, self.host.app.library
        named, item = filed(library, NAMED[key], word), host.spot.item
        if named and is_own(named, library) and (type(named), named.id) != (type(item), item.id):
            revise: Press = partial(host.revise, library.get(type(named), word))
            widgets.button(page, take_right(rect, 104, 6), _("Edit"), revise, size=20)
        press = partial(menus.choose_named, host, building.with_verb, key, word)
        lists.drop_down(page, rect, self._name(NAMED[key], word), press)

    def _name(self, kind: type[Item], key: str) -> str:
        item = self.host.spot.item
        known = item if (type(item), item.id) == (kind, key) else filed(self.host.app.library, kind, key)
        return known.shown_name if known else key

    def _set(self, key: str, value: Any) -> None:
        self.typed.forget(key)
        attempt(self.host, menus.edit_of(key), value)

    def _set_text(self, key: str, text: str) -> None:
        self.typed.forget(key)
        attempt(self.host, with_text, key, text)

    def _open_pad(self, key: str) -> None:
        def accept(spot: Spot[Any]) -> None:
            self._set_text(key, getattr(spot.part, key))

        host = self.host
        host.app.open(FormulaPad(host.app, host.spot, key, self.typed.field(key).text, host.rules, accept))
