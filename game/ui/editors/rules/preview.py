"""What a thing comes to: its words, its forecast and its price, and the way to try it."""

from functools import partial

from msgspec import structs
from pygame import Rect

from game.art.palette import GOLD
from game.authoring.house_rules import latest_rules
from game.content.abilities import Ability, Terrain
from game.content.library import Library
from game.content.model import Side
from game.content.rules import Rules
from game.content.warriors import Warrior, Weapon
from game.lab import trying
from game.lab.trying import Glance, Subject, Trial
from game.language import _
from game.narration.headlines import Figure
from game.narration.words import grade_name, percent, prose, tenths
from game.ui.app import App
from game.ui.editors.board.canvas import stamp
from game.ui.editors.roster import Roster, roster, usual_warrior
from game.ui.editors.rules import catalogue
from game.ui.editors.rules.fight import TrialFight
from game.ui.kit import theme, widgets
from game.ui.kit.grade_bars import grade_bar, spread
from game.ui.kit.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, RIGHT, Page
from game.ui.kit.symbols import emblem
from game.ui.screens.rulesets import pick_rules

#: The intent that starts the fight. It is on T, as a rule.
TRY = "threat"
FIGURES, BAR, LINE = 66, 28, 25


def _plain(library: Library) -> Warrior:
    """With no signatures, which would be taken for the work of what is being tried."""
    return structs.replace(usual_warrior(library), abilities=())


class Preview:
    def __init__(self, app: App) -> None:
        self.app, self.rules, self.foe = app, latest_rules(app.library), _plain(app.library)
        #: None is a plain warrior, or one who can make use of it.
        self.owner: Warrior | None = None
        self._suited: tuple[object, Warrior] = None, self.foe
        #: What the last drawing left of the parchment, and what that was of.
        self.spare: tuple[Rect, Trial] | None = None

    def trial(self, subject: Subject) -> Trial:
        if not self.owner and self._suited[0] != (subject, self.rules):
            library = self.app.library
            usual = _plain(library)
            self._suited = (
                (subject, self.rules),
                trying.suited(subject, [usual, *roster(library)], self.rules),
            )
        return Trial(subject, self.owner or self._suited[1], self.foe, self.rules)

    def draw(self, page: Page, room: Rect, subject: Subject) -> None:
        trial, fault = self.trial(subject), trying.why_not(subject)
        widgets.button(
            page,
            take_bottom(room, 56, 8),
            _("Try it"),
            lambda: self.app.open(TrialFight(self.app, trial)),
            style=theme.PRIMARY,
            icon="clash",
            key=TRY,
            size=28,
            face="serif",
            barred=fault,
            tip=(
                _("Try it"),
                _("A small fight with it as it stands, saved or not. Then you come back here."),
            ),
        )
        self._terms(page, take_bottom(room, 44, 8), trial)
        if not fault and (prices := trying.prices(subject, trial.owner)):
            _price(page, take_bottom(room, 44, 8), trial.owner, *prices)
        page.box(room, theme.PARCHMENT)
        room = room.inflate(-44, -32)
        _words(page, room, subject, self.rules)
        if isinstance(subject, Weapon) and subject.dice:
            spread(page, take_top(room, 70, 8), dict(subject.dice.chances()))
        if fault:
            page.paragraph(fault, room, 19, theme.FADED)
        else:
            _forecasts(page, room, trial)
        self.spare = None if fault else (room, trial)

    def _terms(self, page: Page, row: Rect, trial: Trial) -> None:
        app, (own, foe, rules) = self.app, columns(row, 3, 6)
        parties: tuple[tuple[Rect, Warrior, Side, str, str], ...] = (
            (own, trial.owner, "blue", "owner", _("Who has it")),
            (foe, trial.foe, "amber", "foe", _("Against whom")),
        )
        for cell, warrior, side, key, title in parties:
            page.box(cell, theme.BUTTON)
            menu = partial(Roster, app, title, side, warrior, partial(setattr, self, key))
            page.control(cell, partial(lambda menu: app.open(menu()), menu), tip=(title, warrior.shown_name))
            page.portrait(warrior.look, side, take_left(cell, 46).center, 15)
            page.label(warrior.shown_name, cell, 20, face="bold")
        choose = partial(pick_rules, app, _("Show it under…"), self.rules, partial(setattr, self, "rules"))
        widgets.button(
            page,
            rules,
            self.rules.shown_name,
            choose,
            icon="dice",
            size=20,
            tip=(_("Rules"), self.rules.shown_name),
        )


def emblem_of(page: Page, rect: Rect, subject: Subject) -> None:
    if isinstance(subject, Terrain):
        size = rect.height / 130
        page.sprite(
            stamp(subject.tile(0), round(size * page.scale, 2)), (rect.centerx, rect.centery + 10 * size)
        )
    else:
        page.icon(catalogue.icon_of(subject), rect.center, rect.height)


