"""A warrior's sheet, for wherever one is shown."""

from collections.abc import Mapping
from typing import get_args

from pygame import Rect

from game.art.emblems import rating_icon
from game.art.figures import figure
from game.art.palette import CREAM, POOL
from game.battle.ratings import usual_pace
from game.battle.sheet import WITH_SCORES, Sheet
from game.battle.systems.states import STATES
from game.content.looks import Look
from game.content.model import POOLS, Mode, PoolId, Side
from game.content.rules import Rules
from game.content.sums import ATTRIBUTES
from game.content.warriors import Tradition, Weapon
from game.language import _, listed, translated
from game.narration import glossary
from game.narration.abilities import ability_term, spell_terms
from game.narration.actions import action_term
from game.narration.belongings import by_name, special_terms, stat_terms
from game.narration.ratings import Rated, modes_of, ratings_of, spells_of
from game.narration.spells import gist, own_spells
from game.narration.words import Term, lead_in, mode_name, plain, pool_name, prose, score_name, signed
from game.ui.kit import theme
from game.ui.kit.layout import columns, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, RIGHT, At, Page
from game.ui.kit.symbols import symbol

POOL_ROW = 34


def miniature(page: Page, look: Look, side: Side, foot: At, size: float, facing: int = 1) -> None:
    """At size 1 it is about 110 points tall."""
    page.sprite(figure(look, side, round(size * page.scale, 2), facing), foot)


def pool_rows(
    page: Page,
    room: Rect,
    rules: Rules,
    pools: Mapping[PoolId, tuple[int, int]],
    stakes: Mapping[PoolId, float] | None = None,
) -> None:
    """Cut from the top of `room`."""
    states = glossary.states(rules)
    for pool, (points, most) in pools.items():
        row, name = take_top(room, POOL_ROW), pool_name(pool, rules)
        has_states = pool in rules.felling
        rule = _("At 0 {pool} a warrior falls.").format(pool=name)
        low, down = STATES[pool][:2]
        terms = [term for state, term in states.items() if state in (low, down)]
        meaning = (
            "\n".join([rule, *(lead_in(term.name) + term.text for term in terms)])
            if has_states
            else action_term("endure", rules).text
        )
        page.control(row.copy(), tip=(name, meaning))
        page.icon(symbol(pool, rules), take_left(row, 24, 4).center, 24)
        if row.width > 250:
            page.label(
                name,
                take_left(row, round(max(page.width_of(pool_name(each, rules), 19) for each in POOLS)) + 10),
                19,
            )
        figures = take_right(
            row, max(64, round(page.width_of("00", 25, "black") + page.width_of("/00", 19))), 6
        )
        width = page.text(f"/{most}", (figures.right, figures.centery + 2), 19, theme.DIM, align=RIGHT)
        page.text(plain(points), (figures.right - width, figures.centery), 25, CREAM, "black", RIGHT)
        stake = (stakes or {}).get(pool, 0) / most
        page.bar(
            row.inflate(0, 20 - POOL_ROW), POOL[pool], points / most, stake, rules.low_share * has_states
        )


def full_pools(sheet: Sheet) -> dict[PoolId, tuple[int, int]]:
    return {
        pool: (most, most)
        for pool in POOLS
        if (most := sheet.maximum[pool]) and (sheet.has_pools or pool == "health")
    }


