"""What a scene draws on. A page is a list of pictures and controls; nothing reaches the screen until later.

Positions and sizes are in points, which the page's scale turns into pixels.
"""

from collections.abc import Callable, Hashable
from copy import copy

import pygame
from pygame import Rect

from game.art.fonts import Face
from game.art.icons import icon
from game.art.palette import CREAM
from game.art.portraits import portrait
from game.art.sprite import Placed, Sprite
from game.content.looks import Look
from game.content.model import Side
from game.patience import break_off
from game.ui.keys import Keys
from game.ui.kit import lettering, shapes
from game.ui.kit.controls import Control, Field, Point, Press, Scroll, Tip
from game.ui.kit.lettering import Span
from game.ui.kit.theme import Style

At = tuple[float, float]

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
#: A page is never narrower than this, or lower than the scene asks for.
LEAST_WIDTH = 1600
#: Every scene can be laid out in a page this low.
LEAST_HEIGHT = 900
LEADING = 1.28
LABEL_GAP = 6
ENDLESS = 100_000
_HEADING_FACES = ("title", "serif", "black")
#: Large text is this much larger, up to the size of a heading.
LARGE, HEADING = 1.2, 27


class Page:
    def __init__(
        self,
        pixels: Point,
        least_height: int,
        keys: Keys,
        focus: Point | None = None,
        large_text: bool = False,
    ) -> None:
        """For `large_text` the whole page grows if it can. If not, the type grows wherever it has room."""
        usual, largest = (
            min(pixels[0] / LEAST_WIDTH, pixels[1] / height) for height in (least_height, LEAST_HEIGHT)
        )
        self.scale = largest if large_text else usual
        self._growth = LARGE * usual / largest if large_text else 1
        self.area = Rect(0, 0, round(pixels[0] / self.scale), round(pixels[1] / self.scale))
        self.pixels = pixels
        self.keys = keys
        self.focus = focus
        self.pictures: list[Placed] = []
        self.controls: list[Control] = []
        self.lists: list[tuple[Rect, Scroll]] = []
        #: Where panels hide what is behind them from the pointer.
        self.solid: list[Rect] = []
        #: Where its words are, and those of them that are headings, for a notice to keep clear of.
        self.lines: list[Rect] = []
        self.headings: list[Rect] = []
        self._origin = (0.0, 0.0)

    def shrunk(self, rect: Rect, share: float) -> "Page":
        """The same page with smaller points, whose `area` is `rect`: for what would not otherwise fit."""
        page = copy(self)
        page._origin, page.scale = self.point(rect.topleft), self.scale * share
        page.area = Rect(0, 0, rect.width / share, rect.height / share)
        return page

    def in_usual_type(self) -> "Page":
        """The same page without large text: for words that fill their room as they are."""
        page = copy(self)
        page._growth = 1
        return page

    def measure(self, draw: Callable[["Page", Rect], object], width: int) -> int:
        """The height that `draw` cuts from the top of a room so wide. Nothing is drawn."""
        draw(self.blank(), room := Rect(0, 0, width, ENDLESS))
        return room.y

    def keep(self, kept: dict[Hashable, "Page"], key: Hashable, draw: Callable[["Page"], object]) -> None:
        """Draws it; or if that was done under the same key, uses what it drew."""
        if (key := (key, self.pixels)) not in kept:
            break_off()
            draw(blank := self.blank())
            kept[key] = blank
        self.pictures += kept[key].pictures
        self.controls += kept[key].controls
        self.lists += kept[key].lists
        self.solid += kept[key].solid
        self.lines += kept[key].lines
        self.headings += kept[key].headings

    def has_kept(self, kept: dict[Hashable, "Page"], key: Hashable) -> bool:
        return (key, self.pixels) in kept

    def blank(self) -> "Page":
        page = copy(self)
        page.pictures, page.controls, page.lists, page.solid = [], [], [], []
        page.lines, page.headings = [], []
        return page

    def px(self, points: float) -> int:
        pixels = round(points * self.scale)
        return pixels if pixels > 1 else 1

    def point(self, at: At) -> Point:
        return round(self._origin[0] + at[0] * self.scale), round(self._origin[1] + at[1] * self.scale)

    def rect(self, rect: Rect) -> Rect:
        (left, top), (right, bottom) = self.point(rect.topleft), self.point(rect.bottomright)
        return Rect(left, top, right - left if right > left else 1, bottom - top if bottom > top else 1)

    def in_points(self, pixels: Rect) -> Rect:
        return Rect([round(value / self.scale) for value in pixels])

    def sprite(self, sprite: Sprite, at: At) -> None:
        self.pictures.append(sprite.at(self.point(at)))

    def image(self, image: pygame.Surface, centre: At) -> None:
        self.sprite(Sprite(image, (image.width // 2, image.height // 2)), centre)

    def box(self, rect: Rect, style: Style) -> None:
        left, top, width, height = place = self.rect(rect)
        for image, (x, y) in shapes.box(style, width, height, self.scale):
            self.pictures.append((image, (left + x, top + y)))
        if style.framed:
            self.solid.append(place)

    def fill(self, rect: Rect, colour: str, hatching: str | None = None) -> None:
        place = self.rect(rect)
        self.pictures.append((shapes.fill(colour, *place.size, hatching, self.scale), place.topleft))

    def bar(self, rect: Rect, colour: str, share: float, stake: float = 0, low: float = 0) -> None:
        place = self.rect(rect)
        self.pictures.append((shapes.bar(*place.size, colour, share, stake, low, self.scale), place.topleft))

    def drawing(self, body: str, rect: Rect) -> None:
        """SVG in the page's own points, cut off at `rect`. Slow if large, but kept."""
        self.pictures.append(
            (shapes.drawing(body, (*rect.topleft, *rect.size), self.scale), self.point(rect.topleft))
        )

    def icon(self, name: str, centre: At, size: int, greyed: bool = False) -> None:
        self.image((shapes.greyed_icon if greyed else icon)(name, self.px(size)), centre)

    def diamonds(self, centre: At, lit: int, of: int = 0, radius: int = 9) -> None:
        """Actions."""
        count = max(lit, of)
        for index in range(count):
            x = centre[0] + (index - (count - 1) / 2) * radius * 2.4
            self.image(shapes.diamond(self.px(radius), index < lit), (x, centre[1]))

    def portrait(self, look: Look, side: Side, centre: At, radius: int, facing: int = 1) -> None:
        break_off()
        self.sprite(portrait(look, side, self.px(radius), facing), centre)

    def text(
        self,
        text: str,
        at: At,
        size: int = 20,
        colour: str = CREAM,
        face: Face = "sans",
        align: float = LEFT,
        most: float | None = None,
    ) -> float:
        """One line, `at` the middle of its capitals, shrunk or cut to `most`. Gives its width."""
        for each in self._sizes(size):
            if each == size or most is None or self._width(text, each, face) <= most:
                break
        return self._line(text, at, each, colour, face, align, most)

    def label(
        self,
        text: str,
        cell: Rect,
        size: int = 20,
        colour: str = CREAM,
        face: Face = "sans",
        align: float = LEFT,
    ) -> float:
        """One line that stays inside its cell, and clear of the next."""
        at = cell.x + cell.width * align, cell.centery
        return self.text(text, at, size, colour, face, align, cell.width - LABEL_GAP)

    def width_of(self, text: str, size: int = 20, face: Face = "sans") -> float:
        return self._width(text, self._sizes(size)[0], face)

    def fits(self, text: str, most: float, size: int = 20, face: Face = "sans") -> bool:
        """Whether `text` would show it whole."""
        return lettering.fits(text, face, self.px(size), self.px(most))

    def paragraph(
        self,
        text: str | tuple[Span, ...],
        rect: Rect,
        size: int = 20,
        colour: str = CREAM,
        face: Face = "sans",
        align: float = LEFT,
    ) -> int:
        """Wrapped from the top of `rect`. It shrinks to fit, and lines that still do not are left out.

        Gives the height used.
        """
        for each in self._sizes(size):
            lines, step = self._wrap(text, rect.width, each, face), each * LEADING
            if len(lines) == 1 or round(len(lines) * step) <= rect.height:
                break
        least = round(size * lettering.SMALLEST_SHARE)
        while len(lines) > (fitting := max(1, int(rect.height / step + 0.25))) and each > least:
            each -= 1
            lines, step = self._wrap(text, rect.width, each, face), each * LEADING
        if fitting == 1 < len(lines) and isinstance(text, str) and "\n" not in text:
            lines = [[(0, (text, None))]]  # one line can be narrowed too
        for index, spans in enumerate(lines[:fitting]):
            y = rect.y + (index + 0.5) * step
            for number, (x, (words, own)) in enumerate(spans, 1):
                cut = index == fitting - 1 < len(lines) - 1 and number == len(spans)
                words = words.rstrip() + "…" * cut
                left = x / self.scale
                at = rect.x + left + rect.width * align, y
                self._line(words, at, each, own or colour, face, align, rect.width - left + 12)
        return round(min(len(lines), fitting) * step)

    def height_of(self, text: str | tuple[Span, ...], width: int, size: int = 20, face: Face = "sans") -> int:
        size = self._sizes(size)[0]
        return round(len(self._wrap(text, width, size, face)) * size * LEADING)

    def grown(self, size: int) -> int:
        """The size of type that has all the room that it wants."""
        return self._sizes(size)[0]

    def lines_of(self, text: str, width: int, size: int = 20) -> list[str]:
        return ["".join(words for words, _colour in line) for line in self.broken(text, width, size)]

    def broken(self, text: str | tuple[Span, ...], width: int, size: int) -> list[tuple[Span, ...]]:
        """Into lines, as `paragraph` would break it."""
        lines = self._wrap(text, width, self._sizes(size)[0], "sans")
        return [tuple(span for _x, span in line) for line in lines]

    def control(
        self,
        rect: Rect,
        press: Press | None = None,
        *,
        key: str | None = None,
        tip: Tip | None = None,
        barred: str | None = None,
        field: Field | None = None,
        first: bool = False,
    ) -> Control:
        """With a tip alone, it explains itself on hover or focus."""
        self.controls.append(Control(self.rect(rect), press, key, tip, barred, field, first))
        return self.controls[-1]

    def _sizes(self, size: int) -> range:
        """To try in turn: from as large as the player wants it, down to the size that was asked for."""
        return range(max(size, min(HEADING, round(size * self._growth))), size - 1, -1)

    def _width(self, text: str, size: int, face: Face) -> float:
        return lettering.width_of(text, face, self.px(size)) / self.scale

    def _line(
        self, text: str, at: At, size: int, colour: str, face: Face, align: float, most: float | None
    ) -> float:
        break_off()  # the pictures that were made so far are kept
        image, (_, middle) = lettering.line(
            text, face, self.px(size), colour, None if most is None else self.px(most)
        )
        (x, y), width = self.point(at), image.width
        self.pictures.append((image, (x - round(width * align), y - middle)))
        self.lines.append(place := image.get_rect(topleft=self.pictures[-1][1]))
        if face in _HEADING_FACES:
            self.headings.append(place)
        return width / self.scale

    def _wrap(
        self, text: str | tuple[Span, ...], width: int, size: int, face: Face
    ) -> list[list[tuple[int, Span]]]:
        return lettering.wrap(
            ((text, None),) if isinstance(text, str) else text, face, self.px(size), self.px(width)
        )
