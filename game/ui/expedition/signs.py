"""The words on the expedition's map. Each goes where it hides least."""

from collections.abc import Sequence

from pygame import Rect

from game.art.palette import GOLD, INK
from game.ui.kit import theme
from game.ui.kit.page import CENTRE, At, Page

WIDEST_NAME = 220


class Signs:
    def __init__(self, page: Page, room: Rect, taken: list[Rect]) -> None:
        self._page, self._room = page, room
        #: What must stay in sight. Each sign joins it.
        self.taken = taken

    def post(self, words: str, style: theme.Style, token: Rect, along: Sequence[At]) -> None:
        """How long a road takes: over the place that it leads to, or else at one of those points along it."""
        page = self._page
        sign = Rect(0, 0, page.width_of(words, 17, "bold") + 16, 24)
        _under, over, *beside = _round(token, sign)
        sign = self._clearest([over, *(sign.move_to(center=point) for point in along), *beside])
        page.box(sign, style)
        page.text(words, sign.center, 17, style.ink, "bold", CENTRE)

    def name(self, words: str, style: theme.Style, token: Rect) -> Rect:
        page, halo = self._page, 8 * (style is theme.CHOSEN)
        width = min(WIDEST_NAME, round(page.width_of(words, 19, "serif")) + 20)
        label = self._clearest(_round(token, Rect(0, 0, width + halo, 28 + halo)))
        if halo:  # without colour, gold is too like parchment
            page.box(label, theme.flat(INK, 12, GOLD))
        page.box(label.inflate(-halo, -halo), style)
        page.text(words, label.center, 19, style.ink, "serif", CENTRE, width - 12)
        return label

    def _clearest(self, places: list[Rect]) -> Rect:
        def hidden(place: Rect) -> int:
            return sum(part.width * part.height for part in map(place.clip, self.taken))

        self.taken.append(min((each.clamp(self._room) for each in places), key=hidden))
        return self.taken[-1]


def _round(token: Rect, sign: Rect) -> list[Rect]:
    """Under it, over it, and then at each side."""
    token = token.inflate(4, 4)
    return [
        sign.move_to(midtop=token.midbottom),
        sign.move_to(midbottom=token.midtop),
        sign.move_to(midleft=token.midright),
        sign.move_to(topleft=token.topright),
        sign.move_to(bottomleft=token.bottomright),
        sign.move_to(midright=token.midleft),
        sign.move_to(topright=token.topleft),
        sign.move_to(bottomright=token.bottomleft),
    ]
