"""What is said where there is nothing to forecast: a warrior, a hex, or the objective."""

from collections.abc import Iterator

from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.battle.battle import Battle
from game.battle.extras import Announcements
from game.battle.fighter import Fighter
from game.battle.systems.scenario_events import awaited
from game.battle.threat import threat_of, watched_by
from game.content.abilities import terrain_of
from game.content.model import Side
from game.hexes.grid import Hex
from game.language import _, in_a_sentence, listed, ngettext, translated
from game.narration.reference import terrain_text
from game.narration.scenario_events import event_term, event_terms
from game.narration.words import Term, action_count, lead_in, pool_name, prose, side_name
from game.ui.battle.conditions import conditions, fate_of, uses_left
from game.ui.battle.hazards import over
from game.ui.battle.plans import Plan
from game.ui.board.pieces import Piece
from game.ui.kit import sheets, theme, widgets
from game.ui.kit.layout import take_bottom, take_left, take_right, take_top
from game.ui.kit.page import Page
from game.ui.kit.symbols import symbol


def warrior_in_short(page: Page, room: Rect, battle: Battle, fighter: Fighter, piece: Piece) -> None:
    """Its pools, and what ails it."""
    top, colour = take_top(room, 34, 2), theme.SIDE_LIGHT[fighter.side]
    full = max(fighter.actions.left, battle.rules.actions)
    page.diamonds(take_right(top, full * 20).center, fighter.actions.left * fighter.status.able, full, 8)
    page.text(battle.name(fighter.number), top.midleft, 26, colour, "serif", most=top.width - 8)
    sheets.pool_rows(page, room, battle.rules, piece.pools)
    for each in conditions(battle, fighter):
        _line(page, room, each.icon, each.title, each.gist or each.text)
    for other in (each for each in battle.fighters if each.status.present and not each.status.able):
        if other.position.hex == fighter.position.hex and other is not fighter:
            lies = _("{who} lies here too.").format(who=battle.name(other.number))
            _line(page, room, symbol(fate_of(other), battle.rules), lies, "")
    take_top(room, 8)


def _line(page: Page, room: Rect, icon: str, name: str, meaning: str) -> None:
    """It wraps, as a line that was shrunk to fit could not be read."""
    spans = ((lead_in(name) if meaning else name, theme.LABEL), (meaning, None))
    row = take_top(room, page.height_of(spans, room.width - 28, 19), 3)
    page.icon(icon, (take_left(row, 24, 4).centerx, row.y + 12), 24)
    page.paragraph(spans, row, 19, theme.DIM)


def warrior(page: Page, room: Rect, battle: Battle, fighter: Fighter, piece: Piece) -> None:
    top = take_top(room, 84, 6)
    page.portrait(piece.look, fighter.side, take_left(top, 88, 10).center, 33)
    page.text(
        battle.name(fighter.number),
        (top.x, top.y + 24),
        29,
        theme.SIDE_LIGHT[fighter.side],
        "serif",
        most=top.width,
    )
    kind = fighter.sheet.warrior.shown_name
    role = side_name(fighter.side)
    if kind != battle.name(fighter.number):
        role = _("{side} {warrior}").format(side=role, warrior=in_a_sentence(kind))
    used = page.text(role, (top.x, top.y + 58), 20, theme.DIM, most=top.width - 110)
    full = max(fighter.actions.left, battle.rules.actions)
    page.diamonds(
        (top.x + used + 14 + full * 10, top.y + 58), fighter.actions.left * fighter.status.able, full, 8
    )
    sheets.pool_rows(page, room, battle.rules, piece.pools)
    take_top(room, 8)
    # What ails it matters more than the last rows of a long table.
    ailments = [each.term for each in conditions(battle, fighter)]
    kept = take_bottom(room, 38 + 29 * len(ailments)).height
    sheets.ratings(page, room, fighter.sheet, battle.world.complexity)
    room.height += kept
    take_top(room, 10)
    sheets.terms(page, room, ailments, theme.BAD, 19)
    sheets.terms(page, room, uses_left(battle, fighter) + sheets.belongings(fighter.sheet), size=19)


def is_notable(battle: Battle, spot: Hex) -> bool:
    """Whether it is anything but open ground."""
    tile = battle.board.tiles[spot]
    plain = tile.cost == 1 and not (tile.cover or tile.blocks_sight or battle.world.book.ground(tile))
    return not plain or any(_warnings(battle, spot, measured=False))


def ground(page: Page, room: Rect, battle: Battle, spot: Hex) -> None:
    world, tile = battle.world, battle.board.tiles[spot]
    laid = next((each for each in reversed(world.ground.overlays) if spot in each.hexes), None)
    scenario = battle.setup.scenario
    kind = terrain_of(tile, world.book.terrain.values() if laid else scenario.terrain) or scenario.terrain[0]
    widgets.heading(
        page,
        take_top(room, 28, 2),
        _("{hex} · {terrain} · height {level}").format(
            hex=battle.board.name(spot), terrain=kind.shown_name, level=tile.level
        ),
    )
    lasts = laid and laid.until is not None and _("It goes as round {n} ends.").format(n=laid.until)
    take_top(room, page.paragraph(prose(terrain_text(kind, battle.world.book), lasts), room, 20), 12)
    for warning in _warnings(battle, spot, measured=True):
        take_top(room, page.paragraph(warning, room, 20, theme.BAD, "bold"), 8)


