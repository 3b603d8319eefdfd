"""The forecast's whole table: every modifier, and the chance and consequence of every grade, for each answer."""

from collections.abc import Sequence

from pygame import Rect

from game.art.palette import GOLD, INK, mix
from game.battle.battle import Battle
from game.battle.commands import AnswerWith
from game.dice.results import Result
from game.language import _
from game.narration.prospects import Column, Modifier, Prospect, Row
from game.narration.rolls import grading
from game.narration.words import advantages, dice_name, percent, prose, signed
from game.ui.kit import theme
from game.ui.kit.layout import take_right, take_top
from game.ui.kit.page import CENTRE, RIGHT, Page

LINE, COLUMN, NAME = 27, 76, 108
BLOOD, PALE = "#571419", "#ffd9cf"
#: A row's words go under its figures, and no longer beside them, if they would take more lines than this.
MOST_BESIDE = 2

#: How the dice fell, and whether a Parry had halved the attack.
HowItFell = tuple[Result, bool]


class Table:
    def __init__(self, battle: Battle, prospect: Prospect, attacks: bool, rolled: HowItFell | None) -> None:
        self.battle, self.prospect, self.attacks, self.rolled = battle, prospect, attacks, rolled
        self.columns = len(prospect.columns)

    def draw(self, page: Page, room: Rect) -> None:
        """Cut from the top of `room`."""
        self._modifiers(page, room)
        if self.columns > 1:
            heads = take_top(room, 25)
            for place, each in enumerate(self.prospect.columns, 1):
                at = heads.x + NAME + 70 * place, heads.centery - 1
                page.text(_heading_of(each), at, 18, theme.FADED, "bold", RIGHT, 66)
        for rows in self._blocks():
            self._outcomes(page, room, rows)
        if costs := self.prospect.costs:
            words = _("Whatever the dice: {what}.").format(what=costs)
            take_top(room, page.paragraph(words, room, 19, theme.BAD_INK), 4)

    def _cells(self, row: Rect) -> list[Rect]:
        return [take_right(row, COLUMN) for _each in range(self.columns)][::-1]

    def _modifiers(self, page: Page, room: Rect) -> None:
        prospect, rules = self.prospect, self.battle.rules
        if prospect.columns[0].opposed is not None:
            row = take_top(room, LINE)
            cells = self._cells(row) if self.columns > 1 else [take_right(row, row.width * 2 // 3)]
            for column, cell in zip(prospect.columns, cells, strict=True):
                at = cell.right - 2, cell.centery
                page.text(_heading_of(column), at, 18, theme.FADED, "bold", RIGHT, cell.width - 4)
                page.control(cell, tip=(column.name, column.text))
            lead = _("If the defender…") if self.columns > 1 else _("The defender…")
            page.text(lead, row.midleft, 18, theme.FADED, most=row.width)
        for modifier in prospect.modifiers:
            self._modifier(page, take_top(room, LINE), modifier, list(map(signed, modifier.values)))
        page.fill(take_top(room, 2, 4).move(0, 1), theme.SEPIA)
        row = take_top(room, 34, 4)
        page.control(row.copy(), tip=(_("The edge"), prose(_("The sum of the modifiers."), grading(rules))))
        for edge, cell in zip(prospect.edges, self._cells(row), strict=True):
            page.box(plate := take_right(cell, 58), theme.flat(theme.SEPIA, 6))
            page.text(signed(edge), plate.center, 27, GOLD, "black", CENTRE)
        rolling = (
            _("Edge, for {dice}").format(dice=dice_name(rules)) if self.battle.world.complexity else _("Edge")
        )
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
            left = head.x + self._text_left() + 2
            page.text(_("only if opposed"), (left, head.centery + 1), 18, PALE, most=head.right - left - 6)
        for row in rows:
            self._row(page, take_top(block, self._row_height(page, row, block.width)), row, backfires)

    def _heading(self, lands: bool, backfires: bool) -> tuple[str, str]:
        """With its ink. What is good news for the attacker is bad for a defender who is being asked."""
        if backfires:
            return _("BOTH HIT") if lands else _("BACKFIRE"), PALE
        if not lands:
            return _("IT FAILS"), theme.FADED
        answering = self.battle.pending is not None and self.battle.pending.kind == "answer"
        return (
            _("IT LANDS") if self.attacks else _("SUCCESS"),
            theme.BAD_INK if answering else theme.GOOD_INK,
        )

    def _text_left(self) -> int:
        return NAME + 70 * self.columns + 12

    def _row_height(self, page: Page, row: Row, width: int) -> int:
        words = self._words_room(page, row, Rect(0, 0, width, 0))
        return max(34, words.y + page.height_of(row.text, words.width, 19, "bold") + 4)

    def _words_room(self, page: Page, row: Row, rect: Rect) -> Rect:
        left, top = self._text_left(), 0
        line = page.height_of("A", rect.width, 19, "bold")
        if page.height_of(row.text, rect.width - left - 4, 19, "bold") > MOST_BESIDE * line + 2:
            left, top = 33, 30
        return Rect(rect.x + left, rect.y + top, rect.width - left - 4, rect.height - top)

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
        words = self._words_room(page, row, rect)
        figures = rect if words.y == rect.y else rect.move_to(height=34)
        swatch = Rect(rect.x + 7, figures.centery - 9, 18, 18)
        page.box(swatch.inflate(4, 4), theme.flat(PALE if on_blood else INK, 4))
        page.fill(swatch, _colour(row), PALE if row.backfires else None)
        page.text(row.label, (rect.x + 33, figures.centery), 21, ink, "serif", most=NAME - 30)
        self._chances(page, figures, row.chances, ink, 21 if self.columns == 1 else 19, on_blood)
        words.y += (words.height - page.height_of(row.text, words.width, 19, "bold")) // 2
        fells = any(cell.fells > 0.5 for cell in row.cells)
        page.paragraph(row.text, words, 19, theme.BAD_INK if fells and not on_blood else ink, "bold")
        exact = f" {_('or')} ".join(
            percent(chance, 3) + f" ({column.name})" * bool(column.name)
            for chance, column in zip(row.chances, self.prospect.columns, strict=True)
        )
        page.control(
            rect,
            tip=(
                row.label,
                (
                    _("{result}, after a Partial Parry: {effects}.")
                    if row.halved
                    else _("{result}: {effects}.")
                ).format(result=exact, effects=row.text),
            ),
        )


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
