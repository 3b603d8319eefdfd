"""Cuts text in any script into runs that each have one font, one script and one direction."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from game.typefaces.font_files import FontFile, has
from game.typefaces.system_fonts import FULLEST, font_with

#: The scripts whose letters join or change places, by the first word of a letter's name, with their ISO 15924 codes.
SHAPED = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "NKO": "Nkoo", "ADLAM": "Adlm",
    "DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr", "ORIYA": "Orya",
    "TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym", "SINHALA": "Sinh",
    "THAI": "Thai", "LAO": "Laoo", "TIBETAN": "Tibt", "MYANMAR": "Mymr", "KHMER": "Khmr", "MONGOLIAN": "Mong",
    "JAVANESE": "Java", "BALINESE": "Bali", "HANGUL": "Hang",
}  # fmt: skip
UNSHAPED = "Zyyy"
#: They are not seen, but say how their neighbours join or look.
JOINERS = "\u200c\u200d\ufe0e\ufe0f"
_UNUSUAL = re.compile("[^\0-\xffŒœ–—‘’‚“”„•…‹›€−]")  # noqa: RUF001
_MIRRORED = str.maketrans("()[]{}<>«»‹›", ")(][}{><»«›‹")
_RIGHT_TO_LEFT = ("R", "AL")


class Run(NamedTuple):
    text: str
    #: None for the font that was asked for: it has these letters, or no font has.
    font: FontFile | None
    script: str
    right_to_left: bool


def is_ordinary(text: str) -> bool:
    """Whether all the game's fonts are known to have it, so that none need be looked into."""
    return text.isascii() or not _UNUSUAL.search(text)


@lru_cache(1024)
def runs(text: str, own: Path = FULLEST) -> list[Run]:
    """In the order of reading. `own` is the font that was asked for."""
    found = []
    for (script, direction), group in groupby(_clusters(text), _kind):
        clusters = list(group)
        # One font for a whole word if any will do, as letters of two fonts neither match nor join.
        whole = _seen("".join(clusters))
        for piece in ["".join(clusters)] if has(own, whole) or font_with(whole) else clusters:
            font = None if has(own, _seen(piece)) else font_with(_seen(piece))
            found.append(Run(piece, font, script, direction in _RIGHT_TO_LEFT))
    return found


def from_the_left(line: list[Run]) -> list[Run]:
    """As Unicode's bidirectional algorithm orders them, but that a number after a name stays with the sentence.

    A line with letters from the left is read from the left. What stands between two runs from the right turns too.
    """
    ordered: list[Run] = []
    mixed = any(_direction(run) == "L" for run in line)
    for _is_left, group in groupby(line, lambda run: _direction(run) == "L"):
        stretch = list(group)
        ends = [place for place, run in enumerate(stretch) if run.right_to_left]
        if ends and not mixed:
            ends = [place for place, run in enumerate(stretch) if not run.text.isspace()]
        first, after = (ends[0], ends[-1] + 1) if ends else (0, 0)
        ordered += [*stretch[:first], *_turned(stretch[first:after]), *stretch[after:]]
    return ordered


def borrowed(text: str) -> list[Path]:
    """The fonts that it needs besides the game's."""
    words = dict.fromkeys(word for word in text.split() if not is_ordinary(word))
    return list(dict.fromkeys(run.font.path for word in words for run in runs(word) if run.font))


def in_no_font(text: str) -> str:
    """Each such letter, once."""
    return "".join(each for each in dict.fromkeys(_seen(text)) if not (is_ordinary(each) or font_with(each)))


def _seen(text: str) -> str:
    return "".join(each for each in text if each.isprintable() and each not in JOINERS)


def _clusters(text: str) -> Iterator[str]:
    """Each letter with its marks."""
    cluster = ""
    for letter in unicodedata.normalize("NFC", text):
        if cluster and letter not in JOINERS and not unicodedata.category(letter).startswith("M"):
            yield cluster
            cluster = ""
        cluster += letter
    if cluster:
        yield cluster


def _kind(cluster: str) -> tuple[str, str]:
    name = unicodedata.name(cluster[0], "").partition(" ")[0]
    return SHAPED.get(name, UNSHAPED), unicodedata.bidirectional(cluster[0])


def _direction(run: Run) -> str:
    return unicodedata.bidirectional(run.text[0])


def _turned(stretch: list[Run]) -> list[Run]:
    """A number such as 3.5 or 12/20 is still read from the left."""
    turned: list[Run] = []
    for in_number, group in groupby(stretch, lambda run: _direction(run) in ("EN", "AN", "ET", "ES", "CS")):
        part = list(group)
        digits = [place for place, run in enumerate(part) if run.text[0].isdigit()]
        first, after = (digits[0], digits[-1] + 1) if in_number and digits else (0, 0)
        turned[:0] = [*_mirrored(part[after:]), *part[first:after], *_mirrored(part[:first])]
    return turned


def _mirrored(part: list[Run]) -> list[Run]:
    return [
        run if run.right_to_left else run._replace(text=run.text[::-1].translate(_MIRRORED))
        for run in reversed(part)
    ]