def _words(page: Page, room: Rect, subject: Subject, rules: Rules) -> None:
    side = 84 if isinstance(subject, Terrain) else 44
    top, text = take_top(room, side, 8), catalogue.words_of(subject, rules)
    emblem_of(page, take_left(top, side, 12), subject)
    page.text(subject.shown_name, top.midleft, 29, theme.SEPIA, "serif", most=top.width)
    most = room.height - 2 * (FIGURES + BAR)
    size = 21 if page.height_of(text, room.width, 21) <= most - 120 else 19
    used = take_top(room, page.paragraph(text, room.move_to(height=most), size, theme.SEPIA), 10)
    if page.height_of(text, room.width, size) > most:
        page.control(used, tip=(subject.shown_name, text))


def _price(page: Page, row: Rect, owner: Warrior, without: float, with_it: float) -> None:
    page.box(row, theme.WELL)
    text = _(
        "{name} is worth {before:.1f} points without it, and {after:.1f} with it, under the usual rules."
    )
    is_free = not round(with_it - without, 1)
    why = is_free and _("The points formula finds it no better than what that warrior can do already.")
    page.control(
        row, tip=(_("Price"), prose(text.format(name=owner.shown_name, before=without, after=with_it), why))
    )
    row = row.inflate(-28, 0)
    more = _("No more") if is_free else _("{change} points").format(change=tenths(with_it - without))
    take_right(row, round(page.text(more, row.midright, 27, GOLD, "serif", RIGHT)), 10)
    page.label(_("Price, for {name}").format(name=owner.shown_name), row, 21, theme.LABEL, "bold")


def _forecasts(page: Page, room: Rect, trial: Trial) -> None:
    found = trying.glances(trial)
    if lacking := trying.lacking(trial):
        widgets.heading(page, take_top(room, 28, 4), _("In the test"), theme.FADED)
        take_top(room, page.paragraph(lacking, room, 20, theme.FADED), 8)
    elif not found:
        widgets.heading(page, take_top(room, 28, 4), _("Forecast"), theme.FADED)
        is_action = isinstance(trial.subject, Ability) and trial.subject.when == "turn"
        text = (
            _("{name} cannot use it here. Choose another warrior or other rules below.").format(
                name=trial.owner.shown_name
            )
            if is_action
            else _("It changes neither side’s first attack. Try it to see it work.")
        )
        take_top(room, page.paragraph(text, room, 20, theme.FADED))
    for place, glance in enumerate(found, 1):
        if room.height >= 28 + FIGURES:
            _forecast(page, room, glance, trial.rules, is_last=place == len(found))


def _forecast(page: Page, room: Rect, glance: Glance, rules: Rules, is_last: bool) -> None:
    told = glance.told
    headline = told.columns[0].headline
    widgets.heading(page, take_top(room, 28), glance.title, theme.FADED)
    if figures := headline.figures:
        before = glance.before.told.columns[0].headline.figures if glance.before else []
        for figure, cell in zip(figures, columns(take_top(room, FIGURES), len(figures)), strict=True):
            was = next((each.value for each in before if each.caption == figure.caption), None)
            _figure(page.in_usual_type(), cell, figure, was, rules)
    if glance.chances and room.height >= BAR:
        bar = take_top(room, BAR, 6)
        grades = ", ".join(
            f"{grade_name(grade)} {percent(chance)}" for grade, chance in glance.chances.items()
        )
        page.control(bar, tip=(glance.title, grades))
        grade_bar(page, bar, glance.chances, figures=True)
    lines = [(row.label, percent(row.chances[0], 0), row.text) for row in told.rows if row.chances[0]]
    for name, chance, text in lines if is_last and len(lines) * LINE <= room.height else ():
        row = take_top(room, LINE)
        page.control(row.copy(), tip=(name, text))
        page.label(name, take_left(row, 92), 18, theme.SEPIA, "bold")
        page.label(chance, take_left(row, 46, 12), 18, theme.SEPIA, "bold", RIGHT)
        page.label(text, row, 18, theme.SEPIA)
    rest = "\n".join(filter(None, ("" if lines else told.costs, told.landing, *told.later)))
    if is_last and rest and room.height >= LINE:
        take_top(room, page.paragraph(rest, room.move(0, 2), 19, theme.FADED if lines else theme.SEPIA))


def _figure(page: Page, cell: Rect, figure: Figure, was: str | None, rules: Rules) -> None:
    ink = theme.BAD_INK if figure.tone == "risk" else theme.SEPIA
    left = cell.centerx - (round(page.width_of(figure.value, 32, "black")) + 30) // 2
    page.icon(emblem(figure.about, rules), (left + 13, cell.y + 20), 26)
    page.text(figure.value, (left + 30, cell.y + 20), 32, ink, "black")
    differs = was not in (None, figure.value)
    caption = (
        _("{caption}, was {value}").format(caption=figure.caption, value=was) if differs else figure.caption
    )
    page.text(caption, (cell.centerx, cell.y + 49), 18, theme.FADED, "bold", CENTRE, cell.width)
