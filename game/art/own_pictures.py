"""The user's own pictures as surfaces. One that is missing or spoilt is None, and the game's own art stands in."""

import io
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import pygame

from game.art.sprite import Sprite, cropped
from game.caches import holds_pictures
from game.content.library import home
from game.content.model import ContentError, fold
from game.content.pictures import pictures_in, read_picture
from game.language import _
from game.language.causes import quoted_cause
from game.typefaces import FOLDERS

#: On a side. It is enough for paper, and for the closest zoom on a 4K screen.
KEPT_PIXELS = 640
#: SDL would leave out an SVG's clip paths, clones and lettering. The typesetter draws them all.
_SVG_PAGE = f"""
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#context {{
  let drawn = image.with(bytes(sys.inputs.svg), format: "svg")
  let size = measure(drawn())
  if size.width > size.height {{ drawn(width: {KEPT_PIXELS}pt) }} else {{ drawn(height: {KEPT_PIXELS}pt) }}
}}
"""

#: How the file of each picture stood when it was first asked for.
_editions: dict[str, object] = {}
#: Why each of those that is there could not be drawn.
faults: dict[str, str] = {}


class OwnPicture(NamedTuple):
    #: Without any clear margin.
    image: pygame.Surface
    #: It has an outline of its own, and is no rectangle.
    is_cut_out: bool

    def within(self, width: float, height: float) -> pygame.Surface:
        return self.scaled(min(width / self.image.width, height / self.image.height))

    def covering(self, width: int, height: int) -> pygame.Surface:
        """As much of its middle as has that shape."""
        middle = pygame.Rect(0, 0, width, height).fit(self.image.get_rect())
        return pygame.transform.smoothscale(
            self.image.subsurface(middle) if middle else self.image, (width, height)
        )

    def scaled(self, factor: float) -> pygame.Surface:
        return pygame.transform.smoothscale(
            self.image, [max(1, round(side * factor)) for side in self.image.size]
        )


@holds_pictures
@lru_cache(64)
def own_picture(name: str) -> OwnPicture | None:
    if not name:
        return None
    _editions[name] = _edition(path := pictures_in(home()).get(name))
    try:
        return decoded(path) if path else None
    except ContentError as error:
        faults[name] = str(error)
        return None


def decoded(path: Path) -> OwnPicture:
    """A `ContentError` says why it cannot be drawn."""
    content = read_picture(path)
    try:
        is_svg = fold(path.suffix) == ".svg"
        loaded = _rasterised(content) if is_svg else pygame.image.load(io.BytesIO(content), "png")
    except RuntimeError as error:  # both libraries raise this
        raise ContentError(path, _("it cannot be drawn: {cause}").format(cause=quoted_cause(error))) from None
    (image := pygame.Surface(loaded.size, pygame.SRCALPHA)).blit(
        loaded
    )  # from any depth, palette or colour key
    if not (image := cropped(Sprite(image, (0, 0))).image).width:
        raise ContentError(path, _("nothing is drawn in it"))
    # Whatever colour the clear pixels have would otherwise seep into the outline as it is scaled.
    pygame.surfarray.pixels3d(image)[pygame.surfarray.pixels_alpha(image) == 0] = (29, 22, 34)
    if (factor := KEPT_PIXELS / max(image.size)) < 1:
        image = OwnPicture(image, False).scaled(factor)
    elif factor > 6:  # pixel art stays crisp
        image = pygame.transform.scale_by(image, int(factor))
    return OwnPicture(image, bool(np.mean(pygame.surfarray.pixels_alpha(image) < 128) > 0.04))


def look_afresh() -> None:
    """If a picture that has been drawn has since come, gone or changed, all that was painted is forgotten."""
    paths = pictures_in(home()) if _editions else {}
    if all(_edition(paths.get(name)) == edition for name, edition in _editions.items()):
        return
    _editions.clear()
    faults.clear()
    holds_pictures.forget()


def reword() -> None:
    """Finds its `faults` again, in the language that is spoken now."""
    for name in list(faults):
        own_picture.__wrapped__(name)


def _edition(path: Path | None) -> object:
    try:
        return path and (path, (status := path.stat()).st_mtime_ns, status.st_size)
    except OSError:
        return None


def _rasterised(svg: bytes) -> pygame.Surface:
    try:
        import typst
    except ModuleNotFoundError:  # it is not made for every system
        return pygame.image.load_sized_svg(io.BytesIO(svg), (KEPT_PIXELS, KEPT_PIXELS))
    with TemporaryDirectory(
        ignore_cleanup_errors=True
    ) as scratch:  # all that the typesetter is allowed to read
        (page := Path(scratch, "page.typ")).write_text(_SVG_PAGE, encoding="utf-8")
        png = typst.compile(
            page,
            root=Path(scratch),
            font_paths=list(FOLDERS),
            ignore_system_fonts=True,
            format="png",
            ppi=72,
            sys_inputs={"svg": svg.decode()},
        )
    return pygame.image.load(io.BytesIO(png), "png")
