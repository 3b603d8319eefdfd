"""Words in the player's language. English is the source, and stands in for whatever a catalogue lacks.

The game's own words go through `_`, `ngettext` and `pgettext`. Those of content go through `translated`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, ParamSpec, TypeVar
from unicodedata import combining, normalize

from game.language.catalogues import ENGLISH, Catalogues, catalogues_of
from game.language.marks import C_ as C_
from game.language.marks import N_ as N_

if TYPE_CHECKING:
    from babel import Locale

P = ParamSpec("P")
T = TypeVar("T")


class Speech(NamedTuple):
    """All that another process needs to speak as this one does."""

    code: str = ENGLISH
    #: The user's own catalogues.
    folder: Path | None = None


_speech = Speech()
_catalogues = _ENGLISH = Catalogues()


def speak(code: str, folder: Path | None = None) -> bool:
    """Words are looked up as they are asked for, so this holds from the next call on. Gives whether any change."""
    global _speech, _catalogues
    before = _speech.code, _catalogues
    _speech, _catalogues = Speech(code, folder), catalogues_of(code, folder) or _ENGLISH
    return before != (code, _catalogues)


def speech() -> Speech:
    return _speech


@contextmanager
def in_english() -> Iterator[None]:
    """For what is stored, or is for a program to read."""
    global _speech, _catalogues
    before, _speech, _catalogues = (_speech, _catalogues), Speech(), _ENGLISH
    try:
        yield
    finally:
        _speech, _catalogues = before


def remembered(wording: Callable[P, T]) -> Callable[P, T]:
    """Caches words that are dear to make, for each language apart. No other cache may hold words."""

    @lru_cache(1024)
    def made(code: str, catalogues: Catalogues, /, *args: Any, **keywords: Any) -> T:
        return wording(*args, **keywords)

    return wraps(wording)(lambda *args, **keywords: made(_speech.code, _catalogues, *args, **keywords))


def _(message: str) -> str:
    return _catalogues.game(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogues.counted(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For words that are alike in English and may differ elsewhere."""
    return _catalogues.game(message, context)


def each_in_words(table: Mapping[T, str]) -> dict[T, str]:
    """Of a table whose values are marked with `N_`."""
    return {key: _(message) for key, message in table.items()}


def translated(text: str, context: str = "", users_own: bool = False) -> str:
    """Words of content, as they are shown. What is the `users_own` only their own catalogues translate."""
    return _catalogues.content(text, context, users_own)


def worded(key: str, context: str) -> str:
    """The label of something that files name by a key and nothing else, such as a dial or a figure's part."""
    return translated(label_of(key), context)


def label_of(key: str) -> str:
    """In English, as the catalogues know it."""
    words = key.replace("_", " ")
    return words if any(letter.isdigit() for letter in key) else words.capitalize()


def in_a_sentence(name: str) -> str:
    """English drops the capital of a kind of thing there. Other languages keep the name as it was translated."""
    return name.lower() if _speech.code == ENGLISH else name


def alphabetical(name: str) -> str:
    """A key to sort by, which puts "Épée" among the Es."""
    return "".join(each for each in normalize("NFD", name) if not combining(each))


def shortened(text: str, most: int) -> str:
    """To so many letters, between words, and with a sign that there was more."""
    return text if len(text) <= most else f"{text[:most].rsplit(' ', 1)[0].rstrip('.,:;')}…"


def listed(things: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
    """As in "a, b and c", or "a, b or c"."""
    words = list(things)
    if locale := foreign_locale(_speech.code):
        from babel.lists import format_list

        return format_list(words, style, locale)
    last = " and " if style == "standard" else " or "
    return ", ".join([*words[:-2], last.join(words[-2:])])


def foreign_locale(code: str) -> "Locale | None":
    """English needs nothing of Babel's, which is slow to import."""
    return None if code == ENGLISH else locale_of(code)


@cache
def locale_of(code: str) -> "Locale | None":
    """None for a language whose customs Babel does not know."""
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(code)
    except (UnknownLocaleError, ValueError):
        return None
