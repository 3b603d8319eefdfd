"""Weapons, armour, Tradition, traits, and pools that are set by hand."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs
from pygame import Rect

from game.authoring.own_files import is_own
from game.battle.sheet import WITH_SCORES, sheet_of
from game.content.model import POOLS, PoolId
from game.content.warriors import MOST_TRAITS, Tradition, Trait, Weapon
from game.language import N_, _, ngettext
from game.narration.abilities import ability_term, bundle_term
from game.narration.words import lead_in, pool_name, prose
from game.ui.editors import forms
from game.ui.editors.rules.menu import Entry, Menu
from game.ui.editors.rules.scene import make_on_the_way
from game.ui.editors.warrior.drafting import Drafting
from game.ui.kit import sheets, theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import columns, take_top
from game.ui.kit.page import Page

MOST_POOL = 999
_ARMOUR = N_("Taken from the damage of a Strike or a shot.")
_SIZE = N_("A person is 6. Under some rules, anyone larger is easier to shoot.")
_LABELS = {"weapon": N_("Weapon"), "missile": N_("Missile"), "tradition": N_("Tradition")}
_TITLES = {
    "weapon": N_("Choose a weapon"),
    "missile": N_("Choose a missile weapon"),
    "tradition": N_("Choose a Tradition"),
}


def draw(page: Page, room: Rect, editor: Drafting, traits_scroll: Scroll) -> None:
    warrior, library = editor.draft, editor.app.library
    weapons = library.every(Weapon)
    _choice(page, room, editor, "weapon", [each for each in weapons if not each.range])
    _choice(page, room, editor, "missile", [None, *(each for each in weapons if each.range)])
    _choice(page, room, editor, "tradition", [None, *library.every(Tradition)])
    if warrior.tradition and not warrior.skills.magic:
        forms.note(page, room, _("To cast, it also needs a Magic skill: see Scores."), theme.BAD)
    elif warrior.tradition and sheet_of(warrior, editor.rules, WITH_SCORES).mindless:
        forms.note(page, room, _("Being mindless, it has no Resolve to cast with."), theme.BAD)
    left, right = columns(take_top(room, 150, 6), 2, 30)
    widgets.number(
        page,
        forms.labelled(page, left, _("Armour"), 100, _(_ARMOUR)),
        warrior.armour,
        range(5),
        partial(editor.set, "armour"),
    )
    widgets.number(
        page,
        forms.labelled(page, left, _("Size"), 100, _(_SIZE)),
        warrior.size,
        range(1, 17),
        partial(editor.set, "size"),
    )
    forms.switch(
        page,
        take_top(left, forms.ROW),
        _("Shield"),
        warrior.shield,
        partial(editor.set, "shield", not warrior.shield),
    )
    for pool in POOLS:
        _pool(page, right, editor, pool)
    forms.section(page, room, _("Traits"))
    traits = list(dict.fromkeys([*library.every(Trait), *warrior.traits]))
    for trait, cell in widgets.grid(page, room, traits_scroll, traits, 3, forms.ROW):
        forms.switch(
            page,
            cell,
            trait.shown_name,
            trait in warrior.traits,
            partial(_toggle, editor, trait),
            bundle_term(trait, editor.rules),
        )


def _choice(
    page: Page, room: Rect, editor: Drafting, key: str, stock: Sequence[Weapon | Tradition | None]
) -> None:
    chosen: Weapon | Tradition | None = getattr(editor.draft, key)

    def carry(weapon: Weapon) -> None:
        editor.set("missile" if weapon.range else "weapon", weapon)

    def pick() -> None:
        app, own = editor.app, _own(editor, stock)
        options = sorted(
            dict.fromkeys((*stock, chosen)), key=lambda each: (each is not None, each not in own)
        )
        entries = [Entry(each, *_offered(editor, key, each), is_own=each in own) for each in options]
        new = {} if key == "tradition" else {_("A new weapon…"): partial(make_on_the_way, app, Weapon, carry)}
        app.open(Menu(app, _(_TITLES[key]), entries, [chosen], partial(editor.set, key), new))

    name, text = _described(editor, key, chosen)
    label = (
        lead_in(name) + sheets.weapon_term(chosen).text.rstrip(".") if isinstance(chosen, Weapon) else name
    )
    widgets.button(
        page, forms.labelled(page, room, _(_LABELS[key]), 100), label, pick, tip=(name, text), size=21
    )


def _own(editor: Drafting, stock: Sequence[Weapon | Tradition | None]) -> list[Weapon | Tradition]:
    return [each for each in stock if each and is_own(each, editor.app.library)]


def _offered(editor: Drafting, key: str, item: Weapon | Tradition | None) -> tuple[str, str]:
    name, text = _described(editor, key, item)
    more = editor.cost_of(structs.replace(editor.draft, **{key: item})) - editor.draft.cost
    change = (
        ngettext("{n} point more", "{n} points more", more)
        if more > 0
        else ngettext("{n} point less", "{n} points less", -more)
    )
    dearer = f" · {change.format(n=abs(more))}" * bool(more)
    return name + dearer, text[:1].upper() + text[1:]


def _described(editor: Drafting, key: str, item: Weapon | Tradition | None) -> tuple[str, str]:
    """As the warrior's sheet would put it."""
    if not item:
        return _("None"), ""
    # Traditions are told apart even for one who has no magic skill yet.
    skills = structs.replace(editor.draft.skills, magic=max(1, editor.draft.skills.magic))
    sheet = sheet_of(structs.replace(editor.draft, skills=skills, **{key: item}), editor.rules, WITH_SCORES)
    text = sheets.weapon_term(item).text if isinstance(item, Weapon) else sheets.tradition_text(sheet, item)
    return item.shown_name, prose(
        text, *(ability_term(each, editor.rules, sheet).text for each in item.abilities)
    )


def _pool(page: Page, room: Rect, editor: Drafting, pool: PoolId) -> None:
    warrior, name = editor.draft, pool_name(pool, editor.rules)
    natural = sheet_of(structs.replace(warrior, **{pool: None}), editor.rules, WITH_SCORES).maximum[pool]
    fixed: int | None = getattr(warrior, pool)
    value = fixed or natural

    def step(by: int) -> None:
        editor.set(pool, None if value + by == natural else value + by)

    tip = (
        name,
        _(
            "The rules give {natural}. Any other number is fixed, whatever the attributes and the rules."
        ).format(natural=natural),
    )
    can = bool(natural) and value > 1, bool(natural) and value < MOST_POOL
    widgets.stepper(
        page,
        forms.labelled(page, room, name, 100),
        _("{value} fixed").format(value=value) if fixed else str(value),
        step,
        can=can,
        tip=tip,
    )


def _toggle(editor: Drafting, trait: Trait) -> None:
    traits = editor.draft.traits
    if trait in traits:
        editor.set("traits", tuple(each for each in traits if each != trait))
    elif len(traits) < MOST_TRAITS:
        editor.set("traits", (*traits, trait))
    else:
        editor.app.refuse(_("A warrior has {most_traits} traits at most.").format(most_traits=MOST_TRAITS))
