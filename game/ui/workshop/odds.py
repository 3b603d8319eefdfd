"""The same check under every ruleset, side by side."""

from functools import partial

from pygame import Rect

from game.battle.checks import Check
from game.content.library import standard_library, tabletop_rulesets
from game.content.model import ContentError
from game.content.replacements import vouch_for
from game.content.resolvers import resolver_of
from game.content.rules import Rules
from game.content.warriors import Warrior
from game.dice.chances import Ratio
from game.dice.results import GRADES, Grade
from game.lab import odds
from game.language import _, translated
from game.language.figures import per_cent
from game.narration import glossary
from game.narration.words import advantages, grade_name, percent, signed
from game.ui.app import App
from game.ui.dialogs import Picker
from game.ui.kit import theme, widgets
from game.ui.kit.grade_bars import grade_bar, swatch
from game.ui.kit.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, RIGHT, Page
from game.ui.layer import Renewal
from game.ui.own_files import READ_AGAIN, replacements_line
from game.ui.scene import Scene
from game.ui.screens.rulesets import rulesets
from game.ui.workshop.asking import Asked, ask, check_under
from game.ui.workshop.chances import OUTCOMES, Curve, plot_curves, sample
from game.ui.workshop.plotting import GRID, PENS, Pen

FIRST_PAIR = ("knight", "berserker")
NAME_WIDTH, EDGE_WIDTH, GRADES_WIDTH = 280, 60, 520
SINGLED = theme.flat("#fff8e2", edge=theme.RULED)


