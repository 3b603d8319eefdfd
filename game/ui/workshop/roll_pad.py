"""Typing a ruleset's own dice, with their odds shown as they are typed."""

from collections.abc import Callable
from functools import lru_cache, partial

from msgspec import structs
from pygame import Rect

from game.art.palette import CREAM
from game.content.formulas import MOST_CHARACTERS
from game.content.library import standard_library
from game.content.own_dice import TESTED, NamedPool, OwnDice
from game.content.own_stats import OwnStats
from game.content.reading import fold
from game.content.roll_reading import MOST_POOLS, first_spread, reading_of
from game.content.rules import Rules
from game.dice.results import GRADES
from game.lab import odds
from game.language import N_, _, translated
from game.narration.own_dice import pools_text, tests_text
from game.narration.words import grade_name, prose, signed
from game.ui.app import App
from game.ui.dialogs import Picker
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Field
from game.ui.kit.grade_bars import spread
from game.ui.kit.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, RIGHT, Page
from game.ui.scene import Scene
from game.ui.workshop.chances import OUTCOMES, Curve, grade_key, named_bar, plot_curves, sample
from game.ui.workshop.plotting import PENS

ROW = 46
EDGES = (-6, -3, 0, 3, 6)
FIRST_DICE = OwnDice((NamedPool("d", "3d6"),), full="sum(d) + edge >= 10")
_NEW_NAMES = ("d", "theirs", "wild", "extra")
_CRIB = N_(
    "Dice: 3d6, 4dF, 2d{0,0,1,2}, 1d8! (explodes), (2 + attack)d6.\n"
    "Read them with sum(d), highest(d), lowest(d, 2), count(d, 5) or count(d, 1, 2), "
    "and compare with numbers, attack, defence or edge."
)


