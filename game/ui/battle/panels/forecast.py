"""The forecast's card. It has what a player decides by, and then either the whole table or a few lines in its place."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.art.fonts import Face
from game.art.palette import BRASS, CREAM, GOLD, POOL
from game.battle.battle import Battle
from game.battle.commands import Answer, AnswerWith, Oppose, TakeHit
from game.content.model import POOLS
from game.language import _, listed
from game.narration.headlines import Figure, Rider
from game.narration.prospects import Column
from game.narration.words import Term, advantages, lead_in, plain, pool_name, prose, signed
from game.ui.battle.foresight import Foresight
from game.ui.battle.panels.table import BLOOD, PALE, HowItFell, Table
from game.ui.board.pieces import Piece
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_left, take_right, take_top
from game.ui.kit.lettering import Span
from game.ui.kit.page import CENTRE, RIGHT, Page
from game.ui.kit.symbols import emblem, icon_of

#: A strip at the foot, such as a button: its height, and what draws it.
Footer = tuple[int, Callable[[Page, Rect], object]]

HEAD, FIGURES, LINE, NOTE, MARGIN = 58, 94, 30, 19, 16
#: The table has the rest.
MOST_RIDERS = 5
MOST_FACES = 5
#: A smaller chance of being hurt is written in red, and not on it.
ALARMING = 0.05
_HEAD = theme.Style("#3a3048", "#1d1826", radius=9)


@dataclass
class ForecastCard:
    battle: Battle
    foreseen: Foresight
    #: The defender's answer that it goes into, and what turns it to another.
    answer: Answer | None
    choose: Callable[[Answer | None], object]
    pieces: dict[int, Piece]
    footers: Sequence[Footer] = ()
    rolled: HowItFell | None = None

    def __post_init__(self) -> None:
        self.prospect, self.column = self.foreseen.given(self.answer), self.foreseen.column(self.answer)
        # Only a plan has footers, and only a plan is sure to be read by the one who acts.
        self.told = self.foreseen.for_actor(self.answer) if self.footers else self.column.headline

    def glance(self, page: Page, room: Rect) -> None:
        """No more than can be read while it is acted out. Cut from the top of `room`, as the others are."""
        self._head(page, take_top(room, HEAD, 6))
        self._figures(page, room.inflate(-2 * MARGIN, 0).move_to(height=FIGURES))
        take_top(room, FIGURES * bool(self.told.figures), 6)

    def brief(self, page: Page, room: Rect) -> None:
        self._around(page, room, self._brief, self.column.draws)

    def whole(self, page: Page, room: Rect) -> None:
        self._around(page, room, self._table, self.column.reaction)

    def _around(self, page: Page, room: Rect, middle: Callable[[Page, Rect], None], reaction: str) -> None:
        self.glance(page, room)
        inner = room.inflate(-2 * MARGIN, 0)
        middle(page, inner)
        # A chance to fall says as much already.
        for rider in () if self.told.risk and self.told.risk.about == "felled" else self.told.own_left:
            self._rider(page, inner, rider)
        ending = self.foreseen.ending and _("As the turn ends: {what}.").format(what=self.foreseen.ending)
        for warning in filter(None, (self.foreseen.in_vain, self.prospect.landing, reaction, ending)):
            take_top(inner, page.paragraph(warning, inner, NOTE, theme.BAD_INK), 4)
        for height, draw in self.footers:
            draw(page, take_top(inner, height + 6).move_to(height=height).move(0, 6))
        take_top(room, inner.y - room.y, 14)

    def _head(self, page: Page, rect: Rect) -> None:
        prospect, rect = self.prospect, rect.inflate(-6, 0).move(0, 3)
        page.box(rect, _HEAD)
        page.fill(Rect(rect.x, rect.bottom - 2, rect.width, 2), BRASS)
        room = rect.inflate(-20, 0)
        who, *others = self.column.headline.subjects
        if others:
            self._parties(page, take_right(room, 40 * min(MOST_FACES, 1 + len(others)) + 6, 8))
        elif who in self.pieces and (who != prospect.actor or not prospect.area):
            self._party(page, take_right(room, 186, 4), who)
        page.control(room.copy(), tip=prospect.term)
        page.icon(icon_of(prospect.action, self.battle.world.book), take_left(room, 36, 8).center, 36)
        page.text(prospect.title, room.midleft, 27, GOLD, "serif", most=room.width)

    def _parties(self, page: Page, room: Rect) -> None:
        for who in (each for each in self.column.headline.subjects[:MOST_FACES] if each in self.pieces):
            page.portrait(self.pieces[who].look, self.pieces[who].side, take_left(room, 40).center, 17, -1)

    def _party(self, page: Page, room: Rect, who: int) -> None:
        piece, pool = self.pieces[who], self.prospect.pool or "health"
        page.portrait(piece.look, piece.side, take_right(room, 46, 6).center, 19, -1)
        name, colour = self.battle.name(who), theme.SIDE_LIGHT[piece.side]
        page.text(name, (room.right, room.y + 17), 21, colour, "serif", RIGHT, room.width)
        if pool in piece.pools:
            points, most = piece.pools[pool]
            foot = Rect(room.x + 16, room.y + 33, room.width - 16, 14)
            figures = take_left(foot, 52, 4)
            page.text(f"{plain(points)}/{most}", figures.midright, 18, CREAM, "bold", RIGHT, 64)
            losses = self.column.upshot.losses(who, acts=who == self.prospect.actor)
            page.bar(foot, POOL[pool], points / most, losses.get(pool, 0) / most)

    def _figures(self, page: Page, row: Rect) -> None:
        figures = self.told.figures
        for figure, cell in zip(figures, columns(row.move(0, 3), len(figures), 6), strict=True):
            self._figure(page.in_usual_type(), cell, figure)

    def _figure(self, page: Page, cell: Rect, figure: Figure) -> None:
        slight = figure.about == "backfire" and self.column.upshot.hurt < ALARMING
        ink, dim = theme.BAD_INK if figure.tone == "risk" else theme.SEPIA, theme.FADED
        if figure.tone == "risk" and not slight:
            page.box(cell, theme.flat(BLOOD, 8))
            ink, dim = "#ffffff", PALE
        width = min(cell.width - 44, round(page.width_of(figure.value, 40, "black")))
        left, down = cell.centerx - (width + 32) // 2, 0 if figure.detail else 8
        page.icon(emblem(figure.about, self.battle.rules), (left + 14, cell.y + 26 + down), 28)
        page.text(figure.value, (left + 32, cell.y + 26 + down), 40, ink, "black", most=width)
        page.text(figure.caption, (cell.centerx, cell.y + 57 + down), 21, ink, "bold", CENTRE, cell.width - 8)
        page.text(figure.detail, (cell.centerx, cell.y + 79), 18, dim, "sans", CENTRE, cell.width - 8)

    def _brief(self, page: Page, room: Rect) -> None:
        self._riders(page, room)
        self._circumstances(page, room)
        if note := prose(self._assumed() if len(self.foreseen.columns) > 1 else "", self.foreseen.limits):
            take_top(room, page.paragraph(note, room.inflate(-8, 0), NOTE, theme.FADED), 4)

    def _assumed(self) -> str:
        match answer := self.column.answer:
            case Oppose():
                words = _("These odds assume that {who} defends.")
            case TakeHit():
                words = _("These odds assume that {who} does not defend.")
            case _:
                words = _("These odds assume that {who} uses {answer}.")
        who = answer.who if isinstance(answer, AnswerWith) else self.column.target
        return "" if who is None else words.format(who=self.battle.name(who), answer=self.column.name)

    def _riders(self, page: Page, room: Rect) -> None:
        told = self.told
        riders = told.riders + told.asides
        shown = riders if not self.prospect.rows else riders[:MOST_RIDERS]
        # A chance to fell says as much already.
        for rider in (*shown, *(() if told.fells else (each._replace(tone="aim") for each in told.left))):
            self._rider(page, room, rider)
        if len(shown) < len(riders):
            more = _("The whole table has {n} more.").format(n=len(riders) - len(shown))
            take_top(room, page.paragraph(more, room, NOTE, theme.FADED), 4)
        if not (
            told.riders or told.loss or told.lands or told.fells or any(each.tone == "aim" for each in riders)
        ):
            words = _("As things stand, it would achieve nothing.")
            take_top(room, page.paragraph(words, room.move(0, 4), 21, theme.SEPIA, "bold"), 8)
        if paid := self.column.upshot.paid:
            cost = listed(f"{n}\xa0{pool_name(pool, self.battle.rules)}" for pool, n in paid.items())
            take_top(
                room, page.paragraph(_("It costs {cost}.").format(cost=cost), room, NOTE, theme.FADED), 2
            )

    def _table(self, page: Page, room: Rect) -> None:
        lasting = (f"{each.in_full}." for each in (*self.told.riders, *self.told.asides) if each.lasts)
        prospect, notes = self.prospect, [prose(*lasting), *self.prospect.later, self.foreseen.limits]
        if not prospect.rows:
            self._riders(page, room)
            notes = [prospect.term.text]
        else:
            if len(self.foreseen.prospects) > 1:
                self._answers(page, room)
            Table(self.battle, prospect, self.foreseen.attacks, self.rolled).draw(page, room)
        for note in filter(None, notes):
            take_top(room, page.paragraph(note, room, NOTE, theme.FADED), 4)

    def _rider(self, page: Page, room: Rect, rider: Rider) -> None:
        ink, width = (
            theme.BAD_INK if rider.tone == "risk" else theme.SEPIA,
            room.width - 34 - 60 * bool(rider.chance),
        )
        spans = ((rider.in_full, None), *[(f" ({rider.gist})", theme.FADED)] * bool(rider.gist))
        height = page.height_of(spans, width, 20, "bold")
        row = take_top(room, height + 4)
        page.icon(emblem(rider.about, self.battle.rules), (row.x + 14, row.y + 15), 26)
        page.paragraph(spans, Rect(row.x + 34, row.y + 2, width, height), 20, ink, "bold")
        page.text(rider.chance, (row.right - 4, row.y + 15), 22, ink, "black", RIGHT, 60)
        if rider.meaning:
            page.control(row, tip=rider.meaning)

    def _circumstances(self, page: Page, room: Rect) -> None:
        """What makes this attempt easier or harder than the two warriors' ratings would."""
        prospect, at = self.prospect, self.prospect.columns.index(self.column)
        found = [(each, signed(each.values[at])) for each in prospect.modifiers if not each.innate]
        found += [(each, advantages(each.values[at])) for each in prospect.advantages]
        found = sorted(
            (each for each in found if each[0].values[at]), key=lambda each: -abs(each[0].values[at])
        )
        spans: list[Span] = []
        for modifier, amount in found:
            words = f"{modifier.short} {amount}".replace(" ", "\xa0")
            spans += [("   ", None), (words, theme.GOOD_INK if modifier.values[at] > 0 else theme.BAD_INK)]
        if spans:
            row = take_top(room, page.height_of(tuple(spans[1:]), room.width - 8, NOTE, "bold") + 6)
            page.paragraph(tuple(spans[1:]), row.inflate(-8, -4), NOTE, theme.SEPIA, "bold")
            meanings = "\n".join(
                lead_in(f"{each.term.name} {amount}") + each.term.text for each, amount in found
            )
            page.control(row, tip=Term(_("Added to the roll"), meanings))

    def _answers(self, page: Page, room: Rect) -> None:
        """The figures above are of the one that is marked. Each of the others has its own, small."""
        widgets.heading(page, take_top(room, 26), _("If the defender answers"), theme.FADED)
        for column in self.foreseen.columns:
            row = take_top(room, LINE)
            tip = column.name, prose(column.text, column.reaction)
            page.control(row.copy(), partial(self.choose, column.answer), tip=tip)
            self._answer(page.in_usual_type(), row, column)
        take_top(room, 4)

    def _answer(self, page: Page, row: Rect, column: Column) -> None:
        told, shown = column.headline, column is self.column
        spot = Rect(0, 0, 16, 16).move_to(center=take_left(row, 22, 4).center)
        page.box(spot, theme.flat(theme.SEPIA if shown else theme.PARCHMENT.top, 8, theme.SEPIA))
        every = [each.headline for each in self.foreseen.columns]
        # A figure keeps its place in every row, and one that no answer has takes no room.
        figures = [told.risk] * any(each.risk for each in every) + [told.fells] * any(
            each.fells for each in every
        )
        for figure in () if shown else (*figures, told.loss or told.lands):
            cell = take_right(row, 76)
            if figure:
                ink = theme.BAD_INK if figure.tone == "risk" else theme.SEPIA
                page.icon(emblem(figure.about, self.battle.rules), take_left(cell, 22, 3).center, 20)
                page.text(figure.value, cell.midleft, NOTE, ink, "bold", most=cell.width)
        if shown:
            take_right(row, round(page.text(_("as above"), row.midright, 18, theme.FADED, align=RIGHT)), 6)
        known = {each.about for each in (*self.column.headline.riders, *self.column.headline.asides)}
        news = [
            each.about
            for each in (*told.riders, *told.asides)
            if each.about not in {*known, *POOLS, "felled"}
        ][:1]
        face: Face = "bold" if shown else "sans"
        used = page.text(column.name, row.midleft, 20, theme.SEPIA, face, most=row.width - 4 - 26 * len(news))
        for about in news:
            page.icon(emblem(about, self.battle.rules), (row.x + used + 16, row.centery), 22)