class Odds(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        readable = {rules.id: rules for rules in rulesets(app)}
        self.shown = [readable.pop(key) for key in tabletop_rulesets() if key in readable]
        self.house_rules = list(readable.values())
        warriors = sorted(app.library.every(Warrior), key=lambda each: each.id not in FIRST_PAIR)
        self.asked = Asked(
            warriors[1], warriors[0], tuple(self.shown), odds.usual_blow(standard_library().rules())
        )
        self.outcome = next(iter(OUTCOMES))
        #: The ruleset whose curve stands out from the rest.
        self.singled: Rules | None = None

    def files_changed(self, renewed: Renewal) -> None:
        self.shown, self.singled = list(map(renewed, self.shown)), renewed(self.singled)
        self.house_rules = [each for each in rulesets(self.app) if each.id not in tabletop_rulesets()]
        self._change("rulesets", tuple(self.shown))
        for role in ("attacker", "defender"):
            self._change(role, renewed(getattr(self.asked, role)))

    def rules_in_play(self) -> Rules | None:
        return self.singled

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, _("The odds"), self.close)
        side = take_left(room, 380, 24)
        more = take_bottom(side, 50, 8)
        ask(page, side, self.app, self.asked, self._change)
        widgets.button(page, more, _("Add or remove a house rule…"), self._pick, icon="dice", size=20)

        sources = [*self.shown, *(self.asked.attacker, self.asked.defender) * self.asked.between_warriors]
        replacements_line(page, room, self.app, sources)
        page.box(room, theme.PARCHMENT)
        room.inflate_ip(-44, -28)
        try:
            vouch_for(self.app.library, sources)
        except ContentError as mistake:
            page.paragraph(f"{mistake}\n{_(READ_AGAIN)}", room, 23, theme.BAD_INK)
            return
        _headings(page, take_top(room, 32))
        curves = []
        for pen, rules in zip(PENS, self.shown, strict=False):
            check = check_under(rules, self.asked)
            self._row(page, take_top(room, 40 if len(self.shown) < 8 else 34), pen, rules, check)
            if isinstance(check, Check):
                curves.append(Curve(pen, rules, check, faint=self.singled not in (None, rules)))
        take_top(room, 14)
        row = take_top(room, 42, 10)
        page.label(_("The chance of"), take_left(row, 170, 14), 24, theme.SEPIA, "serif")
        widgets.choices(
            page,
            row,
            {grades: _(name) for grades, name in OUTCOMES.items()},
            self.outcome,
            self._plot,
            size=19,
        )
        caption = _("Edge. Large marks show this check. Press a ruleset above to single out its curve.")
        page.text(caption, take_bottom(room, 24).center, 19, theme.FADED, align=CENTRE)
        plot_curves(page, room, curves, self.outcome)

    def _row(self, page: Page, row: Rect, pen: Pen, rules: Rules, check: Check | str) -> None:
        if rules == self.singled:
            page.box(row.inflate(12, 0), SINGLED)
        else:
            page.fill(Rect(row.x, row.y, row.width, 1), GRID)
        name = take_left(row, NAME_WIDTH)
        page.control(
            name.copy(), partial(self._single, rules), tip=(rules.shown_name, translated(rules.text))
        )
        sample(page, take_left(name, 64, 8), pen)
        if isinstance(check, Check) and isinstance(dice := resolver_of(rules), Ratio):
            one_roll = _("{chance} a roll").format(chance=per_cent(dice.percent(check.edge)))
            page.text(one_roll, take_right(name, 84, 4).midright, 18, theme.FADED, align=RIGHT)
        page.text(rules.shown_name, name.midleft, 22, pen.colour, "serif", most=name.width)
        if isinstance(check, str):
            page.text(check, row.move(16, 0).midleft, 19, theme.FADED, most=row.width - 16)
            return
        edge, chances = take_left(row, EDGE_WIDTH, 8), odds.grades(rules, check)
        page.text(signed(check.edge), edge.center, 22, theme.SEPIA, "black", CENTRE)
        page.control(
            edge,
            tip=(_("Edge {number}").format(number=signed(check.edge)), _reckoning(rules, check, self.asked)),
        )
        for chance, cell in zip(chances.values(), _grade_cells(row), strict=True):
            text, colour = (percent(chance), theme.SEPIA) if chance else ("–", theme.FADED)
            page.text(text, cell.midright, 20, colour, "bold", RIGHT)
        grade_bar(page, row.inflate(0, 24 - row.height), chances)

    def _change(self, name: str, value: object) -> None:
        self.asked = self.asked.changed(name, value)

    def _plot(self, outcome: tuple[Grade, ...]) -> None:
        self.outcome = outcome

    def _single(self, rules: Rules) -> None:
        self.singled = None if rules == self.singled else rules

    def _pick(self) -> None:
        options = {
            rules: (
                (_("Remove {rules}") if rules in self.shown else _("Add {rules}")).format(
                    rules=rules.shown_name
                ),
                translated(rules.text),
            )
            for rules in self.house_rules
        }
        self.app.open(Picker(self.app, _("House rules"), options, None, self._toggle))

    def _toggle(self, rules: Rules) -> None:
        self.singled = None
        if rules in self.shown:
            self.shown.remove(rules)
        elif len(self.shown) < len(PENS):
            self.shown.append(rules)
        else:
            self.app.refuse(
                _("The chart has room for {count} rulesets. Remove a house rule first.").format(
                    count=len(PENS)
                )
            )
        self._change("rulesets", tuple(self.shown))


def _grade_cells(row: Rect) -> list[Rect]:
    """Cut from the right of `row`."""
    return columns(take_right(row, GRADES_WIDTH, 4), len(GRADES), 0)


def _headings(page: Page, row: Rect) -> None:
    page.label(_("Ruleset"), take_left(row, NAME_WIDTH), 19, theme.FADED, "bold")
    page.text(_("Edge"), take_left(row, EDGE_WIDTH).center, 19, theme.FADED, "bold", CENTRE)
    for grade, cell in zip(GRADES, _grade_cells(row), strict=True):
        name, room = grade_name(grade), cell.width - 24
        width = page.in_usual_type().text(name, cell.midright, 19, theme.FADED, "bold", RIGHT, room)
        swatch(page, Rect(cell.right - width - 19, cell.centery - 7, 14, 14), grade)


def _reckoning(rules: Rules, check: Check, asked: Asked) -> str:
    book = odds.book_for(rules, asked.attacker, asked.defender)
    roles = _("Attacker"), _("Defender")
    lines = [
        f"{glossary.modifier(name, check, book, *roles).name} {signed(value)}"
        for name, value in check.modifiers
    ]
    return "\n".join(lines + [advantages(check.advantage)] * bool(check.advantage))
