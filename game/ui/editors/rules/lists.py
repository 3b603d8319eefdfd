"""The rows of a form, and the list of abilities that anything can have."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect

from game.art.palette import CREAM
from game.authoring import bundles
from game.authoring.building import can, first_rule
from game.authoring.own_files import is_own
from game.authoring.shaping import Spot
from game.content.abilities import Ability
from game.content.model import ContentError
from game.content.rules import Rules
from game.content.warriors import Weapon
from game.lab.odds import usual_blow, usual_shot
from game.language import _
from game.ui.editors.labels import choice_of
from game.ui.editors.rules import catalogue
from game.ui.editors.rules.host import Host
from game.ui.editors.rules.menu import Menu, clipped
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press, Scroll
from game.ui.kit.layout import centred, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, Page

CARD, BUTTON = 92, 44


class Row(NamedTuple):
    height: int
    draw: Callable[[Page, Rect], object]


def draw_rows(page: Page, room: Rect, scroll: Scroll, rows: Sequence[Row]) -> None:
    for row, rect in widgets.rows(page, room, scroll, rows, lambda each: each.height):
        row.draw(page, rect)


def attempt(host: Host, edit: Callable[..., Spot[Any]], *arguments: Any, stay: bool = False) -> bool:
    """Applies an edit to the part on show, or says why it cannot be made. It may lead to another part."""
    spot = host.spot
    try:
        found = edit(spot, *arguments)
    except ContentError as refusal:
        host.app.refuse(str(refusal))
        return False
    host.go(Spot(found.item, found.vetting, spot.path) if stay else found)
    return True


def drop_down(page: Page, rect: Rect, label: str, press: Press, icon: str = "") -> None:
    """A value, which opens the menu of the others."""
    page.box(rect, theme.BUTTON)
    page.control(rect, press)
    room = rect.inflate(-28, 0)
    page.text("▼", take_right(room, 16, 8).center, 14, theme.LABEL, align=CENTRE)
    if icon:
        page.icon(icon, take_left(room, 32, 10).center, 32)
    page.text(label, room.midleft, 22, CREAM, "bold", most=room.width)


def heading(title: str, label: str, add: Press) -> Row:
    def draw(page: Page, row: Rect) -> None:
        button = take_right(row, max(250, round(page.width_of(label, 22, "bold")) + 40), 14)
        widgets.heading(page, row, title)
        widgets.button(page, button, label, add)

    return Row(BUTTON, draw)


def note(text: str) -> Row:
    def draw(page: Page, row: Rect) -> None:
        page.box(row, theme.WELL)
        page.paragraph(text, row.inflate(-28, -16), 20, theme.DIM)

    return Row(70, draw)


def card(title: str, text: str, icon: str, edit: Press | None, remove: Press | None) -> Row:
    def draw(page: Page, row: Rect) -> None:
        page.box(row, theme.ROW)
        row = row.inflate(-24, -8)
        for label, press in ((_("Remove"), remove), (_("Edit"), edit)):
            if press:
                widgets.button(page, centred(take_right(row, 104, 8), 104, BUTTON), label, press, size=20)
        if icon:
            page.icon(icon, take_left(row, 42, 12).center, 40)
        if (shown := clipped(page, text, 2 * row.width - 70, 19)) != text:
            page.control(row.copy(), tip=(title, text))
        page.text(title, take_top(row, 30).midleft, 23, CREAM, "serif", most=row.width)
        page.paragraph(shown, row, 19, theme.DIM)

    return Row(CARD, draw)


def ability_rows(
    host: Host, when_none: str, fixed: Sequence[Ability] = (), writes_out: bool = False
) -> list[Row]:
    """Of the draft. Those that are `fixed` are not listed. With `writes_out`, a new one is part of the draft."""
    library, spot, rows = host.app.library, host.spot, []
    for place, ability in enumerate(spot.item.abilities):
        if ability in fixed:
            continue
        edit: Press | None = None
        if bundles.is_written_out(ability, library):
            edit = partial(host.open_part, spot.inner("abilities", place))
        elif is_own(ability, library):
            edit = partial(host.revise, library.get(Ability, ability.id))
        remove = partial(attempt, host, bundles.without_ability, ability)
        words = catalogue.words_of(ability, host.rules)
        is_unnamed = ability.name == spot.item.name and bundles.is_written_out(ability, library)
        title = choice_of("when", ability.when, host.rules).name if is_unnamed else ability.shown_name
        rows.append(card(title, words, catalogue.icon_of(ability), edit, remove))
    add = heading(_("Abilities"), _("Add an ability…"), partial(_choose, host, writes_out))
    return [add, *(rows or [note(when_none)])]


def _blow(item: object, rules: Rules) -> str | None:
    if not isinstance(item, Weapon):
        return None
    return usual_shot(rules) if item.range else usual_blow(rules)


def _choose(host: Host, writes_out: bool) -> None:
    library, spot = host.app.library, host.spot

    def fits(ability: Ability) -> bool:
        had = ability in spot.item.abilities or ability in library.rules().abilities
        return not had and can(bundles.with_ability, spot, ability)

    def give(ability: Ability) -> None:
        attempt(host, bundles.with_ability, ability, stay=True)

    write: Press = partial(attempt, host, bundles.with_ability, first_rule(_blow(spot.item, host.rules)))
    new = {_("A new ability…"): write if writes_out else partial(host.make, Ability, give)}
    entries = catalogue.entries(library, Ability, host.rules, fits)
    entries.sort(
        key=lambda each: not each.is_own and bool(library.get(Ability, each.value).mode)
    )  # spells last
    host.app.open(
        Menu(host.app, _("Add an ability"), entries, (), lambda key: give(library.get(Ability, key)), new)
    )