class RollPad(Scene):
    floats = True

    def __init__(
        self, app: App, roll: OwnDice | None, accept: Callable[[OwnDice], object], stats: OwnStats = ()
    ) -> None:
        super().__init__(app)
        self.accept, self.stats = accept, stats
        #: The last that made sense, which stay on show while a line is half typed.
        self.sound = roll or FIRST_DICE
        self._fill(self.sound)

    def _fill(self, roll: OwnDice) -> None:
        self.pools = [(Field(each.name, 20), Field(each.dice, MOST_CHARACTERS)) for each in roll.dice]
        self.tests = {grade: Field(getattr(roll, grade), MOST_CHARACTERS) for grade in TESTED}

    def _mistake(self) -> str | None:
        """With none, what is typed becomes the `sound` dice."""
        typed = OwnDice(
            tuple(NamedPool(fold(name.text), dice.text.strip()) for name, dice in self.pools),
            **{grade: fold(field.text) for grade, field in self.tests.items()},
        )
        try:
            _rolling(typed, self.stats)
        except ValueError as mistake:
            return _("Not yet: {mistake}").format(mistake=mistake)
        self.sound = typed
        return None

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, _("Your own dice"), self.close, height=min(900, page.area.height - 36))
        mistake, reading = self._mistake(), reading_of(self.sound, self.stats)
        self._odds(page, take_right(room, 480, 22), stale=bool(mistake))
        start, accept, cancel = columns(take_bottom(room, 54, 10), 3, 10)
        self._pools(page, room)
        widgets.heading(page, take_top(room, 28, 4), _("The first that holds is the grade"))
        for grade, field in self.tests.items():
            row = take_top(room, ROW, 6)
            page.text(
                grade_name(grade), take_left(row, 120, 8).midleft, 23, theme.GRADE_LIGHT[grade], "serif"
            )
            widgets.text_field(page, row, field, _("Never"), self._accept)
        take_top(room, 6)
        said = mistake or prose(pools_text(reading), tests_text(reading))
        for text, colour in (said, theme.BAD if mistake else CREAM), (_(_CRIB), theme.DIM):
            if page.height_of(text, room.width, 19) <= room.height:
                take_top(room, page.paragraph(text, room, 19, colour), 10)
        widgets.button(page, start, _("Start from…"), self._pick, icon="dice")
        widgets.button(page, accept, _("Use these dice"), self._accept, style=theme.PRIMARY, barred=mistake)
        widgets.button(page, cancel, _("Cancel"), self.close, key="back")

    def _pools(self, page: Page, room: Rect) -> None:
        widgets.heading(page, take_top(room, 28, 4), _("What is rolled"))
        for place, (name, dice) in enumerate(self.pools):
            row = take_top(room, ROW, 6)
            side = take_right(row, 150, 8)
            widgets.text_field(page, take_left(row, 120, 8), name, _("Name"), self._accept)
            widgets.text_field(page, row, dice, _("Such as 3d6"), self._accept, first=not place)
            if place:
                widgets.button(page, side, _("Remove"), partial(self.pools.pop, place), size=19)
            else:
                full = _("There can be {most} pools.").format(most=MOST_POOLS)
                barred = full if len(self.pools) == MOST_POOLS else None
                widgets.button(page, side, _("Add a pool"), self._add, barred=barred, size=19)
        take_top(room, 6)

    def _odds(self, page: Page, room: Rect, stale: bool) -> None:
        rules = _rolling(self.sound, self.stats)
        check = odds.between_equals(rules, odds.usual_blow(rules))
        page.box(room, theme.PARCHMENT)
        room = room.inflate(-40, -28)
        title = _("The odds, as they last stood") if stale else _("The odds")
        top = take_top(room, 30, 6)
        page.text(title, top.midleft, 23, theme.FADED if stale else theme.SEPIA, "serif")
        if rules.reading.splits_edge and not stale:
            against = _("against a defence of {n}").format(n=check.defence)
            page.text(against, top.midright, 19, theme.FADED, align=RIGHT)
        what, chances_of = first_spread(rules.reading, check.attack, check.defence)
        page.text(
            _("How {dice} falls").format(dice=what),
            take_top(room, 24, 4).midleft,
            19,
            theme.SEPIA,
            "bold",
            most=room.width,
        )
        spread(page, take_top(room, 124, 12), chances_of)
        for edge in EDGES:
            name = _("Edge {edge}").format(edge=signed(edge))
            named_bar(page, take_top(room, 28, 5), name, odds.grades(rules, check, edge))
        grade_key(page, take_top(room, 22, 16))
        page.text(_("Edge"), take_bottom(room, 22).center, 19, theme.FADED, align=CENTRE)
        curves = []
        for pen, (outcome, name), cell in zip(
            PENS, OUTCOMES.items(), columns(take_top(room, 24, 4), 2, 0), strict=False
        ):
            sample(page, take_left(cell, 46, 6), pen)
            page.text(_(name), cell.midleft, 18, theme.SEPIA, most=cell.width)
            curves.append(Curve(pen, rules, check, outcome=outcome))
        plot_curves(page, room, curves, GRADES[3:], small=True)

    def _add(self) -> None:
        taken = {fold(name.text) for name, _dice in self.pools}
        name = next(each for each in _NEW_NAMES if each not in taken)
        self.pools.append((Field(name, 20), Field("1d6", MOST_CHARACTERS)))

    def _pick(self) -> None:
        options = {
            each.roll: (each.shown_name, translated(each.text))
            for each in self.app.library.every(Rules)
            if each.roll
        }
        self.app.open(Picker(self.app, _("Start from"), options, self.sound, self._fill))

    def _accept(self) -> None:
        if mistake := self._mistake():
            self.app.refuse(mistake)
        else:
            self.close()
            self.accept(self.sound)


@lru_cache(4)
def _rolling(roll: OwnDice, stats: OwnStats) -> Rules:
    """With nothing that a ruleset adds to the edge. A `ValueError` says what is wrong with the dice."""
    reading_of(roll, stats)
    library = standard_library()
    own = library.turned(library.rules(), {"roll": FIRST_DICE}, "roll")
    return structs.replace(own, roll=roll, stats=stats)
