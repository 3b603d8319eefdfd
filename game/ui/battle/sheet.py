"""Any warrior's whole sheet, with its standing order."""

from collections.abc import Callable

from pygame import Rect

from game.battle.commands import Command, StandingOrder
from game.battle.fighter import Fighter
from game.battle.sheet import WITH_SCORES
from game.language import _, translated
from game.narration.glossary import ORDERS
from game.narration.words import Term, score_name
from game.saves.match import HUMAN
from game.ui.app import App
from game.ui.battle.conditions import conditions, uses_left
from game.ui.battle.conductor import Conductor
from game.ui.battle.counters import counters
from game.ui.battle.stage import piece_of
from game.ui.kit import column, sheets, theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_bottom, take_left, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.scene import Scene


class WarriorSheet(Scene):
    floats = True

    def __init__(self, app: App, conductor: Conductor, who: int, order: Callable[[Command], object]) -> None:
        super().__init__(app)
        self.conductor, self.who, self.order = conductor, who, order
        self.scroll = Scroll()

    def build(self, page: Page) -> None:
        battle = self.conductor.shown
        fighter = battle.fighters[self.who]
        warrior = fighter.sheet.warrior
        room = widgets.sheet(page, battle.name(self.who), self.close, 1400, 760)
        left = take_left(room, 330, 30)
        everyone = {
            each.number: battle.name(each.number)
            for each in battle.fighters
            if each.identity.form == "warrior" or each.status.present or each is fighter
        }
        widgets.carousel(page, take_bottom(left, 48, 10), everyone, self.who, self._turn_to)
        page.box(left, theme.PARCHMENT)
        sheets.miniature(page, warrior.look, fighter.side, (left.centerx, left.y + 290), 2.15)
        page.text(
            warrior.shown_name,
            (left.centerx, left.y + 375),
            28,
            theme.SEPIA,
            "serif",
            CENTRE,
            left.width - 40,
        )
        page.paragraph(
            translated(warrior.text),
            Rect(left.x + 22, left.y + 402, left.width - 44, left.height - 416),
            20,
            theme.FADED,
            align=CENTRE,
        )

        middle = take_left(room, 420, 34)
        sheets.pool_rows(page, middle, battle.rules, piece_of(fighter, 1).pools)
        take_top(middle, 10)
        sheets.ratings(page, middle, fighter.sheet, battle.world.complexity)
        take_top(middle, 12)
        skills = ", ".join(
            f"{score_name(name)} {value}"
            for name in warrior.skills.__struct_fields__
            if (value := getattr(warrior.skills, name))
        )
        tallies = [Term(_("Skills"), f"{skills}." if skills else _("none."))] * (
            battle.world.complexity >= WITH_SCORES
        )
        tallies += [Term(_("Actions"), f"{fighter.actions.left}.")]
        tallies += [
            Term(
                _("Hero Points"),
                _("{left} of {most}.").format(left=fighter.actions.hero_points, most=warrior.hero_points),
            )
        ] * bool(warrior.hero_points)
        sheets.terms(page, middle, tallies)

        if (
            battle.rules.oppose_cost
            and battle.pending
            and fighter.status.present
            and self.conductor.match.player_of(self.who) == HUMAN
        ):
            orders = take_bottom(room, 136, 8)
            widgets.heading(page, take_top(orders, 28, 4), _("Standing order: when attacked"))
            names = {key: _(term.name) for key, term in ORDERS.items()}
            widgets.choices(
                page,
                take_top(orders, 46, 6),
                names,
                fighter.guard.orders,
                lambda new: self.order(StandingOrder(self.who, new)),
            )
            page.paragraph(_(ORDERS[fighter.guard.orders].text), orders, 19, theme.DIM)
        self._particulars(page, room, fighter)

    def _particulars(self, page: Page, room: Rect, fighter: Fighter) -> None:
        battle, hint, is_foe = (
            self.conductor.shown,
            translated(fighter.sheet.warrior.hint),
            self._is_foe(fighter),
        )
        lasting = uses_left(battle, fighter) + sheets.belongings(fighter.sheet)
        lasting += [Term(_("Hint"), hint)] * bool(hint and not is_foe)
        parts = column.terms((each.term for each in conditions(battle, fighter)), theme.BAD)
        if is_foe and (ways := counters(battle, fighter)):
            parts += [column.heading(_("How to beat it"), 14 * bool(parts)), *column.terms(ways, theme.GOOD)]
            parts += [column.heading(_("What it has"), 14)]
        column.draw(page, room, self.scroll, parts + column.terms(lasting))

    def _is_foe(self, fighter: Fighter) -> bool:
        """Of the one person who plays; or in hot-seat, of the side that is to decide."""
        people, pending = self.conductor.match.human_sides, self.conductor.shown.pending
        reader = people[0] if len(people) == 1 else pending.side if people and pending else None
        return reader is not None and fighter.side != reader

    def _turn_to(self, who: int) -> None:
        self.who, self.scroll = who, Scroll()

    def intend(self, intent: str) -> None:
        super().intend("back" if intent == "sheet" else intent)
