"""The forecast: every modifier, and the chance and consequence of every grade, for each answer."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.art.palette import BRASS, CREAM, GOLD, INK, LIVERY, POOL, mix
from game.battle.battle import Battle
from game.battle.commands import Answer, AnswerWith
from game.dice.results import Result
from game.language import _
from game.narration.prospects import Column, Modifier, Prospect, Row
from game.narration.rolls import grading
from game.narration.words import advantages, dice_name, percent, plain, prose, signed
from game.ui.battle.foresight import Foresight
from game.ui.board.pieces import Piece
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, RIGHT, Page
from game.ui.kit.symbols import icon_of

#: A strip under the outcomes, such as a button: its height, and what draws it.
Footer = tuple[int, Callable[[Page, Rect], object]]

HEAD, LINE, COLUMN, NAME = 144, 27, 76, 108
RADIUS = 26  # of a portrait
BLOOD, PALE = "#571419", "#ffd9cf"
TAB, TABS_ACROSS, NOTE = 34, 3, 19
Note = tuple[tuple[str, str | None], ...]


class ForecastPanel:
    def __init__(
        self,
        battle: Battle,
        foreseen: Foresight,
        answer: Answer | None,
        pieces: dict[int, Piece],
        footers: Sequence[Footer] = (),
    ) -> None:
        """It goes into one `answer` of the defender's own, or else into opposing and taking the hit."""
        self.battle, self.foreseen, self.pieces, self.footers = battle, foreseen, pieces, footers
        self.prospect = foreseen.given(answer)
        self.columns = len(self.prospect.columns)
        #: Turns it to another answer.
        self.choose: Callable[[Answer | None], object] | None = None
        #: Set once the dice have fallen, with whether a Parry had halved the attack.
        self.rolled: tuple[Result, bool] | None = None

    def height(self, page: Page, width: int) -> int:
        prospect, inner = self.prospect, width - 36
        notes = sum(page.height_of(note, inner, NOTE) + 6 for note in self._notes())
        footers = sum(height + 8 for height, _draw in self.footers)
        height = HEAD + notes + footers + 26
        if not prospect.rows:
            return height + 12
        lines = len(prospect.modifiers) + len(prospect.advantages) + self._is_answered
        rows = sum(self._row_height(page, row, inner) for row in prospect.rows)
        edge, bars, tabs = 44, 34 * self.columns, (TAB + 4) * len(self._tab_rows())
        headings = 38 * len(self._blocks()) + 25 * (self.columns > 1)
        return height + tabs + lines * LINE + edge + bars + headings + rows

    def draw(self, page: Page, rect: Rect) -> None:
        """Shrunk, if there is more to say than room to say it."""
        if (needed := self.height(page, rect.width)) > rect.height:
            page = page.shrunk(rect, int(20 * rect.height / needed) / 20)
            rect = page.area
        page.box(rect, theme.PARCHMENT)
        room = rect.inflate(-36, -16)
        self._head(page, Rect(rect.x + 3, rect.y + 3, rect.width - 6, HEAD))
        take_top(room, HEAD + 2)
        if self.prospect.rows:
            self._check(page, room)
        else:
            take_top(room, 12)
        for note in self._notes():
            take_top(room, page.paragraph(note, room, NOTE, theme.SEPIA), 6)
        room.y = room.bottom - sum(height + 8 for height, _draw in self.footers)
        for height, draw in self.footers:
            draw(page, take_top(room, height, 8))

    @property
    def _is_answered(self) -> bool:
        return self.prospect.columns[0].opposed is not None

    def _notes(self) -> list[Note]:
        prospect = self.prospect
        lead = _("Whatever the dice: ") if prospect.rows else _("No dice are rolled: ")
        led = [(lead, prospect.costs), (_("As the turn ends: "), self.foreseen.ending)]
        ink = theme.BAD_INK if prospect.rows else theme.SEPIA
        notes: list[Note] = [((lead, theme.FADED), (text, ink)) for lead, text in led if text]
        warnings = [prospect.landing, prospect.columns[0].reaction]
        notes += [((text, theme.BAD_INK),) for text in warnings if text]
        rest = prospect.later if prospect.rows else [*prospect.later, prospect.term.text]
        return notes + [((text, theme.FADED),) for text in rest if text]

    def _tab_rows(self) -> list[Sequence[Prospect]]:
        every = self.foreseen.prospects
        across = 2 if len(every) == 4 else TABS_ACROSS
        return [every[first : first + across] for first in range(0, len(every) * (len(every) > 1), across)]

    def _check(self, page: Page, room: Rect) -> None:
        for prospects in self._tab_rows():
            cells = columns(take_top(room, TAB, 4).move(0, 2), len(prospects), 4)
            for prospect, cell in zip(prospects, cells, strict=True):
                self._tab(page, cell, prospect)
        self._modifiers(page, room)
        for column in range(self.columns):
            self._odds(page, take_top(room, 30, 4), column)
        if self.columns > 1:
            heads = take_top(room, 25)
            for place, each in enumerate(self.prospect.columns, 1):
                at = heads.x + NAME + 70 * place, heads.centery - 1
                page.text(_heading_of(each), at, 18, theme.FADED, "bold", RIGHT, 66)
        for rows in self._blocks():
            self._outcomes(page, room, rows)

    def _tab(self, page: Page, cell: Rect, prospect: Prospect) -> None:
        first, choose = prospect.columns[0], self.choose
        lands = (
            _("{answer}: it lands {chance} of the time.").format(
                answer=column.name, chance=percent(chance, 0)
            )
            for column, chance in zip(prospect.columns, prospect.mean(lambda cell: cell.lands), strict=True)
        )
        own = isinstance(first.answer, AnswerWith)
        tip = _("An answer that the defender may give"), prose(*lands, own and first.text)
        style = theme.CHOSEN if prospect is self.prospect else theme.BUTTON
        widgets.button(
            page,
            cell,
            self._tab_name(first),
            lambda: choose and choose(first.answer),
            style=style,
            tip=tip,
            size=19,
        )

    def _tab_name(self, column: Column) -> str:
        """The ability's; or whose it is, where several have the same."""
        if not isinstance(answer := column.answer, AnswerWith):
            return column.name
        every = [each.columns[0].answer for each in self.foreseen.prospects]
        shared = sum(isinstance(each, AnswerWith) and each.action == answer.action for each in every) > 1
        return self.battle.name(answer.who) if shared else self.battle.world.book.actions[answer.action].name

    def _head(self, page: Page, rect: Rect) -> None:
        prospect = self.prospect
        page.box(rect, theme.Style("#3a3048", "#1d1826", radius=9))
        page.control(title := take_top(rect, 42), tip=prospect.term)
        page.text(prospect.title, title.center, 28, GOLD, "serif", CENTRE, title.width - 30)
        parties = list(
            dict.fromkeys(
                who for who in (prospect.actor, prospect.target) if who in self.pieces and who is not None
            )
        )
        for index, who in enumerate(parties):
            half = Rect(rect.x + index * rect.width // 2, rect.y, rect.width // len(parties), rect.height)
            page.fill(half, mix(LIVERY[self.pieces[who].side].dark, "#1d1826", 0.45))
            self._party(page, half.inflate(-16, -8), who, mirrored=bool(index))
        for y in (rect.top, rect.bottom):
            page.fill(Rect(rect.x, y - 1, rect.width, 2), BRASS)
        if len(parties) == 2:
            disc = Rect(0, 0, 48, 48).move_to(center=(rect.centerx, rect.y + 34))
            page.box(disc, theme.flat("#1d1826", 24, BRASS))
            page.icon(icon_of(prospect.action, self.battle.world.book), disc.center, 34)

    def _party(self, page: Page, room: Rect, who: int, mirrored: bool) -> None:
        piece, pool = self.pieces[who], self.prospect.pool or "health"
        near, far = (take_right, take_left) if mirrored else (take_left, take_right)
        foot = Rect(room.x, room.bottom - 22, room.width, 20)
        top = room.move_to(height=room.height - 24)
        page.portrait(piece.look, piece.side, near(top, 68, 2).center, RADIUS, -1 if mirrored else 1)
        far(top, 16)
        name = self.battle.name(who)
        name_place = (
            top.move_to(height=page.height_of(name, top.width, 21, "serif"))
            .clip(top)
            .move_to(centery=top.centery)
        )
        if " " in name:
            page.paragraph(name, name_place, 21, CREAM, "serif", RIGHT if mirrored else 0)
        else:  # one word is better small than broken
            page.label(name, top, 21, CREAM, "serif", RIGHT if mirrored else 0)
        if pool in piece.pools:
            points, most = piece.pools[pool]
            page.text(f"{plain(points)}/{most}", far(foot, 60, 2).center, 19, CREAM, "bold", CENTRE)
            page.bar(
                foot.inflate(0, -4),
                POOL[pool],
                points / most,
                self.prospect.stakes.get((who, pool), 0) / most,
            )

    def _cells(self, row: Rect) -> list[Rect]:
        return [take_right(row, COLUMN) for _each in range(self.columns)][::-1]

    def _modifiers(self, page: Page, room: Rect) -> None:
        prospect, rules = self.prospect, self.battle.rules
        if self._is_answered:
            row = take_top(room, LINE)
            cells = self._cells(row) if self.columns > 1 else [take_right(row, row.width * 2 // 3)]
            for column, cell in zip(prospect.columns, cells, strict=True):
                at = cell.right - 2, cell.centery
                page.text(_heading_of(column), at, 18, theme.FADED, "bold", RIGHT, cell.width - 4)
                page.control(cell, tip=(column.name, column.text))
            lead = "If the defender…" if self.columns > 1 else "The defender…"
            page.text(lead, row.midleft, 18, theme.FADED, most=row.width)
        for modifier in prospect.modifiers:
            self._modifier(page, take_top(room, LINE), modifier, list(map(signed, modifier.values)))
        page.fill(take_top(room, 2, 4).move(0, 1), theme.SEPIA)
        row = take_top(room, 34, 4)
        page.control(row.copy(), tip=("The edge", f"The sum of the modifiers. {grading(rules)}"))
        for edge, cell in zip(prospect.edges, self._cells(row), strict=True):
            page.box(plate := take_right(cell, 58), theme.flat(theme.SEPIA, 6))
            page.text(signed(edge), plate.center, 27, GOLD, "black", CENTRE)
        rolling = f"Edge, for {dice_name(rules)}" if self.battle.world.complexity else "Edge"
        page.text(rolling, row.midleft, 24, theme.SEPIA, "serif", most=row.width)
        for modifier in prospect.advantages:
            self._modifier(page, take_top(room, LINE), modifier, [advantages(modifier.values[0])])

    def _modifier(self, page: Page, row: Rect, modifier: Modifier, texts: list[str]) -> None:
        page.control(row.copy(), tip=modifier.term)
        start = row.right
        for text, value, cell in reversed(
            list(zip(texts, modifier.values[-len(texts) :], self._cells(row)[-len(texts) :], strict=True))
        ):
            colour = theme.GOOD_INK if value > 0 else theme.BAD_INK if value < 0 else theme.SEPIA
            start = round(
                cell.right - 8 - page.text(text, (cell.right - 8, cell.centery), 22, colour, "black", RIGHT)
            )
        used = page.text(modifier.term.name, row.midleft, 21, theme.SEPIA, most=start - row.x - 8)
        if (gap := (start - row.x - round(used) - 16) // 8 * 8) > 0:
            page.fill(Rect(start - 8 - gap, row.centery + 6, gap, 1), "#cdb88d")

    def _odds(self, page: Page, row: Rect, column: int) -> None:
        if self.columns > 1:
            page.label(
                _heading_of(self.prospect.columns[column]), take_left(row, 80), 18, theme.FADED, "bold"
            )
        page.box(row, theme.flat(INK))
        track, passed = row.inflate(-6, -6), 0.0
        for each in self.prospect.rows:
            chance, result = each.chances[column], each.results[0]
            left, right = (track.x + round(track.width * share) for share in (passed, passed + chance))
            passed += chance
            if right - left >= 2:
                part = Rect(left, track.y, right - left - 1, track.height)
                page.fill(
                    part,
                    _colour(each),
                    PALE if each.backfires and self.prospect.columns[column].opposed is not False else None,
                )
                if part.width > 44 and (each.lands or not each.backfires):
                    dark = result and result.grade in ("partial", "critical")
                    page.text(
                        percent(chance, 0), part.center, 19, INK if dark else "#ffffff", "black", CENTRE
                    )

    def _blocks(self) -> list[list[Row]]:
        """Those that backfire, those that only fail, and those that land. Each has a heading, with its total."""
        blocks: dict[tuple[bool, bool], list[Row]] = {}
        for row in self.prospect.rows:
            blocks.setdefault((row.lands, row.backfires), []).append(row)
        return list(blocks.values())

    def _outcomes(self, page: Page, room: Rect, rows: list[Row]) -> None:
        backfires = rows[0].backfires
        block = take_top(room, 32 + sum(self._row_height(page, row, room.width) for row in rows), 6)
        if backfires:
            page.box(block, theme.flat(BLOOD, 8))
            page.fill(Rect(block.x + 4, block.y + 4, block.width - 8, 24), BLOOD, "#7c1f24")
        title, ink = self._heading(rows[0].lands, backfires)
        totals = [
            0 if backfires and each.opposed is False else sum(row.chances[column] for row in rows)
            for column, each in enumerate(self.prospect.columns)
        ]
        head = take_top(block, 30)
        page.text(title, (head.x + 8, head.centery + 1), 19, ink, "black")
        self._chances(page, head, totals, ink, 19)
        if backfires and self.columns > 1:
            page.text("only if opposed", (head.x + self._text_left() + 2, head.centery + 1), 18, PALE)
        for row in rows:
            self._row(page, take_top(block, self._row_height(page, row, block.width)), row, backfires)

    def _heading(self, lands: bool, backfires: bool) -> tuple[str, str]:
        """With its ink. What is good news for the attacker is bad for a defender who is being asked."""
        if backfires:
            return _("BOTH HIT") if lands else _("BACKFIRE"), PALE
        if not lands:
            return "IT FAILS", theme.FADED
        answering = self.battle.pending is not None and self.battle.pending.kind == "answer"
        return (
            "IT LANDS" if self.foreseen.attacks else "SUCCESS",
            theme.BAD_INK if answering else theme.GOOD_INK,
        )

    def _text_left(self) -> int:
        return NAME + 70 * self.columns + 12

    def _row_height(self, page: Page, row: Row, width: int) -> int:
        return max(34, page.height_of(row.text, width - self._text_left() - 4, 19, "bold") + 4)

    def _chances(
        self, page: Page, row: Rect, chances: Sequence[float], ink: str, size: int, backfire: bool = False
    ) -> None:
        for column, chance in enumerate(chances):
            harmless = backfire and self.prospect.columns[column].opposed is False
            page.text(
                percent(chance),
                (row.x + NAME + 70 * (column + 1), row.centery + 1),
                size,
                mix(ink, BLOOD, 0.5) if harmless else ink,
                "black",
                RIGHT,
                62,
            )

    def _row(self, page: Page, rect: Rect, row: Row, on_blood: bool) -> None:
        lit = (
            self.rolled is not None
            and self.rolled[0] in row.results
            and (self.rolled[1] and row.lands) == row.halved
        )
        if lit:
            page.box(rect, theme.Style("#fffaf0", "#fff3c8", theme.SEPIA, 3, 6))
        ink = "#fff4ea" if on_blood and not lit else theme.SEPIA
        swatch = Rect(rect.x + 7, rect.centery - 9, 18, 18)
        page.box(swatch.inflate(4, 4), theme.flat(PALE if on_blood else INK, 4))
        page.fill(swatch, _colour(row), PALE if row.backfires else None)
        page.text(row.label, (rect.x + 33, rect.centery), 21, ink, "serif", most=NAME - 30)
        self._chances(page, rect, row.chances, ink, 21 if self.columns == 1 else 19, on_blood)
        words = Rect(rect.x + self._text_left(), rect.y, rect.width - self._text_left() - 4, rect.height)
        words.y += (rect.height - page.height_of(row.text, words.width, 19, "bold")) // 2
        fells = any(cell.fells > 0.5 for cell in row.cells)
        page.paragraph(row.text, words, 19, theme.BAD_INK if fells and not on_blood else ink, "bold")
        exact = " or ".join(
            percent(chance, 3) + f" ({column.name})" * bool(column.name)
            for chance, column in zip(row.chances, self.prospect.columns, strict=True)
        )
        page.control(rect, tip=(row.label, f"{exact}{', after a Partial Parry' * row.halved}: {row.text}."))


def _heading_of(column: Column) -> str:
    if isinstance(column.answer, AnswerWith):
        return column.name
    return "" if column.opposed is None else _("Opposes") if column.opposed else _("Takes it")


def _colour(row: Row) -> str:
    result = row.results[0]
    if not result:
        return "#6d6478"
    colour = mix("#e8b84a", "#a86a14", result.raises / 5) if result.raises else theme.GRADE[result.grade]
    return mix(colour, "#6d6478", 0.45) if row.halved else colour
