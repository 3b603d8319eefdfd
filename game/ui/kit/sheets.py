"""A warrior's sheet, for wherever one is shown."""

from collections.abc import Mapping
from typing import get_args

from pygame import Rect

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
from game.narration import glossary
from game.narration.actions import action_term
from game.narration.ratings import modes_of, ratings_of
from game.narration.words import Term, formula, listed, plain, pool_name, signed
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
    stakes: Mapping[PoolId, int] | None = None,
) -> None:
    """Cut from the top of `room`."""
    states = glossary.states(rules)
    for pool, (points, most) in pools.items():
        row, name = take_top(room, POOL_ROW), pool_name(pool, rules)
        has_states = pool == "health" or rules.fatigue == "states"
        low, down, _ = STATES[pool]
        terms = [term for state, term in states.items() if state in (low, down)]
        meaning = (
            " ".join(f"{term.name}: {term.text}" for term in terms)
            if has_states
            else action_term("endure", rules).text
        )
        page.control(row.copy(), tip=(name, meaning))
        page.icon(symbol(pool, rules), take_left(row, 24, 4).center, 24)
        if row.width > 250:
            page.label(name, take_left(row, round(page.width_of("Stamina", 19)) + 10), 19)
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
            page.text(name.upper(), (cell.centerx, cell.y + 14), 18, theme.LABEL, "bold", CENTRE)
            page.text(
                signed(getattr(warrior.attributes, name)),
                (cell.centerx, cell.y + 37),
                22,
                CREAM,
                "black",
                CENTRE,
            )
    rows = [("", "Attack", "Defence", "Damage")]
    for action, (_, attack, defence, hit) in ratings_of(sheet).items():
        if defence:
            rows.append((action, attack.text if attack else "–", defence.text, str(hit or "–")))
        elif attack and (action == "cast" or attack.bonus):  # Rally and Aid take a row only if a trait helps
            rows.append((action, attack.text, "", ""))
    for action, *values in rows:
        row = take_top(room, 28)
        if action:
            page.control(row.copy(), tip=action_term(action, rules))
            page.icon(action, (row.x + 12, row.centery), 24)
            page.text(action.title(), (row.x + 32, row.centery), 20)
        for value, cell in zip(values, columns(take_right(row, 250), 3, 0), strict=True):
            page.label(value, cell, 21 if action else 18, CREAM if action else theme.LABEL, "bold", CENTRE)


def _weapon(weapon: Weapon) -> Term:
    facts = [f"damage {weapon.damage}", *[f"reach {weapon.reach}"] * (weapon.reach > 1)]
    facts += [f"range {weapon.range}"] * bool(weapon.range) + [f"{signed(weapon.bonus)} to hit"] * bool(
        weapon.bonus
    )
    return Term(weapon.name or "Weapon", ", ".join(facts) + ".")


def belongings(sheet: Sheet) -> list[Term]:
    """Gear, traits and Tradition."""
    warrior = sheet.warrior
    found = [_weapon(weapon) for weapon in (warrior.weapon, warrior.missile) if weapon]
    found += [
        Term("Armour", f"{warrior.armour}{', and a shield' * warrior.shield}."),
        Term("Pace", f"{usual_pace(sheet)}."),
    ]
    found += [Term(trait.name, trait.text) for trait in warrior.traits]
    if school := warrior.tradition:
        found.append(Term(f"{school.name} {warrior.skills.magic}", _tradition_text(sheet, school)))
    return found


def _tradition_text(sheet: Sheet, school: Tradition) -> str:
    """Nothing is said of a Mode that the warrior cannot cast, but that it cannot."""
    if not (modes := modes_of(sheet)):
        return "It can cast no spell."
    rules = sheet.rules
    names = {mode: action_term(f"cast_{mode}", rules).name for mode in get_args(Mode)}
    leans = rules.tradition_bonus and school.favoured != school.weak
    sentences = [f"By {formula(school.attribute)}."]
    if leans and school.favoured in modes:
        sentences.append(f"Good at {names[school.favoured]}.")
    if leans and school.weak in modes:
        sentences.append(f"Weak at {names[school.weak]}.")
    if lacking := [name for mode, name in names.items() if mode not in modes]:
        sentences.append(f"No {listed(lacking, 'or')}.")
    if "attack" in modes:
        sentences.append(f"Its Attack takes {pool_name(school.pool, rules)}.")
    return " ".join(sentences)


def terms(page: Page, room: Rect, found: list[Term], colour: str = theme.LABEL, size: int = 20) -> None:
    """Each name run into its text, for as many as fit. Cut from the top of `room`."""
    for term in found:
        if room.height >= size:
            take_top(room, page.paragraph(((f"{term.name}: ", colour), (term.text, None)), room, size), 4)