def ratings(page: Page, room: Rect, sheet: Sheet, complexity: int) -> None:
    """Attributes, and then each action's rating, defence and hit. Cut from the top of `room`."""
    warrior, rules = sheet.warrior, sheet.rules
    if complexity >= WITH_SCORES:
        for name, cell in zip(ATTRIBUTES, columns(take_top(room, 52, 8), len(ATTRIBUTES), 4), strict=True):
            page.box(cell, theme.WELL)
            page.text(score_name(name), (cell.centerx, cell.y + 14), 18, theme.LABEL, "bold", CENTRE)
            page.text(
                signed(getattr(warrior.attributes, name)),
                (cell.centerx, cell.y + 37),
                22,
                CREAM,
                "black",
                CENTRE,
            )
        if scores := stat_terms(sheet):
            runs = tuple(
                run for name, score in scores for run in ((f"{name} ", theme.LABEL), (f"{score}    ", CREAM))
            )
            row = take_top(room, page.paragraph(runs, room, 20), 6)
            if told := "\n".join(
                lead_in(each.shown_name) + translated(each.text) for each in rules.stats if each.text
            ):
                page.control(row, tip=(rules.shown_name, told))
    rows: list[tuple[Rated | None, str, str, str]] = [(None, _("Attack"), _("Defence"), _("Damage"))]
    for rated in ratings_of(sheet).values():
        attack, ability = rated.attack, rated.ability
        if rated.defence:
            rows.append((rated, attack.text if attack else "–", rated.defence.text, rated.hit_text or "–"))
        # What everyone has, and nobody defends against, takes a row only if something helps it.
        elif attack and (ability.mode or attack.bonus or ability not in rules.abilities):
            rows.append((rated, attack.text, "", rated.hit_text))
    for action, *values in rows[: max(0, room.height // 28)]:
        row = take_top(room, 28)
        if action:
            shared = action.ability.mode and spell_terms(spells_of(sheet), rules, sheet)[0]
            page.control(
                row.copy(), tip=(action.name, shared or ability_term(action.ability, rules, sheet).text)
            )
            page.icon(rating_icon(action.ability), (row.x + 12, row.centery), 24)
            page.text(action.name, (row.x + 32, row.centery), 20, most=row.width - 274)
        for value, cell in zip(values, columns(take_right(row, 250), 3, 0), strict=True):
            page.label(value, cell, 21 if action else 18, CREAM if action else theme.LABEL, "bold", CENTRE)


def weapon_term(weapon: Weapon) -> Term:
    facts = [
        _("damage {damage}").format(damage=weapon.damage),
        *[_("reach {reach}").format(reach=weapon.reach)] * (weapon.reach > 1),
    ]
    facts += [_("range {range}").format(range=weapon.range)] * bool(weapon.range) + [
        _("{number} to hit").format(number=signed(weapon.bonus))
    ] * bool(weapon.bonus)
    return Term(weapon.shown_name or _("Weapon"), ", ".join(facts) + ".")


def belongings(sheet: Sheet) -> list[Term]:
    """Gear, traits, abilities and Tradition."""
    warrior = sheet.warrior
    found = [weapon_term(weapon) for weapon in (warrior.weapon, warrior.missile) if weapon]
    found += [
        Term(
            _("Armour"),
            (_("{armour}, and a shield.") if warrior.shield else "{armour}.").format(armour=warrior.armour),
        ),
        Term(_("Pace"), f"{usual_pace(sheet)}."),
    ]
    found = by_name(found + special_terms(sheet))
    if school := warrior.tradition:
        found.append(Term(f"{school.shown_name} {warrior.skills.magic}", tradition_text(sheet, school)))
        found += [Term(each.ability.shown_name, gist(each)) for each in own_spells(sheet)]
    return found


def tradition_text(sheet: Sheet, school: Tradition) -> str:
    """Nothing is said of a Mode that the warrior cannot cast, but that it cannot."""
    if not (modes := modes_of(sheet)):
        return _("It can cast no spell.")
    rules = sheet.rules
    leans = rules.tradition_bonus and school.favoured != school.weak
    lacking = [mode_name(mode) for mode in get_args(Mode) if mode not in modes]
    return prose(
        _("By {attribute}.").format(attribute=score_name(school.attribute)),
        leans and school.favoured in modes and _("Good at {mode}.").format(mode=mode_name(school.favoured)),
        leans and school.weak in modes and _("Weak at {mode}.").format(mode=mode_name(school.weak)),
        lacking and _("No {modes}.").format(modes=listed(lacking, "or")),
        "attack" in modes and _("Its Attack takes {pool}.").format(pool=pool_name(school.pool, rules)),
    )


def terms(page: Page, room: Rect, found: list[Term], colour: str = theme.LABEL, size: int = 20) -> None:
    """Each name run into its text. Cut from the top of `room`.

    Where room is short, a term gets one line, and those that are left share the last. Their tips have it all.
    """
    line = page.height_of("A", room.width, size) + 4
    for place, term in enumerate(found):
        rest, runs = found[place + 1 :], ((lead_in(term.name), colour), (term.text, None))
        if room.height < size:
            return
        if page.height_of(runs, room.width, size) + line * len(rest) <= room.height + 4:
            take_top(room, page.paragraph(runs, room, size), 4)
            continue
        row = take_top(room, line - 4, 4)
        if rest and room.height < size:
            names = ", ".join(each.name for each in found[place:])
            page.control(
                row.copy(), tip=(_("Also"), "\n".join(lead_in(name) + text for name, text in found[place:]))
            )
            more = _("{name}, and {n} more").format(name=term.name, n=len(rest))
            page.text(
                names if page.width_of(names, size) <= row.width else more,
                row.midleft,
                size,
                colour,
                most=row.width,
            )
            return
        page.control(row.copy(), tip=term)
        take_left(row, round(page.text(runs[0][0], row.midleft, size, colour, most=row.width)))
        text = term.text
        if page.width_of(text, size) > 1.2 * row.width:  # it would be too small to read, and cut all the same
            text = page.lines_of(text, row.width - size, size)[0].rstrip(" .,:;") + "…"
        page.text(text, row.midleft, size, most=row.width)
