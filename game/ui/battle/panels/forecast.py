"""The forecast: every modifier, and the chance and consequence of every grade, for each answer."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.art.palette import BRASS, CREAM, GOLD, INK, LIVERY, POOL, mix
from game.battle.battle import Battle
from game.dice.results import Result
from game.narration.actions import action_term
from game.narration.prospects import Modifier, Prospect, Row
from game.narration.rolls import grading
from game.narration.words import advantages, dice_name, percent, plain, signed
from game.ui.board.pieces import Piece
from game.ui.kit import theme
from game.ui.kit.layout import take_left, take_right, take_top
from game.ui.kit.page import CENTRE, RIGHT, Page
from game.ui.kit.symbols import symbol

#: A strip under the outcomes, such as a button: its height, and what draws it.
Footer = tuple[int, Callable[[Page, Rect], object]]

HEAD, LINE, COLUMN, NAME = 144, 27, 76, 108
RADIUS = 26  # of a portrait
BLOOD, PALE = "#571419", "#ffd9cf"
_ANSWERS = {True: "Opposes", False: "Takes it", None: ""}


class ForecastPanel:
    def __init__(
        self, battle: Battle, prospect: Prospect, pieces: dict[int, Piece], footers: Sequence[Footer] = ()
    ) -> None:
        self.battle, self.prospect, self.pieces, self.footers = battle, prospect, pieces, footers
        self.columns = len(prospect.answers)
        #: Set once the dice have fallen, with whether a Parry had halved the attack.
        self.rolled: tuple[Result, bool] | None = None

    def height(self, page: Page, width: int) -> int:
        prospect, inner = self.prospect, width - 36
        lines = len(prospect.modifiers) + len(prospect.advantages) + (prospect.answers != (None,))
        rows = sum(self._row_height(page, row, inner) for row in prospect.rows)
        costs = page.height_of(self._costs(), inner, 19) + 6 if prospect.costs else 0
        footers = sum(height + 8 for height, _ in self.footers)
        edge, bars, margins = 44, 34 * self.columns, 26
        headings = 38 * len(self._blocks()) + 25 * (self.columns > 1)
        return HEAD + lines * LINE + edge + bars + headings + rows + costs + footers + margins

    def draw(self, page: Page, rect: Rect) -> None:
        """Shrunk, if there is more to say than room to say it."""
        if (needed := self.height(page, rect.width)) > rect.height:
            page = page.shrunk(rect, int(20 * rect.height / needed) / 20)
            rect = page.area
        page.box(rect, theme.PARCHMENT)
        room = rect.inflate(-36, -16)
        self._head(page, Rect(rect.x + 3, rect.y + 3, rect.width - 6, HEAD))
        take_top(room, HEAD + 2)
        self._modifiers(page, room)
        for column in range(self.columns):
            self._odds(page, take_top(room, 30, 4), column)
        if self.columns > 1:
            heads = take_top(room, 25)
            for column, answer in enumerate(self.prospect.answers, 1):
                page.text(
                    _ANSWERS[answer],
                    (heads.x + NAME + 70 * column, heads.centery - 1),
                    18,
                    theme.FADED,
                    "bold",
                    RIGHT,
                    66,
                )
        for rows in self._blocks():
            self._outcomes(page, room, rows)
        if self.prospect.costs:
            take_top(room, page.paragraph(self._costs(), room, 19, theme.SEPIA), 6)
        room.y = room.bottom - sum(height + 8 for height, _ in self.footers)
        for height, draw in self.footers:
            draw(page, take_top(room, height, 8))

    def _costs(self) -> tuple[tuple[str, str | None], ...]:
        return ("Whatever the dice: ", theme.FADED), (self.prospect.costs, theme.BAD_INK)

    def _head(self, page: Page, rect: Rect) -> None:
        prospect = self.prospect
        page.box(rect, theme.Style("#3a3048", "#1d1826", radius=9))
        page.control(title := take_top(rect, 42), tip=action_term(prospect.action, self.battle.rules))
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
            page.icon(symbol(prospect.action, self.battle.rules), disc.center, 34)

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
        page.paragraph(name, name_place, 21, CREAM, "serif", RIGHT if mirrored else 0)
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
        return [take_right(row, COLUMN) for _ in range(self.columns)][::-1]

    def _modifiers(self, page: Page, room: Rect) -> None:
        prospect, rules = self.prospect, self.battle.rules
        if prospect.answers != (None,):
            row = take_top(room, LINE)
            for answer, cell in zip(prospect.answers, self._cells(row), strict=True):
                page.text(
                    _ANSWERS[answer],
                    (cell.right - 2, cell.centery),
                    18,
                    theme.FADED,
                    "bold",
                    RIGHT,
                    COLUMN - 4,
                )
                page.control(cell, tip=action_term("oppose" if answer else "take_hit", rules))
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
            page.label(_ANSWERS[self.prospect.answers[column]], take_left(row, 80), 18, theme.FADED, "bold")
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
                    PALE if each.backfires and self.prospect.answers[column] is not False else None,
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
            0 if backfires and answer is False else sum(row.chances[column] for row in rows)
            for column, answer in enumerate(self.prospect.answers)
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
            return "BACKFIRE", PALE
        if not lands:
            return "IT FAILS", theme.FADED
        answering = self.battle.pending is not None and self.battle.pending.kind == "answer"
        return "IT LANDS" if self._is_attack() else "SUCCESS", theme.BAD_INK if answering else theme.GOOD_INK

    def _is_attack(self) -> bool:
        fighters, target = self.battle.fighters, self.prospect.target
        return (
            target is not None
            and fighters[target].side != fighters[self.prospect.actor].side
            and self.prospect.action != "parry"
        )

    def _text_left(self) -> int:
        return NAME + 70 * self.columns + 12

    def _row_height(self, page: Page, row: Row, width: int) -> int:
        return max(34, page.height_of(row.text, width - self._text_left() - 4, 19, "bold") + 4)

    def _chances(
        self, page: Page, row: Rect, chances: Sequence[float], ink: str, size: int, backfire: bool = False
    ) -> None:
        for column, chance in enumerate(chances):
            harmless = backfire and self.prospect.answers[column] is False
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
        page.paragraph(row.text, words, 19, theme.BAD_INK if row.fells and not on_blood else ink, "bold")
        exact = " or ".join(
            percent(chance, 3) + f" if it {_ANSWERS[answer].lower()}" * (answer is not None)
            for chance, answer in zip(row.chances, self.prospect.answers, strict=True)
        )
        page.control(rect, tip=(row.label, f"{exact}{', after a Partial Parry' * row.halved}: {row.text}."))


def _colour(row: Row) -> str:
    result = row.results[0]
    if not result:
        return "#6d6478"
    colour = mix("#e8b84a", "#a86a14", result.raises / 5) if result.raises else theme.GRADE[result.grade]
    return mix(colour, "#6d6478", 0.45) if row.halved else colour