def _warnings(battle: Battle, spot: Hex, measured: bool) -> Iterator[str]:
    world = battle.world
    for cue in awaited(world):
        if cue.event.has_effect and ((cue.on | cue.hexes) >> spot & 1 or spot in cue.arrivals.values()):
            name, text = event_term(cue, battle.setup.scenario, battle.rules)
            yield _("{name}: {text}").format(name=name, text=text)
    # What it would do is told of whoever stands there, or else of whoever might go there.
    there = (each for each in world.fighters if each.status.able and each.position.hex == spot)
    victim = next(there, battle.actor)
    harms = [each.words for each in over(battle, victim, spot)] if victim and measured else []
    yield from harms
    for fighter, announced in () if harms else world.having(Announcements):
        for each in announced.waiting:
            if spot in each.hexes:
                template = _("{who}’s {action} lands here as its next turn starts.")
                yield template.format(
                    who=battle.name(fighter.number), action=world.book.actions[each.act.action].shown_name
                )
    for fighter in world.fighters if world.book.has_watchers and not world.occupied >> spot & 1 else ():
        is_foe = not battle.actor or fighter.side != battle.actor.side
        if is_foe and watched_by(world, fighter) >> spot & 1:
            yield _("{who} watches this hex.").format(who=battle.name(fighter.number))


def threat(page: Page, room: Rect, battle: Battle, of: Side, spot: Hex | None) -> None:
    able = (each for each in battle.world.present[of] if each.status.able)
    if one := next((battle.name(each.number) for each in able if each.position.hex == spot), ""):
        title = _("Threat from {who}")
        legend = _("Each number is the {pool} that {who} alone would take from you there next turn.")
    else:
        title = _("Threat from all foes")
        legend = _("Each number is a sum: the {pool} lost there next turn if every foe in reach attacks you.")
    widgets.heading(page, take_top(room, 28, 2), title.format(who=one), theme.BAD)
    reaches = {
        battle.name(foe.number): threat_of(battle.world, foe)
        for foe in battle.world.present[of]
        if foe.status.able
    }
    pointed = 0 if spot is None or one else battle.board.passable & 1 << spot
    kinds = _("{who} can attack here hand to hand."), _("{who} can attack here from afar.")
    told = [
        words.format(who=listed(names))
        for index, words in enumerate(kinds)
        if (names := [name for name, masks in reaches.items() if masks[index] & pointed])
    ]
    words = prose(legend.format(pool=pool_name("health", battle.rules), who=one), *told)
    take_top(room, page.paragraph(words, room, 19, theme.DIM), 8)


def way(page: Page, room: Rect, plan: Plan) -> None:
    widgets.heading(page, take_top(room, 28, 2), _("Move"))
    row = take_top(room, 34)
    page.diamonds((row.x + 13 * plan.price, row.centery), plan.price, radius=11)
    price = action_count(plan.price)
    facts = ngettext(
        "{price}: {n} hex, for {cost} Pace", "{price}: {n} hexes, for {cost} Pace", len(plan.way.path)
    ).format(n=len(plan.way.path), price=price, cost=plan.way.cost)
    page.text(
        facts,
        (row.x + 27 * plan.price + 8, row.centery),
        22,
        CREAM,
        "bold",
        most=row.width - 27 * plan.price - 8,
    )
    if plan.on_the_way:
        take_top(room, page.paragraph(plan.on_the_way, room, 20, theme.BAD, "bold"))
    take_top(room, 12)
    if plan.danger:
        box = take_top(room, page.height_of(plan.danger, room.width - 24, 21, "bold") + 14, 10)
        page.box(box, theme.DANGER)
        page.paragraph(plan.danger, box.inflate(-24, -14), 21, theme.DANGER.ink, "bold")


def refusal(page: Page, room: Rect, why: str) -> None:
    """Quietly, as the player has only pointed."""
    take_top(room, page.paragraph(why, room, 20, theme.DIM), 6)


def section(page: Page, room: Rect, term: Term) -> None:
    if room.height >= 30 + page.height_of(term.text, room.width, 20):
        widgets.heading(page, take_top(room, 28, 2), term.name)
        take_top(room, page.paragraph(term.text, room, 20), 12)


def opening(page: Page, room: Rect, to_win: str, advice: Term | None) -> None:
    """Until the first roll gives the log something to show."""
    term = advice or Term(_("To win"), to_win)
    widgets.heading(page, take_top(room, 28, 2), term.name)
    take_top(room, page.paragraph(term.text, room, 20, theme.DIM))


def briefing(page: Page, room: Rect, battle: Battle, to_win: str, advice: list[Term]) -> None:
    scenario = battle.setup.scenario
    page.text(scenario.shown_name, take_top(room, 40, 2).midleft, 29, GOLD, "serif", most=room.width)
    take_top(room, page.paragraph(translated(scenario.text), room.move_to(height=160), 20, theme.DIM), 12)
    section(page, room, Term(_("To win"), to_win))
    if (coming := event_terms(scenario, battle.rules, but=battle.world.happened)) and room.height >= 60:
        widgets.heading(page, take_top(room, 28, 2), _("Still to come"))
        sheets.terms(page, room, coming, size=19)
        take_top(room, 8)
    for term in advice:
        section(page, room, term)
