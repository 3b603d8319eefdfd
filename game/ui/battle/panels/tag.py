"""The label over a target: the forecast's headline, small enough to hang on the board."""

from pygame import Rect

from game.art.palette import BRASS, CREAM, GOLD
from game.content.model import POOLS
from game.content.rules import Rules
from game.language import _, ngettext
from game.narration.headlines import Figure, Headline
from game.ui.battle.panels.table import BLOOD
from game.ui.kit import theme
from game.ui.kit.layout import take_left, take_top
from game.ui.kit.page import RIGHT, Page
from game.ui.kit.symbols import emblem

LEAD, LINE, PAD = 34, 24, 9
MOST_ICONS, NAME, LONGEST_NAME = 2, 20, 170
_PLATE = theme.Style("#2b2336", theme.NIGHT, BRASS, 2, 8)


class Tag:
    """Its `size` is in points, and is (0, 0) if it has nothing to say."""

    def __init__(self, page: Page, told: Headline, rules: Rules, announced: bool, whom: str) -> None:
        """It names `whom` it is for, as in a crowd it may have to hang beside another."""
        self.whom = whom
        page, self.rules, riders = page.in_usual_type(), rules, told.riders[:MOST_ICONS]
        #: Each is an icon, words and their colour. The first is large, and so is a fall of one's own.
        self.lines: list[tuple[str, str, str]] = []
        if told.loss:
            self._add(told.loss, theme.BAD if told.loss.tone == "risk" else CREAM)
            if len(told.subjects) > 1:
                self.lines.append(("burst", told.loss.detail, CREAM))
        elif riders:
            first = riders.pop(0)
            self.lines.append((emblem(first.about, rules), f"{first.text} {first.chance}".strip(), CREAM))
            self.lines += [("end_turn", first.lasts, CREAM)] * bool(first.lasts)
        elif told.lands:
            self._add(told.lands, CREAM)
        if told.fells:
            self._add(told.fells, GOLD)
        if told.risk:
            self._add(told.risk, theme.BAD)
        self._fall = len(self.lines) - 1 if told.risk and told.risk.about == "felled" else None
        if count := told.friends_hit:
            words = ngettext("harms {n} ally", "harms {n} allies", count).format(n=count)
            self.lines.append(("threat", words, theme.BAD))
        if announced:
            self.lines.append(("looming", _("next turn"), GOLD))
        self.icons = [emblem(each.about, rules) for each in riders if each.about not in POOLS]
        beside = 28 * len(self.icons) + min(LONGEST_NAME, page.width_of(whom, NAME, "bold")) + 12 * bool(whom)
        widths = [
            height + page.width_of(words, size, "black") + (0 if index else beside)
            for index, (_icon, words, _colour) in enumerate(self.lines)
            for height, size in [self._sizes(index)]
        ]
        height = sum(self._sizes(index)[0] for index in range(len(widths))) + 4 + 4 * (len(widths) > 1)
        self.size = (round(max(widths)) + 2 * PAD, height) if widths else (0, 0)

    def _add(self, figure: Figure, colour: str) -> None:
        self.lines.append((emblem(figure.about, self.rules), f"{figure.value} {figure.caption}", colour))

    def draw(self, page: Page, rect: Rect) -> None:
        page, room = page.in_usual_type(), rect.inflate(-2 * PAD, -4)
        page.box(rect, _PLATE)
        for index, (icon, words, colour) in enumerate(self.lines):
            height, size = self._sizes(index)
            row = take_top(room, height)
            if index == self._fall:
                page.box(row.inflate(PAD, -2), theme.flat(BLOOD, 6))
                colour = "#ffffff"
            page.icon(icon, take_left(row, height - 4, 3).center, height - 6)
            take_left(row, round(page.text(words, row.midleft, size, colour, "black")), 2)
            for each in () if index else self.icons:
                page.icon(each, take_left(row, 28).center, 24)
            if self.whom and not index:
                page.text(self.whom, row.midright, NAME, theme.DIM, "bold", RIGHT, row.width)

    def _sizes(self, index: int) -> tuple[int, int]:
        """Of a line, and of its type."""
        return (LEAD, 26) if index in (0, self._fall) else (LINE, 20)
